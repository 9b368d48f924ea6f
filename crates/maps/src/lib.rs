//! Generating maps, editing maps, measuring how fair they are, and turning them into SVG paths and PNGs.

mod cells;
mod drawing;
mod editable_map;
mod even_starts;
mod fairness_check;
mod forecast;
mod graph;
mod hexes;
mod hidden_facts;
mod island;
mod landmarks;
mod layout;
mod mesh;
mod on_picture;
mod palette;
mod placing;
mod raster;
mod region_edits;
mod relief;
mod rings;
mod shapes;
mod stars;
mod starts;
pub mod stock;
mod tracing;

use std::collections::BTreeSet;
use std::ops::RangeInclusive;

use rand::rngs::ChaCha8Rng;
use rand::seq::IndexedRandom;
use rand::{Rng, SeedableRng};
use rules::campaign::{Board, FullMap, Location, LocationKind, MAX_LOCATIONS, MAX_PLAYERS, MapRules, Ruleset};
use rules::text::Text;

pub use self::drawing::{Drawing, OutlineDigests, arrow};
pub use self::editable_map::{EditableMap, MapEditOp};
pub use self::fairness_check::{FairnessCheck, FairnessResults, FairnessSetup, MAX_GAME_TURNS};
pub use self::hidden_facts::{hide_facts, hide_more_facts};
pub use self::layout::{lay_out, lay_out_stars};
pub use self::on_picture::PictureLayout;
pub use self::raster::{rasterise, rasterise_compactly};
pub use self::shapes::{MapKind, Point, Shapes};
pub use self::tracing::{Correction, MAX_CORNERS};

pub const PLAYERS: RangeInclusive<usize> = 2..=MAX_PLAYERS;
pub const SIZES: RangeInclusive<usize> = 2..=MAX_LOCATIONS;
/// For a map with keys or an anomaly: in all, and for each start.
const MIN_WITH_LANDMARKS: usize = 20;
const MIN_PER_START_WITH_LANDMARKS: usize = 4;

/// Most islands have no even places for the bases, so up to this many are raised.
const ISLANDS: usize = 20;
/// The starts' odds then lie within about a twentieth of each other.
const EVEN_ENOUGH: f32 = 0.065;

/// What a map is generated from. The seed decides only public facts.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct MapSpec {
    pub kind: MapKind,
    pub seed: u32,
    pub locations: usize,
    /// How many teams, or armies that play alone, begin on it.
    pub starts: usize,
}

fn has_landmarks(rules: &Ruleset) -> bool {
    rules.land.keys || rules.land.anomaly
}

/// The smallest map that these rules can be played on from that many starts.
pub fn least_locations(rules: &Ruleset, starts: usize) -> usize {
    let for_landmarks =
        if has_landmarks(rules) { MIN_WITH_LANDMARKS.max(starts * MIN_PER_START_WITH_LANDMARKS) } else { 0 };
    (starts * rules.land.starting_locations).max(for_landmarks).max(*SIZES.start())
}

/// The public side of a map: its shapes, names, numbers, bases, keys and storm. It has at least [`least_locations`].
pub fn generate(spec: MapSpec, rules: &Ruleset) -> (Shapes, Board) {
    let mut rng = ChaCha8Rng::seed_from_u64(spec.seed.into());
    let mut best = candidate(spec, rules, &mut rng);
    for _ in 1..starts::tries(ISLANDS, spec.locations, spec.starts) {
        if best.0 <= EVEN_ENOUGH {
            break;
        }
        best = std::cmp::min_by(best, candidate(spec, rules, &mut rng), |one, other| one.0.total_cmp(&other.0));
    }
    let (_, shapes, board) = best;
    let mut full_map = FullMap::bare(board);
    full_map.drop_unused_features(rules);
    let mut board = full_map.board;
    for (id, name) in board.ids(|_| true).into_iter().zip(stock::place_names(spec.kind, spec.locations, &mut rng)) {
        board[id].name = if board[id].kind == LocationKind::Anomaly { stock::anomaly_name(&mut rng) } else { name };
    }
    landmarks::even_out_incomes(&mut board, &rules.map, &mut rng);
    (shapes, board)
}

/// A map with no names yet, and how uneven its starts are.
fn candidate(spec: MapSpec, rules: &Ruleset, rng: &mut impl Rng) -> (f32, Shapes, Board) {
    let (shapes, neighbours) = match spec.kind {
        MapKind::Island => island::generate_island(spec.locations, rng),
        MapKind::Stars => stars::generate_stars(spec.locations, rng),
        MapKind::Hexes => {
            let shapes = hexes::generate_hexes(spec.locations, rng);
            let neighbours = shapes.neighbours();
            (shapes, neighbours)
        }
    };
    let unnamed =
        |(id, neighbours)| (id, Location { neighbours, ..any_location(Text::Typed(String::new()), &rules.map, rng) });
    let mut board = neighbours.into_iter().map(unnamed).collect();
    (landmarks::place(&mut board, &shapes, spec.starts, rules, rng), shapes, board)
}

/// With a capacity and an income from the rules' lists, and no neighbours yet.
pub fn any_location(name: Text, rules: &MapRules, rng: &mut impl Rng) -> Location {
    let mut any = |values: &[i32]| *values.choose(rng).expect("a ruleset lists capacities and incomes");
    Location::new(name, BTreeSet::new(), any(&rules.capacities), any(&rules.incomes))
}

#[cfg(test)]
mod tests;
