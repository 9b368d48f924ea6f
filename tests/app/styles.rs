//! What follows from a style: its words, its messages, its lists and its files.

use std::collections::BTreeSet;

use regex_lite::Regex;

use crate::support::process::output;
use crate::support::{Club, DESK, MAP, Person, Services, moment, picture};

const PASTED_LIST: &str = "Name,Points\nWarden,150\nPikes,800\n";

/// In the games of its second turn, with one result in each turn.
async fn league() -> (Club, Vec<Person>) {
    let club = Club::new().await.in_style("league", &[("players", "4"), ("locations", "19")]).await;
    let players = club.seat_players(2).await;
    club.start().await;
    for turn in 1..=2 {
        club.publish().await;
        players[0].next_step().await.form("report").set("verdict", "1").send().await.ok();
        players[1].confirm_result().await;
        if turn == 1 {
            club.end_turn().await;
        }
    }
    (club, players)
}

/// In its second turn, with a game, a deed and a post on a team's board.
async fn team_war() -> (Club, Vec<Person>) {
    let club = Club::new().await.in_style("team_war", &[]).await;
    let players = club.seat_players(4).await;
    club.start().await;
    players[0].log_win(2, &[("location", "5")]).await;
    players[1].confirm_result().await;
    players[0].get("/c/isle/deeds").await.form("claim").send_with(&picture([0, 90, 0])).await.ok();
    players[0].get("/c/isle/teams/1").await.form("write").set("text", "Go left.").send().await.ok();
    club.end_turn().await;
    (club, players)
}

#[actix_web::test]
async fn what_a_style_has_switched_off_is_on_none_of_its_pages() {
    let english =
        r"(?i)\b(orders|reveal\w*|scout\w*|cit(y|ies)|anomaly|warp|bases?|income|bank|hero|objectives?|locals)\b";
    let russian =
        "(?:П|п)риказ|(?:Р|р)азвед|(?:Г|г)ород|(?:А|а)номал|(?:П|п)рибыл|(?:Б|б)анк|(?:Г|г)еро[йя]|(?:З|з)адани";
    let (league, war) = tokio::join!(league(), team_war());
    let mut found = BTreeSet::new();
    for ((club, players), own) in
        [(league, ["influence|deed|team", "лияни|аслуг|оманд[аые]"]), (war, ["sign-up|club night", "ахват|лубный"])]
    {
        for (language, words) in [("en", format!("{english}|{}", own[0])), ("ru", format!("{russian}|{}", own[1]))] {
            let switched_off = Regex::new(&format!(".{{0,30}}(?:{words}).{{0,20}}")).unwrap();
            for reader in [&players[0], &club.curator] {
                for (path, text) in reader.read_everything(language).await {
                    found.extend(switched_off.find_iter(&text).map(|word| format!("{path}: {}", word.as_str())));
                }
            }
        }
    }
    assert!(found.is_empty(), "{found:#?}");
}

#[actix_web::test]
async fn the_rulebooks_style_shows_nothing_of_the_others() {
    let (club, [red, _]) = Club::running().await;
    club.publish().await;
    let others = Regex::new(r"(?i)\b(team|influence|deeds?|club night|sign-up|score|mission|cards?)\b").unwrap();
    for reader in [&red, &club.curator] {
        for (path, text) in reader.read_everything("en").await {
            assert_eq!(others.find(&text).map(|word| word.as_str()), None, "{path}");
        }
    }
}

#[actix_web::test]
async fn house_rules_refuses_what_cannot_work_says_why_and_keeps_what_was_typed() {
    let club = Club::new().await.in_style("team_war", &[]).await;
    let page = club.rules_form("games").await.set("games.actions", "2").send().await;
    page.assert_refused(422, "they do not work with influence");
    assert_eq!(page.form("rules").value("games.actions"), "2");
    club.rules_form("games").await.set("games.logged", "").send().await.assert_refused(422, "there would be no games");
    assert!(!club.rules_form("land").await.has("land.claims.dice"));
}

