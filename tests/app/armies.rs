//! Importing, approving and growing an army.

use crate::support::{Club, DESK, LIST, MAP, RED_ARMY, RED_PURCHASES};

const DESK_ARMIES: &str = "/c/isle/desk/armies";

#[actix_web::test]
async fn a_list_is_previewed_corrected_and_only_then_stored() {
    let (_club, [red, _]) = Club::in_setup_with_armies(&[]).await;
    red.get(MAP).await.assert_says(".next.due", "Enter your starting army");
    let list =
        "Название;Роль;Очки\r\n<b>Страж</b>;Штаб;150\r\nКопья;Войска;100\r\nЛуки;Пехота;110\r\nДот;Фортификация;50\r\n";
    let preview = red.upload(1, encoding_rs::WINDOWS_1251.encode(list).0).await.ok();
    assert_eq!(preview.text("[data-live] .points"), "360 of 1000 pts");
    assert!(red.get(RED_ARMY).await.texts("#units li").is_empty());

    let refused = preview.form("import").set("rows[1][models]", "12").set("rows[2][points]", "").send().await;
    assert_eq!((refused.status, refused.attributes("[aria-invalid]", "name")), (422, vec!["rows[2][points]".into()]));
    let corrected =
        refused.form("import").set("rows[2][points]", "110").set("rows[2][role]", "troops").set("all_painted", "on");
    let army = corrected.send().await.ok();
    let units = ["<b>Страж</b> heroHQ · 1 model, painted 150 pts", "КопьяTroops · 12 models, painted 100 pts"];
    assert_eq!(army.texts("#units li")[..2], units);
    army.assert_says("#starting", "The curator will approve it");
    army.assert_says("#one-hq", "Your army has only one HQ");
    corrected.send().await.assert_refused(409, "had changed");
}

#[actix_web::test]
async fn a_nested_transport_can_be_split_out_and_no_rules_text_is_kept() {
    let (_club, [red, _]) = Club::in_setup_with_armies(&[]).await;
    let roster = r#"<roster><forces><force><selections><selection name="Pikes">
        <rules><rule><description>Publisher's words</description></rule></rules>
        <profiles><profile typeName="Unit"/></profiles><costs><cost name="pts" value="120"/></costs>
        <categories><category name="Troops" primary="true"/></categories>
        <selections><selection name="Wagon"><costs><cost name="pts" value="35"/></costs>
        <profiles><profile><characteristics><characteristic name="Front"/></characteristics></profile></profiles>
        </selection></selections></selection></selections></force></forces></roster>"#;
    let preview = red.upload(1, roster).await;
    assert!(!preview.source.contains("Publisher"));
    let split = preview.form("import").set("rows[1][taken]", "on");
    split.clone().set("rows[1][points]", "156").send().await.assert_says("#row-1 .problem", "155");
    assert_eq!(split.send().await.texts("#units .figure"), ["120 pts", "35 pts"]);
    let whole = red.upload(1, roster).await.form("import").set("replacing", "on");
    assert_eq!(whole.send().await.texts("#units .figure"), ["155 pts"]);
}

#[actix_web::test]
async fn what_is_no_list_gets_its_cause_and_changes_nothing() {
    let (_club, [red, _]) = Club::in_setup_with_armies(&[]).await;
    let before = red.import(1, LIST).await.texts("#units li");
    red.upload(1, "").await.assert_refused(422, "Choose a file");
    red.upload(1, b"%PDF-1.7").await.assert_refused(422, "a PDF");
    red.upload(1, vec![b'a'; (10 << 20) + 1]).await.assert_refused(422, "limit of 10 MB");
    let paste = red.get("/c/isle/seats/1/army/import").await.form("read").set("pasted", "Dear curator");
    let refused = paste.send_with(b"").await;
    refused.assert_refused(422, "The list has no points");
    assert_eq!(refused.form("read").value("pasted"), "Dear curator");
    assert_eq!(red.get(RED_ARMY).await.texts("#units li"), before);
}

