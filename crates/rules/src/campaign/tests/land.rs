//! How land changes hands (section L).

use super::*;

fn claiming(change: impl FnOnce(&mut ClaimRules)) -> TestCampaign {
    let mut table = logging(|rules| change(&mut rules.land.claims)).holding(solo(BLUE), [2]);
    table.beat(RED, BLUE);
    table
}

fn win(claims: i32) -> OutcomeRow {
    OutcomeRow { claims, ..OutcomeRow::plain(BattleOutcome::Won) }
}

#[test]
fn l1_land_changes_hands_by_stakes_by_claims_or_by_influence() {
    let land_after_a_win = |changes_by| {
        let mut table = logging(|rules| {
            rules.games.at_locations = true;
            rules.land.changes_by = changes_by;
            rules.outcomes[0].influence = 1;
        });
        table.beat_at(RED, BLUE, 7);
        let at_once = table.land(solo(RED));
        (at_once, table.close().land(solo(RED)))
    };
    assert_eq!(land_after_a_win(LandChange::Stakes), (vec![1], vec![1, 7]));
    assert_eq!(land_after_a_win(LandChange::Claims), (vec![1], vec![1, 2]));
    assert_eq!(land_after_a_win(LandChange::Influence), (vec![1, 7], vec![1, 7]));
}

#[test]
fn l1_with_claims_a_battle_that_orders_made_moves_no_land_by_itself() {
    let table = club(Style::CurrentEdition, 2, |rules| {
        rules.land.changes_by = LandChange::Claims;
        rules.outcomes = vec![win(1)];
    });
    let mut table = table.holding(solo(BLUE), [2]).orders(RED, ["attack 1 2"]).resolve().won(2, RED);
    table.claim(RED, 5).unwrap();
    assert_eq!(table.close().land(solo(RED)), [1, 5]);
}

#[test]
fn l2_the_first_row_that_fits_applies() {
    let claims_for = |margin: i32, blue_holds_more: bool| {
        let mut table = logging(|rules| {
            rules.games.victory_points = true;
            rules.outcomes = vec![
                OutcomeRow { margin: Some(45), opponent_holds_at_most: Some(1), ..win(2) },
                OutcomeRow { opponent_holds_at_most: Some(1), ..win(1) },
                OutcomeRow { margin: Some(25), ..win(3) },
                OutcomeRow { opponent_holds_more: true, ..win(4) },
            ];
        });
        if blue_holds_more {
            table = table.holding(solo(BLUE), [11]);
        }
        table.score_game([(RED, 10 + margin), (BLUE, 10)]);
        table.open_claims(RED)
    };
    assert_eq!([(45, false), (44, false), (25, true), (24, true)].map(|(by, more)| claims_for(by, more)), [2, 1, 3, 4]);
}

#[test]
fn l2_a_row_also_gives_bank_and_score_and_the_curator_can_grant_claims() {
    let loss = OutcomeRow { bank: 30, score: 2, ..OutcomeRow::plain(BattleOutcome::Lost) };
    let mut table = logging(|rules| rules.outcomes.push(loss));
    let before = (table.bank(BLUE), table.score(solo(BLUE)));
    table.beat(RED, BLUE);
    assert_eq!((table.bank(BLUE), table.score(solo(BLUE))), (before.0 + 30, before.1 + 2));
    table.correct(Correction::GrantClaims(BLUE, 2)).unwrap();
    assert_eq!(table.open_claims(BLUE), 2);
}

#[test]
fn l3_the_settings_say_whose_land_a_claim_takes_and_where() {
    let targets = |whose, anywhere| {
        claiming(|claims| *claims = ClaimRules { whose, anywhere, ..ClaimRules::default() }).targets(RED)
    };
    assert_eq!(targets(ClaimableLand::Either, false), [2, 5]);
    assert_eq!(targets(ClaimableLand::Neutral, false), [5]);
    assert_eq!(targets(ClaimableLand::Beaten, false), [2]);
    assert_eq!(targets(ClaimableLand::Beaten, true), [2, 12]);
    assert_eq!(targets(ClaimableLand::NeutralFirst, true), [3, 5, 6, 7, 8, 10, 11]);
    let full = claiming(|claims| claims.whose = ClaimableLand::NeutralFirst);
    assert_eq!(full.holding(solo(GOLD), [3, 5, 6, 7, 8, 10, 11]).targets(RED), [2]);
}

