//! Raises an island out of scattered points.

use std::collections::{BTreeMap, BTreeSet};
use std::f64::consts::TAU;

use rand::{Rng, RngExt};
use rules::campaign::LocationId;
use spade::handles::{FixedVertexHandle, VertexHandle};
use spade::{DelaunayTriangulation, Point2, Triangulation};

use crate::mesh::{AREA, Mesh, SPACING};
use crate::relief::Relief;
use crate::shapes::Shapes;

/// An island is this much wider than it is tall.
const STRETCH: f64 = 1.15;

const LOBES: [(f64, f64); 4] = [(2.0, 0.04), (3.0, 0.1), (4.0, 0.07), (5.0, 0.07)];
const LOCATIONS_A_LAKE: usize = 100;

type Scatter = DelaunayTriangulation<Point2<f64>>;
type Cell<'a> = VertexHandle<'a, Point2<f64>>;
pub type Neighbours = BTreeMap<LocationId, BTreeSet<LocationId>>;

/// A connected island of exactly `size` locations, numbered in reading order.
pub fn generate_island(size: usize, rng: &mut impl Rng) -> (Shapes, Neighbours) {
    let radius = (size as f64 * AREA / std::f64::consts::PI).sqrt();
    let points = scatter(radius * 1.7 + SPACING * 2.5, rng);
    let mut cells = grow(&points, size, &Outline::new(size, radius, radius * 1.7, rng));
    cells.sort_by_key(|cell| ((cell.position().y / SPACING).round() as i32, cell.position().x as i32));
    let land: BTreeMap<_, _> = cells.iter().map(Cell::fix).zip((1..).map(LocationId)).collect();

    let around = |cell: &Cell| cell.out_edges().filter_map(|edge| land.get(&edge.to().fix())).copied().collect();
    let neighbours = cells.iter().map(|cell| (land[&cell.fix()], around(cell))).collect();
    let regions = Mesh { triangles: points.into(), land }.regions(&Relief::new(radius, rng));
    (Shapes { regions, ..Shapes::default() }.framed(), neighbours)
}

/// Fills a disc with points that keep their distance (Bridson's sampling).
fn scatter(radius: f64, rng: &mut impl Rng) -> Scatter {
    let mut mesh = Scatter::new();
    let mut active = vec![Point2::new(0.0, 0.0)];
    mesh.insert(active[0]).expect("the point is finite");
    while !active.is_empty() {
        let index = rng.random_range(0..active.len());
        let origin = active[index];
        let candidate = (0..24).find_map(|_| {
            let angle = rng.random_range(0.0..TAU);
            let reach = rng.random_range(SPACING..SPACING * 1.45);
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

/// An outline of lobes around the origin. A large island also has capes, bays and lakes.
struct Outline {
    /// How many there are around, how deep, and how far turned.
    lobes: Vec<(f64, f64, f64)>,
    /// The middle of each, and its radius.
    lakes: Vec<(f64, f64, f64)>,
    /// Past this there are too few points to make a shore.
    edge: f64,
}

impl Outline {
    fn new(size: usize, radius: f64, edge: f64, rng: &mut impl Rng) -> Outline {
        let ragged = (size.saturating_sub(60) as f64 / 300.0).min(1.0);
        let capes = [(6.0, 0.08), (8.0, 0.08), (11.0, 0.07), (15.0, 0.05), (23.0, 0.03)]
            .map(|(count, depth)| (count, depth * ragged));
        let lobes =
            LOBES.into_iter().chain(capes).map(|(count, depth)| (count, depth, rng.random_range(0.0..TAU))).collect();
        let lake = |_| {
            let angle = rng.random_range(0.0..TAU);
            let far = radius * rng.random_range(0.4..0.8);
            (far * angle.cos(), far * angle.sin(), SPACING * rng.random_range(0.7..1.0 + ragged))
        };
        Outline { lobes, lakes: (0..size / LOCATIONS_A_LAKE).map(lake).collect(), edge }
    }

    fn remoteness(&self, Point2 { x, y }: Point2<f64>) -> i64 {
        let wet = x.hypot(y) > self.edge || self.lakes.iter().any(|lake| (x - lake.0).hypot(y - lake.1) < lake.2);
        let angle = y.atan2(x / STRETCH);
        let reach: f64 = self.lobes.iter().map(|(count, depth, phase)| depth * (count * angle + phase).sin()).sum();
        if wet { i64::MAX } else { ((x / STRETCH).hypot(y) / (1.0 + reach)) as i64 }
    }
}

/// Grows outward from the middle, always taking the bordering cell that lies deepest inside the outline.
fn grow<'a>(mesh: &'a Scatter, size: usize, outline: &Outline) -> Vec<Cell<'a>> {
    let middle = FixedVertexHandle::from_index(0);
    let mut land = Vec::new();
    let mut seen = BTreeSet::from([middle]);
    let mut shore = BTreeSet::from([(0, middle)]);
    while land.len() < size {
        let cell = mesh.vertex(shore.pop_first().expect("the disc is larger than the island").1);
        let next = cell.out_edges().map(|edge| edge.to()).filter(|next| seen.insert(next.fix()));
        shore.extend(next.map(|next| (outline.remoteness(next.position()), next.fix())));
        land.push(cell);
    }
    land
}