#[actix_web::test]
async fn the_curator_approves_only_an_army_that_is_ready() {
    let (club, [red, _]) = Club::in_setup_with_armies(&[]).await;
    red.import(1, &LIST.replace("200", "600")).await.assert_says("#starting", "110 points over the limit");
    assert!(club.curator.get(DESK_ARMIES).await.find_form("approve").is_none());
    let cheaper = red.get("/c/isle/seats/1/units/6").await.form("revise").set("points", "590").send().await;
    cheaper.assert_says("#units", "RamHeavy Support · vehicle · 1 model, painted 590");
    red.get("/c/isle/seats/1/units/6").await.form("dismiss").send_and_confirm().await.ok();
    red.get("/c/isle/seats/1/units/2")
        .await
        .form("revise")
        .set("hero", "on")
        .send()
        .await
        .assert_says("#units li", "Seer hero");
    let typed =
        red.get(RED_ARMY).await.form("recruit").set("name", "Dogs").set("role", "fast_attack").set("points", "40");
    typed.send().await.assert_says("#starting .points", "550 of 1000 pts");

    club.curator.get(RED_ARMY).await.form("approve").send().await.assert_says("#armies", "red approved");
    let unit = red.get("/c/isle/seats/1/units/4").await.form("revise");
    assert_eq!(unit.value("name"), "Bows");
    unit.clone().set("points", "1").send().await.assert_refused(409, "have to buy that");
    unit.set("painted", "10").send().await.assert_says("#units", "BowsTroops · 10 models, painted");
    club.curator.get(DESK_ARMIES).await.form("reopen").send().await.assert_says("#armies", "red ready to approve");
}

#[actix_web::test]
async fn an_army_is_for_its_player_and_an_unsealed_curator_alone() {
    let (club, [red, blue]) = Club::in_setup_with_armies(&[("plays", "yes")]).await;
    red.import(1, LIST).await;
    club.curator.get(DESK_ARMIES).await.form("approve").send().await.ok();
    club.start().await;
    for page in ["army", "army/import", "purchases", "units/1"].map(|page| format!("/c/isle/seats/1/{page}")) {
        assert_eq!(club.visitor().get(&page).await.path(), "/sign-in");
        for outsider in [&blue, &club.curator] {
            assert_eq!(outsider.get(&page).await.status, 403, "{page}");
        }
    }
    let fields = [("do", "rules"), ("revision", "1"), ("text", "mine now")];
    assert_eq!(blue.post(RED_ARMY, &fields).await.status, 403);
    for page in [DESK, DESK_ARMIES, MAP, "/c/isle/seats/1", "/c/isle/log"] {
        assert!(!club.curator.get(page).await.ok().source.contains("Warden"), "{page}");
    }
}

#[actix_web::test]
async fn purchases_show_a_running_balance_and_are_paid_at_the_resolution() {
    let (club, [red, blue]) = Club::armed().await;
    let longer = format!("{LIST}Dogs,Fast Attack,120,,6,6\n");
    assert_eq!(red.import(1, &longer).await.texts("#basket li").len(), 2, "the units that it has are not bought again");
    let upgrade = red.get(RED_PURCHASES).await.form("upgrade").set("unit", "7").set("what", "Collars");
    upgrade.clone().set("points", "81").send().await.assert_refused(409, "1 point short");
    upgrade.set("points", "30").send().await.ok();
    let page = red.get(RED_PURCHASES).await.form("promote").send().await;
    assert_eq!(page.texts("#basket .figure"), ["200 pts", "−120 ptsleaves 80", "−30 ptsleaves 50", "leaves 50"]);
    red.get(MAP).await.assert_says("#purchases", "50 points left New unit: Dogs. −120");

    club.publish().await;
    let army = red.get(RED_ARMY).await;
    assert_eq!(army.texts("#bank tbody tr")[..2], ["1Upgrade: Dogs (Collars).-3050", "1New unit: Dogs.-12080"]);
    army.assert_says("#characters", "Seer unique");
    assert!(red.get(RED_PURCHASES).await.find_form("recruit").is_none());
    assert!(!blue.get("/c/isle/chronicle/1").await.source.contains("Dogs"));
}

#[actix_web::test]
async fn cancelling_a_recruit_cancels_what_was_bought_for_it() {
    let (_club, [red, _]) = Club::armed().await;
    let page = red.get(RED_PURCHASES).await.form("recruit").set("name", "Dogs").set("points", "50").send().await;
    let page = page.form("upgrade").set("unit", "7").set("what", "Collars").set("points", "5").send().await;
    assert_eq!(page.form("cancel").send().await.ok().texts("#basket li"), ["Bank200 pts"]);
}

#[actix_web::test]
async fn the_rules_page_has_the_army_rules_only_where_they_hold() {
    let (club, _) = Club::armed().await;
    for language in ["en", "ru"] {
        let rules = club.visitor().get(&format!("/c/isle/rules?lang={language}")).await.ok();
        assert_eq!((rules.texts("#H3 dt").len(), rules.texts("#A3 tbody tr").len()), (12, 6));
        rules.assert_says("#A1", "1000");
    }
    let (club, [red, _]) = Club::running().await;
    assert!(club.visitor().get("/c/isle/rules").await.texts("#H3").is_empty());
    assert_eq!(red.get(RED_ARMY).await.status, 404);
}
