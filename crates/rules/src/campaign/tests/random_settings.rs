//! Seeded bots play whole campaigns under settings that are drawn at random.

use std::collections::BTreeSet;

use rand::rngs::ChaCha8Rng;
use rand::seq::IndexedRandom;
use rand::{RngExt, SeedableRng};
use strum::VariantArray;

use super::campaigns::{STOCK, audit};
use super::*;

const CAMPAIGNS: u64 = 200;
/// In one campaign.
const MAX_ROUNDS: usize = 2_000;

fn any<T: VariantArray + Copy>(rng: &mut ChaCha8Rng) -> T {
    *T::VARIANTS.choose(rng).unwrap()
}

/// Every switch and choice that the forms offer, and the lists. They may clash.
fn random_rules(rng: &mut ChaCha8Rng) -> Ruleset {
    let mut rules = any::<Style>(rng).rules().sized_for(12);
    rules.calendar = Ruleset::standard().calendar;
    rules.switch_settings().into_iter().for_each(|switch| *switch.value ^= rng.random_bool(0.35));
    for mut choice in rules.choice_settings() {
        choice.set(choice.options().choose(rng).unwrap()).unwrap();
    }
    rules.set_army_keeping(any(rng));
    rules.teams = Team::stock().take(*[0, 0, 2, 3].choose(rng).unwrap()).collect();
    rules.games.actions = *[0, 0, 1, 2].choose(rng).unwrap();
    rules.games.counted_per_turn = rng.random_range(0..=1);
    rules.games.missions = vec![typed("north"), typed("south")];
    rules.games.underdog_points = rng.random_range(0..=1) * 50;
    rules.games.defender_points = rng.random_range(0..=1) * 100;
    rules.land.starting_locations = rng.random_range(0..=3);
    rules.land.claims.dice = rng.random_range(0..=2);
    rules.land.influence.least = rng.random_range(-2..=0);
    rules.victory.last_turn = rng.random_range(2..=5);
    rules.victory.score = rng.random_range(0..=1) * 15;
    let row = |&result| OutcomeRow {
        claims: rng.random_range(0..=2),
        influence: rng.random_range(-1..=2),
        bank: rng.random_range(-2..=3) * 40,
        score: rng.random_range(0..=1),
        ..OutcomeRow::plain(result)
    };
    rules.outcomes = BattleOutcome::VARIANTS.iter().map(row).collect();
    rules.deeds = vec![Deed { name: typed("painted"), points: 1, per_turn: 1 }];
    let lies_on: CardPlace = any(rng);
    let reach = *lies_on.reaches().choose(rng).unwrap();
    let turns = rng.random_range(0..=2);
    let card = Card::new(typed("fort"), None);
    rules.cards = vec![Card { price: 60, income: 10, score: 1, size: 50, turns, lies_on, reach, ..card }];
    rules
}

/// What red's rivals and a visitor see does not depend on red's secrets, and neither does what team-mates see of
/// red's army and bank.
fn assert_secrets_are_kept(seed: u64, table: &TestCampaign) {
    let campaign = &table.campaign;
    let mut changed = campaign.clone();
    let red = changed.player_mut(RED);
    red.bank += 500;
    red.army.rules = "others".into();
    red.army.revision += 1;
    red.last_list = Some(GameList::default());
    red.objective = red.objective.take().map(|old| Objective { text: typed("another"), ..old });
    changed.turn.sheets.entry(RED).and_modify(|sent| sent.sheet.report = "another".into());
    let mut for_rivals = changed.clone();
    for_rivals.turn.sheets.entry(RED).and_modify(|sent| sent.sheet.scouting = None);
    for battle in for_rivals.turn.battles.values_mut().filter(|battle| !battle.shown && battle.report.is_none()) {
        battle.lists.entry(RED).and_modify(|list| list.units.clear());
    }
    let others = campaign.players.keys().filter(|&&seat| seat != RED).map(|&seat| Some(member(seat)));
    for viewer in others.chain([None]).map(|member| campaign.viewer(member)) {
        let twin = if viewer.team == Some(campaign.team_of(RED)) { &changed } else { &for_rivals };
        assert_eq!(campaign.view(viewer, table.now), twin.view(viewer, table.now), "seed {seed}");
    }
}

fn play(seed: u64) -> TestCampaign {
    let mut rng = ChaCha8Rng::seed_from_u64(seed);
    let rules = std::iter::repeat_with(|| random_rules(&mut rng)).find(|rules| rules.check().is_ok()).unwrap();
    let players = rng.random_range(3..=if rules.has_teams() { 5 } else { 4 });
    let mut table = gathering(rules, players).with(|campaign| campaign.turn.seed = Seed(rng.random()));
    if table.campaign.rules.has_cities() {
        table = table.city(6).city(7);
    }
    table.apply(CURATOR, Command::Start).unwrap();
    let members = Vec::from_iter(table.campaign.members.keys().copied());
    let stock = STOCK.map(profile);
    let dice = Seed(rng.random());
    for _ in 0..MAX_ROUNDS {
        if table.campaign.stage != Stage::Running {
            return table;
        }
        let mut has_moved = false;
        for &member in members.iter().filter(|&&member| member != CURATOR) {
            let command = bot::play(&table.view(member), &stock, &dice);
            has_moved |= carry_out(seed, &mut table, member, command);
        }
        if !has_moved {
            assert_secrets_are_kept(seed, &table);
            let command = bot::curate(&table.view(CURATOR), table.draft().as_ref(), table.close_draft().as_ref());
            assert!(carry_out(seed, &mut table, CURATOR, command), "seed {seed} stalls");
        }
    }
    panic!("seed {seed} does not end");
}

fn carry_out(seed: u64, table: &mut TestCampaign, by: MemberId, command: Option<Command>) -> bool {
    let Some(command) = command else { return false };
    table.apply(by, command.clone()).unwrap_or_else(|error| panic!("seed {seed}: {error:?} for {command:?}"));
    true
}

#[test]
fn under_any_valid_settings_no_campaign_stalls_balances_equal_their_ledgers_and_secrets_are_kept() {
    let mut reached = BTreeSet::new();
    for seed in 0..CAMPAIGNS {
        let table = play(seed);
        audit(seed, &table);
        let campaign = &table.campaign;
        let happened = [
            ("teams with orders", campaign.rules.has_teams() && campaign.rules.has_orders()),
            ("a claim", campaign.land_claims.iter().any(|claim| claim.taken().is_some())),
            ("influence", campaign.scores.all_results().any(|result| result.influence_applied != 0)),
            ("a friendly", campaign.scores.all_results().any(|result| result.friendly)),
            ("a deed", !campaign.scores.deeds.is_empty()),
            ("a list", campaign.players.values().any(|player| player.last_list.is_some())),
            ("a card bought", campaign.cards.iter().any(|placed| matches!(placed.source, CardSource::Bought(_)))),
            ("an event", campaign.cards.iter().any(|placed| placed.source == CardSource::Event)),
        ];
        reached.extend(happened.into_iter().filter_map(|(what, has)| has.then_some(what)));
    }
    assert_eq!(reached.len(), 8, "{reached:?}");
}
