language-name = English
nav-skip = Skip to the content
nav-menu = Menu
nav-campaigns = Campaigns
nav-people = People
sign-in = Sign in
sign-out = Sign out
sign-in-help = Accounts come with an invitation link, to a campaign or to a game.
button-save = Save
button-change = Change

field-name = Name
field-your-name = Your name, for signing in
field-password = Password
field-current-password = Current password
field-new-password = New password, at least { $count } characters

home-private = members only
home-empty = No campaigns yet. Make one: it takes two minutes.
home-empty-visitor = There are no public campaigns here. Sign in, or ask your curator for an invitation link.
home-unofficial = Strategium is unofficial, and not connected with Games Workshop.
account-password = Change password
account-password-help = This signs you out on your other devices, and switches notifications off on all of them.
people-admin = admin
people-reset = Password link
people-link-for = One-time link for { $name }
people-link-help = Send it to them in private. It sets a new password, works once and lasts three days. They are told who issued it, and so are the people they play with.
people-add = Add a person
people-add-help = For somebody who will run a campaign. Players need only their curator's invitation.
link-title = Welcome
link-first-admin = This link makes the site's first account, which is its admin.
link-password = Choose a password for { $name }.
link-button = Save and sign in
share-link = Link
share-qr = QR code of the link
share-copy = Copy the link
share-copied = Copied

demo-title = Demo
demo-bar = Demo: made-up data
demo-switch = Choose who you are
demo-others = Let the others act
demo-help = Be the curator or any player. When you have done your part, press “Let the others act”: bots do the rest, up to the next publication.

done-saved = Saved.
done-welcome = You are signed in.
done-signed-out = You are signed out.
done-password = Your password is changed.
done-others-acted = The others have acted.
done-others-wait = The others have nothing to do: it is your move.

error-title = That did not work
error-typed = What you typed
error-to-campaign = Back to the campaign
error-sign-in = You are no longer signed in, so nothing was saved. Sign in, and you will come back to the page that you were on.
error-forbidden = This page is for somebody else.
error-not-found = There is no such page. If it is a members-only campaign, sign in first.
error-forged = The form was out of date or came from another site, so nothing was saved. Open the page again and resend it. Cookies must be allowed.
error-too-large = The form is over the limit of 1 MB, so nothing was saved. Go back and shorten it.
error-bad-request = The form arrived incomplete, so nothing was saved. Open the page again and resend it.
error-unexpected = Sorry, something broke on the server. Try again in a minute; if it keeps happening, tell the site's admin.

site_error-name-taken = Somebody already has this name. If it is you, sign in.
site_error-password-short = A password needs at least { $count } characters.
site_error-wrong-password = The name or the password is wrong.
site_error-too-many-attempts = Too many wrong passwords. Try again in { $minutes } minutes.
site_error-link-expired = This link no longer works. Ask whoever sent it for a new one.
site_error-already-member = You have already joined this campaign.
site_error-busy = The server is busy. Try again in a moment.
site_error-anothers-link = This link is another player's. You are signed in as a member of this campaign, so it will not open here.
field_error-missing = This is required.
field_error-too-long = The limit is { $most } characters.
field_error-range = Give a whole number from { $least } to { $most }.
field_error-time = Give a date and a time, such as 2030-05-17 19:00.
field_error-choice = Pick one of the options.
field_error-map-too-small = That many players need at least { $least } locations.

weekday-short = { $day ->
        [1] Mon
        [2] Tue
        [3] Wed
        [4] Thu
        [5] Fri
        [6] Sat
       *[7] Sun
    }
month-short = { $month ->
        [1] Jan
        [2] Feb
        [3] Mar
        [4] Apr
        [5] May
        [6] Jun
        [7] Jul
        [8] Aug
        [9] Sep
        [10] Oct
        [11] Nov
       *[12] Dec
    }
time-left-days = { $days } { $days ->
        [one] day
       *[other] days
    } { $hours } h left
