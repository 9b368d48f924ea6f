//! What the preview of an imported list starts out with: roles, the hero, and which units are new.

use std::collections::BTreeMap;

use formats::roster::{Heading, ImportedList, ImportedUnit};
use rules::campaign::{Army, Points, Profile, UnitRole};

use crate::web::campaign::army::matching;
use crate::web::campaign::context::CampaignContext;
use crate::web::campaign::list_preview::{self, Group, Row, tick};
use crate::web::form::Form;
use crate::wording::imports;

/// No more vehicles than this are one unit.
const MAX_SQUADRON: i32 = 3;
const MIN_SQUAD: i32 = 5;
const MAX_TROOPER_POINTS: Points = 20;
const MIN_HEAVY_POINTS: Points = 100;
const MIN_LORD_OF_WAR_POINTS: Points = 400;

/// `army` has the units that are on order too.
pub fn form(cx: &CampaignContext, list: &ImportedList, army: &Army) -> Form {
    let mut rows = with_transports(cx, list_preview::rows(cx.lang, list));
    let mut notes = imports::list_notes(cx.lang, list);
    if army.approved {
        notes.extend(mark_owned(cx, &mut rows, army));
    }
    let rules = &cx.view().rules.army;
    let mut has_a_leader =
        army.approved || list.units.iter().any(|unit| unit.warlord || unit.heading == Heading::Role(UnitRole::Hq));
    let mut hero = None;
    for (number, row) in rows.iter_mut().enumerate() {
        let unit = &row.unit;
        let role = role(unit, !has_a_leader && row.is_taken);
        has_a_leader |= role == UnitRole::Hq && row.is_taken;
        let is_on_foot = matches!(
            unit.heading,
            Heading::Role(UnitRole::Hq | UnitRole::Troops) | Heading::Suggests(UnitRole::Elites)
        );
        let vehicle = unit.vehicle.or((role == UnitRole::Transport).then_some(true));
        let may_be_a_vehicle = vehicle.is_none() && !is_on_foot && !unit.warlord && unit.models <= MAX_SQUADRON;
        let profile = Profile { vehicle: vehicle == Some(true), ..Profile::new(String::new(), role, 0) };
        hero = hero.or((unit.warlord && row.is_taken && profile.can_lead(rules)).then_some(number));
        row.more.extend([
            ("role", <&str>::from(role).into()),
            ("proposed", tick(rules.force_chart && !matches!(unit.heading, Heading::Role(_)))),
            ("vehicle", tick(profile.vehicle)),
            ("asks_vehicle", tick(may_be_a_vehicle && rules.rolls_for_casualties)),
            ("painted", unit.painted.unwrap_or(0).to_string()),
            ("datasheet", if unit.datasheet.is_empty() { &unit.name } else { &unit.datasheet }.clone()),
        ]);
    }
    let hero = hero.map(|number| number.to_string()).unwrap_or_default();
    list_preview::to_form(rows, notes, vec![("do", "import".into()), ("hero", hero)])
}

/// The list's own, or else the likeliest. With `may_lead`, a single model is taken for the army's leader.
fn role(unit: &ImportedUnit, may_lead: bool) -> UnitRole {
    let is_cheap_squad = unit.models >= MIN_SQUAD && unit.points / unit.models <= MAX_TROOPER_POINTS;
    match unit.heading {
        Heading::Role(role) => role,
        _ if unit.warlord || (may_lead && unit.models == 1 && unit.vehicle != Some(true)) => UnitRole::Hq,
        _ if unit.models == 1 && unit.points >= MIN_LORD_OF_WAR_POINTS => UnitRole::LordOfWar,
        Heading::Suggests(UnitRole::Elites) | Heading::Unassigned if is_cheap_squad => UnitRole::Troops,
        Heading::Suggests(role) => role,
        _ if unit.vehicle == Some(true) || (unit.models == 1 && unit.points >= MIN_HEAVY_POINTS) => {
            UnitRole::HeavySupport
        }
        _ => UnitRole::Elites,
    }
}

/// A transport inside a unit gets a row under it, and neither it nor a fortification is ticked.
fn with_transports(cx: &CampaignContext, listed: Vec<Row>) -> Vec<Row> {
    let mut rows = Vec::new();
    for mut row in listed {
        if row.unit.heading == Heading::Fortification {
            (row.is_taken, row.note) = (false, cx.lang.t("import-fortification").to_string());
        }
        let within = rows.len();
        let transport = |(name, points)| Row {
            unit: ImportedUnit {
                name,
                points,
                heading: Heading::Role(UnitRole::Transport),
                models: 1,
                ..ImportedUnit::default()
            },
            group: row.group,
            is_taken: false,
            note: cx.lang.t("import-split").to_string(),
            more: vec![("within", within.to_string())],
        };
        let transports = Vec::from_iter(row.unit.transports.iter().cloned().map(transport));
        rows.push(row);
        rows.extend(transports);
    }
    rows
}

/// A list that is exported for a purchase often holds the old army too, and then those units are not ticked. One with
/// less than half of the army holds only what is to be bought. Returns a note on which of the two it was taken for.
fn mark_owned(cx: &CampaignContext, rows: &mut [Row], army: &Army) -> Option<String> {
    let units = rows.iter().take_while(|row| row.group == Group::Units).map(|row| row.unit.clone());
    let found: BTreeMap<_, _> = matching::find(army, &Vec::from_iter(units));
    if 2 * found.len() < army.living().count() {
        return (!found.is_empty()).then(|| cx.lang.t("import-all-new").to_string());
    }
    for (place, id) in found {
        let (row, own) = (&mut rows[place], &army.units[&id].profile);
        let is_dearer = row.unit.points > own.points && row.unit.transports.is_empty();
        let note = cx.lang.t(if is_dearer { "import-owned-cheaper" } else { "import-owned" });
        (row.is_taken, row.note) = (false, note.with("name", &own.name).with("points", own.points).to_string());
    }
    None
}
