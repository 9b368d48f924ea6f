//! Who is coming to play (G2), and who is away (G4).

use std::collections::BTreeSet;

use serde::{Deserialize, Serialize};
use strum::{EnumString, IntoStaticStr, VariantArray};

use crate::campaign::{Campaign, SeatId, TurnNumber};

#[derive(
    Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize, EnumString, IntoStaticStr, VariantArray,
)]
#[serde(rename_all = "snake_case")]
#[strum(serialize_all = "snake_case")]
pub enum Attendance {
    #[default]
    Coming,
    /// Coming, and ready to play a second game so that nobody sits out.
    Twice,
    NotComing,
}

#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default)]
pub struct Availability {
    /// The answer that counts in a turn in which they give none.
    pub usual: Attendance,
    pub away: BTreeSet<TurnNumber>,
    /// In how many closed turns they came, and were the odd one out.
    pub sat_out: i32,
}

impl Campaign {
    pub(in crate::campaign) fn is_away(&self, seat: SeatId) -> bool {
        self.players[&seat].availability.away.contains(&self.turn.number)
    }

    /// The answer that counts for this turn.
    pub(in crate::campaign) fn attendance(&self, seat: SeatId) -> Attendance {
        if self.is_away(seat) {
            return Attendance::NotComing;
        }
        self.turn.answers.get(&seat).copied().unwrap_or(self.players[&seat].availability.usual)
    }
}
