//! What is hidden of a location, and how players come to know it.

use serde::{Deserialize, Serialize};
use strum::{EnumString, IntoStaticStr};

use super::{Card, Ruleset, TurnNumber};
use crate::dice::Face;
use crate::text::Text;

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct HiddenFacts {
    /// A standing city, whether or not anyone has found it.
    pub city: bool,
    /// Special rules for the games that are played there (M2).
    pub features: Vec<Card>,
    /// Rows of the ruleset's building table.
    pub buildings: Vec<Face>,
    /// What a key's owner may read once it is revealed (R7).
    pub secret: Option<Text>,
}

/// When and how a player first learnt a location's hidden facts.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Learnt {
    pub turn: TurnNumber,
    pub source: LearntBy,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, EnumString, IntoStaticStr, strum::VariantArray)]
#[serde(rename_all = "snake_case")]
#[strum(serialize_all = "snake_case")]
pub enum LearntBy {
    Scouted,
    Owned,
    Fought,
}

impl HiddenFacts {
    pub fn is_bare(&self) -> bool {
        !self.city && self.features.is_empty() && self.buildings.is_empty()
    }

    pub fn buildings<'a>(&'a self, rules: &'a Ruleset) -> impl Iterator<Item = &'a Card> {
        self.buildings.iter().map(|face| face.row(&rules.buildings))
    }

    /// Its features and its buildings.
    pub fn cards<'a>(&'a self, rules: &'a Ruleset) -> impl Iterator<Item = &'a Card> {
        self.features.iter().chain(self.buildings(rules))
    }
}
