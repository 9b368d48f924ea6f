//! Maps that people bring: a table of locations, or the cells of Azgaar's Fantasy Map Generator.

mod azgaar;
mod cells;
mod columns;
pub mod export;
mod names;
mod spreadsheet;
#[cfg(test)]
mod tests;

use std::collections::BTreeMap;

use rules::campaign::{Board, FullMap, Location, LocationId, LocationPatch, Ruleset, TeamId};

use crate::encoding::Decoded;
use crate::worksheet::{self, CellPlace, Worksheet};
use crate::{FileError, content};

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
    pub notes: Vec<TableNote>,
}

/// What reading a table left out, or guessed at. Its English text is for the command line.
#[derive(Clone, Debug, PartialEq, thiserror::Error)]
pub enum TableNote {
    #[error("the columns {0:?} are not known, and were left out")]
    UnknownColumns(Vec<String>),
    #[error("the columns {0:?} do not apply here, and were left out")]
    UnusedColumns(Vec<String>),
    #[error("the columns {0:?} were taken to hold neighbours")]
    NeighbourColumns(Vec<String>),
    #[error("the rows {0:?} hold no location, and were left out")]
    SkippedRows(Vec<usize>),
    /// Locations of the map that is updated.
    #[error("these locations are not in the table, and stay as they are: {}", spaced(.0))]
    NotListed(Vec<LocationId>),
    /// New locations whose value in that column the site had to choose.
    #[error("the {} of these locations was chosen for them: {}", <&str>::from(.0), spaced(.1))]
    Chosen(Column, Vec<LocationId>),
    /// A cell's text, and what it was taken for.
    #[error("{0}: {1:?} was read as {2:?}")]
    ReadAs(CellPlace, String, String),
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
#[error("{place}: {kind}")]
pub struct CellError {
    pub place: CellPlace,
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
    #[error("row {0} is for the same location")]
    Repeated(usize),
    #[error("there is no location {0:?}")]
    NoSuchLocation(String),
    #[error("several locations are called {0:?}: give its number")]
    AmbiguousName(String),
    #[error("number {0} was that of a location that has been removed: give another")]
    Removed(usize),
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
    let read_sheets = |sheets: Vec<Worksheet>| spreadsheet::read(sheets.into_iter().map(Ok), options);
    content::read(bytes, language, |decoded| read_text(&decoded, options), read_sheets)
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

fn spaced(ids: &[LocationId]) -> String {
    Vec::from_iter(ids.iter().map(LocationId::to_string)).join(" ")
}
