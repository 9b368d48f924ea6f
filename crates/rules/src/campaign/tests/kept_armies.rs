//! How much of an army is kept (section U).

use strum::VariantArray;

use super::*;

fn list(points: Points) -> GameList {
    let unit = ListedUnit { name: "captain".into(), points, models: 1, warlord: true, enhancements: Vec::new() };
    GameList { units: vec![unit], detachment: Some("spearhead".into()), link: None }
}

fn enter(table: &mut TestCampaign, seat: SeatId, list: Option<GameList>) -> Result<(), RuleError> {
    table.step(member(seat), TurnCommand::EnterList { battle: BattleId::Paired(1), seat, list })
}

fn rework(table: &mut TestCampaign, rework: Rework) -> Result<(), RuleError> {
    let revision = table.campaign.players[&RED].army.revision;
    table.apply(member(RED), Command::ReworkArmy { seat: RED, revision, rework })
}

#[test]
fn u1_a_campaign_keeps_nothing_a_list_for_each_game_or_a_lasting_army() {
    let takes = |&keeping: &ArmyKeeping| {
        let mut table = club(Style::League, 2, |rules| rules.set_army_keeping(keeping)).resolve();
        let units = ArmyEdit::AddUnits(vec![profile("hq 100")].into());
        (enter(&mut table, RED, Some(list(900))).is_ok(), table.edit(RED, units).is_ok())
    };
    assert_eq!(Vec::from_iter(ArmyKeeping::VARIANTS.iter().map(takes)), [(false, false), (true, false), (false, true)]);
}

#[test]
fn u2_a_list_is_checked_against_its_size_alone_and_shown_once_both_are_in() {
    let mut table = club(Style::League, 2, |rules| rules.lists_per_game = true).resolve();
    assert_eq!(enter(&mut table, RED, Some(list(1005))), Err(RuleError::ListTooLarge { by: 5 }));
    enter(&mut table, RED, Some(list(1000))).unwrap();
    let reds_list = |table: &TestCampaign, who| table.view(who).battles[0].battle.lists.get(&RED).cloned();
    assert_eq!(reds_list(&table, member(BLUE)), None);
    enter(&mut table, BLUE, Some(list(990))).unwrap();
    assert_eq!([member(BLUE), MILITIA].map(|who| reds_list(&table, who)), [Some(list(1000)), None]);
    assert_eq!(enter(&mut table, RED, None), Err(RuleError::RostersShown));
    assert_eq!(table.draw_all().view(member(RED)).secrets(RED).unwrap().last_list, Some(list(1000)));
}

#[test]
fn u3_the_force_chart_can_be_switched_off() {
    let is_legal = |on| {
        let table = armed().ruled(|army| army.force_chart = on).orders(RED, ["attack 2 3"]).resolve();
        table.errors(RED, 3, &pick(&[1, 6])).is_empty()
    };
    assert_eq!([true, false].map(is_legal), [false, true]);
}

#[test]
fn u3_casualties_and_the_painting_rule_can_be_switched_off() {
    let table = armed().ruled(|army| army.rolls_for_casualties = false).orders(RED, ["attack 2 3"]).resolve();
    assert_eq!(table.fought(3, RED_WON, &[(3, 1)], &[]).unit(RED, 3).condition, Condition::Fit);
    let mut rules = Ruleset::standard();
    let with_painting = rules.house_rules().count();
    rules.army.painting = false;
    assert_eq!(rules.house_rules().count(), with_painting - 1);
}

#[test]
fn u3_between_battles_a_unit_is_dropped_or_repriced_and_the_bank_pays_the_difference() {
    let repriced = |points| Rework { points: [(UnitId(2), points), (UnitId(3), 90)].into(), ..Rework::default() };
    assert_eq!(rework(&mut armed(), repriced(130)), Err(RuleError::NoRework));
    let mut table = armed().ruled(|army| army.may_rework = true);
    assert_eq!(rework(&mut table, repriced(320)), Err(RuleError::Purchase(PurchaseError::TooDear { short: 10 })));
    rework(&mut table, Rework { dropped: [UnitId(6)].into(), ..repriced(130) }).unwrap();
    assert_eq!((table.bank(RED), table.unit(RED, 2).profile.points, table.unit(RED, 6).is_lost()), (180, 130, true));

    let mut table = table.orders(RED, ["attack 2 3"]).resolve();
    table.field(RED, 3, &[1, 3, 4]).unwrap();
    assert_eq!(rework(&mut table, repriced(100)), Err(RuleError::UnitInBattle));
}

#[test]
fn u4_a_faction_is_any_name_and_a_stored_one_stays_known() {
    let read = |stored: &str| serde_json::from_value::<Faction>(stored.into()).unwrap();
    assert_eq!(read("dark_eldar"), Faction::Known(KnownFaction::DarkEldar));
    assert_eq!(read("Free Peoples"), Faction::Typed("Free Peoples".into()));
}
