//! Every address of the site. Who may use one is said by its handler's parameter: `CampaignContext`, `Curator`, `Admin` and so on.
//!
//! The server and the tests that walk every route read the same lists.

use std::future::ready;

use actix_web::http::header::LOCATION;
use actix_web::middleware::from_fn;
use actix_web::web::{self, ServiceConfig, get, head, post};
use actix_web::{FromRequest, Handler, HttpRequest, HttpResponse, Resource, Scope};

use super::campaign::{self, army, chronicle, desk, diplomacy};
use super::error::WebError;
use super::middleware::panics;
use super::{Response, admin, assets, fleet, map_outlines, site};

/// Those with no language, cookie or form.
fn plain_routes() -> Vec<Route> {
    vec![
        page("/healthz", site::health::show),
        page("/static/{version}/{file:.+}", assets::serve),
        page("/app.webmanifest", site::installing::manifest),
        page("/service-worker.js", site::installing::service_worker),
    ]
}

fn site_routes() -> Vec<Route> {
    vec![
        page("/", site::home::show),
        form("/sign-in", site::sign_in::show, site::sign_in::post),
        form("/recover", site::recovery::show, site::recovery::post),
        form("/recover/confirm", site::recovery::show_confirm, site::recovery::confirm),
        form("/account", site::account::show, site::account::post),
        form("/notifications", site::notifications::show, site::notifications::post),
        page("/offline", site::installing::offline),
        page("/archive", site::home::archive),
        page("/account/data.json", site::own_data::download),
        form("/account/delete", site::own_data::show_deletion, site::own_data::delete),
        form("/downloads/{key}", admin::download::show, admin::download::post),
        form("/link/{token}", site::link::show, site::link::post),
        form("/confirm/{token}", site::mail::show_confirm, site::mail::confirm),
        form("/unsubscribe/{token}", site::mail::show_unsubscribe, site::mail::unsubscribe),
        page("/calendar/{token}.ics", campaign::calendar::feed),
        form("/campaigns/new", site::new_campaign::show, site::new_campaign::post),
        form("/join/{token}", site::join::show, site::join::post),
        form("/seat/{token}", site::seat_link::show, site::seat_link::post),
    ]
}

fn admin_routes() -> Vec<Route> {
    vec![
        form("/status", admin::status::show, admin::status::post),
        form("/people", admin::people::show, admin::people::post),
        form("/people/{account}", admin::person::show, admin::person::post),
        form("/admin/campaigns", admin::campaigns::show, admin::campaigns::post),
        form("/admin/campaigns/{slug}", admin::campaign::show, admin::campaign::post),
        form("/admin/mail", admin::mail::show, admin::mail::post),
    ]
}

fn campaign_routes() -> Vec<Route> {
    vec![
        form("", campaign::map::show, campaign::map::post),
        page("/locations", campaign::locations::list),
        page("/locations/{location}", campaign::locations::show),
        page("/locations.csv", campaign::locations_file::csv),
        page("/locations.xlsx", campaign::locations_file::xlsx),
        page("/map.png", campaign::map_png::show),
        page("/outlines/{version}/{outlines}.svg", map_outlines::show),
        page("/pictures/{key}.jpg", chronicle::story_section::picture),
        page("/battles", campaign::battles::list),
        form("/battles/{turn}/{battle}", campaign::battle::show, campaign::battle::post),
        form("/tonight", campaign::tonight::show, campaign::tonight::post),
        form("/new-game", campaign::new_game::show, campaign::new_game::post),
        form("/claim", campaign::land_claim::show, campaign::land_claim::post),
        form("/deeds", campaign::deeds::show, campaign::deeds::post),
        form("/cards", campaign::cards::show, campaign::cards::post),
        form("/teams/{team}", campaign::team::show, campaign::team::post),
        form("/standings", campaign::standings::show, campaign::standings::post),
        page("/victory", campaign::standings::victory),
        page("/chronicle", chronicle::list),
        page("/chronicle/{turn}", chronicle::show),
        page("/book", chronicle::book::show),
        page("/log", chronicle::log),
        page("/dice", campaign::dice::show),
        form("/board", diplomacy::show_board, diplomacy::post_board),
        page("/letters", diplomacy::list_letters),
        form("/letters/{member}", diplomacy::show_letters, diplomacy::post_letter),
        page("/rules", campaign::rulebook::show),
        page("/rules.toml", campaign::rulebook::export),
        form("/reminders", campaign::calendar::show, campaign::calendar::post),
        form("/take-seat", campaign::identity::show_new, campaign::identity::post_new),
        form("/seats/{seat}", campaign::seat::show, campaign::seat::post),
        form("/seats/{seat}/army", army::list::show, army::list::post),
        form("/seats/{seat}/army/import", army::import::show, army::import::post),
        form("/seats/{seat}/army/update", army::update::show, army::update::post),
        form("/seats/{seat}/units/{unit}", army::unit::show, army::unit::post),
        form("/seats/{seat}/heroes/{unit}", chronicle::hero::show, chronicle::hero::post),
        form("/seats/{seat}/purchases", army::purchases::show, army::purchases::post),
        form("/seats/{seat}/banner", campaign::identity::show, campaign::identity::post),
        form("/seats/{seat}/sheet", campaign::map::show_for_seat, campaign::map::post_for_seat),
        Route::new("/view-as").with_post(desk::view_as::post),
    ]
}

