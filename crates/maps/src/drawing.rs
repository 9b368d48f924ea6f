//! Shapes as SVG path data. All of it is public, so one drawing serves every viewer.

use std::collections::{BTreeMap, BTreeSet};
use std::fmt::Write;

use rules::campaign::{Board, Location, LocationId, TeamId, TurnNumber};
use rules::digest;

use crate::on_picture::MARKER_RADIUS;
use crate::rings::{self, Ring, Segment};
use crate::shapes::Region;
use crate::{MapKind, PictureLayout, Point, Shapes, stars};

#[derive(Debug)]
pub struct Drawing {
    pub kind: MapKind,
    pub width: i32,
    pub height: i32,
    pub backdrop: Option<String>,
    pub layout: PictureLayout,
    pub hides_names: bool,
    /// The dividing lines that a curator has drawn on a traced picture.
    pub dividing_lines: String,
    pub coast: String,
    pub wilds: String,
    pub regions: BTreeMap<LocationId, DrawnRegion>,
    /// One outline around all the lands of each team.
    pub realms: BTreeMap<TeamId, String>,
    /// Empty once the storm has lifted.
    pub storm: String,
    /// Between neighbours that do not touch: sea routes, or a star map's lanes.
    pub routes: String,
    /// Between regions that touch and are no neighbours.
    pub walls: String,
    /// The borders that can be crossed in one direction only.
    pub one_way: Vec<String>,
    /// A star map's background: its faint stars, and its bright ones.
    pub distant_stars: Option<[String; 2]>,
}

#[derive(Debug)]
pub struct DrawnRegion {
    pub centre: Point,
    pub path: String,
    pub terrain: &'static str,
}

/// Of the two sets of outlines that are most of a drawing.
pub struct OutlineDigests {
    /// The coast and the regions.
    pub land: String,
    /// The realms and the storm, which change in play.
    pub realms: String,
}

impl Drawing {
    pub fn terrains(&self) -> BTreeSet<&'static str> {
        self.regions.values().map(|region| region.terrain).collect()
    }

    pub fn digests(&self) -> OutlineDigests {
        let regions: Vec<_> = self.regions.iter().map(|(id, region)| (id, &region.path, region.terrain)).collect();
        OutlineDigests { land: digest(&(&self.coast, regions)), realms: digest(&(&self.realms, &self.storm)) }
    }

    /// `shapes` has a region for each location of `board`.
    pub fn new(shapes: &Shapes, board: &Board, turn: TurnNumber) -> Drawing {
        let outline = |test: &dyn Fn(&Location) -> bool| {
            path(&rings::boundary(board.ids(test).iter().flat_map(|id| shapes.regions[id].segments())))
        };
        let owners: BTreeSet<_> = board.iter().filter_map(|(_, location)| location.owner).collect();
        let regions = shapes.regions.iter().filter(|&(&id, _)| board.has(id)).map(|(&id, region)| {
            (id, DrawnRegion { centre: region.centre, path: path(region.rings()), terrain: region.terrain.into() })
        });
        let seams = shapes.seams();
        let wilds = path(&shapes.wilds);
        let pairs: BTreeSet<_> = board.borders().map(|(a, b)| (a.min(b), a.max(b))).collect();
        let routes = pairs.iter().filter(|pair| !seams.contains_key(pair));
        let walls = seams.iter().filter(|(pair, _)| !pairs.contains(pair)).flat_map(|(_, segments)| segments);
        let is_star_map = shapes.kind == MapKind::Stars;
        let way = |a, b| {
            if shapes.has_lines() {
                stars::lane(shapes.centre(a), shapes.centre(b), if is_star_map { stars::RADIUS } else { MARKER_RADIUS })
            } else {
                route(&shapes.regions[&a], &shapes.regions[&b])
            }
        };
        Drawing {
            kind: shapes.kind,
            distant_stars: is_star_map.then(|| stars::distant_stars(shapes.width, shapes.height)),
            width: shapes.width,
            height: shapes.height,
            backdrop: shapes.backdrop.clone(),
            layout: shapes.layout,
            hides_names: shapes.hides_names,
            dividing_lines: lines(
                shapes
                    .marks
                    .dividing_lines()
                    .iter()
                    .filter(|_| shapes.is_traced())
                    .flat_map(|line| line.array_windows())
                    .map(|&[a, b]| (a, b)),
            ),
            coast: outline(&|_| true) + &wilds,
            wilds,
            regions: regions.collect(),
            realms: owners.into_iter().map(|team| (team, outline(&|location| location.owner == Some(team)))).collect(),
            storm: outline(&|location| location.is_closed(turn)),
            routes: routes.map(|&(a, b)| way(a, b)).collect(),
            walls: lines(walls.copied()),
            one_way: board.one_sided().into_iter().map(|(a, b)| arrow(shapes.centre(a), shapes.centre(b))).collect(),
        }
    }
}

fn lines(segments: impl Iterator<Item = Segment>) -> String {
    segments.map(|(a, b)| format!("M{} {}L{} {}", a.0, a.1, b.0, b.1)).collect()
}

/// Relative steps, which are short and compress well.
fn path<'a>(rings: impl IntoIterator<Item = &'a Ring>) -> String {
    let mut data = String::new();
    for ring in rings.into_iter().filter(|ring| ring.len() > 1) {
        write!(data, "M{} {}l", ring[0].0, ring[0].1).expect("a string takes any write");
        for step in ring.windows(2) {
            write!(data, "{} {} ", step[1].0 - step[0].0, step[1].1 - step[0].1).expect("a string takes any write");
        }
        data.pop();
        data.push('z');
    }
    data.replace(" -", "-")
}

/// From a little way inside one shore to a little way inside the other.
fn route(one: &Region, other: &Region) -> String {
    let far = other.nearest(one.nearest(other.centre));
    let ashore = |shore: Point, centre: Point| {
        let share = (14.0 / shore.distance(centre)).min(0.5);
        let toward = |from: i32, to: i32| f64::from(from) + f64::from(to - from) * share;
        Point::near(toward(shore.0, centre.0), toward(shore.1, centre.1))
    };
    let a = ashore(one.nearest(far), one.centre);
    let b = ashore(far, other.centre);
    let bow = Point((a.0 + b.0) / 2 - (b.1 - a.1) / 8, (a.1 + b.1) / 2 + (b.0 - a.0) / 8);
    format!("M{} {}Q{} {} {} {}", a.0, a.1, bow.0, bow.1, b.0, b.1)
}

/// A curve across the border between two centres that stops short of both labels. It bows to its right, so
/// mirrored arrows lie side by side. static/js/arrows.js draws the same curve.
pub fn arrow(from: Point, to: Point) -> String {
    let dx = f64::from(to.0 - from.0);
    let dy = f64::from(to.1 - from.1);
    let at = |along: f64, aside: f64| {
        format!("{:.0} {:.0}", f64::from(from.0) + dx * along - dy * aside, f64::from(from.1) + dy * along + dx * aside)
    };
    format!("M{}Q{} {}", at(0.24, 0.08), at(0.48, 0.2), at(0.72, 0.1))
}
