//! One line of a list, by itself.

use std::sync::LazyLock;

use regex_lite::Regex;

use super::price::Price;
use crate::keywords::{is_one_of, keyword};
use crate::roster::Heading;

/// A unit's name and cost come within this many characters.
const MAX_LEN: usize = 2_000;
const BULLETS: &str = "•◦·.▪○●■‣-–—*>";
const BATTLE_SIZES: &str = "combat patrol, incursion, strike force, onslaught, boarding patrol, battle size, limit, \
    points limit, supply limit, лимит, формат";
/// Before a colon, they begin a line that says more about the unit above.
const NOTES: &str = "enhancement, enhancements, warlord, attached as, selections, categories, rules, detachment";
pub const ENHANCEMENT: &str =
    "enhancement, enhancements, optimisation, optimisations, verbesserung, mejora, potenziamento, улучшение";
const WARLORD: &str = "warlord, general, seigneur de guerre, kriegsherr, señor de la guerra, варлорд, военачальник";

static FORUM_TAGS: LazyLock<Regex> =
    LazyLock::new(|| Regex::new(r"(?i)\[/?(b|i|u|size|color)(=[^\]]*)?\]").expect("the pattern is well-formed"));

pub struct Line {
    /// Of indents and bullets together.
    pub depth: usize,
    pub is_bulleted: bool,
    pub follows_a_blank: bool,
    /// Without its bullet, or the number that it has in a numbered list.
    pub text: String,
    pub price: Option<Price>,
    /// It is one of several priced items that were written on one line.
    pub shares_its_line: bool,
}

impl Line {
    /// None for a blank line or a rule.
    pub fn read(raw: &str, follows_a_blank: bool) -> Option<Line> {
        let raw: String = raw.chars().take(MAX_LEN).map(|c| if c.is_whitespace() { ' ' } else { c }).collect();
        let raw = if raw.contains("[/") { FORUM_TAGS.replace_all(&raw, "").into() } else { raw };
        let raw = raw.replace("**", "").replace('`', "");
        let text = raw.trim_start_matches(|c| c == ' ' || BULLETS.contains(c));
        // `-- Troops --` has no bullet.
        let is_framed = raw.trim_start().chars().next().is_some_and(|sign| {
            sign != '.'
                && BULLETS.contains(sign)
                && raw.trim_end().ends_with(sign)
                && raw.trim_end().trim_end_matches(sign).ends_with(' ')
        });
        let lead = if is_framed { "" } else { &raw[..raw.len() - text.len()] };
        let numbered = text
            .split_once(' ')
            .filter(|(first, _)| first.strip_suffix(['.', ')']).is_some_and(|number| number.parse::<u8>().is_ok()));
        let text = numbered.map_or(text, |(_, rest)| rest).trim_matches([' ', '*']);
        text.contains(char::is_alphanumeric).then(|| Line {
            depth: lead.chars().count() + lead.matches('◦').count(),
            is_bulleted: lead.contains(|c| BULLETS.contains(c)),
            follows_a_blank,
            text: text.into(),
            price: Price::of(text),
            shares_its_line: false,
        })
    }

    /// `Captain (80), 10 Pikes (100)` is two lines. One that sums up its items, or lists them after a colon, stays whole.
    pub fn split(self) -> Vec<Line> {
        let item = |(index, text): (usize, &str)| {
            let price = Price::of(text).filter(|price| !price.is_stray && price.name.contains(char::is_alphabetic))?;
            let is_plain = !price.has_rivals
                && !text.contains([':', '=', '[', ']'])
                && text.matches('(').count() == text.matches(')').count();
            let follows_a_blank = self.follows_a_blank && index == 0;
            is_plain.then(|| Line {
                text: text.trim().into(),
                price: Some(price),
                follows_a_blank,
                shares_its_line: true,
                ..self
            })
        };
        let items = self.text.split("; ").flat_map(|items| items.split(", "));
        let items =
            (items.clone().nth(1).is_some() && self.price.is_some()).then(|| items.enumerate().map(item).collect());
        items.flatten().unwrap_or_else(|| vec![self])
    }

    /// Without its price, and without the signs that mark it.
    pub fn name(&self) -> &str {
        let name = self.price.as_ref().map_or(&self.text, |price| &price.name);
        name.trim_matches(['+', '#', '=', '-', '_', '~', ':', ' '])
    }

    /// As `+ HQ +`, `## HQ` or `== HQ ==`, which no unit is.
    pub fn is_marked(&self) -> bool {
        let is_between = |sign| self.text.starts_with(sign) && self.text.ends_with(sign);
        self.text.starts_with("++")
            || self.text.starts_with("# ")
            || self.text.starts_with("##")
            || is_between('+')
            || is_between('=')
    }

    pub fn is_heading(&self) -> bool {
        let name = self.name();
        let name = if self.price.is_none() { name.trim_matches(['[', ']']) } else { name };
        let is_in_capitals = name.chars().count() > 3 && name.chars().all(|c| c.is_uppercase() || " '’-".contains(c));
        let is_known = Heading::named(name).is_some() && (self.price.is_none() || !name.contains(['(', '-']));
        self.is_marked() || is_known || (self.price.is_none() && (is_in_capitals || self.text.ends_with(':')))
    }

    pub fn is_limit(&self) -> bool {
        let key = self.name().split(':').next().unwrap_or_default();
        self.price.as_ref().is_some_and(|price| price.is_limit || is_one_of(BATTLE_SIZES, key))
    }

    pub fn is_note(&self) -> bool {
        self.value_of(NOTES).is_some() || self.value_of(ENHANCEMENT).is_some()
    }

    /// What follows one of these keys and a colon, without its cost.
    pub fn value_of(&self, keys: &str) -> Option<&str> {
        let (key, value) = self.text.split_once(':')?;
        let value = value.split(['(', '[']).next()?.trim();
        (is_one_of(keys, key) && !value.is_empty()).then_some(value)
    }

    pub fn names_warlord(&self) -> bool {
        self.text.split([':', ',', '(', ')', '[', ']']).any(|part| is_one_of(WARLORD, part))
    }

    /// The keywords of its unit, on a page from BattleScribe.
    pub fn categories(&self) -> Option<Vec<String>> {
        Some(self.value_of("categories")?.split(',').map(keyword).collect())
    }
}
