//! Finds what a line of text costs.

use std::ops::{Range, RangeInclusive};
use std::sync::LazyLock;

use regex_lite::Regex;

use crate::keywords::{is_one_of, is_unspent};
use crate::numbers::decimal_number;
use crate::roster::{Heading, MAX_COPIES};

const POINTS: &str = "p, pt, pts, point, points, pkt, pkte, punkt, punkte, punkty, punktów, punto, puntos, ptos, punti, \
    pontos, punten, о, оч, очко, очка, очков, очки, пт, птс, поинта, поинтов, балл, балла, баллов";
const EACH: &str = "each, ea, apiece, per, je, pro, chacun, chacune, cada, каждый, каждая, каждое, за";
/// What a number with no word for points must be to count as a price.
const LIKELY_PRICES: RangeInclusive<f64> = 10.0..=5_000.0;

static NUMBER: LazyLock<Regex> =
    LazyLock::new(|| Regex::new(r"(?:\d{1,2}[,.' ]\d{3}|\d+)(?:[.,]\d{1,2})?").expect("the pattern is well-formed"));

/// What sets a price off from the name.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Separator {
    Space,
    Colon,
    Bracket,
    Dash,
}

pub struct Price {
    pub points: f64,
    /// The line without its price, and without all that follows a price that follows the name.
    pub name: String,
    pub separator: Separator,
    /// Nothing says that the number is one of points.
    pub is_faint: bool,
    /// Nor does its place on the line.
    pub is_stray: bool,
    /// As in `Points left: 90`.
    pub is_unspent: bool,
    /// As in `+10 pts`.
    pub is_extra: bool,
    /// As in `90 pts each`, or `10 x 9 pts`.
    pub is_for_each: bool,
    /// As in `90 pts x2`, or `2x90`.
    pub times: Option<i32>,
    /// As in `2000 point limit`.
    pub is_limit: bool,
    /// The line has other prices, and nothing shows that they are a part of this one.
    pub has_rivals: bool,
}

/// A number in a line.
struct Number<'a> {
    value: f64,
    before: &'a str,
    /// From the end of the word for points, if there is one.
    after: &'a str,
    has_word: bool,
    times: Option<i32>,
}

impl Price {
    pub fn of(line: &str) -> Option<Price> {
        let numbers: Vec<_> = NUMBER.find_iter(line).filter_map(|found| Number::at(line, found.range())).collect();
        let (worded, bare): (Vec<_>, Vec<_>) = numbers.iter().partition(|number| number.is_worded_price());
        let bare = bare.into_iter().filter(|number| number.could_be_a_price());
        let Some((&first, others)) = worded.split_first() else { return Price::with_no_word(&numbers, bare.collect()) };
        let has_a_bare_extra = bare.clone().any(|number| number.is_extra() && number.before.len() > first.before.len());
        let result = bare.chain(others.iter().copied()).rfind(|number| number.before.trim_end().ends_with('='));
        let last = worded[worded.len() - 1];
        let parts: f64 = worded[..worded.len() - 1].iter().map(|number| number.value).sum();
        let sums_up = last.after.trim() == "]" && first.after.starts_with(')') && last.value >= first.value;
        Some(match result {
            Some(result) => Price::new(first, result),
            None if others.is_empty() => Price { has_rivals: has_a_bare_extra, ..Price::new(first, first) },
            None if sums_up || (others.len() > 1 && last.value == parts) => Price::new(first, last),
            None => {
                let gear = first.after.trim_start_matches(|c| c != ']' && c != ')');
                let is_gear_listed = gear.get(1..).is_some_and(|gear| gear.trim_start().starts_with([':', '[']));
                Price { has_rivals: !is_gear_listed, ..Price::new(first, first) }
            }
        })
    }

    /// A number after a dash is the likeliest, and then the largest that is no remark, as `(was 90)` is. Failing those,
    /// any number that may be a price is given, so that the line is not lost.
    fn with_no_word(all: &[Number], likely: Vec<&Number>) -> Option<Price> {
        let rank =
            |number: &&Number| (number.separator() == Separator::Dash, !number.is_in_a_remark(), number.value as i64);
        let Some(chosen) = likely.iter().copied().max_by_key(rank) else {
            let is_possible = |number: &&Number| {
                LIKELY_PRICES.contains(&number.value)
                    && !number.before.is_empty()
                    && !number.after.starts_with(char::is_alphabetic)
            };
            return all.iter().rfind(is_possible).map(|number| Price {
                is_stray: true,
                is_faint: true,
                ..Price::new(number, number)
            });
        };
        let is_a_result = chosen.before.trim_end().ends_with('=');
        Some(Price::new(if is_a_result { likely[0] } else { chosen }, chosen))
    }

