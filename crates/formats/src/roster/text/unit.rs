//! A priced line, with the lines under it, as a unit.

use rules::campaign::UnitRole;

use super::line::{ENHANCEMENT, Line};
use super::models;
use super::price::Price;
use crate::roster::{Doubt, Heading, ImportedUnit, MAX_COPIES, heading, may_be_several};

/// A larger number before a name is a part of it.
const MAX_COUNT: i32 = 100;
/// In `2x Wagon - 75 pts each` the price is a unit's, and in `10x Pikes - 9 pts each` a model's.
const MIN_UNIT_PRICE: f64 = 30.0;
const MODELS: [&str; 6] = [" models", " man", " моделей", " модели", " шт.", " шт"];
const TIMES: [char; 4] = ['x', '×', 'х', 'X'];

/// The unit, and how many of it the line stands for. `section` is the heading that it is under.
pub fn read(line: &Line, name: &str, price: &Price, section: &str, gear: &[&Line]) -> (ImportedUnit, usize) {
    let (slot, name) = split_slot(name);
    let (first_count, name) = leading_count(name).map_or((None, name), |(count, rest)| (Some(count), rest));
    let (second_count, name) =
        leading_count(name).or(trailing_count(name)).map_or((None, name), |(count, rest)| (Some(count), rest));
    let is_for_each = price.is_for_each;

    let (copies, stated_models, doubt) = match (first_count, second_count) {
        (Some(copies), Some(models)) if is_for_each => (copies, Some(models), None),
        (Some(copies @ 2..), Some(models)) => (1, Some(copies * models), Some(Doubt::SeveralUnits)),
        (Some(count), None) | (None, Some(count)) if !is_for_each && may_be_several(count, price.points) => {
            (1, Some(count), Some(Doubt::SeveralUnits))
        }
        (Some(copies @ ..=MAX_COPIES), None) if is_for_each && price.points >= MIN_UNIT_PRICE => (copies, None, None),
        (first, second) => (1, second.or(first), None),
    };
    let times_models = stated_models.filter(|_| is_for_each && copies == 1 && first_count.xor(second_count).is_some());
    let points = price.points * f64::from(times_models.unwrap_or(1));

    let is_attached_character = gear.iter().any(|line| line.is_note() && line.text.ends_with("(Character)"));
    let heading = match slot.and_then(Heading::named) {
        Some(heading) => heading,
        None if is_attached_character => Heading::Role(UnitRole::Hq),
        None if slot.is_some() => Heading::Unassigned,
        None => Heading::named(section).unwrap_or_default(),
    };
    let categories = gear.iter().find_map(|line| line.categories());
    let is_tagged_vehicle = categories.iter().flatten().any(|category| heading::means_vehicle(category));
    let counted_models = match heading {
        Heading::Role(UnitRole::Hq) => models::count("", gear, false),
        _ => models::count(name, gear, heading == Heading::Role(UnitRole::Troops)),
    };
    let unit = ImportedUnit {
        name: name.into(),
        heading,
        points: points.ceil() as i32,
        vehicle: (is_tagged_vehicle || heading::means_vehicle(slot.unwrap_or(section))).then_some(true),
        models: stated_models.or(counted_models).unwrap_or(1),
        warlord: gear.iter().any(|line| line.names_warlord()) || names_warlord_after_its_name(line, name),
        enhancements: gear.iter().filter_map(|note| note.value_of(ENHANCEMENT)).map(Into::into).collect(),
        doubt: [
            (price.has_rivals, Doubt::SeveralPrices),
            (line.shares_its_line, Doubt::SharesLine),
            (times_models.is_some_and(|models| models > 1), Doubt::PricePerModel),
            (points.fract() > 0.0, Doubt::Rounded),
        ]
        .into_iter()
        .find_map(|(applies, doubt)| applies.then_some(doubt))
        .or(doubt),
        ..ImportedUnit::default()
    };
    (unit, (copies * price.times.unwrap_or(1)).clamp(1, MAX_COUNT).unsigned_abs() as usize)
}

/// A unit that is only called General need not be the warlord.
fn names_warlord_after_its_name(line: &Line, name: &str) -> bool {
    line.names_warlord() && !name.eq_ignore_ascii_case("general")
}

/// The role or the numbered slot that a name begins with, as in `HQ: Captain` and `Tr1: Pikes`, and the rest.
fn split_slot(name: &str) -> (Option<&str>, &str) {
    let split = |separator| {
        let (slot, rest) = name.split_once(separator)?;
        let role = slot.trim_end_matches(|c: char| c.is_ascii_digit() || c == ' ');
        let is_numbered_slot = separator == ":"
            && role != slot.trim_end()
            && role.chars().all(char::is_alphabetic)
            && role.chars().count() <= 4;
        (Heading::named(role).is_some() || is_numbered_slot).then(|| (Some(role), rest.trim()))
    };
    [":", " - ", " – ", " — "].into_iter().find_map(split).unwrap_or((None, name))
}

/// `10x Pikes`, `10 x Pikes` or `10 Pikes`.
pub fn leading_count(text: &str) -> Option<(i32, &str)> {
    let rest = text.trim_start_matches(|c: char| c.is_ascii_digit());
    let count = text[..text.len() - rest.len()].parse().ok().filter(|count| (1..=MAX_COUNT).contains(count))?;
    let rest = rest.trim_start().strip_prefix(TIMES).filter(|rest| rest.starts_with(' ')).unwrap_or(rest);
    Some((count, rest.strip_prefix(' ')?.trim_start()))
}

/// `Pikes x10`, `Pikes (10)`, `Pikes, 10 models`, or `Pikes: 10 x` before a price.
fn trailing_count(text: &str) -> Option<(i32, &str)> {
    let without_word = |text| MODELS.iter().find_map(|word| str::strip_suffix(text, word)).map(str::trim_end);
    let (name, count) = match (text.strip_suffix(')'), without_word(text).or(text.strip_suffix(TIMES))) {
        (Some(text), _) => without_word(text).unwrap_or(text).rsplit_once('(')?,
        (None, Some(text)) => text.trim_end().rsplit_once(' ')?,
        (None, None) => text.rsplit_once(TIMES).filter(|(name, _)| name.ends_with(' '))?,
    };
    let count = count.trim_matches(TIMES).trim().parse().ok().filter(|count| (1..=MAX_COUNT).contains(count))?;
    Some((count, name.trim_end_matches([' ', ':', '-', ','])))
}
