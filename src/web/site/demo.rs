//! The demo's buttons: be somebody, play Last Fleet, and let the others act. `serve` has none of them.

use askama::Template;

use crate::play::demo::{FLEET_PLAYER, SLUG};
use crate::web::scene::Scene;
use crate::web::visit::{Visit, redirect};
use crate::web::{Answer, Result};

#[derive(Template)]
#[template(path = "site/demo.html")]
struct DemoPage<'a> {
    v: &'a Scene,
}

async fn demo(visit: Visit) -> Result<Scene> {
    Ok(Scene::new(visit.site.enter_demo(visit.account().cloned()).await?, visit))
}

pub async fn show(visit: Visit) -> Answer {
    let scene = demo(visit).await?;
    scene.render(&DemoPage { v: &scene })
}

pub async fn post(visit: Visit) -> Answer {
    let (scene, home) = (demo(visit).await?, format!("/c/{SLUG}"));
    if scene.posted.action() == "be" {
        let session = scene.site.sign_in_to_demo(&scene.posted.name("name")?).await?;
        return scene.signed_in(&session, redirect(&home));
    }
    if scene.posted.action() == "fleet" {
        return scene.signed_in(&scene.site.sign_in_to_demo(FLEET_PLAYER).await?, redirect(&format!("/fleet/{SLUG}")));
    }
    let acted = scene.site.let_others_act(scene.view().viewer.member).await?;
    scene.done(if acted { "done-others-acted" } else { "done-others-wait" }, &home)
}
