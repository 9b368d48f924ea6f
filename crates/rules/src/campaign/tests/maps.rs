//! Editing the map, and moving a campaign in.

use super::*;
use crate::text::Text;

impl TestCampaign {
    fn map_edit(&self, by: MemberId, draw: impl FnOnce(&mut FullMap)) -> MapEdit {
        let mut map_edit = MapEdit::of(self.view(by).full_map());
        draw(&mut map_edit.drawn);
        map_edit
    }

    fn remap(&mut self, draw: impl FnOnce(&mut FullMap)) -> Result<(), RuleError> {
        self.apply(self.curator(), Command::EditMap(Box::new(self.map_edit(self.curator(), draw)), "because".into()))
    }
}

/// Red and blue are seated on 1 and 12, with armies on.
fn setting_up(plays: bool) -> TestCampaign {
    let mut full_map = FullMap::bare(board().campaign.board);
    [1, 12].map(at).into_iter().for_each(|id| full_map.board[id].base = true);
    let mut table = TestCampaign::new(full_map, Some(time("2026-03-06 19:00"))).with(|campaign| {
        Arc::make_mut(&mut campaign.rules).armies = true;
    });
    for index in 1..=2 {
        table.campaign.add_account_member("player".into(), Role::Player(identity(index))).unwrap();
    }
    table.campaign.add_account_member("curator".into(), Role::Curator { plays }).unwrap();
    table
}

#[test]
fn s4_a_map_ruling_changes_only_what_its_curator_changed() {
    let table = front().city(5).rolling([("city:5", 6)]);
    let map_edit =
        table.map_edit(CURATOR, |full_map| [5, 6].map(at).into_iter().for_each(|id| full_map.board[id].income = 7));
    let mut table = table.orders(RED, ["move 1 5"]).resolve();
    let mut expected = table.campaign.clone();
    [5, 6].map(at).into_iter().for_each(|id| expected.board[id].income = 7);

    table.apply(CURATOR, Command::EditMap(Box::new(map_edit), "because".into())).unwrap();
    assert_eq!((&table.campaign.board, &table.campaign.hidden_facts), (&expected.board, &expected.hidden_facts));
    assert_eq!(
        table.log.pop().unwrap().entry,
        LogEntry::MapEdited { locations: vec![at(5), at(6)], reason: "because".into() }
    );
    assert_eq!(table.take_back(), Err(RuleError::NotRetractable));
}

#[test]
fn s4_the_log_does_not_tell_where_a_hidden_fact_was_changed() {
    let mut table = front();
    table.remap(|full_map| full_map.set_true_kind(at(7), TrueKind::City)).unwrap();
    assert_eq!(
        (table.campaign.hidden_facts[&at(7)].city, table.campaign.board[at(7)].kind),
        (true, LocationKind::Plain)
    );
    assert_eq!(table.log.pop().unwrap().entry, LogEntry::MapEdited { locations: Vec::new(), reason: "because".into() });
}

#[test]
fn s4_a_removed_location_leaves_the_map_but_not_the_history() {
    let mut table = front().orders(RED, ["move 2 6", "move 6 7", "scout 1 5"]);
    table.remap(|full_map| full_map.board.remove(at(6))).unwrap();
    assert_eq!((table.campaign.board.size(), &table.campaign.board[at(6)].name), (11, &Text::Typed("6".into())));
    assert_eq!(table.error(RED, ["move 2 6"]), OrderError::NotNeighbours(at(2), at(6)));
    let giving =
        Command::Correct { count: 0, correction: Correction::Owner(at(6), Some(solo(RED))), reason: String::new() };
    assert_eq!(table.apply(CURATOR, giving), Err(RuleError::NoSuchThing));

    let table = table.resolve();
    let struck = OrderCause::Struck { order: order("move 2 6"), error: OrderError::NotNeighbours(at(2), at(6)) };
    assert_eq!((table.resolved_orders(RED)[0].1, table.owner(6), table.owner(7)), (struck, None, None));
}

