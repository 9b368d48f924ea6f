//! Reading a posted body, within a limit, and checking that it comes from one of the site's own pages.

use std::rc::Rc;

use actix_multipart::Multipart;
use actix_web::dev::ServiceRequest;
use actix_web::web::Payload;
use subtle::ConstantTimeEq;

use crate::app::access;
use crate::urls;
use crate::web::Result;
use crate::web::error::WebError;
use crate::web::form::{Form, multipart};
use crate::web::request::RequestContext;

/// Room for the longest text in any script, percent-encoded, several times over.
const MAX_FORM_BYTES: usize = 1 << 20;

/// Fills in `request.posted` and `request.files`, even if the CSRF token is wrong: the error page hands long texts back.
pub async fn read_form(request: &mut RequestContext, http: &mut ServiceRequest) -> Result<()> {
    let payload = http.extract::<Payload>().await.or(Err(WebError::BadRequest))?;
    let (form, files) = if header(http, "content-type").starts_with("multipart/form-data") {
        let file_room = if may_upload(request).await { multipart::MAX_BYTES } else { MAX_FORM_BYTES };
        multipart::read(Multipart::new(http.headers(), payload), MAX_FORM_BYTES, file_room).await?
    } else {
        let body = payload.to_bytes_limited(MAX_FORM_BYTES).await.or(Err(WebError::TooLarge))?;
        (Form::from_urlencoded(&body.or(Err(WebError::BadRequest))?), Vec::new())
    };
    if !matches!(header(http, "sec-fetch-site"), "" | "same-origin" | "none") {
        return Err(WebError::Forged);
    }
    request.posted = Rc::new(form);
    request.files = files;
    let is_genuine = request.posted.get("csrf").as_bytes().ct_eq(request.csrf.as_bytes());
    if is_genuine.into() { Ok(()) } else { Err(WebError::Forged) }
}

fn header<'a>(http: &'a ServiceRequest, name: &str) -> &'a str {
    http.headers().get(name).and_then(|value| value.to_str().ok()).unwrap_or_default()
}

/// Only somebody with an account or a guest's link gets the room for an upload.
async fn may_upload(request: &RequestContext) -> bool {
    if request.account().is_some() {
        return true;
    }
    let slug = urls::slug_in(&request.path).unwrap_or_default();
    access::enter(&request.app, slug, request.requester.clone()).await.is_ok_and(|access| access.info.by_link)
}
