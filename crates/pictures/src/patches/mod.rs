//! A picture of a map, cut up along its lines and its changes of colour.
//!
//! [`edges`] finds those, without texture and most [`lettering`]. [`flooding`] then grows a patch from the middle of each
//! open space until the patches meet, so that a small gap in a line lets nothing through. That makes too many, and
//! [`merging`] joins those that no line runs between.

mod edges;
mod flooding;
mod lettering;
mod merging;
mod outlines;
mod owners;

use std::collections::BTreeMap;

use image::Luma;
use image::imageops::{self, FilterType};
use imageproc::definitions::Image;
use imageproc::drawing::draw_line_segment_mut;
use imageproc::filter::gaussian_blur_f32;
use imageproc::region_labelling::{Connectivity, connected_components};
use imageproc::union_find::DisjointSetForest;

pub use self::owners::Owners;
use crate::{Result, decoding};

/// Every picture is looked at with its longer side this long. All lengths and areas here are in such pixels.
const SIDE: u32 = 1_200;
/// Enough to quieten noise, and too little to lose a thin line.
const BLUR: f32 = 0.6;
/// How near to a line a tap must be to erase it.
const ERASER_RADIUS: i32 = 14;
/// A dividing line goes on for this far past each end, as a finger seldom lands just on the border.
const OVERSHOOT: f32 = 14.0;

/// From the left, and from the top.
pub type Pixel = (i32, i32);

/// A number for each pixel, where [`UNSET`] stands for none.
type Labels = Image<Luma<u32>>;

const UNSET: u32 = 0;

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct PatchId(u32);

/// Every pixel belongs to one patch: a territory, a piece of one, or the sea.
#[derive(Clone)]
pub struct Patches(Labels);

impl Patches {
    pub fn find(file: &[u8]) -> Result<Patches> {
        let mut picture = decoding::decode(file, SIDE)?;
        let longer = picture.width().max(picture.height());
        if longer < SIDE {
            let (width, height) = (picture.width() * SIDE / longer, picture.height() * SIDE / longer);
            picture = imageops::resize(&picture, width, height, FilterType::CatmullRom);
        }
        let picture = gaussian_blur_f32(&picture, BLUR);
        let edges = edges::find(&picture);
        let room = flooding::room(&edges);
        Ok(Patches(merging::merge(flooding::basins(&room), &picture, &room, &lettering::suspected(&edges, &picture))))
    }

    pub fn size(&self) -> (u32, u32) {
        self.0.dimensions()
    }

    /// The area of a typical territory. The largest patch is left out, as it is most often the sea.
    pub fn usual_area(&self) -> usize {
        let mut areas = areas(&self.0);
        areas.sort_unstable();
        let largest = areas.pop().unwrap_or_default();
        let mut left = areas.iter().sum::<usize>() / 2;
        let is_the_middle = |&area: &usize| {
            left = left.saturating_sub(area);
            left == 0 && area > 0
        };
        areas.into_iter().find(is_the_middle).unwrap_or(largest)
    }

    /// For a pixel outside the picture, the nearest one counts.
    pub fn at(&self, (x, y): Pixel) -> PatchId {
        let within = |at: i32, side: u32| at.max(0).unsigned_abs().min(side - 1);
        PatchId(self.0[(within(x, self.0.width()), within(y, self.0.height()))][0])
    }

    /// The two patches that the line near a pixel runs between. None if there is no line there.
    pub fn on_both_sides(&self, (x, y): Pixel) -> Option<[PatchId; 2]> {
        let reach = || -ERASER_RADIUS..=ERASER_RADIUS;
        let mut counts = BTreeMap::new();
        for (dx, dy) in reach().flat_map(|dx| reach().map(move |dy| (dx, dy))) {
            *counts.entry(self.at((x + dx, y + dy))).or_insert(0) += 1;
        }
        let mut counts = Vec::from_iter(counts);
        counts.sort_by_key(|&(_, count)| -count);
        Some([counts.first()?.0, counts.get(1)?.0])
    }

    /// Whether a tap is near enough to a dividing line to erase it.
    pub fn is_near(line: &[Pixel], (x, y): Pixel) -> bool {
        let mut pixels = strokes(line).flat_map(|(from, to)| imageproc::drawing::BresenhamLineIter::new(from, to));
        pixels.any(|at| (at.0 - x).abs().max((at.1 - y).abs()) <= ERASER_RADIUS)
    }

    /// Without the picture's lines at the `erased` pixels, and cut along the `drawn` ones.
    pub fn corrected(&self, erased: &[Pixel], drawn: &[Vec<Pixel>]) -> Patches {
        let mut joined = DisjointSetForest::new(areas(&self.0).len());
        for [one, other] in erased.iter().filter_map(|&at| self.on_both_sides(at)) {
            joined.union(one.0 as usize, other.0 as usize);
        }
        let mut labels = self.0.clone();
        labels.iter_mut().for_each(|label| *label = joined.root(*label as usize) as u32);
        if drawn.is_empty() {
            return Patches(labels);
        }
        for (from, to) in drawn.iter().flat_map(|line| strokes(line)) {
            draw_line_segment_mut(&mut labels, from, to, Luma([UNSET]));
        }
        let mut cut = connected_components(&labels, Connectivity::Four, Luma([UNSET]));
        flooding::spread(&mut cut, None);
        Patches(cut)
    }
}

/// The straight stretches of a dividing line, with its overshoot at both ends.
fn strokes(line: &[Pixel]) -> impl Iterator<Item = ((f32, f32), (f32, f32))> {
    let past = |end: (f32, f32), inner: (f32, f32)| {
        let share = OVERSHOOT / (end.0 - inner.0).hypot(end.1 - inner.1).max(1.0);
        ((end.0 + (end.0 - inner.0) * share).round(), (end.1 + (end.1 - inner.1) * share).round())
    };
    line.array_windows().enumerate().map(move |(index, ends)| {
        let [from, to] = ends.map(|(x, y)| (x as f32, y as f32));
        (if index == 0 { past(from, to) } else { from }, if index + 2 == line.len() { past(to, from) } else { to })
    })
}

/// How many pixels have each label.
fn areas(labels: &Labels) -> Vec<usize> {
    let mut areas = vec![0; labels.iter().max().map_or(0, |&last| last as usize) + 1];
    labels.iter().for_each(|&label| areas[label as usize] += 1);
    areas
}
