//! Every number and table of the game. A campaign stores its own copy.

use std::sync::LazyLock;

use serde::{Deserialize, Serialize};
use strum::{EnumString, IntoStaticStr, VariantArray};

use super::{
    ArmyRules, Award, Calendar, Card, Deed, EventRules, GameRules, LandRules, Measure, OutcomeRow, Points, ScoreRules,
    Team, TurnNumber,
};
use crate::dice::Face;
use crate::text::Text;

/// The standard house rule that B5's painting switch takes away with it.
const PAINTING_RULE: &str = "Painted models have Preferred Enemy against unpainted ones.";

/// A setting that a stored ruleset lacks plays as the rulebook does.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Ruleset {
    pub calendar: Calendar,
    pub map: MapRules,
    /// The points of fortifications that one Fortify action gives (O5).
    pub fortify_points: Points,
    /// The least roll that reveals a key location (R7).
    pub key_revealed_from: Face,
    /// How long a side has to object to a reported result (B6).
    pub silence_confirms_hours: i64,
    /// The points in each army's bank at the start (A1).
    pub starting_bank: Points,
    pub cities: CityRules,
    /// M6, by D6.
    pub buildings: [Card; 6],
    pub victory: VictoryRules,
    pub battles: BattleRules,
    /// Without them there are no rosters, casualties or purchases (A1).
    pub armies: bool,
    pub army: ArmyRules,
    /// Each player enters a list for each game, and nothing is kept between games (U2).
    #[serde(default)]
    pub lists_per_game: bool,
    /// The game is Warhammer 40,000, whose factions are then suggested (U4).
    #[serde(default = "switched_on")]
    pub warhammer: bool,
    /// With none, each player is a team of one (K1).
    #[serde(default)]
    pub teams: Vec<Team>,
    #[serde(default)]
    pub games: GameRules,
    #[serde(default)]
    pub land: LandRules,
    /// What a game earns (L2).
    #[serde(default)]
    pub outcomes: Vec<OutcomeRow>,
    #[serde(default)]
    pub score: ScoreRules,
    /// What decides between teams that are level, in order (P3).
    #[serde(default)]
    pub tie_breaks: Vec<Measure>,
    #[serde(default)]
    pub deeds: Vec<Deed>,
    #[serde(default)]
    pub awards: Vec<Award>,
    /// The cards that a curator can place, or a player buy (E3).
    #[serde(default)]
    pub cards: Vec<Card>,
    #[serde(default)]
    pub events: EventRules,
}

pub(super) fn switched_on() -> bool {
    true
}

/// How much of an army the campaign keeps (U1).
#[derive(Clone, Copy, Debug, PartialEq, Eq, EnumString, IntoStaticStr, VariantArray)]
#[strum(serialize_all = "snake_case")]
pub enum ArmyKeeping {
    Nothing,
    ListPerGame,
    Lasting,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct BattleRules {
    /// How many times its income a retreat from a single stake costs (B7).
    pub retreat_multiple: Points,
    /// Printed on every battle sheet (B5).
    pub house_rules: Vec<Text>,
}

/// The ruleset's switches.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Options {
    pub armies: bool,
    pub players_roll: bool,
    pub no_show_roster_only: bool,
}

/// M4 and M5. `keys` and `cities` are the counts on a map of `locations`, and scale with its size.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct MapRules {
    pub locations: usize,
    pub keys: usize,
    pub cities: usize,
    pub capacities: Vec<Points>,
    pub incomes: Vec<Points>,
    pub base_income: Points,
    pub anomaly_capacity: Points,
    pub anomaly_income: Points,
    pub storm_lifts_on: TurnNumber,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct CityRules {
    /// The size of a battle against a city's locals (C1).
    pub battle_points: Points,
    /// The size of a city's garrison (C3).
    pub garrison_points: Points,
    /// The least roll on which a captured city survives (C6).
    pub survives_from: Face,
    pub imperium: [CityTerms; 6],
    pub chaos: [CityTerms; 6],
    pub eldar: [CityTerms; 6],
    pub tyranid: [CityTerms; 6],
}

/// The table that an army negotiates on (C2).
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, EnumString, IntoStaticStr, VariantArray)]
#[serde(rename_all = "snake_case")]
#[strum(serialize_all = "snake_case")]
pub enum CityTable {
    Imperium,
    Chaos,
    Eldar,
    Tyranid,
}

/// A row of a city table (C1).
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(tag = "result", rename_all = "snake_case", deny_unknown_fields)]
pub enum CityTerms {
    Battle {
        #[serde(default)]
        extra_points: Points,
    },
    Treaty {
        percent: i32,
        #[serde(default)]
        building: bool,
        #[serde(default)]
        garrison: bool,
    },
    Razed,
}

/// What it takes to win (V1).
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub struct VictoryRules {
    pub locations_above: usize,
    pub anomaly_turns: TurnNumber,
    pub keys: usize,
    pub key_turns: TurnNumber,
    #[serde(default = "switched_on")]
    pub by_land: bool,
    #[serde(default = "switched_on")]
    pub by_last_standing: bool,
    #[serde(default = "switched_on")]
    pub by_anomaly: bool,
    #[serde(default = "switched_on")]
    pub by_keys: bool,
    #[serde(default = "switched_on")]
    pub by_objective: bool,
    /// The campaign ends with this turn, unless it is 0 (P3).
    #[serde(default)]
    pub last_turn: TurnNumber,
    /// The score that wins, unless it is 0.
    #[serde(default)]
    pub score: i32,
}

