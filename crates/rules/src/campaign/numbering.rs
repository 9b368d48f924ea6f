//! Giving locations other numbers, before a campaign starts.

use std::collections::{BTreeMap, BTreeSet};

use serde::{Deserialize, Serialize};

use super::{Campaign, CardHolder, FullMap, Location, LocationId};

/// The new number of each location that has one. No two locations ever get the same.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Numbering(BTreeMap<LocationId, LocationId>);

impl Numbering {
    /// Whoever has a wanted number, and wants none, gets one that has come free.
    pub(super) fn giving(wanted: &BTreeMap<LocationId, LocationId>) -> Numbering {
        let taken: BTreeSet<_> = wanted.values().copied().collect();
        let displaced = taken.iter().copied().filter(|id| !wanted.contains_key(id));
        let freed = wanted.keys().copied().filter(|id| !taken.contains(id));
        Numbering(wanted.clone().into_iter().chain(displaced.zip(freed)).collect())
    }

    pub fn of(&self, id: LocationId) -> LocationId {
        self.0.get(&id).copied().unwrap_or(id)
    }

    /// The number that a location had before.
    pub fn former(&self, id: LocationId) -> LocationId {
        self.0.iter().find(|&(_, &new)| new == id).map_or(id, |(&old, _)| old)
    }

    pub fn is_empty(&self) -> bool {
        self.0.is_empty()
    }

    /// This one, and then the `later`.
    pub(super) fn then(&self, later: &Numbering) -> Numbering {
        let both = self.0.keys().chain(later.0.keys()).map(|&id| (id, later.of(self.of(id))));
        Numbering(both.filter(|(old, new)| old != new).collect())
    }

    fn rekey<T: Clone>(&self, values: &BTreeMap<LocationId, T>) -> BTreeMap<LocationId, T> {
        values.iter().map(|(&id, value)| (self.of(id), value.clone())).collect()
    }
}

impl FullMap {
    pub fn renumbered(&self, numbering: &Numbering) -> FullMap {
        if numbering.is_empty() {
            return self.clone();
        }
        let renumbered = |(id, location): (LocationId, &Location)| {
            let neighbours = location.neighbours.iter().map(|&other| numbering.of(other)).collect();
            (numbering.of(id), Location { neighbours, ..location.clone() })
        };
        FullMap { board: self.board.all().map(renumbered).collect(), hidden_facts: numbering.rekey(&self.hidden_facts) }
    }
}

impl Campaign {
    /// For all that names a location before the start, but for the map itself.
    pub(super) fn follow_numbering(&mut self, numbering: &Numbering) {
        for player in self.players.values_mut() {
            player.hero = numbering.of(player.hero);
            player.knows = numbering.rekey(&player.knows);
        }
        for placed in &mut self.cards {
            if let CardHolder::Location(id) = &mut placed.holder {
                *id = numbering.of(*id);
            }
        }
    }
}
