//! Raises an island out of scattered points.

use std::collections::{BTreeMap, BTreeSet};
use std::f64::consts::TAU;

use rand::{Rng, RngExt};
use spade::handles::{FixedVertexHandle, VertexHandle};
use spade::{DelaunayTriangulation, Point2, Triangulation};

use super::mesh::{AREA, Mesh, SPACING};
use super::relief::Relief;
use super::shapes::Shapes;
use crate::rules::campaign::LocationId;

/// An island is this much wider than it is tall.
const STRETCH: f64 = 1.15;

type Scatter = DelaunayTriangulation<Point2<f64>>;
type Cell<'a> = VertexHandle<'a, Point2<f64>>;
type Neighbours = BTreeMap<LocationId, BTreeSet<LocationId>>;

/// A connected island of exactly `size` locations, numbered in reading order.
pub fn raise(size: usize, rng: &mut impl Rng) -> (Shapes, Neighbours) {
    let radius = (size as f64 * AREA / std::f64::consts::PI).sqrt();
    let points = scatter(radius * 1.7 + SPACING * 2.5, rng);
    let mut cells = grow(&points, size, rng);
    cells.sort_by_key(|cell| ((cell.position().y / SPACING).round() as i32, cell.position().x as i32));
    let land: BTreeMap<_, _> = cells.iter().map(Cell::fix).zip((1..).map(LocationId)).collect();

    let around = |cell: &Cell| cell.out_edges().filter_map(|edge| land.get(&edge.to().fix())).copied().collect();
    let neighbours = cells.iter().map(|cell| (land[&cell.fix()], around(cell))).collect();
    let regions = Mesh { triangles: points.into(), land }.regions(&Relief::new(rng));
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
fn grow<'a>(mesh: &'a Scatter, size: usize, rng: &mut impl Rng) -> Vec<Cell<'a>> {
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
