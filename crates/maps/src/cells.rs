//! Shapes out of the cells of somebody else's map.

use std::collections::BTreeMap;

use rules::campaign::LocationId;

use crate::mesh::AREA;
use crate::relief::{Relief, Spot};
use crate::rings;
use crate::shapes::{MAX_FRAME, Point, Region, Shapes};

/// Of all outlines together, each of which gets a point every few units.
const MAX_OUTLINES_LEN: f64 = 2e6;

impl Shapes {
    /// Each polygon is a part of a location, or of none. Those that touch share their corners. Y points up.
    /// None if a location comes to nothing, or the outlines are too long for a map.
    pub fn from_cells(cells: &[(Option<LocationId>, Vec<Spot>)]) -> Option<Shapes> {
        let area = |ring: &[Spot]| {
            ring.iter().zip(ring.iter().cycle().skip(1)).map(|(a, b)| b.0 * a.1 - a.0 * b.1).sum::<f64>() / 2.0
        };
        let mut grouped: BTreeMap<_, Vec<_>> = BTreeMap::new();
        cells.iter().for_each(|(id, ring)| grouped.entry(*id).or_default().push(ring));
        let settled: f64 = cells.iter().filter(|(id, _)| id.is_some()).map(|(_, ring)| area(ring).abs()).sum();
        let extent = |axis: fn(&Spot) -> f64| {
            let values = || cells.iter().flat_map(|(_, ring)| ring).map(axis);
            (values().fold(f64::MAX, f64::min), values().fold(f64::MIN, f64::max))
        };
        let (left, right) = extent(|spot| spot.0);
        let (bottom, top) = extent(|spot| spot.1);
        let roomy = (AREA * 1.15 * grouped.len() as f64 / settled).sqrt();
        let scale = Some(roomy.min(MAX_FRAME / (right - left).max(top - bottom))).filter(|scale| scale.is_normal())?;

        let edges = |rings: &[&Vec<Spot>]| {
            let placed = rings.iter().flat_map(|ring| {
                let mut placed: Vec<_> =
                    ring.iter().map(|(x, y)| Point::near((x - left) * scale, (top - y) * scale)).collect();
                if area(ring) < 0.0 {
                    placed.reverse();
                }
                rings::segments(&placed).collect::<Vec<_>>()
            });
            rings::boundary(placed)
        };
        Shapes::from_outlines(grouped.into_iter().map(|(id, cells)| (id, edges(&cells))).collect())
    }

    fn from_outlines(outlines: BTreeMap<Option<LocationId>, Vec<rings::Ring>>) -> Option<Shapes> {
        let segments = outlines.values().flatten().flat_map(|ring| rings::segments(ring));
        if segments.map(|(from, to)| from.distance(to)).sum::<f64>() > MAX_OUTLINES_LEN {
            return None;
        }
        let relief = Relief::default();
        let mut shapes = Shapes::default();
        for (id, outline) in outlines {
            let crooked = |ring: rings::Ring| relief.ring(&ring.into_iter().map(Point::exact).collect::<Vec<_>>());
            let outline: Vec<_> = outline.into_iter().map(crooked).collect();
            let Some(id) = id else {
                shapes.wilds = outline;
                continue;
            };
            let terrain = relief.terrain(outline.first()?.first()?.exact());
            shapes.regions.insert(id, Region::within(outline.iter().flat_map(|ring| rings::segments(ring)), terrain)?);
        }
        Some(shapes.framed())
    }
}
