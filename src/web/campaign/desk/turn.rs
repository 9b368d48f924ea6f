//! The desk: whatever the turn needs from the curator now.

use std::collections::BTreeMap;

use askama::Template;
use rules::campaign::{
    Attendance, Author, Autopilot, BattleView, Command, CuratorTask, MemberId, Phase, Progress, RuleError, RulesetPart,
    SeatId, Stage, TurnCommand, Victory, View, wall_time,
};
use serde::Deserialize;
use sha2::{Digest, Sha256};
use strum::VariantArray;

use crate::app::{Channel, FailedMessage, chats, commands, map_editor};
use crate::urls::{Page, SeatUrl};
use crate::web::campaign::battle_forms::{self, AnswerForm, BattleAction};
use crate::web::campaign::battle_options;
use crate::web::campaign::context::{CampaignContext, Curator};
use crate::web::campaign::deadlines::DeadlineForm;
use crate::web::form::{ErrorFields, LongText, Optional, Picked, Tick};
use crate::web::response::redirect;
use crate::web::{Response, assets, confirm, html};
use crate::wording::{self, Line};

#[derive(Template)]
#[template(path = "desk/turn.html")]
struct DeskPage<'a> {
    cx: &'a CampaignContext,
    agenda: Vec<CuratorTask>,
    failed_messages: Vec<FailedMessage>,
    /// The curators who have changed the map and not saved it.
    unsaved_maps: Vec<MemberId>,
}

pub async fn show(Curator(cx): Curator) -> Response {
    cx.render(&DeskPage {
        cx: &cx,
        agenda: cx.view().agenda(),
        unsaved_maps: if cx.view().is_in_setup() {
            map_editor::unsaved_maps(cx.app(), &cx.access).await?
        } else {
            Vec::new()
        },
        failed_messages: chats::failed_messages(cx.app(), &cx.access).await?,
    })
}

#[derive(Deserialize)]
#[serde(untagged)]
enum Action {
    Desk(DeskAction),
    Battle(BattleAction),
}

#[derive(Deserialize)]
#[serde(rename_all = "kebab-case")]
enum DeskAction {
    Start,
    OpenDraft,
    EndOrders,
    RandomOrder,
    /// Takes the answer that is proposed for a task.
    Accept,
    /// Lets a player send a late sheet.
    Admit,
    Story,
    AutopilotOn,
    AutopilotOff,
    Pledge,
    CannotField,
    Claim,
    /// Answers for the players whether they are coming.
    Attend,
    CancelUnplayed,
    RollClaims,
}

#[derive(Deserialize)]
struct AttendForm {
    #[serde(default)]
    answers: BTreeMap<SeatId, Optional<Picked<Attendance>>>,
}

#[derive(Deserialize)]
struct StartForm {
    deal: Tick,
    approve: Tick,
}

#[derive(Deserialize)]
struct StoryForm {
    story: LongText,
}

/// It has an answer too.
#[derive(Deserialize)]
struct ClaimForm {
    reason: LongText,
}

pub async fn post(Curator(cx): Curator) -> Response {
    let response = match cx.posted().action()? {
        Action::Desk(action) => act(&cx, action).await,
        Action::Battle(action) => rule_on_battle(&cx, action).await,
    };
    cx.or_redraw(response.map_err(DeadlineForm::locate), |cx| show(Curator(cx))).await
}

async fn rule_on_battle(cx: &CampaignContext, action: BattleAction) -> Response {
    cx.execute_in_turn(battle_forms::command(action, cx)?).await?;
    cx.saved()
}

async fn act(cx: &CampaignContext, action: DeskAction) -> Response {
    let form = cx.posted();
    match action {
        DeskAction::Start => return start(cx).await,
        DeskAction::EndOrders => return end_orders(cx).await,
        DeskAction::AutopilotOn => return start_autopilot(cx).await,
        DeskAction::AutopilotOff => cx.execute(Command::SetAutopilot(false)).await?,
        DeskAction::OpenDraft => {
            cx.execute_in_turn(TurnCommand::OpenDraft).await?;
            return Ok(redirect(&cx.urls.page(Page::Draft)));
        }
        DeskAction::RandomOrder => cx.execute_in_turn(TurnCommand::GiveRandomOrder(form.about()?)).await?,
        DeskAction::Accept => {
            cx.execute(proposed_answer(cx.view(), &form.about::<String>()?).ok_or(RuleError::Stale)?).await?
        }
        DeskAction::Admit => cx.execute_in_turn(TurnCommand::AdmitLateSheet(form.about()?)).await?,
        DeskAction::Story => cx.execute_in_turn(TurnCommand::SaveStory(form.read::<StoryForm>()?.story.0)).await?,
        DeskAction::Attend => {
            let answers =
                form.read::<AttendForm>()?.answers.into_iter().filter_map(|(seat, answer)| Some((seat, answer.0?)));
            cx.execute_in_turn(TurnCommand::Attend { answers: answers.collect(), as_usual: false }).await?;
        }
        DeskAction::CancelUnplayed => {
            let command = Command::InTurn(form.turn()?, TurnCommand::CancelUnplayedGames);
            let games =
                unplayed_games(cx.view()).map(|seen| Line::new(wording::games::summary(&cx.words(), &seen.battle)));
            confirm::effects_of(cx, &command)?;
            if let Some(page) = confirm::ask(cx, confirm::question(cx, "cancel-unplayed", "").with_lines(games))? {
                return Ok(page);
            }
            cx.execute(command).await?;
        }
        DeskAction::RollClaims => cx.execute_in_turn(TurnCommand::RollLeftoverClaims).await?,
        DeskAction::Pledge => cx.execute_in_turn(TurnCommand::Pledge).await?,
        DeskAction::CannotField => {
            let confirmed = form.read::<AnswerForm>()?.upholds();
            cx.execute_in_turn(TurnCommand::RuleOnUnfieldable { seat: form.about()?, confirmed }).await?;
        }
        DeskAction::Claim => {
            let ClaimForm { reason } = form.read()?;
            let upheld = form.read::<AnswerForm>()?.upholds();
            cx.execute(Command::RuleOnClaim { seat: form.about()?, upheld, reason: reason.0 }).await?;
        }
    }
    cx.saved()
}

