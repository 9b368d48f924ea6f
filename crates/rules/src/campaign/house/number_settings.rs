//! The single numbers of a ruleset, with their limits. The check and the forms both go by this list.

use std::ops::RangeInclusive;

use self::NumberField::{Die, I32, I64, Usize};
use super::RulesetPart;
use super::bounds::{self, BATTLE, INCOME, POINTS, SCORE, XP};
use crate::campaign::{ArmyRules, GameRules, LandRules, Measure, Ruleset, ScoreRules, Victory, VictoryRules};
use crate::dice::Face;

pub struct NumberSetting<'a> {
    pub part: RulesetPart,
    /// Where a ruleset file has it.
    pub path: &'static str,
    pub range: RangeInclusive<i32>,
    /// Whether it matters, as the other settings are.
    pub applies: bool,
    value: NumberField<'a>,
}

enum NumberField<'a> {
    I32(&'a mut i32),
    I64(&'a mut i64),
    Usize(&'a mut usize),
    Die(&'a mut Face),
}

impl NumberSetting<'_> {
    /// What does not fit is past every limit.
    pub fn get(&self) -> i32 {
        match &self.value {
            NumberField::I32(value) => **value,
            NumberField::I64(value) => (**value).try_into().unwrap_or(i32::MAX),
            NumberField::Usize(value) => (**value).try_into().unwrap_or(i32::MAX),
            NumberField::Die(face) => (**face).into(),
        }
    }

    /// `number` is within the range.
    pub fn set(&mut self, number: i32) {
        match &mut self.value {
            NumberField::I32(value) => **value = number,
            NumberField::I64(value) => **value = number.into(),
            NumberField::Usize(value) => **value = number.try_into().unwrap_or_default(),
            NumberField::Die(face) => **face = Face::try_from(number).unwrap_or(**face),
        }
    }
}

/// A setting's path, its field, its limits, and whether it applies.
type Row<'a> = (&'static str, NumberField<'a>, RangeInclusive<i32>, bool);

fn in_part<'a>(part: RulesetPart, rows: impl IntoIterator<Item = Row<'a>>) -> Vec<NumberSetting<'a>> {
    rows.into_iter().map(|(path, value, range, applies)| NumberSetting { part, path, range, applies, value }).collect()
}

impl Ruleset {
    pub fn number_settings(&mut self) -> Vec<NumberSetting<'_>> {
        let on = self.clone();
        let Ruleset { calendar, map, cities, victory, army, games, land, score, .. } = self;
        let is_first_phase = !on.is_games_only();
        let timing = [
            ("calendar.resolution.days_later", I64(&mut calendar.resolution.days_later), 0..=84, is_first_phase),
            ("calendar.battles.days_later", I64(&mut calendar.battles.days_later), 0..=84, true),
            ("calendar.summary.days_later", I64(&mut calendar.summary.days_later), 0..=84, true),
            ("calendar.turn_weeks", I32(&mut calendar.turn_weeks), 1..=12, true),
            ("calendar.least_orders_hours", I64(&mut calendar.least_orders_hours), 1..=1000, is_first_phase),
            ("calendar.least_battles_days", I64(&mut calendar.least_battles_days), 1..=84, true),
            ("silence_confirms_hours", I64(&mut self.silence_confirms_hours), 1..=1000, true),
        ];
        let points = [
            ("starting_bank", I32(&mut self.starting_bank), POINTS, on.has_bank()),
            ("fortify_points", I32(&mut self.fortify_points), POINTS, on.has_orders()),
            ("battles.retreat_multiple", I32(&mut self.battles.retreat_multiple), 0..=100, on.has_retreats()),
            ("key_revealed_from", Die(&mut self.key_revealed_from), 1..=6, on.land.keys && on.has_orders()),
            ("map.storm_lifts_on", I32(&mut map.storm_lifts_on), 1..=100, on.has_storm()),
        ];
        let island = [
            ("map.base_income", I32(&mut map.base_income), INCOME, on.land.bases && on.uses_incomes()),
            ("map.anomaly_capacity", I32(&mut map.anomaly_capacity), BATTLE, on.land.anomaly && on.uses_capacities()),
            ("map.anomaly_income", I32(&mut map.anomaly_income), INCOME, on.land.anomaly && on.uses_incomes()),
            ("map.locations", Usize(&mut map.locations), 20..=1000, on.land.keys || on.has_cities()),
            ("map.keys", Usize(&mut map.keys), 0..=250, on.land.keys),
            ("map.cities", Usize(&mut map.cities), 0..=500, on.has_cities()),
        ];
        let city_battles = [
            ("cities.battle_points", I32(&mut cities.battle_points), BATTLE, on.has_cities()),
            ("cities.garrison_points", I32(&mut cities.garrison_points), POINTS, on.has_cities()),
            ("cities.survives_from", Die(&mut cities.survives_from), 1..=6, on.has_cities()),
        ];
        let parts = [
            in_part(RulesetPart::Calendar, timing),
            in_part(RulesetPart::Points, points),
            victory_settings(victory, &on),
            in_part(RulesetPart::Map, island),
            in_part(RulesetPart::Cities, city_battles),
            army_settings(army, &on),
            game_settings(games, &on),
            land_settings(land, &on),
            score_settings(score, &on),
        ];
        parts.into_iter().flatten().collect()
    }
}

