//! `strategium roster`.

use std::fs::File;
use std::io::{self, Read, Write};
use std::path::Path;

use anyhow::Context;

use crate::formats::input::LARGEST_UPLOAD;
use crate::formats::{roster, table};

pub fn run(path: &Path) -> anyhow::Result<()> {
    let mut bytes = Vec::new();
    let read = File::open(path).and_then(|file| file.take(LARGEST_UPLOAD as u64 + 1).read_to_end(&mut bytes));
    read.with_context(|| format!("cannot read {}", path.display()))?;
    let list = roster::read(&bytes).with_context(|| path.display().to_string())?;

    if let Some(stated) = list.disputed_total() {
        eprintln!("strategium: the file gives its total as {stated}, but its units add up to {}", list.total());
    }
    for name in &list.skipped {
        eprintln!("strategium: {name:?} has no points, and was left out");
    }
    let mut csv = csv::Writer::from_writer(Vec::new());
    csv.write_record(["name", "role", "points", "vehicle"])?;
    for unit in &list.units {
        let vehicle = unit.vehicle.map_or("", |vehicle| if vehicle { "yes" } else { "no" });
        csv.write_record([&table::inert(&unit.name), unit.heading.label(), &unit.points.to_string(), vehicle])?;
    }
    match io::stdout().write_all(&csv.into_inner()?) {
        Err(error) if error.kind() == io::ErrorKind::BrokenPipe => Ok(()),
        written => Ok(written?),
    }
}
