//! The chronicle: each turn on the map, and the public log.

pub mod battle;
pub mod book;
pub mod chart;
pub mod hero;
pub mod story_section;

use actix_web::web::Path;
use askama::Template;
use rules::campaign::{BattleRecord, ChapterView, LogLine, Stage, TurnNumber};
use rules::text::shortened;

use crate::app::history;
use crate::urls::Page;
use crate::web::campaign::context::CampaignContext;
use crate::web::error::WebError;
use crate::web::map_svg::MapSvg;
use crate::web::{Response, assets, html, markdown};
use crate::wording;

const TURNS_A_PAGE: TurnNumber = 8;
const MAX_EXCERPT_LEN: usize = 280;

#[derive(Template)]
#[template(path = "campaign/chronicle.html")]
struct ChroniclePage<'a> {
    cx: &'a CampaignContext,
    chapters: Vec<ChapterView>,
    /// The latest turn of the next page.
    earlier: Option<TurnNumber>,
}

#[derive(Template)]
#[template(path = "chronicle/chapter.html")]
struct ChapterPage<'a> {
    cx: &'a CampaignContext,
    turn: TurnNumber,
    /// None for the start.
    chapter: Option<&'a ChapterView>,
    battle_records: Vec<BattleRecord<'a>>,
    map_svg: MapSvg<'a>,
}

#[derive(Template)]
#[template(path = "campaign/log.html")]
struct LogPage<'a> {
    cx: &'a CampaignContext,
    log: Vec<LogLine>,
}

pub async fn list(cx: CampaignContext) -> Response {
    let first = cx.view().first_turn;
    let turn = cx.view().turn;
    let last = cx.request.query.get("until").parse().unwrap_or(turn).clamp(first, turn);
    let mut chapters = history::chronicle(cx.app(), &cx.access, last - TURNS_A_PAGE + 1..=last).await?;
    chapters.retain(|_| cx.view().stage != Stage::Setup);
    cx.render(&ChroniclePage { cx: &cx, chapters, earlier: Some(last - TURNS_A_PAGE).filter(|&turn| turn >= first) })
}

pub async fn show(cx: CampaignContext, path: Path<(String, TurnNumber)>) -> Response {
    let cx = cx.in_turn(&path.1);
    let app = cx.app();
    let access = &cx.access;
    let view = cx.view();
    let turn = Some(path.1).filter(|turn| view.turns().contains(turn)).ok_or(WebError::NotFound)?;
    let chapters = history::chronicle(app, access, turn..=turn).await?;
    let past = history::after_turn(app, access, turn).await?;
    let resolution = chapters.first().and_then(|chapter| chapter.resolution.as_ref());
    let map_svg = MapSvg::then(&cx, past.as_ref()).showing(resolution).whole();
    cx.render(&ChapterPage {
        cx: &cx,
        turn,
        chapter: chapters.first(),
        battle_records: view.battle_records(&chapters),
        map_svg,
    })
}

pub async fn log(cx: CampaignContext) -> Response {
    cx.render(&LogPage { cx: &cx, log: history::log(cx.app(), &cx.access).await? })
}

impl ChapterPage<'_> {
    fn title(&self) -> String {
        self.cx
            .lang
            .t(if self.chapter.is_some() { "turn" } else { "caption-start" })
            .with("turn", self.turn)
            .to_string()
    }

    /// For a link preview: the opening of the curator's story, or else the turn's battles and gains.
    fn excerpt(&self) -> String {
        let cx = self.cx;
        let summary = self.chapter.and_then(|chapter| chapter.summary.as_ref());
        let story = summary.map(|summary| markdown::plain(&summary.story)).filter(|story| !story.is_empty());
        let battles = self.battle_records.iter().map(|at| {
            format!("{}: {}", cx.words().battle_name(&at.battle.pairing), cx.words().progress(at.battle, &at.progress))
        });
        let gains = self
            .chapter
            .iter()
            .flat_map(|chapter| &chapter.resolution)
            .flat_map(|resolution| wording::resolution::gains_in_brief(&cx.words(), resolution));
        let facts = || battles.chain(gains.map(|line| line.text)).collect::<Vec<_>>().join(" ");
        shortened(&story.unwrap_or_else(facts), MAX_EXCERPT_LEN)
    }
}
