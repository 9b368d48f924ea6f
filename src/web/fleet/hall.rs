//! The list of games, and opening a table.

use askama::Template;

use crate::play::Token;
use crate::play::fleet::{Listing, Terms};
use crate::rules::fleet::Pace;
use crate::web::form::Form;
use crate::web::visit::{SignedIn, Visit, redirect};
use crate::web::{Answer, Result};

/// F42.
const LIVE_MINUTES: usize = 2;
const SLOW_HOURS: usize = 24;

#[derive(Template)]
#[template(path = "fleet/hall.html")]
struct HallPage<'a> {
    v: &'a Visit,
    games: Vec<Listing>,
}

pub async fn show(visit: Visit) -> Answer {
    visit.render(&HallPage { v: &visit, games: visit.site.tables(visit.account()).await? })
}

pub async fn post(SignedIn(visit, account): SignedIn) -> Answer {
    let key = Token::random();
    let open = async {
        match visit.posted.action() {
            "practise" => visit.site.practise(&key, &account, visit.t("fleet-practice").to_string()).await?,
            _ => visit.site.open_table(&key, &account, &terms(&visit.posted)?).await?,
        }
        Ok(redirect(&format!("/fleet/{key}")))
    };
    let answer = open.await;
    visit.or_again(answer, show).await
}

fn terms(form: &Form) -> Result<Terms> {
    let (name, live) = (form.name("name")?, form.get("pace") == "live");
    let minutes = match (form.checked("untimed"), live) {
        (true, _) => None,
        (false, true) => Some(form.amount("minutes", 1..=60)?),
        (false, false) => Some(60 * form.amount("hours", 1..=168)?),
    };
    Ok(Terms { name, listed: form.checked("listed"), pace: Pace { live, minutes: minutes.map(i32::unsigned_abs) } })
}
