//! A map in the editor, and the changes that a curator can make to it.

use std::collections::BTreeMap;

use pictures::Patches;
use rand::Rng;
use rules::campaign::{
    FullMap, Location, LocationId, LocationPatch, MAX_LOCATION_ID, MAX_LOCATIONS, MapEdit, RuleError, Ruleset,
};
use serde::{Deserialize, Serialize};

use crate::on_picture::MARKER_RADIUS;
use crate::{Correction, PictureLayout, Point, Shapes, any_location, landmarks, rings, stock};

/// A new planet or marker gets lines to this many of the nearest.
const NEW_LINES: usize = 2;
/// For numbering in rows: a row takes the locations that lie no farther than this below its highest.
const ROW_HEIGHT: i32 = 70;

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct EditableMap {
    pub shapes: Shapes,
    #[serde(rename = "survey")]
    pub map_edit: MapEdit,
    /// Its borders were settled before it was laid on its picture, so moving a location should leave them alone.
    #[serde(default)]
    pub keeps_borders: bool,
    /// What reading the latest file left out or guessed at, in its curator's language.
    #[serde(default)]
    pub import_notes: Vec<String>,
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
    Describe(LocationId, Box<LocationPatch>),
    /// The rows of a table. Those that the map lacks are added to it.
    Update(BTreeMap<LocationId, LocationPatch>),
    /// Opens a border or a sea route, or closes the one that there is.
    Toggle(LocationId, LocationId),
    MakeTwoWay,
    /// Places this many bases, the keys, the anomaly and its storm afresh.
    Landmarks(usize),
    /// The first gets the second number. A location that has that number gets the first's.
    Renumber(LocationId, LocationId),
    /// From 1, as a page is read.
    NumberInRows,
    HideNames(bool),
    ChangeLayout {
        layout: PictureLayout,
        keep_borders: bool,
    },
    Correct(Correction),
    /// Of a location on a traced picture, or with None of a new one.
    Outline(Option<LocationId>, Vec<Point>),
}

/// Which borders may open or close when regions come to touch, or cease to.
#[derive(Clone, Copy)]
enum BordersThatFollow {
    All,
    Of(LocationId),
    None,
}

impl MapEditOp {
    /// Whether making it on these shapes takes the patches of their picture.
    pub fn needs_patches(&self, shapes: &Shapes) -> bool {
        match self {
            MapEditOp::ChangeLayout { layout, .. } => *layout == PictureLayout::Traced,
            MapEditOp::Add(_)
            | MapEditOp::Move { .. }
            | MapEditOp::Remove(_)
            | MapEditOp::Correct(_)
            | MapEditOp::Outline(..) => shapes.is_traced(),
            _ => false,
        }
    }

    /// The locations that it is about, which the map must have.
    fn locations(&self) -> Vec<LocationId> {
        match *self {
            MapEditOp::Move { id, .. }
            | MapEditOp::Remove(id)
            | MapEditOp::Describe(id, _)
            | MapEditOp::Renumber(id, _)
            | MapEditOp::Correct(Correction::Piece(id, _))
            | MapEditOp::Outline(Some(id), _) => vec![id],
            MapEditOp::Toggle(one, other) => vec![one, other],
            _ => Vec::new(),
        }
    }
}

impl EditableMap {
    pub fn new(shapes: Shapes, map_edit: MapEdit) -> EditableMap {
        EditableMap { keeps_borders: false, import_notes: Vec::new(), shapes, map_edit }
    }

