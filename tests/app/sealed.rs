//! S2: two sites that differ in every secret of the others' look the same to a curator who plays.

use std::collections::BTreeMap;
use std::collections::btree_map::Entry;

use regex_lite::Regex;
use strategium::harness::TestWorker;

use crate::support::{Club, DESK, FIRST_DEADLINE, LIST, MAP, Person, Services, moment};

/// The curator has seat 1, red seat 2 and blue seat 3. The site hides its own cities, features and seeds.
struct World {
    club: Club,
    red: Person,
    services: Services,
    worker: TestWorker,
    /// In every secret text.
    word: &'static str,
    /// Which of the legal options are picked.
    pick: usize,
}

impl World {
    async fn new(word: &'static str, pick: usize) -> World {
        let services = Services::start();
        let club = Club::with_luck(pick as u64, services.mocks.clone()).await;
        club.found(&[("plays", "on"), ("armies", "on")]).await.form("banner").set("army", "gold").send().await.ok();
        let (red, blue) = (club.join("red", "player").await, club.join("blue", "player").await);
        let referee = club.join("referee", "spectator").await;
        club.curator.get("/c/isle/desk/people").await.forms("appoint").pop().unwrap().send().await.ok();
        for objective in referee.get("/c/isle/desk/secrets").await.forms("objective").into_iter().skip(1) {
            objective.set("text", word).send().await.ok();
        }
        club.curator.import(1, LIST).await;
        red.import(2, &LIST.replace("Warden", word)).await;
        blue.import(3, &format!("{LIST}{word},Elites,{},,1,1\n", 50 + pick)).await;
        club.curator.get(DESK).await.form("start").set("deal", "").send().await.ok();
        red.get("/c/isle/letters/3").await.form("write").set("text", word).send().await.ok();
        club.connect_telegram().await;
        club.give_mailbox(&club.curator, "curator", &services).await;
        club.curator.get("/c/isle/reminders").await.form("feed").send().await.ok();
        World { worker: club.site.worker().await.unwrap(), club, red, services, word, pick }
    }

    /// With `moving`, the actions differ between the worlds too. Otherwise only what stays secret after publishing does.
    async fn red_sends(&self, moving: bool) {
        let sheet = self.red.get(MAP).await.form("sheet");
        let (first, scouting) =
            (sheet.options("first").remove(1 + self.pick), sheet.options("scouting").remove(1 + self.pick));
        let sheet = sheet.set("first", if moving { &first } else { "" }).set("scouting", &scouting);
        sheet.set("report", self.word).send().await.ok();
    }

    async fn red_buys(&self) {
        let recruit = self.red.get("/c/isle/seats/2/purchases").await.form("recruit");
        recruit.set("name", self.word).set("points", &(40 + self.pick).to_string()).send().await.ok();
    }

    /// Every page that links lead to, the others' own pages, the files and the messages, without the site's random tokens.
    async fn seen_by(&self, person: &Person) -> BTreeMap<String, String> {
        let guessed =
            ["/army", "/purchases", "/sheet", "/units/1", "/army/import"].map(|page| format!("/c/isle/seats/2{page}"));
        let mut queue: Vec<_> =
            guessed.into_iter().chain(["/", "/c/isle/desk/draft", "/c/isle/desk/summary"].map(String::from)).collect();
        let mut seen = BTreeMap::new();
        while let Some(path) = queue.pop() {
            if let Entry::Vacant(unseen) = seen.entry(path) {
                let page = person.get(unseen.key()).await;
                // The editor's other tools show nothing that the first does not.
                let links = page.attributes("a[href^='/c/']:not(.tools *)", "href").into_iter();
                queue.extend(links.map(|link| link.split('#').next().unwrap().to_owned()));
                unseen.insert(format!("{} {}", page.status, page.source));
            }
        }
        let feed = self.club.curator.get("/c/isle/reminders").await.shared_link();
        seen.insert("feed".into(), person.get(&feed).await.source.replace("\r\n ", ""));
        self.worker.work().await.unwrap();
        seen.insert("chat".into(), self.services.texts().concat());
        seen.insert("mail".into(), self.services.mails().into_iter().map(|mail| mail.body).collect());

        let random = Regex::new(r#"[0-9a-f]{32,}|(?s:<div class="qr".*?</div>)|127\.0\.0\.1:\d+"#).unwrap();
        seen.into_iter().map(|(name, text)| (name, random.replace_all(&text, "").into())).collect()
    }
}

/// Returns how many pages, files and kinds of message it has compared.
async fn assert_alike([one, other]: &[World; 2]) -> usize {
    let (seen, also) = tokio::join!(one.seen_by(&one.club.curator), other.seen_by(&other.club.curator));
    assert_eq!(seen.keys().collect::<Vec<_>>(), also.keys().collect::<Vec<_>>());
    for (name, text) in &seen {
        assert_eq!(text.lines().zip(also[name].lines()).find(|(own, other)| own != other), None, "{name}");
        assert_eq!(text.len(), also[name].len(), "{name}");
    }
    seen.len()
}

#[actix_web::test]
async fn a_sealed_curators_pages_are_the_same_whatever_the_others_secrets_are() {
    let worlds = <[World; 2]>::from(tokio::join!(World::new("Apple", 0), World::new("Quince", 1)));
    for world in &worlds {
        world.red_buys().await;
        world.red_sends(true).await;
    }
    assert!(assert_alike(&worlds).await > 60);

    for world in &worlds {
        world.red_sends(false).await;
        world.club.site.set_clock(moment(FIRST_DEADLINE));
        world.club.curator.get(DESK).await.form("open-draft").send().await.ok();
    }
    assert_alike(&worlds).await;
    for world in &worlds {
        world.club.publish().await;
    }
    assert_alike(&worlds).await;
    for world in &worlds {
        world.club.close().await;
    }
    assert_alike(&worlds).await;

    let (own, others) = tokio::join!(worlds[0].seen_by(&worlds[0].red), worlds[1].seen_by(&worlds[1].red));
    for page in ["/c/isle/seats/2", "/c/isle/seats/2/army", "/c/isle/chronicle/1"] {
        assert_ne!(own[page], others[page], "the worlds do differ for the player whose secrets they are");
    }
}
