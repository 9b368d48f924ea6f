//! The map's twin as a table, and a page for each location.

use actix_web::web::Path;
use askama::Template;

use crate::rules::campaign::{Learnt, Location, LocationId, SeatId};
use crate::web::Answer;
use crate::web::error::Error;
use crate::web::picture::Picture;
use crate::web::scene::Scene;

#[derive(Template)]
#[template(path = "campaign/locations.html")]
struct LocationsPage<'a> {
    v: &'a Scene,
}

#[derive(Template)]
#[template(path = "campaign/location.html")]
struct LocationPage<'a> {
    v: &'a Scene,
    id: LocationId,
    location: &'a Location,
    picture: Picture<'a>,
    hero: Option<SeatId>,
    learnt: Option<Learnt>,
}

pub async fn list(scene: Scene) -> Answer {
    scene.render(&LocationsPage { v: &scene })
}

pub async fn show(scene: Scene, path: Path<(String, LocationId)>) -> Answer {
    let (view, id) = (scene.view(), path.1);
    let location = view.board.get(id).ok_or(Error::NotFound)?;
    scene.render(&LocationPage {
        v: &scene,
        id,
        location,
        picture: Picture::of(&scene).picking(id),
        hero: location.owner.filter(|owner| view.players[owner].hero == id),
        learnt: view.viewer.seat.and_then(|seat| view.secrets(seat)?.knows.get(&id).copied()),
    })
}
