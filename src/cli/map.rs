//! `strategium map`.

use std::path::Path;

use anyhow::Context;

use super::files;
use crate::app::map_files;

pub fn run(path: &Path) -> anyhow::Result<()> {
    let reading =
        map_files::read_map(&files::read(path)?, &files::language()).with_context(|| path.display().to_string())?;
    files::report_encoding(reading.encoding);
    for note in reading.notes {
        eprintln!("strategium: {note}");
    }
    for (from, to) in reading.sea_routes {
        eprintln!("strategium: a sea route is proposed between {from} and {to}");
    }
    for (from, to) in reading.one_sided {
        eprintln!("strategium: {from} lists {to} as a neighbour, but {to} does not list {from}");
    }
    files::print(&reading.csv)
}
