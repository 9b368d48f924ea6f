//! What follows a result: fates (A3) and XP (H2).

use chrono::TimeDelta;

use super::*;
use crate::dice::Face;

fn conditions(id: i32) -> [Condition; 6] {
    [1, 2, 3, 4, 5, 6].map(|pips| {
        let mut table = at_war().with_unit(RED, 2, |unit| unit.set_rank(Rank::Unique));
        table.field(RED, 3, &[1, 2, 3, 4, 6]).unwrap();
        table.fought(3, RED_WON, &[(id, pips)], &[]).unit(RED, id).condition
    })
}

#[test]
fn a3_units_vehicles_and_characters_each_have_their_table() {
    use Condition::{Damaged, Fit, Resting};
    let lost = Condition::Lost { turn: 5 };
    assert_eq!(conditions(3), [lost, Damaged { percent: 50 }, Resting, Fit, Fit, Fit]);
    assert_eq!(conditions(6), [lost, Damaged { percent: 50 }, Damaged { percent: 25 }, Fit, Fit, Fit]);
    assert_eq!([conditions(1), conditions(2)], [[lost, Resting, Resting, Fit, Fit, Fit]; 2]);
}

#[test]
fn a3_a_character_is_scarred_on_a_two_and_gains_xp_on_a_six() {
    let mut table = at_war().fought(3, Verdict::Draw, &[(1, 2)], &[(1, 6)]);
    assert_eq!((table.character(RED, 1).xp, table.character(BLUE, 1).xp), (2, 3));
    table.edit(RED, ArmyEdit::NoteScar(UnitId(1), 0, "an eye".into())).unwrap();
    assert_eq!(table.character(RED, 1).scars, [Scar { turn: 5, note: "an eye".into() }]);
}

#[test]
fn a3_rest_ends_with_the_turn_and_damage_does_not() {
    let table = at_war().fought(3, RED_WON, &[(3, 3), (4, 2)], &[]).close();
    assert_eq!((table.unit(RED, 3).condition, table.unit(RED, 4).repair_price()), (Condition::Fit, Some(55)));
}

#[test]
fn a3_real_dice_come_with_the_report() {
    let mut table = at_war();
    let report = ResultAction::Report(RED_SIDE, RED_WON, [(RED, destroyed(&[(3, 0)]))].into());
    assert_eq!(table.apply_result_action(member(RED), 3, report), Err(RuleError::DieMissing));
    let fate = at_war().fought(3, RED_WON, &[(3, 4)], &[]).battle_at(3).aftermath.fates[0].clone();
    assert_eq!(fate.die, Die::Real(Face::ALL[3]));
}

#[test]
fn a3_the_app_rolls_only_once_the_report_is_confirmed_even_by_silence() {
    let table = at_war().ruled(|rules| rules.players_roll = false).rolling([("fate:3:2.4", 1)]);
    let mut table = table.reported(3, RED_WON, &[], &[(4, 6)]);
    table.wait(TimeDelta::hours(47));
    assert_eq!((table.unit(BLUE, 4).condition, table.battle_at(3).aftermath.fates.len()), (Condition::Fit, 0));
    table.wait(TimeDelta::hours(1));
    let fates = table.view(MILITIA).battles[0].battle.aftermath.fates.clone();
    assert!(
        matches!(&fates[..], [UnitFate { die: Die::Open(roll), casualty: Casualty::Lost, .. }] if roll.label == "fate:3:2.4")
    );
}

#[test]
fn a3_a_unit_reported_destroyed_is_unavailable_and_other_rosters_are_checked_again() {
    let mut table = on_three_fronts();
    [RED, BLUE].into_iter().for_each(|seat| table.field(seat, 5, &[1, 3, 4]).unwrap());
    let mut table = table.reported(3, RED_WON, &[(3, 1), (4, 5)], &[]);
    assert_eq!(
        table.errors(RED, 5, &pick(&[1, 3, 4])),
        [RosterError::Unrolled(UnitId(3)), RosterError::Unrolled(UnitId(4))]
    );
    assert_eq!(table.prepare(RED, 5, Preparation::Surrender), Err(RuleError::CanStillFight));
    table.apply_result_action(member(BLUE), 3, ResultAction::Confirm(BLUE_SIDE)).unwrap();
    assert_eq!(table.errors(RED, 5, &pick(&[1, 3, 4])), [RosterError::Unfit(UnitId(3))]);
    assert_eq!(table.view(member(BLUE)).battle(battle_for(5)).unwrap().lapsed, [RED]);
    assert_eq!(table.field(RED, 5, &[1, 4, 5]), Ok(()));
}

#[test]
fn b6_a_report_names_only_units_that_were_fielded() {
    let mut table = at_war().reported(3, RED_WON, &[], &[]);
    let report = ResultAction::Report(RED_SIDE, RED_WON, [(BLUE, destroyed(&[(6, 1)]))].into());
    assert_eq!(table.apply_result_action(member(RED), 3, report), Err(RuleError::Stale));
}

