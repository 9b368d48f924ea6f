//! Everyone's counts and scores at one moment (P1), and what follows from them: ranks (P3) and awards (P4).

use std::collections::{BTreeMap, BTreeSet};

use strum::VariantArray;

use super::{Award, DeedStatus, Measure, ScoreBook};
use crate::campaign::{BattleOutcome, Board, Campaign, Ruleset, SeatId, TeamId};

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Counts(BTreeMap<Measure, i32>);

/// One line of an itemised score.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct ScoreItem {
    pub measure: Measure,
    pub count: i32,
    pub points: i32,
}

pub struct Scoreboard<'a> {
    rules: &'a Ruleset,
    book: &'a ScoreBook,
    teams: BTreeMap<TeamId, Counts>,
    players: BTreeMap<SeatId, Counts>,
}

/// Who has an award, with how much of what it is given for. Equals share it.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct AwardWinners {
    pub teams: Vec<TeamId>,
    pub players: Vec<SeatId>,
    pub count: Option<i32>,
}

impl Counts {
    pub fn of(&self, measure: Measure) -> i32 {
        self.0.get(&measure).copied().unwrap_or(0)
    }

    fn add(&mut self, measure: Measure, amount: i32) {
        let count = self.0.entry(measure).or_default();
        *count = count.saturating_add(amount);
    }

    /// What is worth points, and has been counted at all.
    pub fn items(&self, rules: &Ruleset) -> Vec<ScoreItem> {
        let item = |&measure: &Measure| {
            let count = self.of(measure);
            ScoreItem { measure, count, points: count.saturating_mul(rules.score.weight(measure)) }
        };
        Measure::VARIANTS.iter().map(item).filter(|item| item.points != 0).collect()
    }

    pub fn score(&self, rules: &Ruleset) -> i32 {
        self.items(rules).iter().fold(0, |sum, item| item.points.saturating_add(sum))
    }
}

impl<'a> Scoreboard<'a> {
    pub fn new(rules: &'a Ruleset, board: &Board, book: &'a ScoreBook) -> Scoreboard<'a> {
        let mut scoreboard = Scoreboard { rules, book, teams: BTreeMap::new(), players: BTreeMap::new() };
        let mut met = BTreeSet::new();
        for result in book.all_results().filter(|result| !result.friendly) {
            let outcome = match result.outcome {
                BattleOutcome::Won => Measure::Wins,
                BattleOutcome::Drawn => Measure::Draws,
                BattleOutcome::Lost => Measure::Losses,
            };
            let new_opponents = result.opponents.iter().map(|&other| i32::from(met.insert((result.seat, other)))).sum();
            for (measure, amount) in [
                (outcome, 1),
                (Measure::VictoryPoints, result.victory_points),
                (Measure::Opponents, new_opponents),
                (Measure::Bonus, result.reward.score),
            ] {
                scoreboard.add(result.team, Some(result.seat), measure, amount);
            }
        }
        for deed in book.deeds.iter().filter(|deed| deed.status == DeedStatus::Counted) {
            scoreboard.add(deed.team, Some(deed.seat), Measure::Deeds, deed.points);
        }
        let adds_up_land = rules.score.enabled && rules.score.land_each_turn;
        for entry in book.entries.iter().filter(|entry| adds_up_land || !entry.measure.is_of_land()) {
            scoreboard.add(entry.team, entry.seat, entry.measure, entry.amount);
        }
        for (_, location) in board.iter().filter(|_| !adds_up_land) {
            if let Some(team) = location.owner {
                scoreboard.add(team, None, Measure::Locations, 1);
                scoreboard.add(team, None, Measure::Income, location.income);
            }
        }
        scoreboard
    }

    fn add(&mut self, team: TeamId, seat: Option<SeatId>, measure: Measure, amount: i32) {
        self.teams.entry(team).or_default().add(measure, amount);
        if let Some(seat) = seat {
            self.players.entry(seat).or_default().add(measure, amount);
        }
    }

    pub fn team(&self, team: TeamId) -> Counts {
        self.teams.get(&team).cloned().unwrap_or_default()
    }

    /// What a player has earned in person, for whichever team.
    pub fn player(&self, seat: SeatId) -> Counts {
        self.players.get(&seat).cloned().unwrap_or_default()
    }

    /// What decides who is ahead, in order: the score, or with none the land, and then each tie-break.
    pub fn rank(&self, counts: &Counts) -> Vec<i32> {
        let first = if self.rules.score.enabled { counts.score(self.rules) } else { counts.of(Measure::Locations) };
        [first].into_iter().chain(self.rules.tie_breaks.iter().map(|&measure| counts.of(measure))).collect()
    }

    /// Those of these teams that nobody is ahead of.
    pub fn leaders(&self, teams: &[TeamId]) -> Vec<TeamId> {
        let rank = |&team: &TeamId| self.rank(&self.team(team));
        let best = teams.iter().map(rank).max();
        teams.iter().copied().filter(|team| Some(rank(team)) == best).collect()
    }

    pub fn winners(&self, award: &Award) -> AwardWinners {
        match award.most {
            None => {
                let picks = self.book.award_picks.iter().filter(|pick| pick.award.reads_as(&award.name));
                AwardWinners { players: picks.map(|pick| pick.seat).collect(), ..AwardWinners::default() }
            }
            Some(measure) if measure.is_of_land() || measure == Measure::Cards => {
                let (teams, count) = most(&self.teams, measure);
                AwardWinners { teams, players: Vec::new(), count }
            }
            Some(measure) => {
                let (players, count) = most(&self.players, measure);
                AwardWinners { teams: Vec::new(), players, count }
            }
        }
    }
}

/// Nobody has most of what nobody has any of.
fn most<Id: Copy>(all: &BTreeMap<Id, Counts>, measure: Measure) -> (Vec<Id>, Option<i32>) {
    let best = all.values().map(|counts| counts.of(measure)).max().filter(|&best| best > 0);
    (all.iter().filter(|(_, counts)| Some(counts.of(measure)) == best).map(|(&id, _)| id).collect(), best)
}

impl Campaign {
    pub(in crate::campaign) fn scoreboard(&self) -> Scoreboard<'_> {
        Scoreboard::new(&self.rules, &self.board, &self.scores)
    }
}
