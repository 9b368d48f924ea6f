use chrono::TimeDelta;

use super::*;
use crate::dice::Seed;
use crate::text::Text;

impl TestCampaign {
    fn on_autopilot(mut self) -> TestCampaign {
        self.apply(self.curator(), Command::SetAutopilot(true)).unwrap();
        self
    }

    /// Lets autopilot work at a later time, and returns its number of steps.
    fn fly(&mut self, wall: &str) -> usize {
        self.set_clock(wall);
        std::iter::from_fn(|| self.campaign.run_autopilot(self.now, Seed([1; 32])).unwrap()).count()
    }

    fn down_until(&mut self, wall: &str) {
        let since = std::mem::replace(&mut self.now, instant(self.campaign.zone, time(wall)));
        self.campaign.make_up_for_outage(since, self.now);
    }

    fn agenda(&self) -> Vec<CuratorTask> {
        self.view(self.curator()).agenda()
    }

    fn accept(&mut self, task: CuratorTask) {
        self.apply(self.curator(), self.view(self.curator()).answer(task).unwrap()).unwrap();
    }

    fn report_a_win(&mut self) {
        self.apply_result_action(member(RED), 3, ResultAction::Report(RED_SIDE, RED_WON, BTreeMap::new())).unwrap();
        self.see_reports(BLUE);
    }
}

/// Red attacks blue in 3, and blue sends no sheet.
fn attacked() -> TestCampaign {
    front().orders(RED, ["attack 2 3"]).resolve()
}

#[test]
fn it_publishes_at_each_deadline_and_not_a_minute_before() {
    let mut table = front().on_autopilot().orders(RED, ["move 1 5"]);
    assert_eq!([table.fly("2026-03-07 11:59"), table.fly("2026-03-07 12:00")], [0, 1]);
    assert_eq!(table.owner(5), Some(RED));
    assert_eq!([table.fly("2026-03-17 22:59"), table.fly("2026-03-17 23:00")], [0, 1]);
    assert_eq!(table.campaign.turn.deadlines.unwrap().orders, time("2026-03-20 19:00"));
}

#[test]
fn t3_weeks_late_it_takes_one_step_and_leaves_the_players_their_time() {
    let mut table = front().on_autopilot().orders(RED, ["attack 2 3"]);
    assert_eq!(table.fly("2026-04-20 09:00"), 1);
    assert_eq!(table.campaign.turn.deadlines.unwrap().battles + TimeDelta::seconds(1), time("2026-05-04 00:00"));
}

#[test]
fn it_does_nothing_while_off_or_paused_and_stops_if_nobody_has_sent_a_sheet() {
    assert_eq!(front().orders(RED, ["move 1 5"]).fly("2026-03-08 12:00"), 0);
    let mut paused = front().on_autopilot().orders(RED, ["move 1 5"]).lock();
    paused.apply(CURATOR, Command::Pause).unwrap();
    assert_eq!(paused.fly("2026-03-08 12:00"), 0);
    let mut deserted = front().on_autopilot();
    assert_eq!(
        (deserted.fly("2026-03-08 12:00"), deserted.campaign.autopilot_blocker(deserted.now)),
        (0, Some(AutopilotBlocker::NoSheets))
    );
    deserted.write(CURATOR, RED, &["move 1 5"]).unwrap();
    assert_eq!(deserted.fly("2026-03-08 12:01"), 0);
}

#[test]
fn b6_a_dispute_stops_it_until_a_curator_has_ruled() {
    let mut table = attacked().on_autopilot();
    table.report_a_win();
    table.apply_result_action(member(BLUE), 3, ResultAction::Dispute(BLUE_SIDE, "no".into())).unwrap();
    assert_eq!(
        (table.fly("2026-03-18 09:00"), table.campaign.autopilot_blocker(table.now)),
        (0, Some(AutopilotBlocker::Judgement))
    );
    assert_eq!(table.agenda(), [CuratorTask::Battle(battle_for(3), BattleQuestion::Disputed(RED_WON))]);
    table.accept(table.agenda()[0]);
    assert_eq!((table.fly("2026-03-18 09:01"), table.owner(3)), (1, Some(RED)));
}

#[test]
fn v1_a_claim_stops_the_close_and_the_proposed_answer_lets_the_player_claim_again() {
    let mut table = attacked().on_autopilot();
    table.apply(CURATOR, Command::WriteObjective(RED, Some(Text::Typed("aim".into())))).unwrap();
    let claim = Command::ClaimObjective { seat: RED, note: String::new() };
    table.apply(member(RED), claim.clone()).unwrap();
    assert_eq!(table.fly("2026-03-18 09:00"), 0);
    table.accept(CuratorTask::Claim(RED));
    assert_eq!((table.fly("2026-03-18 09:01"), table.apply(member(RED), claim)), (1, Ok(())));
}

