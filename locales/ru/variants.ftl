# Other wordings of messages, for other kinds of campaign. src/wording/variant.rs says when each is used.
# About a paired, logged or added game.
battle-title--game = { $stakes }
next-play--game = Сыграйте и сообщите итог. Соперник: { $opponents }
next-confirm--game = Подтвердите итог игры (соперник: { $opponents }). { $verdict }
next-date--game = Ответьте на дату, которую предлагает соперник: { $opponents }
next-roster--game = Внесите ростер на игру. Соперник: { $opponents }
next-list--game = Внесите список армии на игру. Соперник: { $opponents }
next-accused--game = { $opponents } сообщает, что вы не пришли на игру
next-losses--game = Укажите свои потери в игре. Соперник: { $opponents }
you-won-battle--game = Вы выиграли игру. Соперник: { $opponents }.
you-lost-battle--game = Вы проиграли игру. Соперник: { $opponents }.
you-drew-battle--game = Вы сыграли вничью. Соперник: { $opponents }.
you-battle-cancelled--game = Ваша игра отменена. Соперник: { $opponents }.
fortune-won--game = Победа: { $place }.
fortune-drawn--game = Ничья: { $place }.
fortune-lost--game = Поражение: { $place }.
ledger-earned--game = Награда за игру: { $place }.
ledger-result-changed--game = Изменён итог: { $place }.
ledger-died--game = Гибель: { $place }.
corrected-result--game = { $place }, ход { $turn }: итог исправлен. { $verdict }.
log-ruled--game = { $place }. { $verdict }. { $reason }
log-points--game = { $place }: размер теперь { $points } оч.
log-absence-upheld--game = { $place }: армия «{ $army }» не явилась на игру.
log-absence-rejected--game = { $place }: заявление о неявке армии «{ $army }» отклонено.
log-disputes-dismissed--game = { $place }: спор закрыт, так как сообщение об итоге отозвано.
log-roster-returned--game = { $place }: ростер армии «{ $army }» возвращён, его нужно внести заново.
ask-surrender--no_orders = Сдать эту игру ({ $name })?
# Players sign up, and send no orders.
phase-orders--no_orders = Запись
phase-resolution--no_orders = Пары
phase-battles--no_orders = Игры
deadline-orders--no_orders = Запись закрывается
deadline-resolution--no_orders = Пары публикуются до
deadline-battles--no_orders = Итоги игр вносятся до
due-orders--no_orders = закрытие записи, ход { $turn }
due-resolution--no_orders = публикация пар, ход { $turn }
due-battles--no_orders = срок итогов игр, ход { $turn }
clock-orders--no_orders = Запись закрывается
clock-battles--no_orders = Срок итогов игр
nav-battles--no_orders = Игры
standings-battles--no_orders = Игры
section-results--no_orders = Игры
rules-battles--no_orders = Игры и их итоги
battles-yours--no_orders = Ваши игры
battles-others--no_orders = Другие игры
battles-none--no_orders = В этом ходу игр нет.
battles-none--games_only = В этом ходу ещё не записано ни одной игры.
battles-not-yet--no_orders = Игры появятся здесь, когда опубликуют пары этого хода.
battles-earlier--no_orders = Прошлые игры — в хронике
battle-signed-out--no_orders = Это ваша игра?
chronicle-battles--no_orders = Страницы игр
chronicle-details--no_orders = Подробнее об этом ходе
chronicle-seed-later--no_orders = Публикуется в следующем ходу.
legend-battle--no_orders = Игра
book-span--no_orders = Ходы с { $first } по { $last }, { $battles } { $battles ->
    [one] игра
    [few] игры
   *[many] игр
    }
