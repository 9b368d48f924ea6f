//! The parameters by which a handler says who may use it. Those for a campaign are in `campaign::context`.

use std::future::{Ready, ready};

use actix_web::dev::Payload;
use actix_web::{FromRequest, HttpMessage, HttpRequest};
use anyhow::Context;

use crate::app::Account;
use crate::web::Result;
use crate::web::error::WebError;
use crate::web::request::RequestContext;

/// Somebody with an account.
pub struct SignedIn(pub RequestContext, pub Account);

/// One of the site's admins.
pub struct Admin(pub RequestContext, pub Account);

/// What the middleware has found out about the request.
pub fn context(request: &HttpRequest) -> Result<RequestContext> {
    Ok(request.extensions().get::<RequestContext>().cloned().context("the page is not behind the middleware")?)
}

fn signed_in(request: &HttpRequest) -> Result<SignedIn> {
    let request = context(request)?;
    let account = request.account().cloned().ok_or(WebError::SignIn)?;
    Ok(SignedIn(request, account))
}

fn admin(request: &HttpRequest) -> Result<Admin> {
    let SignedIn(request, account) = signed_in(request)?;
    if account.admin { Ok(Admin(request, account)) } else { Err(WebError::Forbidden) }
}

impl FromRequest for RequestContext {
    type Error = WebError;
    type Future = Ready<Result<RequestContext>>;

    fn from_request(request: &HttpRequest, _: &mut Payload) -> Self::Future {
        ready(context(request))
    }
}

impl FromRequest for SignedIn {
    type Error = WebError;
    type Future = Ready<Result<SignedIn>>;

    fn from_request(request: &HttpRequest, _: &mut Payload) -> Self::Future {
        ready(signed_in(request))
    }
}

impl FromRequest for Admin {
    type Error = WebError;
    type Future = Ready<Result<Admin>>;

    fn from_request(request: &HttpRequest, _: &mut Payload) -> Self::Future {
        ready(admin(request))
    }
}
