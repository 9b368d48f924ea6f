//! The whole campaign on one page, to print.

use askama::Template;

use super::chart::Chart;
use crate::play::{Subject, Tale};
use crate::rules::campaign::{ChapterView, Engagement, SeatId, Stage, Summary, TurnNumber, UnitId, Viewer};
use crate::web::Answer;
use crate::web::scene::Scene;
use crate::web::words::Section;

#[derive(Template)]
#[template(path = "chronicle/book.html")]
struct BookPage<'a> {
    v: &'a Scene,
    /// Latest first.
    chapters: &'a [ChapterView],
    engagements: Vec<Engagement<'a>>,
    tales: Vec<Tale>,
    chart: Option<Chart<'a>>,
}

pub async fn show(scene: Scene) -> Answer {
    let (view, chapters) = (scene.view(), scene.all_chapters().await?);
    let engagements = view.engagements(&chapters);
    let battles = engagements.iter().map(|at| Subject::Battle(at.turn, at.battle.pairing.clone()));
    let armies = view.players.keys().flat_map(|&seat| {
        view.heroes(seat, &engagements)
            .into_keys()
            .map(move |unit| Subject::Hero(seat, unit))
            .chain([Subject::Army(seat)])
    });
    let tales = scene.site.tales(&scene.access, &battles.chain(armies).collect::<Vec<_>>()).await?;
    scene.render(&BookPage { v: &scene, chapters: &chapters, engagements, tales, chart: scene.chart(None).await? })
}

impl BookPage<'_> {
    fn about(&self, subject: Subject) -> Vec<&Tale> {
        let names = subject.names();
        self.tales.iter().filter(|tale| names.contains(&tale.subject)).collect()
    }

    /// Without the viewer's own income and XP, so that the book can be handed round.
    fn public_sections(&self, summary: &Summary) -> Vec<Section> {
        self.v.closing_sections(&summary.closing.seen_by(Viewer::default()), &[])
    }

    fn of_army(&self, seat: &SeatId) -> Vec<&Tale> {
        self.about(Subject::Army(*seat))
    }

    /// Those who have fought, each with their number of battles, and their tales.
    fn heroes(&self, &seat: &SeatId) -> Vec<(&str, usize, Vec<&Tale>)> {
        let hero = |(unit, name): (UnitId, _)| {
            (
                name,
                self.engagements.iter().filter(|at| at.saw(seat, unit)).count(),
                self.about(Subject::Hero(seat, unit)),
            )
        };
        self.v
            .view()
            .heroes(seat, &self.engagements)
            .into_iter()
            .map(hero)
            .filter(|&(_, battles, _)| battles > 0)
            .collect()
    }

    /// Those that somebody has told of.
    fn battles(&self, turn: &TurnNumber) -> Vec<(&Engagement<'_>, Vec<&Tale>)> {
        let fought = self.engagements.iter().filter(|at| at.turn == *turn);
        let told = fought.map(|at| (at, self.about(Subject::Battle(at.turn, at.battle.pairing.clone()))));
        told.filter(|(_, tales)| !tales.is_empty()).collect()
    }
}
