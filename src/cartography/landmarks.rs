//! Places the anomaly in its storm, the bases and the keys (M3 to M5).

use std::cmp::Reverse;
use std::collections::BTreeMap;

use rand::Rng;
use rand::seq::{IndexedRandom, SliceRandom};

use super::{Point, Shapes, stock};
use crate::rules::campaign::{Board, Kind, LocationId, MapRules};

/// A map too small for its share of keys still gets enough for the standard victory.
const LEAST_KEYS: usize = 3;
const BASE_ATTEMPTS: usize = 60;
/// Keeping bases this many steps apart matters more than where each one lies.
const ELBOW_ROOM: usize = 3;

pub fn place(board: &mut Board, shapes: &Shapes, players: usize, rules: &MapRules, rng: &mut impl Rng) {
    let middle = Point(shapes.width / 2, shapes.height / 2);
    let anomaly = shapes.regions.keys().copied().min_by_key(|&id| shapes.centre(id).distance_squared(middle));
    let anomaly = anomaly.expect("an island has land");
    for id in board[anomaly].neighbours.clone().into_iter().chain([anomaly]) {
        board[id].opens_on = rules.storm_lifts_on;
    }
    let eye = &mut board[anomaly];
    (eye.kind, eye.name) = (Kind::Anomaly, stock::anomaly_name(rng));
    (eye.capacity, eye.income) = (rules.anomaly_capacity, rules.anomaly_income);

    for id in spread_bases(board, shapes, anomaly, players, rng) {
        board[id].base = true;
        board[id].income = rules.base_income;
    }
    for _ in 0..rules.keys_on(board.size()).max(LEAST_KEYS) {
        let key = site_for_key(board, rng);
        board[key].kind = Kind::Key;
    }
}

/// Tries several rings of bases around the anomaly, and keeps the one that is most even.
fn spread_bases(
    board: &Board,
    shapes: &Shapes,
    anomaly: LocationId,
    players: usize,
    rng: &mut impl Rng,
) -> Vec<LocationId> {
    let open = board.ids(|location| location.opens_on == 0);
    let exits = |id: LocationId| board[id].neighbours.iter().filter(|&&next| board[next].opens_on == 0).count();
    let depth = board.distances([anomaly]);
    let roomy: Vec<_> = open.iter().copied().filter(|&id| exits(id) >= 3 && depth[&id] >= 3).collect();

    // On a small island the storm can wall a stretch of coast in.
    let free: Vec<_> = open.iter().copied().filter(|&id| exits(id) >= 2).collect();
    let usable = if free.len() >= players { free } else { open };

    let pools = [&roomy, &usable].into_iter().filter(|sites| sites.len() >= players).cycle().take(BASE_ATTEMPTS);
    let attempts = pools.map(|sites| repel(sites.sample(rng, players).copied().collect(), sites, shapes));
    let unevenness = |bases: &Vec<LocationId>| {
        let reach: Vec<_> = bases.iter().map(|&base| board.distances([base])).collect();
        let nearest_rival =
            |own: &BTreeMap<_, usize>| bases.iter().map(|base| own[base]).filter(|&steps| steps > 0).min();
        let gaps: Vec<_> = reach.iter().filter_map(nearest_rival).collect();
        let depths: Vec<_> = bases.iter().map(|base| depth[base]).collect();
        let least_gap = gaps.iter().min().copied().unwrap_or(0);
        let cramped = bases.iter().filter(|base| !roomy.contains(base)).count();
        (Reverse(least_gap.min(ELBOW_ROOM)), cramped, Reverse(least_gap), range(&gaps) + range(&depths))
    };
    attempts.min_by_key(unevenness).expect("there is at least one attempt")
}

/// Moves each base in turn to the site farthest from the others.
fn repel(mut bases: Vec<LocationId>, sites: &[LocationId], shapes: &Shapes) -> Vec<LocationId> {
    for _ in 0..bases.len() * 2 {
        bases.remove(0);
        let others: Vec<_> = bases.iter().map(|&base| shapes.centre(base)).collect();
        let room = |&site: &LocationId| {
            let centre = shapes.centre(site);
            others.iter().map(|&other| centre.distance_squared(other)).min()
        };
        bases.extend(sites.iter().copied().max_by_key(room));
    }
    bases
}

fn range(values: &[usize]) -> usize {
    values.iter().max().zip(values.iter().min()).map_or(0, |(most, least)| most - least)
}

/// Out of a base's first step and out of the storm where there is room, and as far as can be from other keys.
fn site_for_key(board: &Board, rng: &mut impl Rng) -> LocationId {
    let from_bases = board.distances(board.vacant_bases());
    let from_keys = board.distances(board.ids(|location| location.kind == Kind::Key));
    let mut sites = board.ids(|location| location.kind == Kind::Plain && !location.base);
    sites.shuffle(rng);
    let merit = |id: &LocationId| {
        let apart = from_keys.get(id).copied().unwrap_or(usize::MAX);
        (apart > 1, from_bases[id] > 1, board[*id].opens_on == 0, apart)
    };
    sites.into_iter().max_by_key(merit).expect("a map has more plain locations than keys")
}