#[actix_web::test]
async fn a_styles_rules_go_to_another_campaign_as_a_file() {
    let (war, plain) = tokio::join!(Club::new().await.in_style("team_war", &[]), Club::new());
    plain.create_campaign(&[]).await;
    let download = async |club: &Club| club.curator.get("/c/isle/rules.toml").await.ok().source;
    let file = download(&war).await;
    plain.curator.get("/c/isle/desk/rules").await.form("import").send_with(file.as_bytes()).await.confirm().await.ok();
    assert_eq!(download(&plain).await, file);
}

#[actix_web::test]
async fn a_reminder_leads_to_the_sign_up_and_the_calendar_has_the_club_night() {
    let services = Services::start();
    let club = Club::with(services.mocks.clone()).await.in_style("league", &[]).await;
    let players = club.seat_players(3).await;
    for (player, name) in players.iter().zip(["coming", "silent", "away"]) {
        club.give_mailbox(player, name, &services).await;
    }
    club.start().await;
    players[0].get(MAP).await.form("attend").set("answer", "coming").send().await.ok();
    players[2].get("/c/isle/seats/3").await.form("away").set("away[1]", "on").send().await.ok();
    let worker = club.site.worker().await.unwrap();
    worker.work().await.unwrap();
    services.mails();
    club.site.set_clock(moment("2026-03-18T14:00:00Z"));
    worker.work().await.unwrap();
    let [reminder] = &services.mails()[..] else { panic!("one player has not answered") };
    assert!(reminder.to.contains("silent") && reminder.body.contains("/c/isle/tonight"), "{}", reminder.body);

    let feed = players[0].get("/c/isle/reminders").await.form("feed").send().await.shared_link();
    assert!(players[0].get(&feed).await.source.contains("DTSTART:20260319T180000Z"));
}

#[actix_web::test]
async fn a_player_is_told_their_answer_and_that_they_have_no_game_and_the_curator_finds_them_one() {
    let club = Club::new().await.in_style("league", &[("players", "4"), ("locations", "19")]).await;
    let players = club.seat_players(3).await;
    club.start().await;
    players[2].get(MAP).await.form("attend").set("answer", "not_coming").send().await.ok();
    players[2].get(MAP).await.assert_says(".next", "You are not coming");
    club.publish().await;
    players[2].get(MAP).await.assert_says(".next", "You have no game");
    let page = club.curator.get("/c/isle/new-game?others").await;
    page.assert_says("[name=first] [value='3']", "no game yet");
    page.form("game").set("first", "3").set("second", "1").send().await.ok();
    let game = players[2].next_step().await;
    game.assert_says("main", "Table 2");
    assert!(game.find_form("propose").is_none());

    game.form("report").set("verdict", "draw").send().await.ok();
    players[0].confirm_result().await;
    club.curator.get(DESK).await.form("cancel-unplayed").send_and_confirm().await.ok();
    club.end_turn().await;
    club.visitor().get("/c/isle/book").await.assert_says("main", "Turns 1 to 1, and 1 game");
    players[1].get(MAP).await.form("attend").set("answer", "not_coming").send().await.ok();
    club.curator.get(DESK).await.form("end-orders").send_regardless().await.assert_says("main", "1 time already");
}

#[actix_web::test]
async fn u2_a_list_is_pasted_shown_once_both_are_in_and_offered_again() {
    let club = Club::new().await.in_style("league", &[("players", "4"), ("locations", "19")]).await;
    club.change_rules("armies", &[("army_keeping", "list_per_game")]).await;
    let players = club.seat_players(2).await;
    club.start().await;
    club.publish().await;
    let enter = async |player: &Person, list: &str| {
        let form = player.next_step().await.form("list").set("pasted", list);
        form.set("link", "https://lists.example/7").send_with(b"").await
    };
    enter(&players[0], &format!("{PASTED_LIST}Ram,55\n")).await.assert_says("[role=alert]", "5 points over");
    enter(&players[0], PASTED_LIST).await.ok();
    assert!(!players[1].next_step().await.source.contains("Warden"));
    let page = enter(&players[1], "Name,Points\nSeer,90\n").await;
    page.assert_says("#rosters", "Warden");
    assert!(page.has("#rosters a[href='https://lists.example/7']"));
    club.close().await;
    club.publish().await;
    players[0].next_step().await.form("last-list").send().await.assert_says("#rosters", "Pikes");
}

