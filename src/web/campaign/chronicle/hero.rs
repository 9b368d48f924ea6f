//! A hero's or a unique character's page: for everyone what the tables have seen, and for their player all of it.

use actix_web::web::Path;
use askama::Template;
use rules::campaign::{BattleRecord, Fielded, SeatId, Unit, UnitFate, UnitId};

use crate::app::history;
use crate::app::stories::StorySubject;
use crate::web::campaign::chronicle::story_section::{self, StorySection};
use crate::web::campaign::context::{CampaignContext, Member};
use crate::web::error::WebError;
use crate::web::{Response, markdown};
use crate::wording;

type HeroPath = Path<(String, SeatId, UnitId)>;

#[derive(Template)]
#[template(path = "chronicle/hero.html")]
struct HeroPage<'a> {
    cx: &'a CampaignContext,
    seat: SeatId,
    id: UnitId,
    name: &'a str,
    /// For those who see the army.
    unit: Option<&'a Unit>,
    /// As it is, or as it was last fielded.
    known: Option<Fielded>,
    battle_records: Vec<BattleRecord<'a>>,
    stories: StorySection,
}

pub async fn show(cx: CampaignContext, path: HeroPath) -> Response {
    let view = cx.view();
    let seat = cx.seat(path.1)?;
    let id = path.2;
    let chapters = history::all_chapters(cx.app(), &cx.access).await?;
    let mut battle_records = view.battle_records(&chapters);
    let name = view.heroes(seat, &battle_records).remove(&id).ok_or(WebError::NotFound)?;
    battle_records.retain(|record| record.saw(seat, id));

    let unit = view.army(seat).and_then(|army| army.units.get(&id));
    let last_fielded = battle_records.iter().rev().find_map(|record| record.battle.rosters.get(&seat)?.units.get(&id));
    let known = unit.map(Fielded::from).or(last_fielded.cloned());
    let stories = story_section::load(&cx, StorySubject::Hero(seat, id)).await?;
    cx.render(&HeroPage { cx: &cx, seat, id, name, unit, known, battle_records, stories })
}

pub async fn post(Member(cx): Member, path: HeroPath) -> Response {
    let chapters = history::all_chapters(cx.app(), &cx.access).await?;
    if !cx.view().heroes(cx.seat(path.1)?, &cx.view().battle_records(&chapters)).contains_key(&path.2) {
        return Err(WebError::NotFound);
    }
    let response = story_section::post(&cx, cx.posted().action()?, StorySubject::Hero(path.1, path.2)).await;
    cx.or_redraw(response, |cx| show(cx, path)).await
}

impl HeroPage<'_> {
    fn fates(&self) -> Vec<(&BattleRecord<'_>, &UnitFate)> {
        let all =
            self.battle_records.iter().flat_map(|at| at.battle.aftermath.fates.iter().map(move |fate| (at, fate)));
        all.filter(|(_, fate)| (fate.seat, fate.unit) == (self.seat, self.id)).collect()
    }
}
