//! The form of a list that is brought to one game (U2). One that may have been misread is first shown to be checked.

use std::rc::Rc;

use askama::Template;
use formats::roster::ImportedList;
use rules::campaign::{GameList, ListedUnit, RuleError, SeatId, TurnCommand, bounds};

use serde::Deserialize;

use crate::web::campaign::army::MAX_MODELS;
use crate::web::campaign::context::CampaignContext;
use crate::web::campaign::list_preview::{self, Row, tick};
use crate::web::error::FieldError;
use crate::web::form::{Caption, Form, Name, Number, Optional, PointsInput, Tick, WebLink};
use crate::web::{Response, Result};
use crate::wording::{self, imports};

#[derive(Clone, Copy, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum ListAction {
    List,
    CheckedList,
    LastList,
    TakeBackList,
}

/// It has a list too: a file, pasted text, or a [`UnitRow`] for each line that was checked.
#[derive(Deserialize)]
struct ListForm {
    side: SeatId,
    link: Optional<WebLink>,
    detachment: Optional<Caption>,
}

#[derive(Deserialize)]
struct UnitRow {
    name: Name,
    points: PointsInput,
    models: Number<1, MAX_MODELS>,
    warlord: Tick,
    enhancements: Optional<Caption>,
}

#[derive(Template)]
#[template(path = "battle/check_list.html")]
struct CheckListPage<'a> {
    cx: &'a CampaignContext,
}

/// What the page that checks a list sends back as it got it.
const KEPT_FIELDS: [&str; 5] = ["turn", "about", "side", "link", "detachment"];

pub async fn post(
    mut cx: CampaignContext,
    action: ListAction,
    show_battle: impl AsyncFnOnce(CampaignContext) -> Response,
) -> Response {
    let response = act(&mut cx, action).await;
    match action {
        ListAction::CheckedList => cx.or_redraw(response, async |cx| cx.render(&CheckListPage { cx: &cx })).await,
        _ => cx.or_redraw(response, show_battle).await,
    }
}

async fn act(cx: &mut CampaignContext, action: ListAction) -> Response {
    let ListForm { side: seat, link, detachment } = cx.posted().read()?;
    let list = match action {
        ListAction::TakeBackList => None,
        ListAction::LastList => {
            Some(cx.view().secrets(seat).and_then(|secrets| secrets.last_list.clone()).ok_or(RuleError::NoSuchThing)?)
        }
        ListAction::CheckedList => {
            Some(GameList { units: checked_units(cx.posted())?, detachment: detachment.0, link: link.0 })
        }
        ListAction::List => {
            let imported = list_preview::read(cx).await?;
            if !imported.is_sure() {
                cx.request.posted = Rc::new(to_check(cx, &imported));
                return cx.render(&CheckListPage { cx });
            }
            let units = rows(cx, &imported).into_iter().filter(|row| row.is_taken).map(listed).collect();
            Some(GameList { units, detachment: imported.detachment, link: link.0 })
        }
    };
    super::execute(cx, TurnCommand::EnterList { battle: cx.posted().about()?, seat, list }).await
}

fn rows(cx: &CampaignContext, list: &ImportedList) -> Vec<Row> {
    let mut rows = list_preview::rows(cx.lang, list);
    for Row { unit, more, .. } in &mut rows {
        unit.name = unit.full_name();
        more.push(("warlord", tick(unit.warlord)));
    }
    rows
}

/// Its points are capped, so that no sum of them overflows.
fn listed(Row { unit, .. }: Row) -> ListedUnit {
    let points = unit.points.min(*bounds::POINTS.end() + 1);
    ListedUnit { name: unit.name, points, models: unit.models, warlord: unit.warlord, enhancements: unit.enhancements }
}

fn to_check(cx: &CampaignContext, list: &ImportedList) -> Form {
    let own = [("do", "checked-list".into()), ("detachment", list.detachment.clone().unwrap_or_default())];
    let kept = KEPT_FIELDS.map(|field| (field, cx.posted().get(field).into()));
    list_preview::to_form(rows(cx, list), imports::list_notes(cx.lang, list), own.into_iter().chain(kept).collect())
}

fn checked_units(form: &Form) -> Result<Vec<ListedUnit>> {
    let unit = |(_, row): (usize, Form)| {
        let UnitRow { name, points, models, warlord, enhancements } = row.read()?;
        let enhancements = enhancements.0.into_iter().collect();
        Ok(ListedUnit { name: name.0, points: points.0, models: models.0, warlord: warlord.0, enhancements })
    };
    let units: Vec<_> =
        list_preview::posted_rows(form).filter(|(_, row)| row.is_filled("taken")).map(unit).collect::<Result<_>>()?;
    if units.is_empty() { Err(FieldError::NoUnits.at("units").into()) } else { Ok(units) }
}
