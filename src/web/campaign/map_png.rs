//! `map.png`: the map after any turn, with its title and legend, for a chat or the club's wall.

use actix_web::HttpResponse;
use actix_web::http::header::ContentDisposition;
use actix_web::web::Bytes;
use anyhow::Context;
use askama::Template;
use rules::campaign::{Stage, TeamId, TurnNumber, View};
use rules::text::shortened;

use crate::app::{history, pictures};
use crate::web::campaign::context::CampaignContext;
use crate::web::campaign::downloads;
use crate::web::error::WebError;
use crate::web::map_svg::MapSvg;
use crate::web::{Response, assets, html};
use crate::wording;

/// In the template's units. The legend stands to the right of the map.
const HEIGHT: i32 = 1000;
const LEGEND_WIDTH: i32 = 340;
/// Drawing holds five bytes for each.
const MAX_PIXELS: f64 = 3_600_000.0;
const MAX_ARMIES: usize = 13;
const MAX_TITLE_LINE_LEN: usize = 18;
const MAX_ARMY_NAME_LEN: usize = 22;

#[derive(Template)]
#[template(path = "chronicle/map_png.html")]
struct MapPng<'a> {
    cx: &'a CampaignContext,
    /// The campaign at the time.
    then: &'a View,
    map_svg: MapSvg<'a>,
    caption: &'a str,
    map_width: i32,
    /// Pixels to a unit.
    scale: f64,
}

/// With `?turn=N` as that turn left it, and otherwise as it stands. Only published orders are drawn.
///
/// It shows what a visitor sees, whoever asks (S5). `?secrets` gives a curator who sees all a marked copy of their own.
pub async fn show(reader: CampaignContext) -> Response {
    let with_secrets = downloads::wants_secrets(&reader)?;
    let cx = if with_secrets { reader } else { reader.for_visitor() };
    let app = cx.app();
    let access = &cx.access;
    let view = cx.view();
    let asked =
        cx.request.query.find("turn").map(|turn| turn.trim().parse().ok().filter(|turn| view.turns().contains(turn)));
    let turn: TurnNumber = asked.unwrap_or(Some(view.turn)).ok_or(WebError::NotFound)?;
    let past = history::after_turn(app, access, turn).await?;
    let chapter = history::chronicle(app, access, turn..=turn).await?.pop();
    let then = past.as_ref().map_or(view, |past| &past.view);
    let drawing = past.as_ref().map_or(access.drawing(), |past| &past.drawing);

    let resolution = chapter.as_ref().and_then(|chapter| chapter.resolution.as_ref());

    let map_width = (HEIGHT * drawing.width / drawing.height).clamp(HEIGHT * 7 / 10, HEIGHT * 2);
    let pixels_a_unit =
        (f64::from(map_width) / f64::from(drawing.width)).min(f64::from(HEIGHT) / f64::from(drawing.height));
    let largest_scale = (MAX_PIXELS / f64::from((map_width + LEGEND_WIDTH) * HEIGHT)).sqrt();
    let scale = (1.2 / pixels_a_unit).clamp(1.2, largest_scale);
    let caption =
        if with_secrets { cx.lang.t("caption-secret").to_string() } else { wording::time::caption(&cx.words(), &turn) };
    let svg = || {
        let map_svg = MapSvg::then(&cx, past.as_ref()).showing(resolution).self_contained();
        let picture = MapPng { cx: &cx, then, map_svg, caption: &caption, map_width, scale };
        // XML has no place for these two, though a name may.
        Ok(picture.render().context("cannot render the map's picture")?.replace(['\u{fffe}', '\u{ffff}'], ""))
    };
    let png = pictures::rasterise(app, access, svg, drawing.backdrop.as_deref()).await?;
    let mut response = HttpResponse::Ok();
    if with_secrets {
        response.insert_header(ContentDisposition::attachment(downloads::file_name(&cx, "map", true, "png")));
    }
    Ok(response.content_type("image/png").body(Bytes::from_owner(png)))
}

/// For a link preview. A chat keeps a picture by its address, so that of an open turn tells how far it has come.
pub fn preview_url(cx: &CampaignContext, turn: &TurnNumber) -> String {
    let view = cx.view();
    let open = *turn == view.turn && view.stage == Stage::Running;
    let moment = if open { if view.resolution.is_some() { "&at=battles" } else { "&at=orders" } } else { "" };
    // Claims and influence change the map in the course of a turn.
    let owners: Vec<_> = view.board.iter().map(|(_, location)| (location.owner, &location.influence)).collect();
    let moment =
        if open && !view.rules.has_stakes() { format!("&at={}", rules::digest(&owners)) } else { moment.into() };
    cx.request.link(format_args!("{}{moment}&lang={}", cx.urls.map_png(turn), cx.lang.code()))
}

impl MapPng<'_> {
    fn pixels(&self, units: i32) -> i32 {
        (f64::from(units) * self.scale).round() as i32
    }

    /// On at most three lines.
    fn title(&self) -> Vec<String> {
        let mut lines: Vec<String> = Vec::new();
        for word in self.cx.access.info.name.split(' ') {
            let full = lines.len() == 3;
            match lines.last_mut().filter(|line| full || line.chars().chain(word.chars()).count() < MAX_TITLE_LINE_LEN)
            {
                Some(line) => *line = format!("{line} {word}"),
                None => lines.push(word.into()),
            }
        }
        lines.iter().map(|line| shortened(line, MAX_TITLE_LINE_LEN)).collect()
    }

    /// The largest first, each with its name and its number of locations.
    fn armies(&self) -> Vec<(TeamId, String, i32)> {
        let army =
            |&team| (team, shortened(self.cx.words().team(&team), MAX_ARMY_NAME_LEN), self.then.board.land_count(team));
        let mut armies: Vec<_> = self.then.teams.keys().map(army).collect();
        armies.sort_by_key(|&(_, _, locations)| std::cmp::Reverse(locations));
        armies.truncate(MAX_ARMIES);
        armies
    }

    /// The pages' own, but for the army's colour, which the rasteriser cannot take from a custom property.
    fn styles(&self) -> String {
        assets::text("css/1-palette.css")
            .lines()
            .filter(|line| line.starts_with(".army-"))
            .collect::<String>()
            .replace("--army", "color")
            + &assets::text("css/6-land.css")
    }
}
