//! Starts for a map with no anomaly and no keys: far apart, and each with as much land to itself as the others.

use rand::seq::IndexedRandom;
use rand::{Rng, RngExt};
use rules::campaign::{Board, LocationId};

use crate::forecast::deviation;
use crate::graph::Graph;

const RESTARTS: usize = 12;
/// In locations times starts times moves, over all restarts.
const WORK: usize = 6_000_000;
const MAX_MOVES: usize = 600;
/// How much each kind of unevenness counts, beside that of the land which is nearest to each start.
const NEIGHBOURS_WEIGHT: f32 = 0.06;
const RIVAL_WEIGHT: f32 = 0.05;
const CROWDING_WEIGHT: f32 = 0.6;

/// `count` locations of a connected map.
pub fn choose(board: &Board, count: usize, rng: &mut impl Rng) -> Vec<LocationId> {
    let graph = Graph::of(board);
    let size = graph.ids.len();
    let steps: Vec<Vec<_>> =
        (0..size).map(|from| graph.steps_from(from).into_iter().map(|steps| steps.unwrap_or(size)).collect()).collect();
    let moves = (WORK / RESTARTS / (size * count).max(1)).min(MAX_MOVES);
    let attempt = |_| {
        let mut starts = spread_out(&steps, count.min(size), rng);
        let mut rating = unevenness(&graph, &steps, &starts);
        for _ in 0..moves {
            let mut moved = starts.clone();
            let index = rng.random_range(0..starts.len());
            moved[index] = *graph.neighbours[starts[index]].choose(rng).unwrap_or(&starts[index]);
            let new_rating = unevenness(&graph, &steps, &moved);
            if !starts.contains(&moved[index]) && new_rating <= rating {
                (starts, rating) = (moved, new_rating);
            }
        }
        (rating, starts)
    };
    let best = (0..RESTARTS).filter(|_| count > 0).map(attempt).min_by(|one, other| one.0.total_cmp(&other.0));
    best.into_iter().flat_map(|(_, starts)| starts).map(|index| graph.ids[index]).collect()
}

/// The first anywhere, and each next one as far as can be from those before it.
fn spread_out(steps: &[Vec<usize>], count: usize, rng: &mut impl Rng) -> Vec<usize> {
    let mut starts = vec![rng.random_range(0..steps.len())];
    while starts.len() < count {
        let room = |&at: &usize| starts.iter().map(|&start| steps[start][at]).min();
        starts.extend((0..steps.len()).max_by_key(room));
    }
    starts
}

fn unevenness(graph: &Graph, steps: &[Vec<usize>], starts: &[usize]) -> f32 {
    let mut shares = vec![0.0; starts.len()];
    for from_here in steps {
        let least = starts.iter().map(|&start| from_here[start]).min();
        let is_nearest = |start: usize| Some(from_here[start]) == least;
        let part =
            starts.len() as f32 / steps.len() as f32 / starts.iter().filter(|&&start| is_nearest(start)).count() as f32;
        shares.iter_mut().zip(starts).filter(|&(_, &start)| is_nearest(start)).for_each(|(share, _)| *share += part);
    }
    let to_rival = |&start: &usize| {
        starts.iter().filter(|&&other| other != start).map(|&other| steps[start][other]).min().unwrap_or(1) as f32
    };
    let rivals: Vec<_> = starts.iter().map(to_rival).collect();
    let neighbours: Vec<_> = starts.iter().map(|&start| graph.neighbours[start].len() as f32).collect();
    let closest = rivals.iter().copied().fold(f32::MAX, f32::min);
    deviation(&shares)
        + NEIGHBOURS_WEIGHT * deviation(&neighbours)
        + RIVAL_WEIGHT * deviation(&rivals)
        + CROWDING_WEIGHT / closest
}
