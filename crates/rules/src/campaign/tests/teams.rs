//! Teams (section K).

use super::*;

#[test]
fn k1_land_and_a_base_belong_to_the_team_and_its_income_is_shared_rounded_down() {
    let table = team_orders();
    assert_eq!([WEST, EAST].map(|team| table.campaign.board.base(team)), [Some(at(1)), Some(at(12))]);
    assert_eq!(table.campaign.board.ids(|location| location.base).len(), 2);
    let before = table.bank(RED);
    let table = table.orders(RED, ["move 1 2"]).orders(GREEN, ["move 1 5"]).resolve().close();
    assert_eq!(table.land(WEST), [1, 2, 5]);
    assert_eq!([RED, GREEN].map(|seat| table.bank(seat) - before), [3 * 45 / 2; 2]);
}

#[test]
fn k1_a_campaign_has_two_to_twelve_teams_or_none() {
    let teams = |count| Team::stock().chain(Team::stock()).take(count).collect();
    let is_valid = |count| Ruleset { teams: teams(count), ..Ruleset::standard() }.check().is_ok();
    assert_eq!([0, 1, 2, 12, 13].map(is_valid), [true, false, true, true, false]);
}

#[test]
fn k1_the_team_wins() {
    let mut table = club(Style::TeamWar, 4, |rules| rules.victory.last_turn = 1);
    table.beat_at(GOLD, RED, 6);
    assert_eq!(table.close().campaign.stage, Stage::Ended { winner: Some(EAST) });
}

#[test]
fn k2_team_mates_cannot_attack_each_other_and_arrive_as_one() {
    let mut table = team_orders().holding(WEST, [2]);
    assert_eq!(table.error(GREEN, ["attack 1 2"]), OrderError::NotEnemy(at(2)));
    let table = table.orders(RED, ["move 2 3"]).orders(GREEN, ["move 2 3"]).resolve();
    assert_eq!((table.pairs().len(), table.land(WEST)), (0, vec![1, 2, 3]));
}

#[test]
fn k2_team_mates_who_attack_one_location_are_one_side_and_share_its_points() {
    let table = team_orders().holding(EAST, [2]).orders(RED, ["attack 1 2"]).orders(GREEN, ["attack 1 2"]).resolve();
    assert_eq!(table.pairs(), [[RED, BLUE, GREEN]]);
    assert_eq!(table.sizes(battle_for(2)), [500, 1000, 500]);
    let table = table.won(2, GREEN).close();
    assert_eq!((table.land(WEST), table.campaign.players[&RED].tally.won), (vec![1, 2], 1));
}

#[test]
fn k3_a_defence_falls_to_whoever_has_fewest_games_until_a_team_mate_takes_it() {
    let table = team_orders().holding(EAST, [2, 5]).holding(WEST, [11]);
    let mut table = table.orders(RED, ["attack 1 2"]).orders(BLUE, ["attack 12 11"]).resolve();
    assert_eq!(table.pairs(), [[RED, GOLD], [BLUE, GREEN]]);
    let take = TurnCommand::TakeDefence(battle_for(2));
    assert_eq!(table.step(member(GREEN), take.clone()), Err(RuleError::NotYourDefence));
    table.step(member(BLUE), take).unwrap();
    assert_eq!(table.pairs()[0], [RED, BLUE]);
}

#[test]
fn k4_team_mates_see_each_others_orders_and_scouting_and_cannot_act_for_each_other() {
    let mut table = team_orders().city(5).orders(RED, ["move 1 2", "scout 1 5"]);
    let sees_orders = |who| table.view(member(who)).players[&RED].shared_sheet.is_some();
    assert_eq!([GREEN, BLUE].map(sees_orders), [true, false]);
    assert_eq!(table.view(member(GREEN)).secrets(RED), None);
    assert_eq!(table.write(member(GREEN), RED, &["move 1 5"]), Err(RuleError::NotYourSeat));
    let table = table.resolve();
    assert_eq!([GREEN, BLUE].map(|who| table.view(member(who)).knows_city(at(5))), [true, false]);
}

#[test]
fn k4_a_sealed_curator_sees_what_their_team_sees() {
    let table = team_orders().curated_by(GREEN).orders(RED, ["move 1 2"]).orders(BLUE, ["move 12 8"]);
    let view = table.view(member(GREEN));
    assert_eq!([RED, BLUE].map(|seat| view.players[&seat].shared_sheet.is_some()), [true, false]);
}

#[test]
fn k4_somebody_who_joins_during_play_sees_the_teams_orders_only_once_welcomed() {
    let mut table = team_orders().orders(RED, ["move 1 2"]);
    table.apply(MILITIA, Command::TakeSeat(ArmyIdentity { team: Some(WEST), ..identity(5) })).unwrap();
    let sees_orders = |table: &TestCampaign| table.view(MILITIA).players[&RED].shared_sheet.is_some();
    assert!(!sees_orders(&table));
    let welcome = Command::Welcome(SeatId(5));
    for outsider in [MILITIA, member(BLUE)] {
        assert_eq!(table.apply(outsider, welcome.clone()), Err(RuleError::NotInThatTeam));
    }
    table.apply(member(GREEN), welcome).unwrap();
    assert!(sees_orders(&table));
}

#[test]
fn k5_a_player_picks_a_team_or_gets_the_smallest() {
    let mut table = gathering(Style::TeamWar.rules(), 0);
    for (index, team) in [Some(EAST), Some(EAST), None, None, None].into_iter().enumerate() {
        let role = Role::Player(ArmyIdentity { team, ..identity(index) });
        table.campaign.add_account_member("someone".into(), role).unwrap();
    }
    let teams = Vec::from_iter(table.campaign.players.keys().map(|&seat| table.campaign.team_of(seat)));
    assert_eq!(teams, [EAST, EAST, WEST, WEST, WEST]);
}

#[test]
fn k5_the_curator_moves_a_player_between_turns_and_the_old_team_keeps_their_wins() {
    let mut table = club(Style::TeamWar, 4, |rules| rules.score.locations = 0);
    table.beat_at(GREEN, BLUE, 6);
    assert_eq!(table.apply(member(GREEN), Command::MoveToTeam(GREEN, EAST)), Err(RuleError::NotCurator));
    table.apply(CURATOR, Command::MoveToTeam(GREEN, EAST)).unwrap();
    assert_eq!(table.campaign.team_of(GREEN), WEST);
    let table = table.close();
    assert_eq!(table.campaign.team_of(GREEN), EAST);
    assert_eq!([WEST, EAST].map(|team| table.campaign.scoreboard().team(team).of(Measure::Wins)), [1, 0]);
}
