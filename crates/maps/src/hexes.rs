//! A grid of hexagons that stand on a corner.

use std::collections::BTreeSet;

use rand::Rng;
use rules::campaign::LocationId;

use crate::relief::Relief;
use crate::shapes::{MapKind, Point, Region, Shapes, Terrain};

/// Whole numbers, so that neighbours share their corners exactly.
const CORNERS: [(i32, i32); 6] = [(0, -58), (50, -29), (50, 29), (0, 58), (-50, 29), (-50, -29)];
const WIDTH: i32 = 100;
const ROW_HEIGHT: i32 = 87;

/// `size` hexes in reading order, in rows that are as even as that number allows.
pub fn generate_hexes(size: usize, rng: &mut impl Rng) -> Shapes {
    let count = i32::try_from(size).expect("a map is far smaller");
    let narrowest = f64::from(count).sqrt().ceil() as i32;
    let columns =
        (narrowest..=narrowest * 4 / 3).min_by_key(|columns| (columns - count % columns) % columns).unwrap_or(1);
    let relief = Relief::new(f64::from(columns * WIDTH) / 2.0, rng);
    let hex = |index: i32| {
        let row = index / columns;
        let missing = ((row + 1) * columns - count).max(0);
        let centre = Point((index % columns + missing / 2) * WIDTH + row % 2 * WIDTH / 2, row * ROW_HEIGHT);
        (LocationId(index + 1), hex_at(centre, relief.terrain(centre.exact())))
    };
    Shapes { kind: MapKind::Hexes, regions: (0..count).map(hex).collect(), ..Shapes::default() }.framed()
}

pub fn hex_at(centre: Point, terrain: Terrain) -> Region {
    let ring = CORNERS.map(|(x, y)| Point(centre.0 + x, centre.1 + y)).into();
    Region { centre, ring, islets: Vec::new(), terrain }
}

/// The middle of the cell that `at` lies in, on the grid that has a cell around `known`.
pub fn snap(at: Point, known: Point) -> Point {
    let row = (at.1 - known.1).div_euclid(ROW_HEIGHT);
    let column = (at.0 - known.0).div_euclid(WIDTH);
    let cell = |row: i32, column: i32| {
        Point(known.0 + column * WIDTH + row.rem_euclid(2) * WIDTH / 2, known.1 + row * ROW_HEIGHT)
    };
    let around: BTreeSet<_> =
        (row..=row + 1).flat_map(|row| (column - 1..=column + 1).map(move |column| cell(row, column))).collect();
    around.into_iter().min_by_key(|cell| cell.distance_squared(at)).expect("there are six")
}
