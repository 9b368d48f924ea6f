//! The single numbers of a ruleset, with their limits. The check and the forms both go by this list.

use std::ops::RangeInclusive;

use super::{Part, bounds};
use crate::rules::campaign::Ruleset;
use crate::rules::dice::Face;

pub struct Figure<'a> {
    pub part: Part,
    /// Where a ruleset file has it.
    pub path: &'static str,
    pub range: RangeInclusive<i32>,
    value: Place<'a>,
}

enum Place<'a> {
    Points(&'a mut i32),
    Span(&'a mut i64),
    Count(&'a mut usize),
    Die(&'a mut Face),
}

impl Figure<'_> {
    /// What does not fit is past every limit.
    pub fn get(&self) -> i32 {
        match &self.value {
            Place::Points(value) => **value,
            Place::Span(value) => (**value).try_into().unwrap_or(i32::MAX),
            Place::Count(value) => (**value).try_into().unwrap_or(i32::MAX),
            Place::Die(face) => (**face).into(),
        }
    }

    /// `number` is within the range.
    pub fn set(&mut self, number: i32) {
        match &mut self.value {
            Place::Points(value) => **value = number,
            Place::Span(value) => **value = number.into(),
            Place::Count(value) => **value = number.try_into().unwrap_or_default(),
            Place::Die(face) => **face = Face::try_from(number).unwrap_or(**face),
        }
    }
}

impl Ruleset {
    pub fn figures(&mut self) -> Vec<Figure<'_>> {
        use Place::*;
        use bounds::{BATTLE, INCOME, POINTS, XP};
        let Ruleset { calendar, map, cities, victory, army, .. } = self;
        let figures = [
            (Part::Calendar, "calendar.resolution.days_later", Span(&mut calendar.resolution.days_later), 0..=84),
            (Part::Calendar, "calendar.battles.days_later", Span(&mut calendar.battles.days_later), 0..=84),
            (Part::Calendar, "calendar.summary.days_later", Span(&mut calendar.summary.days_later), 0..=84),
            (Part::Calendar, "calendar.turn_weeks", Points(&mut calendar.turn_weeks), 1..=12),
            (Part::Calendar, "calendar.least_orders_hours", Span(&mut calendar.least_orders_hours), 1..=1000),
            (Part::Calendar, "calendar.least_battles_days", Span(&mut calendar.least_battles_days), 1..=84),
            (Part::Calendar, "silence_confirms_hours", Span(&mut self.silence_confirms_hours), 1..=1000),
            (Part::Points, "starting_bank", Points(&mut self.starting_bank), POINTS),
            (Part::Points, "fortify_points", Points(&mut self.fortify_points), POINTS),
            (Part::Points, "battles.retreat_multiple", Points(&mut self.battles.retreat_multiple), 0..=100),
            (Part::Points, "key_revealed_from", Die(&mut self.key_revealed_from), 1..=6),
            (Part::Points, "map.storm_lifts_on", Points(&mut map.storm_lifts_on), 1..=100),
            (Part::Victory, "victory.locations_above", Count(&mut victory.locations_above), 1..=1000),
            (Part::Victory, "victory.anomaly_turns", Points(&mut victory.anomaly_turns), 0..=1000),
            (Part::Victory, "victory.keys", Count(&mut victory.keys), 1..=1000),
            (Part::Victory, "victory.key_turns", Points(&mut victory.key_turns), 0..=1000),
            (Part::Map, "map.base_income", Points(&mut map.base_income), INCOME),
            (Part::Map, "map.anomaly_capacity", Points(&mut map.anomaly_capacity), BATTLE),
            (Part::Map, "map.anomaly_income", Points(&mut map.anomaly_income), INCOME),
            (Part::Map, "map.locations", Count(&mut map.locations), 20..=1000),
            (Part::Map, "map.keys", Count(&mut map.keys), 0..=250),
            (Part::Map, "map.cities", Count(&mut map.cities), 0..=500),
            (Part::Cities, "cities.battle_points", Points(&mut cities.battle_points), BATTLE),
            (Part::Cities, "cities.garrison_points", Points(&mut cities.garrison_points), POINTS),
            (Part::Cities, "cities.survives_from", Die(&mut cities.survives_from), 1..=6),
            (Part::Armies, "army.starting_points", Points(&mut army.starting_points), BATTLE),
            (Part::Armies, "army.hero_battles", Count(&mut army.hero_battles), 1..=100),
            (Part::Armies, "army.uniques", Points(&mut army.uniques), 0..=100),
            (Part::Armies, "army.unpainted_percent", Points(&mut army.unpainted_percent), 1..=100),
            (Part::Armies, "army.hero_xp.won", Points(&mut army.hero_xp.won), XP),
            (Part::Armies, "army.hero_xp.drawn", Points(&mut army.hero_xp.drawn), XP),
            (Part::Armies, "army.hero_xp.lost", Points(&mut army.hero_xp.lost), XP),
            (Part::Armies, "army.retreat_xp", Points(&mut army.retreat_xp), XP),
            (Part::Armies, "army.unique_xp.won", Points(&mut army.unique_xp.won), XP),
            (Part::Armies, "army.unique_xp.drawn", Points(&mut army.unique_xp.drawn), XP),
            (Part::Armies, "army.unique_xp.lost", Points(&mut army.unique_xp.lost), XP),
        ];
        figures.into_iter().map(|(part, path, value, range)| Figure { part, path, range, value }).collect()
    }
}
