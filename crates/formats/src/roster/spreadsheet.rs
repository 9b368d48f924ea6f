//! An army list kept in a spreadsheet, under English or Russian headers.

use super::accounting::{self, Looks, PricedLine};
use super::heading::{self, Heading};
use super::{Doubt, ImportedList, ImportedUnit, OtherLine, Reading, may_be_several};
use crate::error::Result;
use crate::keywords::{find_header, is_one_of, is_total, is_unspent, keyword};
use crate::numbers::{decimal_number, whole_number};
use crate::worksheet::{CellPlace, Worksheet};

const OWN_NAME: &str = "nickname, custom name, name, имя, прозвище, название";
const DATASHEET: &str = "unit, unit name, units, datasheet, unit type, отряд, юнит, наименование, название отряда, \
    название юнита, подразделение";
const TOTAL: &str = "total, total points, total cost, total pts, unit total, итого, всего, сумма";
const POINTS: &str = "points, pts, cost, points cost, point cost, points value, pts value, cost pts, price, unit cost, \
    очки, очков, стоимость, цена, стоимость в очках, стоимость очки, punkte, puntos, punti";
const MODEL_POINTS: &str = "points per model, pts per model, cost per model, ppm, cost each, points each, each, \
    цена за модель, очков за модель, стоимость модели";
const ROLE: &str = "role, battlefield role, slot, category, foc, type, роль, слот, категория, фок, тип";
const VEHICLE: &str = "vehicle, is vehicle, техника";
const MODELS: &str = "models, model count, size, count, qty, quantity, модели, моделей, количество моделей, \
    кол во моделей, число моделей, количество, кол во";
const PAINTED: &str = "painted, painted models, покрашено, окрашено, покрашенные, покрас, покрашенных";
const WARLORD: &str = "warlord, hero, варлорд, герой";
const ENHANCEMENTS: &str = "enhancement, enhancements, upgrades, улучшения";
const YES: &str = "yes, y, true, 1, x, all, да, д, истина, все";

struct Columns<'a> {
    headers: &'a [String],
    /// Either may be missing, but not both.
    own_name: Option<usize>,
    datasheet: Option<usize>,
    /// A row's price is the first of these three that it has. The last is that of one model.
    total: Option<usize>,
    points: Option<usize>,
    model_points: Option<usize>,
    role: Option<usize>,
    vehicle: Option<usize>,
    models: Option<usize>,
    painted: Option<usize>,
    warlord: Option<usize>,
    enhancements: Option<usize>,
}

/// Reads the first table that has the headers. None if none has.
pub fn read(tables: impl Iterator<Item = Result<Worksheet>>) -> Option<Result<ImportedList>> {
    let mut failure = None;
    for table in tables {
        let Ok(table) = table.inspect_err(|&cause| failure = Some(Err(cause))) else { continue };
        let header = table.rows.iter().enumerate().find_map(|(row, cells)| Some((row, Columns::find(cells)?)));
        if let Some((row, columns)) = header {
            return Some(Ok(columns.read_by_its_arithmetic(&Vec::from_iter((1..).zip(&table.rows).skip(row + 1)))));
        }
    }
    failure
}

