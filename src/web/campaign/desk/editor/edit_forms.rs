//! The forms that each make one change to the unsaved map.

use maps::{EditableMap, MapEditOp, Point, Shapes};
use rules::campaign::{LocationId, LocationPatch};
use serde::Deserialize;

use crate::web::Result;
use crate::web::campaign::context::CampaignContext;
use crate::web::campaign::desk::editor::location;
use crate::web::campaign::map_choice::PlayersInput;
use crate::web::error::WebError;
use crate::web::form::{Form, Percent, Picked, Tick};

#[derive(Clone, Copy, Deserialize, PartialEq)]
#[serde(rename_all = "kebab-case")]
pub enum EditAction {
    Add,
    Move,
    Remove,
    Describe,
    Border,
    Base,
    TwoWay,
    Landmarks,
}

/// In percent of the frame, which stay good while a picture is rescaled under taps that are still on their way.
#[derive(Deserialize)]
struct PointForm {
    x: Percent,
    y: Percent,
}

#[derive(Deserialize)]
struct MoveForm {
    /// The location keeps its neighbours, wherever it goes.
    keep: Tick,
}

#[derive(Deserialize)]
struct ChoiceForm {
    location: Picked<LocationId>,
}

#[derive(Deserialize)]
struct LandmarksForm {
    players: PlayersInput,
}

pub fn read(cx: &CampaignContext, action: EditAction, map: &EditableMap) -> Result<MapEditOp> {
    let form = cx.posted();
    Ok(match action {
        EditAction::Add => MapEditOp::Add(point(form, &map.shapes)?),
        EditAction::Move => MapEditOp::Move {
            id: form.about()?,
            to: point(form, &map.shapes)?,
            keep_borders: form.read::<MoveForm>()?.keep.0,
        },
        EditAction::Remove => MapEditOp::Remove(form.about()?),
        EditAction::Describe => MapEditOp::Describe(vec![(form.about()?, location::read(cx, map.full_map())?)]),
        EditAction::Border => MapEditOp::Toggle(form.about()?, form.read::<ChoiceForm>()?.location.0),
        EditAction::Base => {
            let ChoiceForm { location: Picked(id) } = form.read()?;
            let base = map.full_map().board.get(id).map(|location| !location.base);
            MapEditOp::Describe(vec![(id, LocationPatch { base, ..LocationPatch::default() })])
        }
        EditAction::TwoWay => MapEditOp::MakeTwoWay,
        EditAction::Landmarks if !cx.view().is_in_setup() => return Err(WebError::BadRequest),
        EditAction::Landmarks => MapEditOp::Landmarks(form.read::<LandmarksForm>()?.players.0),
    })
}

fn point(form: &Form, shapes: &Shapes) -> Result<Point> {
    let PointForm { x, y } = form.read()?;
    Ok(Point::near(x.0 * f64::from(shapes.width) / 100.0, y.0 * f64::from(shapes.height) / 100.0))
}
