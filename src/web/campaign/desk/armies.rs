//! Approving starting armies (A1), and granting charts and formations (B2).

use actix_web::web::Path;
use askama::Template;
use rules::campaign::{Command, Detachment, Formation, Grant, SeatId, Slots, Stage, Status};
use serde::Deserialize;

use crate::urls::Page;
use crate::web::Response;
use crate::web::campaign::context::{CampaignContext, Curator};
use crate::web::campaign::desk::quotas;
use crate::web::form::{Name, Optional, Picked, Tick};
use crate::wording;

#[derive(Template)]
#[template(path = "desk/armies.html")]
struct ArmiesPage<'a> {
    cx: &'a CampaignContext,
}

#[derive(Template)]
#[template(path = "desk/grants.html")]
struct GrantsPage<'a> {
    cx: &'a CampaignContext,
    seat: SeatId,
}

pub async fn show(Curator(cx): Curator) -> Response {
    if cx.view().rules.armies { cx.render(&ArmiesPage { cx: &cx }) } else { cx.moved_on(cx.urls.page(Page::Settings)) }
}

#[derive(Deserialize)]
#[serde(rename_all = "kebab-case")]
enum Action {
    Approve,
    Reopen,
}

#[derive(Deserialize)]
struct ApproveForm {
    /// A sealed curator has seen no version of the army.
    revision: Optional<Picked<i32>>,
}

pub async fn post(Curator(cx): Curator) -> Response {
    let response = act(&cx).await;
    cx.or_redraw(response, |cx| show(Curator(cx))).await
}

pub async fn show_grants(Curator(cx): Curator, path: Path<(String, SeatId)>) -> Response {
    cx.render(&GrantsPage { cx: &cx, seat: cx.seat(path.1)? })
}

async fn act(cx: &CampaignContext) -> Response {
    let form = cx.posted();
    let seat = form.about()?;
    let command = match form.action()? {
        Action::Approve => Command::Approve { seat, revision: form.read::<ApproveForm>()?.revision.0 },
        Action::Reopen => Command::ReopenArmy(seat),
    };
    cx.execute(command).await?;
    cx.saved()
}

#[derive(Deserialize)]
#[serde(rename_all = "kebab-case")]
enum GrantAction {
    Chart,
    StandardChart,
    Formation,
    Withdraw,
}

/// A new one has quotas too, in the part called `main`.
#[derive(Deserialize)]
struct FormationForm {
    name: Name,
    allied: Tick,
}

pub async fn post_grants(Curator(cx): Curator, path: Path<(String, SeatId)>) -> Response {
    let response = grant(&cx, path.1).await;
    cx.or_redraw(response, |cx| show_grants(Curator(cx), path)).await
}

async fn grant(cx: &CampaignContext, seat: SeatId) -> Response {
    let form = cx.posted();
    let grant = match form.action()? {
        GrantAction::Chart => Grant::Chart(Some(quotas::chart(form)?)),
        GrantAction::StandardChart => Grant::Chart(None),
        GrantAction::Formation => {
            let FormationForm { name, allied } = form.read()?;
            let detachment = if allied.0 { Detachment::Allied } else { Detachment::Main };
            Grant::Formation(name.0, Some(Formation { detachment, slots: quotas::slots(&form.part("main"))? }))
        }
        GrantAction::Withdraw => Grant::Formation(form.read::<FormationForm>()?.name.0, None),
    };
    cx.execute(Command::Grant(seat, grant)).await?;
    cx.saved()
}