#[test]
fn s4_a_map_ruling_moves_no_army_and_spares_what_is_at_stake() {
    let mut table = front().orders(RED, ["move 2 6", "move 6 7"]).orders(BLUE, ["move 3 7"]).resolve();
    assert_eq!(table.remap(|full_map| full_map.board.remove(at(2))), Err(RuleError::HeldLocation));
    assert_eq!(table.remap(|full_map| full_map.board.remove(at(7))), Err(RuleError::AtStake));
    assert_eq!(table.remap(|full_map| full_map.board[at(9)].owner = Some(solo(RED))), Err(RuleError::AlreadyStarted));
    let fresh = MapEdit::replacing(table.view(CURATOR).full_map());
    assert_eq!(
        table.apply(CURATOR, Command::EditMap(Box::new(fresh.clone()), String::new())),
        Err(RuleError::AlreadyStarted)
    );
    assert_eq!(table.apply(member(RED), Command::EditMap(Box::new(fresh), String::new())), Err(RuleError::NotCurator));
}

#[test]
fn s2_a_sealed_curator_edits_around_what_they_cannot_see() {
    let mut table = front().city(7).curated_by(RED);
    table
        .remap(|full_map| {
            full_map.describe(
                at(7),
                LocationPatch { true_kind: Some(TrueKind::Plain), income: Some(9), ..LocationPatch::default() },
            )
        })
        .unwrap();
    assert_eq!((table.campaign.hidden_facts[&at(7)].city, table.campaign.board[at(7)].income), (true, 9));
    assert!(table.log.pop().unwrap().interested);
    assert_eq!(
        [7, 8].map(|id| table.remap(|full_map| full_map.set_true_kind(at(id), TrueKind::City))),
        [Err(RuleError::Sealed); 2]
    );
}

#[test]
fn s2_a_sealed_curator_who_brings_hidden_facts_is_known_to_have_seen_them() {
    let mut table = setting_up(true);
    let seen = |table: &TestCampaign| table.campaign.members[&table.curator()].seen_hidden;
    table.remap(|full_map| full_map.board[at(5)].income = 9).unwrap();
    table
        .apply(table.curator(), Command::Hide([(at(6), HiddenFacts { city: true, ..HiddenFacts::default() })].into()))
        .unwrap();
    assert_eq!((seen(&table), table.campaign.hidden_facts[&at(6)].city), (false, true));
    table.remap(|full_map| full_map.set_true_kind(at(7), TrueKind::City)).unwrap();
    assert!(seen(&table));
}

#[test]
fn m3_an_army_whose_base_is_removed_before_the_start_gets_another() {
    let mut table = setting_up(false);
    assert_eq!(table.remap(|full_map| full_map.board.remove(at(12))), Err(RuleError::TooFewBases));
    table.campaign.board[at(8)].base = true;
    table.remap(|full_map| full_map.board.remove(at(12))).unwrap();
    assert_eq!((table.owner(8), table.campaign.players[&BLUE].hero), (Some(BLUE), at(8)));
    assert_eq!((table.campaign.board.get(at(12)), table.campaign.rules.victory.locations_above), (None, 5));
}

#[test]
fn m5_a_change_of_rules_keeps_the_curators_own_numbers() {
    let mut table = setting_up(false);
    table.remap(|full_map| (full_map.board[at(1)].income, full_map.board[at(5)].income) = (77, 7)).unwrap();
    let mut rules = (*table.campaign.rules).clone();
    rules.map.incomes = vec![11];
    rules.map.base_income = 111;
    table
        .apply(table.curator(), Command::SetRules { digest: table.campaign.rules.digest(), rules: Box::new(rules) })
        .unwrap();
    assert_eq!([1, 5, 6].map(|id| table.campaign.board[at(id)].income), [77, 7, 11]);
}