#[test]
fn l3_with_no_legal_location_next_to_ones_own_the_nearest_counts() {
    let mut table = claiming(|claims| claims.whose = ClaimableLand::Neutral).holding(solo(GOLD), [5]);
    assert_eq!(table.targets(RED), [3, 6]);
    assert_eq!(table.claim(RED, 7), Err(RuleError::NotClaimable));
    table.claim(RED, 6).unwrap();
    assert_eq!((table.land(solo(RED)), table.open_claims(RED)), (vec![1, 6], 0));
}

#[test]
fn l3_bases_can_be_safe() {
    let targets = |bases_safe| {
        let mut table = logging(|rules| {
            rules.land.bases = true;
            rules.land.claims = ClaimRules { whose: ClaimableLand::Beaten, bases_safe, ..ClaimRules::default() };
        });
        table.beat(RED, BLUE);
        table.targets(RED)
    };
    assert_eq!([true, false].map(targets), [vec![], vec![12]]);
}

#[test]
fn l3_a_claim_can_need_a_roll_which_is_harder_far_away() {
    let takes = |id: i32| {
        let rules = ClaimRules { anywhere: true, dice: 2, needed_near: 7, needed_far: 8, ..ClaimRules::default() };
        let labels = [1, 2].map(|die| format!("claim:1.{die}:{id}"));
        let mut table = claiming(|claims| *claims = rules).rolling([(&labels[0], 3), (&labels[1], 4)]);
        table.claim(RED, id).unwrap();
        (table.owner(id), table.open_claims(RED))
    };
    assert_eq!([2, 12].map(takes), [(Some(RED), 0), (Some(BLUE), 0)]);
}

#[test]
fn l4_claims_are_first_come_first_served_and_only_their_own_player_spends_them() {
    let mut table = claiming(|_| {});
    table.beat(GOLD, GREEN);
    let late = TurnCommand::SpendClaim { claim: 1, location: at(5), owner: None };
    assert_eq!(table.step(member(GOLD), late.clone()), Err(RuleError::NotYourSeat));
    table.claim(GOLD, 5).unwrap();
    assert_eq!(table.step(member(RED), late), Err(RuleError::ClaimedMeanwhile));
    assert_eq!(table.open_claims(RED), 1);
}

#[test]
fn l4_a_leftover_claim_takes_the_nearest_location_with_the_lowest_number_or_lapses() {
    let land = |spend| claiming(|claims| claims.spend_leftovers = spend).close().land(solo(RED));
    assert_eq!([true, false].map(land), [vec![1, 2], vec![1]]);
}

#[test]
fn l4_correcting_a_result_withdraws_its_unspent_claims_and_the_preview_shows_the_spent_ones() {
    let mut table = logging(|rules| rules.outcomes = vec![win(2)]);
    let battle = table.beat(RED, BLUE);
    table.claim(RED, 5).unwrap();
    let action = ResultAction::Rule(won_by(BLUE).into());
    let ruling = Command::InTurn(1, TurnCommand::InBattle { battle, revision: table.game(battle).revision, action });
    let preview = table.campaign.preview_consequences(CURATOR, ruling.clone(), table.now).unwrap();
    assert!(preview.contains(&Consequence::ClaimStays(table.campaign.land_claims[0].clone())), "{preview:?}");
    table.apply(CURATOR, ruling).unwrap();
    assert_eq!((table.open_claims(RED), table.open_claims(BLUE), table.land(solo(RED))), (0, 2, vec![1, 5]));
}