#[test]
fn v3_it_leaves_the_pick_of_a_winner_to_a_person() {
    let table = front().with(|campaign| Arc::make_mut(&mut campaign.rules).victory.locations_above = 1);
    let mut table = table.resolve().on_autopilot();
    assert_eq!(
        (table.fly("2026-03-18 09:00"), table.campaign.autopilot_blocker(table.now)),
        (0, Some(AutopilotBlocker::Winner))
    );
}

#[test]
fn b6_a_late_report_keeps_its_forty_eight_hours() {
    let mut table = attacked().on_autopilot();
    table.set_clock("2026-03-17 20:00");
    table.report_a_win();
    assert_eq!((table.fly("2026-03-19 19:59"), table.campaign.autopilot_blocker(table.now)), (0, None));
    assert_eq!((table.fly("2026-03-19 20:00"), table.owner(3)), (1, Some(RED)));
}

#[test]
fn b10_an_unplayed_battle_is_carried_once_and_then_void_or_won_by_the_only_player_left() {
    let second_close = |blue_is_about: bool| {
        let mut table = attacked();
        table.set_clock("2026-03-16 09:00");
        assert_eq!(table.agenda(), [CuratorTask::Battle(battle_for(3), BattleQuestion::Unplayed(Verdict::Carried))]);
        let table = table.close().orders(RED, ["move 1 5"]);
        let mut table = if blue_is_about { table.orders(BLUE, ["move 4 8"]) } else { table }.resolve();
        table.set_clock("2026-03-30 09:00");
        let table = table.close();
        table.closing().results.iter().find(|fought| fought.battle.carried.is_some()).unwrap().settlement
    };
    assert_eq!(second_close(true), Settlement { verdict: Verdict::Void, by: SettledBy::Deadline });
    assert_eq!(second_close(false), Settlement { verdict: RED_WON, by: SettledBy::Deadline });
}

#[test]
fn c4_it_names_a_militia_player_who_is_no_side_and_has_not_dropped_out() {
    let mut table = front()
        .owns(GREEN, [12])
        .city(6)
        .on_autopilot()
        .orders(RED, ["move 2 6 assault"])
        .orders(GREEN, ["move 12 11"]);
    assert_eq!(table.fly("2026-03-07 12:00"), 2);
    assert_eq!(table.battle_at(6).pairing.militia, Some(member(GREEN)));
}

#[test]
fn s4_what_was_taken_back_is_published_again_by_a_person() {
    let mut table = attacked().on_autopilot();
    let before = Box::new(table.snapshot.clone().unwrap());
    table.apply(CURATOR, Command::TakeBack { before, story: String::new(), reason: "slip".into() }).unwrap();
    assert_eq!(table.fly("2026-03-08 12:00"), 0);
    assert_eq!(table.resolve().campaign.autopilot, Autopilot::On);
}

#[test]
fn t4_an_outage_at_a_deadline_is_offered_back_and_autopilot_accepts() {
    let mut table = front().orders(RED, ["move 1 5"]);
    table.down_until("2026-03-09 08:20");
    let offer = CuratorTask::Outage { phase: Phase::Orders, to: time("2026-03-11 16:00") };
    assert_eq!(table.agenda(), [offer, CuratorTask::MissingSheet(BLUE)]);
    let mut table = table.on_autopilot();
    assert_eq!(table.fly("2026-03-09 08:20"), 1);
    assert_eq!(table.write(member(BLUE), BLUE, &["move 4 8"]), Ok(()));
    assert_eq!([table.fly("2026-03-12 08:59"), table.fly("2026-03-12 09:00")], [0, 1]);
}

#[test]
fn t4_an_outage_that_misses_the_deadline_offers_nothing_and_a_short_one_a_day() {
    let mut table = attacked();
    table.down_until("2026-03-15 23:00");
    assert_eq!(table.view(CURATOR).extension, None);
    table.down_until("2026-03-16 00:30");
    assert_eq!(table.view(CURATOR).extension, Some((Phase::Battles, time("2026-03-17 01:00"))));
}

#[test]
fn t4_downtime_is_not_silence() {
    let mut table = attacked();
    table.report_a_win();
    table.wait(TimeDelta::hours(40));
    table.down_until("2026-03-12 12:00");
    assert_eq!(
        table.progress(3),
        Progress::Reported { verdict: RED_WON, confirms_at: Some(table.now + TimeDelta::hours(8)) }
    );
}

