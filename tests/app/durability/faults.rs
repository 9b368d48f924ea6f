//! `kill -9`, to the app and to Postgres, in the middle of sheets and publications. `FAULTS` sets how many times.

use std::collections::{BTreeMap, BTreeSet};
use std::time::{Duration, Instant};

use futures_util::future::join_all;
use nix::sys::signal::{Signal, kill};
use nix::unistd::Pid;
use rand::rngs::ChaCha8Rng;
use rand::{RngExt, SeedableRng};

use crate::support::database::Database;
use crate::support::process::{Running, eventually, postgres_of, strategium};
use crate::support::{DESK, Form, MAP, Person};

const TAKEN: Option<u16> = Some(303);

struct Run {
    app: Running,
    folder: tempfile::TempDir,
    curator: Person,
    players: Vec<Person>,
    rng: ChaCha8Rng,
    /// How long each kind of write takes when it is left alone, which it is the first time.
    spans: BTreeMap<&'static str, Duration>,
    kills: usize,
    tally: BTreeMap<String, usize>,
}

impl Run {
    async fn start() -> Run {
        let folder = tempfile::tempdir().unwrap();
        let mut app = Running::start(&mut strategium(&["serve"], folder.path()));
        let curator = app.first_admin().await;
        let mut players = Vec::new();
        curator.create_campaign(&[("no_clock", "on"), ("players", "4"), ("locations", "40")]).await;
        curator.rule_out_victory(MAP).await;
        let invitation = curator.get("/c/isle/desk/people").await.shared_link();
        for name in ["red", "blue", "green", "gold"] {
            players.push(Person::new(&invitation));
            players.last().unwrap().joining(&invitation, name, "player").await.send().await.ok();
        }
        curator.get(DESK).await.form("start").send().await.ok();
        let rng = ChaCha8Rng::seed_from_u64(0);
        let spans = BTreeMap::new();
        let tally = BTreeMap::new();
        Run { app, folder, curator, players, rng, spans, kills: 0, tally }
    }

    fn database(&self) -> Database {
        Database::kept_in(self.folder.path())
    }

    /// Sends the forms at once, kills something meanwhile, and waits for the site to be back. Returns their answers.
    async fn under_fire(&mut self, kind: &'static str, forms: &[Form]) -> Vec<Option<u16>> {
        let began = Instant::now();
        let sending = join_all(forms.iter().map(Form::attempt));
        let Some(span) = self.spans.get(kind) else {
            let answers = sending.await;
            self.spans.insert(kind, began.elapsed());
            return answers;
        };
        let victim = ["the app", "Postgres"][self.kills % 2];
        let delay = span.mul_f64(self.rng.random_range(0.2..1.3));
        let app = self.app.pid();
        let (postgres, _) = postgres_of(self.folder.path());
        let killing = std::thread::spawn(move || {
            std::thread::sleep(delay);
            let doomed = if victim == "the app" { vec![app] } else { with_children(postgres) };
            doomed.into_iter().filter(|&pid| kill(pid, Signal::SIGKILL).is_ok()).count()
        });
        let answers = sending.await;
        assert!(killing.join().unwrap() > 0);
        self.kills += 1;
        if victim == "the app" {
            self.app.wait();
            self.app = Running::start(&mut strategium(&["serve"], self.folder.path()));
            let url = self.app.next_link();
            self.players.iter_mut().chain([&mut self.curator]).for_each(|person| *person = person.at(&url));
        }
        eventually("the site is back", async || self.curator.get("/healthz").await.status == 200).await;
        assert_ne!(postgres_of(self.folder.path()).0, postgres);
        answers
    }

    fn count(&mut self, kind: &str, answer: Option<u16>, stored: bool) {
        assert!(stored || answer != TAKEN, "an acknowledged {kind} was lost");
        assert!(matches!(answer, TAKEN | Some(500) | None), "a {kind} got {answer:?}");
        let fate = match answer {
            TAKEN => "acknowledged",
            _ if stored => "stored, with the answer cut off",
            _ => "cut off, and not stored",
        };
        *self.tally.entry(format!("{kind} {fate}")).or_default() += 1;
    }

    async fn send_sheets(&mut self) {
        let mut sheets = Vec::new();
        for player in &self.players {
            let sheet = player.get(MAP).await.form("sheet");
            let mark = self.rng.random::<u64>().to_string();
            sheets.push(
                sheet.clone().set("actions[0][order]", &sheet.options("actions[0][order]")[1]).set("report", &mark),
            );
        }
        let answers = self.under_fire("sheet", &sheets).await;
        let stored = self.database().column("select report || ' ' || actions[1] from sheets").await;
        for (sheet, answer) in sheets.iter().zip(answers) {
            self.count(
                "sheet",
                answer,
                stored.contains(&format!("{} {}", sheet.value("report"), sheet.value("actions[0][order]"))),
            );
        }
    }

    /// Until it is through. Each try leaves either nothing, or the work of one transaction with a publication in it.
    async fn publish(&mut self, page: &str, name: &'static str) {
        loop {
            let form = self.curator.get(page).await.form(name);
            let before = self.database().stamped_rows().await;
            let answer = self.under_fire(name, &[form]).await[0];
            let after = self.database().stamped_rows().await;
            let published = after.difference(&before).any(|row| row.starts_with("publications "));
            let writers: BTreeSet<_> = after.difference(&before).map(|row| row.rsplit(' ').next()).collect();
            assert!(if published { writers.len() == 1 } else { before == after }, "a turn is half applied");
            self.count("publication", answer, published);
            if published {
                return;
            }
        }
    }
}

/// Left alive, its children would finish what they are doing. Only Linux lists them.
fn with_children(parent: Pid) -> Vec<Pid> {
    let children = std::fs::read_to_string(format!("/proc/{parent}/task/{parent}/children")).unwrap_or_default();
    [parent].into_iter().chain(children.split_whitespace().map(|pid| Pid::from_raw(pid.parse().unwrap()))).collect()
}

#[actix_web::test]
async fn no_acknowledged_write_is_lost_and_no_turn_is_half_applied() {
    let wanted = std::env::var("FAULTS").map_or(6, |number| number.parse().expect("FAULTS is a number"));
    let mut run = Run::start().await;
    while run.kills < wanted {
        run.send_sheets().await;
        run.send_sheets().await;
        run.curator.get(DESK).await.form("end-orders").send_regardless().await.ok();
        run.publish("/c/isle/desk/draft", "publish").await;
        while let Some(form) = run.curator.get(DESK).await.find_form("rule") {
            form.set("verdict", "draw").send().await.ok();
        }
        run.publish("/c/isle/desk/summary", "close").await;
    }
    println!("{} kills: {:#?}", run.kills, run.tally);
    assert!(run.app.stop(Signal::SIGTERM));
}
