use chrono::Weekday;

use super::*;
use crate::text::Text;

impl TestCampaign {
    fn change_rules(&mut self, change: impl FnOnce(&mut Ruleset)) -> Result<(), RuleError> {
        let mut rules = Box::new(self.view(CURATOR).latest_rules().clone());
        let digest = rules.digest();
        change(&mut rules);
        self.apply(CURATOR, Command::SetRules { digest, rules })
    }
}

fn error(change: impl FnOnce(&mut Ruleset)) -> (&'static str, Option<usize>, RulesetErrorKind) {
    match front().change_rules(change) {
        Err(RuleError::Ruleset(RulesetError { path, row, kind })) => (path, row, kind),
        other => panic!("not a defect: {other:?}"),
    }
}

#[test]
fn a_change_is_announced_at_once_and_played_from_the_next_turn() {
    let mut table = front();
    table.change_rules(|rules| (rules.fortify_points, rules.victory.locations_above) = (250, 2)).unwrap();
    let number_settings = vec![("fortify_points".into(), [100, 250]), ("victory.locations_above".into(), [27, 2])];
    let revision = RulesetDiff { parts: vec![RulesetPart::Points, RulesetPart::Victory], number_settings };
    assert_eq!(table.log[0].entry, LogEntry::RulesChanged { revision, from_turn: Some(6) });
    let table = table.orders(RED, ["move 1 5"]).resolve().close();
    assert_eq!((table.campaign.stage, &table.campaign.next_rules), (Stage::Running, &None));

    let table = table.orders(RED, ["attack 2 3"]).orders(BLUE, ["fortify 3", "move 4 8"]).resolve();
    assert_eq!(table.view(CURATOR).battles[0].fortification[&BLUE], 250);
    assert_eq!(table.won(3, RED).close().campaign.stage, Stage::Ended { winner: Some(solo(RED)) });
}

#[test]
fn s4_taking_back_a_summary_puts_its_rules_back_in_force_and_the_new_ones_in_waiting() {
    let mut table = front();
    table.change_rules(|rules| rules.fortify_points = 250).unwrap();
    let mut table = table.resolve().close();
    table.change_rules(|rules| rules.starting_bank = 1).unwrap();
    let before = Box::new(table.snapshot.clone().unwrap());
    let take_back = Command::TakeBack { before, story: String::new(), reason: "slip".into() };
    assert_eq!(table.apply(CURATOR, take_back.clone()), Err(RuleError::RulesPending));
    table.change_rules(|rules| rules.starting_bank = 200).unwrap();
    table.apply(CURATOR, take_back).unwrap();
    let numbers = |table: &TestCampaign| (table.campaign.rules.fortify_points, table.campaign.rules.starting_bank);
    assert_eq!(numbers(&table), (100, 200));
    assert_eq!(numbers(&table.close()), (250, 200));
}

#[test]
fn t1_a_new_calendar_starts_once_this_turn_has_had_its_length() {
    let mut table = front();
    let weekly = |rules: &mut Ruleset| {
        let calendar = &mut rules.calendar;
        calendar.turn_weeks = 1;
        calendar.orders_day = Weekday::Sun;
        calendar.least_battles_days = 3;
        calendar.least_orders_hours = 24;
        calendar.battles.days_later = 4;
        calendar.summary.days_later = 5;
    };
    table.change_rules(weekly).unwrap();
    let table = table.resolve().close();
    assert_eq!(table.campaign.turn.deadlines.unwrap().orders, time("2026-03-22 19:00"));
    let table = table.orders(RED, ["move 1 5"]).orders(BLUE, ["move 4 8"]).resolve().close();
    assert_eq!(table.campaign.turn.deadlines.unwrap().orders, time("2026-03-29 19:00"));
}

