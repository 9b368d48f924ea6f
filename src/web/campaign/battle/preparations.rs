//! The forms of a battle that is still to be fought: its date, its rosters, and the ways out of it.

use rules::campaign::{DateAction, Preparation, RuleError, SeatId, TurnCommand};
use serde::Deserialize;

use crate::web::Result;
use crate::web::campaign::battle::roster;
use crate::web::campaign::battle_forms::{self, OtherBattleForm, SeatForm};
use crate::web::error::Cause;
use crate::web::form::{DateTime, ErrorFields, Form, Tick};

#[derive(Clone, Copy, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum PreparationAction {
    Propose,
    Accept,
    Absent,
    WithdrawClaim,
    Forgive,
    Roster,
    TakeBack,
    Retreat,
    Surrender,
    Join,
    KeepApart,
}

#[derive(Deserialize)]
pub struct DateForm {
    date: DateTime,
}

impl ErrorFields for DateForm {
    fn field_for(cause: Cause) -> Option<impl Into<String>> {
        matches!(cause, Cause::Rules(RuleError::DatePast | RuleError::DateTooFar | RuleError::DateAfterDeadline(_)))
            .then_some("date")
    }
}

/// Only an army prepares, so the side of such a form is a seat.
#[derive(Deserialize)]
struct ArmySideForm {
    side: SeatId,
}

#[derive(Deserialize)]
struct RetreatForm {
    on_credit: Tick,
}

/// The command that the posted form asks for.
pub fn command(action: PreparationAction, form: &Form) -> Result<TurnCommand> {
    let battle = form.about()?;
    let arrange = |date_action| Ok(TurnCommand::Arrange { battle, side: battle_forms::own_side(form)?, date_action });
    let prepare = |preparation| {
        let ArmySideForm { side } = form.read()?;
        Ok(TurnCommand::Prepare { battle, revision: form.revision()?, seat: side, preparation })
    };
    match action {
        PreparationAction::Propose => arrange(DateAction::Propose(form.read::<DateForm>()?.date.0)),
        PreparationAction::Accept => arrange(DateAction::Accept(form.read::<DateForm>()?.date.0)),
        PreparationAction::Absent => arrange(DateAction::ClaimAbsence(form.read::<SeatForm>()?.seat)),
        PreparationAction::WithdrawClaim => arrange(DateAction::WithdrawClaim(form.read::<SeatForm>()?.seat)),
        PreparationAction::Forgive => arrange(DateAction::Forgive(form.read::<SeatForm>()?.seat)),
        PreparationAction::Roster => prepare(roster::read(form)?),
        PreparationAction::TakeBack => prepare(Preparation::TakeBackRoster),
        PreparationAction::Retreat => {
            prepare(Preparation::Retreat { on_credit: form.read::<RetreatForm>()?.on_credit.0 })
        }
        PreparationAction::Surrender => prepare(Preparation::Surrender),
        PreparationAction::Join => prepare(Preparation::Join(form.read::<OtherBattleForm>()?.other.0)),
        PreparationAction::KeepApart => prepare(Preparation::KeepApart),
    }
}
