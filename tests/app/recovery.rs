//! Getting back into an account, and keeping a rival out of it (S6).

use crate::support::{Club, DESK, MAP, PASSWORD, Person};

const NEW_PASSWORD: &str = "battery staple";

async fn recover(browser: &Person) -> u16 {
    browser.post("/recover", &[("do", "recover"), ("new_password", NEW_PASSWORD)]).await.status
}

#[actix_web::test]
async fn an_admin_who_plays_gets_no_link_for_a_rival_and_cannot_confirm_alone() {
    let (club, [red, _]) = Club::with_playing_curator().await;
    let people = club.curator.get("/people").await;
    assert_eq!(people.forms("reset").iter().map(|form| form.value("name")).collect::<Vec<_>>(), ["curator"]);
    people.form("reset").force("name", "red").send().await.assert_refused(403, "whom they play against");

    let private_window = club.visitor();
    let code = private_window.code_for("red").await;
    club.curator.vouch(&code).await.ok();
    club.curator.vouch(&code).await.assert_says("#vouched", "another player");
    club.curator.get("/c/isle/desk/people").await.form("offer-base").send().await.ok();
    for (name, role) in [("puppet", "spectator"), ("late puppet", "player")] {
        club.join(name, role).await.vouch(&code).await.assert_refused(403, "cannot confirm");
    }
    assert_eq!(recover(&private_window).await, 409);
    assert!(red.is_signed_in().await);
}

#[actix_web::test]
async fn two_players_let_a_third_back_in_and_everyone_is_told_who() {
    let (club, [old_phone, blue]) = Club::with_playing_curator().await;
    let phone = club.visitor();
    let eavesdropper = club.visitor();
    let code = phone.code_for("RED").await;
    club.curator.vouch(&format!("{} {}", &code[..3], &code[3..])).await.ok();
    blue.vouch(&code).await.assert_says("#vouched", "That is enough");
    assert_eq!(recover(&eavesdropper).await, 409, "the code works in its own browser alone");
    phone.get("/recover").await.form("recover").set("new_password", NEW_PASSWORD).send().await.ok();
    phone.send_a_move().await.assert_says(".receipt", "Sent");
    blue.get("/c/isle/log").await.assert_says(".log", "red was let back in by: curator, blue.");
    assert!(!old_phone.is_signed_in().await);
    old_phone.sign_in("red", PASSWORD).await.assert_refused(422, "replaced with somebody else's help");
    old_phone.sign_in("red", "a wild guess").await.assert_refused(422, "The name or the password is wrong");
}

#[actix_web::test]
async fn an_admin_who_is_no_rival_is_enough_and_is_named_in_the_log() {
    let (club, [red, _]) = Club::running().await;
    let phone = club.visitor();
    club.curator.vouch(&phone.code_for("blue").await).await.assert_says("#vouched", "That is enough");
    assert_eq!(recover(&phone).await, 200);
    let link = club.curator.get("/people").await.form("reset").send().await.shared_link();
    club.visitor().get(&link).await.form("link").set("new_password", PASSWORD).send().await.ok();
    assert_eq!(red.get("/c/isle/log").await.texts(".log p")[..2], ["blue was let back in by: curator."; 2]);
}

#[actix_web::test]
async fn a_rival_stays_one_after_the_campaign_has_ended_and_an_unread_letter_does_not_hide_the_end() {
    let (club, [red, blue]) = Club::with_playing_curator().await;
    red.get("/c/isle/letters/3").await.form("write").set("text", "A truce?").send().await.ok();
    let end = club.curator.get("/c/isle/desk/settings").await.form("end").set("winner", "");
    end.set("reason", "Summer").set("sure", "on").send().await.ok();
    assert_eq!(blue.get(MAP).await.attributes(".next", "href"), ["/c/isle/victory", "/c/isle/letters"]);

    assert_eq!(club.curator.post("/people", &[("do", "reset"), ("name", "red")]).await.status, 403);
    let phone = club.visitor();
    let code = phone.code_for("red").await;
    club.curator.vouch(&code).await.assert_says("#vouched", "another player from: Isle");
    assert_eq!(recover(&phone).await, 409);
    blue.vouch(&code).await.ok();
    assert_eq!(recover(&phone).await, 200);
    blue.get("/c/isle/log").await.assert_says(".log", "red was let back in by: curator, blue.");
}

#[actix_web::test]
async fn a_link_from_before_the_admin_took_a_seat_does_not_open() {
    let club = Club::new().await;
    club.create_campaign(&[]).await;
    club.join("blue", "player").await;
    let link = club.curator.get("/people").await.form("reset").send().await.shared_link();
    club.curator.get("/c/isle/take-seat").await.form("identity").set("army", "gold").send().await.ok();
    let form = club.visitor().get(&link).await.form("link").set("new_password", NEW_PASSWORD);
    form.send().await.assert_refused(403, "whom they play against");
}

#[actix_web::test]
async fn a_rival_in_last_fleet_is_a_rival_too() {
    let (club, [red, blue]) = Club::running().await;
    let lobby = club.curator.get("/fleet").await.form("open").set("name", "Exodus").send().await.ok();
    for player in [&red, &blue] {
        player.get(&lobby.shared_link()).await.form("join").send().await.ok();
    }
    club.curator.get(lobby.path()).await.form("start").send().await.ok();
    assert_eq!(club.curator.post("/people", &[("do", "reset"), ("name", "red")]).await.status, 403);
    let phone = club.visitor();
    let code = phone.code_for("red").await;
    club.curator.vouch(&code).await.assert_says("#vouched", "another player from: Exodus");
    blue.vouch(&code).await.ok();
    assert_eq!(recover(&phone).await, 200);
    blue.get(lobby.path()).await.assert_says("#chat", "red was let back in by: curator, blue.");
}

#[actix_web::test]
async fn a_playing_curator_hands_over_a_rivals_army_only_once_another_player_agrees() {
    let (club, [red, blue]) = Club::with_playing_curator().await;
    let form = club.curator.get(&format!("{DESK}/people")).await.form("hand-over").set("seat", "2").set("name", "heir");
    let question = form.send().await;
    question.assert_says("#consequences", "One of these has to agree: red, blue.");
    question.confirm().await.assert_says("[role=status]", "Nothing has changed yet");
    red.send_a_move().await.assert_says("#requests", "red would go to heir");
    blue.get("/").await.assert_says("#to-do", "Answer a request");
    blue.get(MAP).await.form("request").set("answer", "agree").send().await.ok();
    red.get(MAP).await.assert_says(".removal", "handed to another player");
}

#[actix_web::test]
async fn s6_at_a_table_of_two_the_admin_is_joined_by_a_player_from_another_game() {
    let club = Club::new().await;
    let game = club.game(&[], &["ann"], 1).await;
    club.create_campaign(&[]).await;
    let joining = game.people[1].get(&club.invitation().await).await.form("join");
    joining.set("role", "player").set("army", "gold").send().await.ok();
    let red = club.join("red", "player").await;

    let code = club.visitor().code_for("ann").await;
    club.curator.vouch(&code).await.assert_says("#vouched", "still needs another player");
    red.vouch(&code).await.assert_says("#vouched", "That is enough");
}
