//! The outlines in a map. They are most of its size and seldom change, so for the map as it stands they are two files
//! that a browser keeps. Any other map has them in its page.

use actix_web::HttpResponse;
use actix_web::http::header::CACHE_CONTROL;
use actix_web::web::Path;
use anyhow::Context;
use askama::Template;
use maps::Drawing;

use crate::web::Response;
use crate::web::campaign::context::CampaignContext;
use crate::web::error::WebError;

/// The coast, and the regions by their terrain.
#[derive(Template)]
#[template(path = "parts/land_outlines.html")]
pub struct LandOutlines<'a> {
    pub drawing: &'a Drawing,
}

/// Each team's land, and the storm.
#[derive(Template)]
#[template(path = "parts/realm_outlines.html")]
pub struct RealmOutlines<'a> {
    pub drawing: &'a Drawing,
}

/// The files' addresses.
pub struct OutlineFiles {
    pub land: String,
    pub realms: String,
}

impl OutlineFiles {
    pub fn of(cx: &CampaignContext) -> OutlineFiles {
        let digests = cx.access.outline_digests();
        // Another release may write the same outlines otherwise.
        let url =
            |name, digest: &str| cx.urls.outlines(name, format_args!("{}-{digest:.12}", env!("CARGO_PKG_VERSION")));
        OutlineFiles { land: url("land", &digests.land), realms: url("realms", &digests.realms) }
    }
}

/// An address from before a change gets the outlines as they are now, and they are not kept.
pub async fn show(cx: CampaignContext, path: Path<(String, String, String)>) -> Response {
    let drawing = cx.access.drawing();
    let files = OutlineFiles::of(&cx);
    let (outlines, current) = match path.2.as_str() {
        "land" => (LandOutlines { drawing }.render(), files.land),
        "realms" => (RealmOutlines { drawing }.render(), files.realms),
        _ => return Err(WebError::NotFound),
    };
    let outlines = outlines.context("cannot render a map's outlines")?;
    let caching = if cx.request.path == current { "private, max-age=31536000, immutable" } else { "no-store" };
    let file = format!(r#"<svg xmlns="http://www.w3.org/2000/svg">{outlines}</svg>"#);
    Ok(HttpResponse::Ok().content_type("image/svg+xml").insert_header((CACHE_CONTROL, caching)).body(file))
}
