//! The bot on battle day, as a side and as the curator.

use super::games;
use crate::campaign::{
    Battle, BattleChange, BattleView, Phase, Preparation, Profile, Progress, ReportedLosses, ResultAction, RuleError,
    SeatId, Side, TurnCommand, TurnNumber, Verdict, VictoryPoints, View,
};
use crate::dice::Dice;

/// Even odds, with a draw in every ten.
pub fn verdict(turn: TurnNumber, battle: &Battle, dice: &impl Dice) -> Option<Verdict> {
    let label = |what| format!("bot:{turn}:{what}:{}", battle.pairing.id());
    let winner = *dice.pick(&label("winner"), &battle.contenders())?;
    Some(if dice.draw(&label("draw"), 10) == 0 { Verdict::Draw } else { Verdict::Won(winner) })
}

/// Numbers from which a verdict follows.
pub fn victory_points(turn: TurnNumber, battle: &Battle, verdict: Verdict, dice: &impl Dice) -> VictoryPoints {
    let draw = |what, sides| {
        i32::try_from(dice.draw(&format!("bot:{turn}:{what}:{}", battle.pairing.id()), sides)).unwrap_or(0)
    };
    let beaten = 20 + draw("points", 20);
    let points = |side| if verdict == Verdict::Won(side) { beaten + 1 + draw("margin", 60) } else { beaten };
    battle.contenders().into_iter().map(|side| (side, points(side))).collect()
}

pub fn fight(view: &View, seen: &BattleView, stock: &[Profile], dice: &impl Dice) -> Option<TurnCommand> {
    let side = seen.side?;
    let battle = &seen.battle;
    let seat = view.viewer.seat.filter(|&seat| side == Side::Player(seat));
    if let Some(seat) = seat
        && let Some(preparation) = prepare(view, seen, seat, dice)
    {
        return Some(TurnCommand::Prepare { battle: seen.id(), revision: battle.revision, seat, preparation });
    }
    let lacks_list =
        |seat| view.rules.lists_per_game && seen.progress == Progress::Unplayed && !seen.fielded.contains(&seat);
    if let Some(seat) = seat.filter(|&seat| lacks_list(seat)) {
        return Some(TurnCommand::EnterList {
            battle: seen.id(),
            seat,
            list: Some(games::list(stock, battle.size_of(seat).points())),
        });
    }
    let all_losses = || battle.players().filter_map(|seat| Some((seat, losses(view, seen, seat, dice)?)));
    let lacks_roster = |seat| view.rules.armies && view.players[&seat].army_approved && !seen.fielded.contains(&seat);
    let awaited = |seat| lacks_roster(seat) || lacks_list(seat);
    let action = match seen.progress {
        Progress::Unplayed if seen.lacks_militia() || battle.players().any(awaited) => return None,
        Progress::Unplayed => {
            let verdict = verdict(view.turn, battle, dice)?;
            if view.rules.games.victory_points {
                ResultAction::ReportPoints(
                    side,
                    victory_points(view.turn, battle, verdict, dice),
                    all_losses().collect(),
                )
            } else {
                ResultAction::Report(side, verdict, all_losses().collect())
            }
        }
        Progress::Reported { .. } if seen.awaits(side) => {
            let unnamed = all_losses().find(|&(own, _)| Some(own) == seat && !battle.listed_losses.contains_key(&own));
            unnamed.map_or(ResultAction::Confirm(side), |(seat, losses)| ResultAction::Complete(seat, losses))
        }
        _ => return None,
    };
    Some(TurnCommand::InBattle { battle: seen.id(), revision: battle.revision, action })
}

/// Takes the roster on offer, and retreats from one battle in twelve.
fn prepare(view: &View, seen: &BattleView, seat: SeatId, dice: &impl Dice) -> Option<Preparation> {
    let roster_rules = view.roster_rules(seen, seat).filter(|_| seen.progress == Progress::Unplayed)?;
    if seen.battle.rosters.get(&seat).is_some_and(|roster| roster_rules.check(&roster.selection).is_empty()) {
        return None;
    }
    let shy = dice.draw(&format!("bot:{}:retreat:{}:{seat}", view.turn, seen.id()), 12) == 0;
    match view.retreat(seen, seat) {
        _ if seen.battle.schedule.absences.contains_key(&seat) => None,
        Err(RuleError::DateHasCome) if !roster_rules.can_field() => None,
        _ if !roster_rules.can_field() => (view.phase >= Some(Phase::Battles)).then_some(Preparation::Surrender),
        Ok(terms) if shy => Some(Preparation::Retreat { on_credit: terms.on_credit }),
        _ if seen.battle.shown && !roster_rules.unrolled.is_empty() => None,
        _ => roster_rules.suggest().map(|selection| Preparation::Field { selection, knows_last: true }),
    }
}

/// One unit in three is destroyed.
fn losses(view: &View, seen: &BattleView, seat: SeatId, dice: &impl Dice) -> Option<ReportedLosses> {
    let units = view.force(seen, seat)?.units.into_keys();
    let label = |what, unit| format!("bot:{}:{what}:{}:{seat}.{unit}", view.turn, seen.id());
    let destroyed = units.filter(|&unit| dice.draw(&label("destroyed", unit), 3) == 0);
    let destroyed = destroyed.map(|unit| (unit, Some(dice.roll(label("die", unit)).face))).collect();
    Some(ReportedLosses { fought: view.army(seat).and_then(|army| army.hero()).into_iter().collect(), destroyed })
}

/// Names a militia player where one is missing, and settles what the sides cannot.
pub fn curate_battle(view: &View, seen: &BattleView) -> Option<TurnCommand> {
    let battle = &seen.battle;
    let pairing = &seen.battle.pairing;
    let absent = battle.schedule.absences.keys().next().filter(|_| seen.holds_up_close);
    let verdict = match (seen.progress, absent) {
        (_, Some(&seat)) => return Some(TurnCommand::RuleOnAbsence { battle: seen.id(), seat, upheld: true }),
        _ if seen.lacks_militia() => {
            let (member, _) = view.possible_militia(pairing).max_by_key(|(_, member)| member.militia)?;
            return Some(TurnCommand::Amend(seen.id(), BattleChange::Militia(member)));
        }
        (Progress::Reported { verdict, .. }, _) if battle.awaits_curator() => verdict,
        (Progress::Settled(settled), _) if seen.holds_up_close => settled.verdict,
        (Progress::Disputed, _) => Verdict::Draw,
        _ => return None,
    };
    Some(TurnCommand::InBattle {
        battle: seen.id(),
        revision: battle.revision,
        action: ResultAction::Rule(verdict.into()),
    })
}
