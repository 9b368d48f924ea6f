//! Army lists as text: from BattleScribe, New Recruit and the official app, or typed as `Captain - 120 pts`.
//!
//! A unit's line carries its whole cost, so the lines under it serve only to count its models.

use std::sync::LazyLock;

use regex_lite::Regex;
use rules::campaign::{MAX_UNITS, Points, UnitRole};

use super::heading::{self, Heading};
use super::{DETACHMENT, ImportedList, ImportedUnit};
use crate::FileError;
use crate::error::Result;
use crate::keywords::{is_one_of, keyword};
use crate::limits::MAX_CELLS;
use crate::numbers::whole_number;

/// A unit's name and cost come within this many characters.
const HEAD: usize = 300;
/// A unit's models and wargear may have costs of their own.
const MAX_COSTS: usize = 10 * MAX_UNITS;
const BULLETS: [char; 6] = ['•', '◦', '·', '.', '▪', '○'];
const BATTLE_SIZES: [&str; 5] = ["combat patrol", "incursion", "strike force", "onslaught", "boarding patrol"];
const NOT_UNITS: [&str; 6] = ["enhancement", "enhancements", "battle size", "detachment", "warlord", "attached as"];

const ENHANCEMENT: &str = "enhancement, enhancements";

static COST: LazyLock<Regex> = LazyLock::new(|| {
    let cost = r"(\d{1,3}(?:[,. ]\d{3})+|\d+)(?:\.0)? ?(?:pts?|points?|punkte|puntos|punti|очк[а-я]*)\.?";
    let bracketed = format!(r"[\[(] ?(?:[^\[\]()]*?, )?{cost}(?:, [^\[\]()]*)? ?[\])]");
    Regex::new(&format!(r"(?i){bracketed}|[ :—–-] ?{cost}$")).expect("the pattern is well-formed")
});
static COUNT: LazyLock<Regex> =
    LazyLock::new(|| Regex::new(r"^(Char\d+: ?)?(?:(\d{1,3}) ?[x×] )?").expect("the pattern is well-formed"));

struct Line {
    /// Of indents and bullets together.
    depth: usize,
    bulleted: bool,
    text: String,
    /// What comes before the cost, and the cost.
    priced: Option<(String, Points)>,
}

impl Line {
    fn read(raw: &str) -> Line {
        let raw: String = raw.chars().take(HEAD).map(|c| if c.is_whitespace() { ' ' } else { c }).collect();
        let text = raw.trim_start_matches(|c| BULLETS.contains(&c) || " >-*`".contains(c));
        let lead = &raw[..raw.len() - text.len()];
        let text = text.trim_end_matches([' ', '*', '`']);
        let priced = may_have_cost(text).then(|| COST.captures(text)).flatten().and_then(|found| {
            let name = text[..found.get(0)?.start()].trim_end_matches([' ', '-', '–', '—', ':']);
            Some((name.into(), whole_number(found.get(1).or(found.get(2))?.as_str())?))
        });
        let depth = lead.chars().count() + lead.matches('◦').count();
        Line { depth, bulleted: lead.contains(BULLETS), text: text.into(), priced }
    }

    fn name(&self) -> &str {
        self.priced.as_ref().map_or(&self.text, |(name, _)| name)
    }

    fn is_keyed(&self) -> bool {
        self.text.split_once(':').is_some_and(|(key, _)| NOT_UNITS.contains(&keyword(key).as_str()))
    }

    /// What follows one of these keys and a colon, without its cost.
    fn value_of(&self, keys: &str) -> Option<&str> {
        let (key, value) = self.text.split_once(':')?;
        let value = value.split(['(', '[']).next()?.trim();
        (is_one_of(keys, key) && !value.is_empty()).then_some(value)
    }

    fn names_warlord(&self) -> bool {
        self.text.split([':', ',']).any(|part| part.trim() == "Warlord")
    }

    /// The heading that this line starts, as it is spelt.
    fn heading(&self) -> Option<&str> {
        let name = self.name().trim_matches(['+', '#', ' ']);
        let marked = self.text.starts_with("##") || (self.text.starts_with("+ ") && self.text.ends_with('+'));
        let capitals = self.priced.is_none() && name.len() > 3 && name.chars().all(|c| c.is_uppercase() || c == ' ');
        let known = Heading::named(name).is_some() && !name.contains(['(', '-']);
        (marked || capitals || known || BATTLE_SIZES.contains(&keyword(name).as_str())).then_some(name)
    }
}

/// Whether a number is followed by the start of a word for points. It is far quicker to ask than [`COST`].
fn may_have_cost(line: &str) -> bool {
    let mut after_digits = line.split(|c: char| c.is_ascii_digit()).skip(1).map(str::trim_start);
    after_digits.any(|rest| {
        let starts_with = |stem: &str| rest.get(..stem.len()).is_some_and(|start| start.eq_ignore_ascii_case(stem));
        ["pt", "poin", "pun", "очк"].into_iter().any(starts_with)
    })
}

