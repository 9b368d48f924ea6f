//! Generating islands, and turning their shapes into SVG paths.

mod drawing;
mod island;
mod landmarks;
mod shapes;
pub mod stock;

use std::ops::RangeInclusive;

use rand::rngs::ChaCha8Rng;
use rand::seq::{IndexedRandom, SliceRandom};
use rand::{Rng, RngExt, SeedableRng};

pub use self::drawing::{Drawing, arrow};
pub use self::shapes::{Point, Shapes};
use crate::rules::campaign::{Board, Kind, Location, Lore, MapRules, World};
use crate::rules::dice::Face;

pub const PLAYERS: RangeInclusive<usize> = 2..=12;
pub const SIZES: RangeInclusive<usize> = 20..=1_000;
pub const LEAST_LOCATIONS_A_PLAYER: usize = 4;

const FEATURE_CHANCE: f64 = 0.4;
const BUILDING_CHANCE: f64 = 0.12;

/// What a map is generated from. The seed decides only public facts.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Plan {
    pub seed: u32,
    pub locations: usize,
    pub players: usize,
}

/// The public side of a map: its shapes, names, numbers, bases, keys and storm.
pub fn generate(plan: Plan, rules: &MapRules) -> (Shapes, Board) {
    let mut rng = ChaCha8Rng::seed_from_u64(plan.seed.into());
    let (shapes, mut neighbours) = island::raise(plan.locations, &mut rng);
    let names = stock::place_names(plan.locations, &mut rng);
    let locations = shapes.regions.keys().zip(names).map(|(&id, name)| {
        let mut any = |values: &[i32]| *values.choose(&mut rng).expect("a ruleset lists capacities and incomes");
        (
            id,
            Location::new(
                name,
                neighbours.remove(&id).unwrap_or_default(),
                any(&rules.capacities),
                any(&rules.incomes),
            ),
        )
    });
    let mut board = locations.collect();
    landmarks::place(&mut board, &shapes, plan.players, rules, &mut rng);
    (shapes, board)
}

/// Hides cities, features, buildings and key secrets. `rng` must owe nothing to the map's seed.
pub fn hide_lore(board: Board, rules: &MapRules, rng: &mut impl Rng) -> World {
    let mut plain = board.ids(|location| location.kind == Kind::Plain && !location.base);
    plain.shuffle(rng);
    plain.truncate(rules.cities_on(board.size()));
    let mut secrets = stock::key_secrets(rng).into_iter().cycle();

    let lore = board.iter().map(|(id, location)| {
        // Bases are bare, so that every player starts alike.
        let mut happens = |chance| !location.base && rng.random_bool(chance);
        let (featured, built) = (happens(FEATURE_CHANCE), happens(BUILDING_CHANCE));
        let lore = Lore {
            city: plain.contains(&id),
            features: featured.then(|| stock::feature(rng)).into_iter().collect(),
            buildings: Face::ALL.choose(rng).filter(|_| built).into_iter().copied().collect(),
            secret: if location.kind == Kind::Key { secrets.next() } else { None },
        };
        (id, lore)
    });
    World { lore: lore.collect(), board }
}

#[cfg(test)]
mod tests;
