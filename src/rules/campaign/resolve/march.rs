//! Marching on (O7): which orders are carried out, and what becomes of the rest.

use serde::{Deserialize, Serialize};

use super::LostScouting;
use super::defaults::Plan;
use crate::rules::campaign::{Campaign, Fault, LocationId, Order, SeatId};

/// An order as it was carried out.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Deed {
    pub seat: SeatId,
    pub order: Order,
    pub why: Why,
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Why {
    Ordered,
    /// O10.
    LeftEmpty,
    /// O10.
    NoSheet,
    /// O7: in place of an order whose start was not reached.
    Halted {
        order: Order,
        halt: Halt,
    },
    /// O11: in place of an order that had become illegal.
    Struck {
        order: Order,
        fault: Fault,
    },
}

/// Why a march did not arrive.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Halt {
    City(LocationId),
    Contested(LocationId),
}

pub fn march(campaign: &Campaign, plans: &[Plan]) -> (Vec<Deed>, Vec<LostScouting>) {
    let is_direct = |deed: &&Deed| deed.order.is_move() && campaign.board.owns(deed.seat, deed.order.start());
    let direct: Vec<&Deed> = plans.iter().flat_map(|plan| &plan.actions).filter(is_direct).collect();
    let obstacle = |seat, target| {
        if direct.iter().any(|rival| rival.seat != seat && rival.order.target() == target) {
            Some(Halt::Contested(target))
        } else {
            campaign.lore[&target].city.then_some(Halt::City(target))
        }
    };

    let (mut deeds, mut lost) = (Vec::new(), Vec::new());
    for &Plan { seat, ref actions, scouting, .. } in plans {
        // Each move's target, with what kept the army from arriving there.
        let mut marches: Vec<(LocationId, Option<Halt>)> = Vec::new();
        for deed in actions {
            let order = deed.order;
            let halt = halt_before(&marches, order);
            if order.is_move() {
                marches.push((order.target(), halt.or_else(|| obstacle(seat, order.target()))));
            }
            deeds.push(match halt {
                None => deed.clone(),
                Some(halt) => Deed {
                    seat,
                    order: Order::Fortify { at: actions[0].order.start() },
                    why: Why::Halted { order, halt },
                },
            });
        }
        if let Some(order) = scouting {
            match halt_before(&marches, order) {
                None => deeds.push(Deed { seat, order, why: Why::Ordered }),
                Some(halt) => lost.push(LostScouting { seat, order, halt }),
            }
        }
    }
    (deeds, lost)
}

fn halt_before(marches: &[(LocationId, Option<Halt>)], order: Order) -> Option<Halt> {
    marches.iter().find(|&&(target, _)| target == order.start()).and_then(|&(_, halt)| halt)
}
