//! Rosters: B1 to B5, with the garrison and the bastion.

use Detachment::{Allied, Main};
use UnitRole::{Elites, HeavySupport, Hq, Troops};

use super::*;
use crate::dice::Face;

fn fortified(units: &[i32], points: Points) -> Selection {
    Selection { fortifications: vec![Fortification { name: "wall".into(), points }], ..pick(units) }
}

fn slots<const N: usize>(quotas: [(UnitRole, usize, usize); N]) -> Slots {
    Slots(quotas.into_iter().map(|(role, least, most)| (role, Quota { least, most })).collect())
}

#[test]
fn b1_a_roster_keeps_to_the_points_limit() {
    let mut table = at_war().army(RED, &["hq 1050", "troops 100", "troops 100", "troops 101"]);
    assert_eq!(table.errors(RED, 3, &pick(&[1, 2, 4])), [RosterError::OverLimit { by: 1 }]);
    assert_eq!(table.field(RED, 3, &[1, 2, 4]), Err(RuleError::RosterIllegal));
    assert_eq!(table.field(RED, 3, &[1, 2, 3]), Ok(()));
}

#[test]
fn b1_a_roster_fills_the_force_chart_and_transports_take_no_slot() {
    let army = ["hq 1", "troops 1", "troops 1", "elites 1", "elites 1", "elites 1", "transport 1", "transport 1"];
    let table = at_war().army(RED, &army);
    let errors = [
        RosterError::TooFew { detachment: Main, role: Troops, least: 2 },
        RosterError::TooMany { detachment: Main, role: Elites, most: 2 },
    ];
    assert_eq!(table.errors(RED, 3, &pick(&[1, 2, 4, 5, 6])), errors);
    assert_eq!(table.errors(RED, 3, &pick(&[1, 2, 3, 4, 5, 7, 8])), []);
}

#[test]
fn b1_allies_are_optional_and_have_a_chart_of_their_own() {
    let with_allies = |allies: &[i32]| {
        let mut selection = pick(&[1, 3, 4]);
        selection.units.extend(allies.iter().map(|&id| (UnitId(id), Allied)));
        at_war().errors(RED, 3, &selection)
    };
    assert_eq!(with_allies(&[5, 6]), [RosterError::TooFew { detachment: Allied, role: Hq, least: 1 }]);
    assert_eq!(with_allies(&[2, 5, 6]), []);
}

#[test]
fn b2_the_curator_grants_a_chart_or_a_formation() {
    let mut table = at_war();
    let spearhead = Selection { main_formation: Some("spearhead".into()), ..pick(&[1, 6]) };
    assert_eq!(table.errors(RED, 3, &spearhead), [RosterError::NoSuchFormation]);
    let formation = Formation { detachment: Main, slots: slots([(Hq, 1, 1), (HeavySupport, 1, 3)]) };
    let grant = Command::Grant(RED, Grant::Formation("spearhead".into(), Some(formation)));
    assert_eq!(table.apply(member(RED), grant.clone()), Err(RuleError::NotCurator));
    table.apply(CURATOR, grant).unwrap();
    assert_eq!(table.errors(RED, 3, &spearhead), []);
    assert_eq!(table.errors(BLUE, 3, &spearhead), [RosterError::NoSuchFormation]);

    let empty = Grant::Formation("none".into(), Some(Formation { detachment: Main, slots: slots([(Hq, 0, 1)]) }));
    assert_eq!(table.apply(CURATOR, Command::Grant(RED, empty)), Err(RuleError::EmptyDetachment));

    let chart = Chart { main: slots([(Hq, 1, 1), (Troops, 3, 3)]), allied: Slots::default() };
    table.apply(CURATOR, Command::Grant(RED, Grant::Chart(Some(chart)))).unwrap();
    assert_eq!(
        table.errors(RED, 3, &pick(&[1, 3, 4])),
        [RosterError::TooFew { detachment: Main, role: Troops, least: 3 }]
    );
}

fn fortifying() -> TestCampaign {
    let table = armed().army(BLUE, &["hq 1000", "troops 100", "troops 100"]);
    table.orders(RED, ["attack 2 3"]).orders(BLUE, ["fortify 3", "move 4 8"]).resolve()
}

#[test]
fn b3_fortifications_are_free_up_to_the_points_and_no_more_may_be_taken() {
    assert_eq!(fortifying().errors(BLUE, 3, &fortified(&[1, 2, 3], 100)), []);
    assert_eq!(fortifying().errors(BLUE, 3, &fortified(&[1, 2, 3], 101)), [RosterError::FortificationsOver { by: 1 }]);
    assert_eq!(fortifying().errors(RED, 3, &fortified(&[1, 3, 4], 50)), [RosterError::FortificationsOver { by: 50 }]);
}

#[test]
fn b3_pocket_watchtower_makes_the_points_a_discount() {
    let tower = Ruleset::standard().army.skills.into_iter().filter(|skill| skill.watchtower);
    let table = fortifying().with_unit(BLUE, 1, |hero| hero.character.as_mut().unwrap().skills.extend(tower));
    assert_eq!(table.errors(BLUE, 3, &fortified(&[1, 2, 3], 150)), []);
    assert_eq!(table.errors(BLUE, 3, &fortified(&[1, 2, 3], 151)), [RosterError::OverLimit { by: 1 }]);
}

#[test]
fn m6_a_bastion_pays_for_its_owners_fortifications() {
    let table = fortifying().with(|campaign| campaign.hidden_facts_mut(at(3)).buildings.push(Face::ALL[2]));
    assert_eq!(table.errors(BLUE, 3, &fortified(&[1, 2, 3], 201)), [RosterError::FortificationsOver { by: 1 }]);
}

