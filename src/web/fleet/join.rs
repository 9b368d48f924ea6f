//! Taking a seat by a table's invitation link.

use actix_web::web::Path;
use askama::Template;

use super::words::Words;
use crate::play::Token;
use crate::play::fleet::TableView;
use crate::web::Answer;
use crate::web::visit::{Visit, redirect};

#[derive(Template)]
#[template(path = "fleet/join.html")]
struct JoinPage<'a> {
    v: &'a Visit,
    w: Words<'a>,
    table: &'a TableView,
}

/// Once the game has begun, the link leads to watching it.
pub async fn show(visit: Visit, invitation: Path<Token>) -> Answer {
    let table = visit.site.table_by_invitation(&invitation, visit.account()).await?;
    if visit.complaint.is_none() && (table.seat.is_some() || table.sitting.is_some()) {
        return Ok(redirect(&format!("/fleet/{}", table.key)));
    }
    visit.render(&JoinPage { v: &visit, w: Words::at(&visit, &table), table: &table })
}

pub async fn post(visit: Visit, invitation: Path<Token>) -> Answer {
    let answer = sit_down(&visit, &invitation).await;
    visit.or_again(answer, |visit| show(visit, invitation)).await
}

async fn sit_down(visit: &Visit, invitation: &Token) -> Answer {
    let session = visit.site.sit_down(invitation, visit.joiner()?).await?;
    let response = redirect(&visit.path);
    match session {
        Some(session) => visit.signed_in(&session, response),
        None => Ok(response),
    }
}
