//! Army lists as text: from BattleScribe, New Recruit and the official app, or typed as `Captain - 120 pts`.
//!
//! This module says what each priced line looks like, from its place and its layout. The list's arithmetic then
//! decides what it is, in [`accounting`](super::accounting).

mod line;
mod models;
mod price;
mod unit;

use rules::campaign::MAX_UNITS;

use self::line::Line;
use self::price::{Price, Separator};
use super::accounting::{self, Looks, PricedLine};
use super::{DETACHMENT, Heading, ImportedList, heading};
use crate::FileError;
use crate::error::Result;
use crate::keywords::{is_one_of, is_total};
use crate::limits::MAX_CELLS;

/// A unit's models and wargear may have costs of their own.
const MAX_PRICES: usize = 10 * MAX_UNITS;
/// A line that has only such a word and a price gives the price of the unit above.
const COST: &str = "points, pts, cost, points cost, punkte, kosten, очки, стоимость, цена";

/// A line that may be a unit, with the lines that say more of it.
struct Entry<'a> {
    line: &'a Line,
    name: &'a str,
    price: &'a Price,
    looks: Looks,
    /// The heading that it is under, and how many have come before it.
    section: (&'a str, usize),
    gear: Vec<&'a Line>,
    /// A blank line comes between it and the priced line before.
    starts_a_paragraph: bool,
}

/// Goes down a list's lines.
#[derive(Default)]
struct Reader<'a> {
    entries: Vec<Entry<'a>>,
    section: (&'a str, usize),
    /// The entry that a deeper line would be a part of.
    open: Option<usize>,
    /// The lines with no price since the latest entry or heading. A price on a line of its own would be theirs.
    unpriced: Vec<&'a Line>,
    skipped: Vec<String>,
    passed_a_blank: bool,
}

pub fn read(text: &str) -> Result<ImportedList> {
    let lines = lines(text)?;
    if lines.iter().all(|line| line.price.as_ref().is_none_or(|price| price.is_stray)) {
        return Err(FileError::NoPoints);
    }
    let mut reader = Reader::default();
    for (index, line) in lines.iter().enumerate() {
        reader.read(line, lines.get(index + 1));
    }
    reader.end_unpriced();
    let Reader { mut entries, skipped, section: (_, headings), .. } = reader;
    adopt_bulleted_units(&mut entries);
    trust_the_usual_faint_prices(&mut entries);
    let priced = (0..entries.len()).map(|index| priced_line(&entries, index, headings > 0)).collect();
    Ok(ImportedList { detachment: detachment(&lines), skipped, ..accounting::settle(priced) })
}

fn lines(text: &str) -> Result<Vec<Line>> {
    let (mut lines, mut prices, mut follows_a_blank) = (Vec::new(), 0, false);
    for raw in text.lines().flat_map(|line| line.split('\r')) {
        let line = Line::read(raw, follows_a_blank);
        follows_a_blank = line.is_none();
        for line in line.into_iter().flat_map(Line::split) {
            prices += usize::from(line.price.is_some());
            lines.push(line);
        }
        if lines.len() > MAX_CELLS {
            return Err(FileError::TooManyCells);
        }
        if prices > MAX_PRICES {
            return Err(FileError::TooManyUnits);
        }
    }
    Ok(lines)
}

/// Whether a line has a price and no name.
fn is_a_lone_price(line: &Line) -> bool {
    line.price.is_some() && (!line.name().contains(char::is_alphabetic) || is_one_of(COST, line.name()))
}

