//! Maps that are laid out, traced and edited.

use rules::campaign::{FullMap, MapEdit, RuleError};

use super::*;
use crate::rings;

fn editable_map((shapes, board): (Shapes, Board)) -> EditableMap {
    EditableMap::new(shapes, MapEdit::of(FullMap::bare(board)))
}

fn draw(editable_map: &mut EditableMap, edit_op: MapEditOp) -> Result<(), RuleError> {
    editable_map.draw(edit_op, &rules(), None, &mut ChaCha8Rng::seed_from_u64(0))
}

fn scribble(editable_map: &mut EditableMap, strokes: usize, rng: &mut impl Rng) {
    for _ in 0..strokes {
        let to = Point(rng.random_range(0..editable_map.shapes.width), rng.random_range(0..editable_map.shapes.height));
        let edit_op = match editable_map.full_map().board.ids(|_| true).choose(rng) {
            Some(&id) if rng.random_bool(0.4) => MapEditOp::Move { id, to, keep_borders: false },
            Some(&id) if rng.random_bool(0.3) => MapEditOp::Remove(id),
            _ => MapEditOp::Add(to),
        };
        let mut changed = editable_map.clone();
        match draw(&mut changed, edit_op) {
            Ok(()) => *editable_map = changed,
            Err(error) => assert_eq!(error, RuleError::TooClose),
        }
        assert_drawn_as_it_is(&editable_map.shapes, &editable_map.full_map().board);
    }
}

#[test]
fn through_any_edits_the_drawn_neighbours_stay_the_real_ones() {
    for seed in 0..4 {
        let mut rng = ChaCha8Rng::seed_from_u64(seed.into());
        scribble(&mut editable_map(island(seed, 24, 2)), 20, &mut rng);
        let blank = Shapes::default().on_picture("key".into(), (1600, 900), PictureLayout::Areas, None);
        scribble(&mut EditableMap::fresh(blank, FullMap::default()), 25, &mut rng);
    }
}

#[test]
fn a_move_reshapes_its_region_and_leaves_distant_ones_alone() {
    let mut editable_map = editable_map(standard(1, 2));
    let id = editable_map.full_map().board.ids(|location| location.kind == LocationKind::Anomaly)[0];
    let before = editable_map.clone();
    let to = Point(before.shapes.centre(id).0 + 30, before.shapes.centre(id).1);
    draw(&mut editable_map, MapEditOp::Move { id, to, keep_borders: true }).unwrap();

    assert!(
        editable_map.shapes.centre(id).distance(to) < editable_map.shapes.centre(id).distance(before.shapes.centre(id))
    );
    assert_eq!(editable_map.full_map(), before.full_map());
    let area = |shapes: &Shapes, id| rings::twice_the_area(&shapes.regions[id].ring);
    for (far, _) in before.full_map().board.distances([id]).iter().filter(|&(_, &steps)| steps > 2) {
        assert_eq!(area(&editable_map.shapes, far), area(&before.shapes, far));
    }
    let crowded = MapEditOp::Add(Point(to.0 + 5, to.1));
    assert_eq!(draw(&mut editable_map, crowded), Err(RuleError::TooClose));
}

#[test]
fn a_border_that_is_toggled_is_drawn_as_a_wall_or_a_sea_route() {
    let mut editable_map = editable_map(standard(1, 2));
    let one = LocationId(1);
    let far = LocationId(55);
    let near = *editable_map.full_map().board[one].neighbours.first().unwrap();
    let lines = |editable_map: &EditableMap| {
        let drawing = Drawing::new(&editable_map.shapes, &editable_map.full_map().board, 1);
        (!drawing.walls.is_empty(), drawing.routes.matches('M').count())
    };
    assert_eq!(lines(&editable_map), (false, 0));
    for (other, expected) in [(near, (true, 0)), (far, (true, 1)), (near, (false, 1)), (far, (false, 0))] {
        draw(&mut editable_map, MapEditOp::Toggle(one, other)).unwrap();
        assert_eq!(lines(&editable_map), expected);
    }
}

#[test]
fn a_number_that_the_campaign_has_used_is_never_given_again() {
    let mut editable_map = editable_map(standard(1, 2));
    draw(&mut editable_map, MapEditOp::Remove(LocationId(55))).unwrap();
    draw(&mut editable_map, MapEditOp::Add(Point(5, 5))).unwrap();
    assert!(editable_map.full_map().board.has(LocationId(56)));
    draw(&mut editable_map, MapEditOp::Remove(LocationId(56))).unwrap();
    assert_eq!(editable_map.next_id(), LocationId(56));
}

