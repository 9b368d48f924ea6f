//! Stakes change hands (B6), and conquered cities meet their fate (C5, C6).

use serde::{Deserialize, Serialize};

use super::Fought;
use crate::rules::campaign::{Battle, Board, Campaign, LocationId, SeatId, Side, Talks, Terms, Verdict, resolve::talk};
use crate::rules::dice::{Dice, Roll};

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Transfer {
    pub location: LocationId,
    pub from: Option<SeatId>,
    pub to: Option<SeatId>,
    pub gain: Gain,
    /// M3.
    pub was_base: bool,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Gain {
    Won,
    WonFromLocals,
    /// Its owner withdrew and the winner had not claimed it.
    Abandoned,
    /// B10: lost as a penalty.
    Forfeited,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct CityFate {
    pub city: LocationId,
    pub seat: SeatId,
    pub fate: Fate,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Fate {
    /// C5: razed by beating the locals.
    Stormed,
    /// C6.
    Destroyed { roll: Roll },
    /// C6: it outlived the battle and was talked to, where "battle" means razed.
    Survived { roll: Roll, talks: Talks },
}

impl Fate {
    /// The talks that left the city standing, if it still does.
    pub fn treaty(&self) -> Option<&Talks> {
        match self {
            Fate::Survived { talks, .. } if matches!(talks.terms, Terms::Treaty { .. }) => Some(talks),
            _ => None,
        }
    }
}

impl Campaign {
    /// All changes of owner are worked out first, and then happen at once.
    pub(super) fn change_owners(&mut self, results: &[Fought]) -> Vec<Transfer> {
        let stakes = results.iter().flat_map(|fought| fought.battle.pairing.stakes.iter().map(move |&id| (fought, id)));
        let transfers: Vec<_> = stakes
            .filter_map(|(fought, stake)| fought.battle.transfer(&self.board, fought.settlement.verdict, stake))
            .collect();
        for transfer in &transfers {
            self.hand_over(transfer.location, transfer.to);
        }
        transfers
    }

    pub(super) fn settle_cities(&mut self, transfers: &[Transfer], dice: &impl Dice) -> Vec<CityFate> {
        let mut fates = Vec::new();
        for &Transfer { location: city, to, gain, .. } in transfers {
            let Some(seat) = to.filter(|_| self.lore[&city].city) else { continue };
            let fate = if gain == Gain::WonFromLocals { Fate::Stormed } else { self.aftermath(seat, city, dice) };
            match fate.treaty() {
                Some(talks) => self.honour(city, talks),
                None => self.raze(city),
            }
            fates.push(CityFate { city, seat, fate });
        }
        fates
    }

    fn aftermath(&self, seat: SeatId, city: LocationId, dice: &impl Dice) -> Fate {
        let roll = dice.roll(format!("survives:{city}"));
        if roll.face < self.rules.cities.survives_from {
            return Fate::Destroyed { roll };
        }
        Fate::Survived { roll, talks: talk(self, seat, city, "treaty", dice) }
    }
}

impl Battle {
    /// What a verdict does to one stake, on the map as it stood before the close.
    pub(in crate::rules::campaign) fn transfer(
        &self,
        board: &Board,
        verdict: Verdict,
        stake: LocationId,
    ) -> Option<Transfer> {
        let location = &board[stake];
        let claimants: Vec<_> = self.pairing.claimants(stake).filter(|seat| !self.withdrawn.contains(seat)).collect();
        let abandoned = location.owner.is_some_and(|owner| self.withdrawn.contains(&owner));
        let (to, gain) = match (verdict, claimants.as_slice()) {
            (Verdict::Void | Verdict::Carried, _) => return None,
            (Verdict::Won(Side::Player(winner)), _) if claimants.contains(&winner) => {
                (Some(winner), if self.pairing.locals.is_some() { Gain::WonFromLocals } else { Gain::Won })
            }
            _ if !abandoned => return None,
            (_, &[only]) => (Some(only), Gain::Abandoned),
            _ => (None, Gain::Abandoned),
        };
        Some(Transfer { location: stake, from: location.owner, to, gain, was_base: location.base })
    }
}
