//! `/healthz`, for whatever watches over the site.

use actix_web::HttpResponse;
use actix_web::web::Data;

use crate::app::App;
use crate::web::{Response, Settings};

/// Postgres takes its journal in files of 16 MB, and stops saving when it cannot make the next.
const MIN_FREE_BYTES: u128 = 32 << 20;

pub async fn show(app: Data<App>, settings: Data<Settings>) -> Response {
    Ok(match app.ping().await {
        _ if settings.free_disk_bytes().is_some_and(|free| free < MIN_FREE_BYTES) => {
            HttpResponse::ServiceUnavailable().body("the data folder's disk is full\n")
        }
        Ok(()) => HttpResponse::Ok().body("ok\n"),
        Err(_) => HttpResponse::ServiceUnavailable().body("the database does not answer\n"),
    })
}
