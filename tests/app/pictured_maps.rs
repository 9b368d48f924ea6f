//! Maps on a club's own picture, through the forms that stand in for tapping.

use image::RgbImage;

use crate::support::{Club, EDITOR, IMPORT, MAP, Page, TABLE, png};

/// Three territories side by side in a sea. From the left they run from 10 to 30, to 50 and to 90 percent.
fn three_territories() -> Vec<u8> {
    png(RgbImage::from_fn(600, 120, |x, y| match (x / 6, y) {
        (10..30, 20..100) => [220, 190, 150].into(),
        (30..50, 20..100) => [170, 210, 150].into(),
        (50..90, 20..100) => [220, 170, 190].into(),
        _ => [90, 130, 190].into(),
    }))
}

async fn tap(club: &Club, tool: &str, at: i32, x: &str) -> Page {
    club.editor(tool, at).await.form(tool).set("x", x).set("y", "50").send().await
}

async fn neighbours(club: &Club) -> Vec<String> {
    let table = club.curator.get(&format!("{EDITOR}/locations.csv")).await.source;
    table.lines().skip(1).map(|row| row.split(',').nth(5).unwrap().into()).collect()
}

#[actix_web::test]
async fn territories_are_tapped_mended_and_still_follow_the_picture_after_the_start() {
    let club = Club::new().await;
    club.create_campaign(&[]).await;
    club.curator.get(IMPORT).await.form("picture").send_with(&three_territories()).await.ok();
    for x in ["20", "85"] {
        tap(&club, "add", 0, x).await.ok();
    }
    tap(&club, "add", 0, "55").await.assert_refused(409, "already part of location 2");
    assert_eq!(neighbours(&club).await, ["", ""], "what nobody tapped is sea");
    tap(&club, "piece", 1, "40").await.ok();
    assert_eq!(neighbours(&club).await, ["2", "1"]);

    let divide = club.editor("divide", 0).await.form("divide");
    let refused = divide.clone().set("corners", "70 15\nseventy").send().await;
    refused.assert_refused(422, "two numbers");
    assert_eq!(refused.form("divide").value("corners").trim(), "70 15\nseventy");
    divide.set("corners", "70 15\n70, 85").send().await.ok();
    tap(&club, "add", 0, "55").await.ok();
    assert_eq!(neighbours(&club).await, ["3", "3", "1 2"]);
    tap(&club, "erase", 0, "70").await.assert_refused(409, "the border between two locations");

    for base in ["1", "2"] {
        club.editor("base", 0).await.form("base").set("location", base).send().await.ok();
    }
    club.curator.get(EDITOR).await.form("hide-names").send().await.ok();
    club.save_map().await.ok();
    let red = club.join("red", "player").await;
    let _ = club.join("blue", "player").await;
    club.start().await;
    let map = red.get(MAP).await;
    assert_eq!([".traced .lands a", ".labels .name", ".wall, .route"].map(|css| map.texts(css).len()), [3, 0, 0]);

    tap(&club, "piece", 1, "40").await.ok();
    tap(&club, "add", 0, "40").await.ok();
    assert_eq!(neighbours(&club).await, ["4", "3", "2 4", "1 3"]);
    club.save_map().await.ok();
    assert_eq!(red.download("/c/isle/map.png").await.0, 200);
}

#[actix_web::test]
async fn kept_locations_wait_as_markers_and_the_layout_can_be_changed() {
    let club = Club::new().await;
    club.create_campaign(&[]).await;
    club.bring(TABLE).await.ok();
    let before = neighbours(&club).await;
    let laid = club.curator.get(IMPORT).await.form("picture").set("keep", "on").send_with(&three_territories()).await;
    laid.assert_says("#unplaced", "West Keep (11), Ford (12)");
    assert!(!tap(&club, "move", 11, "20").await.ok().text("#unplaced").contains("West Keep"));

    let markers = club.curator.get(EDITOR).await.form("layout").set("layout", "markers").send().await.ok();
    assert_eq!(markers.attributes(".markers .link", "d")[0].matches('M').count(), 10);
    assert_eq!(neighbours(&club).await, before);
}