    /// The name ends at the `first` number, and the price is the `chosen` one.
    fn new(first: &Number, chosen: &Number) -> Price {
        let is_edge = |c: char| c.is_whitespace() || "-–—:=,;|+>*_@()[]".contains(c);
        let before = first.before[..first.open_bracket().unwrap_or(first.before.len())]
            .trim_end_matches(|c| is_edge(c) && c != ')' && c != ']');
        let after = first.after.trim_start_matches(is_edge);
        let is_only_a_count = before.trim_end_matches([' ', 'x', '×']).chars().all(char::is_numeric);
        let name = match first.after.starts_with(' ') && after.starts_with(char::is_alphanumeric) {
            true if Heading::named(before).is_some() => format!("{before}: {after}"),
            true if is_only_a_count => format!("{before} {after}"),
            _ if before.contains(char::is_alphanumeric) => before.into(),
            _ => after.into(),
        };
        let next = chosen.after.trim_start_matches(['.', ' ', ')', ']']);
        let separator = chosen.separator();
        Price {
            points: chosen.value,
            separator,
            is_faint: !chosen.is_worded_price()
                && (separator != Separator::Dash || chosen.value < *LIKELY_PRICES.start()),
            is_stray: false,
            is_unspent: is_unspent(&name) || is_unspent(first_word(next)),
            is_extra: chosen.is_extra(),
            is_for_each: next.strip_prefix('/').is_some_and(|per| per.trim_start().starts_with(char::is_alphabetic))
                || (!is_only_a_count && [" x", "×", "@"].iter().any(|times| chosen.before.trim_end().ends_with(times)))
                || is_one_of(EACH, first_word(next)),
            times: next.strip_prefix(['x', '×', 'х']).and_then(|times| times.trim().parse().ok()).or(chosen.times),
            is_limit: first_word(next).eq_ignore_ascii_case("limit"),
            has_rivals: false,
            name: name.trim().into(),
        }
    }
}

fn first_word(text: &str) -> &str {
    text.split(|c: char| !c.is_alphabetic()).next().unwrap_or_default()
}

/// Splits text that ends in `80+` or `2x` into what comes before, the sign and the number.
fn worked_on(text: &str) -> Option<(&str, char, i32)> {
    let sign = text.chars().next_back().filter(|sign| "+x×х*".contains(*sign))?;
    let with_number = text.strip_suffix(sign)?;
    let before = with_number.trim_end_matches(|c: char| c.is_ascii_digit());
    Some((before, sign, with_number[before.len()..].parse().ok()?)).filter(|_| !before.trim().is_empty())
}

impl<'a> Number<'a> {
    /// None for one that is a part of a word, as in `Char1` or `v1.21`.
    fn at(line: &'a str, mut range: Range<usize>) -> Option<Number<'a>> {
        // A space parts the thousands only where the number is set off: `Squad 1 100 pts` costs 100.
        if let Some(space) = line[range.clone()].find(' ')
            && line[..range.start].trim_end().ends_with(char::is_alphanumeric)
        {
            range.start += space + 1;
        }
        let (before, rest) = (&line[..range.start], &line[range.end..]);
        let mut value = decimal_number(&line[range])?;
        let (before, times) = match worked_on(before) {
            Some((before, '+', term)) => {
                value += f64::from(term);
                (before, None)
            }
            Some((before, _, count @ ..=MAX_COPIES)) => (before, Some(count)),
            Some((before, _, models)) => {
                value *= f64::from(models);
                (before, None)
            }
            None => (before, None),
        };
        let is_in_a_word = before.strip_suffix('.').unwrap_or(before).ends_with(char::is_alphanumeric);
        let word = first_word(rest.trim_start());
        let has_word = is_one_of(POINTS, word);
        let after = if has_word { &rest.trim_start()[word.len()..] } else { rest };
        (has_word || !is_in_a_word).then_some(Number { value, before, after, has_word, times })
    }

    fn is_extra(&self) -> bool {
        self.before.ends_with('+')
    }

    fn is_in_a_remark(&self) -> bool {
        self.open_bracket().is_some_and(|at| self.before[at..].contains(char::is_alphabetic))
    }

    /// `3 Points de Détachement` counts something else.
    fn is_worded_price(&self) -> bool {
        let is_qualified = self.open_bracket().is_some() && self.after.trim_start().starts_with(char::is_alphabetic);
        self.has_word && !(is_qualified && self.value < *LIKELY_PRICES.start())
    }

    /// With no word for points, it must end the line or a part of it.
    fn could_be_a_price(&self) -> bool {
        let after = self.after.trim_start();
        let ends_a_part = after.is_empty()
            || self.is_extra()
            || after.starts_with([')', ']', '(', '[', ',', ';', ':', '/', '+', '-', '–', '—', '|'])
            || after == "."
            || is_one_of(EACH, first_word(after));
        let before = self.before.trim_end();
        let counts_something = before.ends_with([' ', '/', '#', '№', '×']) || before.ends_with(" x");
        let is_likely = LIKELY_PRICES.contains(&self.value)
            || (self.separator() == Separator::Dash && self.value > 0.0 && self.value < *LIKELY_PRICES.end());
        !self.has_word && ends_a_part && !counts_something && is_likely
    }

    /// Where the bracket that it stands in opens.
    fn open_bracket(&self) -> Option<usize> {
        self.before.rfind(['(', '[', ')', ']']).filter(|&at| self.before[at..].starts_with(['(', '[']))
    }

    fn separator(&self) -> Separator {
        match self.before.trim_end().chars().next_back() {
            _ if self.open_bracket().is_some() => Separator::Bracket,
            // With no space, a hyphen is more often a part of the name: `T-34`.
            Some('-') if self.before.strip_suffix('-').is_some_and(|name| name.ends_with(char::is_alphanumeric)) => {
                Separator::Space
            }
            Some('-' | '–' | '—' | '=') => Separator::Dash,
            Some(':') => Separator::Colon,
            _ => Separator::Space,
        }
    }
}
