//! A result is only what the sides or the curator agreed (B6, B9, C3, C4).

use chrono::TimeDelta;

use super::*;

const BLUE_WON: Verdict = Verdict::Won(BLUE_SIDE);

impl TestCampaign {
    pub fn report(&mut self, seat: SeatId, id: i32, verdict: Verdict) -> Result<(), RuleError> {
        self.apply_result_action(member(seat), id, ResultAction::Report(Side::Player(seat), verdict, [].into()))
    }

    pub fn dispute(&mut self, seat: SeatId, id: i32) {
        self.apply_result_action(member(seat), id, ResultAction::Dispute(Side::Player(seat), "no".into())).unwrap();
    }

    /// Both agree on Monday evening, which then comes.
    fn past_the_agreed_date(mut self) -> TestCampaign {
        let monday = time("2026-03-09 19:00");
        self.arrange(RED, 3, DateAction::Propose(monday)).unwrap();
        self.arrange(BLUE, 3, DateAction::Accept(monday)).unwrap();
        self.set_clock("2026-03-09 21:00");
        self
    }
}

fn attack() -> TestCampaign {
    front().orders(RED, ["attack 2 3"]).resolve()
}

fn red_reports() -> TestCampaign {
    let mut table = attack();
    table.report(RED, 3, RED_WON).unwrap();
    table
}

#[test]
fn b6_a_dispute_outlasts_the_same_report_again_and_its_withdrawal() {
    let mut table = red_reports();
    table.dispute(BLUE, 3);
    table.report(RED, 3, RED_WON).unwrap();
    table.see_reports(BLUE);
    table.wait(TimeDelta::days(20));
    assert_eq!(table.progress(3), Progress::Disputed);
    assert_eq!(
        table.apply_result_action(member(RED), 3, ResultAction::WithdrawDispute(RED_SIDE)),
        Err(RuleError::NothingToWithdraw)
    );
    table.apply_result_action(member(RED), 3, ResultAction::WithdrawReport(RED_SIDE)).unwrap();
    assert_eq!(
        table.view(CURATOR).agenda(),
        [CuratorTask::Battle(battle_for(3), BattleQuestion::DisputeWithoutReport)]
    );
    table.apply_result_action(CURATOR, 3, ResultAction::DismissDisputes).unwrap();
    assert_eq!(table.progress(3), Progress::Unplayed);
}

#[test]
fn b6_a_disputers_own_version_needs_the_other_sides_yes() {
    let mut table = red_reports();
    table.dispute(BLUE, 3);
    table.report(BLUE, 3, BLUE_WON).unwrap();
    table.see_reports(RED);
    table.wait(TimeDelta::days(3));
    assert_eq!(table.progress(3), Progress::Disputed);
    table.apply_result_action(member(RED), 3, ResultAction::Confirm(RED_SIDE)).unwrap();
    assert_eq!(table.progress(3), settled(BLUE_WON, SettledBy::Agreement));
}

#[test]
fn b6_the_time_to_object_starts_again_when_a_dispute_is_withdrawn() {
    let mut table = red_reports();
    table.see_reports(BLUE);
    table.dispute(BLUE, 3);
    table.wait(TimeDelta::days(3));
    table.apply_result_action(member(BLUE), 3, ResultAction::WithdrawDispute(BLUE_SIDE)).unwrap();
    table.see_reports(BLUE);
    let confirms_at = Some(table.now + TimeDelta::hours(48));
    assert_eq!(table.progress(3), Progress::Reported { verdict: RED_WON, confirms_at });
}

#[test]
fn b9_a_claimed_no_show_holds_whether_the_absent_report_before_or_after_it() {
    for claim_first in [true, false] {
        let mut table = attack().past_the_agreed_date();
        for is_claim in [claim_first, !claim_first] {
            if is_claim {
                table.arrange(RED, 3, DateAction::ClaimAbsence(BLUE))
            } else {
                table.report(BLUE, 3, BLUE_WON)
            }
            .unwrap();
        }
        table.see_reports(RED);
        table.wait(TimeDelta::days(20));
        assert_eq!(table.view(CURATOR).agenda(), [CuratorTask::Battle(battle_for(3), BattleQuestion::Absence(BLUE))]);
        assert_eq!(table.arrange(BLUE, 3, DateAction::WithdrawClaim(BLUE)), Err(RuleError::NothingToWithdraw));
        table.step(CURATOR, TurnCommand::RuleOnAbsence { battle: battle_for(3), seat: BLUE, upheld: true }).unwrap();
        assert_eq!(table.progress(3), settled(RED_WON, SettledBy::Concession));
    }
}

#[test]
fn c4_with_nobody_playing_the_locals_only_the_curator_confirms() {
    let mut table = front().city(6).orders(RED, ["move 2 6 assault"]).resolve();
    table.report(RED, 6, RED_WON).unwrap();
    table.wait(TimeDelta::days(30));
    assert_eq!(table.progress(6), Progress::Reported { verdict: RED_WON, confirms_at: None });
    let task = CuratorTask::Battle(battle_for(6), BattleQuestion::AgainstNobody(RED_WON));
    assert_eq!((table.view(CURATOR).agenda(), table.close_draft()), (vec![task], None));
    table.apply(CURATOR, table.view(CURATOR).answer(task).unwrap()).unwrap();
    assert_eq!(table.close().owner(6), Some(RED));
}

