//! "Sent" and "Saved" are true, and nothing typed is lost.

use crate::support::{Club, DESK, EDITOR, IMPORT, LIST, MAP, TABLE, moment, picture};

const SETTINGS: &str = "/c/isle/desk/settings";
const SECRETS: &str = "/c/isle/desk/secrets";

#[actix_web::test]
async fn the_receipt_restates_the_orders_keeps_earlier_ones_and_is_not_shown_over_a_refused_sheet() {
    let (_club, [red, _]) = Club::new().await.on_own_map().await;
    let stale = red.get(MAP).await.form("sheet");
    let sent = stale.clone().set("actions[0][order]", "move 11 12").send().await;
    let changed = sent.form("sheet").set("actions[0][order]", "move 11 21").send().await;
    assert_eq!(changed.texts("#sent-orders > .orders li"), ["Move: West Keep (11) → Marsh (21)"]);
    assert_eq!(changed.texts("#earlier li"), ["Move: West Keep (11) → Ford (12)"]);
    let refused = stale.set("actions[0][order]", "fortify 11").send().await;
    assert_eq!((refused.status, refused.texts(".receipt").len()), (409, 0));
    refused.assert_says("[data-unsent]:not([hidden])", "not sent");
    assert_eq!(refused.form("sheet").value("actions[0][order]"), "fortify 11");
}

#[actix_web::test]
async fn an_order_that_has_become_illegal_is_shown_to_its_player_and_the_desk_and_can_be_mended_after_the_lock() {
    let (club, [red, blue]) = Club::new().await.on_own_map().await;
    red.get(MAP).await.form("sheet").set("actions[0][order]", "move 11 21").send().await.ok();
    club.editor("edit", 21).await.form("remove").send().await.ok();
    club.save_map().await.ok();
    club.site.set_clock(moment("2026-03-20T20:00:00Z"));

    let map = red.get(MAP).await;
    map.assert_says("#illegal", "“Move: West Keep (11) → Marsh (21)” is no longer legal");
    assert!(
        map.texts(".receipt").is_empty()
            && !map.form("sheet").options("actions[0][order]").contains(&"move 11 21".into())
    );
    red.get("/").await.assert_says("#to-do", "is no longer legal");
    let desk = club.curator.get(DESK).await;
    desk.assert_says("#agenda", "red: an order is no longer legal");
    assert!(desk.texts(".status-sent").is_empty());
    assert_eq!(blue.get(MAP).await.status_of("red"), "orders sent", "a rival learns nothing of where it led");
    map.form("sheet").set("actions[0][order]", "move 11 12").send().await.assert_says(".receipt", "Sent");
}

#[actix_web::test]
async fn a_dice_chosen_order_is_not_called_the_players_own() {
    let (club, [red, _]) = Club::running().await;
    club.curator.get(DESK).await.form("end-orders").send_and_confirm().await.form("random-order").send().await.ok();
    red.get(MAP).await.assert_says("#sent-orders", "You sent no orders, so you got a random one");
    club.publish().await;
    let headings = red.get(MAP).await.text("h2");
    assert!(headings.contains("you got a random one") && !headings.contains("Your orders"));
}

#[actix_web::test]
async fn the_same_words_in_two_letters_are_two_letters_and_one_form_sent_twice_is_one() {
    let (_club, [red, _]) = Club::running().await;
    let form = red.get("/c/isle/letters/3").await.form("write").set("text", "Да");
    form.send().await.ok();
    let page = form.send().await;
    assert_eq!(page.texts("#letters p"), ["Да"]);
    assert_eq!(page.form("write").set("text", "Да").send().await.texts("#letters p"), ["Да", "Да"]);
}

#[actix_web::test]
async fn one_press_saves_all_the_secrets_and_an_older_tab_undoes_nothing() {
    let (club, _) = Club::running().await;
    let older = club.curator.get(SECRETS).await.form("secrets");
    older
        .clone()
        .set("objectives[1][text]", "One")
        .set("objectives[2][text]", "Two")
        .set("deal", "on")
        .send()
        .await
        .ok();
    let key = older.field_like("secrets[", "[text]");
    let saved = older.clone().set(&key, "Three").send().await.form("secrets");
    assert_eq!(
        ["objectives[1][text]", "objectives[2][text]", &key].map(|field| saved.value(field)),
        ["One", "Two", "Three"]
    );
    older.set("objectives[1][text]", "Four").send().await.assert_refused(409, "had changed");
}

#[actix_web::test]
async fn an_older_tab_neither_erases_a_story_nor_makes_a_campaign_public_again() {
    let (club, [red, _]) = Club::running().await;
    let older = red.get("/c/isle/seats/1").await.form("write-story");
    older.clone().set("text", "Born in the west.").send_with(b"").await.ok();
    let page = older.send_with(&picture([9, 9, 9])).await;
    assert_eq!((page.text(".story"), page.texts(".photos img").len()), ("Born in the west.".into(), 1));
    older.set("text", "Born in the east.").send_with(b"").await.assert_refused(409, "had changed");

    let older = club.curator.get(SETTINGS).await.form("rename");
    older.clone().set("public", "").send().await.ok();
    older.set("name", "Isle II").send().await.assert_refused(409, "had changed");
}

