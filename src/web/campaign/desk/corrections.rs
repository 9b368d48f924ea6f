//! Taking back and correcting (S4). Each form is first answered with what it would change, and then sent again.

use std::collections::BTreeMap;
use std::str::FromStr;

use askama::Template;
use rules::campaign::{
    BattleId, ChapterView, Consequence, CorrectedResult, Correction, FoughtBattle, LocationId, Phase, PublicationKind,
    SeatId, Side, TeamId, TurnNumber, Unit, UnitId, Verdict, bounds,
};
use serde::Deserialize;
use strum::VariantArray;

use crate::app::corrections::{self, PreparedCommand, PreparedCorrection};
use crate::app::history;
use crate::urls::Page;
use crate::web::campaign::army::{self, ConditionChoice, DAMAGE_PERCENT};
use crate::web::campaign::context::{CampaignContext, Curator};
use crate::web::campaign::deadlines::{self, DeadlineForm};
use crate::web::campaign::{battle_forms, battle_options};
use crate::web::confirm::{self, Confirmation};
use crate::web::error::FieldError;
use crate::web::form::{
    ErrorFields, InfluenceInput, Number, Optional, Picked, PointsInput, RequiredText, SignedPoints, Tick, ticked,
};
use crate::web::{Response, Result, assets, html};
use crate::wording;

#[derive(Template)]
#[template(path = "desk/corrections.html")]
struct CorrectionsPage<'a> {
    cx: &'a CampaignContext,
    chapters: Vec<ChapterView>,
}

pub async fn show(Curator(cx): Curator) -> Response {
    let chapters = history::chronicle(cx.app(), &cx.access, 1..=cx.view().turn - 1).await?;
    cx.render(&CorrectionsPage { cx: &cx, chapters })
}

#[derive(Clone, Copy, Deserialize, PartialEq)]
#[serde(rename_all = "kebab-case")]
enum Action {
    TakeBack,
    Result,
    Owner,
    Base,
    Deadline,
    Bank,
    Xp,
    Unit,
    Influence,
    GrantClaims,
    WithdrawClaim,
    Score,
}

#[derive(Deserialize)]
struct InfluenceForm {
    location: Picked<LocationId>,
    team: Picked<TeamId>,
    amount: InfluenceInput,
}

#[derive(Deserialize)]
struct GrantClaimsForm {
    seat: Picked<SeatId>,
    claims: Number<1, { *bounds::CLAIMS.end() }>,
}

#[derive(Deserialize)]
struct WithdrawClaimForm {
    claim: Picked<i32>,
}

#[derive(Deserialize)]
struct ScoreForm {
    team: Picked<TeamId>,
    amount: SignedPoints,
}

/// The fields that each of the page's forms has.
#[derive(Deserialize)]
struct CorrectionForm {
    /// How many corrections there had been when the page was drawn.
    count: i32,
    reason: RequiredText,
}

#[derive(Deserialize)]
struct TakeBackForm {
    turn: TurnNumber,
    published: Picked<PublicationKind>,
}

/// It has a verdict too.
#[derive(Deserialize)]
struct ResultForm {
    about: Picked<Pair<TurnNumber, BattleId>>,
    income: Tick,
    #[serde(default)]
    spared: BTreeMap<SeatId, BTreeMap<UnitId, Tick>>,
}

#[derive(Deserialize)]
struct OwnerForm {
    location: Picked<LocationId>,
    owner: Optional<Picked<TeamId>>,
}

#[derive(Deserialize)]
struct BaseForm {
    location: Picked<LocationId>,
    base: Tick,
}

#[derive(Deserialize)]
struct BankForm {
    /// Blank for every army.
    seat: Optional<Picked<SeatId>>,
    amount: SignedPoints,
}

#[derive(Deserialize)]
struct XpForm {
    /// Unit 0 is the hero of an army that the curator cannot see.
    unit: Picked<Pair<SeatId, UnitId>>,
    amount: SignedPoints,
}

