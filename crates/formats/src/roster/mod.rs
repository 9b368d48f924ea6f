//! Army lists, as other programs export them and as people type them. No rules text is kept.

mod accounting;
mod heading;
mod html;
mod spreadsheet;
mod text;
mod tree;
mod units;

use rules::campaign::{MAX_UNITS, Points};
use rules::text::{MAX_NAME_LEN, one_line, shortened};

use crate::encoding::Decoded;
use crate::error::Result;
use crate::worksheet::{self, CellPlace, Worksheet};
use crate::{FileError, content};

pub use self::heading::Heading;

/// What a list calls its choice of detachment.
const DETACHMENT: &str = "detachment, detachments, detachment choice";
/// On one unit.
const MAX_ENHANCEMENTS: usize = 5;
/// A larger count is one of models, and not of units.
const MAX_COPIES: i32 = 4;
/// A cheaper model is seldom a unit by itself.
const MIN_LONE_MODEL_POINTS: f64 = 60.0;
/// Of a line that is shown to its player.
const MAX_LINE_LEN: usize = 160;

#[derive(Debug, Default, PartialEq)]
pub struct ImportedList {
    pub units: Vec<ImportedUnit>,
    /// Every line that holds a price and is no unit.
    pub other_lines: Vec<OtherLine>,
    /// The total that the file claims.
    pub stated: Option<Points>,
    /// What looks like a unit, and has no points.
    pub skipped: Vec<String>,
    /// The encoding that the file was read in, if it is not Unicode.
    pub encoding: Option<&'static str>,
    pub detachment: Option<String>,
}

#[derive(Clone, Debug, Default, PartialEq)]
pub struct ImportedUnit {
    /// Its player's own name for it, if it has one.
    pub name: String,
    /// What the game calls it. Empty if that is its name.
    pub datasheet: String,
    pub heading: Heading,
    /// With its nested transports.
    pub points: Points,
    /// None where the file cannot say.
    pub vehicle: Option<bool>,
    /// Without its nested transports.
    pub models: i32,
    pub painted: Option<i32>,
    pub transports: Vec<(String, Points)>,
    pub warlord: bool,
    pub enhancements: Vec<String>,
    /// As the file has it.
    pub line: String,
    pub doubt: Option<Doubt>,
}

/// Why a unit may have been misread. Its English text is for the command line.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error, strum::IntoStaticStr, strum::VariantNames)]
#[strum(serialize_all = "snake_case")]
pub enum Doubt {
    #[error("was rounded up to whole points")]
    Rounded,
    #[error("was read as a unit, but shares its line with others")]
    SharesLine,
    #[error("has several prices, and the first was taken")]
    SeveralPrices,
    #[error("was read as giving the price of one model")]
    PricePerModel,
    #[error("was read as one unit, but may be several")]
    SeveralUnits,
    #[error("was read as a unit, but costs at least as much as all the others, and may be their total or their limit")]
    MayBeTotal,
}

#[derive(Clone, Debug, PartialEq)]
pub struct OtherLine {
    /// What it would be, should its player say that it is a unit.
    pub as_unit: ImportedUnit,
    pub reading: Reading,
    /// The list's layout or its total bears the reading out. Otherwise its player must be shown it.
    pub is_sure: bool,
}

/// What a line was taken for.
#[derive(Clone, Debug, PartialEq)]
pub enum Reading {
    /// A title, a heading or a total.
    Sum,
    /// The size of the battle.
    Limit,
    /// Its points are among those of the unit with that name.
    PartOf(String),
    Unread,
    /// A row whose cell there holds that text, in place of a number.
    BadCell(CellPlace, String),
}

impl ImportedList {
    pub fn total(&self) -> Points {
        self.units.iter().map(|unit| unit.points).fold(0, Points::saturating_add)
    }

    /// The file's own total, if its units do not add up to that.
    pub fn disputed_total(&self) -> Option<Points> {
        self.stated.filter(|&stated| stated != self.total())
    }

    pub fn unsure_lines(&self) -> impl Iterator<Item = &OtherLine> + Clone {
        self.other_lines.iter().filter(|line| !line.is_sure)
    }

    pub fn has_no_points(&self) -> bool {
        self.total() == 0 && self.unsure_lines().next().is_none()
    }

