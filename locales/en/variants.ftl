# Other wordings of messages, for other kinds of campaign. src/wording/variant.rs says when each is used.
# About a paired, logged or added game.
battle-title--game = { $stakes }
next-play--game = Play { $opponents }, and report the result
next-confirm--game = Confirm the result of your game with { $opponents }: { $verdict }
next-date--game = Answer the date that { $opponents } proposed
next-roster--game = Enter your roster for the game with { $opponents }
next-list--game = Enter your list for the game with { $opponents }
next-accused--game = { $opponents } says that you missed your game
next-losses--game = List your losses in the game with { $opponents }
you-won-battle--game = You won your game against { $opponents }.
you-lost-battle--game = You lost your game against { $opponents }.
you-drew-battle--game = You drew your game against { $opponents }.
you-battle-cancelled--game = Your game against { $opponents } was cancelled.
fortune-won--game = Won: { $place }.
fortune-drawn--game = Drew: { $place }.
fortune-lost--game = Lost: { $place }.
ledger-earned--game = Earned in a game: { $place }.
ledger-result-changed--game = A result was changed: { $place }.
ledger-died--game = Died: { $place }.
corrected-result--game = { $place } of turn { $turn } was corrected: { $verdict }.
log-ruled--game = { $place }: { $verdict }. { $reason }
log-points--game = { $place } was set to { $points } points.
log-absence-upheld--game = { $place }: { $army } missed the agreed game.
log-absence-rejected--game = { $place }: the claim that { $army } missed it was rejected.
log-disputes-dismissed--game = { $place }: the dispute was ended, as its report had been withdrawn.
log-roster-returned--game = { $place }: the roster of { $army } was returned, to be entered again.
ask-surrender--no_orders = Give up this game ({ $name })?
# Players sign up, and send no orders.
phase-orders--no_orders = Sign-up
phase-resolution--no_orders = Pairing
phase-battles--no_orders = Games
deadline-orders--no_orders = Sign-up closes
deadline-resolution--no_orders = The pairs go out by
deadline-battles--no_orders = Results are due by
due-orders--no_orders = sign-up closes, turn { $turn }
due-resolution--no_orders = publish the pairs, turn { $turn }
due-battles--no_orders = results due, turn { $turn }
clock-orders--no_orders = Sign-up closes
clock-battles--no_orders = Results are due
nav-battles--no_orders = Games
standings-battles--no_orders = Games
section-results--no_orders = Games
rules-battles--no_orders = Playing and results
battles-yours--no_orders = Your games
battles-others--no_orders = Other games
battles-none--no_orders = No games this turn.
battles-none--games_only = No game has been logged this turn yet.
battles-not-yet--no_orders = Games appear here when this turn's pairs are published.
battles-earlier--no_orders = Earlier games are in the chronicle
battle-signed-out--no_orders = Is this your game?
chronicle-battles--no_orders = Each game's page
chronicle-details--no_orders = More about this turn
chronicle-seed-later--no_orders = Published during the next turn.
legend-battle--no_orders = Game
book-span--no_orders = Turns { $first } to { $last }, and { $battles } { $battles ->
    [one] game
   *[other] games
    }
book-unfought--no_orders = The game is still to be played.
news-resolution--no_orders = Sign-up is closed. The pairs come soon
news-battles--no_orders = { $count } { $count ->
    [one] game has
   *[other] games have
    } no result yet
