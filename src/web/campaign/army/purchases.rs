//! The purchases of a sheet, with their running balance.

use actix_web::web::Path;
use askama::Template;

use super::{MOST_MODELS, POINTS};
use crate::rules::campaign::{
    Army, Character, Hitch, Points, Purchase, SeatId, Skill, Spending, Unit, UnitId, Upgrade,
};
use crate::web::error::Error;
use crate::web::form::Form;
use crate::web::scene::{Member, Scene};
use crate::web::{Answer, Result};

#[derive(Template)]
#[template(path = "army/purchases.html")]
struct PurchasesPage<'a> {
    v: &'a Scene,
    seat: SeatId,
    army: &'a Army,
    spending: Spending,
}

pub async fn show(scene: Scene, path: Path<(String, SeatId)>) -> Answer {
    let (seat, army) = (path.1, scene.army_of(path.1)?);
    match scene.view().spending(seat) {
        Some(spending) => scene.render(&PurchasesPage { v: &scene, seat, army, spending }),
        None => scene.gone(format_args!("/seats/{seat}/army")),
    }
}

pub async fn post(Member(scene): Member, path: Path<(String, SeatId)>) -> Answer {
    let answer = act(&scene, path.1).await;
    scene.or_again(answer, |scene| show(scene, path)).await
}

async fn act(scene: &Scene, seat: SeatId) -> Answer {
    let form = &scene.posted;
    match form.action() {
        "recruit" => scene.recruit(seat, vec![super::profile(form)?]).await?,
        "cancel" => {
            let index = form.hidden("about")?;
            scene.shop(seat, |purchases| cancel(purchases, index)).await?;
        }
        _ => {
            let purchase = purchase(form, &scene.view().rules.army.skills)?;
            scene.shop(seat, |purchases| purchases.push(purchase)).await?;
        }
    }
    scene.done("done-purchases", &scene.path)
}

fn purchase(form: &Form, skills: &[Skill]) -> Result<Purchase> {
    Ok(match form.action() {
        "upgrade" => {
            let (unit, what) = (UnitId(form.choice("unit")?), form.name("what")?);
            let (points, models) = (form.amount("points", 1..=*POINTS.end())?, form.amount("models", 0..=MOST_MODELS)?);
            Purchase::Upgrade(unit, Upgrade { what, points, models })
        }
        "learn" => {
            let skill = skills.get(form.hidden::<usize>("skill")?).ok_or(Error::BadRequest)?;
            Purchase::Learn(form.about(UnitId)?, skill.clone())
        }
        "repair" => Purchase::Repair(form.about(UnitId)?),
        "promote" => Purchase::Promote(form.about(UnitId)?),
        "succeed" => Purchase::Succeed(form.about(UnitId)?),
        _ => return Err(Error::BadRequest),
    })
}

/// What was to be done to a recruit goes with it.
fn cancel(purchases: &mut Vec<Purchase>, index: usize) {
    if let Some(Purchase::Recruit(id, _)) = (index < purchases.len()).then(|| purchases.remove(index)) {
        purchases.retain(|purchase| purchase.unit() != id);
    }
}

impl Scene {
    /// B8, V2: the army would be short of its compulsory units even after its purchases.
    pub fn falls_short(&self, seat: &SeatId, spending: &Spending) -> bool {
        !spending.army.can_muster(&self.view().rules.army, &self.view().players[seat].charter)
    }
}

impl PurchasesPage<'_> {
    fn has_base(&self) -> bool {
        self.v.view().board.base(self.seat).is_some()
    }

    fn price(&self, purchase: &Purchase) -> std::result::Result<Points, Hitch> {
        self.spending.price(&self.v.view().rules.army, self.has_base(), purchase)
    }

    fn damaged(&self) -> Vec<(UnitId, &Unit, Points)> {
        self.spending.army.living().filter_map(|(id, unit)| Some((id, unit, unit.repair_price()?))).collect()
    }

    fn characters(&self) -> Vec<(UnitId, &Unit, &Character)> {
        self.spending.army.living().filter_map(|(id, unit)| Some((id, unit, unit.character.as_ref()?))).collect()
    }

    /// The skills that a character lacks, each with its number and whether they have the XP for it.
    fn skills(&self, id: &UnitId) -> Vec<(usize, &Skill, bool)> {
        let offers = self.v.view().rules.army.skills.iter().enumerate().filter_map(|(index, skill)| {
            let price = self.price(&Purchase::Learn(*id, skill.clone()));
            (price != Err(Hitch::SkillKnown)).then_some((index, skill, price.is_ok()))
        });
        offers.collect()
    }

    fn promotable(&self) -> Vec<(UnitId, &Unit)> {
        self.spending.army.living().filter(|&(id, _)| self.price(&Purchase::Promote(id)).is_ok()).collect()
    }

    /// H4: who else could be the new hero, until the player has named one.
    fn heirs(&self) -> Vec<(UnitId, &Unit)> {
        let named = self.army.purchases.iter().any(|purchase| matches!(purchase, Purchase::Succeed(_)));
        let vacant = self.army.hero().is_none() && !named;
        let others = self.spending.army.living().filter(|&(id, _)| vacant && Some(id) != self.spending.army.hero());
        others.filter(|(_, unit)| unit.profile.can_lead()).collect()
    }
}
