//! The forms that each make one change to the unsaved map.

use maps::{Correction, EditableMap, MapEditOp, PictureLayout, Point, Shapes};
use rules::campaign::{LocationId, LocationPatch, MAX_LOCATION_ID};
use serde::Deserialize;

use crate::web::Result;
use crate::web::campaign::context::CampaignContext;
use crate::web::campaign::desk::editor::location;
use crate::web::campaign::map_choice::PlayersInput;
use crate::web::error::{FieldError, WebError};
use crate::web::form::{Form, Number, Optional, Parse, Percent, Picked, Tick};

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
    Renumber,
    NumberInRows,
    ShowNames,
    HideNames,
    Layout,
    Piece,
    Divide,
    Erase,
    Outline,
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

#[derive(Deserialize)]
struct RenumberForm {
    number: Number<1, MAX_LOCATION_ID>,
}

#[derive(Deserialize)]
struct LayoutForm {
    layout: Picked<PictureLayout>,
}

/// It has corners too.
#[derive(Deserialize)]
struct OutlineForm {
    /// Blank for a new one.
    location: Optional<Picked<LocationId>>,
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
        EditAction::Describe => MapEditOp::Describe(form.about()?, location::read(cx, map.full_map())?.into()),
        EditAction::Border => MapEditOp::Toggle(form.about()?, form.read::<ChoiceForm>()?.location.0),
        EditAction::Base => {
            let ChoiceForm { location: Picked(id) } = form.read()?;
            let base = map.full_map().board.get(id).map(|location| !location.base);
            MapEditOp::Describe(id, LocationPatch { base, ..LocationPatch::default() }.into())
        }
        EditAction::TwoWay => MapEditOp::MakeTwoWay,
        EditAction::Landmarks | EditAction::Renumber | EditAction::NumberInRows if !cx.view().is_in_setup() => {
            return Err(WebError::BadRequest);
        }
        EditAction::Landmarks => MapEditOp::Landmarks(form.read::<LandmarksForm>()?.players.0),
        EditAction::Renumber => MapEditOp::Renumber(form.about()?, LocationId(form.read::<RenumberForm>()?.number.0)),
        EditAction::NumberInRows => MapEditOp::NumberInRows,
        EditAction::ShowNames | EditAction::HideNames => MapEditOp::HideNames(action == EditAction::HideNames),
        EditAction::Layout => MapEditOp::ChangeLayout {
            layout: form.read::<LayoutForm>()?.layout.0,
            keep_borders: !cx.view().is_in_setup(),
        },
        EditAction::Piece => MapEditOp::Correct(Correction::Piece(form.about()?, point(form, &map.shapes)?)),
        EditAction::Divide => MapEditOp::Correct(Correction::Divide(corners(form, &map.shapes)?)),
        EditAction::Erase => MapEditOp::Correct(Correction::Erase(point(form, &map.shapes)?)),
        EditAction::Outline => MapEditOp::Outline(form.read::<OutlineForm>()?.location.0, corners(form, &map.shapes)?),
    })
}

fn point(form: &Form, shapes: &Shapes) -> Result<Point> {
    let PointForm { x, y } = form.read()?;
    Ok(in_frame(x.0, y.0, shapes))
}

/// One on each line, as two percentages.
fn corners(form: &Form, shapes: &Shapes) -> Result<Vec<Point>> {
    let corner = |line: &str| match Vec::from_iter(
        line.split_whitespace().map(|number| Percent::parse(number.trim_end_matches(','))),
    )[..]
    {
        [Ok(x), Ok(y)] => Ok(in_frame(x, y, shapes)),
        _ => Err(FieldError::NotACorner),
    };
    form.check("corners", form.get("corners").lines().filter(|line| !line.trim().is_empty()).map(corner).collect())
}

fn in_frame(x: f64, y: f64, shapes: &Shapes) -> Point {
    Point::near(x * f64::from(shapes.width) / 100.0, y * f64::from(shapes.height) / 100.0)
}
