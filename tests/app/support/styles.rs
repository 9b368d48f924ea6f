//! A club whose campaign is of another style than the rulebook's.

use std::collections::BTreeSet;

use super::{Club, DESK, Form, MAP, Page, Person};

impl Club {
    /// Makes `/c/isle` from the style's own form, for a curator who does not play.
    pub async fn in_style(self, style: &str, fields: &[(&str, &str)]) -> Club {
        let form = self.curator.get(&format!("/campaigns/new?style={style}")).await.form("create");
        let usual = [("name", "Isle"), ("zone", "Europe/Berlin"), ("plays", "no"), ("seed", "1")];
        form.set_all(&usual).set_all(fields).send().await.ok();
        self
    }

    pub async fn rules_form(&self, part: &str) -> Form {
        self.curator.get(&format!("/c/isle/desk/rules/{part}")).await.form("rules")
    }

    /// On the page of one part of the house rules.
    pub async fn change_rules(&self, part: &str, fields: &[(&str, &str)]) {
        self.rules_form(part).await.set_all(fields).send().await.ok();
    }

    /// They are "player 1" and so on, by their seats.
    pub async fn seat_players(&self, count: usize) -> Vec<Person> {
        let mut players = Vec::new();
        for seat in 1..=count {
            players.push(self.join(&format!("player {seat}"), "player").await);
        }
        players
    }

    /// Once every game has its result.
    pub async fn end_turn(&self) -> Page {
        if let Some(form) = self.curator.get(DESK).await.find_form("roll-claims") {
            form.send().await.ok();
        }
        self.curator.get("/c/isle/desk/summary").await.form("close").send().await.ok()
    }
}

impl Form {
    #[track_caller]
    pub fn set_all(self, fields: &[(&str, &str)]) -> Form {
        fields.iter().fold(self, |form, (name, value)| form.set(name, value))
    }
}

impl Person {
    /// Follows the link to what the site says is due.
    pub async fn next_step(&self) -> Page {
        let links = self.get("/c/isle/log").await.attributes(".next", "href");
        self.get(&links[0]).await.ok()
    }

    /// The text of every page that links lead to, but for the rules that a curator can switch on, and the map's files.
    pub async fn read_everything(&self, language: &str) -> Vec<(String, String)> {
        let mut queue = vec![MAP.to_owned()];
        let mut seen = BTreeSet::new();
        let mut pages = Vec::new();
        while let Some(path) = queue.pop() {
            // One location's page stands for them all.
            if seen.insert(path.split("/locations/").next().map(|start| (start.to_owned(), start == path))) {
                let page = self.get(&format!("{path}?lang={language}")).await.ok();
                let links = page.attributes("a[href^='/c/isle']:not(.lands *, [href*='?'], [href*='.'])", "href");
                let links = links.iter().map(|link| link.split('#').next().unwrap().to_owned());
                queue.extend(links.filter(|link| !link.contains("/desk/rules") && !link.contains("/editor/import")));
                pages.push((path, page.text("body")));
            }
        }
        pages
    }

    pub async fn log_win(&self, opponent: usize, fields: &[(&str, &str)]) {
        let form = self.get("/c/isle/new-game").await.form("game").set("second", &opponent.to_string());
        form.set("result", "first").set_all(fields).send().await.ok();
    }

    pub async fn confirm_result(&self) {
        self.next_step().await.form("confirm").send().await.ok();
    }

    /// Spends each claim on the first location that is offered. Returns what the page says of each.
    pub async fn spend_claims(&self) -> Vec<String> {
        let mut page = self.get("/c/isle/claim").await;
        let mut outcomes = Vec::new();
        while let Some(form) = page.find_form("claim") {
            let location = form.options("location").remove(1);
            page = form.set("location", &location).send().await.ok();
            outcomes.push(page.text("#claimed"));
        }
        outcomes
    }
}
