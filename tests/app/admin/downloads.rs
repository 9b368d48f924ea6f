//! Taking a backup or an export (S6), and restoring a backup.

use super::{ISLE, LOG, add_person, appoint};
use crate::support::archives::edited;
use crate::support::process::{Running, strategium};
use crate::support::{Club, MAP, PASSWORD, Page, Person, moment};

async fn ask_for_backup(admin: &Person) -> Page {
    admin.get("/status").await.form("download").send().await.ok()
}

#[actix_web::test]
async fn s6_an_admin_who_plays_downloads_only_with_another_players_word_and_the_log_says_so() {
    let (club, [red, blue]) = Club::with_playing_curator().await;
    let late = club.join("late", "spectator").await;
    let request = ask_for_backup(&club.curator).await;
    let path = request.path();
    request.assert_says("#missing", "Isle: red, blue");
    assert_eq!(ask_for_backup(&club.curator).await.path(), path);
    let take = async |who: &Person| who.post(path, &[("do", "take")]).await;
    take(&club.curator).await.assert_refused(403, "Not everyone");
    for made_up in [&club.curator, &late] {
        made_up.post(path, &[("do", "agree")]).await.assert_refused(403, "somebody else to answer");
    }

    let agreed = red.get(path).await.form("agree").send().await.ok();
    agreed.form("withdraw").send().await.ok();
    take(&club.curator).await.assert_refused(403, "Not everyone");
    blue.get(path).await.form("agree").send().await.ok();
    take(&blue).await.assert_refused(403, "Not everyone");
    let form = club.curator.get(path).await.form("take");
    let file = form.download().await;
    red.send_a_move().await.ok();
    assert!(file.starts_with(b"PK") && form.download().await == file);

    let log = club.visitor().get(LOG).await.text("main");
    assert_eq!(log.matches("curator downloaded a copy with all the secrets. Agreed by: blue.").count(), 1);
    club.curator.get("/status").await.assert_says("#backups", "Last downloaded");
    club.site.set_clock(moment("2026-03-16T12:06:00Z"));
    form.send().await.assert_refused(410, "has been used");
    assert!(ask_for_backup(&club.curator).await.has("#missing"));
}

#[actix_web::test]
async fn s6_a_backup_needs_a_word_from_each_game_and_an_export_only_from_its_own() {
    let (club, [red, _]) = Club::with_playing_curator().await;
    let game = club.game(&[], &["ann"], 1).await;
    let ann = &game.people[1];
    red.create_campaign(&[("name", "Other")]).await;
    let request = ask_for_backup(&club.curator).await;
    assert_eq!(request.texts("#missing li").len(), 2);
    assert_eq!(red.get(request.path()).await.form("agree").send().await.status, 200);
    assert_eq!(club.curator.get(request.path()).await.texts("#missing li").len(), 1);
    ann.get(request.path()).await.form("agree").send().await.ok();
    club.curator.get(request.path()).await.form("take").download().await;
    red.get(&game.url)
        .await
        .assert_says("#chat", "curator downloaded a copy with all the secrets. Agreed by: red, ann.");
    red.get("/c/other/log").await.assert_says("main", "curator downloaded a copy");

    assert_eq!(club.curator.get(ISLE).await.form("export").send().await.texts("#missing li"), ["Isle: red, blue"]);
    club.curator.get("/admin/campaigns/other").await.form("export").send().await.form("take").download().await;
}

#[actix_web::test]
async fn s6_a_second_admin_is_no_way_round_the_first_ones_rivals() {
    let (club, [red, _]) = Club::with_playing_curator().await;
    let spare = add_person(&club, "spare").await;
    appoint(&club.curator, "spare").await;

    let own = ask_for_backup(&spare).await;
    own.assert_says("#missing", "Isle: red, blue");
    club.curator.get(own.path()).await.assert_refused(403, "somebody else to answer");
    spare.get(ask_for_backup(&club.curator).await.path()).await.assert_refused(403, "somebody else to answer");
    let reset = [("do", "reset"), ("name", "red"), ("form_id", "1")];
    spare.post("/people", &reset).await.assert_refused(403, "cannot let in");
    spare.vouch(&club.visitor().code_for("red").await).await.assert_refused(403, "cannot confirm");
    assert!(red.is_signed_in().await);
}

