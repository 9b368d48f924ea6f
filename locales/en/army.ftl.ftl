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
