caption-start = At the start
caption-after = After turn { $turn }
map_png-more = and { $count } more
replay-back = The turn before
replay-on = The next turn
replay-play = Play
replay-pause = Pause
replay-from-start = Play the campaign back on the map
replay-all = All the turns
chronicle-battles = Each battle's page

chart-title = Territory over time
chart-lines = Locations held after each turn (turns are along the bottom)
chart-shares = Share of the map after each turn (turns are along the bottom)
chart-table = As a table

seat-heroes = Characters
hero-as-fielded = As last seen in a battle.
hero-unknown = Until the first one, others do not see this page.
hero-fell = Fell on turn { $turn } at { $place }: { $fate }.

story-title = Stories and photos
story-open = Tell your story, or add photos
story-text = Your story. Write **bold** or *italic* like this
story-photo = Add photos: you can pick several at once
story-caption = A caption, which goes under the first
story-publish = Publish
story-photo-by = A photo by { $name }
story-remove-photo = Remove
story-remove = Remove the story
site_error-too-many-photos = A story has room for { $count } photos. Pick fewer, or remove some first.

book-title = The book
book-print = Print, or save as PDF
book-help = The whole campaign so far. Printed, each turn starts a page.
book-span = Turns { $first } to { $last }, and { $battles } { $battles ->
        [one] battle
       *[other] battles
    }
book-hero = { $name }: { $count } { $count ->
        [one] battle
       *[other] battles
    }.
chronicle-revised = The result was corrected after the turn had ended. What follows is as it was first published.
caption-secret = SECRET: curator's copy
chronicle-spared = Not destroyed after all, so their rolls do not count: { $names }.
book-move = { $army } marched on { $place } from { $from }.
book-attack = { $army } attacked { $place } from { $from }.
book-key = { $army } uncovered the secret of { $place }.
book-unfought = The battle is still to be fought.
book-lost = Lost for good by { $army }: { $names }.
book-scarred = In { $army }, { $names } came away scarred.
site_error-one-photo = Photo { $number } of those that you picked: { $what } Nothing was added.
upload-shrinking = Getting it ready…
upload-sending = Sending…
upload-waiting = Sent. The site is reading it…
upload-failed = It did not get through. Check your connection, and press the button again.
picture_error-too_large = The picture is larger than the limit of { $number } MB.
picture_error-not_a_picture = The file is not a PNG, JPEG or WebP picture.
picture_error-too_many_pixels = The picture is larger than the limit of { $number } megapixels, or of { $side } pixels on a side. Save a smaller copy.
picture_error-too_large_to_hold = A picture this large must be an ordinary JPEG or PNG, and not a WebP, a progressive JPEG or an interlaced PNG. Save it again so, or save a smaller copy.
picture_error-damaged = The picture is damaged or cut short. Save it again.
story-change = Change your story, or add photos
