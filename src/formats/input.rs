//! What every reader of other people's files starts with: the limits, the encodings, and zip archives.

use std::borrow::Cow;
use std::io::{self, Cursor, Read};

use chardetng::{EncodingDetector, Iso2022JpDetection, Utf8Detection};
use encoding_rs::{Encoding, UTF_8, UTF_16BE, UTF_16LE};
use unicode_normalization::UnicodeNormalization;
use zip::ZipArchive;
use zip::result::ZipError;

use crate::rules::campaign::{MOST_LOCATIONS, MOST_UNITS};

pub const MEGABYTE: usize = 1 << 20;
pub const LARGEST_UPLOAD: usize = 10 * MEGABYTE;
pub const LARGEST_UNPACKED: usize = 50 * MEGABYTE;
/// Also the most entries in a tree.
pub const MOST_CELLS: usize = 100_000;
pub const MEGAPIXEL: usize = 1 << 20;
pub const MOST_PIXELS: usize = 16 * MEGAPIXEL;
pub const DEEPEST: usize = 64;

pub type Result<T> = std::result::Result<T, Unreadable>;

/// Why a file was not read.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error, strum::IntoStaticStr)]
#[cfg_attr(test, derive(strum::VariantNames))]
#[strum(serialize_all = "snake_case")]
pub enum Unreadable {
    #[error("the file is empty")]
    Empty,
    #[error("the file is larger than the limit of {} MB", LARGEST_UPLOAD / MEGABYTE)]
    TooLarge,
    #[error("unpacked, the file is larger than the limit of {} MB", LARGEST_UNPACKED / MEGABYTE)]
    TooLargeUnpacked,
    #[error("the file has more than the limit of {MOST_CELLS} cells or entries")]
    TooManyCells,
    #[error("the file is nested deeper than the limit of {DEEPEST} levels")]
    TooDeep,
    #[error("the list has more than the limit of {MOST_UNITS} units")]
    TooManyUnits,
    #[error("the file is damaged or cut short: save it again")]
    Damaged,
    #[error("the file is an old Office document, or has a password: save it as XLSX or CSV with none")]
    OldOrLocked,
    #[error("the file is a picture, a PDF or another kind of document that cannot be read: export it as text")]
    Binary,
    #[error("the archive holds several files: unpack it, and give one")]
    SeveralFiles,
    #[error("the file is a catalogue of rules, not an army list: save a roster from it")]
    Catalogue,
    #[error("the file is not an army list: it has no units with points, and no columns headed Name and Points")]
    NoUnits,
    #[error("row {0}: the points or the models are not a whole number within the limits")]
    BadNumber(usize),
    #[error("row {0} has points but no name")]
    NoName(usize),
    #[error("the file is not a PNG, JPEG or WebP picture")]
    NotAPicture,
    #[error("the picture is larger than the limit of {} megapixels", MOST_PIXELS / MEGAPIXEL)]
    TooManyPixels,
    #[error("the file is not a table of locations: it has no rows under a column headed ID and one more, such as Name")]
    NoLocations,
    #[error("the table has no column headed Neighbours")]
    NoNeighbours,
    #[error("the map has more than the limit of {MOST_LOCATIONS} locations")]
    TooManyLocations,
    #[error("the file is JSON, but not the Cells export of Azgaar's Fantasy Map Generator")]
    NotCells,
    #[error("no land in the file belongs to a province: generate provinces, and export the cells again")]
    NoProvinces,
}

pub enum Content<'a> {
    Text(Cow<'a, str>),
    Archive(Archive<'a>),
}

/// Goes by content, as names and extensions say little.
pub fn open(bytes: &[u8]) -> Result<Content<'_>> {
    match bytes {
        _ if bytes.len() > LARGEST_UPLOAD => Err(Unreadable::TooLarge),
        [b'P', b'K', 3 | 5, 4 | 6, ..] => Archive::open(bytes).map(Content::Archive),
        _ => decode(bytes).map(Content::Text),
    }
}

pub fn decode(bytes: &[u8]) -> Result<Cow<'_, str>> {
    if bytes.starts_with(b"\xd0\xcf\x11\xe0") {
        return Err(Unreadable::OldOrLocked);
    }
    // A byte-order mark overrides the guess.
    let (text, ..) = guess_encoding(bytes).decode(bytes);
    let controls = text.chars().take(4096).filter(|&c| c.is_control() && !c.is_whitespace()).count();
    match () {
        () if controls > 4 || text.starts_with("%PDF") || text.starts_with("{\\rtf") => Err(Unreadable::Binary),
        () if text.trim().is_empty() => Err(Unreadable::Empty),
        () => Ok(text),
    }
}

