//! The draft of a resolution, on the map.

use std::collections::BTreeSet;

use askama::Template;
use rules::campaign::{BattleId, Draft, GameResult, Pairing, SeatId, TurnCommand};
use serde::Deserialize;

use crate::urls::Page;
use crate::web::campaign::battle_forms::{self, BattleAction};
use crate::web::campaign::battle_options;
use crate::web::campaign::context::{CampaignContext, Curator};
use crate::web::form::AsSent;
use crate::web::map_svg::MapSvg;
use crate::web::{Response, assets, html};
use crate::wording;

#[derive(Template)]
#[template(path = "desk/draft.html")]
struct DraftPage<'a> {
    cx: &'a CampaignContext,
    map_svg: MapSvg<'a>,
    draft: &'a Draft,
}

pub async fn show(Curator(cx): Curator) -> Response {
    match cx.access.draft() {
        Some(draft) => cx.render(&DraftPage {
            cx: &cx,
            map_svg: MapSvg::of(&cx).previewing(&cx, &draft.resolution),
            draft: &draft,
        }),
        None => cx.moved_on(cx.urls.page(Page::Desk)),
    }
}

#[derive(Deserialize)]
#[serde(untagged)]
enum Action {
    Draft(DraftAction),
    Battle(BattleAction),
}

#[derive(Deserialize)]
#[serde(rename_all = "kebab-case")]
enum DraftAction {
    Publish,
    Reset,
}

#[derive(Deserialize)]
struct PublishForm {
    /// Of the draft that the curator has looked at.
    digest: AsSent,
}

pub async fn post(Curator(cx): Curator) -> Response {
    let response = act(&cx).await;
    cx.or_redraw(response, |cx| show(Curator(cx))).await
}

async fn act(cx: &CampaignContext) -> Response {
    let form = cx.posted();
    match form.action()? {
        Action::Draft(DraftAction::Publish) => {
            let PublishForm { digest } = form.read()?;
            cx.execute_in_turn(TurnCommand::Publish { digest: digest.0 }).await?;
            return cx.done(
                "done-published",
                &cx.urls.page(if cx.view().rules.has_orders() { Page::Map } else { Page::Tonight }),
            );
        }
        Action::Draft(DraftAction::Reset) => cx.execute_in_turn(TurnCommand::ResetDraft).await?,
        Action::Battle(action) => cx.execute_in_turn(battle_forms::command(action, cx)?).await?,
    }
    cx.done("done-draft-changed", &cx.request.path)
}

impl DraftPage<'_> {
    /// How many games each player would have, those as the militia included.
    fn games(&self) -> Vec<(SeatId, usize)> {
        let members = &self.cx.view().members;
        let plays = |seat, battle: &Pairing| {
            battle.sides.contains(&seat) || battle.militia.is_some_and(|id| members[&id].seat == Some(seat))
        };
        let resolution = &self.draft.resolution;
        let carried = self.cx.view().battles.iter().filter(|seen| seen.progress.settlement().is_none());
        let battles = resolution.battles.iter().chain(carried.map(|seen| &seen.battle.pairing));
        let games = |&seat| (seat, battles.clone().filter(|battle| plays(seat, battle)).count());
        resolution.authors.keys().map(games).collect()
    }

    /// How often the players of a paired game have met before.
    fn repeats(&self, game: &Pairing) -> usize {
        let are_its_players = |result: &&GameResult| {
            game.sides.first() == Some(&result.seat) && !result.opponents.is_disjoint(&game.sides)
        };
        self.cx.view().scores.all_results().filter(|_| game.game.is_some()).filter(are_its_players).count()
    }

    /// Everybody in the paired games but for this one's players, and the odd one out.
    fn swappable(&self, game: &Pairing) -> Vec<SeatId> {
        let resolution = &self.draft.resolution;
        let paired = resolution.battles.iter().filter(|other| other.game.is_some()).flat_map(|other| &other.sides);
        let others: BTreeSet<_> = paired.copied().chain(resolution.odd_one_out).collect();
        others.difference(&game.sides).copied().collect()
    }

    fn merges(&self, battle: &Pairing) -> Vec<BattleId> {
        self.draft.crossings.iter().filter(|&&(one, _)| one == battle.id()).map(|&(_, other)| other).collect()
    }
}
