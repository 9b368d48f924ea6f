//! Where games come from, and their terms (section G).

use std::collections::BTreeSet;

use chrono::TimeDelta;

use super::*;
use crate::dice::Seed;

fn league(players: usize) -> TestCampaign {
    club(Style::League, players, |_| {})
}

#[test]
fn g1_with_no_actions_there_are_no_orders_and_nobody_is_given_one() {
    let mut table = league(4);
    assert_eq!(table.write(member(RED), RED, &["move 1 2"]), Err(RuleError::NoOrders));
    for _ in 0..3 {
        table = table.resolve();
        assert_eq!(table.resolution().resolved_orders, []);
        table = table.draw_all();
    }
    assert_eq!(table.land(solo(RED)), [1]);
    assert_eq!(logging(|_| {}).view(CURATOR).phase, Some(Phase::Battles));
}

#[test]
fn g1_a_turn_can_have_one_action_and_games_from_orders_and_from_pairing() {
    let mut table = club(Style::CurrentEdition, 4, |rules| {
        rules.games.actions = 1;
        rules.games.paired = true;
    })
    .holding(solo(BLUE), [2]);
    assert_eq!(table.error(RED, ["attack 1 2", "move 1 5"]), OrderError::TooManyActions);
    assert_eq!(table.orders(RED, ["attack 1 2"]).resolve().pairs(), [[RED, BLUE], [GREEN, GOLD]]);
}

#[test]
fn g2_those_who_are_coming_get_one_game_each_and_the_usual_answer_is_remembered() {
    let mut table = league(4);
    table.attend(RED, Attendance::NotComing, true).unwrap();
    table.attend(BLUE, Attendance::NotComing, false).unwrap();
    let for_another = TurnCommand::Attend { answers: [(GOLD, Attendance::NotComing)].into(), as_usual: false };
    assert_eq!(table.step(member(RED), for_another), Err(RuleError::NotYourSeat));
    let mut table = table.resolve();
    assert_eq!(table.pairs(), [[GREEN, GOLD]]);
    assert_eq!(table.attend(RED, Attendance::Coming, false), Err(RuleError::SignUpClosed));
    assert_eq!(table.draw_all().view(CURATOR).coming(), [BLUE, GREEN, GOLD]);
}

#[test]
fn g2_pairs_go_across_teams_and_then_repeat_as_little_as_they_can() {
    let mut table = club(Style::League, 6, |rules| rules.teams = two_teams());
    let mut met = BTreeSet::new();
    for _ in 0..3 {
        table = table.resolve();
        for pair in table.pairs() {
            assert_ne!(table.campaign.team_of(pair[0]), table.campaign.team_of(pair[1]));
            met.insert(pair);
        }
        table = table.draw_all();
    }
    assert_eq!(met.len(), 9);
}

#[test]
fn g2_among_equals_neighbours_on_the_map_are_paired() {
    let table = league(4).holding(solo(RED), [5]).holding(solo(BLUE), [8]).resolve();
    assert_eq!(table.pairs(), [[RED, GOLD], [BLUE, GREEN]]);
}

#[test]
fn g2_the_odd_one_out_rotates_unless_somebody_plays_twice() {
    let mut table = league(3);
    let mut sat_out = BTreeSet::new();
    for _ in 0..3 {
        table = table.resolve();
        sat_out.extend(table.resolution().odd_one_out);
        table = table.draw_all();
    }
    assert_eq!(sat_out, [RED, BLUE, GREEN].into());
    table.attend(BLUE, Attendance::Twice, false).unwrap();
    assert_eq!(table.resolve().pairs(), [[RED, BLUE], [BLUE, GREEN]]);
}

#[test]
fn g2_the_curator_swaps_names_before_publishing() {
    let mut table = league(4).holding(solo(RED), [5]).holding(solo(BLUE), [8]).lock();
    let swap = TurnCommand::Amend(BattleId::Paired(1), BattleChange::Swap(GOLD, BLUE));
    assert_eq!(table.step(member(RED), swap.clone()), Err(RuleError::NotCurator));
    table.step(CURATOR, swap).unwrap();
    assert_eq!(table.resolve().pairs(), [[RED, BLUE], [GREEN, GOLD]]);
}

