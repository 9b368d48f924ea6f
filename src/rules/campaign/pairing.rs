//! Who fights for what, and why.

use std::collections::BTreeSet;

use serde::{Deserialize, Serialize};
use strum::{EnumString, IntoStaticStr};

use super::{LocationId, MemberId, Points, SeatId};

/// A battle as the resolution makes it.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Pairing {
    pub stakes: BTreeSet<LocationId>,
    pub sides: BTreeSet<SeatId>,
    pub advances: BTreeSet<Advance>,
    pub cause: Cause,
    pub points: Points,
    /// The locals' points, if they fight.
    pub locals: Option<Points>,
    /// C4.
    pub militia: Option<MemberId>,
}

/// A move or attack that led to a battle, and so a claim on its target.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
pub struct Advance {
    pub to: LocationId,
    pub from: LocationId,
    pub seat: SeatId,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, EnumString, IntoStaticStr)]
#[cfg_attr(test, derive(strum::VariantArray))]
#[serde(rename_all = "snake_case")]
#[strum(serialize_all = "snake_case")]
pub enum Cause {
    Contest,
    Attack,
    Mirror,
    Merged,
    Assault,
    Hostile,
    Joined,
}

impl Cause {
    pub fn rule(self) -> &'static str {
        match self {
            Cause::Contest => "R2",
            Cause::Attack => "R3",
            Cause::Mirror => "R4",
            Cause::Merged => "R6",
            Cause::Joined => "B11",
            Cause::Assault | Cause::Hostile => "C1",
        }
    }
}

impl Pairing {
    /// S3: a battle is named by its lowest stake.
    pub fn id(&self) -> LocationId {
        *self.stakes.first().expect("a battle has a stake")
    }

    pub fn claimants(&self, stake: LocationId) -> impl Iterator<Item = SeatId> {
        self.advances.iter().filter(move |advance| advance.to == stake).map(|advance| advance.seat)
    }
}
