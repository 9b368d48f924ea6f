//! Fills the gaps in the sheets, so that every player has all their actions (O10, O11).

use super::{OrderCause, ResolvedOrder};
use crate::campaign::{Author, Campaign, Order, SeatId, Sheet};

pub struct PlannedOrders {
    pub seat: SeatId,
    pub author: Option<Author>,
    pub actions: Vec<ResolvedOrder>,
    pub scouting: Option<Order>,
}

pub fn plans(campaign: &Campaign) -> Vec<PlannedOrders> {
    campaign.active_players().filter(|_| campaign.rules.has_orders()).map(|(seat, _)| plan(campaign, seat)).collect()
}

fn plan(campaign: &Campaign, seat: SeatId) -> PlannedOrders {
    let sent = campaign.turn.sheets.get(&seat);
    let blank = Sheet::default();
    let sheet = sent.map_or(&blank, |sent| &sent.sheet);
    let order_options = campaign.order_options(seat);
    let fortify_in_place =
        |why| ResolvedOrder { seat, order: Order::Fortify { at: campaign.players[&seat].hero }, why };

    let mut standing = Vec::new();
    let mut actions = Vec::new();
    for &order in &sheet.actions {
        // The board may have changed since the sheet was accepted (O11).
        match order_options.check_order(&standing, order) {
            Ok(()) => {
                standing.push(order);
                actions.push(ResolvedOrder { seat, order, why: OrderCause::Ordered });
            }
            Err(error) => actions.push(fortify_in_place(OrderCause::Struck { order, error })),
        }
    }
    actions.resize(
        order_options.actions,
        fortify_in_place(if sent.is_some() { OrderCause::LeftEmpty } else { OrderCause::NoSheet }),
    );

    let scouting = sheet.scouting.filter(|&order| order_options.check_order(&standing, order).is_ok());
    PlannedOrders { seat, author: sent.map(|sent| sent.author), actions, scouting }
}
