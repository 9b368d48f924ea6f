//! Seats with a private link in place of an account.

use crate::support::{Club, MAP};

#[actix_web::test]
async fn a_guest_plays_by_a_link_that_is_logged_tracked_and_revocable() {
    let club = Club::new().await;
    club.found(&[("public", "")]).await;
    let red = club.join("red", "player").await;
    club.curator
        .get("/c/isle/desk/people")
        .await
        .form("guest")
        .set("name", "guest")
        .set("army", "blue")
        .send()
        .await
        .ok();
    club.start().await;

    let issued = club.curator.get("/c/isle/seats/2").await.form("issue-link").send().await.ok();
    assert_eq!(issued.texts(".qr svg").len(), 1);
    red.get("/c/isle/log").await.assert_says(".log", "A private link was issued for blue");

    let (link, phone) = (issued.shared_link(), club.visitor());
    club.curator.get(&link).await.assert_refused(409, "another player's");
    red.post(&link, &[]).await.assert_refused(409, "another player's");
    let invitation = phone.get(&link).await;
    club.curator.get("/c/isle/seats/2").await.assert_says("#devices", "None yet");
    invitation.form("open").send().await.ok();
    assert_eq!(phone.get(&link).await.path(), MAP, "a known device goes straight in");
    phone.send_a_move().await.assert_says(".receipt", "Sent");
    phone.get("/c/isle/seats/2").await.assert_says("#devices", "Firefox · Android · Mon 16 Mar, 13:00");
    phone.get("/c/isle/seats/2").await.form("close-seat").send().await.ok();
    assert_eq!(phone.get(MAP).await.status, 404);
    phone.get(&link).await.form("open").send().await.ok();
    assert_eq!(phone.get("/c/isle/seats/2").await.texts("#devices li").len(), 1);
    assert_eq!(red.get("/c/isle/seats/2").await.text("#link"), "");
    assert_eq!(phone.get("/c/isle/desk").await.status, 403);
    assert_eq!(phone.post("/c/isle/seats/2", &[("do", "issue-link")]).await.status, 403);

    club.curator
        .get("/c/isle/seats/2")
        .await
        .form("revoke-link")
        .send()
        .await
        .assert_says("#devices", "no longer has access");
    assert_eq!([phone.get(MAP).await.status, phone.get(&link).await.status], [404, 410]);
}

#[actix_web::test]
async fn no_link_opens_the_seat_of_somebody_with_an_account() {
    let (club, _) = Club::running().await;
    club.curator.post("/c/isle/seats/1", &[("do", "issue-link")]).await.assert_refused(409, "has an account");
}
