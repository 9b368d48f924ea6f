//! Another generated map for a campaign that has not started.

use askama::Template;
use rules::campaign::{RuleError, Stage};

use crate::app::{map_editor, new_campaign};
use crate::urls::Page;
use crate::web::campaign::context::{CampaignContext, Curator};
use crate::web::campaign::map_choice::{self, MapChoice};
use crate::web::{Response, confirm, html};
use crate::wording;
use maps::MapSpec;

#[derive(Template)]
#[template(path = "desk/new_island.html")]
struct NewIslandPage<'a> {
    cx: &'a CampaignContext,
    map: MapChoice,
}

pub async fn show(Curator(mut cx): Curator) -> Response {
    let view = &cx.access.view;
    if view.stage != Stage::Setup {
        return Err(RuleError::AlreadyStarted.into());
    }
    let usual = MapSpec {
        kind: cx.access.drawing().kind,
        seed: rand::random(),
        locations: view.board.size(),
        starts: view.starts().max(2),
    };
    let map = MapChoice::preview(&mut cx.request, &view.rules, usual).await?;
    cx.render(&NewIslandPage { cx: &cx, map })
}

pub async fn post(Curator(cx): Curator) -> Response {
    if cx.posted().is_preview() {
        return show(Curator(cx)).await;
    }
    let response = redraw(&cx).await;
    cx.or_redraw(response, |cx| show(Curator(cx))).await
}

async fn redraw(cx: &CampaignContext) -> Response {
    let has_own_work =
        cx.access.drawing().backdrop.is_some() || !map_editor::unsaved_maps(cx.app(), &cx.access).await?.is_empty();
    if has_own_work && let Some(page) = confirm::ask(cx, confirm::question(cx, "redraw", ""))? {
        return Ok(page);
    }
    new_campaign::replace_island(cx.app(), &cx.access, map_choice::read(cx.posted(), &cx.view().rules)?).await?;
    cx.done("done-saved", &cx.urls.page(Page::Map))
}
