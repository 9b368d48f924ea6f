//! Starting armies, purchases and characters.

use super::*;

fn mustering(units: &[&str]) -> TestCampaign {
    let mut table = front().with(|campaign| Arc::make_mut(&mut campaign.rules).armies = true);
    let profiles: Vec<_> = units.iter().map(|text| profile(text)).collect();
    table.edit(RED, ArmyEdit::AddUnits(profiles.into())).unwrap();
    table
}

fn approve(table: &mut TestCampaign) -> Result<(), RuleError> {
    table.apply(table.curator(), Command::Approve { seat: RED, revision: None })
}

fn recruit(id: i32, text: &str) -> Purchase {
    Purchase::Recruit(UnitId(id), profile(text))
}

fn error(error: PurchaseError) -> Result<(), RuleError> {
    Err(RuleError::Purchase(error))
}

fn skill(name: &str) -> Skill {
    let is_it = |skill: &Skill| matches!(&skill.name, crate::text::Text::Translated { en, .. } if en == name);
    Ruleset::standard().army.skills.into_iter().find(is_it).unwrap()
}

#[test]
fn a1_a_starting_army_has_a_hero_two_troops_and_at_most_a_thousand_points() {
    let starting_errors = |units: &[&str]| {
        let mut table = mustering(units);
        let found =
            table.campaign.players[&RED].army.starting_errors(&table.campaign.rules.army, &ArmyGrants::default());
        assert_eq!(approve(&mut table).err(), (!found.is_empty()).then_some(RuleError::ArmyNotReady));
        found
    };
    assert_eq!(starting_errors(&["hq 800", "troops 100", "troops 100"]), []);
    assert_eq!(starting_errors(&["hq 801", "troops 100", "troops 100"]), [StartingArmyError::OverBudget { by: 1 }]);
    assert_eq!(
        starting_errors(&["hq 100 vehicle", "troops 100"]),
        [StartingArmyError::NoHero, StartingArmyError::TooFewTroops { least: 2 }]
    );
}

#[test]
fn a1_the_costliest_leader_is_the_hero_until_the_player_names_another() {
    let mut table = mustering(&["hq 100", "hq 300 vehicle", "hq 120"]);
    assert_eq!(table.campaign.players[&RED].army.hero(), Some(UnitId(3)));
    assert_eq!(table.edit(RED, ArmyEdit::NameHero(UnitId(2))), error(PurchaseError::CannotLead));
    table.edit(RED, ArmyEdit::NameHero(UnitId(1))).unwrap();
    assert_eq!([table.unit(RED, 1).rank(), table.unit(RED, 3).rank()], [Some(Rank::Hero), None]);
    table.edit(RED, ArmyEdit::RemoveUnit(UnitId(1))).unwrap();
    assert_eq!(table.unit(RED, 3).rank(), Some(Rank::Hero));
}

#[test]
fn a1_approval_is_of_the_version_read_and_fixes_what_units_cost() {
    let mut table = mustering(&HOST);
    assert_eq!(table.shop(RED, &[recruit(7, "troops 50")]), Err(RuleError::ArmyNotApproved));
    assert_eq!(table.apply(CURATOR, Command::Approve { seat: RED, revision: Some(0) }), Err(RuleError::Stale));
    approve(&mut table).unwrap();
    assert_eq!(table.edit(RED, ArmyEdit::ChangeUnit(UnitId(3), profile("troops 10"))), Err(RuleError::ArmyApproved));
    assert_eq!(table.edit(RED, ArmyEdit::RemoveUnit(UnitId(3))), Err(RuleError::ArmyApproved));
    let repainted = Profile { name: "Third".into(), painted: 2, ..profile("troops 100") };
    assert_eq!(table.edit(RED, ArmyEdit::ChangeUnit(UnitId(3), repainted)), Ok(()));
}

#[test]
fn a1_with_armies_off_there_is_nothing_to_list_or_buy() {
    let mut table = front();
    assert_eq!(table.edit(RED, ArmyEdit::Rules("none".into())), Err(RuleError::NoArmies));
    assert_eq!(table.shop(RED, &[]), Err(RuleError::NoArmies));
    let on = Options { armies: true, ..table.campaign.rules.options() };
    assert_eq!(table.apply(CURATOR, Command::SetOptions(on)), Err(RuleError::AlreadyStarted));
    assert_eq!(table.orders(RED, ["attack 2 3"]).resolve().field(RED, 3, &[1]), Err(RuleError::NoArmies));
}

