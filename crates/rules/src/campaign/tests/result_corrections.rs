//! A corrected result counts as of its own turn (S4).

use super::*;

impl TestCampaign {
    /// Of the turn that closed last.
    pub fn another_result(&self, id: i32, verdict: Verdict) -> Box<ResultCorrection> {
        let before = self.snapshot.clone().unwrap();
        let closing = self.closing().clone();
        let revised =
            CorrectedResult { turn: before.turn.number, battle: battle_for(id), verdict, victory_points: Vec::new() };
        Box::new(ResultCorrection { revised, spared: [].into(), with_income: true, closing, before, hides_dice: false })
    }

    fn revise(&mut self, id: i32, verdict: Verdict) {
        self.correct(Correction::Result(self.another_result(id, verdict))).unwrap();
    }
}

fn drawn_at_3(table: TestCampaign) -> TestCampaign {
    table.orders(RED, ["attack 2 3"]).resolve().result(3, Verdict::Draw).close()
}

#[test]
fn s4_an_anomaly_won_by_a_correction_is_held_from_the_battles_turn() {
    let mut table = drawn_at_3(front().with(|campaign| {
        let anomaly = &mut campaign.board[at(3)];
        anomaly.kind = LocationKind::Anomaly;
        anomaly.held_since = 4;
    }));
    table.revise(3, RED_WON);
    let table = table.orders(RED, ["move 1 5"]).orders(BLUE, ["move 4 8"]).resolve().close();
    assert_eq!(table.campaign.stage, Stage::Running);
    let table = table.resolve().close();
    assert_eq!((table.campaign.turn.number, table.campaign.stage), (7, Stage::Ended { winner: Some(solo(RED)) }));
}

#[test]
fn s4_a_corrected_win_over_the_locals_razes_the_city_and_correcting_it_back_restores_it() {
    let locals_won = Verdict::Won(Side::Locals);
    let mut table = front().city(6).orders(RED, ["move 2 6 assault"]).resolve().result(6, locals_won).close();
    let standing = (table.campaign.board[at(6)].clone(), table.bank(RED));
    table.revise(6, RED_WON);
    let city = &table.campaign.board[at(6)];
    assert_eq!((city.owner, city.razed, table.campaign.hidden_facts[&at(6)].city), (Some(solo(RED)), true, false));
    assert_eq!(table.bank(RED), standing.1 + 45);
    table.revise(6, locals_won);
    assert_eq!((table.campaign.board[at(6)].clone(), table.bank(RED)), standing);
}

#[test]
fn s4_a_city_won_by_a_correction_rolls_its_own_turns_dice_which_no_preview_shows() {
    let previews = [1, 6].map(|survives| {
        let city = front().city(3).with(|campaign| campaign.board[at(3)].kind = LocationKind::City);
        let mut table = drawn_at_3(city.rolling([("survives:3", survives), ("treaty:3", 5)]));
        let preview = table.preview_consequences(Correction::Result(table.another_result(3, RED_WON)));
        table.revise(3, RED_WON);
        let treaty = table.campaign.board[at(3)].treaty.map(|treaty| treaty.percent);
        assert_eq!(treaty, (survives == 6).then_some(200));
        preview
    });
    assert_eq!(previews[0], previews[1]);
    assert!(previews[0].contains(&Consequence::CityToRoll(at(3))));
}

#[test]
fn s4_the_difference_in_income_covers_every_turn_closed_since() {
    let table = drawn_at_3(front());
    let correction = table.another_result(3, RED_WON);
    let mut table = table.orders(BLUE, ["move 4 8"]).resolve().close();
    let banks = [RED, BLUE].map(|seat| table.bank(seat));
    table.correct(Correction::Result(correction)).unwrap();
    assert_eq!([RED, BLUE].map(|seat| table.bank(seat)), [banks[0] + 90, banks[1] - 90]);
}

#[test]
fn s4_a_hero_who_is_no_longer_listed_as_destroyed_lives_with_all_they_had() {
    let dead = || at_war().with_xp(RED, 4).fought(3, RED_WON, &[(1, 1), (3, 1)], &[]);
    let assert_only_the_hero_is_back = |table: &TestCampaign| {
        assert_eq!((table.unit(RED, 1).condition, table.character(RED, 1).xp), (Condition::Fit, 7));
        assert!(table.unit(RED, 3).is_lost());
    };

    let mut same_turn = dead();
    let losses = Some([(RED, destroyed(&[(3, 1)]))].into());
    same_turn.apply_result_action(CURATOR, 3, ResultAction::Rule(Ruling { losses, ..RED_WON.into() })).unwrap();
    assert_only_the_hero_is_back(&same_turn);

    let mut later = dead().close();
    let sparing = ResultCorrection { spared: [(RED, UnitId(1))].into(), ..*later.another_result(3, RED_WON) };
    later.correct(Correction::Result(Box::new(sparing.clone()))).unwrap();
    assert_only_the_hero_is_back(&later);
    assert_eq!(later.correct(Correction::Result(Box::new(sparing))), Err(RuleError::NoChange));
}
