//! The accidents that befall a site which nobody is watching.

use std::fs;
use std::io::{Read, Write};
use std::net::TcpStream;
use std::path::Path;

use nix::sys::signal::Signal;

use crate::support::process::{Running, capped, eventually, output, strategium};
use crate::support::{Club, MAP, PASSWORD, Person, moment};

fn names_in(folder: &Path) -> Vec<String> {
    let mut names: Vec<_> =
        fs::read_dir(folder).unwrap().map(|file| file.unwrap().file_name().into_string().unwrap()).collect();
    names.sort();
    names
}

#[actix_web::test]
async fn hundreds_of_stalled_posts_leave_the_site_working_in_256_mb() {
    let home = tempfile::tempdir().unwrap();
    let mut app = Running::start(&mut capped(&["serve"], home.path()));
    let admin = app.first_admin().await;
    let post =
        format!("POST /sign-in HTTP/1.1\r\nHost: club\r\nContent-Length: 1040000\r\n\r\n{}", "a".repeat(1_000_000));
    let stall = |_| {
        let mut stream = TcpStream::connect(admin.url("/").authority()).unwrap();
        // The site hangs up on those that it has no room for.
        stream.write_all(post.as_bytes()).ok();
        stream
    };
    let stalled: Vec<_> = (0..300).map(stall).collect();
    Person::new(admin.url("/").as_str()).sign_in("curator", PASSWORD).await.ok();
    drop(stalled);
    assert!(app.stop(Signal::SIGTERM));
}

#[actix_web::test]
async fn visitors_get_only_so_many_event_streams_and_take_none_from_players() {
    let club = Club::new().await;
    let game = club.game(&[], &[], 2).await;
    let events = club.curator.url(&format!("{}/events", game.url));
    let visitor = club.visitor();
    let mut streams = Vec::new();
    for _ in 0..101 {
        streams.push(visitor.client.get(events.clone()).send().await.unwrap());
    }
    assert_eq!([streams[99].status(), streams[100].status()], [200, 503]);
    assert_eq!(club.curator.client.get(events).send().await.unwrap().status(), 200);
}

#[actix_web::test]
async fn a_pid_file_that_a_power_cut_has_spoilt_does_not_block_the_start() {
    let home = tempfile::tempdir().unwrap();
    let mut app = Running::start(&mut strategium(&["serve"], home.path()));
    app.first_admin().await;
    assert!(app.stop(Signal::SIGTERM));
    let a_strangers = format!("{}\n/somewhere\n1\n5432\n/nowhere\n\n1 1\nready\n", std::process::id());
    for spoilt in [String::new(), "\0".repeat(90), a_strangers] {
        fs::write(home.path().join("postgres/postmaster.pid"), spoilt).unwrap();
        let mut app = Running::start(&mut strategium(&["serve", "--keep-backups", "0"], home.path()));
        Person::new(&app.next_link()).sign_in("curator", PASSWORD).await.ok();
        assert!(app.stop(Signal::SIGTERM));
    }
}

