//! Routes, forms and pages.
//!
//! A page's forms post to the page's own address, and say in the field `do` which one they are. So a refused form is
//! answered by drawing the same page again, with what was typed and why it was refused.

mod admin;
mod assets;
mod campaign;
mod capacity;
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
mod map_outlines;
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
use std::time::Duration;

use actix_web::dev::Server;
use actix_web::middleware::{Compress, from_fn};
use actix_web::web::Data;
use actix_web::{HttpResponse, HttpServer};

use self::capacity::Capacity;
use crate::app::App;

pub use self::middleware::REQUEST_LOG;
pub use self::routes::{Endpoint, endpoints};
pub use self::settings::Settings;

type Result<T> = std::result::Result<T, error::WebError>;
type Response = Result<HttpResponse>;

const SHUTDOWN_SECONDS: u64 = 5;
/// For each worker. They compress pages and write uploads, and more would only hold more memory at once.
const BLOCKING_THREADS: usize = 2;
const REDIRECTS_AT_ONCE: usize = 64;

/// Longer than the two minutes for which Caddy reuses a connection, so that none closes under a request.
const KEEP_ALIVE: Duration = Duration::from_secs(130);

/// It speaks HTTPS if it is given `tls`. The caller decides when it stops.
pub fn server(
    listener: TcpListener,
    tls: Option<rustls::ServerConfig>,
    app: App,
    settings: Settings,
) -> std::io::Result<Server> {
    let app = Data::new(app);
    let settings = Data::new(settings);
    let capacity = Data::new(Capacity::default());
    let services = move || {
        actix_web::App::new()
            .app_data(app.clone())
            .app_data(settings.clone())
            .app_data(capacity.clone())
            .wrap(Compress::default())
            .wrap(middleware::security_headers())
            .configure(routes::plain)
            .service(routes::pages(settings.demo).wrap(from_fn(middleware::around_page)))
    };
    let workers = std::thread::available_parallelism()?.get();
    let server = HttpServer::new(services)
        .workers(workers)
        .max_connections(capacity::max_connections()?.div_ceil(workers))
        .worker_max_blocking_threads(BLOCKING_THREADS)
        .keep_alive(KEEP_ALIVE)
        .disable_signals()
        .shutdown_timeout(SHUTDOWN_SECONDS);
    Ok(match tls {
        Some(tls) => server.listen_rustls_0_23(listener, tls)?.run(),
        None => server.listen(listener)?.run(),
    })
}

/// Sends every request on to the same page at `public_url`.
pub fn redirecting_server(listener: TcpListener, public_url: String) -> std::io::Result<Server> {
    let services = move || actix_web::App::new().service(routes::redirect_to(public_url.clone()));
    Ok(HttpServer::new(services)
        .workers(1)
        .max_connections(REDIRECTS_AT_ONCE)
        .disable_signals()
        .listen(listener)?
        .run())
}
