//! The map editor, and maps that a club brings.

use serde_json::json;

use crate::support::{Club, EDITOR, IMPORT, MAP, Person, TABLE, picture};

/// Each row of the table of locations: name, owner, kind, capacity, income and neighbours.
async fn rows(person: &Person) -> Vec<String> {
    let table = person.get("/c/isle/locations").await;
    table.texts("tbody tr > :not(:last-child)").chunks(6).map(|cells| cells.join("|")).collect()
}

#[actix_web::test]
async fn a_table_is_previewed_and_then_becomes_the_map() {
    let club = Club::new().await;
    assert_eq!(club.create_campaign(&[("own_map", "on")]).await.path(), IMPORT);
    let red = club.join("red", "player").await;
    let preview = club.bring(TABLE).await.ok();
    preview.assert_says("#alterations", "City · 1500-point battles · pays 60 points a turn · → 12, 21, 23");
    preview.assert_says("#map-warnings", "Nobody can win by key locations: that takes 3, and there are 1");
    assert_eq!((preview.texts(".lands a").len(), preview.texts(".route, .wall").len()), (8, 0));
    assert_eq!(rows(&red).await.len(), 20, "nothing has changed yet");

    club.save_map().await.ok();
    let rows = rows(&red).await;
    assert_eq!(
        [&rows[0], &rows[5]],
        ["West Keep (11)|red|Base|1000 pts|100 pts|12, 21", "Port (22)|Neutral|Unexplored|1500 pts|60 pts|12, 21, 23"]
    );
    red.get("/c/isle/standings").await.assert_says("main", "1 of 5");
}

#[actix_web::test]
async fn a_faulty_file_is_explained_and_changes_nothing() {
    let club = Club::new().await;
    club.create_campaign(&[]).await;
    let faulty = TABLE.replace("750,30,11 22", "<b>,30,11 99");
    let refusal = club.bring(&faulty).await;
    refusal.assert_refused(422, "Row 6, column D (capacity): “<b>” is not a whole number");
    refusal.assert_refused(422, "Row 6, column F (neighbours): there is no location “99”");
    club.bring("").await.assert_refused(422, "Choose a file");
    club.bring(picture([0; 3])).await.assert_refused(422, "a picture, a PDF");
    let as_picture = club.curator.get(IMPORT).await.form("picture").send_with(TABLE.as_bytes()).await;
    as_picture.assert_refused(422, "not a PNG, JPEG or WebP");
    assert_eq!(club.curator.get(EDITOR).await.form("undo").value("step"), "0");
}

#[actix_web::test]
async fn doubts_are_shown_and_mended_and_every_step_can_be_undone() {
    let club = Club::new().await;
    club.create_campaign(&[]).await;
    let preview = club.bring(format!("{}30,Isle,plain,750,30,\n", TABLE.replace("11 13 22", "11 13"))).await;
    preview.assert_says("#map-warnings", "Not every army can get to Isle (30)");
    preview.assert_says("#map-warnings", "one way only: 22 → 12");
    let stale = preview.form("two-way");
    assert!(!stale.send().await.ok().text("#map-warnings").contains("one way"));
    stale.send().await.assert_refused(409, "had changed");

    let joined = club.editor("border", 30).await.form("border").set("location", "24").send().await.ok();
    assert!(!joined.text("#map-warnings").contains("Isle (30)"));
    assert_eq!(joined.texts(".map .route").len(), 1);
    joined.form("undo").send().await.assert_says("#map-warnings", "Isle (30)");
    let editor = club.editor("edit", 30).await.form("remove").send().await.ok();
    assert_eq!(editor.texts(".lands a").len(), 8);
    assert_eq!(editor.form("discard").send_and_confirm().await.texts(".lands a").len(), 20);
}

#[actix_web::test]
async fn a_base_is_moved_with_its_army_but_none_may_be_missing() {
    let club = Club::new().await;
    club.create_campaign(&[]).await;
    let red = club.join("red", "player").await;
    let _ = club.join("blue", "player").await;
    club.bring(TABLE).await.ok();
    club.save_map().await.ok();
    club.editor("base", 0)
        .await
        .form("base")
        .set("location", "11")
        .send()
        .await
        .assert_says("#map-warnings", "Bases: 1");
    club.save_map().await.assert_refused(409, "needs a base for every army");
    club.editor("base", 0).await.form("base").set("location", "21").send().await.ok();
    club.save_map().await.ok();
    assert_eq!(red.get("/c/isle/seats/1").await.texts(".facts .chips a"), ["Marsh (21)"]);
}