fn guess_encoding(bytes: &[u8]) -> &'static Encoding {
    let head = &bytes[..bytes.len().min(1 << 16)];
    // In UTF-16 every other byte of Latin or Cyrillic text is below 5.
    let mostly_low = |skip| head.iter().skip(skip).step_by(2).filter(|&&byte| byte < 5).count() * 3 > head.len();
    if mostly_low(1) {
        return UTF_16LE;
    } else if mostly_low(0) {
        return UTF_16BE;
    } else if str::from_utf8(bytes).is_ok() {
        return UTF_8;
    }
    let mut detector = EncodingDetector::new(Iso2022JpDetection::Deny);
    detector.feed(head, true);
    // A short list is little to go on. Whole words outside ASCII are most likely Russian.
    let foreign_words = head.windows(3).any(|run| run.iter().all(|byte| !byte.is_ascii()));
    detector.guess(Some(if foreign_words { b"ru" } else { b"uk" }), Utf8Detection::Deny)
}

/// A zip archive that is known to unpack within the limit, whatever its headers claim.
pub struct Archive<'a> {
    pub bytes: &'a [u8],
    /// Without folders, and the files that macOS adds.
    pub names: Vec<String>,
    zip: ZipArchive<Cursor<&'a [u8]>>,
}

impl<'a> Archive<'a> {
    fn open(bytes: &'a [u8]) -> Result<Archive<'a>> {
        let mut zip = ZipArchive::new(Cursor::new(bytes))?;
        let (mut room, mut names) = (LARGEST_UNPACKED as u64, Vec::new());
        for index in 0..zip.len() {
            let mut file = zip.by_index(index)?;
            let unpacked = io::copy(&mut (&mut file).take(room + 1), &mut io::sink()).or(Err(Unreadable::Damaged))?;
            room = room.checked_sub(unpacked).ok_or(Unreadable::TooLargeUnpacked)?;
            let name = file.name()?.to_string();
            if file.is_file() && !name.starts_with("__MACOSX") && !name.ends_with(".DS_Store") {
                names.push(name);
            }
        }
        Ok(Archive { bytes, names, zip })
    }

    pub fn has(&self, name: &str) -> bool {
        self.names.iter().any(|other| other == name)
    }

    pub fn read(&mut self, name: &str) -> Result<Vec<u8>> {
        let mut bytes = Vec::new();
        self.zip.by_name(name)?.read_to_end(&mut bytes).or(Err(Unreadable::Damaged))?;
        Ok(bytes)
    }
}

impl From<ZipError> for Unreadable {
    fn from(error: ZipError) -> Unreadable {
        match error {
            ZipError::UnsupportedArchive(ZipError::PASSWORD_REQUIRED) => Unreadable::OldOrLocked,
            _ => Unreadable::Damaged,
        }
    }
}

/// Holds JSON to the limits before any of it is built.
pub fn check_json(text: &str, most_objects: usize) -> Result<()> {
    let (mut depth, mut objects, mut quoted, mut escaped) = (0_usize, 0, false, false);
    for byte in text.bytes() {
        match byte {
            _ if escaped => escaped = false,
            b'\\' => escaped = quoted,
            b'"' => quoted = !quoted,
            _ if quoted => {}
            b'{' | b'[' if depth == DEEPEST => return Err(Unreadable::TooDeep),
            b'{' | b'[' if objects == most_objects => return Err(Unreadable::TooManyCells),
            b'{' | b'[' => (depth, objects) = (depth + 1, objects + 1),
            b'}' | b']' => depth = depth.saturating_sub(1),
            _ => {}
        }
    }
    Ok(())
}

/// Takes `1990`, `1,990`, `1 990`, `1.990`, `1990.0` and `1.99E+03`, but not `12,5`.
pub fn whole_number(text: &str) -> Option<i32> {
    let text: String = text.trim().nfkc().collect();
    if text.contains(['e', 'E']) {
        return text.replace(',', ".").parse::<f64>().ok()?.to_string().parse().ok().filter(|&number| number >= 0);
    }
    let text = [".0", ".00", ",0", ",00"].iter().find_map(|zeros| text.strip_suffix(zeros)).unwrap_or(&text);
    let groups: Vec<_> = text.split(|c: char| c.is_whitespace() || ",.'".contains(c)).collect();
    let well_grouped = groups[1..].iter().all(|group| group.len() == 3);
    groups.concat().parse().ok().filter(|&number| well_grouped && number >= 0)
}
