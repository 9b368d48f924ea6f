# Club nights, and games that no orders made.
nav-tonight = Клубный вечер
turn-of = Ход { $turn } из { $last }
game-name = Игра { $number }
game-name-extra = Дополнительная игра { $number }
game-table = Стол { $number }
field-table-number = Стол
field-mission = Миссия
field-night-day = Клубный вечер
field-night-time = Начало
attendance-coming = приду
attendance-twice = могу сыграть дважды
attendance-not_coming = не приду
status-away = в отъезде
status-coming = придёт
status-not-coming = не придёт
sign-up-question = Вы играете в ходу { $turn }?
sign-up-question-night = Клубный вечер: { $time }. Вы придёте?
sign-up-yes = Я приду
sign-up-no = В этот раз нет
sign-up-twice = Могу сыграть дважды
sign-up-as-usual = Запомнить как мой обычный ответ
sign-up-usual = Если вы не ответите, будет засчитан ваш обычный ответ: { $answer }.
done-coming = Вы записаны.
done-not-coming = В этом ходу вас не поставят в пару.
away-title = Ходы, когда меня не будет
away-help = В отмеченных ходах сайт вас пропускает и не шлёт напоминаний.
tonight-night = Клубный вечер: { $time }
tonight-not-started = Когда кампания начнётся, здесь будет видно, кто придёт и кто с кем играет.
tonight-pairs-later = Пары появятся здесь, когда закроется запись.
tonight-pairs-soon = Запись закрыта. Пары появятся здесь, когда их опубликуют.
tonight-coming = Придут: { $count }
tonight-not-coming = Не придут: { $count }
tonight-no-answer = пока без ответа
tonight-odd-one-out = { $name } в этот раз без соперника.
tonight-see-result = Посмотреть итог
tonight-unconfirmed = Итог ещё не подтверждён
tonight-print = Распечатать
tonight-screen = Вывести на экран
tonight-for-chat = Текстом, для чата клуба
announce-coming = Пока придут ({ $count }): { $names }
news-coming = Придут: { $count } { $count ->
    [one] игрок
    [few] игрока
   *[many] игроков
    }
news-games-logged = { $count ->
    [0] В этом ходу игр пока нет
   *[other] Игр в этом ходу: { $count }
    }
next-log-game = Сыграйте игру и запишите её здесь
desk-attendance = Кто придёт
desk-players = Игроков пока: { $count }
desk-start-open = Начнётся ход { $turn }. Игроки смогут присоединиться и позже.
desk-cancel-unplayed = Отменить несыгранные игры
ask-cancel-unplayed = Отменить эти игры?
ask_help-cancel-unplayed = Они не будут засчитаны, и сообщить их итог уже будет нельзя.
ask_yes-cancel-unplayed = Отменить эти игры
ask-cancel-game = Отменить эту игру?
ask_help-cancel-game = { $name }. Она не будет засчитана, и сообщить её итог уже будет нельзя.
ask_yes-cancel-game = Отменить игру
blocker-no_games = Автопилот остановился: ни у одной игры этого хода нет итога. Перенесите срок, приостановите кампанию или завершите ход сами.
draft-same-team = Оба из одной команды, поэтому игра товарищеская.
draft-swap-one = Поменять
draft-swap-other = На
draft-swap = Поменять местами
draft-change-attendance = Изменить список пришедших
calendar-night-help = Если изменить только клубный вечер, сроки сдвинутся вместе с ним.
rules-night = Клубный вечер: { $day }, { $time }.
cause-paired = Их поставили в пару на этот ход.
cause-logged = Игроки договорились об этой игре сами.
cause-added = Эту игру добавил куратор.
settled-cancellation = Игра отменена.
game-log = Записать игру
game-log-here = Записать игру за эту локацию
game-log-button = Записать игру
game-log-help = Соперника попросят подтвердить итог.
game-add = Добавить игру
game-add-button = Добавить игру
game-add-help = Итог, который вы укажете здесь, засчитается сразу. Если его не указать, игроки сообщат его сами.
game-add-for-others = Добавить игру других игроков
game-past-limit = За ход засчитывается игр: { $count }, и вы их уже сыграли. Следующая будет для вас товарищеской.
game-opponent = Ваш соперник
game-first = Первый игрок
game-second = Второй игрок
game-third = Третья сторона
game-location = За какую локацию игра
game-other-mission = Миссия, если вы выбрали свою
game-result-later = Итог и потери указываются на странице игры: она откроется следом.
game-victory-points = Победные очки. Оставьте пустыми, если игра ещё не сыграна
game-own-points = Ваши
game-their-points = Соперника
game-i-won = Моя победа
game-they-won = Победа соперника
game-first-won = Победил первый игрок
game-second-won = Победил второй игрок
game-third-won = Победила третья сторона
game-not-played = Ещё не сыграна
game-more-players = Больше двух игроков
game-own-ally = Ваш напарник
game-their-ally = Напарник соперника
game-first-ally = Напарник первого игрока
game-second-ally = Напарник второго игрока
game-call-off = Отменить игру
game-friendly = Для армии «{ $army }» игра товарищеская: все зачётные игры этого хода она уже сыграла.
game-friendly-team = Для армии «{ $army }» игра товарищеская: соперник из той же команды.
game-friendly-tag = товарищеская
game-stand-in = играет { $name }
done-game-logged = Игра записана.
done-game-added = Игра добавлена.
done-game-known = Эта игра уже записана, поэтому второй раз не добавлена.
field-victory-points = Победные очки
field-victory-points-instead = Или укажите победные очки: победитель определится по ним
stand-in-title = Назначить замену
stand-in-who = Кто играет за неё в этой игре
stand-in-nobody = Её игрок
size-each = У каждой стороны { $count } { $count ->
    [one] очко
    [few] очка
   *[many] очков
    }.