/// Asks first if another curator's unsaved map would be lost.
async fn start(cx: &CampaignContext) -> Response {
    let unsaved = map_editor::unsaved_maps(cx.app(), &cx.access).await?;
    let names: Vec<_> = unsaved.iter().map(|member| cx.words().member_name(member)).collect();
    let is_own = cx.view().viewer.member.is_some_and(|own| unsaved.contains(&own));
    if !names.is_empty()
        && !is_own
        && let Some(page) = confirm::ask(cx, confirm::question(cx, "start", &names.join(", ")))?
    {
        return Ok(page);
    }
    let StartForm { deal, approve } = cx.posted().read()?;
    commands::start(cx.app(), &cx.access, deal.0, approve.0).await?;
    cx.done("done-started", &cx.urls.page(Page::Map))
}

/// Asks first if somebody would be left without orders.
async fn end_orders(cx: &CampaignContext) -> Response {
    let view = cx.view();
    let seats = [view.unsent(), view.illegal_sheets()].concat();
    let names: Vec<_> = seats.iter().map(|seat| cx.words().army(seat)).collect();
    let cuts_somebody_off = view.phase == Some(Phase::Orders) && view.viewer.sees_all() && !names.is_empty();
    if cuts_somebody_off && let Some(page) = confirm::ask(cx, confirm::question(cx, "end-orders", &names.join(", ")))? {
        return Ok(page);
    }
    cx.execute_in_turn(TurnCommand::EndOrders).await?;
    let next = if (!view.viewer.sealed || !view.rules.has_orders()) && view.unsent().is_empty() {
        Page::Draft
    } else {
        Page::Desk
    };
    cx.done("done-orders-ended", &cx.urls.page(next))
}

/// Asks first if the autopilot would change something at once.
async fn start_autopilot(cx: &CampaignContext) -> Response {
    let command = Command::SetAutopilot(true);
    let effects = confirm::effects_of(cx, &command)?;
    if !effects.is_empty()
        && let Some(page) = confirm::ask(cx, confirm::question(cx, "autopilot", "").with_lines(effects))?
    {
        return Ok(page);
    }
    cx.execute(command).await?;
    cx.saved()
}

/// The paired, logged and added games that have no result.
fn unplayed_games(view: &View) -> impl Iterator<Item = &BattleView> {
    view.battles.iter().filter(|seen| seen.battle.pairing.game.is_some() && seen.progress == Progress::Unplayed)
}

/// Ties a button to the task and the proposed answer that it stood beside.
fn task_digest(view: &View, task: &CuratorTask) -> String {
    hex::encode(&Sha256::digest(format!("{task:?} {:?}", view.answer(*task)))[..8])
}

fn proposed_answer(view: &View, shown: &str) -> Option<Command> {
    view.answer(view.agenda().into_iter().find(|task| task_digest(view, task) == shown)?)
}

impl DeskPage<'_> {
    fn battle_of(&self, task: &CuratorTask) -> Option<&BattleView> {
        if let CuratorTask::Battle(id, _) = task { self.cx.view().battle(*id) } else { None }
    }

    /// Those that are not on the agenda.
    fn other_battles(&self) -> Vec<&BattleView> {
        let listed = |seen: &BattleView| {
            self.agenda.iter().any(|task| matches!(task, CuratorTask::Battle(id, _) if *id == seen.id()))
        };
        self.cx.view().battles.iter().filter(|seen| !listed(seen)).collect()
    }

    fn playing(&self) -> Vec<SeatId> {
        self.cx.view().active_seats().collect()
    }

    /// As it would be if the campaign started now.
    fn first_deadline(&self) -> Option<String> {
        let view = self.cx.view();
        let deadlines = view.rules.deadlines_at_the_start(view.deadlines?, wall_time(view.zone, view.now));
        Some(wording::time::zoned(&self.cx.words(), deadlines.of(wording::time::phases(&view.rules)[0])))
    }

    fn has_unsaved_map(&self) -> bool {
        self.cx.view().viewer.member.is_some_and(|own| self.unsaved_maps.contains(&own))
    }

    /// How many starting armies could not be approved yet (A1).
    fn unready(&self) -> usize {
        let view = self.cx.view();
        view.players.values().filter(|player| !player.army_approved).count() - view.ready.len()
    }

    fn may_end_orders(&self) -> bool {
        !self.cx.view().viewer.sealed || self.cx.view().unsent().is_empty()
    }

    /// There are paper sheets to enter, and the curator's own is not final yet (S2).
    fn may_pledge(&self) -> bool {
        let view = self.cx.view();
        let own = view.viewer.seat.filter(|seat| self.playing().contains(seat) && !view.players[seat].pledged);
        !view.sheets_final && own.is_some_and(|own| view.unsent().iter().any(|&seat| seat != own))
    }
}
