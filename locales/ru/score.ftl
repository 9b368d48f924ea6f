# Scores, deeds, awards and the end.
standings-score = Счёт
standings-own-score = Личный счёт
section-scores = Счёт
measure-locations = Локации
measure-income = Прибыль
measure-wins = Победы
measure-draws = Ничьи
measure-losses = Поражения
measure-victory_points = Победные очки
measure-opponents = Разные соперники
measure-deeds = Заслуги
measure-bonus = Бонусы за игры
measure-cards = Очки от карточек
measure-adjustment = От куратора
worth-locations = { $count } за локацию
worth-income = { $count } за каждое очко прибыли ваших локаций
worth-wins = { $count } за победу
worth-draws = { $count } за ничью
worth-losses = { $count } за поражение
worth-victory_points = { $count } за каждое победное очко
worth-opponents = { $count } за каждого нового соперника
worth-deeds = { $count } за каждое очко заслуг
worth-bonus = { $count } за каждое бонусное очко игры
worth-cards = { $count } за каждое очко от карточек
worth-adjustment = { $count } за каждое очко от куратора
score-weights = В счёт идёт: { $weights }.
score-land-each-turn = Локации приносят очки в конце каждого хода.
score-tie-breaks = При равенстве по порядку сравниваются: { $measures }.
win-ways = Вы побеждаете, { $ways }.
win-no-end = У кампании нет назначенного конца. Куратор может завершить её в любой момент, и тогда побеждает лидер.
win_by-territory = если в конце хода у вас { $count } { $count ->
    [one] локация
    [few] локации
   *[many] локаций
    }
win_by-last_standing = если больше никого не осталось
win_by-objective = если выполнили тайное задание
win_by-anomaly = если удержали аномалию { $turns } { $turns ->
    [one] ход
    [few] хода
   *[many] ходов
    }
win_by-keys = если удержали раскрытые ключевые локации ({ $keys }) { $turns } { $turns ->
    [one] ход
    [few] хода
   *[many] ходов
    }
win_by-score = если ваш счёт дошёл до { $score }
win_by-last_turn = если после хода { $turn } у вас лучший счёт
win_by-most_land = если после хода { $turn } у вас больше всех локаций
victory-score = «{ $army }»: счёт дошёл до { $score }.
victory-last_turn = «{ $army }»: первое место после последнего хода.
end-help-by-standings = Побеждает тот, кто первый в таблице. Игры этого хода без итога не засчитываются.
move-in-score = Счёт на сегодня
ruling-score = Изменить счёт
ruling-score-amount = Сколько очков: 2 добавляет, −2 отнимает
corrected-score = Счёт стороны «{ $team }» изменён на { $amount }.
effect-score = Счёт стороны «{ $team }»: { $from } → { $to }.
deed-which = Что вы сделали?
deed-used = { $count } из { $all } в этом ходу
deed-photo = Фото, если хотите
deed-button = Записать заслугу
deed-withdraw = Отозвать
deed-agree = Засчитать
deed-refuse = Отклонить
deed-look = Посмотреть заслугу и фото
deed-waiting = ждёт куратора
deed-counted = засчитана
deed-refused = отклонена
deed-withdrawn = отозвана
deed-terms = { $name }: { $count } { $count ->
    [one] очко
    [few] очка
   *[many] очков
    }.
deed-terms-limited = { $name }: { $count } { $count ->
    [one] очко
    [few] очка
   *[many] очков
    }, не больше { $times } { $times ->
    [one] раза
    [few] раз
   *[many] раз
    } за ход.
deeds-none = Пока никто не записал ни одной заслуги.
done-deed = Заслуга добавлена к вашему счёту.
done-deed-waits = Заслуга записана. Она засчитается, когда согласится куратор.
next-deed = Рассмотрите заслугу игрока
task-deed = Армия «{ $army }» записала заслугу: { $name }
proposal-deed = Засчитать её.
log-deed-counts = Заслуга армии «{ $army }» засчитана: { $name }.
log-deed-refused = Заслуга армии «{ $army }» отклонена: { $name }.
rule_error-deed_limit = Вы уже записали эту заслугу столько раз, сколько можно за ход.
award-most = по показателю «{ $measure }»
award-picked = по выбору куратора
award-pick = Выбрать, кому достанется «{ $name }»
awards-so-far = Награды на сегодня
awards-pick-link = Выбрать обладателей наград
log-award-picked = Награда «{ $name }» достаётся армии «{ $army }».
log-award-withdrawn = У награды «{ $name }» теперь нет обладателя.
measure-land-each-turn = { $measure }, сумма по ходам
