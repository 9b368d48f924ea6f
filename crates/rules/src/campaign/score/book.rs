//! The facts that scores are worked out from. All of them are public.

use std::collections::BTreeMap;
use std::sync::Arc;

use serde::{Deserialize, Serialize};

use super::Measure;
use crate::campaign::{BattleId, Campaign, CardHolder, GameResult, SeatId, TeamId, TurnNumber};
use crate::text::Text;

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub struct ScoreBook {
    pub results: BTreeMap<TurnNumber, BTreeMap<BattleId, Vec<GameResult>>>,
    pub entries: Vec<ScoreEntry>,
    pub deeds: Vec<ClaimedDeed>,
    pub award_picks: Vec<AwardPick>,
}

/// Something counted that is neither a game nor a deed.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub struct ScoreEntry {
    pub turn: TurnNumber,
    pub team: TeamId,
    /// None for what is the whole team's.
    pub seat: Option<SeatId>,
    pub measure: Measure,
    pub amount: i32,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct ClaimedDeed {
    /// Counts within the campaign.
    pub id: i32,
    pub turn: TurnNumber,
    pub seat: SeatId,
    pub team: TeamId,
    pub name: Text,
    pub points: i32,
    pub status: DeedStatus,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, strum::IntoStaticStr, strum::VariantArray)]
#[serde(rename_all = "snake_case")]
#[strum(serialize_all = "snake_case")]
pub enum DeedStatus {
    Waiting,
    Counted,
    Refused,
    Withdrawn,
}

/// Whom a curator has picked for an award (P4).
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct AwardPick {
    pub award: Text,
    pub seat: SeatId,
}

impl ClaimedDeed {
    /// Whether it counts, or may yet.
    pub fn stands(&self) -> bool {
        matches!(self.status, DeedStatus::Waiting | DeedStatus::Counted)
    }
}

impl ScoreBook {
    pub fn all_results(&self) -> impl Iterator<Item = &GameResult> {
        self.results.values().flat_map(BTreeMap::values).flatten()
    }

    pub fn results_of(&self, turn: TurnNumber, battle: BattleId) -> &[GameResult] {
        self.results.get(&turn).and_then(|games| games.get(&battle)).map_or(&[], Vec::as_slice)
    }

    pub(in crate::campaign) fn set_results(&mut self, turn: TurnNumber, battle: BattleId, results: Vec<GameResult>) {
        let games = self.results.entry(turn).or_default();
        games.insert(battle, results);
        games.retain(|_, results| !results.is_empty());
        self.results.retain(|_, games| !games.is_empty());
    }

    /// How many times a player has claimed a deed in a turn, without those that were refused or withdrawn.
    pub fn times_claimed(&self, turn: TurnNumber, seat: SeatId, deed: &Text) -> i32 {
        let own = self.deeds.iter().filter(|claimed| (claimed.turn, claimed.seat) == (turn, seat) && claimed.stands());
        own.filter(|claimed| claimed.name.reads_as(deed)).map(|_| 1).sum()
    }

    /// How many deeds a player has ever claimed. A form carries this, so that sending it twice claims one.
    pub fn deeds_by(&self, seat: SeatId) -> usize {
        self.deeds.iter().filter(|claimed| claimed.seat == seat).count()
    }
}

impl Campaign {
    pub(in crate::campaign) fn add_to_score(
        &mut self,
        team: TeamId,
        seat: Option<SeatId>,
        measure: Measure,
        amount: i32,
    ) {
        if amount != 0 {
            let entry = ScoreEntry { turn: self.turn.number, team, seat, measure, amount };
            Arc::make_mut(&mut self.scores).entries.push(entry);
        }
    }

    /// Counts what is added up at the end of each turn: cards, and by a setting land.
    pub(in crate::campaign) fn score_the_turn(&mut self) {
        if !self.rules.score.enabled {
            return;
        }
        let cards: Vec<_> = self.public_cards().into_iter().map(|(holder, card)| (holder, card.score)).collect();
        for team in self.teams_in_play() {
            if self.rules.score.land_each_turn {
                self.add_to_score(team, None, Measure::Locations, self.board.land_count(team));
                self.add_to_score(team, None, Measure::Income, self.board.printed_income(team));
            }
            for &(holder, points) in &cards {
                let seat = if let CardHolder::Player(seat) = holder { Some(seat) } else { None };
                if holder == CardHolder::Turn || self.team_holding(holder) == Some(team) {
                    self.add_to_score(team, seat, Measure::Cards, points);
                }
            }
        }
    }
}
