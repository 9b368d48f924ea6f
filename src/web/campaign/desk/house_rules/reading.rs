//! One part's form, read into a ruleset.

use std::ops::RangeInclusive;

use chrono::{NaiveTime, Timelike};
use strum::VariantArray;

use super::ROWS_A_TABLE;
use crate::rules::campaign::{
    Building, Calendar, Casualty, CityTable, LONGEST_RULE, Part, Ruleset, Skill, Terms, bounds,
};
use crate::rules::text::Text;
use crate::web::Result;
use crate::web::campaign::desk::armies;
use crate::web::form::{Flaw, Form, amount, flaw, limited};

pub fn read(form: &Form, part: Part, rules: &mut Ruleset) -> Result<()> {
    for figure in rules.figures().iter_mut().filter(|figure| figure.part == part) {
        figure.set(form.amount(figure.path, figure.range.clone())?);
    }
    match part {
        Part::Points | Part::Victory | Part::Armies => {}
        Part::Calendar => calendar(form, &mut rules.calendar)?,
        Part::Map => {
            rules.map.capacities = numbers(form, "map.capacities", bounds::BATTLE)?;
            rules.map.incomes = numbers(form, "map.incomes", bounds::INCOME)?;
        }
        Part::Cities => {
            for (index, &table) in CityTable::VARIANTS.iter().enumerate() {
                by_d6(form, index, rules.cities.table_mut(table), |row, _| terms(row))?;
            }
        }
        Part::Casualties => {
            for (index, (_, table, _)) in rules.army.casualties.all().into_iter().enumerate() {
                by_d6(form, index, table, |row, _| casualty(row))?;
            }
        }
        Part::Buildings => by_d6(form, 0, &mut rules.buildings, building)?,
        Part::Skills => rules.army.skills = list(form, |row| skill(row, &rules.army.skills))?,
        Part::Charts => rules.army.chart = armies::chart(form)?,
        Part::HouseRules => {
            rules.battles.house_rules = list(form, |row| rule(row, "text", &rules.battles.house_rules))?
        }
    }
    Ok(())
}

pub fn times(calendar: &mut Calendar) -> [(&'static str, &mut NaiveTime); 4] {
    [
        ("calendar.orders_time", &mut calendar.orders_time),
        ("calendar.resolution.time", &mut calendar.resolution.time),
        ("calendar.battles.time", &mut calendar.battles.time),
        ("calendar.summary.time", &mut calendar.summary.time),
    ]
}

/// A form shows no seconds, so a time that is left as it was keeps them.
fn calendar(form: &Form, calendar: &mut Calendar) -> Result<()> {
    let day: u8 = form.choice("calendar.orders_day")?;
    calendar.orders_day = day.try_into().or(Err(flaw("calendar.orders_day", Flaw::NotAChoice)))?;
    for (field, time) in times(calendar) {
        let typed: NaiveTime = form.get(field).trim().parse().or(Err(flaw(field, Flaw::NotATimeOfDay)))?;
        if time.with_second(0) != Some(typed) {
            *time = typed;
        }
    }
    Ok(())
}

/// Takes `750, 1 000`, `750 1000` and `750,1000`.
fn numbers(form: &Form, field: &'static str, range: RangeInclusive<i32>) -> Result<Vec<i32>> {
    let amount = |typed: &str| amount(field, typed, range.clone());
    let groups = form.get(field).split(", ").flat_map(|group| group.split(';'));
    let items =
        groups.flat_map(|group| if amount(group).is_ok() { vec![group] } else { group.split([' ', ',']).collect() });
    items.filter(|item| !item.trim().is_empty()).map(amount).collect()
}

fn by_d6<T>(form: &Form, index: usize, table: &mut [T; 6], read: impl Fn(&Form, &T) -> Result<T>) -> Result<()> {
    for (row, cell) in (i32::try_from(index * ROWS_A_TABLE).unwrap_or_default()..).zip(table) {
        *cell = form.in_row(row, |row| read(row, cell))?;
    }
    Ok(())
}

/// Without the rows that are blank or ticked for removal.
fn list<T>(form: &Form, read: impl Fn(&Form) -> Result<Option<T>>) -> Result<Vec<T>> {
    let kept = form.rows().into_iter().filter(|&row| !form.row(row).checked("remove"));
    kept.filter_map(|row| form.in_row(row, &read).transpose()).collect()
}

fn amount_or_none(row: &Form, field: &'static str, range: RangeInclusive<i32>) -> Result<i32> {
    if row.checked(field) { row.amount(field, range) } else { Ok(0) }
}

fn terms(row: &Form) -> Result<Terms> {
    Ok(match row.get("result") {
        "battle" => Terms::Battle { extra_points: amount_or_none(row, "amount", bounds::POINTS)? },
        "treaty" => Terms::Treaty {
            percent: row.amount("amount", bounds::SHARE)?,
            building: row.checked("building"),
            garrison: row.checked("garrison"),
        },
        "razed" => Terms::Razed,
        _ => return Err(flaw("result", Flaw::NotAChoice)),
    })
}

fn casualty(row: &Form) -> Result<Casualty> {
    Ok(match row.get("result") {
        "lost" => Casualty::Lost,
        "damaged" => Casualty::Damaged { percent: row.amount("amount", bounds::DAMAGE)? },
        "resting" => Casualty::Resting,
        "fit" => Casualty::Fit,
        "scarred" => Casualty::Scarred,
        "hardened" => Casualty::Hardened { xp: row.amount("amount", bounds::SKILL)? },
        _ => return Err(flaw("result", Flaw::NotAChoice)),
    })
}

fn rule<'a>(row: &Form, field: &'static str, old: impl IntoIterator<Item = &'a Text>) -> Result<Option<Text>> {
    let typed = limited(field, row.text(field)?, LONGEST_RULE)?;
    Ok((!typed.is_empty()).then(|| Text::retyped(typed, old)))
}

fn building(row: &Form, old: &Building) -> Result<Building> {
    Ok(Building {
        name: Text::retyped(row.name("name")?, [&old.name]),
        income: amount_or_none(row, "income", bounds::INCOME)?,
        fortification: amount_or_none(row, "fortification", bounds::POINTS)?,
        rule: rule(row, "text", &old.rule)?,
    })
}

fn skill(row: &Form, old: &[Skill]) -> Result<Option<Skill>> {
    if !["name", "cost", "text"].into_iter().any(|field| row.checked(field)) {
        return Ok(None);
    }
    Ok(Some(Skill {
        name: Text::retyped(row.name("name")?, old.iter().map(|skill| &skill.name)),
        cost: row.amount("cost", bounds::SKILL)?,
        text: rule(row, "text", old.iter().map(|skill| &skill.text))?.ok_or(flaw("text", Flaw::Missing))?,
        watchtower: row.checked("watchtower"),
    }))
}
