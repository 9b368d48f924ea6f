//! Whether a ruleset can be played. That every face of a die has a result is in its types.

use std::ops::RangeInclusive;

use chrono::{NaiveDate, TimeDelta};
use strum::{IntoStaticStr, VariantArray};

use super::Clash;
use crate::campaign::{Casualty, CasualtyTables, CityTable, CityTerms, Detachment, Ruleset};
use crate::text::{MAX_NAME_LEN, Text};

/// Of skills, of house rules, and of a map's capacities or incomes.
pub const MAX_ROWS: usize = 100;
pub const MAX_RULE_LEN: usize = 2_000;
pub const MAX_UNITS_PER_ROLE: usize = 99;

/// Within these, no sum over the largest map overflows.
pub mod bounds {
    use std::ops::RangeInclusive;

    pub const POINTS: RangeInclusive<i32> = 0..=100_000;
    pub const BATTLE: RangeInclusive<i32> = 100..=100_000;
    pub const CAPACITY: RangeInclusive<i32> = 1..=100_000;
    pub const TURN: RangeInclusive<i32> = 0..=1_000;
    pub const INCOME: RangeInclusive<i32> = 0..=1_000;
    pub const SHARE: RangeInclusive<i32> = 0..=1_000;
    pub const DAMAGE: RangeInclusive<i32> = 1..=100;
    pub const XP: RangeInclusive<i32> = 0..=1_000;
    pub const SKILL: RangeInclusive<i32> = 1..=1_000;
    pub const SCORE: RangeInclusive<i32> = -1_000..=1_000;
    pub const SIZE_CHANGE: RangeInclusive<i32> = -10_000..=10_000;
    pub const VICTORY_POINTS: RangeInclusive<i32> = 0..=1_000;
    pub const LOCATIONS: RangeInclusive<i32> = 0..=1_000;
    pub const CLAIMS: RangeInclusive<i32> = 0..=20;
    pub const INFLUENCE: RangeInclusive<i32> = -1_000..=1_000;
    pub const DEEDS: RangeInclusive<i32> = 0..=100;
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct RulesetError {
    /// Where a ruleset file has it.
    pub path: &'static str,
    /// Of a table or a list, from 1.
    pub row: Option<usize>,
    pub kind: RulesetErrorKind,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, IntoStaticStr, strum::VariantNames)]
#[strum(serialize_all = "snake_case")]
pub enum RulesetErrorKind {
    Range(i32, i32),
    Length(usize),
    Rows(usize),
    Repeated,
    ForCharacters,
    EmptyChart,
    Quota,
    /// It ends before the phase that it follows, or after the next turn's Orders.
    OutOfOrder,
    Clash(Clash),
}

pub(super) type Checked = Result<(), RulesetError>;

pub(super) fn ensure(path: &'static str, row: Option<usize>, holds: bool, kind: RulesetErrorKind) -> Checked {
    if holds { Ok(()) } else { Err(RulesetError { path, row, kind }) }
}

pub(super) fn within(path: &'static str, row: Option<usize>, value: i32, range: &RangeInclusive<i32>) -> Checked {
    ensure(path, row, range.contains(&value), RulesetErrorKind::Range(*range.start(), *range.end()))
}

pub(super) fn fits(path: &'static str, row: Option<usize>, text: &Text, longest: usize) -> Checked {
    let fits = text.versions().all(|text| !text.trim().is_empty() && text.chars().count() <= longest);
    ensure(path, row, fits, RulesetErrorKind::Length(longest))
}

pub(super) fn rows<T>(table: &[T]) -> impl Iterator<Item = (Option<usize>, &T)> {
    (1..).map(Some).zip(table)
}

fn at_most(path: &'static str, value: i64, least: i32, most: i64) -> Checked {
    ensure(path, None, value <= most, RulesetErrorKind::Range(least, most.try_into().unwrap_or(i32::MAX)))
}

impl Ruleset {
    pub fn check(&self) -> Checked {
        self.check_number_settings()?;
        self.check_calendar()?;
        self.check_map()?;
        self.check_cities()?;
        self.check_casualties()?;
        self.check_texts()?;
        self.check_styles()?;
        self.check_chart()
    }

    pub fn check_number_settings(&self) -> Checked {
        self.clone()
            .number_settings()
            .iter()
            .try_for_each(|setting| within(setting.path, None, setting.get(), &setting.range))
    }

    /// A turn that is published within an hour of its time must leave T3's least times, or every turn would slip by a week.
    fn check_calendar(&self) -> Checked {
        let calendar = self.calendar;
        let turn = calendar.deadlines_from(NaiveDate::default().and_time(calendar.orders_time));
        let next = turn.orders + TimeDelta::weeks(calendar.turn_weeks.into());
        let [fighting, ordering] = calendar.usual_spans();
        let in_order = |path, holds| ensure(path, None, holds, RulesetErrorKind::OutOfOrder);
        in_order("calendar.resolution.days_later", turn.orders <= turn.resolution)?;
        in_order("calendar.battles.days_later", fighting.num_days() > 0 && turn.battles < next)?;
        in_order("calendar.summary.days_later", turn.battles <= turn.summary && ordering.num_hours() > 0)?;
        at_most("calendar.least_battles_days", calendar.least_battles_days, 1, fighting.num_days())?;
        at_most("calendar.least_orders_hours", calendar.least_orders_hours, 1, ordering.num_hours())
    }

