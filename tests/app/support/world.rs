//! A site with some of everything in it, and most of red's secrets set by two parameters.
//!
//! ```text
//! 11 12 13 14   gold, the curator, who is sealed, has seat 1 and 11
//! 21 22 23 24   red has seat 2, 22 and 23; blue has seat 3, 14 and 24; a guest has seat 4 and 34
//! 31 32 33 34
//! ```

use strategium::web::Endpoint;

use super::{
    Club, DESK, EDITOR, FIRST_DEADLINE, IMPORT, LIST, MAP, PASSWORD, Person, Services, TestWorker, moment, picture,
};

/// Red's attack on blue.
pub const BATTLE: &str = "/c/isle/battles/1/24";
const PEOPLE: &str = "/c/isle/desk/people";
const GUESS: &str = "0123456789abcdef0123456789abcdef";

pub struct World {
    pub club: Club,
    /// A curator who sees all.
    pub referee: Person,
    pub red: Person,
    pub blue: Person,
    /// Had red's seat, and still has the address of their calendar.
    pub replaced: Person,
    /// The curator of `/c/other`.
    pub outsider: Person,
    pub services: Services,
    pub worker: TestWorker,
    /// Of the game of Last Fleet between blue, red and a bot.
    pub table: String,
    /// Addresses that nobody could guess, by their route. Each is known to some of those who should not see all.
    links: Vec<(&'static str, String)>,
    /// In every secret text.
    word: &'static str,
    /// Which of the legal options are picked: 0 or 1.
    pick: usize,
}

fn map(word: &str, pick: usize) -> String {
    let row = |id: usize| {
        let around = [id - 10, id - 1, id + 1, id + 10].into_iter();
        let around = around.filter(|id| (1..=3).contains(&(id / 10)) && (1..=4).contains(&(id % 10)));
        let (kind, features, owner) = match id {
            11 => ("base", "", "gold"),
            22 => ("base", word, "replaced"),
            23 => ("plain", word, "replaced"),
            14 => ("base", "", "blue"),
            24 => ("plain", "", "blue"),
            34 => ("base", "", "guest"),
            31 => ("key", word, ""),
            _ => (if id == 32 + pick { "city" } else { "plain" }, word, ""),
        };
        let around: Vec<_> = around.map(|id| id.to_string()).collect();
        format!("{id},Land {id},{kind},{},{features},{owner}\n", around.join(" "))
    };
    let rows = [10, 20, 30].into_iter().flat_map(|tens| tens + 1..=tens + 4).map(row);
    format!("id,name,kind,neighbours,features,owner\n{}", rows.collect::<String>())
}

impl World {
    /// In the first turn's Orders, with no sheet sent.
    pub async fn new(word: &'static str, pick: usize) -> World {
        let services = Services::start();
        let club = Club::with_seed(pick as u64, services.mocks.clone()).await;
        let curator = &club.curator;
        let outsider = club.visitor();
        let founded = club.create_campaign(&[("plays", "yes"), ("armies", "on"), ("players", "4")]).await;
        founded.form("identity").set("army", "gold").send().await.ok();
        let replaced = club.join("replaced", "player").await;
        let blue = club.join("blue", "player").await;
        let referee = club.join("referee", "spectator").await;
        let red = club.join("red", "spectator").await;
        curator.get(PEOPLE).await.form("guest").set("name", "guest").set("army", "guest").send().await.ok();
        let appoint = curator.get(PEOPLE).await.forms("appoint").into_iter().find(|form| form.value("about") == "4");
        appoint.unwrap().send_and_confirm().await.ok();
        let link = curator.get("/people").await.form("add").set("name", "outsider").send().await.shared_link();
        outsider.get(&link).await.form("link").set("new_password", PASSWORD).send().await.ok();
        outsider.create_campaign(&[("name", "Other"), ("no_clock", "on")]).await;

        let worker = club.site.worker().await.unwrap();
        let table = String::new();
        let links = Vec::new();
        let mut world =
            World { club, referee, red, blue, replaced, outsider, services, worker, table, links, word, pick };
        world.muster().await;
        world.correspond().await;
        world.sit_down().await;
        world
    }

