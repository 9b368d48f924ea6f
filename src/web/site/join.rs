//! Joining a campaign by its invitation link.

use actix_web::web::Path;
use askama::Template;

use crate::play::Token;
use crate::rules::campaign::Role;
use crate::web::campaign::banner::{self, BannerChoice};
use crate::web::scene::Scene;
use crate::web::visit::{Visit, redirect};
use crate::web::{Answer, Result};

#[derive(Template)]
#[template(path = "site/join.html")]
struct JoinPage<'a> {
    v: &'a Scene,
    /// None when no seat is to be had.
    banner: Option<BannerChoice>,
}

async fn invited(visit: Visit, invitation: &Token) -> Result<Scene> {
    Ok(Scene::new(visit.site.enter_by_invitation(invitation, visit.asker.clone()).await?, visit))
}

pub async fn show(visit: Visit, invitation: Path<Token>) -> Answer {
    let scene = invited(visit, &invitation).await?;
    let (view, seats_free) = (scene.view(), scene.view().free_seats() > 0);
    if view.viewer.member.is_some() {
        return Ok(redirect(&scene.url(if seats_free && view.viewer.seat.is_none() { "/take-seat" } else { "" })));
    }
    scene.render(&JoinPage { v: &scene, banner: seats_free.then(|| BannerChoice::new(view, None)) })
}

pub async fn post(visit: Visit, invitation: Path<Token>) -> Answer {
    let scene = invited(visit, &invitation).await?;
    let answer = join(&scene).await;
    scene.visit.or_again(answer, |visit| show(visit, invitation)).await
}

async fn join(scene: &Scene) -> Answer {
    let (form, joiner) = (&scene.posted, scene.joiner()?);
    let role = match form.get("role") {
        "militia" => Role::Militia,
        "spectator" => Role::Spectator,
        _ => Role::Player(banner::read(form)?),
    };
    let session = scene.site.join(&scene.access, joiner, role).await?;
    let response = scene.done("done-joined", &scene.url(""))?;
    match session {
        Some(session) => scene.signed_in(&session, response),
        None => Ok(response),
    }
}
