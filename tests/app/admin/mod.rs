//! The admin's pages.

mod campaigns;
mod downloads;
mod mail;
mod people;

use crate::support::{Club, Page, Person};

const LOG: &str = "/c/isle/log";
const ISLE: &str = "/admin/campaigns/isle";

/// An admin's page about the account with that name.
async fn page_of(admin: &Person, name: &str) -> Page {
    let people = admin.get("/people").await;
    let row = people.texts(".rows a").iter().position(|listed| listed == name).unwrap();
    admin.get(&people.attributes(".rows a", "href")[row]).await.ok()
}

async fn appoint(admin: &Person, name: &str) {
    page_of(admin, name).await.form("appoint").set("sure", "on").send().await.ok();
}

/// Somebody with an account, who is in no campaign.
async fn add_person(club: &Club, name: &str) -> Person {
    let link = club.curator.get("/people").await.form("add").set("name", name).send().await.shared_link();
    let person = club.visitor();
    person.get(&link).await.form("link").set("new_password", crate::support::PASSWORD).send().await.ok();
    person
}
