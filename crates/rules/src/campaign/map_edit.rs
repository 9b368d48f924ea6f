//! A curator's changes to the map, kept as the map they saw and the map they drew.
//!
//! Only what differs between the two is carried over. So the campaign can move on while the changes are made, and a
//! sealed curator overwrites nothing that they could not see.

use std::collections::BTreeMap;

use serde::{Deserialize, Serialize};
use strum::{EnumString, IntoStaticStr, VariantArray};

use super::{Board, HiddenFacts, Location, LocationId, LocationKind, Numbering, Stage, TeamId};

pub const MAX_LOCATIONS: usize = 1_000;
pub const MAX_LOCATION_ID: i32 = 9_999;

/// A map with what is hidden on it.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct FullMap {
    pub board: Board,
    #[serde(rename = "lore")]
    pub hidden_facts: BTreeMap<LocationId, HiddenFacts>,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct MapEdit {
    /// None for a map that takes the old one's place whole.
    pub seen: Option<FullMap>,
    pub drawn: FullMap,
    /// From the campaign's numbers to those that both these maps have.
    #[serde(default)]
    pub numbering: Numbering,
}

/// What a location truly is, where [`LocationKind`] is what everyone takes it for.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, EnumString, IntoStaticStr, VariantArray)]
#[strum(serialize_all = "snake_case")]
pub enum TrueKind {
    #[default]
    Plain,
    City,
    Key,
    Anomaly,
    Razed,
}

impl FullMap {
    /// With nothing hidden on it.
    pub fn bare(board: Board) -> FullMap {
        FullMap { hidden_facts: board.all().map(|(id, _)| (id, HiddenFacts::default())).collect(), board }
    }

    pub fn true_kind(&self, id: LocationId) -> TrueKind {
        match self.board[id].kind {
            LocationKind::Key => TrueKind::Key,
            LocationKind::Anomaly => TrueKind::Anomaly,
            _ if self.hidden_facts[&id].city => TrueKind::City,
            _ if self.board[id].razed => TrueKind::Razed,
            LocationKind::Plain | LocationKind::City => TrueKind::Plain,
        }
    }

    pub fn set_true_kind(&mut self, id: LocationId, true_kind: TrueKind) {
        let location = &mut self.board[id];
        location.kind = match true_kind {
            TrueKind::Key => LocationKind::Key,
            TrueKind::Anomaly => LocationKind::Anomaly,
            TrueKind::City if location.kind == LocationKind::City => LocationKind::City,
            TrueKind::Plain | TrueKind::City | TrueKind::Razed => LocationKind::Plain,
        };
        location.razed = true_kind == TrueKind::Razed;
        self.hidden_facts_mut(id).city = true_kind == TrueKind::City;
    }

    pub fn hidden_facts_mut(&mut self, id: LocationId) -> &mut HiddenFacts {
        self.hidden_facts.entry(id).or_default()
    }

    /// One that was removed under that number comes back as new.
    pub fn add(&mut self, id: LocationId, location: Location) {
        self.board.insert(id, location);
        self.hidden_facts.insert(id, HiddenFacts::default());
    }

    /// Settles the facts that rule each other out, and drops borders that lead nowhere.
    pub fn tidy(&mut self, stage: Stage, is_a_team: impl Fn(TeamId) -> bool) {
        for id in self.board.ids(|_| true) {
            let neighbours = self.board[id].neighbours.iter().copied().filter(|&to| to != id && self.board.has(to));
            let neighbours = neighbours.collect();
            let city = self.hidden_facts[&id].city;
            let location = &mut self.board[id];
            location.neighbours = neighbours;
            location.owner = location.owner.filter(|&team| is_a_team(team));
            // A base that is offered during play keeps its city until somebody takes it (V4).
            let vacant_base = stage == Stage::Setup && location.base && location.owner.is_none();
            let city = city && !vacant_base && matches!(location.kind, LocationKind::Plain | LocationKind::City);
            location.kind = match location.kind {
                _ if city && location.owner.is_some() => LocationKind::City,
                LocationKind::City if !city => LocationKind::Plain,
                kind => kind,
            };
            location.revealed_on = location.revealed_on.filter(|_| location.kind == LocationKind::Key);
            location.treaty = location.treaty.filter(|_| city && location.owner.is_some());
            self.hidden_facts_mut(id).city = city;
        }
    }
}

