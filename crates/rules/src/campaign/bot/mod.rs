//! A plain opponent for the demo, the tests and the fairness check. It decides from a view and dice, as a person would.

mod army;
pub(super) mod battles;
mod games;
mod simulation;

use std::fmt::Display;

use super::{
    Board, CloseDraft, Command, Draft, LocationKind, Order, OrderOptions, Phase, Profile, SeatId, Sheet, Stance,
    TurnCommand, View,
};
use crate::dice::Dice;

pub use self::simulation::{Ending, simulate_game};

/// Luck comes in steps this fine, as ties would all go to the highest number and send every army the same way.
const LUCK_STEPS: usize = 1 << 16;

/// What a player or a militia player has to do next, if anything. Its units come from `stock`.
pub fn play(view: &View, stock: &[Profile], dice: &impl Dice) -> Option<Command> {
    if let Some(command) = army::enlist(view, stock, dice) {
        return Some(command);
    }
    let playing = view.viewer.seat.filter(|seat| view.phase.is_some() && view.is_in_play(seat));
    if let Some(command) = playing.and_then(|seat| games::next_command(view, seat, dice)) {
        return Some(command);
    }
    let unsent = view.viewer.seat.filter(|seat| view.phase == Some(Phase::Orders) && view.unsent().contains(seat));
    let step = match unsent {
        Some(seat) => army::shop(view, seat, stock, dice).unwrap_or_else(|| TurnCommand::SendSheet {
            seat,
            revision: 0,
            sheet: sheet(view, seat, dice),
        }),
        None => {
            let buyer = playing.filter(|_| !view.rules.has_orders());
            let fight = || view.battles.iter().find_map(|battle| battles::fight(view, battle, stock, dice));
            buyer.and_then(|seat| army::shop(view, seat, stock, dice)).or_else(fight)?
        }
    };
    Some(Command::InTurn(view.turn, step))
}

/// What an unsealed curator has to do next, if anything. It waits for every sheet and every report.
pub fn curate(view: &View, draft: Option<&Draft>, close: Option<&CloseDraft>) -> Option<Command> {
    if let Some(claim) = view.claims.first() {
        return Some(Command::RuleOnClaim { seat: claim.seat, upheld: true, reason: String::new() });
    }
    if !view.ready.is_empty() {
        return Some(Command::ApproveReady);
    }
    if let Some(deed) = view.waiting_deeds().next() {
        return Some(Command::RuleOnDeed { deed: deed.id, counts: true });
    }
    let is_settled = view.phase >= Some(Phase::Battles) && view.battles.iter().all(|seen| !seen.holds_up_close);
    let step = match (draft, close) {
        _ if view.claims_to_roll && is_settled => TurnCommand::RollLeftoverClaims,
        _ if !view.unfieldable_armies.is_empty() => {
            TurnCommand::RuleOnUnfieldable { seat: view.unfieldable_armies[0], confirmed: true }
        }
        (Some(draft), _) => TurnCommand::Publish { digest: draft.digest.clone() },
        (_, Some(close)) => TurnCommand::Close {
            digest: close.digest.clone(),
            story: String::new(),
            winner: close.choice.first().copied().flatten(),
        },
        _ if view.phase == Some(Phase::Orders) && view.unsent().is_empty() => TurnCommand::EndOrders,
        _ => view.battles.iter().find_map(|battle| battles::curate_battle(view, battle))?,
    };
    Some(Command::InTurn(view.turn, step))
}

pub fn sheet(view: &View, seat: SeatId, dice: &impl Dice) -> Sheet {
    let order_options = view.order_options(seat);
    let actions = actions(order_options, dice);
    let unknown = |order: &Order| order.is_scouting() && !view.hidden_facts.contains_key(&order.target());
    let scoutings: Vec<_> = order_options.offers(&actions).into_iter().filter(unknown).collect();
    let scouting = dice.pick(&format!("bot:{}:{seat}:scouting", view.turn), &scoutings).copied();
    Sheet { actions, scouting, report: String::new() }
}

fn actions(order_options: OrderOptions, dice: &impl Dice) -> Vec<Order> {
    let roll = |what: &dyn Display, sides| {
        dice.draw(&format!("bot:{}:{}:{what}", order_options.turn, order_options.seat), sides)
    };
    let mut actions = Vec::new();
    for _ in 0..order_options.actions {
        let offers = order_options.offers(&actions).into_iter().filter(|order| !order.is_scouting());
        let best =
            offers.max_by_key(|order| worth(order_options.board, *order) * LUCK_STEPS + roll(order, 4 * LUCK_STEPS));
        let stance = if roll(&"stance", 6) == 0 { Stance::Assault } else { Stance::Negotiate };
        actions.extend(best.map(|order| order.with_stance(stance)));
    }
    actions
}

/// Any advance is worth more than fortifying, whatever the luck, so the bot never breaks O9.
fn worth(board: &Board, order: Order) -> usize {
    let prize = match board[order.target()].kind {
        LocationKind::Anomaly => 6,
        LocationKind::Key => 3,
        LocationKind::Plain | LocationKind::City => 0,
    };
    match order {
        Order::Move { .. } => 6 + prize,
        Order::Attack { .. } => 4 + prize,
        Order::Fortify { .. } | Order::Scout { .. } => 0,
    }
}
