house-at-once = До начала кампании изменения действуют сразу.
house-later = Об изменении объявят сразу, а действовать оно начнёт с хода { $turn }.
house-pending = С хода { $turn } меняются правила: { $changes }.
house-read-next = Прочитать новые правила
house-read-current = К правилам этого хода
house-showing-next = Ниже новые правила.
house-withdraw = Отозвать изменения
house-file = В виде файла
house-file-help = Все правила в одном файле: его можно сохранить, отредактировать или передать другому клубу. Тайных заданий и секретов в нём нет. То, чего нет в загружаемом файле, останется как было.
house-export = Скачать правила
house-import-field = Файл правил
house-import = Загрузить
house-amount = Число
house-row = строка { $row }
house-rule = Домашнее правило
house-more = Ещё строки
house-watchtower = Позволяет армии брать фортификации сверх бесплатных очков, доплачивая разницу
done-rules-later = Сохранено и объявлено. Начнёт действовать со следующего хода.
log-rules = Правила изменены: { $changes }.
part-calendar = Календарь
part-points = Очки и броски
part-victory = Победа
part-map = Карта
part-cities = Города
part-buildings = Постройки
part-armies = Армии и опыт
part-casualties = Таблицы потерь
part-skills = Навыки
part-charts = Схема армии
part-house_rules = Правила за столом
part_help-calendar = Сколько длится ход и на какие дни недели приходятся его сроки.
part_help-points = Стартовый банк, укрепление, отступление, ключевые локации и шторм.
part_help-victory = Что нужно для победы.
part_help-map = Размеры битв, прибыль и города. Число ключевых локаций действует для следующей нарисованной карты.
part_help-cities = Местные, гарнизоны и четыре таблицы переговоров. Дополнительные очки в битве получают местные.
part_help-buildings = Шесть построек, по одной на каждую грань D6.
part_help-armies = Стартовые очки, герой, уникальные персонажи и их очки опыта (ОО).
part_help-casualties = Что бросок на потери делает с уничтоженным отрядом. Отряд, которому нужно восстановление, не сражается, пока за него не заплатят указанную долю стоимости.
part_help-skills = Что покупают за очки опыта (ОО). Уже выученный навык не меняется.
part_help-charts = Стандартные основной и союзный детачменты.
part_help-house_rules = Видны на странице каждой битвы. Чтобы убрать правило, сотрите его.
result-battle = Битва, доп. очков:
result-treaty = Договор, % прибыли:
result-razed = Захвачен и разрушен
result-lost = Потерян навсегда
result-damaged = Восстановление, % стоимости:
result-resting = Пропуск хода
result-fit = Возвращается в строй
result-scarred = Пропуск хода и шрам
result-hardened = В строй, плюс очки опыта:
setting-calendar_turn_weeks = Длина хода
setting-calendar_resolution_days_later = День раскрытия приказов
setting-calendar_battles_days_later = Последний день битв
setting-calendar_summary_days_later = День конца хода
setting-calendar_least_orders_hours = Сколько часов у игроков всегда есть на приказы
setting-calendar_least_battles_days = Сколько дней у игроков всегда есть на битвы
setting-silence_confirms_hours = Сколько часов есть, чтобы оспорить итог битвы
setting-starting_bank = Стартовый банк
setting-fortify_points = Очков на фортификации за одно укрепление
setting-battles_retreat_multiple = Во сколько раз отступление дороже прибыли локации
setting-key_revealed_from = Наименьший бросок, раскрывающий секрет ключевой локации
setting-map_storm_lifts_on = Ход, на котором стихает шторм
setting-victory_locations_above = Победа, если локаций больше, чем
setting-victory_anomaly_turns = Сколько ходов удерживать аномалию
setting-victory_keys = Раскрытых ключевых локаций для победы
setting-victory_key_turns = Сколько ходов удерживать эти локации
setting-map_capacities = Размеры битв, через запятую
setting-map_incomes = Значения прибыли, через запятую
setting-map_base_income = Прибыль базовой локации
setting-map_anomaly_capacity = Размер битвы за аномалию
setting-map_anomaly_income = Прибыль аномалии
setting-map_locations = Два следующих числа даны для карты из стольких локаций
setting-map_keys = Из них ключевых
setting-map_cities = Из них городов
setting-cities_battle_points = Размер битвы с местными, в очках
setting-cities_garrison_points = Очков у гарнизона
setting-cities_survives_from = Наименьший бросок, при котором взятый город уцелеет
setting-cities_imperium = { table-imperium }
setting-cities_chaos = { table-chaos }
setting-cities_eldar = { table-eldar }
setting-cities_tyranid = { table-tyranid }
setting-buildings_name = Название постройки
setting-buildings_rule = Правило для битв, если есть
setting-buildings_income = Прибыль
setting-buildings_fortification = Очки на фортификации
setting-army_starting_points = Очков в стартовой армии
setting-army_hero_battles = Битв героя за ход
setting-army_uniques = Уникальных персонажей за кампанию
setting-army_unpainted_percent = С какой доли непокрашенных моделей отряд считается непокрашенным, %
setting-army_hero_xp_won = ОО героя за победу
setting-army_hero_xp_drawn = ОО героя за ничью
setting-army_hero_xp_lost = ОО героя за поражение
setting-army_retreat_xp = ОО героя за отступление противника
setting-army_unique_xp_won = ОО уникального персонажа за победу
setting-army_unique_xp_drawn = ОО уникального персонажа за ничью
setting-army_unique_xp_lost = ОО уникального персонажа за поражение
setting-army_casualties_units = Войска и прочие отряды
setting-army_casualties_vehicles = Техника
setting-army_casualties_characters = Герой и уникальные персонажи
setting-army_skills = Навыки
setting-army_skills_name = Навык
setting-army_skills_cost = Цена в ОО
setting-army_skills_text = Что даёт
setting-army_chart_main = Основной детачмент
setting-army_chart_allied = Союзный детачмент
setting-battles_house_rules = Правила за столом
ruleset_error-range = укажите целое число от { $least } до { $most }.
ruleset_error-length = текст не может быть пустым или длиннее { $most } { $most ->
        [one] символа
        [few] символов
       *[other] символов
    }.
