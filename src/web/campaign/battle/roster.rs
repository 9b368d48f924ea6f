//! The roster's form. The rules check it each time that it is drawn, which static/js/live.js asks for at every change.

use crate::rules::campaign::{
    BattleView, Condition, Detachment, Fortification, Levy, Points, Rank, SeatId, Selection, Slots, Unit, UnitId,
};
use crate::web::Result;
use crate::web::campaign::army::POINTS;
use crate::web::form::Form;
use crate::web::scene::Scene;
use crate::web::words::Line;

const MOST_FORTIFICATIONS: usize = 20;

pub struct RosterForm<'a> {
    pub levy: Levy<'a>,
    /// As just posted, or else as saved, or else as the rules suggest.
    pub selection: Selection,
    pub breaches: Vec<Line>,
    /// What is wrong with the saved roster, now that other battles have been fought (A3).
    pub lapses: Vec<Line>,
    pub saved: bool,
    pub changeable: bool,
}

pub fn selection(form: &Form) -> Result<Selection> {
    let rows = form.rows().into_iter().take(MOST_FORTIFICATIONS);
    let filled = rows.filter(|row| ["name", "points"].iter().any(|field| form.row(row).checked(field)));
    let read = |row: &Form| Ok(Fortification { name: row.name("name")?, points: row.amount("points", POINTS)? });
    let fortifications = filled.map(|row| form.in_row(row, read)).collect::<Result<_>>()?;
    Ok(Selection { fortifications, ..units(form) })
}

fn units(form: &Form) -> Selection {
    let (units, allies) = (form.row("unit"), form.checked("allies"));
    let picked = units.rows().into_iter().filter(|id| units.row(id).checked("in")).map(|id| {
        let allied = allies && units.row(id).checked("allied");
        (UnitId(id), if allied { Detachment::Allied } else { Detachment::Main })
    });
    let formation = |field| form.checked(field).then(|| form.get(field).into());
    Selection {
        units: picked.collect(),
        main_formation: formation("main"),
        allied_formation: formation("allied").filter(|_| allies),
        fortifications: Vec::new(),
    }
}

impl<'a> RosterForm<'a> {
    /// None with armies off, and for an army that is not approved.
    pub fn new(scene: &'a Scene, seen: &BattleView, seat: SeatId) -> Option<RosterForm<'a>> {
        let levy = scene.view().levy(seen, seat)?;
        let check = |selection| levy.check(selection).into_iter().map(|breach| scene.breach(seat, breach)).collect();
        let saved = seen.battle.rosters.get(&seat).map(|roster| &roster.selection);
        let selection = match scene.posted.action() {
            "roster" => {
                let posted = selection(&scene.posted).unwrap_or_else(|_| units(&scene.posted));
                match levy.suggest().filter(|_| scene.posted.get("look") == "suggest") {
                    Some(suggested) => Selection { fortifications: posted.fortifications, ..suggested },
                    None => posted,
                }
            }
            _ => saved.cloned().or_else(|| levy.suggest()).unwrap_or_default(),
        };
        let (breaches, lapses): (_, Vec<_>) = (check(&selection), saved.map(check).unwrap_or_default());
        let changeable = !seen.battle.shown || saved.is_none() || !lapses.is_empty();
        Some(RosterForm { breaches, lapses, saved: saved.is_some(), changeable, selection, levy })
    }

    pub fn points(&self) -> Points {
        self.levy.points(&self.selection)
    }

    /// Those that may be picked, and those that were and no longer may.
    pub fn units(&self) -> Vec<(UnitId, &Unit)> {
        let available: Vec<_> = self.levy.available().map(|(id, _)| id).collect();
        let all = self.levy.army.units.iter().map(|(&id, unit)| (id, unit));
        let mut units: Vec<_> = all.filter(|(id, _)| available.contains(id) || self.has(id)).collect();
        units.sort_by_key(|(_, unit)| (unit.rank() != Some(Rank::Hero), unit.profile.role));
        units
    }

    /// The living units that have to stay at home, each with the reason.
    pub fn left_out(&self, scene: &Scene) -> String {
        let why = |id, unit: &Unit| match unit.condition {
            Condition::Fit if self.levy.unrolled.contains(&id) => scene.t("condition-unrolled"),
            Condition::Fit => scene.t("roster-hero-busy"),
            _ => scene.condition(unit),
        };
        let offered = self.units();
        let rest = self.levy.army.living().filter(|(id, _)| offered.iter().all(|(other, _)| other != id));
        rest.map(|(id, unit)| format!("{} ({})", unit.profile.name, why(id, unit))).collect::<Vec<_>>().join(", ")
    }

    pub fn has(&self, id: &UnitId) -> bool {
        self.selection.units.contains_key(id)
    }

    pub fn is_allied(&self, id: &UnitId) -> bool {
        self.selection.units.get(id) == Some(&Detachment::Allied)
    }

    pub fn has_allies(&self) -> bool {
        self.selection.units.keys().any(|id| self.is_allied(id))
    }

    /// The chart's shape, whose name is empty, and the formations'.
    pub fn shapes(&self, detachment: &Detachment) -> Vec<(&str, &Slots)> {
        let shapes = self.levy.charter.detachments(self.levy.rules, *detachment);
        shapes.map(|(name, slots)| (name.map_or("", String::as_str), slots)).collect()
    }

    pub fn has_shape(&self, detachment: &Detachment, name: &str) -> bool {
        self.selection.formation(*detachment).map_or("", String::as_str) == name
    }

    /// B3: whether any may be taken.
    pub fn may_fortify(&self) -> bool {
        let everyone = self.levy.available().map(|(id, _)| (id, Detachment::Main)).collect();
        let with_watchtower = self.levy.has_watchtower(&Selection { units: everyone, ..Selection::default() });
        self.levy.fortification > 0 || with_watchtower || !self.selection.fortifications.is_empty()
    }

    /// Each with its points, and then blank rows to fill.
    pub fn fortification_rows(&self) -> Vec<(String, String)> {
        let taken = self.selection.fortifications.iter().map(|fort| (fort.name.clone(), fort.points.to_string()));
        taken.chain(vec![Default::default(); 2]).take(MOST_FORTIFICATIONS).collect()
    }
}
