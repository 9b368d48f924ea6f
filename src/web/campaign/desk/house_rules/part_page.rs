//! One part of a ruleset, drawn as a form.

use askama::Template;

use rules::campaign::{Casualty, CityTable, CityTerms, Ruleset, RulesetPart, Skill, Stage};
use rules::text::Text;
use strum::VariantArray;

use super::list_fields::{self, Field, FieldKind, with_room};
use super::settings::{self, Setting, Value};
use crate::urls::Page;
use crate::web::campaign::context::CampaignContext;
use crate::web::campaign::desk::house_rules::part_form::{CasualtyResult, CityResult};
use crate::web::html;
use crate::wording;

#[derive(Template)]
#[template(path = "desk/house_part.html")]
pub struct PartPage<'a> {
    pub cx: &'a CampaignContext,
    pub part: RulesetPart,
    pub rules: &'a Ruleset,
}

/// A row of a table by D6, as its fields spell it.
struct Cell {
    result: &'static str,
    amount: String,
    /// Of a city: a building, and a garrison.
    extras: Option<(bool, bool)>,
}

struct Table {
    path: &'static str,
    results: Vec<&'static str>,
    cells: [Cell; 6],
}

impl PartPage<'_> {
    fn settings(&self) -> Vec<Setting> {
        settings::shown(self.cx.view(), self.rules, self.part)
    }

    fn rows(&self) -> Vec<Vec<Field>> {
        list_fields::rows(self.cx, self.rules, self.part).unwrap_or_default()
    }

    /// Whether its form ends in rows that more can be added to.
    fn can_grow(&self) -> bool {
        match self.part {
            RulesetPart::Skills | RulesetPart::HouseRules => true,
            RulesetPart::Teams => self.cx.view().is_in_setup(),
            _ => !self.rows().is_empty(),
        }
    }

    fn list(&self, numbers: &[i32]) -> String {
        numbers.iter().map(i32::to_string).collect::<Vec<_>>().join(", ")
    }

    fn words(&self, text: Option<&Text>) -> String {
        text.map(|text| self.cx.lang.text(text).into()).unwrap_or_default()
    }

    fn tables(&self) -> Vec<Table> {
        if self.part == RulesetPart::Cities {
            let table = |&table: &CityTable| Table {
                path: table.path(),
                results: CityResult::VARIANTS.iter().map(html::code).collect(),
                cells: self.rules.cities.table(table).map(city_cell),
            };
            return CityTable::VARIANTS.iter().map(table).collect();
        }
        let mut casualties = self.rules.army.casualties.clone();
        let tables = casualties.all().into_iter().map(|(path, table, is_for_characters)| {
            let is_offered = |result: &&CasualtyResult| {
                is_for_characters || !matches!(result, CasualtyResult::Scarred | CasualtyResult::Hardened)
            };
            Table {
                path,
                results: CasualtyResult::VARIANTS.iter().filter(is_offered).map(html::code).collect(),
                cells: table.map(casualty_cell),
            }
        });
        tables.collect()
    }

    /// Each as its name, cost, text and whether it is the watchtower.
    fn skills(&self) -> Vec<(String, String, String, bool)> {
        let fields = |skill: &Skill| {
            (self.words(Some(&skill.name)), skill.cost.to_string(), self.words(Some(&skill.text)), skill.watchtower)
        };
        with_room(self.cx, &self.rules.army.skills)
            .into_iter()
            .map(|skill| skill.map(fields).unwrap_or_default())
            .collect()
    }

    fn house_rules(&self) -> Vec<String> {
        let in_force: Vec<_> = self.rules.house_rules().collect();
        with_room(self.cx, &in_force).into_iter().map(|text| self.words(text.copied())).collect()
    }
}

fn city_cell(terms: CityTerms) -> Cell {
    let (result, amount, extras) = match terms {
        CityTerms::Battle { extra_points } => (CityResult::Battle, extra_points.to_string(), (false, false)),
        CityTerms::Treaty { percent, building, garrison } => {
            (CityResult::Treaty, percent.to_string(), (building, garrison))
        }
        CityTerms::Razed => (CityResult::Razed, String::new(), (false, false)),
    };
    Cell { result: result.into(), amount, extras: Some(extras) }
}

fn casualty_cell(casualty: Casualty) -> Cell {
    let (result, amount) = match casualty {
        Casualty::Lost => (CasualtyResult::Lost, None),
        Casualty::Damaged { percent } => (CasualtyResult::Damaged, Some(percent)),
        Casualty::Resting => (CasualtyResult::Resting, None),
        Casualty::Fit => (CasualtyResult::Fit, None),
        Casualty::Scarred => (CasualtyResult::Scarred, None),
        Casualty::Hardened { xp } => (CasualtyResult::Hardened, Some(xp)),
    };
    Cell { result: result.into(), amount: amount.map(|amount| amount.to_string()).unwrap_or_default(), extras: None }
}
