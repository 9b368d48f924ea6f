//! Which orders are legal. Only the public board is consulted, so no answer can give a secret away (S1).

use std::collections::BTreeSet;

use serde::{Deserialize, Serialize};

use super::{ACTIONS, Board, LocationId, Order, SeatId, Sheet, Stance, TurnNumber};
use crate::rules::dice::Dice;

/// What one seat can do this turn.
#[derive(Clone, Copy)]
pub struct Outlook<'a> {
    pub board: &'a Board,
    pub turn: TurnNumber,
    pub seat: SeatId,
    pub idle: bool,
}

/// Why an order or a sheet is illegal.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Fault {
    TooManyActions,
    NotScouting,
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

impl Fault {
    pub fn rule(self) -> &'static str {
        match self {
            Fault::TooManyActions | Fault::NotScouting => "O1",
            Fault::StartNotYours(_) | Fault::NotNeighbours(..) => "O2",
            Fault::Closed(_) => "M4",
            Fault::NotNeutral(_) => "O3",
            Fault::NotEnemy(_) => "O4",
            Fault::ScoutsOwn(_) => "O6",
            Fault::TargetedTwice(_) | Fault::Locked(_) => "O8",
            Fault::IdleAgain => "O9",
        }
    }
}

/// The line of a sheet that a fault belongs to.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Slot {
    Action(usize),
    Scouting,
}

impl Outlook<'_> {
    pub fn check(&self, sheet: &Sheet) -> Result<(), (Slot, Fault)> {
        if sheet.actions.len() > ACTIONS {
            return Err((Slot::Action(ACTIONS), Fault::TooManyActions));
        }
        for (index, &order) in sheet.actions.iter().enumerate() {
            self.check_order(&sheet.actions[..index], order).map_err(|fault| (Slot::Action(index), fault))?;
        }
        if let Some(order) = sheet.scouting {
            let checked =
                if order.is_scouting() { self.check_order(&sheet.actions, order) } else { Err(Fault::NotScouting) };
            checked.map_err(|fault| (Slot::Scouting, fault))?;
        }
        if !sheet.actions.iter().any(|order| order.is_advance()) && self.must_advance() {
            return Err((Slot::Action(0), Fault::IdleAgain));
        }
        Ok(())
    }

    /// Checks an order that follows the `earlier` ones on its sheet.
    pub fn check_order(&self, earlier: &[Order], order: Order) -> Result<(), Fault> {
        let (from, to) = (order.start(), order.target());
        if !self.board.owns(self.seat, from) && !marched_to(earlier).any(|target| target == from) {
            return Err(Fault::StartNotYours(from));
        }
        if matches!(order, Order::Fortify { .. }) {
            return Ok(());
        }
        if !self.board[from].neighbours.contains(&to) {
            return Err(Fault::NotNeighbours(from, to));
        }
        let target = &self.board[to];
        let own = target.owner == Some(self.seat);
        match order {
            _ if target.is_closed(self.turn) => Err(Fault::Closed(to)),
            Order::Scout { .. } if own => Err(Fault::ScoutsOwn(to)),
            Order::Scout { .. } => Ok(()),
            Order::Move { .. } if target.owner.is_some() => Err(Fault::NotNeutral(to)),
            Order::Attack { .. } if own || target.owner.is_none() => Err(Fault::NotEnemy(to)),
            _ if target.locked => Err(Fault::Locked(to)),
            _ if earlier.iter().any(|other| other.is_advance() && other.target() == to) => {
                Err(Fault::TargetedTwice(to))
            }
            _ => Ok(()),
        }
    }

    /// O9.
    pub fn must_advance(&self) -> bool {
        self.idle && self.offers(&[]).iter().any(|order| order.is_advance())
    }

    /// Every order that may follow the `earlier` ones. Moves are offered with the default stance.
    pub fn offers(&self, earlier: &[Order]) -> BTreeSet<Order> {
        let starts = self.board.lands(self.seat).map(|(id, _)| id).chain(marched_to(earlier));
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

    /// O11: a legal attack, or else a legal move, picked by the turn's dice.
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
