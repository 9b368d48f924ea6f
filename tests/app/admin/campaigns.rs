//! Importing, archiving and deleting campaigns.

use super::{ISLE, LOG};
use crate::support::world::World;
use crate::support::{Club, DESK, MAP, PASSWORD, moment};

#[actix_web::test]
async fn an_export_is_imported_with_a_link_for_each_newcomer() {
    let (old, _) = Club::running().await;
    let export = old.curator.get(ISLE).await.form("export").send().await.form("take").download().await;
    let club = Club::new().await;
    let form = club.curator.get("/admin/campaigns").await.form("import").set("same_people", "on");
    form.send_with(b"name,points").await.assert_refused(422, "not from Strategium");

    let imported = form.send_with(&export).await.ok();
    assert_eq!(imported.texts("#newcomers summary"), ["One-time link for red", "One-time link for blue"]);
    let red = club.visitor();
    red.get(&imported.shared_link()).await.form("link").set("new_password", PASSWORD).send().await.ok();
    red.send_a_move().await.ok();
    assert_eq!(club.curator.get(imported.address()).await.texts("#newcomers summary"), ["One-time link for blue"]);
    club.curator.get(DESK).await.ok();

    form.send_with(&export).await.assert_refused(422, "has that address already");
    assert_eq!(form.set("slug", "Isle II").send_with(&export).await.path(), "/admin/campaigns/isle-ii");
}

#[actix_web::test]
async fn a_campaign_in_the_archive_can_be_read_and_stands_still() {
    let (club, [red, _]) = Club::running().await;
    let sheet = red.get(MAP).await.form("sheet");
    assert_eq!(red.post(ISLE, &[("do", "archive")]).await.status, 403);
    let archive = club.curator.get(ISLE).await.form("archive");
    archive.send().await.ok();
    archive.send().await.ok();

    let home = red.get("/").await;
    assert!(!home.has("#to-do") && !home.has(".campaign"));
    home.assert_says("a[href='/archive']", "archive");
    club.visitor().get("/archive").await.assert_says(".campaigns", "Isle");
    red.get(MAP).await.assert_says("#archived", "can be read");
    assert!(red.get(MAP).await.find_form("sheet").is_none());
    club.visitor().get(&club.invitation().await).await.assert_refused(409, "in the archive");
    sheet.send().await.assert_refused(409, "in the archive");
    assert_eq!(red.get(LOG).await.text("main").matches("put the campaign in the archive").count(), 1);

    club.site.set_clock(moment("2026-06-01T12:00:00Z"));
    let before = club.database().column("select version from campaigns").await;
    club.site.worker().await.unwrap().work().await.unwrap();
    assert_eq!(club.database().column("select version from campaigns").await, before);
    club.curator.get(ISLE).await.form("unarchive").send().await.ok();
    club.curator.get("/").await.assert_says("#to-do", "give the players more time");
}

#[actix_web::test]
async fn deleting_a_campaign_takes_the_archive_and_its_name_and_leaves_nothing_of_it() {
    let World { club, red, .. } = World::after_a_turn().await;
    let id = club.database().column("select id from campaigns where slug = 'isle'").await.remove(0);
    club.curator
        .post(ISLE, &[("do", "delete"), ("name", "Isle")])
        .await
        .assert_refused(409, "Only a campaign in the archive");
    let form = club.curator.get(ISLE).await.form("archive").send().await.form("delete");
    form.clone().set("name", "Aisle").send().await.assert_refused(422, "not this campaign's name");
    form.set("name", "isle").send().await.assert_says("#all-campaigns", "Hidden");

    assert_eq!(red.get(MAP).await.status, 404);
    red.get("/").await.assert_says(".removal", "has deleted the campaign “Isle”");
    assert_eq!(club.database().rows().await.into_iter().find(|row| row.contains(&format!("{id},"))), None);
}
