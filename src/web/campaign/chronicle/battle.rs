//! A battle of a turn that has closed.

use askama::Template;
use rules::campaign::{BattleId, BattleRecord, ChapterView, Closing, CorrectedResult, Pairing, TurnNumber};

use crate::app::history;
use crate::app::stories::StorySubject;
use crate::urls::Page;
use crate::web::campaign::chronicle::story_section::{self, StoryAction, StorySection};
use crate::web::campaign::context::CampaignContext;
use crate::web::map_svg::MapSvg;
use crate::web::{Response, Result, assets, html, markdown};
use crate::wording::{self, Line, Section};

#[derive(Template)]
#[template(path = "chronicle/battle.html")]
struct PastBattlePage<'a> {
    cx: &'a CampaignContext,
    record: BattleRecord<'a>,
    map_svg: MapSvg<'a>,
    sections: Vec<Section>,
    stories: StorySection,
    ruling_reasons: Vec<Line>,
}

fn find<'a>(cx: &'a CampaignContext, chapters: &'a [ChapterView], id: BattleId) -> Option<BattleRecord<'a>> {
    cx.view().battle_records(chapters).into_iter().find(|record| record.battle.pairing.includes(id))
}

/// Of this turn or of an earlier one.
pub async fn pairing(cx: &CampaignContext, turn: TurnNumber, id: BattleId) -> Result<Option<Pairing>> {
    let chapters = history::chronicle(cx.app(), &cx.access, turn..=turn).await?;
    Ok(find(cx, &chapters, id).map(|record| record.battle.pairing.clone()))
}

pub async fn show(cx: &CampaignContext, turn: TurnNumber, id: BattleId) -> Response {
    let cx = &*cx.in_turn(&turn);
    let chapters = history::chronicle(cx.app(), &cx.access, turn..=turn).await?;
    // The only forms that this page has, and so the only errors that it can show, are those of the stories.
    let can_show_error = cx.request.form_error.is_none() || cx.posted().action::<StoryAction>().is_ok();
    let Some(record) = find(cx, &chapters, id).filter(|_| can_show_error) else {
        return cx.moved_on(cx.urls.chapter(&turn));
    };
    let pairing = &record.battle.pairing;
    let past = match history::before_resolution(cx.app(), &cx.access, turn).await? {
        None => history::after_turn(cx.app(), &cx.access, turn - 1).await?,
        past => past,
    };
    let summary = chapters.first().and_then(|chapter| chapter.summary.as_ref());
    let Closing { mut transfers, mut cities, .. } = summary.map(|summary| summary.closing.clone()).unwrap_or_default();
    transfers.retain(|transfer| pairing.locations().any(|id| id == transfer.location));
    cities.retain(|fate| pairing.stakes.contains(&fate.city));

    let mut sections =
        wording::closing::headlines(&cx.words(), &Closing { transfers, cities, ..Closing::default() }, &[]);
    sections.extend(wording::battles::aftermath(&cx.words(), record.battle));
    let stories = story_section::load(cx, StorySubject::Battle(turn, Box::new(pairing.clone()))).await?;
    let map_svg = MapSvg::then(cx, past.as_ref()).fighting(pairing);
    let ruling_reasons =
        wording::battles::ruling_reasons(&cx.words(), &history::rulings_on(cx.app(), &cx.access, &record).await?);
    cx.render(&PastBattlePage { cx, record, map_svg, sections, stories, ruling_reasons })
}

impl PastBattlePage<'_> {
    /// The units whose fate a correction has undone.
    fn spared(&self) -> Vec<&str> {
        let BattleRecord { turn, battle, .. } = self.record;
        let spared = battle.aftermath.fates.iter().filter(|fate| self.cx.view().is_spared(&turn, battle, fate));
        spared.map(|fate| fate.name.as_str()).collect()
    }
    fn was_revised(&self) -> bool {
        CorrectedResult::latest(&self.cx.view().revised, self.record.turn, self.record.battle.pairing.id()).is_some()
    }
}