#[test]
fn s2_a_sealed_curator_approves_an_army_unseen() {
    let mut table = mustering(&HOST).curated_by(BLUE);
    let view = table.view(member(BLUE));
    assert_eq!((view.ready.as_slice(), view.army(RED)), (&[RED][..], None));
    let edit = Command::EditArmy { seat: RED, revision: 1, edit: ArmyEdit::RemoveUnit(UnitId(1)) };
    assert_eq!(table.apply(member(BLUE), edit), Err(RuleError::NotYourSeat));
    assert_eq!(approve(&mut table), Ok(()));
}

#[test]
fn a2_purchases_are_paid_at_the_resolution_and_fight_in_its_battles() {
    let mut table = armed().with_unit(RED, 6, |tank| tank.condition = Condition::Damaged { percent: 25 });
    let upgrade = Upgrade { what: "more".into(), points: 29, models: 2 };
    table
        .shop(RED, &[recruit(7, "elites 120"), Purchase::Upgrade(UnitId(3), upgrade), Purchase::Repair(UnitId(6))])
        .unwrap();
    assert_eq!(table.bank(RED), 200);
    let mut table = table.orders(RED, ["attack 2 3"]).resolve();
    let paid: Vec<_> = table.ledger.iter().map(|line| (line.amount, line.balance)).collect();
    assert_eq!(paid, [(-120, 80), (-29, 51), (-51, 0)]);
    assert_eq!((table.unit(RED, 3).profile.points, table.unit(RED, 3).profile.models), (129, 12));
    assert_eq!(table.field(RED, 3, &[1, 3, 4, 6, 7]), Ok(()));
}

#[test]
fn a2_the_bank_never_goes_below_zero() {
    let purchases = [recruit(7, "troops 150"), recruit(8, "troops 51")];
    assert_eq!(armed().shop(RED, &purchases), error(PurchaseError::TooDear { short: 1 }));
    let purchases = [recruit(7, "troops 150"), recruit(8, "troops 60"), recruit(9, "troops 10"), recruit(10, "hq 70")];
    assert_eq!(armed().shop(RED, &purchases), error(PurchaseError::TooDear { short: 90 }));
}

#[test]
fn a1_units_of_one_name_are_numbered() {
    let mut table = mustering(&["hq 1", "troops 1", "troops 1"]);
    approve(&mut table).unwrap();
    let mut table = table.with(|campaign| campaign.player_mut(RED).bank = 1);
    table.shop(RED, &[recruit(4, "troops 1")]).unwrap();
    let table = table.resolve();
    assert_eq!(
        [2, 3, 4].map(|id| table.unit(RED, id).profile.name.as_str()),
        ["troops 1", "troops 1 #2", "troops 1 #3"]
    );
}

#[test]
fn a2_a_player_with_no_base_cannot_buy() {
    let mut table = armed().with(|campaign| campaign.board[at(1)].base = false);
    assert_eq!(table.shop(RED, &[recruit(7, "troops 50")]), error(PurchaseError::NoBase));
    assert_eq!(table.shop(RED, &[Purchase::Promote(UnitId(2))]), Ok(()));
}

#[test]
fn a2_purchases_lock_with_the_sheet() {
    assert_eq!(armed().lock().shop(RED, &[recruit(7, "troops 50")]), Err(RuleError::SheetsLocked));
}

#[test]
fn o11_a_purchase_that_can_no_longer_be_paid_is_dropped_and_its_player_told() {
    let mut table = armed();
    table.shop(RED, &[recruit(7, "elites 150"), recruit(8, "troops 40")]).unwrap();
    let table = table.with(|campaign| campaign.player_mut(RED).bank = 100).resolve();
    let purchase_results = |viewer| table.view(viewer).resolution.unwrap().purchase_results.remove(&RED);
    let prices: Vec<_> =
        purchase_results(member(RED)).unwrap().iter().map(|purchase_result| purchase_result.price).collect();
    assert_eq!((prices, table.bank(RED)), (vec![Err(PurchaseError::TooDear { short: 50 }), Ok(40)], 60));
    assert_eq!(purchase_results(member(BLUE)), None);
}

#[test]
fn h1_two_hq_units_can_ever_be_unique_and_never_a_vehicle_or_the_hero() {
    let promote = |id| Purchase::Promote(UnitId(id));
    let mut table = armed().army(RED, &["hq 1", "hq 1", "hq 1", "hq 1", "hq 1 vehicle", "troops 1"]);
    for id in [1, 5, 6] {
        assert_eq!(table.shop(RED, &[promote(id)]), error(PurchaseError::CannotLead));
    }
    table.shop(RED, &[promote(2), promote(3)]).unwrap();
    let mut table = table.resolve().close().with_unit(RED, 2, |unit| unit.condition = Condition::Lost { turn: 5 });
    assert_eq!(table.unit(RED, 3).rank(), Some(Rank::Unique));
    assert_eq!(table.shop(RED, &[promote(4)]), error(PurchaseError::NoPromotionLeft));
}

