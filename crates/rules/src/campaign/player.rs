//! A seat: an army, its fortunes and its secrets.

use std::collections::BTreeMap;

use serde::{Deserialize, Serialize};
use strum::{EnumString, IntoStaticStr, VariantArray};

use super::{
    Army, ArmyGrants, Availability, CityTable, GameList, Learnt, LocationId, Points, SeatId, TeamId, TurnNumber,
};
use crate::text::Text;

pub const MAX_PLAYERS: usize = 120;

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Player {
    #[serde(rename = "banner")]
    pub identity: ArmyIdentity,
    pub status: Status,
    pub hero: LocationId,
    /// Made no move or attack last turn (O9).
    pub idle: bool,
    /// Battles of closed turns.
    pub tally: Tally,
    pub bank: Points,
    pub objective: Option<Objective>,
    pub knows: BTreeMap<LocationId, Learnt>,
    pub army: Army,
    #[serde(rename = "charter")]
    pub grants: ArmyGrants,
    /// How many payments of income are owed for retreats on credit (B7).
    pub debts: i32,
    pub credit_used_on: Option<TurnNumber>,
    #[serde(rename = "rout")]
    pub cannot_field: Option<CannotField>,
    /// The turn in which a late player joined (V4).
    pub joined_on: Option<TurnNumber>,
    /// The team that they move to when the next turn opens (K5).
    pub next_team: Option<TeamId>,
    /// They came into their team during play, and do not share its secrets yet (K4).
    #[serde(default)]
    pub awaits_welcome: bool,
    #[serde(default)]
    pub availability: Availability,
    /// The list that they last entered for a game (U2).
    pub last_list: Option<GameList>,
}

/// The army could not be fielded for the turn's first battle (V2).
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, EnumString, IntoStaticStr)]
#[serde(rename_all = "snake_case")]
#[strum(serialize_all = "snake_case")]
pub enum CannotField {
    /// The turn cannot close until the curator rules on it.
    Pending,
    Confirmed,
}

impl Player {
    pub fn new(identity: ArmyIdentity, hero: LocationId) -> Player {
        Player {
            identity,
            status: Status::Playing,
            hero,
            idle: false,
            tally: Tally::default(),
            bank: 0,
            objective: None,
            knows: BTreeMap::new(),
            army: Army::default(),
            grants: ArmyGrants::default(),
            debts: 0,
            credit_used_on: None,
            cannot_field: None,
            joined_on: None,
            next_team: None,
            awaits_welcome: false,
            availability: Availability::default(),
            last_list: None,
        }
    }

    /// `seat` is their own, which names their team of one if there are no teams.
    pub fn team(&self, seat: SeatId) -> TeamId {
        self.identity.team.unwrap_or(TeamId::solo(seat))
    }
}

/// How an army presents itself.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct ArmyIdentity {
    pub army: String,
    pub faction: Faction,
    pub table: CityTable,
    pub colour: Colour,
    pub emblem: Emblem,
    /// None in a campaign with no teams. On joining, None asks for the smallest (K5).
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub team: Option<TeamId>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, EnumString, IntoStaticStr)]
#[serde(rename_all = "snake_case")]
#[strum(serialize_all = "snake_case")]
pub enum Status {
    Playing,
    /// Has chosen to leave or was routed, and is defeated at the close (V2).
    Leaving,
    Defeated,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Tally {
    pub won: i32,
    pub drawn: i32,
    pub lost: i32,
}

/// A secret aim that wins the campaign once the curator upholds its claim (V1).
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Objective {
    pub text: Text,
    pub claim: Option<Claim>,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Claim {
    Pending { note: String },
    Upheld,
    Rejected { reason: String },
}

/// What an army is (U4): a name that the site has in every language, or any other.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(untagged)]
pub enum Faction {
    Known(KnownFaction),
    /// Empty if the player has not said.
    Typed(String),
}

impl Faction {
    pub const UNNAMED: Faction = Faction::Typed(String::new());

    /// As it is stored.
    pub fn as_str(&self) -> &str {
        match self {
            Faction::Known(known) => known.into(),
            Faction::Typed(name) => name,
        }
    }
}

impl From<String> for Faction {
    fn from(stored: String) -> Faction {
        stored.parse().map_or(Faction::Typed(stored), Faction::Known)
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, EnumString, IntoStaticStr, VariantArray)]
#[serde(rename_all = "snake_case")]
#[strum(serialize_all = "snake_case")]
pub enum KnownFaction {
    SpaceMarines,
    BlackTemplars,
    BloodAngels,
    DarkAngels,
    Deathwatch,
    GreyKnights,
    SpaceWolves,
    Guard,
    Sisters,
    Custodes,
    Mechanicus,
    Agents,
    Knights,
    ChaosMarines,
    DeathGuard,
    EmperorsChildren,
    ThousandSons,
    WorldEaters,
    ChaosKnights,
    Daemons,
    Orks,
    Necrons,
    Eldar,
    DarkEldar,
    Tau,
    Votann,
    Tyranids,
    Cults,
    Other,
}

impl KnownFaction {
    /// The city table that the app proposes (C2).
    pub fn table(self) -> CityTable {
        use KnownFaction::*;
        match self {
            SpaceMarines | BlackTemplars | BloodAngels | DarkAngels | Deathwatch | GreyKnights | SpaceWolves
            | Guard | Sisters | Custodes | Mechanicus | Agents | Knights | Other => CityTable::Imperium,
            ChaosMarines | DeathGuard | EmperorsChildren | ThousandSons | WorldEaters | ChaosKnights | Daemons
            | Orks | Necrons => CityTable::Chaos,
            Eldar | DarkEldar | Tau | Votann => CityTable::Eldar,
            Tyranids | Cults => CityTable::Tyranid,
        }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, EnumString, IntoStaticStr, VariantArray)]
#[serde(rename_all = "snake_case")]
#[strum(serialize_all = "snake_case")]
pub enum Colour {
    Blue,
    Red,
    Green,
    Pink,
    Yellow,
    White,
    Orange,
    Cyan,
    Lime,
    Crimson,
    Indigo,
    Tan,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, EnumString, IntoStaticStr, VariantArray)]
#[serde(rename_all = "snake_case")]
#[strum(serialize_all = "snake_case")]
pub enum Emblem {
    Diamond,
    Triangle,
    Square,
    Disc,
    Cross,
    Star,
    Shield,
    Crescent,
    Bolt,
    Crown,
    Drop,
    Hourglass,
}