    /// A map that takes the old one's place whole.
    pub fn fresh(shapes: Shapes, drawn: FullMap) -> EditableMap {
        EditableMap::new(shapes, MapEdit::replacing(drawn))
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

    /// A change that is refused may leave the map half changed.
    pub fn draw(
        &mut self,
        edit_op: MapEditOp,
        rules: &Ruleset,
        patches: Option<&Patches>,
        rng: &mut impl Rng,
    ) -> Result<(), RuleError> {
        let board = &mut self.map_edit.drawn.board;
        if !edit_op.locations().into_iter().all(|id| board.has(id)) {
            return Err(RuleError::NoSuchThing);
        }
        match edit_op {
            MapEditOp::Add(at) => {
                let id = self.add(self.next_id(), rules, rng)?;
                self.reshape(self.following(id), |shapes| shapes.put(id, at, patches))?;
                self.link_to_nearest(id);
            }
            MapEditOp::Move { id, to, keep_borders } => {
                let following = if keep_borders { BordersThatFollow::None } else { self.following(id) };
                self.reshape(following, |shapes| shapes.put(id, to, patches))?;
            }
            MapEditOp::Remove(id) => {
                board.remove(id);
                self.reshape(self.following(id), |shapes| shapes.take_off(id, patches))?;
            }
            MapEditOp::Describe(id, patch) => self.map_edit.drawn.describe(id, *patch),
            MapEditOp::Update(entries) => self.update(entries, rules, rng)?,
            MapEditOp::Toggle(one, other) => {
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
            MapEditOp::Renumber(id, number) => self.renumber(&[(id, number)].into()),
            MapEditOp::NumberInRows => self.renumber(&self.in_rows().into_iter().zip((1..).map(LocationId)).collect()),
            MapEditOp::HideNames(hidden) => self.shapes.hides_names = hidden,
            MapEditOp::ChangeLayout { layout, keep_borders } => {
                let keep_borders = keep_borders || layout == PictureLayout::Markers;
                let following = if keep_borders { BordersThatFollow::None } else { BordersThatFollow::All };
                self.reshape(following, |shapes| shapes.change_layout(layout, patches))?;
            }
            MapEditOp::Correct(correction) => {
                self.reshape(BordersThatFollow::All, |shapes| {
                    shapes.trace(patches, |tracer| tracer.correct(correction))
                })?;
            }
            MapEditOp::Outline(id, corners) => {
                let id = id.map_or_else(|| self.add(self.next_id(), rules, rng), Ok)?;
                self.reshape(self.following(id), |shapes| shapes.trace(patches, |tracer| tracer.outline(id, corners)))?;
            }
        }
        Ok(())
    }

    /// With a name and numbers by chance, and no shape yet.
    fn add(&mut self, id: LocationId, rules: &Ruleset, rng: &mut impl Rng) -> Result<LocationId, RuleError> {
        let full_map = &mut self.map_edit.drawn;
        if full_map.board.size() >= MAX_LOCATIONS || id.0 > MAX_LOCATION_ID {
            return Err(RuleError::MapSize);
        }
        let name = stock::unused_names(self.shapes.kind, &full_map.board, rng)
            .next()
            .expect("the stock has more names than a map has room");
        full_map.add(id, any_location(name, &rules.map, rng));
        Ok(id)
    }

    /// On a map whose regions never touch. A line that would run through a nearer location could not be seen.
    fn link_to_nearest(&mut self, id: LocationId) {
        if !self.shapes.has_lines() {
            return;
        }
        let own = self.shapes.centre(id);
        let mut others = Vec::from_iter(self.shapes.centres());
        others.retain(|&(other, _)| other != id);
        others.sort_by_key(|(_, centre)| centre.distance_squared(own));
        for (place, &(other, centre)) in others.iter().enumerate().take(NEW_LINES) {
            if others[..place].iter().all(|&(_, nearer)| rings::distance_to((own, centre), nearer) > MARKER_RADIUS) {
                self.map_edit.drawn.board.set_border(id, other, true);
            }
        }
    }

    /// A new row's neighbours lead back to it, unless their own rows list their neighbours.
    fn update(
        &mut self,
        entries: BTreeMap<LocationId, LocationPatch>,
        rules: &Ruleset,
        rng: &mut impl Rng,
    ) -> Result<(), RuleError> {
        let new: Vec<_> = entries.keys().copied().filter(|&id| !self.full_map().board.has(id)).collect();
        for &id in &new {
            self.add(id, rules, rng)?;
            let Location { capacity, income, .. } = &mut self.map_edit.drawn.board[id];
            (*capacity, *income) = (rules.map.usual_capacity(), rules.map.usual_income());
        }
        for &id in &new {
            let neighbours = entries[&id].neighbours.iter().flatten();
            let centres = neighbours.clone().filter_map(|other| Some(self.shapes.regions.get(other)?.centre));
            self.shapes.put_near(id, &Vec::from_iter(centres))?;
            neighbours.for_each(|&other| self.map_edit.drawn.board.set_border(id, other, true));
        }
        entries.into_iter().for_each(|(id, patch)| self.map_edit.drawn.describe(id, patch));
        Ok(())
    }

    fn in_rows(&self) -> Vec<LocationId> {
        let mut rest = Vec::from_iter(self.shapes.centres());
        rest.sort_by_key(|(_, centre)| centre.1);
        let mut ordered = Vec::new();
        while let Some(&(_, highest)) = rest.first() {
            let mut row: Vec<_> = rest.extract_if(.., |(_, centre)| centre.1 <= highest.1 + ROW_HEIGHT).collect();
            row.sort_by_key(|(_, centre)| centre.0);
            ordered.extend(row.into_iter().map(|(id, _)| id));
        }
        ordered
    }

    fn renumber(&mut self, wanted: &BTreeMap<LocationId, LocationId>) {
        let numbering = self.map_edit.renumber(wanted);
        let regions = std::mem::take(&mut self.shapes.regions);
        self.shapes.regions = regions.into_iter().map(|(id, region)| (numbering.of(id), region)).collect();
        self.shapes.marks.renumber(|id| numbering.of(id));
    }

    /// For a change to one location's shape.
    fn following(&self, id: LocationId) -> BordersThatFollow {
        if self.keeps_borders { BordersThatFollow::Of(id) } else { BordersThatFollow::All }
    }

    /// Borders follow where regions come to touch or cease to, and only there.
    fn reshape(
        &mut self,
        following: BordersThatFollow,
        change: impl FnOnce(&mut Shapes) -> Result<(), RuleError>,
    ) -> Result<(), RuleError> {
        let before = self.shapes.seams();
        change(&mut self.shapes)?;
        let after = self.shapes.seams();
        for &(one, other) in before.keys().chain(after.keys()) {
            let touch = after.contains_key(&(one, other));
            let may_change = match following {
                BordersThatFollow::All => true,
                BordersThatFollow::Of(id) => one == id || other == id,
                BordersThatFollow::None => false,
            };
            if may_change && touch != before.contains_key(&(one, other)) {
                self.map_edit.drawn.board.set_border(one, other, touch);
            }
        }
        Ok(())
    }
}
