//! The form of one location.

use std::collections::BTreeMap;

use rules::campaign::{
    Card, FullMap, Garrison, HiddenFacts, Location, LocationId, LocationPatch, MAX_FEATURES, MAX_RULE_LEN, TeamId,
    TrueKind,
};
use rules::dice::Face;
use serde::{Deserialize, Serialize};
use strum::VariantArray;

use super::EditorPage;
use crate::web::Result;
use crate::web::campaign::context::CampaignContext;
use crate::web::error::WebError;
use crate::web::form::{
    CapacityInput, Form, IncomeInput, InfluenceInput, LongText, Name, Optional, Picked, ShareInput, Tick, TurnInput,
};

/// Whether the form has the fields for moving in.
pub(super) fn edits_holdings(cx: &CampaignContext) -> bool {
    cx.view().is_in_setup() && cx.view().first_turn > 1
}

/// Whether the curator can say who starts where (L6). An army that has only a base is given one by the site.
pub(super) fn edits_owners(cx: &CampaignContext) -> bool {
    let view = cx.view();
    edits_holdings(cx) || (view.is_in_setup() && (!view.has_limited_seats() || view.rules.land.starting_locations > 1))
}

#[derive(Deserialize)]
struct LocationForm {
    name: Name,
    kind: Picked<TrueKind>,
    capacity: CapacityInput,
    income: IncomeInput,
    base: Tick,
    /// The turn in which the storm over it lifts.
    storm: Optional<TurnInput>,
}

/// The fields that a sealed curator does not have. The form's rows are [`FeatureRow`]s.
#[derive(Deserialize)]
struct HiddenFactsForm {
    /// Each by its face in the ruleset's table.
    #[serde(default)]
    buildings: BTreeMap<usize, Optional<Picked<i32>>>,
}

#[derive(Deserialize)]
struct FeatureRow {
    title: Name,
    rule: LongText<MAX_RULE_LEN>,
}

/// It has the owner, or under rules of influence each team's share.
#[derive(Deserialize)]
struct OwnerForm {
    owner: Optional<Picked<TeamId>>,
    #[serde(default)]
    influence: BTreeMap<TeamId, Optional<InfluenceInput>>,
}

/// The fields for moving a campaign in.
#[derive(Deserialize)]
struct HoldingForm {
    since: Optional<TurnInput>,
    revealed: Optional<TurnInput>,
    treaty: Optional<ShareInput>,
    garrison: Picked<Garrison>,
}

pub fn read(cx: &CampaignContext, full_map: &FullMap) -> Result<LocationPatch> {
    let form = cx.posted();
    form.check_shown(&shown(full_map, &form.about()?))?;
    let LocationForm { name, kind, capacity, income, base, storm } = form.read()?;
    let mut patch = LocationPatch {
        name: Some(name.0),
        true_kind: Some(kind.0),
        capacity: Some(capacity.0),
        income: Some(income.0),
        base: Some(base.0),
        opens_on: Some(storm.0.unwrap_or(0)),
        ..LocationPatch::default()
    };
    if cx.view().viewer.sees_all() {
        read_hidden_facts(form, &mut patch)?;
    }
    if edits_owners(cx) {
        let OwnerForm { owner, influence } = form.read()?;
        if cx.view().rules.has_influence() {
            patch.influence =
                Some(influence.into_iter().filter_map(|(team, amount)| Some((team, amount.0?))).collect());
        } else {
            patch.owner = Some(owner.0);
        }
    }
    if edits_holdings(cx) {
        let HoldingForm { since, revealed, treaty, garrison } = form.read()?;
        patch.held_since = Some(since.0.unwrap_or(0));
        patch.revealed_on = Some(revealed.0);
        patch.treaty_percent = Some(treaty.0);
        patch.garrison = Some(garrison.0);
    }
    Ok(patch)
}

/// A row that is left empty is no feature.
fn read_hidden_facts(form: &Form, patch: &mut LocationPatch) -> Result<()> {
    let HiddenFactsForm { buildings } = form.read()?;
    let rows = form.rows();
    if rows.len().max(buildings.len()) > MAX_FEATURES {
        return Err(WebError::BadRequest);
    }
    let filled = rows.values().filter(|row| !row.is_blank());
    patch.features =
        Some(filled.map(|row| row.read().map(|FeatureRow { title, rule }| (title.0, rule.0))).collect::<Result<_>>()?);
    patch.buildings = Some(buildings.into_values().filter_map(|pips| pips.0?.try_into().ok()).collect());
    Ok(())
}

/// The form sends every field back, so it must not outlive a change that play makes to this.
pub fn shown<'a>(full_map: &'a FullMap, id: &LocationId) -> impl Serialize + use<'a> {
    (full_map.board.get(*id), full_map.hidden_facts.get(id))
}

impl EditorPage<'_> {
    /// A sealed curator hides no city, though one that they know of stays (S2).
    pub(super) fn kinds(&self, current: &TrueKind) -> Vec<TrueKind> {
        let free = self.cx.view().viewer.sees_all() || edits_holdings(self.cx) || *current == TrueKind::City;
        let rules = &self.cx.view().rules;
        let is_offered = |kind: &TrueKind| match kind {
            TrueKind::Plain => true,
            TrueKind::City => free && rules.has_cities(),
            TrueKind::Razed => rules.has_cities(),
            TrueKind::Key => rules.land.keys,
            TrueKind::Anomaly => rules.land.anomaly,
        };
        TrueKind::VARIANTS.iter().copied().filter(is_offered).collect()
    }

    pub(super) fn influence(&self, location: &Location, team: &TeamId) -> String {
        location.influence.get(team).map(i32::to_string).unwrap_or_default()
    }

    pub(super) fn garrisons(&self) -> &'static [Garrison] {
        Garrison::VARIANTS
    }

    /// With one to spare.
    pub(super) fn feature_rows<'l>(&self, hidden_facts: &'l HiddenFacts) -> Vec<(&'l str, &'l str)> {
        let words = |feature: &'l Card| {
            (self.cx.lang.text(&feature.name), feature.rule.as_ref().map_or("", |rule| self.cx.lang.text(rule)))
        };
        hidden_facts.features.iter().map(words).chain([("", "")]).take(MAX_FEATURES).collect()
    }

    /// With one to spare.
    pub(super) fn building_rows(&self, hidden_facts: &HiddenFacts) -> Vec<String> {
        hidden_facts.buildings.iter().map(Face::to_string).chain([String::new()]).take(MAX_FEATURES).collect()
    }

    pub(super) fn building_options(&self) -> [(Face, &str); 6] {
        Face::ALL.map(|face| (face, self.cx.lang.text(&face.row(&self.cx.view().rules.buildings).name)))
    }

    /// The storm, the owner, held since, revealed, and the treaty, each empty for none.
    pub(super) fn blanks(&self, location: &Location) -> [String; 5] {
        let above_zero = |turn: i32| (turn > 0).then_some(turn);
        let owner = location.owner.map(|team| team.0);
        let treaty = location.treaty.map(|treaty| treaty.percent);
        let revealed = location.revealed_on.map(|turn| above_zero(turn).unwrap_or(self.cx.view().first_turn - 1));
        [above_zero(location.opens_on), owner, above_zero(location.held_since), revealed, treaty]
            .map(|number| number.map(|number| number.to_string()).unwrap_or_default())
    }
}
