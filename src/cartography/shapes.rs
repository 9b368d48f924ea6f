//! A map's geometry. Neighbouring regions share the very same points along their border.

use std::collections::BTreeMap;

use serde::{Deserialize, Serialize};

use crate::rules::campaign::LocationId;

/// A location is about a hundred units across.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
pub struct Point(pub i32, pub i32);

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Shapes {
    pub width: i32,
    pub height: i32,
    pub regions: BTreeMap<LocationId, Region>,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Region {
    pub centre: Point,
    /// Every ring winds the same way.
    pub ring: Vec<Point>,
    pub terrain: Terrain,
}

/// Decoration only.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, strum::IntoStaticStr)]
#[serde(rename_all = "snake_case")]
#[strum(serialize_all = "snake_case")]
pub enum Terrain {
    Marsh,
    Forest,
    Hills,
    Mountains,
}

impl Point {
    pub fn distance_squared(self, other: Point) -> i64 {
        i64::from(self.0 - other.0).pow(2) + i64::from(self.1 - other.1).pow(2)
    }
}

impl Region {
    pub fn segments(&self) -> impl Iterator<Item = (Point, Point)> {
        self.ring.iter().copied().zip(self.ring.iter().copied().cycle().skip(1))
    }
}

impl Shapes {
    pub fn centre(&self, id: LocationId) -> Point {
        self.regions[&id].centre
    }
}
