//! Two clubs' campaigns, set up through the forms and played to their end. tests/browser/clubs.test.js has two more.

use chrono::TimeDelta;

use crate::support::{Club, DESK, Person, Services, moment};

/// The margin, the most hexes that the beaten team may hold, and the hexes won.
const CRUSADE_OUTCOMES: [[&str; 3]; 6] =
    [["91", "10", "3"], ["46", "10", "2"], ["", "10", "1"], ["51", "", "3"], ["26", "", "2"], ["", "", "1"]];

async fn set_up_crusade(club: Club) -> Club {
    let teams = "Ash\nBirch\nCedar\nElm\nFir\nOak";
    let club = club.in_style("league", &[("teams", teams), ("locations", "100"), ("turns", "5")]).await;
    club.change_rules("calendar", &[("calendar.orders_day", "1"), ("calendar.resolution.day", "2")]).await;
    club.change_rules("games", &[("games.victory_points", "on")]).await;
    club.change_rules("sizes", &[("games.sizes", "1000, 1250, 1500")]).await;
    club.change_rules("land", &[("land.claims.whose", "neutral_first"), ("land.starting_locations", "13")]).await;
    let mut form = club.rules_form("outcomes").await.set("look", "more").send().await.form("rules");
    for (row, [margin, at_most, claims]) in CRUSADE_OUTCOMES.into_iter().enumerate() {
        for (field, value) in [("outcome_result", "won"), ("margin", margin), ("at_most", at_most), ("claims", claims)]
        {
            form = form.set(&format!("rows[{row}][{field}]"), value);
        }
    }
    form.send().await.ok();
    let forge = [("rows[0][name]", "Forge"), ("rows[0][reach]", "owner"), ("rows[0][size]", "100")];
    club.change_rules("cards", &forge).await;
    club
}

/// Seat numbers, by table.
async fn tonights_pairs(reader: &Person) -> Vec<[usize; 2]> {
    let names = reader.get("/c/isle/tonight").await.texts("#games .players b");
    let seats = Vec::from_iter(names.iter().map(|name| name.strip_prefix("player ").unwrap().parse().unwrap()));
    seats.as_chunks().0.to_vec()
}

#[actix_web::test]
async fn the_club_crusade() {
    let services = Services::start();
    let club = set_up_crusade(Club::with(services.mocks.clone()).await).await;
    let players = club.seat_players(6).await;
    let home = club.curator.get("/c/isle/teams/1").await.attributes(".chips a", "href").remove(0);
    let holder = format!("location-{}", home.rsplit('/').next().unwrap());
    club.curator.get("/c/isle/cards").await.form("place").set("holder", &holder).send().await.ok();
    club.connect_telegram().await;
    club.start().await;
    club.curator.get(DESK).await.form("autopilot-on").send().await.ok();
    let worker = club.site.worker().await.unwrap();

    let mut claims = Vec::new();
    for (week, size) in (0..).zip(["1000", "1250", "1500", "1500", "1500"]) {
        let work_at = async |time| {
            club.site.set_clock(moment(time) + TimeDelta::weeks(week));
            worker.work().await.unwrap();
        };
        work_at("2026-03-24T12:00:00Z").await;
        for player in &players {
            player.get("/c/isle").await.form("attend").set("answer", "coming").send().await.ok();
        }
        work_at("2026-03-25T13:00:00Z").await;
        let pairs = tonights_pairs(&club.visitor()).await;
        let told = services.texts();
        assert!(told.iter().any(|text| text.contains("Table 3: player") && text.contains(size)), "{told:#?}");
        let mut won = Vec::new();
        for ([winner, loser], points) in pairs.into_iter().zip(["70", "36", "35"]) {
            let game = players[winner - 1].next_step().await;
            assert_eq!(game.text("main").contains("+100 from cards"), winner == 1);
            let field = |seat| format!("victory_points[{seat}]");
            game.form("report").set(&field(winner), points).set(&field(loser), "10").send().await.ok();
            players[loser - 1].confirm_result().await;
            won.push(players[winner - 1].spend_claims().await);
        }
        if week == 0 {
            assert_eq!(Vec::from_iter(won.iter().map(Vec::len)), [3, 2, 1]);
        }
        claims.extend(won.concat());
        work_at("2026-03-30T13:00:00Z").await;
    }
    let free_hexes = 100 - 6 * 13;
    assert_eq!(claims.iter().position(|claim| claim.contains(" from ")), Some(free_hexes));
    let victory = club.visitor().get("/c/isle/victory").await;
    victory.assert_says("main", "Ash leads after the last turn");
    victory.assert_says("#awards dd", "player 1 (player 1)");
}

async fn set_up_tile_war() -> Club {
    let club = Club::new().await.in_style("league", &[("weeks", "4"), ("turns", "")]).await;
    club.change_rules("games", &[("games.paired", ""), ("games.logged", "on")]).await;
    let land = [("land.claims.whose", "beaten"), ("land.claims.anywhere", "on"), ("land.claims.dice", "2")];
    club.change_rules("land", &land).await;
    let rolls = [("land.claims.needed_near", "5"), ("land.claims.needed_far", "8"), ("land.starting_locations", "6")];
    club.change_rules("land", &rolls).await;
    club.change_rules("sizes", &[("games.underdog_points", "50")]).await;
    club.change_rules("score", &[("score.enabled", "")]).await;
    club.change_rules("victory", &[("victory.by_land", "on")]).await;
    club.change_rules("victory", &[("victory.locations_above", "9")]).await;
    let tower = [("rows[0][name]", "Tower"), ("rows[0][text]", "Deploy last."), ("rows[0][reach]", "owner")];
    club.change_rules("cards", &tower).await;
    club
}

#[actix_web::test]
async fn the_tile_war() {
    let club = set_up_tile_war().await;
    let players = club.seat_players(8).await;
    club.start().await;
    assert!(!club.visitor().get("/c/isle/locations").await.text("tbody").contains("Neutral"));
    let tile = club.visitor().get("/c/isle/seats/1").await.attributes(".facts .chips a", "href").remove(0);
    let holder = format!("location-{}", tile.rsplit('/').next().unwrap());
    club.curator.get("/c/isle/cards").await.form("place").set("holder", &holder).send().await.ok();

    let mut tiles = 6;
    let mut losses = [0; 8];
    for (game, loser) in (2..=8).cycle().take(60).enumerate() {
        players[0].log_win(loser, &[]).await;
        let page = players[loser - 1].next_step().await;
        page.assert_says("main", "Deploy last.");
        let fewer = tiles - (6 - losses[loser - 1]);
        page.assert_says("main", &format!("{} points", 1000 + 50 * fewer));
        page.form("confirm").send().await.ok();
        let [roll] = &players[0].spend_claims().await[..] else { panic!("a win is one roll") };
        assert_eq!(roll.matches("Rolled").count(), 2, "{roll}");
        if roll.contains("claimed") {
            tiles += 1;
            losses[loser - 1] += 1;
        }
        if tiles == 10 {
            break;
        }
        if game % 3 == 2 {
            club.end_turn().await;
        }
    }
    club.end_turn().await;
    club.visitor().get("/c/isle/victory").await.assert_says("main", "player 1 owns more than 9 locations");
}
