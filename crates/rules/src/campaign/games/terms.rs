//! What a game is played on: its sides, its mission (G5), and each side's size (G6).

use std::collections::{BTreeMap, BTreeSet};

use serde::{Deserialize, Serialize};

use super::MissionChoice;
use crate::campaign::{
    Battle, BattleCause, BattleId, Campaign, CardInGame, Game, LocationId, Pairing, Points, Position, SeatId,
};
use crate::dice::Dice;

/// What a side adds to a game's size (G6).
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct SizeBonus {
    pub underdog: Points,
    pub defender: Points,
    pub cards: Points,
}

/// How many points one player brings, and why.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct SideSize {
    pub base: Points,
    pub bonus: SizeBonus,
    /// How many players the side has (K2).
    pub shared_by: i32,
}

impl SideSize {
    pub fn points(self) -> Points {
        (self.base + self.bonus.underdog + self.bonus.defender + self.bonus.cards).max(0) / self.shared_by
    }

    pub fn is_plain(self) -> bool {
        self.bonus == SizeBonus::default() && self.shared_by == 1
    }
}

impl Battle {
    pub fn size_of(&self, seat: SeatId) -> SideSize {
        let shared_by = self.players().filter(|&other| self.pairing.are_allies(seat, other)).map(|_| 1).sum::<i32>();
        let bonus = self.bonuses.get(&seat).copied().unwrap_or_default();
        SideSize { base: self.pairing.points, bonus, shared_by: shared_by.max(1) }
    }

    /// Whether every player brings just the game's size.
    pub fn has_even_sizes(&self) -> bool {
        self.players().all(|seat| self.size_of(seat).is_plain())
    }

    /// Whether somebody has built an army for the size that they were shown, or has played.
    fn has_fixed_terms(&self) -> bool {
        !self.rosters.is_empty() || !self.lists.is_empty() || self.report.is_some() || self.ruling.is_some()
    }
}

impl Campaign {
    /// A game between these sides, each of one or more players.
    pub(in crate::campaign) fn game_between(
        &self,
        game: Game,
        cause: BattleCause,
        sides: Vec<BTreeSet<SeatId>>,
        dice: &impl Dice,
    ) -> Pairing {
        let points = self.size_at(&game.location.into_iter().collect());
        let mut pairing = Pairing::new(cause, sides.iter().flatten().copied().collect(), points);
        pairing.game = Some(game);
        pairing.allies = sides.into_iter().filter(|side| side.len() > 1).collect();
        self.note_positions(&mut pairing);
        self.give_mission(&mut pairing, dice);
        pairing
    }

    /// A game's size before any side's bonus (R5, G6).
    pub(in crate::campaign) fn size_at(&self, locations: &BTreeSet<LocationId>) -> Points {
        match self.rules.games.scheduled_size(self.turn.number) {
            Some(points) => points,
            None if locations.is_empty() => self.rules.map.usual_capacity(),
            None => self.board.mean_capacity(locations),
        }
    }

    pub(in crate::campaign) fn note_positions(&self, pairing: &mut Pairing) {
        let position = |&seat| {
            let team = self.team_of(seat);
            let defends = pairing.locations().any(|id| self.board.owns(team, id));
            (seat, Position { team, locations: self.board.land_count(team), defends })
        };
        pairing.positions = pairing.sides.iter().map(position).collect();
    }

    pub(in crate::campaign) fn give_mission(&self, pairing: &mut Pairing, dice: &impl Dice) {
        let games = &self.rules.games;
        let mission = match games.mission_choice {
            MissionChoice::None | MissionChoice::Typed => None,
            MissionChoice::ByTurn => games.mission_of_turn(self.turn.number),
            MissionChoice::Rolled => dice.pick(&format!("mission:{}", pairing.id()), &games.missions),
        };
        pairing.mission = mission.cloned();
    }

    /// Brings the cards and the size bonuses of this turn's games up to date, until somebody has relied on them.
    pub(in crate::campaign) fn update_terms(&mut self) {
        let open = self.turn.battles.iter().filter(|(_, battle)| !battle.has_fixed_terms());
        let open: Vec<BattleId> = open.map(|(&id, _)| id).collect();
        let in_force = if open.is_empty() { Vec::new() } else { self.public_cards() };
        let terms = |id| {
            let pairing = &self.turn.battles[&id].pairing;
            let cards: Vec<_> =
                in_force.iter().filter_map(|&(holder, card)| self.reach(holder, card, pairing)).collect();
            (id, self.size_bonuses(pairing, &cards), cards)
        };
        for (id, bonuses, cards) in open.into_iter().map(terms).collect::<Vec<_>>() {
            let battle = self.turn.battles.get_mut(&id).expect("it was just listed");
            battle.bonuses = bonuses;
            battle.cards = cards;
        }
    }

    fn size_bonuses(&self, pairing: &Pairing, cards: &[CardInGame]) -> BTreeMap<SeatId, SizeBonus> {
        let games = &self.rules.games;
        let cap = if games.underdog_cap == 0 { Points::MAX } else { games.underdog_cap };
        let bonus = |(&seat, position): (&SeatId, &Position)| {
            let fewer = pairing.opposing_locations(seat).map_or(0, |theirs| (theirs - position.locations).max(0));
            let reaching = cards.iter().filter(|card| card.seats.iter().any(|&other| pairing.are_allies(seat, other)));
            let bonus = SizeBonus {
                underdog: (fewer * games.underdog_points).min(cap),
                defender: if position.defends { games.defender_points } else { 0 },
                cards: reaching.map(|reaching| reaching.card.size).sum(),
            };
            (bonus != SizeBonus::default()).then_some((seat, bonus))
        };
        pairing.positions.iter().filter_map(bonus).collect()
    }
}
