//! The pages as people meet them, all on one running site. It prints a table in Markdown.

use std::process::Command;
use std::time::{Duration, Instant};

use futures_util::future::join_all;
use tokio::time::{interval_at, sleep};

use crate::site::{Campaign, ENCODINGS, Site, fetch};
use crate::support::Person;
use crate::support::process::output;
use crate::{median, percentile};

/// What is compared takes turns, so that a slow spell of the machine falls on all of it.
const ROUNDS: usize = 5;
const RELOADING_SECONDS: u32 = 15;

fn row(work: &str, measured: String, target: &str) {
    println!("| {work} | {measured} | {target} |");
}

fn times(slow: Duration, quick: Duration) -> String {
    format!("{:.1} times ({slow:.1?}, {quick:.1?})", slow.div_duration_f64(quick))
}

pub async fn run() {
    let site = Site::start().await;
    let usual = site.campaign_in_play("usual", 55, 6).await;
    let large = site.campaign_in_play("large", 550, 60).await;
    println!("| work | measured | target |\n|---|---|---|");
    map_rates(&site, &usual).await;
    map_sizes([&usual, &large]).await;
    reloading(&large).await;
    pictures(&site, [&usual, &large]).await;
    editor(&site, [&usual, &large]).await;
    home(&site).await;
    row("peak memory over all of these", format!("{:.0} MB", site.peak_megabytes()), "100 MB");
}

fn requests_a_second(person: &Person, path: &str) -> f64 {
    let headers = [format!("Cookie: {}", person.cookie_header()), format!("Accept-Encoding: {ENCODINGS}")];
    let flags = ["-t1", "-c32", "-d3s", "-H", &headers[0], "-H", &headers[1]];
    let report = output(Command::new("wrk").args(flags).arg(person.url(path).as_str()));
    assert!(!report.contains("Non-2xx") && !report.contains("Socket errors"), "{report}");
    report.split("Requests/sec:").nth(1).unwrap().split_whitespace().next().unwrap().parse().unwrap()
}

async fn map_rates(site: &Site, Campaign { path, players }: &Campaign) {
    let visitor = site.visitor();
    visitor.get(path).await.ok();
    players[0].get(path).await.form("sheet");
    let loads = [(&visitor, "/healthz"), (&visitor, path), (&players[0], path)];
    let rounds: Vec<_> = (0..ROUNDS).map(|_| loads.map(|(person, path)| requests_a_second(person, path))).collect();
    let [health, visitor, player] = [0, 1, 2].map(|load| median(rounds.iter().map(|round| round[load]).collect()));
    let measured = format!("{:.2}; {:.2} ({visitor:.0} and {player:.0} a second)", visitor / health, player / health);
    row("the map page against /healthz: a visitor; a player", measured, "0.4; 0.35");
}

async fn map_sizes(campaigns: [&Campaign; 2]) {
    let mut sizes = Vec::new();
    for Campaign { path, players } in campaigns {
        sizes.push(format!("{:.1} KB", fetch(&players[0], path).await.1 as f64 / 1000.0));
    }
    row("a player's map page seen again, on 55 locations; on 550", sizes.join("; "), "10 KB; 40 KB");
}

/// Each player reloads once a second. The second time round they all send their orders meanwhile.
async fn reloading(Campaign { path, players }: &Campaign) {
    let mut sheets = Vec::new();
    for player in players {
        sheets.extend(player.get(path).await.find_form("sheet"));
    }
    let reload = async |(index, player)| {
        let start = tokio::time::Instant::now() + Duration::from_secs_f64(index as f64 / players.len() as f64);
        let mut seconds = interval_at(start, Duration::from_secs(1));
        let mut waits = Vec::new();
        for _ in 0..RELOADING_SECONDS {
            let due = seconds.tick().await;
            fetch(player, path).await;
            waits.push(due.elapsed());
        }
        waits
    };
    let p99 = async || percentile(join_all(players.iter().enumerate().map(reload)).await.concat(), 99);
    let gap = Duration::from_secs(RELOADING_SECONDS.into()).div_f64(sheets.len() as f64);
    let sending = join_all((0..).zip(&sheets).map(async |(index, sheet)| {
        sleep(gap * index).await;
        let order = sheet.options("actions[0][order]").pop().unwrap();
        assert_eq!(sheet.clone().set("actions[0][order]", &order).attempt().await, Some(303));
    }));
    let quiet = p99().await;
    let (busy, _) = tokio::join!(p99(), sending);
    row("60 players reloading on 550 locations while sheets arrive: p99 against quiet", times(busy, quiet), "5 times");
}

async fn median_wait(person: &Person, path: &str) -> Duration {
    let mut waits = Vec::new();
    for _ in 0..5 * ROUNDS {
        waits.push(fetch(person, path).await.0);
    }
    median(waits)
}

async fn pictures(site: &Site, campaigns: [&Campaign; 2]) {
    let visitor = site.visitor();
    let [usual, large] = campaigns.map(|campaign| format!("{}/map.png", campaign.path));
    let (first, size) = fetch(&visitor, &usual).await;
    let again = median_wait(&visitor, &usual).await;
    let measured = format!("1/{:.0} ({again:.1?}, {first:.1?}); {} KB", first.div_duration_f64(again), size / 1000);
    row("map.png asked for again, against the first time; its size", measured, "1/20; 300 KB");

    // Another language makes it another picture.
    let (one, _) = fetch(&visitor, &format!("{large}?lang=ru")).await;
    let large = format!("{large}?lang=en");
    let began = Instant::now();
    join_all((0..80).map(|_| fetch(&visitor, &large))).await;
    row("80 requests at once for map.png of 550 locations, against one", times(began.elapsed(), one), "one drawing");

    site.create("largest", 1000, 100).await;
    tokio::join!(fetch(&visitor, "/c/largest/map.png?lang=ru"), fetch(&visitor, "/c/largest/map.png?lang=en"));
}

async fn editor(site: &Site, campaigns: [&Campaign; 2]) {
    let [usual, large] = campaigns.map(|campaign| format!("{}/desk/editor", campaign.path));
    let measured = times(median_wait(&site.admin, &large).await, median_wait(&site.admin, &usual).await);
    row("the editor on 550 locations, against 55", measured, "10 times");
}

/// For the admin, who is in them all and so has the most to be told.
async fn home(site: &Site) {
    let mut waits = Vec::new();
    // The site has three already.
    for numbers in [3..10, 10..100] {
        for number in numbers {
            site.create(&format!("extra-{number}"), 55, 6).await;
        }
        waits.push(median_wait(&site.admin, "/").await);
    }
    row("the home page of somebody in 100 campaigns, against 10", times(waits[1], waits[0]), "10 times");
}