pub fn read(text: &str) -> Result<ImportedList> {
    let raw = text.split(['\n', '\r']).filter(|line| !line.trim().is_empty());
    if raw.clone().count() > MAX_CELLS {
        return Err(FileError::TooManyCells);
    }
    if raw.clone().filter(|line| may_have_cost(line)).nth(MAX_COSTS).is_some() {
        return Err(FileError::TooManyUnits);
    }
    let lines: Vec<_> = raw.map(Line::read).collect();
    // In a typed list the units themselves may have bullets.
    let bullets_nest = lines.iter().any(|line| !line.bulleted && line.priced.is_some());
    let mut list = ImportedList { detachment: detachment(&lines), ..ImportedList::default() };
    let mut section = None;
    let mut rest = lines.as_slice();
    while let [line, after @ ..] = rest {
        let under =
            |next: &&Line| (next.bulleted && bullets_nest) || (next.depth > line.depth && next.priced.is_none());
        let children = after.iter().take_while(under).count();
        rest = after;
        match (line.heading(), &line.priced) {
            _ if line.is_keyed() || (line.bulleted && bullets_nest) => {}
            (_, Some((name, points))) if keyword(name).starts_with("total") => list.stated = Some(*points),
            (Some(heading), _) => {
                if section.is_none() {
                    list.take_lone_title();
                }
                section = Some(heading);
            }
            _ if line.text.starts_with(['+', '#', '&']) || section.is_some_and(heading::means_settings) => {}
            (None, Some((name, points))) if !name.is_empty() => {
                let keyed = after[children..].iter().take_while(|next| next.is_keyed()).count();
                let notes = &after[..children + keyed];
                list.units.push(ImportedUnit {
                    warlord: line.names_warlord() || notes.iter().any(Line::names_warlord),
                    enhancements: notes.iter().filter_map(|note| note.value_of(ENHANCEMENT)).map(Into::into).collect(),
                    ..unit(name, *points, section.unwrap_or_default(), &after[..children])
                });
                rest = &after[children..];
            }
            (None, _) => {}
        }
    }
    if list.units.len() > 2 && list.units[0].points.saturating_mul(2) == list.total() && section.is_none() {
        list.take_first_as_title();
    }
    Ok(list)
}

/// The official app gives it no label, and writes it beside the battle size: after it, or else before it.
fn detachment(lines: &[Line]) -> Option<String> {
    let labelled = lines.iter().find_map(|line| line.value_of(DETACHMENT));
    let counted = || {
        lines.iter().find_map(|line| line.text.split_once(" (").filter(|(_, rest)| rest.contains("Detachment Point")))
    };
    let beside_the_size = || {
        let size = lines
            .iter()
            .position(|line| line.priced.is_some() && BATTLE_SIZES.contains(&keyword(line.name()).as_str()))?;
        let is_a_name = |line: &&Line| line.priced.is_none() && line.heading().is_none() && !line.text.contains(':');
        // The title and the faction come first.
        let before = lines[..size].last().filter(|_| size > 2);
        lines.get(size + 1).filter(is_a_name).or(before.filter(is_a_name)).map(|line| line.text.as_str())
    };
    labelled.or_else(|| counted().map(|(name, _)| name)).or_else(beside_the_size).map(Into::into)
}

impl ImportedList {
    /// A lone priced line before the first heading is the list's title.
    fn take_lone_title(&mut self) {
        if matches!(self.units.as_slice(), [only] if only.heading == Heading::Unassigned) {
            self.take_first_as_title();
        }
    }

    fn take_first_as_title(&mut self) {
        self.stated = Some(self.units.remove(0).points);
    }
}

fn unit(name: &str, points: Points, section: &str, children: &[Line]) -> ImportedUnit {
    let prefix = COUNT.captures(name).expect("every part of the pattern is optional");
    let attached_character = |line: &Line| line.is_keyed() && line.text.ends_with("(Character)");
    let character = prefix.get(1).is_some() || children.iter().any(attached_character);
    let heading = if character { Heading::Role(UnitRole::Hq) } else { Heading::named(section).unwrap_or_default() };
    // Where a squad lists only its weapons, each model has the commonest.
    let armed = children
        .iter()
        .filter_map(|line| count(&line.text))
        .max()
        .filter(|_| heading == Heading::Role(UnitRole::Troops));
    ImportedUnit {
        name: name[prefix[0].len()..].into(),
        heading,
        points,
        vehicle: heading::means_vehicle(section).then_some(true),
        models: count(name).or(Some(models(children)).filter(|&models| models > 0)).or(armed).unwrap_or(1),
        ..ImportedUnit::default()
    }
}

fn count(text: &str) -> Option<i32> {
    COUNT.captures(text)?.get(2)?.as_str().parse().ok()
}

/// A line is a model, and not a weapon, if it has equipment of its own: after a colon, or on deeper lines.
fn models(children: &[Line]) -> i32 {
    let lines: Vec<_> = children.iter().filter(|line| line.bulleted && !line.is_keyed()).collect();
    let top = lines.iter().map(|line| line.depth).min();
    let equipped = |&(index, line): &(usize, &&Line)| {
        let listed = line.text.contains(':') && (count(&line.text).is_some() || lines.len() > 1);
        Some(line.depth) == top && (listed || lines.get(index + 1).is_some_and(|next| next.depth > line.depth))
    };
    lines.iter().enumerate().filter(equipped).map(|(_, line)| count(&line.text).unwrap_or(1)).sum()
}
