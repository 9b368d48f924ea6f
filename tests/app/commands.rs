//! `serve`, `demo`, `roster`, `map` and `reset-password`, as processes.

use std::net::TcpListener;
use std::path::Path;

use nix::sys::signal::{Signal, kill};

use crate::support::process::{Running, assert_one_line, eventually, postgres_of, strategium};
use crate::support::{PASSWORD, Person, Services};

#[actix_web::test]
async fn serve_keeps_its_data_through_any_ending_and_leaves_no_process() {
    let dir = tempfile::tempdir().unwrap();
    let mut first = Running::start(&mut strategium(&["serve"], dir.path()));
    let admin = first.first_admin().await;
    assert_one_line(&mut strategium(&["serve"], dir.path()), "another Strategium is using");

    let (crashed, socket_dir) = postgres_of(dir.path());
    kill(crashed, Signal::SIGKILL).unwrap();
    eventually("Postgres comes back", async || {
        admin.get("/healthz").await.status == 200 && postgres_of(dir.path()).0 != crashed
    })
    .await;

    let (postgres, _) = postgres_of(dir.path());
    first.stop(Signal::SIGKILL);
    eventually("Postgres follows the app", async || kill(postgres, None).is_err() && !Path::new(&socket_dir).exists())
        .await;

    let mut second = Running::start(&mut strategium(&["serve"], dir.path()));
    let url = second.next_link();
    let output = strategium(&["reset-password", "CURATOR", "--public-url", &url], dir.path()).output().unwrap();
    let form = Person::new(&url).get(String::from_utf8(output.stdout).unwrap().trim()).await.form("link");
    form.set("new_password", "battery staple").send().await.ok();
    assert_one_line(&mut strategium(&["reset-password", "stranger"], dir.path()), "nobody here is called");

    let (postgres, socket_dir) = postgres_of(dir.path());
    let external = format!("postgres://strategium@localhost/postgres?host={socket_dir}");
    let mut third = Running::start(strategium(&["serve"], dir.path()).env("DATABASE_URL", external));
    Person::new(&third.next_link()).sign_in("curator", "battery staple").await.ok();
    assert!(third.stop(Signal::SIGTERM) && second.stop(Signal::SIGINT));
    assert!(kill(postgres, None).is_err());

    std::fs::write(dir.path().join("postgres/postgresql.conf"), "nonsense").unwrap();
    assert_one_line(&mut strategium(&["serve"], dir.path()), "Postgres did not start");
}

#[test]
fn a_failure_to_start_is_one_line_that_says_what_to_do() {
    let dir = tempfile::tempdir().unwrap();
    let serve = || strategium(&["serve"], dir.path());
    let taken = TcpListener::bind("127.0.0.1:0").unwrap();
    assert_one_line(
        serve().env("STRATEGIUM_LISTEN", taken.local_addr().unwrap().to_string()),
        "choose another port with --listen",
    );
    let nowhere = format!("postgres://club:hunter2@localhost/club?host={}", dir.path().display());
    assert_one_line(serve().env("DATABASE_URL", nowhere), "check DATABASE_URL");
    assert_one_line(serve().env("DATABASE_URL", "mysql://club"), "should look like postgres://");
    assert_one_line(serve().env("STRATEGIUM_POSTGRES_BIN", dir.path()), "point STRATEGIUM_POSTGRES_BIN");

    std::fs::create_dir(dir.path().join("postgres")).unwrap();
    std::fs::write(dir.path().join("postgres/PG_VERSION"), "7\n").unwrap();
    assert_one_line(
        serve().env_remove("STRATEGIUM_POSTGRES_BIN"),
        "Postgres 7, which made this data folder, is not installed: run",
    );
}

