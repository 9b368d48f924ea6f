mod editing;
mod kinds;

use rand::RngExt;
use rules::campaign::{LocationId, Ruleset};

use crate::*;

fn rules() -> Ruleset {
    Ruleset::standard()
}

fn island(seed: u32, locations: usize, starts: usize) -> (Shapes, Board) {
    generate(MapSpec { kind: MapKind::Island, seed, locations, starts }, &rules())
}

fn standard(seed: u32, players: usize) -> (Shapes, Board) {
    island(seed, 55, players)
}

#[track_caller]
fn assert_drawn_as_it_is(shapes: &Shapes, board: &Board) {
    let drawn: BTreeSet<_> = shapes.seams().into_keys().flat_map(|(a, b)| [(a, b), (b, a)]).collect();
    let differing: Vec<_> = (&drawn ^ &board.borders().collect()).into_iter().collect();
    assert_eq!((differing, Vec::from_iter(shapes.regions.keys().copied())), (Vec::new(), board.ids(|_| true)));
}

/// As the drawn borders are two-way, so are the real ones.
#[test]
fn every_island_is_connected_and_its_drawn_borders_are_its_real_ones() {
    let mut rng = ChaCha8Rng::seed_from_u64(5);
    let any = |_| {
        let locations = (20.0 * 50_f64.powf(rng.random())) as usize;
        (locations, rng.random_range(2..=(locations / MIN_PER_START_WITH_LANDMARKS).min(*PLAYERS.end())))
    };
    let corners = [(20, 2), (20, 5), (480, 120), (1_000, 2), (1_000, 120)];
    for (seed, (locations, players)) in (0..).zip(corners.into_iter().chain((0..24).map(any))) {
        let (shapes, board) = island(seed, locations, players);
        let bases = board.vacant_bases();
        assert_eq!((board.size(), bases.len()), (locations, players), "seed {seed}");
        assert_eq!(board.warnings(&rules().sized_for(locations), players), [], "seed {seed}");
        assert!(
            bases.iter().all(|&base| board[base].kind == LocationKind::Plain && !board[base].is_closed(1)),
            "seed {seed}"
        );
        assert_drawn_as_it_is(&shapes, &board);
        let names: BTreeSet<_> = board.iter().map(|(_, location)| format!("{:?}", location.name)).collect();
        assert_eq!(names.len(), locations, "seed {seed}");
    }
}

#[test]
fn the_land_within_each_bases_reach_pays_much_the_same() {
    for (_, board) in (0..4).map(|seed| standard(seed, 6)) {
        for base in board.vacant_bases() {
            let near = board.distances([base]).into_iter().filter(|(_, steps)| (1..=2).contains(steps));
            let incomes: Vec<_> =
                near.map(|(id, _)| &board[id]).filter(|at| !at.is_closed(1)).map(|at| at.income).collect();
            let mean = f64::from(incomes.iter().sum::<i32>()) / incomes.len() as f64;
            assert!((44.0..=46.0).contains(&mean), "{incomes:?}");
        }
    }
}

#[test]
fn m4_the_anomaly_and_its_neighbours_open_on_turn_four() {
    let (_, board) = standard(1, 6);
    let [anomaly] = *board.ids(|location| location.kind == LocationKind::Anomaly) else { panic!("one anomaly") };
    let storm: BTreeSet<_> = board.ids(|location| location.is_closed(3)).into_iter().collect();
    assert_eq!(storm, &board[anomaly].neighbours | &BTreeSet::from([anomaly]));
    assert_eq!(board.ids(|location| location.is_closed(4)), []);
    assert_eq!((board[anomaly].capacity, board[anomaly].income), (2000, 100));
}

#[test]
fn m4_the_storm_leaves_every_base_two_ways_out_and_a_way_to_the_others() {
    for seed in 0..40 {
        let (_, board) = island(seed, 20, 2 + seed as usize % 3);
        let mut calm = board.clone();
        board.ids(|location| location.is_closed(1)).into_iter().for_each(|id| calm.remove(id));
        for base in board.vacant_bases() {
            assert!(calm.distances([base]).contains_key(&board.vacant_bases()[0]), "seed {seed}");
            assert!(board[base].neighbours.iter().filter(|&&id| !board[id].is_closed(1)).count() >= 2, "seed {seed}");
        }
    }
}

#[test]
fn m5_the_standard_map_has_five_keys_and_eight_hidden_cities() {
    let full_map = hide_facts(standard(2, 6).1, &rules(), &mut ChaCha8Rng::seed_from_u64(0));
    let keys = full_map.board.ids(|location| location.kind == LocationKind::Key);
    assert_eq!(keys.len(), 5);
    assert!(keys.iter().all(|key| full_map.hidden_facts[key].secret.is_some()));
    let cities: Vec<_> = full_map
        .hidden_facts
        .iter()
        .filter(|(_, hidden_facts)| hidden_facts.city)
        .map(|(&id, _)| &full_map.board[id])
        .collect();
    assert_eq!(cities.len(), 8);
    assert!(cities.iter().all(|city| city.kind == LocationKind::Plain && !city.base));
}

#[test]
fn m5_the_seed_decides_the_public_map_and_nothing_hidden() {
    assert_eq!(standard(3, 6), standard(3, 6));
    assert_ne!(standard(3, 6), standard(4, 6));
    let [one, other] = [0, 1].map(|luck| hide_facts(standard(3, 6).1, &rules(), &mut ChaCha8Rng::seed_from_u64(luck)));
    assert_eq!(one.board, other.board);
    assert_ne!(one.hidden_facts, other.hidden_facts);
}

#[test]
fn m3_bases_lie_outside_the_storm_and_apart() {
    for (seed, (players, least_gap)) in (0..12).zip([(2, 6), (6, 3), (12, 2)].into_iter().cycle()) {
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
    let names = stock::place_names(MapKind::Island, 41 * 31, &mut ChaCha8Rng::seed_from_u64(0));
    for (en, ru) in [("Quiet Fen", "Тихая Топь"), ("Dry Field", "Сухое Поле"), ("Iron Ford", "Железный Брод")]
    {
        assert!(names.contains(&Text::Translated { en: en.into(), others: [("ru".into(), ru.into())].into() }), "{en}");
    }
}

#[test]
fn a_realm_of_neighbours_has_one_outline() {
    use rules::campaign::TeamId;
    let (shapes, mut board) = standard(5, 2);
    let [near, far] = *board.vacant_bases() else { panic!("two bases") };
    for id in board[near].neighbours.clone().into_iter().chain([near]) {
        board[id].owner = Some(TeamId(1));
    }
    let rings = |board: &Board| Drawing::new(&shapes, board, 1).realms[&TeamId(1)].matches('M').count();
    assert_eq!(rings(&board), 1);
    board[far].owner = Some(TeamId(1));
    assert_eq!(rings(&board), 2);
}