book-unfought--no_orders = Игра ещё не сыграна.
news-resolution--no_orders = Запись закрыта. Скоро будут пары
news-battles--no_orders = Игр без итога: { $count }
next-all-in--no_orders = Все ответили: можно составлять пары
next-draft--no_orders = Проверьте пары и опубликуйте их
next-summary--no_orders = Несыгранных игр нет: можно завершить ход
you-battles--no_orders = Ваши игры и земли
map-autopilot--sign_up = Сайт сам публикует пары и завершает ходы, когда наступают сроки.
map-autopilot--games_only = Сайт сам завершает ходы, когда наступает срок.
autopilot-help--sign_up = С автопилотом сайт сам публикует пары и завершает ходы в срок. Если возник спор или нужно другое решение, он остановится и сообщит вам.
autopilot-help--games_only = С автопилотом сайт сам завершает ходы в срок. Если возник спор или нужно другое решение, он остановится и сообщит вам.
piloted-resolution--no_orders = Пары опубликованы в срок.
curator-unsealed--no_orders = Куратор: { $name }, не играет.
curator-sealed--no_orders = Куратор: { $name }, тоже играет.
curator-sealed-seen--no_orders = Куратор: { $name }, тоже играет.
curator-sealed-no-army--no_orders = Куратор: { $name }, без армии.
field-plays-yes--no_orders = Да
field-plays-no--no_orders = Нет
member-unseal-help--no_orders = У вас нет армии, и вы видите только то, что видит игрок. Если вы не будете играть, то сможете видеть списки армий и действовать за игроков.
ask_help-unseal--no_orders = Вы увидите то, что игроки скрывают друг от друга. Об этом узнают все. После старта кампании вы сможете играть только с согласия всех игроков.
ask_help-appoint--no_orders = У этого человека нет армии, поэтому он увидит то, что игроки скрывают друг от друга, и сможет действовать за любого из них.
guest-help--no_orders = Такой игрок заходит по личной ссылке или QR-коду.
desk-end-orders--no_orders = Закрыть запись сейчас
desk-end-help--no_orders = Ждать срока не обязательно. Когда запись закроется, вы первым увидите пары.
desk-locked--no_orders = Запись закрыта
desk-open-draft--no_orders = Посмотреть пары
desk-all-settled--no_orders = Несыгранных игр нет
desk-all-settled--games_only = У всех игр пока есть итог
desk-unsettled--no_orders = Игры без итога
desk-unsettled-help--no_orders = Игроки сами сообщают и подтверждают итоги. Игра, не сыгранная к сроку, отменяется. Чтобы завершить ход раньше, решите судьбу каждой ниже.
desk-start-deadline--sign_up = Первая запись закроется: { $time }.
desk-start-deadline--games_only = Срок итогов его игр: { $time }.
setup-calendar-help--sign_up = Ход длится { $count } { $count ->
    [one] неделю
    [few] недели
   *[many] недель
    }. Первая запись закроется: { $time }.
setup-calendar-help--games_only = Ход длится { $count } { $count ->
    [one] неделю
    [few] недели
   *[many] недель
    }. Срок итогов первого хода: { $time }.
