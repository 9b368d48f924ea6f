//! The close of a turn (section V).

mod conquest;
mod income;
mod unplayed;
mod victory;

use std::collections::BTreeMap;

use serde::{Deserialize, Serialize};

use super::{
    Battle, Campaign, CannotField, Condition, LandClaim, LedgerLine, LocationId, ResolvedOrder, SeatId, Settlement,
    Status, TeamId,
};
use crate::dice::Dice;

pub use self::conquest::{CityFate, Fate, Transfer, TransferCause};
pub use self::income::{Income, LocationIncome, SharedIncome};
pub use self::victory::{Contender, Standing, Victory};

/// What came of a turn's battles, each fact with its cause.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Closing {
    pub results: Vec<FoughtBattle>,
    pub transfers: Vec<Transfer>,
    pub cities: Vec<CityFate>,
    pub defeats: Vec<Defeat>,
    pub incomes: BTreeMap<SeatId, Income>,
    /// Everyone who meets V1, in the order that V3 proposes.
    pub contenders: Vec<Contender>,
    /// What became of the claims that nobody had spent (L4).
    #[serde(default)]
    pub leftover_claims: Vec<LandClaim>,
    /// How each team stood afterwards. Empty under rules that keep no results.
    #[serde(default)]
    pub totals: BTreeMap<TeamId, TeamTotal>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct TeamTotal {
    pub locations: i32,
    /// None with no score.
    pub score: Option<i32>,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct FoughtBattle {
    pub battle: Battle,
    pub settlement: Settlement,
}

/// Why an army is out of the campaign (V2).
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
    /// Gives the results that only the close settles what they earn (L2). It comes before [`Campaign::close`].
    pub(super) fn reward_last_results(&mut self, results: &[FoughtBattle]) -> Vec<LedgerLine> {
        let verdicts = results.iter().map(|fought| (fought.battle.pairing.id(), Some(fought.settlement.verdict)));
        self.settle_turns_rewards(verdicts.filter(|_| self.rules.keeps_results()).collect())
    }

    /// Closes the turn with a result for each of its battles.
    pub fn close(&mut self, results: Vec<FoughtBattle>, dice: &impl Dice) -> Closing {
        self.count(&results);
        self.lock_stakes(&results);
        let mut transfers = self.forfeit_locations(&results);
        transfers.extend(self.change_owners(&results));
        let cities = self.settle_cities(&results, &transfers, dice);
        // Claims that need dice have been rolled for already, as a step of their own.
        let claims = self.rules.land.claims;
        let leftover_claims = self.end_leftover_claims(claims.spend_leftovers && claims.dice == 0, dice);
        let defeats = self.defeat();
        self.place_heroes();
        self.end_rest();
        let incomes = self.pay_income(&results);
        self.score_the_turn();
        if let Some(seat) = self.turn.resolution.as_ref().and_then(|resolution| resolution.odd_one_out) {
            self.player_mut(seat).availability.sat_out += 1;
        }
        Closing {
            results,
            transfers,
            cities,
            defeats,
            incomes,
            contenders: self.contenders(),
            leftover_claims,
            totals: self.totals(),
        }
    }

    fn totals(&self) -> BTreeMap<TeamId, TeamTotal> {
        if !self.rules.keeps_results() {
            return BTreeMap::new();
        }
        let scoreboard = self.scoreboard();
        let score = |team| self.rules.score.enabled.then(|| scoreboard.team(team).score(&self.rules));
        let total = |team| (team, TeamTotal { locations: self.board.land_count(team), score: score(team) });
        self.team_ids().into_iter().map(total).collect()
    }

    fn count(&mut self, results: &[FoughtBattle]) {
        let mut tallies = self.players.iter().map(|(&seat, player)| (seat, player.tally)).collect();
        for fought in results {
            fought.battle.count(fought.settlement.verdict, &mut tallies);
        }
        for (seat, tally) in tallies {
            self.player_mut(seat).tally = tally;
        }
    }

    /// Takes out the armies that have left or have no land (V2). The land of one that played alone becomes neutral.
    fn defeat(&mut self) -> Vec<Defeat> {
        let fallen = self.players.iter().filter_map(|(&seat, player)| match player.status {
            Status::Leaving if player.cannot_field == Some(CannotField::Confirmed) => Some(Defeat::Routed(seat)),
            Status::Leaving => Some(Defeat::Left(seat)),
            Status::Playing if self.rules.land.defeat && self.board.lands(player.team(seat)).next().is_none() => {
                Some(Defeat::NoLocations(seat))
            }
            Status::Playing | Status::Defeated => None,
        });
        let defeats: Vec<_> = fallen.collect();
        for seat in defeats.iter().map(|defeat| defeat.seat()) {
            self.player_mut(seat).status = Status::Defeated;
            if !self.rules.has_teams() {
                self.abandon_land(TeamId::solo(seat));
            }
        }
        defeats
    }

    fn abandon_land(&mut self, team: TeamId) {
        for id in self.board.ids(|location| location.influence.contains_key(&team)) {
            self.shift_influence(id, team, -self.board[id].influence_of(team));
        }
        for id in self.board.land_ids(team) {
            self.hand_over(id, None);
        }
    }

    /// Resting units are fit again (A3).
    fn end_rest(&mut self) {
        let units = self.players.values_mut().flat_map(|player| player.army.units.values_mut());
        units.filter(|unit| unit.condition == Condition::Resting).for_each(|unit| unit.condition = Condition::Fit);
    }

    /// Puts each hero where their army's last order led, if the army holds that location (O12).
    fn place_heroes(&mut self) {
        let resolved_orders: &[ResolvedOrder] =
            self.turn.resolution.as_ref().map_or(&[], |resolution| &resolution.resolved_orders);
        for (&seat, player) in &mut self.players {
            let last = resolved_orders.iter().rfind(|resolved| resolved.seat == seat && !resolved.order.is_scouting());
            let trail: [LocationId; 2] =
                last.map_or([player.hero; 2], |resolved| [resolved.order.target(), resolved.order.start()]);
            let team = player.team(seat);
            let place =
                trail.into_iter().find(|&id| self.board.owns(team, id)).or_else(|| self.board.hero_fallback(team));
            player.hero = place.unwrap_or(player.hero);
        }
    }
}
