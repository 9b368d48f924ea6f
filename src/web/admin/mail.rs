//! Setting up the site's e-mail, and testing it.

use askama::Template;
use lettre::message::Mailbox;
use serde::Deserialize;

use crate::app::{Account, MailRelay, SiteError, admins, mail, mail_relay};
use crate::services::Mailer;
use crate::urls;
use crate::web::error::{Cause, FieldError, FormError, WebError};
use crate::web::extractors::Admin;
use crate::web::form::{AsSent, Caption, Email, Name, Number};
use crate::web::request::RequestContext;
use crate::web::{Response, Result};
use crate::wording::Mail;

#[derive(Template)]
#[template(path = "admin/mail.html")]
struct MailPage<'a> {
    cx: &'a RequestContext,
    relay: Option<MailRelay>,
    /// It was set up, or would be, by an admin who plays.
    withholds_links: bool,
    own_address: String,
    /// What the mail server said to a test that has just failed.
    failure: Option<String>,
}

pub async fn show(Admin(request, admin): Admin) -> Response {
    page(&request, &admin, None).await
}

async fn page(request: &RequestContext, admin: &Account, failure: Option<String>) -> Response {
    let app = &request.app;
    let (relay, set_by) = mail_relay::load(app).await?.unzip();
    let withholds_links = !admins::out_of_reach(app, set_by.unwrap_or(admin.id)).await?.is_empty();
    let own_address = mail::subscription(app, admin).await?.map(|own| own.mailbox.address).unwrap_or_default();
    request.render(&MailPage { cx: request, relay, withholds_links, own_address, failure })
}

#[derive(Deserialize)]
#[serde(rename_all = "kebab-case")]
enum Action {
    SetUp,
    Test,
    Remove,
}

#[derive(Deserialize)]
struct RelayForm {
    host: Name,
    port: Number<1, 65_535>,
    user: Caption,
    password: AsSent,
    from: Name,
}

#[derive(Deserialize)]
struct TestForm {
    to: Email,
}

pub async fn post(Admin(request, admin): Admin) -> Response {
    // Anyone can be the demo's admin.
    if request.settings.demo {
        return Err(WebError::Forbidden);
    }
    let response = act(&request, &admin).await;
    request.or_redraw(response, |request| show(Admin(request, admin))).await
}

async fn act(request: &RequestContext, admin: &Account) -> Response {
    let RequestContext { app, settings, .. } = request;
    let (mailer, new_relay) = match (request.posted.action()?, &settings.mailer) {
        (Action::Test, Some(mailer)) => (mailer.clone(), None),
        (Action::Test, None) => {
            let (relay, _) = mail_relay::load(app).await?.ok_or(Cause::Site(SiteError::MailNotSent))?;
            (Mailer::through(&relay, &settings.public_url)?, None)
        }
        (Action::SetUp, None) => {
            let relay = read_relay(request)?;
            (Mailer::through(&relay, &settings.public_url).or(Err(FieldError::NotAHost.at("host")))?, Some(relay))
        }
        (Action::SetUp, Some(_)) => return Err(WebError::BadRequest),
        (Action::Remove, _) => {
            mail_relay::remove(app).await?;
            return request.done("done-relay-removed", urls::MAIL_RELAY);
        }
    };

    let TestForm { to } = request.posted.read()?;
    let body = format!("{}\n\n{}\n", request.lang.t("mail-test"), settings.public_url);
    let test = Mail { subject: request.lang.t("mail-test-subject").to_string(), body, unsubscribe: None };
    if let Err(failure) = mailer.send_test(&to.0, test).await {
        let form_error = Some(FormError { cause: Cause::Site(SiteError::MailNotSent), field: None });
        return page(&RequestContext { form_error, ..request.clone() }, admin, Some(failure.to_string())).await;
    }
    if let Some(relay) = new_relay {
        mail_relay::save(app, &relay, admin).await?;
    }
    request.done("done-test-sent", urls::MAIL_RELAY)
}

fn read_relay(request: &RequestContext) -> Result<MailRelay> {
    let RelayForm { host, port, user, password, from } = request.posted.read()?;
    let host = url::Host::parse(&host.0).or(Err(FieldError::NotAHost.at("host")))?.to_string();
    let port = u16::try_from(port.0).or(Err(WebError::BadRequest))?;
    let from = from.0.parse::<Mailbox>().or(Err(FieldError::NotAnEmail.at("from")))?.to_string();
    Ok(MailRelay { host, port, user: user.0, password: password.0, from })
}

impl MailPage<'_> {
    /// The server, the user and the sender, for filling in the form.
    fn saved_fields(&self) -> [&str; 3] {
        self.relay.as_ref().map_or([""; 3], |relay| [&*relay.host, &*relay.user, &*relay.from])
    }

    fn port(&self) -> u16 {
        self.relay.as_ref().map_or(587, |relay| relay.port)
    }
}
