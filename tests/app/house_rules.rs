//! Editing the ruleset, its file, and copying a campaign.

use crate::support::{Club, DESK, Form, MAP, RED_PURCHASES};

const RULES: &str = "/c/isle/desk/rules";

async fn part(club: &Club, name: &str) -> Form {
    club.curator.get(&format!("{RULES}/{name}")).await.form("rules")
}

async fn export(club: &Club, slug: &str) -> String {
    club.curator.get(&format!("/c/{slug}/rules.toml")).await.ok().source
}

#[actix_web::test]
async fn every_part_sent_back_as_shown_changes_nothing_in_either_language() {
    let (club, _) = Club::in_setup_with_armies(&[]).await;
    let parts = club.curator.get(RULES).await.attributes(".parts a", "href");
    assert_eq!(parts.len(), 21);
    for (language, refusal) in [("en", "how it stands already"), ("ru", "менять нечего")] {
        for part in &parts {
            club.curator
                .get(&format!("{part}?lang={language}"))
                .await
                .form("rules")
                .send()
                .await
                .assert_refused(409, refusal);
        }
    }
}

#[actix_web::test]
async fn a_club_types_in_its_own_tables_and_plays_by_them() {
    let (club, [red, blue]) = Club::in_setup_with_armies(&[]).await;
    let changes: [(&str, &[(&str, &str)]); 9] = [
        ("calendar", &[("calendar.orders_day", "6"), ("calendar.orders_time", "21:30")]),
        ("points", &[("starting_bank", "1 500")]),
        ("map", &[("map.capacities", "600; 1,200")]),
        (
            "cities",
            &[
                ("tables[3][rows][0][result]", "treaty"),
                ("tables[3][rows][0][amount]", "75"),
                ("tables[3][rows][0][garrison]", "on"),
            ],
        ),
        ("buildings", &[("rows[0][name]", "<Mill>"), ("rows[0][income]", "35")]),
        ("casualties", &[("tables[1][rows][0][result]", "damaged"), ("tables[1][rows][0][amount]", "80")]),
        (
            "skills",
            &[
                ("rows[0][remove]", "on"),
                ("rows[12][name]", "Iron Will"),
                ("rows[12][cost]", "1"),
                ("rows[12][text]", "Never runs."),
            ],
        ),
        ("charts", &[("main[rows][1][most]", "9")]),
        ("house_rules", &[("rows[0][text]", ""), ("rows[2][text]", "No flyers.")]),
    ];
    for (name, fields) in changes {
        fields.iter().fold(part(&club, name).await, |form, (field, value)| form.set(field, value)).send().await.ok();
    }
    let rules = red.get("/c/isle/rules").await;
    let expected = [
        ("T1", "Sun"),
        ("C1", "75%, a garrison"),
        ("M6", "<Mill>"),
        ("A3", "for 80%"),
        ("H3", "Iron Will"),
        ("B1", "2–9"),
    ];
    expected.into_iter().for_each(|(rule, text)| rules.assert_says(&format!("#{rule}"), text));
    assert!(!rules.text("#H3").contains("Early Riser") && !rules.text("#B5").contains("Invisibility"));
    red.get("/c/isle/rules?lang=ru").await.assert_says("#H3", "Чутьё на погоду");

    red.get("/?lang=en").await;
    red.import(1, crate::support::LIST).await;
    club.start().await;
    blue.get(MAP).await.assert_says(".phases [aria-current]", "Sun 22 Mar, 21:30");
    blue.get("/c/isle/seats/2").await.assert_says("#bank h2", "1500");
    red.get(RED_PURCHASES).await.assert_says("main", "Iron Will");
}

#[actix_web::test]
async fn a_refused_part_comes_back_as_typed_with_the_reason_beside_its_field() {
    let (club, _) = Club::in_setup_with_armies(&[]).await;
    let page =
        part(&club, "calendar").await.set("calendar.turn_weeks", "1").set("calendar.battles.day", "5").send().await;
    page.assert_refused(422, "The last day for battles: the four deadlines must come in their order");
    assert_eq!(page.attributes("[aria-invalid]", "name"), ["calendar.battles.day"]);

    let page = part(&club, "casualties")
        .await
        .force("tables[2][rows][3][result]", "")
        .set("tables[0][rows][1][amount]", "60")
        .send()
        .await;
    assert_eq!(
        (page.attributes("[aria-invalid]", "name"), page.form("rules").value("tables[0][rows][1][amount]")),
        (vec!["tables[2][rows][3][result]".into()], "60")
    );

    let more = part(&club, "skills")
        .await
        .set("rows[12][name]", "Iron Will")
        .set("look", "more")
        .send()
        .await
        .ok()
        .form("rules");
    let page = more.set("rows[17][name]", "Last").set("rows[12][cost]", "0").send().await;
    assert_eq!(
        (page.attributes("[aria-invalid]", "name"), page.form("rules").value("rows[17][name]")),
        (vec!["rows[12][cost]".into()], "Last")
    );
}