    /// Whether there is nothing to tell its player about what was read.
    pub fn is_sure(&self) -> bool {
        let has_doubts = self.unsure_lines().next().is_some() || self.units.iter().any(|unit| unit.doubt.is_some());
        !has_doubts && self.disputed_total().is_none() && self.skipped.is_empty() && !self.has_no_points()
    }
}

/// `language` is the reader's, and helps to guess the encoding.
pub fn read(bytes: &[u8], language: &str) -> Result<ImportedList> {
    let read_text = |Decoded { text, encoding }: Decoded| Ok(ImportedList { encoding, ..from_text(&text)? });
    let read_sheets =
        |sheets: Vec<Worksheet>| spreadsheet::read(sheets.into_iter().map(Ok)).unwrap_or(Err(FileError::NoPoints));
    let mut list = content::read(bytes, language, read_text, read_sheets)?;
    let is_empty = list.units.is_empty() && list.unsure_lines().next().is_none();
    match list.units.len() + list.unsure_lines().count() {
        _ if is_empty && list.skipped.is_empty() => return Err(FileError::NoUnits),
        _ if is_empty => return Err(FileError::NoPoints),
        ..=MAX_UNITS => {}
        _ => return Err(FileError::TooManyUnits),
    }
    list.units.iter_mut().chain(list.other_lines.iter_mut().map(|line| &mut line.as_unit)).for_each(ImportedUnit::tidy);
    list.skipped.truncate(MAX_UNITS);
    list.skipped.iter_mut().chain(&mut list.detachment).for_each(tidy);
    list.detachment.take_if(|name| name.is_empty());
    Ok(list)
}

impl ImportedUnit {
    /// With what the game calls it, for a reader who is not its player.
    pub fn full_name(&self) -> String {
        if self.datasheet.is_empty() {
            self.name.clone()
        } else {
            shortened(&format!("{} ({})", self.name, self.datasheet), MAX_NAME_LEN)
        }
    }

    fn tidy(&mut self) {
        let transports = self.transports.iter_mut().map(|(name, _)| name);
        transports.chain([&mut self.name, &mut self.datasheet]).chain(&mut self.enhancements).for_each(tidy);
        self.models = self.models.max(1);
        self.enhancements.truncate(MAX_ENHANCEMENTS);
        self.line = shortened(&one_line(&self.line), MAX_LINE_LEN);
    }
}

/// Whether `2x Wagon - 150` is as likely to be two units as one of two models.
fn may_be_several(count: i32, points: f64) -> bool {
    (2..=MAX_COPIES).contains(&count) && points >= f64::from(count) * MIN_LONE_MODEL_POINTS
}

fn tidy(name: &mut String) {
    *name = one_line(name).trim_matches(['*', ' ']).chars().take(MAX_NAME_LEN).collect::<String>().trim_end().into();
}

/// A typed list's title may begin with `<` or `{` too.
fn from_text(text: &str) -> Result<ImportedList> {
    let text = text.trim_start_matches('\u{feff}');
    // A list copied from a chat may be in a code fence.
    let fenced = text.trim().strip_prefix("```").and_then(|rest| rest.strip_suffix("```"));
    let text =
        fenced.map_or(text, |inside| inside.strip_prefix("json").or(inside.strip_prefix("xml")).unwrap_or(inside));
    let start = text.trim_start().chars().take(1_000).collect::<String>().to_lowercase();
    let has_tag = |tags: &[&str]| start.starts_with('<') && tags.iter().any(|tag| start.contains(tag));
    if has_tag(&["<html", "<!doctype html", "<body", "<table"]) {
        from_lines(&html::to_text(text))
    } else if has_tag(&["<?xml", "<roster", "<catalogue", "<gamesystem"]) {
        Ok(units::list(&tree::from_xml(text.trim_start())?))
    } else if start.strip_prefix('{').is_some_and(|rest| rest.trim_start().starts_with('"')) {
        Ok(units::list(&tree::from_json(text)?))
    } else {
        from_lines(text)
    }
}

fn from_lines(text: &str) -> Result<ImportedList> {
    spreadsheet::read(worksheet::read_delimited(text)).unwrap_or_else(|| text::read(text))
}
