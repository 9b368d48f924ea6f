//! Reading a posted body, within a limit, and checking that it comes from one of the site's own pages.

use std::rc::Rc;

use actix_multipart::Multipart;
use actix_web::HttpMessage;
use actix_web::body::{BodyStream, to_bytes_limited};
use actix_web::dev::ServiceRequest;
use actix_web::error::PayloadError;
use actix_web::web::{Bytes, Data, Payload};
use anyhow::Context;
use formats::limits::MAX_ARCHIVE_BYTES;
use futures_util::Stream;
use subtle::ConstantTimeEq;

use crate::app::uploads::Upload;
use crate::app::{LinkFor, SiteError, access, accounts};
use crate::urls;
use crate::web::Result;
use crate::web::capacity::{BodyShare, Capacity, MAX_FORM_BYTES};
use crate::web::error::{Cause, WebError};
use crate::web::form::Form;
use crate::web::form::multipart::{self, FileRoom};
use crate::web::request::RequestContext;

/// Fills in `request.posted` and `request.files`, even if the CSRF token is wrong: the error page hands long texts back.
pub async fn read_form(request: &mut RequestContext, http: &mut ServiceRequest) -> Result<()> {
    let payload = http.extract::<Payload>().await.or(Err(WebError::BadRequest))?;
    let capacity = http.extract::<Data<Capacity>>().await.ok().context("the server has no capacity set")?;
    let share = BodyShare::default();
    http.extensions_mut().insert(share.clone());
    let (form, files) = match read_body(request, http, capacity.into_inner().meter(payload, share.clone())).await {
        Err(_) if share.was_refused() => return Err(Cause::Site(SiteError::Busy).into()),
        read => read?,
    };
    if !matches!(header(http, "sec-fetch-site"), "" | "same-origin" | "none") {
        return Err(WebError::Forged);
    }
    request.posted = Rc::new(form);
    request.files = files;
    let is_genuine = request.posted.get("csrf").as_bytes().ct_eq(request.csrf.as_bytes());
    if is_genuine.into() || request.is_one_click_unsubscribe() { Ok(()) } else { Err(WebError::Forged) }
}

async fn read_body(
    request: &RequestContext,
    http: &ServiceRequest,
    body: impl Stream<Item = std::result::Result<Bytes, PayloadError>> + 'static,
) -> Result<(Form, Vec<Upload>)> {
    if header(http, "content-type").starts_with("multipart/form-data") {
        let file_room = if may_upload_archive(request).await {
            if header(http, "content-length").parse().is_ok_and(|bytes: usize| bytes > MAX_ARCHIVE_BYTES) {
                return Err(Cause::Site(SiteError::ArchiveTooLarge).into());
            }
            FileRoom::of(MAX_ARCHIVE_BYTES)
        } else if may_upload(request).await {
            FileRoom::USUAL
        } else {
            FileRoom::of(MAX_FORM_BYTES)
        };
        return multipart::read(Multipart::new(http.headers(), body), MAX_FORM_BYTES, file_room).await;
    }
    let text = to_bytes_limited(BodyStream::new(body), MAX_FORM_BYTES).await.or(Err(WebError::TooLarge))?;
    Ok((Form::from_urlencoded(&text.or(Err(WebError::BadRequest))?), Vec::new()))
}

fn header<'a>(http: &'a ServiceRequest, name: &str) -> &'a str {
    http.headers().get(name).and_then(|value| value.to_str().ok()).unwrap_or_default()
}

/// On the pages that take a backup or an export: for an admin, or whoever has the link that makes the first.
async fn may_upload_archive(request: &RequestContext) -> bool {
    if let Some(token) = request.path.strip_prefix(&urls::password_link("")) {
        return matches!(accounts::find_link(&request.app, &token.into()).await, Ok(LinkFor::FirstAdmin));
    }
    request.account().is_some_and(|account| account.admin)
        && [urls::STATUS, urls::ALL_CAMPAIGNS].contains(&&*request.path)
}

/// Only somebody with an account or a guest's link gets the room for an upload.
async fn may_upload(request: &RequestContext) -> bool {
    if request.account().is_some() {
        return true;
    }
    let slug = urls::slug_in(&request.path).unwrap_or_default();
    access::enter(&request.app, slug, request.requester.clone()).await.is_ok_and(|access| access.info.by_link)
}