#[actix_web::test]
async fn after_the_start_a_change_is_announced_and_waits_for_the_next_turn() {
    let (club, [red, _]) = Club::running().await;
    let second_curators = part(&club, "points").await.set("starting_bank", "1");
    part(&club, "points").await.set("fortify_points", "250").send().await.assert_says("#pending", "From turn 2");
    second_curators.send().await.assert_refused(409, "had changed");
    red.get(MAP).await.assert_says(".panel", "From turn 2 these rules change: Points and rolls");
    red.get("/c/isle/log")
        .await
        .assert_says(".log", "Points and rolls (Fortification points for one action: 100 → 250).");
    red.get("/c/isle/rules").await.assert_says("#O5", "100");
    red.get("/c/isle/rules?next").await.assert_says("#O5", "250");
    assert_eq!(club.curator.get(&format!("{RULES}/map")).await.path(), RULES);

    club.publish().await;
    club.close().await;
    red.get("/c/isle/rules").await.assert_says("#O5", "250");
    let page = part(&club, "victory").await.set("victory.keys", "9").send().await;
    page.assert_says(".warning", "nobody can win by keys");
    page.form("withdraw").send().await.ok();
    red.get("/c/isle/log").await.assert_says(".log li:first-child", "are withdrawn");
    assert!(!red.get("/c/isle/rules").await.has("#pending"));
}

#[actix_web::test]
async fn the_file_carries_the_rules_to_another_site_and_no_secret_with_them() {
    let (club, _) = Club::in_setup_with_armies(&[]).await;
    part(&club, "house_rules").await.set("rows[2][text]", "Без \"летунов\".\nNone.").send().await.ok();
    let file = export(&club, "isle").await;
    let secrets =
        club.curator.get("/c/isle/desk/secrets").await.form("secrets").set("objectives[1][text]", "Find the bell");
    secrets.clone().set(&secrets.field_like("secrets[", "[text]"), "It is cracked").send().await.ok();
    assert_eq!(export(&club, "isle").await, file);

    let (other, _) = Club::in_setup_with_armies(&[]).await;
    let import = other.curator.get(RULES).await.form("import");
    let page = import.send_with(br#"army.casualties.units = ["lost", "fit"]"#).await;
    page.assert_refused(422, "not imported");
    page.assert_says(
        "#file-error",
        "Every face of the D6 needs one result, and army.casualties.units has 2 instead of 6.",
    );
    assert_ne!(export(&other, "isle").await, file);
    import.send_with(file.as_bytes()).await.confirm().await.ok();
    assert_eq!(export(&other, "isle").await, file);
}

#[actix_web::test]
async fn a_new_campaign_copies_the_map_as_it_began_the_rules_and_the_members() {
    let (club, [red, _]) = Club::running().await;
    let land = async |slug: &str| club.visitor().get(&format!("/c/{slug}/locations")).await.texts("tbody tr");
    let militia = club.join("locals", "militia").await;
    let at_the_start = land("isle").await;
    part(&club, "points").await.set("fortify_points", "250").send().await.ok();
    club.march_to_war(&red).await;
    assert_ne!(land("isle").await, at_the_start);
    assert_eq!(red.get("/c/isle/desk/sequel").await.status, 403);

    let sequel = club
        .curator
        .get(&club.curator.get("/campaigns/new").await.attributes("#earlier a", "href")[0])
        .await
        .form("sequel")
        .set("plays", "no");
    let desk = sequel.clone().set("name", "Again").send().await.ok();
    assert_eq!(
        (land("again").await, export(&club, "again").await),
        (at_the_start.clone(), export(&club, "isle").await)
    );
    desk.form("start").send().await.ok();
    red.get("/c/again").await.form("sheet");
    militia.get("/c/again/reminders").await.ok();

    sequel.clone().set("name", "Three").set("plays", "yes").send().await.assert_says("main", "Players so far: 2 of 3");
    let bare = sequel.set("name", "Bare").set("map", "").set("rules", "").set("members", "").send().await.ok();
    bare.assert_says("main", "Players so far: 0 of 2");
    assert!(land("bare").await != at_the_start && export(&club, "bare").await.contains("fortify_points = 100"));
}

#[actix_web::test]
async fn a_deadline_is_moved_by_a_ruling_that_first_shows_what_follows() {
    let (club, [red, _]) = Club::running().await;
    club.curator.get(DESK).await.form("end-orders").send_regardless().await.ok();
    let ruling = club.curator.get("/c/isle/desk/rulings").await.form("deadline");
    let preview = ruling.set("deadline", "2026-03-24T19:00").set("reason", "Snow").send().await;
    preview.assert_says("#consequences", "The deadline for Battles is now Sun 5 Apr, 23:59 (UTC+2).");
    preview.assert_says("#consequences", "Orders are unlocked");
    assert!(red.get(MAP).await.find_form("sheet").is_none());
    preview.confirm().await.assert_says(".log", "Snow");
    red.send_a_move().await.assert_says(".receipt", "until Tue 24 Mar, 19:00");
}
