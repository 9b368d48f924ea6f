//! Bringing a picture, a table or GeoJSON into the editor, where it is looked at before it is saved.

use actix_web::http::StatusCode;
use askama::Template;

use crate::formats::map::{Misprint, Slip};
use crate::web::Answer;
use crate::web::error::Error;
use crate::web::form::{Flaw, flaw};
use crate::web::scene::{Curator, Scene};

#[derive(Template)]
#[template(path = "editor/import.html")]
struct ImportPage<'a> {
    v: &'a Scene,
    step: i32,
    misprints: Vec<Misprint>,
}

async fn page(scene: &Scene, misprints: Vec<Misprint>) -> Answer {
    scene.render(&ImportPage { v: scene, step: scene.site.sketch(&scene.access).await?.step, misprints })
}

pub async fn show(Curator(scene): Curator) -> Answer {
    page(&scene, Vec::new()).await
}

pub async fn post(Curator(scene): Curator) -> Answer {
    let answer = import(&scene).await;
    scene.or_again(answer, |scene| show(Curator(scene))).await
}

async fn import(scene: &Scene) -> Answer {
    let (site, form, file) = (&scene.site, &scene.posted, scene.file.clone());
    let (step, keeping) = (form.hidden("step")?, form.checked("keep") || !scene.is_in_setup());
    match form.action() {
        _ if file.is_empty() => Err(flaw("file", Flaw::NoFile)),
        "picture" => {
            site.import_backdrop(&scene.access, step, file, keeping).await?;
            scene.done("done-picture", &scene.editor_url(if keeping { "move" } else { "add" }, None))
        }
        "table" => match site.import_map(&scene.access, step, file, keeping).await? {
            misprints if misprints.is_empty() => scene.done("done-map-read", &scene.editor_url("edit", None)),
            misprints => {
                let mut refusal = page(scene, misprints).await?;
                *refusal.status_mut() = StatusCode::UNPROCESSABLE_ENTITY;
                Ok(refusal)
            }
        },
        _ => Err(Error::BadRequest),
    }
}

impl ImportPage<'_> {
    fn misprint(&self, Misprint { row, letter, heading, slip }: &Misprint) -> String {
        let what = self.v.named("slip", slip.into());
        let what = match slip {
            Slip::Missing | Slip::OwnNeighbour => what,
            Slip::NotANumber(text, least, most) => what.with("text", text).with("least", least).with("most", most),
            Slip::TooLong(number) | Slip::Repeated(number) | Slip::TooMany(number) => what.with("number", number),
            Slip::NoSuchLocation(text)
            | Slip::Date(text)
            | Slip::NoSuchKind(text)
            | Slip::NotYesOrNo(text)
            | Slip::NoSuchBuilding(text)
            | Slip::NoSuchArmy(text) => what.with("text", text),
        };
        self.v
            .t("misprint")
            .with("row", row)
            .with("letter", letter)
            .with("heading", heading)
            .with("what", what)
            .to_string()
    }
}
