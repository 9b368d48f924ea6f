//! Battles that are not fought as they were called: B7 to B11.

use super::*;

const PAY: Preparation = Preparation::Retreat { on_credit: false };
const BORROW: Preparation = Preparation::Retreat { on_credit: true };

fn with_bank(table: TestCampaign, bank: Points) -> TestCampaign {
    table.with(|campaign| campaign.player_mut(BLUE).bank = bank)
}

#[test]
fn b7_a_retreat_costs_twice_the_income_and_gives_the_enemy_hero_three_xp() {
    let mut table = at_war();
    table.prepare(BLUE, 3, PAY).unwrap();
    assert_eq!(table.progress(3), settled(RED_WON, SettledBy::Concession));
    let lines: Vec<_> = table.ledger.iter().map(|line| (line.seat, line.amount, line.reason.clone())).collect();
    let retreat = LedgerReason::Retreat { battle: battle_for(3), on_credit: false };
    assert_eq!(lines, [(BLUE, -90, retreat), (RED, 3, LedgerReason::EnemyRetreated { battle: battle_for(3) })]);
    assert_eq!(table.close().owner(3), Some(RED));
}

#[test]
fn b7_several_stakes_cost_the_plain_sum_of_their_incomes() {
    let table = armed().with(|campaign| campaign.board[at(2)].income = 60);
    let mut table = table.orders(RED, ["attack 2 3"]).orders(BLUE, ["attack 3 2"]).resolve();
    table.prepare(BLUE, 2, PAY).unwrap();
    assert_eq!(table.bank(BLUE), 200 - 105);
}

#[test]
fn b7_credit_is_once_a_turn_and_costs_the_next_payment() {
    assert_eq!(with_bank(at_war(), 90).prepare(BLUE, 3, BORROW), Err(RuleError::Stale), "whoever can pay does");
    let mut table = with_bank(on_three_fronts(), 89);
    table.prepare(BLUE, 3, BORROW).unwrap();
    assert_eq!(table.prepare(BLUE, 5, BORROW), Err(RuleError::NoCredit { price: 90 }));
    let table = table.result(2, Verdict::Draw).result(5, Verdict::Draw).close();
    assert_eq!((&table.closing().incomes[&BLUE], table.bank(BLUE)), (&Income::Owed(135), 89));
    assert_eq!(table.with(|campaign| campaign.player_mut(BLUE).idle = false).resolve().close().bank(BLUE), 89 + 135);
}

#[test]
fn b7_a_debt_waits_for_a_payment_above_zero() {
    let mut table = with_bank(at_war(), 0).with(|campaign| campaign.board[at(4)].base = false);
    table.prepare(BLUE, 3, BORROW).unwrap();
    let table = table.close();
    assert_eq!((&table.closing().incomes[&BLUE], table.campaign.players[&BLUE].debts), (&Income::NoBase, 1));
}

#[test]
fn b7_retreat_is_open_until_the_rosters_are_shown() {
    let mut table = at_war();
    [RED, BLUE].into_iter().for_each(|seat| table.field(seat, 3, &[1, 3, 4]).unwrap());
    assert_eq!(table.prepare(BLUE, 3, PAY), Err(RuleError::RostersShown));
}

#[test]
fn b7_of_three_sides_one_just_drops_out_and_xp_comes_when_one_is_left() {
    let table = armed().owns(GREEN, [7]).army(GREEN, &HOST);
    let mut table = table.orders(RED, ["attack 2 3"]).orders(GREEN, ["attack 7 3"]).resolve();
    table.prepare(BLUE, 3, PAY).unwrap();
    assert_eq!((table.progress(3), table.character(RED, 1).xp), (Progress::Unplayed, 0));
    table.prepare(GREEN, 3, PAY).unwrap();
    assert_eq!((table.progress(3), table.character(RED, 1).xp), (settled(RED_WON, SettledBy::Concession), 3));
}

#[test]
fn b8_only_a_player_who_cannot_field_an_hq_and_two_troops_surrenders_and_no_xp_is_given() {
    let resting = |unit: &mut Unit| unit.condition = Condition::Resting;
    let mut table = at_war().with_unit(BLUE, 3, resting);
    assert_eq!(table.prepare(BLUE, 3, Preparation::Surrender), Err(RuleError::CanStillFight));
    let mut table = table.with_unit(BLUE, 4, resting);
    table.prepare(BLUE, 3, Preparation::Surrender).unwrap();
    assert_eq!((table.battle_at(3).exit(BLUE), table.ledger.len()), (Withdrawal::Surrendered, 0));
    assert_eq!(table.progress(3), settled(RED_WON, SettledBy::Concession));
}

/// Blue has not come to the agreed game.
fn stood_up(mut table: TestCampaign) -> TestCampaign {
    let date = time("2026-03-10 18:00");
    table.arrange(RED, 3, DateAction::Propose(date)).unwrap();
    table.arrange(BLUE, 3, DateAction::Accept(date)).unwrap();
    table.set_clock("2026-03-10 19:00");
    table
}