#[actix_web::test]
async fn a_picture_is_kept_as_our_own_jpeg_for_as_long_as_a_map_shows_it() {
    let club = Club::new().await;
    club.create_campaign(&[("public", "")]).await;
    let upload = async |colour| {
        club.curator.get(IMPORT).await.form("picture").set("layout", "areas").send_with(&picture(colour)).await.ok()
    };
    let dropped = upload([0, 0, 200]).await;
    dropped.form("discard").send_and_confirm().await.ok();
    assert_eq!(club.curator.download(&dropped.attributes(".map image", "href")[0]).await.0, 404);

    let mut editor = upload([200, 0, 0]).await;
    for (x, y) in [("20", "30"), ("35,5", "30"), ("28", "55")] {
        editor = editor.form("add").set("x", x).set("y", y).send().await.ok();
    }
    editor.form("add").set("x", "20").set("y", "31").send().await.assert_refused(409, "too close");
    editor.form("add").set("x", "101").set("y", "5").send().await.assert_refused(422, "from 0 to 100");
    club.save_map().await.ok();
    assert!(rows(&club.curator).await[0].ends_with("|2, 3"));

    let url = club.curator.get(MAP).await.attributes(".map image", "href").remove(0);
    assert!(club.curator.download(&url).await.1.starts_with(b"\xff\xd8"));
    assert_eq!(club.visitor().download(&url).await.0, 404, "the campaign is for members only");
    let poster = club.curator.look_at("/c/isle/map.png").await;
    assert!(matches!(poster.get_pixel(poster.width() * 7 / 10, poster.height() * 9 / 10).0, [190..=210, ..10, ..10]));

    let sequel = club
        .curator
        .get("/c/isle/desk/sequel")
        .await
        .form("sequel")
        .set("name", "Two")
        .set("plays", "no")
        .send()
        .await
        .ok();
    let copy = club.curator.get("/c/two").await.attributes(".map image", "href").remove(0);
    assert_eq!((sequel.status, club.curator.download(&copy).await), (200, club.curator.download(&url).await));
}

#[actix_web::test]
async fn azgaars_provinces_become_locations_with_a_sea_route_between_their_lands() {
    let cell = |(x, province): (i32, i32)| {
        json!({
            "geometry": { "type": "Polygon", "coordinates": [[[x, 0], [x, 1], [x + 1, 1], [x + 1, 0], [x, 0]]] },
            "properties": { "id": x, "type": "island", "province": province, "neighbors": [x - 1, x + 1] },
        })
    };
    let club = Club::new().await;
    club.create_campaign(&[]).await;
    let cells = [(1, 3), (2, 3), (3, 8), (5, 4)].map(cell);
    let preview = club.bring(json!({ "features": cells }).to_string()).await.ok();
    assert_eq!(preview.attributes(".lands a", "data-id"), ["3", "4", "8"]);
    assert_eq!(preview.attributes(".map .route", "d")[0].matches('M').count(), 1);

    let names = club.curator.get(IMPORT).await.form("table").set("keep", "on");
    names.send_with(b"Id,Province,Full Name\n8,Nigy,Nigy Parish\n").await.assert_says("#alterations", "8 Nigy");
}