next-all-in--no_orders = Everyone has answered: you can make the pairs now
next-draft--no_orders = Check the pairs, and publish them
next-summary--no_orders = No game is left to play: you can end the turn
you-battles--no_orders = Your games and your land
map-autopilot--sign_up = The site publishes the pairs and ends each turn by itself, at the deadlines.
map-autopilot--games_only = The site ends each turn by itself, at the deadline.
autopilot-help--sign_up = With autopilot on, the site publishes the pairs and ends each turn at the deadlines, without you. It stops and tells you if there is a dispute or anything else to decide.
autopilot-help--games_only = With autopilot on, the site ends each turn at the deadline, without you. It stops and tells you if there is a dispute or anything else to decide.
piloted-resolution--no_orders = The pairs were published at the deadline.
curator-unsealed--no_orders = Curator: { $name }, who does not play.
curator-sealed--no_orders = Curator: { $name }, who plays too.
curator-sealed-seen--no_orders = Curator: { $name }, who plays too.
curator-sealed-no-army--no_orders = Curator: { $name }, who has no army.
field-plays-yes--no_orders = Yes
field-plays-no--no_orders = No
member-unseal-help--no_orders = You have no army, and see only what a player sees. If you will not play, you can see the players' army lists and act for them.
ask_help-unseal--no_orders = You will see what the players keep from each other. Everyone is told. Once the campaign has started, you can then play only if every player agrees.
ask_help-appoint--no_orders = They have no army, so they will see what the players keep from each other, and can act for any of them.
guest-help--no_orders = They play through a private link or QR code.
desk-end-orders--no_orders = Close sign-up now
desk-end-help--no_orders = You need not wait for the deadline. Once sign-up is closed, you see the pairs before anyone else.
desk-locked--no_orders = Sign-up is closed
desk-open-draft--no_orders = See the pairs
desk-all-settled--no_orders = No game is left to play
desk-all-settled--games_only = Every game so far has its result
desk-unsettled--no_orders = Games without a result
desk-unsettled-help--no_orders = The players report and confirm results by themselves. A game that is not played by the deadline is cancelled. To end the turn sooner, decide each one below.
desk-start-deadline--sign_up = The first sign-up closes { $time }.
desk-start-deadline--games_only = Its results are due { $time }.
setup-calendar-help--sign_up = A turn takes { $count } { $count ->
    [one] week
   *[other] weeks
    }. The first sign-up closes { $time }.
setup-calendar-help--games_only = A turn takes { $count } { $count ->
    [one] week
   *[other] weeks
    }. The first turn's results are due { $time }.
done-orders-ended--no_orders = Sign-up is closed.
done-published--no_orders = The pairs are published.
draft-title--no_orders = The pairs
draft-games--no_orders = Games for each player
draft-publish--no_orders = Publish the pairs
summary-help--no_orders = The site writes this part, and everyone reads it in their own language.
summary-ends--no_orders = This ends the campaign.
summary-unplayed--no_orders = { $count } { $count ->
    [one] game was
   *[other] games were
    } not played. The suggested results are below. You can choose others on the desk.
ask-end-orders--no_orders = Close sign-up now?
ask_help-end-orders--no_orders = These have not answered, so their usual answer counts: { $name }.
ask_yes-end-orders--no_orders = Close sign-up
log-orders-ended--no_orders = The curator closed sign-up.
log-draft-opened--no_orders = The curator looked at the pairs.
take_back-resolution--no_orders = Take back the pairs of turn { $turn }
taken_back-resolution--no_orders = The pairs of turn { $turn } were taken back.
ruling-take-back-help--no_orders = The map and the standings return to what they were. Whatever the players have entered is kept, and so is your story.
ruling-results-help--no_orders = A new result changes the standings and what the game earned. Land that a player has already picked stays theirs.
effect-sheets-reopen--no_orders = Sign-up opens again.
effect-battles--no_orders = { $count } { $count ->
    [one] game is
   *[other] games are
    } withdrawn until you publish again.
