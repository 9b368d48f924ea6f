//! Putting a location's shape on a map, and taking it off. Borders are not touched here.

use pictures::Patches;
use rules::campaign::{LocationId, RuleError};

use crate::on_picture::marker;
use crate::relief::Relief;
use crate::tracing::Tracer;
use crate::{MapKind, PictureLayout, Point, Shapes, hexes, stars};

/// How near to another centre a location may be put.
const MIN_GAP: f64 = 30.0;
/// The same, for one that the site puts.
const ROOMY_GAP: f64 = 62.0;
const SEARCH_STEP: usize = 20;

impl Shapes {
    /// Fails if they are not traced. Otherwise `patches` are those of their picture.
    pub(super) fn trace(
        &mut self,
        patches: Option<&Patches>,
        change: impl FnOnce(&mut Tracer) -> Result<(), RuleError>,
    ) -> Result<(), RuleError> {
        let patches = patches.filter(|_| self.is_traced()).ok_or(RuleError::Stale)?;
        let mut tracer = Tracer::new(self, patches);
        change(&mut tracer)?;
        tracer.finish()
    }

    /// Where the curator has tapped, be it a new location or one that is moved.
    pub(super) fn put(&mut self, id: LocationId, at: Point, patches: Option<&Patches>) -> Result<(), RuleError> {
        if self.is_traced() {
            return self.trace(patches, |tracer| tracer.place(id, at));
        }
        self.redraw(id, Some(self.site(id, at)?));
        Ok(())
    }

    /// In the free spot that is nearest to its neighbours. On a traced picture it is a marker.
    pub(super) fn put_near(&mut self, id: LocationId, neighbours: &[Point]) -> Result<(), RuleError> {
        let across = |side: i32| (0..=side).step_by(SEARCH_STEP);
        let mut spots: Vec<_> =
            across(self.width).flat_map(|x| across(self.height).map(move |y| Point(x, y))).collect();
        spots.sort_by_cached_key(|&spot| neighbours.iter().map(|other| other.distance_squared(spot)).sum::<i64>());
        let is_roomy = |site: &Point| self.regions.values().all(|other| other.centre.distance(*site) >= ROOMY_GAP);
        let site =
            spots.into_iter().find_map(|spot| self.site(id, spot).ok().filter(is_roomy)).ok_or(RuleError::TooClose)?;
        if self.is_traced() {
            self.regions.insert(id, marker(site));
        } else {
            self.redraw(id, Some(site));
        }
        Ok(())
    }

    pub(super) fn take_off(&mut self, id: LocationId, patches: Option<&Patches>) -> Result<(), RuleError> {
        if !self.is_traced() {
            self.marks.forget(id);
            self.redraw(id, None);
            return Ok(());
        }
        self.trace(patches, |tracer| {
            tracer.remove(id);
            Ok(())
        })
    }

    /// The same locations on the same picture, with shapes of another kind. If it is traced, each gets the territory
    /// that its number stands on, unless an earlier one has it.
    pub(super) fn change_layout(&mut self, layout: PictureLayout, patches: Option<&Patches>) -> Result<(), RuleError> {
        let key = self.backdrop.clone().filter(|_| layout != self.layout).ok_or(RuleError::NoChange)?;
        let patches = patches.filter(|_| layout == PictureLayout::Traced);
        let size = (self.width.unsigned_abs(), self.height.unsigned_abs());
        // A picture is always traced in the same frame, so its marks are good again if the curator goes back to that.
        *self = Shapes { marks: self.marks.clone(), ..self.on_picture(key, size, layout, patches) };
        if !self.is_traced() {
            return Ok(());
        }
        let centres = self.centres();
        self.trace(patches, |tracer| {
            centres.into_iter().for_each(|(id, centre)| tracer.place(id, centre).unwrap_or_default());
            Ok(())
        })
    }

    /// The spot within the frame that is nearest to `at`, if no other location is too close to it.
    fn site(&self, own: LocationId, at: Point) -> Result<Point, RuleError> {
        let site = Point(at.0.clamp(0, self.width), at.1.clamp(0, self.height));
        let (site, gap) = match (self.kind, self.regions.values().next()) {
            (MapKind::Hexes, Some(any)) => (hexes::snap(site, any.centre), MIN_GAP),
            (MapKind::Stars, _) => (site, 2.0 * stars::RADIUS + MIN_GAP / 2.0),
            (MapKind::Hexes | MapKind::Island, _) => (site, MIN_GAP),
        };
        let mut others = self.regions.iter().filter(|&(&id, _)| id != own);
        if others.all(|(_, other)| other.centre.distance(site) >= gap) { Ok(site) } else { Err(RuleError::TooClose) }
    }

    /// Puts a region somewhere, or nowhere.
    fn redraw(&mut self, id: LocationId, to: Option<Point>) {
        if self.backdrop.is_some() {
            let mut sites = self.centres();
            sites.remove(&id);
            sites.extend(to.map(|to| (id, to)));
            *self = self.around(sites);
            return;
        }
        match self.kind {
            MapKind::Island => self.cut_out(id),
            MapKind::Hexes | MapKind::Stars => drop(self.regions.remove(&id)),
        }
        match (self.kind, to) {
            (_, None) => {}
            (MapKind::Island, Some(to)) => self.cut_in(id, to),
            (MapKind::Hexes, Some(to)) => {
                self.regions.insert(id, hexes::hex_at(to, Relief::default().terrain(to.exact())));
            }
            (MapKind::Stars, Some(to)) => drop(self.regions.insert(id, stars::planet_at(id, to))),
        }
        *self = std::mem::take(self).framed();
    }
}
