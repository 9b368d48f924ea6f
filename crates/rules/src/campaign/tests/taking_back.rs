//! Taking back keeps all that anyone entered (S4).

use super::*;

impl TestCampaign {
    fn foresee_taking_back(&self) -> Vec<Consequence> {
        self.campaign.preview_consequences(CURATOR, self.taking_back(), self.now).unwrap()
    }
}

#[test]
fn s4_an_announced_extension_outlasts_taking_back_either_publication() {
    let mut table = front().resolve();
    table.step(CURATOR, TurnCommand::MoveBattlesDeadline { to: time("2026-03-18 20:00") }).unwrap();
    table.take_back().unwrap();
    let table = table.resolve();
    assert_eq!(table.deadlines().battles, time("2026-03-18 20:00"));

    let mut table = table.close();
    table.move_orders("2026-03-22 12:00");
    table.take_back().unwrap();
    assert_eq!(table.close().deadlines().orders, time("2026-03-22 12:00"));
}

#[test]
fn s4_a_late_joiner_is_not_paid_for_a_turn_before_theirs() {
    let mut table = front().resolve().close();
    table.apply(CURATOR, Command::OfferBase(at(10), true)).unwrap();
    table.apply(MILITIA, Command::TakeSeat(identity(5))).unwrap();
    table.take_back().unwrap();
    assert_eq!(table.close().bank(GREEN), 200);
}

#[test]
fn s4_reports_disputes_joined_battles_and_edits_come_back_with_the_resolution() {
    let wide = board().owns(RED, [1, 2, 6]).owns(BLUE, [4, 3, 7]).city(5);
    let mut table = wide.orders(RED, ["attack 2 3", "move 1 5 assault"]).orders(BLUE, ["attack 7 6"]).resolve();
    table.prepare(RED, 3, Preparation::Join(battle_for(6))).unwrap();
    table.prepare(BLUE, 3, Preparation::Join(battle_for(6))).unwrap();
    table.step(CURATOR, TurnCommand::Amend(battle_for(3), BattleChange::Points(1850))).unwrap();
    table.step(CURATOR, TurnCommand::Amend(battle_for(5), BattleChange::Militia(MILITIA))).unwrap();
    table.report(RED, 5, RED_WON).unwrap();
    table.report(RED, 3, RED_WON).unwrap();
    table.dispute(BLUE, 3);
    let entered = |table: &TestCampaign| -> Vec<_> {
        let battles = table.campaign.turn.battles.values().cloned();
        battles.map(|battle| (battle.pairing, battle.report.map(|report| report.verdict), battle.disputes)).collect()
    };
    let before = entered(&table);
    let lines = table.log.len();
    table.take_back().unwrap();
    assert_eq!(table.draft().unwrap().resolution.battles[0].points, 1850, "the draft shows what will be published");
    let table = table.resolve();
    assert_eq!((entered(&table), table.log.len()), (before, lines + 1));
}

#[test]
fn s4_the_preview_says_that_a_victory_is_withdrawn_and_not_that_a_removed_army_is_back() {
    let mut table = front().resolve();
    table.apply(CURATOR, Command::Remove(member(BLUE))).unwrap();
    let preview = table.close().foresee_taking_back();
    assert_eq!(preview[0], Consequence::VictoryWithdrawn(Some(solo(RED))));
    assert!(!preview.contains(&Consequence::Of(BLUE, Effect::Returns)));
}
