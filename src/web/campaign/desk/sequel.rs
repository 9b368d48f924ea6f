//! A new campaign from this one.

use askama::Template;
use rules::campaign::{Ruleset, wall_time};
use serde::Deserialize;

use crate::app::sequel::{self, Sequel};
use crate::urls::{CampaignUrls, Page};
use crate::web::campaign::context::{CampaignContext, Curator};
use crate::web::campaign::deadlines::DeadlineForm;
use crate::web::campaign::start_form::{self, StartForm};
use crate::web::error::WebError;
use crate::web::form::{ErrorFields, TIME_FORMAT, Tick};
use crate::web::{Response, html};
use crate::wording;

#[derive(Template)]
#[template(path = "desk/sequel.html")]
struct SequelPage<'a> {
    cx: &'a CampaignContext,
    first_deadline: String,
}

pub async fn show(Curator(cx): Curator) -> Response {
    let view = cx.view();
    let first_deadline = view.latest_rules().calendar.first_deadline(wall_time(view.zone, view.now));
    cx.render(&SequelPage { cx: &cx, first_deadline: first_deadline.format(TIME_FORMAT).to_string() })
}

/// What carries over. It has the fields of a [`StartForm`] too.
#[derive(Deserialize)]
struct SequelForm {
    map: Tick,
    rules: Tick,
    members: Tick,
}

pub async fn post(Curator(cx): Curator) -> Response {
    let response = create(&cx).await.map_err(DeadlineForm::locate);
    cx.or_redraw(response, |cx| show(Curator(cx))).await
}

async fn create(cx: &CampaignContext) -> Response {
    let start: StartForm = cx.posted().read()?;
    let SequelForm { map, rules, members } = cx.posted().read()?;
    let view = cx.view();
    let next_rules = if rules.0 { view.latest_rules().clone() } else { Ruleset::standard() };
    let now = wall_time(view.zone, view.now);
    // The form has no field for it where this campaign has no orders.
    let usual = (!view.latest_rules().has_orders() && !cx.posted().is_filled("no_clock"))
        .then(|| next_rules.first_deadline(now));
    let sequel = Sequel {
        first_deadline: if usual.is_some() { usual } else { start.first_deadline(&next_rules, now)? },
        curator_plays: start.curator_plays()?,
        name: start.name.0,
        invitation: start_form::invitation(&cx.request)?,
        same_map: map.0,
        same_rules: rules.0,
        same_members: members.0,
    };
    let slug = sequel::create(cx.app(), &cx.access, cx.request.account().ok_or(WebError::SignIn)?, sequel).await?;
    cx.done("done-founded", &CampaignUrls::new(&slug).page(Page::Desk))
}