#[actix_web::test]
async fn u3_a_list_with_new_points_shows_the_difference_and_the_bank_pays_it() {
    let (club, [red, _]) = Club::in_setup_with_armies(&[]).await;
    club.change_rules("armies", &[("army.force_chart", ""), ("army.may_rework", "on")]).await;
    club.change_rules("points", &[("starting_bank", "100")]).await;
    red.import(1, "Name,Points,Vehicle\nWarden,150,no\nPikes,800,no\n").await;
    club.start().await;
    let read = red.get("/c/isle/seats/1/army/update").await.form("read");
    let update = read.set("pasted", "Name,Points\nWarden,180\nPikes,790\n").send_with(b"").await.form("update");
    let question = update.send().await;
    question.assert_says("main", "bank 100 → 80");
    question.confirm().await.ok();
    red.get("/c/isle/seats/1").await.assert_says("main", "New points for Warden: 150 → 180");
}

#[actix_web::test]
async fn u4_a_campaign_for_another_game_suggests_no_factions_and_takes_any() {
    let club = Club::new().await.in_style("league", &[]).await;
    let invitation = club.invitation().await;
    assert!(club.visitor().get(&invitation).await.source.contains("Drukhari"));
    club.change_rules("armies", &[("warhammer", "")]).await;
    assert!(!club.visitor().get(&invitation).await.source.contains("Drukhari"));
    club.visitor().joining(&invitation, "red", "player").await.set("faction", "River Folk").send().await.ok();
    club.visitor().get("/c/isle/standings").await.assert_says("main", "River Folk");
}

#[actix_web::test]
async fn a_team_war_is_taken_back_corrected_and_checked_for_fairness() {
    let (club, players) = team_war().await;
    let influence = async || players[0].get("/c/isle/locations/5").await.text(".facts");
    let rulings = async || club.curator.get("/c/isle/desk/rulings").await;
    let before = influence().await;
    rulings().await.form("take-back").set("reason", "Too soon").send_and_confirm().await.ok();
    club.end_turn().await;
    assert_eq!(influence().await, before);
    let correction = rulings().await.form("result").set("verdict", "2").set("reason", "Swapped").send().await;
    correction.assert_says("main", "The influence of Red team");
    correction.confirm().await.ok();
    assert!(influence().await.contains("Red team"));

    club.curator.get("/c/isle/desk/editor/fairness").await.form("check-fairness").send().await.ok();
    club.site.worker().await.unwrap().work().await.unwrap();
    club.curator.get("/c/isle/desk/editor/fairness").await.assert_says("table", "%");
}

#[actix_web::test]
async fn a_league_and_a_team_war_come_through_an_export_whole() {
    let (league, war) = tokio::join!(league(), team_war());
    for (club, players) in [league, war] {
        let files = tempfile::tempdir().unwrap();
        let file = files.path().join("isle.zip");
        output(&mut club.database().command(&["export", "isle", file.to_str().unwrap()], files.path()));
        club.site.import(&file, "moved").await.unwrap();
        for page in ["standings", "chronicle", "book", "battles", "locations", "deeds", "cards", "teams/1", "claim"] {
            let [was, is] = ["isle", "moved"].map(|slug| format!("/c/{slug}/{page}"));
            assert_eq!(players[0].get(&was).await.text("main"), players[0].get(&is).await.text("main"), "{page}");
        }
        assert_eq!(players[0].look_at("/c/moved/map.png").await, players[0].look_at("/c/isle/map.png").await);
        club.curator.get(&DESK.replace("isle", "moved")).await.ok();
    }
}