impl<'a> Reader<'a> {
    fn read(&mut self, line: &'a Line, next: Option<&Line>) {
        self.passed_a_blank |= line.follows_a_blank;
        let parent = self.open.filter(|&open| self.is_under(open, line));
        // Among weapons, a stray number is a count or a mark.
        match (line.price.as_ref().filter(|price| !(price.is_stray && parent.is_some())), parent) {
            (Some(price), _) if is_a_lone_price(line) && !self.unpriced.is_empty() => self.price_the_lines_above(price),
            (Some(price), _) if line.is_limit() => self.push(line, price, Looks::Limit),
            (Some(price), None) if is_total(line.name()) => self.push(line, price, Looks::Total),
            (Some(price), Some(parent)) => {
                self.entries[parent].gear.push(line);
                self.push(line, price, if is_total(line.name()) { Looks::Total } else { Looks::Part(parent) });
            }
            (None, Some(parent)) if self.unpriced.is_empty() => self.entries[parent].gear.push(line),
            (None, _) if next.is_some_and(is_a_lone_price) && Heading::named(line.name()).is_none() => {
                self.note_unpriced(line)
            }
            (price, _) if line.is_heading() && (!line.is_bulleted || self.unpriced.is_empty()) => {
                self.end_unpriced();
                (self.open, self.section) = (None, (line.name(), self.section.1 + 1));
                if let Some(price) = price.filter(|price| !(price.is_faint && line.is_marked())) {
                    self.push(line, price, Looks::Heading);
                }
            }
            (Some(price), None) => {
                let is_no_unit = line.text.starts_with(['+', '&']) || is_a_lone_price(line) || line.is_note();
                match (is_no_unit || heading::means_settings(self.section.0), price.is_faint) {
                    _ if price.is_unspent => self.push(line, price, Looks::Heading),
                    (true, true) if !is_a_lone_price(line) => {}
                    (true, _) => self.push(line, price, Looks::Heading),
                    (false, true) => self.push(line, price, Looks::Faint),
                    (false, false) => self.push(line, price, Looks::Unit),
                }
            }
            (None, _) => self.note_unpriced(line),
        }
    }

    /// Whether a line says more of an entry: it is deeper, a note, an extra, or more of the weapons above it.
    fn is_under(&self, open: usize, line: &Line) -> bool {
        let entry = &self.entries[open];
        let is_deeper = line.depth > entry.line.depth && !line.is_marked();
        match &line.price {
            // Units that are listed under a title have a blank line between.
            Some(price) if price.is_stray => is_deeper || line.is_note(),
            Some(_) if is_deeper && line.follows_a_blank && entry.gear.is_empty() => false,
            Some(price) => {
                is_deeper || line.is_note() || price.is_extra || (line.text.starts_with("+ ") && !line.is_marked())
            }
            None => {
                let goes_on =
                    !line.follows_a_blank && !entry.gear.is_empty() && unit::leading_count(&line.text).is_some();
                (is_deeper && !(line.follows_a_blank && line.is_heading())) || line.is_note() || goes_on
            }
        }
    }

    fn push(&mut self, line: &'a Line, price: &'a Price, looks: Looks) {
        let above = std::mem::take(&mut self.unpriced);
        // A few words at the head of a paragraph are a heading in a language that is not known.
        if let [first, ..] = above[..]
            && first.follows_a_blank
        {
            self.section.0 = "";
        }
        self.skip(&above);
        self.open = match looks {
            Looks::Unit | Looks::Faint => Some(self.entries.len()),
            Looks::Part(_) => self.open,
            Looks::Heading | Looks::Total | Looks::Limit => None,
        };
        let starts_a_paragraph = std::mem::take(&mut self.passed_a_blank);
        let section = self.section;
        self.entries.push(Entry {
            line,
            name: line.name(),
            price,
            looks,
            section,
            gear: Vec::new(),
            starts_a_paragraph,
        });
    }

    fn price_the_lines_above(&mut self, price: &'a Price) {
        let mut gear = std::mem::take(&mut self.unpriced);
        self.push(gear.remove(0), price, Looks::Unit);
        self.entries.last_mut().expect("an entry was just pushed").gear = gear;
    }

    fn note_unpriced(&mut self, line: &'a Line) {
        if line.follows_a_blank && !line.is_bulleted {
            self.end_unpriced();
            self.open = None;
        }
        self.unpriced.push(line);
    }

    fn end_unpriced(&mut self) {
        let above = std::mem::take(&mut self.unpriced);
        self.skip(&above);
        // So is one that ends a paragraph of units, and is written as they are.
        if let ([line], Some(last)) = (&above[..], self.open.map(|open| &self.entries[open]))
            && last.gear.is_empty()
            && last.line.depth == line.depth
            && !last.starts_a_paragraph
            && self.entries.len() > 1
        {
            self.skipped.push(line.text.clone());
        }
    }

    /// A line with no price is a unit whose price was forgotten if it has a count and no unit above it, as `10 Pikes`.
    fn skip(&mut self, lines: &[&Line]) {
        let forgotten = lines.first().filter(|line| self.open.is_none() && unit::leading_count(&line.text).is_some());
        self.skipped.extend(forgotten.map(|line| line.text.clone()));
    }
}

