//! Scores, deeds and awards (section P).

mod book;
mod scoreboard;

use serde::{Deserialize, Serialize};
use strum::{EnumString, IntoStaticStr, VariantArray};

use super::Ruleset;
use crate::text::Text;

pub use self::book::{AwardPick, ClaimedDeed, DeedStatus, ScoreBook, ScoreEntry};
pub use self::scoreboard::{AwardWinners, Counts, ScoreItem, Scoreboard};

/// How many points each thing is worth (P1).
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub struct ScoreRules {
    pub enabled: bool,
    pub locations: i32,
    pub income: i32,
    pub wins: i32,
    pub draws: i32,
    pub losses: i32,
    pub victory_points: i32,
    pub opponents: i32,
    pub deeds: i32,
    pub bonus: i32,
    /// Land is added up at the end of each turn. Otherwise it counts as it stands.
    pub land_each_turn: bool,
    /// A deed counts only once a curator agrees (P2).
    pub deeds_need_approval: bool,
}

impl Default for ScoreRules {
    fn default() -> ScoreRules {
        ScoreRules {
            enabled: false,
            locations: 1,
            income: 0,
            wins: 3,
            draws: 1,
            losses: 0,
            victory_points: 0,
            opponents: 0,
            deeds: 1,
            bonus: 1,
            land_each_turn: false,
            deeds_need_approval: false,
        }
    }
}

/// Something that is counted for a team or a player.
#[derive(
    Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize, EnumString, IntoStaticStr, VariantArray,
)]
#[serde(rename_all = "snake_case")]
#[strum(serialize_all = "snake_case")]
pub enum Measure {
    Locations,
    /// The printed income of the locations held.
    Income,
    Wins,
    Draws,
    Losses,
    VictoryPoints,
    /// Different opponents played.
    Opponents,
    /// The points of deeds (P2).
    Deeds,
    /// The points that the outcome table gave (L2).
    Bonus,
    /// The points that cards gave (E1).
    Cards,
    /// The points that a curator gave or took, or that were brought from elsewhere.
    Adjustment,
}

/// Something that a player can do for points, away from the table (P2).
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Deed {
    pub name: Text,
    pub points: i32,
    /// How often each player can claim it in a turn. With 0 there is no limit.
    #[serde(default)]
    pub per_turn: i32,
}

/// A title that is given at the end (P4).
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Award {
    pub name: Text,
    /// It goes to whoever has most of this. With None, the curator picks.
    pub most: Option<Measure>,
}

impl ScoreRules {
    pub fn weight(&self, measure: Measure) -> i32 {
        match measure {
            Measure::Locations => self.locations,
            Measure::Income => self.income,
            Measure::Wins => self.wins,
            Measure::Draws => self.draws,
            Measure::Losses => self.losses,
            Measure::VictoryPoints => self.victory_points,
            Measure::Opponents => self.opponents,
            Measure::Deeds => self.deeds,
            Measure::Bonus => self.bonus,
            Measure::Cards | Measure::Adjustment => 1,
        }
    }
}

impl Measure {
    /// Whether it belongs to a team as a whole, and to none of its players.
    pub fn is_of_land(self) -> bool {
        matches!(self, Measure::Locations | Measure::Income)
    }
}

impl Ruleset {
    /// Whether anything needs a record of each game, beyond the players' tallies.
    pub fn keeps_results(&self) -> bool {
        self.score.enabled
            || self.has_arranged_games()
            || !self.outcomes.is_empty()
            || !self.awards.is_empty()
            || !self.tie_breaks.is_empty()
    }

    pub fn has_deeds(&self) -> bool {
        self.score.enabled && !self.deeds.is_empty()
    }

    /// Whether these rules ever count it.
    pub fn counts(&self, measure: Measure) -> bool {
        match measure {
            Measure::Locations | Measure::Wins | Measure::Draws | Measure::Losses | Measure::Opponents => true,
            Measure::Income => self.uses_incomes(),
            Measure::VictoryPoints => self.games.victory_points,
            Measure::Deeds => self.has_deeds(),
            Measure::Bonus => self.score.enabled && self.outcomes.iter().any(|row| row.score != 0),
            Measure::Cards => self.score.enabled && self.all_cards().any(|card| card.score != 0),
            Measure::Adjustment => false,
        }
    }

    /// What ties can be broken by, and awards given for.
    pub fn measures(&self) -> Vec<Measure> {
        Measure::VARIANTS.iter().copied().filter(|&measure| self.counts(measure)).collect()
    }
}
