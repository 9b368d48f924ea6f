use super::*;

fn amend(table: &mut TestCampaign, battle: i32, change: BattleChange) -> Result<(), RuleError> {
    table.step(table.curator(), TurnCommand::Amend(battle_for(battle), change))
}

/// Red attacks 2 and 5, and blue attacks 1 from 5.
fn crossing() -> TestCampaign {
    board()
        .owns(RED, [1, 6])
        .owns(BLUE, [2, 5])
        .orders(RED, ["attack 1 2", "attack 6 5"])
        .orders(BLUE, ["attack 5 1"])
        .lock()
}

#[test]
fn r1_a_capture_takes_effect_on_publishing_and_a_stake_at_the_close() {
    let table = front().orders(RED, ["move 1 5", "attack 2 3"]).resolve().won(3, RED);
    assert_eq!((table.owner(5), table.owner(3)), (Some(RED), Some(BLUE)));
    assert_eq!(table.close().owner(3), Some(RED));
}

#[test]
fn r2_a_rival_marching_on_does_not_undo_a_march() {
    let table = front().orders(RED, ["move 2 6", "move 6 10"]).orders(BLUE, ["move 3 7", "move 7 6"]).resolve();
    assert_eq!(table.battle_at(6).pairing.cause, BattleCause::Contest);
    assert_eq!((table.owner(6), table.owner(10)), (None, Some(RED)));
}

#[test]
fn o7_a_halted_march_says_what_stopped_it() {
    let table = front().city(5).orders(RED, ["move 1 5 assault", "move 5 9", "scout 9 10"]).resolve();
    let blocker = MarchBlocker::City(at(5));
    assert_eq!(
        table.resolved_orders(RED)[1],
        (order("fortify 1"), OrderCause::Halted { order: order("move 5 9"), blocker })
    );
    assert_eq!(table.resolution().lost_scoutings, [LostScouting { seat: RED, order: order("scout 9 10"), blocker }]);
}

#[test]
fn r4_mirrored_attacks_make_one_battle() {
    let table = front().orders(RED, ["attack 2 3"]).orders(BLUE, ["attack 3 2"]).resolve();
    assert_eq!(table.battle_at(2).pairing.stakes, [at(2), at(3)].into());
    assert_eq!(table.battle_at(2).pairing.cause, BattleCause::Mirror);
}

#[test]
fn r5_the_curator_may_set_other_points_and_the_locals_keep_their_edge() {
    let tyranid = |campaign: &mut Campaign| campaign.player_mut(RED).identity.table = CityTable::Tyranid;
    let mut table = front().city(5).with(tyranid).rolling([("city:5", 1)]).orders(RED, ["move 1 5"]).lock();
    amend(&mut table, 5, BattleChange::Points(1000)).unwrap();
    assert_eq!(table.log, []);
    let table = table.resolve();
    assert_eq!((table.battle_at(5).pairing.points, table.battle_at(5).pairing.locals), (1000, Some(1200)));
    assert_eq!(
        table.log.last().unwrap().entry,
        LogEntry::Amended { battle: battle_for(5), change: BattleChange::Points(1000) }
    );
}

#[test]
fn r6_the_draft_offers_to_merge_crossing_battles() {
    let mut table = crossing();
    assert_eq!(table.draft().unwrap().crossings, [(battle_for(1), battle_for(2)), (battle_for(1), battle_for(5))]);
    assert_eq!(amend(&mut table, 2, BattleChange::MergeWith(battle_for(5))), Err(RuleError::NotCrossing));
    amend(&mut table, 1, BattleChange::MergeWith(battle_for(2))).unwrap();
    let table = table.resolve();
    let merged = &table.battle_at(1).pairing;
    assert_eq!((merged.cause, merged.points, merged.stakes.len()), (BattleCause::Merged, 875, 2));
    assert_eq!(table.campaign.turn.battles.len(), 2);
}

#[test]
fn a_draft_that_changed_since_it_was_shown_is_not_published() {
    let mut table = crossing();
    let digest = table.draft().unwrap().digest;
    amend(&mut table, 1, BattleChange::Points(500)).unwrap();
    assert_eq!(table.step(CURATOR, TurnCommand::Publish { digest: digest.clone() }), Err(RuleError::Stale));
    table.step(CURATOR, TurnCommand::ResetDraft).unwrap();
    assert_eq!(table.step(CURATOR, TurnCommand::Publish { digest: digest.clone() }), Ok(()));
    assert_eq!(table.step(CURATOR, TurnCommand::Publish { digest }), Err(RuleError::AlreadyPublished));
}

#[test]
fn c4_the_militia_player_is_never_a_side() {
    let mut table = front().city(5).orders(RED, ["move 1 5 assault", "attack 2 3"]).lock();
    assert_eq!(amend(&mut table, 5, BattleChange::Militia(member(RED))), Err(RuleError::MilitiaIsSide));
    assert_eq!(amend(&mut table, 3, BattleChange::Militia(MILITIA)), Err(RuleError::NoMilitiaNeeded));
    assert_eq!(amend(&mut table, 5, BattleChange::Militia(member(BLUE))), Ok(()));
}

#[test]
fn c4_a_volunteer_is_proposed_until_the_curator_names_another() {
    let volunteer = |campaign: &mut Campaign| campaign.members.get_mut(&MILITIA).unwrap().militia = true;
    let mut table = front().city(5).with(volunteer).orders(RED, ["move 1 5 assault"]).lock();
    assert_eq!(table.draft().unwrap().resolution.battles[0].militia, Some(MILITIA));
    amend(&mut table, 5, BattleChange::Militia(member(BLUE))).unwrap();
    assert_eq!(table.resolve().battle_at(5).pairing.militia, Some(member(BLUE)));
}

#[test]
fn r7_a_revealed_secret_is_read_by_whoever_owns_the_key() {
    let secret = Some(crate::text::Text::Typed("it listens".into()));
    let key = |campaign: &mut Campaign| {
        campaign.board[at(2)].kind = LocationKind::Key;
        campaign.hidden_facts_mut(at(2)).secret = secret.clone();
    };
    let read = |table: &TestCampaign, seat| table.view(member(seat)).hidden_facts[&at(2)].secret.clone();
    let table = front().with(key).rolling([("key:2", 5)]).orders(BLUE, ["attack 3 2"]);
    assert_eq!(read(&table, RED), None);
    let table = table.resolve();
    assert_eq!((read(&table, RED), read(&table, BLUE)), (secret.clone(), None));
    assert_eq!(read(&table.won(2, BLUE).close(), BLUE), secret);
}