ruleset_error-rows = перечислите от одного до { $most }.
ruleset_error-repeated = такое название уже есть выше.
ruleset_error-for_characters = шрамы и ОО получают только персонажи.
ruleset_error-empty_chart = в нём должен быть хотя бы один обязательный отряд.
ruleset_error-quota = у каждой роли «От» должно быть не больше «До», а «До» — не больше 99.
ruleset_error-out_of_order = четыре срока должны идти по порядку и укладываться в один ход, а на битвы нужно больше суток.
field_error-time-of-day = Укажите время, например 19:00.
field_error-not-imported = Файл не загружен, правила остались прежними.
rules_file_error-too-large = Файл правил слишком большой: можно не больше { $most } МБ.
rules_file_error-not-toml = Не удалось прочитать строку { $line }. Проверьте кавычки в ней и не обрезан ли файл.
rules_file_error-not-rules = Это не файл правил. Скачайте правила отсюда, чтобы увидеть образец.
rules_file_error-newer = Файл создан более новой версией Strategium.
rules_file_error-unknown = Настройки { $path } не существует.
rules_file_error-faces = Каждой грани D6 нужен один результат, а в { $path } их { $rows } вместо 6.
rules_file_error-value = У { $path } недопустимое или неполное значение.
house-remove = Удалить
rule_error-rules_pending = Есть изменения правил для следующего хода. Сначала отзовите их в разделе «Домашние правила», а потом внесите снова.
log-rules-withdrawn = Изменения правил для следующего хода отозваны.
rule_error-fixed_at_start = После старта это изменить нельзя, ведь под это созданы карта и армии: число команд, наличие приказов и постоянных армий, схема армии, способ перехода земель и то, что есть на карте.
house-too-few-locations = По этим правилам победить по территории нельзя: на карте слишком мало локаций.
house-too-few-keys = По этим правилам победить по ключевым локациям нельзя: на карте их слишком мало.
house-won-already = По этим правилам у одной из армий уже достаточно локаций для победы.
weeks = { $count } { $count ->
        [one] неделя
        [few] недели
       *[other] недель
    }
weekday = { $day ->
        [1] Понедельник
        [2] Вторник
        [3] Среда
        [4] Четверг
        [5] Пятница
        [6] Суббота
       *[7] Воскресенье
    }
deadline-orders = Срок приказов
deadline-resolution = Срок раскрытия приказов
deadline-battles = Срок битв
deadline-summary = Конец хода
calendar-time = время
calendar-open = Изменить длину хода или дни недели
calendar-preview = Какие получатся даты
calendar-show-dates = Показать даты
calendar-more = Если кто-то опаздывает
calendar-more-help = Если вы публикуете так поздно, что игрокам остаётся меньше этого времени, сроки сдвигаются на неделю. При более коротком ходе два последних числа уменьшаются сами.
house-too-little-land = На карте слишком мало открытых земель, чтобы дать каждой стороне её стартовые локации, поэтому всем достанется меньше. Нарисуйте карту побольше или уменьшите число.
house-storm-outlasts = Шторм стихнет только после последнего хода, поэтому войти в него не сможет никто.
