//! The part of the ruleset that only a campaign with armies uses.

use serde::{Deserialize, Serialize};

use super::{BattleOutcome, Casualty, Chart, Rank, Unit};
use crate::campaign::Points;
use crate::campaign::ruleset::switched_on;
use crate::text::Text;

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct ArmyRules {
    /// The most that a starting army may cost (A1).
    pub starting_points: Points,
    /// How many units of each role a roster takes (B1).
    pub chart: Chart,
    /// In how many battles of a turn the hero may fight (B4).
    pub hero_battles: usize,
    /// A unit counts as unpainted once this share of its models is (B5).
    pub unpainted_percent: i32,
    /// The players enter real dice (A3). Otherwise the app rolls.
    pub players_roll: bool,
    /// A no-show costs only that battle's roster (B9).
    pub no_show_roster_only: bool,
    pub casualties: CasualtyTables,
    /// How many characters an army may ever make unique (H1).
    pub uniques: i32,
    /// The XP that the hero gets for a battle (H2).
    pub hero_xp: XpTable,
    pub unique_xp: XpTable,
    /// The XP that the hero gets when the enemy retreats (B7).
    pub retreat_xp: Points,
    /// What characters can buy with XP (H3).
    pub skills: Vec<Skill>,
    /// Without the chart a unit needs no role (U3).
    #[serde(default = "switched_on")]
    pub force_chart: bool,
    /// Destroyed units are reported, and roll for their fate (A3).
    #[serde(default = "switched_on")]
    pub rolls_for_casualties: bool,
    /// Unpainted units are at a disadvantage (B5).
    #[serde(default = "switched_on")]
    pub painting: bool,
    /// Between battles a player can drop units, and bring their points up to date (U3).
    #[serde(default)]
    pub may_rework: bool,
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
    /// Makes fortification points a discount (B3).
    #[serde(default)]
    pub watchtower: bool,
}

impl ArmyRules {
    pub fn xp(&self, rank: Rank, fortune: BattleOutcome) -> Points {
        let table = if rank == Rank::Hero { self.hero_xp } else { self.unique_xp };
        match fortune {
            BattleOutcome::Won => table.won,
            BattleOutcome::Drawn => table.drawn,
            BattleOutcome::Lost => table.lost,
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
