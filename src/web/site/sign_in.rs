//! Signing in and out.

use askama::Template;
use serde::Deserialize;

use crate::app::accounts::{self, Credentials};
use crate::app::{SiteError, mail, push};
use crate::urls;
use crate::web::error::{Cause, WebError};
use crate::web::form::{AsSent, ErrorFields, Name, RequiredText};
use crate::web::request::RequestContext;
use crate::web::response::{self, redirect};
use crate::web::{Response, cookies};

#[derive(Template)]
#[template(path = "site/sign_in.html")]
struct SignInPage<'a> {
    cx: &'a RequestContext,
    sends_mail: bool,
}

pub async fn show(request: RequestContext) -> Response {
    request.render(&SignInPage { cx: &request, sends_mail: request.sends_mail().await? })
}

#[derive(Deserialize)]
#[serde(rename_all = "kebab-case")]
enum Action {
    SignIn,
    SignOut,
    Forgot,
}

#[derive(Deserialize)]
struct SignInForm {
    name: Name,
    password: AsSent,
}

impl ErrorFields for SignInForm {
    fn field_for(cause: Cause) -> Option<impl Into<String>> {
        matches!(cause, Cause::Site(SiteError::WrongPassword | SiteError::PasswordReplaced)).then_some("password")
    }
}

#[derive(Deserialize)]
struct ForgotForm {
    /// A name or an e-mail address.
    who: RequiredText,
}

pub async fn post(request: RequestContext) -> Response {
    let response = match request.posted.action()? {
        Action::SignIn => sign_in(&request).await.map_err(SignInForm::locate),
        Action::SignOut => sign_out(&request).await,
        Action::Forgot => forgot(&request).await,
    };
    request.or_redraw(response, show).await
}

async fn sign_in(request: &RequestContext) -> Response {
    let SignInForm { name, password } = request.posted.read()?;
    let credentials = Credentials { name: name.0, password: password.0 };
    let session = accounts::sign_in(&request.app, &credentials, &request.origin.label()).await?;
    if request.account().is_some() {
        // Whoever was signed in here has left the device to somebody else.
        push::unsubscribe(&request.app, &request.browser).await?;
    }
    request.signed_in(&session, redirect(own_path(request.query.get("next"))))
}

async fn forgot(request: &RequestContext) -> Response {
    if !request.sends_mail().await? {
        return Err(WebError::BadRequest);
    }
    let ForgotForm { who } = request.posted.read()?;
    mail::mail_password_link(&request.app, &who.0, &request.origin.label()).await?;
    request.done("done-forgot", urls::SIGN_IN)
}

async fn sign_out(request: &RequestContext) -> Response {
    if let Some(session) = &request.session {
        accounts::sign_out(&request.app, session).await?;
    }
    push::unsubscribe(&request.app, &request.browser).await?;
    response::with_cookie(
        response::clearing_storage(request.done("done-signed-out", urls::HOME)?),
        &cookies::removal(request.origin, cookies::SESSION),
    )
}

/// Anything that could lead to another site leads home instead.
fn own_path(next: &str) -> &str {
    let plain = next.chars().all(|c| c.is_ascii_alphanumeric() || matches!(c, '/' | '-' | '_'));
    if plain && next.starts_with('/') && !next.starts_with("//") && next != urls::SIGN_IN { next } else { urls::HOME }
}
