//! Every number and table of the game. A campaign stores its own copy.

use serde::{Deserialize, Serialize};
use strum::{EnumString, IntoStaticStr, VariantArray};

use super::{ArmyRules, Calendar, Points, TurnNumber};
use crate::rules::dice::Face;
use crate::rules::text::Text;

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Ruleset {
    pub calendar: Calendar,
    pub map: MapRules,
    /// O5.
    pub fortify_points: Points,
    /// R7.
    pub key_revealed_from: Face,
    /// B6.
    pub silence_confirms_hours: i64,
    /// A1.
    pub starting_bank: Points,
    pub cities: CityRules,
    /// M6, by D6.
    pub buildings: [Building; 6],
    pub victory: VictoryRules,
    #[serde(default = "standard_battles")]
    pub battles: BattleRules,
    /// A1: without them there are no rosters, casualties or purchases.
    #[serde(default)]
    pub armies: bool,
    #[serde(default)]
    pub army: ArmyRules,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct BattleRules {
    /// B7: how many times its income a retreat from a single stake costs.
    pub retreat_multiple: Points,
    /// B5.
    pub house_rules: Vec<Text>,
}

fn standard_battles() -> BattleRules {
    Ruleset::standard().battles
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
    /// C1.
    pub battle_points: Points,
    /// C3.
    pub garrison_points: Points,
    /// C6.
    pub survives_from: Face,
    pub imperium: [Terms; 6],
    pub chaos: [Terms; 6],
    pub eldar: [Terms; 6],
    pub tyranid: [Terms; 6],
}

/// C2: the table that an army negotiates on.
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
#[serde(tag = "result", rename_all = "snake_case")]
pub enum Terms {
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

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Building {
    pub name: Text,
    /// A line for the battle sheet, if the building is more than its numbers.
    pub rule: Option<Text>,
    #[serde(default)]
    pub income: Points,
    #[serde(default)]
    pub fortification: Points,
}

/// V1.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub struct VictoryRules {
    pub locations_above: usize,
    pub anomaly_turns: TurnNumber,
    pub keys: usize,
    pub key_turns: TurnNumber,
}

impl Ruleset {
    pub fn standard() -> Ruleset {
        toml::from_str(include_str!("standard.toml")).expect("the standard ruleset is well-formed")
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
        (self.armies, self.army.players_roll, self.army.no_show_roster_only) =
            (armies, players_roll, no_show_roster_only);
    }
}

impl CityRules {
    pub fn table_mut(&mut self, table: CityTable) -> &mut [Terms; 6] {
        match table {
            CityTable::Imperium => &mut self.imperium,
            CityTable::Chaos => &mut self.chaos,
            CityTable::Eldar => &mut self.eldar,
            CityTable::Tyranid => &mut self.tyranid,
        }
    }

    pub fn table(&self, table: CityTable) -> &[Terms; 6] {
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
    fn a_ruleset_stored_with_no_word_of_armies_has_them_off() {
        let mut stored = serde_json::to_value(Ruleset::standard()).unwrap();
        stored.as_object_mut().unwrap().retain(|field, _| !["armies", "army", "battles"].contains(&field.as_str()));
        assert_eq!(
            serde_json::from_value::<Ruleset>(stored).unwrap(),
            Ruleset { armies: false, ..Ruleset::standard() }
        );
    }
}