#[test]
fn g2_autopilot_publishes_the_pairs_and_ends_a_turn_in_which_anything_was_played() {
    let mut table = league(4);
    table.apply(CURATOR, Command::SetAutopilot(true)).unwrap();
    let work_at = |table: &mut TestCampaign, deadline| {
        table.now = instant(table.campaign.zone, deadline);
        while table.campaign.run_autopilot(table.now, Seed([1; 32])).unwrap().is_some() {}
        (table.pairs().len(), table.campaign.turn.number)
    };
    let deadlines = table.campaign.turn.deadlines.unwrap();
    assert_eq!(work_at(&mut table, deadlines.resolution), (2, 1));
    assert_eq!(work_at(&mut table, deadlines.summary), (2, 1));
    assert_eq!(table.campaign.autopilot_blocker(table.now), Some(AutopilotBlocker::NoGames));
    table.say(CURATOR, BattleId::Paired(1), ResultAction::Rule(Verdict::Draw.into())).unwrap();
    assert_eq!(work_at(&mut table, deadlines.summary), (0, 2));
    assert_eq!(table.campaign.players.values().map(|player| player.tally.drawn).sum::<i32>(), 2);
}

#[test]
fn g3_a_logged_game_counts_once_the_other_side_confirms_or_stays_silent() {
    let mut table = logging(|_| {});
    let won = NewGame { result: Some((RED_WON, Vec::new())), ..duel(RED, BLUE) };
    assert_eq!(table.add_game(member(GREEN), won.clone()), Err(RuleError::NoLogging));
    table.add_game(member(RED), won).unwrap();
    assert_eq!(table.open_claims(RED), 0);
    table.see_reports(BLUE);
    table.wait(TimeDelta::hours(table.campaign.rules.silence_confirms_hours));
    assert_eq!(table.open_claims(RED), 1);
}

#[test]
fn g3_a_game_that_is_sent_twice_or_by_both_players_is_logged_once() {
    let mut table = logging(|_| {});
    let won = NewGame { result: Some((RED_WON, Vec::new())), ..duel(RED, BLUE) };
    let id = table.add_game(member(RED), won.clone()).unwrap();
    assert_eq!(table.step(member(RED), TurnCommand::AddGame(won.clone())), Err(RuleError::GameAlreadyAdded(id)));
    assert_eq!(table.add_game(member(BLUE), won), Err(RuleError::GameOpen(id)));
}

#[test]
fn g3_only_a_players_first_games_count_and_the_rest_are_friendlies() {
    let mut table = logging(|rules| rules.games.counted_per_turn = 1);
    table.beat(RED, BLUE);
    let second = table.beat(RED, GREEN);
    assert_eq!(table.game(second).friendly, [RED].into());
    let tally = |seat| table.view(CURATOR).players[&seat].tally;
    assert_eq!((table.open_claims(RED), tally(RED).won, tally(GREEN).lost), (1, 1, 1));
}

#[test]
fn g3_a_location_is_needed_if_the_rules_ask_and_team_mates_play_friendlies() {
    let mut table = club(Style::TeamWar, 4, |_| {});
    assert_eq!(table.add_game(member(RED), duel(RED, BLUE)), Err(RuleError::LocationMissing));
    let id = table.beat_at(RED, GREEN, 6);
    assert_eq!((&table.game(id).friendly, table.land(WEST)), (&[RED, GREEN].into(), vec![1]));
}

#[test]
fn g4_in_the_rulebooks_style_too_the_curator_adds_and_cancels_a_game() {
    let mut table = front().resolve();
    assert_eq!(table.add_game(member(RED), duel(RED, BLUE)), Err(RuleError::NoLogging));
    let id = table.add_game(CURATOR, duel(RED, BLUE)).unwrap();
    assert_eq!(table.step(member(RED), TurnCommand::CancelGame(id)), Err(RuleError::NotCurator));
    table.step(CURATOR, TurnCommand::CancelGame(id)).unwrap();
    assert_eq!(table.close().closing().results[0].settlement.verdict, Verdict::Void);
}

#[test]
fn g4_a_game_that_is_added_on_a_club_night_gets_the_next_table() {
    let mut table = league(3).resolve();
    let id = table.add_game(CURATOR, duel(table.resolution().odd_one_out.unwrap(), table.pairs()[0][0])).unwrap();
    assert_eq!(table.game(id).pairing.game.unwrap().table, Some(2));
}

