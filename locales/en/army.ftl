# Armies, their units and their purchases.
unit_role-hq = HQ
unit_role-troops = Troops
unit_role-elites = Elites
unit_role-fast_attack = Fast Attack
unit_role-heavy_support = Heavy Support
unit_role-lord_of_war = Lord of War
unit_role-transport = Dedicated transport
unit_role-no_slot = No slot
rank-hero = hero
rank-unique = unique character
detachment-main = Main detachment
detachment-allied = Allies
xp = { $count } XP
unit-vehicle = vehicle
unit-models = { $count } { $count ->
     [one] model
    *[other] models
  }, { $painted } painted
unit-models-painted = { $count } { $count ->
     [one] model
    *[other] models
  }, painted
unit-upgrade-help = To add points or equipment, buy an upgrade.
unit-make-hero = Make this the hero
unit-dismiss = Remove from the army
condition-fit = ready
condition-resting = misses this turn
condition-damaged = needs repair: { $price } pts
condition-lost = lost on turn { $turn }
condition-unrolled = destroyed: casualty roll to come
casualty-lost = lost for good
casualty-damaged = needs repair, for { $percent }% of its points
casualty-scarred = misses the rest of the turn, and has a scar
casualty-hardened = recovered, and gains an extra { $xp } XP
field-unit = Unit
field-unit-name = Name
field-unit-points = Points
field-role = Role
field-models = Models
field-painted = Painted
field-vehicle = Vehicle
field-upgrade = What is added
field-upgrade-points = Extra points
field-upgrade-models = Extra models
field-armies = Keep army lists on the site, with rosters, casualties and purchases
army-units = Units
army-realm = Land and objective
army-starting = Starting army
army-starting-help = Enter an army list of up to { $points } points. It needs Troops, and an HQ character to be your hero. The other players will not see it.
army-ready = Your army is ready. The curator will approve it, and until then you can change it freely.
army-approve = Approve
army-reopen = Reopen
army-approved = approved
army-awaits = ready to approve
army-unready = not ready
army-size = { $count } { $count ->
     [one] unit
    *[other] units
  }, { $points } points
army-type-unit = Type in one unit
army-add-unit = Add the unit
army-falls-short = This army has too few HQ or Troops units that can fight. If it has a battle this turn, it may be knocked out of the campaign.
army-no-hero = Your hero is dead. Name another under Purchases, while orders are open.
army-one-hq = Your army has only one HQ unit. Your hero can lead { $count } { $count ->
        [one] battle
       *[other] battles
    } a turn, so without a second HQ you would have to give up any further battle.
army-fallen = Lost for good
army-rules = Army rules
army-rules-help = Sum up your army's special rules in your own words. Opponents read them before a game.
army-rules-write = Write the army rules
army_error-budget = The army is { $count } { $count ->
     [one] point
    *[other] points
  } over the limit.
army_error-hero = It needs a hero: an HQ unit that is not a vehicle.
army_error-troops = It needs at least { $count } { $count ->
     [one] unit
    *[other] units
  } of Troops.
character-scar = A scar from turn { $turn }
character-scar-note = How it was earned
character-unblooded = No battles yet.
character-ledger = Where the XP came from
fortune-won = Won at { $place }.
fortune-drawn = Drew at { $place }.
fortune-lost = Lost at { $place }.
ledger-retreat = Retreat from { $place }.
ledger-retreat-credit = Retreat from { $place }, paid for with the next income.
ledger-enemy-retreated = The enemy retreated from { $place }.
ledger-hardened = Recovered, and wiser, after { $place }.
ledger-result-changed = The curator changed the result at { $place }.
ledger-died = Died at { $place }.
income-penalised = An income of { $count } points was withheld as a penalty.
income-owed = An income of { $count } points went to pay for an earlier retreat.
seat-debts = Your next { $count ->
        [one] income goes
       *[other] { $count } incomes go
    } to pay for retreating.

# Purchases
purchases-title = Purchases
purchases-sheet = Your purchases this turn
purchases-left = { $count } { $count ->
        [one] point
       *[other] points
    } left
purchases-help = Each purchase is saved at once, and you can cancel it until orders lock. You pay, and get the units, when the orders are revealed, in time for this turn's battles.
purchases-closed = You can buy only while orders are open, at the start of each turn.
purchases-open = Buy units, repairs or skills
purchases-cancel = Cancel
purchases-by-default = Your most expensive HQ unit, unless you name another.
purchases-heir = Name another hero
purchases-repairs = Repairs
purchases-repair = Pay { $price } pts
purchases-recruits = New units
purchases-add = Buy
purchases-upgrade = Upgrade a unit
purchases-skills = Skills for { $name }, who has { $xp } XP to spend
purchases-promote = Make a character unique
purchases-promote-help = A unique character earns experience (XP) and is as hard to kill for good as your hero. You can make { $count } more in this campaign.
purchase-recruit = New unit: { $name }.
purchase-upgrade = Upgrade: { $name }.
purchase-upgrade-with = Upgrade: { $name } ({ $what }).
purchase-repair = Repair: { $name }.
purchase-learn = { $name } learns { $skill }.
purchase-promote = { $name } becomes unique.
purchase-succeed = { $name } becomes the hero.
purchase-dropped = Not bought:
done-purchases = Your purchases are saved.
purchase_error-no_base = An army with no base cannot buy, upgrade or repair.
purchase_error-too_dear = Your bank is { $count } { $count ->
        [one] point
       *[other] points
    } short.