fn grid(across: i32, down: i32) -> Board {
    let location = |id| (LocationId(id), Location::new(Text::Typed(String::new()), BTreeSet::new(), 1000, 45));
    let mut board: Board = (1..=across * down).map(location).collect();
    for id in 1..=across * down {
        let onward = [(id % across != 0).then_some(id + 1), (id <= across * (down - 1)).then_some(id + across)];
        onward.into_iter().flatten().for_each(|other| board.set_border(LocationId(id), LocationId(other), true));
    }
    board
}

#[test]
fn a_flat_map_is_laid_out_with_its_own_borders() {
    for board in [grid(6, 5), grid(7, 1), standard(2, 2).1] {
        let shapes = lay_out(&board);
        assert_drawn_as_it_is(&shapes, &board);
        assert!(shapes.width > shapes.height);
    }
}

#[test]
fn any_map_at_all_is_laid_out() {
    let mut tangle = grid(4, 3);
    let mut scattered = grid(5, 2);
    (2..=12).for_each(|a| (1..a).for_each(|b| tangle.set_border(LocationId(a), LocationId(b), true)));
    [3, 8, 9].map(LocationId).into_iter().for_each(|id| scattered.remove(id));
    for board in [tangle, scattered, grid(1, 1)] {
        let shapes = lay_out(&board);
        let centres: BTreeSet<_> =
            Drawing::new(&shapes, &board, 1).regions.values().map(|region| region.centre).collect();
        assert_eq!(centres.len(), board.size());
    }
}

#[test]
fn cells_become_regions_whichever_way_they_wind() {
    let square = |x: f64, y: f64| vec![(x, y), (x, y + 1.0), (x + 1.0, y + 1.0), (x + 1.0, y), (x, y)];
    let [one, two] = [1, 2].map(|id| Some(LocationId(id)));
    let backward = square(1.0, 0.0).into_iter().rev().collect();
    let cells = [
        (one, square(0.0, 0.0)),
        (one, backward),
        (two, square(1.0, 1.0)),
        (two, square(5.0, 1.0)),
        (None, square(2.0, 0.0)),
    ];
    let shapes = Shapes::from_cells(&cells).unwrap();
    assert_eq!(shapes.regions.values().map(|region| region.islets.len()).collect::<Vec<_>>(), [0, 1]);
    assert_eq!((shapes.seams().len(), shapes.wilds.len()), (1, 1));
    assert!(shapes.centre(LocationId(2)).1 < shapes.centre(LocationId(1)).1, "north is up");
    assert_eq!(Shapes::from_cells(&[(one, vec![(1.0, 1.0)])]), None);
}

#[test]
fn landmarks_are_placed_on_a_map_of_ones_own_if_it_hangs_together() {
    let mut editable_map = editable_map((lay_out(&grid(6, 5)), grid(6, 5)));
    for players in [4, 3] {
        draw(&mut editable_map, MapEditOp::Landmarks(players)).unwrap();
        assert_eq!(editable_map.full_map().board.vacant_bases().len(), players);
        assert_eq!(editable_map.full_map().board.warnings(&rules().sized_for(30), players), []);
    }
    assert_eq!(draw(&mut editable_map, MapEditOp::Landmarks(25)), Err(RuleError::NoRoomForLandmarks(3)));
    draw(&mut editable_map, MapEditOp::Toggle(LocationId(1), LocationId(2))).unwrap();
    draw(&mut editable_map, MapEditOp::Toggle(LocationId(1), LocationId(7))).unwrap();
    assert_eq!(draw(&mut editable_map, MapEditOp::Landmarks(3)), Err(RuleError::MapNotWhole));
}

#[test]
fn bots_find_out_a_start_that_is_cut_off_from_the_anomaly() {
    let mut board = grid(9, 1);
    board[LocationId(2)].kind = LocationKind::Anomaly;
    [1, 9].map(LocationId).into_iter().for_each(|id| board[id].base = true);
    let mut check = FairnessCheck::new(
        FairnessSetup::new(&Ruleset::standard().sized_for(99), FullMap::bare(board), 1, false),
        0,
        60,
    );
    while !check.is_finished() {
        check.play_a_game();
    }
    let found = check.findings;
    assert_eq!((found.played, found.decided(), found.length(50)), (60, 60, Some(3)));
    assert_eq!(found.wins, [(LocationId(1), 60), (LocationId(9), 0)].into());
}

#[test]
fn the_bot_favours_no_end_of_a_map_that_is_the_same_from_both() {
    let mut board = grid(5, 5);
    board[LocationId(13)].kind = LocationKind::Anomaly;
    [1, 25].map(LocationId).into_iter().for_each(|id| board[id].base = true);
    let mut check =
        FairnessCheck::new(FairnessSetup::new(&Ruleset::standard(), FullMap::bare(board), 1, false), 0, 300);
    while !check.is_finished() {
        check.play_a_game();
    }
    assert!(check.findings.wins.values().all(|wins| (125..=175).contains(wins)), "{:?}", check.findings.wins);
}

