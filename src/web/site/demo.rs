//! The demo's buttons: be somebody, play Last Fleet, and let the others act. `serve` has none of them.

use askama::Template;
use serde::Deserialize;

use crate::app::demo::{self, DemoCampaign};
use crate::urls::{self, Page};
use crate::web::campaign::context::CampaignContext;
use crate::web::form::Name;
use crate::web::request::RequestContext;
use crate::web::response::redirect;
use crate::web::{Response, Result, assets, html};

#[derive(Template)]
#[template(path = "site/demo.html")]
struct DemoPage<'a> {
    cx: &'a CampaignContext,
}

/// The one that the page or its form names.
fn chosen(request: &RequestContext) -> &'static DemoCampaign {
    DemoCampaign::find(request.posted.find("campaign").unwrap_or(request.query.get("campaign")))
}

async fn enter(request: RequestContext) -> Result<CampaignContext> {
    Ok(CampaignContext::new(chosen(&request).enter(&request.app, request.account().cloned()).await?, request))
}

pub async fn show(request: RequestContext) -> Response {
    let cx = enter(request).await?;
    cx.render(&DemoPage { cx: &cx })
}

#[derive(Deserialize)]
#[serde(rename_all = "kebab-case")]
enum Action {
    Be,
    Fleet,
    Others,
}

#[derive(Deserialize)]
struct BeForm {
    name: Name,
}

pub async fn post(request: RequestContext) -> Response {
    let cx = enter(request).await?;
    let home = cx.urls.page(Page::Map);
    match cx.posted().action()? {
        Action::Be => {
            let BeForm { name } = cx.posted().read()?;
            cx.request.signed_in(&demo::sign_in(cx.app(), &name.0).await?, redirect(&home))
        }
        Action::Fleet => {
            let session = demo::sign_in(cx.app(), demo::FLEET_PLAYER).await?;
            cx.request.signed_in(&session, redirect(&urls::fleet_game(demo::SLUG)))
        }
        Action::Others => {
            let acted = chosen(&cx.request).let_others_act(cx.app(), cx.view().viewer.member).await?;
            cx.done(if acted { "done-others-acted" } else { "done-others-wait" }, &home)
        }
    }
}
