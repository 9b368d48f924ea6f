//! Draws a map of which only the borders are known.

use rand::rngs::ChaCha8Rng;
use rand::seq::SliceRandom;
use rand::{Rng, RngExt, SeedableRng};
use rules::campaign::Board;

use crate::graph::Graph;
use crate::mesh::{Mesh, SPACING};
use crate::relief::{Relief, Spot};
use crate::shapes::{Point, Shapes};
use crate::{rings, stars};

const ROUNDS: i32 = 24;
/// A map this large is laid out once, and a smaller one as many more times as that work allows.
const ONE_TRY: usize = 400;
const MAX_TRIES: usize = 8;
/// In steps: the sea between two land masses, and the least room between two locations.
const STRAIT: f64 = 3.0;
const MIN_SPACING: f64 = 0.72;
/// The length of one step on a star map.
const STAR_SPACING: f64 = 185.0;

/// Two locations, by index, and the steps between them.
type Pair = (usize, usize, f64);

/// The same board always gets the same shapes: of several tries, the one that draws the most borders as they are.
pub fn lay_out(board: &Board) -> Shapes {
    let mut rng = ChaCha8Rng::seed_from_u64(0);
    let mut pairs = pairs(board);
    let attempt = |_| {
        let mut spots = settle(board.size(), &mut pairs, &mut rng);
        lay_flat(&mut spots);
        let site = |(x, y): Spot| Point::near(x * SPACING * 1.18, y * SPACING * 1.18);
        let sites = board.iter().map(|(id, _)| id).zip(spots.into_iter().map(site)).collect();
        Shapes { regions: Mesh::around(&sites).regions_like(board, &Relief::default()), ..Shapes::default() }
    };
    let misdrawn = |shapes: &Shapes| {
        let seams = shapes.seams();
        let routes = board.borders().filter(|&(a, b)| !seams.contains_key(&(a.min(b), a.max(b)))).count();
        routes + seams.keys().filter(|&&(a, b)| !board.adjoins(a, b)).count()
    };
    let tries = (ONE_TRY / board.size().max(1)).clamp(1, MAX_TRIES);
    (0..tries).map(attempt).min_by_key(misdrawn).expect("there is at least one try").framed()
}

/// As planets and lanes: of several tries, the one in which the fewest lanes cross.
pub fn lay_out_stars(board: &Board) -> Shapes {
    let mut rng = ChaCha8Rng::seed_from_u64(0);
    let mut pairs = pairs(board);
    let attempt = |_| {
        let mut spots = settle(board.size(), &mut pairs, &mut rng);
        lay_flat(&mut spots);
        let site = |(x, y): Spot| Point::near(x * STAR_SPACING, y * STAR_SPACING);
        stars::planets_at(board.iter().map(|(id, _)| id).zip(spots.into_iter().map(site)).collect())
    };
    let crossings = |shapes: &Shapes| {
        let lanes: Vec<_> =
            board.borders().filter(|(a, b)| a < b).map(|(a, b)| (shapes.centre(a), shapes.centre(b))).collect();
        lanes
            .iter()
            .map(|&one| lanes.iter().filter(|&&other| rings::cross_each_other(one, other)).count())
            .sum::<usize>()
    };
    let tries = (ONE_TRY / board.size().max(1)).clamp(1, MAX_TRIES);
    (0..tries)
        .map(attempt)
        .min_by_key(|shapes| (tries > 1).then(|| crossings(shapes)))
        .expect("there is at least one try")
}

/// Land masses that nothing joins are spaced as if a strait ran between their lowest numbers.
fn pairs(board: &Board) -> Vec<Pair> {
    let mut joined = board.clone();
    board.borders().for_each(|(a, b)| joined.set_border(a, b, true));
    let graph = Graph::of(&joined);
    let steps: Vec<_> = (0..graph.ids.len()).map(|from| graph.steps_from(from)).collect();
    let inland: Vec<_> =
        steps.iter().map(|steps| steps.iter().flatten().next().map_or(0.0, |&far| far as f64)).collect();
    let pair = |a: usize, b: usize| (a, b, steps[a][b].map_or(inland[a] + STRAIT + inland[b], |far| far as f64));
    (0..steps.len()).flat_map(|a| (0..a).map(move |b| pair(a, b))).collect()
}

/// Stress minimisation by stochastic gradient descent (Zheng, Pawar and Goodman, 2018), and then some elbow room.
fn settle(count: usize, pairs: &mut [Pair], rng: &mut impl Rng) -> Vec<Spot> {
    let mut spots: Vec<Spot> = (0..count).map(|_| rng.random()).collect();
    let boldest = pairs.iter().map(|&(.., steps)| steps * steps).fold(1.0, f64::max);
    pairs.shuffle(rng);
    for round in 0..ROUNDS {
        let boldness = boldest * (0.02 / boldest).powf(f64::from(round) / f64::from(ROUNDS - 1));
        for &(a, b, steps) in pairs.iter() {
            nudge(&mut spots, (a, b, steps), (boldness / (steps * steps)).min(1.0));
        }
    }
    for _ in 0..ROUNDS / 2 {
        for &(a, b, _) in pairs.iter() {
            if (spots[a].0 - spots[b].0).powi(2) + (spots[a].1 - spots[b].1).powi(2) < MIN_SPACING * MIN_SPACING {
                nudge(&mut spots, (a, b, MIN_SPACING), 1.0);
            }
        }
    }
    spots
}

/// Moves two spots a share of the way to being the wanted distance apart.
fn nudge(spots: &mut [Spot], (a, b, wanted): Pair, share: f64) {
    let dx = spots[a].0 - spots[b].0;
    let dy = spots[a].1 - spots[b].1;
    let pull = share * (1.0 - wanted / (dx * dx + dy * dy).sqrt().max(1e-6)) / 2.0;
    spots[a] = (spots[a].0 - pull * dx, spots[a].1 - pull * dy);
    spots[b] = (spots[b].0 + pull * dx, spots[b].1 + pull * dy);
}

/// Turns the map so that it is wider than tall, with its first location toward the top left.
fn lay_flat(spots: &mut [Spot]) {
    let count = spots.len() as f64;
    let middle = spots.iter().fold((0.0, 0.0), |sum, spot| (sum.0 + spot.0 / count, sum.1 + spot.1 / count));
    spots.iter_mut().for_each(|spot| *spot = (spot.0 - middle.0, spot.1 - middle.1));
    let (skew, spread) = spots.iter().fold((0.0, 0.0), |sum, (x, y)| (sum.0 + 2.0 * x * y, sum.1 + x * x - y * y));
    let (sin, cos) = (f64::atan2(skew, spread) / 2.0).sin_cos();
    spots.iter_mut().for_each(|spot| *spot = (spot.0 * cos + spot.1 * sin, spot.1 * cos - spot.0 * sin));
    let first = spots.first().copied().unwrap_or_default();
    spots.iter_mut().for_each(|spot| *spot = (spot.0 * -first.0.signum(), spot.1 * -first.1.signum()));
}
