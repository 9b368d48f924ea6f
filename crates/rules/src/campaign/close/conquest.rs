//! Stakes change hands (B6), and conquered cities meet their fate (C5, C6).

use std::collections::BTreeSet;

use serde::{Deserialize, Serialize};

use super::FoughtBattle;
use crate::campaign::resolve::roll_on_city_table;
use crate::campaign::{
    Battle, Board, Campaign, CityRoll, CityTerms, LocationId, LocationKind, SeatId, Side, TeamId, Verdict,
};
use crate::dice::{Dice, Roll};

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Transfer {
    pub location: LocationId,
    pub from: Option<TeamId>,
    pub to: Option<TeamId>,
    pub gain: TransferCause,
    /// It was its last owner's base, and is one no longer (M3).
    pub was_base: bool,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum TransferCause {
    Won,
    WonFromLocals,
    /// Its owner withdrew and the winner had not claimed it.
    Abandoned,
    /// Lost as a penalty (B10).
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
    /// Razed by beating the locals (C5).
    Stormed,
    /// The roll says that the battle destroyed it (C6).
    Destroyed { roll: Roll },
    /// It outlived the battle and was talked to, where "battle" means razed (C6).
    Survived {
        roll: Roll,
        #[serde(rename = "talks")]
        city_roll: CityRoll,
    },
}

impl Fate {
    /// The talks that left the city standing, if it still does.
    pub fn treaty(&self) -> Option<&CityRoll> {
        match self {
            Fate::Survived { city_roll, .. } if matches!(city_roll.terms, CityTerms::Treaty { .. }) => Some(city_roll),
            _ => None,
        }
    }
}

impl Campaign {
    /// The stakes all change hands at once. The locations of paired and logged games follow, in the order of play.
    pub(super) fn change_owners(&mut self, results: &[FoughtBattle]) -> Vec<Transfer> {
        if !self.rules.has_stakes() {
            return Vec::new();
        }
        let stakes = results.iter().flat_map(|fought| fought.battle.pairing.stakes.iter().map(move |&id| (fought, id)));
        let mut transfers: Vec<_> = stakes
            .filter_map(|(fought, stake)| fought.battle.transfer(&self.board, fought.settlement.verdict, stake))
            .collect();
        for transfer in &transfers {
            self.hand_over(transfer.location, transfer.to);
        }
        let mut games: Vec<_> = results.iter().collect();
        games.sort_by_key(|fought| fought.battle.played_at);
        for FoughtBattle { battle, settlement } in games {
            let Some(transfer) = battle.game_transfer(&self.board, settlement.verdict) else { continue };
            if !self.is_at_stake(transfer.location) {
                self.hand_over(transfer.location, transfer.to);
                transfers.push(transfer);
            }
        }
        transfers
    }

    pub(super) fn settle_cities(
        &mut self,
        results: &[FoughtBattle],
        transfers: &[Transfer],
        dice: &impl Dice,
    ) -> Vec<CityFate> {
        let mut fates = Vec::new();
        for &Transfer { location: city, to, gain, .. } in transfers {
            let Some(team) = to.filter(|_| self.hidden_facts[&city].city) else { continue };
            let Some(seat) = conqueror(results, city, team) else { continue };
            self.board[city].kind = LocationKind::City;
            let fate =
                if gain == TransferCause::WonFromLocals { Fate::Stormed } else { self.aftermath(seat, city, dice) };
            match fate.treaty() {
                Some(city_roll) => self.apply_city_result(city, city_roll),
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
        Fate::Survived { roll, city_roll: roll_on_city_table(self, seat, city, "treaty", dice) }
    }
}

/// The army whose city table counts, of those of a team that fought for a city.
fn conqueror(results: &[FoughtBattle], city: LocationId, team: TeamId) -> Option<SeatId> {
    let battles =
        results.iter().map(|fought| &fought.battle).filter(|battle| battle.pairing.locations().any(|id| id == city));
    battles.flat_map(|battle| battle.players().filter(|&seat| battle.pairing.team_of(seat) == team)).next()
}

impl Battle {
    /// The winner of a paired or logged game takes its location, if that is neutral or the loser's.
    pub(in crate::campaign) fn game_transfer(&self, board: &Board, verdict: Verdict) -> Option<Transfer> {
        let id = self.pairing.game?.location.filter(|&id| board.has(id))?;
        let Verdict::Won(Side::Player(winner)) = verdict else { return None };
        let location = &board[id];
        let team = self.pairing.team_of(winner);
        let is_beaten =
            |owner| owner != team && self.pairing.opponents(winner).any(|seat| self.pairing.team_of(seat) == owner);
        let counts = self.players().any(|seat| self.pairing.are_allies(winner, seat) && !self.friendly.contains(&seat));
        let transfer = Transfer {
            location: id,
            from: location.owner,
            to: Some(team),
            gain: TransferCause::Won,
            was_base: location.base,
        };
        (counts && location.owner.is_none_or(is_beaten)).then_some(transfer)
    }

    /// What a verdict does to one stake, on the map as it stood before the close.
    pub(in crate::campaign) fn transfer(&self, board: &Board, verdict: Verdict, stake: LocationId) -> Option<Transfer> {
        let location = &board[stake];
        let team_of = |seat| self.pairing.team_of(seat);
        let claimants: BTreeSet<_> =
            self.pairing.claimants(stake).filter(|seat| !self.withdrawn.contains(seat)).map(team_of).collect();
        let claimants = Vec::from_iter(claimants);
        let has_left = |owner| {
            self.withdrawn.iter().any(|&seat| team_of(seat) == owner)
                && self.players().all(|seat| team_of(seat) != owner)
        };
        let abandoned = location.owner.is_some_and(has_left);
        let (to, gain) = match (verdict, claimants.as_slice()) {
            (Verdict::Void | Verdict::Carried, _) => return None,
            (Verdict::Won(Side::Player(winner)), _) if claimants.contains(&team_of(winner)) => (
                Some(team_of(winner)),
                if self.pairing.locals.is_some() { TransferCause::WonFromLocals } else { TransferCause::Won },
            ),
            _ if !abandoned => return None,
            (_, &[only]) => (Some(only), TransferCause::Abandoned),
            _ => (None, TransferCause::Abandoned),
        };
        Some(Transfer { location: stake, from: location.owner, to, gain, was_base: location.base })
    }
}