purchase_error-no_such_unit = That unit is no longer in the army.
purchase_error-army_full = An army holds at most { $most } units, counting those that are lost.
purchase_error-not_damaged = That unit needs no repair.
purchase_error-not_a_character = Only the hero and unique characters learn skills.
purchase_error-no_such_skill = This campaign has no such skill.
purchase_error-skill_known = That character has this skill already.
purchase_error-too_little_xp = That takes { $count } XP more.
purchase_error-cannot_lead = That takes an ordinary HQ unit that is not a vehicle.
purchase_error-no_promotion_left = The army has had all its unique characters.
purchase_error-hero_lives = The army has a hero.

# Bringing in a list
import-title = Import a list
import-help = From BattleScribe, New Recruit or the official app, a spreadsheet with columns headed Name and Points, or a list that you type, such as “10 Pikes - 100 pts”. You check it before anything is saved, and no rules text is kept.
import-file = A file
import-paste = Or paste the list
import-read = Continue
import-check = Check the list
import-check-help = Check the roles and model counts, and untick what you do not want. Nothing is saved yet.
import-total-differs = The file gives its total as { $stated }, but its units add up to { $total }.
import-skipped = Left out, having no points: { $names }.
import-encoding = The file is not Unicode, and was read as { $encoding }. If letters look wrong, save it as UTF-8 and try again.
import-replacing = Replace the units that the army has now
import-all-painted = Every model is painted
import-split = A transport inside the unit above. Tick it to make it a unit of its own. Leave the points above as they are: the transport's are taken out for you.
import-owned = The army has this unit already, as “{ $name }”. Tick it to buy another.
import-fortification = A fortification. These are taken for each battle, with its roster.
import-add = Add to the army
import-recount = Add up again
done-imported = The list is imported.
field_error-no-list = Choose a file, or paste a list.
field_error-no-units = Tick at least one unit.
file_error-empty = The file is empty.
file_error-too_large = The file is larger than the limit of { $number } MB.
file_error-too_large_unpacked = Unpacked, the file is larger than the limit of { $number } MB.
file_error-too_many_cells = The file has more than the limit of { $number } cells or entries.
file_error-too_deep = The file is nested deeper than the limit of { $number } levels.
file_error-too_many_units = The list has more than the limit of { $number } units.
file_error-damaged = The file is damaged or cut short. Save it again.
file_error-old_or_locked = The file is an old Office document, or has a password. Save it as XLSX or CSV with none.
file_error-binary = The file is a picture, a PDF or another document that cannot be read. Export it as text or as a spreadsheet.
file_error-several_files = The archive holds several files. Unpack it, and choose one.
file_error-catalogue = This is a catalogue of rules, not an army list. Save a roster from it.
file_error-no_units = This is not an army list: it has no units with points, and no columns headed Name and Points.
import-owned-cheaper = The army has this unit already, as “{ $name }”, at { $points } pts. To pay the difference, buy an upgrade under Purchases. Tick it only to buy another.
import-all-new = The list has little of your present army, so all its units are taken to be new, even those of a kind that you have.
import-no-points = The list has no points. Enter each unit's, or export it again with points switched on.
import-hero = The army's hero
import-hero-usual = The costliest that can lead
import-hero-kept = No change
import-role-proposed = The list gives no role, so this one is a guess.
import-is-vehicle = Is it a vehicle?
is_vehicle-true = Yes
is_vehicle-false = No
import-unanswered = { $count } { $count ->
    [one] unit needs
   *[other] units need
    } an answer
preview_group-unread = Not sure about { $count } { $count ->
    [one] line
   *[other] lines
    }
preview_group-parts = Counted within a unit's points: { $count } { $count ->
    [one] line
   *[other] lines
    }
preview_group-sums = Titles and totals: { $count } { $count ->
    [one] line
   *[other] lines
    }
