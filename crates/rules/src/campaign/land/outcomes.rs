//! What a game earns (L2), and undoing that when its result changes (L4).

use std::collections::BTreeSet;
use std::sync::Arc;

use serde::{Deserialize, Serialize};

use super::ClaimEnd;
use crate::campaign::{
    Battle, BattleId, BattleOutcome, Campaign, LedgerLine, LedgerReason, LocationId, Points, Ruleset, SeatId, Side,
    TeamId, TurnNumber, Verdict,
};

/// A row of the outcome table. The first that fits a player's result applies.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub struct OutcomeRow {
    pub result: BattleOutcome,
    /// The victory points differ by at least this.
    pub margin: Option<i32>,
    /// The opponent holds at most this many locations.
    pub opponent_holds_at_most: Option<i32>,
    #[serde(default)]
    pub opponent_holds_more: bool,
    #[serde(default)]
    pub claims: i32,
    #[serde(default)]
    pub influence: i32,
    #[serde(default)]
    pub bank: Points,
    #[serde(default)]
    pub score: i32,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Reward {
    pub claims: i32,
    pub influence: i32,
    pub bank: Points,
    pub score: i32,
}

/// One player's side of a game that has a result.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct GameResult {
    pub seat: SeatId,
    /// The team that they played for.
    pub team: TeamId,
    pub outcome: BattleOutcome,
    pub victory_points: i32,
    pub opponents: BTreeSet<SeatId>,
    /// It counts for nothing (G3).
    pub friendly: bool,
    pub location: Option<LocationId>,
    /// The row of the outcome table that applied, from 1.
    pub row: Option<usize>,
    pub reward: Reward,
    /// What the influence changed by, within its bounds.
    pub influence_applied: i32,
}

impl OutcomeRow {
    /// A row with no conditions, which gives nothing.
    pub fn plain(result: BattleOutcome) -> OutcomeRow {
        OutcomeRow {
            result,
            margin: None,
            opponent_holds_at_most: None,
            opponent_holds_more: false,
            claims: 0,
            influence: 0,
            bank: 0,
            score: 0,
        }
    }

    /// Whether it fits every game that `other` does.
    pub fn covers(&self, other: &OutcomeRow) -> bool {
        self.result == other.result
            && self.margin <= other.margin
            && self
                .opponent_holds_at_most
                .is_none_or(|most| other.opponent_holds_at_most.is_some_and(|own| own <= most))
            && self.opponent_holds_more <= other.opponent_holds_more
    }

    /// What it gives, of what these rules use.
    pub fn reward(&self, rules: &Ruleset) -> Reward {
        let if_used = |is_used: bool, amount| if is_used { amount } else { 0 };
        Reward {
            claims: if_used(rules.has_claims(), self.claims),
            influence: if_used(rules.has_influence(), self.influence),
            bank: self.bank,
            score: if_used(rules.score.enabled, self.score),
        }
    }

    /// Land counts as it stood when the game was made.
    fn fits(&self, battle: &Battle, seat: SeatId, outcome: BattleOutcome) -> bool {
        let own = battle.pairing.positions.get(&seat).map(|position| position.locations);
        let theirs = battle.pairing.opposing_locations(seat);
        self.result == outcome
            && self.margin.is_none_or(|least| battle.margin(seat) >= Some(least))
            && self.opponent_holds_at_most.is_none_or(|most| theirs.is_some_and(|theirs| theirs <= most))
            && (!self.opponent_holds_more || theirs > own)
    }
}