size-underdog = { $change } за меньшее число локаций
size-defender = { $change } за оборону
size-cards = { $change } от карточек
size-shared = делится на игроков: { $count }
book-mission = Миссия: «{ $name }».
log-game-added = Добавлена игра: { $armies }.
log-game-cancelled = Отменена игра: { $armies }.
log-swapped = Армии «{ $one }» и «{ $other }» поменялись играми.
log-mission = { $place }: теперь миссия «{ $name }».
log-no-mission = { $place }: миссии теперь нет.
log-location = { $place }: теперь игра идёт за локацию { $location }.
log-table = { $place }: теперь стол { $number }.
log-stand-in = { $place }: за армию «{ $army }» играет { $name }.
log-no-stand-in = { $place }: у армии «{ $army }» больше нет замены.
rule_error-no_orders = В этой кампании нет приказов.
rule_error-no_pairing = В этой кампании нет записи на игры.
rule_error-sign_up_closed = Запись закрыта. Обратитесь к куратору: он ещё может дать вам игру.
rule_error-no_logging = Эту игру может добавить только куратор.
rule_error-not_two_sides = В игре нужны две стороны, и никого нельзя указать дважды.
rule_error-mixed_side = Напарники должны быть из одной команды.
rule_error-location_missing = Выберите локацию, за которую идёт игра.
rule_error-not_a_game_site = Эти игроки не могут играть за эту локацию. Выберите нейтральную или принадлежащую одному из них.
rule_error-game_open = У этих игроков уже есть игра, которая ждёт итога.
rule_error-game_already_added = Эту игру только что добавили.
rule_error-too_many_games = В этом ходу больше нет места для игр.
rule_error-not_a_game = Эта битва возникла из приказов, поэтому так её изменить нельзя.
rule_error-victory_points_missing = Укажите победные очки каждой стороны.
rule_error-victory_points_disagree = Этот итог расходится с победными очками.
rule_error-stand_in_is_side = Заменой не может быть тот, кто уже играет в этой игре.
rule_error-player_away = Этот игрок в этом ходу в отъезде.
rule_error-no_retreat = В этой игре отступить нельзя.
rule_error-last_turn_past = Последний ход не может быть раньше хода, с которого действуют эти правила.
order_error-scouting-off = В этой кампании нет разведки.
# A list for each game.
step-lists = Списки армий
next-list = Внесите список армии на битву за { $stakes }
list-help = Можно взять до { $count } { $count ->
    [one] очка
    [few] очков
   *[many] очков
    }. Соперник увидит ваш список, когда будут внесены оба.
list-last = Ваш список последний. Когда вы его внесёте, вы увидите списки друг друга, и изменить их будет нельзя.
list-use-last = Взять прошлый список ({ $count } оч.)
list-paste = Вставьте список из официального приложения, New Recruit или BattleScribe
list-file = Или выберите файл
list-link = Ссылка на ваш ростер на другом сайте (необязательно)
list-enter = Внести список
list-saved = Ваш список внесён. Соперник увидит его, когда будут внесены оба.
list-shown = Все списки внесены.
list-see = Смотрите ниже
list-take-back = Забрать список
list-by-players = Перед игрой игроки вносят сюда свои списки.
list-detachment = Подразделение
list-warlord = полководец
list-enhancements = Улучшения
list-link-open = Открыть полный ростер
field_error-link = Укажите ссылку целиком, начиная с https://
rule_error-no_lists = В этой кампании не вносят список на каждую игру.
rule_error-list_too_large = Список превышает ваш размер в этой игре на { $count } { $count ->
    [one] очко
    [few] очка
   *[many] очков
    }.
tonight-copy = Скопировать текст
news-you-are-coming = Вы записаны. Пока придут: { $count }
news-you-are-not-coming = В этот раз вы не придёте. Ответ ещё можно изменить
news-you-have-no-game = В этот раз у вас нет игры. Если хотите сыграть, обратитесь к куратору
game-player-free = пока без игры
game-lists-first = Чтобы обменяться списками армий, запишите игру до её начала, без итога.
draft-repeat = Они уже играли друг с другом: { $count } { $count ->
    [one] раз
    [few] раза
   *[many] раз
    }.
tonight-against = против
status-no-answer = пока без ответа
