//! What a map hides. The randomness for it must owe nothing to the map's seed.

use rand::seq::IndexedRandom;
use rand::{Rng, RngExt};

use super::forecast::Forecast;
use super::graph::Graph;
use super::starts::actions_before;
use super::stock;
use crate::rules::campaign::{Board, Kind, Location, LocationId, MapRules, World};
use crate::rules::dice::Face;

const FEATURE_CHANCE: f64 = 0.4;
const BUILDING_CHANCE: f64 = 0.12;
/// A city holds an army up, so of a few deals the one is kept that favours no start. More would begin to tell where
/// cities are likely to lie.
const DEALS: usize = 12;
/// In locations times starts. On a larger map the cities even out by themselves.
const MOST_WEIGHED: usize = 2_000;

/// Hides cities, features, buildings and key secrets.
pub fn hide_lore(board: Board, rules: &MapRules, rng: &mut impl Rng) -> World {
    hide_more_lore(World::bare(board), rules, rng)
}

/// The cities that are there already stay, and count toward the rules' number.
pub fn hide_more_lore(mut world: World, rules: &MapRules, rng: &mut impl Rng) -> World {
    let deals = (0..DEALS).map(|_| deal_cities(&world, rules, rng)).collect();
    evenest(&world.board, deals).into_iter().for_each(|id| world.lore_mut(id).city = true);

    let mut secrets = stock::key_secrets(rng).into_iter().cycle();
    for id in world.board.ids(|_| true) {
        let (kind, base) = (world.board[id].kind, world.board[id].base);
        // Bases are bare, so that every player starts alike.
        let mut happens = |chance| !base && rng.random_bool(chance);
        let (featured, built, lore) = (happens(FEATURE_CHANCE), happens(BUILDING_CHANCE), world.lore_mut(id));
        lore.features = featured.then(|| stock::feature(rng)).into_iter().collect();
        lore.buildings = Face::ALL.choose(rng).filter(|_| built).into_iter().copied().collect();
        lore.secret = if kind == Kind::Key { secrets.next() } else { None };
    }
    world
}

/// Sites for as many more cities as the rules give a map of that size.
pub(super) fn deal_cities(world: &World, rules: &MapRules, rng: &mut impl Rng) -> Vec<LocationId> {
    let is_city =
        |(id, location): &(LocationId, &Location)| world.lore[id].city || location.kind == Kind::City || location.razed;
    let missing = rules.cities_on(world.board.size()).saturating_sub(world.board.iter().filter(is_city).count());
    let sites = world.board.iter().filter(|site| site.1.may_hide_a_city() && !is_city(site)).map(|(id, _)| id);
    sites.collect::<Vec<_>>().sample(rng, missing).copied().collect()
}

fn evenest(board: &Board, mut deals: Vec<Vec<LocationId>>) -> Vec<LocationId> {
    let graph = Graph::of(board);
    let indices = |ids: &[LocationId]| ids.iter().map(|&id| graph.index(id)).collect::<Vec<_>>();
    let (bases, keys) = (indices(&board.starts()), indices(&board.ids(|location| location.kind == Kind::Key)));
    let anomaly = board.ids(|location| location.kind == Kind::Anomaly).pop();
    if let Some(anomaly) = anomaly.filter(|_| (1..=MOST_WEIGHED).contains(&(bases.len() * board.size()))) {
        let depth: Vec<_> =
            graph.steps_from(graph.index(anomaly)).into_iter().map(|steps| steps.unwrap_or(2)).collect();
        let forecast = Forecast::new(&graph, &depth, actions_before(board[anomaly].opens_on));
        // The bits of numbers that are not negative sort as the numbers do.
        deals.sort_by_cached_key(|cities| forecast.unevenness(&bases, &keys, &indices(cities)).to_bits());
    }
    deals.swap_remove(0)
}
