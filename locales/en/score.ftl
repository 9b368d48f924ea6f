# Scores, deeds, awards and the end.
standings-score = Score
standings-own-score = Points earned
section-scores = Scores
measure-locations = Locations
measure-income = Income
measure-wins = Wins
measure-draws = Draws
measure-losses = Losses
measure-victory_points = Victory points
measure-opponents = Different opponents
measure-deeds = Deeds
measure-bonus = Bonuses from games
measure-cards = Points from cards
measure-adjustment = From the curator
worth-locations = { $count } for each location
worth-income = { $count } for each point of your land's income
worth-wins = { $count } for a win
worth-draws = { $count } for a draw
worth-losses = { $count } for a loss
worth-victory_points = { $count } for each victory point
worth-opponents = { $count } for each different opponent
worth-deeds = { $count } for each point from deeds
worth-bonus = { $count } for each bonus point from a game
worth-cards = { $count } for each point from cards
worth-adjustment = { $count } for each point from the curator
score-weights = You score { $weights }.
score-land-each-turn = Land is scored at the end of every turn.
score-tie-breaks = Ties are broken by, in this order: { $measures }.
win-ways = You win { $ways }.
win-no-end = The campaign has no set end. The curator can end it at any time, and whoever leads then wins.
win_by-territory = by holding { $count } { $count ->
    [one] location
   *[other] locations
    } at the end of a turn
win_by-last_standing = by being the last one left
win_by-objective = by fulfilling your secret objective
win_by-anomaly = by holding the anomaly for { $turns } { $turns ->
    [one] turn
   *[other] turns
    }
win_by-keys = by holding { $keys } revealed key { $keys ->
    [one] location
   *[other] locations
    } for { $turns } { $turns ->
    [one] turn
   *[other] turns
    }
win_by-score = by reaching a score of { $score }
win_by-last_turn = with the highest score after turn { $turn }
win_by-most_land = with the most land after turn { $turn }
victory-score = { $army } has reached a score of { $score }.
victory-last_turn = { $army } leads after the last turn.
end-help-by-standings = Whoever leads the standings is the winner. This turn's games with no result count for nothing.
move-in-score = Score so far
ruling-score = Change a score
ruling-score-amount = How many points: 2 adds, −2 takes away
corrected-score = The score of { $team } was changed by { $amount }.
effect-score = The score of { $team }: { $from } → { $to }.
deed-which = What have you done?
deed-used = { $count } of { $all } this turn
deed-photo = A photo, if you like
deed-button = Record a deed
deed-withdraw = Withdraw
deed-agree = Count it
deed-refuse = Refuse
deed-look = See the deed and its photo
deed-waiting = waiting for the curator
deed-counted = counted
deed-refused = refused
deed-withdrawn = withdrawn
deed-terms = { $name }: { $count } { $count ->
    [one] point
   *[other] points
    }.
deed-terms-limited = { $name }: { $count } { $count ->
    [one] point
   *[other] points
    }, at most { $times } { $times ->
    [one] time
   *[other] times
    } a turn.
deeds-none = Nobody has recorded a deed yet.
done-deed = The deed is added to your score.
done-deed-waits = The deed is recorded. It counts once the curator agrees.
next-deed = Decide on a player's deed
task-deed = { $army } has recorded a deed: { $name }
proposal-deed = Count it.
log-deed-counts = A deed of { $army } was counted: { $name }.
log-deed-refused = A deed of { $army } was refused: { $name }.
rule_error-deed_limit = You have recorded this deed as often as one turn allows.
award-most = most { $measure }
award-picked = the curator's pick
award-pick = Pick who gets “{ $name }”
awards-so-far = Awards, as things stand
awards-pick-link = Pick the winners of awards
log-award-picked = The award “{ $name }” goes to { $army }.
log-award-withdrawn = The award “{ $name }” has no winner now.
measure-land-each-turn = { $measure }, added up each turn
