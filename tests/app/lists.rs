//! The preview of an army list: what it proposes, what it asks, and what it keeps.

use crate::support::{Club, LIST, RED_ARMY, RED_PURCHASES};

#[actix_web::test]
async fn every_row_that_needs_an_answer_is_shown_at_once() {
    let (_club, [red, _]) = Club::in_setup_with_armies(&[]).await;
    let list = "Warden - 150 pts\n10 Pikes - 100 pts\nRam - 140 pts\n2 Wagons - 70 pts\nBows 110";
    let preview = red.upload(1, list).await.ok();
    let form = preview.form("import");
    assert_eq!(
        [0, 1, 2, 3].map(|row| form.value(&format!("rows[{row}][role]")).to_owned()),
        ["hq", "troops", "heavy_support", "elites"]
    );
    preview.assert_says("#unread", "Bows 110");
    preview.assert_says("#lacks", "2 units of Troops");

    let refused = form.set("rows[1][points]", "many").set("rows[4][taken]", "on").send().await;
    refused.assert_refused(422, "5 units need an answer");
    assert_eq!(refused.texts("fieldset .problem").len(), 5);
    refused.assert_says("#unread", "Bows 110");
    let answers = [(0, "false"), (2, "true"), (3, "true"), (4, "false")];
    let form = answers
        .iter()
        .fold(refused.form("import"), |form, (row, answer)| form.set(&format!("rows[{row}][is_vehicle]"), answer));
    let army = form.set("rows[1][points]", "100").set("rows[4][role]", "troops").send().await.ok();
    army.assert_says("#units", "RamHeavy Support · vehicle");
    army.assert_says("#starting", "570 of 1000");
}

#[actix_web::test]
async fn own_names_enhancements_and_the_warlord_come_into_the_army() {
    let (_club, [red, _]) = Club::in_setup_with_armies(&[]).await;
    let list = "Name,Unit,Role,Points,Warlord,Enhancement\n,Warden,HQ,150,,\nOld Hob,Seer,HQ,90,yes,Grey Cloak\n,Pikes,Troops,100,,\n";
    let form = red.upload(1, list).await.form("import");
    form.clone().set("hero", "2").send().await.assert_says("#import-hero-problem", "HQ");
    let hero = "Old Hob heroSeer · HQ · 1 model, 0 painted · with Grey Cloak 90 pts";
    assert_eq!(form.send().await.ok().texts("#units li")[0], hero);
    red.get("/c/isle/seats/1/units/2").await.form("revise").send().await.ok();
    assert_eq!(red.get(RED_ARMY).await.texts("#units li")[0], hero);
}

#[actix_web::test]
async fn a_list_for_a_purchase_ticks_only_what_is_new() {
    let (_club, [red, _]) = Club::armed().await;
    red.get("/c/isle/seats/1/units/4").await.form("revise").set("name", "The Long Shots").send().await.ok();
    let upgrade =
        red.get(RED_PURCHASES).await.form("upgrade").set("unit", "3").set("what", "Banner").set("points", "10");
    upgrade.send().await.ok();
    let ticked = async |list: &str| {
        red.upload(1, list)
            .await
            .ok()
            .attributes("fieldset:has([name$='[taken]'][checked]) [name$='[points]']", "value")
    };

    let exported = format!(
        "{}Pikes,Troops,100,,10,0\n",
        LIST.replace("Troops,100", "Troops,110").replace("Troops,110,,10,4", "Troops,125,,10,4")
    );
    assert_eq!(ticked(&exported).await, ["100"], "the upgraded and the renamed are known, and the second squad is new");
    red.upload(1, &exported).await.assert_says("#row-3", "as “The Long Shots”, at 110 pts");
    assert_eq!(ticked("Troops\n10 Pikes - 100 pts").await, ["100"], "a list of one squad is not the army");
}

#[actix_web::test]
async fn a_bad_cell_and_a_list_with_no_points_are_named() {
    let (_club, [red, _]) = Club::in_setup_with_armies(&[]).await;
    red.upload(1, "Name,Points\nWarden,<ninety>\nPikes,100\n")
        .await
        .assert_says("#unread", "Row 2, column B (Points): “<ninety>” is not a number");
    red.upload(1, "HQ\nWarden\nTroops\n10 Pikes").await.assert_refused(422, "The list has no points");
    let free = r#"<roster><forces><force><selections><selection name="Pikes"><profiles><profile typeName="Unit"/></profiles></selection></selections></force></forces></roster>"#;
    red.upload(1, free).await.assert_says(".warning", "The list has no points");
}

#[actix_web::test]
async fn a_doubtful_list_for_one_game_is_checked_before_it_is_entered() {
    let club = Club::new().await.in_style("league", &[("players", "4"), ("locations", "19")]).await;
    club.change_rules("armies", &[("army_keeping", "list_per_game")]).await;
    let players = club.seat_players(2).await;
    club.start().await;
    club.publish().await;
    let list = "Warden - 150 pts\nPikes - 100 pts\nBows 110";
    let check = players[0].next_step().await.form("list").set("pasted", list).send_with(b"").await.ok();
    check.assert_says("#unread", "Bows 110");
    let form = check.form("checked-list").set("rows[2][taken]", "on");
    assert_eq!(form.stolen(&players[1], &players[1].csrf().await).send().await.status, 403);
    let too_large = form.set("rows[0][points]", "9000").send().await;
    too_large.assert_says("[role=alert]", "points over");
    too_large
        .form("checked-list")
        .set("rows[0][points]", "150")
        .send()
        .await
        .ok()
        .assert_says("#rosters", "Bows 110 pts");
}
