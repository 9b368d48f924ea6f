//! One unit: what its player may rewrite.

use actix_web::web::Path;
use askama::Template;

use crate::rules::campaign::{Army, Edit, SeatId, Unit, UnitId};
use crate::web::Answer;
use crate::web::error::Error;
use crate::web::scene::{Member, Scene};

type UnitPath = Path<(String, SeatId, UnitId)>;

#[derive(Template)]
#[template(path = "army/unit.html")]
struct UnitPage<'a> {
    v: &'a Scene,
    seat: SeatId,
    army: &'a Army,
    unit: &'a Unit,
}

pub async fn show(scene: Scene, path: UnitPath) -> Answer {
    let (seat, army) = (path.1, scene.army_of(path.1)?);
    match army.units.get(&path.2) {
        Some(unit) => scene.render(&UnitPage { v: &scene, seat, army, unit }),
        None => scene.gone(format_args!("/seats/{seat}/army")),
    }
}

pub async fn post(Member(scene): Member, path: UnitPath) -> Answer {
    let answer = act(&scene, path.1, path.2).await;
    scene.or_again(answer, |scene| show(scene, path)).await
}

async fn act(scene: &Scene, seat: SeatId, id: UnitId) -> Answer {
    let form = &scene.posted;
    let edit = match form.action() {
        "revise" => Edit::Revise(id, super::profile(form)?),
        "scar" => Edit::NoteScar(id, form.hidden("about")?, form.text("note")?),
        "hero" => Edit::NameHero(id),
        "dismiss" => Edit::Dismiss(id),
        _ => return Err(Error::BadRequest),
    };
    scene.edit_army(seat, edit).await?;
    scene.done("done-saved", &scene.army_url(&seat))
}
