//! How fair generated maps are: `cargo bench --bench fairness [-- FIRST_SEED]`.

use std::ops::RangeInclusive;
use std::process::ExitCode;

use rand::SeedableRng;
use rand::rngs::ChaCha20Rng;
use rules::campaign::Ruleset;
use strategium_maps::{self as maps, FairnessCheck, FairnessResults, FairnessSetup, MapKind, MapSpec};

/// The generator was tuned on seeds below 1,000.
const FIRST_SEED: u32 = 1_001;
const MAPS: u32 = 20;
const GAMES: u32 = 1_000;
const FAIR_SHARE: RangeInclusive<f64> = 11.0..=23.0;
const FAIR_MAPS_WANTED: usize = 18;

fn main() -> ExitCode {
    let first = std::env::args().find_map(|argument| argument.parse().ok()).unwrap_or(FIRST_SEED);
    let maps: Vec<_> = std::thread::scope(|scope| {
        let playing: Vec<_> = (first..first + MAPS).map(|seed| scope.spawn(move || fairness(seed, GAMES))).collect();
        playing.into_iter().map(|map| map.join().expect("the games are played")).collect()
    });

    let mut fair_maps = 0;
    let mut all = maps[0].clone();
    for (seed, map) in (first..).zip(&maps) {
        let shares: Vec<_> = map.wins.values().map(|&wins| percent(wins, map.decided())).collect();
        let fair = shares.iter().all(|share| FAIR_SHARE.contains(share));
        println!("seed {seed}: {shares:4.1?}{}", if fair { "" } else { "  uneven" });
        fair_maps += usize::from(fair);
    }
    for map in &maps[1..] {
        map.wins.iter().for_each(|(&start, wins)| *all.wins.entry(start).or_default() += wins);
        map.lengths.iter().for_each(|(&turns, games)| *all.lengths.entry(turns).or_default() += games);
        map.victories.iter().for_each(|(&way, games)| *all.victories.entry(way).or_default() += games);
        all.turns += map.turns;
        all.battles += map.battles;
    }

    println!("{fair_maps} of {MAPS} maps give every start {FAIR_SHARE:?} percent of the decided games");
    println!("{:.1}% of {} games were decided", percent(all.decided(), MAPS * GAMES), MAPS * GAMES);
    println!("turns, 10th, 50th and 90th percentile: {:?}", [10, 50, 90].map(|rank| all.length(rank).unwrap_or(0)));
    println!("battles a turn: {:.1}", all.battles_a_turn());
    all.victories.iter().for_each(|(way, &games)| println!("won by {way:?}: {:.1}%", percent(games, all.decided())));
    if fair_maps >= FAIR_MAPS_WANTED { ExitCode::SUCCESS } else { ExitCode::FAILURE }
}

fn percent(part: u32, whole: u32) -> f64 {
    100.0 * f64::from(part) / f64::from(whole)
}

/// The standard map for six, with its cities hidden once, as in a real campaign.
fn fairness(seed: u32, games: u32) -> FairnessResults {
    let rules = Ruleset::standard();
    let (_, board) =
        maps::generate(MapSpec { kind: MapKind::Island, seed, locations: rules.map.locations, starts: 6 }, &rules);
    let full_map = maps::hide_facts(board, &rules, &mut ChaCha20Rng::seed_from_u64(seed.into()));
    let mut check = FairnessCheck::new(FairnessSetup::new(&rules, full_map, 1, false), seed, games);
    while !check.is_finished() {
        check.play_a_game();
    }
    check.findings
}
