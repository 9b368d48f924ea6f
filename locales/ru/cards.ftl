# Cards and events.
cards-title = Карточки
cards-in-play = В игре
cards-none = В игре нет ни одной карточки.
cards-all = Карточки этой кампании
cards-write = Написать или изменить карточки
card-score = { $change } к счёту владельца каждый ход.
card-size = { $change } оч. к размеру игры.
card-price = стоит { $count } { $count ->
    [one] очко
    [few] очка
   *[many] очков
    }
card-turns = действует { $count } { $count ->
    [one] ход
    [few] хода
   *[many] ходов
    }
card-everyone = Для всех
card-until = до конца хода { $turn }
card-of-turn = Событие этого хода
card-too-dear = В вашем банке на неё не хватает очков.
card-buy = Купить за { $count } оч.
card-place = Ввести в игру
card_place-location = на локации
card_place-team = на команде
card_place-player = на игроке
card_place-turn = на ходе
reach-location = для игр в её локации
reach-owner = для всех игр владельца
reach-all = для всех игр
field-card-place = Куда она кладётся
done-card-placed = Карточка в игре.
ask-remove-card = Убрать «{ $name }» из игры?
ask_help-remove-card = Если её купил игрок, очки ему не вернутся.
ask_yes-remove-card = Убрать
income-cards = Карточки добавляют { $count }.
ledger-card = Карточка: { $name }.
log-card-placed = Карточка «{ $name }» введена в игру: { $holder }.
log-card-removed = Карточка «{ $name }» убрана из игры: { $holder }.
rule_error-not_for_sale = Эта карточка не продаётся.
rule_error-too_many_cards = В этой кампании больше нет места для карточек.
rule_error-wrong_place_for_card = Эту карточку нельзя положить туда.
rule_error-card_already_there = Эта карточка там уже лежит.
