//! Spending a claim, by tapping the map (L3).

use std::collections::BTreeMap;

use askama::Template;
use rules::campaign::{ClaimTarget, LandClaim, LocationId, RuleError, SeatId, TeamId, TurnCommand};
use serde::Deserialize;

use crate::urls::Page;
use crate::web::campaign::context::{CampaignContext, Member};
use crate::web::form::{Optional, Picked};
use crate::web::map_svg::MapSvg;
use crate::web::response::redirect;
use crate::web::{Response, assets, html};
use crate::wording::{self, Line};

#[derive(Template)]
#[template(path = "campaign/claim.html")]
struct ClaimPage<'a> {
    cx: &'a CampaignContext,
    map_svg: MapSvg<'a>,
    /// The one that is spent next, and how many there are.
    claim: Option<&'a LandClaim>,
    open: usize,
    targets: BTreeMap<LocationId, ClaimTarget>,
    /// What became of the army's earlier claims of this turn, latest first.
    spent: Vec<Line>,
}

/// The viewer's own, or with `?for=SEAT` the one that a curator who sees all acts for.
fn seat_in_question(cx: &CampaignContext) -> Option<SeatId> {
    let view = cx.view();
    let asked = cx
        .request
        .query
        .get("for")
        .parse()
        .ok()
        .filter(|seat| view.players.contains_key(seat) && view.viewer.may_act_for(*seat));
    asked.or(view.viewer.seat)
}

pub async fn show(Member(cx): Member) -> Response {
    let view = cx.view();
    let Some(seat) = seat_in_question(&cx).filter(|_| view.rules.has_claims()) else {
        return cx.moved_on(cx.urls.page(Page::Map));
    };
    let open = view.open_claims(seat);
    let claim = open.iter().copied().find(|claim| !view.claim_targets(claim).is_empty()).or(open.first().copied());
    let targets = claim.map(|claim| view.claim_targets(claim)).unwrap_or_default();
    let own = view.land_claims.iter().rev().filter(|claim| (claim.seat, claim.turn) == (seat, view.turn));
    let spent = own.filter_map(|claim| wording::games::claim_line(&cx.words(), claim)).collect();
    let map_svg = MapSvg::of(&cx).marking(targets.keys()).whole();
    cx.render(&ClaimPage { cx: &cx, map_svg, claim, open: open.len(), targets, spent })
}

#[derive(Deserialize)]
struct ClaimForm {
    location: Picked<LocationId>,
    /// Each target's owner, as the page showed it.
    #[serde(default)]
    owners: BTreeMap<LocationId, Optional<Picked<TeamId>>>,
}

pub async fn post(Member(cx): Member) -> Response {
    let response = spend(&cx).await;
    cx.or_redraw(response, |cx| show(Member(cx))).await
}

async fn spend(cx: &CampaignContext) -> Response {
    let ClaimForm { location: Picked(location), owners } = cx.posted().read()?;
    let owner = owners.get(&location).ok_or(RuleError::NotClaimable)?.0;
    cx.execute_in_turn(TurnCommand::SpendClaim { claim: cx.posted().about()?, location, owner }).await?;
    let other = seat_in_question(cx).filter(|&seat| Some(seat) != cx.view().viewer.seat);
    Ok(redirect(&format!("{}{}", cx.request.path, other.map(|seat| format!("?for={seat}")).unwrap_or_default())))
}

impl ClaimPage<'_> {
    fn label(&self, id: &LocationId, target: &ClaimTarget) -> String {
        let words = self.cx.words();
        let owner = words.view.board[*id].owner.map(|team| words.team(&team).to_owned());
        let odds = wording::games::claim_odds(&words, target).map(|odds| odds.to_string());
        [words.place(id)].into_iter().chain(owner).chain(odds).collect::<Vec<_>>().join(" · ")
    }
}
