//! A table of locations, one a row.

use std::collections::{BTreeMap, BTreeSet};
use std::ops::RangeInclusive;

use rules::campaign::{
    Garrison, LocationId, LocationPatch, MAX_FEATURES, MAX_LOCATION_ID, MAX_LOCATIONS, MAX_RULE_LEN, TeamId, TrueKind,
    bounds,
};
use rules::dice::Face;
use rules::text::{MAX_NAME_LEN, Text, one_line};
use strum::VariantArray;

use super::columns::{self, BASE, NO, SPENT, YES};
use super::{CellError, CellErrorKind, Column, ImportOptions, ImportedMap, MapFileError};
use crate::FileError;
use crate::keywords::{TOTAL, is_one_of, keyword};
use crate::numbers::whole_number;
use crate::worksheet::Worksheet;

const MAX_CELL_ERRORS: usize = 20;
const MAX_NEIGHBOURS: usize = 60;
/// Between a cell's features, whose rules have commas of their own.
pub const FEATURE_SEPARATOR: char = '|';

type Read<T> = Result<T, CellErrorKind>;

struct LocationTable<'a> {
    options: &'a ImportOptions,
    headers: &'a [String],
    places: BTreeMap<Column, usize>,
    /// The row of each location.
    rows: BTreeMap<LocationId, (usize, &'a [String])>,
}

/// Reads the first table that has the headers.
pub fn read(
    tables: impl Iterator<Item = crate::error::Result<Worksheet>>,
    options: &ImportOptions,
) -> Result<ImportedMap, MapFileError> {
    let mut failure = FileError::NoLocations;
    for table in tables {
        let Ok(table) = table.inspect_err(|&cause| failure = cause) else { continue };
        let headed = table
            .rows
            .iter()
            .enumerate()
            .find_map(|(row, headers)| Some((row, LocationTable::under(headers, options)?)));
        match headed {
            Some((_, sheet)) if options.updating.is_none() && !sheet.places.contains_key(&Column::Neighbours) => {
                failure = FileError::NoNeighbours;
            }
            Some((row, sheet)) => return sheet.read((1..).zip(table.rows.iter().map(Vec::as_slice)).skip(row + 1)),
            None => {}
        }
    }
    Err(failure.into())
}

