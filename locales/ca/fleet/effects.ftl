fleet-nothing = Res
fleet-then = Després: { $what }
fleet-on-pass = Èxit
fleet-on-fail = Fracàs
fleet-draws = Roba: { $what }
fleet-starts = Comença: { $what }
fleet-rank = { $what }: núm. { $number } en la successió
fleet-hand-limit = Límit de mà: { $count }
fleet-cap = Com a màxim { $count } { $count ->
        [one] carta
       *[other] cartes
    } per prova
fleet-face-up = Les cartes es posen de cara amunt
fleet_who-user = Tu
fleet_who-active = Jugador actiu
fleet_who-president = President
fleet_who-admiral = Almirall
fleet_who-all_crew = Tota la tripulació
fleet_who-chosen_crew = Jugador triat
fleet_icon-raiders = Els assaltants actuen
fleet_icon-launch = Els portanaus llancen assaltants
fleet_icon-fire = Els portanaus disparen
fleet_icon-transports = Els transports i els intrusos avancen
fleet_damage-flagship = Impactes a la nau insígnia: { $count }
fleet_damage-carrier = Impactes a un portanaus: { $count }
fleet_damage-fighter = Caces danyats: { $count }
fleet_peek-crisis = Mira la primera crisi; pots posar-la a sota
fleet_peek-destination = Mira la primera destinació; pots posar-la a sota
fleet-effect-choose = { $who } tria:
fleet-effect-may = { $who } pot: { $what }
fleet-effect-check = Prova { $number }: { $what }
fleet-effect-destroy = Destrueix: { $what }
fleet-effect-repair = Repara qualsevol localització
fleet-effect-repair-here = Acció. Repara la localització on ets.
fleet-effect-refit = Repara: { $what }
fleet-effect-orders = Ordres a caces sense pilot: { $count }
fleet-effect-attack = Atacs amb el teu caça: { $count }
fleet-effect-roll = Tirada de { $number }+: { $what }. Si no: { $other }
fleet-effect-remove = Aquesta carta surt del joc
fleet-effect-roll-by = Tirada { $what }
fleet-effect-difficulty = Dificultat { $what }
fleet-effect-reroll = Repeteix la tirada
fleet-effect-forbid = No pots fer servir: { $what }
fleet-effect-discard = { $who }: descarta { $count } { $count ->
        [one] carta
       *[other] cartes
    }
fleet-effect-title = { $who }: passa a ser { $what }
fleet-effect-release = { $who }: surt del calabós
fleet-effect-peek = { $who }: mira una carta de lleialtat a l'atzar ({ $other })
fleet-effect-grant = { $who }: es mou i actua, o actua dues vegades (un cop per torn)
fleet-effect-draw = { $who }: roba { $what }
fleet-effect-draw-any = { $who }: roba { $count } { $count ->
        [one] carta
       *[other] cartes
    } de qualsevol color
fleet-effect-draw-decree = { $who }: roba { $count } { $count ->
        [one] decret
       *[other] decrets
    }
fleet_trigger-action = Acció
fleet_trigger-passive = Sempre
fleet_trigger-turn_start = En començar el teu torn
fleet_trigger-turn_end = En acabar el teu torn
fleet_trigger-before_check = Abans d'una prova
fleet_trigger-after_total = Després del recompte d'una prova
fleet_trigger-before_roll = Abans d'una tirada
fleet_trigger-after_roll = Després d'una mala tirada
fleet_trigger-after_jump = Després d'un salt
fleet-if-at = on: { $what }
fleet-if-piloting = en un caça
fleet-if-holds = com a { $what }
fleet-if-own-turn = al teu torn
fleet-if-once-a-turn = un cop per torn
fleet-if-once-a-game = un cop per partida
fleet_occasion-raider = atac a un assaltant
fleet_occasion-transport = atac a un transport o un intrús
fleet_occasion-carrier = atac a un portanaus
fleet_occasion-warhead = ogiva
fleet_occasion-fighter = atac de les màquines a un caça
fleet_occasion-flagship = atac de les màquines a la nau insígnia
fleet_occasion-forced_jump = salt forçat
fleet_occasion-effect = tirada d'una carta
fleet_occasion-crisis = prova d'una crisi
fleet_occasion-tribunal = prova del Tribunal
fleet_occasion-assembly = prova de l'Assemblea
fleet_occasion-brig = prova del calabós

fleet-log = Registre
fleet-log-all = Tot el registre i el xat
fleet-setup = Preparació
fleet-log-picked = { $name } tria: { $what }
fleet-log-drew = { $name } roba { $what }
fleet-log-decree = { $name } roba un decret
fleet-log-discarded = { $name } descarta { $what }
fleet-log-sent = { $name } va a parar a: { $what }
fleet-log-used = { $name } fa servir: { $what }
fleet-log-named = { $name } assenyala { $what }
fleet-log-chose = { $name } tria: { $what }
fleet-log-aimed = { $name } ataca: { $what }
fleet-log-titled = { $name } ara és { $what }
fleet-log-inspected = { $name } inspecciona: { $what }
fleet-log-buried = { $what }: { $name } la mira i la posa a sota
fleet-log-peeked = { $what }: { $name } la mira i la deixa
fleet-log-peeked-at = { $name } mira una carta de lleialtat ({ $what })
fleet-log-revealed = { $name } és una màquina! La carta: { $what }.
fleet-log-stole = { $name } pren una carta a { $what }
fleet-log-replaced = { $name } canvia una gran crisi
fleet-log-bequeathed = { $name } dona les lleialtats ocultes a { $what }
fleet-log-timed-out = { $name } es queda sense temps
fleet-log-relieved = Un bot substitueix { $name }
fleet-log-returned = { $name } ha tornat
fleet-log-dealt = Tothom rep una carta de lleialtat
fleet-log-crisis = Crisi: { $what }
fleet-log-unused = Crisi descartada: { $what }
fleet-log-destroyed = Destrucció: { $what }
fleet-log-damaged = Danys: { $what }
fleet-log-repaired = Reparació: { $what }
fleet-log-civilian = Una nau civil és destruïda. Cost: { $what }
fleet-log-jumped = La flota salta
fleet-log-arrived = Destinació: { $what }
fleet-log-roll-made = Tirada ({ $what }): { $die }, arriba a { $number }+
fleet-log-roll-missed = Tirada ({ $what }): { $die }, no arriba a { $number }+