#[test]
fn outlines_too_long_for_a_map_are_not_traced() {
    let province = (Some(LocationId(1)), vec![(0.0, 0.0), (1.0, 0.0), (1.0, 1.0), (0.0, 1.0)]);
    let comb = |teeth: u32| {
        let zigzag = (0..teeth).map(|tooth| (2.0 + f64::from(tooth) / 40.0, f64::from(tooth % 2) * 50.0));
        Shapes::from_cells(&[province.clone(), (None, zigzag.chain([(2.0, -1.0)]).collect())])
    };
    assert_eq!([4, 2_000].map(|teeth| comb(teeth).is_some()), [true, false]);
}

#[test]
fn the_thinnest_picture_leaves_room_for_a_location() {
    let shapes = Shapes::default().on_picture("key".into(), (3_000, 2), PictureLayout::Areas, None);
    assert_eq!((shapes.width, shapes.height), (700, 100));
}

#[test]
fn hiding_again_adds_no_city_past_the_rules_number() {
    let mut rng = ChaCha8Rng::seed_from_u64(0);
    let full_map = hide_more_facts(hide_facts(standard(2, 6).1, &rules(), &mut rng), &rules(), &mut rng);
    assert_eq!(
        full_map.hidden_facts.values().filter(|hidden_facts| hidden_facts.city).count(),
        rules().map.cities_on(55)
    );
}

#[test]
fn markers_are_joined_by_lines_alone() {
    let blank = Shapes::default().on_picture("key".into(), (1600, 900), PictureLayout::Markers, None);
    let mut map = EditableMap::fresh(blank, FullMap::default());
    [Point(100, 100), Point(200, 100), Point(150, 190)]
        .into_iter()
        .for_each(|at| draw(&mut map, MapEditOp::Add(at)).unwrap());
    draw(&mut map, MapEditOp::Toggle(LocationId(1), LocationId(3))).unwrap();
    let drawing = Drawing::new(&map.shapes, &map.full_map().board, 1);
    assert_eq!((map.shapes.seams().len(), drawing.routes.matches('L').count(), drawing.walls.len()), (0, 2, 0));
}

#[test]
fn a_new_marker_gets_no_line_that_runs_through_another() {
    let blank = Shapes::default().on_picture("key".into(), (1600, 900), PictureLayout::Markers, None);
    let mut map = EditableMap::fresh(blank, FullMap::default());
    for at in [Point(100, 100), Point(200, 110), Point(300, 100)] {
        draw(&mut map, MapEditOp::Add(at)).unwrap();
    }
    assert_eq!(map.full_map().board[LocationId(3)].neighbours, [LocationId(2)].into());
}

#[test]
fn a_location_takes_its_shape_and_borders_to_its_new_number() {
    let mut map = editable_map(standard(1, 2));
    let before = map.clone();
    for (from, to) in [(1, 70), (2, 3), (70, 3)] {
        draw(&mut map, MapEditOp::Renumber(LocationId(from), LocationId(to))).unwrap();
        assert_drawn_as_it_is(&map.shapes, &map.full_map().board);
    }
    for (was, is) in [(1, 3), (2, 70), (3, 2)].map(|(was, is)| (LocationId(was), LocationId(is))) {
        assert_eq!(before.full_map().board[was].name, map.full_map().board[is].name);
        assert_eq!(before.shapes.regions[&was], map.shapes.regions[&is]);
    }
    draw(&mut map, MapEditOp::NumberInRows).unwrap();
    assert_eq!(map.full_map().board.ids(|_| true), Vec::from_iter((1..=55).map(LocationId)));
    assert!(map.shapes.centre(LocationId(1)).1 < map.shapes.centre(LocationId(55)).1);
    assert_eq!(map.map_edit.onto(before.full_map().clone()), *map.full_map());
}

#[test]
fn a_new_row_is_put_beside_its_neighbours_on_any_kind_of_map() {
    for &kind in <MapKind as strum::VariantArray>::VARIANTS {
        let mut map = editable_map(generate(MapSpec { kind, seed: 1, locations: 20, starts: 2 }, &rules()));
        let (new, neighbour) = (LocationId(40), LocationId(1));
        let row = rules::campaign::LocationPatch { neighbours: Some([neighbour].into()), ..Default::default() };
        draw(&mut map, MapEditOp::Update([(new, row)].into())).unwrap();
        let board = &map.full_map().board;
        assert_eq!((&board[new].neighbours, board.one_sided().len()), (&[neighbour].into(), 0));
        assert!(map.shapes.centre(new).distance(map.shapes.centre(neighbour)) < 200.0, "{kind:?}");
    }
}