effect-victory--no_orders = The victory of { $army } is withdrawn, and the campaign goes on.
effect-reopened--no_orders = The campaign is no longer over.
announce-orders--sign_up = turn { $turn } has begun, say whether you are coming
announce-orders--games_only = turn { $turn } has begun, play and log your games
announce-unsent--no_orders = sign-up for turn { $turn } closes soon
announce-battles--no_orders = who plays whom in turn { $turn }
announce-unplayed--no_orders = games of turn { $turn } with no result yet
chats-help--no_orders = The club's chat is told when a turn begins, its games, the summary, and changes of deadlines and rules. It gets only what a visitor to a public campaign would see.
receipt-offer-push--no_orders = Tell me on this device when I have a game or a deadline
date-late--no_orders = That is after this turn's deadline for results.
date-forgiven--no_orders = The missed game was forgiven. It can still be played before the deadline.
absence-help--no_casualties = You can forgive them, and play another day. Or tell the curator: if the curator agrees, they lose the game.
rule_error-already_published--no_orders = The pairs are already published. Nothing was done twice.
rule_error-not_published--no_orders = The pairs are not published yet.
rule_error-orders_still_open--no_orders = Sign-up is still open.
rule_error-sheets_locked--no_orders = Sign-up is already closed.
rule_error-sheets_final--no_orders = The pairs are published, so sign-up cannot change now.
rule_error-battles_unsettled--no_orders = Some games have no result yet.
rule_error-rosters_shown--no_force_chart = The lists have been shown, so it is too late for that.
ruleset_error-out_of_order--no_orders = the deadlines must come in their order within one turn, with more than a day for games.
setting-calendar_least_orders_hours--no_orders = Hours that players always get to sign up
setting-calendar_least_battles_days--no_orders = Days that players always get for games
setting-calendar_resolution_days_later--no_orders = The day that the pairs go out
setting-calendar_battles_days_later--no_orders = The last day for results
part_help-points--no_orders = The starting bank, and the storm if there is one.
part_help-armies--no_force_chart = What the site keeps of the players' armies.
part-armies--no_force_chart = Armies
part_help-house_rules--no_orders = Shown on every game's page. Empty one to remove it.
redraw-help--no_orders = Players keep their armies, and get their starting land on the new map.
sequel-help--no_orders = This campaign stays as it is. Land and scores start afresh.
sequel-map--no_orders = The same map
house-file-help--no_orders = All the rules in one file, to keep, edit or give to another club. What an imported file leaves out stays as it is.
late-help--no_orders = Offer a neutral location. The next person to join as a player starts there.
army-realm--no_orders = Land and record
map-standings--no_stakes = Locations held, of the { $goal } that win.
purchases-help--no_orders = Each purchase is paid from your bank at once, and cannot be cancelled.
purchases-closed--no_orders = You can buy only while the campaign is running.
army-no-hero--no_orders = Your hero is dead. Name another under Purchases.
rules-intro--no_orders = Games are played with miniatures on a real table; this site does the rest. Every number below is this campaign's own.
rules-until--no_orders = until { $day } { $time }
rules-victory--no_orders = The end of the campaign
rule-M1--no_stakes = The map is made of numbered locations. Each has neighbours, and one owner or none.
rule-M1--no_orders = { rule-M1--no_stakes }
rule-M3--teams = Each team begins with a base. Once captured, it is a base no longer.
rule-M4--not_warhammer = At first a storm shuts the middle of the map.
rule-M4-default--no_scouting = The anomaly and its neighbours open on turn { $storm }. Until then nobody can take them.
location-storm--not_warhammer = The storm closes it until turn { $turn }.
rule-T1--games_only = A turn takes { $weeks } { $weeks ->
    [one] week
   *[other] weeks
    }: first the games, and then the curator's summary.
rule-T2-default--sign_up = Sign-up closes exactly at the deadline. Up to then you can change your answer.
rule-T2-default--games_only = A game counts for the turn in which it is logged.
rule-T3-default--sign_up = The Pairing and Summary phases last until the curator publishes. If the curator is so late that less than { $ordersHours } { $ordersHours ->
    [one] hour
   *[other] hours
    } would be left to sign up, or { $battlesDays } { $battlesDays ->
    [one] day
   *[other] days
    } for games, the deadlines move by whole weeks.
rule-T3-default--games_only = The Summary phase lasts until the curator publishes. If the curator is so late that less than { $battlesDays } { $battlesDays ->
    [one] day
   *[other] days
    } would be left for games, the deadlines move by whole weeks.
rule-T4-default--no_orders = The curator may move a deadline, pause the campaign or remove all deadlines. Each of these goes into the public log. After a pause the deadlines move by whole weeks.
rule-O1--no_scouting = Every turn you send secret orders and, if you wish, a note for the curator. An action is a move, an attack or fortifying.
rule-O1--one_action = Every turn you send secret orders: one action, one free scouting and, if you wish, a note for the curator. The action is a move, an attack, fortifying or more scouting.
rule-O1-armies--no_scouting = { rule-O1--no_scouting } Your purchases go with your orders.
rule-O1-armies--one_action = { rule-O1--one_action } Your purchases go with your orders.
rule-O7-default--no_scouting = After a move, your second action may start where that move ends. But if your army is stopped there, your second action fortifies the location that you set out from.
rule-O10--one_action = If you send no orders, you fortify where your hero stands.
sheet-missed--one_action = { $army } sent no orders, and fortified where its hero stood.
sheet-first-help--no_scouting = Tap a highlighted location on the map to give an order.
sheet-first-help--one_action = You have one action and one free scouting. Tap a highlighted location on the map to fill each line.
order_error-too-many--one_action = You have only one action.
guide-orders-text--no_scouting = On the map, choose where to move, attack or fortify. Orders are due on { $day } at { $time }, every { $weeks } { $weeks ->
    [one] week
   *[other] weeks
    }.
