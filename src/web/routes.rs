//! Every address of the site. Who may use one is said by its handler's parameter: `Scene`, `Curator`, `Admin` and so on.

use actix_web::web::{self, ServiceConfig, get, post};
use actix_web::{FromRequest, Handler, Resource, Scope};

use super::campaign::{self, army, chronicle, desk, diplomacy};
use super::error::Error;
use super::{Answer, assets, fleet, site};

/// Routes with no language, cookie or form.
pub fn plain(config: &mut ServiceConfig) {
    config
        .route("/healthz", get().to(site::home::health))
        .route("/static/{version}/{file:.+}", get().to(assets::serve));
}

pub fn pages(demo: bool) -> Scope {
    let pages = web::scope("")
        .service(page("/", site::home::show))
        .service(form("/sign-in", site::sign_in::show, site::sign_in::post))
        .service(form("/account", site::account::show, site::account::post))
        .service(form("/people", site::people::show, site::people::post))
        .service(form("/link/{token}", site::link::show, site::link::post))
        .service(form("/confirm/{token}", site::mail::show_confirm, site::mail::confirm))
        .service(form("/unsubscribe/{token}", site::mail::show_unsubscribe, site::mail::unsubscribe))
        .service(page("/calendar/{token}.ics", campaign::calendar::feed))
        .service(form("/campaigns/new", site::founding::show, site::founding::post))
        .service(form("/join/{token}", site::join::show, site::join::post))
        .service(form("/seat/{token}", site::seat_link::show, site::seat_link::post))
        .service(campaign_pages())
        .service(fleet_pages())
        .default_service(web::to(async || -> Answer { Err(Error::NotFound) }));
    if demo { pages.service(form("/demo", site::demo::show, site::demo::post)) } else { pages }
}

fn campaign_pages() -> Scope {
    web::scope("/c/{slug}")
        .service(form("", campaign::map::show, campaign::map::post))
        .service(page("/locations", campaign::locations::list))
        .service(page("/locations/{location}", campaign::locations::show))
        .service(page("/locations.csv", campaign::table::csv))
        .service(page("/locations.xlsx", campaign::table::xlsx))
        .service(page("/map.png", campaign::poster::show))
        .service(page("/pictures/{key}.jpg", chronicle::tales::picture))
        .service(page("/battles", campaign::battles::list))
        .service(form("/battles/{turn}/{battle}", campaign::battle::show, campaign::battle::post))
        .service(page("/standings", campaign::standings::show))
        .service(page("/victory", campaign::standings::victory))
        .service(page("/chronicle", chronicle::list))
        .service(page("/chronicle/{turn}", chronicle::show))
        .service(page("/book", chronicle::book::show))
        .service(page("/log", chronicle::log))
        .service(page("/dice", campaign::dice::show))
        .service(form("/board", diplomacy::show_board, diplomacy::post_board))
        .service(page("/letters", diplomacy::list_letters))
        .service(form("/letters/{member}", diplomacy::show_letters, diplomacy::post_letter))
        .route("/view-as", post().to(desk::view_as::post))
        .service(page("/rules", campaign::rulebook::show))
        .service(page("/rules.toml", campaign::rulebook::export))
        .service(form("/reminders", campaign::calendar::show, campaign::calendar::post))
        .service(form("/take-seat", campaign::banner::show_new, campaign::banner::post_new))
        .service(form("/seats/{seat}", campaign::seat::show, campaign::seat::post))
        .service(form("/seats/{seat}/army", army::list::show, army::list::post))
        .service(form("/seats/{seat}/army/import", army::import::show, army::import::post))
        .service(form("/seats/{seat}/units/{unit}", army::unit::show, army::unit::post))
        .service(form("/seats/{seat}/heroes/{unit}", chronicle::hero::show, chronicle::hero::post))
        .service(form("/seats/{seat}/purchases", army::purchases::show, army::purchases::post))
        .service(form("/seats/{seat}/banner", campaign::banner::show, campaign::banner::post))
        .service(form("/seats/{seat}/sheet", campaign::map::show_for_seat, campaign::map::post_for_seat))
        .service(desk_pages())
}

fn desk_pages() -> Scope {
    web::scope("/desk")
        .service(form("", desk::turn::show, desk::turn::post))
        .service(form("/draft", desk::draft::show, desk::draft::post))
        .service(form("/summary", desk::summary::show, desk::summary::post))
        .service(form("/people", desk::people::show, desk::people::post))
        .service(form("/armies", desk::armies::show, desk::armies::post))
        .service(form("/armies/{seat}", desk::armies::show_charter, desk::armies::post_charter))
        .service(form("/rulings", desk::rulings::show, desk::rulings::post))
        .service(form("/secrets", desk::secrets::show, desk::secrets::post))
        .service(form("/settings", desk::settings::show, desk::settings::post))
        .service(form("/map", desk::redraw::show, desk::redraw::post))
        .service(form("/editor", desk::editor::show, desk::editor::post))
        .service(form("/editor/import", desk::editor::import::show, desk::editor::import::post))
        .service(form("/editor/fairness", desk::editor::fairness::show, desk::editor::fairness::post))
        .service(form("/move-in", desk::move_in::show, desk::move_in::post))
        .service(form("/rules", desk::house_rules::show, desk::house_rules::post))
        .service(form("/rules/{part}", desk::house_rules::show_part, desk::house_rules::post_part))
        .service(form("/chats", desk::chats::show, desk::chats::post))
        .service(form("/sequel", desk::sequel::show, desk::sequel::post))
}

fn fleet_pages() -> Scope {
    web::scope("/fleet")
        .service(form("", fleet::hall::show, fleet::hall::post))
        .service(page("/how-to-play", fleet::guide::how_to_play))
        .service(page("/cards", fleet::guide::cards))
        .service(form("/join/{token}", fleet::join::show, fleet::join::post))
        .service(form("/{key}", fleet::table::show, fleet::table::post))
        .route("/{key}/events", get().to(fleet::events::show))
}

fn page<A: FromRequest + 'static>(path: &str, show: impl Handler<A, Output = Answer>) -> Resource {
    web::resource(path).route(get().to(show.clone())).route(web::head().to(show))
}

fn form<A: FromRequest + 'static, B: FromRequest + 'static>(
    path: &str,
    show: impl Handler<A, Output = Answer>,
    receive: impl Handler<B, Output = Answer>,
) -> Resource {
    page(path, show).route(post().to(receive))
}