static STANDARD: LazyLock<Ruleset> = LazyLock::new(|| {
    let mut rules: Ruleset =
        toml::from_str(include_str!("standard.toml")).expect("the standard ruleset is well-formed");
    rules.texts_mut().for_each(Text::translate);
    rules
});

impl Ruleset {
    pub fn standard() -> Ruleset {
        STANDARD.clone()
    }

    pub fn army_keeping(&self) -> ArmyKeeping {
        match (self.armies, self.lists_per_game) {
            (true, _) => ArmyKeeping::Lasting,
            (false, true) => ArmyKeeping::ListPerGame,
            (false, false) => ArmyKeeping::Nothing,
        }
    }

    pub fn set_army_keeping(&mut self, keeping: ArmyKeeping) {
        self.armies = keeping == ArmyKeeping::Lasting;
        self.lists_per_game = keeping == ArmyKeeping::ListPerGame;
    }

    /// Whether a report says which units were destroyed (A3).
    pub fn has_casualties(&self) -> bool {
        self.armies && self.army.rolls_for_casualties
    }

    /// The house rules that each game's page prints (B5).
    pub fn house_rules(&self) -> impl Iterator<Item = &Text> {
        self.battles.house_rules.iter().filter(|rule| self.army.painting || rule.in_language("en") != PAINTING_RULE)
    }

    /// Whether any die is rolled that the players can see and check (S3).
    pub fn shows_dice(&self) -> bool {
        self.has_orders() || self.has_casualties() || (self.has_claims() && self.land.claims.dice > 0)
    }

    pub fn last_turn(&self) -> Option<TurnNumber> {
        Some(self.victory.last_turn).filter(|&turn| turn > 0)
    }

    fn texts_mut(&mut self) -> impl Iterator<Item = &mut Text> {
        let buildings = self.buildings.iter_mut().flat_map(Card::texts_mut);
        let skills = self.army.skills.iter_mut().flat_map(|skill| [&mut skill.name, &mut skill.text]);
        buildings.chain(skills).chain(&mut self.battles.house_rules)
    }

    /// These rules for a map of another size: victory still takes more than half of it.
    pub fn sized_for(mut self, locations: usize) -> Ruleset {
        self.victory.locations_above = locations / 2;
        self
    }

    pub fn options(&self) -> Options {
        let ArmyRules { players_roll, no_show_roster_only, .. } = self.army;
        Options { armies: self.armies, players_roll, no_show_roster_only }
    }

    pub fn set_options(&mut self, Options { armies, players_roll, no_show_roster_only }: Options) {
        self.armies = armies;
        self.lists_per_game &= !armies;
        self.army.players_roll = players_roll;
        self.army.no_show_roster_only = no_show_roster_only;
    }
}

impl CityRules {
    pub fn table_mut(&mut self, table: CityTable) -> &mut [CityTerms; 6] {
        match table {
            CityTable::Imperium => &mut self.imperium,
            CityTable::Chaos => &mut self.chaos,
            CityTable::Eldar => &mut self.eldar,
            CityTable::Tyranid => &mut self.tyranid,
        }
    }

    pub fn table(&self, table: CityTable) -> &[CityTerms; 6] {
        match table {
            CityTable::Imperium => &self.imperium,
            CityTable::Chaos => &self.chaos,
            CityTable::Eldar => &self.eldar,
            CityTable::Tyranid => &self.tyranid,
        }
    }
}

impl VictoryRules {
    pub fn locations_to_win(&self) -> usize {
        self.locations_above + 1
    }
}

impl MapRules {
    pub fn usual_capacity(&self) -> Points {
        self.capacities[(self.capacities.len() - 1) / 2]
    }

    pub fn usual_income(&self) -> Points {
        self.incomes[self.incomes.len() / 2]
    }

    pub fn keys_on(&self, size: usize) -> usize {
        self.scaled(self.keys, size)
    }

    pub fn cities_on(&self, size: usize) -> usize {
        self.scaled(self.cities, size)
    }

    fn scaled(&self, count: usize, size: usize) -> usize {
        (count * size + self.locations / 2) / self.locations
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn every_text_of_the_standard_rules_has_its_russian() {
        let mut rules = Ruleset::standard();
        let mut texts: Vec<_> = rules.texts_mut().map(|text| text.clone()).collect();
        texts.extend(rules.events.deck.iter_mut().flat_map(Card::texts_mut).map(|text| text.clone()));
        texts.extend(Team::stock().map(|team| team.name));
        for rules in crate::campaign::Style::VARIANTS.iter().map(|style| style.rules()) {
            texts.extend(rules.games.missions);
            texts.extend(rules.deeds.into_iter().map(|deed| deed.name));
            texts.extend(rules.awards.into_iter().map(|award| award.name));
        }
        for text in texts {
            assert_ne!(text.in_language("ru"), text.in_language("en"));
        }
    }
}