#[test]
fn b6_with_no_rosters_each_side_picks_from_its_own_whole_army() {
    let mut table = at_war();
    let report = |seat, units: &[_]| ResultAction::Report(RED_SIDE, RED_WON, [(seat, destroyed(units))].into());
    assert_eq!(
        table.apply_result_action(member(RED), 3, report(BLUE, &[(6, 1)])),
        table.apply_result_action(member(RED), 3, report(BLUE, &[(99, 1)]))
    );
    assert_eq!(
        table.apply_result_action(member(RED), 3, ResultAction::Report(RED_SIDE, RED_WON, [].into())),
        Err(RuleError::OwnLossesFirst)
    );
    table.apply_result_action(member(RED), 3, report(RED, &[(6, 1)])).unwrap();
    assert_eq!(
        table.apply_result_action(member(BLUE), 3, ResultAction::Confirm(BLUE_SIDE)),
        Err(RuleError::OwnLossesFirst)
    );

    let own = ReportedLosses { fought: [UnitId(1)].into(), ..destroyed(&[(5, 3)]) };
    table.apply_result_action(member(BLUE), 3, ResultAction::Complete(BLUE, own)).unwrap();
    table.apply_result_action(member(RED), 3, ResultAction::Confirm(RED_SIDE)).unwrap();
    assert_eq!(
        [table.unit(RED, 6).condition, table.unit(BLUE, 5).condition],
        [Condition::Lost { turn: 5 }, Condition::Resting]
    );
    assert_eq!([table.character(RED, 1).xp, table.character(BLUE, 1).xp], [0, 1]);
}

#[test]
fn h2_the_hero_gains_three_two_or_one_and_a_unique_one_for_a_win() {
    let xp = |verdict| {
        let mut table = at_war().with_unit(RED, 2, |unit| unit.set_rank(Rank::Unique));
        table.field(RED, 3, &[1, 2, 3, 4]).unwrap();
        let table = table.fought(3, verdict, &[], &[]);
        (table.character(RED, 1).xp, table.character(RED, 2).xp, table.character(RED, 2).battles[0].fortune)
    };
    let expected = [(3, 1, BattleOutcome::Won), (2, 0, BattleOutcome::Drawn), (1, 0, BattleOutcome::Lost)];
    assert_eq!([RED_WON, Verdict::Draw, Verdict::Won(BLUE_SIDE)].map(xp), expected);
}

#[test]
fn h2_only_those_who_fought_gain() {
    let table = at_war().with_unit(RED, 2, |unit| unit.set_rank(Rank::Unique)).fought(3, RED_WON, &[], &[]);
    assert_eq!(table.character(RED, 2).xp, 0);
    assert_eq!(at_war().won(3, RED).character(RED, 1).xp, 0, "a ruling on an unplayed battle");
}

#[test]
fn a5_a_changed_result_reverses_its_xp_in_the_ledger_and_rolls_nothing_again() {
    let table = at_war().fought(3, RED_WON, &[(3, 1)], &[]).won(3, BLUE);
    let lines = table.ledger.iter().filter(|line| line.seat == RED).map(|line| (line.balance, line.reason.clone()));
    let fought = |fortune| LedgerReason::Fought { battle: battle_for(3), fortune };
    let expected = [
        (3, fought(BattleOutcome::Won)),
        (0, LedgerReason::ResultChanged { battle: battle_for(3) }),
        (1, fought(BattleOutcome::Lost)),
    ];
    assert_eq!(Vec::from_iter(lines), expected);
    assert_eq!((table.character(RED, 1).battles.len(), table.battle_at(3).aftermath.fates.len()), (1, 1));
}

#[test]
fn b5_an_unconfirmed_report_frees_only_its_own_units_from_a_shown_roster() {
    let mut table = on_three_fronts();
    [RED, BLUE].into_iter().for_each(|seat| table.field(seat, 5, &[1, 3, 4, 6]).unwrap());
    let mut table = table.reported(3, RED_WON, &[(3, 6)], &[]);
    assert_eq!(table.field(RED, 5, &[1, 2, 4, 5]), Err(RuleError::RostersShown));
    assert_eq!(table.field(RED, 5, &[1, 4, 5, 6]), Ok(()));
}

#[test]
fn b6_silence_confirms_a_result_but_spares_no_army_its_losses() {
    let mut table = at_war().rolling([("fate:3:2.5", 1)]);
    let own = ReportedLosses { fought: [UnitId(1)].into(), ..ReportedLosses::default() };
    table.apply_result_action(member(RED), 3, ResultAction::Report(RED_SIDE, RED_WON, [(RED, own)].into())).unwrap();
    table.see_reports(BLUE);
    table.wait(TimeDelta::hours(48));
    assert_eq!((table.progress(3), table.close_draft()), (settled(RED_WON, SettledBy::Silence), None));
    table.apply_result_action(member(BLUE), 3, ResultAction::Complete(BLUE, destroyed(&[(5, 6)]))).unwrap();
    assert_eq!((table.unit(BLUE, 5).condition, table.ledger.len()), (Condition::Lost { turn: 5 }, 1));
    assert_eq!(table.close().owner(3), Some(RED));
}

#[test]
fn b6_a_sealed_curator_sees_losses_once_they_are_disputed_and_may_strike_or_discard_them() {
    let disputed = || {
        let table = armed().owns(GREEN, [12]).curated_by(GREEN).orders(RED, ["attack 2 3"]).resolve();
        let mut table = table.reported(3, RED_WON, &[], &[(3, 1), (4, 1)]);
        assert_eq!(table.view(member(GREEN)).battles[0].battle.listed_losses.len(), 0);
        table.apply_result_action(member(BLUE), 3, ResultAction::Dispute(BLUE_SIDE, String::new())).unwrap();
        table
    };
    let lost = |losses| {
        let mut table = disputed();
        table.apply_result_action(member(GREEN), 3, ResultAction::Rule(Ruling { losses, ..RED_WON.into() })).unwrap();
        ([3, 4].map(|id| table.unit(BLUE, id).is_lost()), table.character(BLUE, 1).xp)
    };
    assert_eq!(lost(Some([(BLUE, destroyed(&[(4, 1)]))].into())), ([false, true], 1));
    assert_eq!(lost(None), ([false, false], 0));
}
