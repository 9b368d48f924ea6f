//! Moving in a campaign that was begun elsewhere.

use std::collections::BTreeMap;

use askama::Template;
use rules::campaign::{Command, LocationId, SeatId, Stage, StartingPosition, Tally, bounds};
use serde::Deserialize;

use crate::app::commands;
use crate::urls::Page;
use crate::web::campaign::context::{CampaignContext, Curator};
use crate::web::form::{Number, Optional, Picked, PointsInput, ScoreInput, Tick};
use crate::web::{Response, html};
use crate::wording;

#[derive(Template)]
#[template(path = "desk/move_in.html")]
struct MoveInPage<'a> {
    cx: &'a CampaignContext,
}

pub async fn show(Curator(cx): Curator) -> Response {
    if cx.view().stage == Stage::Setup {
        cx.render(&MoveInPage { cx: &cx })
    } else {
        cx.moved_on(cx.urls.page(Page::Desk))
    }
}

#[derive(Deserialize)]
struct MoveInForm {
    #[serde(default)]
    rows: BTreeMap<SeatId, ArmyRow>,
    first_turn: Number<1, { *bounds::TURN.end() }>,
    finish: Tick,
}

#[derive(Deserialize)]
struct ArmyRow {
    hero: Picked<LocationId>,
    bank: Optional<PointsInput>,
    won: PointsInput,
    drawn: PointsInput,
    lost: PointsInput,
    score: Optional<ScoreInput>,
}

impl From<ArmyRow> for StartingPosition {
    fn from(ArmyRow { hero, bank, won, drawn, lost, score }: ArmyRow) -> StartingPosition {
        StartingPosition {
            hero: hero.0,
            bank: bank.0,
            tally: Tally { won: won.0, drawn: drawn.0, lost: lost.0 },
            score: score.0.unwrap_or(0),
        }
    }
}

pub async fn post(Curator(cx): Curator) -> Response {
    let response = act(&cx).await;
    cx.or_redraw(response, |cx| show(Curator(cx))).await
}

async fn act(cx: &CampaignContext) -> Response {
    let MoveInForm { rows, first_turn, finish } = cx.posted().read()?;
    let armies = rows.into_iter().map(|(seat, row)| Command::MoveIn(seat, row.into()));
    commands::execute_all(cx.app(), &cx.access, armies.chain([Command::SetFirstTurn(first_turn.0)])).await?;
    cx.done("done-saved", &cx.urls.page(if finish.0 { Page::Desk } else { Page::MoveIn }))
}

impl MoveInPage<'_> {
    fn score(&self, seat: &SeatId) -> i32 {
        self.cx.view().scoreboard().player(*seat).of(rules::campaign::Measure::Adjustment)
    }

    /// Empty for a sealed curator, who writes it unseen.
    fn bank(&self, seat: &SeatId) -> String {
        self.cx.view().secrets(*seat).map(|secrets| secrets.bank.to_string()).unwrap_or_default()
    }
}
