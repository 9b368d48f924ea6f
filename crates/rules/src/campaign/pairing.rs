//! Who fights for what, and why.

use std::collections::{BTreeMap, BTreeSet};

use serde::{Deserialize, Serialize};
use strum::{EnumString, IntoStaticStr};

use super::{BattleId, LocationId, MemberId, Points, SeatId, TeamId, Viewer};
use crate::text::Text;

/// A battle as it is made: by orders, by pairing, or by hand.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Pairing {
    /// Empty for a battle that no orders made.
    pub stakes: BTreeSet<LocationId>,
    pub sides: BTreeSet<SeatId>,
    pub advances: BTreeSet<Advance>,
    pub cause: BattleCause,
    pub points: Points,
    /// The locals' points, if they fight.
    pub locals: Option<Points>,
    /// Who plays the locals or the garrison (C4).
    pub militia: Option<MemberId>,
    /// None for a battle that orders made.
    pub game: Option<Game>,
    /// The sides that have several players (K2).
    #[serde(default)]
    pub allies: Vec<BTreeSet<SeatId>>,
    #[serde(default)]
    pub positions: BTreeMap<SeatId, Position>,
    pub mission: Option<Text>,
    /// Who plays in another's place (G4).
    #[serde(default)]
    pub stand_ins: BTreeMap<SeatId, MemberId>,
}

/// What a paired, logged or added game has in place of stakes.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Game {
    pub id: BattleId,
    pub location: Option<LocationId>,
    /// The number of the table that it is played on.
    pub table: Option<i32>,
}

/// How a player stood when their battle was made.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Position {
    pub team: TeamId,
    /// How many their team held.
    pub locations: i32,
    /// It is fought at one of them.
    pub defends: bool,
}

/// A move or attack that led to a battle, and so a claim on its target.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
pub struct Advance {
    pub to: LocationId,
    pub from: LocationId,
    pub seat: SeatId,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, EnumString, IntoStaticStr, strum::VariantArray)]
#[serde(rename_all = "snake_case")]
#[strum(serialize_all = "snake_case")]
pub enum BattleCause {
    Contest,
    Attack,
    Mirror,
    Merged,
    Assault,
    Hostile,
    Joined,
    Paired,
    Logged,
    Added,
}

impl BattleCause {
    pub fn rule(self) -> &'static str {
        match self {
            BattleCause::Contest => "R2",
            BattleCause::Attack => "R3",
            BattleCause::Mirror => "R4",
            BattleCause::Merged => "R6",
            BattleCause::Joined => "B11",
            BattleCause::Paired => "G2",
            BattleCause::Logged => "G3",
            BattleCause::Added => "G4",
            BattleCause::Assault | BattleCause::Hostile => "C1",
        }
    }
}

impl Pairing {
    pub fn new(cause: BattleCause, sides: BTreeSet<SeatId>, points: Points) -> Pairing {
        Pairing {
            stakes: BTreeSet::new(),
            sides,
            advances: BTreeSet::new(),
            cause,
            points,
            locals: None,
            militia: None,
            game: None,
            allies: Vec::new(),
            positions: BTreeMap::new(),
            mission: None,
            stand_ins: BTreeMap::new(),
        }
    }

    pub fn id(&self) -> BattleId {
        self.game.map_or_else(
            || BattleId::At(*self.stakes.first().expect("orders make no battle without a stake")),
            |game| game.id,
        )
    }

    /// Whether it is that battle, or has had it merged in.
    pub fn includes(&self, id: BattleId) -> bool {
        self.id() == id || self.stakes.iter().any(|&stake| BattleId::At(stake) == id)
    }

    /// Where it is fought. A game may have no location.
    pub fn locations(&self) -> impl Iterator<Item = LocationId> {
        self.stakes.iter().copied().chain(self.game.and_then(|game| game.location))
    }

    pub fn is_at(&self, id: LocationId) -> bool {
        self.locations().any(|at| at == id)
    }

    /// The team that a player fights it for.
    pub fn team_of(&self, seat: SeatId) -> TeamId {
        self.positions.get(&seat).map_or(TeamId::solo(seat), |position| position.team)
    }

    /// Whether two players are on one side. Everyone is on their own.
    pub fn are_allies(&self, one: SeatId, other: SeatId) -> bool {
        one == other || self.allies.iter().any(|side| side.contains(&one) && side.contains(&other))
    }

    /// The players of each side.
    pub fn grouped_sides(&self) -> Vec<BTreeSet<SeatId>> {
        let side_of =
            |&seat: &SeatId| self.sides.iter().copied().filter(|&other| self.are_allies(seat, other)).collect();
        self.sides.iter().map(side_of).collect::<BTreeSet<_>>().into_iter().collect()
    }

    pub fn opponents(&self, seat: SeatId) -> impl Iterator<Item = SeatId> {
        self.sides.iter().copied().filter(move |&other| !self.are_allies(seat, other))
    }

    /// How many locations the largest of a player's opponents held. None against the locals.
    pub fn opposing_locations(&self, seat: SeatId) -> Option<i32> {
        self.opponents(seat).filter_map(|other| self.positions.get(&other)).map(|position| position.locations).max()
    }

    /// Whether all its players are of one team, so that it can only be a friendly.
    pub fn is_within_a_team(&self) -> bool {
        self.locals.is_none() && self.sides.iter().map(|&seat| self.team_of(seat)).collect::<BTreeSet<_>>().len() == 1
    }

    /// Whether a viewer's own army is in it.
    pub fn involves(&self, viewer: Viewer) -> bool {
        viewer.seat.is_some_and(|seat| self.sides.contains(&seat))
    }

    /// Whether a viewer's army or their team is in it.
    pub fn has_party(&self, viewer: Viewer) -> bool {
        self.involves(viewer) || self.sides.iter().any(|&seat| Some(self.team_of(seat)) == viewer.team)
    }

    /// The army that a viewer plays in it for somebody else (G4).
    pub fn stood_in_for(&self, viewer: Viewer) -> Option<SeatId> {
        self.stand_ins.iter().find(|&(_, &member)| Some(member) == viewer.member).map(|(&seat, _)| seat)
    }

    pub fn claimants(&self, stake: LocationId) -> impl Iterator<Item = SeatId> {
        self.advances.iter().filter(move |advance| advance.to == stake).map(|advance| advance.seat)
    }
}