reading-sum = Taken for a title or a total, as it adds up. Tick it if it is a unit.
reading-limit = Taken for the size of the battle. Tick it if it is a unit.
reading-part = Taken to be within the points of { $name }. If it costs extra, raise those. Tick it if it is a unit.
reading-unread = Left out. Tick it to make it a unit.
reading-bad-cell = “{ $text }” is not a number. Tick the row, and enter the number here.
doubt-rounded = “{ $line }” was rounded up to whole points.
doubt-several_prices = “{ $line }” has several prices, and the first was taken.
doubt-price_per_model = “{ $line }” was read as giving the price of one model.
doubt-several_units = “{ $line }” was read as one unit. If it is several, go back and give each a line.
doubt-may_be_total = “{ $line }” costs at least as much as all the other units together. Untick it if it is the list's title or total.
list-check-help = Some of this list could be read in more than one way. Tick what you bring, and correct any points. Nothing is entered yet.
update-unread = Not read as units: { $names }.
field-datasheet = What the game calls it
unit-enhancements = with { $names }
field_error-rows = { $count } { $count ->
    [one] unit needs
   *[other] units need
    } an answer. { $count ->
    [one] It is
   *[other] They are all
    } marked below.
file_error-no_points = The list has no points. Write each unit as “Captain - 80 pts”, or export it again with points switched on. A spreadsheet needs columns headed Name and Points.
doubt-shares_line = “{ $line }” shares a line with others. Untick it if it is only an upgrade.

# The curator's part
desk-armies = Armies
desk-armies-help = Read each starting army, and approve it. After that it changes only by purchases and casualties.
desk-armies-sealed = You play, so you do not see the others' armies: only whether each meets the rules for a starting army.
desk-armies-none = Armies appear here as players join.
desk-start-approve = Approve every army that is ready
desk-start-unready = { $count } { $count ->
        [one] army is
       *[other] armies are
    } not ready. A player can finish their list after the start, but cannot buy units or enter a roster until you approve it.
grants-title = Force chart
grants-help = Give this army a chart of its own, or a formation to take in the chart's place. Both go into the public log.
grants-least = At least
grants-most = At most
grants-save = Give this chart
grants-standard = Back to the standard chart
grants-formations = Formations
grants-new-formation = Approve a formation
grants-allied = As the allied detachment
grants-withdraw = Withdraw
option-players-roll = Players roll real dice for casualties, and enter them with the result. Otherwise the site rolls.
option-app-rolls = The site rolls for casualties once the result is confirmed.
option-roster-only = When a player misses a game, only the units in that battle's roster make casualty rolls.
option-whole-army = When a player misses a game, every unit of their army makes a casualty roll.
log-armies-on = The campaign keeps army lists. { $dice } { $absence }
log-armies-off = The campaign keeps no army lists.
log-army-approved = The starting army of { $army } was approved.
log-army-reopened = The starting army of { $army } was reopened.
log-chart = { $army } has a force chart of its own: { $main }. Allies: { $allied }.
log-standard-chart = { $army } is back on the standard force chart.
log-formation = { $army } may field the formation { $name }: { $slots }.
log-formation-withdrawn = { $army } may no longer field the formation { $name }.
log-spared = { $army } had too few units to fight, but the curator let it stay in the campaign.
outcome-routed = { $army } had too few units to fight its first battle, and is out of the campaign.
cannot_field-title = { $army } has too few units to fight
cannot_field-help = Even after its purchases it lacks the HQ and Troops that this turn's first battle needs. If you confirm its defeat, it loses its battles, and its land turns neutral at the end of the turn.
cannot_field-spare = Let it stay
cannot_field-confirm = Confirm its defeat
cannot_field-pending = Your army has too few HQ or Troops units for this turn's first battle. The curator will decide whether it is out of the campaign.
next-army = Enter your starting army
next-approve = Approve the starting armies
next-cannot-field = Decide on an army that has too few units to fight
unfieldable-role = { $name }: your force chart has no place for the role “{ $role }”.
unfieldable-points = { $name }: it costs more than the largest battle on this map, which is { $most } points.
unit-upgrades = Upgrades: { $names }
casualty-recovered = recovered
casualty-resting = misses the rest of the turn
purchases-leaves = leaves { $count }
unit-models-count = { $count } { $count ->
    [one] model
   *[other] models
    }
condition-dropped = dropped on turn { $turn }
ledger-repriced = New points for { $name }: { $from } → { $to }.
update-title = Update the army
update-help = After a points update, give each unit's new points, or import your list again. The difference is paid from your bank, or into it. Dropping a unit pays nothing back.
update-from-list = Fill in the points from a list
update-unknown = These are in the list but not in your army, so they were left out: { $names }.
update-points = Points now
update-drop = Drop this unit
update-drops = { $name } leaves the army.
ask-update-army = Update the army?
ask_help-update-army = Nothing has changed yet. A unit that you drop cannot be brought back.
ask_yes-update-army = Update it
rule_error-no_rework = In this campaign an army changes only by purchases and casualties.
rule_error-unit_in_battle = That unit is in the roster of a battle that has no result yet.
