//! Shapes from somebody else's art: around points on a picture, or out of a map's cells.

use std::collections::BTreeMap;

use rules::campaign::LocationId;

use crate::mesh::{AREA, Mesh, SPACING};
use crate::relief::{Relief, Spot};
use crate::rings;
use crate::shapes::{Point, Region, Shapes};

/// The least and the most for a frame's longer side.
const FRAME: (f64, f64) = (700.0, 6_000.0);
/// A picture is not rescaled for less, so that it holds still while points are placed.
const SLACK: f64 = 1.15;
const MIN_SIDE: f64 = 100.0;
/// Of all outlines together, each of which gets a point every few units.
const MAX_OUTLINES_LEN: f64 = 2e6;

impl Shapes {
    /// With these shapes' locations, if any, stretched over it.
    pub fn on_picture(&self, key: String, width: u32, height: u32) -> Shapes {
        let longer = f64::from(self.width.max(self.height)).clamp(FRAME.0, FRAME.1);
        let side = |pixels| (longer * f64::from(pixels) / f64::from(width.max(height))).max(MIN_SIDE);
        let Point(width, height) = Point::near(side(width), side(height));
        let stretch = |Point(x, y)| Point(x * width / self.width.max(1), y * height / self.height.max(1));
        let sites = self.centres().into_iter().map(|(id, centre)| (id, stretch(centre))).collect();
        Shapes { width, height, backdrop: Some(key), ..Shapes::default() }.around(sites)
    }

    /// The same picture with a region around each site, and scaled so that most sites are a location's width apart.
    pub(super) fn around(&self, mut sites: BTreeMap<LocationId, Point>) -> Shapes {
        let scale = self.scale_for(&sites);
        let scaled = |point: Point| Point::near(f64::from(point.0) * scale, f64::from(point.1) * scale);
        let Point(width, height) = scaled(Point(self.width, self.height));
        let mut taken = Vec::new();
        for site in sites.values_mut() {
            *site = scaled(*site);
            while taken.contains(site) {
                site.0 += 1;
            }
            taken.push(*site);
        }
        let mut regions = Mesh::around(&sites).regions(&Relief::default());
        for (id, region) in &mut regions {
            region.ring.iter_mut().for_each(|point| *point = Point(point.0.clamp(0, width), point.1.clamp(0, height)));
            region.ring.dedup();
            region.centre = sites[id];
        }
        Shapes { width, height, regions, backdrop: self.backdrop.clone(), ..Shapes::default() }
    }

    fn scale_for(&self, sites: &BTreeMap<LocationId, Point>) -> f64 {
        let gap = |&site: &Point| sites.values().map(|other| other.distance_squared(site)).filter(|&gap| gap > 0).min();
        let mut gaps: Vec<_> = sites.values().filter_map(gap).collect();
        gaps.sort_unstable();
        let Some(&usual) = gaps.get(gaps.len() / 2).filter(|_| gaps.len() > 3) else { return 1.0 };
        let longer = f64::from(self.width.max(self.height));
        let scale = (SPACING * 1.1 / (usual as f64).sqrt()).clamp(FRAME.0 / longer, FRAME.1 / longer);
        if (1.0 / SLACK..SLACK).contains(&scale) { 1.0 } else { scale }
    }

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
        let scale = Some(roomy.min(FRAME.1 / (right - left).max(top - bottom))).filter(|scale| scale.is_normal())?;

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
        if segments.map(|(from, to)| (from.distance_squared(to) as f64).sqrt()).sum::<f64>() > MAX_OUTLINES_LEN {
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