/// Copies each named field that differs between what was seen and what was drawn.
macro_rules! carry {
    ($seen:ident -> $drawn:ident onto $current:expr; $($field:ident),+) => {$(
        if $seen.$field != $drawn.$field {
            $current.$field.clone_from(&$drawn.$field);
        }
    )+};
}

impl MapEdit {
    pub fn of(full_map: FullMap) -> MapEdit {
        MapEdit { seen: Some(full_map.clone()), ..MapEdit::replacing(full_map) }
    }

    pub fn replacing(drawn: FullMap) -> MapEdit {
        MapEdit { seen: None, drawn, numbering: Numbering::default() }
    }

    /// Gives locations the `wanted` numbers, which must differ. Returns what became of every number.
    pub fn renumber(&mut self, wanted: &BTreeMap<LocationId, LocationId>) -> Numbering {
        let numbering = Numbering::giving(wanted);
        self.drawn = self.drawn.renumbered(&numbering);
        if let Some(seen) = &mut self.seen {
            *seen = seen.renumbered(&numbering);
            self.numbering = self.numbering.then(&numbering);
        }
        numbering
    }

    /// The same changes, as if they had been made to the `current` map. What is drawn may need tidying.
    pub fn rebase(&mut self, current: FullMap) {
        self.drawn = self.onto(current.clone());
        self.seen = self.seen.is_some().then(|| current.renumbered(&self.numbering));
    }

    /// The `current` map with these changes made to it. It may need tidying.
    pub fn onto(&self, current: FullMap) -> FullMap {
        let Some(seen) = &self.seen else { return self.drawn.clone() };
        let mut current = current.renumbered(&self.numbering);
        for (id, is) in self.drawn.board.all() {
            let Some(was) = seen.board.get(id).filter(|_| current.board.get(id).is_some()) else {
                current.add(id, is.clone());
                current.hidden_facts_mut(id).clone_from(&self.drawn.hidden_facts[&id]);
                continue;
            };
            carry!(was -> is onto current.board[id]; name, capacity, income, base, opens_on, gone);
            carry!(was -> is onto current.board[id]; owner, influence, held_since, revealed_on, treaty, garrison_spent);
            let neighbours = &mut current.board[id].neighbours;
            neighbours.retain(|to| is.neighbours.contains(to) || !was.neighbours.contains(to));
            neighbours.extend(is.neighbours.difference(&was.neighbours));
            // An owner would make a city public, so the location becomes just what its curator took it for (S2).
            let handed_over = is.owner.is_some() && is.owner != was.owner;
            if handed_over || seen.true_kind(id) != self.drawn.true_kind(id) {
                current.set_true_kind(id, self.drawn.true_kind(id));
            }
            let was = &seen.hidden_facts[&id];
            let is = &self.drawn.hidden_facts[&id];
            carry!(was -> is onto current.hidden_facts_mut(id); features, buildings);
        }
        current
    }

    /// Whether its curator has written a hidden fact, and so knows it (S2).
    pub fn writes_hidden_facts(&self) -> bool {
        self.drawn.board.iter().any(|(id, location)| {
            let is = &self.drawn.hidden_facts[&id];
            let bare = HiddenFacts::default();
            let was = self.seen.as_ref().and_then(|seen| seen.hidden_facts.get(&id)).unwrap_or(&bare);
            let hides_a_city = is.city && !was.city && location.owner.is_none();
            hides_a_city || (&was.features, &was.buildings) != (&is.features, &is.buildings)
        })
    }
}
