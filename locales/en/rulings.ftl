# Corrections, people who come and go, dice and diplomacy.
desk-rulings = Corrections
field-location = Location
field-nobody = nobody
done-ruled = The ruling is made.
ruling-help = Each correction needs a reason, and goes into the public log without the hidden facts that it touches. You see what it would change before it is made.
take_back-resolution = Take back the resolution of turn { $turn }
take_back-summary = Take back the summary of turn { $turn }
taken_back-resolution = The resolution of turn { $turn } was taken back.
taken_back-summary = The summary of turn { $turn } was taken back.
ruling-take-back-help = The map, armies and banks return to what they were. Sheets stay final, the dice fall as before, and dates, rosters and your story come back when you publish again.
ruling-preview = Show what would change
ruling-consequences = This would change
ruling-confirm = Make the ruling
ruling-nothing-else = Nothing changes but the log.
ruling-unseen = Changes to other players' banks and armies are hidden from you.
ruling-owner = Change a location's owner
ruling-new-owner = New owner
ruling-base = Make or unmake a base
ruling-is-base = It is a base
ruling-bank = Change a bank
ruling-army = Army
ruling-amount = By how much: 50 adds, −50 takes
ruling-xp = Change a character's XP
ruling-unit = Change a unit
ruling-condition = Condition
ruling-unchanged = as it is
ruling-points = New points, if they change
make-fit = fit
make-resting = out for this turn
make-damaged = out until { $percent }% is paid
make-lost = lost
ruling-results = Older results
ruling-results-help = A new result changes the standings and the XP, and moves the stakes that have not changed hands since. Casualties, razed cities and income stand; correct those separately.
corrected-owner = { $place } goes to { $army }.
corrected-neutral = { $place } turns neutral.
corrected-base = { $place } is a base.
corrected-no-base = { $place } is no longer a base.
corrected-bank = The bank of { $army } was changed.
corrected-xp = The XP of a character of { $army } was changed.
corrected-unit = A unit of { $army } was changed.
corrected-result = The result at { $place } on turn { $turn } was corrected: { $verdict }.
log-because = { $what } Reason: { $reason }
ledger-ruling = The curator's ruling: { $reason }
ledger-taken-back = A publication was taken back.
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
effect-unit-goes = { $name } leaves the army until it is bought again.
effect-spent = { $count } of it is spent already or was never there, and is not taken.
effect-spent-xp = { $count } XP of it is not taken: { $name } has spent it, or never had it.
effect-purchases = { $count } { $count ->
     [one] purchase
    *[other] purchases
  } on the sheet can no longer be made.
effect-sheet = an order on the sheet becomes illegal.

# People who come and go
member-remove-help = They lose access at once. If they have an army, it concedes its battles, and its land turns neutral at the close. To keep the army, hand it over instead.
member-remove-sure = Yes, remove them
hand-over-title = Hand an army over
hand-over-help = The replacement gets the army with all its secrets, and the old player loses access at once. Somebody with an account first joins as a spectator, by the invitation link.
hand-over-to = To
hand-over-guest = somebody new, with no account
late-title = Add a late player
late-help = Offer a neutral location as a base. The next person to join as a player gets it, with the starting bank.
late-offer = Offer this base
done-base-offered = The base is on offer. Send the invitation link, or seat a guest below.
pause-title = Pause the campaign
pause-resume = Resume the campaign
pause-help = During a pause no deadline passes, and silence confirms nothing. On resuming, deadlines move by whole weeks.
news-paused = The campaign is paused
end-title = End the campaign on the standings
end-help = The army with most locations, then most wins, is the winner. This turn's open battles count for nothing.
end-winner = Winner
end-sure = Yes, end it for good
triumph-early = The curator ended the campaign on the standings.
log-paused = The campaign was paused.
log-resumed = The campaign was resumed. Deadlines moved by { $count } { $count ->
     [one] week
    *[other] weeks
  }.
log-base-offered = { $place } is on offer as a base for a late player.
log-base-withdrawn = { $place } is no longer on offer.
log-joined-late = { $army } joined the campaign.
log-handed-over = { $army } was handed over to { $name }.
log-ended-early = The campaign was ended on the standings, and { $army } won.
view-as = View as
view-as-bar = You see what { $army } sees, and can change nothing.
view-as-stop = Back to your own view
error-viewing-as = You are viewing the campaign as a player. Go back to your own view first.

# Dice
dice-help = Every public roll, and your own private ones. Once a turn's seed is out, each is checked against it, and the seed against its published hash. To check one yourself:
dice-true = checked
dice-false = does not match
dice-none = No rolls.

# Diplomacy
nav-diplomacy = Diplomacy
board-title = Board
board-prompt = Everyone who can see the campaign will read this.
board-post = Post
board-withdraw = Take down
board-empty = Nothing is posted yet. Boast, threaten or offer a truce: no deal binds.
letters-title = Letters
letters-help = A letter is read by its sender and its addressee, and not by the curator.
letters-prompt = Only the two of you will read this.
letters-send = Send the letter
next-letters = Read { $count } new { $count ->
     [one] letter
    *[other] letters
  }
log-map-edited = The map was edited{ $count ->
        [0] {"."}
       *[other] : { $places }{ $more ->
            [0] {"."}
           *[other] , and { $more } more.
        }
    }
