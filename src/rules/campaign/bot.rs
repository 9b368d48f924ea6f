//! A plain opponent for the demo and the tests. It decides from a view and dice, as a person would.

use super::{
    ACTIONS, BattleView, Change, CloseDraft, Command, Draft, Kind, Order, Phase, Progress, SeatId, Sheet, Side, Stance,
    Step, Verdict, View, Word,
};
use crate::rules::dice::Dice;

/// What a player or a militia player has to do next, if anything.
pub fn play(view: &View, dice: &impl Dice) -> Option<Command> {
    let unsent = view.viewer.seat.filter(|seat| view.phase == Some(Phase::Orders) && view.unsent().contains(seat));
    let step = match unsent {
        Some(seat) => Step::SendSheet { seat, revision: 0, sheet: sheet(view, seat, dice) },
        None => view.battles.iter().find_map(|battle| fight(view, battle, dice))?,
    };
    Some(Command::InTurn(view.turn, step))
}

/// What an unsealed curator has to do next, if anything. It waits for every sheet and every report.
pub fn curate(view: &View, draft: Option<&Draft>, close: Option<&CloseDraft>) -> Option<Command> {
    if let Some(claim) = view.claims.first() {
        return Some(Command::RuleOnClaim { seat: claim.seat, upheld: true, reason: String::new() });
    }
    let step = match (draft, close) {
        (Some(draft), _) => Step::Publish { digest: draft.digest.clone() },
        (_, Some(close)) => Step::Close {
            digest: close.digest.clone(),
            story: String::new(),
            winner: close.choice.first().copied().flatten(),
        },
        _ if view.phase == Some(Phase::Orders) && view.unsent().is_empty() => Step::EndOrders,
        _ => view.battles.iter().find_map(|battle| tend(view, battle))?,
    };
    Some(Command::InTurn(view.turn, step))
}

pub fn sheet(view: &View, seat: SeatId, dice: &impl Dice) -> Sheet {
    let outlook = view.outlook(seat);
    let luck = |what: &str, sides| dice.draw(&format!("bot:{}:{seat}:{what}", view.turn), sides);
    let mut actions = Vec::new();
    for _ in 0..ACTIONS {
        let offers = outlook.offers(&actions).into_iter().filter(|order| !order.is_scouting());
        let best = offers.max_by_key(|order| worth(view, *order) + luck(&order.to_string(), 4));
        let stance = if luck("stance", 6) == 0 { Stance::Assault } else { Stance::Negotiate };
        actions.extend(best.map(|order| order.with_stance(stance)));
    }
    let unknown = |order: &Order| order.is_scouting() && !view.lore.contains_key(&order.target());
    let scoutings: Vec<_> = outlook.offers(&actions).into_iter().filter(unknown).collect();
    let scouting = dice.pick(&format!("bot:{}:{seat}:scouting", view.turn), &scoutings).copied();
    Sheet { actions, scouting, report: String::new() }
}

/// Any advance is worth more than fortifying, whatever the luck, so the bot never breaks O9.
fn worth(view: &View, order: Order) -> usize {
    let prize = match view.board[order.target()].kind {
        Kind::Anomaly => 6,
        Kind::Key => 3,
        Kind::Plain | Kind::City => 0,
    };
    match order {
        Order::Move { .. } => 6 + prize,
        Order::Attack { .. } => 4 + prize,
        Order::Fortify { .. } | Order::Scout { .. } => 0,
    }
}

/// Battles are even odds, with a draw in every ten.
fn fight(view: &View, seen: &BattleView, dice: &impl Dice) -> Option<Step> {
    let side = seen.side?;
    let label = |what| format!("bot:{}:{what}:{}", view.turn, seen.id());
    let word = match seen.progress {
        _ if seen.lacks_militia() => return None,
        Progress::Unplayed if dice.draw(&label("draw"), 10) == 0 => Word::Report(side, Verdict::Draw),
        Progress::Unplayed => {
            Word::Report(side, Verdict::Won(*dice.pick(&label("winner"), &seen.battle.contenders())?))
        }
        Progress::Reported { .. } if seen.awaits(side) => Word::Confirm(side),
        _ => return None,
    };
    Some(Step::InBattle { battle: seen.id(), revision: seen.battle.revision, word })
}

/// Names a militia player where one is missing, and settles what the sides cannot.
fn tend(view: &View, seen: &BattleView) -> Option<Step> {
    let (battle, pairing) = (&seen.battle, &seen.battle.pairing);
    let unmanned = battle.witnesses().contains(&Side::Locals) && pairing.militia.is_none();
    let verdict = match seen.progress {
        _ if seen.lacks_militia() => {
            let free = view
                .members
                .iter()
                .filter(|(_, member)| !member.seat.is_some_and(|seat| pairing.sides.contains(&seat)));
            let (&member, _) = free.max_by_key(|(_, member)| member.militia)?;
            return Some(Step::Amend(seen.id(), Change::Militia(member)));
        }
        Progress::Reported { verdict, .. } if unmanned => verdict,
        Progress::Disputed => Verdict::Draw,
        _ => return None,
    };
    Some(Step::InBattle {
        battle: seen.id(),
        revision: battle.revision,
        word: Word::Rule { verdict, reason: String::new() },
    })
}
