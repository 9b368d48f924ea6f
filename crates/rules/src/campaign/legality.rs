//! Which orders are legal. Only the public board is consulted, so no answer can give a secret away (S1).

#![deny(clippy::wildcard_enum_match_arm, reason = "a new kind of order must not be legal by default")]

use std::collections::BTreeSet;

use serde::{Deserialize, Serialize};

use super::{Board, LocationId, Order, Relation, Ruleset, SeatId, Sheet, Stance, TeamId, TurnNumber};

use crate::dice::Dice;

/// What one seat can do this turn.
#[derive(Clone, Copy)]
pub struct OrderOptions<'a> {
    pub board: &'a Board,
    pub turn: TurnNumber,
    pub seat: SeatId,
    /// Its orders start from any of this team's locations (K2).
    pub team: TeamId,
    /// Where the orders of a team with no land start, if that does not defeat it (L6).
    pub last_position: Option<LocationId>,
    pub scouting: bool,
    /// How many actions a sheet holds.
    pub actions: usize,
    /// The army made no move or attack last turn (O9).
    pub idle: bool,
}

/// Why an order or a sheet is illegal.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum OrderError {
    TooManyActions,
    NotScouting,
    ScoutingOff,
    StartNotYours(LocationId),
    NotNeighbours(LocationId, LocationId),
    Closed(LocationId),
    NotNeutral(LocationId),
    NotEnemy(LocationId),
    ScoutsOwn(LocationId),
    TargetedTwice(LocationId),
    Locked(LocationId),
    IdleAgain,
}

impl OrderError {
    pub fn rule(self) -> &'static str {
        match self {
            OrderError::TooManyActions | OrderError::NotScouting | OrderError::ScoutingOff => "O1",
            OrderError::StartNotYours(_) | OrderError::NotNeighbours(..) => "O2",
            OrderError::Closed(_) => "M4",
            OrderError::NotNeutral(_) => "O3",
            OrderError::NotEnemy(_) => "O4",
            OrderError::ScoutsOwn(_) => "O6",
            OrderError::TargetedTwice(_) | OrderError::Locked(_) => "O8",
            OrderError::IdleAgain => "O9",
        }
    }
}

/// The line of a sheet that a fault belongs to.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum SheetSlot {
    Action(usize),
    Scouting,
}

