//! A ruleset as a TOML file. It is the `Ruleset` and nothing else, so it can hold no objective or secret.

use rules::campaign::{Ruleset, RulesetError};
use rules::text::printable;
use toml::{Table, Value};

use crate::content;
use crate::encoding::Decoded;
use crate::limits::{MAX_CELLS, MEGABYTE};
use crate::{FileError, json};

const FORMAT: &str = "strategium-rules";
const VERSION: i64 = 1;
pub const MAX_RULESET_BYTES: usize = 2 * MEGABYTE;
/// The tables that have a row for each face of a D6.
const BY_D6: [&str; 8] = [
    "buildings",
    "cities.imperium",
    "cities.chaos",
    "cities.eldar",
    "cities.tyranid",
    "army.casualties.units",
    "army.casualties.vehicles",
    "army.casualties.characters",
];

/// Why a file gave no ruleset. A string is the path of the setting at fault.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum RulesFileError {
    File(FileError),
    TooLarge,
    NotToml { line: usize },
    NotRules,
    Newer,
    Unknown(String),
    Faces(String, usize),
    Value(String),
    Ruleset(RulesetError),
}

pub fn write(rules: &Ruleset) -> String {
    let body = toml::to_string(rules).expect("a ruleset is plain data");
    format!("format = \"{FORMAT}\"\nversion = {VERSION}\n\n{body}")
}

#[derive(Debug)]
pub struct ImportedRuleset {
    pub rules: Ruleset,
    /// The file's encoding, if that is not Unicode.
    pub encoding: Option<&'static str>,
}

/// What the file leaves out stays as it is in `base`. `language` is the reader's, and helps to guess the encoding.
pub fn read(bytes: &[u8], base: &Ruleset, language: &str) -> Result<ImportedRuleset, RulesFileError> {
    let (mut given, encoding) = parse(bytes, language)?;
    if given.remove("format").is_some_and(|format| format.as_str() != Some(FORMAT)) {
        return Err(RulesFileError::NotRules);
    }
    if given.remove("version").and_then(|version| version.as_integer()).is_some_and(|version| version > VERSION) {
        return Err(RulesFileError::Newer);
    }
    let mut whole = as_value(base);
    if given.keys().all(|key| whole.get(key).is_none()) {
        return Err(RulesFileError::NotRules);
    }
    overlay(&mut whole, clean(Value::Table(given)), "")?;
    let rules = deserialize(whole)?;
    rules.check().map_err(RulesFileError::Ruleset)?;
    Ok(ImportedRuleset { rules, encoding })
}

fn deserialize(whole: Value) -> Result<Ruleset, RulesFileError> {
    let mut unknown = None;
    let mut note_unknown = |path: serde_ignored::Path| {
        unknown.get_or_insert_with(|| spell_unknown(&path));
    };
    let rules = serde_path_to_error::deserialize(serde_ignored::Deserializer::new(whole, &mut note_unknown));
    match unknown {
        Some(path) => Err(RulesFileError::Unknown(path)),
        None => rules.map_err(|error| RulesFileError::Value(spell(error.path()))),
    }
}

fn parse(bytes: &[u8], language: &str) -> Result<(Table, Option<&'static str>), RulesFileError> {
    if bytes.len() > MAX_RULESET_BYTES {
        return Err(RulesFileError::TooLarge);
    }
    if content::is_zipped(bytes) {
        return Err(RulesFileError::NotRules);
    }
    let Decoded { text, encoding } = content::open_text(bytes, language).map_err(RulesFileError::File)?;
    // The parser takes a kilobyte for each table, and any of these signs can open one. Its brackets are JSON's.
    if text.matches(['[', '{', '.', ',', '=']).count() > MAX_CELLS {
        return Err(RulesFileError::File(FileError::TooManyCells));
    }
    json::check_limits(&text, MAX_CELLS).map_err(RulesFileError::File)?;
    let text = text.replace("\r\n", "\n").replace('\r', "\n");
    text.parse().map(|table| (table, encoding)).map_err(|error: toml::de::Error| {
        let before = &text.as_bytes()[..error.span().map_or(0, |span| span.start.min(text.len()))];
        RulesFileError::NotToml { line: before.split(|&byte| byte == b'\n').count() }
    })
}

fn as_value(rules: &Ruleset) -> Value {
    Value::try_from(rules).expect("a ruleset is plain data")
}

/// Text as a form would take it, and a bare `19:00:00` as if it were quoted.
fn clean(value: Value) -> Value {
    match value {
        Value::String(text) => printable(&text).trim().into(),
        Value::Datetime(time) => time.to_string().into(),
        Value::Array(items) => Value::Array(items.into_iter().map(clean).collect()),
        Value::Table(table) => Value::Table(table.into_iter().map(|(key, value)| (key, clean(value))).collect()),
        other => other,
    }
}

