use std::collections::BTreeSet;

use super::*;
use crate::rules::campaign::Ruleset;
use crate::rules::text::Text;

fn rules() -> MapRules {
    Ruleset::standard().map
}

fn standard(seed: u32, players: usize) -> (Shapes, Board) {
    generate(Plan { seed, locations: 55, players }, &rules())
}

#[test]
fn every_island_is_connected_and_its_drawn_borders_are_its_real_ones() {
    let sizes = [(20, 2), (20, 5), (31, 7), (48, 12), (55, 6), (120, 9)].into_iter().cycle().take(18);
    for (seed, (locations, players)) in (0..).zip(sizes.chain([(1_000, 12)])) {
        let (shapes, board) = generate(Plan { seed, locations, players }, &rules());
        assert_eq!(board.size(), locations);
        assert_eq!(board.vacant_bases().len(), players, "seed {seed}");
        assert_eq!(board.distances([board.vacant_bases()[0]]).len(), locations, "seed {seed}");

        let left_of: std::collections::BTreeMap<_, _> = shapes
            .regions
            .iter()
            .flat_map(|(&id, region)| region.segments().map(move |segment| (segment, id)))
            .collect();
        for (id, region) in &shapes.regions {
            let drawn: BTreeSet<_> = region.segments().filter_map(|(a, b)| left_of.get(&(b, a))).copied().collect();
            assert_eq!(drawn, board[*id].neighbours, "seed {seed}, location {id}");
        }
        let names: BTreeSet<_> = board.iter().map(|(_, location)| format!("{:?}", location.name)).collect();
        assert_eq!(names.len(), locations, "seed {seed}");
    }
}

#[test]
fn m4_the_anomaly_and_its_neighbours_open_on_turn_four() {
    let (_, board) = standard(1, 6);
    let [anomaly] = *board.ids(|location| location.kind == Kind::Anomaly) else { panic!("one anomaly") };
    let storm: BTreeSet<_> = board.ids(|location| location.is_closed(3)).into_iter().collect();
    assert_eq!(storm, &board[anomaly].neighbours | &BTreeSet::from([anomaly]));
    assert_eq!(board.ids(|location| location.is_closed(4)), []);
    assert_eq!((board[anomaly].capacity, board[anomaly].income), (2000, 100));
}

#[test]
fn m4_the_storm_leaves_every_base_two_ways_out() {
    for seed in 0..40 {
        let (_, board) = generate(Plan { seed, locations: 20, players: 2 + seed as usize % 3 }, &rules());
        for base in board.vacant_bases() {
            assert!(board[base].neighbours.iter().filter(|&&id| !board[id].is_closed(1)).count() >= 2, "seed {seed}");
        }
    }
}

#[test]
fn m5_the_standard_map_has_five_keys_and_eight_hidden_cities() {
    let world = hide_lore(standard(2, 6).1, &rules(), &mut ChaCha8Rng::seed_from_u64(0));
    let keys = world.board.ids(|location| location.kind == Kind::Key);
    assert_eq!(keys.len(), 5);
    assert!(keys.iter().all(|key| world.lore[key].secret.is_some()));
    let cities: Vec<_> = world.lore.iter().filter(|(_, lore)| lore.city).map(|(&id, _)| &world.board[id]).collect();
    assert_eq!(cities.len(), 8);
    assert!(cities.iter().all(|city| city.kind == Kind::Plain && !city.base));
}

#[test]
fn m5_the_seed_decides_the_public_map_and_nothing_hidden() {
    assert_eq!(standard(3, 6), standard(3, 6));
    assert_ne!(standard(3, 6), standard(4, 6));
    let [one, other] = [0, 1].map(|luck| hide_lore(standard(3, 6).1, &rules(), &mut ChaCha8Rng::seed_from_u64(luck)));
    assert_eq!(one.board, other.board);
    assert_ne!(one.lore, other.lore);
}

#[test]
fn m3_bases_lie_outside_the_storm_and_apart() {
    for (seed, (players, least_gap)) in (0..30).zip([(2, 6), (6, 3), (12, 2)].into_iter().cycle()) {
        let (_, board) = standard(seed, players);
        let bases = board.vacant_bases();
        for &base in &bases {
            let steps = board.distances([base]);
            assert!(!board[base].is_closed(1));
            assert!(bases.iter().all(|other| *other == base || steps[other] >= least_gap), "seed {seed}, base {base}");
        }
    }
}

#[test]
fn russian_names_agree_in_gender() {
    let names = stock::place_names(41 * 31, &mut ChaCha8Rng::seed_from_u64(0));
    for (en, ru) in [("Quiet Fen", "Тихая Топь"), ("Dry Field", "Сухое Поле"), ("Iron Ford", "Железный Брод")]
    {
        assert!(names.contains(&Text::Translated { en: en.into(), ru: ru.into() }), "{en}");
    }
}

#[test]
fn a_realm_of_neighbours_has_one_outline() {
    use crate::rules::campaign::SeatId;
    let (shapes, mut board) = standard(5, 2);
    let [near, far] = *board.vacant_bases() else { panic!("two bases") };
    for id in board[near].neighbours.clone().into_iter().chain([near]) {
        board[id].owner = Some(SeatId(1));
    }
    let rings = |board: &Board| Drawing::new(&shapes, board, 1).realms[&SeatId(1)].matches('M').count();
    assert_eq!(rings(&board), 1);
    board[far].owner = Some(SeatId(1));
    assert_eq!(rings(&board), 2);
}
