//! One unit: what its player may rewrite, and what it had come to before its campaign moved in.

use std::collections::BTreeMap;

use actix_web::web::Path;
use askama::Template;
use rules::campaign::{Army, ArmyEdit, Career, Command, Condition, Rank, RuleError, SeatId, Skill, Unit, UnitId};
use serde::Deserialize;
use strum::VariantArray;

use crate::app::commands;
use crate::urls::SeatUrl;
use crate::web::campaign::army::{ConditionChoice, DAMAGE_PERCENT, army_of};
use crate::web::campaign::context::{CampaignContext, Member};
use crate::web::error::WebError;
use crate::web::form::{LongText, Optional, Picked, Tick, XpInput, ticked};
use crate::web::{Response, Result, assets, confirm, html};
use crate::wording;

type UnitPath = Path<(String, SeatId, UnitId)>;

#[derive(Template)]
#[template(path = "army/unit.html")]
struct UnitPage<'a> {
    cx: &'a CampaignContext,
    seat: SeatId,
    army: &'a Army,
    unit: &'a Unit,
}

pub async fn show(cx: CampaignContext, path: UnitPath) -> Response {
    let seat = path.1;
    let army = army_of(&cx, path.1)?;
    match army.units.get(&path.2) {
        Some(unit) => cx.render(&UnitPage { cx: &cx, seat, army, unit }),
        None => cx.moved_on(cx.urls.army(&seat)),
    }
}

#[derive(Deserialize)]
#[serde(rename_all = "kebab-case")]
enum Action {
    Revise,
    Dismiss,
}

/// It has the fields of a profile too, and for an army that is moving in those of a [`CareerForm`].
#[derive(Deserialize)]
struct ReviseForm {
    /// The character's scars, by their place in its list.
    #[serde(default)]
    rows: BTreeMap<usize, ScarRow>,
    hero: Tick,
}

#[derive(Deserialize)]
struct ScarRow {
    note: LongText,
}

#[derive(Deserialize)]
struct CareerForm {
    rank: Optional<Picked<Rank>>,
    xp: Optional<XpInput>,
    /// By their place in the ruleset's list.
    #[serde(default)]
    skills: BTreeMap<usize, Tick>,
}

pub async fn post(Member(cx): Member, path: UnitPath) -> Response {
    let response = act(&cx, path.1, path.2).await;
    cx.or_redraw(response, |cx| show(cx, path)).await
}

async fn act(cx: &CampaignContext, seat: SeatId, id: UnitId) -> Response {
    let army = army_of(cx, seat)?;
    let unit = army.units.get(&id).ok_or(RuleError::NoSuchThing)?;
    let edits = match cx.posted().action()? {
        Action::Revise => revision(cx, id, unit, !army.approved && cx.view().players[&seat].grants.veteran)?,
        Action::Dismiss => {
            if let Some(page) = confirm::ask(cx, confirm::question(cx, "dismiss", &unit.profile.name))? {
                return Ok(page);
            }
            vec![ArmyEdit::RemoveUnit(id)]
        }
    };
    // Each edit raises the army's revision.
    let first = cx.posted().revision()?;
    let edits =
        (0..).zip(edits).map(|(done, edit)| Command::EditArmy { seat, revision: first.saturating_add(done), edit });
    commands::execute_all(cx.app(), &cx.access, edits).await?;
    cx.done("done-saved", &cx.urls.army(&seat))
}

fn revision(cx: &CampaignContext, id: UnitId, unit: &Unit, is_moving_in: bool) -> Result<Vec<ArmyEdit>> {
    let mut edits = vec![ArmyEdit::ChangeUnit(id, super::profile(cx.posted())?)];
    if is_moving_in {
        edits.push(ArmyEdit::SetCareer(id, career(cx)?));
    }
    let ReviseForm { rows, hero } = cx.posted().read()?;
    let scars = unit.character.as_ref().map_or(0, |character| character.scars.len());
    let notes = rows.into_iter().filter(|&(index, _)| index < scars);
    edits.extend(notes.map(|(index, row)| ArmyEdit::NoteScar(id, index, row.note.0)));
    edits.extend(hero.0.then_some(ArmyEdit::NameHero(id)));
    Ok(edits)
}

fn career(cx: &CampaignContext) -> Result<Career> {
    let view = cx.view();
    let CareerForm { rank, xp, skills } = cx.posted().read()?;
    Ok(Career {
        rank: rank.0,
        xp: xp.0.unwrap_or(0),
        skills: ticked(skills).filter_map(|index| view.rules.army.skills.get(index)).cloned().collect(),
        condition: super::condition(cx.posted(), view.first_turn - 1)?.ok_or(WebError::BadRequest)?,
    })
}

impl UnitPage<'_> {
    fn knows(&self, skill: &Skill) -> bool {
        self.unit.character.iter().flat_map(|character| &character.skills).any(|known| known.name == skill.name)
    }

    fn rank(&self) -> &'static str {
        self.unit.rank().map_or("", Into::into)
    }

    /// Its condition as the list has it, and the share that a repair costs.
    fn condition(&self) -> (&'static str, i32) {
        let (choice, percent) = match self.unit.condition {
            Condition::Fit => (ConditionChoice::Fit, DAMAGE_PERCENT),
            Condition::Resting => (ConditionChoice::Resting, DAMAGE_PERCENT),
            Condition::Damaged { percent } => (ConditionChoice::Damaged, percent),
            Condition::Lost { .. } => (ConditionChoice::Lost, DAMAGE_PERCENT),
        };
        (choice.into(), percent)
    }
}
