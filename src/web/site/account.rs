//! One's own account.

use askama::Template;

use crate::play::{Account, Credentials};
use crate::web::Answer;
use crate::web::visit::{SignedIn, Visit};

#[derive(Template)]
#[template(path = "site/account.html")]
struct AccountPage<'a> {
    v: &'a Visit,
    account: &'a Account,
}

pub async fn show(SignedIn(visit, account): SignedIn) -> Answer {
    visit.render(&AccountPage { v: &visit, account: &account })
}

pub async fn post(SignedIn(visit, account): SignedIn) -> Answer {
    let answer = change_password(&visit, &account).await;
    visit.or_again(answer, |visit| show(SignedIn(visit, account))).await
}

async fn change_password(visit: &Visit, account: &Account) -> Answer {
    let current = Credentials { name: account.name.clone(), password: visit.posted.get("password").into() };
    let session = visit.site.change_password(&current, visit.posted.get("new_password"), &visit.address).await?;
    visit.signed_in(&session, visit.done("done-password", "/account")?)
}
