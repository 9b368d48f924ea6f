//! The main page: the map, and beside it the sheet or the turn's battles.

use actix_web::web::Path;
use askama::Template;
use rules::campaign::{
    self, Author, Autopilot, ChapterView, Command, Instant, Phase, Scoreboard, SeatId, SentSheet, Stage, Status,
    TeamId, TurnCommand, Victory, Viewer,
};
use serde::Deserialize;

use super::sheet::{self, SheetForm};
use crate::app::news::{self, News};
use crate::app::{Removal, guests};
use crate::urls::{self, Page, SeatUrl};
use crate::web::campaign::context::{self, CampaignContext, Curator, Member};
use crate::web::campaign::identity::IdentityForm;
use crate::web::campaign::sheet::SheetEditor;
use crate::web::error::WebError;
use crate::web::form::{AsSent, ErrorFields};
use crate::web::map_svg::MapSvg;
use crate::web::response::redirect;
use crate::web::{Response, Result, assets, html};
use crate::wording::{self, Message, Section};

#[derive(Template)]
#[template(path = "campaign/map.html")]
struct MapPage<'a> {
    cx: &'a CampaignContext,
    map_svg: MapSvg<'a>,
    /// Whose sheet the page is about.
    seat: Option<SeatId>,
    sheet: Option<SheetEditor>,
    sent: Option<&'a SentSheet>,
    /// For the army's own player.
    news: Option<WordedNews>,
    /// For somebody whom the campaign has removed.
    removal: Option<Removal>,
    scoreboard: Scoreboard<'a>,
}

struct WordedNews {
    is_new: bool,
    turns: Vec<(ChapterView, Vec<Section>)>,
}

impl WordedNews {
    /// None if there is nothing to tell.
    fn of(cx: &CampaignContext, seat: SeatId, News { chapters, is_new }: News) -> Option<WordedNews> {
        let word = |chapter: ChapterView| {
            let sections = wording::news::sections(&cx.in_turn(&chapter.turn).words(), seat, &chapter);
            (chapter, sections)
        };
        let turns: Vec<_> = chapters.into_iter().map(word).collect();
        turns.iter().any(|(_, sections)| !sections.is_empty()).then_some(WordedNews { is_new, turns })
    }
}

/// With the orders that the viewer may see. `seat` is the army that the page is about.
fn map_svg(cx: &CampaignContext, seat: Option<SeatId>) -> MapSvg<'_> {
    let view = cx.view();
    let map_svg = MapSvg::of(cx);
    let map_svg = match &view.resolution {
        Some(resolution) if view.stage == Stage::Running => map_svg.showing(Some(resolution)),
        Some(_) => map_svg,
        None => {
            // With no seat in question, an unsealed curator sees every sheet's arrows.
            let shown = view.players.keys().filter(|&&other| seat.is_none_or(|seat| seat == other));
            let sheets = shown.filter_map(|&seat| view.secrets(seat)?.sheet.as_ref()).map(|sent| &sent.sheet);
            let shared = view.players.values().filter_map(|player| player.shared_sheet.as_ref());
            let orders = sheets.chain(shared).flat_map(|sheet| sheet.actions.iter().chain(&sheet.scouting).copied());
            map_svg.with_arrows(orders.filter(|order| seat.is_some() || order.is_advance()))
        }
    };
    match seat.filter(|_| view.rules.has_orders()) {
        Some(seat) => map_svg.looking_at(view.players[&seat].hero),
        None => map_svg,
    }
}

fn page(cx: &CampaignContext, seat: Option<SeatId>, news: Option<WordedNews>, removal: Option<Removal>) -> Response {
    let view = cx.view();
    let sent = seat.and_then(|seat| view.secrets(seat)?.sheet.as_ref());
    let sheet = seat.filter(|_| !cx.access.info.archived).and_then(|seat| SheetEditor::new(cx, seat));
    cx.render(&MapPage {
        cx,
        map_svg: map_svg(cx, seat),
        seat,
        sheet,
        sent,
        news,
        removal,
        scoreboard: view.scoreboard(),
    })
}

pub async fn show(mut cx: CampaignContext) -> Response {
    cx.show_reports(None).await?;
    if let Some(device) = cx.request.requester.device.as_ref().filter(|_| cx.access.info.by_link) {
        guests::note_browser(cx.app(), device, &cx.request.browser).await?;
    }
    let view = cx.view();
    let may_be_removed = view.viewer == Viewer::default() && view.members.values().any(|member| member.gone);
    let removal = if may_be_removed { context::recent_removal(&cx.request, &cx.access.info.slug).await? } else { None };
    let news = match view.viewer.seat {
        Some(seat) => news::read(cx.app(), &cx.access, seat).await?.and_then(|news| WordedNews::of(&cx, seat, news)),
        None => None,
    };
    page(&cx, view.viewer.seat, news, removal)
}

#[derive(Deserialize)]
#[serde(rename_all = "kebab-case")]
enum Action {
    Sheet,
    Request,
}

/// An answer to a change that waits for the players' agreement.
#[derive(Deserialize)]
struct RequestForm {
    about: AsSent,
    answer: Answer,
}

#[derive(Deserialize, PartialEq)]
#[serde(rename_all = "kebab-case")]
enum Answer {
    Agree,
    Refuse,
}

