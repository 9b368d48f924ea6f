//! What is hidden of a location, and how players come to know it.

use serde::{Deserialize, Serialize};
use strum::{EnumString, IntoStaticStr};

use super::{Building, Ruleset, TurnNumber};
use crate::rules::dice::Face;
use crate::rules::text::Text;

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Lore {
    /// A standing city, whether or not anyone has found it.
    pub city: bool,
    pub features: Vec<Feature>,
    /// Rows of the ruleset's building table.
    pub buildings: Vec<Face>,
    /// R7: what a key's owner may read once it is revealed.
    pub secret: Option<Text>,
}

/// M2: a special rule for battles in a location.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Feature {
    pub name: Text,
    pub rule: Text,
}

/// When and how a player first learnt a location's lore.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Learnt {
    pub turn: TurnNumber,
    pub source: Source,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, EnumString, IntoStaticStr)]
#[cfg_attr(test, derive(strum::VariantArray))]
#[serde(rename_all = "snake_case")]
#[strum(serialize_all = "snake_case")]
pub enum Source {
    Scouted,
    Owned,
    Fought,
}

impl Lore {
    pub fn is_bare(&self) -> bool {
        !self.city && self.features.is_empty() && self.buildings.is_empty()
    }

    pub fn buildings<'a>(&'a self, rules: &'a Ruleset) -> impl Iterator<Item = &'a Building> {
        self.buildings.iter().map(|face| face.row(&rules.buildings))
    }
}
