# Армии, отряды и покупки.
unit_role-hq = Штаб
unit_role-troops = Войска
unit_role-elites = Элита
unit_role-fast_attack = Быстрая атака
unit_role-heavy_support = Тяжёлая поддержка
unit_role-lord_of_war = Повелитель войны
unit_role-transport = Приписанный транспорт
unit_role-no_slot = Без слота
rank-hero = герой
rank-unique = уникальный персонаж
detachment-main = Основной детачмент
detachment-allied = Союзники
xp = { $count } { $count ->
        [one] очко
        [few] очка
       *[other] очков
    } опыта
unit-vehicle = техника
unit-models = { $count } { $count ->
     [one] модель
     [few] модели
    *[other] моделей
  }, покрашено { $painted }
unit-models-painted = { $count } { $count ->
     [one] модель
     [few] модели
    *[other] моделей
  }, всё покрашено
unit-upgrade-help = Чтобы добавить очки или снаряжение, купите улучшение.
unit-make-hero = Сделать героем
unit-dismiss = Убрать из армии
condition-fit = в строю
condition-resting = пропускает этот ход
condition-damaged = нужно восстановить: { $price } очк.
condition-lost = потерян на ходу { $turn }
condition-unrolled = уничтожен: ждёт броска на потери
casualty-lost = потерян навсегда
casualty-damaged = нужно восстановить за { $percent }% стоимости
casualty-scarred = пропускает остаток хода и получает шрам
casualty-hardened = возвращается в строй и получает дополнительный опыт: +{ $xp }
field-unit = Отряд
field-unit-name = Название
field-unit-points = Очки
field-role = Роль
field-models = Моделей
field-painted = Покрашено
field-vehicle = Техника
field-upgrade = Что добавляется
field-upgrade-points = Доплата, очков
field-upgrade-models = Новых моделей
field-armies = Вести списки армий: ростеры, потери и покупки
army-units = Отряды
army-realm = Земли и задание
army-starting = Стартовая армия
army-starting-help = Внесите список армии не дороже { $points } { $points ->
        [one] очка
        [few] очков
       *[other] очков
    }. В нём нужны отряды с ролью «Войска» и персонаж с ролью «Штаб» — он станет вашим героем. Другие игроки список не увидят.
army-ready = Армия готова и ждёт утверждения куратора. До тех пор её можно свободно менять.
army-approve = Утвердить
army-reopen = Вернуть на правку
army-approved = утверждена
army-awaits = можно утвердить
army-unready = не готова
army-size = { $count } { $count ->
        [one] отряд
        [few] отряда
       *[other] отрядов
    }, { $points } { $points ->
        [one] очко
        [few] очка
       *[other] очков
    }
army-type-unit = Ввести отряд вручную
army-add-unit = Добавить отряд
army-falls-short = В этой армии слишком мало боеспособных отрядов штаба или войск. Если в этом ходу у неё будет битва, она может выбыть из кампании.
army-no-hero = Ваш герой погиб. Назначьте нового в разделе «Покупки», пока идёт приём приказов.
army-one-hq = В вашей армии только один отряд штаба. Герой может возглавить { $count } { $count ->
        [one] битву
        [few] битвы
       *[other] битв
    } за ход, поэтому без второго отряда штаба остальные битвы придётся сдать.
army-fallen = Потеряны навсегда
army-rules = Правила армии
army-rules-help = Перескажите спецправила своей армии своими словами. Соперники прочитают их перед игрой.
army-rules-write = Написать правила армии
army_error-budget = Армия дороже лимита на { $count } { $count ->
     [one] очко
     [few] очка
    *[other] очков
  }.
army_error-hero = Нужен герой: отряд с ролью «Штаб», но не техника.
army_error-troops = Нужно не меньше { $count } { $count ->
        [one] отряда
        [few] отрядов
       *[other] отрядов
    } с ролью «Войска».
character-scar = Шрам, полученный на ходу { $turn }
character-scar-note = Как он был получен
character-unblooded = Битв ещё не было.
character-ledger = За что получены очки опыта (ОО)
fortune-won = Победа: { $place }.
fortune-drawn = Ничья: { $place }.
fortune-lost = Поражение: { $place }.
ledger-retreat = Отступление: { $place }.
ledger-retreat-credit = Отступление в счёт следующей прибыли: { $place }.
ledger-enemy-retreated = Противник отступил: { $place }.
ledger-hardened = Возвращение в строй с новым опытом после битвы: { $place }.
ledger-result-changed = Куратор изменил итог битвы: { $place }.
ledger-died = Гибель: { $place }.
income-penalised = Прибыль ({ $count } { $count ->
        [one] очко
        [few] очка
       *[other] очков
    }) не получена из-за штрафа.
