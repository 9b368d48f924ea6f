//! The map editor. Every change is a form, which static/js/editor.js lets a tap on the map fill in and send.

mod edit_forms;

mod changes;
pub mod fairness;
pub mod import;
mod location;

use actix_web::HttpResponse;
use askama::Template;
use maps::{PictureLayout, Point};
use rules::campaign::{FullMap, LocationId, MapWarning};
use serde::Deserialize;

use crate::app::map_editor::{self, Sketch};
use crate::urls::Page;
use crate::web::campaign::context::{CampaignContext, Curator};
use crate::web::campaign::desk::editor::edit_forms::EditAction;
use crate::web::form::{RequiredText, Tick};
use crate::web::map_svg::MapSvg;
use crate::web::response::redirect;
use crate::web::{Response, Result, assets, confirm, html};
use crate::wording::{self, Message};

/// What a tap on the map does.
const TOOLS: [&str; 5] = ["edit", "add", "move", "border", "base"];
/// The same, for mending what was found on a traced picture.
const TRACING_TOOLS: [&str; 4] = ["piece", "divide", "erase", "outline"];

#[derive(Template)]
#[template(path = "editor/page.html")]
struct EditorPage<'a> {
    cx: &'a CampaignContext,
    map_svg: MapSvg<'a>,
    sketch: &'a Sketch,
    full_map: &'a FullMap,
    tool: &'static str,
    picked: Option<LocationId>,
    warnings: Vec<MapWarning>,
}

fn tool(cx: &CampaignContext) -> &'static str {
    TOOLS.into_iter().chain(TRACING_TOOLS).find(|&tool| tool == cx.request.query.get("tool")).unwrap_or(TOOLS[0])
}

/// Before the start, a map needs a base for each army that the campaign was made for.
fn warnings(cx: &CampaignContext, full_map: &FullMap) -> Vec<MapWarning> {
    let view = cx.view();
    let armies = if view.is_in_setup() { view.starts().max(view.players.len()) } else { 0 };
    full_map.board.warnings(&view.rules_on(&full_map.board), armies)
}

pub async fn show(Curator(cx): Curator) -> Response {
    let sketch = map_editor::current_sketch(cx.app(), &cx.access).await?;
    let full_map = sketch.editable_map.full_map();
    let drawing = sketch.drawing(&cx.access);
    let tool = Some(tool(&cx))
        .filter(|tool| TOOLS.contains(tool) || sketch.editable_map.shapes.is_traced())
        .unwrap_or(TOOLS[0]);
    let picked = cx.request.query.get("at").parse().ok().map(LocationId).filter(|&id| full_map.board.has(id));
    let warnings = warnings(&cx, full_map);

    let unreachable =
        warnings.iter().flat_map(|warning| if let MapWarning::Unreachable(ids) = warning { &ids[..] } else { &[] });
    let map_svg = MapSvg::sketched(&cx, full_map, &drawing, |id| cx.urls.editor(tool, Some(id))).doubting(unreachable);
    let map_svg = match picked {
        Some(id) => map_svg.picking(id).marking(&full_map.board[id].neighbours),
        None => map_svg,
    };
    cx.render(&EditorPage { cx: &cx, map_svg, sketch: &sketch, full_map, tool, picked, warnings })
}

#[derive(Clone, Copy, Deserialize, PartialEq)]
#[serde(untagged)]
enum Action {
    Sketch(SketchAction),
    Edit(EditAction),
}

/// What is done to the unsaved map as a whole.
#[derive(Clone, Copy, Deserialize, PartialEq)]
#[serde(rename_all = "kebab-case")]
enum SketchAction {
    Save,
    Undo,
    Discard,
}

/// The fields that each of the page's forms has.
#[derive(Deserialize)]
struct StepForm {
    /// How many changes the map had when the page was drawn.
    step: i32,
    /// The button "Save the map" was pressed, which sends an open location's form.
    then: Tick,
}

#[derive(Deserialize)]
struct SaveForm {
    /// Hidden cities, features and buildings are to be added at random.
    hide: Tick,
}

/// Saving is a correction once the campaign has started.
#[derive(Deserialize)]
struct ReasonForm {
    reason: RequiredText,
}

pub async fn post(Curator(cx): Curator) -> Response {
    let response = act(&cx).await;
    cx.or_redraw(response, |cx| show(Curator(cx))).await
}