#[test]
fn b4_the_hero_fights_in_two_battles_of_the_players_choice() {
    let led = [1, 3, 4];
    let deputy = [2, 3, 4];
    let mut table = on_three_fronts();
    table.field(RED, 2, &deputy).unwrap();
    assert_eq!(table.errors(RED, 3, &pick(&deputy)), [RosterError::HeroMissing]);

    table.field(RED, 2, &led).unwrap();
    table.field(RED, 3, &led).unwrap();
    assert_eq!(table.errors(RED, 5, &pick(&led)), [RosterError::HeroSpent]);
    table.prepare(RED, 3, Preparation::TakeBackRoster).unwrap();
    assert_eq!(table.field(RED, 5, &led), Ok(()));
}

#[test]
fn b4_with_fewer_battles_the_hero_is_in_all_and_while_out_of_action_in_none() {
    assert_eq!(at_war().errors(RED, 3, &pick(&[2, 3, 4])), [RosterError::HeroMissing]);
    let table = at_war().with_unit(RED, 1, |hero| hero.condition = Condition::Resting);
    assert_eq!(table.errors(RED, 3, &pick(&[2, 3, 4])), []);
    assert_eq!(table.errors(RED, 3, &pick(&[1, 3, 4])), [RosterError::Unfit(UnitId(1))]);
}

#[test]
fn b5_sides_see_each_others_rosters_once_all_are_in_and_everyone_once_the_result_is_confirmed() {
    let seen = |table: &TestCampaign| {
        [member(RED), member(BLUE), MILITIA].map(|viewer| table.view(viewer).battles[0].battle.rosters.len())
    };
    let mut table = at_war();
    table.edit(RED, ArmyEdit::Rules("never tire".into())).unwrap();
    table.field(RED, 3, &[1, 3, 4]).unwrap();
    assert_eq!(seen(&table), [1, 0, 0]);
    table.field(BLUE, 3, &[1, 3, 4]).unwrap();
    assert_eq!(seen(&table), [2, 2, 0]);
    assert_eq!(table.view(member(BLUE)).battles[0].battle.rosters[&RED].rules, "never tire");
    assert_eq!(table.field(RED, 3, &[1, 3, 5]), Err(RuleError::RostersShown));

    let mut table = table.reported(3, RED_WON, &[(3, 4)], &[]);
    assert_eq!((seen(&table), table.view(MILITIA).battles[0].battle.listed_losses.len()), ([2, 2, 0], 0));
    table.apply_result_action(member(BLUE), 3, ResultAction::Confirm(BLUE_SIDE)).unwrap();
    assert_eq!(seen(&table), [2, 2, 2]);
}

#[test]
fn b5_the_curator_can_return_a_roster_that_was_shown() {
    let mut table = at_war();
    [RED, BLUE].into_iter().for_each(|seat| table.field(seat, 3, &[1, 3, 4]).unwrap());
    table.step(CURATOR, TurnCommand::ReturnRoster { battle: battle_for(3), seat: RED }).unwrap();
    assert_eq!(table.prepare(RED, 3, Preparation::Retreat { on_credit: false }), Err(RuleError::RostersShown));
    assert_eq!(table.field(RED, 3, &[1, 3, 5]), Ok(()));
}

#[test]
fn b5_a_unit_gives_preferred_enemy_from_fifty_one_percent_unpainted() {
    let gives = |models, painted| Profile { models, painted, ..profile("troops 1") }.is_unpainted(51);
    assert_eq!([gives(10, 5), gives(100, 50), gives(100, 49), gives(1, 0)], [false, false, true, true]);
    assert_eq!([gives(1, i32::MAX), gives(i32::MAX, 0)], [false, true], "an imported file can hold any numbers");
}

#[test]
fn c3_a_garrison_comes_on_top_of_a_full_roster_and_its_player_confirms_the_result() {
    let treaty = |campaign: &mut Campaign| campaign.board[at(3)].treaty = Some(Treaty { percent: 200, garrison: true });
    let mut table = at_war().army(BLUE, &["hq 1050", "hq 1", "troops 100", "troops 100"]).with(treaty);
    table.step(member(BLUE), TurnCommand::CallGarrison(at(3))).unwrap();
    assert_eq!(
        table.step(CURATOR, TurnCommand::Amend(battle_for(3), BattleChange::Militia(member(RED)))),
        Err(RuleError::MilitiaIsSide)
    );
    table.step(CURATOR, TurnCommand::Amend(battle_for(3), BattleChange::Militia(MILITIA))).unwrap();
    let mut table = table.fought(3, RED_WON, &[], &[]);
    assert_eq!(table.battle_at(3).rosters[&BLUE].points, 1250);
    assert!(matches!(table.progress(3), Progress::Reported { .. }));
    table.apply_result_action(MILITIA, 3, ResultAction::Confirm(Side::Locals)).unwrap();
    assert_eq!(table.progress(3), settled(RED_WON, SettledBy::Agreement));
}

#[test]
fn c4_the_militia_player_sees_the_roster_and_reports_its_losses() {
    let mut table = armed().city(5).orders(RED, ["move 1 5 assault"]).resolve();
    table.step(CURATOR, TurnCommand::Amend(battle_for(5), BattleChange::Militia(MILITIA))).unwrap();
    table.field(RED, 5, &[1, 3, 4]).unwrap();
    let report = ResultAction::Report(Side::Locals, Verdict::Won(Side::Locals), [(RED, destroyed(&[(3, 1)]))].into());
    table.apply_result_action(MILITIA, 5, report).unwrap();
    table.apply_result_action(member(RED), 5, ResultAction::Confirm(RED_SIDE)).unwrap();
    assert_eq!((table.unit(RED, 3).condition, table.character(RED, 1).xp), (Condition::Lost { turn: 5 }, 1));
}
