//! Bringing in an army list: a file or pasted text, then a preview to correct. Nothing is stored until that is sent.

use std::collections::BTreeMap;
use std::rc::Rc;

use actix_web::web::{Bytes, Path};
use askama::Template;

use crate::formats::roster::{Heading, List, Listed};
use crate::rules::campaign::{Army, MOST_UNITS, Points, Profile, SeatId, UnitRole};
use crate::web::error::{Complaint, Error};
use crate::web::form::{Flaw, Form, flaw};
use crate::web::scene::{Member, Scene};
use crate::web::{Answer, Result};

#[derive(Template)]
#[template(path = "army/import.html")]
struct ImportPage<'a> {
    v: &'a Scene,
    seat: SeatId,
    army: &'a Army,
    /// What reading the file has to say.
    notes: Vec<String>,
}

fn page(scene: &Scene, seat: SeatId, notes: Vec<String>) -> Answer {
    scene.render(&ImportPage { v: scene, seat, army: scene.army_of(seat)?, notes })
}

pub async fn show(scene: Scene, path: Path<(String, SeatId)>) -> Answer {
    page(&scene, path.1, Vec::new())
}

pub async fn post(Member(mut scene): Member, path: Path<(String, SeatId)>) -> Answer {
    let answer = match scene.posted.action() {
        "read" => read(&mut scene, path.1).await,
        _ if scene.posted.checked("look") => page(&scene, path.1, Vec::new()),
        _ => import(&scene, path.1).await,
    };
    scene.or_again(answer, |scene| show(scene, path)).await
}

/// The list becomes a posted form, so that the preview is drawn in one way before and after its corrections.
async fn read(scene: &mut Scene, seat: SeatId) -> Answer {
    let army = scene.army_of(seat)?;
    let pasted = Bytes::from(scene.posted.get("pasted").to_owned());
    let file = [scene.file.clone(), pasted].into_iter().find(|bytes| !bytes.is_empty());
    let list = scene.site.read_army_list(file.ok_or(flaw("file", Flaw::NoList))?).await?;

    let total = |stated| scene.t("import-total-differs").with("stated", stated).with("total", list.total());
    let skipped = (!list.skipped.is_empty()).then(|| scene.t("import-skipped").with("names", list.skipped.join(", ")));
    let notes = list.disputed_total().map(total).into_iter().chain(skipped).map(|note| note.to_string()).collect();
    scene.visit.posted = Rc::new(preview(&list, army));
    page(scene, seat, notes)
}

fn preview(list: &List, army: &Army) -> Form {
    let mut owned: Vec<_> = army.living().map(|(_, unit)| &unit.profile).filter(|_| army.approved).collect();
    let mut rows: Vec<Vec<(&str, String)>> = Vec::new();
    for unit in &list.units {
        // A list exported for a purchase often holds the old army too.
        let known = owned.iter().position(|own| own.name.starts_with(&unit.name) && own.points == unit.points);
        let mark = match known.map(|index| owned.swap_remove(index)) {
            Some(_) => ("note", "owned".into()),
            None if unit.heading == Heading::Fortification => ("note", "fortification".into()),
            None => ("taken", "on".into()),
        };
        let parent = rows.len();
        rows.push([fields(unit), vec![mark]].concat());
        for (name, points) in unit.transports.iter().cloned() {
            let (heading, vehicle) = (Heading::Role(UnitRole::Transport), Some(true));
            let transport = Listed { name, heading, points, vehicle, models: 1, ..Listed::default() };
            rows.push([fields(&transport), vec![("within", parent.to_string())]].concat());
        }
    }
    let rows = rows.into_iter().enumerate();
    let cells =
        rows.flat_map(|(row, cells)| cells.into_iter().map(move |(name, value)| (format!("{row}.{name}"), value)));
    cells.chain([("do".into(), "import".into())]).collect()
}

fn fields(unit: &Listed) -> Vec<(&'static str, String)> {
    let role = if let Heading::Role(role) = unit.heading { role.into() } else { "" };
    vec![
        ("name", unit.name.clone()),
        ("role", role.into()),
        ("points", unit.points.to_string()),
        ("vehicle", if unit.vehicle == Some(true) { "on" } else { "" }.into()),
        ("models", unit.models.to_string()),
        ("painted", unit.painted.unwrap_or(0).to_string()),
    ]
}

/// The ticked rows. A transport that is split out takes its points out of its unit.
fn profiles(form: &Form) -> Result<Vec<Profile>> {
    let mut profiles = BTreeMap::new();
    for row in rows(form).filter(|row| form.row(row).checked("taken")) {
        let mut profile = form.in_row(row, super::profile)?;
        if let Some(parent) = form.row(row).get("within").parse().ok().and_then(|parent: i32| profiles.get_mut(&parent))
        {
            let Profile { points, .. } = parent;
            if profile.points > *points {
                let most = usize::try_from(*points).unwrap_or_default();
                return Err(Error::Complaint(Complaint::Cell(row, "points", Flaw::NotInRange(0, most))));
            }
            *points -= profile.points;
        }
        if form.checked("all_painted") {
            profile.painted = profile.models;
        }
        profiles.insert(row, profile);
    }
    Ok(profiles.into_values().collect())
}

/// Every unit may bring a transport.
fn rows(form: &Form) -> impl Iterator<Item = i32> {
    form.rows().into_iter().take(2 * MOST_UNITS)
}

async fn import(scene: &Scene, seat: SeatId) -> Answer {
    let profiles = Some(profiles(&scene.posted)?).filter(|profiles| !profiles.is_empty());
    scene.recruit(seat, profiles.ok_or(flaw("units", Flaw::NoUnits))?).await?;
    let buying = scene.posted.checked("buying");
    scene.done("done-imported", &if buying { scene.purchases_url(&seat) } else { scene.army_url(&seat) })
}

impl ImportPage<'_> {
    fn rows(&self) -> Vec<i32> {
        rows(&self.v.posted).collect()
    }

    /// Of the ticked rows, as far as their points can be read.
    fn total(&self) -> Points {
        let form = &self.v.posted;
        let ticked = rows(form).map(|row| form.row(row)).filter(|row| row.checked("taken"));
        let apart = ticked.filter(|row| !row.checked("within") || !form.row(row.get("within")).checked("taken"));
        apart.filter_map(|row| row.amount("points", super::POINTS).ok()).sum()
    }

    fn is_over_budget(&self) -> bool {
        self.room().is_some_and(|room| self.total() > room)
    }

    /// What there is to spend. None for an army that is moving in.
    fn room(&self) -> Option<Points> {
        let kept = if self.v.posted.checked("replacing") { 0 } else { self.army.points() };
        let view = self.v.view();
        let starting = (!view.players[&self.seat].charter.veteran).then_some(view.rules.army.starting_points - kept);
        view.spending(self.seat).map(|spending| spending.bank).or(starting)
    }
}
