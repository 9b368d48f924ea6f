//! Making a campaign, and joining it.

use crate::support::{Club, DESK, MAP, PASSWORD};

#[actix_web::test]
async fn the_island_that_was_previewed_is_the_one_that_is_made() {
    let club = Club::new().await;
    let first = club.curator.get("/campaigns/new").await;
    first.assert_says("figcaption", "6 players, 55 locations; own 28 of them to win");
    let second = first.form("create").set("name", "Isle").set("look", "another").send().await.ok();
    let shapes = |page: &crate::support::Page| page.attributes("#all-land path", "d");
    assert_ne!(shapes(&first), shapes(&second));
    second.form("create").set("plays", "no").send().await.ok();
    let outlines = club.curator.get(MAP).await.attributes(".borders", "href").remove(0);
    assert_eq!(shapes(&club.curator.get(&outlines).await), shapes(&second));
    club.curator.get("/c/isle/rules").await.assert_says("#V1", "more than 27 locations");
}

#[actix_web::test]
async fn a_flawed_campaign_form_names_its_field_and_keeps_the_rest() {
    let club = Club::new().await;
    let form = club.curator.get("/campaigns/new").await.form("create").set("name", "Isle");
    let flaws = [
        ("players", "121", "from 2 to 120"),
        ("locations", "23", "at least 24"),
        ("locations", "1001", "2 to 1000"),
        ("deadline", "soon", "a date"),
    ];
    for (field, value, reason) in flaws {
        let page = form.clone().set(field, value).send().await;
        page.assert_says(&format!("#create-{field}-problem"), reason);
        assert_eq!([page.form("create").value("name"), page.form("create").value(field)], ["Isle", value]);
    }
    assert_eq!(club.curator.get(MAP).await.status, 404);
}

#[actix_web::test]
async fn campaigns_of_one_name_get_addresses_of_their_own() {
    let club = Club::new().await;
    assert_eq!(
        [
            club.create_campaign(&[("form_id", "1")]).await.path(),
            club.create_campaign(&[("form_id", "2")]).await.path()
        ],
        [DESK, "/c/isle-2/desk"]
    );
}

#[actix_web::test]
async fn a_refused_join_makes_no_account() {
    let club = Club::new().await;
    club.create_campaign(&[]).await;
    let join = club
        .visitor()
        .get(&club.invitation().await)
        .await
        .form("join")
        .set("name", "blue")
        .set("new_password", PASSWORD);
    club.join("red", "player").await;

    join.clone().set("army", "RED").send().await.assert_says("#join-army-problem", "Another army has this name");
    // As if blue had been picked on purpose, and not offered.
    let page = join.set("army", "blue").set("faction", "Orks").force("offered_colour", "tan").send().await;
    page.assert_refused(422, "taken that colour");
    assert!(!page.form("join").options("colour").contains(&"blue".to_owned()));
    assert_eq!(page.form("join").value("new_password"), PASSWORD);
    page.form("join").set("colour", "red").set("emblem", "star").send().await.ok();
    club.visitor().get("/c/isle/seats/2").await.assert_says(".facts", "Chaos, Orks");
}

#[actix_web::test]
async fn seats_close_at_the_start_and_a_renewed_invitation_ends_the_old_one() {
    let (club, _) = Club::running().await;
    let old = club.invitation().await;
    assert_eq!(club.visitor().get(&old).await.form("join").options("role"), ["militia", "spectator"]);
    assert_eq!(club.visitor().get(MAP).await.texts(".labels .mark-base").len(), 2, "the third base became plain");
    club.curator.get("/c/isle/desk/people").await.form("renew").send_and_confirm().await.ok();
    assert_eq!(club.visitor().get(&old).await.status, 410);
}

#[actix_web::test]
async fn in_set_up_the_island_can_be_redrawn_and_a_player_removed() {
    let club = Club::new().await;
    club.create_campaign(&[]).await;
    let red = club.join("red", "player").await;
    let _ = club.join("blue", "player").await;
    let _ = club.join("green", "player").await;
    let redraw = club.curator.get("/c/isle/desk/map").await.form("redraw").set("locations", "31");
    redraw.clone().set("players", "2").send().await.assert_refused(409, "needs a base for every army");
    redraw.send().await.ok();
    red.get("/c/isle/rules").await.assert_says("#V1", "more than 15 locations");

    club.curator.get("/c/isle/desk/people").await.forms("remove").remove(1).send_and_confirm().await.ok();
    red.get("/c/isle/seats/1/banner").await.form("identity").set("army", "crimson").send().await.ok();
    club.start().await;
    assert_eq!(red.get(MAP).await.texts(".roster th"), ["crimson", "green"]);
    assert_eq!(red.get("/c/isle/locations").await.texts("tbody tr").len(), 31);
}
