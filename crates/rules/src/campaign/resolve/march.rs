//! Marching on (O7): which orders are carried out, and what becomes of the rest.

use serde::{Deserialize, Serialize};

use super::LostScouting;
use super::defaults::PlannedOrders;
use crate::campaign::{Campaign, LocationId, Order, OrderError, SeatId};

/// An order as it was carried out.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct ResolvedOrder {
    pub seat: SeatId,
    pub order: Order,
    pub why: OrderCause,
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum OrderCause {
    Ordered,
    /// In place of an action that the sheet left empty (O10).
    LeftEmpty,
    /// In place of an action, as no sheet was sent (O10).
    NoSheet,
    /// In place of an order whose start was not reached (O7).
    Halted {
        order: Order,
        #[serde(rename = "halt")]
        blocker: MarchBlocker,
    },
    /// In place of an order that had become illegal (O11).
    Struck {
        order: Order,
        #[serde(rename = "fault")]
        error: OrderError,
    },
}

/// Why a march did not arrive.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum MarchBlocker {
    City(LocationId),
    Contested(LocationId),
}

pub fn march(campaign: &Campaign, plans: &[PlannedOrders]) -> (Vec<ResolvedOrder>, Vec<LostScouting>) {
    let is_direct = |resolved: &&ResolvedOrder| {
        resolved.order.is_move() && campaign.order_options(resolved.seat).starts_at(resolved.order.start())
    };
    let direct: Vec<&ResolvedOrder> = plans.iter().flat_map(|plan| &plan.actions).filter(is_direct).collect();
    let obstacle = |seat, target| {
        if direct
            .iter()
            .any(|rival| campaign.team_of(rival.seat) != campaign.team_of(seat) && rival.order.target() == target)
        {
            Some(MarchBlocker::Contested(target))
        } else {
            campaign.hidden_facts[&target].city.then_some(MarchBlocker::City(target))
        }
    };

    let mut resolved_orders = Vec::new();
    let mut lost = Vec::new();
    for &PlannedOrders { seat, ref actions, scouting, .. } in plans {
        // Each move's target, with what kept the army from arriving there.
        let mut marches: Vec<(LocationId, Option<MarchBlocker>)> = Vec::new();
        for resolved in actions {
            let order = resolved.order;
            let blocker = blocker_before(&marches, order);
            if order.is_move() {
                marches.push((order.target(), blocker.or_else(|| obstacle(seat, order.target()))));
            }
            resolved_orders.push(match blocker {
                None => resolved.clone(),
                Some(blocker) => ResolvedOrder {
                    seat,
                    order: Order::Fortify { at: actions[0].order.start() },
                    why: OrderCause::Halted { order, blocker },
                },
            });
        }
        if let Some(order) = scouting {
            match blocker_before(&marches, order) {
                None => resolved_orders.push(ResolvedOrder { seat, order, why: OrderCause::Ordered }),
                Some(blocker) => lost.push(LostScouting { seat, order, blocker }),
            }
        }
    }
    (resolved_orders, lost)
}

fn blocker_before(marches: &[(LocationId, Option<MarchBlocker>)], order: Order) -> Option<MarchBlocker> {
    marches.iter().find(|&&(target, _)| target == order.start()).and_then(|&(_, blocker)| blocker)
}
