//! Bringing in an army list: a file or pasted text, then a preview to correct. Nothing is stored until that is sent.

mod answers;
mod proposal;

use std::rc::Rc;

use actix_web::web::Path;
use askama::Template;
use rules::campaign::{Army, NewUnits, Points, PurchaseError, RuleError, SeatId};
use serde::Deserialize;

use self::answers::Answers;
use crate::urls::SeatUrl;
use crate::web::campaign::army::{RecruitForm, army_of, recruit};
use crate::web::campaign::context::{CampaignContext, Member};
use crate::web::campaign::list_preview;
use crate::web::error::{Cause, FieldError, FormError};
use crate::web::form::ErrorFields;
use crate::web::{Response, assets, html};
use crate::wording::{self, Line};

#[derive(Template)]
#[template(path = "army/import.html")]
struct ImportPage<'a> {
    cx: &'a CampaignContext,
    seat: SeatId,
    army: &'a Army,
    answers: Answers,
    /// None until the preview has been sent.
    errors: Vec<FormError>,
}

fn page(cx: &CampaignContext, seat: SeatId) -> Response {
    let army = army_of(cx, seat)?;
    let answers = Answers::read(cx.posted())?;
    let errors = cx.request.form_error.iter().flat_map(|error| answers.errors.iter().chain([error])).cloned().collect();
    cx.render(&ImportPage { cx, seat, army, answers, errors })
}

pub async fn show(cx: CampaignContext, path: Path<(String, SeatId)>) -> Response {
    page(&cx, path.1)
}

#[derive(Deserialize)]
#[serde(rename_all = "kebab-case")]
enum Action {
    Read,
    Import,
}

impl ErrorFields for Answers {
    fn field_for(cause: Cause) -> Option<impl Into<String>> {
        matches!(cause, Cause::Rules(RuleError::Purchase(PurchaseError::CannotLead))).then_some("hero")
    }
}

pub async fn post(Member(mut cx): Member, path: Path<(String, SeatId)>) -> Response {
    let response = match cx.posted().action()? {
        Action::Read => read(&mut cx, path.1).await,
        Action::Import if cx.posted().is_preview() => page(&cx, path.1),
        Action::Import => import(&cx, path.1).await.map_err(Answers::locate),
    };
    cx.or_redraw(response, |cx| show(cx, path)).await
}

async fn read(cx: &mut CampaignContext, seat: SeatId) -> Response {
    let army = army_of(cx, seat)?;
    let army = cx.view().spending(seat).map_or_else(|| army.clone(), |spending| spending.army);
    cx.request.posted = Rc::new(proposal::form(cx, &list_preview::read(cx).await?, &army));
    page(cx, seat)
}

async fn import(cx: &CampaignContext, seat: SeatId) -> Response {
    army_of(cx, seat)?;
    let answers = Answers::read(cx.posted())?;
    let profiles = answers.profiles();
    match answers.unanswered.len() {
        0 if profiles.is_empty() => return Err(FieldError::NoUnits.at("units").into()),
        0 => {}
        count => return Err(FieldError::RowsNeedAnswers { count }.at("units").into()),
    }
    if let Some(page) = super::warn_of_unfieldable(cx, seat, &profiles)? {
        return Ok(page);
    }
    recruit(cx, seat, profiles, answers.hero()).await?;
    let RecruitForm { buying, .. } = cx.posted().read()?;
    cx.done("done-imported", &cx.urls.seat_page(&seat, if buying.0 { SeatUrl::Purchases } else { SeatUrl::Army }))
}

impl ImportPage<'_> {
    fn unit_rows(&self) -> Vec<usize> {
        list_preview::numbers_in(self.cx.posted(), list_preview::Group::Units)
    }

    fn is_over_budget(&self) -> bool {
        self.room().is_some_and(|room| self.answers.total > room)
    }

    /// What there is to spend. None for an army that is moving in.
    fn room(&self) -> Option<Points> {
        let kept = if self.cx.posted().is_filled("replacing") { 0 } else { self.army.points() };
        let view = self.cx.view();
        let starting = (!view.players[&self.seat].grants.veteran).then_some(view.rules.army.starting_points - kept);
        view.spending(self.seat).map(|spending| spending.bank).or(starting)
    }

    /// What would keep the starting army from being approved.
    fn lacks(&self) -> Vec<Line> {
        let (view, lang) = (self.cx.view(), &self.cx.lang);
        let replacing = self.cx.posted().is_filled("replacing");
        let units = NewUnits { profiles: self.answers.profiles(), replacing, hero: self.answers.hero() };
        match self.army.clone().with_units(units, &view.rules.army) {
            _ if self.army.approved => Vec::new(),
            Err(error) => vec![wording::errors::rule_error(lang, &error)],
            Ok(army) => {
                let errors = army.starting_errors(&view.rules.army, &view.players[&self.seat].grants);
                errors.iter().map(|error| wording::armies::starting_army_error(lang, error)).collect()
            }
        }
    }
}