#[test]
fn b6_a_side_that_a_report_has_not_reached_has_until_the_deadline() {
    let mut table = red_reports();
    let deadline = instant(table.campaign.zone, table.campaign.turn.deadlines.unwrap().battles);
    table.wait(TimeDelta::days(5));
    assert_eq!(table.progress(3), Progress::Reported { verdict: RED_WON, confirms_at: Some(deadline) });
    table.wait(deadline - table.now);
    assert_eq!(table.progress(3), settled(RED_WON, SettledBy::Silence));
    table.step(CURATOR, TurnCommand::MoveBattlesDeadline { to: time("2026-03-22 20:00") }).unwrap();
    assert_eq!(table.progress(3), settled(RED_WON, SettledBy::Silence), "an extension reopens nothing");
}

#[test]
fn b6_a_report_just_before_the_deadline_still_leaves_the_usual_time() {
    let mut table = attack();
    table.set_clock("2026-03-15 23:00");
    table.report(RED, 3, RED_WON).unwrap();
    let confirms_at = Some(table.now + TimeDelta::hours(48));
    assert_eq!(table.progress(3), Progress::Reported { verdict: RED_WON, confirms_at });
}

#[test]
fn b6_only_its_maker_withdraws_a_report_and_only_until_it_is_confirmed() {
    let mut table = at_war().reported(3, RED_WON, &[(3, 1)], &[]);
    assert_eq!(
        table.apply_result_action(member(BLUE), 3, ResultAction::WithdrawReport(BLUE_SIDE)),
        Err(RuleError::NothingToWithdraw)
    );
    table.apply_result_action(member(RED), 3, ResultAction::WithdrawReport(RED_SIDE)).unwrap();
    assert_eq!((table.progress(3), table.battle_at(3).listed_losses.len()), (Progress::Unplayed, 0));
    let mut table = table.fought(3, RED_WON, &[], &[]);
    assert_eq!(
        table.apply_result_action(member(RED), 3, ResultAction::WithdrawReport(RED_SIDE)),
        Err(RuleError::AlreadySettled)
    );
}

#[test]
fn c3_a_garrison_is_not_called_once_the_rosters_are_shown() {
    let with_garrison =
        |campaign: &mut Campaign| campaign.board[at(3)].treaty = Some(Treaty { percent: 200, garrison: true });
    let mut table = at_war().city(3).with(with_garrison);
    table.field(RED, 3, &[1, 3, 4]).unwrap();
    table.field(BLUE, 3, &[1, 3, 4]).unwrap();
    assert_eq!(table.step(member(BLUE), TurnCommand::CallGarrison(at(3))), Err(RuleError::RostersShown));
}

#[test]
fn b9_after_the_agreed_date_only_a_forgiven_player_can_retreat() {
    let mut table = at_war().past_the_agreed_date();
    let retreat = || Preparation::Retreat { on_credit: false };
    assert_eq!(table.prepare(BLUE, 3, retreat()), Err(RuleError::DateHasCome));
    table.arrange(BLUE, 3, DateAction::Forgive(RED)).unwrap();
    assert_eq!(table.prepare(BLUE, 3, retreat()), Err(RuleError::DateHasCome), "forgiving the other is no way out");
    table.arrange(RED, 3, DateAction::Forgive(BLUE)).unwrap();
    assert_eq!(table.prepare(BLUE, 3, retreat()), Ok(()));
}

#[test]
fn b9_a_date_after_the_deadline_is_only_for_a_forgiven_game() {
    let mut table = attack().past_the_agreed_date();
    let late = DateAction::Propose(time("2026-03-18 19:00"));
    let deadline = table.campaign.turn.deadlines.unwrap().battles;
    assert_eq!(table.arrange(RED, 3, late), Err(RuleError::DateAfterDeadline(deadline)));
    table.arrange(RED, 3, DateAction::Forgive(BLUE)).unwrap();
    assert_eq!(table.arrange(RED, 3, late), Ok(()));
}

#[test]
fn b4_a_battle_with_no_leader_left_says_so_and_is_open_again_once_the_hero_is_free() {
    let mut table = on_three_fronts().with_unit(RED, 2, |unit| unit.condition = Condition::Resting);
    table.field(RED, 2, &[1, 3, 4]).unwrap();
    table.field(RED, 3, &[1, 3, 4]).unwrap();
    let view = table.view(member(RED));
    assert!(view.roster_rules(view.battle(battle_for(5)).unwrap(), RED).unwrap().lacks_only_hero());
    table.prepare(RED, 2, Preparation::TakeBackRoster).unwrap();
    assert_eq!(table.field(RED, 5, &[1, 3, 4]), Ok(()));
}
