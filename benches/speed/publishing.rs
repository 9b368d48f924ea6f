//! How long a curator waits for a turn to be published, in a usual campaign and in a very large and old one.

use std::time::{Duration, Instant};

use crate::support::database::Metered;
use crate::support::{Club, MAP};
use crate::{let_bots_act, median};

/// A campaign's last few turns are timed.
const TURNS_TIMED: i32 = 5;

pub async fn run() {
    let usual = publishing(55, 6, 15).await;
    let large = publishing(550, 60, 150).await;
    println!("publishing, large to usual: {:.1}", large.as_secs_f64() / usual.as_secs_f64());
}

/// Bots play a campaign with armies. Returns what the curator waits for a turn's resolution and its summary together.
async fn publishing(locations: usize, players: usize, last_turn: i32) -> Duration {
    let club = Club::new().await;
    let locations = locations.to_string();
    let seats = players.to_string();
    club.create_campaign(&[("locations", &locations), ("players", &seats), ("armies", "on"), ("no_clock", "on")]).await;
    club.curator.rule_out_victory(MAP).await;
    let invitation = club.invitation().await;
    for seat in 0..players {
        club.visitor().joining(&invitation, &format!("Bot {seat}"), "player").await.attempt().await;
    }
    let_bots_act(&club.site.app, "isle", true).await;
    club.curator.get("/c/isle/desk").await.form("start").set("deal", "").send().await.ok();
    for _ in 0..2 * (last_turn - TURNS_TIMED) {
        assert!(let_bots_act(&club.site.app, "isle", true).await);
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
    let_bots_act(&club.site.app, "isle", false).await;
    let form = club.curator.get(page).await.form(form);
    let began = Instant::now();
    assert_eq!(form.attempt().await, Some(303));
    began.elapsed()
}
