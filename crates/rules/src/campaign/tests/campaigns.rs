//! Seeded bots play whole campaigns.

use std::collections::BTreeSet;

use rand::rngs::ChaCha8Rng;
use rand::{RngExt, SeedableRng};

use super::*;

pub const STOCK: [&str; 8] = [
    "hq 130",
    "hq 90",
    "troops 120",
    "troops 70",
    "elites 150",
    "fast_attack 100",
    "heavy_support 165 vehicle",
    "transport 45 vehicle",
];

fn play(seed: u64, options: Options) -> TestCampaign {
    let mut rng = ChaCha8Rng::seed_from_u64(seed);
    let mut full_map = board().city(2).city(7).campaign;
    for base in [1, 4, 10] {
        full_map.board[at(base)].base = true;
    }
    let mut table = TestCampaign::new(FullMap { board: full_map.board, hidden_facts: full_map.hidden_facts }, None);
    table.campaign.turn.seed = Seed(rng.random());
    table.campaign.rules = Arc::new(Arc::unwrap_or_clone(full_map.rules).sized_for(12));
    Arc::make_mut(&mut table.campaign.rules).set_options(options);
    let curator = table.campaign.add_account_member("curator".into(), Role::Curator { plays: false }).unwrap();
    let seat = |index| table.campaign.add_account_member("bot".into(), Role::Player(identity(index))).unwrap();
    let members: Vec<_> = (0..3).map(seat).chain([curator]).collect();
    table.apply(curator, Command::Start).unwrap();

    let stock = STOCK.map(profile);
    let dice = Seed(rng.random());
    while table.campaign.stage == Stage::Running {
        let mut stalled = true;
        for &member in &members {
            let view = table.view(member);
            let curate = || bot::curate(&view, table.draft().as_ref(), table.close_draft().as_ref());
            let command = bot::play(&view, &stock, &dice).or_else(|| view.viewer.curator.then(curate).flatten());
            let Some(command) = command else { continue };
            let records = table.campaign.apply(member, command.clone(), table.now, Seed(rng.random()));
            table
                .ledger
                .extend(records.unwrap_or_else(|error| panic!("seed {seed}: {error:?} for {command:?}")).ledger);
            stalled = false;
        }
        assert!(!stalled && table.campaign.turn.number < 200, "seed {seed} stalls");
    }
    table
}

/// A5, for every bank and every character, and at every line.
pub fn audit(seed: u64, table: &TestCampaign) {
    let mut sums: BTreeMap<_, Points> = BTreeMap::new();
    for line in &table.ledger {
        let sum = sums.entry((line.seat, line.unit)).or_default();
        *sum += line.amount;
        assert!(*sum == line.balance && line.balance >= 0, "seed {seed}: {line:?} follows a sum of {sum}");
    }
    for (&seat, player) in &table.campaign.players {
        let xp = player.army.units.iter().filter_map(|(&id, unit)| Some((Some(id), unit.character.as_ref()?.xp)));
        for (unit, balance) in xp.chain([(None, player.bank)]) {
            assert_eq!(sums.get(&(seat, unit)).copied().unwrap_or(0), balance, "seed {seed}");
        }
    }
}

#[test]
fn with_armies_off_no_campaign_stalls_and_every_balance_equals_its_ledger() {
    for seed in 0..12 {
        audit(seed, &play(seed, Options { armies: false, players_roll: false, no_show_roster_only: false }));
    }
}

#[test]
fn with_armies_no_campaign_of_two_hundred_stalls_and_every_balance_equals_its_ledger() {
    let mut reasons = BTreeSet::new();
    for seed in 0..200 {
        let table = play(seed, Options { armies: true, players_roll: seed % 2 == 0, no_show_roster_only: false });
        audit(seed, &table);
        reasons.extend(table.ledger.iter().map(|line| match &line.reason {
            LedgerReason::Bought { purchase, .. } => variant(purchase),
            LedgerReason::Income(income) => variant(income),
            other => variant(other),
        }));
    }
    let reached = "Died EnemyRetreated Fought Hardened Learn NoBase Opening Owed Paid Recruit Repair Retreat Upgrade";
    assert_eq!(Vec::from_iter(reasons).join(" "), reached);
}

fn variant(value: &impl std::fmt::Debug) -> String {
    format!("{value:?}").chars().take_while(|c| c.is_alphabetic()).collect()
}