time-left-hours = { $hours } h { $minutes } min left
time-left-minutes = { $minutes } min left
time-overdue = overdue
time-no-clock = no deadline
new_campaign-title = New campaign
home-to-do = To do
sign-in-no-address = I forgot my password, and cannot use e-mail
time-until = Due { $time }
time-paused = paused
join-have-account = Already have an account here?
draft-restored = These changes are not saved yet.
people-rival = gets back in by a code
people-recover-help = An admin who plays cannot make a password link for a rival or for another admin. Nor can an admin whom they appointed. Those people press “I forgot my password” on the sign-in page, and two players confirm their code.
removal-removed = A curator has removed you from the campaign “{ $campaign }”.
removal-replaced = Your army in the campaign “{ $campaign }” has been handed to another player.
site_error-removed = A curator has removed you from this campaign, which is for members only.
site_error-replaced = Your army has been handed to another player, and this campaign is for members only.
site_error-password-replaced = That was the password, but it has been replaced with somebody else's help. Your campaign's log says whose. If you did not ask for this, use “I forgot my password” and tell your club.
site_error-rival = An admin cannot let in somebody whom they play against. Use “I forgot my password” on the sign-in page instead.
site_error-no-such-code = There is no such code. Check the digits, and that they typed their name as they sign in with it.
site_error-cannot-vouch = You cannot confirm this code. It takes players and curators who have been in that person's campaign or game from its start, or an admin who is not their rival and was not appointed by one.
site_error-not-confirmed = This code has not been confirmed yet.
push-title = Notifications on this device
push-help = This phone or computer can tell you when your orders are due, when a battle needs your answer, when a letter comes, and when it is your move in Last Fleet. It never shows your orders or a letter's text.
push-open = Set up notifications
push-start = Switch notifications on
push-stop = Switch notifications off
push-is-on = Notifications are on for this device. Signing out switches them off.
push-greeting = Notifications work on this device.
push-none = Whoever runs this site has switched notifications off.
push-unsupported = This browser cannot show notifications. On an iPhone or iPad, first put the site on your home screen, as described below.
push-insecure = Notifications need the site to have an address that starts with https. Ask whoever runs it.
push-blocked = Your browser does not allow notifications from this site. Allow them in its settings for the site, and open this page again.
push-failed = Your browser could not reach its notification service. Check your connection, and try again.
site_error-push-service = This browser uses a notification service that the site does not send to. Try another browser, or ask whoever runs the site to allow it.
done-push-on = Notifications are on. A test one is on its way.
done-push-off = Notifications are off for this device.
install-title = Put the site on your home screen
install-android = Android: open the browser's menu, and choose “Add to Home screen” or “Install app”.
install-iphone = iPhone or iPad: in Safari tap Share, and then “Add to Home Screen”. Open the site from its new icon, and switch notifications on there.
offline-title = No connection
offline-help = The site cannot be reached just now. If you were sending something, it may not have arrived. What you typed is kept in this tab, so try again when you have a signal.
offline-again = Try again
offline-saved = Battles that you can read without a connection
offline-not-sent = You have no connection, so this was not sent. Everything that you entered is still here: send it again when you have a signal.
nav-status = Status
pages-newer = ← Newer
pages-older = Older →
status-backup = Backups
status-backup-made = The latest on the server: { $time }
status-backup-copy = If the server is lost, so are the backups on it. Download one about once a month.
status-backup-late = One should be made every day. The server's log says why it was not.
status-backup-none = The site makes one a day on its server. It has not made its first yet.
status-disk = Disk
status-disk-free = { $size } MB free.
status-disk-low = Make room soon: with a full disk the site can save nothing.
status-messages = E-mail and chats
status-messages-fine = No message is failing.
status-no-mail = E-mail is not set up, so the site sends none.
makers-title = Who may make campaigns
makers-anyone = Anyone with an account
makers-chosen = Only admins, and the people ticked below
makers-help = Campaigns that exist already go on as they are.
channel-telegram = Telegram
channel-discord = Discord
channel-email = The mail server
delivery-unreachable = { $service } could not be reached.
delivery-rate-limited = { $service } has asked for a pause.
delivery-answered = { $service } answered: “{ $answer }”.
delivery-retrying = The site keeps trying.
delivery-given-up = The site has stopped trying to send it.
