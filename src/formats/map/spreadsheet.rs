//! A table of locations, one a row.

use std::collections::{BTreeMap, BTreeSet};
use std::ops::RangeInclusive;

use strum::VariantArray;

use super::columns::{self, BASE, NO, SPENT, YES};
use super::{Column, Gazetteer, Misprint, Purpose, Rejection, Slip};
use crate::formats::input::{self, Unreadable, whole_number};
use crate::formats::table::{TOTAL, Table, is_one_of, keyword};
use crate::rules::campaign::{
    Garrison, HIGHEST_LOCATION, LONGEST_RULE, LocationId, MOST_LOCATIONS, MOST_LORE, Nature, Particulars, SeatId,
    bounds,
};
use crate::rules::dice::Face;
use crate::rules::text::{LONGEST_NAME, Text, one_line};

const MOST_MISPRINTS: usize = 20;
const MOST_NEIGHBOURS: usize = 60;
/// Between a cell's features, whose rules have commas of their own.
pub const FEATURE_SEPARATOR: char = '|';

type Read<T> = Result<T, Slip>;

struct Sheet<'a> {
    purpose: &'a Purpose,
    headers: &'a [String],
    places: BTreeMap<Column, usize>,
    /// The row of each location.
    rows: BTreeMap<LocationId, (usize, &'a [String])>,
}

/// Reads the first table that has the headers.
pub fn read(tables: impl Iterator<Item = input::Result<Table>>, purpose: &Purpose) -> Result<Gazetteer, Rejection> {
    let mut failure = Unreadable::NoLocations;
    for table in tables {
        let Ok(table) = table.inspect_err(|&cause| failure = cause) else { continue };
        let headed =
            table.rows.iter().enumerate().find_map(|(row, headers)| Some((row, Sheet::under(headers, purpose)?)));
        match headed {
            Some((_, sheet)) if purpose.updating.is_none() && !sheet.places.contains_key(&Column::Neighbours) => {
                failure = Unreadable::NoNeighbours;
            }
            Some((row, sheet)) => return sheet.read((1..).zip(table.rows.iter().map(Vec::as_slice)).skip(row + 1)),
            None => {}
        }
    }
    Err(failure.into())
}

