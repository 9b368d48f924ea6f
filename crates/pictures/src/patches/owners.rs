//! Which territory each pixel of a picture belongs to.

use std::collections::BTreeMap;

use image::{GrayImage, Luma};
use imageproc::distance_transform::Norm;
use imageproc::drawing::draw_polygon_mut;
use imageproc::map::{map_pixels, map_pixels2};
use imageproc::morphology::{close, dilate};
use imageproc::point::Point;
use imageproc::region_labelling::{Connectivity, connected_components};

use super::{Labels, PatchId, Patches, Pixel, UNSET, areas, flooding, outlines};

/// An outline by hand seldom meets its neighbour exactly. Up to twice this much between them is filled in.
const SLIVER: u8 = 7;
/// A space among the territories that is this many times smaller than a usual one is filled in.
const POCKETS_IN_A_TERRITORY: usize = 14;

/// Territories are numbered from 1. A pixel that has none is sea.
pub struct Owners(Labels);

impl Owners {
    pub fn of(patches: &Patches, territories: &BTreeMap<PatchId, u32>) -> Owners {
        let owner = |label| territories.get(&PatchId(label)).copied().unwrap_or(UNSET);
        let owners: Vec<_> = (0..areas(&patches.0).len() as u32).map(owner).collect();
        let mut labels = map_pixels(&patches.0, |patch| Luma([owners[patch[0] as usize]]));

        let spaces = connected_components(&mask(&labels, |owner| owner == UNSET), Connectivity::Four, Luma([0]));
        let (areas, largest_pocket) = (areas(&spaces), patches.usual_area() / POCKETS_IN_A_TERRITORY);
        flooding::spread(&mut labels, Some(&mask(&spaces, |space| areas[space as usize] < largest_pocket)));
        Owners(labels)
    }

    /// Gives each territory all that is within its corners. A later outline covers an earlier one.
    pub fn outline(&mut self, outlines: &[(u32, Vec<Pixel>)]) {
        if outlines.is_empty() {
            return;
        }
        let mut outlined = GrayImage::new(self.0.width(), self.0.height());
        for (territory, corners) in outlines {
            let mut corners: Vec<_> = corners.iter().map(|&(x, y)| Point::new(x, y)).collect();
            // The drawing function refuses a polygon that ends where it began.
            while corners.len() > 1 && corners.first() == corners.last() {
                corners.pop();
            }
            if corners.len() > 2 {
                draw_polygon_mut(&mut self.0, &corners, Luma([*territory]));
                draw_polygon_mut(&mut outlined, &corners, Luma([u8::MAX]));
            }
        }
        let land = close(&mask(&self.0, |owner| owner != UNSET), Norm::LInf, SLIVER);
        let near = dilate(&outlined, Norm::LInf, 2 * SLIVER);
        flooding::spread(&mut self.0, Some(&map_pixels2(&land, &near, |land, near| Luma([land[0] & near[0]]))));
    }

    /// Each territory's edge, as straight stretches between pixels' corners. They run clockwise around land, and two
    /// territories that touch have the very same stretches, reversed.
    pub fn edges(&self) -> BTreeMap<u32, Vec<(Pixel, Pixel)>> {
        outlines::trace(&self.0)
    }
}

fn mask(labels: &Labels, test: impl Fn(u32) -> bool) -> GrayImage {
    map_pixels(labels, |label| Luma([if test(label[0]) { u8::MAX } else { 0 }]))
}
