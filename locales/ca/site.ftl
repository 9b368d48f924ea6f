language-name = Català
nav-skip = Salta al contingut
nav-menu = Menú
nav-campaigns = Campanyes
nav-people = Persones
sign-in = Inicia la sessió
sign-out = Tanca la sessió
sign-in-help = Els comptes es creen amb un enllaç d'invitació, a una campanya o a una partida.
sign-in-no-address = He oblidat la contrasenya i no puc fer servir el correu
join-have-account = Ja tens un compte aquí?
button-save = Desa
button-change = Canvia

field-name = Nom
field-your-name = El teu nom, per iniciar la sessió
field-password = Contrasenya
field-current-password = Contrasenya actual
field-new-password = Contrasenya nova, de { $count } caràcters com a mínim

new_campaign-title = Campanya nova
home-to-do = Pendent
home-private = només per a membres
home-empty = Encara no hi ha campanyes. Crea'n una: són dos minuts.
home-empty-visitor = Aquí no hi ha campanyes públiques. Inicia la sessió, o demana un enllaç d'invitació a qui porta la campanya.
home-unofficial = Strategium no és oficial, i no té cap relació amb Games Workshop.
account-password = Canvia la contrasenya
account-password-help = Això tanca la sessió als altres dispositius i desactiva les notificacions a tots.
people-admin = administració
people-reset = Enllaç de contrasenya
people-link-for = Enllaç d'un sol ús per a { $name }
people-link-help = Envia-l'hi en privat. Serveix per posar una contrasenya nova, funciona un sol cop i dura tres dies. Sabrà qui l'ha emès, i també la gent amb qui juga.
people-add = Afegeix una persona
people-add-help = Per a algú que portarà una campanya. Als jugadors només els cal la invitació.
link-title = Et donem la benvinguda
link-first-admin = Aquest enllaç crea el primer compte del lloc, que serà el d'administració.
link-password = Tria una contrasenya per a { $name }.
link-button = Desa i inicia la sessió
share-link = Enllaç
share-qr = Codi QR de l'enllaç
share-copy = Copia l'enllaç
share-copied = Copiat

demo-title = Demostració
demo-bar = Demostració: dades inventades
demo-switch = Tria qui ets
demo-others = Deixa actuar els altres
demo-help = Fes de director de la campanya o de qualsevol jugador. Quan hagis fet la teva part, prem «Deixa actuar els altres»: els bots fan la resta, fins a la publicació següent.

done-saved = S'ha desat.
done-welcome = Has iniciat la sessió.
done-signed-out = Has tancat la sessió.
done-password = S'ha canviat la contrasenya.
done-others-acted = Els altres ja han actuat.
done-others-wait = Els altres no tenen res a fer: et toca a tu.

error-title = Això no ha funcionat
error-typed = El que has escrit
error-to-campaign = Torna a la campanya
error-sign-in = Ja no tens la sessió iniciada i no s'ha desat res. Inicia-la i tornaràs a la pàgina on eres.
error-forbidden = Aquesta pàgina és per a una altra persona.
error-not-found = Aquesta pàgina no existeix. Si és una campanya només per a membres, primer inicia la sessió.
error-forged = El formulari havia caducat o venia d'un altre lloc, i no s'ha desat res. Torna a obrir la pàgina i envia'l de nou. Cal permetre les galetes.
error-too-large = El formulari supera el límit d'1 MB, i no s'ha desat res. Torna enrere i escurça'l.
error-bad-request = El formulari ha arribat incomplet, i no s'ha desat res. Torna a obrir la pàgina i envia'l de nou.
error-unexpected = Ho sentim, alguna cosa ha fallat al servidor. Torna-ho a provar d'aquí a un minut; si continua passant, avisa qui administra el lloc.

site_error-name-taken = Algú ja té aquest nom. Si ets tu, inicia la sessió.
site_error-password-short = Una contrasenya ha de tenir almenys { $count } caràcters.
site_error-wrong-password = El nom o la contrasenya no són correctes.
site_error-too-many-attempts = Massa contrasenyes errònies. Torna-ho a provar d'aquí a { $minutes } minuts.
site_error-link-expired = Aquest enllaç ja no funciona. Demana'n un de nou a qui te'l va enviar.
site_error-already-member = Ja formes part d'aquesta campanya.
site_error-busy = El servidor està ocupat. Torna-ho a provar d'aquí a un moment.
site_error-anothers-link = Aquest enllaç és d'un altre jugador. Com que has iniciat la sessió com a membre d'aquesta campanya, aquí no s'obrirà.
field_error-missing = Aquest camp és obligatori.
field_error-too-long = El límit és de { $most } caràcters.
field_error-range = Escriu un nombre enter entre { $least } i { $most }.
field_error-time = Escriu una data i una hora, com ara 2030-05-17 19:00.
field_error-choice = Tria una de les opcions.
field_error-map-too-small = Tants jugadors necessiten almenys { $least } localitzacions.

time-left-days = queden { $days } { $days ->
        [one] dia
       *[other] dies
    } i { $hours } h
time-left-hours = queden { $hours } h { $minutes } min
time-left-minutes = queden { $minutes } min
time-overdue = fora de termini
time-no-clock = sense termini
time-until = Termini: { $time }
time-paused = en pausa
weekday-short = { $day ->
        [1] dl.
        [2] dt.
        [3] dc.
        [4] dj.
        [5] dv.
        [6] ds.
       *[7] dg.
    }
