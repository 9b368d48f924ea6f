//! The fairness check of a generated map, for the benchmark.

use rand::SeedableRng;
use rand::rngs::ChaCha20Rng;

use crate::cartography::{self, Findings, Plan, Setting, Trial};
use crate::rules::campaign::Ruleset;

/// The standard map for six, with its cities hidden once, as in a real campaign.
pub fn fairness(seed: u32, games: u32) -> Findings {
    let rules = Ruleset::standard();
    let (_, board) = cartography::generate(Plan { seed, locations: rules.map.locations, players: 6 }, &rules.map);
    let world = cartography::hide_lore(board, &rules.map, &mut ChaCha20Rng::seed_from_u64(seed.into()));
    let mut trial = Trial::new(Setting::new(&rules, world, 1, false), seed, games);
    while !trial.is_finished() {
        trial.play_a_game();
    }
    trial.findings
}
