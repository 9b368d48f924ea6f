rules-intro = Battles are fought with miniatures on a real table; this site does the rest. Every number below is this campaign's own.
rules-map = The map
rules-turn = The turn
rules-orders = Orders
rules-resolution = Revealing the orders
rules-cities = Cities
rules-battles = Battles
rules-bank = Armies and the bank
rules-victory = Victory and defeat
rules-secrets = Who sees what
rules-until = until { $day } { $time }{ $later ->
        [0] {""}
        [one] , the day after orders lock
       *[other] , { $later } days after orders lock
    }
rules-zone = Times are the club's local time ({ $offset }).
rules-no-clock = This campaign has no deadlines.

rule-M1 = The map is made of numbered locations. Each has neighbours, an income, a size for battles fought over it, and one owner or none. It is ordinary land, a city, a key location or the anomaly.
rule-M2 = A location may have features, which are special rules for battles there, and buildings.
rule-M3 = You begin with one location, your base. Once captured, it is a base no longer.
rule-M3-default = Taking it back does not make it a base again.
rule-M4 = At first a warp storm shuts the middle of the map.
rule-M4-default = The anomaly and its neighbours open on turn { $storm }. Until then nobody can enter, attack or scout them.
rule-M5-default = This map has { $size } locations, with { $keysOnMap } key locations and { $cities } cities among them. Nothing on the map gives a city away until somebody finds it.
rule-M6-default = A D6 decides which building appears. Buildings stay whoever owns the location.
rule-T1 = A turn takes { $weeks } { $weeks ->
        [one] week
       *[other] weeks
    } and has four phases.
rule-T2-default = Orders lock exactly at the deadline. Up to then you can change yours as often as you like.
rule-T3-default = The Reveal and Summary phases last until the curator publishes. If the curator is so late that less than { $ordersHours } { $ordersHours ->
        [one] hour
       *[other] hours
    } would be left for orders, or { $battlesDays } { $battlesDays ->
        [one] day
       *[other] days
    } for battles, the deadlines move by whole weeks.
