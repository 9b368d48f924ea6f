//! A club's own ruleset: the parts that it is edited in, and what makes one playable.

mod check;
mod check_styles;
mod choice_settings;
mod defaults;
mod number_settings;

use serde::{Deserialize, Serialize};
use strum::{EnumString, IntoStaticStr, VariantArray};

use super::{GameRules, LandRules, MapRules, Ruleset};

pub use self::check::{MAX_ROWS, MAX_RULE_LEN, MAX_UNITS_PER_ROLE, RulesetError, RulesetErrorKind, bounds};
pub use self::check_styles::Clash;
pub use self::choice_settings::{ChoiceSetting, SwitchSetting};
pub use self::number_settings::NumberSetting;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, EnumString, IntoStaticStr, VariantArray)]
#[serde(rename_all = "snake_case")]
#[strum(serialize_all = "snake_case")]
pub enum RulesetPart {
    Calendar,
    Points,
    Victory,
    /// What an island is drawn from, and so fixed at the start.
    Map,
    Cities,
    Buildings,
    Armies,
    Casualties,
    Skills,
    Charts,
    HouseRules,
    Teams,
    Games,
    Missions,
    Sizes,
    Land,
    Outcomes,
    Score,
    Deeds,
    Awards,
    Cards,
    Events,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct RulesetDiff {
    pub parts: Vec<RulesetPart>,
    /// The single numbers among the changes, by path, with their old and new values.
    #[serde(rename = "figures")]
    pub number_settings: Vec<(String, [i32; 2])>,
}

impl RulesetPart {
    /// Whether it has any setting that matters under these rules.
    pub fn applies(self, rules: &Ruleset) -> bool {
        use RulesetPart::*;
        match self {
            Points => rules.has_orders() || rules.has_bank() || rules.has_storm(),
            Map => rules.uses_capacities() || rules.uses_incomes() || rules.land.keys || rules.has_cities(),
            Cities => rules.has_cities(),
            Buildings => rules.hides_map(),
            Casualties => rules.has_casualties(),
            Skills => rules.armies,
            Charts => rules.armies && rules.army.force_chart,
            Deeds => rules.score.enabled,
            Calendar | Victory | Armies | HouseRules | Teams | Games | Missions | Sizes | Land | Outcomes | Score
            | Awards | Cards | Events => true,
        }
    }

    /// Whether these rules use it, or leave it switched off.
    pub fn is_in_use(self, rules: &Ruleset) -> bool {
        use RulesetPart::*;
        let games = &rules.games;
        match self {
            Teams => rules.has_teams(),
            Games => {
                games.actions != GameRules::default().actions || rules.has_arranged_games() || games.victory_points
            }
            Missions => games.has_missions(),
            Sizes => !games.sizes.is_empty() || games.underdog_points > 0 || games.defender_points > 0,
            Land => rules.land != LandRules::default(),
            Outcomes => !rules.outcomes.is_empty(),
            Score => rules.score.enabled,
            Deeds => rules.has_deeds(),
            Awards => !rules.awards.is_empty(),
            Cards => !rules.cards.is_empty(),
            Events => !rules.events.deck_in_use().is_empty(),
            Calendar | Points | Victory | Map | Cities | Buildings | Armies | Casualties | Skills | Charts
            | HouseRules => self.applies(rules),
        }
    }
}

impl Ruleset {
    /// Whether `other` differs in something that the map or the armies were made for, and so cannot change during play.
    pub fn differs_in_set_up(&self, other: &Ruleset) -> bool {
        let fixed = |rules: &Ruleset| {
            let LandRules { changes_by, starting_locations, bases, keys, anomaly, .. } = rules.land;
            let switches = [
                rules.armies,
                rules.army.force_chart,
                rules.has_orders(),
                rules.has_cities(),
                rules.has_storm(),
                bases,
                keys,
                anomaly,
            ];
            (
                switches,
                changes_by,
                starting_locations,
                rules.teams.len(),
                MapRules { storm_lifts_on: 0, ..rules.map.clone() },
            )
        };
        fixed(self) != fixed(other)
    }

    /// What `other` changes in these rules.
    pub fn revision(&self, other: &Ruleset) -> RulesetDiff {
        let mut old = self.clone();
        let mut new = other.clone();
        let pairs =
            old.number_settings().into_iter().zip(new.number_settings()).filter(|(old, new)| old.get() != new.get());
        let (mut changed, number_settings): (Vec<_>, _) =
            pairs.map(|(old, new)| (old.part, (old.path.into(), [old.get(), new.get()]))).unzip();
        let switches = old.switch_settings().into_iter().zip(new.switch_settings());
        changed.extend(switches.filter(|(old, new)| old.value != new.value).map(|(old, _)| old.part));
        let choices = old.choice_settings().into_iter().zip(new.choice_settings());
        changed.extend(choices.filter(|(old, new)| old.get() != new.get()).map(|(old, _)| old.part));
        let tables_differ = |part| match part {
            RulesetPart::Calendar => self.calendar != other.calendar,
            RulesetPart::Points | RulesetPart::Games | RulesetPart::Land | RulesetPart::Score => false,
            RulesetPart::Victory => self.tie_breaks != other.tie_breaks,
            RulesetPart::Teams => self.teams != other.teams,
            RulesetPart::Missions => self.games.missions != other.games.missions,
            RulesetPart::Sizes => self.games.sizes != other.games.sizes,
            RulesetPart::Outcomes => self.outcomes != other.outcomes,
            RulesetPart::Deeds => self.deeds != other.deeds,
            RulesetPart::Awards => self.awards != other.awards,
            RulesetPart::Cards => self.cards != other.cards,
            RulesetPart::Events => self.events.deck != other.events.deck,
            RulesetPart::Map => {
                (&self.map.capacities, &self.map.incomes) != (&other.map.capacities, &other.map.incomes)
            }
            RulesetPart::Cities => self.cities != other.cities,
            RulesetPart::Buildings => self.buildings != other.buildings,
            RulesetPart::Armies => self.army_keeping() != other.army_keeping(),
            RulesetPart::Casualties => self.army.casualties != other.army.casualties,
            RulesetPart::Skills => self.army.skills != other.army.skills,
            RulesetPart::Charts => self.army.chart != other.army.chart,
            RulesetPart::HouseRules => self.battles.house_rules != other.battles.house_rules,
        };
        let parts =
            RulesetPart::VARIANTS.iter().copied().filter(|&part| tables_differ(part) || changed.contains(&part));
        RulesetDiff { parts: parts.collect(), number_settings }
    }

    /// Ties a form to the rules that it showed.
    pub fn digest(&self) -> String {
        crate::digest(self)
    }
}
