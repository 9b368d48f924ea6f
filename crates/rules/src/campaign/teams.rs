//! Teams (section K). With none, each army is a team of one, so every rule about land can speak of teams.

use std::collections::BTreeMap;

use serde::{Deserialize, Serialize};
use strum::VariantArray;

use super::{Campaign, Colour, Emblem, LearntBy, LocationId, Ruleset, SeatId, Status, TeamId, Viewer};
use crate::text::Text;
use crate::translations::stock_text;

pub const MAX_TEAMS: usize = 12;

/// One for each colour, in the colours' order.
const STOCK_NAMES: [&str; MAX_TEAMS] = [
    "Blue team",
    "Red team",
    "Green team",
    "Pink team",
    "Yellow team",
    "White team",
    "Orange team",
    "Cyan team",
    "Lime team",
    "Crimson team",
    "Indigo team",
    "Tan team",
];

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Team {
    pub name: Text,
    pub colour: Colour,
    pub emblem: Emblem,
}

impl Team {
    /// A team for each colour, named after it.
    pub fn stock() -> impl Iterator<Item = Team> {
        let looks = Colour::VARIANTS.iter().zip(Emblem::VARIANTS);
        STOCK_NAMES.iter().zip(looks).map(|(name, (&colour, &emblem))| Team { name: stock_text(name), colour, emblem })
    }
}

impl Ruleset {
    pub fn has_teams(&self) -> bool {
        !self.teams.is_empty()
    }

    pub fn numbered_teams(&self) -> impl Iterator<Item = (TeamId, &Team)> {
        (1..).map(TeamId).zip(&self.teams)
    }
}

impl Campaign {
    /// Every team with its name and look. With no teams, those are each army's own.
    pub(super) fn teams(&self) -> BTreeMap<TeamId, Team> {
        if self.rules.has_teams() {
            return self.rules.numbered_teams().map(|(id, team)| (id, team.clone())).collect();
        }
        let armies = self.players.iter().map(|(&seat, player)| (TeamId::solo(seat), &player.identity));
        armies
            .map(|(id, army)| {
                (id, Team { name: Text::Typed(army.army.clone()), colour: army.colour, emblem: army.emblem })
            })
            .collect()
    }

    pub(super) fn team_ids(&self) -> Vec<TeamId> {
        if self.rules.has_teams() {
            self.rules.numbered_teams().map(|(id, _)| id).collect()
        } else {
            self.players.keys().copied().map(TeamId::solo).collect()
        }
    }

    pub fn team_of(&self, seat: SeatId) -> TeamId {
        self.players[&seat].team(seat)
    }

    /// With those who are out of the game.
    pub(super) fn seats_in(&self, team: TeamId) -> impl Iterator<Item = SeatId> {
        self.players.iter().filter(move |&(&seat, player)| player.team(seat) == team).map(|(&seat, _)| seat)
    }

    pub(super) fn active_seats_in(&self, team: TeamId) -> impl Iterator<Item = SeatId> {
        self.seats_in(team).filter(|seat| self.players[seat].status == Status::Playing)
    }

    /// The teams that somebody still plays for.
    pub(super) fn teams_in_play(&self) -> Vec<TeamId> {
        self.team_ids().into_iter().filter(|&team| self.active_seats_in(team).next().is_some()).collect()
    }

    /// Whether an army's team owns a location.
    pub fn owns(&self, seat: SeatId, id: LocationId) -> bool {
        self.board.owns(self.team_of(seat), id)
    }

    /// The teams that a player can join: all but those that are defeated, or about to be (V2).
    pub(super) fn open_teams(&self) -> Vec<TeamId> {
        let is_open = |&team: &TeamId| !self.rules.land.defeat || self.board.lands(team).next().is_some();
        self.rules.numbered_teams().map(|(id, _)| id).filter(is_open).collect()
    }

    /// Where a player goes who picks no team (K5).
    pub(super) fn smallest_team(&self) -> Option<TeamId> {
        self.open_teams().into_iter().min_by_key(|&team| self.active_seats_in(team).count())
    }

    /// The team whose orders, scouting and board a viewer shares (K4).
    pub fn shared_team(&self, viewer: Viewer) -> Option<TeamId> {
        let player = self.players.get(&viewer.seat?)?;
        player.identity.team.filter(|_| !player.awaits_welcome)
    }

    /// Whether a viewer sees an army's orders and what its scouts found (K4).
    pub(super) fn sees_orders(&self, viewer: Viewer, seat: SeatId) -> bool {
        viewer.may_see(seat) || self.shared_team(viewer).is_some_and(|team| self.team_of(seat) == team)
    }

    /// Puts a player in a team during play. It might be a rival under another name, so the team's secrets stay closed
    /// to them until one of its players welcomes them (S6).
    pub(super) fn enter_team(&mut self, seat: SeatId, team: TeamId) {
        let has_hosts = self.active_seats_in(team).any(|other| other != seat && !self.players[&other].awaits_welcome);
        let player = self.player_mut(seat);
        player.identity.team = Some(team);
        player.awaits_welcome = has_hosts;
        for id in self.board.land_ids(team) {
            self.learn(seat, id, LearntBy::Owned);
        }
        self.keep_heroes_on_own_land();
    }

    /// Carries out the moves between teams that waited for this turn (K5). A battle that was carried over is fought for
    /// the old team first.
    pub(super) fn move_players_between_teams(&mut self) {
        for seat in self.players.keys().copied().collect::<Vec<_>>() {
            let is_busy = self.turn.battles.values().any(|battle| battle.pairing.sides.contains(&seat));
            if let Some(team) = self.player_mut(seat).next_team.take_if(|_| !is_busy) {
                self.enter_team(seat, team);
            }
        }
    }

    /// A hero who stands on land that their team has lost falls back to some that it holds (O12).
    pub(super) fn keep_heroes_on_own_land(&mut self) {
        for (&seat, player) in &mut self.players {
            if !self.board.owns(player.team(seat), player.hero) {
                player.hero = self.board.hero_fallback(player.team(seat)).unwrap_or(player.hero);
            }
        }
    }
}