#[actix_web::test]
async fn a_backup_is_made_before_an_upgrade_and_at_the_stop() {
    let old = Club::new().await.database().sibling().await;
    old.column(include_str!("../fixtures/schema-7/dump.sql")).await;
    let home = tempfile::tempdir().unwrap();
    let backups = home.path().join("backups");
    let mut app = Running::start(&mut old.command(&["serve"], home.path()));
    app.next_link();
    eventually("the daily backup is made", async || {
        names_in(&backups).iter().any(|name| name.starts_with("strategium-2"))
    })
    .await;
    assert!(app.stop(Signal::SIGTERM));
    assert_eq!(names_in(&backups)[..2], ["at-last-stop.zip", "before-upgrade-from-schema-7.zip"]);
    let mut zip =
        zip::ZipArchive::new(fs::File::open(backups.join("before-upgrade-from-schema-7.zip")).unwrap()).unwrap();
    let mut manifest = String::new();
    zip.by_name("manifest.json").unwrap().read_to_string(&mut manifest).unwrap();
    assert!(manifest.contains(r#""schema": 7,"#), "{manifest}");
}

#[actix_web::test]
async fn a_backup_writes_nothing_to_the_database_and_clears_up_after_an_interrupted_one() {
    let club = Club::new().await;
    let database = club.database();
    let name = database.column("select current_database()::text").await.remove(0);
    database.column(&format!("alter database {name} set default_transaction_read_only = on")).await;
    let folder = tempfile::tempdir().unwrap();
    fs::write(folder.path().join("strategium-unfinished-abc123"), "half").unwrap();
    output(database.command(&["backup", "club.zip"], folder.path()).current_dir(&folder));
    assert_eq!(names_in(folder.path()), ["club.zip"]);
}

#[actix_web::test]
async fn a_name_can_neither_be_invisible_nor_copy_another_invisibly() {
    let club = Club::new().await;
    let add = async |name| club.curator.get("/people").await.form("add").set("name", name).send().await;
    for name in ["cura\u{200d}tor", "curator\u{fe0f}", "\u{3164}Curator", "cu\u{ad}rator\u{2800}"] {
        assert_eq!(add(name).await.status, 422, "{name:?}");
    }
    for name in ["\u{3164}", "\u{2060} \u{2800}"] {
        assert_eq!(add(name).await.status, 422, "{name:?}");
    }
    add("Ann 👩\u{200d}🚀").await.ok().assert_says("main", "Ann 👩\u{200d}🚀");
}

#[actix_web::test]
async fn a_guest_cannot_be_seated_under_a_players_name() {
    let club = Club::new().await;
    club.create_campaign(&[]).await;
    club.join("red", "player").await;
    let form = club.curator.get("/c/isle/desk/people").await.form("guest").set("army", "blue");
    form.set("name", "R\u{2060}ed").send().await.assert_refused(422, "has that name already");
}

#[actix_web::test]
async fn one_account_makes_only_so_many_campaigns_and_the_home_page_has_pages() {
    let club = Club::new().await;
    club.create_campaign(&[]).await;
    let spectator = club.join("watcher", "spectator").await;
    for number in 1..=10 {
        spectator.create_campaign(&[("name", &format!("Trial {number}"))]).await;
    }
    spectator.try_to_create_campaign(&[("name", "One more")]).await.assert_refused(429, "10 campaigns in 30 days");
    club.site.set_clock(moment("2026-04-16T12:00:00Z"));
    spectator.create_campaign(&[("name", "One more")]).await;
    club.create_campaign(&[("name", "Latest")]).await;

    let first = club.visitor().get("/").await;
    first.assert_says("a[rel=next]", "Older");
    assert!(first.text(".campaigns").contains("Latest") && !first.text(".campaigns").contains("Isle"));
    let second = club.visitor().get("/?page=2").await.text(".campaigns");
    assert!(second.contains("Isle") && !second.contains("Trial"));
    club.curator.get("/").await.assert_says(".campaigns", "Isle");
}

#[actix_web::test]
async fn the_admin_says_who_may_make_campaigns() {
    let (club, [red, blue]) = Club::running().await;
    assert_eq!(red.post("/status", &[("do", "makers"), ("who", "chosen")]).await.status, 403);
    let page = club.curator.get("/status").await;
    assert_eq!(page.texts(".ticks label"), ["blue", "red"]);
    page.form("makers").set("who", "chosen").set(&page.attributes(".ticks input", "name")[1], "on").send().await.ok();
    blue.get("/campaigns/new").await.assert_refused(403, "Ask the admin");
    blue.try_to_create_campaign(&[("name", "Blue's")]).await.assert_refused(403, "Ask the admin");
    red.create_campaign(&[("name", "Red's")]).await;
    club.curator.get("/status").await.form("makers").set("who", "anyone").send().await.ok();
    blue.create_campaign(&[("name", "Blue's")]).await;
}

#[actix_web::test]
async fn a_board_has_pages_and_a_member_writes_only_so_much_in_a_day() {
    let (club, [red, blue]) = Club::running().await;
    let board = "/c/isle/board";
    let write = async |who: &Person, text: &str| who.get(board).await.form("write").set("text", text).send().await;
    for number in 1..=200 {
        write(&red, &format!("Post {number}.")).await.ok();
    }
    let refused = write(&red, "One more").await;
    assert_eq!((refused.status, refused.text("textarea")), (429, "One more".into()));
    write(&blue, "Enough").await.ok();
    assert_eq!(red.get(board).await.forms("withdraw").len(), 24);

    let last = red.get(&format!("{board}?page=9")).await;
    last.assert_says("#posts", "Post 1.");
    last.form("withdraw").send_regardless().await.ok();
    assert!(red.get(&format!("{board}?page=9")).await.forms("withdraw").is_empty());
    club.site.set_clock(moment("2026-03-17T12:01:00Z"));
    write(&red, "Good morning").await.ok();
}

#[actix_web::test]
async fn the_status_page_tells_of_the_last_backup_and_the_disk() {
    let home = tempfile::tempdir().unwrap();
    let folder = home.path().join("copies");
    let flags = ["serve", "--keep-backups", "0", "--backup-dir", folder.to_str().unwrap()];
    let mut app = Running::start(&mut strategium(&flags, home.path()));
    let admin = app.first_admin().await;
    let page = admin.get("/status").await;
    page.assert_says("#backups", "not made its first");
    page.assert_says("#status", "MB free");
    fs::create_dir_all(&folder).unwrap();
    let file = fs::File::create(folder.join("strategium-2020-01-02.zip")).unwrap();
    admin.get("/status").await.assert_says("#backups", "The latest on the server");
    file.set_modified(moment("2020-01-02T12:00:00Z").into()).unwrap();
    admin.get("/status").await.assert_says("#backups", "should be made every day");
}

#[actix_web::test]
async fn one_account_opens_only_so_many_tables_and_says_only_so_much_at_one() {
    let club = Club::new().await;
    let game = club.game(&[], &[], 2).await;
    let lines = "insert into fleet_chat (game_id, account_id, text) select id, host, 'Hi' from fleet_games, generate_series(1, 999)";
    club.database().column(lines).await;
    let say = club.curator.get(&game.url).await.form("say").set("text", "More");
    say.send().await.ok();
    say.send().await.assert_refused(429, "lines at this table");

    let open = async || club.curator.get("/fleet").await.form("open").set("name", "Another").send().await;
    for _ in 1..30 {
        open().await.ok();
    }
    open().await.assert_refused(429, "30 tables in 24 hours");
}

#[actix_web::test]
async fn a_browser_keeps_the_maps_outlines_for_as_long_as_they_are_right() {
    let (club, [red, _]) = Club::running().await;
    let files = async || {
        let page = red.get(MAP).await;
        assert!(!page.has("path#coast"));
        [".borders", ".tint"].map(|part| page.attributes(part, "href").remove(0))
    };
    let caching = async |file: &str| {
        let response = red.client.get(red.url(file)).send().await.unwrap();
        response.headers()["cache-control"].to_str().unwrap().to_owned()
    };
    let [land, realms] = files().await;
    assert!(red.get(&land).await.has("#land-20") && red.get(&realms).await.has("#realm-1"));
    red.send_a_move().await.ok();
    assert_eq!(files().await, [land.clone(), realms.clone()]);

    club.publish().await;
    club.close().await;
    let [same_land, new_realms] = files().await;
    assert!(same_land == land && new_realms != realms);
    assert_eq!([caching(&land).await, caching(&realms).await], ["private, max-age=31536000, immutable", "no-store"]);
}
