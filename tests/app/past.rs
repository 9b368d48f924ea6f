//! A published turn stays as it was (S7).

use rand::seq::IndexedRandom;
use rand::{RngExt, SeedableRng};

use crate::support::{Club, DESK, MAP, Person, moment};

const RULINGS: &str = "/c/isle/desk/rulings";

/// All that a visitor is shown of a closed turn.
async fn look_back(club: &Club, turn: usize) -> Vec<String> {
    let visitor = club.visitor();
    let page = visitor.get(&format!("/c/isle/chronicle/{turn}")).await.ok();
    let mut seen = vec![page.text("#summary, #resolution, #battles, .labels")];
    seen.extend(["d", "data-owner", "data-facts"].into_iter().flat_map(|name| page.attributes(".lands *", name)));
    seen.push(visitor.get("/c/isle/book").await.text(&format!("#turn-{turn}")));
    for battle in page.attributes("#battles a", "href") {
        seen.push(visitor.get(&battle).await.ok().text("h1, #result, .labels"));
    }
    seen
}

async fn rename(club: &Club, id: i32, name: &str) {
    club.editor("edit", id).await.form("describe").set("name", name).send().await.ok();
}

#[actix_web::test]
async fn adding_removing_and_renaming_locations_changes_no_earlier_turn() {
    let (club, [red, blue]) = Club::new().await.on_own_map().await;
    red.get(MAP)
        .await
        .form("sheet")
        .set("actions[0][order]", "move 11 12")
        .set("actions[1][order]", "move 12 13")
        .send()
        .await
        .ok();
    blue.get(MAP)
        .await
        .form("sheet")
        .set("actions[0][order]", "move 24 23")
        .set("actions[1][order]", "move 23 13")
        .send()
        .await
        .ok();
    club.publish().await;
    club.editor("edit", 21).await.form("remove").send().await.ok();
    club.save_map().await.ok();
    club.close().await;
    let first_seen = (look_back(&club, 1).await, red.download("/c/isle/map.png?turn=1").await);
    assert!(first_seen.0.last().unwrap().contains("Око"), "it has the battle");

    rename(&club, 12, "Bridge").await;
    rename(&club, 13, "Pit").await;
    club.editor("edit", 13).await.form("remove").send().await.ok();
    club.editor("add", 0).await.form("add").set("x", "2").set("y", "2").send().await.ok();
    club.save_map().await.ok();
    let assert_unchanged = async || {
        assert_eq!(look_back(&club, 1).await, first_seen.0);
        assert!(red.download("/c/isle/map.png?turn=1").await == first_seen.1);
    };
    assert_unchanged().await;
    club.publish().await;
    assert_unchanged().await;
}

#[actix_web::test]
async fn a_scouting_report_says_what_the_scouts_found_then() {
    let (club, [red, _]) = Club::new().await.on_own_map().await;
    red.get(MAP)
        .await
        .form("sheet")
        .set("actions[0][order]", "move 11 12")
        .set("scouting", "scout 12 22")
        .send()
        .await
        .ok();
    club.publish().await;
    club.close().await;
    red.get(MAP)
        .await
        .form("sheet")
        .set("actions[0][order]", "move 12 22")
        .set("actions[0][stance]", "assault")
        .send()
        .await
        .ok();
    club.publish().await;
    club.let_first_sides_win().await;
    club.close().await;
    red.get("/c/isle/locations/22").await.assert_says(".facts", "Razed city");
    for page in ["/c/isle/chronicle/1", "/c/isle/seats/1"] {
        red.get(page).await.assert_says("main", "red scouted Port (22). City.");
    }
}

/// Does one thing that the pages offer, and may be refused. Returns its kind.
async fn act_at_random(club: &Club, players: &[Person; 2], rng: &mut impl rand::Rng) -> &'static str {
    let player = players.choose(rng).unwrap();
    let id = *[12, 13, 14, 21, 22, 23].choose(rng).unwrap();
    let battles = player.get("/c/isle/battles").await.attributes(".battle h3 a", "href");
    let battle = battles.choose(rng).map_or(MAP, String::as_str);
    let editor = format!("{DESK}/editor?at={id}");
    let (person, page, kind) = match rng.random_range(0..22) {
        0..=4 => (player, MAP, "sheet"),
        5..=7 => (player, battle, "report"),
        8..=9 => (player, battle, "dispute"),
        10 => (&club.curator, RULINGS, "take-back"),
        11 => (&club.curator, RULINGS, "owner"),
        12 => (&club.curator, RULINGS, "result"),
        13 => (&club.curator, "/c/isle/desk/settings", *["pause", "resume"].choose(rng).unwrap()),
        14 => (&club.curator, editor.as_str(), "describe"),
        15..=16 => (&club.curator, DESK, "end-orders"),
        17..=18 => (&club.curator, "/c/isle/desk/draft", "publish"),
        19 => (&club.curator, DESK, "rule"),
        _ => (&club.curator, "/c/isle/desk/summary", "close"),
    };
    let Some(mut form) = person.get(page).await.ok().forms(kind).choose(rng).cloned() else { return "nothing" };
    for field in ["actions[0][order]", "verdict", "location", "seat", "owner"] {
        if form.has(field) {
            form = form.clone().set(field, form.options(field).choose(rng).unwrap());
        }
    }
    let form = form.force("reason", "Because").force("name", &rng.random::<u16>().to_string()).force("then", "save");
    let status = form.send_regardless().await.status;
    assert!(status < 500, "{kind}");
    if status == 200 { kind } else { "nothing" }
}

#[actix_web::test]
async fn whatever_is_done_through_the_pages_a_closed_turn_changes_only_by_taking_back_or_a_correction() {
    let (club, players) = Club::new().await.on_own_map().await;
    club.curator.rule_out_victory(MAP).await;
    let mut rng = rand::rngs::ChaCha8Rng::seed_from_u64(1);
    let mut closed = Vec::new();
    for step in 0..220 {
        club.site.set_clock(moment("2026-03-16T12:00:00Z") + chrono::TimeDelta::hours(step));
        let kind = act_at_random(&club, &players, &mut rng).await;
        if !["close", "take-back", "result", "owner", "describe", "publish"].contains(&kind) {
            continue;
        }
        let turns = club.visitor().get("/c/isle/chronicle").await.texts("article .story").len();
        let mut now = Vec::new();
        for turn in 1..=turns {
            now.push(look_back(&club, turn).await);
        }
        let kept = closed.len().min(turns);
        assert!(kind == "result" || closed[..kept] == now[..kept], "step {step}: {kind}");
        closed = now;
    }
    assert!(closed.len() >= 2, "{} turns were closed", closed.len());
}
