use chrono::TimeDelta;

use super::*;
use crate::dice::Face;

fn reported() -> TestCampaign {
    let mut table = front().owns(GREEN, [7]).orders(RED, ["attack 2 3"]).orders(GREEN, ["attack 7 3"]).resolve();
    table.apply_result_action(member(RED), 3, ResultAction::Report(RED_SIDE, RED_WON, [].into())).unwrap();
    table
}

#[test]
fn b6_every_other_side_confirms() {
    let mut table = reported();
    assert_eq!(
        table.apply_result_action(member(RED), 3, ResultAction::Confirm(RED_SIDE)),
        Err(RuleError::NothingReported)
    );
    assert_eq!(
        table.apply_result_action(member(RED), 3, ResultAction::Confirm(BLUE_SIDE)),
        Err(RuleError::NotYourBattle)
    );
    table.apply_result_action(member(BLUE), 3, ResultAction::Confirm(BLUE_SIDE)).unwrap();
    assert!(matches!(table.progress(3), Progress::Reported { .. }));
    table.apply_result_action(member(GREEN), 3, ResultAction::Confirm(Side::Player(GREEN))).unwrap();
    assert_eq!(table.progress(3), settled(RED_WON, SettledBy::Agreement));
}

#[test]
fn b6_forty_eight_hours_of_silence_confirm() {
    let mut table = reported();
    table.see_reports(BLUE);
    table.see_reports(GREEN);
    table.wait(TimeDelta::hours(48) - TimeDelta::seconds(1));
    assert_eq!(table.close_draft(), None);
    table.wait(TimeDelta::seconds(1));
    assert_eq!(table.progress(3), settled(RED_WON, SettledBy::Silence));
    assert_eq!(
        table.apply_result_action(member(BLUE), 3, ResultAction::Dispute(BLUE_SIDE, String::new())),
        Err(RuleError::AlreadySettled)
    );
}

#[test]
fn b6_a_dispute_waits_for_the_curator_and_its_words_stay_with_the_sides() {
    let mut table = reported();
    table.apply_result_action(member(BLUE), 3, ResultAction::Dispute(BLUE_SIDE, "it was a draw".into())).unwrap();
    table.wait(TimeDelta::days(3));
    assert_eq!(table.progress(3), Progress::Disputed);
    let words = |member| table.view(member).battles[0].battle.disputes[0].reason.clone();
    assert_eq!([words(member(RED)), words(MILITIA)], ["it was a draw", ""]);
    assert_eq!(table.result(3, Verdict::Draw).progress(3), settled(Verdict::Draw, SettledBy::Curator));
}

#[test]
fn b6_a_confirmation_is_of_one_version() {
    let mut table = reported();
    table.apply_result_action(member(RED), 3, ResultAction::Report(RED_SIDE, Verdict::Draw, [].into())).unwrap();
    let confirm_first =
        TurnCommand::InBattle { battle: battle_for(3), revision: 1, action: ResultAction::Confirm(BLUE_SIDE) };
    assert_eq!(table.step(member(BLUE), confirm_first), Err(RuleError::Stale));
}

#[test]
fn b6_only_a_side_can_win_and_only_the_curator_can_void() {
    let mut table = reported();
    assert_eq!(
        table.apply_result_action(
            member(RED),
            3,
            ResultAction::Report(RED_SIDE, Verdict::Won(Side::Locals), [].into())
        ),
        Err(RuleError::NotASide)
    );
    assert_eq!(
        table.apply_result_action(member(RED), 3, ResultAction::Report(RED_SIDE, Verdict::Void, [].into())),
        Err(RuleError::NotASide)
    );
    let table = table.result(3, Verdict::Void).close();
    assert_eq!((table.owner(3), table.campaign.players[&RED].tally), (Some(BLUE), Tally::default()));
}

#[test]
fn c4_the_militia_player_sees_and_reports_as_a_side() {
    let mut table = front().city(5).orders(RED, ["move 1 5 assault"]).resolve();
    assert_eq!(table.view(MILITIA).hidden_facts.get(&at(5)), None);
    table.step(CURATOR, TurnCommand::Amend(battle_for(5), BattleChange::Militia(MILITIA))).unwrap();
    assert!(table.view(MILITIA).hidden_facts[&at(5)].city);
    table
        .apply_result_action(MILITIA, 5, ResultAction::Report(Side::Locals, Verdict::Won(Side::Locals), [].into()))
        .unwrap();
    table.apply_result_action(member(RED), 5, ResultAction::Confirm(RED_SIDE)).unwrap();
    assert_eq!(table.close().campaign.players[&RED].tally.lost, 1);
}

#[test]
fn c3_a_garrison_is_called_once_by_its_owner() {
    let table =
        front().city(7).rolling([("city:7", 6)]).orders(BLUE, ["move 3 7"]).orders(RED, ["move 2 6"]).resolve().close();
    let mut table = table.orders(RED, ["attack 6 7"]).resolve();
    assert_eq!(table.step(member(RED), TurnCommand::CallGarrison(at(7))), Err(RuleError::NotYourSeat));
    assert_eq!(table.step(member(BLUE), TurnCommand::CallGarrison(at(7))), Ok(()));
    assert!(table.battle_at(7).needs_militia());
    let mut table = table.won(7, BLUE).close().orders(BLUE, ["move 4 8"]).orders(RED, ["attack 6 7"]).resolve();
    assert_eq!(table.step(member(BLUE), TurnCommand::CallGarrison(at(7))), Err(RuleError::NoGarrison));
}

#[test]
fn m6_a_bastion_adds_to_its_owners_fortification_for_those_who_know_of_it() {
    let bastion = |campaign: &mut Campaign| campaign.hidden_facts_mut(at(3)).buildings.push(Face::ALL[2]);
    let table = front().with(bastion).orders(RED, ["attack 2 3"]).orders(BLUE, ["fortify 3", "fortify 3"]).resolve();
    assert_eq!(table.view(member(RED)).battles[0].fortification, [(RED, 0), (BLUE, 300)].into());
    assert_eq!(table.view(MILITIA).battles[0].fortification[&BLUE], 200);
}