impl<'a> OrderOptions<'a> {
    pub(super) fn new(
        rules: &Ruleset,
        board: &'a Board,
        turn: TurnNumber,
        (seat, team): (SeatId, TeamId),
        hero: LocationId,
        idle: bool,
    ) -> OrderOptions<'a> {
        let is_landless = !rules.land.defeat && board.lands(team).next().is_none() && board.has(hero);
        let last_position = is_landless.then_some(hero);
        let scouting = rules.has_scouting();
        OrderOptions { board, turn, seat, team, last_position, scouting, actions: rules.games.actions, idle }
    }

    pub fn check(&self, sheet: &Sheet) -> Result<(), (SheetSlot, OrderError)> {
        if sheet.actions.len() > self.actions {
            return Err((SheetSlot::Action(self.actions), OrderError::TooManyActions));
        }
        for (index, &order) in sheet.actions.iter().enumerate() {
            self.check_order(&sheet.actions[..index], order).map_err(|error| (SheetSlot::Action(index), error))?;
        }
        if let Some(order) = sheet.scouting {
            let checked = if order.is_scouting() {
                self.check_order(&sheet.actions, order)
            } else {
                Err(OrderError::NotScouting)
            };
            checked.map_err(|error| (SheetSlot::Scouting, error))?;
        }
        if !sheet.actions.iter().any(|order| order.is_advance()) && self.must_advance() {
            return Err((SheetSlot::Action(0), OrderError::IdleAgain));
        }
        Ok(())
    }

    /// Checks an order that follows the `earlier` ones on its sheet.
    pub fn check_order(&self, earlier: &[Order], order: Order) -> Result<(), OrderError> {
        let from = order.start();
        if !self.starts_at(from) && !marched_to(earlier).any(|target| target == from) {
            return Err(OrderError::StartNotYours(from));
        }
        match order {
            Order::Fortify { .. } => Ok(()),
            Order::Scout { .. } if !self.scouting => Err(OrderError::ScoutingOff),
            Order::Scout { to, .. } => match self.check_step(from, to)? {
                Relation::Enemy | Relation::Neutral => Ok(()),
                Relation::Own => Err(OrderError::ScoutsOwn(to)),
            },
            Order::Move { to, .. } => match self.check_step(from, to)? {
                Relation::Neutral => self.check_advance(earlier, to),
                Relation::Own | Relation::Enemy => Err(OrderError::NotNeutral(to)),
            },
            Order::Attack { to, .. } => match self.check_step(from, to)? {
                Relation::Enemy => self.check_advance(earlier, to),
                Relation::Own | Relation::Neutral => Err(OrderError::NotEnemy(to)),
            },
        }
    }

    /// Whether an order can start there without marching on.
    pub fn starts_at(&self, id: LocationId) -> bool {
        self.board.owns(self.team, id) || self.last_position == Some(id)
    }

    /// Checks that the target is an open neighbour (O2, M4), and says whose it is.
    fn check_step(&self, from: LocationId, to: LocationId) -> Result<Relation, OrderError> {
        if !self.board[from].neighbours.contains(&to) {
            Err(OrderError::NotNeighbours(from, to))
        } else if self.board[to].is_closed(self.turn) {
            Err(OrderError::Closed(to))
        } else {
            Ok(self.board.relation(self.team, to))
        }
    }

    /// A sheet moves into or attacks a location once at most, and never one whose battle is carried over (O8).
    fn check_advance(&self, earlier: &[Order], to: LocationId) -> Result<(), OrderError> {
        if self.board[to].locked {
            Err(OrderError::Locked(to))
        } else if earlier.iter().any(|other| other.is_advance() && other.target() == to) {
            Err(OrderError::TargetedTwice(to))
        } else {
            Ok(())
        }
    }

    /// Whether the army stood still last turn, and can move or attack now (O9).
    pub fn must_advance(&self) -> bool {
        self.idle && self.offers(&[]).iter().any(|order| order.is_advance())
    }

    /// Every order that may follow the `earlier` ones. Moves are offered with the default stance.
    pub fn offers(&self, earlier: &[Order]) -> BTreeSet<Order> {
        let starts = self.board.lands(self.team).map(|(id, _)| id).chain(self.last_position).chain(marched_to(earlier));
        starts.flat_map(|from| self.offers_from(earlier, from)).collect()
    }

    /// The orders that `earlier` makes possible by marching on from its last move (O7).
    pub fn offers_onward(&self, earlier: &[Order]) -> Vec<Order> {
        let from = earlier.last().filter(|order| order.is_move()).map(|order| order.target());
        from.into_iter().flat_map(|from| self.offers_from(earlier, from)).collect()
    }

    fn offers_from(&self, earlier: &[Order], from: LocationId) -> impl Iterator<Item = Order> {
        let outward = self.board[from].neighbours.iter().flat_map(move |&to| {
            [Order::Move { from, to, stance: Stance::default() }, Order::Attack { from, to }, Order::Scout { from, to }]
        });
        outward.chain([Order::Fortify { at: from }]).filter(move |&order| self.check_order(earlier, order).is_ok())
    }

    /// A legal attack, or else a legal move, picked by the turn's dice (O11).
    pub fn random_order(&self, dice: &impl Dice) -> Option<Order> {
        let advances = self.offers(&[]).into_iter().filter(|order| order.is_advance());
        let (moves, attacks): (Vec<_>, Vec<_>) = advances.partition(|order| order.is_move());
        let label = format!("order:{}", self.seat);
        dice.pick(&label, &attacks).or_else(|| dice.pick(&label, &moves)).copied()
    }
}

fn marched_to(orders: &[Order]) -> impl Iterator<Item = LocationId> {
    orders.iter().filter(|order| order.is_move()).map(|order| order.target())
}
