//! The standings, and the victory page.

use askama::Template;

use super::chronicle::chart::Chart;
use crate::rules::campaign::{Claim, Objective, Stage, Summary};
use crate::web::scene::Scene;
use crate::web::visit::redirect;
use crate::web::words::Line;
use crate::web::{Answer, markdown, picture::Picture};

#[derive(Template)]
#[template(path = "campaign/standings.html")]
struct StandingsPage<'a> {
    v: &'a Scene,
    chart: Option<Chart<'a>>,
}

#[derive(Template)]
#[template(path = "campaign/victory.html")]
struct VictoryPage<'a> {
    v: &'a Scene,
    picture: Picture<'a>,
    reasons: Vec<Line>,
    story: String,
    /// V4.
    ended_early: bool,
}

pub async fn show(scene: Scene) -> Answer {
    scene.render(&StandingsPage { v: &scene, chart: scene.chart(None).await? })
}

pub async fn victory(scene: Scene) -> Answer {
    let view = scene.view();
    let Stage::Ended { winner } = view.stage else { return Ok(redirect(&scene.url("/standings"))) };
    let last = scene.site.chronicle(&scene.access, view.turn..=view.turn).await?;
    let summary: Option<&Summary> = last.first().and_then(|chapter| chapter.summary.as_ref());
    let contenders = summary.into_iter().flat_map(|summary| &summary.closing.contenders);
    let reasons = contenders
        .filter(|contender| Some(contender.seat) == winner)
        .flat_map(|contender| scene.victory_lines(contender));
    let story = summary.map(|summary| markdown::render(&summary.story)).unwrap_or_default();
    scene.render(&VictoryPage {
        v: &scene,
        picture: Picture::of(&scene),
        reasons: reasons.collect(),
        story,
        ended_early: summary.is_none(),
    })
}