#[test]
fn m5_in_set_up_the_island_takes_the_new_numbers_and_afterwards_keeps_them() {
    let change = |rules: &mut Ruleset| {
        rules.map.capacities = vec![500];
        rules.map.base_income = 70;
        rules.map.cities = 23;
        rules.map.storm_lifts_on = 9;
    };
    let stormy = || front().with(|campaign| campaign.board[at(7)].opens_on = 6);
    let mut table = stormy().with(|campaign| {
        campaign.stage = Stage::Setup;
        campaign.board[at(1)].income = campaign.rules.map.base_income;
        campaign.board[at(4)].income = 33;
    });
    table.change_rules(change).unwrap();
    let Campaign { board, hidden_facts, .. } = &table.campaign;
    assert_eq!(
        (board.ids(|location| location.capacity == 500).len(), board[at(1)].income, board[at(2)].income),
        (12, 70, 45)
    );
    assert_eq!(board[at(4)].income, 33, "a base keeps an income of the curator's own");
    assert_eq!((hidden_facts.values().filter(|hidden_facts| hidden_facts.city).count(), board[at(7)].opens_on), (5, 9));

    let mut table = stormy();
    assert_eq!(table.change_rules(change), Err(RuleError::FixedAtStart));
    table.change_rules(|rules| rules.map.storm_lifts_on = 9).unwrap();
    let Campaign { board, rules, .. } = table.resolve().close().campaign;
    assert_eq!((rules.map.cities, board[at(1)].capacity, board[at(7)].opens_on, board[at(8)].opens_on), (8, 750, 9, 0));
}

#[test]
fn rules_that_cannot_be_played_are_refused_with_the_place_and_the_cause() {
    assert_eq!(Ruleset::standard().check(), Ok(()));
    assert_eq!(error(|rules| rules.victory.keys = 0), ("victory.keys", None, RulesetErrorKind::Range(1, 1000)));
    assert_eq!(
        error(|rules| rules.calendar.turn_weeks = 1),
        ("calendar.battles.days_later", None, RulesetErrorKind::OutOfOrder)
    );
    assert_eq!(
        error(|rules| rules.calendar.least_battles_days = 9),
        ("calendar.least_battles_days", None, RulesetErrorKind::Range(1, 8))
    );
    assert_eq!(
        error(|rules| rules.calendar.least_orders_hours = 68),
        ("calendar.least_orders_hours", None, RulesetErrorKind::Range(1, 67))
    );
    assert_eq!(error(|rules| rules.map.incomes.clear()), ("map.incomes", None, RulesetErrorKind::Rows(100)));
    assert_eq!(error(|rules| rules.map.keys = 14), ("map.keys", None, RulesetErrorKind::Range(0, 13)));
    assert_eq!(
        error(|rules| rules.army.casualties.vehicles[1] = Casualty::Scarred),
        ("army.casualties.vehicles", Some(2), RulesetErrorKind::ForCharacters)
    );
    assert_eq!(
        error(|rules| rules.army.skills[2].name = Text::Typed("ранняя пташка".into())),
        ("army.skills.name", Some(3), RulesetErrorKind::Repeated)
    );
    assert_eq!(
        error(|rules| rules.army.chart.main = Slots::default()),
        ("army.chart.main", None, RulesetErrorKind::EmptyChart)
    );
}

#[test]
fn every_number_is_in_some_part_and_a_change_from_older_rules_is_stale() {
    for index in 0..Ruleset::standard().number_settings().len() {
        let mut rules = Ruleset::standard();
        let mut setting = rules.number_settings().swap_remove(index);
        setting.set(setting.get() + 1);
        let part = setting.part;
        assert_eq!(Ruleset::standard().revision(&rules).parts, [part]);
    }
    let mut table = front();
    let digest = table.campaign.rules.digest();
    let rules = Box::new(Ruleset::standard());
    table.change_rules(|rules| rules.fortify_points = 250).unwrap();
    assert_eq!(table.apply(CURATOR, Command::SetRules { digest, rules }), Err(RuleError::Stale));
}
