//! The paired games of a turn's draft (G2), and where each is played.

use std::collections::{BTreeMap, BTreeSet};

use super::{Attendance, Entrant, Matching, match_players};
use crate::campaign::{BattleCause, BattleChange, BattleId, Campaign, Game, LocationId, Pairing, SeatId, TeamId};
use crate::dice::Dice;

impl Campaign {
    /// A game for each player who is coming and has none of the `battles` that orders made, and the odd one out.
    pub(in crate::campaign) fn pair_players(
        &self,
        battles: &[Pairing],
        dice: &impl Dice,
    ) -> (Vec<Pairing>, Option<SeatId>) {
        if !self.rules.games.paired {
            return (Vec::new(), None);
        }
        let borders = self.board.borders().filter_map(|(from, to)| self.board[from].owner.zip(self.board[to].owner));
        let neighbours: BTreeSet<_> = borders.flat_map(|(one, other)| [(one, other), (other, one)]).collect();
        let mut matching =
            match_players(&self.entrants(battles, dice), |one, other| neighbours.contains(&(one, other)));
        for amendment in &self.turn.amendments {
            if let BattleChange::Swap(one, other) = amendment.change {
                matching.swap(one, other);
            }
        }
        let mut taken: BTreeSet<_> = battles.iter().flat_map(Pairing::locations).collect();
        let games = (1..).zip(matching.pairs).map(|(number, pair)| {
            let id = BattleId::Paired(number);
            let location = self.pick_location(id, pair.map(|seat| self.team_of(seat)), &taken, dice);
            taken.extend(location);
            let game = Game { id, location, table: Some(number) };
            self.game_between(game, BattleCause::Paired, pair.map(|seat| BTreeSet::from([seat])).into(), dice)
        });
        (games.collect(), matching.odd_one_out)
    }

    /// In an order that the dice decide.
    fn entrants(&self, battles: &[Pairing], dice: &impl Dice) -> Vec<Entrant> {
        let carried =
            self.turn.battles.values().filter(|battle| battle.carried.is_some()).map(|battle| &battle.pairing);
        let busy: BTreeSet<_> = battles.iter().chain(carried).flat_map(|pairing| &pairing.sides).collect();
        let mut met: BTreeMap<SeatId, BTreeMap<SeatId, i32>> = BTreeMap::new();
        for result in self.scores.all_results() {
            for &opponent in &result.opponents {
                *met.entry(result.seat).or_default().entry(opponent).or_default() += 1;
            }
        }
        let coming = self.active_players().filter(|(seat, _)| self.attendance(*seat) != Attendance::NotComing);
        let entrants = coming.filter(|(seat, _)| !busy.contains(seat)).map(|(seat, player)| Entrant {
            seat,
            team: player.team(seat),
            plays_twice: self.attendance(seat) == Attendance::Twice,
            sat_out: player.availability.sat_out,
            met: met.remove(&seat).unwrap_or_default(),
        });
        let mut entrants: Vec<_> = entrants.collect();
        entrants.sort_by_cached_key(|entrant| dice.draw(&format!("pairing:{}", entrant.seat), 1 << 16));
        entrants
    }

    /// A location that both teams touch if there is one, and one that no other game has if any is left.
    fn pick_location(
        &self,
        game: BattleId,
        teams: [TeamId; 2],
        taken: &BTreeSet<LocationId>,
        dice: &impl Dice,
    ) -> Option<LocationId> {
        if !self.rules.locates_games() {
            return None;
        }
        let touches = |team, id| {
            self.board.owns(team, id) || self.board[id].neighbours.iter().any(|&next| self.board.owns(team, next))
        };
        let merit = |id: LocationId| (!taken.contains(&id), teams.iter().filter(|&&team| touches(team, id)).count());
        let mut sites = self.game_sites(&teams);
        sites.retain(|id| !self.rules.has_stakes() || !taken.contains(id));
        let best = sites.iter().map(|&id| merit(id)).max()?;
        sites.retain(|&id| merit(id) == best);
        dice.pick(&format!("location:{game}"), &sites).copied()
    }

    /// Where these teams can play a paired or logged game.
    pub(in crate::campaign) fn game_sites(&self, teams: &[TeamId]) -> Vec<LocationId> {
        let mut sites = self.board.game_sites(&self.rules, self.turn.number, teams);
        sites.retain(|&id| !self.rules.has_stakes() || !self.is_at_stake(id));
        sites
    }
}

impl Matching {
    /// Gives each of two players the other's place. Of a player's two games, it is the first that changes.
    fn swap(&mut self, one: SeatId, other: SeatId) {
        let mut places: Vec<_> = self.pairs.iter().flatten().copied().chain(self.odd_one_out).collect();
        let place_of = |seat| places.iter().position(|&placed| placed == seat);
        let (Some(first), Some(second)) = (place_of(one), place_of(other)) else { return };
        places.swap(first, second);
        let (pairs, rest) = places.as_chunks();
        if pairs.iter().all(|[one, other]| one != other) {
            *self = Matching { pairs: pairs.to_vec(), odd_one_out: rest.first().copied() };
        }
    }
}
