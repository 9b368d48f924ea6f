//! The forms about one battle, which its page, the desk and the draft share. parts/rulings.html draws most of them.

use std::collections::BTreeMap;
use std::str::FromStr;

use rules::campaign::{
    BattleChange, BattleId, LocationId, MemberId, Penalty, ReportedLosses, ResultAction, Ruling, SeatId, Side,
    TurnCommand, UnitId, Verdict, VictoryPoints,
};
use rules::dice::Face;
use serde::Deserialize;

use crate::web::Result;
use crate::web::campaign::context::CampaignContext;
use crate::web::error::{FieldError, WebError};
use crate::web::form::{
    Form, LongText, Name, Number, Optional, Picked, RequiredText, Tick, VictoryPointsInput, nested_name, ticked,
};
use rules::text::Text;

#[derive(Clone, Copy, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum BattleAction {
    Points,
    Militia,
    Merge,
    Swap,
    Mission,
    Location,
    Table,
    StandIn,
    Cancel,
    TakeDefence,
    Garrison,
    ReturnRoster,
    Absence,
    Report,
    /// A player adds the losses that the report could not name.
    Complete,
    Confirm,
    Dispute,
    WithdrawReport,
    WithdrawDispute,
    Rule,
}

#[derive(Deserialize)]
struct PointsForm {
    points: Number<100, 100_000>,
}

#[derive(Deserialize)]
struct MilitiaForm {
    militia: Picked<MemberId>,
}

/// Names a second battle.
#[derive(Deserialize)]
pub struct OtherBattleForm {
    pub other: Picked<BattleId>,
}

#[derive(Deserialize)]
struct SwapForm {
    one: Picked<SeatId>,
    other: Picked<SeatId>,
}

#[derive(Deserialize)]
struct MissionForm {
    mission: Optional<Name>,
}

#[derive(Deserialize)]
struct LocationForm {
    location: Picked<LocationId>,
}

#[derive(Deserialize)]
struct TableForm {
    table: Number<1, 1_000>,
}

#[derive(Deserialize)]
struct StandInForm {
    seat: Picked<SeatId>,
    /// Blank for the army's own player.
    member: Optional<Picked<MemberId>>,
}

/// Each side's, by its code. All are blank where the result has none.
#[derive(Deserialize)]
struct VictoryPointsForm {
    #[serde(default)]
    victory_points: BTreeMap<String, Optional<VictoryPointsInput>>,
}

#[derive(Deserialize)]
pub struct SeatForm {
    pub seat: SeatId,
}

/// A curator's answer to a claim.
#[derive(Deserialize)]
pub struct AnswerForm {
    answer: Answer,
}

#[derive(Deserialize, PartialEq)]
#[serde(rename_all = "kebab-case")]
enum Answer {
    Uphold,
    Reject,
}

impl AnswerForm {
    pub fn upholds(&self) -> bool {
        self.answer == Answer::Uphold
    }
}

/// Says for which side of the battle a form is sent.
#[derive(Deserialize)]
struct SideForm {
    side: String,
}

#[derive(Deserialize)]
pub struct VerdictForm {
    verdict: Picked<VerdictCode>,
}

#[derive(Deserialize)]
struct DisputeForm {
    reason: RequiredText,
}

/// It has the fields of a [`VerdictForm`] and a [`LossesForm`] too.
#[derive(Deserialize)]
struct RulingForm {
    reason: LongText,
    played: Tick,
    #[serde(default)]
    penalty: BTreeMap<SeatId, PenaltyFields>,
}

#[derive(Deserialize)]
struct PenaltyFields {
    no_income: Tick,
    #[serde(default)]
    lost: BTreeMap<LocationId, Tick>,
}

#[derive(Deserialize)]
struct LossesForm {
    #[serde(default)]
    losses: BTreeMap<SeatId, ArmyLosses>,
}

#[derive(Deserialize)]
struct ArmyLosses {
    #[serde(default)]
    rows: BTreeMap<UnitId, UnitLoss>,
}

#[derive(Deserialize)]
struct UnitLoss {
    destroyed: Tick,
    fought: Tick,
    die: Optional<Picked<i32>>,
}

