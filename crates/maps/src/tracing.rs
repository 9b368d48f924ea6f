//! Regions that follow the territories drawn on a picture.
//!
//! The curator's taps and corrections are kept, and after each change every region is traced from them afresh.

use std::collections::BTreeMap;

use pictures::{Owners, PatchId, Patches, Pixel};
use rules::campaign::{LocationId, RuleError};
use serde::{Deserialize, Serialize};

use crate::on_picture::marker;
use crate::rings;
use crate::shapes::{Point, Region, Shapes, Terrain};

/// Of one dividing line or outline.
pub const MAX_CORNERS: usize = 300;
/// Taps, lines and outlines together.
const MAX_MARKS: usize = 3_000;
/// A location's number stands where it was tapped, unless that is nearer than this to its edge.
const LABEL_ROOM: f64 = 26.0;

/// What a curator has marked on a picture.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Marks {
    /// Each gives the territory under it to a location, which may have several.
    taps: Vec<(LocationId, Point)>,
    outlines: Vec<(LocationId, Vec<Point>)>,
    /// Dividing lines that the picture lacks.
    drawn: Vec<Vec<Point>>,
    /// Each is on a line of the picture that divides nothing.
    erased: Vec<Point>,
}

/// A correction of what was found on a picture.
#[derive(Clone, Debug)]
pub enum Correction {
    /// Gives a location the piece of land there too, or takes it away again.
    Piece(LocationId, Point),
    Divide(Vec<Point>),
    Erase(Point),
}

impl Marks {
    pub fn dividing_lines(&self) -> &[Vec<Point>] {
        &self.drawn
    }

    pub(super) fn renumber(&mut self, number: impl Fn(LocationId) -> LocationId) {
        let ids = self.taps.iter_mut().map(|(id, _)| id).chain(self.outlines.iter_mut().map(|(id, _)| id));
        ids.for_each(|id| *id = number(*id));
    }

    pub(super) fn forget(&mut self, id: LocationId) {
        self.taps.retain(|&(other, _)| other != id);
        self.outlines.retain(|&(other, _)| other != id);
    }
}

impl Shapes {
    /// The locations on a traced picture that have been given no territory yet.
    pub fn untraced(&self) -> Vec<LocationId> {
        let Marks { taps, outlines, .. } = &self.marks;
        let is_marked = |id| taps.iter().any(|tap| tap.0 == id) || outlines.iter().any(|outline| outline.0 == id);
        self.regions.keys().copied().filter(|&id| self.is_traced() && !is_marked(id)).collect()
    }
}

/// Changes shapes that are traced from a picture. After any change, [`Tracer::finish`] redraws the regions.
pub struct Tracer<'a> {
    shapes: &'a mut Shapes,
    /// As they were found, and with the curator's lines drawn and erased.
    found: &'a Patches,
    patches: Patches,
    /// Where each location's number should stand.
    centres: BTreeMap<LocationId, Point>,
    /// Those whose number has been put by a tap that was meant only to pick the territory.
    roughly_placed: Vec<LocationId>,
}

