//! The form of one location.

use strum::VariantArray;

use super::EditorPage;
use crate::rules::campaign::{
    Feature, Garrison, LONGEST_RULE, Location, LocationId, Lore, MOST_LORE, Nature, Particulars, Refusal, SeatId,
    World, bounds,
};
use crate::rules::dice::Face;
use crate::web::Result;
use crate::web::error::Error;
use crate::web::form::{Form, limited};
use crate::web::scene::Scene;

impl Scene {
    /// Whether the form has the fields for moving in.
    pub(super) fn edits_holdings(&self) -> bool {
        self.is_in_setup() && self.view().first_turn > 1
    }
}

/// The form sends every field back, so it must not outlive what play does to the location.
pub fn digest(world: &World, id: &LocationId) -> String {
    crate::rules::digest(&(world.board.get(*id), world.lore.get(id)))
}

pub fn read(scene: &Scene, world: &World) -> Result<Particulars> {
    let form = &scene.posted;
    if form.get("shown") != digest(world, &form.about(LocationId)?) {
        return Err(Refusal::Stale.into());
    }
    if form.rows().len() > MOST_LORE {
        return Err(Error::BadRequest);
    }
    let turn = |field| form.checked(field).then(|| form.amount(field, bounds::TURN)).transpose();
    let mut said = Particulars {
        name: Some(form.name("name")?),
        nature: Some(form.choice("nature")?),
        capacity: Some(form.amount("capacity", bounds::CAPACITY)?),
        income: Some(form.amount("income", bounds::INCOME)?),
        base: Some(form.checked("base")),
        opens_on: Some(turn("storm")?.unwrap_or(0)),
        ..Particulars::default()
    };
    if scene.view().viewer.sees_all() {
        (said.features, said.buildings) = (Some(features(form)?), Some(buildings(form)?));
    }
    if scene.edits_holdings() {
        said.owner = Some(form.optional("owner")?.map(SeatId));
        said.held_since = Some(turn("since")?.unwrap_or(0));
        said.revealed_on = Some(turn("revealed")?);
        said.treaty_percent = Some(form.checked("treaty").then(|| form.amount("treaty", bounds::SHARE)).transpose()?);
        said.garrison = Some(form.choice("garrison")?);
    }
    Ok(said)
}

/// A row that is left empty is no feature.
fn features(form: &Form) -> Result<Vec<(String, String)>> {
    let filled = |row: &i32| form.row(row).checked("title") || form.row(row).checked("rule");
    let feature = |row: &Form| Ok((row.name("title")?, limited("rule", row.text("rule")?, LONGEST_RULE)?));
    form.rows().into_iter().filter(filled).map(|row| form.in_row(row, feature)).collect()
}

fn buildings(form: &Form) -> Result<Vec<Face>> {
    let face = |row| form.row(row).optional::<i32>("building").transpose();
    let faces: Vec<_> = form.rows().into_iter().filter_map(face).collect::<Result<_>>()?;
    Ok(faces.into_iter().filter_map(|pips| pips.try_into().ok()).collect())
}

impl EditorPage<'_> {
    /// S2: a sealed curator hides no city, though one that they know of stays.
    pub(super) fn natures(&self, current: &Nature) -> Vec<Nature> {
        let free = self.v.view().viewer.sees_all() || self.v.edits_holdings() || *current == Nature::City;
        Nature::VARIANTS.iter().copied().filter(|&nature| free || nature != Nature::City).collect()
    }

    pub(super) fn garrisons(&self) -> &'static [Garrison] {
        Garrison::VARIANTS
    }

    /// With one to spare.
    pub(super) fn feature_rows<'l>(&self, lore: &'l Lore) -> Vec<(&'l str, &'l str)> {
        let words = |feature: &'l Feature| (self.v.text(&feature.name), self.v.text(&feature.rule));
        lore.features.iter().map(words).chain([("", "")]).take(MOST_LORE).collect()
    }

    /// With one to spare.
    pub(super) fn building_rows(&self, lore: &Lore) -> Vec<String> {
        lore.buildings.iter().map(Face::to_string).chain([String::new()]).take(MOST_LORE).collect()
    }

    pub(super) fn building_options(&self) -> [(Face, &str); 6] {
        Face::ALL.map(|face| (face, self.v.text(&face.row(&self.v.view().rules.buildings).name)))
    }

    /// The storm, the owner, held since, revealed, and the treaty, each empty for none.
    pub(super) fn blanks(&self, location: &Location) -> [String; 5] {
        let above_zero = |turn: i32| (turn > 0).then_some(turn);
        let (owner, treaty) = (location.owner.map(|seat| seat.0), location.treaty.map(|treaty| treaty.percent));
        let revealed = location.revealed_on.map(|turn| above_zero(turn).unwrap_or(self.v.view().first_turn - 1));
        [above_zero(location.opens_on), owner, above_zero(location.held_since), revealed, treaty]
            .map(|number| number.map(|number| number.to_string()).unwrap_or_default())
    }
}
