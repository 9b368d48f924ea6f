//! The switches of a ruleset, and its choices among a few options. The forms go by these lists.

use std::str::FromStr;

use strum::VariantArray;

use super::RulesetPart;
use crate::campaign::Ruleset;

pub struct SwitchSetting<'a> {
    pub part: RulesetPart,
    /// Where a ruleset file has it.
    pub path: &'static str,
    /// Whether it matters, as the other settings are.
    pub applies: bool,
    /// Whether it can change only before the start.
    pub fixed_at_start: bool,
    pub value: &'a mut bool,
}

pub struct ChoiceSetting<'a> {
    pub part: RulesetPart,
    pub path: &'static str,
    pub applies: bool,
    pub fixed_at_start: bool,
    value: &'a mut dyn Choice,
}

/// An enum whose variants have names.
trait Choice {
    fn name(&self) -> &'static str;
    fn names(&self) -> Vec<&'static str>;
    fn choose(&mut self, name: &str) -> Option<()>;
}

impl<T: Copy + VariantArray + FromStr + Into<&'static str>> Choice for T {
    fn name(&self) -> &'static str {
        (*self).into()
    }

    fn names(&self) -> Vec<&'static str> {
        T::VARIANTS.iter().map(|&variant| variant.into()).collect()
    }

    fn choose(&mut self, name: &str) -> Option<()> {
        name.parse().ok().map(|chosen| *self = chosen)
    }
}

impl ChoiceSetting<'_> {
    pub fn get(&self) -> &'static str {
        self.value.name()
    }

    pub fn options(&self) -> Vec<&'static str> {
        self.value.names()
    }

    /// None if there is no such option.
    pub fn set(&mut self, option: &str) -> Option<()> {
        self.value.choose(option)
    }
}

impl Ruleset {
    pub fn switch_settings(&mut self) -> Vec<SwitchSetting<'_>> {
        use RulesetPart::*;
        const FIXED: [&str; 6] =
            ["land.bases", "land.cities", "land.keys", "land.anomaly", "land.storm", "army.force_chart"];
        let on = self.clone();
        let Ruleset { calendar, games, land, score, victory, army, warhammer, .. } = self;
        let switches = [
            (Calendar, "calendar.club_night", &mut calendar.club_night, on.games.paired),
            (Games, "games.paired", &mut games.paired, true),
            (Games, "games.logged", &mut games.logged, true),
            (Games, "games.at_locations", &mut games.at_locations, on.has_arranged_games() && !on.has_influence()),
            (Games, "games.victory_points", &mut games.victory_points, true),
            (Land, "land.claims.anywhere", &mut land.claims.anywhere, on.has_claims()),
            (Land, "land.claims.bases_safe", &mut land.claims.bases_safe, on.has_claims() && on.land.bases),
            (Land, "land.claims.spend_leftovers", &mut land.claims.spend_leftovers, on.has_claims()),
            (Land, "land.bases", &mut land.bases, true),
            (Land, "land.defeat", &mut land.defeat, true),
            (Land, "land.income", &mut land.income, true),
            (Land, "land.income_needs_base", &mut land.income_needs_base, on.land.bases && on.has_bank()),
            (Land, "land.scouting", &mut land.scouting, on.has_orders()),
            (Land, "land.cities", &mut land.cities, on.has_orders() && on.has_stakes()),
            (Land, "land.keys", &mut land.keys, true),
            (Land, "land.anomaly", &mut land.anomaly, true),
            (Land, "land.storm", &mut land.storm, on.land.anomaly),
            (Score, "score.enabled", &mut score.enabled, true),
            (Score, "score.land_each_turn", &mut score.land_each_turn, on.score.enabled),
            (Deeds, "score.deeds_need_approval", &mut score.deeds_need_approval, on.score.enabled),
            (Victory, "victory.by_land", &mut victory.by_land, true),
            (Victory, "victory.by_last_standing", &mut victory.by_last_standing, true),
            (Victory, "victory.by_anomaly", &mut victory.by_anomaly, on.land.anomaly),
            (Victory, "victory.by_keys", &mut victory.by_keys, on.land.keys),
            (Victory, "victory.by_objective", &mut victory.by_objective, true),
            (Armies, "army.force_chart", &mut army.force_chart, on.armies),
            (Armies, "army.rolls_for_casualties", &mut army.rolls_for_casualties, on.armies),
            (Armies, "army.players_roll", &mut army.players_roll, on.has_casualties()),
            (Armies, "army.no_show_roster_only", &mut army.no_show_roster_only, on.has_casualties()),
            (Armies, "army.painting", &mut army.painting, on.armies),
            (Armies, "army.may_rework", &mut army.may_rework, on.armies),
            (Armies, "warhammer", warhammer, true),
        ];
        let setting = |(part, path, value, applies)| SwitchSetting {
            part,
            path,
            applies,
            fixed_at_start: FIXED.contains(&path),
            value,
        };
        switches.map(setting).into()
    }

    pub fn choice_settings(&mut self) -> Vec<ChoiceSetting<'_>> {
        use RulesetPart::*;
        let has_claims = self.has_claims();
        let Ruleset { games, land, events, .. } = self;
        let setting = |part, path, value, applies| ChoiceSetting { part, path, applies, fixed_at_start: false, value };
        vec![
            setting(Missions, "games.mission_choice", &mut games.mission_choice as &mut dyn Choice, true),
            ChoiceSetting { fixed_at_start: true, ..setting(Land, "land.changes_by", &mut land.changes_by, true) },
            setting(Land, "land.claims.whose", &mut land.claims.whose, has_claims),
            setting(Events, "events.draw", &mut events.draw, true),
        ]
    }
}