#[test]
fn a_doubtful_map_is_warned_of() {
    let mut board = setting_up(false).campaign.board;
    board[at(3)].neighbours.remove(&at(4));
    board[at(8)].neighbours.remove(&at(4));
    board[at(4)].kind = LocationKind::Anomaly;
    board[at(5)].kind = LocationKind::Key;
    let warnings = [
        MapWarning::Unreachable(vec![at(4)]),
        MapWarning::OneSided(vec![(at(4), at(3)), (at(4), at(8))]),
        MapWarning::TooFewStarts { starts: 2, needed: 3 },
        MapWarning::TooLittleLand { within_reach: 11, needed: 28 },
        MapWarning::TooFewKeys { within_reach: 1, needed: 3 },
        MapWarning::NoAnomaly,
    ];
    assert_eq!(board.warnings(&Ruleset::standard(), 3), warnings);
}

/// At turn 6. Red holds the anomaly at 2, since the turn given.
fn moving_in(since: TurnNumber) -> TestCampaign {
    let mut table = setting_up(false);
    table.apply(table.curator(), Command::SetFirstTurn(6)).unwrap();
    let true_kind = Some(TrueKind::Anomaly);
    let owner = Some(Some(solo(RED)));
    let held_since = Some(since);
    table
        .remap(|full_map| {
            full_map.describe(at(2), LocationPatch { true_kind, owner, held_since, ..LocationPatch::default() })
        })
        .unwrap();
    table
}

#[test]
fn v1_turns_held_before_moving_in_count_and_an_unstated_time_is_the_last_turn() {
    for (since, wins_at_once) in [(4, true), (5, false), (0, false), (9, false)] {
        let mut table = moving_in(since);
        table.apply(table.curator(), Command::Start).unwrap();
        assert_eq!(table.campaign.board[at(2)].held_since, if since == 4 { 4 } else { 5 });
        assert_eq!(table.resolve().close().campaign.stage == Stage::Ended { winner: Some(solo(RED)) }, wins_at_once);
    }
}

#[test]
fn a1_an_army_moves_in_past_the_starting_limits_with_its_bank_xp_wounded_and_dead() {
    let mut table = moving_in(4);
    let profiles = ["hq 900", "hq 800", "hq 700", "troops 100"].map(profile).to_vec();
    table.edit(RED, ArmyEdit::AddUnits(profiles.into())).unwrap();
    let skills = table.campaign.rules.army.skills[..2].to_vec();
    let careers = [
        (1, Some(Rank::Hero), 0, Condition::Lost { turn: 5 }),
        (3, Some(Rank::Hero), 7, Condition::Fit),
        (2, Some(Rank::Unique), 2, Condition::Resting),
        (4, None, 0, Condition::Damaged { percent: 50 }),
    ];
    for (id, rank, xp, condition) in careers {
        table
            .edit(RED, ArmyEdit::SetCareer(UnitId(id), Career { rank, xp, skills: skills.clone(), condition }))
            .unwrap();
        assert_eq!((table.unit(RED, id).rank(), table.unit(RED, id).condition), (rank, condition));
    }
    let position =
        StartingPosition { hero: at(2), bank: Some(35), tally: Tally { won: 3, drawn: 0, lost: 1 }, score: 0 };
    assert_eq!(table.apply(table.curator(), Command::MoveIn(BLUE, position)), Err(RuleError::NotTheirLocation));
    for command in [Command::MoveIn(RED, position), Command::Start, Command::ApproveReady] {
        table.apply(table.curator(), command).unwrap();
    }

    let player = &table.campaign.players[&RED];
    let lines = table.ledger.iter().filter(|line| line.seat == RED);
    assert_eq!(
        (player.hero, player.tally.won, player.army.hero(), player.army.promotions),
        (at(2), 3, Some(UnitId(3)), 1)
    );
    assert_eq!((table.character(RED, 3).skills.len(), player.knows.len()), (2, 2));
    let opened: Vec<_> =
        lines.map(|line| (line.unit.map(|unit| unit.0), line.turn, line.amount, line.balance)).collect();
    assert_eq!(opened, [(None, 6, 35, 35), (Some(2), 6, 2, 2), (Some(3), 6, 7, 7)]);
}

