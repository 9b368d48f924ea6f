//! Maps that people bring: a table of locations, or the cells of Azgaar's Fantasy Map Generator.

mod azgaar;
mod columns;
pub mod export;
mod spreadsheet;
#[cfg(test)]
mod tests;

use std::collections::BTreeMap;

pub use self::columns::Column;
use super::input::{self, Content, Unreadable};
use super::table;
use crate::rules::campaign::{Board, Location, LocationId, Particulars, Ruleset, SeatId, World};

/// A polygon with Y pointing up, which is a part of a location or of none.
type Patch = (Option<LocationId>, Vec<(f64, f64)>);

#[derive(Debug, Default, PartialEq)]
pub struct Gazetteer {
    pub entries: BTreeMap<LocationId, Particulars>,
    /// Empty for a table.
    pub cells: Vec<Patch>,
    /// Those of the entries' borders that the file did not have, and that join its land masses.
    pub sea_routes: Vec<(LocationId, LocationId)>,
}

/// What a table is read for.
pub struct Purpose {
    pub rules: Ruleset,
    /// The map that it updates, if it is not a new one.
    pub updating: Option<Board>,
    /// The names that an owner may go by. With None, the columns for moving in are passed over.
    pub owners: Option<Vec<(String, SeatId)>>,
}

#[derive(Debug, PartialEq, thiserror::Error)]
pub enum Rejection {
    #[error(transparent)]
    File(#[from] Unreadable),
    /// The first few.
    #[error("{}", .0.iter().map(Misprint::to_string).collect::<Vec<_>>().join("\n"))]
    Cells(Vec<Misprint>),
}

#[derive(Debug, PartialEq, thiserror::Error)]
#[error("row {row}, column {letter} ({heading}): {slip}")]
pub struct Misprint {
    pub row: usize,
    pub letter: String,
    pub heading: String,
    pub slip: Slip,
}

/// Each holds the words at fault, if any.
#[derive(Debug, PartialEq, thiserror::Error, strum::IntoStaticStr)]
#[cfg_attr(test, derive(strum::VariantNames))]
#[strum(serialize_all = "snake_case")]
pub enum Slip {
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

pub fn read(bytes: &[u8], purpose: &Purpose) -> Result<Gazetteer, Rejection> {
    match input::open(bytes)? {
        Content::Text(text) if text.trim_start().starts_with('{') => Ok(azgaar::read(&text)?),
        Content::Text(text) => spreadsheet::read(table::delimited(&text), purpose),
        Content::Archive(mut archive) => match (table::workbook(&mut archive), &archive.names.clone()[..]) {
            (Some(sheets), _) => spreadsheet::read(sheets?.into_iter().map(Ok), purpose),
            (None, [only]) if !only.ends_with(".zip") => read_unpacked(&archive.read(only)?, purpose),
            (None, _) => Err(Unreadable::SeveralFiles.into()),
        },
    }
}

/// An archive may hold a workbook, but no further archive.
fn read_unpacked(bytes: &[u8], purpose: &Purpose) -> Result<Gazetteer, Rejection> {
    match input::open(bytes)? {
        Content::Text(_) => read(bytes, purpose),
        Content::Archive(mut archive) => {
            let sheets = table::workbook(&mut archive).unwrap_or(Err(Unreadable::SeveralFiles))?;
            spreadsheet::read(sheets.into_iter().map(Ok), purpose)
        }
    }
}

impl Gazetteer {
    /// As a new map. What the file leaves out of a location is taken from a `blank` one.
    pub fn world(&self, mut blank: impl FnMut() -> Location) -> World {
        let mut world = World::default();
        for (&id, said) in &self.entries {
            world.add(id, blank());
            world.describe(id, said.clone());
        }
        world
    }
}