#[actix_web::test]
async fn the_demo_ignores_database_url_and_can_be_played_to_the_end() {
    let dir = tempfile::tempdir().unwrap();
    let mut demo = Running::start(strategium(&["demo"], dir.path()).env("DATABASE_URL", "not a database"));
    let person = Person::new(&demo.next_link());
    assert_eq!(person.get("/c/demo").await.text(".phases strong"), "Turn 3");

    let map = person.get("/demo").await.form("be").set("name", "Demo player 1").send().await;
    map.form("sheet").set("actions[0][order]", &map.form("sheet").options("actions[0][order]")[1]).send().await.ok();
    let let_others_act = async |person: &Person| person.post("/demo", &[("do", "others")]).await.ok();
    let_others_act(&person).await.assert_says(".phases [aria-current]", "Battles");

    let visitor = Person::new(person.url("/").as_str());
    for _ in 0..400 {
        if let_others_act(&visitor).await.texts(".next").concat().contains("has won the campaign") {
            return assert!(demo.stop(Signal::SIGINT));
        }
    }
    panic!("the demo never ended");
}

/// The status, and what it prints to each stream.
fn run_on_file(command: &str, content: &str, folder: &Path) -> (Option<i32>, String, String) {
    let file = folder.join("file");
    std::fs::write(&file, content).unwrap();
    let output = strategium(&[command, file.to_str().unwrap()], folder).output().unwrap();
    (output.status.code(), String::from_utf8(output.stdout).unwrap(), String::from_utf8(output.stderr).unwrap())
}

#[test]
fn roster_prints_a_list_as_csv_or_one_line_with_the_cause() {
    let folder = tempfile::tempdir().unwrap();
    let run = |content| run_on_file("roster", content, folder.path());
    let (status, csv, _) = run("Unit;Role;Pts;Vehicle\n=Warden, old;Character;90;no\nRam;;150;\n");
    assert_eq!((status, csv.as_str()), (Some(0), "name,role,points,vehicle\n\"'=Warden, old\",HQ,90,no\nRam,,150,\n"));
    let (status, csv, cause) = run("Dear curator");
    assert_eq!((status, csv.as_str(), cause.lines().count()), (Some(2), "", 1));
    assert!(cause.contains("has no points"), "{cause}");
}

#[test]
fn map_prints_a_table_as_csv_with_its_doubts_beside_it() {
    let folder = tempfile::tempdir().unwrap();
    let run = |content| run_on_file("map", content, folder.path());
    let (status, csv, doubts) = run("№;Название;Соседи;Владелец\n7;=Брод;3;Кто-то\n3;Порт;;\n");
    assert_eq!(
        (status, csv.as_str()),
        (Some(0), "id,name,kind,capacity,income,neighbours\n3,Порт,plain,1000,45,\n7,'=Брод,plain,1000,45,3\n")
    );
    assert_eq!(
        doubts.replace("strategium: ", ""),
        "the columns [\"Владелец\"] do not apply here, and were left out\n\
     the capacity of these locations was chosen for them: 3 7\n\
     the income of these locations was chosen for them: 3 7\n\
     7 lists 3 as a neighbour, but 3 does not list 7\n"
    );
    let (status, csv, cause) = run("id,neighbours\n1,2\n");
    assert_eq!((status, csv.as_str()), (Some(2), ""));
    assert!(cause.ends_with("row 2, column B (neighbours): there is no location \"2\"\n"), "{cause}");
}

#[actix_web::test]
async fn serve_sends_what_is_in_the_outbox_by_itself() {
    let folder = tempfile::tempdir().unwrap();
    let services = Services::start();
    let mut command = strategium(&["serve", "--mail-from", "Club <site@club.example>"], folder.path());
    let mut app = Running::start(command.env("STRATEGIUM_SMTP_URL", services.mocks.smtp.as_ref().unwrap()));
    let admin = app.first_admin().await;
    let mailbox = admin.get("/account").await.form("mailbox");
    mailbox.set("email", "admin@club.example").set("password", PASSWORD).send().await.ok();

    let mut mails = Vec::new();
    eventually("the e-mail goes out", async || {
        mails.extend(services.mails());
        !mails.is_empty()
    })
    .await;
    admin.get(mails[0].last_link()).await.form("press").send().await.assert_says("[role=status]", "confirmed");
    assert!(app.stop(Signal::SIGINT));
}