fn desk_routes() -> Vec<Route> {
    vec![
        form("/desk", desk::turn::show, desk::turn::post),
        form("/desk/draft", desk::draft::show, desk::draft::post),
        form("/desk/summary", desk::summary::show, desk::summary::post),
        form("/desk/people", desk::people::show, desk::people::post),
        form("/desk/armies", desk::armies::show, desk::armies::post),
        form("/desk/armies/{seat}", desk::armies::show_grants, desk::armies::post_grants),
        form("/desk/rulings", desk::corrections::show, desk::corrections::post),
        form("/desk/secrets", desk::secrets::show, desk::secrets::post),
        form("/desk/settings", desk::settings::show, desk::settings::post),
        form("/desk/map", desk::new_island::show, desk::new_island::post),
        form("/desk/editor", desk::editor::show, desk::editor::post),
        page("/desk/editor/locations.csv", campaign::locations_file::sketch_csv),
        page("/desk/editor/locations.xlsx", campaign::locations_file::sketch_xlsx),
        form("/desk/editor/import", desk::editor::import::show, desk::editor::import::post),
        form("/desk/editor/fairness", desk::editor::fairness::show, desk::editor::fairness::post),
        form("/desk/move-in", desk::move_in::show, desk::move_in::post),
        form("/desk/rules", desk::house_rules::show, desk::house_rules::post),
        form("/desk/rules/{part}", desk::house_rules::show_part, desk::house_rules::post_part),
        form("/desk/chats", desk::chats::show, desk::chats::post),
        form("/desk/sequel", desk::sequel::show, desk::sequel::post),
    ]
}

fn fleet_routes() -> Vec<Route> {
    vec![
        form("", fleet::games::show, fleet::games::post),
        page("/how-to-play", fleet::guide::how_to_play),
        page("/cards", fleet::guide::cards),
        form("/join/{token}", fleet::join::show, fleet::join::post),
        form("/{key}", fleet::table::show, fleet::table::post),
        page("/{key}/events", fleet::events::show),
    ]
}

/// Each with the start of its addresses.
fn sections(demo: bool) -> [(&'static str, Vec<Route>); 3] {
    let demo = demo.then(|| form("/demo", site::demo::show, site::demo::post));
    [
        ("/c/{slug}", campaign_routes().into_iter().chain(desk_routes()).collect()),
        ("/fleet", fleet_routes()),
        ("", site_routes().into_iter().chain(admin_routes()).chain(demo).collect()),
    ]
}

pub fn plain(config: &mut ServiceConfig) {
    for route in plain_routes() {
        config.service(route.resource);
    }
}

pub fn pages(demo: bool) -> Scope {
    let section = |(start, routes): (&str, Vec<Route>)| {
        let scope = web::scope(start).default_service(web::to(async || -> Response { Err(WebError::NotFound) }));
        routes.into_iter().fold(scope, |scope, route| route.add_to(scope))
    };
    sections(demo).into_iter().map(section).fold(web::scope(""), Scope::service)
}

/// For plain HTTP beside HTTPS.
pub fn redirect_to(public_url: String) -> Scope {
    web::scope("").default_service(web::to(move |request: HttpRequest| {
        let page = request.uri().path_and_query().map_or("/", |page| page.as_str());
        ready(HttpResponse::PermanentRedirect().insert_header((LOCATION, format!("{public_url}{page}"))).finish())
    }))
}

pub struct Endpoint {
    pub pattern: String,
    pub reads: bool,
    pub writes: bool,
}

/// All that `serve` answers.
pub fn endpoints() -> Vec<Endpoint> {
    let sections = [("", plain_routes())].into_iter().chain(sections(false));
    let routes = sections.flat_map(|(start, routes)| routes.into_iter().map(move |route| (start, route.endpoint)));
    routes.map(|(start, endpoint)| Endpoint { pattern: format!("{start}{}", endpoint.pattern), ..endpoint }).collect()
}

struct Route {
    endpoint: Endpoint,
    resource: Resource,
}

impl Route {
    fn new(pattern: &str) -> Route {
        let endpoint = Endpoint { pattern: pattern.into(), reads: false, writes: false };
        Route { endpoint, resource: web::resource(pattern) }
    }

    fn add_to(self, scope: Scope) -> Scope {
        scope.service(self.resource.wrap(from_fn(panics::as_errors)))
    }

    fn with_post<A: FromRequest + 'static>(self, receive: impl Handler<A, Output = Response>) -> Route {
        Route {
            endpoint: Endpoint { writes: true, ..self.endpoint },
            resource: self.resource.route(post().to(receive)),
        }
    }
}

fn page<A: FromRequest + 'static>(pattern: &str, show: impl Handler<A, Output = Response>) -> Route {
    let Route { endpoint, resource } = Route::new(pattern);
    let resource = resource.route(get().to(show.clone())).route(head().to(show));
    Route { endpoint: Endpoint { reads: true, ..endpoint }, resource }
}

fn form<A: FromRequest + 'static, B: FromRequest + 'static>(
    pattern: &str,
    show: impl Handler<A, Output = Response>,
    receive: impl Handler<B, Output = Response>,
) -> Route {
    page(pattern, show).with_post(receive)
}

#[cfg(test)]
mod tests {
    use actix_web::test;
    use actix_web::web::Data;

    use super::*;
    use crate::app::App;
    use crate::web::Settings;
    use crate::web::middleware::around_page;

    #[actix_web::test]
    async fn a_panic_gives_the_apology_page() {
        let pages = page("/", async || -> Response { panic!("on purpose") }).add_to(web::scope(""));
        let site = actix_web::App::new().app_data(Data::new(App::offline())).app_data(Data::new(Settings::default()));
        let site = test::init_service(site.service(pages.wrap(from_fn(around_page)))).await;
        let response = test::call_service(&site, test::TestRequest::default().to_request()).await;
        assert_eq!(response.status(), 500);
        assert!(str::from_utf8(&test::read_body(response).await).unwrap().contains("Sorry, something broke"));
    }
}
