//! The close of a turn (section V).

mod conquest;
mod income;
mod unplayed;
mod victory;

use std::collections::BTreeMap;

use serde::{Deserialize, Serialize};

pub use self::conquest::{CityFate, Fate, Gain, Transfer};
pub use self::income::*;
pub use self::victory::*;
use super::{Battle, Campaign, Condition, Deed, LocationId, Rout, SeatId, Settlement, Status};
use crate::rules::dice::Dice;

/// What came of a turn's battles, each fact with its cause.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Closing {
    pub results: Vec<Fought>,
    pub transfers: Vec<Transfer>,
    pub cities: Vec<CityFate>,
    pub defeats: Vec<Defeat>,
    pub incomes: BTreeMap<SeatId, Income>,
    /// Everyone who meets V1, in the order that V3 proposes.
    pub contenders: Vec<Contender>,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Fought {
    pub battle: Battle,
    pub settlement: Settlement,
}

/// V2.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Defeat {
    NoLocations(SeatId),
    Left(SeatId),
    Routed(SeatId),
}

impl Defeat {
    pub fn seat(self) -> SeatId {
        match self {
            Defeat::NoLocations(seat) | Defeat::Left(seat) | Defeat::Routed(seat) => seat,
        }
    }
}

impl Campaign {
    /// Closes the turn with a result for each of its battles.
    pub fn close(&mut self, results: Vec<Fought>, dice: &impl Dice) -> Closing {
        self.count(&results);
        self.lock_stakes(&results);
        let mut transfers = self.forfeit_locations(&results);
        transfers.extend(self.change_owners(&results));
        let cities = self.settle_cities(&transfers, dice);
        let defeats = self.defeat();
        self.place_heroes();
        self.end_rest();
        let incomes = self.pay_income(&results);
        Closing { results, transfers, cities, defeats, incomes, contenders: self.contenders() }
    }

    fn count(&mut self, results: &[Fought]) {
        let mut tallies = self.players.iter().map(|(&seat, player)| (seat, player.tally)).collect();
        for fought in results {
            fought.battle.count(fought.settlement.verdict, &mut tallies);
        }
        for (seat, tally) in tallies {
            self.player_mut(seat).tally = tally;
        }
    }

    /// V2.
    fn defeat(&mut self) -> Vec<Defeat> {
        let fallen = self.players.iter().filter_map(|(&seat, player)| match player.status {
            Status::Leaving if player.rout == Some(Rout::Confirmed) => Some(Defeat::Routed(seat)),
            Status::Leaving => Some(Defeat::Left(seat)),
            Status::Playing if self.board.lands(seat).next().is_none() => Some(Defeat::NoLocations(seat)),
            Status::Playing | Status::Defeated => None,
        });
        let defeats: Vec<_> = fallen.collect();
        for seat in defeats.iter().map(|defeat| defeat.seat()) {
            self.player_mut(seat).status = Status::Defeated;
            for id in self.board.ids(|location| location.owner == Some(seat)) {
                self.hand_over(id, None);
            }
        }
        defeats
    }

    /// A3.
    fn end_rest(&mut self) {
        let units = self.players.values_mut().flat_map(|player| player.army.units.values_mut());
        units.filter(|unit| unit.condition == Condition::Resting).for_each(|unit| unit.condition = Condition::Fit);
    }

    /// O12.
    fn place_heroes(&mut self) {
        let deeds: &[Deed] = self.turn.resolution.as_ref().map_or(&[], |resolution| &resolution.deeds);
        for (&seat, player) in &mut self.players {
            let last = deeds.iter().rfind(|deed| deed.seat == seat && !deed.order.is_scouting());
            let trail: [LocationId; 2] =
                last.map_or([player.hero; 2], |deed| [deed.order.target(), deed.order.start()]);
            let place = trail.into_iter().find(|&id| self.board.owns(seat, id)).or_else(|| self.board.refuge(seat));
            player.hero = place.unwrap_or(player.hero);
        }
    }
}