/// If all the priced lines are under the first, that one is the title and they are the units.
fn adopt_bulleted_units(entries: &mut [Entry]) {
    let [title, rest @ ..] = entries else { return };
    let rest: Vec<_> = rest.iter_mut().filter(|entry| entry.looks != Looks::Total).collect();
    let top = rest.iter().map(|entry| entry.line.depth).min();
    let is_at_the_top = |entry: &Entry| Some(entry.line.depth) == top;
    let prices: Vec<_> = rest.iter().filter(|entry| is_at_the_top(entry)).map(|entry| entry.price.points).collect();
    let is_their_sum =
        prices.iter().sum::<f64>() == title.price.points || accounting::is_round(title.price.points as i32);
    if prices.len() < 2 || !is_their_sum || rest.iter().any(|entry| entry.looks != Looks::Part(0)) {
        return;
    }
    title.looks = Looks::Heading;
    let mut parent = 0;
    for (index, entry) in entries.iter_mut().enumerate().filter(|(_, entry)| entry.looks == Looks::Part(0)) {
        if is_at_the_top(entry) {
            (parent, entry.looks) = (index, Looks::Unit);
        } else {
            entry.looks = Looks::Part(parent);
        }
    }
}

/// Numbers with no word for points are prices if most of the list is written so. One after a colon is more often some
/// other figure, so those count apart.
fn trust_the_usual_faint_prices(entries: &mut [Entry]) {
    let units = entries.iter().filter(|entry| entry.looks == Looks::Unit).count();
    for after_a_colon in [false, true] {
        let is_of_the_kind = |entry: &Entry| {
            entry.looks == Looks::Faint
                && !entry.price.is_stray
                && (entry.price.separator == Separator::Colon) == after_a_colon
        };
        let count = entries.iter().filter(|entry| is_of_the_kind(entry)).count();
        let is_a_lone_number =
            units == 0 && count == 1 && entries.iter().all(|entry| entry.price.separator == Separator::Space);
        if count > 0 && count >= units && !is_a_lone_number {
            return entries
                .iter_mut()
                .filter(|entry| is_of_the_kind(entry))
                .for_each(|entry| entry.looks = Looks::Unit);
        }
    }
}

fn priced_line(entries: &[Entry], index: usize, has_headings: bool) -> PricedLine {
    let Entry { line, name, price, looks, section, ref gear, .. } = entries[index];
    let (unit, copies) = unit::read(line, name, price, section.0, gear);
    PricedLine {
        text: line.text.clone(),
        has_gear: !gear.is_empty(),
        is_set_apart: (has_headings && section.1 == 0) || is_laid_out_apart(entries, index),
        section: section.1,
        looks,
        unit,
        copies,
    }
}

/// Whether one of the first lines, or the last, is written unlike the units or has a blank line that they have not.
fn is_laid_out_apart(entries: &[Entry], index: usize) -> bool {
    let is_last = index + 1 == entries.len();
    if index > accounting::MAX_TITLE_LINES && !is_last {
        return false;
    }
    let others = if is_last { &entries[..index] } else { &entries[index + 1..] };
    let units = || others.iter().filter(|entry| entry.looks == Looks::Unit);
    let is_unlike = units().all(|entry| entry.price.separator != entries[index].price.separator);
    let gap = if is_last { &entries[index] } else { &entries[index + 1] };
    let are_all_spaced = units().skip(1).all(|entry| entry.starts_a_paragraph);
    let is_under_a_heading = gap.section.1 != entries[index.saturating_sub(usize::from(is_last))].section.1;
    let is_first_of_a_section = !is_last && entries[index].section.1 > 0;
    !is_first_of_a_section && (is_unlike || (gap.starts_a_paragraph && !are_all_spaced && !is_under_a_heading))
}

/// The official app gives it no label, and writes it beside the battle size: after it, or else before it.
fn detachment(lines: &[Line]) -> Option<String> {
    let labelled = lines.iter().find_map(|line| line.value_of(DETACHMENT));
    let counted = || {
        lines.iter().find_map(|line| line.text.split_once(" (").filter(|(_, rest)| rest.contains("Detachment Point")))
    };
    let beside_the_size = || {
        let size = lines.iter().position(Line::is_limit)?;
        let is_a_name = |line: &&Line| line.price.is_none() && !line.is_heading() && !line.text.contains(':');
        // The title and the faction come first.
        let before = lines[..size].last().filter(|_| size > 2);
        lines.get(size + 1).filter(is_a_name).or(before.filter(is_a_name)).map(|line| line.text.as_str())
    };
    labelled.or_else(|| counted().map(|(name, _)| name)).or_else(beside_the_size).map(Into::into)
}
