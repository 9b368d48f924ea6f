//! The readers of other people's files, for fuzzing.

use crate::formats::adjudication::adjudicate;
use crate::formats::position::Position;
use crate::formats::{roster, ruleset};
use crate::play;
use crate::rules::campaign::Ruleset;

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
            Parser::Roster => roster::read(file).map(|list| list.disputed_total()).is_ok(),
            Parser::Map => play::read_map(file).is_ok() && play::draw_map(file).is_ok(),
            Parser::Ruleset => ruleset::read(file, &Ruleset::standard()).map(|rules| ruleset::write(&rules)).is_ok(),
            Parser::Position => Position::read(&String::from_utf8_lossy(file)).and_then(adjudicate).is_ok(),
        }
    }
}
