//! A member's private iCalendar feed of deadlines and agreed games, and the page that hands out its link.

use actix_web::HttpResponse;
use actix_web::web::Path;
use askama::Template;
use chrono::TimeDelta;
use icalendar::{Calendar, Component, Event, EventLike};
use rules::campaign::{BattleId, Phase, Verdict, WallTime, instant};
use sha2::{Digest, Sha256};

use crate::app::{Token, feeds};
use crate::urls::{self, Page};
use crate::web::Response;
use crate::web::campaign::context::{CampaignContext, Member};
use crate::web::request::RequestContext;
use crate::web::share::ShareLink;
use crate::wording;

/// A deadline is shown as the half hour that leads up to it.
const DEADLINE_LENGTH: TimeDelta = TimeDelta::minutes(30);
const GAME_LENGTH: TimeDelta = TimeDelta::hours(3);
const REFRESH: TimeDelta = TimeDelta::hours(6);

#[derive(Template)]
#[template(path = "campaign/reminders.html")]
struct RemindersPage<'a> {
    cx: &'a CampaignContext,
    feed: Option<ShareLink>,
    sends_mail: bool,
}

pub async fn show(Member(cx): Member) -> Response {
    let link = |token| cx.request.link(urls::calendar(token, cx.lang.code()));
    let feed = feeds::token(cx.app(), &cx.access).await?.map(link).map(ShareLink::new);
    cx.render(&RemindersPage { cx: &cx, feed, sends_mail: cx.request.sends_mail().await? })
}

pub async fn post(Member(cx): Member) -> Response {
    feeds::renew(cx.app(), &cx.access).await?;
    cx.saved()
}

pub async fn feed(request: RequestContext, token: Path<Token>) -> Response {
    let cx = CampaignContext::new(feeds::enter(&request.app, &token).await?, request);
    let mut calendar = Calendar::new();
    calendar
        .name(&cx.access.info.name)
        .ttl(&REFRESH)
        .extend(deadlines(&cx).into_iter().chain(club_night(&cx)).chain(games(&cx)));
    Ok(HttpResponse::Ok().content_type("text/calendar; charset=utf-8").body(calendar.to_string()))
}

/// This turn's that are the viewer's to meet, and the next turn's sheet as it would fall if all goes to time.
fn deadlines(cx: &CampaignContext) -> Vec<Event> {
    let view = cx.view();
    let Some(deadlines) = view.deadlines.filter(|_| view.phase.is_some() && !view.paused) else { return Vec::new() };
    let plays = view.viewer.seat.is_some_and(|seat| cx.view().is_in_play(&seat));
    let is_own = |phase: Phase| match phase {
        Phase::Orders => plays,
        Phase::Battles => plays || view.battles.iter().any(|seen| seen.side.is_some()),
        Phase::Resolution | Phase::Summary => view.viewer.curator,
    };
    let next = view.latest_rules().next_deadlines(deadlines, view.rules.calendar, deadlines.summary);
    let all = wording::time::phases(&view.rules).iter().map(|&phase| (view.turn, phase, deadlines.of(phase)));
    let has_next = view.rules.last_turn().is_none_or(|last| view.turn < last) && !view.latest_rules().is_games_only();
    let own = all
        .chain(has_next.then_some((view.turn + 1, Phase::Orders, next.orders)))
        .filter(|&(_, phase, _)| is_own(phase));
    let deadline = |(turn, phase, at): (i32, Phase, WallTime)| {
        let title = cx.lang.word("due", &phase).with("turn", turn).to_string();
        event(cx, &format!("{turn} {phase:?}"), &title, cx.urls.page(Page::Map), [at - DEADLINE_LENGTH, at])
    };
    own.map(deadline).collect()
}

/// With the viewer's game, once the pairs are out. None for a player who is not coming.
fn club_night(cx: &CampaignContext) -> Option<Event> {
    let view = cx.view();
    let is_coming = view.viewer.seat.is_none_or(|seat| view.coming().contains(&seat));
    let at = view.club_night().filter(|_| view.phase.is_some() && !view.paused && is_coming)?;
    let own = view
        .battles
        .iter()
        .filter(|seen| seen.side.is_some() && matches!(seen.id(), BattleId::Paired(_)) && !seen.battle.cancelled);
    let games = own.map(|seen| wording::games::summary(&cx.words(), &seen.battle));
    let title = [cx.lang.t("nav-tonight").to_string()].into_iter().chain(games).collect::<Vec<_>>().join(". ");
    Some(event(cx, &format!("{} night", view.turn), &title, cx.urls.page(Page::Tonight), [at, at + GAME_LENGTH]))
}

fn games(cx: &CampaignContext) -> impl Iterator<Item = Event> {
    let view = cx.view();
    view.battles.iter().filter(|seen| seen.side.is_some()).filter_map(|seen| {
        let battle = &seen.battle;
        let pairing = &seen.battle.pairing;
        let is_on = battle.contenders().len() > 1 && battle.ruling != Some(Verdict::Void) && !battle.cancelled;
        let at = battle.schedule.agreed.filter(|_| is_on)?;
        let called_on = view.turn - i32::from(battle.carried.is_some());
        let title = format!("{} ({})", cx.words().sides(pairing), cx.words().battle_name(pairing));
        Some(event(
            cx,
            &format!("{called_on} {}", seen.id()),
            &title,
            cx.urls.battle(&view.turn, &seen.id()),
            [at, at + GAME_LENGTH],
        ))
    })
}

/// `name` stays the same when the event moves, so that a calendar moves it too.
fn event(cx: &CampaignContext, name: &str, title: &str, page: String, span: [WallTime; 2]) -> Event {
    let [start, end] = span.map(|time| instant(cx.view().zone, time));
    Event::new()
        .uid(&hex::encode(&Sha256::digest(format!("{} {name}", cx.request.link(cx.urls.page(Page::Map))))[..16]))
        .timestamp(cx.view().now)
        .summary(&format!("{}: {title}", cx.access.info.name))
        .url(&cx.request.link(page))
        .starts(start)
        .ends(end)
        .done()
}
