# What games earn, claims and influence.
outcome_result-won = A win
outcome_result-drawn = A draw
outcome_result-lost = A loss
outcome-margin = by { $count } or more victory points
outcome-holds-at-most = against somebody with { $count } { $count ->
    [one] location
   *[other] locations
    } or fewer
outcome-holds-more = against somebody with more land
reward-claims = { $count } { $count ->
    [one] claim
   *[other] claims
    }
reward-influence = { $change } influence
reward-bank = { $change } to the bank
reward-score = { $change } to the score
reward-nothing = nothing
reward-earned = { $army } earned: { $reward }.
ledger-earned = Earned at { $place }.
next-land-claim = Take your land: { $count } { $count ->
    [one] claim
   *[other] claims
    } to spend
land_claim-title = Claim a location
land_claim-left = { $count } { $count ->
    [one] claim
   *[other] claims
    } left
land_claim-help = Tap a highlighted location on the map, or pick it here
land_claim-button = Take it
land_claim-roll = Roll for it
land_claim-none = You have no claim to spend. You get one from a game, once its result is confirmed.
land_claim-nowhere = There is no location that this claim can take now.
land_claim-odds = needs { $needed }+ on { $dice }D6
land_claim-needed = It took a total of { $needed } or more.
land_claim-taken = { $army } claimed { $place }.
land_claim-taken-from = { $army } claimed { $place } from { $loser }.
land_claim-failed = { $army } rolled too low to take { $place }.
land_claim-lapsed = A claim of { $army } was not spent, and lapsed.
land_claim-by-site = The claim was left over, so the site picked the nearest location.
section-claims = Land claimed
section-leftover-claims = Claims that were left over
summary-open-claims = { $count } { $count ->
    [one] claim has
   *[other] claims have
    } not been spent. If you end the turn now, this is what happens to { $count ->
    [one] it
   *[other] them
    }.
task-claims-to-roll = Some claims were not spent, and each needs a roll
proposal-roll-claims = The site picks the nearest location for each, and rolls.
answer-roll-claims = Roll for them
next-roll-claims = Roll for the claims that are left
log-claims-rolled = The site rolled for the claims that were left.
rule_error-claim_over = That claim has already been spent or withdrawn.
rule_error-not_claimable = This claim cannot take that location. Pick a highlighted one.
rule_error-claimed_meanwhile = Somebody has just taken that location. You still have your claim: look at the map, and pick again.
rule_error-claims_to_roll = First roll for the claims that are left.
influence-none = none
location-battles = { $capacity }-point battles
location-pays = pays { $income } points a turn
location-influence = influence: { $shares }
legend-influence = Colours show shares of influence
legend-lane = Lane
legend-card = Card
ruling-influence = Change influence at a location
ruling-new-influence = New influence
ruling-grant-claims = Give claims
ruling-withdraw-claim = Take an unspent claim away
corrected-influence = The influence of { $team } at { $place } is now { $count }.
corrected-claims = { $army } was given { $count } { $count ->
    [one] claim
   *[other] claims
    }.
corrected-claim-withdrawn = A claim of { $army } was taken away.
effect-influence = The influence of { $team } at { $place }: { $from } → { $to }.
effect-claims = unspent claims { $from } → { $to }.
effect-claim-stays = That claim is spent, so it stands. Change the location's owner separately if need be.
