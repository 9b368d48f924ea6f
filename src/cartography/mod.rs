//! Generating islands, editing maps, measuring how fair they are, and turning them into SVG paths and PNGs.

mod atlas;
mod drawing;
mod forecast;
mod graph;
mod hiding;
mod island;
mod landmarks;
mod layout;
mod mesh;
mod raster;
mod recut;
mod relief;
mod rings;
mod shapes;
mod starts;
pub mod stock;
mod tracing;
mod trial;

use std::collections::BTreeSet;
use std::ops::RangeInclusive;

use rand::rngs::ChaCha8Rng;
use rand::seq::IndexedRandom;
use rand::{Rng, SeedableRng};

pub use self::atlas::{Atlas, Stroke};
pub use self::drawing::{Drawing, arrow};
pub use self::hiding::{hide_lore, hide_more_lore};
pub use self::layout::lay_out;
pub use self::raster::rasterise;
pub use self::shapes::{Point, Shapes};
pub use self::trial::{Findings, LONGEST_GAME, Setting, Trial};
use crate::rules::campaign::{Board, Kind, Location, MOST_LOCATIONS, MOST_PLAYERS, MapRules};
use crate::rules::text::Text;

pub const PLAYERS: RangeInclusive<usize> = 2..=MOST_PLAYERS;
pub const SIZES: RangeInclusive<usize> = 20..=MOST_LOCATIONS;
pub const LEAST_LOCATIONS_A_PLAYER: usize = 4;

/// Most islands have no even places for the bases, so up to this many are raised.
const ISLANDS: usize = 20;
/// The starts' odds then lie within about a twentieth of each other.
const EVEN_ENOUGH: f32 = 0.065;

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
    let mut best = candidate(plan, rules, &mut rng);
    for _ in 1..starts::tries(ISLANDS, plan.locations, plan.players) {
        if best.0 <= EVEN_ENOUGH {
            break;
        }
        best = std::cmp::min_by(best, candidate(plan, rules, &mut rng), |one, other| one.0.total_cmp(&other.0));
    }
    let (_, shapes, mut board) = best;
    for (id, name) in board.ids(|_| true).into_iter().zip(stock::place_names(plan.locations, &mut rng)) {
        board[id].name = if board[id].kind == Kind::Anomaly { stock::anomaly_name(&mut rng) } else { name };
    }
    landmarks::even_out_incomes(&mut board, rules, &mut rng);
    (shapes, board)
}

/// An island with no names yet, and how uneven its starts are.
fn candidate(plan: Plan, rules: &MapRules, rng: &mut impl Rng) -> (f32, Shapes, Board) {
    let (shapes, neighbours) = island::raise(plan.locations, rng);
    let unnamed =
        |(id, neighbours)| (id, Location { neighbours, ..any_location(Text::Typed(String::new()), rules, rng) });
    let mut board = neighbours.into_iter().map(unnamed).collect();
    (landmarks::place(&mut board, &shapes, plan.players, rules, rng), shapes, board)
}

/// With a capacity and an income from the rules' lists, and no neighbours yet.
pub fn any_location(name: Text, rules: &MapRules, rng: &mut impl Rng) -> Location {
    let mut any = |values: &[i32]| *values.choose(rng).expect("a ruleset lists capacities and incomes");
    Location::new(name, BTreeSet::new(), any(&rules.capacities), any(&rules.incomes))
}

#[cfg(test)]
mod tests;
