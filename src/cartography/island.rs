//! Raises an island out of scattered points.
//!
//! Each point's region has a corner in each Delaunay triangle around it. Unlike a Voronoi cell it has no
//! sliver of an edge, so two locations are neighbours exactly when they visibly share a border.

use std::collections::{BTreeMap, BTreeSet};
use std::f64::consts::TAU;

use rand::{Rng, RngExt};
use spade::handles::{FaceHandle, FixedVertexHandle, InnerTag, VertexHandle};
use spade::{DelaunayTriangulation, Point2, Triangulation};

use super::shapes::{Point, Region, Shapes, Terrain};
use crate::rules::campaign::LocationId;

/// The least distance between two points.
const SPACING: f64 = 92.0;
/// About how much ground one point gets.
const AREA: f64 = SPACING * SPACING * 1.4;
/// An island is this much wider than it is tall.
const STRETCH: f64 = 1.22;
const SEA_MARGIN: i32 = 44;
const STEPS_ON_BORDER: u32 = 5;
const STEPS_ON_COAST: u32 = 10;

type Mesh = DelaunayTriangulation<Point2<f64>>;
type Cell<'a> = VertexHandle<'a, Point2<f64>>;
type Triangle<'a> = FaceHandle<'a, InnerTag, Point2<f64>, (), (), ()>;
type Neighbours = BTreeMap<LocationId, BTreeSet<LocationId>>;

/// A connected island of exactly `size` locations, numbered in reading order.
pub fn raise(size: usize, rng: &mut impl Rng) -> (Shapes, Neighbours) {
    let radius = (size as f64 * AREA / std::f64::consts::PI).sqrt();
    let mesh = scatter(radius * 1.7 + SPACING * 2.5, rng);
    let mut land = grow(&mesh, size, rng);
    land.sort_by_key(|cell| ((cell.position().y / SPACING).round() as i32, cell.position().x as i32));
    let ids: BTreeMap<_, _> = land.iter().map(Cell::fix).zip((1..).map(LocationId)).collect();

    let neighbours = |cell: &Cell| cell.out_edges().filter_map(|edge| ids.get(&edge.to().fix())).copied().collect();
    let relief = Relief::new(rng);
    let regions = land.iter().map(|cell| (ids[&cell.fix()], relief.region(cell, &ids))).collect();
    (frame(regions), land.iter().map(|cell| (ids[&cell.fix()], neighbours(cell))).collect())
}

/// Fills a disc with points that keep their distance (Bridson's sampling).
fn scatter(radius: f64, rng: &mut impl Rng) -> Mesh {
    let mut mesh = Mesh::new();
    let mut active = vec![Point2::new(0.0, 0.0)];
    mesh.insert(active[0]).expect("the point is finite");
    while !active.is_empty() {
        let index = rng.random_range(0..active.len());
        let origin = active[index];
        let candidate = (0..24).find_map(|_| {
            let (angle, reach) = (rng.random_range(0.0..TAU), rng.random_range(SPACING..SPACING * 1.45));
            let point = Point2::new(origin.x + reach * angle.cos(), origin.y + reach * angle.sin());
            let nearest = mesh.nearest_neighbor(point)?.position();
            (point.x.hypot(point.y) < radius && (point.x - nearest.x).hypot(point.y - nearest.y) >= SPACING)
                .then_some(point)
        });
        match candidate {
            Some(point) => {
                mesh.insert(point).expect("the point is finite");
                active.push(point);
            }
            None => drop(active.swap_remove(index)),
        }
    }
    mesh
}

/// Grows outward from the middle, always taking the bordering cell that lies deepest inside a lobed outline.
fn grow<'a>(mesh: &'a Mesh, size: usize, rng: &mut impl Rng) -> Vec<Cell<'a>> {
    let lobes = [(2.0, 0.04), (3.0, 0.1), (4.0, 0.07), (5.0, 0.07)]
        .map(|(count, depth)| (count, depth, rng.random_range(0.0..TAU)));
    let remoteness = |cell: Cell| {
        let (x, y) = (cell.position().x / STRETCH, cell.position().y);
        let reach: f64 = lobes.iter().map(|(count, depth, phase)| depth * (count * y.atan2(x) + phase).sin()).sum();
        (x.hypot(y) / (1.0 + reach)) as i64
    };
    let middle = FixedVertexHandle::from_index(0);
    let (mut land, mut seen, mut shore) = (Vec::new(), BTreeSet::from([middle]), BTreeSet::from([(0, middle)]));
    while land.len() < size {
        let cell = mesh.vertex(shore.pop_first().expect("the disc is larger than the island").1);
        let next = cell.out_edges().map(|edge| edge.to()).filter(|next| seen.insert(next.fix()));
        shore.extend(next.map(|next| (remoteness(next), next.fix())));
        land.push(cell);
    }
    land
}

/// Smooth noise: a few plane waves of about one wavelength.
struct Waves([(f64, f64, f64); 4]);

