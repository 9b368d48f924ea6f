//! The map's table as a file, with what the viewer knows.

use actix_web::HttpResponse;
use actix_web::http::header::ContentDisposition;
use anyhow::Context;
use strum::VariantArray;

use crate::formats::map::Column;
use crate::formats::map::export::Export;
use crate::web::scene::Scene;
use crate::web::{Answer, Result};

/// Without it Excel takes the file for one in the system's own encoding.
const BYTE_ORDER_MARK: &[u8] = "\u{feff}".as_bytes();

pub async fn csv(scene: Scene) -> Answer {
    download(&scene, "csv", "text/csv; charset=utf-8", |export| Ok([BYTE_ORDER_MARK, &export.csv()].concat()))
}

pub async fn xlsx(scene: Scene) -> Answer {
    let kind = "application/vnd.openxmlformats-officedocument.spreadsheetml.sheet";
    download(&scene, "xlsx", kind, |export| Ok(export.xlsx().context("cannot write a workbook")?))
}

fn download(scene: &Scene, extension: &str, kind: &str, write: fn(Export) -> Result<Vec<u8>>) -> Answer {
    let file = write(Export {
        world: &scene.view().world(),
        rules: &scene.view().rules,
        columns: Column::VARIANTS,
        text: &|text| scene.text(text).into(),
        army: &|seat| scene.army(&seat).into(),
    })?;
    let name = format!("{}-locations.{extension}", scene.access.place.slug);
    Ok(HttpResponse::Ok().content_type(kind).insert_header(ContentDisposition::attachment(name)).body(file))
}
