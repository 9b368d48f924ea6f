//! Maps that people bring: a table of locations, or the cells of Azgaar's Fantasy Map Generator.

mod azgaar;
mod columns;
pub mod export;
mod spreadsheet;
#[cfg(test)]
mod tests;

use std::collections::BTreeMap;

use rules::campaign::{Board, FullMap, Location, LocationId, LocationPatch, Ruleset, TeamId};

use crate::content::{self, Content};
use crate::encoding::Decoded;
use crate::{FileError, worksheet};

pub use self::columns::Column;

/// A polygon with Y pointing up, which is a part of a location or of none.
type MapCell = (Option<LocationId>, Vec<(f64, f64)>);

#[derive(Debug, Default, PartialEq)]
pub struct ImportedMap {
    pub entries: BTreeMap<LocationId, LocationPatch>,
    /// Empty for a table.
    pub cells: Vec<MapCell>,
    /// Those of the entries' borders that the file did not have, and that join its land masses.
    pub sea_routes: Vec<(LocationId, LocationId)>,
    /// The encoding that the file was read in, if it is not Unicode.
    pub encoding: Option<&'static str>,
}

/// What a table is read for.
pub struct ImportOptions {
    pub rules: Ruleset,
    /// The map that it updates, if it is not a new one.
    pub updating: Option<Board>,
    /// The names that an owner may go by. With None, the columns for moving in are passed over.
    pub owners: Option<Vec<(String, TeamId)>>,
}

#[derive(Debug, PartialEq, thiserror::Error)]
pub enum MapFileError {
    #[error(transparent)]
    File(#[from] FileError),
    /// The first few.
    #[error("{}", .0.iter().map(CellError::to_string).collect::<Vec<_>>().join("\n"))]
    Cells(Vec<CellError>),
}

#[derive(Debug, PartialEq, thiserror::Error)]
#[error("row {row}, column {letter} ({heading}): {kind}")]
pub struct CellError {
    pub row: usize,
    pub letter: String,
    pub heading: String,
    pub kind: CellErrorKind,
}

/// Each holds the words at fault, if any.
#[derive(Debug, PartialEq, thiserror::Error, strum::IntoStaticStr, strum::VariantNames)]
#[strum(serialize_all = "snake_case")]
pub enum CellErrorKind {
    #[error("it is empty")]
    Missing,
    #[error("{0:?} is not a whole number from {1} to {2}")]
    NotANumber(String, i32, i32),
    #[error("it is longer than {0} characters")]
    TooLong(usize),
    #[error("row {0} has the same number")]
    Repeated(usize),
    #[error("there is no location {0:?}")]
    NoSuchLocation(String),
    #[error("a location cannot be its own neighbour")]
    OwnNeighbour,
    #[error("it lists more than {0}")]
    TooMany(usize),
    #[error("{0:?} looks like a date: format the column as text, and type the numbers again")]
    Date(String),
    #[error("{0:?} is not plain, city, key, anomaly, razed or base")]
    NoSuchKind(String),
    #[error("{0:?} is not yes or no")]
    NotYesOrNo(String),
    #[error("{0:?} is not one of the rules' buildings")]
    NoSuchBuilding(String),
    #[error("no army or player is called {0:?}")]
    NoSuchArmy(String),
}

/// `language` is the reader's, and helps to guess the encoding.
pub fn read(bytes: &[u8], options: &ImportOptions, language: &str) -> Result<ImportedMap, MapFileError> {
    let mut archive = match content::open(bytes, language)? {
        Content::Text(decoded) => return read_text(&decoded, options),
        Content::Archive(archive) => archive,
    };
    match (worksheet::read_workbook(&mut archive), &archive.names.clone()[..]) {
        (Some(sheets), _) => spreadsheet::read(sheets?.into_iter().map(Ok), options),
        (None, [only]) if !only.ends_with(".zip") => read_unpacked(&archive.read(only)?, options, language),
        (None, _) => Err(FileError::SeveralFiles.into()),
    }
}

/// An archive may hold a workbook, but no further archive.
fn read_unpacked(bytes: &[u8], options: &ImportOptions, language: &str) -> Result<ImportedMap, MapFileError> {
    match content::open(bytes, language)? {
        Content::Text(decoded) => read_text(&decoded, options),
        Content::Archive(mut archive) => {
            let sheets = worksheet::read_workbook(&mut archive).unwrap_or(Err(FileError::SeveralFiles))?;
            spreadsheet::read(sheets.into_iter().map(Ok), options)
        }
    }
}

fn read_text(Decoded { text, encoding }: &Decoded, options: &ImportOptions) -> Result<ImportedMap, MapFileError> {
    let is_json = text.trim_start().starts_with('{');
    let map = if is_json { azgaar::read(text)? } else { spreadsheet::read(worksheet::read_delimited(text), options)? };
    Ok(ImportedMap { encoding: *encoding, ..map })
}

impl ImportedMap {
    /// As a new map. What the file leaves out of a location is taken from a `blank` one.
    pub fn full_map(&self, mut blank: impl FnMut() -> Location) -> FullMap {
        let mut full_map = FullMap::default();
        for (&id, patch) in &self.entries {
            full_map.add(id, blank());
            full_map.describe(id, patch.clone());
        }
        full_map
    }
}
