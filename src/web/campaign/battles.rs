//! This turn's battles, and the page of each.

use actix_web::web::Path;
use askama::Template;

use super::results;
use crate::rules::campaign::{BattleView, LocationId, Progress, Side, Stage, TurnNumber};
use crate::web::Answer;
use crate::web::error::Error;
use crate::web::scene::{Member, Scene};

type BattlePath = Path<(String, TurnNumber, LocationId)>;

#[derive(Template)]
#[template(path = "campaign/battles.html")]
struct BattlesPage<'a> {
    v: &'a Scene,
    mine: Vec<&'a BattleView>,
    others: Vec<&'a BattleView>,
}

#[derive(Template)]
#[template(path = "campaign/battle.html")]
struct BattlePage<'a> {
    v: &'a Scene,
    seen: &'a BattleView,
}

pub async fn list(scene: Scene) -> Answer {
    let (mine, others) = scene.view().battles.iter().partition(|seen| seen.side.is_some());
    scene.render(&BattlesPage { v: &scene, mine, others })
}

pub async fn show(scene: Scene, path: BattlePath) -> Answer {
    let (view, (_, turn, id)) = (scene.view(), path.into_inner());
    let over = turn < view.turn || (turn == view.turn && matches!(view.stage, Stage::Ended { .. }));
    match view.battle(id).filter(|_| turn == view.turn) {
        Some(seen) => scene.render(&BattlePage { v: &scene, seen }),
        None if over => scene.gone(format_args!("/chronicle/{turn}")),
        None => Err(Error::NotFound),
    }
}

pub async fn post(Member(scene): Member, path: BattlePath) -> Answer {
    let answer = act(&scene).await;
    scene.or_again(answer, |scene| show(scene, path)).await
}

async fn act(scene: &Scene) -> Answer {
    scene.step(results::step(&scene.posted)?).await?;
    scene.done("done-saved", &scene.path)
}

impl BattlePage<'_> {
    /// The side that the viewer may report for: unless another side's report stands, which is answered instead.
    fn reporting_side(&self) -> Option<Side> {
        let own_report = |side| self.seen.battle.report.as_ref().is_some_and(|report| report.by == side);
        self.seen.side.filter(|&side| match self.seen.progress {
            Progress::Unplayed => true,
            Progress::Reported { .. } | Progress::Disputed => own_report(side),
            Progress::Settled(_) => false,
        })
    }

    fn answering_side(&self) -> Option<Side> {
        self.seen.side.filter(|&side| self.seen.awaits(side))
    }

    /// C3: the stakes whose garrison the viewer may call.
    fn garrisons_to_call(&self) -> Vec<LocationId> {
        let view = self.v.view();
        let stakes =
            self.seen.battle.pairing.stakes.iter().copied().filter(|_| self.seen.progress == Progress::Unplayed);
        stakes
            .filter(|&id| {
                view.board[id].has_garrison() && view.board[id].owner.is_some_and(|owner| view.viewer.speaks_for(owner))
            })
            .collect()
    }
}
