//! Pauses (T4), and players who come and go (V4).

use chrono::TimeDelta;

use super::*;

#[test]
fn t4_a_pause_stops_the_clock_and_moves_the_deadlines_by_whole_weeks() {
    let mut table = front();
    table.apply(CURATOR, Command::Pause).unwrap();
    table.set_clock("2026-03-14 12:00");
    assert_eq!(table.write(member(RED), RED, &["fortify 1"]), Ok(()));
    table.apply(CURATOR, Command::Resume(None)).unwrap();
    assert_eq!(table.campaign.turn.deadlines.unwrap().orders, time("2026-03-20 19:00"));
    assert_eq!(table.log.last().unwrap().entry, LogEntry::Resumed { weeks: 2 });
}

#[test]
fn t4_a_pause_reopens_no_sheet_and_does_not_count_as_silence() {
    let mut table = at_war().reported(3, RED_WON, &[], &[]);
    let locked = table.campaign.turn.deadlines.unwrap().orders;
    table.wait(TimeDelta::hours(40));
    table.apply(CURATOR, Command::Pause).unwrap();
    table.wait(TimeDelta::days(20));
    table.apply(CURATOR, Command::Resume(None)).unwrap();
    assert_eq!(
        table.progress(3),
        Progress::Reported { verdict: RED_WON, confirms_at: Some(table.now + TimeDelta::hours(8)) }
    );
    assert_eq!(table.campaign.turn.deadlines.unwrap().orders, locked);
}

#[test]
fn v4_a_late_player_takes_the_base_on_offer_with_the_starting_bank() {
    let mut table = front().city(9);
    let seat = || Command::TakeSeat(identity(5));
    assert_eq!(table.apply(MILITIA, seat()), Err(RuleError::NoFreeBase));
    assert_eq!(table.apply(CURATOR, Command::OfferBase(at(2), true)), Err(RuleError::NotASite));
    table.apply(CURATOR, Command::OfferBase(at(9), true)).unwrap();
    table.apply(MILITIA, seat()).unwrap();
    assert_eq!(
        (table.campaign.board.base(solo(GREEN)), table.bank(GREEN), table.campaign.hidden_facts[&at(9)].city),
        (Some(at(9)), 200, false)
    );
    assert_eq!(table.write(MILITIA, GREEN, &["move 9 10"]), Ok(()));
}

#[test]
fn s4_taking_back_keeps_a_seat_that_was_taken_since() {
    let mut table = front().resolve();
    table.apply(CURATOR, Command::OfferBase(at(9), true)).unwrap();
    table.apply(MILITIA, Command::TakeSeat(identity(5))).unwrap();
    table.take_back().unwrap();
    assert_eq!(table.campaign.board.base(solo(GREEN)), Some(at(9)));
}

#[test]
fn v4_a_replacement_gets_the_armys_secrets_and_the_old_player_nothing() {
    let mut table = armed().orders(RED, ["move 1 5"]);
    let to = |id| Command::HandOver(RED, Successor::Member(id));
    assert_eq!(table.apply(CURATOR, to(member(BLUE))), Err(RuleError::AlreadySeated));
    table.apply(CURATOR, to(MILITIA)).unwrap();
    assert!(table.view(MILITIA).secrets(RED).is_some_and(|secrets| secrets.sheet.is_some()));
    assert_eq!(table.view(member(RED)).viewer, Viewer::default());
    assert_eq!(table.write(member(RED), RED, &["fortify 1"]), Err(RuleError::NoSuchThing));
}

#[test]
fn v4_a_removed_player_concedes_and_their_land_turns_neutral() {
    let mut table = front().owns(GREEN, [9]).orders(RED, ["attack 2 3"]).resolve();
    table.apply(CURATOR, Command::Remove(member(BLUE))).unwrap();
    let table = table.close();
    assert_eq!(
        (table.owner(3), table.owner(4), &table.closing().defeats),
        (Some(RED), None, &vec![Defeat::Left(BLUE)])
    );
}

#[test]
fn v4_ending_on_the_standings_crowns_only_a_leader() {
    let mut table = front().owns(GREEN, [9]);
    let end = |seat| Command::End { winner: Some(seat), reason: "summer".into() };
    assert_eq!(table.apply(CURATOR, end(solo(GREEN))), Err(RuleError::NotAContender));
    table.apply(CURATOR, end(solo(BLUE))).unwrap();
    assert_eq!(table.campaign.stage, Stage::Ended { winner: Some(solo(BLUE)) });
}
