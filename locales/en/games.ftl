# Club nights, and games that no orders made.
nav-tonight = Club night
turn-of = Turn { $turn } of { $last }
game-name = Game { $number }
game-name-extra = Extra game { $number }
game-table = Table { $number }
field-table-number = Table
field-mission = Mission
field-night-day = Club night
field-night-time = It starts at
attendance-coming = coming
attendance-twice = can play twice
attendance-not_coming = not coming
status-away = away
status-coming = coming
status-not-coming = not coming
sign-up-question = Will you play in turn { $turn }?
sign-up-question-night = Are you coming on { $time }?
sign-up-yes = I am coming
sign-up-no = Not this time
sign-up-twice = I can play twice
sign-up-as-usual = Remember this as my usual answer
sign-up-usual = If you do not answer, your usual answer counts: { $answer }.
done-coming = You are signed up.
done-not-coming = You will not be paired this turn.
away-title = Turns when I am away
away-help = In the turns that you tick, the site leaves you out and sends you no reminders.
tonight-night = Club night: { $time }
tonight-not-started = Once the campaign has started, this page shows who is coming and who plays whom.
tonight-pairs-later = Who plays whom appears here after sign-up closes.
tonight-pairs-soon = Sign-up is closed. The pairs appear here once they are published.
tonight-coming = Coming: { $count }
tonight-not-coming = Not coming: { $count }
tonight-no-answer = no answer yet
tonight-odd-one-out = { $name } has no opponent this time.
tonight-see-result = See the reported result
tonight-unconfirmed = Result not confirmed yet
tonight-print = Print
tonight-screen = Show on a screen
tonight-for-chat = As text, for the club's chat
announce-coming = Coming so far ({ $count }): { $names }
news-coming = Coming: { $count } { $count ->
    [one] player
   *[other] players
    }
news-games-logged = { $count ->
    [0] No games
    [one] 1 game
   *[other] { $count } games
    } so far this turn
next-log-game = Play a game, and log it here
desk-attendance = Who is coming
desk-players = Players so far: { $count }
desk-start-open = Turn { $turn } begins. Players can still join afterwards.
desk-cancel-unplayed = Cancel the games that were not played
ask-cancel-unplayed = Cancel these games?
ask_help-cancel-unplayed = They count for nothing, and nobody can report them afterwards.
ask_yes-cancel-unplayed = Call them off
ask-cancel-game = Call off this game?
ask_help-cancel-game = { $name }. It counts for nothing, and nobody can report it afterwards.
ask_yes-cancel-game = Call it off
blocker-no_games = Autopilot has stopped: no game of this turn has a result. Move the deadline, pause the campaign, or end the turn yourself.
draft-same-team = These two are in one team, so their game is a friendly.
draft-swap-one = Swap
draft-swap-other = With
draft-swap = Swap them
draft-change-attendance = Change who is coming
calendar-night-help = If you change only the club night, the deadlines move with it.
rules-night = Club night is on { $day }, at { $time }.
cause-paired = They were paired for this turn.
cause-logged = The players arranged this game themselves.
cause-added = The curator added this game.
settled-cancellation = Called off.
game-log = Log a game
game-log-here = Log a game played here
game-log-button = Log the game
game-log-help = Your opponent is asked to confirm the result.
game-add = Add a game
game-add-button = Add the game
game-add-help = A result that you enter here counts at once. Without one, the players report it themselves.
game-add-for-others = Add a game between other players
game-past-limit = Only { $count } { $count ->
    [one] game counts
   *[other] games count
    } in a turn, and you have played that many. Another is a friendly for you.