impl<'a> Columns<'a> {
    /// With no known header for the names, they are in the first column. Such a row of headers holds no number.
    fn find(headers: &'a [String]) -> Option<Columns<'a>> {
        let keys: Vec<_> = headers.iter().map(|cell| keyword(cell)).collect();
        let column = |names| find_header(names, &keys);
        let (points, model_points) = (column(POINTS), column(MODEL_POINTS));
        let (own_name, datasheet) = (column(OWN_NAME), column(DATASHEET));
        let first = || {
            let has_numbers = headers.iter().any(|cell| cell.contains(char::is_numeric));
            keys[..points.or(model_points)?].iter().position(|key| !key.is_empty()).filter(|_| !has_numbers)
        };
        points.or(model_points).or(column(TOTAL))?;
        Some(Columns {
            headers,
            own_name: if datasheet.is_some() { own_name } else { Some(own_name.or_else(first)?) },
            datasheet,
            total: column(TOTAL),
            points,
            model_points,
            role: column(ROLE),
            vehicle: column(VEHICLE),
            models: column(MODELS),
            painted: column(PAINTED),
            warlord: column(WARLORD),
            enhancements: column(ENHANCEMENTS),
        })
    }

    /// A column of totals may be a running sum, and one of costs may be for one model. The sheet's own figures tell.
    fn read_by_its_arithmetic(mut self, rows: &[(usize, &Vec<String>)]) -> ImportedList {
        let pairs =
            rows.iter().filter_map(|(_, cells)| amount(cell(cells, self.points)).zip(amount(cell(cells, self.total))));
        let pairs: Vec<_> = pairs.collect();
        if pairs.len() > 1 && pairs.array_windows().all(|[(_, before), (points, total)]| before + points == *total) {
            self.total = None;
        }
        let list = self.read(rows);
        if list.disputed_total().is_none() || self.models.is_none() {
            return list;
        }
        let per_model = Columns { points: None, model_points: self.points, ..self }.read(rows);
        if per_model.stated == list.stated && per_model.disputed_total().is_none() { per_model } else { list }
    }

    fn read(&self, rows: &[(usize, &Vec<String>)]) -> ImportedList {
        let (mut lines, mut bad_rows, mut skipped) = (Vec::new(), Vec::new(), Vec::new());
        let mut section = ("", 0);
        for &(row, cells) in rows {
            let filled: Vec<_> = cells.iter().map(String::as_str).filter(|cell| !cell.is_empty()).collect();
            let has_words = filled.iter().any(|cell| cell.contains(char::is_alphanumeric));
            let Some(&first) = filled.first().filter(|_| has_words && Columns::find(cells).is_none()) else { continue };
            let name = self.names(cells).next().unwrap_or_default();
            let is_a_sum = is_total(first) || is_total(name);
            let heading =
                Some(if name.is_empty() { first } else { name }).filter(|text| Heading::named(text).is_some());
            if let Some(heading) = heading {
                section = (heading, section.1 + 1);
            }
            let is_a_unit = !is_a_sum && heading.is_none() && !name.is_empty() && !is_unspent(name);
            let (unit, bad_column) = self.unit(cells, section.0, is_a_unit);
            let text = filled.join(", ");
            match bad_column {
                _ if self.price_column(cells).is_none() => {
                    skipped.extend((!is_a_sum && heading.is_none()).then_some(text))
                }
                Some(column) if is_a_unit => {
                    let reading = Reading::BadCell(CellPlace::new(row, column, self.headers), cells[column].clone());
                    bad_rows.push(OtherLine { as_unit: ImportedUnit { line: text, ..unit }, reading, is_sure: false });
                }
                Some(column) if Some(column) == self.price_column(cells) => {}
                _ => {
                    let looks = match (is_a_unit, is_a_sum) {
                        (true, _) => Looks::Unit,
                        (false, true) => Looks::Total,
                        (false, false) => Looks::Heading,
                    };
                    // A sum fills in no more than its name and its price.
                    let has_gear = !cell(cells, self.models).is_empty() || !cell(cells, self.role).is_empty();
                    lines.push(PricedLine {
                        text,
                        unit,
                        copies: 1,
                        looks,
                        has_gear,
                        is_set_apart: false,
                        section: section.1,
                    });
                }
            }
        }
        let mut list = accounting::settle(lines);
        list.other_lines.extend(bad_rows);
        ImportedList { skipped, ..list }
    }

    fn names<'c>(&self, cells: &'c [String]) -> impl Iterator<Item = &'c str> {
        [self.own_name, self.datasheet].into_iter().map(|column| cell(cells, column)).filter(|name| !name.is_empty())
    }

    /// A column headed Qty may count models or units.
    fn counts_anything(&self) -> bool {
        !keyword(cell(self.headers, self.models)).contains("model")
            && !keyword(cell(self.headers, self.models)).contains("модел")
    }

    fn price_column(&self, cells: &[String]) -> Option<usize> {
        [self.total, self.points, self.model_points]
            .into_iter()
            .flatten()
            .find(|&column| !cell(cells, Some(column)).is_empty())
    }

    /// With the first column that cannot be read, if any.
    fn unit(&self, cells: &[String], section: &str, is_a_unit: bool) -> (ImportedUnit, Option<usize>) {
        let filled = |column| Some(cell(cells, column)).filter(|cell| !cell.is_empty());
        let is_yes = |cell| is_one_of(YES, cell) || ["+", "✓", "✔"].contains(&cell);
        let role = filled(self.role).unwrap_or(section);
        let stated_models = filled(self.models).map_or(Some(1), whole_number);
        let models = stated_models.unwrap_or(1);
        let price_column = self.price_column(cells);
        let is_per_model = is_a_unit && price_column == self.model_points;
        let points =
            amount(cell(cells, price_column)).map(|points| points * f64::from(if is_per_model { models } else { 1 }));
        let painted = |cell| whole_number(cell).unwrap_or(if is_yes(cell) { models } else { 0 }).min(models);
        let mut names = self.names(cells).map(String::from);
        let unit = ImportedUnit {
            name: names.next().unwrap_or_default(),
            datasheet: names.next().unwrap_or_default(),
            heading: Heading::named(role).unwrap_or_default(),
            points: points.unwrap_or_default().ceil() as i32,
            vehicle: filled(self.vehicle).map(is_yes).or(heading::means_vehicle(role).then_some(true)),
            models,
            painted: filled(self.painted).map(painted),
            warlord: filled(self.warlord).is_some_and(is_yes),
            enhancements: filled(self.enhancements).map(Into::into).into_iter().collect(),
            doubt: points.and_then(|points| match points.fract() > 0.0 {
                true => Some(Doubt::Rounded),
                false => {
                    may_be_several(models, points).then_some(Doubt::SeveralUnits).filter(|_| self.counts_anything())
                }
            }),
            ..ImportedUnit::default()
        };
        (unit, price_column.filter(|_| points.is_none()).or(self.models.filter(|_| stated_models.is_none())))
    }
}

fn cell(cells: &[String], column: Option<usize>) -> &str {
    column.and_then(|column| cells.get(column)).map_or("", String::as_str)
}

/// `120`, or `120 pts`.
fn amount(cell: &str) -> Option<f64> {
    decimal_number(cell.trim_matches('*').trim_end_matches(|c: char| c.is_alphabetic() || c == '.'))
}
