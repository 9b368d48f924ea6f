//! The map as everyone knows it. What is hidden of a location is its [`HiddenFacts`](super::HiddenFacts).

use std::collections::{BTreeMap, BTreeSet, VecDeque};
use std::ops::{Index, IndexMut};
use std::sync::Arc;

use serde::{Deserialize, Serialize};
use strum::{EnumString, IntoStaticStr};

use super::{Influence, LocationId, MapRules, Points, TeamId, TurnNumber};
use crate::text::Text;

/// M1. A city counts as plain until somebody has moved to it, and again once it is razed.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize, EnumString, IntoStaticStr)]
#[serde(rename_all = "snake_case")]
#[strum(serialize_all = "snake_case")]
pub enum LocationKind {
    #[default]
    Plain,
    City,
    Key,
    Anomaly,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Location {
    pub name: Text,
    pub neighbours: BTreeSet<LocationId>,
    pub capacity: Points,
    pub income: Points,
    pub kind: LocationKind,
    pub owner: Option<TeamId>,
    pub base: bool,
    /// The turn in which it last changed hands.
    pub held_since: TurnNumber,
    /// Closed before this turn (M4).
    pub opens_on: TurnNumber,
    /// At stake in a battle that is not settled (B10).
    pub locked: bool,
    /// The turn in which a key gave up its secret (R7).
    pub revealed_on: Option<TurnNumber>,
    pub treaty: Option<Treaty>,
    /// A city's garrison fights once in the campaign (C3).
    pub garrison_spent: bool,
    pub razed: bool,
    /// Taken off the map during play. It has no borders, and is kept because the history names it.
    pub gone: bool,
    /// Each team's share in it (L5).
    #[serde(default, skip_serializing_if = "Influence::is_empty")]
    pub influence: Influence,
}

/// Whose a location is, from one team's side.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Relation {
    Own,
    Enemy,
    Neutral,
}

/// What a city has agreed with its owner (C1).
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Treaty {
    pub percent: i32,
    pub garrison: bool,
}

impl Location {
    /// A neutral plain location that is open from the start.
    pub fn new(name: Text, neighbours: BTreeSet<LocationId>, capacity: Points, income: Points) -> Location {
        Location {
            name,
            neighbours,
            capacity,
            income,
            kind: LocationKind::Plain,
            owner: None,
            base: false,
            held_since: 0,
            opens_on: 0,
            locked: false,
            revealed_on: None,
            treaty: None,
            garrison_spent: false,
            razed: false,
            gone: false,
            influence: Influence::new(),
        }
    }

    /// Before the start, takes it away from whoever had it.
    pub(super) fn vacate(&mut self) {
        self.owner = None;
        self.treaty = None;
        self.influence.clear();
    }

    /// Makes a base ordinary land, which pays as such unless a curator has given it an income of its own.
    pub(super) fn unmake_base(&mut self, rules: &MapRules) {
        self.base = false;
        if self.income == rules.base_income {
            self.income = rules.usual_income();
        }
    }

    pub fn is_closed(&self, turn: TurnNumber) -> bool {
        turn < self.opens_on
    }

    pub fn may_hide_a_city(&self) -> bool {
        self.kind == LocationKind::Plain && !self.base && !self.razed && self.owner.is_none()
    }

    pub fn has_garrison(&self) -> bool {
        self.treaty.is_some_and(|treaty| treaty.garrison) && !self.garrison_spent
    }
}

/// A location that is gone can still be looked up, but is not counted or listed. Clones share it until one changes.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Board(Arc<BTreeMap<LocationId, Location>>);

impl Board {
    pub fn get(&self, id: LocationId) -> Option<&Location> {
        self.0.get(&id)
    }

    pub fn has(&self, id: LocationId) -> bool {
        self.get(id).is_some_and(|location| !location.gone)
    }

    pub fn size(&self) -> usize {
        self.iter().count()
    }

    pub fn iter(&self) -> impl Iterator<Item = (LocationId, &Location)> {
        self.all().filter(|(_, location)| !location.gone)
    }

    /// With those that are gone.
    pub fn all(&self) -> impl Iterator<Item = (LocationId, &Location)> {
        self.0.iter().map(|(&id, location)| (id, location))
    }

    pub fn insert(&mut self, id: LocationId, location: Location) {
        Arc::make_mut(&mut self.0).insert(id, location);
    }

    pub fn remove(&mut self, id: LocationId) {
        Arc::make_mut(&mut self.0).values_mut().for_each(|location| location.neighbours.retain(|&other| other != id));
        self[id].neighbours.clear();
        self[id].gone = true;
        self[id].base = false;
    }

