//! Victory (V1, V3).

use std::cmp::Reverse;

use serde::{Deserialize, Serialize};

use crate::campaign::{Board, Campaign, Claim, LocationKind, Ruleset, TeamId, TurnNumber, VictoryRules};

#[derive(
    Clone,
    Copy,
    Debug,
    PartialEq,
    Eq,
    PartialOrd,
    Ord,
    Serialize,
    Deserialize,
    strum::IntoStaticStr,
    strum::VariantArray,
)]
#[serde(rename_all = "snake_case")]
#[strum(serialize_all = "snake_case")]
pub enum Victory {
    Territory,
    LastStanding,
    Objective,
    Anomaly,
    Keys,
    /// It has reached the score that wins (P3).
    Score,
    /// It is ahead after the last turn (P3).
    LastTurn,
}

impl Ruleset {
    pub fn is_won_by(&self, victory: Victory) -> bool {
        let rules = &self.victory;
        match victory {
            Victory::Territory => rules.by_land,
            Victory::LastStanding => rules.by_last_standing,
            Victory::Objective => rules.by_objective,
            Victory::Anomaly => rules.by_anomaly && self.land.anomaly,
            Victory::Keys => rules.by_keys && self.land.keys,
            Victory::Score => rules.score > 0 && self.score.enabled,
            Victory::LastTurn => rules.last_turn > 0,
        }
    }
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Contender {
    #[serde(rename = "seat")]
    pub team: TeamId,
    pub victories: Vec<Victory>,
}

/// How near a team is to each public victory. Locked locations count toward none (B10).
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Standing {
    pub locations: usize,
    pub keys: usize,
    pub revealed_keys: usize,
    /// Revealed keys held for long enough.
    pub held_keys: usize,
    /// For how many turns it has held the anomaly, if it holds it.
    pub anomaly_turns: Option<TurnNumber>,
}

impl Standing {
    /// As it stands at the close of `turn`. Turns count after the one in which a location was taken, or revealed.
    pub fn of(rules: VictoryRules, board: &Board, team: TeamId, turn: TurnNumber) -> Standing {
        let mut standing = Standing::default();
        for (_, location) in board.lands(team).filter(|(_, location)| !location.locked) {
            standing.locations += 1;
            match location.kind {
                LocationKind::Anomaly => {
                    standing.anomaly_turns = standing.anomaly_turns.max(Some((turn - location.held_since).max(0)))
                }
                LocationKind::Key => {
                    standing.keys += 1;
                    if let Some(revealed_on) = location.revealed_on {
                        standing.revealed_keys += 1;
                        standing.held_keys +=
                            usize::from(turn - revealed_on.max(location.held_since) >= rules.key_turns);
                    }
                }
                LocationKind::Plain | LocationKind::City => {}
            }
        }
        standing
    }
}

impl Campaign {
    pub(super) fn contenders(&self) -> Vec<Contender> {
        let teams = self.teams_in_play();
        let scoreboard = self.scoreboard();
        let score = |team| scoreboard.team(team).score(&self.rules);
        let all =
            teams.iter().map(|&team| Contender { team, victories: self.victories(team, teams.len(), score(team)) });
        let mut contenders: Vec<_> = all.filter(|contender| !contender.victories.is_empty()).collect();
        let is_last_turn = contenders.is_empty() && self.rules.last_turn().is_some_and(|last| self.turn.number >= last);
        if is_last_turn {
            contenders = teams.iter().map(|&team| Contender { team, victories: vec![Victory::LastTurn] }).collect();
        }
        if is_last_turn || self.rules.score.enabled || !self.rules.tie_breaks.is_empty() {
            let leaders = scoreboard.leaders(&Vec::from_iter(contenders.iter().map(|contender| contender.team)));
            contenders.retain(|contender| leaders.contains(&contender.team));
        }
        // Most locations, then the larger bank (V3).
        let bank = |team| self.seats_in(team).map(|seat| i64::from(self.players[&seat].bank)).sum::<i64>();
        contenders.sort_by_key(|&Contender { team, .. }| Reverse((self.board.land_count(team), bank(team))));
        contenders
    }

    fn victories(&self, team: TeamId, teams_in_play: usize, score: i32) -> Vec<Victory> {
        let rules = self.rules.victory;
        let standing = Standing::of(rules, &self.board, team, self.turn.number);
        let mut objectives = self.active_seats_in(team).filter_map(|seat| self.players[&seat].objective.as_ref());
        let tests = [
            (Victory::Territory, standing.locations > rules.locations_above),
            (Victory::LastStanding, teams_in_play == 1),
            (Victory::Objective, objectives.any(|objective| objective.claim == Some(Claim::Upheld))),
            (Victory::Anomaly, standing.anomaly_turns.is_some_and(|turns| turns >= rules.anomaly_turns)),
            (Victory::Keys, standing.held_keys >= rules.keys),
            (Victory::Score, score >= rules.score),
        ];
        tests
            .into_iter()
            .filter_map(|(victory, met)| (met && self.rules.is_won_by(victory)).then_some(victory))
            .collect()
    }
}
