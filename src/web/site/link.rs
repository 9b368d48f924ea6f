//! One-time links: the first admin's, and those that set a password.

use actix_web::web::Path;
use askama::Template;

use crate::app::{LinkFor, Token, accounts};
use crate::web::Response;
use crate::web::admin::status;
use crate::web::error::WebError;
use crate::web::form::ErrorFields;
use crate::web::request::RequestContext;
use crate::web::site::newcomer::{self, NewcomerForm};
use crate::{urls, wording};

#[derive(Template)]
#[template(path = "site/link.html")]
struct LinkPage<'a> {
    cx: &'a RequestContext,
    link: LinkFor,
}

pub async fn show(request: RequestContext, token: Path<Token>) -> Response {
    request.render(&LinkPage { cx: &request, link: accounts::find_link(&request.app, &token).await? })
}

pub async fn post(request: RequestContext, token: Path<Token>) -> Response {
    let response = if request.posted.get("do") == "restore" {
        restore(&request, &token).await
    } else {
        use_link(&request, &token).await
    };
    request.or_redraw(response, |request| show(request, token)).await
}

async fn restore(request: &RequestContext, token: &Token) -> Response {
    match accounts::find_link(&request.app, token).await? {
        LinkFor::FirstAdmin => status::restore(request).await,
        LinkFor::Password(..) => Err(WebError::Forbidden),
    }
}

async fn use_link(request: &RequestContext, token: &Token) -> Response {
    let credentials = newcomer::credentials(&request.posted)?;
    let session = accounts::use_link(&request.app, token, &credentials).await.map_err(NewcomerForm::locate)?;
    request.signed_in(&session, request.done("done-welcome", urls::HOME)?)
}
