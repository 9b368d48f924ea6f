//! Who is ahead, as everyone sees it.

use std::cmp::Reverse;

use super::View;
use crate::campaign::{ClaimedDeed, DeedStatus, Scoreboard, SeatId, Stage, Standing, Tally, TeamId};

impl View {
    pub fn scoreboard(&self) -> Scoreboard<'_> {
        Scoreboard::new(&self.rules, &self.board, &self.scores)
    }

    /// The battles of a team's players, added up.
    pub fn team_tally(&self, team: TeamId) -> Tally {
        let tallies = self.teams[&team].seats.iter().map(|seat| self.players[seat].tally);
        tallies.fold(Tally::default(), |sum, own| Tally {
            won: sum.won + own.won,
            drawn: sum.drawn + own.drawn,
            lost: sum.lost + own.lost,
        })
    }

    /// Every team with what decides its place: the rules' score and tie-breaks, or else locations and battles won.
    fn ranked_teams(&self) -> Vec<(TeamId, Standing, Vec<i32>)> {
        let last_closed = if self.stage.is_over() { self.turn } else { self.turn - 1 };
        let scoreboard = self.scoreboard();
        let ranked = |&team: &TeamId| {
            let standing = Standing::of(self.rules.victory, &self.board, team, last_closed);
            let rank = if self.rules.score.enabled || !self.rules.tie_breaks.is_empty() {
                scoreboard.rank(&scoreboard.team(team))
            } else {
                vec![standing.locations.try_into().unwrap_or(i32::MAX), self.team_tally(team).won]
            };
            (team, standing, rank)
        };
        let mut teams: Vec<_> = self.teams.keys().map(ranked).collect();
        teams
            .sort_by_key(|(team, _, rank)| Reverse((self.stage == Stage::Ended { winner: Some(*team) }, rank.clone())));
        teams
    }

    /// Leader first. How near each is to a victory counts as of the last close.
    pub fn standings(&self) -> Vec<(TeamId, Standing)> {
        self.ranked_teams().into_iter().map(|(team, standing, _)| (team, standing)).collect()
    }

    /// Each team's place, from 1, leader first. Teams that are level share one, though a winner stands alone.
    pub fn places(&self) -> Vec<(TeamId, usize)> {
        let ranked = self.ranked_teams();
        let has_won = |team| self.stage == Stage::Ended { winner: Some(team) };
        let place =
            |team, rank| ranked.iter().position(|(other, _, own)| own == rank && has_won(*other) == has_won(team));
        ranked.iter().map(|(team, _, rank)| (*team, place(*team, rank).unwrap_or(0) + 1)).collect()
    }

    /// The teams at the top of the standings, of those that are still in play (V4).
    pub fn leaders(&self) -> Vec<TeamId> {
        let mut ranked = self.ranked_teams();
        ranked.retain(|(team, ..)| self.teams[team].is_in_play);
        ranked.iter().filter(|(.., rank)| *rank == ranked[0].2).map(|&(team, ..)| team).collect()
    }

    /// Every player by what they have earned in person, best first.
    pub fn ranked_players(&self) -> Vec<SeatId> {
        let scoreboard = self.scoreboard();
        let mut seats: Vec<_> = self.players.keys().copied().collect();
        seats.sort_by_cached_key(|&seat| {
            Reverse((scoreboard.rank(&scoreboard.player(seat)), self.players[&seat].tally.won))
        });
        seats
    }

    pub fn waiting_deeds(&self) -> impl Iterator<Item = &ClaimedDeed> {
        self.scores.deeds.iter().filter(|deed| deed.status == DeedStatus::Waiting)
    }
}
