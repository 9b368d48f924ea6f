//! A table of locations, one a row.

use std::collections::{BTreeMap, BTreeSet};

use rules::campaign::{LocationId, LocationPatch, MAX_LOCATION_ID, MAX_LOCATIONS};
use rules::text::one_line;
use strum::VariantArray;

use super::cells::{self, Read};
use super::names::Names;
use super::{CellError, CellErrorKind, Column, ImportOptions, ImportedMap, MapFileError, TableNote};
use crate::FileError;
use crate::keywords::is_total;
use crate::numbers::whole_number;
use crate::worksheet::{CellPlace, Worksheet};

const MAX_CELL_ERRORS: usize = 20;
const MAX_NEIGHBOURS: usize = 60;

/// Its number in the file, and its cells.
type Row<'a> = (usize, &'a [String]);

struct LocationTable<'a> {
    options: &'a ImportOptions,
    headers: &'a [String],
    places: BTreeMap<Column, usize>,
    /// The column headed ID, if it holds codes such as `A1` and no numbers.
    codes: Option<usize>,
    /// The columns that hold neighbours. One that is headed by a location has a tick in the rows of its neighbours.
    neighbour_columns: BTreeMap<usize, Option<LocationId>>,
    rows: BTreeMap<LocationId, Row<'a>>,
    names: Names,
    errors: Vec<CellError>,
    notes: Vec<TableNote>,
}

/// Reads the first table that has the headers.
pub fn read(
    tables: impl Iterator<Item = crate::error::Result<Worksheet>>,
    options: &ImportOptions,
) -> Result<ImportedMap, MapFileError> {
    let mut failure = FileError::NoLocations;
    for table in tables {
        let Ok(table) = table.inspect_err(|&cause| failure = cause) else { continue };
        let places = Vec::from_iter(table.rows.iter().map(|headers| places(headers)));
        let known = |least| places.iter().position(|places| places.len() >= least);
        let headed = known(2).or(known(1)).map(|row| (row, places[row].clone()));
        // A grid of ticks has the names across its top and down its side, and nothing in its corner.
        let is_a_grid =
            |[top, first]: &[Vec<String>; 2]| top.len() > 1 && top[0].is_empty() && first.first() == top.get(1);
        let grid = || Some((table.rows.array_windows().position(is_a_grid)?, [(Column::Name, 0)].into()));
        let Some((row, places)) = headed.or_else(grid) else { continue };
        let rows = (1..).zip(table.rows.iter().map(Vec::as_slice)).skip(row + 1).filter(|(_, cells)| !cells.is_empty());
        match LocationTable::new(&table.rows[row], places, options).read(rows.collect()) {
            Err(MapFileError::File(cause @ (FileError::NoNeighbours | FileError::NoLocations))) => failure = cause,
            read => return read,
        }
    }
    Err(failure.into())
}

/// The columns that a row of headers has. Empty unless one tells which location a row is for, and there are others.
fn places(headers: &[String]) -> BTreeMap<Column, usize> {
    let place = |column: Column| match column {
        Column::Neighbours => headers.iter().position(|header| column.is_numbered_in(header)),
        _ => column.among(headers),
    };
    let is_a_table = headers.len() > 1 && place(Column::Id).or(place(Column::Name)).is_some();
    Column::VARIANTS.iter().filter(|_| is_a_table).filter_map(|&column| Some((column, place(column)?))).collect()
}

fn text(cells: &[String], place: Option<usize>) -> String {
    place.and_then(|place| cells.get(place)).map(|cell| one_line(cell)).unwrap_or_default()
}

fn without_number_sign(cell: &str) -> &str {
    cell.trim_matches(['#', '№', '.', ' '])
}

