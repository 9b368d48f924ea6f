//! The real binary as a club runs it, with `fsync` on, and campaigns that bots have played for a while.

use std::time::{Duration, Instant};

use strategium::app::{App, Environment};
use tempfile::TempDir;

use crate::let_bots_act;
use crate::support::Person;
use crate::support::database::Database;
use crate::support::process::{Running, strategium};

pub const ENCODINGS: &str = "gzip, deflate, br, zstd";
const TURNS_PLAYED: usize = 8;

pub struct Site {
    server: Running,
    pub admin: Person,
    /// For the bots, who work in this process.
    app: App,
    _folder: TempDir,
}

pub struct Campaign {
    pub path: String,
    pub players: Vec<Person>,
}

impl Site {
    pub async fn start() -> Site {
        let folder = tempfile::tempdir().unwrap();
        let mut server = Running::start(&mut strategium(&["serve"], folder.path()));
        let admin = server.first_admin().await;
        let app = App::open(Database::kept_in(folder.path()).0, Environment::default()).await.unwrap();
        Site { server, admin, app, _folder: folder }
    }

    pub fn visitor(&self) -> Person {
        Person::new(self.admin.url("/").as_str())
    }

    pub async fn create(&self, slug: &str, locations: usize, players: usize) {
        let [locations, players] = [locations, players].map(|number| number.to_string());
        let fields =
            [("name", slug), ("locations", &locations), ("players", &players), ("armies", "on"), ("no_clock", "on")];
        self.admin.create_campaign(&fields).await;
    }

    /// With its orders open, and none sent.
    pub async fn campaign_in_play(&self, slug: &str, locations: usize, seats: usize) -> Campaign {
        self.create(slug, locations, seats).await;
        let path = format!("/c/{slug}");
        self.admin.rule_out_victory(&path).await;
        let invitation = self.admin.get(&format!("{path}/desk/people")).await.shared_link();
        let mut players = Vec::new();
        for seat in 0..seats {
            let player = self.visitor();
            player.joining(&invitation, &format!("Bot {slug} {seat}"), "player").await.attempt().await;
            players.push(player);
        }
        let_bots_act(&self.app, slug, true).await;
        self.admin.get(&format!("{path}/desk")).await.form("start").set("deal", "").send().await.ok();
        for publication in 0..2 * TURNS_PLAYED {
            // So the page has the last turn as its news, as it does for somebody who takes part.
            if publication == 2 * (TURNS_PLAYED - 1) {
                for player in &players {
                    fetch(player, &path).await;
                }
            }
            assert!(let_bots_act(&self.app, slug, true).await);
        }
        Campaign { path, players }
    }

    pub fn peak_megabytes(&self) -> f64 {
        let status = std::fs::read_to_string(format!("/proc/{}/status", self.server.pid())).unwrap();
        status.split("VmHWM:").nth(1).unwrap().split_whitespace().next().unwrap().parse::<f64>().unwrap() / 1024.0
    }
}

/// As a browser asks for it. Returns how long it took, and how many bytes came.
pub async fn fetch(person: &Person, path: &str) -> (Duration, usize) {
    let began = Instant::now();
    let response = person.client.get(person.url(path)).header("accept-encoding", ENCODINGS).send().await.unwrap();
    let bytes = response.error_for_status().unwrap().bytes().await.unwrap();
    (began.elapsed(), bytes.len())
}