income-owed = Прибыль ({ $count } { $count ->
        [one] очко
        [few] очка
       *[other] очков
    }) ушла на оплату прошлого отступления.
seat-debts = На оплату отступления уйдёт ваша прибыль за { $count } { $count ->
        [one] ход
        [few] хода
       *[other] ходов
    }.

# Покупки
purchases-title = Покупки
purchases-sheet = Ваши покупки в этом ходу
purchases-left = Осталось { $count } { $count ->
        [one] очко
        [few] очка
       *[other] очков
    }
purchases-help = Каждая покупка сохраняется сразу, и её можно отменить, пока идёт приём приказов. Вы заплатите и получите отряды при раскрытии приказов, до битв этого хода.
purchases-closed = Покупать можно только в начале хода, пока идёт приём приказов.
purchases-open = Купить отряды, ремонт или навыки
purchases-cancel = Отменить
purchases-by-default = Самый дорогой отряд штаба, если не назначите другого.
purchases-heir = Назначить другого героя
purchases-repairs = Восстановление
purchases-repair = Заплатить { $price } очк.
purchases-recruits = Новые отряды
purchases-add = Купить
purchases-upgrade = Улучшить отряд
purchases-skills = Навыки: { $name }. Можно потратить { $xp } { $xp ->
        [one] очко
        [few] очка
       *[other] очков
    } опыта (ОО)
purchases-promote = Сделать персонажа уникальным
purchases-promote-help = Уникальный персонаж получает очки опыта (ОО), и убить его насовсем так же трудно, как героя. В этой кампании можно сделать уникальными ещё { $count } { $count ->
        [one] персонажа
        [few] персонажей
       *[other] персонажей
    }.
purchase-recruit = Новый отряд: { $name }.
purchase-upgrade = Улучшение: { $name }.
purchase-upgrade-with = Улучшение: { $name } ({ $what }).
purchase-repair = Восстановление: { $name }.
purchase-learn = { $name }: навык «{ $skill }».
purchase-promote = { $name } становится уникальным персонажем.
purchase-succeed = { $name } становится героем.
purchase-dropped = Не куплено:
done-purchases = Покупки сохранены.
purchase_error-no_base = Без базовой локации нельзя покупать, улучшать и восстанавливать отряды.
purchase_error-too_dear = В банке не хватает { $count } { $count ->
        [one] очка
        [few] очков
       *[other] очков
    }.
purchase_error-no_such_unit = Этого отряда больше нет в армии.
purchase_error-army_full = В армии может быть не больше { $most } { $most ->
        [one] отряда
        [few] отрядов
       *[other] отрядов
    }, считая потерянные.
purchase_error-not_damaged = Этому отряду не нужно восстановление.
purchase_error-not_a_character = Навыки изучают только герой и уникальные персонажи.
purchase_error-no_such_skill = В этой кампании нет такого навыка.
purchase_error-skill_known = У персонажа уже есть этот навык.
purchase_error-too_little_xp = Не хватает { $count } ОО.
purchase_error-cannot_lead = Для этого нужен обычный отряд штаба, не техника.
purchase_error-no_promotion_left = Лимит уникальных персонажей для этой армии исчерпан.
purchase_error-hero_lives = У армии уже есть герой.

