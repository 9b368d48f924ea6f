//! Hex grids and star maps.

use rules::campaign::Style;

use super::*;

fn map(kind: MapKind, seed: u32, locations: usize, starts: usize) -> (Shapes, Board) {
    generate(MapSpec { kind, seed, locations, starts }, &Style::League.rules())
}

#[test]
fn every_kind_of_map_is_connected_at_any_size_and_has_its_starts() {
    for kind in [MapKind::Island, MapKind::Hexes, MapKind::Stars] {
        for (seed, (locations, starts)) in (0..).zip([(2, 2), (3, 2), (10, 2), (48, 8), (100, 6), (400, 12)]) {
            let (shapes, board) = map(kind, seed, locations, starts);
            let counts = (board.size(), board.land_masses().len(), board.vacant_bases().len(), shapes.regions.len());
            assert_eq!(counts, (locations, 1, starts, locations), "{kind:?}, seed {seed}");
        }
    }
}

#[test]
fn a_hex_has_at_most_six_neighbours_and_they_are_the_drawn_ones() {
    let (shapes, board) = map(MapKind::Hexes, 1, 100, 6);
    assert_drawn_as_it_is(&shapes, &board);
    assert_eq!(board.iter().map(|(_, location)| location.neighbours.len()).max(), Some(6));
}

#[test]
fn l6_each_start_is_the_nearest_to_much_the_same_share_of_the_map() {
    for (kind, seed) in
        [MapKind::Hexes, MapKind::Stars].into_iter().flat_map(|kind| (0..4).map(move |seed| (kind, seed)))
    {
        let (_, board) = map(kind, seed, 60, 4);
        let steps: Vec<_> = board.vacant_bases().into_iter().map(|start| board.distances([start])).collect();
        for own in &steps {
            let share = |id: &LocationId| {
                let equally_near = steps.iter().filter(|other| other[id] == own[id]).count();
                if steps.iter().all(|other| other[id] >= own[id]) { 1.0 / equally_near as f32 } else { 0.0 }
            };
            let land: f32 = own.keys().map(share).sum();
            assert!((13.0..=17.0).contains(&land), "{kind:?}, seed {seed}: {land}");
        }
    }
}

#[test]
fn the_rulebooks_game_fits_on_hexes_and_on_stars() {
    for kind in [MapKind::Hexes, MapKind::Stars] {
        let (_, board) = generate(MapSpec { kind, seed: 3, locations: 55, starts: 6 }, &rules());
        assert_eq!(board.warnings(&rules(), 6), [], "{kind:?}");
    }
}

#[test]
fn a_table_of_neighbours_is_drawn_as_a_star_map() {
    let (_, board) = map(MapKind::Hexes, 2, 19, 2);
    let shapes = lay_out_stars(&board);
    assert_eq!((shapes.kind, Vec::from_iter(shapes.regions.keys().copied())), (MapKind::Stars, board.ids(|_| true)));
}
