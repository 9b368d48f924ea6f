//! How land changes hands, and which of the map's rules are in use (section L).

mod claims;
mod influence;
mod outcomes;
mod starts;

use serde::{Deserialize, Serialize};
use strum::{EnumString, IntoStaticStr, VariantArray};

use super::{Board, FullMap, LocationId, LocationKind, Ruleset, TeamId, TurnNumber};

pub use self::claims::{ClaimEnd, ClaimRoll, ClaimRules, ClaimTarget, ClaimableLand, LandClaim};
pub use self::influence::{Influence, InfluenceRules};
pub use self::outcomes::{GameResult, OutcomeRow, Reward};
pub use self::starts::StartingLand;

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub struct LandRules {
    pub changes_by: LandChange,
    /// How many locations each team begins with (L6).
    pub starting_locations: usize,
    pub bases: bool,
    /// A team with no land is out of the campaign (V2).
    pub defeat: bool,
    pub income: bool,
    /// A team with no base collects nothing and cannot buy (A2, A4).
    pub income_needs_base: bool,
    pub scouting: bool,
    pub cities: bool,
    pub keys: bool,
    pub anomaly: bool,
    pub storm: bool,
    pub claims: ClaimRules,
    pub influence: InfluenceRules,
}

/// How a location gets a new owner (L1).
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, EnumString, IntoStaticStr, VariantArray)]
#[serde(rename_all = "snake_case")]
#[strum(serialize_all = "snake_case")]
pub enum LandChange {
    /// The winner takes the location that was fought over (B6).
    Stakes,
    Claims,
    Influence,
}

/// The rulebook's.
impl Default for LandRules {
    fn default() -> LandRules {
        LandRules {
            changes_by: LandChange::Stakes,
            starting_locations: 1,
            bases: true,
            defeat: true,
            income: true,
            income_needs_base: true,
            scouting: true,
            cities: true,
            keys: true,
            anomaly: true,
            storm: true,
            claims: ClaimRules::default(),
            influence: InfluenceRules::default(),
        }
    }
}

/// A switch that rests on another is off while that one is.
impl Ruleset {
    pub fn has_stakes(&self) -> bool {
        self.land.changes_by == LandChange::Stakes
    }

    pub fn has_claims(&self) -> bool {
        self.land.changes_by == LandChange::Claims
    }

    pub fn has_influence(&self) -> bool {
        self.land.changes_by == LandChange::Influence
    }

    pub fn has_scouting(&self) -> bool {
        self.land.scouting && self.has_orders()
    }

    /// Cities are found by moving, and won by fighting for them.
    pub fn has_cities(&self) -> bool {
        self.land.cities && self.has_orders() && self.has_stakes()
    }

    pub fn has_storm(&self) -> bool {
        self.land.storm && self.land.anomaly
    }

    /// A retreat is priced by the income of what is fought over (B7).
    pub fn has_retreats(&self) -> bool {
        self.has_orders() && self.land.income
    }

    pub fn needs_base_for_income(&self) -> bool {
        self.land.bases && self.land.income_needs_base
    }

    /// Whether what lies on a location has to be found out. Otherwise everyone sees it.
    pub fn hides_map(&self) -> bool {
        self.has_scouting() || self.has_cities()
    }

    /// Whether a location's income is paid or scored.
    pub fn uses_incomes(&self) -> bool {
        self.land.income || (self.score.enabled && self.score.income != 0)
    }

    /// Whether anything puts points into a bank, or can be bought from one.
    pub fn has_bank(&self) -> bool {
        let mut cards = self.cards.iter().chain(self.events.deck_in_use());
        self.armies
            || self.land.income
            || self.outcomes.iter().any(|row| row.bank != 0)
            || cards.any(|card| card.price > 0 || card.income != 0)
    }
}

impl Board {
    /// The open locations where these teams can play. One that is played for must be neutral, or theirs.
    pub fn game_sites(&self, rules: &Ruleset, turn: TurnNumber, teams: &[TeamId]) -> Vec<LocationId> {
        self.ids(|location| {
            let is_theirs = location.owner.is_none_or(|owner| teams.contains(&owner));
            !location.is_closed(turn) && !location.locked && (is_theirs || !rules.has_stakes())
        })
    }
}

impl FullMap {
    /// Takes off the map what these rules have switched off (L6).
    pub fn drop_unused_features(&mut self, rules: &Ruleset) {
        for id in self.board.ids(|_| true) {
            self.hidden_facts_mut(id).city &= rules.has_cities();
            let location = &mut self.board[id];
            let is_used = match location.kind {
                LocationKind::Plain => true,
                LocationKind::City => rules.has_cities(),
                LocationKind::Key => rules.land.keys,
                LocationKind::Anomaly => rules.land.anomaly,
            };
            if !is_used {
                location.kind = LocationKind::Plain;
                location.revealed_on = None;
                location.treaty = None;
            }
            if !rules.has_storm() {
                location.opens_on = 0;
            }
            if !rules.has_influence() {
                location.influence.clear();
            }
            location.base &= rules.land.starting_locations > 0;
        }
    }
}