#[test]
fn t4_a_late_sheet_is_admitted_for_one_player_until_sheets_are_final() {
    let mut table = front().owns(GREEN, [12]).curated_by(RED).lock();
    table.step(member(RED), TurnCommand::AdmitLateSheet(BLUE)).unwrap();
    assert_eq!(table.log[0].entry, LogEntry::LateSheetAdmitted { army: "army 2".into() });
    assert_eq!(table.write(member(GREEN), GREEN, &["move 12 11"]), Err(RuleError::SheetsLocked));
    assert_eq!(table.write(member(BLUE), BLUE, &["move 4 8"]), Ok(()));
    table.step(member(RED), TurnCommand::OpenDraft).unwrap();
    assert_eq!(table.write(member(BLUE), BLUE, &["move 3 7"]), Err(RuleError::SheetsFinal));
    assert_eq!(table.step(member(RED), TurnCommand::AdmitLateSheet(RED)), Err(RuleError::SheetsFinal));
}

#[test]
fn s2_a_matter_is_left_to_the_curator_who_is_no_party() {
    let mut table = front().owns(GREEN, [12]).curated_by(RED).orders(RED, ["attack 2 3"]).resolve();
    table.report_a_win();
    table.apply_result_action(member(BLUE), 3, ResultAction::Dispute(BLUE_SIDE, "no".into())).unwrap();
    let dispute = table.agenda()[0];
    assert!(!table.view(member(RED)).is_for_another_curator(dispute));
    table.apply(member(RED), Command::SetCurator(member(GREEN), true)).unwrap();
    assert_eq!([RED, GREEN].map(|seat| table.view(member(seat)).is_for_another_curator(dispute)), [true, false]);
    assert_eq!(table.view(member(BLUE)).agenda(), []);
}

#[test]
fn a1_it_leaves_a_small_army_open_until_that_has_to_fight() {
    let approved = |order, limit| {
        let table = armed().with(|campaign| campaign.player_mut(BLUE).army.approved = false);
        let mut table = table.ruled(|rules| rules.starting_points = limit).on_autopilot().orders(RED, [order]);
        table.fly("2026-03-07 12:00");
        table.campaign.players[&BLUE].army.approved
    };
    assert_eq!(
        [approved("move 1 5", 1000), approved("attack 2 3", 1000), approved("move 1 5", 800)],
        [false, true, true]
    );
}

#[test]
fn b10_a_player_who_agreed_a_date_has_not_gone_quiet() {
    let mut table = attacked().result(3, Verdict::Carried).close().orders(RED, ["move 1 5"]);
    assert_eq!(table.view(CURATOR).battles[0].if_unplayed, RED_WON);
    table.arrange(BLUE, 3, DateAction::Propose(time("2026-03-25 18:00"))).unwrap();
    table.arrange(RED, 3, DateAction::Accept(time("2026-03-25 18:00"))).unwrap();
    assert_eq!(table.view(CURATOR).battles[0].if_unplayed, Verdict::Void);
}

#[test]
fn s2_a_sealed_curator_can_extend_battles_but_not_cut_them_and_last_reports_keep_half_a_day() {
    let mut table = front().curated_by(RED).orders(BLUE, ["attack 3 2"]).resolve();
    let curator = member(RED);
    let old = table.campaign.turn.deadlines.unwrap().battles;
    let until = |wall| TurnCommand::MoveBattlesDeadline { to: time(wall) };
    assert_eq!(table.step(curator, until("2026-03-08 12:00")), Err(RuleError::DeadlineTooSoon(old)));
    table.step(curator, until("2026-03-18 22:00")).unwrap();
    assert_eq!(table.campaign.turn.deadlines.unwrap().summary, time("2026-03-19 10:00"));
}

#[test]
fn once_stopped_it_calls_the_curator_ever_more_rarely() {
    let mut table = front().on_autopilot();
    table.set_clock("2026-03-07 12:00");
    let mut given = std::collections::BTreeSet::new();
    let mut calls = |day: &i64| {
        let timed_notifications = table.campaign.timed_notifications(table.now + TimeDelta::days(*day)).into_iter();
        timed_notifications
            .filter(|notification| notification.notifications.announcements == [Announcement::Halted(5)])
            .any(|notification| given.insert(notification.name))
    };
    assert_eq!((0..20).filter(&mut calls).collect::<Vec<_>>(), [0, 1, 3, 7, 15]);
}