rule-T4-default = The curator may move a deadline, lock the orders early, allow late orders, pause the campaign or remove all deadlines. Each of these goes into the public log. Orders are final once they are revealed, or once a curator who plays has seen the preview. If the site was down at a deadline, the curator is asked whether to give more time, and the time that it was down does not count against anyone's time to object to a result. After a pause the deadlines move by whole weeks, and the curator sees them first. A pause of under a day moves nothing, and a date that was set during a pause stays.
rule-O1 = Every turn you send secret orders: two actions, one free scouting and, if you wish, a note for the curator. Each action is a move, an attack, fortifying or more scouting.
rule-O2 = Travelling within your own land costs nothing, and an attack says where it comes from.
rule-O2-default = Every action has a start, which can be any location of yours. Its target borders that start.
rule-O3 = A move goes to a neutral neighbour.
rule-O3-default = With it you say whether to negotiate or assault, in case a city is there.
rule-O4 = An attack goes to a neighbour that belongs to another player.
rule-O5 = Each time that you fortify a location, you get { $fortify } free points of fortifications for this turn's battles there.
rule-O6 = Scouting tells you a neighbour's features.
rule-O6-default = It also tells you its buildings and whether it is a city. You cannot scout your own land. You get the report when the orders are revealed.
rule-O7-default = After a move, your second action may start where that move ends, and your free scouting where either move ends. But your army stops if it meets a city, or a rival who moves in straight from their own land. Your second action then fortifies the location that you set out from, and such a scouting is lost.
rule-O8-default = Your two actions cannot move to or attack the same location, nor one whose battle is left over from the last turn.
rule-O9 = You must move or attack at least every other turn.
rule-O9-default = If you did neither last turn, orders with neither are refused, unless you have nowhere to go.
rule-O10 = If you send no orders, you fortify twice where your hero stands.
rule-O10-default = An action that you leave empty does the same once. Everyone sees that you sent no orders.
rule-O11 = The curator may write orders for a player who sent none.
rule-O11-default = The site picks a legal attack at random, or a move if there is none. If you also stood still last turn, you get that order unless the curator writes another.
rule-O12-default = At the end of the turn your hero goes to the target of your last move, attack or fortifying, if you own it. Otherwise the hero goes to where that order started, to your base, or to your location with the lowest number.
rule-R1 = Everyone's orders take effect together. If only you move to a neutral location, and it is no city, it is yours.
rule-R1-default = Such land, and a city that you negotiate for, is yours as soon as the orders are revealed. Land that is fought over changes hands at the end of the turn.
rule-R2 = Players who move to the same neutral location fight for it.
rule-R2-default = That goes for a city too, and for either action.
rule-R3 = The owner of an attacked location meets all its attackers in one battle.
rule-R4 = If two players each attack the location that the other attacks from, they fight one battle for both locations.
rule-R4-default = Battles for the same location become one.
rule-R5 = Each location has a battle size. A battle for several locations uses their average. The curator may change it.
rule-R5-default = The average is rounded down.
rule-R6 = If you attack a player from a location that they are attacking, you fight two separate battles.
rule-R6-default = The curator may merge them into one.
rule-R7 = Each turn a D6 is rolled for every key location that you own as orders lock, until its secret is revealed. On { $keyRoll }+ it is revealed for good, and its owner can read the secret.
rule-C1 = If only you reach a neutral city, you either assault it, in a { $cityPoints }-point battle with the locals, or negotiate, with a D6 on your army's chart below. A percentage is how much of its income the city pays you.
rule-C1-default = Any result other than a battle gives you the location, even 0%.
rule-C2-default = Every army gets one of the charts when it joins, so any faction can play.
rule-C3 = Once in the campaign, a city's garrison can add { $garrison } points of allies to its owner's side in a battle for it.
rule-C3-default = The chart says which roll earns it. It is lost with the city. The attacker is told that there is one, and it has to be called before the rosters are shown.
rule-C4 = Somebody who is not in the battle plays the garrison.
rule-C4-default = The same goes for the locals of a city that fights. The curator chooses this person for each such battle, and they report the result like any player. If nobody is chosen, only the curator can confirm the result.
rule-C5-default = Beat the locals, and the city is yours and razed: it becomes ordinary land at its full income. Otherwise it stays neutral, for anyone to try again.
rule-C6 = A city taken in a war between players seldom survives.
rule-C6-default = It survives on a D6 roll of { $survives }+. Its new owner then rolls on their chart, where a battle means that it is razed after all.
rule-B6-default = A battle has one winner or none. One player reports the result, and the others confirm or dispute it. It is accepted if nobody objects within { $silence } hours of first seeing it here or being e-mailed it; somebody who has not seen it has until the deadline for battles. A report can be withdrawn until it is confirmed. After a dispute, or a claim that somebody missed the game, the battle waits until that is withdrawn or the curator decides. The curator may enter any result. The winner takes the locations that they moved to or attacked, and the rest stay as they were. If a location's owner has withdrawn, it goes to the only army still claiming it, or else turns neutral.
rule-B10-default = The curator also gives it a result, cancels it, or moves it, once, to the next turn with its fortification points. Until it is settled nobody can move to or attack the locations that it is for, and they count toward nobody's victory. A location lost as a penalty turns neutral. Unless the curator decides otherwise, a battle that is not played by the deadline moves to the next turn, and the second time it is cancelled. But if only one of its players has sent orders, a roster or a date in that turn, that player wins it.
rule-A1-default = This campaign keeps no army lists: bring any army that fits the battle's points. Everyone starts with { $bank } points in the bank.
rule-A4 = At the end of the turn, every location pays its income to its owner, but only to an owner who has a base.
rule-A4-default = Battles count first. A city pays its share, rounded down, and buildings pay in full.
rule-A5-default = Your army's page lists every change to your bank, with its reason.
rule-V1 = You win by owning more than { $above } locations, by being the last player left, by fulfilling your secret objective, by holding the anomaly for { $anomalyTurns } { $anomalyTurns ->
        [one] turn
       *[other] turns
    }, or by holding { $keys } revealed key locations for { $keyTurns } { $keyTurns ->
        [one] turn
       *[other] turns
    }.