fn no_show(table: TestCampaign) -> TestCampaign {
    let mut table = stood_up(table);
    table.arrange(RED, 3, DateAction::ClaimAbsence(BLUE)).unwrap();
    assert_eq!(table.progress(3), Progress::Unplayed, "the curator confirms first");
    assert_eq!(table.prepare(BLUE, 3, PAY), Err(RuleError::AbsenceClaimed));
    table.step(CURATOR, TurnCommand::RuleOnAbsence { battle: battle_for(3), seat: BLUE, upheld: true }).unwrap();
    table
}

#[test]
fn b9_a_no_show_needs_a_date_that_all_accepted_and_that_has_come() {
    let mut table = at_war();
    let date = time("2026-03-10 18:00");
    assert_eq!(table.arrange(RED, 3, DateAction::Propose(time("2026-03-01 18:00"))), Err(RuleError::DatePast));
    let mut unclocked = at_war().with(|campaign| campaign.turn.deadlines = None);
    assert_eq!(unclocked.arrange(RED, 3, DateAction::Propose(time("2027-03-10 18:00"))), Err(RuleError::DateTooFar));
    table.arrange(RED, 3, DateAction::Propose(date)).unwrap();
    assert_eq!(table.arrange(BLUE, 3, DateAction::Accept(time("2026-03-11 18:00"))), Err(RuleError::Stale));
    table.set_clock("2026-03-10 19:00");
    assert_eq!(table.arrange(RED, 3, DateAction::ClaimAbsence(BLUE)), Err(RuleError::NoMissedDate));
    let mut table = stood_up(at_war());
    table.set_clock("2026-03-10 17:59");
    assert_eq!(table.arrange(RED, 3, DateAction::ClaimAbsence(BLUE)), Err(RuleError::NoMissedDate));
}

#[test]
fn b9_the_absent_lose_and_their_whole_army_rolls_privately_for_no_xp() {
    let table = no_show(at_war().rolling([("fate:3:2.1:salt2", 6), ("fate:3:2.6:salt2", 1)]));
    assert_eq!(
        (table.progress(3), table.battle_at(3).exit(BLUE)),
        (settled(RED_WON, SettledBy::Concession), Withdrawal::Absent)
    );
    assert_eq!((table.character(BLUE, 1).xp, table.unit(BLUE, 6).condition), (0, Condition::Lost { turn: 5 }));
    let fates = |viewer| table.view(viewer).battles[0].battle.aftermath.fates.len();
    assert_eq!([member(BLUE), CURATOR, member(RED)].map(fates), [6, 6, 0]);
}

#[test]
fn b9_a_setting_limits_a_no_show_to_the_roster() {
    let mut table = at_war().ruled(|rules| rules.no_show_roster_only = true);
    table.field(BLUE, 3, &[1, 3, 5]).unwrap();
    let rolled: Vec<_> = no_show(table).battle_at(3).aftermath.fates.iter().map(|fate| fate.unit.0).collect();
    assert_eq!(rolled, [1, 3, 5]);
}

#[test]
fn b9_a_forgiven_game_that_passes_the_deadline_carries_over() {
    let mut table = stood_up(at_war());
    table.arrange(RED, 3, DateAction::ClaimAbsence(BLUE)).unwrap();
    assert_eq!(table.arrange(BLUE, 3, DateAction::Forgive(BLUE)), Err(RuleError::NotASide));
    table.arrange(RED, 3, DateAction::Forgive(BLUE)).unwrap();
    assert_eq!(table.close_draft(), None);
    table.set_clock("2026-03-16 12:00");
    let table = table.close();
    assert_eq!(
        table.closing().results[0].settlement,
        Settlement { verdict: Verdict::Carried, by: SettledBy::Forgiveness }
    );
    assert_eq!(table.progress(3), Progress::Unplayed);
}

#[test]
fn b10_a_battle_is_carried_once_with_its_fortification_and_its_stakes_are_locked() {
    let table = armed().orders(RED, ["attack 2 3"]).orders(BLUE, ["fortify 3", "move 4 8"]).resolve();
    let mut table = table.result(3, Verdict::Carried).close();
    assert_eq!(table.error(RED, ["attack 2 3"]), OrderError::Locked(at(3)));
    assert_eq!(table.view(CURATOR).standings()[0], (solo(RED), Standing { locations: 2, ..Standing::default() }));
    assert_eq!(table.view(member(BLUE)).battles[0].fortification[&BLUE], 100);
    assert_eq!(
        table.apply_result_action(CURATOR, 3, ResultAction::Rule(Verdict::Carried.into())),
        Err(RuleError::CarriedOnce)
    );

    let table = table.fought(3, RED_WON, &[], &[]).resolve().close();
    assert_eq!((table.owner(3), table.campaign.board[at(3)].locked), (Some(RED), false));
    assert_eq!(table.campaign.players[&RED].tally, Tally { won: 1, ..Tally::default() });
}

