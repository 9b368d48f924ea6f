//! The admin's list of accounts, with their one-time links.

use askama::Template;

use crate::play::Account;
use crate::web::Answer;
use crate::web::share::Share;
use crate::web::visit::{Admin, Visit};

#[derive(Template)]
#[template(path = "site/people.html")]
struct PeoplePage<'a> {
    v: &'a Visit,
    people: Vec<Account>,
    /// A link that has just been made, and for whom. It is shown this once.
    issued: Option<(String, Share)>,
}

async fn page(visit: &Visit, issued: Option<(String, Share)>) -> Answer {
    visit.render(&PeoplePage { v: visit, people: visit.site.people().await?, issued })
}

pub async fn show(Admin(visit): Admin) -> Answer {
    page(&visit, None).await
}

pub async fn post(Admin(visit): Admin) -> Answer {
    let answer = issue(&visit).await;
    visit.or_again(answer, |visit| show(Admin(visit))).await
}

async fn issue(visit: &Visit) -> Answer {
    let name = visit.posted.name("name")?;
    let token = match visit.posted.action() {
        "add" => visit.site.add_person(&name).await?,
        _ => visit.site.password_link(&name, visit.account()).await?,
    };
    page(visit, Some((name, Share::new(visit.settings.password_link(&token))))).await
}