# Загрузка списка
import-title = Загрузить список
import-help = Из BattleScribe, New Recruit или официального приложения, таблица со столбцами «Название» и «Очки» или список, набранный вручную, например «10 пикинёров — 100 очков». Перед сохранением вы всё проверите. Текст правил не сохраняется.
import-file = Файл
import-paste = Или вставьте список
import-read = Дальше
import-check = Проверьте список
import-check-help = Проверьте роли и число моделей и снимите галочки с лишнего. Пока ничего не сохранено.
import-total-differs = В файле указана сумма { $stated } очк., а отряды вместе стоят { $total } очк.
import-skipped = Пропущены строки без очков: { $names }.
import-encoding = Файл не в Юникоде и прочитан в кодировке { $encoding }. Если буквы выглядят неверно, сохраните его в UTF-8 и попробуйте снова.
import-replacing = Заменить нынешние отряды армии
import-all-painted = Все модели покрашены
import-split = Транспорт из состава отряда выше. Отметьте, чтобы сделать его отдельным отрядом. Очки отряда выше не меняйте: стоимость транспорта вычтется сама.
import-owned = Этот отряд уже есть в армии: «{ $name }». Отметьте, чтобы купить ещё один.
import-fortification = Фортификация. Их выбирают на каждую битву отдельно, вместе с ростером.
import-add = Добавить в армию
import-recount = Пересчитать
done-imported = Список загружен.
field_error-no-list = Выберите файл или вставьте список.
field_error-no-units = Отметьте хотя бы один отряд.
file_error-empty = Файл пуст.
file_error-too_large = Файл слишком большой: можно не больше { $number } МБ.
file_error-too_large_unpacked = В распакованном виде файл слишком большой: можно не больше { $number } МБ.
file_error-too_many_cells = В файле слишком много ячеек или записей: можно не больше { $number }.
file_error-too_deep = В файле слишком много уровней вложенности: можно не больше { $number }.
file_error-too_many_units = В списке слишком много отрядов: можно не больше { $number }.
file_error-damaged = Файл повреждён или оборван. Сохраните его заново.
file_error-old_or_locked = Это документ Office старого формата или файл с паролем. Сохраните его как XLSX или CSV без пароля.
file_error-binary = Это картинка, PDF или другой документ, который не прочитать. Выгрузите данные текстом или таблицей.
file_error-several_files = В архиве несколько файлов. Распакуйте его и выберите один.
file_error-catalogue = Это каталог правил, а не список армии. Сохраните из него ростер.
file_error-no_units = Это не список армии: нет ни отрядов с очками, ни столбцов «Название» и «Очки».
import-owned-cheaper = Этот отряд уже есть в армии: «{ $name }», { $points } очк. Чтобы доплатить разницу, купите улучшение на странице покупок. Отмечайте, только если нужен ещё один.
import-all-new = В списке почти нет вашей нынешней армии, поэтому все его отряды считаются новыми, даже если такие у вас уже есть.
import-no-points = В списке нет очков. Впишите стоимость каждого отряда или выгрузите список заново с очками.
import-hero = Герой армии
import-hero-usual = Самый дорогой командир
import-hero-kept = Без изменений
import-role-proposed = В списке роль не указана, эта подобрана наугад.
import-is-vehicle = Это техника?
is_vehicle-true = Да
is_vehicle-false = Нет
import-unanswered = { $count } { $count ->
    [one] отряд ждёт
    [few] отряда ждут
   *[many] отрядов ждут
    } ответа
preview_group-unread = Непонятных строк: { $count }
preview_group-parts = Строк, учтённых в стоимости отряда: { $count }
preview_group-sums = Заголовков и итогов: { $count }
reading-sum = Похоже на заголовок или итог: сумма сходится. Отметьте, если это отряд.
reading-limit = Похоже на размер битвы. Отметьте, если это отряд.
reading-part = Считается частью стоимости отряда «{ $name }». Если это доплата, увеличьте его очки. Отметьте, если это отдельный отряд.
reading-unread = Строка пропущена. Отметьте, чтобы сделать её отрядом.
reading-bad-cell = «{ $text }» — не число. Отметьте строку и впишите число здесь.
doubt-rounded = «{ $line }»: стоимость округлена вверх.
doubt-several_prices = «{ $line }»: в строке несколько цен, взята первая.
doubt-price_per_model = «{ $line }»: цена понята как стоимость одной модели.
doubt-several_units = «{ $line }»: прочитано как один отряд. Если их несколько, вернитесь и запишите каждый отдельной строкой.
doubt-may_be_total = «{ $line }» стоит не меньше, чем все остальные отряды вместе. Снимите отметку, если это заголовок или итог.
list-check-help = Часть списка можно понять по-разному. Отметьте, что вы берёте на игру, и поправьте очки. Пока ничего не отправлено.
update-unread = Не прочитаны как отряды: { $names }.
field-datasheet = Название по правилам игры
unit-enhancements = улучшения: { $names }
field_error-rows = Нужен ответ, отрядов: { $count }. Все они отмечены ниже.
file_error-no_points = В списке нет очков. Запишите каждый отряд как «Капитан — 80 очков» или выгрузите список заново с очками. В таблице нужны столбцы «Название» и «Очки».
doubt-shares_line = «{ $line }» стоит в одной строке с другими. Снимите отметку, если это только улучшение.

