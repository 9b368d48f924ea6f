//! The standings, and the victory page.

use crate::web::form::{Optional, Picked};
use askama::Template;
use rules::campaign::{Claim, Command, RuleError, SeatId, Stage, Summary, Victory};
use serde::Deserialize;

use super::chronicle::chart::Chart;
use crate::app::history;
use crate::urls::Page;
use crate::web::campaign::chronicle::chart;
use crate::web::campaign::context::{CampaignContext, Curator};
use crate::web::map_svg::MapSvg;
use crate::web::response::redirect;
use crate::web::{Response, assets, html, markdown};
use crate::wording::{self, Line};

#[derive(Template)]
#[template(path = "campaign/standings.html")]
struct StandingsPage<'a> {
    cx: &'a CampaignContext,
    chart: Option<Chart<'a>>,
}

#[derive(Template)]
#[template(path = "campaign/victory.html")]
struct VictoryPage<'a> {
    cx: &'a CampaignContext,
    map_svg: MapSvg<'a>,
    reasons: Vec<Line>,
    story: String,
    /// Whether a curator ended the campaign, or picked its winner, and why.
    curators_part: Vec<Line>,
}

pub async fn show(cx: CampaignContext) -> Response {
    cx.render(&StandingsPage { cx: &cx, chart: chart::load(&cx, None).await? })
}

#[derive(Deserialize)]
struct AwardForm {
    seat: Optional<Picked<SeatId>>,
}

/// A curator picks who gets an award (P4).
pub async fn post(Curator(cx): Curator) -> Response {
    let response = pick_award(&cx).await;
    cx.or_redraw(response, show).await
}

async fn pick_award(cx: &CampaignContext) -> Response {
    let awards = &cx.view().rules.awards;
    cx.posted().check_shown(awards)?;
    let award = awards.get(cx.posted().about::<usize>()?).ok_or(RuleError::NoSuchThing)?;
    cx.execute(Command::PickAward(award.name.clone(), cx.posted().read::<AwardForm>()?.seat.0)).await?;
    cx.done("done-saved", &cx.urls.section(Page::Standings, "awards"))
}

pub async fn victory(cx: CampaignContext) -> Response {
    let view = cx.view();
    let Stage::Ended { winner } = view.stage else { return Ok(redirect(&cx.urls.page(Page::Standings))) };
    let last = history::chronicle(cx.app(), &cx.access, view.turn..=view.turn).await?;
    let summary: Option<&Summary> = last.first().and_then(|chapter| chapter.summary.as_ref());
    let contenders = summary.into_iter().flat_map(|summary| &summary.closing.contenders);
    let reasons = contenders
        .filter(|contender| Some(contender.team) == winner)
        .flat_map(|contender| wording::closing::victory_lines(&cx.words(), contender));
    let curators_part =
        wording::log::about_the_winner(&cx.words(), &history::log(cx.app(), &cx.access).await?, summary);
    let story = summary.map(|summary| markdown::render(&summary.story)).unwrap_or_default();
    cx.render(&VictoryPage { cx: &cx, map_svg: MapSvg::of(&cx), reasons: reasons.collect(), story, curators_part })
}
