//! A hero's or a unique character's page: for everyone what the tables have seen, and for their player all of it.

use actix_web::web::Path;
use askama::Template;

use super::tales::Tales;
use crate::play::Subject;
use crate::rules::campaign::{Engagement, Fielded, SeatId, Unit, UnitFate, UnitId};
use crate::web::Answer;
use crate::web::error::Error;
use crate::web::scene::{Member, Scene};

type HeroPath = Path<(String, SeatId, UnitId)>;

#[derive(Template)]
#[template(path = "chronicle/hero.html")]
struct HeroPage<'a> {
    v: &'a Scene,
    seat: SeatId,
    id: UnitId,
    name: &'a str,
    /// For those who see the army.
    unit: Option<&'a Unit>,
    /// As it is, or as it was last fielded.
    known: Option<Fielded>,
    engagements: Vec<Engagement<'a>>,
    tales: Tales,
}

pub async fn show(scene: Scene, path: HeroPath) -> Answer {
    let (view, seat, id) = (scene.view(), scene.seat(path.1)?, path.2);
    let chapters = scene.all_chapters().await?;
    let mut engagements = view.engagements(&chapters);
    let name = view.heroes(seat, &engagements).remove(&id).ok_or(Error::NotFound)?;
    engagements.retain(|engagement| engagement.saw(seat, id));

    let unit = view.army(seat).and_then(|army| army.units.get(&id));
    let last_fielded =
        engagements.iter().rev().find_map(|engagement| engagement.battle.rosters.get(&seat)?.units.get(&id));
    let known = unit.map(Fielded::from).or(last_fielded.cloned());
    let tales = scene.tales(Subject::Hero(seat, id)).await?;
    scene.render(&HeroPage { v: &scene, seat, id, name, unit, known, engagements, tales })
}

pub async fn post(Member(scene): Member, path: HeroPath) -> Answer {
    let chapters = scene.all_chapters().await?;
    let known = scene.view().heroes(scene.seat(path.1)?, &scene.view().engagements(&chapters)).contains_key(&path.2);
    let answer = if known { scene.tell(Subject::Hero(path.1, path.2)).await } else { Err(Error::NotFound) };
    scene.or_again(answer, |scene| show(scene, path)).await
}

impl Scene {
    pub fn hero_url(&self, seat: &SeatId, unit: &UnitId) -> String {
        self.url(format_args!("/seats/{seat}/heroes/{unit}"))
    }
}

impl HeroPage<'_> {
    fn fates(&self) -> Vec<(&Engagement<'_>, &UnitFate)> {
        let all = self.engagements.iter().flat_map(|at| at.battle.aftermath.fates.iter().map(move |fate| (at, fate)));
        all.filter(|(_, fate)| (fate.seat, fate.unit) == (self.seat, self.id)).collect()
    }
}
