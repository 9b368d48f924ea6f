//! The map as SVG, drawn from one viewer's view.

use std::collections::BTreeSet;

use askama::Template;

use super::scene::Scene;
use super::visit::Visit;
use crate::cartography::{self, Drawing, Point};
use crate::rules::campaign::{Board, Kind, Location, LocationId, Order, Resolution, SeatId};

/// Longer names take two lines.
const LONGEST_LINE: usize = 13;
const SYMBOL_WIDTH: i32 = 24;

#[derive(Template)]
#[template(path = "parts/map.html")]
pub struct Picture<'a> {
    v: &'a Visit,
    drawing: &'a Drawing,
    lands: Vec<Land<'a>>,
    realms: Vec<Realm<'a>>,
    arrows: Vec<Arrow>,
    /// Where a small screen starts out looking.
    focus: Option<Point>,
    picked: Option<LocationId>,
}

struct Land<'a> {
    id: LocationId,
    path: &'a str,
    terrain: &'static str,
    centre: Point,
    name: &'a str,
    /// Its owner's colour and emblem.
    owner: Option<(&'static str, &'static str)>,
    /// Names in `symbols.svg`.
    symbols: Vec<&'static str>,
    at_stake: bool,
    /// The colour of the army that a draft gives it to.
    falling_to: Option<&'static str>,
    card: Option<Card>,
}

/// What a tap on a location shows.
struct Card {
    url: String,
    owner: String,
    facts: String,
    lore: String,
}

struct Realm<'a> {
    seat: SeatId,
    colour: &'static str,
    path: &'a str,
}

struct Arrow {
    path: String,
    verb: &'static str,
}

impl<'a> Picture<'a> {
    /// A map that nobody stands on yet.
    pub fn bare(v: &'a Visit, board: &'a Board, drawing: &'a Drawing) -> Picture<'a> {
        let land = |(id, location): (LocationId, &'a Location)| {
            let region = &drawing.regions[&id];
            let (path, terrain, centre) = (region.path.as_str(), region.terrain, region.centre);
            Land {
                id,
                path,
                terrain,
                centre,
                name: v.text(&location.name),
                owner: None,
                symbols: landmarks(location),
                at_stake: false,
                falling_to: None,
                card: None,
            }
        };
        Picture {
            v,
            drawing,
            lands: board.iter().map(land).collect(),
            realms: Vec::new(),
            arrows: Vec::new(),
            focus: None,
            picked: None,
        }
    }

    pub fn of(scene: &'a Scene) -> Picture<'a> {
        let (view, drawing) = (scene.view(), scene.access.drawing());
        let banner = |seat: SeatId| &view.players[&seat].banner;
        let mut picture = Picture::bare(scene, &view.board, drawing);
        for land in &mut picture.lands {
            let owner = view.board[land.id].owner;
            land.owner = owner.map(|seat| (banner(seat).colour.into(), banner(seat).emblem.into()));
            land.symbols.extend(view.knows_city(land.id).then_some("city"));
            land.symbols.extend(owner.filter(|seat| view.players[seat].hero == land.id).map(|_| "hero"));
            if view.board[land.id].locked {
                land.at_stake = true;
                land.symbols.push("battle");
            }
            land.card = Some(Card {
                url: scene.location_url(&land.id),
                owner: owner.map(|seat| banner(seat).army.clone()).unwrap_or_default(),
                facts: scene.facts(&land.id),
                lore: scene.lore_in_brief(&land.id),
            });
        }
        let realm = |(&seat, path): (&SeatId, &'a String)| Realm { seat, colour: banner(seat).colour.into(), path };
        picture.realms = drawing.realms.iter().map(realm).collect();
        match view.viewer.seat {
            Some(seat) => picture.looking_at(view.players[&seat].hero),
            None => picture,
        }
    }

    pub fn looking_at(mut self, id: LocationId) -> Picture<'a> {
        self.focus = Some(self.drawing.regions[&id].centre);
        self
    }

    /// With one location outlined.
    pub fn picking(self, id: LocationId) -> Picture<'a> {
        Picture { picked: Some(id), ..self.looking_at(id) }
    }

    /// With a turn's moves, attacks, fortifying and battles.
    pub fn showing(mut self, resolution: &Resolution) -> Picture<'a> {
        let stakes: BTreeSet<_> = resolution.battles.iter().flat_map(|battle| &battle.stakes).collect();
        let fortified = |id| resolution.deeds.iter().any(|deed| deed.order == Order::Fortify { at: id });
        for land in &mut self.lands {
            land.at_stake |= stakes.contains(&land.id);
            land.symbols.extend(fortified(land.id).then_some("fortified"));
            land.symbols.extend(stakes.contains(&land.id).then_some("battle"));
        }
        self.with_arrows(resolution.deeds.iter().map(|deed| deed.order).filter(|order| order.is_advance()))
    }

    /// With the captures of a resolution that is not published yet.
    pub fn foreseeing(mut self, scene: &Scene, resolution: &Resolution) -> Picture<'a> {
        for land in &mut self.lands {
            let capture = resolution.taken().find(|advance| advance.to == land.id);
            land.falling_to = capture.map(|advance| scene.banner(&advance.seat).colour.into());
        }
        self.showing(resolution)
    }

    pub fn with_arrows(mut self, orders: impl Iterator<Item = Order>) -> Picture<'a> {
        let centre = |id| self.drawing.regions[&id].centre;
        let arrows = orders.filter(|order| order.start() != order.target()).map(|order| Arrow {
            path: cartography::arrow(centre(order.start()), centre(order.target())),
            verb: order.verb(),
        });
        self.arrows.extend(arrows);
        self
    }
}

fn landmarks(location: &Location) -> Vec<&'static str> {
    let kind = match location.kind {
        Kind::Key if location.revealed_on.is_some() => Some("key-revealed"),
        Kind::Key => Some("key"),
        Kind::Anomaly => Some("anomaly"),
        Kind::Plain | Kind::City => location.razed.then_some("ruin"),
    };
    location.base.then_some("base").into_iter().chain(kind).collect()
}

impl Land<'_> {
    fn lines(&self) -> Vec<&str> {
        let split = self.name.split_once(' ').filter(|_| self.name.chars().count() > LONGEST_LINE);
        split.map_or(vec![self.name], |(first, second)| vec![first, second])
    }

    /// The emblem stands just left of the number, however many digits that has.
    fn emblem_x(&self) -> i32 {
        match self.id.0 {
            ..10 => -13,
            10..100 => -18,
            _ => -23,
        }
    }

    /// Each symbol with its left edge, in a row centred on the location.
    fn row(&self) -> impl Iterator<Item = (i32, &&'static str)> {
        let width: i32 = self.symbols.iter().map(|_| SYMBOL_WIDTH).sum();
        (0..).map(move |index| index * SYMBOL_WIDTH - width / 2).zip(&self.symbols)
    }
}
