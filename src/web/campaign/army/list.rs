//! The army page: characters, units, the fallen and the ledger.

use actix_web::web::Path;
use askama::Template;
use rules::campaign::{Army, ArmyEdit, Character, Condition, LedgerLine, Rank, SeatId, Stage, Unit, UnitId, UnitRole};
use serde::Deserialize;

use super::{army_of, edit_army, recruit};
use crate::app::history;
use crate::urls::{Page, SeatUrl};
use crate::web::campaign::context::{CampaignContext, Member};
use crate::web::form::LongText;
use crate::web::{Response, assets, html};
use crate::wording::{self, Line};

#[derive(Template)]
#[template(path = "army/list.html")]
struct ArmyPage<'a> {
    cx: &'a CampaignContext,
    seat: SeatId,
    army: &'a Army,
    ledger: Vec<LedgerLine>,
}

pub async fn show(cx: CampaignContext, path: Path<(String, SeatId)>) -> Response {
    let seat = path.1;
    let army = army_of(&cx, path.1)?;
    cx.render(&ArmyPage { cx: &cx, seat, army, ledger: history::ledger(cx.app(), &cx.access, seat).await? })
}

#[derive(Deserialize)]
#[serde(rename_all = "kebab-case")]
enum Action {
    Recruit,
    Rules,
}

#[derive(Deserialize)]
struct ArmyRulesForm {
    text: LongText,
}

pub async fn post(Member(cx): Member, path: Path<(String, SeatId)>) -> Response {
    let response = act(&cx, path.1).await;
    cx.or_redraw(response, |cx| show(cx, path)).await
}

async fn act(cx: &CampaignContext, seat: SeatId) -> Response {
    match cx.posted().action()? {
        Action::Recruit => recruit(cx, seat, vec![super::profile(cx.posted())?], None).await?,
        Action::Rules => {
            let ArmyRulesForm { text } = cx.posted().read()?;
            edit_army(cx, seat, ArmyEdit::Rules(text.0)).await?;
        }
    }
    cx.saved()
}

impl ArmyPage<'_> {
    fn units(&self) -> Vec<(UnitId, &Unit)> {
        let mut units: Vec<_> = self.army.living().collect();
        units.sort_by_key(|(_, unit)| (unit.rank() != Some(Rank::Hero), unit.profile.role));
        units
    }

    fn characters(&self) -> Vec<(UnitId, &Unit, &Character)> {
        self.units().into_iter().filter_map(|(id, unit)| Some((id, unit, unit.character.as_ref()?))).collect()
    }

    fn fallen(&self) -> Vec<(UnitId, &Unit)> {
        self.army.units.iter().filter(|(_, unit)| unit.is_lost()).map(|(&id, unit)| (id, unit)).collect()
    }

    fn has_xp_lines(&self, id: &UnitId) -> bool {
        self.ledger.iter().any(|line| line.unit == Some(*id))
    }

    fn starting_errors(&self) -> Vec<Line> {
        let view = self.cx.view();
        let starting_errors = self.army.starting_errors(&view.rules.army, &view.players[&self.seat].grants);
        starting_errors.iter().map(|error| wording::armies::starting_army_error(&self.cx.lang, error)).collect()
    }

    /// It was reported destroyed, and the report is not confirmed yet (A3).
    fn is_unrolled(&self, id: &UnitId) -> bool {
        let open = self.cx.view().battles.iter().filter(|seen| seen.progress.settlement().is_none());
        open.filter_map(|seen| seen.battle.listed_losses.get(&self.seat))
            .any(|army_losses| army_losses.destroyed.contains_key(id))
    }
}
