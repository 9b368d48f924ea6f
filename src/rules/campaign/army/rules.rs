//! The part of the ruleset that only a campaign with armies uses.

use serde::{Deserialize, Serialize};

use super::{Casualty, Chart, Fortune, Rank, Unit};
use crate::rules::campaign::Points;
use crate::rules::text::Text;

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct ArmyRules {
    /// A1.
    pub starting_points: Points,
    /// B1.
    pub chart: Chart,
    /// B4.
    pub hero_battles: usize,
    /// B5.
    pub unpainted_percent: i32,
    /// A3: the players enter real dice. Otherwise the app rolls.
    pub players_roll: bool,
    /// B9: a no-show costs only that battle's roster.
    pub no_show_roster_only: bool,
    pub casualties: CasualtyTables,
    /// H1.
    pub uniques: i32,
    /// H2.
    pub hero_xp: XpTable,
    pub unique_xp: XpTable,
    /// B7.
    pub retreat_xp: Points,
    /// H3.
    pub skills: Vec<Skill>,
}

/// A3, by D6.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct CasualtyTables {
    pub units: [Casualty; 6],
    pub vehicles: [Casualty; 6],
    pub characters: [Casualty; 6],
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub struct XpTable {
    pub won: Points,
    pub drawn: Points,
    pub lost: Points,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Skill {
    pub name: Text,
    pub cost: Points,
    pub text: Text,
    /// B3: makes fortification points a discount.
    #[serde(default)]
    pub watchtower: bool,
}

impl Default for ArmyRules {
    fn default() -> ArmyRules {
        toml::from_str(include_str!("standard.toml")).expect("the standard army rules are well-formed")
    }
}

impl ArmyRules {
    pub fn xp(&self, rank: Rank, fortune: Fortune) -> Points {
        let table = if rank == Rank::Hero { self.hero_xp } else { self.unique_xp };
        match fortune {
            Fortune::Won => table.won,
            Fortune::Drawn => table.drawn,
            Fortune::Lost => table.lost,
        }
    }
}

impl CasualtyTables {
    pub fn of(&self, unit: &Unit) -> &[Casualty; 6] {
        match unit.character {
            Some(_) => &self.characters,
            None if unit.profile.vehicle => &self.vehicles,
            None => &self.units,
        }
    }
}