done-orders-ended--no_orders = Запись закрыта.
done-published--no_orders = Пары опубликованы.
draft-title--no_orders = Пары
draft-games--no_orders = Игры каждого игрока
draft-publish--no_orders = Опубликовать пары
summary-help--no_orders = Эту часть пишет сайт, и каждый читает её на своём языке.
summary-ends--no_orders = На этом кампания закончится.
summary-unplayed--no_orders = Не сыграно игр: { $count }. Ниже предложены итоги. Другие можно выбрать на столе куратора.
ask-end-orders--no_orders = Закрыть запись сейчас?
ask_help-end-orders--no_orders = Эти игроки не ответили, и для них будет засчитан обычный ответ: { $name }.
ask_yes-end-orders--no_orders = Закрыть запись
log-orders-ended--no_orders = Куратор закрыл запись.
log-draft-opened--no_orders = Куратор посмотрел пары.
take_back-resolution--no_orders = Отозвать пары хода { $turn }
taken_back-resolution--no_orders = Пары хода { $turn } отозваны.
ruling-take-back-help--no_orders = Карта и таблица вернутся к прежнему виду. Всё, что внесли игроки, и ваш рассказ сохранятся.
ruling-results-help--no_orders = Новый итог меняет таблицу и награды за игру. Земли, которые игрок уже выбрал, остаются за ним.
effect-sheets-reopen--no_orders = Запись снова открывается.
effect-battles--no_orders = До новой публикации снимается игр: { $count }.
effect-victory--no_orders = Победа стороны «{ $army }» отменяется, и кампания продолжается.
effect-reopened--no_orders = Кампания снова продолжается.
announce-orders--sign_up = начался ход { $turn }, отметьте, придёте ли вы
announce-orders--games_only = начался ход { $turn }, играйте и записывайте игры
announce-unsent--no_orders = скоро закроется запись на ход { $turn }
announce-battles--no_orders = кто с кем играет в ходу { $turn }
announce-unplayed--no_orders = игры хода { $turn }, у которых ещё нет итога
chats-help--no_orders = В чат клуба приходят начало хода, его игры, сводка и перемены в сроках и правилах. Туда попадает только то, что видит гость открытой кампании.
receipt-offer-push--no_orders = Сообщать на этом устройстве о моих играх и сроках
date-late--no_orders = Это позже срока итогов этого хода.
date-forgiven--no_orders = Неявка прощена. Игру ещё можно сыграть до срока.
absence-help--no_casualties = Можно простить и сыграть в другой день. Или сообщить куратору: если он согласится, неявившийся проиграет.
rule_error-already_published--no_orders = Пары уже опубликованы. Ничего не сделано дважды.
rule_error-not_published--no_orders = Пары ещё не опубликованы.
rule_error-orders_still_open--no_orders = Запись ещё открыта.
rule_error-sheets_locked--no_orders = Запись уже закрыта.
rule_error-sheets_final--no_orders = Пары опубликованы, и запись уже не изменить.
rule_error-battles_unsettled--no_orders = У некоторых игр ещё нет итога.
rule_error-rosters_shown--no_force_chart = Списки уже показаны, поэтому слишком поздно.
ruleset_error-out_of_order--no_orders = сроки должны идти по порядку в пределах одного хода, а на игры нужно больше суток.
setting-calendar_least_orders_hours--no_orders = Сколько часов у игроков всегда есть на запись
setting-calendar_least_battles_days--no_orders = Сколько дней у игроков всегда есть на игры
setting-calendar_resolution_days_later--no_orders = День публикации пар
setting-calendar_battles_days_later--no_orders = Последний день для итогов
part_help-points--no_orders = Начальный банк и шторм, если он есть.
part_help-armies--no_force_chart = Что сайт хранит об армиях игроков.
part-armies--no_force_chart = Армии
part_help-house_rules--no_orders = Показываются на странице каждой игры. Чтобы убрать правило, сотрите его.
redraw-help--no_orders = Игроки сохраняют армии и получают стартовые земли на новой карте.
sequel-help--no_orders = Эта кампания останется как есть. Земли и счёт начнутся заново.
sequel-map--no_orders = Та же карта
house-file-help--no_orders = Все правила в одном файле: чтобы хранить, править или передать другому клубу. То, чего в загруженном файле нет, остаётся как было.
late-help--no_orders = Предложите нейтральную локацию. С неё начнёт следующий, кто вступит как игрок.
army-realm--no_orders = Земли и игры
map-standings--no_stakes = Локаций в руках, из { $goal } нужных для победы.
purchases-help--no_orders = Каждая покупка сразу оплачивается из банка, и отменить её нельзя.
purchases-closed--no_orders = Покупать можно, только пока идёт кампания.
army-no-hero--no_orders = Ваш герой погиб. Назначьте другого в разделе покупок.
rules-intro--no_orders = Игры идут миниатюрами на настоящем столе, а остальное делает сайт. Все числа ниже — этой кампании.
rules-until--no_orders = до { $day } { $time }
rules-victory--no_orders = Конец кампании
rule-M1--no_stakes = Карта состоит из пронумерованных локаций. У каждой есть соседи и один владелец или ни одного.
rule-M1--no_orders = { rule-M1--no_stakes }
rule-M3--teams = У каждой команды на старте есть база. Захваченная, она перестаёт быть базой.
rule-M4--not_warhammer = Поначалу середину карты закрывает шторм.
rule-M4-default--no_scouting = Аномалия и её соседи открываются в ходу { $storm }. До тех пор занять их нельзя.
location-storm--not_warhammer = Шторм закрывает её до хода { $turn }.
rule-T1--games_only = Ход длится { $weeks } { $weeks ->
    [one] неделю
    [few] недели
   *[many] недель
    }: сначала игры, затем сводка куратора.
