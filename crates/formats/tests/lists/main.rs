//! Army lists of every kind. Each was made up for these tests.

mod exports;
mod generated;
mod typed;

use strategium_formats::roster::{ImportedUnit, read};

/// A line a unit: name, role, points, models, and then `v` for a vehicle.
fn units(file: impl AsRef<[u8]>) -> Vec<String> {
    let line = |unit: &ImportedUnit| {
        let vehicle = if unit.vehicle == Some(true) { "|v" } else { "" };
        format!("{}|{}|{}|{}{vehicle}", unit.name, unit.heading.label(), unit.points, unit.models)
    };
    read(file.as_ref(), "en").unwrap().units.iter().map(line).collect()
}
