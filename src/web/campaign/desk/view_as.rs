//! "View as this player", for a curator who is not sealed. It is a cookie, which `Scene` checks on every request.

use anyhow::Context;

use crate::rules::campaign::SeatId;
use crate::web::scene::Scene;
use crate::web::visit::redirect;
use crate::web::{Answer, cookies};

/// With no seat, it ends.
pub async fn post(scene: Scene) -> Answer {
    let seat = scene.posted.about(SeatId).ok();
    let (cookie, page) = match seat {
        Some(_) if !scene.view().viewer.sees_all() => return Err(scene.shut_out()),
        Some(seat) => (scene.cookie(cookies::VIEW_AS, format!("{}.{seat}", scene.access.place.slug)), ""),
        None => (scene.expired_cookie(cookies::VIEW_AS), "/desk/people"),
    };
    let mut response = redirect(&scene.url(page));
    response.add_cookie(&cookie).context("a slug fits a cookie")?;
    Ok(response)
}
