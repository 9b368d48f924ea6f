//! The club night: who is coming, and then who plays whom (G2).

use std::collections::BTreeMap;

use actix_web::http::header::{HeaderValue, REFRESH};
use askama::Template;
use rules::campaign::{Attendance, BattleView, Phase, SeatId, Side, TurnCommand};
use serde::Deserialize;

use crate::urls::Page;
use crate::web::campaign::context::{CampaignContext, Member};
use crate::web::error::WebError;
use crate::web::form::{Picked, Tick};
use crate::web::{Response, assets, html};
use crate::wording;

#[derive(Template)]
#[template(path = "campaign/tonight.html")]
struct TonightPage<'a> {
    cx: &'a CampaignContext,
    /// It is left on a screen at the club, with `?screen`.
    on_screen: bool,
}

pub async fn show(reader: CampaignContext) -> Response {
    if !reader.view().rules.games.paired {
        return reader.moved_on(reader.urls.page(Page::Battles));
    }
    let on_screen = reader.request.query.find("screen").is_some();
    // Anybody may walk past the screen (S5).
    let cx = if on_screen { reader.for_visitor() } else { reader };
    let mut page = cx.render(&TonightPage { cx: &cx, on_screen })?;
    if on_screen {
        page.headers_mut().insert(REFRESH, HeaderValue::from_static("30"));
    }
    Ok(page)
}

#[derive(Deserialize)]
struct AttendForm {
    answer: Picked<Attendance>,
    as_usual: Tick,
}

pub async fn post(Member(cx): Member) -> Response {
    let response = attend(&cx).await;
    cx.or_redraw(response, show).await
}

async fn attend(cx: &CampaignContext) -> Response {
    let seat = cx.view().viewer.seat.ok_or(WebError::Forbidden)?;
    let AttendForm { answer: Picked(answer), as_usual } = cx.posted().read()?;
    cx.execute_in_turn(TurnCommand::Attend { answers: BTreeMap::from([(seat, answer)]), as_usual: as_usual.0 }).await?;
    cx.done(if answer == Attendance::NotComing { "done-not-coming" } else { "done-coming" }, &cx.request.path)
}

impl TonightPage<'_> {
    /// By table, without those that were called off.
    fn games(&self) -> Vec<&BattleView> {
        let mut games: Vec<_> = self.cx.view().battles.iter().filter(|seen| !seen.battle.cancelled).collect();
        games.sort_by_key(|seen| self.table(seen).unwrap_or(i32::MAX));
        games
    }

    fn table(&self, seen: &BattleView) -> Option<i32> {
        seen.battle.pairing.game?.table
    }

    fn staying_home(&self) -> Vec<SeatId> {
        let view = self.cx.view();
        view.active_seats().filter(|seat| view.players[seat].attendance == Attendance::NotComing).collect()
    }

    /// Unless a game has been found for them since.
    fn odd_one_out(&self) -> Option<SeatId> {
        let seat = self.cx.view().resolution.as_ref()?.odd_one_out?;
        (!self.cx.view().has_game(seat)).then_some(seat)
    }
}
