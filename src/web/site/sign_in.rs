//! Signing in and out.

use anyhow::Context;
use askama::Template;

use crate::play::Credentials;
use crate::web::visit::{Visit, redirect};
use crate::web::{Answer, cookies};

#[derive(Template)]
#[template(path = "site/sign_in.html")]
struct SignInPage<'a> {
    v: &'a Visit,
}

pub async fn show(visit: Visit) -> Answer {
    visit.render(&SignInPage { v: &visit })
}

pub async fn post(visit: Visit) -> Answer {
    let answer = match visit.posted.action() {
        "sign-out" => sign_out(&visit).await,
        "forgot" if visit.settings.mail => forgot(&visit).await,
        _ => sign_in(&visit).await,
    };
    visit.or_again(answer, show).await
}

async fn sign_in(visit: &Visit) -> Answer {
    let credentials = Credentials { name: visit.posted.name("name")?, password: visit.posted.get("password").into() };
    let session = visit.site.sign_in(&credentials, &visit.origin.label()).await?;
    visit.signed_in(&session, redirect(own_path(visit.query.get("next"))))
}

async fn forgot(visit: &Visit) -> Answer {
    visit.site.mail_password_link(&visit.posted.required_text("who")?, &visit.origin.label()).await?;
    visit.done("done-forgot", "/sign-in")
}

async fn sign_out(visit: &Visit) -> Answer {
    if let Some(session) = &visit.session {
        visit.site.sign_out(session).await?;
    }
    let mut response = visit.done("done-signed-out", "/")?;
    response.add_cookie(&visit.expired_cookie(cookies::SESSION)).context("an empty cookie is valid")?;
    Ok(response)
}

/// Anything that could lead to another site leads home instead.
fn own_path(next: &str) -> &str {
    let plain = next.chars().all(|c| c.is_ascii_alphanumeric() || matches!(c, '/' | '-'));
    if plain && next.starts_with('/') && !next.starts_with("//") && next != "/sign-in" { next } else { "/" }
}
