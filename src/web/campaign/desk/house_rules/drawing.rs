//! One part of a ruleset, drawn as a form.

use askama::Template;
use chrono::NaiveTime;
use strum::VariantArray;

use super::{ROWS_A_TABLE, reading};
use crate::rules::campaign::{Casualty, CityTable, MOST_ROWS, Part, Ruleset, Skill, Stage, Terms};
use crate::rules::text::Text;
use crate::web::campaign::desk::armies::{ALLIED_ROWS, MAIN_ROWS};
use crate::web::scene::Scene;

/// What "more rows" adds.
const MORE_ROWS: usize = 5;

#[derive(Template)]
#[template(path = "desk/house_part.html")]
pub struct PartPage<'a> {
    pub v: &'a Scene,
    pub part: Part,
    pub rules: &'a Ruleset,
}

/// A row of a table by D6, as its fields spell it.
struct Cell {
    row: usize,
    result: &'static str,
    amount: String,
    /// Of a city: a building, and a garrison.
    extras: Option<(bool, bool)>,
}

struct Table {
    path: &'static str,
    results: &'static [&'static str],
    cells: Vec<Cell>,
}

impl PartPage<'_> {
    fn figures(&self) -> Vec<(&'static str, i32)> {
        let mut rules = self.rules.clone();
        rules
            .figures()
            .iter()
            .filter(|figure| figure.part == self.part)
            .map(|figure| (figure.path, figure.get()))
            .collect()
    }

    /// The time of day that goes with a number of days.
    fn time_beside(&self, path: &str) -> Option<(&'static str, String)> {
        let mut calendar = self.rules.calendar;
        let (field, time) = reading::times(&mut calendar)
            .into_iter()
            .find(|(field, _)| path.strip_suffix("days_later").is_some_and(|phase| field.starts_with(phase)))?;
        Some((field, self.clock(time)))
    }

    fn clock(&self, time: &NaiveTime) -> String {
        time.format("%H:%M").to_string()
    }

    fn list(&self, numbers: &[i32]) -> String {
        numbers.iter().map(i32::to_string).collect::<Vec<_>>().join(", ")
    }

    fn words(&self, text: Option<&Text>) -> String {
        text.map(|text| self.v.text(text).into()).unwrap_or_default()
    }

    fn tables(&self) -> Vec<Table> {
        let rows = |table: usize| table * ROWS_A_TABLE..;
        if self.part == Part::Cities {
            let table = |(index, &table): (usize, &CityTable)| {
                let cells = rows(index).zip(self.rules.cities.table(table)).map(|(row, &terms)| city_cell(row, terms));
                Table { path: table.path(), results: &["battle", "treaty", "razed"], cells: cells.collect() }
            };
            return CityTable::VARIANTS.iter().enumerate().map(table).collect();
        }
        let mut casualties = self.rules.army.casualties.clone();
        let tables = casualties.all().into_iter().enumerate().map(|(index, (path, table, for_characters))| Table {
            path,
            results: &["lost", "damaged", "resting", "fit", "scarred", "hardened"]
                [..if for_characters { 6 } else { 4 }],
            cells: rows(index).zip(*table).map(|(row, casualty)| casualty_cell(row, casualty)).collect(),
        });
        tables.collect()
    }

    /// A list's items, and blank rows after them.
    fn with_room<'b, T>(&self, items: &'b [T]) -> Vec<Option<&'b T>> {
        let posted = &self.v.posted;
        let shown = posted.rows().len() + if posted.checked("look") { MORE_ROWS } else { 0 };
        (0..shown.max(items.len() + 1).min(MOST_ROWS)).map(|row| items.get(row)).collect()
    }

    /// Each as its name, cost, text and whether it is the watchtower.
    fn skills(&self) -> Vec<(String, String, String, bool)> {
        let fields = |skill: &Skill| {
            (self.words(Some(&skill.name)), skill.cost.to_string(), self.words(Some(&skill.text)), skill.watchtower)
        };
        self.with_room(&self.rules.army.skills).into_iter().map(|skill| skill.map(fields).unwrap_or_default()).collect()
    }

    fn house_rules(&self) -> Vec<String> {
        self.with_room(&self.rules.battles.house_rules).into_iter().map(|text| self.words(text)).collect()
    }
}

fn city_cell(row: usize, terms: Terms) -> Cell {
    let (result, amount, extras) = match terms {
        Terms::Battle { extra_points } => ("battle", extra_points.to_string(), (false, false)),
        Terms::Treaty { percent, building, garrison } => ("treaty", percent.to_string(), (building, garrison)),
        Terms::Razed => ("razed", String::new(), (false, false)),
    };
    Cell { row, result, amount, extras: Some(extras) }
}

fn casualty_cell(row: usize, casualty: Casualty) -> Cell {
    let (result, amount) = match casualty {
        Casualty::Lost => ("lost", None),
        Casualty::Damaged { percent } => ("damaged", Some(percent)),
        Casualty::Resting => ("resting", None),
        Casualty::Fit => ("fit", None),
        Casualty::Scarred => ("scarred", None),
        Casualty::Hardened { xp } => ("hardened", Some(xp)),
    };
    Cell { row, result, amount: amount.map(|amount| amount.to_string()).unwrap_or_default(), extras: None }
}
