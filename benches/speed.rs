//! The figures of docs/development/measurements.md, from one run. It needs `wrk` and Linux.

#[allow(dead_code, unused_imports, reason = "the tests use the rest")]
#[path = "../tests/app/support/mod.rs"]
mod support;

use std::collections::BTreeSet;
use std::process::Command;
use std::time::{Duration, Instant};

use regex_lite::Regex;
use rules::dice::{Dice, Seed};
use strategium::app::bots;
use support::database::Metered;
use support::oversized::{CappedSite, cases};
use support::process::{Running, output, strategium};
use support::{Club, Person};

const DEMO: &str = "/c/demo";
/// The pages take turns, so that a slow spell of the machine falls on them all.
const ROUNDS: usize = 5;
/// A campaign's last few turns are timed.
const TURNS_TIMED: i32 = 5;

#[actix_web::main]
async fn main() {
    let wanted: Vec<_> = std::env::args().skip(1).filter(|argument| !argument.starts_with('-')).collect();
    let runs = |part: &str| wanted.is_empty() || wanted.iter().any(|name| name == part);
    if runs("pages") {
        pages().await;
    }
    if runs("refusals") {
        refusals().await;
    }
    if runs("publishing") {
        let usual = publishing(55, 6, 15).await;
        let large = publishing(550, 60, 150).await;
        println!("publishing, large to usual: {:.1}", large.as_secs_f64() / usual.as_secs_f64());
    }
}

fn median<T: PartialOrd + Copy>(mut values: Vec<T>) -> T {
    values.sort_by(|one, other| one.partial_cmp(other).unwrap());
    values[values.len() / 2]
}

fn requests_a_second(person: &Person, path: &str, encoding: &str) -> f64 {
    let headers = [format!("Cookie: {}", person.cookie_header()), format!("Accept-Encoding: {encoding}")];
    let flags = ["-t1", "-c32", "-d3s", "-H", &headers[0], "-H", &headers[1]];
    let report = output(Command::new("wrk").args(flags).arg(person.url(path).as_str()));
    assert!(!report.contains("Non-2xx") && !report.contains("Socket errors"), "{report}");
    report.split("Requests/sec:").nth(1).unwrap().split_whitespace().next().unwrap().parse().unwrap()
}

async fn pages() {
    let folder = tempfile::tempdir().unwrap();
    let mut app = Running::start(&mut strategium(&["demo"], folder.path()));
    let url = app.next_link();
    let visitor = Person::new(&url);
    let player = Person::new(&url);
    visitor.get(DEMO).await.ok();
    player.get("/demo").await.form("be").set("name", "Demo player 1").send().await.form("sheet");

    let loads = [
        ("/healthz", &visitor, "/healthz", "identity"),
        ("public map", &visitor, DEMO, "identity"),
        ("signed-in map", &player, DEMO, "identity"),
        ("public map, compressed", &visitor, DEMO, "gzip"),
        ("signed-in map, compressed", &player, DEMO, "gzip"),
    ];
    let round = |_| loads.map(|(_, person, path, encoding)| requests_a_second(person, path, encoding));
    let rounds: Vec<_> = (0..ROUNDS).map(round).collect();
    let rate = |load: usize| median(rounds.iter().map(|round| round[load]).collect());
    for (load, (name, ..)) in loads.iter().enumerate() {
        println!("{name}: {:.0} requests/s, {:.2} of /healthz", rate(load), rate(load) / rate(0));
    }
    let status = std::fs::read_to_string(format!("/proc/{}/status", app.pid())).unwrap();
    let peak: f64 = status.split("VmHWM:").nth(1).unwrap().split_whitespace().next().unwrap().parse().unwrap();
    println!("peak resident memory: {:.0} MB", peak / 1024.0);
    println!("first load, signed in and compressed: {:.0} KB", first_load(&player).await as f64 / 1024.0);
}

/// The page, the files that it names, and all that their scripts import.
async fn first_load(person: &Person) -> usize {
    let named = Regex::new(r#""(/static/[^"\x23]+|\./\w+\.js)"#).unwrap();
    let mut queue = vec![person.url(DEMO)];
    let mut seen = BTreeSet::new();
    let mut bytes = 0;
    while let Some(url) = queue.pop() {
        if seen.insert(url.clone()) {
            let compressed = person.client.get(url.clone()).header("accept-encoding", "gzip").send().await.unwrap();
            bytes += compressed.error_for_status().unwrap().bytes().await.unwrap().len();
            let source = person.get(url.as_str()).await.source;
            queue.extend(named.captures_iter(&source).map(|name| url.join(&name[1]).unwrap()));
        }
    }
    bytes
}

async fn refusals() {
    let site = CappedSite::start().await;
    let mut times = Vec::new();
    for case in cases() {
        let (refusal, time) = site.offer(&case).await;
        assert!(refusal.replace(',', "").contains(case.limit), "{}: {refusal}", case.name);
        times.push((time, case.name));
    }
    times.sort();
    println!("the slowest of {} refusals: {:.2?}", times.len(), &times[times.len() - 3..]);
}

/// Bots play a campaign with armies. Returns what the curator waits for a turn's resolution and its summary together.
async fn publishing(locations: usize, players: usize, last_turn: i32) -> Duration {
    let club = Club::new().await;
    let locations = locations.to_string();
    let seats = players.to_string();
    club.create_campaign(&[("locations", &locations), ("players", &seats), ("armies", "on"), ("no_clock", "on")]).await;
    club.curator.rule_out_victory().await;
    let invitation = club.invitation().await;
    for seat in 0..players {
        club.visitor().joining(&invitation, &format!("Bot {seat}"), "player").await.attempt().await;
    }
    let_bots_act(&club, true).await;
    club.curator.get("/c/isle/desk").await.form("start").set("deal", "").send().await.ok();
    for _ in 0..2 * (last_turn - TURNS_TIMED) {
        assert!(let_bots_act(&club, true).await);
    }
    club.database().column("vacuum analyze").await;

    let mut times = Vec::new();
    for _ in 0..TURNS_TIMED {
        times.push(
            timed(&club, "/c/isle/desk/draft", "publish").await + timed(&club, "/c/isle/desk/summary", "close").await,
        );
    }
    let playing = club.database().column("select seat from players where status = 'playing'").await.len();
    let site = Metered::beside(&club).await;
    let mut queries = 0;
    for page in ["", "/standings", "/chronicle", "/chronicle/9", "/book", "/log", "/dice", "/seats/1", "/desk"] {
        queries = queries.max(site.queries(&club.curator, &format!("/c/isle{page}")).await);
    }
    let time = median(times);
    println!("publishing turn {last_turn} of {locations} locations, {playing} of {players} armies left: {time:.1?}");
    println!("  most queries for a page: {queries}");
    time
}

async fn timed(club: &Club, page: &str, form: &str) -> Duration {
    let_bots_act(club, false).await;
    let form = club.curator.get(page).await.form(form);
    let began = Instant::now();
    assert_eq!(form.attempt().await, Some(303));
    began.elapsed()
}

/// Every battle is a draw, so that many players live to see a campaign grow old.
struct AlwaysDraws(Seed);

impl Dice for AlwaysDraws {
    fn draw(&self, label: &str, sides: usize) -> usize {
        if label.contains(":draw:") { 0 } else { self.0.draw(label, sides) }
    }
}

/// The bots do what is due, up to the next publication, and with `publishing` that too.
async fn let_bots_act(club: &Club, publishing: bool) -> bool {
    bots::let_bots_act(&club.site.app, "isle", None, publishing, &AlwaysDraws(Seed([1; 32]))).await.unwrap()
}
