use super::*;
use crate::dice::Face;
use crate::text::Text;

#[test]
fn the_turn_waits_for_every_result() {
    let mut table = front().orders(RED, ["attack 2 3"]).resolve();
    let close = TurnCommand::Close { digest: String::new(), story: String::new(), winner: None };
    assert_eq!(table.step(CURATOR, close), Err(RuleError::BattlesUnsettled));
}

#[test]
fn m3_winning_a_base_back_does_not_restore_it() {
    let table =
        board().owns(RED, [2, 1]).owns(BLUE, [4, 3]).orders(BLUE, ["attack 3 2"]).resolve().won(2, BLUE).close();
    assert!(table.closing().transfers[0].was_base);
    let table = table.orders(RED, ["attack 1 2"]).resolve().won(2, RED).close();
    assert_eq!(table.closing().incomes[&RED], Income::NoBase);
}

#[test]
fn a4_a_city_pays_its_share_and_its_buildings_in_full() {
    let granary = |campaign: &mut Campaign| campaign.hidden_facts_mut(at(5)).buildings.push(Face::ALL[0]);
    let table = front().city(5).with(granary).rolling([("city:5", 2)]).orders(RED, ["move 1 5"]).resolve().close();
    let Income::Paid(yields) = &table.closing().incomes[&RED] else { panic!("red has a base") };
    assert_eq!(yields[2], LocationIncome { location: at(5), land: 22, buildings: 20 });
    assert_eq!((table.ledger[0].amount, table.ledger[0].balance), (132, 132));
}

#[test]
fn c6_battle_on_the_conquerors_table_means_razed() {
    let table = front()
        .city(3)
        .rolling([("survives:3", 5), ("treaty:3", 1)])
        .orders(RED, ["attack 2 3"])
        .resolve()
        .won(3, RED)
        .close();
    assert!(matches!(table.closing().cities[0].fate, Fate::Survived { .. }));
    assert!(table.campaign.board[at(3)].razed);
}

#[test]
fn s3_no_preview_shows_the_dice_of_a_conquered_city() {
    let preview = |survives| {
        front()
            .city(3)
            .rolling([("survives:3", survives)])
            .orders(RED, ["attack 2 3"])
            .resolve()
            .won(3, RED)
            .close_draft()
            .unwrap()
    };
    assert_eq!(preview(1), preview(6));
    assert_eq!(preview(1).besieged, [at(3)]);
}

#[test]
fn v1_an_upheld_objective_wins_at_the_close() {
    let mut table = front();
    let claim = || Command::ClaimObjective { seat: RED, note: "done".into() };
    let rule = |upheld| Command::RuleOnClaim { seat: RED, upheld, reason: String::new() };
    assert_eq!(table.apply(member(RED), claim()), Err(RuleError::NoObjective));
    table.apply(CURATOR, Command::WriteObjective(RED, Some(Text::Typed("hold on".into())))).unwrap();
    for upheld in [false, true] {
        table.apply(member(RED), claim()).unwrap();
        table.apply(CURATOR, rule(upheld)).unwrap();
    }
    let table = table.resolve().close();
    assert_eq!(table.closing().contenders, [Contender { team: solo(RED), victories: vec![Victory::Objective] }]);
    assert_eq!(table.campaign.stage, Stage::Ended { winner: Some(solo(RED)) });
}

#[test]
fn v2_only_a_player_down_to_one_location_may_leave() {
    assert_eq!(front().apply(member(RED), Command::Leave(RED)), Err(RuleError::TooManyLocationsToLeave));
}

#[test]
fn v2_leaving_concedes_open_battles_and_frees_the_land() {
    let mut table = front().owns(GREEN, [7]).orders(GREEN, ["attack 7 3"]).resolve();
    table.apply(member(GREEN), Command::Leave(GREEN)).unwrap();
    let conceded = Settlement { verdict: Verdict::Won(Side::Player(BLUE)), by: SettledBy::Concession };
    assert_eq!(table.progress(3), Progress::Settled(conceded));
    let table = table.close();
    assert_eq!(table.closing().defeats, [Defeat::Left(GREEN)]);
    assert_eq!((table.owner(7), table.campaign.board[at(7)].base), (None, false));
}

#[test]
fn b6_an_abandoned_stake_goes_to_its_only_claimant_or_turns_neutral() {
    let abandoned = |table: TestCampaign, battle, verdict| {
        let mut table = table.resolve();
        table.apply(member(GREEN), Command::Leave(GREEN)).unwrap();
        let table = table.result(battle, verdict).close();
        table
            .closing()
            .transfers
            .iter()
            .map(|transfer| (transfer.location, transfer.to, transfer.gain))
            .collect::<Vec<_>>()
    };
    let besieged = || board().owns(RED, [1, 6]).owns(BLUE, [4, 3]).owns(GREEN, [7]).orders(RED, ["attack 6 7"]);
    assert_eq!(
        abandoned(besieged().orders(BLUE, ["attack 3 7"]), 7, Verdict::Draw),
        [(at(7), None, TransferCause::Abandoned)]
    );

    let mirrored = besieged()
        .orders(GREEN, ["attack 7 6"])
        .with(|c| c.board[at(10)].owner = Some(solo(BLUE)))
        .orders(BLUE, ["attack 10 6"]);
    let transfers = abandoned(mirrored, 6, Verdict::Won(Side::Player(BLUE)));
    assert_eq!(
        transfers,
        [(at(6), Some(solo(BLUE)), TransferCause::Won), (at(7), Some(solo(RED)), TransferCause::Abandoned)]
    );
}

#[test]
fn v2_the_curator_rules_if_nobody_is_left() {
    let mut table = board().owns(RED, [1]).owns(BLUE, [4]);
    for seat in [RED, BLUE] {
        table.apply(member(seat), Command::Leave(seat)).unwrap();
    }
    let table = table.resolve();
    assert_eq!(table.close_draft().unwrap().choice, [None, Some(solo(RED)), Some(solo(BLUE))]);
    assert_eq!(table.close().campaign.stage, Stage::Ended { winner: None });
}

#[test]
fn v3_of_several_winners_the_app_proposes_most_land_then_the_larger_bank() {
    let easy = |campaign: &mut Campaign| {
        Arc::make_mut(&mut campaign.rules).victory.locations_above = 1;
        campaign.player_mut(BLUE).bank = 1;
    };
    let mut table = front().owns(GREEN, [9, 10, 11]).with(easy).resolve();
    let CloseDraft { choice, digest, .. } = table.close_draft().unwrap();
    assert_eq!(choice, [Some(solo(GREEN)), Some(solo(BLUE)), Some(solo(RED))]);
    let close = |winner| TurnCommand::Close { digest: digest.clone(), story: String::new(), winner };
    assert_eq!(table.step(CURATOR, close(None)), Err(RuleError::NotAContender));
    assert_eq!(table.step(CURATOR, close(Some(solo(RED)))), Ok(()));
    assert_eq!(table.campaign.stage, Stage::Ended { winner: Some(solo(RED)) });
}
