//! Hexes and star maps in the editor, and a campaign of another style that is moved in or played again.

use crate::support::{Club, DESK, IMPORT, MAP, TABLE};

#[actix_web::test]
async fn hexes_and_stars_are_edited_during_play_and_earlier_turns_keep_their_picture() {
    for kind in ["hexes", "stars"] {
        let club = Club::new().await.in_style("team_war", &[("kind", kind)]).await;
        let players = club.seat_players(2).await;
        club.start().await;
        players[0].log_win(2, &[("location", "5")]).await;
        players[1].confirm_result().await;
        club.end_turn().await;
        let visitor = club.visitor();
        let [start, after] = [0, 1].map(|turn| format!("/c/isle/map.png?turn={turn}"));
        let first_turn = visitor.look_at(&after).await;
        assert!(first_turn != visitor.look_at(&start).await, "{kind}");

        club.editor("add", 0).await.form("add").set("x", "97").set("y", "50").send().await.ok();
        club.editor("move", 2).await.form("move").set("x", "3").set("y", "5").send().await.ok();
        club.save_map().await.ok();
        let map = visitor.get(MAP).await;
        assert_eq!((map.texts(".lands a").len(), map.has(".stars")), (13, kind == "stars"));
        assert!(first_turn == visitor.look_at(&after).await, "{kind}");
    }
}

#[actix_web::test]
async fn a_team_war_moves_in_on_its_own_table_drawn_as_stars_and_is_then_played_again() {
    let club = Club::new().await.in_style("team_war", &[("kind", "hexes")]).await;
    club.seat_players(2).await;
    let move_in = async || club.curator.get("/c/isle/desk/move-in").await.form("move-in");
    move_in().await.set("first_turn", "6").send().await.ok();
    club.curator.get(IMPORT).await.form("table").set("stars", "on").send_with(TABLE.as_bytes()).await.ok();
    let shares = [("influence[1]", "1"), ("influence[2]", "4")];
    club.editor("edit", 12).await.form("describe").set_all(&shares).send().await.ok();
    club.save_map().await.ok();
    move_in().await.set("rows[1][score]", "40").send().await.ok();
    club.start().await;
    assert!(club.visitor().get(MAP).await.has(".stars"));
    club.visitor().get("/c/isle/locations/12").await.assert_says(".facts", "Red team 4, Blue team 1");
    club.end_turn().await;
    club.visitor().get("/c/isle/victory").await.assert_says("main", "Blue team leads after the last turn");

    let sequel = club.curator.get(&format!("{DESK}/sequel")).await.form("sequel");
    sequel.set("name", "Reef").set("plays", "no").send().await.form("start").send().await.ok();
    let standings = club.visitor().get("/c/reef/standings").await;
    standings.assert_says(".phases", "Turn 1 of 6");
    assert_eq!(standings.texts("td[data-label=Score] b"), ["0", "0"]);
}
