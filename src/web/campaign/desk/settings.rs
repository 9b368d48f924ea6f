//! The campaign's name, who may see it, and its clock.

use askama::Template;

use crate::rules::campaign::{Command, Options, Phase, SeatId, Stage, Step, wall_time};
use crate::web::Answer;
use crate::web::error::Error;
use crate::web::form::{Flaw, TIME_FORMAT, flaw};
use crate::web::scene::{Curator, Scene};

#[derive(Template)]
#[template(path = "desk/settings.html")]
struct SettingsPage<'a> {
    v: &'a Scene,
}

pub async fn show(Curator(scene): Curator) -> Answer {
    scene.render(&SettingsPage { v: &scene })
}

pub async fn post(Curator(scene): Curator) -> Answer {
    let answer = act(&scene).await;
    scene.or_again(answer, |scene| show(Curator(scene))).await
}

async fn act(scene: &Scene) -> Answer {
    let form = &scene.posted;
    match form.action() {
        "rename" => scene.site.rename(&scene.access, form.name("name")?, form.checked("public")).await?,
        "orders" => {
            scene
                .step(Step::MoveOrdersDeadline { to: form.time("deadline")?, from_now_on: form.checked("from_now_on") })
                .await?
        }
        "battles" => scene.step(Step::MoveBattlesDeadline { to: form.time("deadline")? }).await?,
        "options" => {
            let [armies, players_roll, no_show_roster_only] =
                ["armies", "players_roll", "roster_only"].map(|field| form.checked(field));
            scene.act(Command::SetOptions(Options { armies, players_roll, no_show_roster_only })).await?;
        }
        "pause" => scene.act(Command::Pause).await?,
        "resume" => scene.act(Command::Resume).await?,
        "end" if !form.checked("sure") => return Err(flaw("sure", Flaw::Missing)),
        "end" => {
            let (winner, reason) = (form.optional("winner")?.map(SeatId), form.required_text("reason")?);
            scene.act(Command::End { winner, reason }).await?;
            return scene.done("done-saved", &scene.url("/victory"));
        }
        "stop-clock" => scene.step(Step::StopClock).await?,
        _ => return Err(Error::BadRequest),
    }
    scene.done("done-saved", &scene.path)
}

impl Scene {
    /// The phase whose deadline can be moved now, and that deadline as the form spells it.
    pub fn movable_deadline(&self) -> Option<(Phase, String)> {
        let view = self.view();
        let (phase, deadline) = match view.deadlines {
            _ if view.stage.is_over() => return None,
            Some(deadlines) if view.resolution.is_some() => (Phase::Battles, deadlines.battles),
            _ if view.sheets_final => return None,
            Some(deadlines) => (Phase::Orders, deadlines.orders),
            None => (Phase::Orders, view.rules.calendar.first_deadline(wall_time(view.zone, view.now))),
        };
        Some((phase, deadline.format(TIME_FORMAT).to_string()))
    }
}
