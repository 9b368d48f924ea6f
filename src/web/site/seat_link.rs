//! Opening a seat by its private link. It takes a press, so that a chat's link preview is not counted as a device.

use actix_web::http::header::USER_AGENT;
use actix_web::web::Path;
use actix_web::{HttpRequest, HttpResponse};
use anyhow::Context;
use askama::Template;

use crate::play::Token;
use crate::rules::campaign::SeatId;
use crate::web::scene::Scene;
use crate::web::visit::{Visit, redirect};
use crate::web::{Answer, Result, cookies};

/// The first match wins: Edge also says "Chrome", and Android also says "Linux".
const BROWSERS: [(&str, &str); 8] = [
    ("Edg", "Edge"),
    ("OPR", "Opera"),
    ("YaBrowser", "Yandex"),
    ("Firefox", "Firefox"),
    ("FxiOS", "Firefox"),
    ("Chrom", "Chrome"),
    ("CriOS", "Chrome"),
    ("Safari", "Safari"),
];
const SYSTEMS: [(&str, &str); 6] = [
    ("Android", "Android"),
    ("iPhone", "iPhone"),
    ("iPad", "iPad"),
    ("Windows", "Windows"),
    ("Mac OS", "macOS"),
    ("Linux", "Linux"),
];

#[derive(Template)]
#[template(path = "site/seat_link.html")]
struct SeatLinkPage<'a> {
    v: &'a Scene,
    seat: SeatId,
}

/// A browser gets the same device token each time it opens the link, so it is listed once.
async fn arrive(visit: Visit, link: &Token) -> Result<(Scene, SeatId, Token)> {
    let device = visit.browser.joined(link);
    let (access, seat) = visit.site.seat_link(link, visit.asker.clone().holding(device.clone())).await?;
    Ok((Scene::new(access, visit), seat, device))
}

pub async fn show(visit: Visit, link: Path<Token>) -> Answer {
    let (scene, seat, device) = arrive(visit, &link).await?;
    if scene.access.place.by_link {
        return with_device(&scene, Some(&device), redirect(&scene.url("")));
    }
    scene.render(&SeatLinkPage { v: &scene, seat })
}

pub async fn post(visit: Visit, link: Path<Token>, request: HttpRequest) -> Answer {
    let (scene, _, device) = arrive(visit, &link).await?;
    let agent = request.headers().get(USER_AGENT).and_then(|agent| agent.to_str().ok()).unwrap_or_default();
    scene.site.open_seat(&link, &device, &label(agent)).await?;
    with_device(&scene, Some(&device), redirect(&scene.url("")))
}

/// Sets or clears the cookie that speaks for a seat, on that campaign's pages alone.
pub fn with_device(scene: &Scene, device: Option<&Token>, mut response: HttpResponse) -> Answer {
    let mut cookie =
        device.map_or_else(|| scene.expired_cookie(cookies::DEVICE), |device| scene.cookie(cookies::DEVICE, device));
    cookie.set_path(scene.url(""));
    response.add_cookie(&cookie).context("a token fits a cookie")?;
    Ok(response)
}

fn label(agent: &str) -> String {
    let name = |known: &[(&str, &'static str)]| {
        known.iter().find(|(mark, _)| agent.contains(mark)).map_or("?", |&(_, name)| name)
    };
    format!("{} · {}", name(&BROWSERS), name(&SYSTEMS))
}
