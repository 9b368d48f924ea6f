//! An army's list, its units and its purchases. All of it is for its player and an unsealed curator.

pub mod import;
pub mod list;
mod matching;
pub mod purchases;

pub mod unit;
pub mod update;

use actix_web::HttpResponse;
use rules::campaign::{
    Army, ArmyEdit, Command, Condition, NewUnits, Profile, Purchase, SeatId, TurnCommand, TurnNumber, UnitId, UnitRole,
};
use serde::Deserialize;
use strum::{EnumString, IntoStaticStr, VariantArray};

use crate::web::campaign::context::CampaignContext;
use crate::web::error::WebError;
use crate::web::form::{
    AsSent, Caption, DamageInput, Form, Name, Number, Optional, Picked, PointsInput, Tick, number_in,
};
use crate::web::{Result, confirm};
use crate::wording;

/// What a repair costs, in percent of the unit's points, unless another share is typed.
pub const DAMAGE_PERCENT: i32 = 50;

pub const MAX_MODELS: i32 = 1000;

/// The fields of the macro `profile` in parts/army.html.
#[derive(Deserialize)]
struct ProfileForm {
    name: Name,
    role: Picked<UnitRole>,
    points: PointsInput,
    models: Number<1, MAX_MODELS>,
    /// Its limit is the number of models.
    painted: Optional<AsSent>,
    vehicle: Tick,
    datasheet: Caption,
    enhancements: Caption,
}

fn profile(form: &Form) -> Result<Profile> {
    let ProfileForm { name, role, points, models, painted, vehicle, datasheet, enhancements } = form.read()?;
    let painted = form.check("painted", painted.0.map_or(Ok(0), |typed| number_in(&typed, 0..=models.0)))?;
    Ok(Profile {
        name: name.0,
        role: role.0,
        points: points.0,
        vehicle: vehicle.0,
        models: models.0,
        painted,
        datasheet: datasheet.0,
        enhancements: enhancements.0,
    })
}

/// A unit's [`Condition`], as a list offers it.
#[derive(Clone, Copy, EnumString, IntoStaticStr, VariantArray)]
#[strum(serialize_all = "kebab-case")]
pub enum ConditionChoice {
    Fit,
    Resting,
    Damaged,
    Lost,
}

#[derive(Deserialize)]
struct ConditionForm {
    condition: Optional<Picked<ConditionChoice>>,
}

#[derive(Deserialize)]
struct DamageForm {
    percent: Optional<DamageInput>,
}

/// None if none was chosen. A unit that is lost was lost on `turn`.
pub fn condition(form: &Form, turn: TurnNumber) -> Result<Option<Condition>> {
    let ConditionForm { condition: Optional(Some(choice)) } = form.read()? else { return Ok(None) };
    Ok(Some(match choice {
        ConditionChoice::Fit => Condition::Fit,
        ConditionChoice::Resting => Condition::Resting,
        ConditionChoice::Damaged => {
            Condition::Damaged { percent: form.read::<DamageForm>()?.percent.0.unwrap_or(DAMAGE_PERCENT) }
        }
        ConditionChoice::Lost => Condition::Lost { turn },
    }))
}

/// Where new units go.
#[derive(Deserialize)]
struct RecruitForm {
    /// They are purchases, and not part of a starting army.
    buying: Tick,
    /// They take the place of the starting army so far.
    replacing: Tick,
}

fn army_of(cx: &CampaignContext, seat: SeatId) -> Result<&Army> {
    cx.seat(seat)?;
    let why_not = || if cx.view().rules.armies { cx.access_error() } else { WebError::NotFound };
    cx.view().army(seat).ok_or_else(why_not)
}

async fn edit_army(cx: &CampaignContext, seat: SeatId, edit: ArmyEdit) -> Result<()> {
    cx.execute(Command::EditArmy { seat, revision: cx.posted().revision()?, edit }).await
}

async fn shop(cx: &CampaignContext, seat: SeatId, change: impl FnOnce(&mut Vec<Purchase>)) -> Result<()> {
    let mut purchases = army_of(cx, seat)?.purchases.clone();
    change(&mut purchases);
    cx.execute_in_turn(TurnCommand::Shop { seat, revision: cx.posted().revision()?, purchases }).await
}

/// The page that asks before units are bought that no roster could hold. None if there are none, or it has been answered.
fn warn_of_unfieldable(cx: &CampaignContext, seat: SeatId, profiles: &[Profile]) -> Result<Option<HttpResponse>> {
    if !army_of(cx, seat)?.approved {
        return Ok(None);
    }
    let warning =
        |profile| Some(wording::armies::unfieldable(&cx.lang, profile, cx.view().why_unfieldable(seat, profile)?));
    let warnings: Vec<_> = profiles.iter().filter_map(warning).collect();
    if warnings.is_empty() {
        return Ok(None);
    }
    confirm::ask(cx, confirm::question(cx, "unfieldable", "").with_lines(warnings))
}

/// Adds units to a starting army, or else orders them. `hero` is the place among them of a starting army's hero.
async fn recruit(cx: &CampaignContext, seat: SeatId, profiles: Vec<Profile>, hero: Option<usize>) -> Result<()> {
    let army = army_of(cx, seat)?;
    let RecruitForm { buying, replacing } = cx.posted().read()?;
    if !buying.0 {
        return edit_army(cx, seat, ArmyEdit::AddUnits(NewUnits { profiles, replacing: replacing.0, hero })).await;
    }
    let recruits = (army.next_id().0..).zip(profiles).map(|(id, profile)| Purchase::Recruit(UnitId(id), profile));
    shop(cx, seat, |purchases| purchases.extend(recruits)).await
}
