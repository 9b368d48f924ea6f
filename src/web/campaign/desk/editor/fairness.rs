//! The fairness check: asking for one, its progress, and what it found.

use actix_web::http::header::{HeaderValue, REFRESH};
use askama::Template;
use maps::{FairnessCheck, FairnessResults, MAX_GAME_TURNS};
use rules::campaign::Board;
use serde::Deserialize;

use crate::app::{fairness, map_editor};
use crate::urls::Page;
use crate::web::campaign::context::{CampaignContext, Curator};
use crate::web::form::Number;
use crate::web::map_svg::MapSvg;
use crate::web::response::redirect;
use crate::web::{Response, html};
use crate::wording::{self, Message};

const GAMES: [u32; 3] = [100, 300, 1_000];
/// A start is even while its share lies within this part of an equal one, and within this many points of it.
const TOLERANCE: (f64, f64) = (0.36, 6.5);

#[derive(Template)]
#[template(path = "editor/fairness.html")]
struct FairnessPage<'a> {
    cx: &'a CampaignContext,
    map_svg: MapSvg<'a>,
    board: &'a Board,
    /// With whether it is of the map as it is now.
    check: Option<(FairnessCheck, bool)>,
}

pub async fn show(Curator(cx): Curator) -> Response {
    let sketch = map_editor::current_sketch(cx.app(), &cx.access).await?;
    let check = fairness::latest(cx.app(), &cx.access, &sketch).await?;
    let full_map = sketch.editable_map.full_map();
    let drawing = sketch.drawing(&cx.access);
    let map_svg = MapSvg::sketched(&cx, full_map, &drawing, |id| cx.urls.editor("edit", Some(id)));
    let under_way = check.as_ref().is_some_and(|(check, _)| !check.is_finished());
    let mut page = cx.render(&FairnessPage { cx: &cx, map_svg, board: &full_map.board, check })?;
    if under_way {
        page.headers_mut().insert(REFRESH, HeaderValue::from_static("2"));
    }
    Ok(page)
}

#[derive(Deserialize)]
struct FairnessForm {
    games: Number<1, 1_000>,
}

pub async fn post(Curator(cx): Curator) -> Response {
    let response = begin(&cx).await;
    cx.or_redraw(response, |cx| show(Curator(cx))).await
}

async fn begin(cx: &CampaignContext) -> Response {
    let FairnessForm { games } = cx.posted().read()?;
    fairness::begin(cx.app(), &cx.access, games.0.unsigned_abs()).await?;
    Ok(redirect(&cx.request.path))
}

impl FairnessPage<'_> {
    /// Of the decided games.
    fn percent(&self, found: &FairnessResults, games: &u32) -> u32 {
        (games * 100 + found.decided() / 2) / found.decided().max(1)
    }

    /// In percent: how far chance alone moves an equal share, 19 times in 20.
    fn margin(&self, found: &FairnessResults) -> f64 {
        let equal = 1.0 / found.wins.len() as f64;
        196.0 * (equal * (1.0 - equal) / f64::from(found.decided().max(1))).sqrt()
    }

    /// `strong`, `weak` or `even`.
    fn verdict(&self, found: &FairnessResults, wins: &u32) -> &'static str {
        let equal = 100.0 / found.wins.len() as f64;
        let lead = f64::from(self.percent(found, wins)) - equal;
        let slack = (equal * TOLERANCE.0).min(TOLERANCE.1).max(self.margin(found));
        match lead {
            _ if lead > slack => "strong",
            _ if lead < -slack => "weak",
            _ => "even",
        }
    }

    /// The verdict, and then what to change.
    fn advice(&self, found: &FairnessResults) -> Vec<Message> {
        let lang = self.cx.lang;
        if found.decided() * 2 < found.played {
            return vec![lang.t("fairness-verdict-undecided"), lang.t("fairness-advice-undecided")];
        }
        let starts = |verdict| {
            let starts = found.wins.iter().filter(|(_, wins)| self.verdict(found, wins) == verdict);
            let names: Vec<_> = starts.map(|(start, _)| self.cx.words().place_on(self.board, start)).collect();
            (!names.is_empty()).then(|| names.join(", "))
        };
        let advice = [("strong", "fairness-advice-strong"), ("weak", "fairness-advice-weak")];
        let advice: Vec<_> = advice
            .into_iter()
            .filter_map(|(verdict, key)| Some(lang.t(key).with("places", starts(verdict)?)))
            .collect();
        match (advice.is_empty(), self.cx.view().is_in_setup()) {
            (true, _) => vec![lang.t("fairness-verdict-fair")],
            (false, true) => [lang.t("fairness-verdict-unfair")].into_iter().chain(advice).collect(),
            (false, false) => vec![lang.t("fairness-verdict-uneven-now")],
        }
    }

    fn length(&self, found: &FairnessResults) -> Option<String> {
        let [least, usual, most] = [found.length(10)?, found.length(50)?, found.length(90)?];
        let weeks = usual * self.cx.view().rules.calendar.turn_weeks;
        let message = self.cx.lang.t("fairness-length").with("usual", usual).with("weeks", weeks);
        Some(message.with("least", least).with("most", most).to_string())
    }

    fn decimal(&self, number: f64) -> String {
        format!("{number:.1}").replace('.', &self.cx.lang.t("decimal-mark").to_string())
    }
}
