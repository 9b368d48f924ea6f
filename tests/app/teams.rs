//! Teams that send orders, with cards, deeds and awards, through the pages.

use crate::support::{Club, DESK, MAP, Person};

const FRONT: &str = "id,kind,neighbours,owner\n1,base,2,West\n2,plain,1 3,West\n3,plain,2 4,East\n4,base,3,East\n";
const BATTLE: &str = "/c/isle/battles/1/3";

/// West has seats 1 and 3, and East 2 and 4. It lasts one turn.
async fn two_teams() -> (Club, Vec<Person>) {
    let club = Club::new().await.in_style("current_edition", &[("locations", "24"), ("no_clock", "on")]).await;
    club.change_rules("teams", &[("rows[0][name]", "West"), ("rows[1][name]", "East")]).await;
    club.change_rules("score", &[("score.enabled", "on")]).await;
    club.change_rules("victory", &[("victory.last_turn", "1"), ("victory.by_land", "")]).await;
    let deed = [("rows[0][name]", "Painted"), ("rows[0][points]", "9"), ("score.deeds_need_approval", "on")];
    club.change_rules("deeds", &deed).await;
    let card =
        [("rows[0][name]", "Fort"), ("rows[0][price]", "60"), ("rows[0][size]", "100"), ("rows[0][reach]", "owner")];
    club.change_rules("cards", &card).await;
    club.change_rules("awards", &[("rows[0][name]", "Best sport")]).await;
    club.bring(FRONT).await.ok();
    club.save_map().await.ok();
    let players = club.seat_players(4).await;
    club.start().await;
    (club, players)
}

#[actix_web::test]
async fn team_mates_attack_together_and_the_other_team_buys_a_card_and_changes_its_defender() {
    let (club, players) = two_teams().await;
    for attacker in [&players[0], &players[2]] {
        attacker.get(MAP).await.form("sheet").set("actions[0][order]", "attack 2 3").send().await.ok();
    }
    let buy = players[1].get("/c/isle/cards").await.form("buy").set("holder", "location-3");
    buy.send().await.assert_says("main", "Bank: 140 points");
    buy.send().await.assert_refused(409, "had changed");
    club.publish().await;

    assert!(players[2].get(BATTLE).await.find_form("take-defence").is_none());
    players[3].get(BATTLE).await.form("take-defence").send().await.ok();
    let sizes = club.visitor().get(BATTLE).await.text("#sizes");
    for size in ["player 1: 500 points", "player 3: 500 points", "player 4: 1100 points"] {
        assert!(sizes.contains(size), "{sizes}");
    }
    players[0].get(BATTLE).await.form("report").set("verdict", "1").send().await.ok();
    for other in [&players[2], &players[3]] {
        other.confirm_result().await;
    }

    players[1].get("/c/isle/deeds").await.form("claim").send_with(b"").await.assert_says("#deeds", "waiting");
    club.curator.get(DESK).await.assert_says("main", "player 2 has recorded a deed");
    club.curator.get("/c/isle/deeds").await.form("rule").set("answer", "uphold").send().await.ok();
    club.end_turn().await;
    club.curator.get("/c/isle/standings").await.all_forms().pop().unwrap().set("seat", "3").send().await.ok();
    let victory = club.visitor().get("/c/isle/victory").await;
    assert_eq!(victory.texts("td[data-label=Score] b"), ["10", "9"]);
    victory.assert_says("h1", "East");
    victory.assert_says("#awards", "player 3");
}

#[actix_web::test]
async fn house_rules_says_when_the_map_has_no_room_for_the_starts_or_the_storm_never_lifts() {
    let club = Club::new().await.in_style("current_edition", &[("players", "2"), ("locations", "20")]).await;
    let after = async |part, field, value| club.rules_form(part).await.set(field, value).send().await.text("main");
    assert!(!after("land", "land.starting_locations", "4").await.contains("too little open land"));
    assert!(after("land", "land.starting_locations", "9").await.contains("too little open land"));
    assert!(!after("victory", "victory.last_turn", "4").await.contains("storm lifts only"));
    assert!(after("victory", "victory.last_turn", "3").await.contains("storm lifts only"));
}
