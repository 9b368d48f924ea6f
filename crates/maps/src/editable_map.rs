//! A map on the curator's drawing board, and the strokes that change it.

use rand::Rng;
use rules::campaign::{
    FullMap, LocationId, LocationPatch, MAX_LOCATION_ID, MAX_LOCATIONS, MapEdit, RuleError, Ruleset,
};
use serde::{Deserialize, Serialize};

use crate::relief::Relief;
use crate::{MapKind, Point, Shapes, any_location, hexes, landmarks, stars, stock};

/// How near to another centre a location may be put.
const MIN_GAP: f64 = 30.0;
/// A new planet gets lanes to this many of the nearest.
const NEW_LANES: usize = 2;

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct EditableMap {
    pub shapes: Shapes,
    #[serde(rename = "survey")]
    pub map_edit: MapEdit,
    /// Its borders were settled before it was laid on its picture, so moving a location should leave them alone.
    #[serde(default)]
    pub keeps_borders: bool,
}

#[derive(Clone, Debug)]
pub enum MapEditOp {
    Add(Point),
    Move {
        id: LocationId,
        to: Point,
        keep_borders: bool,
    },
    Remove(LocationId),
    Describe(Vec<(LocationId, LocationPatch)>),
    /// Opens a border or a sea route, or closes the one that there is.
    Toggle(LocationId, LocationId),
    MakeTwoWay,
    /// Places this many bases, the keys, the anomaly and its storm afresh.
    Landmarks(usize),
}

impl EditableMap {
    /// A map that takes the old one's place whole.
    pub fn fresh(shapes: Shapes, drawn: FullMap) -> EditableMap {
        EditableMap { shapes, map_edit: MapEdit { seen: None, drawn }, keeps_borders: false }
    }

    pub fn full_map(&self) -> &FullMap {
        &self.map_edit.drawn
    }

    /// The number that a location added now would get.
    pub fn next_id(&self) -> LocationId {
        // A number that the campaign has used stays taken, as its history may name it.
        let used = |id| self.map_edit.seen.as_ref().is_some_and(|seen| seen.board.get(id).is_some());
        let taken = self.full_map().board.all().filter(|&(id, location)| !location.gone || used(id));
        LocationId(taken.last().map_or(1, |(last, _)| last.0 + 1))
    }

    pub fn draw(&mut self, edit_op: MapEditOp, rules: &Ruleset, rng: &mut impl Rng) -> Result<(), RuleError> {
        let board = &mut self.map_edit.drawn.board;
        let known = |id| if board.has(id) { Ok(()) } else { Err(RuleError::NoSuchThing) };
        match edit_op {
            MapEditOp::Add(at) => self.add(self.site(None, at)?, rules, rng)?,
            MapEditOp::Move { id, to, keep_borders } => {
                known(id)?;
                self.reshape(id, Some(self.site(Some(id), to)?), keep_borders);
            }
            MapEditOp::Remove(id) => {
                known(id)?;
                board.remove(id);
                self.reshape(id, None, false);
            }
            MapEditOp::Describe(entries) => {
                entries.iter().try_for_each(|&(id, _)| known(id))?;
                entries.into_iter().for_each(|(id, particulars)| self.map_edit.drawn.describe(id, particulars));
            }
            MapEditOp::Toggle(one, other) => {
                known(one).and(known(other))?;
                let two_way = board[one].neighbours.contains(&other) && board[other].neighbours.contains(&one);
                board.set_border(one, other, !two_way && one != other);
            }
            MapEditOp::MakeTwoWay => {
                board.one_sided().into_iter().for_each(|(from, to)| board.set_border(from, to, true))
            }
            MapEditOp::Landmarks(starts) => {
                landmarks::replace(board, &self.shapes, starts, rules, rng)?;
                self.map_edit.drawn.drop_unused_features(rules);
            }
        }
        Ok(())
    }

    fn add(&mut self, at: Point, rules: &Ruleset, rng: &mut impl Rng) -> Result<(), RuleError> {
        let id = self.next_id();
        let full_map = &mut self.map_edit.drawn;
        if full_map.board.size() >= MAX_LOCATIONS || id.0 > MAX_LOCATION_ID {
            return Err(RuleError::MapSize);
        }
        let name = stock::unused_names(self.shapes.kind, &full_map.board, rng)
            .next()
            .expect("the stock has more names than a map has room");
        full_map.add(id, any_location(name, &rules.map, rng));
        if self.shapes.kind == MapKind::Stars {
            let mut others = Vec::from_iter(self.shapes.centres());
            others.sort_by_key(|(_, centre)| centre.distance_squared(at));
            others.into_iter().take(NEW_LANES).for_each(|(other, _)| full_map.board.set_border(id, other, true));
        }
        self.reshape(id, Some(at), false);
        Ok(())
    }

    /// The spot within the frame that is nearest to `at`, if no location but `own` is too close to it.
    fn site(&self, own: Option<LocationId>, at: Point) -> Result<Point, RuleError> {
        let site = Point(at.0.clamp(0, self.shapes.width), at.1.clamp(0, self.shapes.height));
        let (site, gap) = match (self.shapes.kind, self.shapes.regions.values().next()) {
            (MapKind::Hexes, Some(any)) => (hexes::snap(site, any.centre), MIN_GAP),
            (MapKind::Stars, _) => (site, 2.0 * stars::RADIUS + MIN_GAP / 2.0),
            (MapKind::Hexes | MapKind::Island, _) => (site, MIN_GAP),
        };
        let mut others = self.shapes.regions.iter().filter(|&(&id, _)| Some(id) != own);
        if others.all(|(_, other)| other.centre.distance(site) >= gap) { Ok(site) } else { Err(RuleError::TooClose) }
    }

    /// Puts a region somewhere, or nowhere. Borders follow where regions come to touch or cease to, and only there.
    fn reshape(&mut self, id: LocationId, to: Option<Point>, keep_borders: bool) {
        let before = self.shapes.seams();
        let mut sites = self.shapes.centres();
        sites.remove(&id);
        if self.shapes.backdrop.is_some() {
            sites.extend(to.map(|to| (id, to)));
            self.shapes = self.shapes.around(sites);
        } else {
            match self.shapes.kind {
                MapKind::Island => self.shapes.cut_out(id),
                MapKind::Hexes | MapKind::Stars => drop(self.shapes.regions.remove(&id)),
            }
            match (self.shapes.kind, to) {
                (_, None) => {}
                (MapKind::Island, Some(to)) => self.shapes.cut_in(id, to),
                (MapKind::Hexes, Some(to)) => {
                    drop(self.shapes.regions.insert(id, hexes::hex_at(to, Relief::default().terrain(to.exact()))))
                }
                (MapKind::Stars, Some(to)) => drop(self.shapes.regions.insert(id, stars::planet_at(id, to))),
            }
            self.shapes = std::mem::take(&mut self.shapes).framed();
        }
        let after = self.shapes.seams();
        let board = &mut self.map_edit.drawn.board;
        for &(one, other) in before.keys().chain(after.keys()).filter(|_| !keep_borders) {
            let touch = after.contains_key(&(one, other));
            let may_change = !self.keeps_borders || one == id || other == id;
            if may_change && touch != before.contains_key(&(one, other)) {
                board.set_border(one, other, touch);
            }
        }
    }
}
