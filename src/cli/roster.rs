//! `strategium roster`.

use std::path::Path;

use anyhow::Context;
use formats::roster::{self, ImportedList, Reading};
use formats::worksheet;

use super::files;

pub fn run(path: &Path) -> anyhow::Result<()> {
    let list = roster::read(&files::read(path)?, &files::language()).with_context(|| path.display().to_string())?;
    let bad_cells = list.other_lines.iter().filter_map(|line| match &line.reading {
        Reading::BadCell(place, value) => Some(format!("{place}: {value:?} is not a number")),
        _ => None,
    });
    let bad_cells = Vec::from_iter(bad_cells).join("\n");
    anyhow::ensure!(bad_cells.is_empty(), "{}: {bad_cells}", path.display());
    files::report_encoding(list.encoding);
    warnings(&list).for_each(|warning| eprintln!("strategium: {warning}"));
    let mut csv = csv::Writer::from_writer(Vec::new());
    csv.write_record(["name", "role", "points", "vehicle"])?;
    for unit in &list.units {
        let vehicle = unit.vehicle.map_or("", |vehicle| if vehicle { "yes" } else { "no" });
        csv.write_record([
            &worksheet::escape_formula(&unit.full_name()),
            unit.heading.label(),
            &unit.points.to_string(),
            vehicle,
        ])?;
    }
    files::print(&csv.into_inner()?)
}

fn warnings(list: &ImportedList) -> impl Iterator<Item = String> {
    let total = list
        .disputed_total()
        .map(|stated| format!("the file gives its total as {stated}, but its units add up to {}", list.total()));
    let no_points = list.has_no_points().then(|| "the list has no points".into());
    let skipped = list.skipped.iter().map(|name| format!("{name:?} has no points, and was left out"));
    let doubts = list.units.iter().filter_map(|unit| Some(format!("{:?} {}", unit.line, unit.doubt?)));
    let others = list.unsure_lines().map(|other| {
        let line = &other.as_unit.line;
        match &other.reading {
            Reading::Sum | Reading::Limit => format!("{line:?} was taken for a title or a total, and left out"),
            Reading::PartOf(unit) => format!("{line:?} was taken to be within the points of {unit:?}"),
            Reading::Unread | Reading::BadCell(..) => format!("{line:?} was not understood, and was left out"),
        }
    });
    total.into_iter().chain(no_points).chain(skipped).chain(doubts).chain(others)
}