/// The command that the posted form asks for.
pub fn command(action: BattleAction, cx: &CampaignContext) -> Result<TurnCommand> {
    let form = cx.posted();
    let battle = form.about()?;
    let amend = |change| TurnCommand::Amend(battle, change);
    let about_result = |action| Ok::<_, WebError>(TurnCommand::InBattle { battle, revision: form.revision()?, action });
    Ok(match action {
        BattleAction::Points => amend(BattleChange::Points(form.read::<PointsForm>()?.points.0)),
        BattleAction::Militia => amend(BattleChange::Militia(form.read::<MilitiaForm>()?.militia.0)),
        BattleAction::Merge => amend(BattleChange::MergeWith(form.read::<OtherBattleForm>()?.other.0)),
        BattleAction::Swap => form.read().map(|SwapForm { one, other }| amend(BattleChange::Swap(one.0, other.0)))?,
        BattleAction::Mission => {
            let typed = form.read::<MissionForm>()?.mission.0;
            amend(BattleChange::Mission(typed.map(|typed| Text::retyped(typed, &cx.view().rules.games.missions))))
        }
        BattleAction::Location => amend(BattleChange::Location(form.read::<LocationForm>()?.location.0)),
        BattleAction::Table => amend(BattleChange::Table(form.read::<TableForm>()?.table.0)),
        BattleAction::StandIn => {
            form.read().map(|StandInForm { seat, member }| amend(BattleChange::StandIn(seat.0, member.0)))?
        }
        BattleAction::Cancel => TurnCommand::CancelGame(battle),
        BattleAction::TakeDefence => TurnCommand::TakeDefence(battle),
        BattleAction::Garrison => TurnCommand::CallGarrison(form.about()?),
        BattleAction::ReturnRoster => TurnCommand::ReturnRoster { battle, seat: form.read::<SeatForm>()?.seat },
        BattleAction::Absence => {
            let SeatForm { seat } = form.read()?;
            TurnCommand::RuleOnAbsence { battle, seat, upheld: form.read::<AnswerForm>()?.upholds() }
        }
        BattleAction::Report if cx.view().rules.games.victory_points => {
            about_result(ResultAction::ReportPoints(own_side(form)?, victory_points(form)?, losses(form)?))?
        }
        BattleAction::Report => about_result(ResultAction::Report(own_side(form)?, verdict(form)?, losses(form)?))?,
        BattleAction::Complete => {
            let (seat, own) = losses(form)?.pop_first().ok_or(WebError::BadRequest)?;
            about_result(ResultAction::Complete(seat, own))?
        }
        BattleAction::Confirm => about_result(ResultAction::Confirm(own_side(form)?))?,
        BattleAction::Dispute => {
            about_result(ResultAction::Dispute(own_side(form)?, form.read::<DisputeForm>()?.reason.0))?
        }
        BattleAction::WithdrawReport => about_result(ResultAction::WithdrawReport(own_side(form)?))?,
        BattleAction::WithdrawDispute => about_result(ResultAction::WithdrawDispute(own_side(form)?))?,
        BattleAction::Rule => about_result(ResultAction::Rule(ruling(form)?))?,
    })
}

fn victory_points(form: &Form) -> Result<VictoryPoints> {
    let VictoryPointsForm { victory_points } = form.read()?;
    if victory_points.values().all(|points| points.0.is_none()) {
        return Ok(Vec::new());
    }
    let of_side = |(code, points): (String, Optional<VictoryPointsInput>)| {
        let points = points.0.ok_or(FieldError::Missing.at(nested_name("victory_points", &code)))?;
        Ok((side(&code).ok_or(WebError::BadRequest)?, points))
    };
    victory_points.into_iter().map(of_side).collect()
}

/// What a curator has entered. Victory points, if there are any, say who won.
pub fn result(form: &Form) -> Result<(Verdict, VictoryPoints)> {
    let points = victory_points(form)?;
    let verdict = if points.is_empty() { verdict(form)? } else { Verdict::by_victory_points(&points) };
    Ok((verdict, points))
}

fn ruling(form: &Form) -> Result<Ruling> {
    let (verdict, victory_points) = result(form)?;
    let RulingForm { reason, played, penalty } = form.read()?;
    let penalties = penalty.into_iter().map(|(seat, fields)| {
        (seat, Penalty { no_income: fields.no_income.0, locations: ticked(fields.lost).collect() })
    });
    Ok(Ruling {
        verdict,
        victory_points,
        reason: reason.0,
        losses: played.0.then(|| losses(form)).transpose()?,
        penalties: penalties.collect(),
    })
}

fn losses(form: &Form) -> Result<BTreeMap<SeatId, ReportedLosses>> {
    let of_army = |ArmyLosses { rows }| {
        let fought = rows.iter().filter(|(_, row)| row.fought.0).map(|(&id, _)| id);
        let destroyed = rows.iter().filter(|(_, row)| row.destroyed.0);
        let with_dice = destroyed.map(|(&id, row)| (id, row.die.0.and_then(|pips| Face::try_from(pips).ok())));
        ReportedLosses { fought: fought.collect(), destroyed: with_dice.collect() }
    };
    let LossesForm { losses } = form.read()?;
    Ok(losses.into_iter().map(|(seat, army)| (seat, of_army(army))).collect())
}

pub fn own_side(form: &Form) -> Result<Side> {
    side(&form.read::<SideForm>()?.side).ok_or(WebError::BadRequest)
}

fn verdict(form: &Form) -> Result<Verdict> {
    let VerdictForm { verdict: Picked(VerdictCode(verdict)) } = form.read()?;
    Ok(verdict)
}

/// A side, as forms and addresses spell it.
pub fn side_code(side: &Side) -> String {
    match side {
        Side::Player(seat) => seat.to_string(),
        Side::Locals => "locals".into(),
    }
}

/// The reverse of [`side_code`].
pub fn side(code: &str) -> Option<Side> {
    if code == "locals" { Some(Side::Locals) } else { code.parse().ok().map(Side::Player) }
}

/// A verdict, as forms spell it.
pub fn verdict_code(verdict: &Verdict) -> String {
    match verdict {
        Verdict::Won(side) => side_code(side),
        Verdict::Draw => "draw".into(),
        Verdict::Void => "void".into(),
        Verdict::Carried => "carried".into(),
    }
}

/// Reads what [`verdict_code`] writes.
struct VerdictCode(Verdict);

impl FromStr for VerdictCode {
    type Err = FieldError;

    fn from_str(code: &str) -> std::result::Result<VerdictCode, FieldError> {
        let without_winner =
            [Verdict::Draw, Verdict::Void, Verdict::Carried].into_iter().find(|verdict| verdict_code(verdict) == code);
        without_winner.or_else(|| side(code).map(Verdict::Won)).map(VerdictCode).ok_or(FieldError::NotAChoice)
    }
}
