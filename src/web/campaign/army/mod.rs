//! An army's list, its units and its purchases. All of it is for its player and an unsealed curator.

pub mod import;
pub mod list;
pub mod purchases;
pub mod unit;

use std::ops::RangeInclusive;

use strum::VariantArray;

use crate::rules::campaign::{
    Army, Command, Condition, Edit, Profile, Purchase, SeatId, Status, Step, TurnNumber, UnitId, UnitRole, bounds,
};
use crate::web::Result;
use crate::web::error::Error;
use crate::web::form::Form;
use crate::web::scene::Scene;

pub const POINTS: RangeInclusive<i32> = 0..=100_000;
pub const CONDITIONS: [&str; 4] = ["fit", "resting", "damaged", "lost"];
pub const DAMAGE_PERCENT: i32 = 50;
const MOST_MODELS: i32 = 1000;

/// The fields of the macro `profile`.
fn profile(form: &Form) -> Result<Profile> {
    let (name, role, points) = (form.name("name")?, form.choice("role")?, form.amount("points", POINTS)?);
    let models = form.amount("models", 1..=MOST_MODELS)?;
    let painted = if form.checked("painted") { form.amount("painted", 0..=models)? } else { 0 };
    Ok(Profile { name, role, points, vehicle: form.checked("vehicle"), models, painted })
}

/// None if none of `CONDITIONS` was chosen. A unit that is lost was lost on `turn`.
pub fn condition(form: &Form, turn: TurnNumber) -> Result<Option<Condition>> {
    Ok(Some(match form.get("condition") {
        "fit" => Condition::Fit,
        "resting" => Condition::Resting,
        "damaged" if form.checked("percent") => Condition::Damaged { percent: form.amount("percent", bounds::DAMAGE)? },
        "damaged" => Condition::Damaged { percent: DAMAGE_PERCENT },
        "lost" => Condition::Lost { turn },
        _ => return Ok(None),
    }))
}

impl Scene {
    fn army_of(&self, seat: SeatId) -> Result<&Army> {
        self.seat(seat)?;
        let why_not = || if self.view().rules.armies { self.shut_out() } else { Error::NotFound };
        self.view().army(seat).ok_or_else(why_not)
    }

    pub fn army_url(&self, seat: &SeatId) -> String {
        self.url(format_args!("/seats/{seat}/army"))
    }

    pub fn purchases_url(&self, seat: &SeatId) -> String {
        self.url(format_args!("/seats/{seat}/purchases"))
    }

    fn unit_url(&self, seat: &SeatId, unit: &UnitId) -> String {
        self.url(format_args!("/seats/{seat}/units/{unit}"))
    }

    fn roles(&self) -> &'static [UnitRole] {
        UnitRole::VARIANTS
    }

    pub fn is_in_play(&self, seat: &SeatId) -> bool {
        !self.view().stage.is_over() && self.view().players[seat].status == Status::Playing
    }

    async fn edit_army(&self, seat: SeatId, edit: Edit) -> Result<()> {
        self.act(Command::EditArmy { seat, revision: self.posted.hidden("revision")?, edit }).await
    }

    async fn shop(&self, seat: SeatId, change: impl FnOnce(&mut Vec<Purchase>)) -> Result<()> {
        let mut purchases = self.army_of(seat)?.purchases.clone();
        change(&mut purchases);
        self.step(Step::Shop { seat, revision: self.posted.hidden("revision")?, purchases }).await
    }

    /// Adds units to a starting army, or else orders them.
    async fn recruit(&self, seat: SeatId, profiles: Vec<Profile>) -> Result<()> {
        let army = self.army_of(seat)?;
        if !self.posted.checked("buying") {
            return self.edit_army(seat, Edit::Enlist { profiles, replacing: self.posted.checked("replacing") }).await;
        }
        let recruits = (army.next_id().0..).zip(profiles).map(|(id, profile)| Purchase::Recruit(UnitId(id), profile));
        self.shop(seat, |purchases| purchases.extend(recruits)).await
    }
}
