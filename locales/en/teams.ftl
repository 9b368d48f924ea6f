# Teams.
nav-team = My team
field-team = Team
field-team-name = Team name
team-smallest = Whichever is smallest
team-option = { $name } ({ $count } { $count ->
    [one] player
   *[other] players
    })
team-players = { $count } { $count ->
    [one] player
   *[other] players
    }
team-moving = moves to { $team } next turn
team-move = Move a player to another team
team-move-button = Move the player
team-awaits-welcome = New here: sees the team's secrets and its board once a team-mate lets them in.
team-you-await-welcome = You are new in your team. You see its secrets and its board once a team-mate lets you in.
team-welcome = Let them in
team-board = Team board
team-only = only your team sees it
team-board-prompt = Only your team will read this.
next-welcome = Let your new team-mate { $name } in
defence-help = { $army } defends this for your team. You can play it instead.
defence-take = I will defend it
you-took-together = You and a team-mate both moved to { $place }. No rival did, so it is your team's.
income-shared = The team's { $total } points are shared among { $count } players.
join-player-unlimited = A player with an army
leave-help-any-time = You lose your open games. What you have won so far stays in the record.
log-moves-to-team = { $army } moves to the team { $team } from the next turn.
log-moved-to-team = { $army } was moved to the team { $team }.
log-welcomed = { $army } was let in by its team.
log-defence-taken = { $place }: { $army } took over the defence from { $from }.
rule_error-not_your_defence = You can take over only the defence of one of your team's locations.
rule_error-defender_is_ready = Your team-mate has already got ready for this battle.
rule_error-no_such_team = This campaign has no such team.
rule_error-team_defeated = That team is out of the campaign.
rule_error-too_few_teams = At least two teams need a player.
rule_error-not_in_that_team = Only somebody in that team can do this.
