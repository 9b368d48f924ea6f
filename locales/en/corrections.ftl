desk-rulings = Corrections
field-location = Location
field-nobody = nobody
done-ruled = The correction is made.
ruling-help = A correction changes only what you pick. Later turns stay as they were played. You see what it would change before it is made, and it goes into the public log with your reason, but with no secrets.
take_back-resolution = Take back the reveal of turn { $turn }'s orders
take_back-summary = Take back the summary of turn { $turn }
taken_back-resolution = The reveal of turn { $turn }'s orders was taken back.
taken_back-summary = The summary of turn { $turn } was taken back.
ruling-take-back-help = The map, armies and banks return to what they were. Orders, deadlines, dates, rosters, reports and your story are kept, and the dice fall as before when you publish again.
ruling-preview = Show what would change
ruling-nothing-else = Nothing changes but the log.
ruling-unseen = Changes to other players' banks and armies are hidden from you.
ruling-owner = Change a location's owner
ruling-new-owner = New owner
ruling-base = Make a location a base, or end its being one
ruling-is-base = It is a base
ruling-bank = Give or take points
ruling-army = Army
ruling-amount = How many: 50 adds, −50 takes away
ruling-xp = Change a character's XP
ruling-unit = Change a unit
ruling-condition = Condition
ruling-unchanged = as it is
ruling-points = New points, if they change
make-fit = ready
make-resting = misses this turn
make-damaged = needs repair, for { $percent }% of its points
make-lost = lost for good
ruling-results = Older results
ruling-results-help = A new result counts as if it had been entered in its own turn. It changes the standings and the XP, and the locations fought over, unless they have changed hands since. A captured city is rolled for as usual.
corrected-owner = { $place } goes to { $army }.
corrected-neutral = { $place } turns neutral.
corrected-base = { $place } is a base.
corrected-no-base = { $place } is no longer a base.
corrected-bank = The bank of { $army } was changed.
corrected-xp = The XP of a character of { $army } was changed.
corrected-unit = A unit of { $army } was changed.
corrected-result = The result at { $place } on turn { $turn } was corrected: { $verdict }.
log-because = { $what } Reason: { $reason }
ledger-ruling = From the curator: { $reason }
ledger-taken-back = The curator took back what was published.
effect-treaty = The treaty with { $place } ends.
effect-battles = { $count } { $count ->
     [one] battle is
    *[other] battles are
  } withdrawn until you publish again.
effect-returns = is back in the campaign.
effect-tally = { $won } won, { $drawn } drawn, { $lost } lost.
effect-bank = bank { $from } → { $to }.
effect-income = next income { $from } → { $to }.
effect-xp = { $name }, XP { $from } → { $to }.
effect-unit = { $name }, { $count } { $count ->
     [one] point
    *[other] points
  }, { $condition }.
effect-unit-goes = { $name } leaves the army until its purchase is made again.
effect-spent = { $count } of those points are already spent or were never there, and are not taken.
effect-spent-xp = { $count } XP of it is not taken: { $name } has spent it, or never had it.
effect-purchases = { $count } of this turn's purchases can no longer be made.
effect-sheet = one of its orders is no longer legal.
pause-title = Pause the campaign
pause-resume = Resume the campaign
news-paused = The campaign is paused
end-title = End the campaign now
end-help = The army with most locations, then most wins, is the winner. This turn's open battles count for nothing, and everyone sees the secret objectives.
end-winner = Winner
end-sure = Yes, end it for good
log-paused = The campaign was paused.
log-resumed = The campaign was resumed. Deadlines moved by { $count } { $count ->
     [one] week
    *[other] weeks
  }.
log-ended-early = The curator ended the campaign early, and { $army } won by the standings.
log-map-edited = The map was edited{ $count ->
        [0] {"."}
       *[other] : { $places }{ $more ->
            [0] {"."}
           *[other] , and { $more } more.
        }
    }
done-removed = Removed.
done-resumed = The campaign is running again.
effect-asks = This does not happen at once, because it could show somebody their rivals' secrets.
effect-victory = The victory of { $army } is withdrawn, and the campaign goes on. Everyone may have read the secret objectives by now.
effect-reopened = The campaign is no longer over. Everyone may have read the secret objectives by now.
effect-unmoved = { $place } stays as it is: it has changed hands since, or is being fought over. Change its owner separately if need be.
effect-razed = The city of { $place } is razed.
effect-restored = The city of { $place } stands again.
effect-city-to-roll = When you confirm, a die decides whether the city of { $place } survives. The incomes here count it as razed.
log-city-settled = By a corrected result: { $what }
ruling-income = Also correct the banks by the income that this changes
ruling-spared = { $name } ({ $army }) was not destroyed: undo “{ $fate }”
resume-help = If you resume now, these are the deadlines. You can change the players' one first.
resume-passed = has passed already
desk-paused = The campaign is paused: resume it
log-resumed-unmoved = The campaign was resumed.
ruling-every-army = Every army
corrected-all-banks = Every army's bank was changed by { $amount } points.
log-archived = The site's admin put the campaign in the archive.
log-unarchived = The site's admin brought the campaign back from the archive.
log-renamed = The site's admin renamed { $from } to { $name }.
log-account-deleted = The account of { $name } was deleted, and they have left the campaign.
