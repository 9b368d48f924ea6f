//! Fills the gaps in the sheets, so that every player has exactly two actions (O10, O11).

use super::{Deed, Why};
use crate::rules::campaign::{ACTIONS, Author, Campaign, Order, SeatId, Sheet};

pub struct Plan {
    pub seat: SeatId,
    pub author: Option<Author>,
    pub actions: Vec<Deed>,
    pub scouting: Option<Order>,
}

pub fn plans(campaign: &Campaign) -> Vec<Plan> {
    campaign.active_players().map(|(seat, _)| plan(campaign, seat)).collect()
}

fn plan(campaign: &Campaign, seat: SeatId) -> Plan {
    let sent = campaign.turn.sheets.get(&seat);
    let blank = Sheet::default();
    let sheet = sent.map_or(&blank, |sent| &sent.sheet);
    let outlook = campaign.outlook(seat);
    let stand_fast = |why| Deed { seat, order: Order::Fortify { at: campaign.players[&seat].hero }, why };

    let mut standing = Vec::new();
    let mut actions = Vec::new();
    for &order in &sheet.actions {
        // O11: the board may have changed since the sheet was accepted.
        match outlook.check_order(&standing, order) {
            Ok(()) => {
                standing.push(order);
                actions.push(Deed { seat, order, why: Why::Ordered });
            }
            Err(fault) => actions.push(stand_fast(Why::Struck { order, fault })),
        }
    }
    actions.resize(ACTIONS, stand_fast(if sent.is_some() { Why::LeftEmpty } else { Why::NoSheet }));

    let scouting = sheet.scouting.filter(|&order| outlook.check_order(&standing, order).is_ok());
    Plan { seat, author: sent.map(|sent| sent.author), actions, scouting }
}
