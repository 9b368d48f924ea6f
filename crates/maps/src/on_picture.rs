//! Locations laid over a picture that the club has brought.

use std::collections::BTreeMap;

use pictures::Patches;
use rules::campaign::LocationId;
use serde::{Deserialize, Serialize};
use strum::{EnumString, IntoStaticStr, VariantArray};

use crate::mesh::{AREA, Mesh, SPACING};
use crate::relief::Relief;
use crate::rings;
use crate::shapes::{MAX_FRAME, Point, Region, Shapes, Terrain};

/// The least for a frame's longer side.
const MIN_FRAME: f64 = 700.0;
/// A picture is not rescaled for less, so that it holds still while points are placed.
const SLACK: f64 = 1.15;
const MIN_SIDE: f64 = 100.0;
pub const MARKER_RADIUS: f64 = 32.0;

/// How the locations on a picture get their shapes.
#[derive(
    Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize, EnumString, IntoStaticStr, VariantArray,
)]
#[serde(rename_all = "snake_case")]
#[strum(serialize_all = "snake_case")]
pub enum PictureLayout {
    /// Each is a territory that is drawn on the picture.
    Traced,
    /// Each is a marker, with lines to its neighbours.
    Markers,
    /// Each gets the land around its point.
    #[default]
    Areas,
}

pub fn marker(centre: Point) -> Region {
    Region { centre, ring: rings::circle(centre, MARKER_RADIUS), islets: Vec::new(), terrain: Terrain::Hills }
}

impl Shapes {
    /// With these shapes' locations, if any, stretched over it. To be traced, the picture needs its `patches`, and the
    /// locations are markers until each is given a territory.
    pub fn on_picture(
        &self,
        key: String,
        (width, height): (u32, u32),
        layout: PictureLayout,
        patches: Option<&Patches>,
    ) -> Shapes {
        let longer = patches.map_or(f64::from(self.width.max(self.height)), frame_for).clamp(MIN_FRAME, MAX_FRAME);
        let side = |pixels| (longer * f64::from(pixels) / f64::from(width.max(height))).max(MIN_SIDE);
        let Point(width, height) = Point::near(side(width), side(height));
        let stretch = |Point(x, y)| Point(x * width / self.width.max(1), y * height / self.height.max(1));
        let sites = self.centres().into_iter().map(|(id, centre)| (id, stretch(centre))).collect();
        let hides_names = self.hides_names;
        Shapes { width, height, backdrop: Some(key), layout, hides_names, ..Shapes::default() }.around(sites)
    }

    /// The same picture with a location at each site. Unless it is traced, it is scaled so that most sites are a
    /// location's width apart.
    pub(super) fn around(&self, mut sites: BTreeMap<LocationId, Point>) -> Shapes {
        let scale = if self.is_traced() { 1.0 } else { self.scale_for(&sites) };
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
        let mut regions = match self.layout {
            PictureLayout::Areas => Mesh::around(&sites).regions(&Relief::default()),
            PictureLayout::Markers | PictureLayout::Traced => {
                sites.iter().map(|(&id, &site)| (id, marker(site))).collect()
            }
        };
        for (id, region) in &mut regions {
            region.ring.iter_mut().for_each(|point| *point = Point(point.0.clamp(0, width), point.1.clamp(0, height)));
            region.ring.dedup();
            region.centre = sites[id];
        }
        Shapes { width, height, regions, ..self.clone() }
    }

    fn scale_for(&self, sites: &BTreeMap<LocationId, Point>) -> f64 {
        let gap = |&site: &Point| sites.values().map(|other| other.distance_squared(site)).filter(|&gap| gap > 0).min();
        let mut gaps: Vec<_> = sites.values().filter_map(gap).collect();
        gaps.sort_unstable();
        let Some(&usual) = gaps.get(gaps.len() / 2).filter(|_| gaps.len() > 3) else { return 1.0 };
        let longer = f64::from(self.width.max(self.height));
        let scale = (SPACING * 1.1 / (usual as f64).sqrt()).clamp(MIN_FRAME / longer, MAX_FRAME / longer);
        if (1.0 / SLACK..SLACK).contains(&scale) { 1.0 } else { scale }
    }
}

/// The longer side of a frame in which the picture's territories are as large as a generated map's locations.
fn frame_for(patches: &Patches) -> f64 {
    let (width, height) = patches.size();
    let pixels = f64::from(width.max(height));
    (pixels * (AREA / patches.usual_area().max(1) as f64).sqrt()).min(2.0 * pixels)
}
