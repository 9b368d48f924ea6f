//! One table: its lobby, and then its game.

use actix_web::web::Path;
use askama::Template;

use super::moves;
use super::playing::GamePage;
use super::words::Words;
use crate::play::Account;
use crate::play::fleet::{Command, TableView};
use crate::rules::fleet::{SEATS, Seat};
use crate::web::error::Error;
use crate::web::form::limited;
use crate::web::share::Share;
use crate::web::visit::{SignedIn, Visit, redirect};
use crate::web::{Answer, Result};

const LONGEST_REMARK: usize = 1_000;

#[derive(Template)]
#[template(path = "fleet/lobby.html")]
struct LobbyPage<'a> {
    v: &'a Visit,
    w: Words<'a>,
    table: &'a TableView,
    invitation: Option<Share>,
}

/// With `?all`, the whole log and chat.
pub async fn show(visit: Visit, key: Path<String>) -> Answer {
    let table = visit.site.table(&key, visit.account(), visit.query.find("all").is_some()).await?;
    match &table.sitting {
        Some(sitting) => visit.render(&GamePage::new(&visit, &table, sitting)),
        None => {
            let invitation =
                table.invitation.as_ref().map(|token| Share::new(visit.link(format_args!("/fleet/join/{token}"))));
            visit.render(&LobbyPage { v: &visit, w: Words::at(&visit, &table), table: &table, invitation })
        }
    }
}

pub async fn post(SignedIn(visit, account): SignedIn, key: Path<String>) -> Answer {
    let answer = act(&visit, &account, &key).await;
    visit.or_again(answer, |visit| show(visit, key)).await
}

async fn act(visit: &Visit, account: &Account, key: &str) -> Answer {
    if visit.posted.action() == "close" {
        visit.site.close_table(key, account).await?;
        return Ok(redirect("/fleet"));
    }
    visit.site.command(key, account, command(visit)?).await?;
    match visit.posted.action() {
        "plan" => visit.done("done-saved", &visit.path),
        "say" => Ok(redirect(&format!("{}#talk", visit.path))),
        _ => Ok(redirect(&visit.path)),
    }
}

fn command(visit: &Visit) -> Result<Command> {
    let form = &visit.posted;
    let seat = || form.hidden("about").map(Seat);
    Ok(match form.action() {
        "add-bot" => Command::AddBot,
        "unseat" => Command::Unseat(seat()?, form.get("seating").into()),
        "start" => Command::Start,
        "relieve" => Command::SetBot(seat()?, true),
        "return" => Command::SetBot(seat()?, false),
        "pause" => Command::Pause(true),
        "resume" => Command::Pause(false),
        "say" => Command::Say(limited("text", form.required_text("text")?, LONGEST_REMARK)?),
        "pick" => Command::Play(moves::pick(form)?),
        "choose" => Command::Play(moves::choose(form)?),
        "contribute" => Command::Play(moves::contribute(form)?),
        "plan" => Command::Play(moves::plan(form)?),
        _ => return Err(Error::BadRequest),
    })
}