game-opponent = Your opponent
game-first = First player
game-second = Second player
game-third = Third side
game-location = Location that it is played for
game-other-mission = Mission, if you chose your own
game-result-later = The result and the losses are reported on the game's page, which opens next.
game-victory-points = Victory points. Leave them empty if you have not played yet
game-own-points = Yours
game-their-points = Your opponent's
game-i-won = I won
game-they-won = My opponent won
game-first-won = The first player won
game-second-won = The second player won
game-third-won = The third side won
game-not-played = Not played yet
game-more-players = More than two players
game-own-ally = Your partner
game-their-ally = Your opponent's partner
game-first-ally = The first player's partner
game-second-ally = The second player's partner
game-call-off = Call off the game
game-friendly = For { $army } this is a friendly, as it has played all the games that count this turn.
game-friendly-team = For { $army } this is a friendly, as it is against a team-mate.
game-friendly-tag = friendly
game-stand-in = played by { $name }
done-game-logged = The game is logged.
done-game-added = The game is added.
done-game-known = This game is here already, so it was not added again.
field-victory-points = Victory points
field-victory-points-instead = Or give the victory points, and the winner follows from them
stand-in-title = Name a stand-in
stand-in-who = Who plays it in this game
stand-in-nobody = Its own player
size-each = Each side brings { $count } { $count ->
    [one] point
   *[other] points
    }.
size-underdog = { $change } for holding less land
size-defender = { $change } for defending
size-cards = { $change } from cards
size-shared = shared by { $count } players
book-mission = The mission was “{ $name }”.
log-game-added = A game was added: { $armies }.
log-game-cancelled = A game was called off: { $armies }.
log-swapped = { $one } and { $other } swapped games.
log-mission = { $place }: the mission is now “{ $name }”.
log-no-mission = { $place }: there is no mission now.
log-location = { $place } is now played for { $location }.
log-table = { $place } is now at table { $number }.
log-stand-in = { $place }: { $name } stands in for { $army }.
log-no-stand-in = { $place }: { $army } has no stand-in any more.
rule_error-no_orders = This campaign has no orders.
rule_error-no_pairing = This campaign has no sign-up.
rule_error-sign_up_closed = Sign-up has closed. Ask the curator, who can still give you a game.
rule_error-no_logging = Only a curator can add this game.
rule_error-not_two_sides = A game needs two sides, and nobody can be named twice.
rule_error-mixed_side = Partners have to be in the same team.
rule_error-location_missing = Choose the location that the game is played for.
rule_error-not_a_game_site = These players cannot play for that location. Choose one that is neutral or belongs to one of them.
rule_error-game_open = These players already have a game that is waiting for its result.
rule_error-game_already_added = This game has just been added.
rule_error-too_many_games = This turn has no room for more games.
rule_error-not_a_game = This battle came from orders, so it cannot be changed that way.
rule_error-victory_points_missing = Give every side's victory points.
rule_error-victory_points_disagree = That result does not agree with the victory points.
rule_error-stand_in_is_side = A stand-in cannot be somebody who already plays in this game.
rule_error-player_away = This player is away this turn.
rule_error-no_retreat = There is no retreating from this game.
rule_error-last_turn_past = The last turn cannot be earlier than the turn in which these rules take effect.
order_error-scouting-off = This campaign has no scouting.
# A list for each game.
step-lists = Army lists
next-list = Enter your list for the battle for { $stakes }
list-help = Bring up to { $count } { $count ->
    [one] point
   *[other] points
    }. Your opponent sees your list once both are in.
list-last = Yours is the last list. Once you enter it, you see each other's, and nobody can change theirs.
list-use-last = Use my last list ({ $count } pts)
list-paste = Paste your list, from the official app, New Recruit or BattleScribe
list-file = Or choose a file
list-link = A link to your roster elsewhere (optional)
list-enter = Enter the list
list-saved = Your list is in. Your opponent sees it once both are.
list-shown = All the lists are in.
list-see = See below
list-take-back = Take the list back
list-by-players = The players enter their lists here before they play.
list-detachment = Detachment
list-warlord = warlord
list-enhancements = Enhancements
list-link-open = Open the full roster
field_error-link = Give a whole link, starting with https://
rule_error-no_lists = This campaign takes no list for each game.
rule_error-list_too_large = The list is { $count } { $count ->
    [one] point
   *[other] points
    } over your size for this game.
tonight-copy = Copy the text
news-you-are-coming = You are signed up. Coming so far: { $count }
news-you-are-not-coming = You are not coming this time. You can still change that
news-you-have-no-game = You have no game this time. If you want one, ask the curator
game-player-free = no game yet
game-lists-first = To see each other's army lists, log the game before you play it, with no result.
draft-repeat = They have played each other { $count } { $count ->
    [one] time
   *[other] times
    } already.
tonight-against = vs
status-no-answer = no answer yet
