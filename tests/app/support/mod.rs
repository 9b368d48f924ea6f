//! A club to test with: a site, people with a cookie jar each, and a campaign.

pub mod archives;
pub mod database;
mod maps;
pub mod oversized;
mod page;
mod person;
pub mod process;
pub mod push;
mod services;
pub mod site;
mod styles;
mod war;
pub mod world;

use std::path::{Path, PathBuf};

use chrono::{DateTime, Utc};

pub use self::maps::{EDITOR, IMPORT, TABLE, picture, png};
pub use self::page::{Form, Page};
pub use self::person::Person;
pub use self::services::{CHATS, Services};
pub use self::site::{Mocks, TestSite, TestWorker};
pub use self::war::{LIST, RED_ARMY, RED_PURCHASES};

pub const PASSWORD: &str = "correct horse";
pub const PIN: &str = "271828";
pub const MAP: &str = "/c/isle";
pub const DESK: &str = "/c/isle/desk";
/// Friday 19:00 in Berlin, nine days before its clocks go forward.
pub const FIRST_DEADLINE: &str = "2026-03-20T18:00:00Z";

pub struct Club {
    pub site: TestSite,
    /// The first admin.
    pub curator: Person,
}

pub fn moment(text: &str) -> DateTime<Utc> {
    text.parse().unwrap()
}

impl Club {
    pub async fn new() -> Club {
        Club::with(Mocks::default()).await
    }

    pub async fn with(mocks: Mocks) -> Club {
        Club::with_seed(0, mocks).await
    }

    /// Clubs with the same `dice_seed` roll the same dice. `TEST_SEED` changes them for all.
    pub async fn with_seed(dice_seed: u64, mocks: Mocks) -> Club {
        let seed = std::env::var("TEST_SEED").map_or(0, |seed| seed.parse().expect("TEST_SEED is a number"));
        let site = TestSite::start(moment("2026-03-16T12:00:00Z"), seed + dice_seed, mocks).await.unwrap();
        let curator = Person::new(&site.url);
        curator.become_admin(&site.first_admin_link).await;
        Club { site, curator }
    }

    pub fn visitor(&self) -> Person {
        Person::new(&self.site.url)
    }

    pub async fn create_campaign(&self, changes: &[(&str, &str)]) -> Page {
        self.curator.create_campaign(changes).await
    }

    pub async fn invitation(&self) -> String {
        self.curator.get("/c/isle/desk/people").await.shared_link()
    }

    /// Joins as "player", with an army of the same name, or as "militia" or "spectator".
    pub async fn join(&self, name: &str, role: &str) -> Person {
        let person = self.visitor();
        person.joining(&self.invitation().await, name, role).await.send().await.ok();
        person
    }

    /// Seats a guest, whose army has the same name. Returns their link.
    pub async fn seat_guest(&self, name: &str, seat: usize) -> String {
        let people = self.curator.get("/c/isle/desk/people").await;
        people.form("guest").set("name", name).set("army", name).send().await.ok();
        self.curator.get(&format!("/c/isle/seats/{seat}")).await.form("issue-link").send().await.shared_link()
    }

    /// A started campaign whose admin and curator plays gold in seat 1, against red and blue.
    pub async fn with_playing_curator() -> (Club, [Person; 2]) {
        let club = Club::new().await;
        club.create_campaign(&[("plays", "yes"), ("players", "4")])
            .await
            .form("identity")
            .set("army", "gold")
            .send()
            .await
            .ok();
        let players = [club.join("red", "player").await, club.join("blue", "player").await];
        club.start().await;
        (club, players)
    }

    pub async fn start(&self) {
        self.curator.get(DESK).await.form("start").send().await.ok();
    }

    /// A started campaign in which red has seat 1 and blue seat 2.
    pub async fn running() -> (Club, [Person; 2]) {
        Club::new().await.with_two_players().await
    }

    pub async fn with_two_players(self) -> (Club, [Person; 2]) {
        self.create_campaign(&[]).await;
        let players = [self.join("red", "player").await, self.join("blue", "player").await];
        self.start().await;
        (self, players)
    }

    pub async fn publish(&self) -> Page {
        if let Some(form) = self.curator.get(DESK).await.find_form("end-orders") {
            form.send_regardless().await.ok();
        }
        self.curator.get("/c/isle/desk/draft").await.form("publish").send().await.ok()
    }

    /// Voids the battles that have no result, and closes the turn.
    pub async fn close(&self) -> Page {
        while let Some(form) = self.curator.get(DESK).await.find_form("rule") {
            form.set("verdict", "void").send().await.ok();
        }
        self.curator.get("/c/isle/desk/summary").await.form("close").send().await.ok()
    }

    pub async fn let_first_sides_win(&self) {
        while let Some(form) = self.curator.get(DESK).await.find_form("rule") {
            let first_side = form.options("verdict").remove(1);
            form.set("verdict", &first_side).send().await.ok();
        }
    }

    /// Plays turns, with red marching on blue's base, until red's attack is in the draft. Returns its target.
    pub async fn march_to_war(&self, red: &Person) -> String {
        let base = self.curator.get("/c/isle/seats/2").await.attributes(".facts .chips a", "href").remove(0);
        let target = base.rsplit('/').next().unwrap().to_owned();
        let table = self.curator.get("/c/isle/locations").await;
        let neighbours = table.texts("tbody td:nth-child(6)");
        let mut rings = vec![vec![target]];
        while rings.len() < neighbours.len() {
            let around = |id: &String| neighbours[id.parse::<usize>().unwrap() - 1].split(", ").map(String::from);
            let next: std::collections::BTreeSet<_> = rings.last().unwrap().iter().flat_map(around).collect();
            rings.push(next.into_iter().collect());
        }
        let steps =
            |order: &String| rings.iter().position(|ring| ring.iter().any(|id| order.ends_with(&format!(" {id}"))));
        for _ in 0..20 {
            let sheet = red.get(MAP).await.form("sheet");
            let advances = sheet
                .options("actions[0][order]")
                .into_iter()
                .filter(|order| order.starts_with("move") || order.starts_with("attack"));
            let order = advances.min_by_key(|order| (order.starts_with("move"), steps(order))).unwrap();
            sheet.set("actions[0][order]", &order).send().await.ok();
            self.curator.get(DESK).await.form("end-orders").send_regardless().await.ok();
            if order.starts_with("attack") {
                return order.rsplit(' ').next().unwrap().into();
            }
            self.publish().await;
            self.let_first_sides_win().await;
            self.close().await;
        }
        panic!("red never reached blue");
    }
}

/// Each file under a folder of the project, with its text.
pub fn source_files(folder: impl AsRef<Path>) -> Vec<(PathBuf, String)> {
    let entries = std::fs::read_dir(Path::new(env!("CARGO_MANIFEST_DIR")).join(folder)).unwrap();
    let read = |path: PathBuf| {
        if path.is_dir() { source_files(path) } else { vec![(path.clone(), std::fs::read_to_string(path).unwrap())] }
    };
    entries.flat_map(|entry| read(entry.unwrap().path())).collect()
}
