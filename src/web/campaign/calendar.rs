//! A member's private iCalendar feed of deadlines and agreed games, and the page that hands out its link.

use actix_web::HttpResponse;
use actix_web::web::Path;
use askama::Template;
use chrono::TimeDelta;
use icalendar::{Calendar, Component, Event, EventLike};
use sha2::{Digest, Sha256};
use strum::VariantArray;

use crate::play::Token;
use crate::rules::campaign::{Phase, Verdict, WallTime, instant};
use crate::web::Answer;
use crate::web::scene::{Member, Scene};
use crate::web::share::Share;
use crate::web::visit::Visit;

/// A deadline is shown as the half hour that leads up to it.
const DEADLINE_LENGTH: TimeDelta = TimeDelta::minutes(30);
const GAME_LENGTH: TimeDelta = TimeDelta::hours(3);
const REFRESH: TimeDelta = TimeDelta::hours(6);

#[derive(Template)]
#[template(path = "campaign/reminders.html")]
struct RemindersPage<'a> {
    v: &'a Scene,
    feed: Option<Share>,
}

pub async fn show(Member(scene): Member) -> Answer {
    let link = |token| scene.link(format_args!("/calendar/{token}.ics?lang={}", scene.language.code()));
    scene.render(&RemindersPage { v: &scene, feed: scene.site.feed(&scene.access).await?.map(link).map(Share::new) })
}

pub async fn post(Member(scene): Member) -> Answer {
    scene.site.renew_feed(&scene.access).await?;
    scene.done("done-saved", &scene.path)
}

pub async fn feed(visit: Visit, token: Path<Token>) -> Answer {
    let scene = Scene::new(visit.site.enter_by_feed(&token).await?, visit);
    let mut calendar = Calendar::new();
    calendar.name(&scene.access.place.name).ttl(&REFRESH).extend(deadlines(&scene).into_iter().chain(games(&scene)));
    Ok(HttpResponse::Ok().content_type("text/calendar; charset=utf-8").body(calendar.to_string()))
}

/// This turn's that are the viewer's to meet, and the next turn's sheet as it would fall if all goes to time.
fn deadlines(scene: &Scene) -> Vec<Event> {
    let view = scene.view();
    let Some(deadlines) = view.deadlines.filter(|_| view.phase.is_some() && !view.paused) else { return Vec::new() };
    let plays = view.viewer.seat.is_some_and(|seat| scene.is_in_play(&seat));
    let is_own = |phase: Phase| match phase {
        Phase::Orders => plays,
        Phase::Battles => plays || view.battles.iter().any(|seen| seen.side.is_some()),
        Phase::Resolution | Phase::Summary => view.viewer.curator,
    };
    let next = view.latest_rules().calendar.next_turn(deadlines, view.rules.calendar, deadlines.summary);
    let all = Phase::VARIANTS.iter().map(|&phase| (view.turn, phase, deadlines.of(phase)));
    let own = all.chain([(view.turn + 1, Phase::Orders, next.orders)]).filter(|&(_, phase, _)| is_own(phase));
    let deadline = |(turn, phase, at): (i32, Phase, WallTime)| {
        let title = scene.word("due", &phase).with("turn", turn).to_string();
        event(scene, &format!("{turn} {phase:?}"), &title, scene.url(""), [at - DEADLINE_LENGTH, at])
    };
    own.map(deadline).collect()
}

fn games(scene: &Scene) -> impl Iterator<Item = Event> {
    let view = scene.view();
    view.battles.iter().filter(|seen| seen.side.is_some()).filter_map(|seen| {
        let (battle, pairing) = (&seen.battle, &seen.battle.pairing);
        let is_on = battle.contenders().len() > 1 && battle.ruling != Some(Verdict::Void);
        let at = battle.schedule.agreed.filter(|_| is_on)?;
        let called_on = view.turn - i32::from(battle.carried.is_some());
        let title = format!("{} ({})", scene.sides(pairing), scene.stakes(pairing));
        Some(event(
            scene,
            &format!("{called_on} {}", seen.id()),
            &title,
            scene.battle_url(pairing),
            [at, at + GAME_LENGTH],
        ))
    })
}

/// `name` stays the same when the event moves, so that a calendar moves it too.
fn event(scene: &Scene, name: &str, title: &str, page: String, span: [WallTime; 2]) -> Event {
    let [start, end] = span.map(|time| instant(scene.view().zone, time));
    Event::new()
        .uid(&hex::encode(&Sha256::digest(format!("{} {name}", scene.link(scene.url(""))))[..16]))
        .timestamp(scene.view().now)
        .summary(&format!("{}: {title}", scene.access.place.name))
        .url(&scene.link(page))
        .starts(start)
        .ends(end)
        .done()
}
