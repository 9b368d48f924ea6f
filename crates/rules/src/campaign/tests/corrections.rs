//! Taking back, and rulings (S4).

use chrono::TimeDelta;

use super::*;

impl TestCampaign {
    pub fn taking_back(&self) -> Command {
        Command::TakeBack {
            before: Box::new(self.snapshot.clone().unwrap()),
            story: "rain".into(),
            reason: "oops".into(),
        }
    }

    pub fn take_back(&mut self) -> Result<(), RuleError> {
        self.apply(self.curator(), self.taking_back())
    }

    fn correcting(&self, correction: Correction) -> Command {
        Command::Correct { count: self.campaign.corrections, correction, reason: "because".into() }
    }

    pub fn correct(&mut self, correction: Correction) -> Result<(), RuleError> {
        self.apply(self.curator(), self.correcting(correction))
    }

    pub fn preview_consequences(&self, correction: Correction) -> Vec<Consequence> {
        self.campaign.preview_consequences(self.curator(), self.correcting(correction), self.now).unwrap()
    }

    /// Changes the result at 3 in the turn that was closed last.
    fn revision(&self, verdict: Verdict) -> Correction {
        let before = self.snapshot.as_ref().unwrap();
        let revised =
            CorrectedResult { turn: before.turn.number, battle: battle_for(3), verdict, victory_points: Vec::new() };
        let closing = self.closing().clone();
        let before = before.clone();
        Correction::Result(Box::new(ResultCorrection {
            revised,
            spared: [].into(),
            with_income: false,
            closing,
            before,
            hides_dice: false,
        }))
    }
}

fn shopping_for_war() -> TestCampaign {
    let mut table = armed().city(5).with_xp(RED, 5).rolling([("city:5", 6)]);
    let skill = table.campaign.rules.army.skills[0].clone();
    table.shop(RED, &[Purchase::Recruit(UnitId(7), profile("elites 120")), Purchase::Learn(UnitId(1), skill)]).unwrap();
    table.orders(RED, ["attack 2 3", "move 1 5", "scout 2 6"]).lock()
}

#[test]
fn s4_taking_back_a_resolution_reverses_its_ledger_and_keeps_sheets_and_knowledge() {
    let before = shopping_for_war().campaign;
    let mut table = shopping_for_war().resolve();
    table.take_back().unwrap();
    assert_eq!((&table.campaign.board, &table.campaign.hidden_facts), (&before.board, &before.hidden_facts));
    assert_eq!(table.campaign.players[&RED].army, before.players[&RED].army);
    let lines: Vec<_> = table.ledger.iter().map(|line| (line.amount, line.balance)).collect();
    assert_eq!(lines, [(-120, 80), (-2, 3), (120, 200), (2, 5)]);
    assert!(table.campaign.players[&RED].knows.contains_key(&at(6)));
    assert_eq!(table.write(CURATOR, BLUE, &["fortify 3"]), Err(RuleError::SheetsFinal));
    assert_eq!(table.take_back(), Err(RuleError::NotRetractable), "one step");
}

#[test]
fn s4_publishing_again_rolls_nothing_again_and_returns_the_rosters() {
    let mut table = shopping_for_war().resolve();
    let first = table.resolution().clone();
    table.field(RED, 3, &[1, 3, 4, 7]).unwrap();
    table.take_back().unwrap();
    let table = table.resolve();
    assert_eq!((table.resolution(), table.battle_at(3).rosters[&RED].points), (&first, 480));
}

#[test]
fn s4_a_result_a_retreat_or_a_ruling_makes_the_publication_stand() {
    let refused = |mut table: TestCampaign| assert_eq!(table.take_back(), Err(RuleError::NotRetractable));
    refused(at_war().fought(3, RED_WON, &[], &[]));
    refused(at_war().result(3, Verdict::Void));
    let mut table = at_war();
    table.prepare(BLUE, 3, Preparation::Retreat { on_credit: false }).unwrap();
    refused(table);
    let mut table = at_war().reported(3, RED_WON, &[], &[]);
    assert!(table.view(CURATOR).retractable.is_some());
    table.wait(TimeDelta::hours(48));
    refused(table);
}

#[test]
fn s4_taking_back_a_summary_keeps_the_next_turns_seed_sheets_and_purchases() {
    let mut table = at_war().fought(3, RED_WON, &[(3, 3)], &[]).close().orders(RED, ["attack 3 4"]);
    table.shop(RED, &[Purchase::Promote(UnitId(2))]).unwrap();
    let seed = table.campaign.turn.seed;
    let snapshot = table.snapshot.clone().unwrap();
    table.take_back().unwrap();
    assert_eq!((table.campaign.turn.number, &table.campaign.board, table.bank(RED)), (5, &snapshot.board, 200));
    assert_eq!((table.unit(RED, 3).condition, table.view(CURATOR).draft_story.as_str()), (Condition::Resting, "rain"));

    let table = table.won(3, BLUE).close();
    assert_eq!((table.campaign.turn.seed, table.campaign.players[&RED].tally.lost), (seed, 1));
    let table = table.resolve();
    assert_eq!(
        table.resolved_orders(RED)[0].1,
        OrderCause::Struck { order: order("attack 3 4"), error: OrderError::StartNotYours(at(3)) }
    );
    assert_eq!(table.unit(RED, 2).rank(), Some(Rank::Unique));
}