#[test]
fn l5_the_highest_influence_alone_owns_a_location_and_it_stays_within_bounds() {
    let mut table = club(Style::TeamWar, 4, |rules| rules.land.influence.most = 3);
    let mut after = |winner, loser| {
        table.beat_at(winner, loser, 6);
        let location = &table.campaign.board[at(6)];
        (location.influence_of(WEST), location.influence_of(EAST), location.owner)
    };
    assert_eq!(after(RED, BLUE), (2, 0, Some(WEST)));
    assert_eq!(after(GOLD, GREEN), (2, 2, None));
    assert_eq!(after(GOLD, RED), (2, 3, Some(EAST)));
}

#[test]
fn l5_a_corrected_result_takes_its_influence_back() {
    let mut table = club(Style::TeamWar, 4, |_| {});
    let id = table.beat_at(RED, BLUE, 6);
    table.say(CURATOR, id, ResultAction::Rule(won_by(BLUE).into())).unwrap();
    assert_eq!(table.campaign.board[at(6)].influence, [(EAST, 2)].into());
}

#[test]
fn l6_defeat_income_and_the_need_for_a_base_can_each_be_switched_off() {
    let after_losing_the_base = |change: fn(&mut LandRules), keeps_land: bool| {
        let mut table = club(Style::CurrentEdition, 3, |rules| change(&mut rules.land)).holding(solo(BLUE), [2]);
        if keeps_land {
            table = table.holding(solo(RED), [5]);
        }
        let before = table.bank(RED);
        let table = table.orders(BLUE, ["attack 2 1"]).resolve().won(1, BLUE).close();
        (table.campaign.players[&RED].status, table.bank(RED) - before)
    };
    assert_eq!(after_losing_the_base(|_| {}, false).0, Status::Defeated);
    assert_eq!(after_losing_the_base(|land| land.defeat = false, false).0, Status::Playing);
    assert_eq!(after_losing_the_base(|_| {}, true).1, 0);
    assert_eq!(after_losing_the_base(|land| land.income_needs_base = false, true).1, 45);
    assert_eq!(after_losing_the_base(|land| land.bases = false, true).1, 45);
    assert_eq!(after_losing_the_base(|land| [land.bases, land.income] = [false; 2], true).1, 0);
}

#[test]
fn l6_scouting_cities_keys_the_anomaly_and_the_storm_can_be_switched_off() {
    let mut table = club(Style::CurrentEdition, 2, |rules| rules.land.scouting = false);
    assert_eq!(table.error(RED, ["scout 1 2"]), OrderError::ScoutingOff);

    let Campaign { mut board, hidden_facts, .. } = board().city(2).campaign;
    board[at(3)].kind = LocationKind::Key;
    board[at(6)] = Location { kind: LocationKind::Anomaly, opens_on: 4, ..board[at(6)].clone() };
    let features = |change: fn(&mut LandRules)| {
        let mut rules = Ruleset::standard();
        change(&mut rules.land);
        let full_map = FullMap { board: board.clone(), hidden_facts: hidden_facts.clone() };
        let campaign = TestCampaign::with_rules(rules, full_map, None).campaign;
        let is_special = |id| campaign.board[at(id)].kind != LocationKind::Plain;
        [campaign.hidden_facts[&at(2)].city, is_special(3), is_special(6), campaign.board[at(6)].is_closed(1)]
    };
    assert_eq!(features(|land| land.cities = false), [false, true, true, true]);
    assert_eq!(features(|land| land.keys = false), [true, false, true, true]);
    assert_eq!(features(|land| land.anomaly = false), [true, true, false, false]);
    assert_eq!(features(|land| land.storm = false), [true, true, true, false]);
}

#[test]
fn l6_each_team_starts_with_the_set_number_of_locations() {
    let table = club(Style::TeamWar, 2, |rules| rules.land.starting_locations = 5);
    assert_eq!([WEST, EAST].map(|team| table.land(team).len()), [5; 2]);
    let table = logging(|rules| rules.land.starting_locations = 3);
    assert_eq!([RED, BLUE, GREEN, GOLD].map(|seat| table.land(solo(seat)).len()), [3; 4]);
}
