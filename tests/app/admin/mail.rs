//! Setting up e-mail on the site's pages.

use crate::support::{Club, Form, Services};

const MAIL: &str = "/admin/mail";

async fn filled_in(club: &Club, services: &Services) -> Form {
    let port = services.mocks.smtp.as_ref().unwrap().rsplit(':').next().unwrap();
    let form = club.curator.get(MAIL).await.form("set-up").set("host", "127.0.0.1").set("port", port);
    form.set("from", "Club <club@club.example>").set("to", "admin@club.example")
}

#[actix_web::test]
async fn a_relay_is_saved_only_once_it_has_taken_a_test() {
    let services = Services::start();
    let (club, [red, _]) = Club::running().await;
    let form = filled_in(&club, &services).await;
    form.clone().set("host", "smtp://relay.example").send().await.assert_refused(422, "only the server's name");
    services.refuse_a_mail(550);
    let failed = form.send().await;
    failed.assert_says("#failure", "550");
    assert_eq!(failed.form("set-up").value("host"), "127.0.0.1");
    assert!(red.get("/account").await.find_form("mailbox").is_none());

    form.send().await.assert_says("#relay", "through 127.0.0.1");
    assert_eq!(services.mails()[0].subject, "Strategium: a test");
    club.give_mailbox(&red, "red", &services).await;
    club.visitor().get("/sign-in").await.form("forgot").set("who", "red").send().await.ok();
    club.site.worker().await.unwrap().work().await.unwrap();
    assert!(services.mails()[0].last_link().contains("/link/"));

    club.curator.get(MAIL).await.form("remove").send().await.ok();
    assert!(club.visitor().get("/sign-in").await.find_form("forgot").is_none());
}

#[actix_web::test]
async fn s6_no_password_link_goes_through_a_rivals_mail_server() {
    let services = Services::start();
    let (club, [red, _]) = Club::with_playing_curator().await;
    filled_in(&club, &services).await.send().await.assert_says("#withheld", "no password links");
    services.mails();
    club.give_mailbox(&red, "red", &services).await;
    club.visitor().get("/sign-in").await.form("forgot").set("who", "red").send().await.ok();
    club.site.worker().await.unwrap().work().await.unwrap();
    let mail = services.mails().remove(0);
    assert!(mail.last_link().ends_with("/recover") && !mail.body.contains("/link/"), "{}", mail.body);
}

#[actix_web::test]
async fn the_operators_relay_can_be_tested_and_not_replaced() {
    let services = Services::start();
    let club = Club::with(services.mocks.clone()).await;
    let page = club.curator.get(MAIL).await;
    assert!(page.find_form("set-up").is_none());
    page.form("test").set("to", "admin@club.example").send().await.ok();
    assert_eq!(services.mails()[0].to, "admin@club.example");
}
