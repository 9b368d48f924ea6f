new_campaign-button = Создать кампанию
field-campaign-name = Название кампании
field-players = Игроков
field-locations = Локаций
field-zone = Часовой пояс
field-first-deadline = Срок первых приказов
field-no-clock = Без сроков: каждый ход я завершаю вручную
field-plays = Вы тоже будете играть?
field-public = Открытая кампания: карту, турнирную таблицу, хронику и доску объявлений видит кто угодно, вместе с именами игроков, их рассказами и фото
island-caption = { $players } { $players ->
        [one] игрок
        [few] игрока
       *[other] игроков
    }, { $size } { $size ->
        [one] локация
        [few] локации
       *[other] локаций
    }; для победы нужно занять { $win }
island-update = Обновить предпросмотр
island-another = Нарисовать другую карту
redraw-title = Другая карта
redraw-help = Игроки сохранят свои армии и получат новые базовые локации. Города, особенности и секреты ключевых локаций будут расставлены заново.
redraw-button = Взять эту карту
done-founded = Кампания создана. Пока вы её не начнёте, в ней ничего не происходит.
done-joined = Вы в кампании.
done-seat-closed = Это устройство больше не играет за ту армию.

join-title = Кампания «{ $name }»
join-role = Ваша роль
join-player = Игрок со своей армией (свободно { $count } { $count ->
        [one] место
        [few] места
       *[other] мест
    })
join-militia = Игрок СПО (сил планетарной обороны): без своей армии, играю за местных жителей, когда город даёт бой
join-spectator = Зритель
join-button = Присоединиться
role-curator = Куратор
role-sealed = Играющий куратор
role-player = Игрок
role-militia = Игрок СПО
role-spectator = Зритель

identity-title = Ваша армия
identity-take-seat = Вступить с армией
identity-will-seal = Взяв армию, вы будете видеть только то, что видит игрок. На странице кампании будет сказано, что вы уже видели скрытое на карте.
identity-table-proposed = По фракции
field-army = Название армии
field-faction = Фракция
field-table = Таблица переговоров с городами
field-colour = Цвет
field-emblem = Эмблема

seat-link-help = По этой личной ссылке можно играть за армию без учётной записи. Придумайте ПИН-код и никому его не говорите: без него ссылкой не воспользуется никто, даже куратор. Он понадобится вам на любом другом устройстве.
seat-link-open = Играть с этого устройства
link-private = Личная ссылка
link-shown-once = Передайте её только этому игроку. Кто откроет её первым, тот задаст ПИН-код армии; это попадёт в открытый журнал. Когда вы уйдёте с этой страницы, ссылка больше не будет показана.
link-issued = Ссылка выдана: { $time }.
link-none = У этой армии нет действующей ссылки. Выдача ссылки попадёт в открытый журнал.
link-devices = Устройства, с которых её открывали
link-no-devices = Пока ни одного.
link-device-gone = доступа больше нет
link-issue = Выдать ссылку
link-replace = Заменить ссылку
link-revoke = Отключить ссылку
link-close = Выйти на этом устройстве

table-imperium = Империум
table-chaos = Хаос, орки
table-eldar = Эльдары, тау
table-tyranid = Тираниды
faction-space_marines = Космодесант
faction-guard = Астра Милитарум
faction-sisters = Адепта Сороритас
faction-mechanicus = Адептус Механикус
faction-knights = Имперские рыцари
faction-chaos_marines = Космодесант Хаоса
faction-daemons = Демоны Хаоса
faction-orks = Орки
faction-necrons = Некроны
faction-eldar = Аэльдари
faction-dark_eldar = Друкари
faction-tau = Империя Т'ау
faction-votann = Лиги Вотанна
faction-tyranids = Тираниды
faction-cults = Культы генокрадов
faction-other = Другая фракция
colour-blue = Синий
colour-red = Красный
colour-green = Зелёный
colour-pink = Розовый
colour-yellow = Жёлтый
colour-white = Белый
colour-orange = Оранжевый
colour-cyan = Бирюзовый
colour-lime = Салатовый
colour-crimson = Малиновый
colour-indigo = Индиго
colour-tan = Песочный
emblem-diamond = Ромб
emblem-triangle = Треугольник
emblem-square = Квадрат
emblem-disc = Круг
emblem-cross = Крест
emblem-star = Звезда
emblem-shield = Щит
emblem-crescent = Полумесяц
emblem-bolt = Молния
emblem-crown = Корона
emblem-drop = Капля
emblem-hourglass = Песочные часы
field-plays-yes = Да: показывать мне только то, что видит игрок
field-plays-no = Нет: показывать мне все секреты, включая скрытое на карте
role-sealed-no-army = Куратор без доступа к секретам
pin-new = Новый ПИН-код, не короче { $count } { $count ->
        [one] цифры
        [few] цифр
       *[other] цифр
    }
