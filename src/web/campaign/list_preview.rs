//! An army list that has just been read, as rows for its player to check. Each line with a price is a row.
//!
//! The rows become a posted form, so that a preview is drawn in one way before and after its corrections. What the
//! reader had to say goes with them, in hidden fields.

use formats::roster::{ImportedList, ImportedUnit, Reading};
use rules::campaign::MAX_UNITS;
use serde::Deserialize;
use strum::{IntoStaticStr, VariantArray};

use crate::app::uploads::{self, Upload};
use crate::web::Result;
use crate::web::campaign::context::CampaignContext;
use crate::web::error::FieldError;
use crate::web::form::multipart::FileField;
use crate::web::form::{AsSent, ErrorFields, Form};
use crate::wording::{Language, imports};

/// Of the titles and totals that there is no doubt about.
const MAX_SURE_ROWS: usize = 50;
/// Every unit may bring a transport.
const MAX_ROWS: usize = 2 * MAX_UNITS + MAX_SURE_ROWS;

/// Where on the page a row stands.
#[derive(Clone, Copy, PartialEq, IntoStaticStr, VariantArray)]
#[strum(serialize_all = "snake_case")]
pub enum Group {
    /// Lines that may be units.
    Unread,
    Units,
    /// Lines whose points are taken to be within a unit's.
    Parts,
    Sums,
}

pub struct Row {
    pub unit: ImportedUnit,
    pub group: Group,
    pub is_taken: bool,
    pub note: String,
    /// Fields that only one kind of preview has.
    pub more: Vec<(&'static str, String)>,
}

/// It may carry a file instead.
#[derive(Deserialize)]
struct ListForm {
    pasted: AsSent,
}

/// The list that has been uploaded or pasted.
pub async fn read(cx: &CampaignContext) -> Result<ImportedList> {
    let ListForm { pasted: AsSent(pasted) } = cx.posted().read()?;
    let pasted = (!pasted.trim().is_empty()).then_some(Upload::Pasted(pasted));
    let file = cx.request.files.first().cloned().or(pasted).ok_or(FieldError::NoList.at("file"))?;
    uploads::read_army_list(cx.app(), file, cx.lang.code()).await.map_err(FileField::locate)
}

/// The units first, in their order.
pub fn rows(lang: Language, list: &ImportedList) -> Vec<Row> {
    let units = list.units.iter().map(|unit| {
        let note = imports::doubt(lang, unit).map(|doubt| doubt.to_string()).unwrap_or_default();
        Row { unit: unit.clone(), group: Group::Units, is_taken: true, note, more: Vec::new() }
    });
    let sums = list.other_lines.iter().filter(|line| line.is_sure && !matches!(line.reading, Reading::PartOf(_)));
    let others = list.unsure_lines().chain(sums.take(MAX_SURE_ROWS)).map(|line| {
        let group = match line.reading {
            _ if line.is_sure => Group::Sums,
            Reading::PartOf(_) => Group::Parts,
            _ => Group::Unread,
        };
        let note = imports::reading(lang, line).to_string();
        Row { unit: line.as_unit.clone(), group, is_taken: false, note, more: Vec::new() }
    });
    units.chain(others).collect()
}

/// `whole` are the fields that are not a row's.
pub fn to_form(rows: Vec<Row>, notes: Vec<String>, whole: Vec<(&str, String)>) -> Form {
    let rows = rows.into_iter().enumerate().flat_map(|(number, Row { unit, group, is_taken, note, more })| {
        let fields = [
            ("group", <&str>::from(group).into()),
            ("taken", tick(is_taken)),
            ("note", note),
            ("line", unit.line),
            ("name", unit.name),
            ("points", unit.points.to_string()),
            ("models", unit.models.to_string()),
            ("enhancements", rules::text::shortened(&unit.enhancements.join(", "), rules::text::MAX_NAME_LEN)),
        ];
        more.into_iter().chain(fields).map(move |(name, value)| (format!("rows[{number}][{name}]"), value))
    });
    let whole = whole.into_iter().chain([("notes", notes.join("\n"))]);
    rows.chain(whole.map(|(name, value)| (name.into(), value))).collect()
}

pub fn tick(is_ticked: bool) -> String {
    if is_ticked { "on" } else { "" }.into()
}

pub fn posted_rows(form: &Form) -> impl Iterator<Item = (usize, Form)> {
    form.rows().into_iter().take(MAX_ROWS)
}

/// The numbers of the rows in one group.
pub fn numbers_in(form: &Form, group: Group) -> Vec<usize> {
    posted_rows(form).filter(|(_, row)| row.get("group") == <&str>::from(group)).map(|(number, _)| number).collect()
}

/// Those that have rows, in the order of the page.
pub fn groups(form: &Form) -> Vec<(&'static str, Vec<usize>)> {
    let groups = Group::VARIANTS.iter().map(|&group| (group.into(), numbers_in(form, group)));
    groups.filter(|(_, numbers)| !numbers.is_empty()).collect()
}
