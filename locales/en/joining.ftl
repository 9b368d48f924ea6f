new_campaign-button = Make the campaign
field-campaign-name = Campaign name
field-players = Players
field-locations = Locations
field-zone = Time zone
field-first-deadline = First orders are due
field-no-clock = No deadlines: I move each turn on myself
field-plays = Will you play too?
field-public = Public: anyone may see the map, standings, chronicle and notice board, with the players' names, stories and photos
island-caption = { $players } players, { $size } locations; own { $win } of them to win
island-update = Update the preview
island-another = Draw another map
redraw-title = Another map
redraw-help = Players keep their armies and get new bases. Cities, features and key locations' secrets are placed again.
redraw-button = Use this map
done-founded = The campaign is made. Nothing happens in it until you start it.
done-joined = You have joined the campaign.
done-seat-closed = This device no longer plays that army.

join-title = Join { $name }
join-role = Join as
join-player = A player with an army ({ $count } { $count ->
        [one] place
       *[other] places
    } free)
join-militia = A helper with no army: I play the defenders when a player assaults a neutral city
join-spectator = A spectator
join-button = Join
role-curator = Curator
role-sealed = Curator who plays
role-player = Player
role-militia = Plays the locals
role-spectator = Spectator

identity-title = Your army
identity-take-seat = Join with an army
identity-will-seal = With an army you will see only what a player sees. The campaign's page will say that you have seen what the map hides.
identity-table-proposed = My faction's
field-army = Army name
field-faction = Faction
field-table = Dice chart for when you negotiate with a neutral city
field-colour = Colour
field-emblem = Emblem

seat-link-help = This private link lets you play the army with no account. Pick a PIN and keep it to yourself: without it nobody else can use this link, not even the curator. You will need it on any other device.
seat-link-open = Play on this device
link-private = Private link
link-shown-once = Give it to this player alone. Whoever opens it first picks the army's PIN, which goes into the public log. Once you leave this page, the link is not shown again.
link-issued = The link was issued on { $time }.
link-none = This army has no working link. Making one is noted in the public log.
link-devices = Devices that have used it
link-no-devices = None yet.
link-device-gone = no longer has access
link-issue = Make a link
link-replace = Replace the link
link-revoke = Shut off the link
link-close = Sign out on this device

table-imperium = Imperium
table-chaos = Chaos, Orks
table-eldar = Eldar, Tau
table-tyranid = Tyranids
faction-space_marines = Space Marines
faction-guard = Astra Militarum
faction-sisters = Adepta Sororitas
faction-mechanicus = Adeptus Mechanicus
faction-knights = Imperial Knights
faction-chaos_marines = Chaos Space Marines
faction-daemons = Chaos Daemons
faction-orks = Orks
faction-necrons = Necrons
faction-eldar = Aeldari
faction-dark_eldar = Drukhari
faction-tau = T'au Empire
faction-votann = Leagues of Votann
faction-tyranids = Tyranids
faction-cults = Genestealer Cults
faction-other = Another faction
colour-blue = Blue
colour-red = Red
colour-green = Green
colour-pink = Pink
colour-yellow = Yellow
colour-white = White
colour-orange = Orange
colour-cyan = Cyan
colour-lime = Lime
colour-crimson = Crimson
colour-indigo = Indigo
colour-tan = Tan
emblem-diamond = Diamond
emblem-triangle = Triangle
emblem-square = Square
emblem-disc = Disc
emblem-cross = Cross
emblem-star = Star
emblem-shield = Shield
emblem-crescent = Crescent
emblem-bolt = Bolt
emblem-crown = Crown
emblem-drop = Drop
emblem-hourglass = Hourglass
field-plays-yes = Yes: show me only what a player sees
field-plays-no = No: show me every secret, the map's too
role-sealed-no-army = Curator who sees no secrets
pin-new = New PIN, at least { $count } digits
pin-enter = Your PIN
pin-needed = Type the PIN that you picked when you first opened your link. If you never picked one, somebody else has used your link: tell your club, and press “I do not know the PIN”.
pin-none = This army has no PIN yet. On the device that you already play on, open your army's page and set one. Then open this link again.
pin-forgot = I do not know the PIN
pin-lacking = You have no PIN yet. You need one to play on another device.
pin-change = Set a new PIN
site_error-pin-short = A PIN needs at least { $count } digits.
site_error-wrong-pin = That is not the PIN.
link-replace-help = If the player has lost the link, replace it: their devices stay in. If they have lost a device, shut the link off: that signs them all out.
log-link-first-used = The private link of { $name } was used for the first time, and given a PIN.
join-full = This campaign is full: all { $count } places for players are taken. You can still join to watch, or to play the locals.
join-started = This campaign has started, and has no free place for a player. Ask the curator for one. Meanwhile you can join to watch, or to play the locals.
identity-table-open = How cities treat my army
identity-table-help = When you negotiate with a city, a die is rolled on one of four charts. Your faction decides which, unless you pick another.
field-other-zones = Other time zones
usual-zones = UTC=UTC; Europe/London=London; Europe/Berlin=Berlin; Europe/Madrid=Madrid; Europe/Moscow=Moscow; America/New_York=New York; America/Chicago=Chicago; America/Denver=Denver; America/Los_Angeles=Los Angeles; Australia/Sydney=Sydney
styles-label = Style of campaign
styles-help = You can change any of this, and much more, under House rules.
style-secret_orders = Secret orders
style-current_edition = Secret orders, current edition
style-league = League
style-team_war = Team war
style_help-secret_orders = Players send secret orders on a map, and fight where they meet. Armies last from battle to battle, with losses and purchases.
style_help-current_edition = The same map game, for today's army lists. Players paste a list for each game, and games grow as the turns go by.
style_help-league = Each week the site pairs those who are coming to the club. A win takes a hex, and the best score after eight turns wins.
style_help-team_war = Teams play whenever they like, and log each game on a planet. Wins add influence there, and the best score after six turns wins.
field-teams = Teams, one name on each line
field-teams-optional = Teams, if any: one name on each line
field-teams-none = None: everyone plays for themselves
field-turns = Turns (empty for no end)
field-map-kind = Kind of map
map_kind-island = Island
map_kind-hexes = Hexes
map_kind-stars = Star map
map_choice-size = { $size } { $size ->
    [one] location
   *[other] locations
    }
map_choice-starts = { $size } { $size ->
    [one] location
   *[other] locations
    }, with starts for { $players }
setup-map-size = The map has { $size } { $size ->
    [one] location
   *[other] locations
    }. Keep it, or change it:
bring-table-stars = Draw it as a star map, with planets and lanes
faction-black_templars = Black Templars
faction-blood_angels = Blood Angels
faction-dark_angels = Dark Angels
faction-deathwatch = Deathwatch
faction-grey_knights = Grey Knights
faction-space_wolves = Space Wolves
faction-custodes = Adeptus Custodes
faction-agents = Imperial Agents
faction-death_guard = Death Guard
faction-emperors_children = Emperor's Children
faction-thousand_sons = Thousand Sons
faction-world_eaters = World Eaters
faction-chaos_knights = Chaos Knights