async fn act(cx: &CampaignContext) -> Response {
    let StepForm { step, then } = cx.posted().read()?;
    let action = cx.posted().action()?;
    match action {
        Action::Sketch(SketchAction::Save) => {
            if let Some(page) = ask_about_bases(cx).await? {
                return Ok(page);
            }
            return save(cx, step, reason(cx)?).await;
        }
        Action::Sketch(SketchAction::Undo) => map_editor::undo(cx.app(), &cx.access, step, false).await?,
        Action::Sketch(SketchAction::Discard) => {
            if let Some(page) = confirm::ask(cx, confirm::question(cx, "discard", ""))? {
                return Ok(page);
            }
            map_editor::undo(cx.app(), &cx.access, step, true).await?;
        }
        Action::Edit(EditAction::Describe) if then.0 => {
            let reason = reason(cx)?;
            if let Some(page) = ask_about_bases(cx).await? {
                return Ok(page);
            }
            edit(cx, EditAction::Describe, step).await?;
            return save(cx, step + 1, reason).await;
        }
        Action::Edit(action) => edit(cx, action, step).await?,
    }
    // A location that has been moved is let go, so that the next tap picks another.
    let picked = match action {
        Action::Edit(EditAction::Move | EditAction::NumberInRows | EditAction::Outline) => None,
        Action::Edit(EditAction::Renumber) => cx.posted().get("number").trim().parse().ok(),
        _ => cx.request.query.get("at").parse().ok(),
    };
    Ok(redirect(&cx.urls.editor(tool(cx), picked)))
}

async fn edit(cx: &CampaignContext, action: EditAction, step: i32) -> Result<()> {
    let sketch = map_editor::current_sketch(cx.app(), &cx.access).await?;
    Ok(map_editor::edit(cx.app(), &cx.access, step, edit_forms::read(cx, action, &sketch.editable_map)?).await?)
}

fn reason(cx: &CampaignContext) -> Result<String> {
    if cx.view().is_in_setup() { Ok(String::new()) } else { Ok(cx.posted().read::<ReasonForm>()?.reason.0) }
}

/// The page that asks before a map is saved on which some of the campaign's armies could not join. One with no room
/// for those that have joined is refused.
async fn ask_about_bases(cx: &CampaignContext) -> Result<Option<HttpResponse>> {
    let mut full_map = map_editor::current_sketch(cx.app(), &cx.access).await?.editable_map.map_edit.drawn;
    if cx.posted().action::<EditAction>().is_ok()
        && let Ok(id) = cx.posted().about()
        && full_map.board.has(id)
    {
        full_map.describe(id, location::read(cx, &full_map)?);
    }
    let lacking = warnings(cx, &full_map).into_iter().find_map(|warning| match warning {
        MapWarning::TooFewStarts { starts, needed } if cx.view().is_in_setup() && starts >= cx.view().players.len() => {
            Some(cx.lang.t("map_warning-starts").with("count", starts).with("needed", needed))
        }
        _ => None,
    });
    lacking.map_or(Ok(None), |warning| confirm::ask(cx, confirm::question(cx, "few-bases", "").with_text(warning)))
}

async fn save(cx: &CampaignContext, step: i32, reason: String) -> Response {
    let SaveForm { hide } = cx.posted().read()?;
    map_editor::save_sketch(cx.app(), &cx.access, step, reason, hide.0).await?;
    cx.done("done-map-saved", &cx.urls.page(if cx.view().is_in_setup() { Page::Desk } else { Page::Map }))
}

impl EditorPage<'_> {
    /// As the sketch names it.
    fn place(&self, id: &LocationId) -> String {
        self.cx.words().place_on(&self.full_map.board, id)
    }

    fn percent(&self, id: &LocationId) -> (i32, i32) {
        let shapes = &self.sketch.editable_map.shapes;
        let Point(x, y) = self.sketch.editable_map.shapes.centre(*id);
        (x * 100 / shapes.width, y * 100 / shapes.height)
    }

    /// For the landmarks' form.
    fn players(&self) -> usize {
        self.cx.view().starts().max(2)
    }

    /// Whether a location's form is open.
    fn is_describing(&self) -> bool {
        self.tool == "edit" && self.picked.is_some()
    }

    fn is_over(&self) -> bool {
        self.cx.view().stage.is_over()
    }

    /// The message that says what a tap does on a map of this kind.
    fn help(&self, tool: &str) -> Message {
        let shapes = &self.sketch.editable_map.shapes;
        let suffix = match shapes.layout {
            PictureLayout::Traced => "-traced",
            PictureLayout::Markers if tool == "add" => "-markers",
            PictureLayout::Markers | PictureLayout::Areas => "",
        };
        self.cx.lang.named("tool_help", &format!("{tool}{suffix}"))
    }

    /// On a traced picture, the locations that are still only markers.
    fn unplaced(&self) -> String {
        changes::some_of(self.sketch.editable_map.shapes.untraced().iter().map(|id| self.place(id)))
    }
}