rule-T2-default--sign_up = Запись закрывается точно в срок. До тех пор ответ можно менять.
rule-T2-default--games_only = Игра относится к тому ходу, в котором она записана.
rule-T3-default--sign_up = Фазы «Пары» и «Сводка» длятся до публикации. Если куратор опоздал так, что на запись осталось меньше { $ordersHours } ч или на игры меньше { $battlesDays } дн., сроки сдвигаются на целые недели.
rule-T3-default--games_only = Фаза «Сводка» длится до публикации. Если куратор опоздал так, что на игры осталось меньше { $battlesDays } дн., сроки сдвигаются на целые недели.
rule-T4-default--no_orders = Куратор может перенести срок, приостановить кампанию или убрать все сроки. Всё это попадает в открытый журнал. После паузы сроки сдвигаются на целые недели.
rule-O1--no_scouting = Каждый ход вы отправляете тайные приказы и, если хотите, записку куратору. Действие — это движение, атака или укрепление.
rule-O1--one_action = Каждый ход вы отправляете тайные приказы: одно действие, одну бесплатную разведку и, если хотите, записку куратору. Действие — это движение, атака, укрепление или ещё одна разведка.
rule-O1-armies--no_scouting = { rule-O1--no_scouting } Покупки отправляются вместе с приказами.
rule-O1-armies--one_action = { rule-O1--one_action } Покупки отправляются вместе с приказами.
rule-O7-default--no_scouting = После движения второе действие может начаться там, где оно закончилось. Но если армию там остановили, второе действие укрепляет локацию, из которой вы вышли.
rule-O10--one_action = Если вы не отправили приказы, вы укрепляетесь там, где стоит ваш герой.
sheet-missed--one_action = Армия «{ $army }» не прислала приказов и укрепилась там, где стоял её герой.
sheet-first-help--no_scouting = Чтобы отдать приказ, нажмите на подсвеченную локацию на карте.
sheet-first-help--one_action = У вас одно действие и одна бесплатная разведка. Чтобы заполнить строку, нажмите на подсвеченную локацию на карте.
order_error-too-many--one_action = У вас только одно действие.
guide-orders-text--no_scouting = Выберите на карте, куда идти, кого атаковать или где укрепиться. Срок приказов: { $day }, { $time }, раз в { $weeks } { $weeks ->
    [one] неделю
    [few] недели
   *[many] недель
    }.
guide-orders-text--one_action = Выберите на карте одно действие: движение, атаку, укрепление или разведку. Срок: { $day }, { $time }, раз в { $weeks } { $weeks ->
    [one] неделю
    [few] недели
   *[many] недель
    }.
guide-orders-no-deadline--no_scouting = Выберите на карте, куда идти, кого атаковать или где укрепиться. Срок назначает куратор.
guide-orders-no-deadline--one_action = Выберите на карте одно действие: движение, атаку, укрепление или разведку. Срок назначает куратор.
guide-battle--no_orders = Сыграйте в клубе.
guide-battle-text--no_stakes = Сыграйте миниатюрами и сообщите итог здесь. Соперник его подтвердит.
meaning-curator--no_orders = Тот, кто ведёт кампанию: разбирает споры и завершает ходы.
meaning-turn--no_orders = Один круг игр. Он длится { $weeks } { $weeks ->
    [one] неделю
    [few] недели
   *[many] недель
    }.
