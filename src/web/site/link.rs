//! One-time links: the first admin's, and those that set a password.

use actix_web::web::Path;
use askama::Template;

use crate::play::{Credentials, LinkFor, Token};
use crate::web::Answer;
use crate::web::visit::Visit;

#[derive(Template)]
#[template(path = "site/link.html")]
struct LinkPage<'a> {
    v: &'a Visit,
    link: LinkFor,
}

pub async fn show(visit: Visit, token: Path<Token>) -> Answer {
    visit.render(&LinkPage { v: &visit, link: visit.site.link(&token).await? })
}

pub async fn post(visit: Visit, token: Path<Token>) -> Answer {
    let answer = use_link(&visit, &token).await;
    visit.or_again(answer, |visit| show(visit, token)).await
}

async fn use_link(visit: &Visit, token: &Token) -> Answer {
    let credentials =
        Credentials { name: visit.posted.name("name")?, password: visit.posted.get("new_password").into() };
    let session = visit.site.use_link(token, &credentials).await?;
    visit.signed_in(&session, visit.done("done-welcome", "/")?)
}