impl<'a> Sheet<'a> {
    fn under(headers: &'a [String], purpose: &'a Purpose) -> Option<Sheet<'a>> {
        Column::Id.among(headers)?;
        let places: BTreeMap<_, _> =
            Column::VARIANTS.iter().filter_map(|&column| Some((column, column.among(headers)?))).collect();
        (places.len() > 1).then_some(Sheet { purpose, headers, places, rows: BTreeMap::new() })
    }

    fn read(mut self, rows: impl Iterator<Item = (usize, &'a [String])>) -> Result<Gazetteer, Rejection> {
        let mut misprints = Vec::new();
        for (row, cells) in rows.filter(|(_, cells)| !self.is_no_location(cells)).collect::<Vec<_>>() {
            match self.id(cells) {
                Ok(id) => drop(self.rows.insert(id, (row, cells))),
                Err(slip) => misprints.push(self.misprint(row, Column::Id, slip)),
            }
        }
        if self.rows.len() > MOST_LOCATIONS {
            return Err(Unreadable::TooManyLocations.into());
        }
        let mut entries = BTreeMap::new();
        for (&id, &(row, cells)) in &self.rows {
            let said = entries.entry(id).or_default();
            for &column in
                self.places.keys().filter(|column| self.purpose.owners.is_some() || !column.is_for_moving_in())
            {
                let read = self.fill(said, id, column, &self.cell(cells, column));
                misprints.extend(read.err().map(|slip| self.misprint(row, column, slip)));
            }
        }
        misprints.sort_by_key(|misprint| misprint.row);
        misprints.truncate(MOST_MISPRINTS);
        match (misprints.is_empty(), entries.is_empty()) {
            (false, _) => Err(Rejection::Cells(misprints)),
            (true, true) => Err(Unreadable::NoLocations.into()),
            (true, false) => Ok(Gazetteer { entries, ..Gazetteer::default() }),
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

    fn misprint(&self, row: usize, column: Column, slip: Slip) -> Misprint {
        let place = self.places[&column];
        let letter = rust_xlsxwriter::column_number_to_name(place.try_into().unwrap_or_default());
        Misprint { row, letter, heading: one_line(&self.headers[place]), slip }
    }

    fn id(&self, cells: &[String]) -> Read<LocationId> {
        let cell = self.cell(cells, Column::Id);
        let id = number(cell.trim_matches(['#', '№', '.', ' ']), 1..=HIGHEST_LOCATION)?
            .map(LocationId)
            .ok_or(Slip::Missing)?;
        match self.rows.get(&id) {
            Some(&(row, _)) => Err(Slip::Repeated(row)),
            None if self.purpose.updating.as_ref().is_some_and(|board| !board.has(id)) => {
                Err(Slip::NoSuchLocation(cell))
            }
            None => Ok(id),
        }
    }

    fn fill(&self, said: &mut Particulars, id: LocationId, column: Column, cell: &str) -> Read<()> {
        let filled = Some(cell).filter(|cell| !cell.is_empty());
        match column {
            Column::Id => {}
            Column::Name => said.name = filled.map(name).transpose()?,
            Column::Kind if is_one_of(BASE, cell) => (said.nature, said.base) = (Some(Nature::Plain), Some(true)),
            Column::Kind => {
                said.nature =
                    filled.map(|cell| columns::nature(cell).ok_or(Slip::NoSuchKind(cell.into()))).transpose()?
            }
            Column::Capacity => said.capacity = number(cell, bounds::CAPACITY)?,
            Column::Income => said.income = number(cell, bounds::INCOME)?,
            Column::Neighbours => said.neighbours = filled.map(|cell| self.neighbours(id, cell)).transpose()?,
            Column::Base => said.base = Some(is_one_of(BASE, cell) || yes(cell)? || said.base == Some(true)),
            Column::Storm => said.opens_on = Some(turn(cell, self.purpose.rules.map.storm_lifts_on)?.unwrap_or(0)),
            Column::Features => said.features = Some(features(cell)?),
            Column::Buildings => said.buildings = Some(self.buildings(cell)?),
            Column::Owner => said.owner = Some(self.owner(cell)?),
            Column::HeldSince => said.held_since = Some(number(cell, bounds::TURN)?.unwrap_or(0)),
            Column::Revealed => said.revealed_on = Some(turn(cell, 0)?),
            Column::Treaty => said.treaty_percent = Some(percent(cell)?),
            Column::Garrison if is_one_of(SPENT, cell) => said.garrison = Some(Garrison::Spent),
            Column::Garrison => said.garrison = Some(if yes(cell)? { Garrison::Ready } else { Garrison::None }),
        }
        Ok(())
    }

    fn neighbours(&self, id: LocationId, cell: &str) -> Read<BTreeSet<LocationId>> {
        let exists =
            |other| self.purpose.updating.as_ref().map_or(self.rows.contains_key(&other), |board| board.has(other));
        let neighbour = |word: &str| match whole_number(word).map(LocationId) {
            Some(other) if other == id => Err(Slip::OwnNeighbour),
            Some(other) if exists(other) => Ok(other),
            _ if is_a_date(word) => Err(Slip::Date(cell.into())),
            _ => Err(Slip::NoSuchLocation(word.into())),
        };
        let listed = self.undo_a_number(id, cell).unwrap_or_else(|| cell.into());
        let neighbours: BTreeSet<_> = words(&listed).map(neighbour).collect::<Read<_>>()?;
        if neighbours.len() > MOST_NEIGHBOURS { Err(Slip::TooMany(MOST_NEIGHBOURS)) } else { Ok(neighbours) }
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
                    || face.row(&self.purpose.rules.buildings).name.reads_as(&Text::Typed(word.into()))
            };
            Face::ALL.into_iter().find(is_it).ok_or(Slip::NoSuchBuilding(word.into()))
        };
        items(cell, &[',', ';', FEATURE_SEPARATOR])?.into_iter().map(building).collect()
    }

    fn owner(&self, cell: &str) -> Read<Option<SeatId>> {
        let names = || self.purpose.owners.iter().flatten();
        let exact = names().find(|(name, _)| name.to_lowercase() == cell.to_lowercase());
        match exact.or_else(|| names().find(|(name, _)| !keyword(cell).is_empty() && keyword(name) == keyword(cell))) {
            Some(&(_, seat)) => Ok(Some(seat)),
            None if cell.is_empty() || is_one_of(NO, cell) => Ok(None),
            None => Err(Slip::NoSuchArmy(cell.into())),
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
    text_of(cell, LONGEST_NAME)
}

fn text_of(cell: &str, longest: usize) -> Read<String> {
    if cell.chars().count() > longest { Err(Slip::TooLong(longest)) } else { Ok(cell.into()) }
}

/// Takes `1000` and `1 000 pts`. None for an empty cell.
fn number(cell: &str, range: RangeInclusive<i32>) -> Read<Option<i32>> {
    let number =
        whole_number(cell).or_else(|| whole_number(cell.trim_end_matches(|c: char| c.is_alphabetic() || c == '.')));
    let slip = || Slip::NotANumber(cell.into(), *range.start(), *range.end());
    (!cell.is_empty()).then(|| number.filter(|number| range.contains(number)).ok_or_else(slip)).transpose()
}

fn yes(cell: &str) -> Read<bool> {
    match cell {
        _ if is_one_of(YES, cell) || ["1", "+", "✓", "✔"].contains(&cell) => Ok(true),
        _ if is_one_of(NO, cell) || ["", "0"].contains(&cell) => Ok(false),
        _ => Err(Slip::NotYesOrNo(cell.into())),
    }
}

/// A turn's number, or a yes, which stands for `usual`.
fn turn(cell: &str, usual: i32) -> Read<Option<i32>> {
    number(cell, 1..=*bounds::TURN.end()).or_else(|slip| Ok(yes(cell).or(Err(slip))?.then_some(usual)))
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
        Ok((name(title.trim())?, text_of(rule.trim(), LONGEST_RULE)?))
    };
    items(cell, &[FEATURE_SEPARATOR])?.into_iter().map(feature).collect()
}

fn items<'a>(cell: &'a str, separators: &[char]) -> Read<Vec<&'a str>> {
    let items = cell.split(separators).map(str::trim).filter(|item| !item.is_empty() && !is_one_of(NO, item));
    Some(items.take(MOST_LORE + 1).collect::<Vec<_>>())
        .filter(|items| items.len() <= MOST_LORE)
        .ok_or(Slip::TooMany(MOST_LORE))
}