impl Battle {
    /// What a verdict is worth to each player. A side gets its claims and its influence once, through its first player.
    fn results(&self, rules: &Ruleset, verdict: Verdict) -> Vec<GameResult> {
        let pairing = &self.pairing;
        let counts = |seat: &SeatId| !self.friendly.contains(seat);
        let result = |&seat: &SeatId| {
            let outcome = self.outcome(verdict, seat)?;
            let row = rules.outcomes.iter().position(|row| counts(&seat) && row.fits(self, seat, outcome));
            let mut reward = row.map(|row| rules.outcomes[row].reward(rules)).unwrap_or_default();
            let is_mate =
                |&other: &SeatId| pairing.are_allies(seat, other) && pairing.team_of(other) == pairing.team_of(seat);
            if self.players().filter(counts).find(is_mate).is_some_and(|first| first != seat) {
                reward = Reward { claims: 0, influence: 0, ..reward };
            }
            Some(GameResult {
                seat,
                team: pairing.team_of(seat),
                outcome,
                victory_points: self.victory_points_of(Side::Player(seat)).unwrap_or(0),
                opponents: pairing.opponents(seat).collect(),
                friendly: !counts(&seat),
                location: pairing.locations().next(),
                row: row.map(|index| index + 1),
                reward,
                influence_applied: 0,
            })
        };
        pairing.sides.iter().filter_map(result).collect()
    }
}

impl Campaign {
    /// Makes what a game has earned agree with its verdict, or with its having none. `rules` are those of its `turn`.
    pub(in crate::campaign) fn settle_rewards(
        &mut self,
        (turn, rules): (TurnNumber, &Ruleset),
        battle: &Battle,
        verdict: Option<Verdict>,
    ) -> Vec<LedgerLine> {
        let id = battle.pairing.id();
        let mut new =
            verdict.filter(|_| rules.keeps_results()).map_or(Vec::new(), |verdict| battle.results(rules, verdict));
        let old = self.scores.results_of(turn, id);
        if old.iter().map(|result| GameResult { influence_applied: 0, ..result.clone() }).eq(new.iter().cloned()) {
            return Vec::new();
        }
        let old = old.to_vec();
        for result in &old {
            self.apply_influence(result, -result.influence_applied);
        }
        for result in &mut new {
            result.influence_applied = self.apply_influence(result, result.reward.influence);
        }
        let mut ledger = Vec::new();
        let seats: BTreeSet<_> = old.iter().chain(&new).map(|result| result.seat).collect();
        for seat in seats {
            let [was, is] = [&old, &new].map(|results| {
                results.iter().find(|result| result.seat == seat).map(|result| result.reward).unwrap_or_default()
            });
            self.settle_claims((turn, id), battle, seat, is.claims);
            let amount = (is.bank - was.bank).max(-self.players[&seat].bank);
            let reason = if old.is_empty() {
                LedgerReason::Earned { battle: id }
            } else {
                LedgerReason::ResultChanged { battle: id }
            };
            ledger.extend((amount != 0).then(|| self.credit(seat, amount, reason)));
        }
        Arc::make_mut(&mut self.scores).set_results(turn, id, new);
        ledger
    }

    fn apply_influence(&mut self, result: &GameResult, change: i32) -> i32 {
        let location = result.location.filter(|&id| change != 0 && self.board.has(id));
        location.map_or(0, |id| self.shift_influence(id, result.team, change))
    }

    /// Gives or withdraws claims until a player has had `due` of them for a game. Those that are over stay as they are.
    fn settle_claims(&mut self, game: (TurnNumber, BattleId), battle: &Battle, seat: SeatId, due: i32) {
        let mut own: Vec<_> = self
            .land_claims
            .iter_mut()
            .filter(|claim| (claim.game, claim.seat) == (Some(game), seat) && claim.end != Some(ClaimEnd::Withdrawn))
            .collect();
        own.sort_by_key(|claim| claim.is_open());
        let due = usize::try_from(due).unwrap_or(0);
        let missing = due.saturating_sub(own.len());
        for claim in own.into_iter().skip(due) {
            claim.end.get_or_insert(ClaimEnd::Withdrawn);
        }
        let pairing = &battle.pairing;
        for _ in 0..missing {
            let beaten = pairing.opponents(seat).map(|opponent| pairing.team_of(opponent)).collect();
            self.give_claim((seat, pairing.team_of(seat)), Some(game), beaten);
        }
    }
}
