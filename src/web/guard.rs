//! What happens around every page: who is asking, in what language, whether a form is genuine, and the error pages.

use std::rc::Rc;
use std::time::Instant;

use actix_web::body::BoxBody;
use actix_web::dev::{ServiceRequest, ServiceResponse};
use actix_web::http::header::{self, HeaderValue};
use actix_web::middleware::{DefaultHeaders, Next};
use actix_web::web::{Bytes, Data, Payload};
use actix_web::{HttpMessage, HttpRequest};
use sha2::{Digest, Sha256};
use subtle::ConstantTimeEq;

use super::error::Error;
use super::form::Form;
use super::language::Language;
use super::proxy::Origin;
use super::visit::Visit;
use super::{Result, Settings, cookies, upload};
use crate::formats::input::{LARGEST_UPLOAD, Unreadable};
use crate::play::{Denial, Failure, Site, Token};

/// The target of the log's lines on requests.
pub const REQUEST_LOG: &str = "request";
/// Room for the longest text in any script, percent-encoded, several times over.
const LARGEST_FORM: usize = 1 << 20;

pub fn security_headers() -> DefaultHeaders {
    let policy = "default-src 'self'; base-uri 'none'; form-action 'self'; frame-ancestors 'none'; object-src 'none'";
    DefaultHeaders::new()
        .add((header::CONTENT_SECURITY_POLICY, policy))
        .add((header::X_CONTENT_TYPE_OPTIONS, "nosniff"))
        .add((header::REFERRER_POLICY, "same-origin"))
}

pub async fn guard(
    site: Data<Site>,
    settings: Data<Settings>,
    mut request: ServiceRequest,
    next: Next<BoxBody>,
) -> actix_web::Result<ServiceResponse> {
    let began = Instant::now();
    let known_browser = token(request.request(), cookies::BROWSER);
    let browser = known_browser.clone().unwrap_or_else(Token::random);
    let mut visit = arrive(request.request(), site, settings, &browser);
    let admitted = admit(&mut visit, &mut request).await;

    let mut response = match admitted {
        Ok(()) => {
            request.extensions_mut().insert(visit.clone());
            next.call(request).await?
        }
        Err(error) => request.error_response(error),
    };
    if let Some(page) = Error::page_for(&visit, response.response()) {
        response = response.into_response(page);
    }

    let reply = response.response_mut();
    if known_browser.is_none() {
        reply.add_cookie(&visit.cookie(cookies::BROWSER, browser))?;
    }
    if visit.query.get("lang") == visit.language.code() {
        reply.add_cookie(&visit.cookie(cookies::LANGUAGE, visit.language.code()))?;
    }
    if visit.notice.is_some() && !reply.status().is_redirection() {
        reply.add_cookie(&visit.expired_cookie(cookies::NOTICE))?;
    }
    if !reply.headers().contains_key(header::CACHE_CONTROL) {
        reply.headers_mut().insert(header::CACHE_CONTROL, HeaderValue::from_static("no-store"));
    }
    if visit.settings.log_requests {
        let (method, status) = (response.request().method(), response.status().as_u16());
        tracing::info!(target: REQUEST_LOG, "{method} {} {status} {:.1?}", route(response.request()), began.elapsed());
    }
    Ok(response)
}

/// What the log says in place of an address, which may be a secret link: `/join/{token}`.
fn route(request: &HttpRequest) -> String {
    request.match_pattern().unwrap_or_else(|| "-".into())
}

fn token(request: &HttpRequest, name: &str) -> Option<Token> {
    request.cookie(name).map(|cookie| cookie.value().into())
}

fn header<'a>(request: &'a HttpRequest, name: &str) -> &'a str {
    request.headers().get(name).and_then(|value| value.to_str().ok()).unwrap_or_default()
}

fn arrive(request: &HttpRequest, site: Data<Site>, settings: Data<Settings>, browser: &Token) -> Visit {
    let query = Form::read(request.query_string().as_bytes());
    let language = Language::from_code(query.get("lang"))
        .or_else(|| Language::from_code(request.cookie(cookies::LANGUAGE)?.value()))
        .unwrap_or_else(|| Language::accepted(header(request, "accept-language")));
    let session = token(request, cookies::SESSION);
    let notice = request.cookie(cookies::NOTICE).map(|cookie| cookie.value().to_owned());
    Visit {
        csrf: hex::encode(&Sha256::digest(format!("csrf {}", session.as_ref().unwrap_or(browser)))[..16]),
        session,
        browser: browser.clone(),
        origin: Origin::of(request, &settings),
        path: request.path().into(),
        query: Rc::new(query),
        notice: notice.filter(|key| key.starts_with("done-") && language.has(key)),
        view_as: request.cookie(cookies::VIEW_AS).map(|cookie| cookie.value().into()).unwrap_or_default(),
        ..Visit::new(site, settings, language)
    }
}

/// Every request that may change something passes here, so no form can be left unguarded.
async fn admit(visit: &mut Visit, request: &mut ServiceRequest) -> Result<()> {
    let (reading, device) = (request.method().is_safe(), token(request.request(), cookies::DEVICE));
    visit.asker = visit.site.asker(visit.session.as_ref(), device, visit.campaign_slug().filter(|_| reading)).await?;
    if reading {
        return Ok(());
    }
    let boundary = multer::parse_boundary(header(request.request(), "content-type")).ok();
    let (largest, too_large) = match boundary {
        Some(_) if is_known(visit).await => {
            (LARGEST_UPLOAD + LARGEST_FORM, Failure::from(Denial::Unreadable(Unreadable::TooLarge)).into())
        }
        _ => (LARGEST_FORM, Error::TooLarge),
    };
    let payload = request.extract::<Payload>().await.map_err(|_| Error::BadRequest)?;
    let body = payload.to_bytes_limited(largest).await.map_err(|_| too_large)?.map_err(|_| Error::BadRequest)?;
    if !matches!(header(request.request(), "sec-fetch-site"), "" | "same-origin" | "none") {
        return Err(Error::Forged);
    }
    let (form, file) = match boundary {
        Some(boundary) => upload::read(body, boundary).await?,
        None => (Form::read(&body), Bytes::new()),
    };
    (visit.posted, visit.file) = (Rc::new(form), file);
    let genuine = visit.posted.get("csrf").as_bytes().ct_eq(visit.csrf.as_bytes());
    if genuine.into() { Ok(()) } else { Err(Error::Forged) }
}

/// Only somebody with an account or a seat gets the room for an upload.
async fn is_known(visit: &Visit) -> bool {
    let seated =
        async |slug| visit.site.enter(slug, visit.asker.clone()).await.is_ok_and(|access| access.place.by_link);
    visit.account().is_some() || seated(visit.campaign_slug().unwrap_or_default()).await
}
