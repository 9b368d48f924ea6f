# Cards and events.
cards-title = Cards
cards-in-play = In play
cards-none = No card is in play.
cards-all = This campaign's cards
cards-write = Write or change cards
card-score = { $change } to its owner's score each turn.
card-size = { $change } points of game size.
card-price = costs { $count } { $count ->
    [one] point
   *[other] points
    }
card-turns = lasts { $count } { $count ->
    [one] turn
   *[other] turns
    }
card-everyone = For everyone
card-until = until the end of turn { $turn }
card-of-turn = This turn's event
card-too-dear = Your bank has too few points for it.
card-buy = Buy for { $count } pts
card-place = Put it into play
card_place-location = on a location
card_place-team = on a team
card_place-player = on a player
card_place-turn = on the turn
reach-location = for games at its location
reach-owner = for all its owner's games
reach-all = for all games
field-card-place = Where it goes
done-card-placed = The card is in play.
ask-remove-card = Take “{ $name }” out of play?
ask_help-remove-card = If a player bought it, they get nothing back.
ask_yes-remove-card = Take it out
income-cards = Cards add { $count }.
ledger-card = A card: { $name }.
log-card-placed = The card “{ $name }” was put into play: { $holder }.
log-card-removed = The card “{ $name }” was taken out of play: { $holder }.
rule_error-not_for_sale = That card is not for sale.
rule_error-too_many_cards = This campaign has no room for more cards.
rule_error-wrong_place_for_card = That card cannot go there.
rule_error-card_already_there = That card is there already.
