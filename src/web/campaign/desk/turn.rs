//! The desk: whatever the turn needs from the curator now.

use askama::Template;

use crate::rules::campaign::{Command, Phase, Progress, SeatId, Stage, Status, Step};
use crate::web::Answer;
use crate::web::campaign::battle::results;
use crate::web::scene::{Curator, Scene};
use crate::web::visit::redirect;

#[derive(Template)]
#[template(path = "desk/turn.html")]
struct DeskPage<'a> {
    v: &'a Scene,
}

pub async fn show(Curator(scene): Curator) -> Answer {
    scene.render(&DeskPage { v: &scene })
}

pub async fn post(Curator(scene): Curator) -> Answer {
    let answer = act(&scene).await;
    scene.or_again(answer, |scene| show(Curator(scene))).await
}

async fn act(scene: &Scene) -> Answer {
    let form = &scene.posted;
    match form.action() {
        "start" => {
            scene.site.start(&scene.access, form.checked("deal"), form.checked("approve")).await?;
            return scene.done("done-started", &scene.url(""));
        }
        "open-draft" => return scene.step(Step::OpenDraft).await.map(|()| redirect(&scene.url("/desk/draft"))),
        "end-orders" => {
            scene.step(Step::EndOrders).await?;
            let to_draft = !scene.view().viewer.sealed && scene.view().unsent().is_empty();
            return scene.done("done-orders-ended", &scene.url(if to_draft { "/desk/draft" } else { "/desk" }));
        }
        "random-order" => scene.step(Step::GiveRandomOrder(form.about(SeatId)?)).await?,
        "pledge" => scene.step(Step::Pledge).await?,
        "rout" => {
            scene
                .step(Step::RuleOnRout { seat: form.about(SeatId)?, confirmed: form.get("answer") == "uphold" })
                .await?
        }
        "claim" => {
            let (seat, upheld) = (form.about(SeatId)?, form.get("answer") == "uphold");
            scene.act(Command::RuleOnClaim { seat, upheld, reason: form.text("reason")? }).await?;
        }
        _ => scene.step(results::step(form)?).await?,
    }
    scene.done("done-saved", &scene.path)
}

impl DeskPage<'_> {
    fn playing(&self) -> Vec<SeatId> {
        self.v
            .view()
            .players
            .iter()
            .filter(|(_, player)| player.status == Status::Playing)
            .map(|(&seat, _)| seat)
            .collect()
    }

    /// A1: how many starting armies could not be approved yet.
    fn unready(&self) -> usize {
        let view = self.v.view();
        view.players.values().filter(|player| !player.army_approved).count() - view.ready.len()
    }

    fn may_end_orders(&self) -> bool {
        !self.v.view().viewer.sealed || self.v.view().unsent().is_empty()
    }

    /// S2: there are paper sheets to enter, and the curator's own is not final yet.
    fn may_pledge(&self) -> bool {
        let view = self.v.view();
        let own = view.viewer.seat.filter(|seat| self.playing().contains(seat) && !view.players[seat].pledged);
        !view.sheets_final && own.is_some_and(|own| view.unsent().iter().any(|&seat| seat != own))
    }

    fn may_give_random_order(&self, seat: &SeatId) -> bool {
        let view = self.v.view();
        view.phase == Some(Phase::Resolution) && !view.sheets_final && view.players[seat].sent_by.is_none()
    }
}
