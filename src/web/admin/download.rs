//! One request for a backup or an export. The admin takes the file here, and sends this page to those who must agree.

use std::io;
use std::os::unix::fs::FileExt;
use std::sync::Arc;

use actix_web::HttpResponse;
use actix_web::body::SizedStream;
use actix_web::http::header::{ContentDisposition, ContentEncoding};
use actix_web::web::{Bytes, Path};
use anyhow::Context;
use askama::Template;
use futures_util::{Stream, stream};
use serde::Deserialize;
use tokio::task::spawn_blocking;

use crate::app::downloads::{self, DownloadView, DownloadedFile};
use crate::web::Response;
use crate::web::error::WebError;
use crate::web::request::RequestContext;
use crate::web::response::redirect;
use crate::web::share::ShareLink;
use crate::web::site::recovery::check_known;

const CHUNK_BYTES: usize = 256 << 10;

#[derive(Template)]
#[template(path = "admin/download.html")]
struct DownloadPage<'a> {
    cx: &'a RequestContext,
    download: DownloadView,
    link: ShareLink,
}

pub async fn show(request: RequestContext, key: Path<String>) -> Response {
    check_known(&request).await?;
    let download = downloads::view(&request.app, &key, request.account(), &request.browser).await?;
    request.render(&DownloadPage { cx: &request, download, link: ShareLink::new(request.link(&request.path)) })
}

#[derive(Deserialize)]
#[serde(rename_all = "kebab-case")]
enum Action {
    Agree,
    Withdraw,
    Take,
}

pub async fn post(request: RequestContext, key: Path<String>) -> Response {
    check_known(&request).await?;
    // Somebody who may not see the request is told so, whatever they send.
    downloads::view(&request.app, &key, request.account(), &request.browser).await?;
    let response = match request.posted.action()? {
        Action::Agree => answer(&request, &key, true).await,
        Action::Withdraw => answer(&request, &key, false).await,
        Action::Take => take(&request, &key).await,
    };
    request.or_redraw(response, |request| show(request, key)).await
}

async fn answer(request: &RequestContext, key: &str, agrees: bool) -> Response {
    downloads::answer(&request.app, key, request.account(), &request.browser, agrees).await?;
    Ok(redirect(&request.path))
}

async fn take(request: &RequestContext, key: &str) -> Response {
    let download = downloads::take(&request.app, key, request.account().ok_or(WebError::SignIn)?).await?;
    let size = download.file.metadata().context("cannot read a download back")?.len();
    Ok(HttpResponse::Ok()
        .content_type("application/zip")
        .insert_header(ContentDisposition::attachment(&download.name))
        // It is compressed already.
        .insert_header(ContentEncoding::Identity)
        .body(SizedStream::new(size, chunks(download))))
}

/// Each from its own place, as two requests may read the file at once.
fn chunks(download: Arc<DownloadedFile>) -> impl Stream<Item = io::Result<Bytes>> {
    stream::try_unfold(0, move |offset| {
        let download = Arc::clone(&download);
        let read = move || {
            let mut chunk = vec![0; CHUNK_BYTES];
            let length = download.file.read_at(&mut chunk, offset)?;
            chunk.truncate(length);
            Ok((length > 0).then(|| (chunk.into(), offset + length as u64)))
        };
        async { spawn_blocking(read).await? }
    })
}
