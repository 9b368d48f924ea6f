//! Numbers that count within one campaign, so that they tell nothing about the rest of the site.

use std::fmt;
use std::num::ParseIntError;
use std::str::FromStr;

use serde::{Deserialize, Serialize};

use super::MAX_LOCATION_ID;

macro_rules! id {
    ($(#[$doc:meta])* $name:ident) => {
        $(#[$doc])*
        #[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
        #[serde(transparent)]
        pub struct $name(pub i32);

        impl fmt::Display for $name {
            fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
                self.0.fmt(f)
            }
        }

        impl FromStr for $name {
            type Err = ParseIntError;

            fn from_str(text: &str) -> Result<Self, ParseIntError> {
                text.parse().map($name)
            }
        }
    };
}

id! {
    /// The number that a location has on the map.
    LocationId
}
id! {
    /// An army's place in the campaign, whoever plays it.
    SeatId
}
id! {
    /// A person in the campaign, with or without a seat.
    MemberId
}
id! {
    /// Counts within one army.
    UnitId
}

id! {
    /// Whoever holds land: a team, counted from 1 in the ruleset's list, or with no teams one army (K1).
    TeamId
}

impl TeamId {
    /// The team of one that an army is in a campaign with no teams.
    pub const fn solo(seat: SeatId) -> TeamId {
        TeamId(seat.0)
    }
}

/// Names a battle within its turn. It is stored as one number, and written as `17`, `p3` or `g2`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
#[serde(from = "i32", into = "i32")]
pub enum BattleId {
    /// A battle that orders made, by its lowest stake.
    At(LocationId),
    /// A game that the site paired (G2), counted from 1.
    Paired(i32),
    /// A game that a player logged or a curator added (G3, G4), counted from 1.
    Added(i32),
}

const PAIRED_ABOVE: i32 = MAX_LOCATION_ID + 1;
const ADDED_ABOVE: i32 = 2 * PAIRED_ABOVE;

impl From<i32> for BattleId {
    fn from(stored: i32) -> BattleId {
        match stored {
            ..PAIRED_ABOVE => BattleId::At(LocationId(stored)),
            PAIRED_ABOVE..ADDED_ABOVE => BattleId::Paired(stored - PAIRED_ABOVE),
            ADDED_ABOVE.. => BattleId::Added(stored - ADDED_ABOVE),
        }
    }
}

impl From<BattleId> for i32 {
    fn from(id: BattleId) -> i32 {
        match id {
            BattleId::At(stake) => stake.0,
            BattleId::Paired(number) => PAIRED_ABOVE.saturating_add(number),
            BattleId::Added(number) => ADDED_ABOVE.saturating_add(number),
        }
    }
}

impl fmt::Display for BattleId {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            BattleId::At(stake) => stake.fmt(f),
            BattleId::Paired(number) => write!(f, "p{number}"),
            BattleId::Added(number) => write!(f, "g{number}"),
        }
    }
}

impl FromStr for BattleId {
    type Err = ParseIntError;

    fn from_str(text: &str) -> Result<BattleId, ParseIntError> {
        match text.split_at_checked(1) {
            Some(("p", number)) => number.parse().map(BattleId::Paired),
            Some(("g", number)) => number.parse().map(BattleId::Added),
            _ => text.parse().map(BattleId::At),
        }
    }
}
