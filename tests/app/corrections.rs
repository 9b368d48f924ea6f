//! Taking back and correcting, through the desk.

use crate::support::{Club, DESK, Form, MAP, Page, RED_ARMY, RED_PURCHASES};

const RULINGS: &str = "/c/isle/desk/rulings";

async fn preview(form: Form) -> Page {
    form.set("reason", "A slip <i>").send().await.ok()
}

async fn confirm(preview: &Page, name: &str) -> Page {
    preview.form(name).send().await
}

#[actix_web::test]
async fn after_resolving_and_taking_back_the_map_the_army_and_the_bank_are_what_they_were() {
    let (club, [red, _]) = Club::armed().await;
    red.get(RED_PURCHASES).await.form("recruit").set("name", "Dogs").set("points", "50").send().await.ok();
    red.send_a_move().await;
    let state = async || {
        let army = red.get(RED_ARMY).await;
        let map = club.visitor().get("/c/isle/locations").await;
        [army.text("#units"), army.text("#bank h2"), map.text("tbody")]
    };
    let before = state().await;
    club.publish().await;
    let published = state().await;

    let shown = preview(club.curator.get(RULINGS).await.form("take-back")).await;
    shown.assert_says("#consequences", "red: bank 150 → 200.");
    assert_eq!(state().await, published, "a preview changes nothing");
    confirm(&shown, "take-back").await.ok();
    confirm(&shown, "take-back").await.assert_refused(409, "Nothing can be taken back");
    assert_eq!(state().await, before);
    club.visitor().get("/c/isle/log").await.assert_says(".log", "turn 1's orders was taken back. Reason: A slip <i>");
    club.publish().await;
    assert_eq!(state().await, published);
}

#[actix_web::test]
async fn a_summary_that_is_taken_back_returns_its_story_and_the_next_turns_sheets() {
    let (club, [red, _]) = Club::running().await;
    club.publish().await;
    club.curator.get("/c/isle/desk/summary").await.form("close").set("story", "It rained").send().await.ok();
    let order = red.send_a_move().await.form("sheet").value("actions[0][order]").to_owned();
    let commitment = red.get("/c/isle/dice").await.text("#turn-2 .commitment");

    confirm(&preview(club.curator.get(RULINGS).await.form("take-back")).await, "take-back").await.ok();
    assert!(!red.get("/c/isle/chronicle/1").await.source.contains("It rained"));
    let summary = club.curator.get("/c/isle/desk/summary").await.form("close");
    summary.send().await.assert_says(".story", "It rained");
    assert_eq!(red.get(MAP).await.form("sheet").value("actions[0][order]"), order);
    assert_eq!(red.get("/c/isle/dice").await.text("#turn-2 .commitment"), commitment);
}

#[actix_web::test]
async fn a_bank_xp_a_unit_an_owner_and_a_base_are_corrected_and_logged_without_their_secrets() {
    let (club, [red, _]) = Club::armed().await;
    let neutral =
        red.get(MAP).await.form("sheet").options("actions[0][order]")[1].rsplit(' ').next().unwrap().to_owned();
    let rulings: [(_, &[_], _); 5] = [
        ("bank", &[("amount", "−1 234")], "1034 of those points are already spent"),
        ("xp", &[("amount", "+4")], "Warden, XP 0 → 4"),
        ("unit", &[("unit", "1-6"), ("condition", "damaged")], "Ram, 200 points, needs repair: 100 pts"),
        ("owner", &[("location", &neutral), ("owner", "2")], "nobody → blue"),
        ("base", &[("location", &neutral)], "is a base"),
    ];
    for (name, fields, consequence) in rulings {
        let form = club.curator.get(RULINGS).await.form(name);
        let shown = preview(fields.iter().fold(form, |form, (field, value)| form.set(field, value))).await;
        shown.assert_says("#consequences", consequence);
        let log = confirm(&shown, name).await.ok().text(".log");
        assert!(!["1034", "Warden", "Ram"].iter().any(|secret| log.contains(secret)), "{log}");
    }
    red.get(RED_ARMY).await.assert_says("#bank", "From the curator: A slip <i>-2000");
    assert_eq!(red.post(RULINGS, &[("do", "bank"), ("sure", "yes")]).await.status, 403);
}

#[actix_web::test]
async fn an_older_result_is_corrected_in_the_chronicle_and_the_standings() {
    let (club, _, battle) = Club::at_war().await;
    club.curator.get(DESK).await.form("rule").set("verdict", "draw").send().await.ok();
    club.close().await;
    let shown = preview(
        club.curator
            .get(RULINGS)
            .await
            .forms("result")
            .into_iter()
            .find(|form| battle.ends_with(&form.value("about").replace('-', "/")))
            .unwrap()
            .set("verdict", "1"),
    )
    .await;
    shown.assert_says("#consequences", "blue → red");
    confirm(&shown, "result").await.ok();
    let page = club.visitor().get(&battle).await;
    page.assert_says("#result", "red won, as the curator decided");
    club.visitor()
        .get(&page.attributes(".heading a", "href")[0])
        .await
        .assert_says("#revised", "was corrected: red won");
}

#[actix_web::test]
async fn the_dice_page_checks_each_roll_once_its_seed_is_out() {
    let (club, [red, blue], battle) = Club::at_war().await;
    let ruling = club.curator.get(&battle).await.form("rule").set("verdict", "draw").set("played", "on");
    ruling.set("losses[1][rows][6][destroyed]", "on").send().await.ok();
    let turn = battle.split('/').nth(4).unwrap();
    let rolls = async || blue.get("/c/isle/dice").await.texts(&format!("#turn-{turn} li")).pop().unwrap();
    assert!(rolls().await.contains("Its label: fate:") && !rolls().await.contains("checked"));
    club.close().await;
    red.send_a_move().await;
    club.publish().await;
    assert!(rolls().await.ends_with("checked"));
}