/// It may have a condition too.
#[derive(Deserialize)]
struct UnitForm {
    unit: Picked<Pair<SeatId, UnitId>>,
    points: Optional<PointsInput>,
}

/// Two numbers, written as `3-12`.
struct Pair<A, B>(A, B);

impl<A: FromStr, B: FromStr> FromStr for Pair<A, B> {
    type Err = FieldError;

    fn from_str(text: &str) -> std::result::Result<Self, FieldError> {
        let pair = text.split_once('-').and_then(|(one, other)| Some(Pair(one.parse().ok()?, other.parse().ok()?)));
        pair.ok_or(FieldError::NotAChoice)
    }
}

pub async fn post(Curator(cx): Curator) -> Response {
    let response = act(&cx).await.map_err(DeadlineForm::locate);
    cx.or_redraw(response, |cx| show(Curator(cx))).await
}

async fn act(cx: &CampaignContext) -> Response {
    let action = cx.posted().action()?;
    let CorrectionForm { count, reason } = cx.posted().read()?;
    let command = prepare(cx, action, count, reason.0.clone()).await?;
    let consequences = cx.access.preview_consequences(command.clone())?;
    if let Some(page) = confirm::ask(cx, question(cx, &consequences, &reason.0))? {
        return Ok(page);
    }
    corrections::execute(cx.app(), &cx.access, command).await?;
    cx.done("done-ruled", &cx.urls.page(if action == Action::TakeBack { Page::Desk } else { Page::Log }))
}

fn question(cx: &CampaignContext, consequences: &[Consequence], reason: &str) -> Confirmation {
    let mut question = confirm::question(cx, "ruling", "")
        .with_lines(wording::corrections::consequence_lines(&cx.words(), consequences));
    if cx.view().viewer.sealed && cx.view().rules.has_bank() {
        question = question.with_text(cx.lang.t("ruling-unseen"));
    } else if consequences.is_empty() {
        question = question.with_text(cx.lang.t("ruling-nothing-else"));
    }
    question.with_text(format_args!("{}: {reason}", cx.lang.t("field-ruling-reason")))
}

async fn prepare(cx: &CampaignContext, action: Action, count: i32, reason: String) -> Result<PreparedCommand> {
    let form = cx.posted();
    let correction = match action {
        Action::TakeBack => {
            let TakeBackForm { turn, published } = form.read()?;
            return Ok(corrections::prepare_take_back(cx.app(), &cx.access, (turn, published.0), reason).await?);
        }
        Action::Result => return Ok(prepare_result(cx).await?.into_command(count, reason)),
        Action::Owner => form.read().map(|OwnerForm { location, owner }| Correction::Owner(location.0, owner.0))?,
        Action::Influence => form
            .read()
            .map(|InfluenceForm { location, team, amount }| Correction::Influence(location.0, team.0, amount.0))?,
        Action::GrantClaims => {
            form.read().map(|GrantClaimsForm { seat, claims }| Correction::GrantClaims(seat.0, claims.0))?
        }
        Action::WithdrawClaim => form.read().map(|WithdrawClaimForm { claim }| Correction::WithdrawClaim(claim.0))?,
        Action::Score => form.read().map(|ScoreForm { team, amount }| Correction::Score(team.0, amount.0))?,
        Action::Base => form.read().map(|BaseForm { location, base }| Correction::Base(location.0, base.0))?,
        Action::Deadline => form.read().map(|DeadlineForm { deadline }| Correction::Deadline(deadline.0))?,
        Action::Bank => form.read().map(|BankForm { seat, amount }| {
            seat.0.map_or(Correction::AllBanks(amount.0), |seat| Correction::Bank(seat, amount.0))
        })?,
        Action::Xp => {
            let XpForm { unit: Picked(Pair(seat, unit)), amount } = form.read()?;
            Correction::Xp(seat, (unit.0 > 0).then_some(unit), amount.0)
        }
        Action::Unit => unit_correction(cx)?,
    };
    Ok(PreparedCommand::correct(count, correction, reason))
}

