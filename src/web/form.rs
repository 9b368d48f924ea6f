//! Reading what people type: forgiving where the meaning is plain, and naming the field where it is not.

use std::ops::RangeInclusive;
use std::str::FromStr;

use chrono::Datelike;
use unicode_normalization::UnicodeNormalization;

use super::Result;
use super::error::{Complaint, Error};
use crate::rules::campaign::WallTime;

pub const LONGEST_NAME: usize = 80;
pub const LONGEST_TEXT: usize = 20_000;
/// As `<input type="datetime-local">` writes it.
pub const TIME_FORMAT: &str = "%Y-%m-%dT%H:%M";
const YEARS: RangeInclusive<i32> = 2000..=2200;

#[derive(Clone, Copy, Debug)]
pub enum Flaw {
    Missing,
    TooLong(usize),
    NotInRange(usize, usize),
    NotATime,
    NotAChoice,
    /// The least size for that many players.
    MapTooSmall(usize),
}

pub fn flaw(field: &'static str, flaw: Flaw) -> Error {
    Error::Complaint(Complaint::Field(field, flaw))
}

/// The fields of a posted form or of a query string.
#[derive(Default)]
pub struct Form(Vec<(String, String)>);

impl Form {
    pub fn read(encoded: &[u8]) -> Form {
        Form(serde_urlencoded::from_bytes(encoded).unwrap_or_default())
    }

    pub fn find(&self, field: &str) -> Option<&str> {
        self.0.iter().find(|(name, _)| name == field).map(|(_, value)| value.as_str())
    }

    /// Exactly as sent, or empty.
    pub fn get(&self, field: &str) -> &str {
        self.find(field).unwrap_or_default()
    }

    /// Which of a page's forms, or buttons, this is.
    pub fn action(&self) -> &str {
        self.get("do")
    }

    pub fn checked(&self, field: &str) -> bool {
        !self.get(field).is_empty()
    }

    /// A field that the page filled in, and that nobody types.
    pub fn hidden<T: FromStr>(&self, field: &str) -> Result<T> {
        self.get(field).parse().map_err(|_| Error::BadRequest)
    }

    /// The seat, battle or member that one of a page's repeated forms is about.
    pub fn about<T>(&self, id: fn(i32) -> T) -> Result<T> {
        self.hidden("about").map(id)
    }

    pub fn choice<T: FromStr>(&self, field: &'static str) -> Result<T> {
        self.optional(field)?.ok_or(flaw(field, Flaw::NotAChoice))
    }

    pub fn optional<T: FromStr>(&self, field: &'static str) -> Result<Option<T>> {
        let value = Some(self.get(field).trim()).filter(|value| !value.is_empty());
        value.map(|value| value.parse().map_err(|_| flaw(field, Flaw::NotAChoice))).transpose()
    }

    /// One line, required.
    pub fn name(&self, field: &'static str) -> Result<String> {
        let name = printable(self.get(field)).split_whitespace().collect::<Vec<_>>().join(" ");
        if name.is_empty() { Err(flaw(field, Flaw::Missing)) } else { limited(field, name, LONGEST_NAME) }
    }

    /// Any number of lines, or none.
    pub fn text(&self, field: &'static str) -> Result<String> {
        limited(field, printable(self.get(field)).trim().into(), LONGEST_TEXT)
    }

    pub fn required_text(&self, field: &'static str) -> Result<String> {
        Some(self.text(field)?).filter(|text| !text.is_empty()).ok_or(flaw(field, Flaw::Missing))
    }

    /// Takes `1000`, `1 000` and `1,000`, but not `12,5`.
    pub fn number(&self, field: &'static str, range: RangeInclusive<usize>) -> Result<usize> {
        let typed: String = self.get(field).trim().nfkc().collect();
        let groups: Vec<_> = typed.split([' ', ',']).collect();
        let number = groups[1..].iter().all(|group| group.len() == 3).then(|| groups.concat().parse().ok()).flatten();
        number
            .filter(|number| range.contains(number))
            .ok_or(flaw(field, Flaw::NotInRange(*range.start(), *range.end())))
    }

    pub fn time(&self, field: &'static str) -> Result<WallTime> {
        let formats = [TIME_FORMAT, "%Y-%m-%dT%H:%M:%S", "%Y-%m-%d %H:%M", "%d.%m.%Y %H:%M"];
        let time = formats.into_iter().find_map(|format| WallTime::parse_from_str(self.get(field).trim(), format).ok());
        time.filter(|time| YEARS.contains(&time.year())).ok_or(flaw(field, Flaw::NotATime))
    }
}

/// Without control characters, which Postgres may refuse, or the overrides that reverse the text around a name.
fn printable(text: &str) -> String {
    let unwanted = |c: char| {
        (c.is_control() && !matches!(c, '\n' | '\t'))
            || matches!(c, '\u{202a}'..='\u{202e}' | '\u{2066}'..='\u{2069}' | '\u{200b}' | '\u{feff}')
    };
    text.chars().filter(|&c| !unwanted(c)).nfc().collect()
}

fn limited(field: &'static str, text: String, most: usize) -> Result<String> {
    if text.chars().count() <= most { Ok(text) } else { Err(flaw(field, Flaw::TooLong(most))) }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn typed(value: &str) -> Form {
        Form(vec![("field".into(), value.into())])
    }

    #[test]
    fn numbers_are_read_as_people_type_them() {
        let read = |value| typed(value).number("field", 1..=5000).ok();
        assert_eq!([" 1000 ", "1 000", "1,000", "1\u{a0}000", "1\u{202f}000"].map(read), [Some(1000); 5]);
        assert_eq!(["12,5", "1.5", "-3", "", "5001"].map(read), [None; 5]);
    }

    #[test]
    fn a_name_is_one_printable_line() {
        assert_eq!(typed("  Iron\0 \r\n Vigil\u{202e} ").name("field").unwrap(), "Iron Vigil");
        assert!(typed(" \u{200b} ").name("field").is_err());
        assert!(typed(&"я".repeat(80)).name("field").is_ok());
        assert!(typed(&"я".repeat(81)).name("field").is_err());
    }
}
