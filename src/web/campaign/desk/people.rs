//! The campaign's members: inviting, seating, replacing and removing them, and appointing curators.

use askama::Template;
use rules::campaign::TeamId;
use rules::campaign::{Command, Consequence, LocationId, MemberId, SeatId, Successor};
use serde::Deserialize;

use crate::app::commands;
use crate::app::corrections::PreparedCommand;
use crate::urls::{self, Page};
use crate::web::campaign::context::{CampaignContext, Curator};
use crate::web::campaign::identity::{self, IdentityChoice, IdentityForm};
use crate::web::confirm::{self, Confirmation};
use crate::web::form::{ErrorFields, Name, Optional, Picked};
use crate::web::{Response, assets, html};
use crate::wording;

#[derive(Template)]
#[template(path = "desk/people.html")]
struct PeoplePage<'a> {
    cx: &'a CampaignContext,
    /// None when no seat is to be had.
    identity: Option<IdentityChoice>,
}

pub async fn show(Curator(cx): Curator) -> Response {
    let identity = (cx.view().free_seats > 0).then(|| IdentityChoice::new(cx.view(), None));
    cx.render(&PeoplePage { cx: &cx, identity })
}

#[derive(Deserialize)]
#[serde(rename_all = "kebab-case")]
enum Action {
    /// Replaces the invitation link.
    Renew,
    Guest,
    Appoint,
    StandDown,
    OfferBase,
    WithdrawBase,
    HandOver,
    Remove,
    Unseal,
    MoveToTeam,
}

#[derive(Deserialize)]
struct TeamForm {
    seat: Picked<SeatId>,
    team: Picked<TeamId>,
}

#[derive(Deserialize)]
struct GuestForm {
    name: Name,
}

#[derive(Deserialize)]
struct OfferBaseForm {
    location: Picked<LocationId>,
}

#[derive(Deserialize)]
struct HandOverForm {
    seat: Picked<SeatId>,
    /// With none, the army goes to the guest of a [`GuestForm`].
    member: Optional<Picked<MemberId>>,
}

pub async fn post(Curator(cx): Curator) -> Response {
    let response = act(&cx).await.map_err(IdentityForm::locate);
    cx.or_redraw(response, |cx| show(Curator(cx))).await
}

async fn act(cx: &CampaignContext) -> Response {
    let form = cx.posted();
    let command = match form.action()? {
        Action::Renew => return renew_invitation(cx).await,
        Action::Guest => Command::SeatGuest { name: form.read::<GuestForm>()?.name.0, identity: identity::read(form)? },
        Action::Appoint => Command::SetCurator(form.about()?, true),
        Action::StandDown => Command::SetCurator(form.about()?, false),
        Action::OfferBase => Command::OfferBase(form.read::<OfferBaseForm>()?.location.0, true),
        Action::WithdrawBase => Command::OfferBase(form.about()?, false),
        Action::HandOver => {
            let HandOverForm { seat, member } = form.read()?;
            let successor = match member.0 {
                Some(member) => Successor::Member(member),
                None => Successor::Guest(form.read::<GuestForm>()?.name.0),
            };
            Command::HandOver(seat.0, successor)
        }
        Action::Remove => Command::Remove(form.about()?),
        Action::Unseal => Command::Unseal,
        Action::MoveToTeam => form.read().map(|TeamForm { seat, team }| Command::MoveToTeam(seat.0, team.0))?,
    };
    execute(cx, command).await
}

async fn renew_invitation(cx: &CampaignContext) -> Response {
    if let Some(page) = confirm::ask(cx, confirm::question(cx, "renew", ""))? {
        return Ok(page);
    }
    commands::renew_invitation(cx.app(), &cx.access).await?;
    cx.done("done-renewed", &cx.request.path)
}

/// Asks first if the command is hard to undo, and says afterwards what has come of it.
async fn execute(cx: &CampaignContext, command: Command) -> Response {
    let effects = cx.access.preview_consequences(PreparedCommand::of(command.clone()))?;
    if let Some(question) = question(cx, &command)
        && let Some(page) =
            confirm::ask(cx, question.with_lines(wording::corrections::consequence_lines(&cx.words(), &effects)))?
    {
        return Ok(page);
    }
    let own = cx.view().viewer.member;
    let (notice, page) = match command {
        _ if effects.iter().any(|effect| matches!(effect, Consequence::Asks(_))) => {
            ("done-asked", cx.urls.section(Page::Map, "requests"))
        }
        Command::Remove(id) | Command::SetCurator(id, false) if Some(id) == own => ("done-saved", urls::HOME.into()),
        Command::Remove(_) => ("done-member-removed", cx.request.path.clone()),
        Command::MoveToTeam(..) if !cx.view().is_in_setup() => ("done-rules-later", cx.request.path.clone()),
        Command::SeatGuest { .. } => ("done-guest", cx.request.path.clone()),
        Command::OfferBase(_, true) => ("done-base-offered", cx.request.path.clone()),
        _ => ("done-saved", cx.request.path.clone()),
    };
    cx.execute(command).await?;
    cx.done(notice, &page)
}

/// For a command that would be accepted. None for one that is easy to undo.
fn question(cx: &CampaignContext, command: &Command) -> Option<Confirmation> {
    let view = cx.view();
    let about = |what, member: &MemberId| confirm::question(cx, what, cx.words().member_name(member));
    Some(match command {
        Command::Remove(id) if cx.view().is_in_setup() => about("remove-early", id),
        Command::Remove(id) => about("remove", id),
        Command::SetCurator(id, false) => about("stand-down", id),
        Command::SetCurator(id, true) => {
            let stays_sealed = view.members[id].sealed
                || (view.viewer.sealed && !cx.view().is_in_setup() && !view.members[id].seen_hidden);
            about(if stays_sealed { "appoint-sealed" } else { "appoint" }, id)
        }
        Command::Unseal => confirm::question(cx, "unseal", ""),
        Command::HandOver(seat, successor) => {
            let new = match successor {
                Successor::Member(id) => cx.words().member_name(id),
                Successor::Guest(name) => name,
            };
            let old = cx.words().holder(seat)?;
            let key = if old.curator { "hand-over-from-curator" } else { "hand-over-from-player" };
            confirm::question(cx, "hand-over", cx.words().army(seat))
                .with_text(cx.lang.t(key).with("old", &old.name).with("new", new))
        }
        _ => return None,
    })
}

impl PeoplePage<'_> {
    fn curators(&self) -> usize {
        self.cx.view().members.values().filter(|member| member.curator).count()
    }
}