fn victory_settings<'a>(victory: &'a mut VictoryRules, on: &Ruleset) -> Vec<NumberSetting<'a>> {
    let rows = [
        ("victory.last_turn", I32(&mut victory.last_turn), bounds::TURN, true),
        ("victory.score", I32(&mut victory.score), 0..=1_000_000, on.score.enabled),
        ("victory.locations_above", Usize(&mut victory.locations_above), 1..=1000, on.is_won_by(Victory::Territory)),
        ("victory.anomaly_turns", I32(&mut victory.anomaly_turns), 0..=1000, on.is_won_by(Victory::Anomaly)),
        ("victory.keys", Usize(&mut victory.keys), 1..=1000, on.is_won_by(Victory::Keys)),
        ("victory.key_turns", I32(&mut victory.key_turns), 0..=1000, on.is_won_by(Victory::Keys)),
    ];
    in_part(RulesetPart::Victory, rows)
}

fn army_settings<'a>(army: &'a mut ArmyRules, on: &Ruleset) -> Vec<NumberSetting<'a>> {
    let rows = [
        ("army.starting_points", I32(&mut army.starting_points), BATTLE, on.armies),
        ("army.hero_battles", Usize(&mut army.hero_battles), 1..=100, on.armies),
        ("army.uniques", I32(&mut army.uniques), 0..=100, on.armies),
        ("army.unpainted_percent", I32(&mut army.unpainted_percent), 1..=100, on.armies && on.army.painting),
        ("army.hero_xp.won", I32(&mut army.hero_xp.won), XP, on.armies),
        ("army.hero_xp.drawn", I32(&mut army.hero_xp.drawn), XP, on.armies),
        ("army.hero_xp.lost", I32(&mut army.hero_xp.lost), XP, on.armies),
        ("army.retreat_xp", I32(&mut army.retreat_xp), XP, on.armies && on.has_retreats()),
        ("army.unique_xp.won", I32(&mut army.unique_xp.won), XP, on.armies),
        ("army.unique_xp.drawn", I32(&mut army.unique_xp.drawn), XP, on.armies),
        ("army.unique_xp.lost", I32(&mut army.unique_xp.lost), XP, on.armies),
    ];
    in_part(RulesetPart::Armies, rows)
}

fn game_settings<'a>(games: &'a mut GameRules, on: &Ruleset) -> Vec<NumberSetting<'a>> {
    let sources = [
        ("games.actions", Usize(&mut games.actions), 0..=2, true),
        ("games.counted_per_turn", Usize(&mut games.counted_per_turn), 0..=100, on.has_arranged_games()),
    ];
    let sizes = [
        ("games.underdog_points", I32(&mut games.underdog_points), 0..=10_000, true),
        ("games.underdog_cap", I32(&mut games.underdog_cap), POINTS, on.games.underdog_points > 0),
        ("games.defender_points", I32(&mut games.defender_points), POINTS, on.has_orders() || on.locates_games()),
    ];
    [in_part(RulesetPart::Games, sources), in_part(RulesetPart::Sizes, sizes)].into_iter().flatten().collect()
}

fn land_settings<'a>(land: &'a mut LandRules, on: &Ruleset) -> Vec<NumberSetting<'a>> {
    let LandRules { starting_locations, claims, influence, .. } = land;
    let rolls = on.has_claims() && on.land.claims.dice > 0;
    let rows = [
        ("land.starting_locations", Usize(starting_locations), 0..=500, true),
        ("land.claims.dice", I32(&mut claims.dice), 0..=10, on.has_claims()),
        ("land.claims.needed_near", I32(&mut claims.needed_near), 1..=60, rolls),
        ("land.claims.needed_far", I32(&mut claims.needed_far), 1..=60, rolls && on.land.claims.anywhere),
        ("land.influence.least", I32(&mut influence.least), -1000..=0, on.has_influence()),
        ("land.influence.most", I32(&mut influence.most), 1..=1000, on.has_influence()),
        (
            "land.influence.start",
            I32(&mut influence.start),
            1..=1000,
            on.has_influence() && on.land.starting_locations > 0,
        ),
    ];
    in_part(RulesetPart::Land, rows)
}

fn score_settings<'a>(score: &'a mut ScoreRules, on: &Ruleset) -> Vec<NumberSetting<'a>> {
    let enabled = on.score.enabled;
    let rows = [
        ("score.locations", I32(&mut score.locations), SCORE, enabled),
        ("score.income", I32(&mut score.income), SCORE, enabled),
        ("score.wins", I32(&mut score.wins), SCORE, enabled),
        ("score.draws", I32(&mut score.draws), SCORE, enabled),
        ("score.losses", I32(&mut score.losses), SCORE, enabled),
        ("score.victory_points", I32(&mut score.victory_points), SCORE, enabled && on.games.victory_points),
        ("score.opponents", I32(&mut score.opponents), SCORE, enabled),
        ("score.deeds", I32(&mut score.deeds), SCORE, on.counts(Measure::Deeds)),
        ("score.bonus", I32(&mut score.bonus), SCORE, on.counts(Measure::Bonus)),
    ];
    in_part(RulesetPart::Score, rows)
}
