//! Army lists, as other programs export them. Only names, roles, points and model counts are kept.

mod heading;
mod spreadsheet;
#[cfg(test)]
mod tests;
mod text;
mod tree;
mod units;

pub use self::heading::Heading;
use super::input::{self, Archive, Content, Result, Unreadable};
use super::table;
use crate::rules::campaign::{MOST_UNITS, Points};
use crate::rules::text::{LONGEST_NAME, one_line};

#[derive(Debug, Default, PartialEq)]
pub struct List {
    pub units: Vec<Listed>,
    /// The total that the file claims.
    pub stated: Option<Points>,
    /// The rows of a spreadsheet that have a name and nothing else.
    pub skipped: Vec<String>,
}

#[derive(Clone, Debug, Default, PartialEq)]
pub struct Listed {
    pub name: String,
    pub heading: Heading,
    /// With its nested transports.
    pub points: Points,
    /// None where the file cannot say.
    pub vehicle: Option<bool>,
    /// Without its nested transports.
    pub models: i32,
    pub painted: Option<i32>,
    pub transports: Vec<(String, Points)>,
}

impl List {
    pub fn total(&self) -> Points {
        self.units.iter().map(|unit| unit.points).fold(0, Points::saturating_add)
    }

    /// The file's own total, if its units do not add up to that.
    pub fn disputed_total(&self) -> Option<Points> {
        self.stated.filter(|&stated| stated != self.total())
    }
}

pub fn read(bytes: &[u8]) -> Result<List> {
    let mut list = match input::open(bytes)? {
        Content::Text(text) => from_text(&text)?,
        Content::Archive(archive) => from_archive(archive)?,
    };
    for unit in &mut list.units {
        let transports = unit.transports.iter_mut().map(|(name, _)| name);
        transports.chain([&mut unit.name]).for_each(tidy);
        unit.models = unit.models.max(1);
    }
    list.skipped.truncate(MOST_UNITS);
    list.skipped.iter_mut().for_each(tidy);
    match list.units.len() {
        0 => Err(Unreadable::NoUnits),
        1..=MOST_UNITS => Ok(list),
        _ => Err(Unreadable::TooManyUnits),
    }
}

fn tidy(name: &mut String) {
    *name = one_line(name).trim_matches(['*', ' ']).chars().take(LONGEST_NAME).collect::<String>().trim_end().into();
}

fn from_archive(mut archive: Archive) -> Result<List> {
    if let Some(sheets) = table::workbook(&mut archive) {
        return spreadsheet::read(sheets?.into_iter().map(Ok)).unwrap_or(Err(Unreadable::NoUnits));
    }
    match archive.names.clone().as_slice() {
        [] => Err(Unreadable::Empty),
        [only] => from_text(&input::decode(&archive.read(only)?)?),
        _ if archive.has("[Content_Types].xml") => Err(Unreadable::Binary),
        _ => Err(Unreadable::SeveralFiles),
    }
}

fn from_text(text: &str) -> Result<List> {
    let text = text.trim_start_matches('\u{feff}');
    // A list copied from a chat may be in a code fence.
    let fenced = text.trim().strip_prefix("```").and_then(|rest| rest.strip_suffix("```"));
    let text =
        fenced.map_or(text, |inside| inside.strip_prefix("json").or(inside.strip_prefix("xml")).unwrap_or(inside));
    match text.trim_start().chars().next() {
        Some('<') => Ok(units::list(&tree::from_xml(text.trim_start())?)),
        Some('{') => Ok(units::list(&tree::from_json(text)?)),
        _ => spreadsheet::read(table::delimited(text)).unwrap_or_else(|| text::read(text)),
    }
}
