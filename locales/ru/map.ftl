nav-map = Карта
nav-battles = Битвы
nav-army = Моя армия
nav-standings = Таблица
nav-chronicle = Хроника
nav-rules = Правила
nav-desk = Стол куратора
turn = Ход { $turn }
points = { $count } { $count ->
        [one] очко
        [few] очка
       *[other] очков
    }
rule-link = Прочитать правило
phases-label = Фазы хода
phase-orders = Приказы
phase-resolution = Раскрытие
phase-battles = Битвы
phase-summary = Сводка

next-send-sheet = Отправьте приказы
next-play = Сыграйте битву и сообщите итог: { $stakes }
next-confirm = { $stakes }: подтвердите итог битвы. { $verdict }
next-take-seat = Выберите свою армию
next-invite = Пригласите игроков и начните кампанию
next-claim = Рассмотрите заявку на победу
next-all-in = Все прислали приказы: приём можно закрыть
next-draft = Откройте предпросмотр и раскройте приказы
next-summary = Несыгранных битв нет: можно завершить ход
next-dispute = Разрешите спор об итоге битвы
next-militia = Выберите, кто сыграет за местных (СПО)
news-setup = Кампания ещё не началась. Пока прочитайте, как играть
news-orders = Ждём приказы ещё от { $count } { $count ->
        [one] армии
        [few] армий
       *[other] армий
    }
news-all-in = Все отправили приказы
news-resolution = Приём приказов закрыт. Скоро куратор их раскроет
news-battles = { $count } { $count ->
        [one] битва ждёт
        [few] битвы ждут
       *[other] битв ждут
    } итога
news-summary = Ждём, когда куратор завершит ход
news-won = Кампанию выиграла армия «{ $army }»
news-ended = Кампания закончилась без победителя

map-label = Карта кампании
map-zoom-in = Приблизить
map-zoom-out = Отдалить
map-legend = Легенда
map-storm = шторм стихнет на ходу { $turn }
map-as-table = Карта в виде таблицы
map-your-orders = Ваши приказы
map-whole-resolution = Приказы всех армий за этот ход
map-last-summary = Сводка за ход { $turn }
map-free-seats = Свободно ещё { $count } { $count ->
        [one] место
        [few] места
       *[other] мест
    }.
legend-base = Базовая локация
legend-hero = Герой кампании
legend-city = Город
legend-ruin = Разрушенный город
legend-key = Ключевая локация
legend-key-revealed = Раскрытая ключевая локация
legend-anomaly = Аномалия
legend-battle = Битва
legend-fortified = Укрепление
status-sent = приказы сданы
status-waiting = ждём приказы
status-missed = приказы не сданы
status-leaving = выходит
status-defeated = поражение
curator-unsealed = Куратор: { $name }. Не играет и видит всё.
curator-sealed = Куратор: { $name }. Тоже играет и не знает, что скрыто на карте.
curator-sealed-seen = Куратор: { $name }. Тоже играет и знает, что скрыто на карте.

sheet-title = Ваши приказы
sheet-privacy = их видите только вы и куратор
sheet-privacy-sealed = их видите только вы
sheet-for-another = попадёт в открытый журнал
sheet-must-advance = В прошлом ходу вы стояли на месте, поэтому теперь нужно движение или атака.
sheet-tap = Нажмите на локацию на карте
sheet-from = Из
sheet-no-action = Без приказа: укрепиться
sheet-no-scouting = Без разведки
sheet-onward = оттуда, куда придёт армия
sheet-if-city = Если там город:
sheet-report = Заметка для куратора (по желанию)
sheet-report-help = Своими словами: что было в прошлом ходу
sheet-send = Отправить приказы
sheet-update = Отправить изменения
sheet-unsent = Эти изменения ещё не отправлены.
sheet-change-help = Чтобы изменить приказ, нажмите на его строку, а затем на карту.
slot-action = { $number ->
    [1] Первое действие
    [2] Второе действие
   *[other] Действие { $number }
}
slot-scouting = Бесплатная разведка
verb-move = Движение
verb-attack = Атака
verb-fortify = Укрепление
verb-scout = Разведка
stance-negotiate = договориться
stance-assault = штурмовать
order = { $verb }: { $route }
order-assault = { $verb }: { $route } (если город — штурм)
hint-city = Город. Переговоры — это бросок кубика, штурм — битва с местными жителями на { $points } { $points ->
        [one] очко
        [few] очка
       *[other] очков
    }.
hint-unknown = Не разведана: здесь может оказаться город. Приносит { $income } { $income ->
        [one] очко
        [few] очка
       *[other] очков
    } за ход.
hint-capture = Станет вашей, если туда не пойдёт соперник. Приносит { $income } { $income ->
        [one] очко
        [few] очка
       *[other] очков
    } за ход.
