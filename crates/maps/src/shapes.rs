//! A map's geometry. Neighbouring regions share the very same points along their border.

use std::collections::{BTreeMap, BTreeSet};

use rules::campaign::LocationId;
use serde::{Deserialize, Serialize};
use strum::{EnumString, IntoStaticStr, VariantArray};

use crate::PictureLayout;
use crate::rings::{self, Ring, Segment};
use crate::tracing::Marks;

const SEA_MARGIN: i32 = 44;
/// The most for the longer side of a map that is fitted to somebody else's.
pub const MAX_FRAME: f64 = 6_000.0;
/// As a share of the frame's longer side. Traced territories that share less of a border only meet at a corner.
const MIN_TRACED_BORDER: f64 = 0.008;

/// A location is about a hundred units across.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
pub struct Point(pub i32, pub i32);

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Shapes {
    #[serde(default)]
    pub kind: MapKind,
    pub width: i32,
    pub height: i32,
    pub regions: BTreeMap<LocationId, Region>,
    /// Land that is no location's.
    #[serde(default)]
    pub wilds: Vec<Ring>,
    /// The key of a picture that fills the frame, in place of drawn land and sea.
    #[serde(default)]
    pub backdrop: Option<String>,
    /// It counts only on a picture.
    #[serde(default, skip_serializing_if = "is_default")]
    pub layout: PictureLayout,
    /// What a traced picture's regions come from.
    #[serde(default, skip_serializing_if = "is_default")]
    pub marks: Marks,
    /// The map shows only its locations' numbers, as for a picture that has the names on it.
    #[serde(default, skip_serializing_if = "is_default")]
    pub hides_names: bool,
}

fn is_default<T: Default + PartialEq>(value: &T) -> bool {
    *value == T::default()
}

/// How a map is drawn. The rules are the same on all.
#[derive(
    Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize, EnumString, IntoStaticStr, VariantArray,
)]
#[serde(rename_all = "snake_case")]
#[strum(serialize_all = "snake_case")]
pub enum MapKind {
    /// Also any map of a club's own.
    #[default]
    Island,
    Hexes,
    Stars,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Region {
    pub centre: Point,
    /// Every ring winds the same way, but for those around holes.
    pub ring: Ring,
    /// Its smaller pieces, and its holes.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub islets: Vec<Ring>,
    pub terrain: Terrain,
}

/// Decoration only.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, IntoStaticStr)]
#[serde(rename_all = "snake_case")]
#[strum(serialize_all = "snake_case")]
pub enum Terrain {
    Marsh,
    Forest,
    Hills,
    Mountains,
}

impl Point {
    pub fn near(x: f64, y: f64) -> Point {
        Point(x.round() as i32, y.round() as i32)
    }

    pub fn exact(self) -> (f64, f64) {
        (self.0.into(), self.1.into())
    }

    pub fn distance_squared(self, other: Point) -> i64 {
        i64::from(self.0 - other.0).pow(2) + i64::from(self.1 - other.1).pow(2)
    }

    pub fn distance(self, other: Point) -> f64 {
        (self.distance_squared(other) as f64).sqrt()
    }
}

impl Region {
    /// The land within these segments, which may cancel each other. None if nothing is left.
    pub fn within(segments: impl IntoIterator<Item = Segment>, terrain: Terrain) -> Option<Region> {
        let mut islets = rings::boundary(segments);
        islets.retain(|ring| rings::twice_the_area(ring) != 0);
        islets.sort_by_key(|ring| rings::twice_the_area(ring));
        let ring = islets.pop()?;
        Some(Region { centre: rings::label_point(&ring), ring, islets, terrain })
    }

    pub fn rings(&self) -> impl Iterator<Item = &Ring> {
        [&self.ring].into_iter().chain(&self.islets)
    }

    pub fn segments(&self) -> impl Iterator<Item = Segment> {
        self.rings().flat_map(|ring| rings::segments(ring))
    }

    /// The point of its edge that is nearest to `target`.
    pub fn nearest(&self, target: Point) -> Point {
        self.rings().flatten().copied().min_by_key(|point| point.distance_squared(target)).unwrap_or(self.centre)
    }

    pub fn distance_to_edge(&self, from: Point) -> f64 {
        self.segments().map(|segment| rings::distance_to(segment, from)).fold(f64::MAX, f64::min)
    }
}

impl Shapes {
    pub fn is_traced(&self) -> bool {
        self.layout == PictureLayout::Traced
    }

    /// Whether its regions never touch, so that every border is drawn as a line.
    pub fn has_lines(&self) -> bool {
        self.kind == MapKind::Stars || self.layout == PictureLayout::Markers
    }

    pub fn centre(&self, id: LocationId) -> Point {
        self.regions[&id].centre
    }

    pub fn centres(&self) -> BTreeMap<LocationId, Point> {
        self.regions.iter().map(|(&id, region)| (id, region.centre)).collect()
    }

    /// Which region each segment is a part of. The one across has the same segment, reversed.
    pub fn sides(&self) -> BTreeMap<Segment, LocationId> {
        self.regions.iter().flat_map(|(&id, region)| region.segments().map(move |segment| (segment, id))).collect()
    }

    /// The pairs of regions that touch, lower number first, with the segments along which they do.
    pub fn seams(&self) -> BTreeMap<(LocationId, LocationId), Vec<Segment>> {
        let sides = self.sides();
        let mut seams = BTreeMap::<_, Vec<_>>::new();
        for (&(a, b), &id) in &sides {
            if let Some(&other) = sides.get(&(b, a)).filter(|&&other| id < other) {
                seams.entry((id, other)).or_default().push((a, b));
            }
        }
        if self.is_traced() {
            let least = MIN_TRACED_BORDER * f64::from(self.width.max(self.height));
            seams.retain(|_, segments| segments.iter().map(|&(from, to)| from.distance(to)).sum::<f64>() >= least);
        }
        seams
    }

    /// The regions that each one touches.
    pub fn neighbours(&self) -> BTreeMap<LocationId, BTreeSet<LocationId>> {
        let mut neighbours: BTreeMap<_, BTreeSet<_>> = self.regions.keys().map(|&id| (id, BTreeSet::new())).collect();
        for (one, other) in self.seams().into_keys().flat_map(|(one, other)| [(one, other), (other, one)]) {
            neighbours.entry(one).or_default().insert(other);
        }
        neighbours
    }

    /// Moves the land to the middle of a sea that starts at the origin.
    pub fn framed(mut self) -> Shapes {
        let rings = self.regions.values().flat_map(Region::rings).chain(&self.wilds);
        let Some([least, most]) = rings::bounds(rings.flatten().copied()) else { return self };
        let left = least.0 - SEA_MARGIN;
        let top = least.1 - SEA_MARGIN;
        self.width = most.0 + SEA_MARGIN - left;
        self.height = most.1 + SEA_MARGIN - top;
        self.shifted(-left, -top)
    }

    /// With more sea on both sides if it is narrower than that.
    pub fn at_least_wide(mut self, width: i32) -> Shapes {
        let missing = (width - self.width).max(0);
        self.width += missing;
        self.shifted(missing / 2, 0)
    }

    fn shifted(mut self, right: i32, down: i32) -> Shapes {
        let regions = self.regions.values_mut().flat_map(|Region { centre, ring, islets, .. }| {
            ring.iter_mut().chain(islets.iter_mut().flatten()).chain([centre])
        });
        for point in regions.chain(self.wilds.iter_mut().flatten()) {
            *point = Point(point.0 + right, point.1 + down);
        }
        self
    }
}