    fn check_map(&self) -> Checked {
        let map = &self.map;
        for (path, list, range) in
            [("map.capacities", &map.capacities, bounds::BATTLE), ("map.incomes", &map.incomes, bounds::INCOME)]
        {
            ensure(path, None, (1..=MAX_ROWS).contains(&list.len()), RulesetErrorKind::Rows(MAX_ROWS))?;
            list.iter().try_for_each(|&value| within(path, None, value, &range))?;
        }
        let [keys, cities, size] =
            [map.keys, map.cities, map.locations].map(|count| count.try_into().unwrap_or(i64::MAX));
        at_most("map.keys", keys, 0, size / 4)?;
        at_most("map.cities", cities, 0, size / 2)
    }

    fn check_cities(&self) -> Checked {
        for &table in CityTable::VARIANTS {
            for (row, terms) in rows(self.cities.table(table)) {
                match *terms {
                    CityTerms::Battle { extra_points } => within(table.path(), row, extra_points, &bounds::POINTS)?,
                    CityTerms::Treaty { percent, .. } => within(table.path(), row, percent, &bounds::SHARE)?,
                    CityTerms::Razed => {}
                }
            }
        }
        Ok(())
    }

    fn check_casualties(&self) -> Checked {
        for (path, table, for_characters) in self.army.casualties.clone().all() {
            for (row, &casualty) in rows(&table[..]) {
                let personal = matches!(casualty, Casualty::Scarred | Casualty::Hardened { .. });
                ensure(path, row, for_characters || !personal, RulesetErrorKind::ForCharacters)?;
                match casualty {
                    Casualty::Damaged { percent } => within(path, row, percent, &bounds::DAMAGE)?,
                    Casualty::Hardened { xp } => within(path, row, xp, &bounds::SKILL)?,
                    Casualty::Lost | Casualty::Scarred | Casualty::Resting | Casualty::Fit => {}
                }
            }
        }
        Ok(())
    }

    /// A character knows a skill by its name.
    fn check_texts(&self) -> Checked {
        let skills = &self.army.skills;
        let house_rules = &self.battles.house_rules;
        ensure("army.skills", None, skills.len() <= MAX_ROWS, RulesetErrorKind::Rows(MAX_ROWS))?;
        ensure("battles.house_rules", None, house_rules.len() <= MAX_ROWS, RulesetErrorKind::Rows(MAX_ROWS))?;
        for (index, (row, skill)) in rows(skills).enumerate() {
            fits("army.skills.name", row, &skill.name, MAX_NAME_LEN)?;
            ensure(
                "army.skills.name",
                row,
                skills[..index].iter().all(|other| !other.name.reads_as(&skill.name)),
                RulesetErrorKind::Repeated,
            )?;
            within("army.skills.cost", row, skill.cost, &bounds::SKILL)?;
            fits("army.skills.text", row, &skill.text, MAX_RULE_LEN)?;
        }
        rows(house_rules).try_for_each(|(row, text)| fits("battles.house_rules", row, text, MAX_RULE_LEN))
    }

    fn check_chart(&self) -> Checked {
        ensure("army.chart.main", None, self.army.chart.main.requires_a_unit(), RulesetErrorKind::EmptyChart)?;
        [("army.chart.main", Detachment::Main), ("army.chart.allied", Detachment::Allied)].into_iter().try_for_each(
            |(path, detachment)| {
                let mut quotas = self.army.chart.slots(detachment).0.iter();
                let sound = quotas.all(|(role, quota)| {
                    role.takes_slot() && quota.least <= quota.most && quota.most <= MAX_UNITS_PER_ROLE
                });
                ensure(path, None, sound, RulesetErrorKind::Quota)
            },
        )
    }
}

impl CityTable {
    pub fn path(self) -> &'static str {
        match self {
            CityTable::Imperium => "cities.imperium",
            CityTable::Chaos => "cities.chaos",
            CityTable::Eldar => "cities.eldar",
            CityTable::Tyranid => "cities.tyranid",
        }
    }
}

impl CasualtyTables {
    /// Each with its path, and whether it is the characters'.
    pub fn all(&mut self) -> [(&'static str, &mut [Casualty; 6], bool); 3] {
        [
            ("army.casualties.units", &mut self.units, false),
            ("army.casualties.vehicles", &mut self.vehicles, false),
            ("army.casualties.characters", &mut self.characters, true),
        ]
    }
}