#[test]
fn a1_a_new_campaigns_army_has_no_past() {
    let mut table = setting_up(false);
    table.edit(RED, ArmyEdit::AddUnits(vec![profile("hq 100")].into())).unwrap();
    let career = Career { rank: Some(Rank::Hero), xp: 9, skills: Vec::new(), condition: Condition::Fit };
    assert_eq!(table.edit(RED, ArmyEdit::SetCareer(UnitId(1), career)), Err(RuleError::NotMovedIn));
}

#[test]
fn past_twelve_players_only_the_pair_of_colour_and_emblem_is_an_armys_own() {
    let site = |id| (at(id), Location { base: true, ..Location::new(Text::Typed(String::new()), [].into(), 750, 45) });
    let mut campaign = TestCampaign::new(FullMap::bare((1..=14).map(site).collect()), None).campaign;
    let mut seat = |identity| campaign.add_account_member("player".into(), Role::Player(identity)).map(drop);
    let mixed = || ArmyIdentity { army: "mixed".into(), emblem: identity(1).emblem, ..identity(0) };
    (0..11).for_each(|index| seat(identity(index)).unwrap());
    assert_eq!(seat(mixed()), Err(RuleError::ColourTaken));
    seat(identity(11)).unwrap();
    assert_eq!(seat(ArmyIdentity { army: "twin".into(), ..identity(3) }), Err(RuleError::EmblemTaken));
    assert_eq!(seat(mixed()), Ok(()));
}

#[test]
fn s4_two_curators_borders_both_hold() {
    let mut table = front();
    let earlier = table.map_edit(CURATOR, |full_map| {
        full_map.board.set_border(at(5), at(7), true);
        full_map.board.set_border(at(5), at(9), false);
    });
    table.remap(|full_map| full_map.board.set_border(at(5), at(8), true)).unwrap();
    table.apply(CURATOR, Command::EditMap(Box::new(earlier), "because".into())).unwrap();
    assert_eq!(table.campaign.board[at(5)].neighbours, [1, 6, 7, 8].map(at).into());
}

#[test]
fn v4_a_map_ruling_leaves_the_city_under_an_offered_base() {
    let mut table = front().city(7).with(|campaign| campaign.board[at(7)].base = true);
    table.remap(|full_map| full_map.board[at(6)].income = 7).unwrap();
    assert!(table.campaign.hidden_facts[&at(7)].city);
}

#[test]
fn s2_giving_a_location_an_owner_brings_no_hidden_city_to_light() {
    let mut table = setting_up(true).with(|campaign| campaign.hidden_facts.entry(at(5)).or_default().city = true);
    table.remap(|full_map| full_map.board[at(5)].owner = Some(solo(RED))).unwrap();
    assert_eq!(
        (table.campaign.board[at(5)].kind, table.campaign.hidden_facts[&at(5)].city),
        (LocationKind::Plain, false)
    );
}

#[test]
fn a1_an_army_with_a_past_cannot_start_at_turn_one() {
    let mut table = moving_in(4);
    table.edit(RED, ArmyEdit::AddUnits(vec![profile("hq 100")].into())).unwrap();
    for (xp, outcome) in [(9, Err(RuleError::HasPast)), (0, Ok(()))] {
        let career = Career { rank: Some(Rank::Hero), xp, skills: Vec::new(), condition: Condition::Fit };
        table.edit(RED, ArmyEdit::SetCareer(UnitId(1), career)).unwrap();
        assert_eq!(table.apply(table.curator(), Command::SetFirstTurn(1)), outcome);
    }
}
