//! An army's page: its lands, battles, heroes and story for everyone; for its player the objective, the bank
//! and what the scouts found.

use std::collections::BTreeMap;

use actix_web::web::Path;
use askama::Template;
use rules::campaign::{
    BattleRecord, ChapterView, Claim, Command, Instant, LedgerLine, LocationId, Objective, PlayerView, SeatId, Stage,
    Status, TurnNumber, UnitId, Victory,
};
use serde::Deserialize;

use super::chronicle::chart::Chart;
use crate::app::stories::StorySubject;
use crate::app::{Device, guests, history, push};
use crate::urls::{self, Page, SeatUrl};
use crate::web::campaign::chronicle::chart;
use crate::web::campaign::chronicle::story_section::{self, StoryAction, StorySection};
use crate::web::campaign::context::{CampaignContext, Member};
use crate::web::campaign::title_picture;
use crate::web::confirm::{self, SureForm};
use crate::web::error::WebError;
use crate::web::form::{ErrorFields, LongText, Tick, ticked};
use crate::web::response::{clearing_storage, redirect};
use crate::web::share::ShareLink;
use crate::web::site::seat_link::{PinForm, with_device};
use crate::web::{Response, Result, assets, html, markdown};
use crate::wording::{self, Line};

const MAX_TURNS_AHEAD: TurnNumber = 7;

#[derive(Template)]
#[template(path = "campaign/seat.html")]
struct SeatPage<'a> {
    cx: &'a CampaignContext,
    seat: SeatId,
    player: &'a PlayerView,
    ledger: Vec<LedgerLine>,
    reports: Vec<(TurnNumber, String)>,
    /// For a guest's seat: when its link was issued, and the devices that have used one.
    link: Option<(Option<Instant>, Vec<Device>)>,
    /// The link that this curator has just made.
    issued: Option<ShareLink>,
    /// For the guest themselves.
    lacks_pin: bool,
    /// What the army's scouts have reported, by turn.
    scouting: Vec<(TurnNumber, Vec<Line>)>,
    battle_records: Vec<BattleRecord<'a>>,
    heroes: BTreeMap<UnitId, &'a str>,
    chart: Option<Chart<'a>>,
    stories: StorySection,
}

async fn issued_link(cx: &CampaignContext) -> Result<Option<ShareLink>> {
    let Some(id) = cx.request.query.find("link").filter(|_| cx.view().viewer.curator) else { return Ok(None) };
    let token = cx.request.link_made_by(id)?;
    Ok(guests::is_working_link(cx.app(), &token)
        .await?
        .then(|| ShareLink::new(cx.request.link(urls::seat_link(&token)))))
}

pub async fn show(cx: CampaignContext, path: Path<(String, SeatId)>) -> Response {
    let app = cx.app();
    let access = &cx.access;
    let view = cx.view();
    let seat = path.1;
    let player = view.players.get(&seat).ok_or(WebError::NotFound)?;
    let ledger = history::ledger(app, access, seat).await?;
    let reports = history::written_reports(app, access, seat).await?;
    let link = guests::link_record(app, access, seat).await?;
    let chapters = history::all_chapters(cx.app(), &cx.access).await?;
    let chart = chart::load(&cx, Some(player.team)).await?;
    let mut battle_records = view.battle_records(&chapters);
    battle_records.retain(|record| record.battle.pairing.sides.contains(&seat));
    let heroes = view.heroes(seat, &battle_records);
    let stories = story_section::load(&cx, StorySubject::Army(seat)).await?;
    let scouted = |chapter: &ChapterView| {
        let lines = wording::resolution::scouting_lines(
            &cx.in_turn(&chapter.turn).words(),
            chapter.resolution.as_ref()?,
            Some(seat).filter(|_| view.shared_team != Some(player.team)),
        );
        (!lines.is_empty()).then_some((chapter.turn, lines))
    };
    let is_own_link = access.info.by_link && view.viewer.seat == Some(seat);
    cx.render(&SeatPage {
        cx: &cx,
        seat,
        player,
        ledger,
        reports,
        link,
        issued: issued_link(&cx).await?,
        lacks_pin: is_own_link && !guests::has_pin(app, access, seat).await?,
        scouting: chapters.iter().filter_map(scouted).collect(),
        battle_records,
        heroes,
        chart,
        stories,
    })
}

