//! One's own account: the password, e-mail, and the password links that others have issued.

use askama::Template;
use serde::Deserialize;

use crate::app::accounts::{self, Credentials};
use crate::app::{Account, FailedMessage, Mailbox, Reset, SiteError, Subscription, mail};
use crate::web::error::{Cause, WebError};
use crate::web::extractors::SignedIn;
use crate::web::form::{AsSent, Email, ErrorFields, LanguageCode, Tick};
use crate::web::request::RequestContext;
use crate::web::{Response, html};
use crate::{urls, wording};

#[derive(Template)]
#[template(path = "site/account.html")]
struct AccountPage<'a> {
    cx: &'a RequestContext,
    account: &'a Account,
    subscription: Option<Subscription>,
    failed_confirmation: Option<(Mailbox, FailedMessage)>,
    resets: Vec<Reset>,
    sends_mail: bool,
}

pub async fn show(SignedIn(mut request, account): SignedIn) -> Response {
    let resets = mail::read_resets(&request.app, &account, request.session.as_ref().ok_or(WebError::SignIn)?).await?;
    request.requester.unseen_reset = false;
    let subscription = mail::subscription(&request.app, &account).await?;
    let failed_confirmation = mail::failed_confirmation(&request.app, &account).await?;
    request.render(&AccountPage {
        cx: &request,
        account: &account,
        subscription,
        failed_confirmation,
        resets,
        sends_mail: request.sends_mail().await?,
    })
}

#[derive(Deserialize)]
#[serde(rename_all = "kebab-case")]
enum Action {
    Mailbox,
    Reminders,
    ForgetMailbox,
    Password,
}

#[derive(Deserialize)]
struct MailboxForm {
    email: Email,
    password: AsSent,
}

#[derive(Deserialize)]
struct RemindersForm {
    language: LanguageCode,
    reminders: Tick,
}

#[derive(Deserialize)]
struct PasswordForm {
    password: AsSent,
    new_password: AsSent,
}

impl ErrorFields for MailboxForm {
    fn field_for(cause: Cause) -> Option<impl Into<String>> {
        matches!(cause, Cause::Site(SiteError::WrongPassword | SiteError::PasswordReplaced)).then_some("password")
    }
}

impl ErrorFields for PasswordForm {
    fn field_for(cause: Cause) -> Option<impl Into<String>> {
        match cause {
            Cause::Site(SiteError::WrongPassword | SiteError::PasswordReplaced) => Some("password"),
            Cause::Site(SiteError::PasswordTooShort) => Some("new_password"),
            _ => None,
        }
    }
}

pub async fn post(SignedIn(request, account): SignedIn) -> Response {
    let response = act(&request, &account).await;
    request.or_redraw(response, |request| show(SignedIn(request, account))).await
}

async fn act(request: &RequestContext, account: &Account) -> Response {
    match request.posted.action()? {
        Action::Mailbox => return propose_mailbox(request, account).await.map_err(MailboxForm::locate),
        Action::Password => return change_password(request, account).await.map_err(PasswordForm::locate),
        Action::Reminders => {
            let RemindersForm { language, reminders } = request.posted.read()?;
            mail::set_reminders(&request.app, account, &language.0, reminders.0).await?;
        }
        Action::ForgetMailbox => mail::forget_mailbox(&request.app, account).await?,
    }
    request.done("done-saved", urls::ACCOUNT)
}

async fn propose_mailbox(request: &RequestContext, account: &Account) -> Response {
    if !request.sends_mail().await? {
        return Err(WebError::BadRequest);
    }
    let MailboxForm { email, password } = request.posted.read()?;
    let current = Credentials { name: account.name.clone(), password: password.0 };
    let mailbox = Mailbox { address: email.0, language: request.lang.code().into() };
    mail::propose_mailbox(&request.app, &current, mailbox, &request.origin.label()).await?;
    request.done("done-confirm-sent", urls::ACCOUNT)
}

async fn change_password(request: &RequestContext, account: &Account) -> Response {
    let PasswordForm { password, new_password } = request.posted.read()?;
    let current = Credentials { name: account.name.clone(), password: password.0 };
    let session = accounts::change_password(&request.app, &current, &new_password.0, &request.origin.label()).await?;
    request.signed_in(&session, request.done("done-password", urls::ACCOUNT)?)
}