# Часть куратора
desk-armies = Армии
desk-armies-help = Прочитайте каждую стартовую армию и утвердите её. После этого её меняют только покупки и потери.
desk-armies-sealed = Вы играете, поэтому чужих армий не видите: только то, отвечает ли каждая правилам стартовой армии.
desk-armies-none = Армии появятся здесь, когда присоединятся игроки.
desk-start-approve = Утвердить все готовые армии
desk-start-unready = Не готово армий: { $count }. Игрок может закончить список и после начала кампании, но не сможет покупать отряды и выставлять ростер, пока вы его не утвердите.
grants-title = Схема армии
grants-help = Дайте этой армии собственную схему или формацию, которую можно взять вместо неё. И то и другое попадёт в открытый журнал.
grants-least = От
grants-most = До
grants-save = Назначить эту схему
grants-standard = Вернуть стандартную схему
grants-formations = Формации
grants-new-formation = Разрешить формацию
grants-allied = Как союзный детачмент
grants-withdraw = Отозвать
option-players-roll = Игроки делают броски на потери настоящими кубиками и вносят их вместе с итогом. Иначе бросает сайт.
option-app-rolls = Броски на потери делает сайт, когда итог подтверждён.
option-roster-only = Если игрок не пришёл на игру, броски на потери делают только отряды из ростера этой битвы.
option-whole-army = Если игрок не пришёл на игру, бросок на потери делает каждый отряд его армии.
log-armies-on = В кампании ведутся списки армий. { $dice } { $absence }
log-armies-off = В кампании не ведутся списки армий.
log-army-approved = Стартовый состав армии «{ $army }» утверждён.
log-army-reopened = Стартовый состав армии «{ $army }» возвращён на правку.
log-chart = У армии «{ $army }» своя схема: { $main }. Союзники: { $allied }.
log-standard-chart = Армии «{ $army }» возвращена стандартная схема.
log-formation = Армии «{ $army }» разрешена формация «{ $name }»: { $slots }.
log-formation-withdrawn = У армии «{ $army }» отозвана формация «{ $name }».
log-spared = Армии «{ $army }» не хватило отрядов для битвы, но куратор оставил её в кампании.
outcome-routed = Армии «{ $army }» не хватило отрядов для первой битвы хода, и она выбывает из кампании.
cannot_field-title = Армии «{ $army }» не хватает отрядов для битвы
cannot_field-help = Даже после покупок ей не хватает отрядов штаба и войск, обязательных для первой битвы хода. Если подтвердить поражение, она проиграет свои битвы, а её земли в конце хода станут нейтральными.
cannot_field-spare = Оставить в кампании
cannot_field-confirm = Подтвердить поражение
cannot_field-pending = Вашей армии не хватает отрядов штаба или войск для первой битвы этого хода. Куратор решит, выбывает ли она из кампании.
next-army = Внесите стартовую армию
next-approve = Утвердите стартовые армии
next-cannot-field = Решите судьбу армии, которой не хватает отрядов для битвы
unfieldable-role = { $name }: в вашей схеме армии нет слота для роли «{ $role }».
unfieldable-points = { $name }: отряд не поместится даже в самую большую битву на этой карте — на { $most } { $most ->
        [one] очко
        [few] очка
       *[other] очков
    }.
unit-upgrades = Улучшения: { $names }
casualty-recovered = возвращается в строй
casualty-resting = пропускает остаток хода
purchases-leaves = останется { $count } очк.
unit-models-count = { $count } { $count ->
    [one] модель
    [few] модели
   *[many] моделей
    }
condition-dropped = убран в ходу { $turn }
ledger-repriced = Новая цена отряда «{ $name }»: { $from } → { $to }.
update-title = Обновить армию
update-help = После изменения цен укажите новые очки каждого отряда или загрузите список заново. Разница списывается из банка или возвращается в него. За убранный отряд очки не возвращаются.
update-from-list = Взять очки из списка
update-unknown = Эти отряды есть в списке, но не в вашей армии, поэтому пропущены: { $names }.
update-points = Очки теперь
update-drop = Убрать отряд
update-drops = Отряд «{ $name }» уходит из армии.
ask-update-army = Обновить армию?
ask_help-update-army = Пока ничего не изменилось. Убранный отряд вернуть нельзя.
ask_yes-update-army = Обновить
rule_error-no_rework = В этой кампании армия меняется только покупками и потерями.
rule_error-unit_in_battle = Этот отряд в ростере битвы, у которой ещё нет результата.