#[actix_web::test]
async fn s6_an_admin_who_plays_cannot_take_over_one_who_does_not() {
    let club = Club::new().await;
    let player = add_person(&club, "player").await;
    appoint(&club.curator, "player").await;
    player.create_campaign(&[("plays", "yes")]).await.form("identity").set("army", "gold").send().await.ok();
    let invitation = player.get("/c/isle/desk/people").await.shared_link();
    club.visitor().joining(&invitation, "red", "player").await.send().await.ok();

    player
        .post("/people", &[("do", "reset"), ("name", "curator"), ("form_id", "1")])
        .await
        .assert_refused(403, "cannot let in");
    player.vouch(&club.visitor().code_for("curator").await).await.assert_refused(403, "cannot confirm");
    assert!(super::page_of(&player, "curator").await.find_form("dismiss").is_none());
    ask_for_backup(&club.curator).await.form("take").download().await;
}

#[actix_web::test]
async fn a_new_site_takes_a_backup_by_its_first_link_and_a_site_in_use_takes_none() {
    let (club, _) = Club::running().await;
    let backup = ask_for_backup(&club.curator).await.form("take").download().await;
    let export = club.curator.get(ISLE).await.form("export").send().await.form("take").download().await;
    assert!(club.curator.get("/status").await.find_form("restore").is_none());

    let home = tempfile::tempdir().unwrap();
    let mut app = Running::start(&mut strategium(&["serve"], home.path()));
    let owner = Person::new(&app.next_link());
    let form = owner.get(&app.next_link()).await.form("restore");
    form.send_with(&export).await.assert_refused(422, "one campaign's export");
    form.send_with(&backup[..backup.len() / 2]).await.assert_refused(422, "damaged");
    form.send_with(&edited(&backup, "tables/players.tsv", |_| String::new())).await.assert_refused(422, "damaged");
    form.send_with(&vec![0; 30 << 20]).await.assert_refused(422, "damaged");
    form.send_with(&backup).await.assert_says("[role=status]", "The site is restored");

    assert_eq!(form.send_with(&backup).await.status, 410);
    owner.sign_in("red", PASSWORD).await.ok();
    owner.get(MAP).await.assert_says("#own-army", "red");
    owner.create_campaign(&[("name", "After"), ("no_clock", "on")]).await;
}

#[actix_web::test]
async fn an_admin_who_has_only_just_made_their_account_can_still_restore() {
    let (old, _) = Club::running().await;
    let backup = ask_for_backup(&old.curator).await.form("take").download().await;
    let new = Club::new().await;
    let form = new.curator.get("/status").await.form("restore");
    new.create_campaign(&[("name", "Trial")]).await;
    form.send_with(&backup).await.assert_refused(409, "Only a new site");

    // The restored campaign gets this one's id.
    let trial = "/admin/campaigns/trial";
    let archived = new.curator.get(trial).await.form("archive").send().await;
    archived.form("delete").set("name", "Trial").send().await.ok();
    form.send_with(&backup).await.ok();
    assert!(!new.curator.is_signed_in().await);
    assert_eq!(new.visitor().get(MAP).await.status_of("red"), "no orders yet");
}

#[actix_web::test]
async fn s6_neither_the_archive_nor_an_import_lets_a_made_up_player_speak_for_a_rival() {
    let (club, [red, _]) = Club::with_playing_curator().await;
    club.create_campaign(&[("name", "Own"), ("plays", "yes")]).await;
    let made_up = club.visitor();
    made_up
        .joining(&club.curator.get("/c/own/desk/people").await.shared_link(), "made-up", "player")
        .await
        .send()
        .await
        .ok();
    club.curator.get(ISLE).await.form("archive").send().await.ok();
    let request = ask_for_backup(&club.curator).await;
    made_up.get(request.path()).await.form("agree").send().await.ok();
    assert_eq!(club.curator.get(request.path()).await.texts("#missing li"), ["Isle: red, blue"]);

    let (other, _) = Club::running().await;
    let export = other.curator.get(ISLE).await.form("export").send().await.form("take").download().await;
    let form = club.curator.get("/admin/campaigns").await.form("import").set("slug", "copy").set("same_people", "on");
    form.send_with(&export).await.assert_says("#newcomers", "red (2)");
    assert!(!red.get("/c/copy").await.has("#own-army"));
}