hint-attack = Битва на { $points } { $points ->
        [one] очко
        [few] очка
       *[other] очков
    } с армией «{ $army }».
hint-fortify = Бесплатные фортификации на { $points } { $points ->
        [one] очко
        [few] очка
       *[other] очков
    }, если в этом ходу вас там атакуют.
hint-scout = При раскрытии приказов вы узнаете, город ли это и что там есть.
hint-scouted = Эта локация вам уже известна.
hint-onward = Выполнится, только если на предыдущем движении армия не встретит ни города, ни соперника.
receipt-sent = Отправлено: { $time }.
receipt-written = Внесено куратором: { $time }.
receipt-until = Приказы можно менять до срока: { $time }.
receipt-no-clock = Приказы можно менять, пока куратор не закроет их приём.
receipt-locked = Изменить приказы уже нельзя.

locations-title = Локации
location = Локация
location-owner = Владелец
location-kind = Тип
location-capacity = Размер битвы
location-income = Прибыль
location-neighbours = Соседи
location-hidden-facts = Особенности и постройки
location-neutral = Нейтральная
location-since = с хода { $turn }
location-treaty = Договор
location-secret = Секрет ключевой локации
location-storm = Закрыта варп-штормом до хода { $turn }.
location-storm-short = В шторме
location-unknown = Известны только тем, кто разведал эту локацию, владел ею или сражался за неё.
hidden-facts-none = Особенностей и построек нет
learnt-scouted = Разведана на { $turn }-м ходу.
learnt-owned = Известна с тех пор, как вы заняли её на { $turn }-м ходу.
learnt-fought = Известна после вашей битвы здесь на { $turn }-м ходу.
kind-base = Базовая локация
kind-city = Город
kind-key = Ключевая локация
kind-key-revealed = Раскрытая ключевая локация
kind-anomaly = Аномалия
kind-razed = Разрушенный город
kind-plain = Обычная локация
kind-unknown = Не разведана
building-income = Приносит ещё { $count } { $count ->
        [one] очко
        [few] очка
       *[other] очков
    } за ход.
building-fortification = В битвах здесь владелец получает ещё { $count } { $count ->
        [one] очко
        [few] очка
       *[other] очков
    } на фортификации.
map-as-picture = Карта в виде картинки
legend-route = Морской путь
legend-wall = Прохода нет
locations-download = Скачать карту таблицей:
location-gone = Эта локация убрана с карты.
status-illegal = нужно исправить
status-dice = приказы не сданы, выдан случайный
next-mend-sheet = Исправьте приказы: один из них стал недопустимым
order-illegal = Приказ «{ $order }» стал недопустимым.
receipt-title = Действующие приказы
receipt-mend = Исправьте его ниже и отправьте приказы снова, иначе он не будет выполнен.
receipt-too-late = Менять его уже поздно, поэтому он не будет выполнен.
receipt-outdated = Действуют эти приказы. Ваши изменения ниже не отправлены.
receipt-earlier = Прежние версии: { $count }
receipt-dice = Приказы не были отправлены. Этот выбран случайно: { $time }.
map-curators-orders = Приказы, которые за вас написал куратор
map-dice-orders = Вы не отправили приказы и получили случайный
map-no-orders = Вы не отправили приказы
sheet-change-title = Изменить приказы
curator-sealed-no-army = Куратор: { $name }, без армии, видит только то, что видит игрок.
locations-download-secret = Копия куратора, с секретами. Не пересылайте её:
points-short = { $count } очк.
points-of = { $count } из { $all } очк.
out-of = из { $all }
locations-count = { $count } { $count ->
        [one] локация
        [few] локации
       *[other] локаций
    }
income-a-turn = { $count } { $count ->
        [one] очко
        [few] очка
       *[other] очков
    } за ход
map-standings = Сколько у кого локаций. Для победы нужно { $goal }. Земли, взятые в битвах, добавятся в конце хода.
rule-why = Почему?
sheet-first-help = У вас два действия и одна бесплатная разведка. Чтобы заполнить строку, нажмите на подсвеченную локацию на карте.
hint-scouted-twice = Эту локацию вы уже разведываете строкой выше: приказ пропадёт зря.
order-scouted-twice = Вы разведываете локацию { $place } дважды: один из приказов пропадёт зря.
leader-one = Впереди: { $armies } ({ $standing }).
leader-several = Впереди: { $armies } (у всех { $standing }).
leader-none = Лидера нет: { $armies } (у всех { $standing }).
receipt-offer-push = Сообщать мне на этом устройстве о битвах и сроках
hint-move = Она станет вашей, если вас ничто не остановит.
legend-link = Путь между локациями
