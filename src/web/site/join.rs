//! Joining a campaign by its invitation link.

use actix_web::web::Path;
use askama::Template;
use rules::campaign::{Colour, Emblem, Role};
use serde::Deserialize;
use strum::VariantArray;

use crate::app::new_campaign::SpareLooks;
use crate::app::{Token, access, new_campaign};
use crate::urls::Page;
use crate::web::campaign::context::CampaignContext;
use crate::web::campaign::identity::{self, IdentityChoice, IdentityForm};
use crate::web::form::{AsSent, ErrorFields};
use crate::web::request::RequestContext;
use crate::web::response::redirect;
use crate::web::site::newcomer::{self, NewcomerForm};
use crate::web::{Response, Result, assets, html};

#[derive(Template)]
#[template(path = "site/join.html")]
struct JoinPage<'a> {
    cx: &'a CampaignContext,
    /// None when no seat is to be had.
    identity: Option<IdentityChoice>,
}

async fn invited(request: RequestContext, invitation: &Token) -> Result<CampaignContext> {
    Ok(CampaignContext::new(
        access::enter_by_invitation(&request.app, invitation, request.requester.clone()).await?,
        request,
    ))
}

pub async fn show(request: RequestContext, invitation: Path<Token>) -> Response {
    let cx = invited(request, &invitation).await?;
    let view = cx.view();
    let has_free_seat = view.free_seats > 0;
    if view.viewer.member.is_some() {
        let page = if has_free_seat && view.viewer.seat.is_none() { Page::TakeSeat } else { Page::Map };
        return Ok(redirect(&cx.urls.page(page)));
    }
    cx.render(&JoinPage { cx: &cx, identity: has_free_seat.then(|| IdentityChoice::new(view, None)) })
}

#[derive(Deserialize)]
struct JoinForm {
    #[serde(default)]
    role: JoinAs,
    /// The colour and the emblem that were picked when the page was drawn.
    offered_colour: AsSent,
    offered_emblem: AsSent,
}

#[derive(Default, Deserialize)]
#[serde(rename_all = "kebab-case")]
enum JoinAs {
    #[default]
    Player,
    Militia,
    Spectator,
}

pub async fn post(request: RequestContext, invitation: Path<Token>) -> Response {
    let cx = invited(request, &invitation).await?;
    let response = join(&cx).await.map_err(NewcomerForm::locate).map_err(IdentityForm::locate);
    cx.request.or_redraw(response, |request| show(request, invitation)).await
}

async fn join(cx: &CampaignContext) -> Response {
    let joiner = newcomer::joiner(&cx.request)?;
    let JoinForm { role, offered_colour, offered_emblem } = cx.posted().read()?;
    // Everybody who opens the link at once is offered the same, and whoever has left it as it was does not mind another.
    let spare = SpareLooks {
        colours: if offered_colour.0 == cx.posted().get("colour") { Colour::VARIANTS } else { &[] },
        emblems: if offered_emblem.0 == cx.posted().get("emblem") { Emblem::VARIANTS } else { &[] },
    };
    let role = match role {
        JoinAs::Player => Role::Player(identity::read(cx.posted())?),
        JoinAs::Militia => Role::Militia,
        JoinAs::Spectator => Role::Spectator,
    };
    let session = new_campaign::join(cx.app(), &cx.access, joiner, role, spare).await?;
    let response = cx.done("done-joined", &cx.urls.page(Page::Map))?;
    match session {
        Some(session) => cx.request.signed_in(&session, response),
        None => Ok(response),
    }
}