#[actix_web::test]
async fn during_play_an_edit_is_a_ruling_and_the_history_keeps_what_was_removed() {
    let (club, [red, blue]) = Club::new().await.on_own_map().await;
    red.get(MAP)
        .await
        .form("sheet")
        .set("actions[0][order]", "move 11 12")
        .set("scouting", "scout 11 21")
        .send()
        .await
        .ok();
    club.publish().await;
    club.close().await;
    red.get(MAP).await.form("sheet").set("actions[0][order]", "move 11 21").send().await.ok();
    let before = red.get("/c/isle/chronicle/0").await.attributes("#all-land path", "d");
    assert!(!before.is_empty());

    club.editor("edit", 12).await.form("remove").send().await.assert_refused(409, "An army holds that location");
    club.editor("edit", 21).await.form("remove").send().await.ok();
    let form = club.editor("edit", 23).await.form("describe").set("name", "High <Pass>").set("storm", "5");
    form.set("rows[0][title]", "Scree").set("rows[0][rule]", "Slow going").set("buildings[0]", "3").send().await.ok();
    let added = club.editor("add", 0).await.form("add").set("x", "99").set("y", "50").send().await.ok();
    added.assert_says("#alterations", "25 ");
    added.form("save").send().await.assert_refused(422, "");
    club.save_map().await.ok();

    let log = blue.get("/c/isle/log").await;
    log.assert_says(".log", "Marsh (21), Port (22), High <Pass> (23)");
    log.assert_says(".log", "Reason: A landslide");
    assert!(!blue.get("/c/isle/locations/23").await.source.contains("Scree"));
    club.curator.get("/c/isle/locations/23").await.assert_says(".entries", "Scree");
    assert_eq!(red.get(MAP).await.ok().attributes(".lands a", "data-id").join(" "), "11 12 13 14 22 23 24 25");
    red.get("/c/isle/chronicle/1").await.assert_says("#resolution", "Marsh (21)");
    red.get("/c/isle/locations/21").await.assert_says(".panel", "taken off the map");
    assert_eq!(red.get("/c/isle/chronicle/0").await.attributes("#all-land path", "d"), before);

    club.publish().await;
    red.get("/c/isle/chronicle/2").await.assert_says("#resolution", "Marsh (21)");
    assert_eq!(red.download("/c/isle/map.png?turn=1").await.0, 200);
}

#[actix_web::test]
async fn the_table_exports_what_its_reader_knows_and_comes_back_as_no_change() {
    let (club, [red, _]) = Club::new().await.on_own_map().await;
    let copies = ["/c/isle/locations.csv?secrets", "/c/isle/locations.xlsx?secrets"];
    assert!(red.get("/c/isle/locations.csv").await.source.contains("\n22,Port,plain,1500,60,12 21 23,"));
    assert!(club.curator.get(copies[0]).await.source.contains("\n22,Port,city,"));
    for file in copies {
        assert_eq!(club.bring(club.curator.download(file).await.1).await.ok().texts("#alterations"), [""; 0]);
    }
    let updated = club.bring("Номер;Прибыль;Владелец\n14;55;red\n").await.ok();
    assert_eq!(updated.texts("#alterations li").len(), 1);
    club.save_map().await.ok();
    assert_eq!(rows(&red).await[3], "Shrine (14)|Neutral|Key location|1250 pts|55 pts|13, 24");
}

#[actix_web::test]
async fn a_sketch_is_its_curators_own_and_does_not_outlive_the_map_it_was_drawn_on() {
    let (club, [red, _]) = Club::running().await;
    for page in [EDITOR, IMPORT, "/c/isle/desk/editor/fairness", "/c/isle/desk/move-in"] {
        assert_eq!(
            [red.get(page).await.status, red.post(page, &[("do", "save"), ("step", "0")]).await.status],
            [403; 2]
        );
    }
    let second = club.join("second", "spectator").await;
    club.curator.get("/c/isle/desk/people").await.forms("appoint").pop().unwrap().send_and_confirm().await.ok();
    let add = async |person: &Person, x| {
        person.get(&format!("{EDITOR}?tool=add")).await.form("add").set("x", x).set("y", "0").send().await
    };
    let unsaved = add(&second, "0").await.ok();
    assert_eq!(club.curator.get(EDITOR).await.texts(".lands a").len(), 20);
    add(&club.curator, "100").await.ok();
    club.save_map().await.ok();

    let refused = unsaved.form("save").set("reason", "Mine").send().await;
    refused.assert_refused(409, "had changed");
    refused.assert_says(".panel", "no longer apply");
    assert_eq!(add(&second, "0").await.ok().texts(".lands a").len(), 22);
}

#[actix_web::test]
async fn bots_play_the_sketch_and_report_each_starts_share() {
    let club = Club::new().await;
    club.create_campaign(&[]).await;
    club.bring(TABLE).await.ok();
    let check = "/c/isle/desk/editor/fairness";
    let begun = club.curator.get(check).await.form("check-fairness").set("games", "100").send().await.ok();
    assert_eq!(begun.attributes("progress.under-way", "value"), ["0"]);
    club.site.worker().await.unwrap().work().await.unwrap();

    let found = club.curator.get(check).await;
    found.assert_says("#findings", "100 of 100 games");
    assert_eq!(
        (found.texts(".odds th"), found.texts(".under-way").len()),
        (vec!["West Keep (11)".into(), "East Keep (24)".into()], 0)
    );
    let shares =
        found.texts(".odds .figure").into_iter().map(|share| share.trim_end_matches('%').parse::<u32>().unwrap());
    assert!((100..=101).contains(&shares.sum::<u32>()));
    found.assert_says("#findings", "Likely length");

    club.editor("base", 0).await.form("base").set("location", "11").send().await.ok();
    let outdated = club.curator.get(check).await;
    outdated.assert_says("#findings", "have changed since");
    outdated.form("check-fairness").send().await.assert_refused(409, "at least two");
}