rule-V1-default = Victory is checked at the end of each turn. You claim an objective on your army's page, and the curator decides. The turn in which a location was taken, or a secret revealed, does not count as held.
rule-V2 = You are defeated when you own nothing. With one location left, you may choose to leave.
rule-V2-default = If you leave, you lose your open battles, and your land turns neutral at the end of the turn. If nobody is left, the curator decides.
rule-V3 = There is one winner. Make any deals you like, but nobody has to keep them.
rule-V3-default = If several win at once the curator picks; the site proposes most locations, then the larger bank.
rule-S-default = Everyone sees the map, the standings, the battles, the curator's decisions and who has sent orders. Moves, attacks, fortifying and rolls become public when the orders are revealed, and a city once somebody moves to it. Scouting, notes, banks, objectives and key locations' secrets are for their player and the curator. Objectives are shown to everyone once the campaign is over. Features and buildings are known to those who scouted, owned or fought for the location.
rule-S1-default = The orders that you are offered give nothing away: you may plan a second action from a hidden city, and your army will stop there.
rule-S2-default = A curator who plays sees only what a player sees. They get the preview once orders are final, lock the orders early only when all are in, and can give an absent player only a random order. They can enter somebody's orders from paper after making their own final, and the public log says so. Whatever concerns their own army is decided by a second curator; if there is none, the log says that they decided their own case. A curator who gives up their army sees no secrets until the turn ends. One who has seen them during play can play only if every player agrees.
rule-S3-default = Each turn's rolls are worked out from one secret number and each roll's label, so nothing can be rolled again. The Dice page of the chronicle has that number's fingerprint from the start of the turn, and the number itself once the next turn's orders are revealed. It also says how to check a roll.
rules-heroes = Characters
rules-xp = { $won } XP for a win, { $drawn } for a draw, { $lost } for a loss
rule-O1-armies = Every turn you send secret orders: two actions, one free scouting, your purchases and, if you wish, a note for the curator. Each action is a move, an attack, fortifying or more scouting.
rule-O11-default-armies = The site picks a legal attack at random, or a move if there is none. If you also stood still last turn, you get that order unless the curator writes another. A purchase that can no longer be made is left out, and you are told.
rule-B1 = For each battle you pick a roster from the units that can fight, within the battle's points and your force chart. Allies are optional.
rule-B1-default = Dedicated transports take no slot, nor do units that their own rules put outside the chart.
rule-B2 = The curator may give an army a chart of its own, or approve a formation as its main or allied detachment.
rule-B3 = Fortifications are free up to the fortification points that you have for the locations being fought over. With the skill Pocket Watchtower you may take more, and the extra counts toward the battle's points.
rule-B3-default = Without the skill you may take no more. The character who has it must be in the roster.
rule-B4 = Your hero fights in { $heroBattles } of your battles each turn, and you choose which. Another character leads the rest.
rule-B4-default = If you have fewer battles the hero is in them all, and while out of action in none. Any other unit may fight any number of times.
rule-B5 = These house rules hold in every game:
rule-B5-armies = Once all rosters are in, the sides see each other's, with army rules and skills. These house rules hold in every game:
rule-B6-default-armies = { rule-B6-default } The report also lists everyone's destroyed units. An army that has shown no roster adds its own.
rule-B7 = You may retreat from a battle, and lose it, by paying { $retreat } times the income of its location, or the sum of the incomes if it is for several. If you cannot pay, you may still retreat from one battle, and lose your next income.
rule-B7-default = The income shown on the map counts. You can retreat without paying once a turn, and it costs your next income above zero. In a battle of three or more you just drop out.
rule-B7-default-armies = { rule-B7-default } You can retreat until the rosters are shown. When one army is left, its hero gains { $retreatXp } XP.
rule-B8 = If you cannot field your compulsory HQ and Troops, you give the battle up. Anyone else has to fight or retreat.
rule-B8-default = Nobody gains XP for it.
rule-B9 = Miss an agreed game, and you lose it, unless your opponent forgives you and plays another day.
rule-B9-default = Agreed means a date that everyone in the battle accepted here. The curator has to confirm that you missed it. A forgiven game that is not played by the deadline moves to the next turn. Once the agreed date has come, you can retreat only if you are forgiven or a new date is agreed.
rule-B9-default-armies = { rule-B9-default } The casualty rolls for a missed game are private, and nobody gains XP. Where no roster was entered, the suggested one is used.
rule-B10 = For a battle left unplayed the curator may impose a penalty: no income this turn, or the loss of locations.
rule-B11 = Two players with the same number of attacks on each other may agree to join them into fewer battles, each for several locations.
rule-B11-default = Each such battle holds equally many attacks of both.
rule-A1-default-armies = Your army is a lasting list of units. It starts at up to { $startingPoints } points, with a hero and its compulsory Troops, and the curator approves it. You start with { $bank } points in the bank.
rule-A2 = You buy units from your bank while orders are open, as long as you have a base.
rule-A2-default = Upgrades and repairs are purchases too. You pay for them all when the orders are revealed, before that turn's battles. The bank never goes below zero.
rule-A3 = After a game, each destroyed unit makes a casualty roll, with a D6.
rule-A3-default = A unit reported destroyed cannot fight again until it has rolled. The roll takes effect at once, and is undone only if a corrected result no longer lists the unit as destroyed. A repair's price is rounded up.
rule-A5-default-armies = Your army's page lists every change to your bank or to a character's XP, with its reason.
rule-H1 = Over the whole campaign you may make up to { $uniques } HQ units unique characters, but never a vehicle or the hero. The dead still count. They use the hero's casualty chart.
rule-H2 = Characters gain experience points (XP) in the battles that they fight in.
rule-H2-default = This is how many:
rule-H3 = XP buys skills, under Purchases.
rule-H3-default = These are the skills on offer:
rule-H4-default = When the hero dies, their XP and skills are lost. With your next orders you name another HQ unit that is not a vehicle, even one that you buy then. Otherwise the most expensive takes over.
rule-V2-armies = You are defeated when you own nothing, or cannot field your compulsory HQ and Troops for your first battle of a turn. With one location left, you may choose to leave.
rule-V2-default-armies = Your army is tested after purchases, and the curator confirms its defeat. You lose your open battles, and your land turns neutral at the end of the turn. If nobody is left, the curator decides.
rule-S-default-armies = { rule-S-default } Your army and purchases are for you and the curator. A roster is shown to the battle's sides once all are in, and to everyone once the result is confirmed.
rule-V4-default = The curator may add a late player on a neutral location, hand an army to a replacement, remove a player, or end the campaign early, by the standings.
rule-S4-default = The curator can take back the last thing that they published, until a correction or a result has followed it. Whatever anyone has entered or learnt is kept, and the dice fall as before. Anything older is changed by a correction, which changes only what the curator picks: later turns stay as they were played. Each has its reason in the public log. A corrected result counts from its own turn: for how long a location is held, for a captured city, and if the curator wishes for income.
rule-S5-default = The map's picture, the book, link previews and downloads show what a visitor sees, whoever asks for them. The curator's copy with the secrets is a separate download, named as such.
rule-S6-default = Nobody who plays can get into a rival's account or army on their own. A forgotten password takes an admin who does not play here, or two players or curators who have been here from the start; a forgotten PIN takes those two. A curator who plays needs one more player's agreement to hand over a rival's army, and a curator whom they appoint during play sees the secrets only if every player agrees. The public log says who let anyone in.
rule-S7-default = A published turn keeps its map, names, battles and scouting reports, unless it is taken back or corrected.
