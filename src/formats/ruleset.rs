//! A ruleset as a TOML file. It is the `Ruleset` and nothing else, so it can hold no objective or secret.

use toml::{Table, Value};

use super::input::{self, Content, MEGABYTE, MOST_CELLS, Unreadable};
use crate::rules::campaign::{Defect, Ruleset};
use crate::rules::text::printable;

const FORMAT: &str = "strategium-rules";
const VERSION: i64 = 1;
pub const LARGEST_RULESET: usize = 2 * MEGABYTE;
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
pub enum Misread {
    File(Unreadable),
    TooLarge,
    NotToml { line: usize },
    NotRules,
    Newer,
    Unknown(String),
    Faces(String, usize),
    Value(String),
    Defective(Defect),
}

pub fn write(rules: &Ruleset) -> String {
    let body = toml::to_string(rules).expect("a ruleset is plain data");
    format!("format = \"{FORMAT}\"\nversion = {VERSION}\n\n{body}")
}

/// What the file leaves out stays as it is in `base`.
pub fn read(bytes: &[u8], base: &Ruleset) -> Result<Ruleset, Misread> {
    let mut given = parse(bytes)?;
    if given.remove("format").is_some_and(|format| format.as_str() != Some(FORMAT)) {
        return Err(Misread::NotRules);
    }
    if given.remove("version").and_then(|version| version.as_integer()).is_some_and(|version| version > VERSION) {
        return Err(Misread::Newer);
    }
    let mut whole = as_value(base);
    if given.keys().all(|key| whole.get(key).is_none()) {
        return Err(Misread::NotRules);
    }
    let given = clean(Value::Table(given));
    overlay(&mut whole, given.clone(), "")?;
    let rules: Ruleset =
        serde_path_to_error::deserialize(whole).map_err(|error| Misread::Value(spell(error.path())))?;
    find_unknown(&given, &as_value(&rules), "")?;
    rules.check().map_err(Misread::Defective)?;
    Ok(rules)
}

fn parse(bytes: &[u8]) -> Result<Table, Misread> {
    if bytes.len() > LARGEST_RULESET {
        return Err(Misread::TooLarge);
    }
    let Content::Text(text) = input::open(bytes).map_err(Misread::File)? else { return Err(Misread::NotRules) };
    // The parser takes a kilobyte for each table, and any of these signs can open one. Its brackets are JSON's.
    if text.matches(['[', '{', '.', ',', '=']).count() > MOST_CELLS {
        return Err(Misread::File(Unreadable::TooManyCells));
    }
    input::check_json(&text, MOST_CELLS).map_err(Misread::File)?;
    let text = text.replace("\r\n", "\n").replace('\r', "\n");
    text.parse().map_err(|error: toml::de::Error| {
        let before = &text.as_bytes()[..error.span().map_or(0, |span| span.start.min(text.len()))];
        Misread::NotToml { line: before.split(|&byte| byte == b'\n').count() }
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

/// A list is replaced whole, and so is a detachment, which takes none of a role that it leaves out.
fn overlay(base: &mut Value, given: Value, path: &str) -> Result<(), Misread> {
    match (base, given) {
        (_, Value::Array(rows)) if BY_D6.contains(&path) && rows.len() != 6 => {
            return Err(Misread::Faces(path.into(), rows.len()));
        }
        (Value::Table(base), Value::Table(given)) if !path.starts_with("army.chart.") => {
            for (key, value) in given {
                let path = join(path, &key);
                overlay(base.get_mut(&key).ok_or_else(|| Misread::Unknown(path.clone()))?, value, &path)?;
            }
        }
        (base, given) => *base = given,
    }
    Ok(())
}

/// A misspelt key inside a row would otherwise be passed over in silence.
fn find_unknown(given: &Value, read: &Value, path: &str) -> Result<(), Misread> {
    match (given, read) {
        (Value::Table(given), Value::Table(read)) => given.iter().try_for_each(|(key, value)| {
            let path = join(path, key);
            find_unknown(value, read.get(key).ok_or_else(|| Misread::Unknown(path.clone()))?, &path)
        }),
        (Value::Array(given), Value::Array(read)) => {
            let mut rows = (1..).zip(given.iter().zip(read));
            rows.try_for_each(|(row, (given, read))| find_unknown(given, read, &format!("{path}[{row}]")))
        }
        _ => Ok(()),
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::rules::campaign::{Blemish, Casualty, UnitRole};
    use crate::rules::text::Text;

    fn misread(text: &str) -> Misread {
        read(text.as_bytes(), &Ruleset::standard()).unwrap_err()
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
            assert_eq!(read(&bytes, &Ruleset::standard()), Ok(own.clone()));
        }
    }

    #[test]
    fn what_a_file_leaves_out_stays_as_it_was() {
        let mut expected = Ruleset::standard();
        (expected.victory.keys, expected.calendar.orders_time) = (4, "20:30".parse().unwrap());
        assert_eq!(read(b"victory.keys = 4\ncalendar.orders_time = 20:30:00", &Ruleset::standard()), Ok(expected));
    }

    #[test]
    fn a_fault_is_named_with_its_place() {
        let five = r#"army.casualties.units = ["lost", "fit", "fit", "fit", "fit"]"#;
        assert_eq!(misread(five), Misread::Faces("army.casualties.units".into(), 5));
        assert_eq!(misread(&five.replace("]", ", \"gone\"]")), Misread::Value("army.casualties.units[6]".into()));
        assert_eq!(misread("starting_bank = 1\nvictory.kees = 4"), Misread::Unknown("victory.kees".into()));
        let skill = "[[army.skills]]\nname = 'a'\ntext = 'b'\ncost = ";
        assert_eq!(
            misread(&format!("{skill}1\nwatchtowr = true")),
            Misread::Unknown("army.skills[1].watchtowr".into())
        );
        let free = Defect { path: "army.skills.cost", row: Some(1), blemish: Blemish::Range(1, 1000) };
        assert_eq!(misread(&format!("{skill}0")), Misread::Defective(free));
        assert_eq!(misread("starting_bank = 1\n\nkeys 4"), Misread::NotToml { line: 3 });
        assert_eq!(misread("[package]\nname = 'x'"), Misread::NotRules);
        assert_eq!(misread("version = 2\nstarting_bank = 1"), Misread::Newer);
        assert_eq!(misread(&format!("a = {}", "[".repeat(65))), Misread::File(Unreadable::TooDeep));
    }
}