meaning-location--no_stakes = Одно место на карте, которым можно владеть. Число после названия — его номер на карте.
meaning-location--no_orders = { meaning-location--no_stakes }
rule-B6-default--no_stakes = В игре один победитель или ни одного. Один игрок сообщает итог, остальные подтверждают или оспаривают его. Итог принимается, если никто не возразил за { $silence } ч с тех пор, как увидел его здесь или получил по почте, а иначе — к сроку хода. Пока итог не подтверждён, сообщение можно отозвать. Споры решает куратор, и он может внести любой итог.
rule-B6-default--no_orders = { rule-B6-default--no_stakes } Игра, не сыгранная к сроку, отменяется.
rule-B6-default-armies--no_orders = { rule-B6-default--no_orders }
rule-B6-default-armies--no_stakes = { rule-B6-default--no_stakes }
rule-B6-default-armies--no_casualties = { rule-B6-default }
rule-B9-default--no_orders = Договорённость — это дата, которую здесь приняли все участники игры. Неявку должен подтвердить куратор.
rule-B9-default-armies--no_orders = { rule-B9-default--no_orders }
rule-B9-default-armies--no_casualties = { rule-B9-default }
rule-A1-default--no_orders = У каждого на старте { $bank } оч. в банке.
rule-A1-default--no_force_chart = { rule-A1-default--no_orders }
rule-A2--no_orders = Отряды покупаются за очки из банка в любой момент хода.
rule-A2-default--no_orders = Улучшения и ремонт — тоже покупки. Каждая оплачивается сразу. Банк не уходит в минус.
rule-A4-default--no_orders = Земли, сменившие владельца в этом ходу, приносят прибыль новому.
rule-V2--teams = Команда терпит поражение, когда у неё не остаётся локаций.
rule-V3--teams = Побеждает одна команда. Договаривайтесь о чём угодно, но соблюдать уговор никто не обязан.
rule-V3-default--no_orders = Если несколько сторон равны по всем показателям, выбирает куратор.
rule-V4-default--no_orders = Куратор может добавить опоздавшего игрока, передать армию другому, удалить игрока или досрочно завершить кампанию по таблице.
rule-S-default--no_orders = Все видят карту, таблицу, игры и решения куратора. Письма читают только отправитель и адресат.
rule-S-default-armies--no_orders = { rule-S-default--no_orders } Вашу армию и банк видите только вы и куратор. Ростер показывается сторонам игры, когда внесены все, и всем — когда подтверждён итог.
rule-S2-default--no_orders = Играющий куратор видит только то, что видит игрок. Всё, что касается его игр, решает второй куратор, а если его нет, в журнале отмечается, что куратор решал своё дело.
rule-S3-default--no_orders = Все броски хода вычисляются из одного тайного числа и метки броска, поэтому перебросить ничего нельзя. На странице кубиков в хронике отпечаток этого числа есть с начала хода, а само число появляется в следующем ходу.
rule-S4-default--no_orders = Куратор может отозвать последнюю публикацию, пока за ней не последовали исправление или итог игры. Всё более раннее меняется исправлением, которое затрагивает только выбранное куратором. Причина каждого попадает в открытый журнал.
rule-S5-default--no_orders = Картинка карты, книга, предпросмотр ссылок и выгрузки показывают то, что видит гость, кто бы их ни запросил.
rule-S7-default--no_orders = Опубликованный ход сохраняет свою карту, имена и игры, пока его не отзовут или не исправят.
# Armies with no force chart.
army-starting-help--no_force_chart = Внесите список армии не больше чем на { $points } оч., с персонажем, который станет вашим героем. Другие игроки его не увидят.
army_error-hero--no_force_chart = Нужен герой: отряд, который не является техникой.
army-falls-short--no_force_chart = В этой армии нет ни одного боеспособного отряда.
roster-cannot--no_force_chart = У вас нет отрядов, способных выйти на эту битву.
cannot_field-help--no_force_chart = Даже после покупок у неё нет боеспособных отрядов. Если вы подтвердите поражение, она проиграет свои битвы и выбудет из кампании.
cannot_field-pending--no_force_chart = В вашей армии нет боеспособных отрядов. Куратор решит, выбывает ли она из кампании.
purchases-by-default--no_force_chart = Самый дорогой ваш отряд, кроме техники, если вы не назначите другой.
purchase_error-cannot_lead--no_force_chart = Для этого нужен обычный отряд, не техника.
import-check-help--no_force_chart = Проверьте число моделей и снимите галочки с лишнего. Пока ничего не сохранено.
rule-B1--no_force_chart = На каждую битву вы набираете ростер из боеспособных отрядов в пределах её очков.
rule-B8--no_force_chart = Если у вас нет боеспособных отрядов, вы сдаёте битву.
rule-A1-default-armies--no_force_chart = Ваша армия — постоянный список отрядов. На старте в ней до { $startingPoints } оч. и есть герой, а утверждает её куратор. В банке на старте { $bank } оч.
rule-H1--no_force_chart = За всю кампанию можно сделать уникальными персонажами до { $uniques } отрядов, но не технику и не героя. Погибшие тоже считаются.
rule-H4-default--no_force_chart = Когда герой гибнет, его опыт и навыки пропадают. Вы назначаете другой отряд, кроме техники. Иначе героем становится самый дорогой.
rule-V2-armies--no_force_chart = Вы терпите поражение, когда у вас нет локаций или нет боеспособных отрядов на первую битву хода.
# Teams.
standings-army--teams = Команда
rule-G2--teams = Каждый ход отвечайте, придёте ли вы. Без ответа засчитывается ваш обычный. Когда запись закрывается, сайт даёт каждому пришедшему одну игру: между разными командами, затем по возможности без повторов, затем между соседями по карте.
news-won--teams = Кампанию выиграла команда «{ $army }»
outcome-taken--teams = Команда «{ $army }» захватила локацию { $place }.
outcome-taken-from--teams = Команда «{ $army }» захватила локацию { $place } у команды «{ $loser }».
outcome-abandoned--teams = Команде «{ $army }» досталась оставленная владельцем локация { $place }.
corrected-owner--teams = Локация { $place } передана команде «{ $army }».
you-gained--teams = Локация { $place } теперь принадлежит вашей команде.
you-lost-to--teams = Локация вашей команды { $place } отошла команде «{ $army }».
victory-territory--teams = У команды «{ $army }» локаций больше, чем { $above }.
victory-last_standing--teams = Команда «{ $army }» осталась последней.
log-winner-picked--teams = Победителем названа команда «{ $army }».
log-ended-early--teams = Куратор завершил кампанию досрочно. По таблице победила команда «{ $army }».
triumph-several--teams = В одном ходу победили несколько команд, и куратор выбрал из них: { $armies }.
rule_error-not_a_contender--teams = Выберите одну из команд, которые могут победить.
push-help--no_orders = Этот телефон или компьютер может сообщать о близком сроке, об игре, которая ждёт вашего ответа, и о новых письмах. Текст письма он не показывает.
rule-K4--no_orders = У вашей команды есть своя доска. Действовать друг за друга товарищи не могут.
rule-K4--no_scouting = Товарищи по команде видят приказы друг друга, и у них есть своя доска. Действовать друг за друга они не могут.
rule-K4-default--no_orders = Пришедший в команду после старта сможет читать её доску, когда его впустит товарищ.
team-awaits-welcome--no_orders = Новичок: сможет читать доску команды, когда его впустит товарищ.
team-you-await-welcome--no_orders = Вы недавно в команде. Читать её доску вы сможете, когда вас впустит товарищ.
member-curator-help--no_orders = Если есть второй куратор, он решает всё, что касается игр первого.
hand-over-help--no_orders = Новый игрок получает армию и её историю, а прежний теряет доступ. Тот, у кого есть аккаунт, сначала вступает зрителем по приглашению.
ask_help-hand-over--no_orders = Новый игрок получит армию и её историю. Об этом узнают все.
ask_help-remove--no_orders = Доступ пропадёт сразу, и об этом узнают все. Если у этого человека есть армия, она проиграет незавершённые игры; чтобы сохранить её, передайте её другому. Ссылка-приглашение заменится, чтобы по ней нельзя было вернуться.
fairness-help--no_orders = Сайт разыгрывает много быстрых кампаний на карте из редактора и считает, какой старт побеждает. Шансы в каждой игре равны, так что у живых игроков выйдет иначе.
bring-table-updates--no_orders = Таблица обновляет перечисленные в ней локации и добавляет новые. Пустая ячейка ничего не меняет, а прочерк очищает. Владельцы не учитываются.
location-hidden-facts--no_orders = Особенности
date-help--no_orders = Соперника попросят принять дату. После этого тот, кто не придёт, может проиграть. Этот шаг можно пропустить.
rule-S6-default--no_orders = Никто из играющих, даже куратор, не может в одиночку войти в аккаунт или армию соперника. В открытом журнале видно, кто кого впустил обратно.
win-ways--teams = Ваша команда побеждает, { $ways }.
guide-reveal-text--teams = Ничья земля, куда вошла только ваша команда, достаётся ей. Встретили соперника или атаковали его — будет битва.
