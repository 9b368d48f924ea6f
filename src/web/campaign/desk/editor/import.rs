//! Bringing a picture, a table or GeoJSON into the editor, where it is looked at before it is saved.

use actix_web::http::StatusCode;
use askama::Template;
use formats::map::{CellError, CellErrorKind};
use maps::MapKind;
use serde::Deserialize;

use crate::app::map_editor;
use crate::app::map_files::{self, MapImport};
use crate::urls::{self, Page};
use crate::web::campaign::context::{CampaignContext, Curator};
use crate::web::error::FieldError;
use crate::web::form::multipart::FileField;
use crate::web::form::{ErrorFields, Tick};
use crate::web::{Response, assets, html};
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
}

pub async fn post(Curator(cx): Curator) -> Response {
    let response = import(&cx).await.map_err(FileField::locate);
    cx.or_redraw(response, |cx| show(Curator(cx))).await
}

async fn import(cx: &CampaignContext) -> Response {
    let ImportForm { step, keep, stars } = cx.posted().read()?;
    let keeping = keep.0 || !cx.view().is_in_setup();
    let file = cx.request.file.clone();
    if file.is_empty() {
        return Err(FieldError::NoFile.at("file").into());
    }
    match cx.posted().action()? {
        Action::Picture => {
            map_files::import_backdrop(cx.app(), &cx.access, step, file, keeping).await?;
            cx.done("done-picture", &cx.urls.editor(if keeping { "move" } else { "add" }, None))
        }
        Action::Table => {
            let new = (!keeping).then_some(if stars.0 { MapKind::Stars } else { MapKind::Island });
            match map_files::import_map(cx.app(), &cx.access, step, file, new, cx.lang.code()).await? {
                MapImport::Taken { encoding } => {
                    let encoding = encoding.map(|name| format!("&encoding={name}")).unwrap_or_default();
                    cx.done("done-map-read", &(cx.urls.editor("edit", None) + &encoding))
                }
                MapImport::Refused(cell_errors) => {
                    let mut refused = page(cx, cell_errors).await?;
                    *refused.status_mut() = StatusCode::UNPROCESSABLE_ENTITY;
                    Ok(refused)
                }
            }
        }
    }
}

impl ImportPage<'_> {
    fn cell_error(&self, CellError { row, letter, heading, kind }: &CellError) -> String {
        let what = self.cx.lang.named("cell_error", kind.into());
        let what = match kind {
            CellErrorKind::Missing | CellErrorKind::OwnNeighbour => what,
            CellErrorKind::NotANumber(text, least, most) => {
                what.with("text", text).with("least", least).with("most", most)
            }
            CellErrorKind::TooLong(number) | CellErrorKind::Repeated(number) | CellErrorKind::TooMany(number) => {
                what.with("number", number)
            }
            CellErrorKind::NoSuchLocation(text)
            | CellErrorKind::Date(text)
            | CellErrorKind::NoSuchKind(text)
            | CellErrorKind::NotYesOrNo(text)
            | CellErrorKind::NoSuchBuilding(text)
            | CellErrorKind::NoSuchArmy(text) => what.with("text", text),
        };
        self.cx
            .lang
            .t("cell-error")
            .with("row", row)
            .with("letter", letter)
            .with("heading", heading)
            .with("what", what)
            .to_string()
    }
}
