//! Getting back in with a code: the page of the person who asks, and that of those who confirm it.

use askama::Template;
use serde::Deserialize;

use crate::app::recovery::{self, Confirmer, RecoveryStatus};
use crate::app::{SiteError, access};
use crate::urls;
use crate::web::error::{Cause, WebError};
use crate::web::form::{AsSent, ErrorFields, Name};
use crate::web::request::RequestContext;
use crate::web::response::redirect;
use crate::web::{Response, Result};

#[derive(Template)]
#[template(path = "site/recovery.html")]
struct RecoveryPage<'a> {
    cx: &'a RequestContext,
    recovery: Option<RecoveryStatus>,
}

#[derive(Template)]
#[template(path = "site/confirm_code.html")]
struct ConfirmCodePage<'a> {
    cx: &'a RequestContext,
    /// None until a code has been typed.
    recovery: Option<RecoveryStatus>,
    has_vouched: bool,
}

pub async fn show(request: RequestContext) -> Response {
    let recovery =
        recovery::own_status(&request.app, &request.browser).await?.filter(|recovery| !recovery.is_for_guest);
    request.render(&RecoveryPage { cx: &request, recovery })
}

#[derive(Deserialize)]
#[serde(rename_all = "kebab-case")]
enum Action {
    GetCode,
    DropCode,
    Recover,
}

#[derive(Deserialize)]
struct GetCodeForm {
    name: Name,
}

#[derive(Deserialize)]
struct RecoverForm {
    new_password: AsSent,
}

impl ErrorFields for RecoverForm {
    fn field_for(cause: Cause) -> Option<impl Into<String>> {
        matches!(cause, Cause::Site(SiteError::PasswordTooShort)).then_some("new_password")
    }
}

pub async fn post(request: RequestContext) -> Response {
    let response = act(&request).await;
    request.or_redraw(response, show).await
}

async fn act(request: &RequestContext) -> Response {
    let app = &request.app;
    match request.posted.action()? {
        Action::GetCode => {
            let GetCodeForm { name } = request.posted.read()?;
            recovery::ask_into_account(app, &name.0, &request.browser, &request.origin.label()).await?;
        }
        Action::DropCode => recovery::cancel(app, &request.browser).await?,
        Action::Recover => {
            let RecoverForm { new_password } = request.posted.read()?;
            let session =
                recovery::recover_account(app, &request.browser, &new_password.0).await.map_err(RecoverForm::locate)?;
            return request.signed_in(&session, request.done("done-welcome", urls::HOME)?);
        }
    }
    Ok(redirect(&request.path))
}

#[derive(Deserialize)]
#[serde(rename_all = "kebab-case")]
enum ConfirmAction {
    LookUp,
    Vouch,
}

#[derive(Deserialize)]
struct CodeForm {
    code: AsSent,
}

impl ErrorFields for CodeForm {
    fn field_for(cause: Cause) -> Option<impl Into<String>> {
        matches!(cause, Cause::Site(SiteError::NoSuchCode)).then_some("code")
    }
}

/// For somebody who is signed in, or plays by a guest's link.
pub async fn check_known(request: &RequestContext) -> Result<()> {
    let known =
        request.account().is_some() || !access::guest_campaigns(&request.app, None, &request.browser).await?.is_empty();
    if known { Ok(()) } else { Err(WebError::SignIn) }
}

pub async fn show_confirm(request: RequestContext) -> Response {
    check_known(&request).await?;
    request.render(&ConfirmCodePage { cx: &request, recovery: None, has_vouched: false })
}

pub async fn confirm(request: RequestContext) -> Response {
    check_known(&request).await?;
    let response = vouch(&request).await;
    request.or_redraw(response, show_confirm).await
}

async fn vouch(request: &RequestContext) -> Response {
    let has_vouched = match request.posted.action()? {
        ConfirmAction::LookUp => false,
        ConfirmAction::Vouch => true,
    };
    let CodeForm { code } = request.posted.read()?;
    let confirmer =
        Confirmer { account: request.account(), browser: &request.browser, address: request.origin.label() };
    let recovery =
        recovery::confirm_code(&request.app, &code.0, confirmer, has_vouched).await.map_err(CodeForm::locate)?;
    request.render(&ConfirmCodePage { cx: request, recovery: Some(recovery), has_vouched })
}