#[test]
fn s4_a_victory_can_be_taken_back() {
    let mut table = board().owns(RED, [2]).owns(BLUE, [3]).orders(RED, ["attack 2 3"]).resolve().won(3, RED).close();
    assert_eq!(table.campaign.stage, Stage::Ended { winner: Some(solo(RED)) });
    table.take_back().unwrap();
    assert_eq!((table.campaign.stage, table.campaign.players[&BLUE].status), (Stage::Running, Status::Playing));
}

#[test]
fn s4_a_change_of_owner_shows_what_else_it_changes() {
    let mut table = armed().orders(RED, ["move 1 5"]);
    table.shop(RED, &[Purchase::Recruit(UnitId(7), profile("troops 50"))]).unwrap();
    let expected = [
        Consequence::Owner { location: at(1), from: Some(solo(RED)), to: None },
        Consequence::Base { location: at(1), base: false },
        Consequence::Of(RED, Effect::Income([90, 0])),
        Consequence::Of(RED, Effect::PurchasesLapse(1)),
        Consequence::Of(RED, Effect::SheetLapses),
    ];
    assert_eq!(table.preview_consequences(Correction::Owner(at(1), None)), expected);
    table.correct(Correction::Owner(at(1), None)).unwrap();
    assert_eq!(table.campaign.players[&RED].hero, at(2));
    assert_eq!(table.correct(Correction::Base(at(1), true)), Err(RuleError::NotOwned));
    assert_eq!(at_war().correct(Correction::Owner(at(3), None)), Err(RuleError::AtStake));
}

#[test]
fn s4_what_is_spent_is_shown_and_not_taken_and_a_form_sent_twice_rules_once() {
    let mut table = armed();
    let effects = [Effect::Bank([200, 0]), Effect::Spent(None, 50)].map(|effect| Consequence::Of(RED, effect));
    assert_eq!(table.preview_consequences(Correction::Bank(RED, -250)), effects);
    let gift = table.correcting(Correction::Bank(RED, 30));
    table.apply(CURATOR, gift.clone()).unwrap();
    assert_eq!((table.apply(CURATOR, gift), table.bank(RED)), (Err(RuleError::Stale), 230));
}

#[test]
fn s2_a_sealed_curator_corrects_a_rival_blind() {
    let mut table = armed().curated_by(BLUE);
    let as_asked = |xp, amount| [Consequence::Of(RED, Effect::Unseen { xp, amount })];
    assert_eq!(
        table.preview_consequences(Correction::Bank(RED, -999)),
        as_asked(false, -999),
        "not cut to the secret balance"
    );
    assert_eq!(table.preview_consequences(Correction::Xp(RED, None, 2)), as_asked(true, 2));
    let unit = Correction::Unit { seat: RED, unit: UnitId(3), points: 1, condition: Condition::Fit };
    assert_eq!(table.correct(unit), Err(RuleError::Sealed));
    table.correct(Correction::Bank(BLUE, 1)).unwrap();
    assert!(table.log[0].interested);
}

#[test]
fn s4_a_hero_who_is_brought_back_after_a_successor_stays_as_a_unique() {
    let mut table = at_war().fought(3, Verdict::Draw, &[(1, 1)], &[]).close().resolve();
    table.correct(Correction::Unit { seat: RED, unit: UnitId(1), points: 150, condition: Condition::Fit }).unwrap();
    assert_eq!([table.unit(RED, 1).rank(), table.unit(RED, 2).rank()], [Some(Rank::Unique), Some(Rank::Hero)]);
}

#[test]
fn s4_an_older_result_changes_the_tally_the_xp_and_an_untouched_stake() {
    let mut table = at_war().fought(3, RED_WON, &[], &[]).close().with_xp(RED, 1);
    let blue_won = table.revision(Verdict::Won(BLUE_SIDE));
    assert!(
        table
            .preview_consequences(blue_won.clone())
            .contains(&Consequence::Of(RED, Effect::Spent(Some("hq 150".into()), 1)))
    );
    table.correct(blue_won.clone()).unwrap();
    let tallies = [RED, BLUE].map(|seat| table.campaign.players[&seat].tally);
    assert_eq!(tallies, [Tally { lost: 1, ..Tally::default() }, Tally { won: 1, ..Tally::default() }]);
    assert_eq!((table.owner(3), table.character(RED, 1).xp, table.character(BLUE, 1).xp), (Some(BLUE), 0, 3));
    assert_eq!(table.correct(blue_won), Err(RuleError::NoChange));

    table.correct(Correction::Owner(at(3), None)).unwrap();
    table.correct(table.revision(RED_WON)).unwrap();
    assert_eq!((table.owner(3), table.campaign.players[&RED].tally.won), (None, 1));
}

#[test]
fn s4_an_older_result_can_bring_back_a_side_that_gave_the_battle_up() {
    let mut table = at_war();
    table.prepare(BLUE, 3, Preparation::Retreat { on_credit: false }).unwrap();
    let mut table = table.close();
    let state = |table: &TestCampaign| (table.owner(3), table.campaign.players[&BLUE].tally);
    table.correct(table.revision(Verdict::Draw)).unwrap();
    assert_eq!(state(&table), (Some(BLUE), Tally { drawn: 1, ..Tally::default() }));
    table.correct(table.revision(Verdict::Won(BLUE_SIDE))).unwrap();
    assert_eq!(state(&table), (Some(BLUE), Tally { won: 1, ..Tally::default() }));
    table.correct(table.revision(RED_WON)).unwrap();
    assert_eq!(state(&table), (Some(RED), Tally { lost: 1, ..Tally::default() }));
}