#[derive(Deserialize)]
#[serde(untagged)]
enum Action {
    Story(StoryAction),
    Seat(SeatAction),
}

#[derive(Deserialize)]
#[serde(rename_all = "kebab-case")]
enum SeatAction {
    Claim,
    Leave,
    Away,
    Pin,
    RevokeLink,
    IssueLink,
    CloseSeat,
    Picture,
    RemovePicture,
}

#[derive(Deserialize)]
struct ClaimForm {
    note: LongText,
}

#[derive(Deserialize)]
struct AwayForm {
    #[serde(default)]
    away: BTreeMap<TurnNumber, Tick>,
}

pub async fn post(Member(cx): Member, path: Path<(String, SeatId)>) -> Response {
    let response = match cx.posted().action()? {
        Action::Story(action) => story_section::post(&cx, action, StorySubject::Army(path.1)).await,
        Action::Seat(action) => act(&cx, action, path.1).await,
    };
    cx.or_redraw(response, |cx| show(cx, path)).await
}

async fn act(cx: &CampaignContext, action: SeatAction, seat: SeatId) -> Response {
    let app = cx.app();
    let form = cx.posted();
    match action {
        SeatAction::Claim => {
            cx.execute(Command::ClaimObjective { seat, note: form.read::<ClaimForm>()?.note.0 }).await?
        }
        SeatAction::Leave => {
            form.read::<SureForm>()?.check()?;
            cx.execute(Command::Leave(seat)).await?;
        }
        SeatAction::Away => {
            form.check_shown(&cx.words().player(&cx.seat(seat)?).availability.away)?;
            cx.execute(Command::SetAway(seat, ticked(form.read::<AwayForm>()?.away).collect())).await?;
        }
        SeatAction::Pin => {
            let PinForm { pin } = form.read()?;
            guests::change_pin(app, &cx.access, seat, &pin.0).await.map_err(PinForm::locate)?;
        }
        SeatAction::RevokeLink => {
            if let Some(page) =
                confirm::ask_before(cx, &Command::RevokeLink(seat), "revoke", cx.words().army(&cx.seat(seat)?))?
            {
                return Ok(page);
            }
            guests::revoke_link(app, &cx.access, seat).await?;
        }
        SeatAction::IssueLink => {
            let id = form.id(&cx.request.path);
            guests::issue_link(app, &cx.access, seat, &cx.request.link_made_by(&id).or(Err(WebError::Forbidden))?)
                .await?;
            return Ok(redirect(&format!("{}?link={id}#link", cx.request.path)));
        }
        SeatAction::Picture => return title_picture::upload(cx, Some(seat)).await,
        SeatAction::RemovePicture => return title_picture::remove(cx, Some(seat)).await,
        SeatAction::CloseSeat => {
            guests::close_seat(app, cx.request.requester.device.as_ref().ok_or(WebError::BadRequest)?).await?;
            push::unsubscribe(app, &cx.request.browser).await?;
            return with_device(cx, None, clearing_storage(cx.done("done-seat-closed", urls::HOME)?));
        }
    }
    cx.saved()
}

impl SeatPage<'_> {
    fn in_play(&self) -> bool {
        self.cx.view().stage == Stage::Running && self.player.status == Status::Playing
    }

    fn may_claim(&self, objective: &Objective) -> bool {
        self.in_play() && matches!(objective.claim, None | Some(Claim::Rejected { .. }))
    }

    fn may_leave(&self) -> bool {
        self.in_play() && self.cx.view().may_leave(self.seat)
    }

    /// Those that the viewer can mark the army as away for (G4).
    fn coming_turns(&self) -> Vec<TurnNumber> {
        let view = self.cx.view();
        let may_mark = view.is_in_play(&self.seat) && (view.viewer.curator || view.viewer.seat == Some(self.seat));
        let last = view.rules.last_turn().unwrap_or(TurnNumber::MAX).min(view.turn + MAX_TURNS_AHEAD);
        (view.turn..=last).filter(|_| may_mark).collect()
    }

    /// The secrets of the seat's revealed keys (R7).
    fn key_secrets(&self) -> Vec<(LocationId, &str)> {
        let view = self.cx.view();
        let revealed = view.board.lands(self.player.team).filter(|(_, location)| location.revealed_on.is_some());
        revealed
            .filter_map(|(id, _)| Some((id, self.cx.lang.text(view.hidden_facts.get(&id)?.secret.as_ref()?))))
            .collect()
    }
}
