//! The map's twin as a table, and a page for each location.

use actix_web::web::Path;
use askama::Template;
use rules::campaign::{CardHolder, Learnt, Location, LocationId};

use crate::urls::Page;
use crate::web::campaign::context::CampaignContext;
use crate::web::error::WebError;
use crate::web::map_svg::MapSvg;
use crate::web::{Response, assets, html};
use crate::wording;

#[derive(Template)]
#[template(path = "campaign/locations.html")]
struct LocationsPage<'a> {
    cx: &'a CampaignContext,
}

#[derive(Template)]
#[template(path = "campaign/location.html")]
struct LocationPage<'a> {
    cx: &'a CampaignContext,
    id: LocationId,
    location: &'a Location,
    map_svg: MapSvg<'a>,

    learnt: Option<Learnt>,
}

pub async fn list(cx: CampaignContext) -> Response {
    cx.render(&LocationsPage { cx: &cx })
}

pub async fn show(cx: CampaignContext, path: Path<(String, LocationId)>) -> Response {
    let view = cx.view();
    let id = path.1;
    let location = view.board.get(id).ok_or(WebError::NotFound)?;
    cx.render(&LocationPage {
        cx: &cx,
        id,
        location,
        map_svg: MapSvg::of(&cx).picking(id),

        learnt: view.viewer.seat.and_then(|seat| view.secrets(seat)?.knows.get(&id).copied()),
    })
}
