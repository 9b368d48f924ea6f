//! What a curator says of one location, in a form or in a row of a table.

use std::collections::BTreeSet;

use strum::{EnumString, IntoStaticStr, VariantArray};

use super::{Card, FullMap, Influence, Location, LocationId, Points, TeamId, Treaty, TrueKind, TurnNumber};
use crate::dice::Face;
use crate::text::Text;

/// For a location's features, and again for its buildings.
pub const MAX_FEATURES: usize = 20;

/// Whatever is None stays as it is.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct LocationPatch {
    pub name: Option<String>,
    pub true_kind: Option<TrueKind>,
    pub capacity: Option<Points>,
    pub income: Option<Points>,
    pub neighbours: Option<BTreeSet<LocationId>>,
    pub base: Option<bool>,
    pub opens_on: Option<TurnNumber>,
    /// Each a name and a rule.
    pub features: Option<Vec<(String, String)>>,
    pub buildings: Option<Vec<Face>>,
    // The rest are for a campaign that has not started. A turn of 0 stands for the last before the first.
    pub owner: Option<Option<TeamId>>,
    pub influence: Option<Influence>,
    pub held_since: Option<TurnNumber>,
    pub revealed_on: Option<Option<TurnNumber>>,
    pub treaty_percent: Option<Option<i32>>,
    pub garrison: Option<Garrison>,
}

/// Whether a city has a garrison, and whether it has fought (C3).
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, EnumString, IntoStaticStr, VariantArray)]
#[strum(serialize_all = "snake_case")]
pub enum Garrison {
    #[default]
    None,
    Ready,
    Spent,
}

impl Location {
    pub fn garrison(&self) -> Garrison {
        if self.garrison_spent {
            Garrison::Spent
        } else if self.has_garrison() {
            Garrison::Ready
        } else {
            Garrison::None
        }
    }

    fn set_holding(&mut self, patch: &LocationPatch) {
        // Influence decides the owner, so an owner who is named alone starts afresh.
        if patch.owner.is_some_and(|owner| owner != self.owner) {
            self.influence.clear();
        }
        if let Some(influence) = &patch.influence {
            self.influence.clone_from(influence);
            self.owner = None;
        }
        self.owner = patch.owner.unwrap_or(self.owner);
        self.held_since = patch.held_since.unwrap_or(self.held_since);
        self.revealed_on = patch.revealed_on.unwrap_or(self.revealed_on);
        if patch.treaty_percent.is_some() || patch.garrison.is_some() {
            let garrison = patch.garrison.unwrap_or(self.garrison());
            let percent = patch.treaty_percent.unwrap_or(self.treaty.map(|treaty| treaty.percent));
            // A garrison comes with a treaty, so one that is named alone is taken to pay in full.
            let percent = percent.or((garrison == Garrison::Ready).then_some(100));
            self.treaty = percent.map(|percent| Treaty { percent, garrison: garrison != Garrison::None });
            self.garrison_spent = garrison == Garrison::Spent;
        }
    }
}

impl FullMap {
    pub fn describe(&mut self, id: LocationId, patch: LocationPatch) {
        self.board[id].set_holding(&patch);
        let location = &mut self.board[id];
        if let Some(name) = patch.name {
            location.name = Text::retyped(name, [&location.name]);
        }
        location.capacity = patch.capacity.unwrap_or(location.capacity);
        location.income = patch.income.unwrap_or(location.income);
        location.base = patch.base.unwrap_or(location.base);
        location.opens_on = patch.opens_on.unwrap_or(location.opens_on);
        if let Some(neighbours) = patch.neighbours {
            location.neighbours = neighbours;
        }
        // Only a city has a treaty, and only a key is revealed.
        let implied = match (patch.treaty_percent, patch.revealed_on) {
            (Some(Some(_)), _) => Some(TrueKind::City),
            (_, Some(Some(_))) => Some(TrueKind::Key),
            _ => None,
        };
        if let Some(true_kind) = patch.true_kind.or(implied) {
            self.set_true_kind(id, true_kind);
        }

        let hidden_facts = self.hidden_facts_mut(id);
        if let Some(features) = patch.features {
            let known =
                || hidden_facts.features.iter().flat_map(|feature| [&feature.name].into_iter().chain(&feature.rule));
            let feature = |(name, rule)| Card::new(Text::retyped(name, known()), Some(Text::retyped(rule, known())));
            hidden_facts.features = features.into_iter().map(feature).collect();
        }
        if let Some(buildings) = patch.buildings {
            hidden_facts.buildings = buildings;
        }
    }
}
