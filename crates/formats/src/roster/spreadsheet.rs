//! An army list kept in a spreadsheet, under English or Russian headers.

use super::heading::{self, Heading};
use super::{ImportedList, ImportedUnit};
use crate::FileError;
use crate::error::Result;
use crate::keywords::{TOTAL, find_header, is_one_of, keyword};
use crate::numbers::whole_number;
use crate::worksheet::Worksheet;

const NAME: &str = "name, unit, unit name, units, datasheet, название, имя, отряд, юнит, наименование, \
                    название отряда, название юнита, подразделение";
const POINTS: &str = "points, pts, cost, points cost, point cost, cost pts, price, total points, очки, очков, \
                      стоимость, цена, стоимость в очках, стоимость очки";
const ROLE: &str = "role, battlefield role, slot, category, foc, type, роль, слот, категория, фок, тип";
const VEHICLE: &str = "vehicle, is vehicle, техника";
const MODELS: &str = "models, model count, size, count, qty, модели, моделей, количество моделей, кол во моделей, \
                      число моделей, количество, кол во";
const PAINTED: &str = "painted, painted models, покрашено, окрашено, покрашенные, покрас, покрашенных";
const YES: &str = "yes, y, true, 1, x, all, да, д, истина, все";

struct Columns {
    name: usize,
    points: usize,
    role: Option<usize>,
    vehicle: Option<usize>,
    models: Option<usize>,
    painted: Option<usize>,
}

/// Reads the first table that has the headers. None if none has.
pub fn read(tables: impl Iterator<Item = Result<Worksheet>>) -> Option<Result<ImportedList>> {
    let mut failure = None;
    for table in tables {
        let Ok(table) = table.inspect_err(|&cause| failure = Some(Err(cause))) else { continue };
        let header = table.rows.iter().enumerate().find_map(|(row, cells)| Some((row, Columns::find(cells)?)));
        if let Some((row, columns)) = header {
            return Some(columns.read((1..).zip(&table.rows).skip(row + 1)));
        }
    }
    failure
}

impl Columns {
    fn find(cells: &[String]) -> Option<Columns> {
        let keys: Vec<_> = cells.iter().map(|cell| keyword(cell)).collect();
        let column = |names| find_header(names, &keys);
        Some(Columns {
            name: column(NAME)?,
            points: column(POINTS)?,
            role: column(ROLE),
            vehicle: column(VEHICLE),
            models: column(MODELS),
            painted: column(PAINTED),
        })
    }

    fn read<'a>(&self, rows: impl Iterator<Item = (usize, &'a Vec<String>)>) -> Result<ImportedList> {
        let mut list = ImportedList::default();
        let mut section = "";
        for (row, cells) in rows {
            let filled: Vec<_> = cells.iter().filter(|cell| !cell.is_empty()).collect();
            let name = cell(cells, Some(self.name));
            let points = cell(cells, Some(self.points));
            match filled.as_slice() {
                [] => {}
                [first, ..] if is_one_of(TOTAL, first) || is_one_of(TOTAL, name) => list.stated = amount(points),
                [_] if !points.is_empty() => list.stated = amount(points),
                [only] if Heading::named(only).is_some() => section = only,
                [only] => list.skipped.push((*only).clone()),
                _ if Columns::find(cells).is_some() || (name.is_empty() && amount(points).is_none()) => {}
                _ if name.is_empty() => return Err(FileError::NoName(row)),
                _ => list.units.push(self.unit(cells, section).ok_or(FileError::BadNumber(row))?),
            }
        }
        Ok(list)
    }

    fn unit(&self, cells: &[String], section: &str) -> Option<ImportedUnit> {
        let filled = |column| Some(cell(cells, column)).filter(|cell| !cell.is_empty());
        let is_yes = |cell| is_one_of(YES, cell) || ["+", "✓", "✔"].contains(&cell);
        let role = filled(self.role).unwrap_or(section);
        let models = filled(self.models).map_or(Some(1), whole_number)?;
        let painted = |cell| whole_number(cell).unwrap_or(if is_yes(cell) { models } else { 0 }).min(models);
        Some(ImportedUnit {
            name: cell(cells, Some(self.name)).into(),
            heading: Heading::named(role).unwrap_or_default(),
            points: amount(cell(cells, Some(self.points)))?,
            vehicle: filled(self.vehicle).map(is_yes).or(heading::means_vehicle(role).then_some(true)),
            models,
            painted: filled(self.painted).map(painted),
            ..ImportedUnit::default()
        })
    }
}

fn cell(cells: &[String], column: Option<usize>) -> &str {
    column.and_then(|column| cells.get(column)).map_or("", String::as_str)
}

/// `120`, or `120 pts`.
fn amount(cell: &str) -> Option<i32> {
    whole_number(cell.trim_end_matches(|c: char| c.is_alphabetic() || c == '.'))
}