#[test]
fn b10_a_penalty_takes_the_turns_income_or_locations() {
    let penalise = |no_income, location| {
        let penalties = [(RED, Penalty { no_income, locations: [at(location)].into() })].into();
        ResultAction::Rule(Ruling { penalties, ..Verdict::Void.into() })
    };
    let mut table = at_war();
    assert_eq!(table.apply_result_action(CURATOR, 3, penalise(false, 4)), Err(RuleError::NotTheirLocation));
    table.apply_result_action(CURATOR, 3, penalise(true, 2)).unwrap();
    let table = table.close();
    assert_eq!((table.closing().transfers[0].gain, table.owner(2)), (TransferCause::Forfeited, None));
    assert_eq!((&table.closing().incomes[&RED], table.bank(RED)), (&Income::Penalised(45), 200));

    let ResultAction::Rule(ruling) = penalise(true, 2) else { unreachable!() };
    let mut played = at_war().fought(3, RED_WON, &[], &[]);
    assert_eq!(
        played.apply_result_action(CURATOR, 3, ResultAction::Rule(Ruling { verdict: RED_WON, ..ruling })),
        Err(RuleError::PenaltyForPlayed)
    );
}

#[test]
fn b11_equal_attacks_are_joined_if_both_agree() {
    let table = board().owns(RED, [1, 2, 5, 9]).owns(BLUE, [4, 3, 6, 10]);
    let mut table =
        table.orders(RED, ["attack 2 3", "attack 9 10"]).orders(BLUE, ["attack 6 2", "attack 6 5"]).resolve();
    assert_eq!(table.prepare(RED, 3, Preparation::Join(battle_for(10))), Err(RuleError::NotJoinable), "both are red's");
    for _ in 0..2 {
        table.prepare(RED, 3, Preparation::Join(battle_for(2))).unwrap();
    }
    assert_eq!(table.campaign.turn.battles.len(), 4);
    table.prepare(BLUE, 2, Preparation::Join(battle_for(3))).unwrap();
    let joined = &table.battle_at(2).pairing;
    assert_eq!((joined.cause, &joined.stakes, joined.points), (BattleCause::Joined, &[at(2), at(3)].into(), 1125));
    assert_eq!(Vec::from_iter(table.campaign.turn.battles.keys().copied()), [2, 5, 10].map(battle_for));
}

#[test]
fn b11_unequal_attacks_cannot_be_joined() {
    assert_eq!(on_three_fronts().prepare(RED, 3, Preparation::Join(battle_for(2))), Err(RuleError::NotJoinable));
}

#[test]
fn b7_the_xp_survives_a_ruling_for_the_same_winner_and_never_goes_to_an_unapproved_army() {
    let mut table = at_war();
    table.prepare(BLUE, 3, PAY).unwrap();
    let table = table.won(3, RED);
    assert_eq!((table.character(RED, 1).xp, table.ledger.len()), (3, 2));

    let mut table = at_war().with(|campaign| campaign.player_mut(RED).army.approved = false);
    table.prepare(BLUE, 3, PAY).unwrap();
    assert_eq!(table.character(RED, 1).xp, 0);
}

#[test]
fn b9_the_absent_cannot_end_a_claim_by_forgiving_or_by_an_old_proposal() {
    let mut table = stood_up(at_war());
    let later = time("2026-03-12 18:00");
    table.arrange(RED, 3, DateAction::Propose(later)).unwrap();
    table.arrange(BLUE, 3, DateAction::Forgive(RED)).unwrap();
    assert_eq!(table.arrange(BLUE, 3, DateAction::ClaimAbsence(RED)), Err(RuleError::NoMissedDate));
    table.arrange(RED, 3, DateAction::ClaimAbsence(BLUE)).unwrap();
    assert_eq!(table.arrange(BLUE, 3, DateAction::Accept(later)), Err(RuleError::Stale));
    table.set_clock("2026-03-16 12:00");
    assert_eq!(table.close_draft(), None);
}

#[test]
fn b10_a_carried_battle_is_not_given_up_before_the_purchases_and_counts_as_the_turns_first() {
    let carried =
        || at_war().result(3, Verdict::Carried).close().with(|campaign| campaign.player_mut(BLUE).idle = false);
    let mut table = carried().army(BLUE, &["hq 100"]);
    assert_eq!(table.prepare(BLUE, 3, Preparation::Surrender), Err(RuleError::NotPublished));
    assert_eq!(table.resolve().view(CURATOR).unfieldable_armies, [BLUE]);

    let table = carried().fought(3, Verdict::Draw, &[(3, 1), (4, 1)], &[]).orders(BLUE, ["attack 3 2"]).resolve();
    assert_eq!(table.view(CURATOR).unfieldable_armies, []);
}

#[test]
fn b6_the_curator_may_give_a_battle_to_a_side_that_withdrew() {
    let table = no_show(at_war()).won(3, BLUE).close();
    assert_eq!((table.owner(3), table.campaign.players[&BLUE].tally.won), (Some(BLUE), 1));
}
