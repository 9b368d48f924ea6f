//! What a curator can take back, and what only a ruling can change (S4).

use std::collections::{BTreeMap, BTreeSet};

use serde::{Deserialize, Serialize};
use strum::{EnumString, IntoStaticStr};

use super::{
    Battle, BattleId, Campaign, Closing, Condition, LocationId, Phase, Points, SeatId, TeamId, TurnNumber, UnitId,
    Verdict, VictoryPoints, WallTime,
};
use crate::text::Text;

#[derive(Clone, Debug, PartialEq)]
pub enum Correction {
    Owner(LocationId, Option<TeamId>),
    Base(LocationId, bool),
    /// Sets a team's influence on a location (L5).
    Influence(LocationId, TeamId, i32),
    /// Grants a player this many claims (L2).
    GrantClaims(SeatId, i32),
    /// Takes away a claim that has not been spent.
    WithdrawClaim(i32),
    /// Adds to a team's score, or takes from it.
    Score(TeamId, i32),
    Bank(SeatId, Points),
    /// The same amount for every army in play.
    AllBanks(Points),
    /// With no unit it is the hero's, whom a sealed curator can name without seeing the army.
    Xp(SeatId, Option<UnitId>, Points),
    Unit {
        seat: SeatId,
        unit: UnitId,
        points: Points,
        condition: Condition,
    },
    /// The one that the players are held to now.
    Deadline(WallTime),
    Result(Box<ResultCorrection>),
}

/// Another result for a battle of a closed turn.
#[derive(Clone, Debug, PartialEq)]
pub struct ResultCorrection {
    pub revised: CorrectedResult,
    /// The units that were not destroyed after all.
    pub spared: BTreeSet<(SeatId, UnitId)>,
    /// The banks get, or lose, the income that the result has made a difference to.
    pub with_income: bool,
    /// That turn's close as it was published, and the campaign just before.
    pub closing: Closing,
    pub before: Campaign,
    /// For a preview, which must not show the dice for a captured city (S3).
    pub hides_dice: bool,
}

/// A unit whose fate in a closed turn's battle has been undone.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct UndoneFate {
    pub turn: TurnNumber,
    pub battle: BattleId,
    pub seat: SeatId,
    pub unit: UnitId,
}

/// A correction as the public log has it: with no amount that is one army's own, and no unit.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum CorrectionSummary {
    Owner {
        location: LocationId,
        #[serde(rename = "army")]
        team: Option<Text>,
    },
    Influence {
        location: LocationId,
        team: Text,
        amount: i32,
    },
    ClaimsGranted {
        army: String,
        count: i32,
    },
    ClaimWithdrawn {
        army: String,
    },
    Score {
        team: Text,
        amount: i32,
    },
    Base {
        location: LocationId,
        base: bool,
    },
    Bank {
        army: String,
    },
    AllBanks {
        amount: Points,
    },
    Xp {
        army: String,
    },
    Unit {
        army: String,
    },
    Result(CorrectedResult),
    Deadline {
        phase: Phase,
        to: WallTime,
    },
}

/// A result that outranks the one in the chronicle.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct CorrectedResult {
    pub turn: TurnNumber,
    pub battle: BattleId,
    pub verdict: Verdict,
    #[serde(default)]
    pub victory_points: VictoryPoints,
}

impl CorrectedResult {
    /// The last correction of a battle.
    pub fn latest(all: &[CorrectedResult], turn: TurnNumber, battle: BattleId) -> Option<&CorrectedResult> {
        all.iter().rfind(|revised| (revised.turn, revised.battle) == (turn, battle))
    }

    /// The battle as this result has it.
    pub fn applied_to(&self, battle: &Battle) -> Battle {
        Battle { victory_points: self.victory_points.clone(), ..battle.as_ruled(self.verdict) }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, EnumString, IntoStaticStr, strum::VariantArray)]
#[serde(rename_all = "snake_case")]
#[strum(serialize_all = "snake_case")]
pub enum PublicationKind {
    Resolution,
    Summary,
}

/// A publication that no ruling has followed.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct LatestPublication {
    pub turn: TurnNumber,
    pub published: PublicationKind,
    /// How much had come of the open battles by then. Any more, and it is too late to take it back.
    pub outcomes: i32,
}

/// What people had entered into a publication that was taken back. It returns when that is published again.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct RetractedInput {
    pub battles: BTreeMap<BattleId, Battle>,
    /// Also a story that was written ahead of the close.
    pub story: String,
}

/// Points or XP that a ruling would have taken, had they not been spent.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct AlreadySpent {
    pub seat: SeatId,
    pub unit: Option<UnitId>,
    pub amount: Points,
}