#[actix_web::test]
async fn making_a_unit_the_hero_saves_what_was_typed_about_it() {
    let (_club, [red, _]) = Club::in_setup_with_armies(&[]).await;
    red.import(1, LIST).await;
    let form = red.get("/c/isle/seats/1/units/2").await.form("revise").set("name", "Oracle");
    form.set("hero", "on").send().await.assert_says("#units li", "Oracle hero");
}

#[actix_web::test]
async fn an_unsaved_map_is_not_thrown_away_by_starting_and_is_saved_with_its_open_form_and_nothing_invented() {
    let (club, _) = Club::in_setup_with_armies(&[]).await;
    club.bring(TABLE.replace("city", "plain")).await.ok();
    club.curator.get(DESK).await.form("start").send().await.assert_refused(409, "not saved");
    club.editor("edit", 12)
        .await
        .form("describe")
        .set("name", "Bridge")
        .force("then", "save")
        .send_and_confirm()
        .await
        .ok();
    club.start().await;
    let table = club.curator.get("/c/isle/locations").await;
    table.assert_says("tbody", "Bridge (12)");
    assert!(!table.text("tbody").contains("City"));
    assert_eq!(table.texts("td:last-child"), ["No features or buildings"; 8]);
}

#[actix_web::test]
async fn locations_that_are_laid_on_a_picture_keep_their_borders_when_they_are_moved() {
    let (club, _) = Club::new().await.on_own_map().await;
    let neighbours = async || club.curator.get("/c/isle/locations").await.texts("td:nth-child(6)");
    let before = neighbours().await;
    club.curator.get(IMPORT).await.form("picture").send_with(&picture([0, 90, 0])).await.ok();
    club.editor("move", 11).await.form("move").set("x", "99").set("y", "99").send().await.ok();
    club.curator.get(EDITOR).await.form("save").set("reason", "A picture").send().await.ok();
    assert_eq!(neighbours().await, before);
}

#[actix_web::test]
async fn a_rules_file_shows_what_it_changes_before_it_does() {
    let (club, [red, _]) = Club::in_setup_with_armies(&[]).await;
    let file = b"[victory]\nlocations_above = 4\n[calendar]\norders_day = \"Mon\"\n";
    let preview = club.curator.get("/c/isle/desk/rules").await.form("import").send_with(file).await;
    preview.assert_says("#consequences", "10 → 4");
    preview.assert_says("#consequences", "The deadline for Orders is now Mon 23 Mar");
    red.get("/c/isle/rules").await.assert_says("#V1", "more than 10 locations");
    preview.confirm().await.ok();
    red.get("/c/isle/rules").await.assert_says("#V1", "more than 4 locations");
}

#[actix_web::test]
async fn what_is_hard_to_undo_changes_nothing_at_the_first_press() {
    let (club, _) = Club::running().await;
    club.site.set_clock(moment("2026-03-22T12:00:00Z"));
    let before = club.database().rows().await;
    let people = "/c/isle/desk/people";
    let forms = [(SETTINGS, "pause"), (SETTINGS, "stop-clock"), (DESK, "autopilot-on")];
    for (page, name) in forms.into_iter().chain(["remove", "appoint", "hand-over", "renew"].map(|name| (people, name)))
    {
        assert!(club.curator.get(page).await.form(name).force("name", "heir").send().await.asks(), "{name}");
    }
    assert!(before == club.database().rows().await);

    let answer = club.curator.get(people).await.form("hand-over").set("name", "heir").send().await.confirmation();
    answer.send().await.ok();
    answer.send().await.assert_says("[data-confirm]", "Something has changed");
}

#[actix_web::test]
async fn a_paused_campaign_shows_no_deadline_but_those_that_resuming_would_give() {
    let (club, [red, _]) = Club::running().await;
    club.curator.get(SETTINGS).await.form("pause").send_and_confirm().await.ok();
    club.site.set_clock(moment("2026-03-25T12:00:00Z"));
    assert_eq!(red.get("/").await.text(".cards .quiet"), "Turn 1 · Orders · paused");
    let settings = club.curator.get(SETTINGS).await;
    settings.assert_says("#resume", "Fri 3 Apr, 19:00");
    let resumed = settings.form("resume").set("deadline", "2026-03-27T19:00").send_and_confirm().await;
    resumed.assert_says(".phases [aria-current]", "Fri 27 Mar, 19:00");
}

#[actix_web::test]
async fn a_late_player_is_dealt_an_objective_like_the_others_or_the_desk_says_that_they_have_none() {
    let (club, _) = Club::running().await;
    let join_late = async |name| {
        club.curator.get("/c/isle/desk/people").await.form("offer-base").send().await.ok();
        club.join(name, "player").await
    };
    assert_eq!(join_late("green").await.get("/c/isle/seats/3").await.texts("#objective blockquote").len(), 1);
    let own_texts = club
        .curator
        .get(SECRETS)
        .await
        .form("secrets")
        .set("objectives[1][text]", "One")
        .set("objectives[2][text]", "Two");
    own_texts.set("objectives[3][text]", "Three").send().await.ok();
    join_late("pink").await;
    let desk = club.curator.get(DESK).await;
    desk.assert_says("#agenda", "pink joined late, and has no secret objective");
    desk.form("deal").send().await.ok();
    assert!(club.curator.get(DESK).await.texts("#agenda").is_empty());
}
