//! Routes, forms and pages.
//!
//! A page's forms post to the page's own address, and say in the field `do` which one they are. So a refused form is
//! answered by drawing the same page again, with what was typed and why it was refused.

mod assets;
mod campaign;
mod confirm;
mod controls;
mod cookies;
mod error;
mod error_page;
mod extractors;
mod fields;
mod fleet;
mod form;
mod frame;
mod html;
mod map_svg;
mod markdown;
mod middleware;
mod proxy;
mod request;
mod response;
mod routes;
mod settings;
mod share;
mod site;

use std::net::TcpListener;

use actix_web::dev::Server;
use actix_web::middleware::{Compress, from_fn};
use actix_web::web::Data;
use actix_web::{HttpResponse, HttpServer};

use crate::app::App;

pub use self::middleware::REQUEST_LOG;
pub use self::routes::{Endpoint, endpoints};
pub use self::settings::Settings;

type Result<T> = std::result::Result<T, error::WebError>;
type Response = Result<HttpResponse>;

const SHUTDOWN_SECONDS: u64 = 5;

/// The caller decides when it stops.
pub fn server(listener: TcpListener, app: App, settings: Settings) -> std::io::Result<Server> {
    let app = Data::new(app);
    let settings = Data::new(settings);
    let services = move || {
        actix_web::App::new()
            .app_data(app.clone())
            .app_data(settings.clone())
            .wrap(Compress::default())
            .wrap(middleware::security_headers())
            .configure(routes::plain)
            .service(routes::pages(settings.demo).wrap(from_fn(middleware::around_page)))
    };
    Ok(HttpServer::new(services).disable_signals().shutdown_timeout(SHUTDOWN_SECONDS).listen(listener)?.run())
}
