//! The purchases of a sheet, with their running balance.

use actix_web::web::Path;
use askama::Template;
use rules::campaign::{
    Army, Character, Points, Profile, Purchase, PurchaseError, SeatId, Skill, Spending, Unit, UnitId, Upgrade, bounds,
};
use serde::Deserialize;

use super::{MAX_MODELS, army_of, recruit, shop};
use crate::urls::{Page, SeatUrl};
use crate::web::campaign::context::{CampaignContext, Member};
use crate::web::error::WebError;
use crate::web::form::{Name, Number, Picked};
use crate::web::{Response, Result, assets, html};
use crate::wording;

#[derive(Template)]
#[template(path = "army/purchases.html")]
struct PurchasesPage<'a> {
    cx: &'a CampaignContext,
    seat: SeatId,
    army: &'a Army,
    spending: Spending,
}

pub async fn show(cx: CampaignContext, path: Path<(String, SeatId)>) -> Response {
    let seat = path.1;
    let army = army_of(&cx, path.1)?;
    match cx.view().spending(seat) {
        Some(spending) => cx.render(&PurchasesPage { cx: &cx, seat, army, spending }),
        None => cx.moved_on(cx.urls.army(&seat)),
    }
}

#[derive(Deserialize)]
#[serde(rename_all = "kebab-case")]
enum Action {
    Recruit,
    Cancel,
    Upgrade,
    Learn,
    Repair,
    Promote,
    /// Names the hero's successor.
    Succeed,
}

#[derive(Deserialize)]
struct UpgradeForm {
    unit: Picked<UnitId>,
    what: Name,
    points: Number<1, { *bounds::POINTS.end() }>,
    models: Number<0, MAX_MODELS>,
}

#[derive(Deserialize)]
struct LearnForm {
    about: UnitId,
    /// Its place in the ruleset's list.
    skill: usize,
}

pub async fn post(Member(cx): Member, path: Path<(String, SeatId)>) -> Response {
    let response = warn_or_act(&cx, path.1).await;
    cx.or_redraw(response, |cx| show(cx, path)).await
}

async fn warn_or_act(cx: &CampaignContext, seat: SeatId) -> Response {
    if let Some(page) = super::warn_of_unfieldable(cx, seat, unit_after_purchase(cx, seat)?.as_slice())? {
        return Ok(page);
    }
    act(cx, seat).await?;
    cx.done("done-purchases", &cx.request.path)
}

/// The unit that the posted form would buy, or make dearer.
fn unit_after_purchase(cx: &CampaignContext, seat: SeatId) -> Result<Option<Profile>> {
    army_of(cx, seat)?;
    Ok(match cx.posted().action()? {
        Action::Recruit => Some(super::profile(cx.posted())?),
        Action::Upgrade => {
            let UpgradeForm { unit, points, .. } = cx.posted().read()?;
            let unit = cx.view().spending(seat).and_then(|mut spending| spending.army.units.remove(&unit.0));
            unit.map(|unit| Profile { points: unit.profile.points + points.0, ..unit.profile })
        }
        Action::Cancel | Action::Learn | Action::Repair | Action::Promote | Action::Succeed => None,
    })
}

async fn act(cx: &CampaignContext, seat: SeatId) -> Result<()> {
    let form = cx.posted();
    let purchase = match form.action()? {
        Action::Recruit => return recruit(cx, seat, vec![super::profile(form)?], None).await,
        Action::Cancel => {
            let index = form.about()?;
            return shop(cx, seat, |purchases| cancel(purchases, index)).await;
        }
        Action::Upgrade => {
            let UpgradeForm { unit, what, points, models } = form.read()?;
            Purchase::Upgrade(unit.0, Upgrade { what: what.0, points: points.0, models: models.0 })
        }
        Action::Learn => {
            let LearnForm { about, skill } = form.read()?;
            Purchase::Learn(about, cx.view().rules.army.skills.get(skill).ok_or(WebError::BadRequest)?.clone())
        }
        Action::Repair => Purchase::Repair(form.about()?),
        Action::Promote => Purchase::Promote(form.about()?),
        Action::Succeed => Purchase::Succeed(form.about()?),
    };
    shop(cx, seat, |purchases| purchases.push(purchase)).await
}

/// What was to be done to a recruit goes with it.
fn cancel(purchases: &mut Vec<Purchase>, index: usize) {
    if let Some(Purchase::Recruit(id, _)) = (index < purchases.len()).then(|| purchases.remove(index)) {
        purchases.retain(|purchase| purchase.unit() != id);
    }
}

impl PurchasesPage<'_> {
    fn has_base(&self) -> bool {
        self.cx.view().board.base(self.cx.view().team_of(self.seat)).is_some()
    }

    fn price(&self, purchase: &Purchase) -> std::result::Result<Points, PurchaseError> {
        self.spending.price(&self.cx.view().rules.army, self.has_base(), purchase)
    }

    fn damaged(&self) -> Vec<(UnitId, &Unit, Points)> {
        self.spending.army.living().filter_map(|(id, unit)| Some((id, unit, unit.repair_price()?))).collect()
    }

    fn characters(&self) -> Vec<(UnitId, &Unit, &Character)> {
        self.spending.army.living().filter_map(|(id, unit)| Some((id, unit, unit.character.as_ref()?))).collect()
    }

    /// The skills that a character lacks, each with its number and whether they have the XP for it.
    fn skills(&self, id: &UnitId) -> Vec<(usize, &Skill, bool)> {
        let offers = self.cx.view().rules.army.skills.iter().enumerate().filter_map(|(index, skill)| {
            let price = self.price(&Purchase::Learn(*id, skill.clone()));
            (price != Err(PurchaseError::SkillKnown)).then_some((index, skill, price.is_ok()))
        });
        offers.collect()
    }

    fn promotable(&self) -> Vec<(UnitId, &Unit)> {
        self.spending.army.living().filter(|&(id, _)| self.price(&Purchase::Promote(id)).is_ok()).collect()
    }

    /// Who else could be the new hero, until the player has named one (H4).
    fn heirs(&self) -> Vec<(UnitId, &Unit)> {
        let named = self.army.purchases.iter().any(|purchase| matches!(purchase, Purchase::Succeed(_)));
        let vacant = self.army.hero().is_none() && !named;
        let others = self.spending.army.living().filter(|&(id, _)| vacant && Some(id) != self.spending.army.hero());
        others.filter(|(_, unit)| unit.profile.can_lead(&self.cx.view().rules.army)).collect()
    }
}