month-short = { $month ->
        [1] de gen.
        [2] de febr.
        [3] de març
        [4] d'abr.
        [5] de maig
        [6] de juny
        [7] de jul.
        [8] d'ag.
        [9] de set.
        [10] d'oct.
        [11] de nov.
       *[12] de des.
    }
draft-restored = Aquests canvis encara no s'han desat.
people-rival = torna a entrar amb un codi
people-recover-help = Un administrador que juga no pot fer un enllaç de contrasenya per a un rival ni per a un altre administrador. Tampoc no ho pot fer un administrador que ell hagi nomenat. Aquestes persones premen el botó de contrasenya oblidada a la pàgina d'entrada, i dos jugadors en confirmen el codi.
removal-removed = Un curador t'ha tret de la campanya «{ $campaign }».
removal-replaced = El teu exèrcit de la campanya «{ $campaign }» ha passat a un altre jugador.
site_error-removed = Un curador t'ha tret d'aquesta campanya, que és només per a membres.
site_error-replaced = El teu exèrcit ha passat a un altre jugador, i aquesta campanya és només per a membres.
site_error-password-replaced = Aquesta era la contrasenya, però s'ha canviat amb l'ajuda d'algú altre. El registre de la campanya diu de qui. Si no ho has demanat, fes servir «He oblidat la contrasenya» i avisa el club.
site_error-rival = Qui administra el lloc no pot deixar entrar algú contra qui juga. Fes servir «He oblidat la contrasenya» a la pàgina d'entrada.
site_error-no-such-code = Aquest codi no existeix. Comprova les xifres, i que hagi escrit el nom tal com el fa servir per entrar.
site_error-cannot-vouch = No pots confirmar aquest codi. Calen jugadors i curadors que siguin a la campanya o partida d'aquesta persona des del principi, o un administrador que no en sigui rival ni hagi estat nomenat per un rival.
site_error-not-confirmed = Aquest codi encara no s'ha confirmat.
push-title = Notificacions en aquest dispositiu
push-help = Aquest telèfon o ordinador et pot avisar quan has d'enviar les ordres, quan una batalla espera la teva resposta, quan arriba una carta i quan et toca a l'Última Flota. Mai no mostra les ordres ni el text d'una carta.
push-open = Configura les notificacions
push-start = Activa les notificacions
push-stop = Desactiva les notificacions
push-is-on = Les notificacions estan activades en aquest dispositiu. Es desactiven en tancar la sessió.
push-greeting = Les notificacions funcionen en aquest dispositiu.
push-none = Qui administra aquest lloc ha desactivat les notificacions.
push-unsupported = Aquest navegador no pot mostrar notificacions. En un iPhone o iPad, afegeix primer el lloc a la pantalla d'inici, com s'explica a sota.
push-insecure = Per a les notificacions cal que l'adreça del lloc comenci per https. Demana-ho a qui l'administra.
push-blocked = El navegador no permet notificacions d'aquest lloc. Permet-les a la configuració del lloc i torna a obrir aquesta pàgina.
push-failed = El navegador no ha pogut contactar amb el seu servei de notificacions. Comprova la connexió i torna-ho a provar.
site_error-push-service = Aquest navegador fa servir un servei de notificacions al qual el lloc no envia. Prova un altre navegador o demana a qui administra el lloc que el permeti.
done-push-on = Les notificacions estan activades. Ara n'arribarà una de prova.
done-push-off = Les notificacions estan desactivades en aquest dispositiu.
install-title = Afegeix el lloc a la pantalla d'inici
install-android = Android: obre el menú del navegador i tria «Afegeix a la pantalla d'inici» o «Instal·la l'aplicació».
install-iphone = iPhone o iPad: al Safari toca Compartir i després «Afegir a la pantalla d'inici». Obre el lloc des de la nova icona i activa-hi les notificacions.
offline-title = Sense connexió
offline-help = Ara mateix no es pot accedir al lloc. Si enviaves alguna cosa, potser no ha arribat. El que has escrit es conserva en aquesta pestanya: torna-ho a provar quan tinguis cobertura.
offline-again = Torna-ho a provar
offline-saved = Batalles que pots llegir sense connexió
offline-not-sent = No tens connexió i no s'ha enviat. Tot el que has escrit continua aquí: torna-ho a enviar quan tinguis cobertura.
nav-status = Estat
pages-newer = ← Més recents
pages-older = Més antics →
status-backup = Còpies de seguretat
status-backup-made = La darrera al servidor: { $time }
status-backup-copy = Si es perd el servidor, també es perden les còpies que conté. Baixa'n una cada mes, més o menys.
status-backup-late = Se n'hauria de fer una cada dia. El registre del servidor diu per què no s'ha fet.
status-backup-none = El lloc en fa una cada dia al seu servidor. Encara no ha fet la primera.
status-disk = Disc
status-disk-free = { $size } MB lliures.
status-disk-low = Allibera espai aviat: amb el disc ple, el lloc no pot desar res.
status-messages = Correu i xats
status-messages-fine = No falla cap missatge.
status-no-mail = El correu no està configurat, i el lloc no n'envia.
makers-title = Qui pot crear campanyes
makers-anyone = Tothom qui tingui un compte
makers-chosen = Només els administradors i les persones marcades a sota
makers-help = Les campanyes que ja existeixen continuen igual.
channel-telegram = Telegram
channel-discord = Discord
channel-email = El servidor de correu
delivery-unreachable = { $service } no respon.
delivery-rate-limited = { $service } ha demanat una pausa.
delivery-answered = { $service } ha respost: «{ $answer }».
delivery-retrying = El lloc ho continua provant.
delivery-given-up = El lloc ha deixat d'intentar enviar-lo.