impl<'a> Tracer<'a> {
    pub fn new(shapes: &'a mut Shapes, found: &'a Patches) -> Tracer<'a> {
        let patches = corrected(shapes, found);
        Tracer { centres: shapes.centres(), roughly_placed: Vec::new(), shapes, found, patches }
    }

    /// Gives a location the territory at a spot, in place of what it had. Within its own, only its number moves.
    pub fn place(&mut self, id: LocationId, at: Point) -> Result<(), RuleError> {
        match self.holder(at) {
            Some(holder) if holder != id => return Err(RuleError::TerritoryTaken(holder)),
            Some(_) => {}
            None => {
                self.shapes.marks.forget(id);
                self.shapes.marks.taps.push((id, at));
                self.roughly_placed.push(id);
            }
        }
        self.centres.insert(id, at);
        Ok(())
    }

    /// Gives a location all that is within these corners, in place of what it had.
    pub fn outline(&mut self, id: LocationId, corners: Vec<Point>) -> Result<(), RuleError> {
        if corners.len() > MAX_CORNERS || rings::twice_the_area(&corners) == 0 {
            return Err(RuleError::NoOutline);
        }
        self.centres.entry(id).or_insert(corners[0]);
        self.roughly_placed.push(id);
        self.shapes.marks.forget(id);
        self.shapes.marks.outlines.push((id, corners));
        Ok(())
    }

    pub fn remove(&mut self, id: LocationId) {
        self.shapes.marks.forget(id);
        self.centres.remove(&id);
    }

    pub fn correct(&mut self, correction: Correction) -> Result<(), RuleError> {
        match correction {
            Correction::Piece(id, at) => return self.toggle_piece(id, at),
            Correction::Divide(line) if (2..=MAX_CORNERS).contains(&line.len()) => self.shapes.marks.drawn.push(line),
            Correction::Divide(_) => return Err(RuleError::NoDividingLine),
            Correction::Erase(at) => self.erase(at)?,
        }
        self.patches = corrected(self.shapes, self.found);
        Ok(())
    }

    fn toggle_piece(&mut self, id: LocationId, at: Point) -> Result<(), RuleError> {
        match self.holder(at) {
            Some(holder) if holder != id => return Err(RuleError::TerritoryTaken(holder)),
            None => self.shapes.marks.taps.push((id, at)),
            Some(_) => {
                let mut taps = self.shapes.marks.taps.clone();
                taps.retain(|&(_, tap)| self.patch(tap) != self.patch(at));
                let others = taps.iter().map(|(id, _)| id).chain(self.shapes.marks.outlines.iter().map(|(id, _)| id));
                if taps == self.shapes.marks.taps || !Vec::from_iter(others).contains(&&id) {
                    return Err(RuleError::TerritoryTaken(id));
                }
                self.shapes.marks.taps = taps;
            }
        }
        Ok(())
    }

    /// One of the curator's own lines, or else one of the picture's.
    fn erase(&mut self, at: Point) -> Result<(), RuleError> {
        let pixel = to_pixel(self.shapes, self.found, at);
        let is_near = |line: &Vec<Point>| Patches::is_near(&to_pixels(self.shapes, self.found, line), pixel);
        match self.shapes.marks.drawn.iter().rposition(is_near) {
            Some(index) => drop(self.shapes.marks.drawn.remove(index)),
            None if self.patches.on_both_sides(pixel).is_some() => self.shapes.marks.erased.push(at),
            None => return Err(RuleError::NoLineThere),
        }
        Ok(())
    }

    fn patch(&self, at: Point) -> PatchId {
        self.patches.at(to_pixel(self.shapes, self.found, at))
    }

    fn holder(&self, at: Point) -> Option<LocationId> {
        let Marks { taps, outlines, .. } = &self.shapes.marks;
        let outlined = outlines.iter().rev().find(|(_, corners)| rings::encloses(rings::segments(corners), at.exact()));
        let tapped = || taps.iter().find(|&&(_, tap)| self.patch(tap) == self.patch(at));
        outlined.map(|&(id, _)| id).or_else(|| tapped().map(|&(id, _)| id))
    }

    /// A location with no territory gets a marker.
    pub fn finish(self) -> Result<(), RuleError> {
        let mut edges = self.owners()?.edges();
        let (width, height) = self.found.size();
        let to_point = |(x, y): Pixel| {
            let scaled = |at: i32, frame: i32, pixels: u32| f64::from(at) * f64::from(frame) / f64::from(pixels);
            Point::near(scaled(x, self.shapes.width, width), scaled(y, self.shapes.height, height))
        };
        let region = |(&id, &centre): (&LocationId, &Point)| {
            let segments = edges.remove(&id.0.unsigned_abs()).unwrap_or_default();
            let segments = segments.into_iter().map(|(from, to)| (to_point(from), to_point(to)));
            let Some(mut region) = Region::within(segments, Terrain::Hills) else { return (id, marker(centre)) };
            let is_cramped = self.roughly_placed.contains(&id) && region.distance_to_edge(centre) < LABEL_ROOM;
            if rings::encloses(region.segments(), centre.exact()) && !is_cramped {
                region.centre = centre;
            }
            (id, region)
        };
        self.shapes.regions = self.centres.iter().map(region).collect();
        Ok(())
    }

    fn owners(&self) -> Result<Owners, RuleError> {
        let Marks { taps, outlines, drawn, erased } = &self.shapes.marks;
        if taps.len() + outlines.len() + drawn.len() + erased.len() > MAX_MARKS {
            return Err(RuleError::TooManyMarks);
        }
        let mut territories = BTreeMap::new();
        for &(id, at) in taps {
            let number = id.0.unsigned_abs();
            if territories.insert(self.patch(at), number).is_some_and(|other| other != number) {
                return Err(RuleError::LineIsBorder);
            }
        }
        let mut owners = Owners::of(&self.patches, &territories);
        let in_pixels =
            |(id, corners): &(LocationId, Vec<_>)| (id.0.unsigned_abs(), to_pixels(self.shapes, self.found, corners));
        owners.outline(&Vec::from_iter(outlines.iter().map(in_pixels)));
        Ok(owners)
    }
}

fn corrected(shapes: &Shapes, found: &Patches) -> Patches {
    let drawn: Vec<_> = shapes.marks.drawn.iter().map(|line| to_pixels(shapes, found, line)).collect();
    found.corrected(&to_pixels(shapes, found, &shapes.marks.erased), &drawn)
}

fn to_pixel(shapes: &Shapes, patches: &Patches, Point(x, y): Point) -> Pixel {
    let (width, height) = patches.size();
    (x * width.cast_signed() / shapes.width, y * height.cast_signed() / shapes.height)
}

fn to_pixels(shapes: &Shapes, patches: &Patches, points: &[Point]) -> Vec<Pixel> {
    points.iter().map(|&point| to_pixel(shapes, patches, point)).collect()
}
