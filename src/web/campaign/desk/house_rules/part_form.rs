//! One part's form, read into a ruleset.

use std::ops::RangeInclusive;

use rules::campaign::{Card, Casualty, CityTable, CityTerms, MAX_RULE_LEN, Ruleset, RulesetPart, Skill, bounds};
use rules::text::Text;
use serde::Deserialize;
use strum::{EnumString, IntoStaticStr, VariantArray};

use super::{calendar, list_fields, list_forms, settings};
use crate::web::Result;
use crate::web::campaign::context::CampaignContext;
use crate::web::campaign::desk::quotas;
use crate::web::error::FieldError;
use crate::web::form::{
    AsSent, DamageInput, Form, IncomeInput, Name, Optional, Parse, Picked, PointsInput, RequiredText, ShareInput,
    SkillInput, Tick, number_in,
};

pub fn read(cx: &CampaignContext, part: RulesetPart, rules: &mut Ruleset) -> Result<()> {
    let form = cx.posted();
    let old = rules.clone();
    settings::read(form, cx.view(), part, rules)?;
    if list_fields::rows(cx, &old, part).is_some() {
        return list_forms::read(form, part, rules);
    }
    let table = |index: usize| form.part("tables").part(index);
    let numbers = |path, range| form.check(path, numbers_in(form.get(path), range));
    match part {
        RulesetPart::Calendar => calendar::read(form, &old, &mut rules.calendar)?,
        RulesetPart::Map => {
            if old.uses_capacities() {
                rules.map.capacities = numbers("map.capacities", bounds::BATTLE)?;
            }
            if old.uses_incomes() {
                rules.map.incomes = numbers("map.incomes", bounds::INCOME)?;
            }
        }
        RulesetPart::Sizes => rules.games.sizes = numbers("games.sizes", bounds::BATTLE)?,
        RulesetPart::Cities => {
            for (index, &city_table) in CityTable::VARIANTS.iter().enumerate() {
                read_d6_table(&table(index), rules.cities.table_mut(city_table), |row, _| city_terms(row))?;
            }
        }
        RulesetPart::Casualties => {
            for (index, (_, casualties, _)) in rules.army.casualties.all().into_iter().enumerate() {
                read_d6_table(&table(index), casualties, |row, _| casualty(row))?;
            }
        }
        RulesetPart::Buildings => read_d6_table(form, &mut rules.buildings, building)?,
        RulesetPart::Skills => rules.army.skills = list(form, |row| skill(row, &rules.army.skills))?,
        RulesetPart::Charts => rules.army.chart = quotas::chart(form)?,
        RulesetPart::HouseRules => {
            rules.battles.house_rules = list(form, |row| house_rule(row, &rules.battles.house_rules))?
        }
        _ => {}
    }
    Ok(())
}

/// Takes `750, 1 000`, `750 1000` and `750,1000`.
fn numbers_in(typed: &str, range: RangeInclusive<i32>) -> std::result::Result<Vec<i32>, FieldError> {
    let number = |typed: &str| number_in(typed, range.clone());
    let groups = typed.split(", ").flat_map(|group| group.split(';'));
    let items =
        groups.flat_map(|group| if number(group).is_ok() { vec![group] } else { group.split([' ', ',']).collect() });
    items.filter(|item| !item.trim().is_empty()).map(number).collect()
}

/// `read` gets a row of the form, and what the table has there now.
fn read_d6_table<T>(form: &Form, table: &mut [T; 6], read: impl Fn(&Form, &T) -> Result<T>) -> Result<()> {
    for (number, cell) in table.iter_mut().enumerate() {
        *cell = read(&form.row(number), cell)?;
    }
    Ok(())
}

/// Without the rows that are blank or ticked for removal.
fn list<T>(form: &Form, read: impl Fn(&Form) -> Result<Option<T>>) -> Result<Vec<T>> {
    form.rows().values().filter(|row| !row.is_filled("remove")).filter_map(|row| read(row).transpose()).collect()
}