impl Waves {
    fn new(wavelength: f64, rng: &mut impl Rng) -> Waves {
        Waves(std::array::from_fn(|_| {
            let (angle, frequency) = (rng.random_range(0.0..TAU), TAU / wavelength * rng.random_range(0.7..1.4));
            (angle.cos() * frequency, angle.sin() * frequency, rng.random_range(0.0..TAU))
        }))
    }

    /// From -1 to 1.
    fn at(&self, x: f64, y: f64) -> f64 {
        self.0.iter().map(|(kx, ky, phase)| (kx * x + ky * y + phase).sin()).sum::<f64>() / 4.0
    }
}

/// What bends the straight edges and colours the ground. It depends on position alone, so shared borders stay shared.
struct Relief {
    bend: [Waves; 2],
    ripple: [Waves; 2],
    coves: Waves,
    height: Waves,
}

impl Relief {
    fn new(rng: &mut impl Rng) -> Relief {
        Relief {
            bend: std::array::from_fn(|_| Waves::new(150.0, rng)),
            ripple: std::array::from_fn(|_| Waves::new(42.0, rng)),
            coves: Waves::new(55.0, rng),
            height: Waves::new(480.0, rng),
        }
    }

    fn warp(&self, x: f64, y: f64) -> Point {
        let shift = |axis: usize| 13.0 * self.bend[axis].at(x, y) + 3.6 * self.ripple[axis].at(x, y);
        Point((x + shift(0)).round() as i32, (y + shift(1)).round() as i32)
    }

    fn region(&self, cell: &Cell, land: &BTreeMap<FixedVertexHandle, LocationId>) -> Region {
        let mut ring = Vec::new();
        for edge in cell.out_edges() {
            let [a, b] = [edge.rev().face(), edge.face()]
                .map(|face| corner(face.as_inner().expect("the sea surrounds the island"), land));
            let coast = !land.contains_key(&edge.to().fix());
            let steps = if coast { STEPS_ON_COAST } else { STEPS_ON_BORDER };
            ring.extend((0..steps).map(|step| {
                // Weighted so that both neighbours, going opposite ways, compute the same bits.
                let (near, far) = (f64::from(steps - step) / f64::from(steps), f64::from(step) / f64::from(steps));
                let (x, y) = (a.x * near + b.x * far, a.y * near + b.y * far);
                let swell = if coast { near * far * (0.15 + 0.9 * self.coves.at(x, y)) } else { 0.0 };
                self.warp(x + swell * (b.y - a.y), y - swell * (b.x - a.x))
            }));
        }
        ring.dedup();
        let terrain = match self.height.at(cell.position().x, cell.position().y) {
            ..-0.3 => Terrain::Marsh,
            ..0.05 => Terrain::Forest,
            ..0.35 => Terrain::Hills,
            _ => Terrain::Mountains,
        };
        let mut region = Region { centre: ring[0], ring, terrain };
        region.centre = centroid(&region);
        region
    }
}

/// Inland, between a triangle's centroid and its circumcentre, which evens out the regions' sizes. On the coast, always
/// the same share of the way out to sea, which keeps the shore from scalloping around each region.
fn corner(triangle: Triangle, land: &BTreeMap<FixedVertexHandle, LocationId>) -> Point2<f64> {
    let between =
        |a: Point2<f64>, b: Point2<f64>, share: f64| Point2::new(a.x + (b.x - a.x) * share, a.y + (b.y - a.y) * share);
    let (dry, wet): (Vec<Cell>, Vec<Cell>) =
        triangle.vertices().into_iter().partition(|cell| land.contains_key(&cell.fix()));
    let middle = |cells: &[Cell]| between(cells[0].position(), cells[cells.len() - 1].position(), 0.5);
    if wet.is_empty() {
        between(triangle.center(), triangle.circumcenter(), 0.4)
    } else {
        between(middle(&dry), middle(&wet), 0.58)
    }
}

fn centroid(region: &Region) -> Point {
    let (mut area, mut x, mut y) = (0, 0, 0);
    for (a, b) in region.segments() {
        let cross = i64::from(a.0) * i64::from(b.1) - i64::from(b.0) * i64::from(a.1);
        area += cross;
        x += i64::from(a.0 + b.0) * cross;
        y += i64::from(a.1 + b.1) * cross;
    }
    Point((x / (3 * area)) as i32, (y / (3 * area)) as i32)
}

/// Moves the island to the middle of a sea that starts at the origin.
fn frame(mut regions: BTreeMap<LocationId, Region>) -> Shapes {
    let points = || regions.values().flat_map(|region| &region.ring);
    let extent = |axis: fn(&Point) -> i32| {
        let (least, most) = points().map(axis).fold((0, 0), |(least, most), value| (value.min(least), value.max(most)));
        (least - SEA_MARGIN, most - least + 2 * SEA_MARGIN)
    };
    let ((left, width), (top, height)) = (extent(|point| point.0), extent(|point| point.1));
    for point in regions.values_mut().flat_map(|region| region.ring.iter_mut().chain([&mut region.centre])) {
        *point = Point(point.0 - left, point.1 - top);
    }
    Shapes { width, height, regions }
}
