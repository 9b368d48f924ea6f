//! What a battle costs an army (A3), and what it teaches (H2).

use std::collections::{BTreeMap, BTreeSet};

use serde::{Deserialize, Serialize};

use super::{BattleOutcome, Condition};
use crate::campaign::{Points, SeatId, TurnNumber, Unit, UnitId};
use crate::dice::{Face, Roll};

/// A row of a casualty table.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Casualty {
    Lost,
    Damaged { percent: i32 },
    Scarred,
    Resting,
    Fit,
    Hardened { xp: Points },
}

/// What a report says of one army.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct ReportedLosses {
    /// The characters who fought. A roster that is known outranks this.
    pub fought: BTreeSet<UnitId>,
    /// With the real die of each, where the players roll.
    pub destroyed: BTreeMap<UnitId, Option<Face>>,
}

/// [`ReportedLosses`] that were checked and accepted, with the names that let an opponent read them.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Losses {
    pub fought: BTreeMap<UnitId, String>,
    pub destroyed: BTreeMap<UnitId, Destroyed>,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Destroyed {
    pub name: String,
    pub die: Option<Face>,
}

/// What a battle has done to its armies.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Aftermath {
    /// The revision of the result that was acted on.
    pub revision: Option<i32>,
    pub fates: Vec<UnitFate>,
    pub awards: Vec<XpAward>,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct UnitFate {
    pub seat: SeatId,
    pub unit: UnitId,
    pub name: String,
    pub die: Die,
    pub casualty: Casualty,
    /// The unit just before it rolled, for undoing the fate. No view has it.
    pub before: Option<Unit>,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Die {
    /// Rolled at the table.
    Real(Face),
    Open(Roll),
    /// Only the army's own player learns of it (B9).
    Private(Roll),
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct XpAward {
    pub seat: SeatId,
    pub unit: UnitId,
    pub name: String,
    /// None for the XP of an enemy's retreat (B7).
    pub fortune: Option<BattleOutcome>,
    pub xp: Points,
}

impl Casualty {
    pub fn condition(self, turn: TurnNumber) -> Condition {
        match self {
            Casualty::Lost => Condition::Lost { turn },
            Casualty::Damaged { percent } => Condition::Damaged { percent },
            Casualty::Scarred | Casualty::Resting => Condition::Resting,
            Casualty::Fit | Casualty::Hardened { .. } => Condition::Fit,
        }
    }
}

impl Die {
    pub fn face(&self) -> Face {
        match self {
            Die::Real(face) | Die::Open(Roll { face, .. }) | Die::Private(Roll { face, .. }) => *face,
        }
    }
}

impl Aftermath {
    pub fn has_rolled(&self, seat: SeatId, unit: UnitId) -> bool {
        self.fates.iter().any(|fate| (fate.seat, fate.unit) == (seat, unit))
    }
}