#[actix_web::test]
async fn a_locations_form_is_refused_once_play_has_changed_the_location() {
    let (club, [red, _]) = Club::running().await;
    let order = red.get(MAP).await.form("sheet").options("actions[0][order]").remove(1);
    let form = club.editor("edit", order.rsplit(' ').next().unwrap().parse().unwrap()).await.form("describe");
    red.send_a_move().await.ok();
    club.publish().await;
    club.let_first_sides_win().await;
    club.close().await;
    assert_eq!(form.set("name", "Renamed").send().await.status, 409);
}

#[actix_web::test]
async fn a_map_with_too_few_bases_says_so_before_it_is_saved() {
    let club = Club::new().await;
    club.create_campaign(&[("players", "3")]).await;
    let preview = club.bring(TABLE).await;
    preview.assert_says("#map-warnings", "Bases: 2, but the campaign is for 3 armies");
    let open_form = club.editor("edit", 12).await.form("describe").force("then", "save");
    for form in [preview.form("save"), open_form.clone()] {
        form.send().await.assert_says("#consequences", "Bases: 2");
    }
    assert_eq!(rows(&club.curator).await.len(), 20);
    assert!(!open_form.set("base", "on").send().await.ok().asks(), "the open form makes the third");
    assert_eq!(rows(&club.curator).await.len(), 8);
}

#[actix_web::test]
async fn an_update_by_names_adds_a_row_and_says_what_it_left_out_and_guessed() {
    let (club, [red, _]) = Club::new().await.on_own_map().await;
    let preview = club
        .bring("Name,Income,Base,Owner,Mood,Borders\nWest Keep,,,blue,calm,\nReef,15,,,,\"Shrine, East Keep\"\n")
        .await;
    assert_eq!(
        preview.texts("#import-notes p"),
        [
            "New locations that had no number were given these: 25.",
            "These columns are not known, and were left out: Mood.",
            "These columns do not apply to this campaign now, and were left out: Owner.",
            "These locations had no battle size, and were given the usual one: 25.",
            "These locations are not in the spreadsheet, and stay as they are: 12–14, 21–24.",
        ]
    );
    club.save_map().await.ok();
    let rows = rows(&red).await;
    assert_eq!(
        [&rows[0], &rows[8]],
        ["West Keep (11)|red|Base|1000 pts|100 pts|12, 21", "Reef (25)|Neutral|Unexplored|1000 pts|15 pts|14, 24"]
    );
    assert!(rows[3].ends_with("|13, 24, 25"));
}

#[actix_web::test]
async fn renumbering_keeps_what_a_playing_curator_cannot_see_and_ends_with_the_start() {
    let (club, [red, _]) = Club::running().await;
    assert!(club.editor("edit", 1).await.find_form("renumber").is_none());
    let late = club.curator.post(EDITOR, &[("do", "renumber"), ("step", "0"), ("about", "1"), ("number", "2")]).await;
    assert_eq!((late.status, red.post(EDITOR, &[("do", "number-in-rows"), ("step", "0")]).await.status), (400, 403));

    let club = Club::new().await;
    club.create_campaign(&[]).await;
    club.bring(TABLE).await.ok();
    club.save_map().await.ok();
    let red = club.join("red", "player").await;
    let sealed = club.join("sealed", "player").await;
    club.curator.get("/c/isle/desk/people").await.forms("appoint").pop().unwrap().send_and_confirm().await.ok();
    let editor = sealed.get(&format!("{EDITOR}?at=22")).await.form("renumber").set("number", "11").send().await.ok();
    editor.assert_says("#alterations", "Port (11) new number");
    sealed.get(EDITOR).await.form("save").send().await.ok();
    assert!(
        club.curator.get("/c/isle/locations.csv?secrets").await.source.contains("\n11,Port,city,1500,60,12 21 23,")
    );
    club.start().await;
    assert_eq!(red.get("/c/isle/seats/1").await.texts(".facts .chips a"), ["West Keep (22)"]);
}
