//! The land that each team begins with (M3, L6).

use std::cmp::Reverse;
use std::collections::BTreeMap;

use serde::{Deserialize, Serialize};

use super::Influence;
use crate::campaign::{Campaign, Location, LocationId, LocationKind, MAX_PLAYERS, Stage, TeamId, Turn};

/// Who held a location when the campaign began.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct StartingLand {
    owner: Option<TeamId>,
    base: bool,
    influence: Influence,
}

impl Campaign {
    /// How many more players can join.
    pub(in crate::campaign) fn free_seats(&self) -> usize {
        let land = &self.rules.land;
        let limit = if self.stage.is_over() {
            0
        } else if self.rules.has_teams() || land.starting_locations == 0 {
            MAX_PLAYERS
        } else if land.bases {
            self.board.vacant_bases().len()
        } else if land.defeat {
            self.free_land().len()
        } else {
            MAX_PLAYERS
        };
        limit.min(MAX_PLAYERS.saturating_sub(self.players.len()))
    }

    /// The neutral locations that can be given to a team that begins.
    fn free_land(&self) -> Vec<LocationId> {
        let is_free = |site: &Location| {
            site.owner.is_none() && site.kind != LocationKind::Anomaly && !site.is_closed(self.turn.number)
        };
        self.board.ids(is_free).into_iter().filter(|&id| !self.is_at_stake(id)).collect()
    }

    /// Gives a team the vacant base farthest from the others, so that a campaign that is short of players is still spread
    /// out. With none left, any free location serves.
    pub(in crate::campaign) fn give_start(&mut self, team: TeamId) {
        if self.rules.land.starting_locations == 0 {
            return;
        }
        let distances = self.board.distances(self.board.ids(|location| location.owner.is_some()));
        let vacant = self.board.vacant_bases();
        let sites = if vacant.is_empty() { self.free_land() } else { vacant };
        if let Some(start) = sites.into_iter().min_by_key(|site| Reverse(distances.get(site))) {
            self.board[start].base = self.rules.land.bases || self.stage == Stage::Setup;
            self.settle(start, team);
        }
    }

    fn settle(&mut self, id: LocationId, team: TeamId) {
        self.board[id].owner = Some(team);
        if self.stage == Stage::Running {
            self.board[id].held_since = self.turn.number;
        }
        if self.rules.has_influence() {
            let influence = &mut self.board[id].influence;
            influence.clear();
            influence.insert(team, self.rules.land.influence.start);
        }
        // Nobody begins with a city, which would have had to be found first.
        self.hidden_facts_mut(id).city = false;
        if self.board[id].kind == LocationKind::City {
            self.board[id].kind = LocationKind::Plain;
        }
    }

    /// Grows these teams' starts in turn, each to the rules' number of locations, or as far as the map allows all alike.
    pub(in crate::campaign) fn grow_starts(&mut self, teams: &[TeamId]) {
        let missing = self.rules.land.starting_locations.saturating_sub(1);
        let rounds = missing.min(self.free_land().len().checked_div(teams.len()).unwrap_or(0));
        if rounds == 0 {
            return;
        }
        let from_start = |&team: &TeamId| (team, self.board.distances(self.board.hero_fallback(team)));
        let from_starts: BTreeMap<_, _> = teams.iter().map(from_start).collect();
        let steps = |team, id| from_starts[&team].get(&id).copied().unwrap_or(usize::MAX);
        for _ in 0..rounds {
            let mut waiting = teams.to_vec();
            while !waiting.is_empty() {
                let free = self.free_land();
                let touches =
                    |team, id: LocationId| self.board[id].neighbours.iter().any(|&next| self.board.owns(team, next));
                // Whoever has least room picks first, so that nobody is walled in.
                waiting.sort_by_cached_key(|&team| Reverse(free.iter().filter(|&&id| touches(team, id)).count()));
                let team = waiting.pop().expect("somebody is waiting");
                let rivals = |id| teams.iter().filter(|&&rival| rival != team).map(|&rival| steps(rival, id)).min();
                let rank = |&id: &LocationId| {
                    let location = &self.board[id];
                    let is_special = location.base || location.kind == LocationKind::Key;
                    (
                        !touches(team, id),
                        is_special,
                        rivals(id) < Some(steps(team, id)),
                        steps(team, id),
                        Reverse(rivals(id)),
                    )
                };
                if let Some(id) = free.iter().copied().min_by_key(rank) {
                    self.board[id].base = false;
                    self.settle(id, team);
                }
            }
        }
    }

    /// Before the start, gives land to every team that has none. Armies that play alone get just their base, since the
    /// rest depends on how many join.
    pub(in crate::campaign) fn place_landless_teams(&mut self) {
        let mut landless = self.team_ids();
        landless.retain(|&team| self.board.lands(team).next().is_none());
        landless.iter().for_each(|&team| self.give_start(team));
        if self.rules.has_teams() {
            self.grow_starts(&landless);
        }
        let first = self.board.iter().next().map(|(id, _)| id);
        for player in self.players.values_mut().filter(|player| !self.board.has(player.hero)) {
            player.hero = first.expect("a map has land");
        }
        self.keep_heroes_on_own_land();
    }

    /// Settles the map as play begins. Bases that nobody took, and all of them if they are off, become ordinary land.
    pub(in crate::campaign) fn open_map(&mut self) {
        let rules = self.rules.clone();
        for id in self.board.ids(|site| site.base && site.owner.is_none()) {
            self.board[id].unmake_base(&rules.map);
        }
        if !rules.has_teams() && self.first_turn == 1 {
            let mut new = self.team_ids();
            new.retain(|&team| self.board.land_count(team) == 1);
            self.grow_starts(&new);
        }
        for id in self.board.ids(|site| site.base && !rules.land.bases) {
            self.board[id].unmake_base(&rules.map);
        }
        // With no orders nothing is rolled for keys (R7), so they hide nothing.
        for id in self.board.ids(|site| site.kind == LocationKind::Key && !rules.has_orders()) {
            self.board[id].revealed_on.get_or_insert(0);
        }
        if rules.has_arranged_games() {
            let held = self.board.iter().filter(|(_, site)| site.owner.is_some() || !site.influence.is_empty());
            let land = |site: &Location| StartingLand {
                owner: site.owner,
                base: site.base,
                influence: site.influence.clone(),
            };
            self.starting_land = Some(held.map(|(id, site)| (id, land(site))).collect());
        }
    }

    /// The campaign with its land as it began. None if land cannot change before the first orders are revealed, since
    /// their snapshot then shows it.
    pub fn at_the_start(&self) -> Option<Campaign> {
        let starting_land = self.starting_land.as_ref()?;
        let mut then = self.clone();
        for id in self.board.ids(|_| true) {
            let StartingLand { owner, base, influence } = starting_land.get(&id).cloned().unwrap_or_default();
            then.board[id] = Location { owner, base, influence, treaty: None, locked: false, ..self.board[id].clone() };
        }
        then.stage = Stage::Running;
        then.turn = Turn::open(self.first_turn, self.turn.seed, None);
        then.cards.clear();
        Some(then)
    }
}
