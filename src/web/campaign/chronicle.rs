//! The chronicle of turns, and the public log.

use actix_web::web::Path;
use askama::Template;

use crate::rules::campaign::{ChapterView, LogLine, Stage, Summary, TurnNumber};
use crate::web::error::Error;
use crate::web::scene::Scene;
use crate::web::words::Section;
use crate::web::{Answer, markdown};

const TURNS_A_PAGE: TurnNumber = 8;

#[derive(Template)]
#[template(path = "campaign/chronicle.html")]
struct ChroniclePage<'a> {
    v: &'a Scene,
    chapters: Vec<ChapterView>,
    /// The latest turn of the next page.
    earlier: Option<TurnNumber>,
}

#[derive(Template)]
#[template(path = "campaign/chapter.html")]
struct ChapterPage<'a> {
    v: &'a Scene,
    chapter: ChapterView,
}

#[derive(Template)]
#[template(path = "campaign/log.html")]
struct LogPage<'a> {
    v: &'a Scene,
    log: Vec<LogLine>,
}

pub async fn list(scene: Scene) -> Answer {
    let turn = scene.view().turn;
    let last = scene.query.get("until").parse().unwrap_or(turn).clamp(1, turn);
    let mut chapters = scene.site.chronicle(&scene.access, last - TURNS_A_PAGE + 1..=last).await?;
    chapters.retain(|_| scene.view().stage != Stage::Setup);
    scene.render(&ChroniclePage { v: &scene, chapters, earlier: Some(last - TURNS_A_PAGE).filter(|&turn| turn > 0) })
}

pub async fn show(scene: Scene, path: Path<(String, TurnNumber)>) -> Answer {
    let chapter = scene.site.chronicle(&scene.access, path.1..=path.1).await?.pop().ok_or(Error::NotFound)?;
    scene.render(&ChapterPage { v: &scene, chapter })
}

pub async fn log(scene: Scene) -> Answer {
    scene.render(&LogPage { v: &scene, log: scene.site.log(&scene.access).await? })
}

impl Scene {
    pub fn story(&self, source: &str) -> String {
        markdown::render(source)
    }

    pub fn summary_sections(&self, summary: &Summary) -> Vec<Section> {
        self.closing_sections(&summary.closing, &[])
    }
}
