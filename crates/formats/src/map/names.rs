//! Finds the locations that a cell speaks of, by number or by name.

use std::collections::{BTreeMap, BTreeSet};

use rules::campaign::LocationId;

use super::CellErrorKind;
use super::cells::{Read, is_a_dash};
use crate::keywords::keyword;
use crate::numbers::whole_number;

/// Of a name among others that only spaces part.
const MAX_WORDS: usize = 6;
const AND: [&str; 5] = ["and", "и", "&", "/", "+"];

#[derive(Default)]
pub struct Names {
    ids: BTreeSet<LocationId>,
    /// In lower case, and as keywords.
    exact: BTreeMap<String, BTreeSet<LocationId>>,
    loose: BTreeMap<String, BTreeSet<LocationId>>,
}

impl Names {
    pub fn add<'a>(&mut self, id: LocationId, names: impl IntoIterator<Item = &'a str>) {
        self.ids.insert(id);
        for name in names.into_iter().filter(|name| !name.is_empty() && !is_a_dash(name)) {
            self.exact.entry(name.to_lowercase()).or_default().insert(id);
            self.loose.entry(keyword(name)).or_default().insert(id);
        }
    }

    /// The one with just that name, whatever its case. `Port (north)` may be a new location beside `Port`.
    pub fn called(&self, name: &str) -> Read<Option<LocationId>> {
        only(self.exact.get(&name.to_lowercase()), name)
    }

    fn find(&self, text: &str) -> Read<Option<LocationId>> {
        let is_one_number = !text.contains([' ', ',', '.']);
        let numbered = whole_number(text).map(LocationId).filter(|id| is_one_number && self.ids.contains(id));
        match numbered.map_or_else(|| self.called(text), |id| Ok(Some(id)))? {
            Some(id) => Ok(Some(id)),
            None => only(Some(keyword(text)).filter(|key| !key.is_empty()).and_then(|key| self.loose.get(&key)), text),
        }
    }

    /// Numbers or names, between commas, semicolons, bars or spaces. A name may hold any of those too.
    pub fn listed_in(&self, cell: &str) -> Read<Vec<LocationId>> {
        let items: Vec<_> =
            cell.split([',', ';', '|']).map(|item| item.trim_matches([' ', '[', ']', '\'', '"'])).collect();
        let mut rest = &items[..];
        let mut found = Vec::new();
        while let [item, after @ ..] = rest {
            rest = after;
            match (self.find(item)?, after.first().map(|next| self.called(&format!("{item}, {next}")))) {
                (_, Some(Ok(Some(id)))) => {
                    found.push(id);
                    rest = &after[1..];
                }
                (Some(id), _) => found.push(id),
                (None, _) => found.extend(self.listed_in_words(item)?),
            }
        }
        Ok(found)
    }

    fn listed_in_words(&self, item: &str) -> Read<Vec<LocationId>> {
        let words: Vec<_> = item.split([' ', '.']).filter(|word| !word.is_empty()).collect();
        let mut rest = &words[..];
        let mut found = Vec::new();
        while let [word, ..] = rest {
            let longest = (1..=rest.len().min(MAX_WORDS))
                .rev()
                .find_map(|len| Some((len, self.find(&rest[..len].join(" ")).ok()??)));
            if longest.is_none() && AND.contains(word) {
                rest = &rest[1..];
                continue;
            }
            let (len, id) = longest.ok_or_else(|| match word.starts_with(char::is_numeric) {
                true if is_a_date(word) => CellErrorKind::Date(item.into()),
                true => CellErrorKind::NoSuchLocation((*word).into()),
                false => CellErrorKind::NoSuchLocation(item.into()),
            })?;
            found.push(id);
            rest = &rest[len..];
        }
        Ok(found)
    }
}

fn only(ids: Option<&BTreeSet<LocationId>>, name: &str) -> Read<Option<LocationId>> {
    match ids {
        Some(ids) if ids.len() > 1 => Err(CellErrorKind::AmbiguousName(name.into())),
        ids => Ok(ids.and_then(BTreeSet::first).copied()),
    }
}

/// As a workbook keeps one, or as it is written out.
fn is_a_date(word: &str) -> bool {
    word.parse().is_ok_and(|days: i32| (36_526..55_000).contains(&days)) || word.matches(['/', '-']).count() == 2
}
