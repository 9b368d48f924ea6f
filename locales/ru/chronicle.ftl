caption-start = Начало
caption-after = После хода { $turn }
map_png-more = и ещё { $count }
replay-back = Предыдущий ход
replay-on = Следующий ход
replay-play = Пуск
replay-pause = Пауза
replay-from-start = Повтор кампании на карте
replay-all = Все ходы
chronicle-battles = Страницы битв

chart-title = Территория по ходам
chart-lines = Число локаций после каждого хода (внизу — номера ходов)
chart-shares = Доля карты после каждого хода (внизу — номера ходов)
chart-table = В виде таблицы

seat-heroes = Персонажи
hero-as-fielded = Таким его видели в последней битве.
hero-unknown = До первой битвы другие эту страницу не видят.
hero-fell = Выведен из строя на ходу { $turn } ({ $place }): { $fate }.

story-title = Рассказы и фото
story-open = Рассказать историю или добавить фото
story-text = Ваш рассказ. Так пишутся **жирный шрифт** и *курсив*
story-photo = Добавить фото: можно выбрать сразу несколько
story-caption = Подпись: она будет под первым фото
story-publish = Опубликовать
story-photo-by = Фото: { $name }
story-remove-photo = Убрать
story-remove = Убрать рассказ
site_error-too-many-photos = К рассказу можно добавить не больше { $count } фото. Выберите меньше или сначала уберите лишние.

book-title = Книга
book-print = Напечатать или сохранить в PDF
book-help = Вся кампания на сегодня. При печати каждый ход начинается с новой страницы.
book-span = Ходы с { $first } по { $last }, { $battles } { $battles ->
        [one] битва
        [few] битвы
       *[other] битв
    }
book-hero = { $name }: { $count } { $count ->
        [one] битва
        [few] битвы
       *[other] битв
    }.
chronicle-revised = Итог исправлен после конца хода. Ниже — то, что было опубликовано сначала.
caption-secret = СЕКРЕТНО: для куратора
chronicle-spared = На самом деле не были уничтожены, их броски не действуют: { $names }.
book-move = Армия «{ $army }» выступила из локации { $from } к локации { $place }.
book-attack = Армия «{ $army }» из локации { $from } атаковала локацию { $place }.
book-key = Армия «{ $army }» раскрыла секрет локации { $place }.
book-unfought = Битва ещё впереди.
book-lost = Армия «{ $army }» навсегда потеряла: { $names }.
book-scarred = В армии «{ $army }» получили шрамы: { $names }.
site_error-one-photo = Фото № { $number } из выбранных: { $what } Ничего не добавлено.
upload-shrinking = Готовим к отправке…
upload-sending = Отправляем…
upload-waiting = Отправлено. Сайт обрабатывает…
upload-failed = Отправить не удалось. Проверьте связь и нажмите кнопку ещё раз.
picture_error-too_large = Картинка слишком большая: можно не больше { $number } МБ.
picture_error-not_a_picture = Это не картинка PNG, JPEG или WebP.
picture_error-too_many_pixels = Картинка слишком большая: можно не больше { $number } мегапикселей и { $side } пикселей по стороне. Сохраните копию поменьше.
picture_error-too_large_to_hold = Такая большая картинка должна быть обычным JPEG или PNG, а не WebP, прогрессивным JPEG или чересстрочным PNG. Пересохраните её или уменьшите.
picture_error-damaged = Картинка повреждена или обрезана. Сохраните её заново.
story-change = Изменить рассказ или добавить фото
