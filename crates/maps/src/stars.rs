//! A star map: planets that do not touch, joined by lanes.

use std::collections::BTreeMap;

use std::fmt::Write;

use rand::rngs::ChaCha8Rng;
use rand::{Rng, RngExt, SeedableRng};
use rules::campaign::LocationId;

use crate::island::{Neighbours, generate_island};
use crate::rings;
use crate::shapes::{MapKind, Point, Region, Shapes, Terrain};

/// Of the space around a planet that belongs to it, and that a tap picks it in.
pub const RADIUS: f64 = 54.0;

/// How much farther apart planets lie than an island's locations.
const SPREAD: f64 = 1.7;
/// A planet keeps at least this many lanes, if it had them.
const MIN_LANES: usize = 3;
/// A frame is at least this wide, so that a few planets are not drawn huge.
const MIN_WIDTH: i32 = 620;
const AREA_PER_STAR: i32 = 5_000;
const MAX_STARS: i32 = 700;

/// An island's locations as planets, with lanes for its shorter borders.
pub fn generate_stars(size: usize, rng: &mut impl Rng) -> (Shapes, Neighbours) {
    let (island, mut neighbours) = generate_island(size, rng);
    let spread = |Point(x, y)| Point::near(f64::from(x) * SPREAD, f64::from(y) * SPREAD);
    let sites: BTreeMap<_, _> = island.centres().into_iter().map(|(id, centre)| (id, spread(centre))).collect();
    let mut lanes: Vec<_> =
        neighbours.iter().flat_map(|(&from, all)| all.range(from..).map(move |&to| (from, to))).collect();
    lanes.sort_by_key(|(from, to)| -sites[from].distance_squared(sites[to]));
    for (from, to) in lanes {
        let has_detour = !neighbours[&from].is_disjoint(&neighbours[&to]);
        if has_detour && neighbours[&from].len().min(neighbours[&to].len()) > MIN_LANES {
            neighbours.entry(from).or_default().remove(&to);
            neighbours.entry(to).or_default().remove(&from);
        }
    }
    (planets_at(sites), neighbours)
}

pub fn planets_at(sites: BTreeMap<LocationId, Point>) -> Shapes {
    let regions = sites.into_iter().map(|(id, site)| (id, planet_at(id, site))).collect();
    Shapes { kind: MapKind::Stars, regions, ..Shapes::default() }.framed().at_least_wide(MIN_WIDTH)
}

pub fn planet_at(id: LocationId, centre: Point) -> Region {
    let terrain = match (id.0 + id.0 / 5) % 4 {
        0 => Terrain::Marsh,
        1 => Terrain::Hills,
        2 => Terrain::Forest,
        _ => Terrain::Mountains,
    };
    Region { centre, ring: rings::circle(centre, RADIUS), islets: Vec::new(), terrain }
}

/// A straight line from the edge of one circle to the other's.
pub fn lane(from: Point, to: Point, radius: f64) -> String {
    let share = (radius / from.distance(to)).min(0.5);
    let along = |share: f64| {
        Point::near(
            f64::from(from.0) + f64::from(to.0 - from.0) * share,
            f64::from(from.1) + f64::from(to.1 - from.1) * share,
        )
    };
    let [start, end] = [along(share), along(1.0 - share)];
    format!("M{} {}L{} {}", start.0, start.1, end.0, end.1)
}

/// Dots for the background, as two paths: the faint and the bright. A frame of one size always gets the same.
pub fn distant_stars(width: i32, height: i32) -> [String; 2] {
    let mut rng = ChaCha8Rng::seed_from_u64(0);
    let mut paths = [String::new(), String::new()];
    for star in 0..(width.saturating_mul(height) / AREA_PER_STAR).min(MAX_STARS) {
        let path = &mut paths[usize::from(star % 7 == 0)];
        write!(path, "M{} {}h.1", rng.random_range(0..width), rng.random_range(0..height))
            .expect("a string takes any write");
    }
    paths
}
