//! What one cell of a table of locations says.
//!
//! In every column an empty cell says nothing, and so changes nothing. A dash or a no says that there is none.

use std::ops::RangeInclusive;

use rules::campaign::{Garrison, LocationPatch, MAX_FEATURES, MAX_RULE_LEN, TeamId, TrueKind, bounds};
use rules::dice::Face;
use rules::text::{MAX_NAME_LEN, Text};

use super::columns::{self, BASE, NO, SPENT, YES};
use super::{CellErrorKind, Column, ImportOptions};
use crate::keywords::{is_one_of, keyword};
use crate::numbers::whole_number;

/// Between a cell's features, whose rules have commas of their own.
pub const FEATURE_SEPARATOR: char = '|';

pub type Read<T> = Result<T, CellErrorKind>;

pub fn is_a_dash(cell: &str) -> bool {
    ["-", "–", "—"].contains(&cell)
}

pub fn says_none(cell: &str) -> bool {
    is_a_dash(cell) || is_one_of(NO, cell)
}

/// For a cell that is not empty. A location's number and its neighbours depend on other rows, and are not read here.
pub fn fill(patch: &mut LocationPatch, column: Column, cell: &str, options: &ImportOptions) -> Read<()> {
    let unless_none = Some(cell).filter(|cell| !says_none(cell));
    match column {
        Column::Id | Column::Neighbours => {}
        // Every location has these, so a dash can only stand for an empty cell.
        Column::Name | Column::Kind | Column::Capacity | Column::Income if is_a_dash(cell) => {}
        Column::Name => patch.name = Some(text_of(cell, MAX_NAME_LEN)?),
        Column::Kind if is_one_of(BASE, cell) => (patch.true_kind, patch.base) = (Some(TrueKind::Plain), Some(true)),
        Column::Kind => patch.true_kind = Some(columns::true_kind(cell).ok_or(CellErrorKind::NoSuchKind(cell.into()))?),
        Column::Capacity => patch.capacity = Some(number(cell, bounds::CAPACITY)?),
        Column::Income => patch.income = Some(number(cell, bounds::INCOME)?),
        Column::Base => patch.base = Some(is_one_of(BASE, cell) || yes(cell)? || patch.base == Some(true)),
        Column::Storm => patch.opens_on = Some(turn(cell, options.rules.map.storm_lifts_on)?.unwrap_or(0)),
        Column::Features => patch.features = Some(features(cell)?),
        Column::Buildings => patch.buildings = Some(buildings(cell, options)?),
        Column::Owner => patch.owner = Some(owner(cell, options)?),
        Column::HeldSince => patch.held_since = Some(unless_none.map_or(Ok(0), |cell| number(cell, bounds::TURN))?),
        Column::Revealed => patch.revealed_on = Some(turn(cell, 0)?),
        Column::Treaty => patch.treaty_percent = Some(unless_none.map(percent).transpose()?),
        Column::Garrison if is_one_of(SPENT, cell) => patch.garrison = Some(Garrison::Spent),
        Column::Garrison => patch.garrison = Some(if yes(cell)? { Garrison::Ready } else { Garrison::None }),
    }
    Ok(())
}

/// By name, in either language, or by the face of the die.
fn buildings(cell: &str, options: &ImportOptions) -> Read<Vec<Face>> {
    let building = |word: &str| {
        let is_it = |face: &Face| {
            face.to_string() == word || face.row(&options.rules.buildings).name.reads_as(&Text::Typed(word.into()))
        };
        Face::ALL.into_iter().find(is_it).ok_or(CellErrorKind::NoSuchBuilding(word.into()))
    };
    items(cell, &[',', ';', FEATURE_SEPARATOR])?.into_iter().map(building).collect()
}

fn owner(cell: &str, options: &ImportOptions) -> Read<Option<TeamId>> {
    let names = || options.owners.iter().flatten();
    let exact = names().find(|(name, _)| name.to_lowercase() == cell.to_lowercase());
    match exact.or_else(|| names().find(|(name, _)| !keyword(cell).is_empty() && keyword(name) == keyword(cell))) {
        Some(&(_, team)) => Ok(Some(team)),
        None if says_none(cell) => Ok(None),
        None => Err(CellErrorKind::NoSuchArmy(cell.into())),
    }
}

fn text_of(cell: &str, longest: usize) -> Read<String> {
    if cell.chars().count() > longest { Err(CellErrorKind::TooLong(longest)) } else { Ok(cell.into()) }
}

/// Takes `1000` and `1 000 pts`.
pub fn number(cell: &str, range: RangeInclusive<i32>) -> Read<i32> {
    let number =
        whole_number(cell).or_else(|| whole_number(cell.trim_end_matches(|c: char| c.is_alphabetic() || c == '.')));
    let kind = || CellErrorKind::NotANumber(cell.into(), *range.start(), *range.end());
    number.filter(|number| range.contains(number)).ok_or_else(kind)
}

pub fn yes(cell: &str) -> Read<bool> {
    match cell {
        _ if is_one_of(YES, cell) || ["1", "+", "✓", "✔"].contains(&cell) => Ok(true),
        _ if says_none(cell) || cell == "0" => Ok(false),
        _ => Err(CellErrorKind::NotYesOrNo(cell.into())),
    }
}

/// A turn's number, or a yes, which stands for `usual`.
fn turn(cell: &str, usual: i32) -> Read<Option<i32>> {
    number(cell, 1..=*bounds::TURN.end()).map(Some).or_else(|kind| Ok(yes(cell).or(Err(kind))?.then_some(usual)))
}

fn percent(cell: &str) -> Read<i32> {
    share_in_percent(cell).map_or_else(|| number(cell.trim_end_matches(['%', ' ']), bounds::SHARE), Ok)
}

/// A workbook keeps 50% as 0.5, and 200% as 2, so a number that small with no sign is a share of one.
pub fn share_in_percent(cell: &str) -> Option<i32> {
    let share = cell.replace(',', ".").parse::<f64>().ok().filter(|share| (0.0..=4.0).contains(share))?;
    Some((share * 100.0).round() as i32)
}

/// `Name: its rule | Another`.
fn features(cell: &str) -> Read<Vec<(String, String)>> {
    let feature = |text: &str| {
        let (title, rule) = text.split_once(':').unwrap_or((text, ""));
        Ok((text_of(title.trim(), MAX_NAME_LEN)?, text_of(rule.trim(), MAX_RULE_LEN)?))
    };
    items(cell, &[FEATURE_SEPARATOR])?.into_iter().map(feature).collect()
}

fn items<'a>(cell: &'a str, separators: &[char]) -> Read<Vec<&'a str>> {
    let items = cell.split(separators).map(str::trim).filter(|item| !item.is_empty() && !says_none(item));
    Some(items.take(MAX_FEATURES + 1).collect::<Vec<_>>())
        .filter(|items| items.len() <= MAX_FEATURES)
        .ok_or(CellErrorKind::TooMany(MAX_FEATURES))
}
