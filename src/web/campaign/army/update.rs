//! Changing an army between battles: dropping units, and taking new points from a list (U3).

use std::collections::BTreeMap;
use std::rc::Rc;

use actix_web::web::Path;
use askama::Template;
use formats::roster::ImportedList;
use rules::campaign::{Army, Command, Points, Rework, SeatId, UnitId};
use serde::Deserialize;

use super::{army_of, matching};
use crate::urls::SeatUrl;
use crate::web::campaign::context::{CampaignContext, Member};
use crate::web::campaign::list_preview;
use crate::web::form::{PointsInput, Tick};
use crate::web::{Response, assets, confirm, html};
use crate::wording::{self, Language, Line, imports};

#[derive(Template)]
#[template(path = "army/update.html")]
struct UpdatePage<'a> {
    cx: &'a CampaignContext,
    seat: SeatId,
    army: &'a Army,
    /// What of an imported list was not used, or may have been misread.
    notes: Vec<String>,
}

pub async fn show(cx: CampaignContext, path: Path<(String, SeatId)>) -> Response {
    let army = army_of(&cx, path.1)?;
    if !cx.view().rules.army.may_rework || !army.approved {
        return cx.moved_on(cx.urls.army(&path.1));
    }
    cx.render(&UpdatePage { cx: &cx, seat: path.1, army, notes: Vec::new() })
}

#[derive(Deserialize)]
#[serde(rename_all = "kebab-case")]
enum Action {
    Read,
    Update,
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
        Action::Read => read(&mut cx, path.1).await,
        Action::Update => update(&cx, path.1).await,
    };
    cx.or_redraw(response, |cx| show(cx, path)).await
}

/// The list's points are filled into the form, to be looked at before they are sent.
async fn read(cx: &mut CampaignContext, seat: SeatId) -> Response {
    army_of(cx, seat)?;
    let list = list_preview::read(cx).await?;
    let army = army_of(cx, seat)?;
    let found = matching::find(army, &list.units);
    let mut points: BTreeMap<_, Points> = army.living().map(|(id, unit)| (id, unit.profile.points)).collect();
    points.extend(found.iter().map(|(&place, &id)| (id, list.units[place].points)));
    let fields = points.into_iter().map(|(id, points)| (format!("rows[{id}][points]"), points.to_string()));
    cx.request.posted = Rc::new(fields.chain([("do".into(), "update".into())]).collect());
    cx.render(&UpdatePage { cx, seat, army: army_of(cx, seat)?, notes: notes(cx.lang, &list, &found) })
}

fn notes(lang: Language, list: &ImportedList, found: &BTreeMap<usize, UnitId>) -> Vec<String> {
    let unknown = list.units.iter().enumerate().filter(|(place, _)| !found.contains_key(place));
    let unknown = Vec::from_iter(unknown.map(|(_, unit)| unit.name.as_str())).join(", ");
    let unread = Vec::from_iter(list.unsure_lines().map(|line| line.as_unit.line.as_str())).join("; ");
    let left_out =
        [("update-unknown", unknown), ("update-unread", unread)].into_iter().filter(|(_, names)| !names.is_empty());
    let left_out = left_out.map(|(key, names)| lang.t(key).with("names", names));
    let doubts = list.units.iter().filter_map(|unit| imports::doubt(lang, unit));
    left_out.chain(doubts).map(|note| note.to_string()).chain(imports::list_notes(lang, list)).collect()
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