fn join(path: &str, key: &str) -> String {
    if path.is_empty() { key.into() } else { format!("{path}.{key}") }
}

/// Rows count from 1, like the faces of a die.
fn spell(path: &serde_path_to_error::Path) -> String {
    path.iter().fold(String::new(), |spelt, segment| match segment {
        serde_path_to_error::Segment::Seq { index } => format!("{spelt}[{}]", index + 1),
        key => join(&spelt, &key.to_string()),
    })
}

fn spell_unknown(path: &serde_ignored::Path) -> String {
    use serde_ignored::Path;
    match path {
        Path::Root => String::new(),
        Path::Seq { parent, index } => format!("{}[{}]", spell_unknown(parent), index + 1),
        Path::Map { parent, key } => join(&spell_unknown(parent), key),
        Path::Some { parent } | Path::NewtypeStruct { parent } | Path::NewtypeVariant { parent } => {
            spell_unknown(parent)
        }
    }
}

/// A list is replaced whole, and so is a detachment, which takes none of a role that it leaves out.
fn overlay(base: &mut Value, given: Value, path: &str) -> Result<(), RulesFileError> {
    match (base, given) {
        (_, Value::Array(rows)) if BY_D6.contains(&path) && rows.len() != 6 => {
            return Err(RulesFileError::Faces(path.into(), rows.len()));
        }
        (Value::Table(base), Value::Table(given)) if !path.starts_with("army.chart.") => {
            for (key, value) in given {
                let path = join(path, &key);
                overlay(base.entry(key).or_insert(Value::Boolean(false)), value, &path)?;
            }
        }
        (base, given) => *base = given,
    }
    Ok(())
}

#[cfg(test)]
mod tests {
    use super::*;
    use rules::campaign::{Casualty, RulesetErrorKind, UnitRole};
    use rules::text::Text;

    fn error_of(text: &str) -> RulesFileError {
        read(text.as_bytes(), &Ruleset::standard(), "en").unwrap_err()
    }

    #[test]
    fn a_written_file_reads_back_the_same_over_any_other_rules_and_however_it_was_saved() {
        let mut own = Ruleset::standard();
        own.army.chart.main.0.remove(&UnitRole::Elites);
        own.army.casualties.units[5] = Casualty::Damaged { percent: 10 };
        own.battles.house_rules = vec![Text::Typed("Две \"строки\"\n[map]\\".into())];
        own.buildings[3].rule = None;
        let text = write(&own);
        let windows = text.replace('\n', "\r\n");
        let utf16: Vec<_> = format!("\u{feff}{windows}").encode_utf16().flat_map(u16::to_le_bytes).collect();
        for bytes in [text.clone().into_bytes(), format!("\u{feff}{windows}").into_bytes(), utf16] {
            assert_eq!(read(&bytes, &Ruleset::standard(), "en").map(|read| read.rules), Ok(own.clone()));
        }
    }

    #[test]
    fn what_a_file_leaves_out_stays_as_it_was() {
        let mut expected = Ruleset::standard();
        expected.victory.keys = 4;
        expected.calendar.orders_time = "20:30".parse().unwrap();
        assert_eq!(
            read(b"victory.keys = 4\ncalendar.orders_time = 20:30:00", &Ruleset::standard(), "en")
                .map(|read| read.rules),
            Ok(expected)
        );
    }

    #[test]
    fn a_fault_is_named_with_its_place() {
        let five = r#"army.casualties.units = ["lost", "fit", "fit", "fit", "fit"]"#;
        assert_eq!(error_of(five), RulesFileError::Faces("army.casualties.units".into(), 5));
        assert_eq!(
            error_of(&five.replace("]", ", \"gone\"]")),
            RulesFileError::Value("army.casualties.units[6]".into())
        );
        assert_eq!(error_of("starting_bank = 1\nvictory.kees = 4"), RulesFileError::Unknown("victory.kees".into()));
        let skill = "[[army.skills]]\nname = 'a'\ntext = 'b'\ncost = ";
        assert_eq!(
            error_of(&format!("{skill}1\nwatchtowr = true")),
            RulesFileError::Unknown("army.skills[1].watchtowr".into())
        );
        let free = RulesetError { path: "army.skills.cost", row: Some(1), kind: RulesetErrorKind::Range(1, 1000) };
        assert_eq!(error_of(&format!("{skill}0")), RulesFileError::Ruleset(free));
        assert_eq!(error_of("starting_bank = 1\n\nkeys 4"), RulesFileError::NotToml { line: 3 });
        assert_eq!(error_of("[package]\nname = 'x'"), RulesFileError::NotRules);
        assert_eq!(error_of("version = 2\nstarting_bank = 1"), RulesFileError::Newer);
        assert_eq!(error_of(&format!("a = {}", "[".repeat(65))), RulesFileError::File(FileError::TooDeep));
    }
}
