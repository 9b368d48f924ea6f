//! What a map hides. The randomness for it must owe nothing to the map's seed.

use rand::seq::IndexedRandom;
use rand::{Rng, RngExt};
use rules::campaign::{Board, FullMap, Location, LocationId, LocationKind, Ruleset};
use rules::dice::Face;

use crate::forecast::Forecast;
use crate::graph::Graph;
use crate::starts::actions_before;
use crate::stock;

const FEATURE_CHANCE: f64 = 0.4;
const BUILDING_CHANCE: f64 = 0.12;
/// A city holds an army up, so of a few deals the one is kept that favours no start. More would begin to tell where
/// cities are likely to lie.
const DEALS: usize = 12;
/// In locations times starts. On a larger map the cities even out by themselves.
const MAX_MAP_TO_BALANCE: usize = 2_000;

/// Hides cities, features, buildings and key secrets. Under rules that hide nothing, the map stays bare.
pub fn hide_facts(board: Board, rules: &Ruleset, rng: &mut impl Rng) -> FullMap {
    hide_more_facts(FullMap::bare(board), rules, rng)
}

/// The cities that are there already stay, and count toward the rules' number.
pub fn hide_more_facts(mut full_map: FullMap, rules: &Ruleset, rng: &mut impl Rng) -> FullMap {
    if !rules.hides_map() {
        return full_map;
    }
    let deals = (0..DEALS).map(|_| deal_cities(&full_map, rules, rng)).collect();
    evenest(&full_map.board, deals).into_iter().for_each(|id| full_map.hidden_facts_mut(id).city = true);

    let mut secrets = stock::key_secrets(rng).into_iter().cycle();
    for id in full_map.board.ids(|_| true) {
        let kind = full_map.board[id].kind;
        let base = full_map.board[id].base;
        // Bases are bare, so that every player starts alike.
        let mut happens = |chance| !base && rng.random_bool(chance);
        let featured = happens(FEATURE_CHANCE);
        let built = happens(BUILDING_CHANCE);
        let hidden_facts = full_map.hidden_facts_mut(id);
        hidden_facts.features = featured.then(|| stock::feature(rng)).into_iter().collect();
        hidden_facts.buildings = Face::ALL.choose(rng).filter(|_| built).into_iter().copied().collect();
        hidden_facts.secret = if kind == LocationKind::Key { secrets.next() } else { None };
    }
    full_map
}

/// Sites for as many more cities as the rules give a map of that size.
pub(super) fn deal_cities(full_map: &FullMap, rules: &Ruleset, rng: &mut impl Rng) -> Vec<LocationId> {
    let due = if rules.has_cities() { rules.map.cities_on(full_map.board.size()) } else { 0 };
    let is_city = |(id, location): &(LocationId, &Location)| {
        full_map.hidden_facts[id].city || location.kind == LocationKind::City || location.razed
    };
    let missing = due.saturating_sub(full_map.board.iter().filter(is_city).count());
    let sites = full_map.board.iter().filter(|site| site.1.may_hide_a_city() && !is_city(site)).map(|(id, _)| id);
    sites.collect::<Vec<_>>().sample(rng, missing).copied().collect()
}

fn evenest(board: &Board, mut deals: Vec<Vec<LocationId>>) -> Vec<LocationId> {
    let graph = Graph::of(board);
    let indices = |ids: &[LocationId]| ids.iter().map(|&id| graph.index(id)).collect::<Vec<_>>();
    let bases = indices(&board.starts());
    let keys = indices(&board.ids(|location| location.kind == LocationKind::Key));
    let anomaly = board.ids(|location| location.kind == LocationKind::Anomaly).pop();
    if let Some(anomaly) = anomaly.filter(|_| (1..=MAX_MAP_TO_BALANCE).contains(&(bases.len() * board.size()))) {
        let depth: Vec<_> =
            graph.steps_from(graph.index(anomaly)).into_iter().map(|steps| steps.unwrap_or(2)).collect();
        let forecast = Forecast::new(&graph, &depth, actions_before(board[anomaly].opens_on));
        // The bits of numbers that are not negative sort as the numbers do.
        deals.sort_by_cached_key(|cities| forecast.unevenness(&bases, &keys, &indices(cities)).to_bits());
    }
    deals.swap_remove(0)
}
