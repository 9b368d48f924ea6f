//! The campaign's name and introduction, who may see it, and its clock.

use askama::Template;
use rules::campaign::TeamId;
use rules::campaign::{Command, Options, Phase, RuleError, RulesetPart, Stage, TurnCommand, WallTime, wall_time};
use serde::Deserialize;
use strum::VariantArray;

use crate::app::{commands, presentation};
use crate::urls::Page;
use crate::web::campaign::context::{CampaignContext, Curator};
use crate::web::campaign::deadlines::{self, DeadlineForm};
use crate::web::campaign::title_picture;
use crate::web::confirm::{self, SureForm};
use crate::web::error::Cause;
use crate::web::form::{
    AsSent, DateTime, ErrorFields, LongText, Name, Optional, Picked, RequiredText, TIME_FORMAT, Tick,
};
use crate::web::{Response, html};
use crate::wording;

#[derive(Template)]
#[template(path = "desk/settings.html")]
struct SettingsPage<'a> {
    cx: &'a CampaignContext,
}

pub async fn show(Curator(cx): Curator) -> Response {
    cx.render(&SettingsPage { cx: &cx })
}

#[derive(Deserialize)]
#[serde(rename_all = "kebab-case")]
enum Action {
    Rename,
    Introduction,
    Picture,
    RemovePicture,
    /// Moves the Orders deadline.
    Orders,
    /// Moves the Battles deadline.
    Battles,
    Options,
    Pause,
    StopClock,
    Resume,
    End,
}

#[derive(Deserialize)]
struct RenameForm {
    name: Name,
    public: Tick,
}

#[derive(Deserialize)]
struct IntroductionForm {
    text: LongText,
    /// A digest of the text that the form was drawn with.
    shown: AsSent,
}

#[derive(Deserialize)]
struct OrdersDeadlineForm {
    deadline: DateTime,
    from_now_on: Tick,
}

/// A new regular deadline can break the calendar's own rules.
impl ErrorFields for OrdersDeadlineForm {
    fn field_for(cause: Cause) -> Option<impl Into<String>> {
        matches!(cause, Cause::Rules(RuleError::Ruleset(_))).then_some("deadline")
    }
}

#[derive(Deserialize)]
struct OptionsForm {
    armies: Tick,
    players_roll: Tick,
    roster_only: Tick,
}

#[derive(Deserialize)]
struct ResumeForm {
    /// It is left out when there is none to change.
    deadline: Option<DateTime>,
}

#[derive(Deserialize)]
struct EndForm {
    winner: Optional<Picked<TeamId>>,
    reason: RequiredText,
}

pub async fn post(Curator(cx): Curator) -> Response {
    let response = act(&cx).await.map_err(DeadlineForm::locate);
    cx.or_redraw(response, |cx| show(Curator(cx))).await
}

async fn act(cx: &CampaignContext) -> Response {
    let form = cx.posted();
    match form.action()? {
        Action::Rename => {
            form.check_shown(&listed_as(cx))?;
            let RenameForm { name, public } = form.read()?;
            commands::rename(cx.app(), &cx.access, name.0, public.0).await?;
        }
        Action::Introduction => {
            let IntroductionForm { text, shown } = form.read()?;
            presentation::set_introduction(cx.app(), &cx.access, &shown.0, text.0).await?;
        }
        Action::Picture => return title_picture::upload(cx, None).await,
        Action::RemovePicture => return title_picture::remove(cx, None).await,
        Action::Orders => {
            let OrdersDeadlineForm { deadline, from_now_on } = form.read()?;
            let command = TurnCommand::MoveOrdersDeadline { to: deadline.0, from_now_on: from_now_on.0 };
            cx.execute_in_turn(command).await.map_err(OrdersDeadlineForm::locate)?;
        }
        Action::Battles => {
            let DeadlineForm { deadline } = form.read()?;
            cx.execute_in_turn(TurnCommand::MoveBattlesDeadline { to: deadline.0 }).await?;
        }
        Action::Options => {
            form.check_shown(&cx.view().rules.options())?;
            let OptionsForm { armies, players_roll, roster_only } = form.read()?;
            cx.execute(Command::SetOptions(Options {
                armies: armies.0,
                players_roll: players_roll.0,
                no_show_roster_only: roster_only.0,
            }))
            .await?;
        }
        Action::Pause => return ask_and_execute(cx, Command::Pause, "pause").await,
        Action::StopClock => {
            return ask_and_execute(cx, Command::InTurn(form.turn()?, TurnCommand::StopClock), "stop-clock").await;
        }
        Action::Resume => return resume(cx).await,
        Action::End => return end(cx).await,
    }
    cx.saved()
}

async fn ask_and_execute(cx: &CampaignContext, command: Command, question: &str) -> Response {
    if let Some(page) = confirm::ask_before(cx, &command, question, "")? {
        return Ok(page);
    }
    cx.execute(command).await?;
    cx.saved()
}

async fn end(cx: &CampaignContext) -> Response {
    cx.posted().read::<SureForm>()?.check()?;
    let EndForm { winner, reason } = cx.posted().read()?;
    cx.execute(Command::End { winner: winner.0, reason: reason.0 }).await?;
    cx.done("done-saved", &cx.urls.page(Page::Victory))
}

/// The date that the form proposed moves nothing by itself, and another is shown with what follows before it is set.
async fn resume(cx: &CampaignContext) -> Response {
    let ResumeForm { deadline } = cx.posted().read()?;
    let typed = deadline.map(|deadline| deadline.0);
    let proposed = resumed_deadline(cx).map(|(_, deadline)| deadline);
    let command = Command::Resume(typed.filter(|&typed| Some(typed) != proposed));
    if command != Command::Resume(None)
        && let Some(page) = confirm::ask_before(cx, &command, "resume", "")?
    {
        return Ok(page);
    }
    cx.execute(command).await?;
    cx.done("done-resumed", &cx.request.path)
}

impl SettingsPage<'_> {
    /// The deadlines that resuming now would leave ahead, each with whether it has passed.
    fn resumed_deadlines(&self) -> Vec<(Phase, String, bool)> {
        let view = self.cx.view();
        let Some(deadlines) = view.resumed_deadlines else { return Vec::new() };
        let ahead = Phase::VARIANTS.iter().filter(|&&phase| Some(phase) >= view.phase);
        let now = wall_time(view.zone, view.now);
        ahead
            .map(|&phase| {
                (phase, wording::time::zoned(&self.cx.words(), deadlines.of(phase)), deadlines.of(phase) <= now)
            })
            .collect()
    }
}

fn listed_as(cx: &CampaignContext) -> (&str, bool) {
    (&cx.access.info.name, cx.access.info.public)
}

/// The players' deadline as resuming would leave it, if it can be changed.
fn resumed_deadline(cx: &CampaignContext) -> Option<(Phase, WallTime)> {
    let (phase, _) = deadlines::movable(cx.view())?;
    Some((phase, cx.view().resumed_deadlines?.of(phase)))
}
