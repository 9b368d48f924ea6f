//! The whole campaign on one page, to print.

use askama::Template;
use rules::campaign::{BattleRecord, ChapterView, Closing, SeatId, Stage, TurnNumber, UnitId, Victory};

use super::chart::Chart;
use crate::app::stories::{self, StorySubject};
use crate::app::{Story, history};
use crate::urls::Page;
use crate::web::campaign::chronicle::chart;
use crate::web::campaign::context::CampaignContext;
use crate::web::{Response, assets, html, markdown};
use crate::wording;

#[derive(Template)]
#[template(path = "chronicle/book.html")]
struct BookPage<'a> {
    cx: &'a CampaignContext,
    contents: Contents<'a>,
}

/// Drawn from a visitor's view, whoever is reading (S5).
#[derive(Template)]
#[template(path = "chronicle/book_contents.html")]
struct Contents<'a> {
    cx: &'a CampaignContext,
    /// Latest first.
    chapters: &'a [ChapterView],
    battle_records: Vec<BattleRecord<'a>>,
    stories: Vec<Story>,
    chart: Option<Chart<'a>>,
}

pub async fn show(reader: CampaignContext) -> Response {
    let cx = reader.for_visitor();
    let view = cx.view();
    let chapters = history::all_chapters(cx.app(), &cx.access).await?;
    let mut battle_records = view.battle_records(&chapters);
    battle_records.retain(|at| !at.battle.cancelled);
    let battles = battle_records.iter().map(|at| StorySubject::Battle(at.turn, Box::new(at.battle.pairing.clone())));
    let armies = view.players.keys().flat_map(|&seat| {
        view.heroes(seat, &battle_records)
            .into_keys()
            .map(move |unit| StorySubject::Hero(seat, unit))
            .chain([StorySubject::Army(seat)])
    });
    let stories = stories::about(cx.app(), &cx.access, &battles.chain(armies).collect::<Vec<_>>()).await?;
    let contents =
        Contents { cx: &cx, chapters: &chapters, battle_records, stories, chart: chart::load(&cx, None).await? };
    reader.render(&BookPage { cx: &reader, contents })
}

impl Contents<'_> {
    fn about(&self, subject: StorySubject) -> Vec<&Story> {
        let names = subject.names();
        self.stories.iter().filter(|story| names.contains(&story.subject)).collect()
    }

    fn of_army(&self, seat: &SeatId) -> Vec<&Story> {
        self.about(StorySubject::Army(*seat))
    }

    /// Those who have fought, each with their number of battles, and their stories.
    fn heroes(&self, &seat: &SeatId) -> Vec<(&str, usize, Vec<&Story>)> {
        let hero = |(unit, name): (UnitId, _)| {
            (
                name,
                self.battle_records.iter().filter(|at| at.saw(seat, unit)).count(),
                self.about(StorySubject::Hero(seat, unit)),
            )
        };
        self.cx
            .view()
            .heroes(seat, &self.battle_records)
            .into_iter()
            .map(hero)
            .filter(|&(_, battles, _)| battles > 0)
            .collect()
    }

    /// Each with its players' stories.
    /// Without a turn that has only just begun.
    fn last_turn(&self) -> TurnNumber {
        let told = self.chapters.iter().filter(|chapter| chapter.summary.is_some()).map(|chapter| chapter.turn);
        told.chain(self.battle_records.iter().map(|at| at.turn)).max().unwrap_or(self.cx.view().turn)
    }

    fn battles(&self, turn: &TurnNumber) -> Vec<(&BattleRecord<'_>, Vec<&Story>)> {
        let fought = self.battle_records.iter().filter(|at| at.turn == *turn);
        fought.map(|at| (at, self.about(StorySubject::Battle(at.turn, Box::new(at.battle.pairing.clone()))))).collect()
    }
}

fn closing(chapter: &ChapterView) -> Option<&Closing> {
    chapter.summary.as_ref().map(|summary| &summary.closing)
}