    async fn muster(&mut self) {
        let World { club, referee, blue, replaced, word, pick, .. } = self;
        referee.get(IMPORT).await.form("table").send_with(map(word, *pick).as_bytes()).await.ok();
        referee.get(EDITOR).await.form("save").send().await.ok();
        let feed = replaced.get("/c/isle/reminders").await.form("feed").send().await.shared_link();
        self.links.push(("/calendar/{token}.ics", feed));

        club.curator.import(1, LIST).await;
        replaced.import(2, &format!("{LIST}{word},Elites,{},no,1,1\n", 20 + *pick)).await;
        blue.import(3, LIST).await;
        referee.import(4, LIST).await;
        let secrets = referee.get("/c/isle/desk/secrets").await.form("secrets");
        secrets.set("objectives[2][text]", word).set("secrets[31][text]", word).send().await.ok();
        referee.get(DESK).await.form("start").set("deal", "").send().await.ok();
        referee.get(PEOPLE).await.form("hand-over").set("seat", "2").set("member", "5").send_and_confirm().await.ok();
    }

    async fn correspond(&mut self) {
        let World { club, referee, red, blue, services, word, links, .. } = self;
        red.get("/c/isle/letters/4").await.form("write").set("text", word).send().await.ok();
        red.get("/c/isle/letters/3").await.form("write").set("text", "A truce?").send().await.ok();
        red.get("/c/isle/board").await.form("write").set("text", "We march.").send().await.ok();
        let story = red.get("/c/isle/seats/2").await.form("write-story").set("text", "Our banner.");
        let photo = story.send_with(&picture([200, 0, 0])).await.attributes("img[src*='/pictures/']", "src").remove(0);
        let seat = referee.get("/c/isle/seats/4").await.form("issue-link").send().await.shared_link();
        links.extend([("/c/{slug}/pictures/{key}.jpg", photo), ("/seat/{token}", seat)]);
        links.push(("/join/{token}", club.invitation().await));
        club.connect_telegram().await;
        for (person, name) in [(&club.curator, "curator"), (blue, "blue")] {
            club.give_mailbox(person, name, services).await;
            let feed = person.get("/c/isle/reminders").await.form("feed").send().await.shared_link();
            links.push(("/calendar/{token}.ics", feed));
        }
        red.create_campaign(&[
            ("name", "Hidden"),
            ("public", ""),
            ("no_clock", "on"),
            ("seed", &self.pick.to_string()),
        ])
        .await;
    }

    /// The deal is the same in every world, as so much of it is public. What red means to do with its cards is not.
    async fn sit_down(&mut self) {
        let World { club, red, blue, .. } = &*self;
        let lobby = blue.get("/fleet").await.form("open").set("name", "Exodus").set("pace", "slow").send().await.ok();
        red.get(&lobby.shared_link()).await.form("join").send().await.ok();
        blue.get(lobby.path()).await.form("add-bot").send().await.ok();
        club.site.reseed(1);
        blue.get(lobby.path()).await.form("start").send().await.ok();
        for person in [blue, red].repeat(3) {
            if let Some(pick) = person.get(lobby.path()).await.find_form("pick") {
                pick.send().await.ok();
            }
        }
        let plan = red.get(lobby.path()).await.form("plan");
        plan.set(&format!("rows[{}][flagged]", self.pick), "on").send().await.ok();
        club.site.reseed(2 + self.pick as u64);
        self.table = lobby.path().into();
        self.links.extend([
            ("/fleet/{key}", self.table.clone()),
            ("/fleet/{key}/events", format!("{}/events", self.table)),
            ("/fleet/join/{token}", lobby.shared_link()),
        ]);
    }

