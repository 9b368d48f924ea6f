//! Downloading one's own data, and deleting one's account.

use actix_web::HttpResponse;
use actix_web::http::header::{ContentDisposition, ContentType};
use askama::Template;
use serde::Deserialize;

use crate::app::account_changes::{self, DeletionEffects};
use crate::app::accounts::Credentials;
use crate::app::{Account, SiteError};
use crate::urls;
use crate::web::error::Cause;
use crate::web::extractors::SignedIn;
use crate::web::form::{AsSent, ErrorFields};
use crate::web::request::RequestContext;
use crate::web::{Response, cookies, response};

pub async fn download(SignedIn(request, account): SignedIn) -> Response {
    let data = account_changes::own_data(&request.app, &account).await?;
    Ok(HttpResponse::Ok()
        .content_type(ContentType::json())
        .insert_header(ContentDisposition::attachment("strategium-my-data.json"))
        .body(format!("{data:#}\n")))
}

#[derive(Template)]
#[template(path = "site/delete_account.html")]
struct DeletionPage<'a> {
    cx: &'a RequestContext,
    effects: DeletionEffects,
}

pub async fn show_deletion(SignedIn(request, account): SignedIn) -> Response {
    let effects = account_changes::deletion_effects(&request.app, &account).await?;
    request.render(&DeletionPage { cx: &request, effects })
}

#[derive(Deserialize)]
struct DeletionForm {
    password: AsSent,
}

impl ErrorFields for DeletionForm {
    fn field_for(cause: Cause) -> Option<impl Into<String>> {
        matches!(cause, Cause::Site(SiteError::WrongPassword | SiteError::PasswordReplaced)).then_some("password")
    }
}

pub async fn delete(SignedIn(request, account): SignedIn) -> Response {
    let response = delete_and_sign_out(&request, &account).await.map_err(DeletionForm::locate);
    request.or_redraw(response, |request| show_deletion(SignedIn(request, account))).await
}

async fn delete_and_sign_out(request: &RequestContext, account: &Account) -> Response {
    let DeletionForm { password } = request.posted.read()?;
    let credentials = Credentials { name: account.name.clone(), password: password.0 };
    let former_name = request.lang.t("deletion-former-name").to_string();
    account_changes::delete_own(&request.app, &credentials, &request.origin.label(), &former_name).await?;
    let response = response::clearing_storage(request.done("done-account-deleted", urls::HOME)?);
    response::with_cookie(response, &cookies::removal(request.origin, cookies::SESSION))
}