impl<'a> LocationTable<'a> {
    fn under(headers: &'a [String], options: &'a ImportOptions) -> Option<LocationTable<'a>> {
        Column::Id.among(headers)?;
        let places: BTreeMap<_, _> =
            Column::VARIANTS.iter().filter_map(|&column| Some((column, column.among(headers)?))).collect();
        (places.len() > 1).then_some(LocationTable { options, headers, places, rows: BTreeMap::new() })
    }

    fn read(mut self, rows: impl Iterator<Item = (usize, &'a [String])>) -> Result<ImportedMap, MapFileError> {
        let mut cell_errors = Vec::new();
        for (row, cells) in rows.filter(|(_, cells)| !self.is_no_location(cells)).collect::<Vec<_>>() {
            match self.id(cells) {
                Ok(id) => {
                    self.rows.insert(id, (row, cells));
                }
                Err(kind) => cell_errors.push(self.cell_error(row, Column::Id, kind)),
            }
        }
        if self.rows.len() > MAX_LOCATIONS {
            return Err(FileError::TooManyLocations.into());
        }
        let mut entries = BTreeMap::new();
        for (&id, &(row, cells)) in &self.rows {
            let patch = entries.entry(id).or_default();
            for &column in
                self.places.keys().filter(|column| self.options.owners.is_some() || !column.is_for_moving_in())
            {
                let read = self.fill(patch, id, column, &self.cell(cells, column));
                cell_errors.extend(read.err().map(|kind| self.cell_error(row, column, kind)));
            }
        }
        cell_errors.sort_by_key(|cell_error| cell_error.row);
        cell_errors.truncate(MAX_CELL_ERRORS);
        match (cell_errors.is_empty(), entries.is_empty()) {
            (false, _) => Err(MapFileError::Cells(cell_errors)),
            (true, true) => Err(FileError::NoLocations.into()),
            (true, false) => Ok(ImportedMap { entries, ..ImportedMap::default() }),
        }
    }

    /// A blank row, a title or a note, a total, or the headers again.
    fn is_no_location(&self, cells: &[String]) -> bool {
        let filled: Vec<_> = cells.iter().filter(|cell| !cell.is_empty()).collect();
        let aside = filled.len() < 2 || is_one_of(TOTAL, filled[0]) || Column::Id.among(cells).is_some();
        aside && whole_number(&self.cell(cells, Column::Id)).is_none()
    }

    /// A last column of neighbours takes the cells after it, which a list typed with no quotes spills into.
    fn cell(&self, cells: &[String], column: Column) -> String {
        let Some(&place) = self.places.get(&column) else { return String::new() };
        let spills = column == Column::Neighbours && place + 1 == self.headers.len();
        let own = cells.iter().skip(place).take(if spills { usize::MAX } else { 1 });
        let text = one_line(
            &own.map(|cell| cell.replace('\n', if column == Column::Features { "|" } else { " " }))
                .collect::<Vec<_>>()
                .join(" "),
        );
        if ["-", "–", "—"].contains(&text.as_str()) { String::new() } else { text }
    }

    fn cell_error(&self, row: usize, column: Column, kind: CellErrorKind) -> CellError {
        let place = self.places[&column];
        let letter = rust_xlsxwriter::column_number_to_name(place.try_into().unwrap_or_default());
        CellError { row, letter, heading: one_line(&self.headers[place]), kind }
    }

    fn id(&self, cells: &[String]) -> Read<LocationId> {
        let cell = self.cell(cells, Column::Id);
        let id = number(cell.trim_matches(['#', '№', '.', ' ']), 1..=MAX_LOCATION_ID)?
            .map(LocationId)
            .ok_or(CellErrorKind::Missing)?;
        match self.rows.get(&id) {
            Some(&(row, _)) => Err(CellErrorKind::Repeated(row)),
            None if self.options.updating.as_ref().is_some_and(|board| !board.has(id)) => {
                Err(CellErrorKind::NoSuchLocation(cell))
            }
            None => Ok(id),
        }
    }

    fn fill(&self, patch: &mut LocationPatch, id: LocationId, column: Column, cell: &str) -> Read<()> {
        let filled = Some(cell).filter(|cell| !cell.is_empty());
        match column {
            Column::Id => {}
            Column::Name => patch.name = filled.map(name).transpose()?,
            Column::Kind if is_one_of(BASE, cell) => {
                (patch.true_kind, patch.base) = (Some(TrueKind::Plain), Some(true))
            }
            Column::Kind => {
                patch.true_kind = filled
                    .map(|cell| columns::true_kind(cell).ok_or(CellErrorKind::NoSuchKind(cell.into())))
                    .transpose()?
            }
            Column::Capacity => patch.capacity = number(cell, bounds::CAPACITY)?,
            Column::Income => patch.income = number(cell, bounds::INCOME)?,
            Column::Neighbours => patch.neighbours = filled.map(|cell| self.neighbours(id, cell)).transpose()?,
            Column::Base => patch.base = Some(is_one_of(BASE, cell) || yes(cell)? || patch.base == Some(true)),
            Column::Storm => patch.opens_on = Some(turn(cell, self.options.rules.map.storm_lifts_on)?.unwrap_or(0)),
            Column::Features => patch.features = Some(features(cell)?),
            Column::Buildings => patch.buildings = Some(self.buildings(cell)?),
            Column::Owner => patch.owner = Some(self.owner(cell)?),
            Column::HeldSince => patch.held_since = Some(number(cell, bounds::TURN)?.unwrap_or(0)),
            Column::Revealed => patch.revealed_on = Some(turn(cell, 0)?),
            Column::Treaty => patch.treaty_percent = Some(percent(cell)?),
            Column::Garrison if is_one_of(SPENT, cell) => patch.garrison = Some(Garrison::Spent),
            Column::Garrison => patch.garrison = Some(if yes(cell)? { Garrison::Ready } else { Garrison::None }),
        }
        Ok(())
    }

    fn neighbours(&self, id: LocationId, cell: &str) -> Read<BTreeSet<LocationId>> {
        let exists =
            |other| self.options.updating.as_ref().map_or(self.rows.contains_key(&other), |board| board.has(other));
        let neighbour = |word: &str| match whole_number(word).map(LocationId) {
            Some(other) if other == id => Err(CellErrorKind::OwnNeighbour),
            Some(other) if exists(other) => Ok(other),
            _ if is_a_date(word) => Err(CellErrorKind::Date(cell.into())),
            _ => Err(CellErrorKind::NoSuchLocation(word.into())),
        };
        let listed = self.undo_a_number(id, cell).unwrap_or_else(|| cell.into());
        let neighbours: BTreeSet<_> = words(&listed).map(neighbour).collect::<Read<_>>()?;
        if neighbours.len() > MAX_NEIGHBOURS { Err(CellErrorKind::TooMany(MAX_NEIGHBOURS)) } else { Ok(neighbours) }
    }

    /// A spreadsheet takes `2,10` for a fraction, and keeps 2.1. The row that lists this one back tells which was meant.
    fn undo_a_number(&self, id: LocationId, cell: &str) -> Option<String> {
        let (whole, fraction) = cell.split_once(['.', ','])?;
        let lists_back = |other: &String| {
            let row = other.parse().ok().and_then(|other| self.rows.get(&LocationId(other)));
            row.is_some_and(|(_, cells)| {
                words(&self.cell(cells, Column::Neighbours)).any(|word| word == id.to_string())
            })
        };
        match whole.parse::<u32>().and(fraction.parse::<u32>()).ok()? {
            0 => Some(whole.into()),
            _ => ["", "0", "00"]
                .map(|zeros| format!("{fraction}{zeros}"))
                .into_iter()
                .find(lists_back)
                .map(|second| format!("{whole} {second}")),
        }
    }

    /// By name, in either language, or by the face of the die.
    fn buildings(&self, cell: &str) -> Read<Vec<Face>> {
        let building = |word: &str| {
            let is_it = |face: &Face| {
                face.to_string() == word
                    || face.row(&self.options.rules.buildings).name.reads_as(&Text::Typed(word.into()))
            };
            Face::ALL.into_iter().find(is_it).ok_or(CellErrorKind::NoSuchBuilding(word.into()))
        };
        items(cell, &[',', ';', FEATURE_SEPARATOR])?.into_iter().map(building).collect()
    }

    fn owner(&self, cell: &str) -> Read<Option<TeamId>> {
        let names = || self.options.owners.iter().flatten();
        let exact = names().find(|(name, _)| name.to_lowercase() == cell.to_lowercase());
        match exact.or_else(|| names().find(|(name, _)| !keyword(cell).is_empty() && keyword(name) == keyword(cell))) {
            Some(&(_, team)) => Ok(Some(team)),
            None if cell.is_empty() || is_one_of(NO, cell) => Ok(None),
            None => Err(CellErrorKind::NoSuchArmy(cell.into())),
        }
    }
}