impl<'a> LocationTable<'a> {
    fn new(headers: &'a [String], places: BTreeMap<Column, usize>, options: &'a ImportOptions) -> LocationTable<'a> {
        let (neighbour_columns, rows, names, errors, notes) = Default::default();
        LocationTable { options, headers, places, codes: None, neighbour_columns, rows, names, errors, notes }
    }

    fn read(mut self, mut rows: Vec<Row<'a>>) -> Result<ImportedMap, MapFileError> {
        let skipped = rows.extract_if(.., |(_, cells)| self.is_no_location(cells)).map(|(row, _)| row).collect();
        if rows.len() > MAX_LOCATIONS {
            return Err(FileError::TooManyLocations.into());
        }
        self.find_numbers(&rows);
        self.number_rows(rows);
        self.find_neighbour_columns();
        if self.options.updating.is_none() && !self.places.contains_key(&Column::Neighbours) {
            return Err(FileError::NoNeighbours.into());
        }
        self.leave_out_columns();
        self.note(TableNote::SkippedRows, skipped);
        let entries: BTreeMap<_, _> =
            self.rows.clone().into_iter().map(|(id, row)| (id, self.patch(id, row))).collect();
        self.note_gaps(&entries);

        let LocationTable { mut errors, notes, .. } = self;
        errors.sort_by_key(|error| error.place.row);
        errors.truncate(MAX_CELL_ERRORS);
        match (errors.is_empty(), entries.is_empty()) {
            (false, _) => Err(MapFileError::Cells(errors)),
            (true, true) => Err(FileError::NoLocations.into()),
            (true, false) => Ok(ImportedMap { entries, notes, ..ImportedMap::default() }),
        }
    }

    /// A title or a note, a total, or the headers again. Where rows go by their names, a name alone is a location.
    fn is_no_location(&self, cells: &[String]) -> bool {
        let filled: Vec<_> = cells.iter().filter(|cell| !cell.is_empty()).collect();
        let is_named_alone =
            !self.places.contains_key(&Column::Id) && self.cell(cells, Column::Name).contains(char::is_alphanumeric);
        let is_aside = (filled.len() < 2 && !is_named_alone) || is_total(filled[0]) || cells == self.headers;
        is_aside && whole_number(&self.cell(cells, Column::Id)).is_none()
    }

    /// The locations' numbers may be under a header for names, and the column headed ID may hold none.
    fn find_numbers(&mut self, rows: &[Row]) {
        let numbers_in = |column| {
            rows.iter()
                .filter(|(_, cells)| whole_number(without_number_sign(&self.cell(cells, column))).is_some())
                .count()
        };
        match (numbers_in(Column::Id), numbers_in(Column::Name)) {
            (0, names) if names == rows.len() && !self.places.contains_key(&Column::Id) => {
                let numbers = self.places.remove(&Column::Name);
                self.places.extend(numbers.map(|place| (Column::Id, place)));
            }
            (0, _) => {
                self.codes = self.places.remove(&Column::Id);
                self.codes.map(|codes| *self.places.entry(Column::Name).or_insert(codes));
            }
            _ => {}
        }
    }

    fn width(&self) -> usize {
        self.rows.values().map(|(_, cells)| cells.len()).max().unwrap_or(0)
    }

    fn is_read(&self, place: usize) -> bool {
        self.places.values().chain(&self.codes).chain(self.neighbour_columns.keys()).any(|&own| own == place)
    }

    /// Or its letter, if it has none.
    fn heading(&self, place: usize) -> String {
        let CellPlace { letter, heading, .. } = CellPlace::new(0, place, self.headers);
        if heading.is_empty() { letter } else { heading }
    }

    /// There may be one column for each neighbour. A column with no header goes with the one before it, as a list that
    /// is typed with no quotes spills over. For a new map with no such header, they are told by what they hold.
    fn find_neighbour_columns(&mut self) {
        let is_headed = |&place: &usize| {
            let header = self.headers.iter().take(place + 1).rfind(|header| !header.is_empty());
            header.is_some_and(|header| Column::Neighbours.is_numbered_in(header))
        };
        self.neighbour_columns = (0..self.width()).filter(is_headed).map(|place| (place, None)).collect();
        if self.places.contains_key(&Column::Neighbours) || self.options.updating.is_some() {
            return;
        }
        let (mut columns, mut borders) = (BTreeMap::new(), BTreeSet::new());
        for place in (0..self.width()).filter(|&place| !self.is_read(place)) {
            let ticked =
                self.names.listed_in(&text(self.headers, Some(place))).ok().and_then(|ids| ids.first().copied());
            let listed = |(&id, (_, cells)): (&LocationId, &Row)| {
                Some((id, self.listed(id, &text(cells, Some(place)), ticked).ok()?))
            };
            if let Some(all) = self.rows.iter().map(listed).collect::<Option<Vec<_>>>() {
                borders
                    .extend(all.into_iter().flat_map(|(id, others)| others.into_iter().map(move |other| (id, other))));
                columns.insert(place, ticked);
            }
        }
        // Other numbers may happen to be locations' too, but those do not list each other back.
        let two_way = borders.iter().filter(|&&(from, to)| from != to && borders.contains(&(to, from))).count();
        if let Some(&first) = columns.keys().next().filter(|_| 2 * two_way > borders.len()) {
            self.note(TableNote::NeighbourColumns, columns.keys().map(|&place| self.heading(place)).collect());
            self.places.insert(Column::Neighbours, first);
            self.neighbour_columns = columns;
        }
    }

    /// Those that are not known, or that do not apply.
    fn leave_out_columns(&mut self) {
        let is_filled = |place| self.rows.values().any(|(_, cells)| !text(cells, Some(place)).is_empty());
        let unknown = (0..self.width()).filter(|&place| !self.is_read(place) && is_filled(place));
        let unknown = unknown.map(|place| self.heading(place)).collect();
        let used = Column::used_by(&self.options.rules);
        let is_too_late = |column: &Column| column.is_for_moving_in() && self.options.owners.is_none();
        let unused = self
            .places
            .iter()
            .filter(|&(column, &place)| (is_too_late(column) || !used.contains(column)) && is_filled(place));
        let unused = unused.map(|(_, &place)| self.heading(place)).collect();
        self.places.retain(|column, _| !is_too_late(column));
        self.note(TableNote::UnknownColumns, unknown);
        self.note(TableNote::UnusedColumns, unused);
    }

    /// A row with no number is for the location of its name, or else for a new one with the next number.
    fn number_rows(&mut self, rows: Vec<Row<'a>>) {
        let board = self.options.updating.clone().unwrap_or_default();
        board.iter().for_each(|(id, location)| self.names.add(id, location.name.versions().map(String::as_str)));
        let (numbered, unnumbered): (Vec<_>, Vec<_>) =
            rows.into_iter().partition(|(_, cells)| !self.cell(cells, Column::Id).is_empty());
        for row in numbered {
            let id =
                cells::number(without_number_sign(&self.cell(row.1, Column::Id)), 1..=MAX_LOCATION_ID).map(LocationId);
            let id = id.and_then(|id| match board.get(id) {
                Some(location) if location.gone => Err(CellErrorKind::Removed(id.0.unsigned_abs() as usize)),
                _ => Ok(id),
            });
            self.add_row(id, row, self.places[&Column::Id]);
        }
        let mut chosen = Vec::new();
        for row in unnumbered {
            let place = self.codes.or(self.places.get(&Column::Name).or(self.places.get(&Column::Id)).copied());
            let name = text(row.1, place);
            let last = board.all().map(|(id, _)| id).last().max(self.rows.keys().next_back().copied());
            let id = self.names.called(&name).and_then(|known| match (known, last.map_or(1, |last| last.0 + 1)) {
                _ if name.is_empty() => Err(CellErrorKind::Missing),
                (Some(id), _) => Ok(id),
                (None, next) => {
                    cells::number(&next.to_string(), 1..=MAX_LOCATION_ID).map(LocationId).inspect(|&id| chosen.push(id))
                }
            });
            self.add_row(id, row, place.unwrap_or_default());
        }
        self.note(|ids| TableNote::Chosen(Column::Id, ids), chosen);
    }

    /// `place` is that of the cell that says which location it is.
    fn add_row(&mut self, id: Read<LocationId>, (row, cells): Row<'a>, place: usize) {
        match id.and_then(|id| self.rows.get(&id).map_or(Ok(id), |&(first, _)| Err(CellErrorKind::Repeated(first)))) {
            Ok(id) => {
                self.rows.insert(id, (row, cells));
                self.names.add(id, [&*self.cell(cells, Column::Name), &*text(cells, self.codes)]);
            }
            Err(kind) => self.refuse(row, place, kind),
        }
    }

    fn patch(&mut self, id: LocationId, (row, cells): Row) -> LocationPatch {
        let mut patch = LocationPatch::default();
        for (column, place) in self.places.clone() {
            let cell = self.cell(cells, column);
            if let Some(percent) =
                cells::share_in_percent(&cell).filter(|&percent| column == Column::Treaty && percent > 0)
            {
                self.notes.push(TableNote::ReadAs(
                    CellPlace::new(row, place, self.headers),
                    cell.clone(),
                    format!("{percent}%"),
                ));
            }
            if column == Column::Neighbours {
                patch.neighbours = self.neighbours(id, (row, cells));
            } else if !cell.is_empty() {
                cells::fill(&mut patch, column, &cell, self.options)
                    .unwrap_or_else(|kind| self.refuse(row, place, kind));
            }
        }
        patch
    }

    fn cell(&self, cells: &[String], column: Column) -> String {
        let cell = self.places.get(&column).and_then(|&place| cells.get(place)).map_or("", String::as_str);
        one_line(&cell.replace('\n', if column == Column::Features { "|" } else { " " }))
    }

    /// Those of a row's cells for neighbours that are not empty, each with its place.
    fn neighbour_cells(&self, cells: &[String]) -> Vec<(usize, String)> {
        let filled = cells
            .iter()
            .enumerate()
            .filter(|(place, cell)| !cell.is_empty() && self.neighbour_columns.contains_key(place));
        filled.map(|(place, cell)| (place, one_line(&cell.replace('\n', ";")))).collect()
    }

    /// The neighbours in one cell of a location's row. `ticked` is the location that heads the column, if one does.
    fn listed(&self, id: LocationId, cell: &str, ticked: Option<LocationId>) -> Read<Vec<LocationId>> {
        match ticked {
            _ if cell.is_empty() || ticked == Some(id) => Ok(Vec::new()),
            Some(other) => Ok(Vec::from_iter(cells::yes(cell)?.then_some(other))),
            None => self
                .names
                .listed_in(cell)
                .or_else(|kind| (cells::says_none(cell) || cell == "0").then(Vec::new).ok_or(kind)),
        }
    }

    fn neighbours(&mut self, id: LocationId, (row, cells): Row) -> Option<BTreeSet<LocationId>> {
        let mut all: Option<BTreeSet<_>> = None;
        for (place, mut cell) in self.neighbour_cells(cells) {
            if let Some(meant) = self.undo_a_number(id, &cell) {
                self.notes.push(TableNote::ReadAs(CellPlace::new(row, place, self.headers), cell, meant.clone()));
                cell = meant;
            }
            let all = all.get_or_insert_default();
            let listed = self.listed(id, &cell, self.neighbour_columns[&place]);
            all.extend(listed.iter().flatten());
            match listed {
                Ok(listed) if listed.contains(&id) => self.refuse(row, place, CellErrorKind::OwnNeighbour),
                Ok(_) if all.len() > MAX_NEIGHBOURS => self.refuse(row, place, CellErrorKind::TooMany(MAX_NEIGHBOURS)),
                Ok(_) => {}
                Err(kind) => self.refuse(row, place, kind),
            }
        }
        all
    }

    /// A spreadsheet takes `2,10` for a fraction, and keeps 2.1. The row that lists this one back tells which was meant.
    /// None if the cell is to be read as it stands.
    fn undo_a_number(&self, id: LocationId, cell: &str) -> Option<String> {
        let (whole, fraction) = cell.split_once(['.', ','])?;
        let lists_back = |other: &String| {
            let row = other.parse().ok().and_then(|other| self.rows.get(&LocationId(other)));
            let cells = row.map(|(_, cells)| self.neighbour_cells(cells)).unwrap_or_default();
            cells.iter().flat_map(|(_, cell)| cell.split(|c: char| !c.is_numeric())).any(|word| word == id.to_string())
        };
        if whole.parse::<u32>().and(fraction.parse::<u32>()).ok()? == 0 {
            return Some(whole.into());
        }
        let second = ["", "0", "00"].map(|zeros| format!("{fraction}{zeros}")).into_iter().find(lists_back)?;
        (second != fraction).then(|| format!("{whole}, {second}"))
    }

    /// What the site will choose for the new locations, and which of the map's the table does not speak of.
    fn note_gaps(&mut self, entries: &BTreeMap<LocationId, LocationPatch>) {
        let board = self.options.updating.clone().unwrap_or_default();
        for column in Column::used_by(&self.options.rules) {
            let is_missing = |patch: &LocationPatch| match column {
                Column::Name => patch.name.is_none(),
                Column::Capacity => patch.capacity.is_none(),
                Column::Income => patch.income.is_none(),
                _ => false,
            };
            let missing = entries.iter().filter(|&(&id, patch)| !board.has(id) && is_missing(patch));
            self.note(|ids| TableNote::Chosen(column, ids), missing.map(|(&id, _)| id).collect());
        }
        self.note(
            TableNote::NotListed,
            board.iter().map(|(id, _)| id).filter(|id| !entries.contains_key(id)).collect(),
        );
    }

    fn note<T>(&mut self, note: impl FnOnce(Vec<T>) -> TableNote, items: Vec<T>) {
        self.notes.extend((!items.is_empty()).then(|| note(items)));
    }

    fn refuse(&mut self, row: usize, place: usize, kind: CellErrorKind) {
        self.errors.push(CellError { place: CellPlace::new(row, place, self.headers), kind });
    }
}