    /// With `openly`, only what stays secret after publishing differs between the worlds. Otherwise the actions do too.
    pub async fn red_sends(&self, openly: bool) {
        let sheet = self.red.get(MAP).await.form("sheet");
        let first = if openly || self.pick == 0 { "attack 23 24" } else { "move 23 13" };
        let scouting = sheet.options("scouting").remove(1 + self.pick);
        sheet.set("actions[0][order]", first).set("scouting", &scouting).set("report", self.word).send().await.ok();
    }

    pub async fn red_buys(&self) {
        let recruit = self.red.get("/c/isle/seats/2/purchases").await.form("recruit");
        recruit.set("name", self.word).set("points", &(30 + self.pick).to_string()).send().await.ok();
    }

    /// The curator opens the draft.
    pub async fn lock(&self) {
        self.red_sends(true).await;
        for (person, page) in [(&self.club.curator, MAP), (&self.blue, MAP), (&self.referee, "/c/isle/seats/4/sheet")] {
            person.get(page).await.form("sheet").send().await.ok();
        }
        self.club.site.set_clock(moment(FIRST_DEADLINE));
        self.club.curator.get(DESK).await.form("open-draft").send().await.ok();
    }

    /// Red hands in a roster that differs between the worlds, and blue none yet.
    pub async fn publish(&self) {
        self.club.publish().await;
        self.reds_roster().await.set(&format!("units[{}][in]", 4 + self.pick), "").send().await.ok();
    }

    async fn reds_roster(&self) -> super::Form {
        self.red.get(BATTLE).await.form("roster").set("units[7][in]", "").force("units[8][in]", "")
    }

    /// With the same rosters in every world, as both sides are shown them.
    pub async fn fight(&self) {
        self.reds_roster().await.set("units[4][in]", "on").set("units[5][in]", "on").send().await.ok();
        self.blue.get(BATTLE).await.form("roster").send().await.ok();
        self.red.get(BATTLE).await.form("report").set("verdict", "draw").send().await.ok();
    }

    pub async fn close(&self) {
        self.blue.get(BATTLE).await.form("confirm").send().await.ok();
        self.club.close().await;
    }

    /// In the second turn's Orders.
    pub async fn after_a_turn() -> World {
        let world = World::new("Apple", 0).await;
        world.red_buys().await;
        world.lock().await;
        world.publish().await;
        world.fight().await;
        world.close().await;
        world
    }

    /// Those that a route has here. A route with a new kind of parameter fails until it is given values.
    pub fn addresses(&self, Endpoint { pattern, .. }: &Endpoint) -> Vec<String> {
        let values = |name| match name {
            "slug" if pattern.contains("/seats/") || pattern.contains("/desk/") => vec!["isle"],
            "slug" => vec!["isle", "hidden"],
            "seat" => vec!["2", "4"],
            "unit" => vec!["1", "7"],
            "team" => vec!["2"],
            "location" => vec!["23", "31", "32"],
            "turn" => vec!["1", "2"],
            "battle" => vec!["24"],
            "member" => vec!["4", "5"],
            "part" => vec!["victory"],
            "account" => vec!["1", "3"],
            "outlines" => vec!["land", "realms"],
            "version" => vec!["0"],
            "file:.+" => vec!["app.css"],
            "token" | "key" => vec![GUESS],
            _ => panic!("{pattern} has a parameter with no values to try"),
        };
        let names = pattern.split('{').skip(1).map(|rest| rest.split('}').next().unwrap());
        let filled = names.fold(vec![pattern.clone()], |paths, name| {
            let fill = |path: &String| {
                values(name).into_iter().map(|value| path.replace(&format!("{{{name}}}"), value)).collect::<Vec<_>>()
            };
            paths.iter().flat_map(fill).collect()
        });
        let known = self.links.iter().filter(|(route, _)| route == pattern);
        filled.into_iter().chain(known.map(|(_, link)| self.red.url(link).path().to_owned())).collect()
    }

    /// Every address of every route that can be read.
    pub fn pages(&self) -> Vec<String> {
        let endpoints = strategium::web::endpoints().into_iter().filter(|endpoint| endpoint.reads);
        endpoints.flat_map(|endpoint| self.addresses(&endpoint)).collect()
    }
}