#[derive(Deserialize)]
struct CityRow {
    result: Picked<CityResult>,
    /// What it counts, and so its limits, depend on the result.
    amount: AsSent,
    building: Tick,
    garrison: Tick,
}

#[derive(Clone, Copy, EnumString, IntoStaticStr, VariantArray)]
#[strum(serialize_all = "kebab-case")]
pub enum CityResult {
    Battle,
    Treaty,
    Razed,
}

fn city_terms(row: &Form) -> Result<CityTerms> {
    let CityRow { result, amount: AsSent(amount), building, garrison } = row.read()?;
    Ok(match result.0 {
        CityResult::Battle => CityTerms::Battle {
            extra_points: row.check("amount", Optional::<PointsInput>::parse(&amount))?.unwrap_or(0),
        },
        CityResult::Treaty => CityTerms::Treaty {
            percent: row.check("amount", ShareInput::parse(&amount))?,
            building: building.0,
            garrison: garrison.0,
        },
        CityResult::Razed => CityTerms::Razed,
    })
}

#[derive(Deserialize)]
struct CasualtyRow {
    result: Picked<CasualtyResult>,
    /// What it counts, and so its limits, depend on the result.
    amount: AsSent,
}

#[derive(Clone, Copy, EnumString, IntoStaticStr, VariantArray)]
#[strum(serialize_all = "kebab-case")]
pub enum CasualtyResult {
    Lost,
    Damaged,
    Resting,
    Fit,
    Scarred,
    Hardened,
}

fn casualty(row: &Form) -> Result<Casualty> {
    let CasualtyRow { result, amount: AsSent(amount) } = row.read()?;
    Ok(match result.0 {
        CasualtyResult::Lost => Casualty::Lost,
        CasualtyResult::Damaged => Casualty::Damaged { percent: row.check("amount", DamageInput::parse(&amount))? },
        CasualtyResult::Resting => Casualty::Resting,
        CasualtyResult::Fit => Casualty::Fit,
        CasualtyResult::Scarred => Casualty::Scarred,
        CasualtyResult::Hardened => Casualty::Hardened { xp: row.check("amount", SkillInput::parse(&amount))? },
    })
}

#[derive(Deserialize)]
struct BuildingRow {
    name: Name,
    income: Optional<IncomeInput>,
    fortification: Optional<PointsInput>,
    text: Optional<RequiredText<MAX_RULE_LEN>>,
}

fn building(row: &Form, old: &Card) -> Result<Card> {
    let BuildingRow { name, income, fortification, text } = row.read()?;
    Ok(Card {
        name: Text::retyped(name.0, [&old.name]),
        income: income.0.unwrap_or(0),
        fortification: fortification.0.unwrap_or(0),
        rule: text.0.map(|typed| Text::retyped(typed, &old.rule)),
        ..old.clone()
    })
}

#[derive(Deserialize)]
struct SkillRow {
    name: Name,
    cost: SkillInput,
    text: RequiredText<MAX_RULE_LEN>,
    watchtower: Tick,
}

fn skill(row: &Form, old: &[Skill]) -> Result<Option<Skill>> {
    if !["name", "cost", "text"].into_iter().any(|field| row.is_filled(field)) {
        return Ok(None);
    }
    let SkillRow { name, cost, text, watchtower } = row.read()?;
    Ok(Some(Skill {
        name: Text::retyped(name.0, old.iter().map(|skill| &skill.name)),
        cost: cost.0,
        text: Text::retyped(text.0, old.iter().map(|skill| &skill.text)),
        watchtower: watchtower.0,
    }))
}

#[derive(Deserialize)]
struct HouseRuleRow {
    text: Optional<RequiredText<MAX_RULE_LEN>>,
}

fn house_rule(row: &Form, old: &[Text]) -> Result<Option<Text>> {
    let HouseRuleRow { text } = row.read()?;
    Ok(text.0.map(|typed| Text::retyped(typed, old)))
}
