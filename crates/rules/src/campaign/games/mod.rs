//! Games that no orders made, and the terms of every game (section G).

mod attendance;
mod drafting;
mod lists;
mod matching;
mod terms;

use serde::{Deserialize, Serialize};
use strum::{EnumString, IntoStaticStr, VariantArray};

use super::{Points, Ruleset, TurnNumber};
use crate::text::Text;

pub use self::attendance::{Attendance, Availability};
pub use self::lists::{GameList, ListedUnit, MAX_LINK_LEN};
pub use self::matching::{Entrant, Matching, match_players};
pub use self::terms::{SideSize, SizeBonus};

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct GameRules {
    /// How many actions a turn's orders hold. With 0 there are no orders (G1).
    pub actions: usize,
    /// The site pairs those who are coming (G2).
    pub paired: bool,
    /// Players log games that they have arranged themselves (G3).
    pub logged: bool,
    /// Paired and logged games are played at a location.
    pub at_locations: bool,
    /// How many of a player's games count in a turn. With 0, all do (G3).
    pub counted_per_turn: usize,
    /// Each side's victory points are reported, and decide who won (G5).
    pub victory_points: bool,
    pub mission_choice: MissionChoice,
    pub missions: Vec<Text>,
    /// The size of games in each turn. The last also serves all later turns. With none, it is the location's (G6).
    pub sizes: Vec<Points>,
    /// What a side adds for each location that it holds fewer than its opponent.
    pub underdog_points: Points,
    /// The most that it can add so. With 0 there is no limit.
    pub underdog_cap: Points,
    /// What a side adds in a game at a location of its own.
    pub defender_points: Points,
}

/// How a game gets its mission (G5).
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, EnumString, IntoStaticStr, VariantArray)]
#[serde(rename_all = "snake_case")]
#[strum(serialize_all = "snake_case")]
pub enum MissionChoice {
    None,
    /// Each turn has the next of the list.
    ByTurn,
    /// Each game rolls on the list.
    Rolled,
    Typed,
}

/// The rulebook's.
impl Default for GameRules {
    fn default() -> GameRules {
        GameRules {
            actions: 2,
            paired: false,
            logged: false,
            at_locations: false,
            counted_per_turn: 0,
            victory_points: false,
            mission_choice: MissionChoice::None,
            missions: Vec::new(),
            sizes: Vec::new(),
            underdog_points: 0,
            underdog_cap: 0,
            defender_points: 0,
        }
    }
}

impl GameRules {
    pub fn scheduled_size(&self, turn: TurnNumber) -> Option<Points> {
        usize::try_from(turn - 1).ok().and_then(|index| self.sizes.get(index)).or(self.sizes.last()).copied()
    }

    /// The mission of all a turn's games, if they share one.
    pub fn mission_of_turn(&self, turn: TurnNumber) -> Option<&Text> {
        let index = usize::try_from(turn - 1).ok().filter(|_| self.mission_choice == MissionChoice::ByTurn)?;
        self.missions.iter().cycle().nth(index)
    }

    pub fn has_missions(&self) -> bool {
        self.mission_choice != MissionChoice::None
    }

    pub fn lists_missions(&self) -> bool {
        matches!(self.mission_choice, MissionChoice::ByTurn | MissionChoice::Rolled)
    }
}

impl Ruleset {
    pub fn has_orders(&self) -> bool {
        self.games.actions > 0
    }

    /// Whether a turn is all games, with no orders or sign-up before them.
    pub fn is_games_only(&self) -> bool {
        !self.has_orders() && !self.games.paired
    }

    /// Whether games come from anything but orders.
    pub fn has_arranged_games(&self) -> bool {
        self.games.paired || self.games.logged
    }

    pub fn has_club_night(&self) -> bool {
        self.games.paired && self.calendar.club_night
    }

    /// Whether a paired or logged game needs a location.
    pub fn locates_games(&self) -> bool {
        self.has_arranged_games() && (self.games.at_locations || self.has_influence())
    }

    /// Whether a location's battle size is ever used (G6).
    pub fn uses_capacities(&self) -> bool {
        self.games.sizes.is_empty() && (self.has_orders() || self.locates_games())
    }
}
