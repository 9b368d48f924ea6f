//! Places the anomaly in its storm, the bases and the keys (M3 to M5), and evens out the incomes around the bases.

use rand::Rng;
use rand::seq::IndexedRandom;
use rules::campaign::{Board, Location, LocationId, LocationKind, MapRules, RuleError, Ruleset};

use crate::starts::StartChooser;
use crate::{Point, Shapes, even_starts, has_landmarks};

/// A map too small for its share of keys still gets enough for the standard victory.
const MIN_KEYS: usize = 3;
/// In steps: what a base can take in its first turn.
const REACH: usize = 2;

/// Returns how far apart the starts' odds are left, by the forecast. A map with no keys and no anomaly needs none.
pub fn place(board: &mut Board, shapes: &Shapes, starts: usize, rules: &Ruleset, rng: &mut impl Rng) -> f32 {
    if has_landmarks(rules) {
        return place_around_anomaly(board, shapes, starts, rules, rng);
    }
    for id in even_starts::choose(board, starts, rng) {
        make_base(&mut board[id], rules);
    }
    0.0
}

/// Where bases are off, it only marks a start until play begins.
fn make_base(location: &mut Location, rules: &Ruleset) {
    location.base = true;
    location.income = if rules.land.bases { rules.map.base_income } else { rules.map.usual_income() };
}

fn place_around_anomaly(
    board: &mut Board,
    shapes: &Shapes,
    players: usize,
    all_rules: &Ruleset,
    rng: &mut impl Rng,
) -> f32 {
    let rules = &all_rules.map;
    let anomaly = middle(board, shapes, players);
    for id in board[anomaly].neighbours.clone().into_iter().chain([anomaly]) {
        board[id].opens_on = rules.storm_lifts_on;
    }
    let eye = &mut board[anomaly];
    eye.kind = LocationKind::Anomaly;
    if all_rules.land.anomaly {
        eye.capacity = rules.anomaly_capacity;
        eye.income = rules.anomaly_income;
    }

    let keys = rules.keys_on(board.size()).max(MIN_KEYS).min(board.size() - players - 1);
    let (bases, keys, unevenness) = StartChooser::new(board, shapes, anomaly).choose(players, keys, rng);
    bases.into_iter().for_each(|id| make_base(&mut board[id], all_rules));
    keys.into_iter().for_each(|id| board[id].kind = LocationKind::Key);
    unevenness
}

/// On a map of the curator's own, which keeps its names and, but for the landmarks', its numbers.
pub fn replace(
    board: &mut Board,
    shapes: &Shapes,
    players: usize,
    all_rules: &Ruleset,
    rng: &mut impl Rng,
) -> Result<(), RuleError> {
    let rules = &all_rules.map;
    if !board.one_sided().is_empty() || board.land_masses().len() != 1 {
        return Err(RuleError::MapNotWhole);
    }
    let in_the_storm = || 1 + board[middle(board, shapes, players)].neighbours.len();
    let needed = players + if has_landmarks(all_rules) { MIN_KEYS + in_the_storm() } else { 0 };
    if board.size() < needed {
        return Err(RuleError::NoRoomForLandmarks(needed - board.size()));
    }
    for id in board.ids(|_| true) {
        let location = &mut board[id];
        if location.kind == LocationKind::Anomaly {
            location.capacity = rules.usual_capacity();
            location.income = rules.usual_income();
        } else if location.base && location.income == rules.base_income {
            location.income = rules.usual_income();
        }
        location.kind = LocationKind::Plain;
        location.base = false;
        location.owner = None;
        location.influence.clear();
        location.opens_on = 0;
    }
    place(board, shapes, players, all_rules, rng);
    Ok(())
}

/// Of the few locations nearest to the land's centre of gravity, one with a side for each army, as far as that can be, and
/// then the one that is nearest to all others by road.
fn middle(board: &Board, shapes: &Shapes, players: usize) -> LocationId {
    let mut ids = board.ids(|_| true);
    let count = board.size() as f64;
    let sum = ids.iter().map(|&id| shapes.centre(id).exact()).fold((0.0, 0.0), |sum, at| (sum.0 + at.0, sum.1 + at.1));
    ids.sort_by_key(|&id| shapes.centre(id).distance_squared(Point::near(sum.0 / count, sum.1 / count)));
    let sides = if (5..=7).contains(&players) { players } else { 6 };
    let remoteness =
        |&id: &LocationId| (board[id].neighbours.len() != sides, board.distances([id]).into_values().sum::<usize>());
    ids.into_iter().take(4).min_by_key(remoteness).expect("a map has land")
}

/// Picks other incomes from the rules' list, until the land within each base's reach pays much the same on average.
pub fn even_out_incomes(board: &mut Board, rules: &MapRules, rng: &mut impl Rng) {
    let within_reach = |base| {
        let near = board.distances([base]).into_iter().filter(|&(_, steps)| steps <= REACH).map(|(id, _)| id);
        near.filter(|&id| !board[id].base && board[id].opens_on == 0).collect::<Vec<_>>()
    };
    let reaches: Vec<_> = board.vacant_bases().into_iter().map(within_reach).collect();
    let usual = f64::from(rules.incomes.iter().sum::<i32>()) / rules.incomes.len() as f64;
    let excess = |board: &Board, reach: &[LocationId]| {
        (reach.iter().map(|&id| f64::from(board[id].income) - usual).sum::<f64>() / reach.len() as f64).powi(2)
    };
    for _ in 0..4 {
        for &id in reaches.iter().flatten() {
            let off = |board: &Board| {
                reaches.iter().filter(|reach| reach.contains(&id)).map(|reach| excess(board, reach)).sum::<f64>()
            };
            let old = board[id].income;
            let before = off(board);
            board[id].income = *rules.incomes.choose(rng).expect("a ruleset lists incomes");
            if off(board) >= before {
                board[id].income = old;
            }
        }
    }
}