fn words(list: &str) -> impl Iterator<Item = &str> {
    list.split([' ', ',', ';', '.', '|', '[', ']']).filter(|word| !word.is_empty())
}

/// As a workbook keeps one, or as it is written out.
fn is_a_date(word: &str) -> bool {
    word.parse().is_ok_and(|days: i32| (36_526..55_000).contains(&days)) || word.matches(['/', '-']).count() == 2
}

fn name(cell: &str) -> Read<String> {
    text_of(cell, MAX_NAME_LEN)
}

fn text_of(cell: &str, longest: usize) -> Read<String> {
    if cell.chars().count() > longest { Err(CellErrorKind::TooLong(longest)) } else { Ok(cell.into()) }
}

/// Takes `1000` and `1 000 pts`. None for an empty cell.
fn number(cell: &str, range: RangeInclusive<i32>) -> Read<Option<i32>> {
    let number =
        whole_number(cell).or_else(|| whole_number(cell.trim_end_matches(|c: char| c.is_alphabetic() || c == '.')));
    let kind = || CellErrorKind::NotANumber(cell.into(), *range.start(), *range.end());
    (!cell.is_empty()).then(|| number.filter(|number| range.contains(number)).ok_or_else(kind)).transpose()
}

fn yes(cell: &str) -> Read<bool> {
    match cell {
        _ if is_one_of(YES, cell) || ["1", "+", "✓", "✔"].contains(&cell) => Ok(true),
        _ if is_one_of(NO, cell) || ["", "0"].contains(&cell) => Ok(false),
        _ => Err(CellErrorKind::NotYesOrNo(cell.into())),
    }
}

/// A turn's number, or a yes, which stands for `usual`.
fn turn(cell: &str, usual: i32) -> Read<Option<i32>> {
    number(cell, 1..=*bounds::TURN.end()).or_else(|kind| Ok(yes(cell).or(Err(kind))?.then_some(usual)))
}

/// A workbook keeps 50% as 0.5, and 200% as 2, so a number that small with no sign is a share of one.
fn percent(cell: &str) -> Read<Option<i32>> {
    let share = cell.replace(',', ".").parse::<f64>().ok().filter(|share| (0.0..=4.0).contains(share));
    match share {
        Some(share) => Ok(Some((share * 100.0).round() as i32)),
        None if is_one_of(NO, cell) => Ok(None),
        None => number(cell.trim_end_matches(['%', ' ']), bounds::SHARE),
    }
}

/// `Name: its rule | Another`.
fn features(cell: &str) -> Read<Vec<(String, String)>> {
    let feature = |text: &str| {
        let (title, rule) = text.split_once(':').unwrap_or((text, ""));
        Ok((name(title.trim())?, text_of(rule.trim(), MAX_RULE_LEN)?))
    };
    items(cell, &[FEATURE_SEPARATOR])?.into_iter().map(feature).collect()
}

fn items<'a>(cell: &'a str, separators: &[char]) -> Read<Vec<&'a str>> {
    let items = cell.split(separators).map(str::trim).filter(|item| !item.is_empty() && !is_one_of(NO, item));
    Some(items.take(MAX_FEATURES + 1).collect::<Vec<_>>())
        .filter(|items| items.len() <= MAX_FEATURES)
        .ok_or(CellErrorKind::TooMany(MAX_FEATURES))
}
