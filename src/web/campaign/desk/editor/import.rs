//! Bringing a picture, a table or GeoJSON into the editor, where it is looked at before it is saved.

use actix_web::http::StatusCode;
use askama::Template;
use formats::map::CellError;
use maps::{MapKind, PictureLayout};
use serde::Deserialize;

use crate::app::{map_editor, map_files};
use crate::urls::Page;
use crate::web::campaign::context::{CampaignContext, Curator};

use crate::web::form::multipart::FileField;
use crate::web::form::{ErrorFields, Optional, Picked, Tick};
use crate::web::{Response, html};
use crate::wording;

#[derive(Template)]
#[template(path = "editor/import.html")]
struct ImportPage<'a> {
    cx: &'a CampaignContext,
    step: i32,
    cell_errors: Vec<CellError>,
}

async fn page(cx: &CampaignContext, cell_errors: Vec<CellError>) -> Response {
    cx.render(&ImportPage { cx, step: map_editor::current_sketch(cx.app(), &cx.access).await?.step, cell_errors })
}

pub async fn show(Curator(cx): Curator) -> Response {
    page(&cx, Vec::new()).await
}

#[derive(Deserialize)]
#[serde(rename_all = "kebab-case")]
enum Action {
    Picture,
    Table,
}

/// It carries a file.
#[derive(Deserialize)]
struct ImportForm {
    step: i32,
    /// The locations that the map has stay.
    keep: Tick,
    /// A new map's table is drawn as planets and lanes.
    stars: Tick,
    layout: Optional<Picked<PictureLayout>>,
}

pub async fn post(Curator(cx): Curator) -> Response {
    let response = import(&cx).await.map_err(FileField::locate);
    cx.or_redraw(response, |cx| show(Curator(cx))).await
}

async fn import(cx: &CampaignContext) -> Response {
    let ImportForm { step, keep, stars, layout } = cx.posted().read()?;
    let keeping = keep.0 || !cx.view().is_in_setup();
    let file = cx.request.file()?;
    match cx.posted().action()? {
        Action::Picture => {
            map_files::import_backdrop(
                cx.app(),
                &cx.access,
                step,
                file,
                layout.0.unwrap_or(PictureLayout::Traced),
                keeping,
            )
            .await?;
            cx.done("done-picture", &cx.urls.editor(if keeping { "move" } else { "add" }, None))
        }
        Action::Table => {
            let new = (!keeping).then_some(if stars.0 { MapKind::Stars } else { MapKind::Island });
            let notes = |imported: &_| wording::imports::map_notes(cx.lang, imported);
            let cell_errors =
                map_files::import_map(cx.app(), &cx.access, step, file, new, cx.lang.code(), notes).await?;
            if cell_errors.is_empty() {
                return cx.done("done-map-read", &cx.urls.editor("edit", None));
            }
            let mut refused = page(cx, cell_errors).await?;
            *refused.status_mut() = StatusCode::UNPROCESSABLE_ENTITY;
            Ok(refused)
        }
    }
}
