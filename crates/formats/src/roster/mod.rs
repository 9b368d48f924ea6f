//! Army lists, as other programs export them. No rules text is kept.

mod heading;
mod spreadsheet;
#[cfg(test)]
mod tests;
mod text;
mod tree;
mod units;

use rules::campaign::{MAX_UNITS, Points};
use rules::text::{MAX_NAME_LEN, one_line};

use crate::content::{self, Content};
use crate::encoding::Decoded;
use crate::error::Result;
use crate::unzip::Archive;
use crate::{FileError, worksheet};

pub use self::heading::Heading;

/// What a list calls its choice of detachment.
const DETACHMENT: &str = "detachment, detachments, detachment choice";
/// On one unit.
const MAX_ENHANCEMENTS: usize = 5;

#[derive(Debug, Default, PartialEq)]
pub struct ImportedList {
    pub units: Vec<ImportedUnit>,
    /// The total that the file claims.
    pub stated: Option<Points>,
    /// The rows of a spreadsheet that have a name and nothing else.
    pub skipped: Vec<String>,
    /// The encoding that the file was read in, if it is not Unicode.
    pub encoding: Option<&'static str>,
    pub detachment: Option<String>,
}

#[derive(Clone, Debug, Default, PartialEq)]
pub struct ImportedUnit {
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
    pub warlord: bool,
    pub enhancements: Vec<String>,
}

impl ImportedList {
    pub fn total(&self) -> Points {
        self.units.iter().map(|unit| unit.points).fold(0, Points::saturating_add)
    }

    /// The file's own total, if its units do not add up to that.
    pub fn disputed_total(&self) -> Option<Points> {
        self.stated.filter(|&stated| stated != self.total())
    }
}

/// `language` is the reader's, and helps to guess the encoding.
pub fn read(bytes: &[u8], language: &str) -> Result<ImportedList> {
    let mut list = match content::open(bytes, language)? {
        Content::Text(decoded) => from_decoded(&decoded)?,
        Content::Archive(archive) => from_archive(archive, language)?,
    };
    for unit in &mut list.units {
        let transports = unit.transports.iter_mut().map(|(name, _)| name);
        transports.chain([&mut unit.name]).chain(&mut unit.enhancements).for_each(tidy);
        unit.models = unit.models.max(1);
        unit.enhancements.truncate(MAX_ENHANCEMENTS);
    }
    list.skipped.truncate(MAX_UNITS);
    list.skipped.iter_mut().chain(&mut list.detachment).for_each(tidy);
    list.detachment.take_if(|name| name.is_empty());
    match list.units.len() {
        0 => Err(FileError::NoUnits),
        1..=MAX_UNITS => Ok(list),
        _ => Err(FileError::TooManyUnits),
    }
}

fn tidy(name: &mut String) {
    *name = one_line(name).trim_matches(['*', ' ']).chars().take(MAX_NAME_LEN).collect::<String>().trim_end().into();
}

fn from_archive(mut archive: Archive, language: &str) -> Result<ImportedList> {
    if let Some(sheets) = worksheet::read_workbook(&mut archive) {
        return spreadsheet::read(sheets?.into_iter().map(Ok)).unwrap_or(Err(FileError::NoUnits));
    }
    match archive.names.clone().as_slice() {
        [] => Err(FileError::Empty),
        [only] => from_decoded(&content::open_text(&archive.read(only)?, language)?),
        _ if archive.has("[Content_Types].xml") => Err(FileError::Binary),
        _ => Err(FileError::SeveralFiles),
    }
}

fn from_decoded(decoded: &Decoded) -> Result<ImportedList> {
    Ok(ImportedList { encoding: decoded.encoding, ..from_text(&decoded.text)? })
}

fn from_text(text: &str) -> Result<ImportedList> {
    let text = text.trim_start_matches('\u{feff}');
    // A list copied from a chat may be in a code fence.
    let fenced = text.trim().strip_prefix("```").and_then(|rest| rest.strip_suffix("```"));
    let text =
        fenced.map_or(text, |inside| inside.strip_prefix("json").or(inside.strip_prefix("xml")).unwrap_or(inside));
    match text.trim_start().chars().next() {
        Some('<') => Ok(units::list(&tree::from_xml(text.trim_start())?)),
        Some('{') => Ok(units::list(&tree::from_json(text)?)),
        _ => spreadsheet::read(worksheet::read_delimited(text)).unwrap_or_else(|| text::read(text)),
    }
}
