//! Renaming accounts, second admins, and deleting an account or taking its data.

use serde_json::{Value, json};

use super::{LOG, add_person, appoint, page_of};
use crate::support::world::World;
use crate::support::{Club, MAP, PASSWORD, Page, Person};

async fn delete_own(person: &Person, password: &str) -> Page {
    person.get("/account/delete").await.form("delete").set("password", password).send().await
}

#[actix_web::test]
async fn a_renamed_account_has_its_new_name_everywhere_and_the_log_says_so() {
    let club = Club::new().await;
    club.create_campaign(&[]).await;
    let red = club.join("red", "player").await;
    club.seat_guest("green", 2).await;
    let form = page_of(&club.curator, "red").await.form("rename");
    for taken in ["Curator", "Green"] {
        form.clone().set("name", taken).send().await.assert_refused(422, "already has this name");
    }
    for name in ["Red", "Rosa", "Rosa"] {
        form.clone().set("name", name).send().await.ok();
    }
    assert_eq!(red.get(LOG).await.text("main").matches("renamed Red to Rosa").count(), 1);
    club.curator.get("/c/isle/desk/people").await.assert_says("main", "Rosa");
    assert_eq!(club.visitor().sign_in("red", PASSWORD).await.status, 422);
    club.visitor().sign_in("rosa", PASSWORD).await.ok();
}

#[actix_web::test]
async fn the_site_can_be_handed_to_a_second_admin_and_always_keeps_one() {
    let club = Club::new().await;
    let second = add_person(&club, "second").await;
    let own = page_of(&club.curator, "curator").await;
    let dismissal = [("do", "dismiss"), ("sure", "on")];
    club.curator.post(own.path(), &dismissal).await.assert_refused(409, "only admin");
    club.curator.get("/account/delete").await.assert_says("#deletion", "only admin");
    assert_eq!(second.get("/status").await.status, 403);

    appoint(&club.curator, "second").await;
    second.post(own.path(), &dismissal).await.assert_refused(403, "one who appointed them");
    second.post(own.path(), &[("do", "delete"), ("sure", "on")]).await.assert_refused(409, "not deleted");
    club.curator.post(own.path(), &dismissal).await.ok();
    assert_eq!([club.curator.get("/status").await.status, second.get("/status").await.status], [403, 200]);
}

#[actix_web::test]
async fn an_admin_deletes_an_account_only_once_it_is_out_of_play() {
    let (club, [red, _]) = Club::running().await;
    let watcher = club.join("watcher", "spectator").await;
    watcher.create_campaign(&[("name", "Spam")]).await;
    let reds = page_of(&club.curator, "red").await;
    reds.assert_says("#deletion", "has an army in “Isle”");
    club.curator.post(reds.path(), &[("do", "delete"), ("sure", "on")]).await.assert_refused(409, "not deleted");
    club.curator.get(super::ISLE).await.form("archive").send().await.ok();
    club.curator.post(reds.path(), &[("do", "delete"), ("sure", "on")]).await.assert_refused(409, "not deleted");
    assert!(red.is_signed_in().await);
    red.get("/account/delete").await.assert_says("#deletion", "army in “Isle” gives up");

    let page = page_of(&club.curator, "watcher").await;
    page.assert_says("#deletion", "“Spam” has nobody else in it");
    assert_eq!(page.form("delete").send().await.status, 422);
    assert_eq!(page.form("delete").set("sure", "on").send().await.texts(".rows a"), ["blue", "curator", "red"]);
    assert!(!watcher.is_signed_in().await);
    assert_eq!(red.get("/c/spam").await.status, 404);
    add_person(&club, "watcher").await;
}

#[actix_web::test]
async fn people_can_take_their_own_data_and_then_erase_it() {
    let world = World::after_a_turn().await;
    let World { club, red, table, .. } = &world;
    red.get("/c/isle/board").await.form("write").set("text", "Words to forget").send().await.ok();
    red.get(table).await.form("say").set("text", "More to forget").send().await.ok();
    let data: Value = red.get("/account/data.json").await.ok().source.parse().unwrap();
    assert_eq!((&data["name"], &data["campaigns"][0]["address"]), (&json!("red"), &json!("/c/isle")));
    assert_eq!(data.to_string().matches("to forget").count(), 2);
    assert!(data["campaigns"][0]["units"][0]["name"].is_string());

    assert_eq!(delete_own(red, "wrong").await.status, 422);
    let form = red.get("/account/delete").await.form("delete").set("password", PASSWORD);
    form.send().await.assert_says("[role=status]", "The account is deleted");
    assert_eq!(club.visitor().sign_in("red", PASSWORD).await.status, 422);
    assert_eq!(club.visitor().sign_in("Former member", PASSWORD).await.status, 422);
    assert_eq!(club.database().rows().await.into_iter().find(|row| row.contains("to forget")), None);
    club.visitor().get(LOG).await.assert_says("main", "The account of red was deleted");
    club.visitor().get(table).await.assert_says("main", "Former member");
    for path in world.pages().iter().filter(|path| !path.ends_with("/events") && !path.ends_with(".png")) {
        assert!(world.referee.get(path).await.status < 500, "{path}");
    }
}

#[actix_web::test]
async fn a_campaign_keeps_its_last_curator_and_its_history_once_it_is_over() {
    let (club, [red, blue]) = Club::running().await;
    appoint(&club.curator, "blue").await;
    club.curator.get("/account/delete").await.assert_says("#deletion", "only curator of “Isle”");
    let deletion = [("password", PASSWORD)];
    club.curator.post("/account/delete", &deletion).await.assert_refused(409, "not deleted");

    let ending = club.curator.get("/c/isle/desk/settings").await.form("end");
    ending.completed().send_regardless().await.ok();
    for person in [&club.curator, &red] {
        delete_own(person, PASSWORD).await.ok();
    }
    for page in ["", "/victory", "/standings", "/book", "/seats/1", "/log"] {
        blue.get(&format!("{MAP}{page}")).await.ok();
    }
}