#[test]
fn h3_xp_buys_each_of_a_dozen_skills_once() {
    assert_eq!(Ruleset::standard().army.skills.len(), 12);
    let learn = |id, name| Purchase::Learn(UnitId(id), skill(name));
    let mut table = armed().with_xp(RED, 8);
    let tower = learn(1, "Pocket Watchtower");
    let riser = learn(1, "Early Riser");
    assert_eq!(table.shop(RED, &[learn(2, "Early Riser")]), error(PurchaseError::NotACharacter));
    assert_eq!(table.shop(RED, &[riser.clone(), riser.clone()]), error(PurchaseError::SkillKnown));
    assert_eq!(
        table.shop(RED, &[tower.clone(), learn(1, "Borrowed Maps")]),
        error(PurchaseError::TooLittleXp { short: 1 })
    );
    let bargain = Purchase::Learn(UnitId(1), Skill { cost: 0, ..skill("Not Today") });
    assert_eq!(table.shop(RED, &[bargain]), error(PurchaseError::NoSuchSkill));

    table.shop(RED, &[tower, riser]).unwrap();
    let table = table.resolve();
    let lines: Vec<_> = table.ledger.iter().map(|line| (line.unit, line.amount, line.balance)).collect();
    assert_eq!(lines, [(Some(UnitId(1)), -5, 3), (Some(UnitId(1)), -2, 1)]);
    assert_eq!((table.character(RED, 1).skills.len(), table.bank(RED)), (2, 200));
}

#[test]
fn h4_a_dead_hero_loses_all_and_the_costliest_leader_follows_unless_another_is_named() {
    let learned = |hero: &mut Unit| hero.character.as_mut().unwrap().skills.push(skill("Not Today"));
    let bereaved = || at_war().with_xp(RED, 4).with_unit(RED, 1, learned).fought(3, RED_WON, &[(1, 1)], &[]).close();
    let table = bereaved();
    assert_eq!((table.character(RED, 1).xp, table.character(RED, 1).skills.len()), (0, 0));
    assert!(
        table
            .ledger
            .iter()
            .any(|line| (line.amount, &line.reason) == (-7, &LedgerReason::Died { battle: battle_for(3) }))
    );
    assert_eq!(table.resolve().campaign.players[&RED].army.hero(), Some(UnitId(2)));

    let mut table = bereaved();
    assert_eq!(table.shop(BLUE, &[Purchase::Succeed(UnitId(2))]), error(PurchaseError::HeroLives));
    assert_eq!(
        table.shop(RED, &[recruit(7, "hq 50 vehicle"), Purchase::Succeed(UnitId(7))]),
        error(PurchaseError::CannotLead)
    );
    table.shop(RED, &[recruit(7, "hq 50"), Purchase::Succeed(UnitId(7))]).unwrap();
    assert_eq!(table.resolve().campaign.players[&RED].army.hero(), Some(UnitId(7)));
}

#[test]
fn v2_an_army_that_cannot_be_fielded_after_its_purchases_is_defeated_if_the_curator_confirms() {
    let depleted = || armed().army(BLUE, &["hq 100", "troops 100"]);
    assert_eq!(depleted().resolve().view(CURATOR).unfieldable_armies, [], "it has no battle");
    let mut table = depleted();
    table.shop(BLUE, &[recruit(3, "troops 50")]).unwrap();
    assert_eq!(table.orders(RED, ["attack 2 3"]).resolve().view(CURATOR).unfieldable_armies, []);

    let ruled = |confirmed| {
        let mut table = depleted().orders(RED, ["attack 2 3"]).resolve();
        assert_eq!(
            [CURATOR, member(BLUE), member(RED)].map(|viewer| table.view(viewer).unfieldable_armies.len()),
            [1, 1, 0]
        );
        let close = TurnCommand::Close { digest: String::new(), story: String::new(), winner: None };
        assert_eq!(table.step(CURATOR, close), Err(RuleError::RoutPending));
        table.step(CURATOR, TurnCommand::RuleOnUnfieldable { seat: BLUE, confirmed }).unwrap();
        table
    };
    assert_eq!(ruled(false).progress(3), Progress::Unplayed);
    let table = ruled(true).close();
    assert_eq!(table.closing().defeats, [Defeat::Routed(BLUE)]);
    assert_eq!((table.owner(3), table.owner(4), table.character(RED, 1).xp), (Some(RED), None, 0));
}
