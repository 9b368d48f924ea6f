//! The Cells GeoJSON of Azgaar's Fantasy Map Generator. Each province becomes a location under its own number.

use std::collections::{BTreeMap, BTreeSet};

use rules::campaign::{Board, Location, LocationId, LocationPatch, MAX_LOCATION_ID, MAX_LOCATIONS};
use rules::text::Text;
use serde::Deserialize;
use serde::de::DeserializeOwned;
use serde_json::value::RawValue;

use super::{ImportedMap, MapCell};
use crate::error::Result;
use crate::limits::MAX_CELLS;
use crate::{FileError, json};

/// Each feature is read by itself, so that a faulty one can be named.
#[derive(Deserialize)]
struct Collection<'a> {
    #[serde(borrow)]
    features: Vec<&'a RawValue>,
}

/// A JSON object whose values are still to be read.
#[derive(Default, Deserialize)]
struct Object<'a>(#[serde(borrow)] BTreeMap<&'a str, &'a RawValue>);

struct Cell {
    id: u32,
    is_land: bool,
    province: Option<LocationId>,
    neighbours: Vec<u32>,
    corners: Vec<(f64, f64)>,
}

impl<'a> Object<'a> {
    /// Empty for anything but an object.
    fn of(value: &'a RawValue) -> Object<'a> {
        serde_json::from_str(value.get()).unwrap_or_default()
    }

    fn part(&self, key: &str) -> Object<'a> {
        self.0.get(key).map(|value| Object::of(value)).unwrap_or_default()
    }

    /// The error is the key.
    fn read<T: DeserializeOwned>(&self, key: &'static str) -> std::result::Result<T, &'static str> {
        self.0.get(key).and_then(|value| serde_json::from_str(value.get()).ok()).ok_or(key)
    }
}

impl Cell {
    /// The error is the key of what is missing or wrong.
    fn read(feature: &RawValue) -> std::result::Result<Cell, &'static str> {
        let feature = Object::of(feature);
        let properties = feature.part("properties");
        let province = Some(properties.read("province")?)
            .filter(|number| (0..=MAX_LOCATION_ID).contains(number))
            .ok_or("province")?;
        let (corners,) = feature.part("geometry").read("coordinates")?;
        Ok(Cell {
            id: properties.read("id")?,
            is_land: properties.read::<String>("type")? == "island",
            province: (province > 0).then_some(LocationId(province)),
            neighbours: properties.read("neighbors")?,
            corners,
        })
    }
}

/// Azgaar's other exports have neither provinces nor neighbours.
fn read_cells(text: &str) -> Result<Vec<Cell>> {
    // Every point is an array, so it is the cells that are counted, and their types that bound the rest.
    json::check_limits(text, usize::MAX)?;
    let Collection { features } = serde_json::from_str(text)
        .map_err(|error| if error.is_data() { FileError::NotCells } else { FileError::Damaged })?;
    if features.len() > MAX_CELLS {
        return Err(FileError::TooManyCells);
    }
    let is_a_cell = |feature: &&RawValue| {
        Object::of(feature).part("properties").0.keys().any(|&key| key == "province" || key == "neighbors")
    };
    if !features.iter().any(is_a_cell) {
        return Err(FileError::NotCells);
    }
    let mut ids = BTreeSet::new();
    let read_cell = |(number, feature)| {
        let cell = Cell::read(feature).and_then(|cell| ids.insert(cell.id).then_some(cell).ok_or("id"));
        cell.map_err(|key| FileError::FaultyCell(number, key))
    };
    (1..).zip(features).map(read_cell).collect()
}

pub fn read(text: &str) -> Result<ImportedMap> {
    let mut land = read_cells(text)?;
    land.retain(|cell| cell.is_land);
    let provinces: BTreeMap<_, _> = land.iter().filter_map(|cell| Some((cell.id, cell.province?))).collect();
    let bare = || Location::new(Text::Typed(String::new()), BTreeSet::new(), 0, 0);
    let mut board: Board = provinces.values().map(|&id| (id, bare())).collect();
    match board.size() {
        0 => return Err(FileError::NoProvinces),
        1..=MAX_LOCATIONS => {}
        _ => return Err(FileError::TooManyLocations),
    }
    for cell in &land {
        let across = cell.neighbours.iter().filter_map(|other| cell.province.zip(provinces.get(other).copied()));
        across.filter(|(own, other)| own != other).for_each(|(own, other)| board.set_border(own, other, true));
    }
    let cells: Vec<_> = land.into_iter().map(|cell| (cell.province, cell.corners)).collect();
    let sea_routes = join_land_masses(&mut board, &middles(&cells));
    let entry = |location: &Location| LocationPatch {
        neighbours: Some(location.neighbours.clone()),
        ..LocationPatch::default()
    };
    Ok(ImportedMap {
        entries: board.iter().map(|(id, location)| (id, entry(location))).collect(),
        cells,
        sea_routes,
        ..ImportedMap::default()
    })
}

fn middles(cells: &[MapCell]) -> BTreeMap<LocationId, (f64, f64)> {
    let mut sums: BTreeMap<_, (f64, f64, f64)> = BTreeMap::new();
    for (id, corners) in cells.iter().filter_map(|(id, corners)| Some(((*id)?, corners))) {
        let sum = sums.entry(id).or_default();
        corners.iter().for_each(|(x, y)| *sum = (sum.0 + x, sum.1 + y, sum.2 + 1.0));
    }
    sums.into_iter().map(|(id, (x, y, count))| (id, (x / count, y / count))).collect()
}

/// The shortest crossings that leave no land mass cut off (Kruskal's algorithm).
fn join_land_masses(board: &mut Board, middles: &BTreeMap<LocationId, (f64, f64)>) -> Vec<(LocationId, LocationId)> {
    let masses = board.land_masses().into_iter().enumerate();
    let mut mass: BTreeMap<_, _> = masses.flat_map(|(index, ids)| ids.into_iter().map(move |id| (id, index))).collect();
    let pairs = middles
        .iter()
        .flat_map(|(&a, from)| middles.range(a..).map(move |(&b, to)| ((from.0 - to.0).hypot(from.1 - to.1), a, b)));
    let mut crossings: Vec<_> = pairs.filter(|(_, a, b)| mass[a] != mass[b]).collect();
    crossings.sort_by(|one, other| one.0.total_cmp(&other.0));

    let mut routes = Vec::new();
    for (_, a, b) in crossings {
        let kept = mass[&a];
        let joined = mass[&b];
        if kept != joined {
            mass.values_mut().filter(|index| **index == joined).for_each(|index| *index = kept);
            board.set_border(a, b, true);
            routes.push((a, b));
        }
    }
    routes
}