guide-orders-text--one_action = Take one action on the map: move, attack, fortify or scout. It is due on { $day } at { $time }, every { $weeks } { $weeks ->
    [one] week
   *[other] weeks
    }.
guide-orders-no-deadline--no_scouting = On the map, choose where to move, attack or fortify. The curator says by when.
guide-orders-no-deadline--one_action = Take one action on the map: move, attack, fortify or scout. The curator says by when.
guide-battle--no_orders = Play at the club.
guide-battle-text--no_stakes = Play the game with your miniatures, and report the result here. Your opponent confirms it.
meaning-curator--no_orders = The person who runs the campaign: settles disputes and ends each turn.
meaning-turn--no_orders = One round of games. It takes { $weeks } { $weeks ->
    [one] week
   *[other] weeks
    }.
meaning-location--no_stakes = One place on the map, which somebody can own. The number after its name is its number on the map.
meaning-location--no_orders = { meaning-location--no_stakes }
rule-B6-default--no_stakes = A game has one winner or none. One player reports the result, and the others confirm or dispute it. It is accepted if nobody objects within { $silence } hours of first seeing it here or being e-mailed it, or else by the turn's deadline. A report can be withdrawn until it is confirmed. The curator settles a dispute, and may enter any result.
rule-B6-default--no_orders = { rule-B6-default--no_stakes } A game that is not played by the deadline is cancelled.
rule-B6-default-armies--no_orders = { rule-B6-default--no_orders }
rule-B6-default-armies--no_stakes = { rule-B6-default--no_stakes }
rule-B6-default-armies--no_casualties = { rule-B6-default }
rule-B9-default--no_orders = Agreed means a date that everyone in the game accepted here. The curator has to confirm that you missed it.
rule-B9-default-armies--no_orders = { rule-B9-default--no_orders }
rule-B9-default-armies--no_casualties = { rule-B9-default }
rule-A1-default--no_orders = Everyone starts with { $bank } points in the bank.
rule-A1-default--no_force_chart = { rule-A1-default--no_orders }
rule-A2--no_orders = You buy units from your bank at any time in a turn.
rule-A2-default--no_orders = Upgrades and repairs are purchases too. You pay for each at once. The bank never goes below zero.
rule-A4-default--no_orders = Land that changed hands in the turn pays its new owner.
rule-V2--teams = A team is defeated when it owns nothing.
rule-V3--teams = One team wins. Make any deals you like, but nobody has to keep them.
rule-V3-default--no_orders = If several are level after every tie-break, the curator picks.
rule-V4-default--no_orders = The curator may add a late player, hand an army to a replacement, remove a player, or end the campaign early, by the standings.
rule-S-default--no_orders = Everyone sees the map, the standings, the games and the curator's decisions. Letters are read only by their sender and their addressee.
rule-S-default-armies--no_orders = { rule-S-default--no_orders } Your army and your bank are for you and the curator. A roster is shown to the game's sides once all are in, and to everyone once the result is confirmed.
rule-S2-default--no_orders = A curator who plays sees only what a player sees. Whatever concerns their own games is decided by a second curator; if there is none, the log says that they decided their own case.
rule-S3-default--no_orders = Each turn's rolls are worked out from one secret number and each roll's label, so nothing can be rolled again. The Dice page of the chronicle has that number's fingerprint from the start of the turn, and the number itself during the next turn.
rule-S4-default--no_orders = The curator can take back the last thing that they published, until a correction or a result has followed it. Anything older is changed by a correction, which changes only what the curator picks. Each has its reason in the public log.
rule-S5-default--no_orders = The map's picture, the book, link previews and downloads show what a visitor sees, whoever asks for them.
rule-S7-default--no_orders = A published turn keeps its map, names and games, unless it is taken back or corrected.
# Armies with no force chart.
army-starting-help--no_force_chart = Enter an army list of up to { $points } points, with a character to be your hero. The other players will not see it.
army_error-hero--no_force_chart = It needs a hero: a unit that is not a vehicle.
army-falls-short--no_force_chart = This army has no unit that can fight.
roster-cannot--no_force_chart = You have no unit that can fight this battle.
cannot_field-help--no_force_chart = Even after its purchases it has no unit that can fight. If you confirm its defeat, it loses its battles and is out of the campaign.
cannot_field-pending--no_force_chart = Your army has no unit that can fight. The curator will decide whether it is out of the campaign.
purchases-by-default--no_force_chart = Your most expensive unit that is not a vehicle, unless you name another.
purchase_error-cannot_lead--no_force_chart = That takes an ordinary unit that is not a vehicle.
import-check-help--no_force_chart = Check the model counts, and untick what you do not want. Nothing is saved yet.
rule-B1--no_force_chart = For each battle you pick a roster from the units that can fight, within the battle's points.
rule-B8--no_force_chart = If you have no unit that can fight, you give the battle up.
rule-A1-default-armies--no_force_chart = Your army is a lasting list of units. It starts at up to { $startingPoints } points, with a hero, and the curator approves it. You start with { $bank } points in the bank.
rule-H1--no_force_chart = Over the whole campaign you may make up to { $uniques } units unique characters, but never a vehicle or the hero. The dead still count.
rule-H4-default--no_force_chart = When the hero dies, their XP and skills are lost. You then name another unit that is not a vehicle. Otherwise the most expensive takes over.
rule-V2-armies--no_force_chart = You are defeated when you own nothing, or have no unit that can fight your first battle of a turn.
# Teams.
standings-army--teams = Team
rule-G2--teams = Say each turn whether you are coming. If you do not, your usual answer counts. When sign-up closes, the site gives everyone who is coming one game: across teams, then with as few repeats as it can, and then between neighbours on the map.
news-won--teams = { $army } has won the campaign
outcome-taken--teams = { $army } won { $place }.
outcome-taken-from--teams = { $army } won { $place } from { $loser }.
outcome-abandoned--teams = { $army } gained { $place }, which its owner had given up.
corrected-owner--teams = { $place } goes to { $army }.
you-gained--teams = { $place } is now your team's.
you-lost-to--teams = Your team lost { $place } to { $army }.
victory-territory--teams = { $army } owns more than { $above } locations.
victory-last_standing--teams = { $army } is the last team left.
log-winner-picked--teams = The curator named { $army } the winner.
log-ended-early--teams = The curator ended the campaign early, and { $army } won by the standings.
triumph-several--teams = Several teams won in the same turn, so the curator chose among them: { $armies }.
rule_error-not_a_contender--teams = Pick one of the teams that can win.
push-help--no_orders = This phone or computer can tell you when a deadline is near, when a game needs your answer, and when a letter comes. It never shows a letter's text.
rule-K4--no_orders = Your team has a board of its own. Team-mates cannot act for each other.
rule-K4--no_scouting = Team-mates see each other's orders, and have a board of their own. They cannot act for each other.
rule-K4-default--no_orders = Somebody who joins a team after the start reads its board once a team-mate lets them in.
team-awaits-welcome--no_orders = New here: reads the team's board once a team-mate lets them in.
team-you-await-welcome--no_orders = You are new in your team. You can read its board once a team-mate lets you in.
member-curator-help--no_orders = If there is a second curator, they decide whatever concerns the first one's games.
hand-over-help--no_orders = The replacement gets the army and its record, and the old player loses access. Somebody with an account first joins as a spectator, by the invitation link.
ask_help-hand-over--no_orders = The new player gets the army and its record. Everyone is told.
ask_help-remove--no_orders = They lose access at once, and everyone is told. If they have an army, it loses its open games; to keep the army, hand it over instead. The invitation link is replaced, so that they cannot come back by it.
fairness-help--no_orders = The site plays many quick campaigns on the map in your editor, and counts which start wins. Every game is at even odds, so real players will differ.
bring-table-updates--no_orders = The spreadsheet updates the locations that it lists, and adds new ones. An empty cell changes nothing, and a dash clears. Owners in it are ignored.
location-hidden-facts--no_orders = Features
date-help--no_orders = Your opponent is asked to accept the date. Once they have, whoever does not come can lose the game. You can also skip this step.
rule-S6-default--no_orders = Nobody who plays can get into a rival's account or army on their own, not even a curator. The public log says who let anyone back in.
win-ways--teams = Your team wins { $ways }.
guide-reveal-text--teams = Empty land that only your team enters is your team's. Meet a rival or attack one, and you have a battle.