async fn prepare_result(cx: &CampaignContext) -> Result<PreparedCorrection> {
    let ResultForm { about: Picked(Pair(turn, battle)), income, spared } = cx.posted().read()?;
    let (verdict, victory_points) = battle_forms::result(cx.posted())?;
    let revised = CorrectedResult { turn, battle, verdict, victory_points };
    let spared = spared.into_iter().flat_map(|(seat, units)| ticked(units).map(move |unit| (seat, unit))).collect();
    Ok(corrections::prepare_result_correction(cx.app(), &cx.access, revised, spared, income.0).await?)
}

fn unit_correction(cx: &CampaignContext) -> Result<Correction> {
    let UnitForm { unit: Picked(Pair(seat, unit)), points } = cx.posted().read()?;
    let current =
        cx.view().army(seat).and_then(|army| army.units.get(&unit)).ok_or(FieldError::NotAChoice.at("unit"))?;
    let condition = army::condition(cx.posted(), cx.view().turn)?.unwrap_or(current.condition);
    Ok(Correction::Unit { seat, unit, points: points.0.unwrap_or(current.profile.points), condition })
}

impl CorrectionsPage<'_> {
    /// The units that the curator can see, each with its value in a form and its label.
    fn units(&self, test: impl Fn(&Unit) -> bool) -> Vec<(String, String)> {
        let view = self.cx.view();
        let armies =
            view.players.keys().filter_map(|seat| Some((seat, view.army(*seat).filter(|army| army.approved)?)));
        let units = armies.flat_map(|(seat, army)| army.units.iter().map(move |(id, unit)| (seat, id, unit)));
        let option = |(seat, id, unit): (&SeatId, &UnitId, &Unit)| {
            let facts = format!("{}, {}", unit.profile.points, wording::armies::condition(&self.cx.lang, unit));
            (format!("{seat}-{id}"), format!("{}: {} ({facts})", self.cx.words().army(seat), unit.profile.name))
        };
        units.filter(|(.., unit)| test(unit)).map(option).collect()
    }

    fn all_units(&self) -> Vec<(String, String)> {
        self.units(|_| true)
    }

    /// Of an army that the curator cannot see, just "the hero".
    fn characters(&self) -> Vec<(String, String)> {
        let unseen =
            self.cx.view().players.iter().filter(|(_, player)| player.army_approved && player.secrets.is_none());
        let heroes = unseen.map(|(seat, _)| {
            (format!("{seat}-0"), format!("{}: {}", self.cx.words().army(seat), self.cx.lang.named("rank", "hero")))
        });
        self.units(|unit| unit.character.is_some() && !unit.is_lost()).into_iter().chain(heroes).collect()
    }

    fn older_results(&self) -> Vec<(i32, &FoughtBattle)> {
        let summaries = self.chapters.iter().filter_map(|chapter| Some((chapter.turn, chapter.summary.as_ref()?)));
        let results =
            summaries.flat_map(|(turn, summary)| summary.closing.results.iter().map(move |fought| (turn, fought)));
        results.filter(|(_, fought)| fought.settlement.verdict != Verdict::Carried).collect()
    }

    fn verdicts(&self, fought: &FoughtBattle) -> Vec<Verdict> {
        let battle = &fought.battle;
        let wins = battle.pairing.sides.iter().map(|&seat| Side::Player(seat)).chain([Side::Locals]).map(Verdict::Won);
        wins.chain([Verdict::Draw, Verdict::Void]).filter(|&verdict| battle.as_ruled(verdict).admits(verdict)).collect()
    }

    fn open_claims(&self) -> Vec<&rules::campaign::LandClaim> {
        self.cx.view().land_claims.iter().filter(|claim| claim.is_open()).collect()
    }
}