pub async fn post(Member(cx): Member) -> Response {
    let response = act(&cx).await;
    cx.or_redraw(response, show).await
}

async fn act(cx: &CampaignContext) -> Response {
    match cx.posted().action()? {
        Action::Sheet => {
            send(cx, cx.view().viewer.seat.ok_or(WebError::Forbidden)?).await?;
            Ok(redirect(&format!("{}?sent#sent-orders", cx.urls.page(Page::Map))))
        }
        Action::Request => {
            let RequestForm { about, answer } = cx.posted().read()?;
            cx.execute(Command::AnswerRequest { id: about.0, agrees: answer == Answer::Agree })
                .await
                .map_err(IdentityForm::locate)?;
            cx.done("done-answered", &cx.request.path)
        }
    }
}

pub async fn show_for_seat(Curator(cx): Curator, path: Path<(String, SeatId)>) -> Response {
    let seat = cx.seat(path.1)?;
    if cx.request.form_error.is_none() {
        cx.view().players[&seat].writable?;
    }
    page(&cx, Some(seat), None, None)
}

pub async fn post_for_seat(Curator(cx): Curator, path: Path<(String, SeatId)>) -> Response {
    let response = send(&cx, path.1).await.and_then(|()| cx.done("done-sheet-written", &cx.urls.page(Page::Desk)));
    cx.or_redraw(response, |cx| show_for_seat(Curator(cx), path)).await
}

async fn send(cx: &CampaignContext, seat: SeatId) -> Result<()> {
    let command = TurnCommand::SendSheet { seat, revision: cx.posted().revision()?, sheet: sheet::read(cx.posted())? };
    cx.execute_in_turn(command).await.map_err(SheetForm::locate)
}

impl MapPage<'_> {
    fn is_own(&self) -> bool {
        self.seat == self.cx.view().viewer.seat
    }

    /// When the sheet was sent, and until when it can change.
    fn receipt(&self) -> Option<String> {
        let cx = self.cx;
        let sent = self.sent?;
        let until = match wording::time::deadline(&cx.words(), Phase::Orders) {
            _ if self.is_own() && self.sheet.is_some() && cx.view().phase == Some(Phase::Resolution) => {
                cx.lang.t("receipt-late")
            }
            _ if self.sheet.is_none() || cx.view().phase != Some(Phase::Orders) => cx.lang.t("receipt-locked"),
            Some(time) => cx.lang.t("receipt-until").with("time", time),
            None => cx.lang.t("receipt-no-clock"),
        };
        Some(format!("{} {until}", self.sent_line(&sent.author, &sent.at)))
    }

    fn sent_line(&self, author: &Author, at: &Instant) -> Message {
        let key = match author {
            Author::Player => "receipt-sent",
            Author::Curator | Author::Paper => "receipt-written",
            Author::Dice => "receipt-dice",
        };
        self.cx.lang.t(key).with("time", wording::time::when(&self.cx.words(), at))
    }

    /// The message that says what a curator can see, and has seen (S2).
    fn trust(&self, curator: &campaign::Member) -> &'static str {
        match (curator.sealed, curator.seen_hidden) {
            (false, _) => "curator-unsealed",
            _ if curator.seat.is_none() && self.cx.view().stage != Stage::Setup => "curator-sealed-no-army",
            (true, false) => "curator-sealed",
            (true, true) => "curator-sealed-seen",
        }
    }

    /// What each bar of the standings is out of.
    fn goal(&self) -> i32 {
        let view = self.cx.view();
        let rules = &view.rules;
        let best = view.teams.keys().map(|team| self.progress(team)).max().unwrap_or(0);
        match rules.score.enabled {
            true => rules.victory.score.max(best).max(1),
            false if rules.is_won_by(Victory::Territory) => rules.victory.locations_to_win().try_into().unwrap_or(best),
            false => best.max(1),
        }
    }

    /// A team's score, or else its locations.
    fn progress(&self, team: &TeamId) -> i32 {
        let view = self.cx.view();
        if view.rules.score.enabled {
            return self.scoreboard.team(*team).score(&view.rules);
        }
        view.board.lands(*team).filter(|(_, location)| !location.locked).map(|_| 1).sum()
    }

    /// A seat's state in the list of players, as a word of the stylesheet and of the messages.
    fn status(&self, seat: &SeatId) -> Option<&'static str> {
        let view = self.cx.view();
        let player = &self.cx.view().players[seat];
        match (player.status, view.phase?, player.sent_by) {
            (Status::Defeated, ..) => Some("defeated"),
            (Status::Leaving, ..) => Some("leaving"),
            _ if view.is_away(*seat) => Some("away"),
            (_, Phase::Battles | Phase::Summary, _) => None,
            (_, Phase::Orders, _) if !view.rules.has_orders() && !player.has_answered => Some("no-answer"),
            _ if !view.rules.has_orders() => Some(if view.coming().contains(seat) { "coming" } else { "not-coming" }),
            _ if view.secrets(*seat).is_some_and(|secrets| secrets.sheet_error.is_some()) => Some("illegal"),
            (_, _, Some(Author::Dice)) => Some("missed"),
            (_, _, Some(_)) => Some("sent"),
            (_, Phase::Orders, None) => Some("waiting"),
            (_, Phase::Resolution, None) if player.admitted && !view.sheets_final => Some("waiting"),
            (_, Phase::Resolution, None) => Some("missed"),
        }
    }
}
