//! The army page: characters, units, the fallen and the ledger.

use actix_web::web::Path;
use askama::Template;

use crate::rules::campaign::{
    Army, Character, Condition, Edit, LedgerLine, Rank, SeatId, Stage, Unit, UnitId, UnitRole,
};
use crate::web::Answer;
use crate::web::error::Error;
use crate::web::scene::{Member, Scene};
use crate::web::words::Line;

#[derive(Template)]
#[template(path = "army/list.html")]
struct ArmyPage<'a> {
    v: &'a Scene,
    seat: SeatId,
    army: &'a Army,
    ledger: Vec<LedgerLine>,
}

pub async fn show(scene: Scene, path: Path<(String, SeatId)>) -> Answer {
    let (seat, army) = (path.1, scene.army_of(path.1)?);
    scene.render(&ArmyPage { v: &scene, seat, army, ledger: scene.site.ledger(&scene.access, seat).await? })
}

pub async fn post(Member(scene): Member, path: Path<(String, SeatId)>) -> Answer {
    let answer = act(&scene, path.1).await;
    scene.or_again(answer, |scene| show(scene, path)).await
}

async fn act(scene: &Scene, seat: SeatId) -> Answer {
    match scene.posted.action() {
        "recruit" => scene.recruit(seat, vec![super::profile(&scene.posted)?]).await?,
        "rules" => scene.edit_army(seat, Edit::Rules(scene.posted.text("text")?)).await?,
        _ => return Err(Error::BadRequest),
    }
    scene.done("done-saved", &scene.path)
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

    fn shortfalls(&self) -> Vec<Line> {
        let view = self.v.view();
        let shortfalls = self.army.shortfalls(&view.rules.army, &view.players[&self.seat].charter);
        shortfalls.iter().map(|shortfall| self.v.shortfall(shortfall)).collect()
    }

    /// A3: it was reported destroyed, and the report is not confirmed yet.
    fn is_unrolled(&self, id: &UnitId) -> bool {
        let open = self.v.view().battles.iter().filter(|seen| seen.progress.settlement().is_none());
        open.filter_map(|seen| seen.battle.tolls.get(&self.seat)).any(|toll| toll.destroyed.contains_key(id))
    }
}
