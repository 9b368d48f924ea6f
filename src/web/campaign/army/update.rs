//! Changing an army between battles: dropping units, and taking new points from a list (U3).

use std::collections::BTreeMap;
use std::rc::Rc;

use actix_web::web::{Bytes, Path};
use askama::Template;
use formats::roster::ImportedList;
use rules::campaign::{Army, Command, Points, Rework, SeatId, UnitId};
use serde::Deserialize;

use super::army_of;
use crate::app::uploads;
use crate::urls::{self, Page, SeatUrl};
use crate::web::campaign::context::{CampaignContext, Member};
use crate::web::error::FieldError;
use crate::web::form::multipart::FileField;
use crate::web::form::{AsSent, ErrorFields, PointsInput, Tick};
use crate::web::{Response, assets, confirm, html};
use crate::wording::{self, Line};

#[derive(Template)]
#[template(path = "army/update.html")]
struct UpdatePage<'a> {
    cx: &'a CampaignContext,
    seat: SeatId,
    army: &'a Army,
    /// The units of an imported list that the army does not have.
    unknown: Vec<String>,
}

pub async fn show(cx: CampaignContext, path: Path<(String, SeatId)>) -> Response {
    let army = army_of(&cx, path.1)?;
    if !cx.view().rules.army.may_rework || !army.approved {
        return cx.moved_on(cx.urls.army(&path.1));
    }
    cx.render(&UpdatePage { cx: &cx, seat: path.1, army, unknown: Vec::new() })
}

#[derive(Deserialize)]
#[serde(rename_all = "kebab-case")]
enum Action {
    Read,
    Update,
}

/// It may carry a file instead.
#[derive(Deserialize)]
struct ReadForm {
    pasted: AsSent,
}

#[derive(Deserialize)]
struct UpdateForm {
    #[serde(default)]
    rows: BTreeMap<UnitId, UnitRow>,
}

#[derive(Deserialize)]
struct UnitRow {
    points: PointsInput,
    dropped: Tick,
}

pub async fn post(Member(mut cx): Member, path: Path<(String, SeatId)>) -> Response {
    let response = match cx.posted().action()? {
        Action::Read => read(&mut cx, path.1).await.map_err(FileField::locate),
        Action::Update => update(&cx, path.1).await,
    };
    cx.or_redraw(response, |cx| show(cx, path)).await
}

/// The list's points are filled into the form, to be looked at before they are sent.
async fn read(cx: &mut CampaignContext, seat: SeatId) -> Response {
    let ReadForm { pasted } = cx.posted().read()?;
    let file = [cx.request.file.clone(), Bytes::from(pasted.0)].into_iter().find(|bytes| !bytes.is_empty());
    let list = uploads::read_army_list(cx.app(), file.ok_or(FieldError::NoList.at("file"))?, cx.lang.code()).await?;
    let (points, unknown) = new_points(army_of(cx, seat)?, list);
    let fields = points.into_iter().map(|(id, points)| (format!("rows[{id}][points]"), points.to_string()));
    cx.request.posted = Rc::new(fields.chain([("do".into(), "update".into())]).collect());
    cx.render(&UpdatePage { cx, seat, army: army_of(cx, seat)?, unknown })
}

/// Each unit's points by the list, and the list's units that match none. Units of one name are matched by size.
fn new_points(army: &Army, list: ImportedList) -> (BTreeMap<UnitId, Points>, Vec<String>) {
    let mut points: BTreeMap<_, _> = army.living().map(|(id, unit)| (id, unit.profile.points)).collect();
    let mut unmatched: Vec<_> = army.living().collect();
    let mut unknown = Vec::new();
    for listed in list.units {
        // The army numbers units that share a name.
        let has_name =
            |name: &str| name == listed.name || name.rsplit_once(" #").is_some_and(|(stem, _)| stem == listed.name);
        let named = unmatched.iter().enumerate().filter(|(_, (_, unit))| has_name(&unit.profile.name));
        match named.min_by_key(|(_, (_, unit))| {
            (unit.profile.models.abs_diff(listed.models), unit.profile.points.abs_diff(listed.points))
        }) {
            Some((index, _)) => drop(points.insert(unmatched.remove(index).0, listed.points)),
            None => unknown.push(listed.name),
        }
    }
    (points, unknown)
}

async fn update(cx: &CampaignContext, seat: SeatId) -> Response {
    let army = army_of(cx, seat)?;
    let UpdateForm { rows } = cx.posted().read()?;
    let mut rework = Rework::default();
    let mut lines = Vec::new();
    for (id, unit) in army.living() {
        let about = |key| cx.lang.t(key).with("name", &unit.profile.name);
        match rows.get(&id) {
            Some(row) if row.dropped.0 => {
                rework.dropped.insert(id);
                lines.push(Line::new(about("update-drops")));
            }
            Some(row) if row.points.0 != unit.profile.points => {
                rework.points.insert(id, row.points.0);
                lines.push(Line::new(
                    about("ledger-repriced").with("from", unit.profile.points).with("to", row.points.0),
                ));
            }
            _ => {}
        }
    }
    let command = Command::ReworkArmy { seat, revision: cx.posted().revision()?, rework };
    let question =
        confirm::question(cx, "update-army", "").with_lines(lines).with_lines(confirm::effects_of(cx, &command)?);
    if let Some(page) = confirm::ask(cx, question)? {
        return Ok(page);
    }
    cx.execute(command).await?;
    cx.done("done-saved", &cx.urls.army(&seat))
}