pin-enter = Ваш ПИН-код
pin-needed = Введите ПИН-код, который придумали, когда впервые открыли ссылку. Если вы его не придумывали, ссылкой воспользовался кто-то другой: расскажите клубу и нажмите «Я не знаю ПИН-код».
pin-none = У этой армии ещё нет ПИН-кода. Задайте его на странице своей армии с устройства, на котором уже играете, и откройте эту ссылку снова.
pin-forgot = Я не знаю ПИН-код
pin-lacking = У вас ещё нет ПИН-кода. Он нужен, чтобы играть с другого устройства.
pin-change = Задать новый ПИН-код
site_error-pin-short = ПИН-код должен быть не короче { $count } { $count ->
        [one] цифры
        [few] цифр
       *[other] цифр
    }.
site_error-wrong-pin = ПИН-код не подходит.
link-replace-help = Если игрок потерял ссылку, замените её: его устройства сохранят доступ. Если потеряно устройство, отключите ссылку: доступ пропадёт на всех его устройствах.
log-link-first-used = Личная ссылка игрока { $name } открыта впервые, для неё задан ПИН-код.
join-full = Все места для игроков заняты (их { $count }). Можно присоединиться зрителем или игроком СПО — играть за местных жителей.
join-started = Кампания уже идёт, и свободных мест для игроков нет. Попросите место у куратора, а пока можно присоединиться зрителем или игроком СПО — играть за местных жителей.
identity-table-open = Как города относятся к моей армии
identity-table-help = На переговорах с городом кубик бросается по одной из четырёх таблиц. Таблицу определяет фракция, но можно выбрать другую.
field-other-zones = Другие пояса (названия латиницей)
usual-zones = UTC=Всемирное время; Europe/Kaliningrad=Калининград; Europe/Moscow=Москва; Europe/Samara=Самара; Asia/Yekaterinburg=Екатеринбург; Asia/Omsk=Омск; Asia/Novosibirsk=Новосибирск; Asia/Krasnoyarsk=Красноярск; Asia/Irkutsk=Иркутск; Asia/Yakutsk=Якутск; Asia/Vladivostok=Владивосток; Asia/Magadan=Магадан; Asia/Kamchatka=Камчатка; Europe/Minsk=Минск; Europe/Kyiv=Киев; Europe/Chisinau=Кишинёв; Europe/Riga=Рига; Asia/Tbilisi=Тбилиси; Asia/Yerevan=Ереван; Asia/Baku=Баку; Asia/Almaty=Алматы; Asia/Tashkent=Ташкент; Asia/Bishkek=Бишкек; Europe/Belgrade=Белград; Europe/Berlin=Берлин; Europe/London=Лондон; Asia/Jerusalem=Иерусалим; America/New_York=Нью-Йорк
styles-label = Стиль кампании
styles-help = Всё это и многое другое можно изменить в домашних правилах.
style-secret_orders = Тайные приказы
style-current_edition = Тайные приказы, нынешняя редакция
style-league = Лига
style-team_war = Война команд
style_help-secret_orders = Игроки шлют тайные приказы на карте и сражаются там, где встретились. Армии переходят из битвы в битву, с потерями и покупками.
style_help-current_edition = Та же игра на карте, но для нынешних списков армий. На каждую игру свой список, а размер игр растёт от хода к ходу.
style_help-league = Каждую неделю сайт ставит в пары тех, кто придёт в клуб. Победа даёт гекс, а выигрывает лучший счёт после восьми ходов.
style_help-team_war = Команды играют когда хотят и записывают каждую игру на планету. Победы дают там влияние, а выигрывает лучший счёт после шести ходов.
field-teams = Команды, по одному названию в строке
field-teams-optional = Команды, если нужны: по одному названию в строке
field-teams-none = Без команд: каждый играет за себя
field-turns = Ходов (пусто — без конца)
field-map-kind = Вид карты
map_kind-island = Остров
map_kind-hexes = Гексы
map_kind-stars = Звёздная карта
map_choice-size = { $size } { $size ->
    [one] локация
    [few] локации
   *[many] локаций
    }
map_choice-starts = { $size } { $size ->
    [one] локация
    [few] локации
   *[many] локаций
    }, стартовых мест: { $players }
setup-map-size = На карте { $size } { $size ->
    [one] локация
    [few] локации
   *[many] локаций
    }. Оставьте её или измените:
bring-table-stars = Нарисовать как звёздную карту, с планетами и маршрутами
faction-black_templars = Чёрные Храмовники
faction-blood_angels = Кровавые Ангелы
faction-dark_angels = Тёмные Ангелы
faction-deathwatch = Караул Смерти
faction-grey_knights = Серые Рыцари
faction-space_wolves = Космические Волки
faction-custodes = Адептус Кустодес
faction-agents = Агенты Империума
faction-death_guard = Гвардия Смерти
faction-emperors_children = Дети Императора
faction-thousand_sons = Тысяча Сынов
faction-world_eaters = Пожиратели Миров
faction-chaos_knights = Рыцари Хаоса
