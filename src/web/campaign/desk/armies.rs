//! Approving starting armies (A1), and granting charts and formations (B2).

use actix_web::web::Path;
use askama::Template;
use strum::VariantArray;

use crate::rules::campaign::{
    Chart, Command, Detachment, Formation, Grant, MOST_IN_A_ROLE, Quota, SeatId, Slots, Stage, Status, UnitRole,
};
use crate::web::error::Error;
use crate::web::form::Form;
use crate::web::scene::{Curator, Scene};
use crate::web::{Answer, Result};

/// The number of the first row of each detachment's fields.
pub const MAIN_ROWS: usize = 0;
pub const ALLIED_ROWS: usize = 10;

#[derive(Template)]
#[template(path = "desk/armies.html")]
struct ArmiesPage<'a> {
    v: &'a Scene,
}

#[derive(Template)]
#[template(path = "desk/charter.html")]
struct CharterPage<'a> {
    v: &'a Scene,
    seat: SeatId,
}

pub async fn show(Curator(scene): Curator) -> Answer {
    if scene.view().rules.armies { scene.render(&ArmiesPage { v: &scene }) } else { scene.gone("/desk/settings") }
}

pub async fn post(Curator(scene): Curator) -> Answer {
    let answer = approve(&scene).await;
    scene.or_again(answer, |scene| show(Curator(scene))).await
}

async fn approve(scene: &Scene) -> Answer {
    let (form, seat) = (&scene.posted, scene.posted.about(SeatId)?);
    match form.action() {
        "approve" => scene.act(Command::Approve { seat, revision: form.optional("revision")? }).await?,
        "reopen" => scene.act(Command::ReopenArmy(seat)).await?,
        _ => return Err(Error::BadRequest),
    }
    scene.done("done-saved", &scene.path)
}

pub async fn show_charter(Curator(scene): Curator, path: Path<(String, SeatId)>) -> Answer {
    scene.render(&CharterPage { v: &scene, seat: scene.seat(path.1)? })
}

pub async fn post_charter(Curator(scene): Curator, path: Path<(String, SeatId)>) -> Answer {
    let answer = grant(&scene, path.1).await;
    scene.or_again(answer, |scene| show_charter(Curator(scene), path)).await
}

async fn grant(scene: &Scene, seat: SeatId) -> Answer {
    let form = &scene.posted;
    let grant = match form.action() {
        "chart" => Grant::Chart(Some(chart(form)?)),
        "standard-chart" => Grant::Chart(None),
        "formation" => {
            let detachment = if form.checked("allied") { Detachment::Allied } else { Detachment::Main };
            Grant::Formation(form.name("name")?, Some(Formation { detachment, slots: slots(form, MAIN_ROWS)? }))
        }
        "withdraw" => Grant::Formation(form.name("name")?, None),
        _ => return Err(Error::BadRequest),
    };
    scene.act(Command::Grant(seat, grant)).await?;
    scene.done("done-saved", &scene.path)
}

pub fn chart(form: &Form) -> Result<Chart> {
    Ok(Chart { main: slots(form, MAIN_ROWS)?, allied: slots(form, ALLIED_ROWS)? })
}

fn slots(form: &Form, first_row: usize) -> Result<Slots> {
    let quota = |row: &Form| {
        let least = row.number("least", 0..=MOST_IN_A_ROLE)?;
        Ok(Quota { least, most: row.number("most", least..=MOST_IN_A_ROLE)? })
    };
    let rows =
        (i32::try_from(first_row).unwrap_or_default()..).zip(UnitRole::VARIANTS.iter().filter(|r| r.takes_slot()));
    let mut quotas = rows.map(|(row, &role)| Ok((role, form.in_row(row, quota)?))).collect::<Result<Vec<_>>>()?;
    quotas.retain(|(_, quota)| quota.most > 0);
    Ok(Slots(quotas.into_iter().collect()))
}
