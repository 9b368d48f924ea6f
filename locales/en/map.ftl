nav-map = Map
nav-battles = Battles
nav-army = My army
nav-standings = Standings
nav-chronicle = Chronicle
nav-rules = Rules
nav-desk = Desk
turn = Turn { $turn }
points = { $count } { $count ->
        [one] point
       *[other] points
    }
rule-link = Read the rule
phases-label = Phases of the turn
phase-orders = Orders
phase-resolution = Reveal
phase-battles = Battles
phase-summary = Summary

next-send-sheet = Send your orders
next-play = Play the battle for { $stakes }, and report the result
next-confirm = Confirm the result at { $stakes }: { $verdict }
next-take-seat = Choose your own army
next-invite = Invite the players, then start the campaign
next-claim = Decide on a claim of victory
next-all-in = Everyone has sent orders: you can lock them now
next-draft = Preview the results, and reveal the orders
next-summary = No battle is left to play: you can end the turn
next-dispute = Settle a disputed result
next-militia = Choose who plays the locals
news-setup = The campaign has not started yet. Meanwhile, see how to play
news-orders = Waiting for orders from { $count } { $count ->
        [one] army
       *[other] armies
    }
news-all-in = Everyone has sent orders
news-resolution = Orders are locked. The curator will reveal them soon
news-battles = { $count } { $count ->
        [one] battle has
       *[other] battles have
    } no result yet
news-summary = Waiting for the curator to end the turn
news-won = { $army } has won the campaign
news-ended = The campaign has ended with no winner

map-label = Map of the campaign
map-zoom-in = Zoom in
map-zoom-out = Zoom out
map-legend = Legend
map-storm = storm lifts on turn { $turn }
map-as-table = The map as a table
map-your-orders = Your orders
map-whole-resolution = Everyone's orders this turn
map-last-summary = Summary of turn { $turn }
map-free-seats = There is room for { $count } more { $count ->
        [one] player
       *[other] players
    }.
legend-base = Base
legend-hero = Hero
legend-city = City
legend-ruin = Razed city
legend-key = Key location
legend-key-revealed = Key location, revealed
legend-anomaly = Anomaly
legend-battle = Battle
legend-fortified = Fortified
status-sent = orders sent
status-waiting = no orders yet
status-missed = sent no orders
status-leaving = leaving
status-defeated = defeated
curator-unsealed = Curator: { $name }, who does not play and sees everything.
curator-sealed = Curator: { $name }, who plays too and has not seen what the map hides.
curator-sealed-seen = Curator: { $name }, who plays too and has seen what the map hides.

sheet-title = Your orders
sheet-privacy = only you and the curator see them
sheet-privacy-sealed = only you see them
sheet-for-another = noted in the public log
sheet-must-advance = You stood still last turn, so this time you have to move or attack.
sheet-tap = Tap a location on the map
# Before the number of the location that an order starts from, where its name does not fit.
sheet-from = From
sheet-no-action = No order: the hero fortifies
sheet-no-scouting = No scouting
sheet-onward = from where your move ends
sheet-if-city = If a city is there:
sheet-report = A note for the curator (optional)
sheet-report-help = How the last turn went, in your own words
sheet-send = Send orders
sheet-update = Send the changes
sheet-unsent = These changes are not sent yet.
sheet-change-help = To change an order, tap its line and then the map.
slot-action = { $number ->
    [1] First action
    [2] Second action
   *[other] Action { $number }
}
slot-scouting = Free scouting
verb-move = Move
verb-attack = Attack
verb-fortify = Fortify
verb-scout = Scout
stance-negotiate = negotiate
stance-assault = assault
order = { $verb }: { $route }
order-assault = { $verb }: { $route } (assault if a city)
hint-city = A city. Negotiating is a roll of a die; an assault is a { $points }-point battle against the locals.
hint-unknown = Not scouted, so it may hide a city. It pays { $income } points a turn.
hint-capture = It becomes yours, unless a rival moves there too. It pays { $income } points a turn.
hint-attack = A { $points }-point battle against { $army }.
hint-fortify = { $points } free points of fortifications, if you are attacked there this turn.
hint-scout = When the orders are revealed, you learn whether it is a city and what is there.
hint-scouted = You already know this location.
hint-onward = This happens only if your earlier move meets no city and no rival.
receipt-sent = Sent { $time }.
receipt-written = Entered by the curator { $time }.
receipt-until = You can change them until { $time }.
receipt-no-clock = You can change them until the curator locks the orders.
receipt-locked = They are now locked.

locations-title = Locations
location = Location
location-owner = Owner
location-kind = Kind
location-capacity = Battle size
location-income = Income
location-neighbours = Neighbours
location-hidden-facts = Features and buildings
location-neutral = Neutral
location-since = since turn { $turn }
location-treaty = Treaty
location-secret = The key location's secret
location-storm = The warp storm closes it until turn { $turn }.
location-storm-short = In the storm
location-unknown = Known only to those who have scouted it, owned it or fought for it.
hidden-facts-none = No features or buildings
learnt-scouted = Scouted on turn { $turn }.
learnt-owned = Known since you took it on turn { $turn }.
learnt-fought = Known since your battle here on turn { $turn }.
kind-base = Base
kind-city = City
kind-key = Key location
kind-key-revealed = Key location, revealed
kind-anomaly = Anomaly
kind-razed = Razed city
kind-plain = Ordinary land
kind-unknown = Unexplored
building-income = It pays { $count } more points a turn.
building-fortification = The owner has { $count } more fortification points in battles here.
map-as-picture = The map as a picture
legend-route = Sea route
legend-wall = No way across
locations-download = The map as a spreadsheet:
location-gone = This location has been taken off the map.
status-illegal = needs changing
status-dice = sent no orders, so it got a random one
next-mend-sheet = Change your orders: one is no longer legal
order-illegal = “{ $order }” is no longer legal.
receipt-title = The orders as they stand
receipt-mend = Change it below and send your orders again, or it will not be carried out.
receipt-too-late = It is too late to change it, so it will not be carried out.
receipt-outdated = These are the orders that count. Your changes below are not sent.
receipt-earlier = Earlier versions: { $count }
receipt-dice = No orders were sent. This was chosen at random { $time }.
map-curators-orders = Orders that the curator wrote for you
map-dice-orders = You sent no orders, so you got a random one
map-no-orders = You sent no orders
sheet-change-title = Change your orders
curator-sealed-no-army = Curator: { $name }, who has no army and sees only what a player sees.
locations-download-secret = The curator's copy, with the secrets. Do not pass it round:
points-short = { $count } pts
points-of = { $count } of { $all } pts
out-of = of { $all }
locations-count = { $count } { $count ->
        [one] location
       *[other] locations
    }
income-a-turn = { $count } { $count ->
        [one] point
       *[other] points
    } a turn
map-standings = Locations held, of the { $goal } that win. Land won in battle is added when the turn ends.
rule-why = Why?
sheet-first-help = You have two actions and one free scouting. Tap a highlighted location on the map to fill each line.
hint-scouted-twice = You already scout this location above, so this would be wasted.
order-scouted-twice = You scout { $place } twice, so one of those orders is wasted.
leader-one = In the lead: { $armies }, with { $standing }.
leader-several = In the lead: { $armies }, with { $standing } each.
leader-none = Nobody is ahead: { $armies } have { $standing } each.
receipt-offer-push = Tell me on this device when I have a battle or a deadline
hint-move = It becomes yours, unless something stops you on the way.
legend-link = A way between two locations
