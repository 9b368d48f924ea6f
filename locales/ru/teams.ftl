# Teams.
nav-team = Моя команда
field-team = Команда
field-team-name = Название команды
team-smallest = Самая малочисленная
team-option = { $name } ({ $count } { $count ->
    [one] игрок
    [few] игрока
   *[many] игроков
    })
team-players = { $count } { $count ->
    [one] игрок
    [few] игрока
   *[many] игроков
    }
team-moving = со следующего хода в команде «{ $team }»
team-move = Перевести игрока в другую команду
team-move-button = Перевести
team-awaits-welcome = Новичок: увидит тайны и доску команды, когда его впустит товарищ по команде.
team-you-await-welcome = Вы недавно в команде. Её тайны и доску вы увидите, когда вас впустит товарищ по команде.
team-welcome = Впустить
team-board = Доска команды
team-only = видит только ваша команда
team-board-prompt = Это прочтёт только ваша команда.
next-welcome = Впустите нового товарища по команде: { $name }
defence-help = За вашу команду здесь обороняется армия «{ $army }». Вы можете сыграть вместо неё.
defence-take = Обороняться буду я
you-took-together = Вы с товарищем по команде оба пошли в локацию { $place }. Соперников там не было, и она досталась вашей команде.
income-shared = Очки команды ({ $total }) делятся между игроками ({ $count }).
join-player-unlimited = Игрок с армией
leave-help-any-time = Ваши незавершённые игры будут проиграны. Всё, чего вы добились, останется в истории.
log-moves-to-team = Со следующего хода армия «{ $army }» переходит в команду «{ $team }».
log-moved-to-team = Армия «{ $army }» переведена в команду «{ $team }».
log-welcomed = Команда впустила армию «{ $army }».
log-defence-taken = { $place }: армия «{ $army }» приняла оборону у армии «{ $from }».
rule_error-not_your_defence = Принять можно только оборону локации вашей команды.
rule_error-defender_is_ready = Ваш товарищ по команде уже подготовился к этой битве.
rule_error-no_such_team = В этой кампании нет такой команды.
rule_error-team_defeated = Эта команда выбыла из кампании.
rule_error-too_few_teams = Игроки должны быть хотя бы в двух командах.
rule_error-not_in_that_team = Это может сделать только игрок той команды.
