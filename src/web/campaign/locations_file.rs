//! The map's table as a file: for everyone as a visitor sees it (S5), and for curators as a marked copy with secrets.

use actix_web::HttpResponse;
use actix_web::http::header::ContentDisposition;
use anyhow::Context;
use formats::map::Column;
use formats::map::export::Export;
use rules::campaign::FullMap;

use crate::app::map_editor;
use crate::web::Response;
use crate::web::campaign::context::{CampaignContext, Curator};
use crate::web::campaign::downloads;

/// Without it Excel takes the file for one in the system's own encoding.
const BYTE_ORDER_MARK: &[u8] = "\u{feff}".as_bytes();

#[derive(Clone, Copy)]
enum Format {
    Csv,
    Xlsx,
}

pub async fn csv(cx: CampaignContext) -> Response {
    saved_map(cx, Format::Csv)
}

pub async fn xlsx(cx: CampaignContext) -> Response {
    saved_map(cx, Format::Xlsx)
}

pub async fn sketch_csv(Curator(cx): Curator) -> Response {
    map_in_editor(cx, Format::Csv).await
}

pub async fn sketch_xlsx(Curator(cx): Curator) -> Response {
    map_in_editor(cx, Format::Xlsx).await
}

fn saved_map(cx: CampaignContext, format: Format) -> Response {
    let with_secrets = downloads::wants_secrets(&cx)?;
    let full_map = if with_secrets { cx.view().full_map() } else { cx.for_visitor().view().full_map() };
    download(&cx, &full_map, with_secrets, format)
}

/// With its unsaved changes, and all that this curator knows of it.
async fn map_in_editor(cx: CampaignContext, format: Format) -> Response {
    download(&cx, map_editor::current_sketch(cx.app(), &cx.access).await?.editable_map.full_map(), true, format)
}

fn download(cx: &CampaignContext, full_map: &FullMap, with_secrets: bool, format: Format) -> Response {
    let export = Export {
        full_map,
        rules: &cx.view().rules,
        columns: &Column::used_by(&cx.view().rules),
        text: &|text| cx.lang.text(text).into(),
        owner: &|team| cx.words().team(&team).into(),
        word: &|code| cx.lang.named("cell", code).to_string(),
    };
    let (extension, kind, file) = match format {
        Format::Csv => ("csv", "text/csv; charset=utf-8", [BYTE_ORDER_MARK, &export.csv()].concat()),
        Format::Xlsx => {
            let kind = "application/vnd.openxmlformats-officedocument.spreadsheetml.sheet";
            ("xlsx", kind, export.xlsx().context("cannot write a workbook")?)
        }
    };
    let name = downloads::file_name(cx, "locations", with_secrets, extension);
    Ok(HttpResponse::Ok().content_type(kind).insert_header(ContentDisposition::attachment(name)).body(file))
}
