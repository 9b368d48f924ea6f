//! Shapes as SVG path data. All of it is public, so one drawing serves every viewer.

use std::collections::{BTreeMap, BTreeSet};
use std::fmt::Write;

use super::{Point, Shapes};
use crate::rules::campaign::{Board, LocationId, SeatId, TurnNumber};

#[derive(Debug)]
pub struct Drawing {
    pub width: i32,
    pub height: i32,
    pub coast: String,
    pub regions: BTreeMap<LocationId, DrawnRegion>,
    /// One outline around all the lands of each seat.
    pub realms: BTreeMap<SeatId, String>,
    /// Empty once the storm has lifted.
    pub storm: String,
}

#[derive(Debug)]
pub struct DrawnRegion {
    pub centre: Point,
    pub path: String,
    pub terrain: &'static str,
}

impl Drawing {
    pub fn new(shapes: &Shapes, board: &Board, turn: TurnNumber) -> Drawing {
        let owners: BTreeSet<_> = board.iter().filter_map(|(_, location)| location.owner).collect();
        let realm = |seat| (seat, outline(shapes, &board.ids(|location| location.owner == Some(seat))));
        let regions = shapes.regions.iter().map(|(&id, region)| {
            (id, DrawnRegion { centre: region.centre, path: path(&region.ring), terrain: region.terrain.into() })
        });
        Drawing {
            width: shapes.width,
            height: shapes.height,
            coast: outline(shapes, &board.ids(|_| true)),
            regions: regions.collect(),
            realms: owners.into_iter().map(realm).collect(),
            storm: outline(shapes, &board.ids(|location| location.is_closed(turn))),
        }
    }
}

/// The boundary of a set of regions: their segments, less those that two of them share, chained into rings.
fn outline(shapes: &Shapes, ids: &[LocationId]) -> String {
    let all: BTreeSet<_> = ids.iter().flat_map(|id| shapes.regions[id].segments()).collect();
    let mut boundary: BTreeSet<_> = all.iter().copied().filter(|&(a, b)| !all.contains(&(b, a))).collect();
    let mut data = String::new();
    while let Some((start, mut at)) = boundary.pop_first() {
        let mut ring = vec![start];
        while at != start {
            ring.push(at);
            let onward = boundary.range((at, Point(i32::MIN, i32::MIN))..).next().copied();
            let Some(segment) = onward.filter(|&(from, _)| from == at) else { break };
            boundary.remove(&segment);
            at = segment.1;
        }
        data += &path(&ring);
    }
    data
}

/// Relative steps, which are short and compress well.
fn path(ring: &[Point]) -> String {
    let mut data = format!("M{} {}l", ring[0].0, ring[0].1);
    for step in ring.windows(2) {
        write!(data, "{} {} ", step[1].0 - step[0].0, step[1].1 - step[0].1).expect("a string takes any write");
    }
    data.trim_end().replace(" -", "-") + "z"
}

/// A curve across the border between two centres that stops short of both labels. It bows to its right, so
/// mirrored arrows lie side by side. static/js/arrows.js draws the same curve.
pub fn arrow(from: Point, to: Point) -> String {
    let (dx, dy) = (f64::from(to.0 - from.0), f64::from(to.1 - from.1));
    let at = |along: f64, aside: f64| {
        format!("{:.0} {:.0}", f64::from(from.0) + dx * along - dy * aside, f64::from(from.1) + dy * along + dx * aside)
    };
    format!("M{}Q{} {}", at(0.24, 0.08), at(0.48, 0.2), at(0.72, 0.1))
}