#[test]
fn g4_a_stand_in_reports_for_the_army() {
    let mut table = league(2).resolve();
    let id = BattleId::Paired(1);
    let report = ResultAction::Report(RED_SIDE, RED_WON, BTreeMap::new());
    assert_eq!(table.say(MILITIA, id, report.clone()), Err(RuleError::NotYourBattle));
    let stand_in = |who| TurnCommand::Amend(id, BattleChange::StandIn(RED, Some(who)));
    assert_eq!(table.step(CURATOR, stand_in(member(BLUE))), Err(RuleError::StandInIsSide));
    table.step(CURATOR, stand_in(MILITIA)).unwrap();
    table.say(MILITIA, id, report).unwrap();
    table.say(member(BLUE), id, ResultAction::Confirm(BLUE_SIDE)).unwrap();
    assert_eq!(table.open_claims(RED), 1);
}

#[test]
fn g4_a_player_who_is_away_is_not_paired_awaited_or_given_a_random_order() {
    let mut table = league(3);
    table.apply(member(GREEN), Command::SetAway(GREEN, [1].into())).unwrap();
    assert_eq!(table.resolve().pairs(), [[RED, BLUE]]);

    let mut table = front().with(|campaign| campaign.player_mut(RED).idle = true);
    table.apply(member(RED), Command::SetAway(RED, [5].into())).unwrap();
    assert_eq!(table.view(CURATOR).unsent(), [BLUE]);
    assert!(table.resolve().resolved_orders(RED).iter().all(|(order, _)| !order.is_advance()));
}

#[test]
fn g5_a_mission_comes_by_turn_by_a_roll_or_typed() {
    let missions = ["north", "south"].map(typed);
    let with = |choice| {
        club(Style::League, 2, |rules| {
            rules.games.mission_choice = choice;
            rules.games.missions = missions.to_vec();
        })
        .resolve()
    };
    let mission = |table: &TestCampaign| table.game(BattleId::Paired(1)).pairing.mission.clone();
    let mut table = with(MissionChoice::ByTurn);
    for index in [0, 1, 0] {
        assert_eq!(mission(&table).as_ref(), Some(&missions[index]));
        table = table.draw_all().resolve();
    }
    assert!(missions.contains(&mission(&with(MissionChoice::Rolled)).unwrap()));
    let mut table = with(MissionChoice::Typed);
    assert_eq!(mission(&table), None);
    table.step(CURATOR, TurnCommand::Amend(BattleId::Paired(1), BattleChange::Mission(Some(typed("own"))))).unwrap();
    assert_eq!(mission(&table), Some(typed("own")));
}

#[test]
fn g5_the_winner_follows_from_the_victory_points() {
    let mut table = logging(|rules| rules.games.victory_points = true);
    let without = NewGame { result: Some((RED_WON, Vec::new())), ..duel(RED, BLUE) };
    let logged = Command::InTurn(1, TurnCommand::AddGame(without));
    let refusal = table.campaign.clone().apply(member(RED), logged, table.now, Seed([1; 32])).err();
    assert_eq!(refusal, Some(RuleError::VictoryPointsMissing));
    let games = [[(RED, 40), (BLUE, 65)], [(GREEN, 50), (GOLD, 50)]].map(|sides| table.score_game(sides));
    let verdict = |id| table.campaign.progress(table.game(id), table.now).settlement().unwrap().verdict;
    assert_eq!(games.map(verdict), [won_by(BLUE), Verdict::Draw]);
}

#[test]
fn g6_sizes_follow_the_schedule_and_the_last_holds() {
    let mut table = club(Style::League, 2, |rules| rules.games.sizes = vec![700, 1000]);
    for size in [700, 1000, 1000] {
        table = table.resolve();
        assert_eq!(table.sizes(BattleId::Paired(1)), [size; 2]);
        table = table.draw_all();
    }
}

#[test]
fn g6_the_smaller_side_and_the_defender_add_points() {
    let table = logging(|rules| {
        rules.games.sizes.clear();
        rules.games.at_locations = true;
        rules.games.underdog_points = 50;
        rules.games.underdog_cap = 120;
        rules.games.defender_points = 200;
    });
    let mut table = table.holding(solo(RED), [2, 3, 6]).holding(solo(GOLD), [10]);
    let mut sizes = |one, other, id| {
        let game = table.add_game(member(one), NewGame { location: Some(at(id)), ..duel(one, other) }).unwrap();
        table.sizes(game)
    };
    assert_eq!(sizes(RED, GOLD, 3), [1250 + 200, 1250 + 100]);
    assert_eq!(sizes(RED, BLUE, 5), [750, 750 + 120]);
}
