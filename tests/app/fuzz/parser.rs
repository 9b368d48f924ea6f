//! The readers of other people's files.

use formats::adjudication::adjudicate;
use formats::map::{self, ImportOptions};
use formats::position::Position;
use formats::{roster, ruleset};
use maps::Drawing;
use rules::campaign::Ruleset;
use strategium::app::map_files;

#[derive(Clone, Copy, Debug)]
pub enum Parser {
    Roster,
    Map,
    Ruleset,
    Position,
}

impl Parser {
    /// Whether it takes the file. A map is drawn too, and a position played.
    pub fn takes(self, file: &[u8]) -> bool {
        match self {
            Parser::Roster => roster::read(file, "en").map(|list| list.disputed_total()).is_ok(),
            Parser::Map => map_files::read_map(file, "en").is_ok() && draw_map(file).is_some(),
            Parser::Ruleset => {
                ruleset::read(file, &Ruleset::standard(), "en").map(|read| ruleset::write(&read.rules)).is_ok()
            }
            Parser::Position => Position::read(&String::from_utf8_lossy(file)).and_then(adjudicate).is_ok(),
        }
    }
}

fn draw_map(file: &[u8]) -> Option<Drawing> {
    let options = ImportOptions { rules: Ruleset::standard(), updating: None, owners: None };
    let editable =
        map_files::to_editable_map(&map::read(file, &options, "en").ok()?, &options.rules, Default::default()).ok()?;
    Some(Drawing::new(&editable.shapes, &editable.full_map().board, 1))
}
