# The Rules page: teams, games, land, scores and cards.
rules-teams = Teams
rules-games = Games
rules-land = Land
rules-score = The score
rules-cards = Cards
rule-K1 = You play for a team. Land and victory belong to the team, and your army and your record of games to you.
rule_part-shared-income = The team's income is shared equally among its players, rounded down.
rule-K2 = Your orders may start from any location of your team, and you cannot attack a team-mate. Team-mates who move to the same neutral location arrive as one. If they attack the same location, they are one side and share its points equally.
rule-K3 = The defence of a team's location falls to its player with the fewest games that turn. Any team-mate can take it over, on the battle's page.
rule-K4 = Team-mates see each other's orders and scouting, and have a board of their own. They cannot act for each other.
rule-K4-default = Somebody who joins a team after the start sees all that once a team-mate lets them in, so that nobody can join only to spy.
rule-K5 = You pick a team when you join, or are put in the smallest. The curator can move a player, from the next turn.
rule-G2 = Say each turn whether you are coming. If you do not, your usual answer counts. When sign-up closes, the site gives everyone who is coming one game, with as few repeats as it can, and then between neighbours on the map.
rule-G2-default = Of an odd number, somebody who has offered plays twice. Otherwise players take turns to sit out. The curator can swap names before publishing the pairs.
rule_part-logging = Arrange a game with anyone, and log it here. The other side confirms the result.
rule_part-counted = Only your first { $count } { $count ->
    [one] game
   *[other] games
    } of a turn { $count ->
    [one] counts
   *[other] count
    }. The rest are friendlies, which earn you nothing.
rule_part-team-friendly = A game between team-mates is a friendly.
rule-G4 = The curator can add a game, call one off, or name a stand-in for a player. On your army's page you can mark the turns when you are away.
rule_missions-by_turn = Each turn has the next of these missions: { $missions }.
rule_missions-rolled = Each game draws one of these missions: { $missions }.
rule_missions-typed = A game's mission is typed in by the curator, or by whoever logs it.
rule_part-victory-points = You report each side's victory points. The side with most wins, and equal points are a draw.
rule_part-one-size = Games are { $count } { $count ->
    [one] point
   *[other] points
    } a side.
rule_part-sizes = The size of games, turn by turn: { $sizes }. The last holds for all later turns.
rule_part-underdog = You add { $count } { $count ->
    [one] point
   *[other] points
    } for each location that you hold fewer than your opponent.
rule_part-underdog-cap = That adds at most { $count } { $count ->
    [one] point
   *[other] points
    }.
rule_part-defender = In a game for a location of your own you add { $count } { $count ->
    [one] point
   *[other] points
    }.
rule_part-shared-size = Players on one side share its points equally. Each game's page gives everyone's size.
rule-U2 = For each game you paste or upload your army list, or take your last one. It has to fit your size. The sides see each other's lists once all are in.
rule-U3 = Between battles you can drop a unit, or update your units' points. The difference in points is paid from your bank, or into it. A dropped unit pays nothing back.
rule-L1 = A paired or logged game is played for a location that is neutral or belongs to one of its sides. The winner takes it at the end of the turn.
rule-L2 = A game earns you:
rule-L3 = A claim takes one location. You pick it on the map once the result is confirmed.
rule_claims-neutral = It has to be neutral.
rule_claims-beaten = It has to belong to the side that you beat.
rule_claims-neutral_first = It has to be neutral. Once no neutral land is left, it is one of the side that you beat.
rule_claims-either = It can be neutral, or belong to the side that you beat.
rule_part-claim-anywhere = It can be anywhere on the map.
rule_part-claim-near = It has to be next to your own land. If there is none such, the nearest counts.
rule_part-bases-safe = A base cannot be claimed.
rule_part-claim-roll = You roll { $dice }D6, and take it on a total of { $near } or more.
rule_part-claim-roll-far = You roll { $dice }D6. Next to your own land you need a total of { $near } or more, and elsewhere { $far } or more.
rule-L4 = Claims are spent first come, first served. If a result is corrected, its unspent claims are withdrawn.
rule_part-leftovers-spent = If you have a claim left at the end of the turn, the site spends it for you, on the nearest location with the lowest number.
rule_part-leftovers-lapse = A claim that is not spent by the end of the turn lapses.
rule-L5 = Each side has influence at each location, from { $least } to { $most }. The side with most owns the location. If two have most, nobody does.
rule-L6 = Each side starts with { $starting } { $starting ->
    [one] location
   *[other] locations
    }.
rule_part-income = At the end of the turn, every location pays its income to its owner.
rule-P2 = You can record these deeds, with a photo if you like.
rule_part-deed-approval = A deed counts once the curator agrees.
rule-P4 = These awards are given at the end. Equals share one.
rule-E1 = A card is a bonus or a special rule. It lies on a location, a side, a player or the turn, and everyone sees it.
rule-E2 = Each game's page lists the cards that apply to it, and adds up their changes of size.
rule-E3 = The curator can put a card into play, or take one out.
rule_part-buying = You can buy a card that has a price, from your bank.
rule_events-everyone = Each turn draws one of these events, for everyone. None comes again before all have come.
rule_events-first = Each turn draws one of these events, for the side in first place. While all are level, there is none.
rule_events-last = Each turn draws one of these events, for the side in last place. While all are level, there is none.
rule_part-first-row = Of these, only the first that fits your result applies.