    /// Every way from a location to a neighbour, so an ordinary border comes twice.
    pub fn borders(&self) -> impl Iterator<Item = (LocationId, LocationId)> {
        self.iter().flat_map(|(from, location)| location.neighbours.iter().map(move |&to| (from, to)))
    }

    /// Either way.
    pub fn adjoins(&self, one: LocationId, other: LocationId) -> bool {
        self[one].neighbours.contains(&other) || self[other].neighbours.contains(&one)
    }

    /// Both ways.
    pub fn set_border(&mut self, one: LocationId, other: LocationId, open: bool) {
        for (from, to) in [(one, other), (other, one)] {
            let neighbours = &mut self[from].neighbours;
            if open {
                neighbours.insert(to)
            } else {
                neighbours.remove(&to)
            };
        }
    }

    /// The locations that pass a test, lowest first.
    pub fn ids(&self, test: impl Fn(&Location) -> bool) -> Vec<LocationId> {
        self.iter().filter(|(_, location)| test(location)).map(|(id, _)| id).collect()
    }

    pub fn relation(&self, team: TeamId, id: LocationId) -> Relation {
        match self.get(id).and_then(|location| location.owner) {
            None => Relation::Neutral,
            Some(owner) if owner == team => Relation::Own,
            Some(_) => Relation::Enemy,
        }
    }

    /// A team's own locations.
    pub fn lands(&self, team: TeamId) -> impl Iterator<Item = (LocationId, &Location)> {
        self.iter().filter(move |(_, location)| location.owner == Some(team))
    }

    pub fn land_count(&self, team: TeamId) -> i32 {
        self.lands(team).map(|_| 1).sum()
    }

    /// What a team's locations say that they pay, which everyone can see.
    pub fn printed_income(&self, team: TeamId) -> Points {
        self.lands(team).map(|(_, location)| location.income).sum()
    }

    pub fn land_ids(&self, team: TeamId) -> Vec<LocationId> {
        self.lands(team).map(|(id, _)| id).collect()
    }

    pub fn owns(&self, team: TeamId, id: LocationId) -> bool {
        self.relation(team, id) == Relation::Own
    }

    pub fn base(&self, team: TeamId) -> Option<LocationId> {
        self.lands(team).find(|(_, location)| location.base).map(|(id, _)| id)
    }

    /// Rounded down (R5).
    pub fn mean_capacity(&self, stakes: &BTreeSet<LocationId>) -> Points {
        let sum: Points = stakes.iter().map(|&id| self[id].capacity).sum();
        sum / Points::try_from(stakes.len()).expect("a map is far smaller")
    }

    /// Where a hero goes who has lost their ground (O12).
    pub fn hero_fallback(&self, team: TeamId) -> Option<LocationId> {
        self.base(team).or_else(|| self.lands(team).map(|(id, _)| id).next())
    }

    pub fn vacant_bases(&self) -> Vec<LocationId> {
        self.ids(|location| location.base && location.owner.is_none())
    }

    /// One location for each team that has land, and each base that awaits one. Lowest first.
    pub fn starts(&self) -> Vec<LocationId> {
        let owners: BTreeSet<_> = self.iter().filter_map(|(_, location)| location.owner).collect();
        let homes = owners.into_iter().filter_map(|team| self.hero_fallback(team));
        homes.chain(self.vacant_bases()).collect::<BTreeSet<_>>().into_iter().collect()
    }

    /// How many borders lie between each reachable location and the nearest of `sources`.
    pub fn distances(&self, sources: impl IntoIterator<Item = LocationId>) -> BTreeMap<LocationId, usize> {
        let mut distances: BTreeMap<_, _> = sources.into_iter().map(|id| (id, 0)).collect();
        let mut frontier: VecDeque<_> = distances.keys().copied().collect();
        while let Some(id) = frontier.pop_front() {
            let further = distances[&id] + 1;
            for &neighbour in &self[id].neighbours {
                distances.entry(neighbour).or_insert_with(|| {
                    frontier.push_back(neighbour);
                    further
                });
            }
        }
        distances
    }
}

impl FromIterator<(LocationId, Location)> for Board {
    fn from_iter<I: IntoIterator<Item = (LocationId, Location)>>(locations: I) -> Board {
        Board(Arc::new(locations.into_iter().collect()))
    }
}

impl Index<LocationId> for Board {
    type Output = Location;

    fn index(&self, id: LocationId) -> &Location {
        &self.0[&id]
    }
}

impl IndexMut<LocationId> for Board {
    fn index_mut(&mut self, id: LocationId) -> &mut Location {
        Arc::make_mut(&mut self.0).get_mut(&id).expect("the location is on the board")
    }
}
