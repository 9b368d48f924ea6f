//! An army list that is brought to one game, and kept no further (U2).

use serde::{Deserialize, Serialize};

use crate::campaign::Points;

pub const MAX_LINK_LEN: usize = 500;

#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct GameList {
    pub units: Vec<ListedUnit>,
    pub detachment: Option<String>,
    /// The address of the player's roster on another site.
    pub link: Option<String>,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct ListedUnit {
    pub name: String,
    pub points: Points,
    pub models: i32,
    pub warlord: bool,
    pub enhancements: Vec<String>,
}

impl GameList {
    pub fn points(&self) -> Points {
        self.units.iter().map(|unit| unit.points).sum()
    }

    pub fn warlord(&self) -> Option<&ListedUnit> {
        self.units.iter().find(|unit| unit.warlord)
    }
}
