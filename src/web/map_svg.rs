//! The map as SVG, drawn from one viewer's view.

use std::collections::BTreeSet;

use askama::Template;
use maps::{Drawing, MapKind, PictureLayout, Point};
use rules::campaign::{
    Advance, Board, CardHolder, FullMap, Location, LocationId, LocationKind, Order, Pairing, Resolution, Ruleset,
    TeamId, TurnNumber,
};

use crate::app::history::PastView;
use crate::web::assets;
use crate::web::campaign::context::CampaignContext;
use crate::web::map_outlines::{LandOutlines, OutlineFiles, RealmOutlines};
use crate::wording::{self, Language};

/// The length of the ring around a planet, and of the bar under a name, that show the shares of influence.
const RING_LENGTH: i32 = 195;
const BAR_LENGTH: i32 = 54;
/// Longer names take two lines.
const MAX_LINE_LEN: usize = 13;
const SYMBOL_WIDTH: i32 = 24;
const NAME_HEIGHT: i32 = 16;

#[derive(Template)]
#[template(path = "parts/map.html")]
pub struct MapSvg<'a> {
    lang: Language,
    drawing: &'a Drawing,
    /// None if the outlines are in the page.
    files: Option<OutlineFiles>,
    lands: Vec<Land<'a>>,
    realms: Vec<Realm>,
    arrows: Vec<Arrow>,
    /// Where a small screen starts out looking.
    focus: Option<Point>,
    picked: Option<LocationId>,
    marked: Vec<LocationId>,
    doubtful: Vec<LocationId>,
    /// The addresses of the picture under it, and of the symbols.
    backdrop: Option<String>,
    symbols: String,
    pub storm_lifts_on: Option<TurnNumber>,
    /// The names in `symbols.svg` that the rules can put on it.
    pub legend: Vec<&'static str>,
    pub shows_influence: bool,
}

struct Land<'a> {
    id: LocationId,
    terrain: &'static str,
    centre: Point,
    name: &'a str,
    shows_name: bool,
    /// Its owner's colour and emblem.
    owner: Option<(&'static str, &'static str)>,
    /// Names in `symbols.svg`.
    symbols: Vec<&'static str>,
    at_stake: bool,
    /// The colour of the army that a draft gives it to.
    falling_to: Option<&'static str>,
    card: Option<Card>,
    /// Each team's colour and influence, if that is above 0.
    influence: Vec<(&'static str, i32)>,
}

/// A stretch of a ring or a bar.
struct Share {
    colour: &'static str,
    start: i32,
    length: i32,
}

/// What a tap on a location shows.
#[derive(Default)]
struct Card {
    url: String,
    owner: String,
    facts: String,
    hidden_facts: String,
}

struct Realm {
    team: TeamId,
    colour: &'static str,
}

struct Arrow {
    path: String,
    verb: &'static str,
}

impl<'a> MapSvg<'a> {
    /// A map that nobody stands on yet.
    pub fn bare(lang: Language, board: &'a Board, drawing: &'a Drawing) -> MapSvg<'a> {
        let land = |(id, location): (LocationId, &'a Location)| {
            let region = &drawing.regions[&id];
            Land {
                id,
                terrain: region.terrain,
                centre: region.centre,
                name: lang.text(&location.name),
                shows_name: !drawing.hides_names,
                owner: None,
                symbols: landmarks(location),
                at_stake: false,
                falling_to: None,
                card: None,
                influence: Vec::new(),
            }
        };
        MapSvg {
            lang,
            drawing,
            files: None,
            lands: board.iter().map(land).collect(),
            realms: Vec::new(),
            arrows: Vec::new(),
            focus: None,
            picked: None,
            marked: Vec::new(),
            doubtful: Vec::new(),
            backdrop: None,
            symbols: assets::url("symbols.svg"),
            storm_lifts_on: None,
            legend: Vec::new(),
            shows_influence: false,
        }
    }

    /// With its owners.
    fn held(cx: &'a CampaignContext, board: &'a Board, drawing: &'a Drawing) -> MapSvg<'a> {
        let mut map = MapSvg::bare(cx.lang, board, drawing);
        // A curator's unsaved map may name a team that has gone since.
        let look = |team: &TeamId| cx.view().teams.get(team).map(|team| (team.colour.into(), team.emblem.into()));
        for land in &mut map.lands {
            let location = &board[land.id];
            land.owner = location.owner.as_ref().and_then(look);
            let shares = location.influence.iter().filter(|&(_, &amount)| amount > 0);
            land.influence = shares.filter_map(|(team, &amount)| Some((look(team)?.0, amount))).collect();
        }
        let realm = |&team: &TeamId| Some(Realm { team, colour: look(&team)?.0 });
        map.realms = drawing.realms.keys().filter_map(realm).collect();
        let rules = &cx.view().rules;
        let backdrop = drawing.backdrop.as_ref().map(|key| cx.urls.picture(key));
        MapSvg { backdrop, legend: legend(rules), shows_influence: rules.has_influence(), ..map }
    }

    /// A curator's unsaved map. Each location leads to its `url`.
    pub fn sketched(
        cx: &'a CampaignContext,
        full_map: &'a FullMap,
        drawing: &'a Drawing,
        url: impl Fn(LocationId) -> String,
    ) -> MapSvg<'a> {
        let mut map = MapSvg::held(cx, &full_map.board, drawing);
        for land in &mut map.lands {
            land.symbols.extend(full_map.hidden_facts[&land.id].city.then_some("city"));
            land.card = Some(Card { url: url(land.id), ..Card::default() });
        }
        map
    }

    pub fn of(cx: &'a CampaignContext) -> MapSvg<'a> {
        MapSvg { files: Some(OutlineFiles::of(cx)), ..MapSvg::then(cx, None) }
    }

    /// As the viewer saw it in the past, or with None as they see it now.
    pub fn then(cx: &'a CampaignContext, past: Option<&'a PastView>) -> MapSvg<'a> {
        let view = past.map_or(cx.view(), |past| &past.view);
        let drawing = past.map_or(cx.access.drawing(), |past| &past.drawing);
        let mut map = MapSvg::held(cx, &view.board, drawing);
        for land in &mut map.lands {
            let owner = view.board[land.id].owner;
            land.symbols.extend(view.knows_city(land.id).then_some("city"));
            land.symbols.extend(view.heroes_at(land.id).next().map(|_| "hero"));
            land.symbols.extend(
                view.cards_in_force().any(|placed| placed.holder == CardHolder::Location(land.id)).then_some("card"),
            );
            if view.board[land.id].locked {
                land.stake();
            }
            land.card = Some(Card {
                url: cx.urls.location(&land.id),
                owner: owner.map(|team| cx.words().team(&team).into()).unwrap_or_default(),
                facts: wording::locations::facts_in(&cx.words(), view, &land.id),
                hidden_facts: wording::locations::cards_in_brief(&cx.words(), view, &land.id),
            });
        }
        map.storm_lifts_on = view.storm_lifts_on();
        match view.viewer.seat.filter(|_| view.rules.has_orders()) {
            Some(seat) => map.looking_at(view.players[&seat].hero),
            None => map,
        }
    }

    pub fn looking_at(self, id: LocationId) -> MapSvg<'a> {
        MapSvg { focus: self.centre(id), ..self }
    }

    /// A small screen starts out showing all of it.
    pub fn whole(self) -> MapSvg<'a> {
        MapSvg { focus: None, ..self }
    }

    /// For a document that has the symbols in it.
    pub fn self_contained(self) -> MapSvg<'a> {
        MapSvg { symbols: String::new(), ..self }
    }

    /// What stands before the `#` in a link to an outline: of the land, and of a realm.
    fn outline_files(&self) -> (&str, &str) {
        self.files.as_ref().map_or(("", ""), |files| (&files.land, &files.realms))
    }

    /// The kinds of line that it has, and that its legend should explain.
    pub fn ways(&self) -> Vec<&'static str> {
        let ways = [(self.way(), &self.drawing.routes), ("wall", &self.drawing.walls)];
        ways.into_iter().filter(|(_, path)| !path.is_empty()).map(|(name, _)| name).collect()
    }

    /// People tap a territory on its name. If the picture's own names are all that it has, the number goes under them.
    fn number_offset(&self) -> i32 {
        if self.drawing.layout == PictureLayout::Traced && self.drawing.hides_names { NAME_HEIGHT } else { 0 }
    }

    /// What joins two neighbours that do not touch.
    fn way(&self) -> &'static str {
        match self.drawing.layout {
            _ if self.is_star_map() => "lane",
            PictureLayout::Markers => "link",
            PictureLayout::Traced | PictureLayout::Areas => "route",
        }
    }

    pub fn is_star_map(&self) -> bool {
        self.drawing.kind == MapKind::Stars && self.backdrop.is_none()
    }

    /// For the stylesheet.
    fn kind(&self) -> &'static str {
        match self.drawing.layout {
            _ if self.backdrop.is_none() => self.drawing.kind.into(),
            PictureLayout::Traced => "pictured traced",
            PictureLayout::Markers => "pictured markers",
            PictureLayout::Areas => "pictured",
        }
    }

    /// None for a location that has been taken off the map.
    fn centre(&self, id: LocationId) -> Option<Point> {
        self.drawing.regions.get(&id).map(|region| region.centre)
    }

    pub fn marking<'b>(self, ids: impl IntoIterator<Item = &'b LocationId>) -> MapSvg<'a> {
        MapSvg { marked: ids.into_iter().copied().collect(), ..self }
    }

    pub fn doubting<'b>(self, ids: impl IntoIterator<Item = &'b LocationId>) -> MapSvg<'a> {
        MapSvg { doubtful: ids.into_iter().copied().collect(), ..self }
    }

    /// With one battle, and the orders that led to it.
    pub fn fighting(mut self, pairing: &Pairing) -> MapSvg<'a> {
        self.lands.iter_mut().filter(|land| pairing.locations().any(|id| id == land.id)).for_each(Land::stake);
        let attacks = pairing.advances.iter().map(|&Advance { from, to, .. }| Order::Attack { from, to });
        let focus = pairing.locations().next().and_then(|id| self.centre(id));
        MapSvg { focus, ..self.with_arrows(attacks) }
    }

    /// With one location outlined.
    pub fn picking(self, id: LocationId) -> MapSvg<'a> {
        MapSvg { picked: Some(id), ..self.looking_at(id) }
    }

    /// With a turn's moves, attacks, fortifying and battles, if it has been resolved.
    pub fn showing(mut self, resolution: Option<&Resolution>) -> MapSvg<'a> {
        let Some(resolution) = resolution else { return self };
        let stakes: BTreeSet<_> = resolution.battles.iter().flat_map(Pairing::locations).collect();
        let fortified =
            |id| resolution.resolved_orders.iter().any(|resolved| resolved.order == Order::Fortify { at: id });
        for land in &mut self.lands {
            land.symbols.extend(fortified(land.id).then_some("fortified"));
            if stakes.contains(&land.id) {
                land.stake();
            }
        }
        self.with_arrows(
            resolution.resolved_orders.iter().map(|resolved| resolved.order).filter(|order| order.is_advance()),
        )
    }

    /// With the captures of a resolution that is not published yet.
    pub fn previewing(mut self, cx: &CampaignContext, resolution: &Resolution) -> MapSvg<'a> {
        for land in &mut self.lands {
            let capture = resolution.taken().find(|advance| advance.to == land.id);
            land.falling_to = capture.map(|advance| cx.words().identity(&advance.seat).colour.into());
        }
        self.showing(Some(resolution))
    }

    pub fn with_arrows(mut self, orders: impl Iterator<Item = Order>) -> MapSvg<'a> {
        let arrow = |order: Order| {
            let path = maps::arrow(self.centre(order.start())?, self.centre(order.target())?);
            Some(Arrow { path, verb: order.verb() })
        };
        let arrows: Vec<_> = orders.filter(|order| order.start() != order.target()).filter_map(arrow).collect();
        self.arrows.extend(arrows);
        self
    }
}

fn legend(rules: &Ruleset) -> Vec<&'static str> {
    let symbols = [
        ("base", rules.land.bases),
        ("hero", rules.has_orders()),
        ("city", rules.has_cities()),
        ("ruin", rules.has_cities()),
        ("key", rules.land.keys && rules.has_orders()),
        ("key-revealed", rules.land.keys),
        ("anomaly", rules.land.anomaly),
        ("battle", rules.has_orders() || (rules.games.paired && rules.locates_games())),
        ("fortified", rules.has_orders()),
        ("card", !rules.cards.is_empty()),
    ];
    symbols.into_iter().filter_map(|(name, is_used)| is_used.then_some(name)).collect()
}

fn landmarks(location: &Location) -> Vec<&'static str> {
    let kind = match location.kind {
        LocationKind::Key if location.revealed_on.is_some() => Some("key-revealed"),
        LocationKind::Key => Some("key"),
        LocationKind::Anomaly => Some("anomaly"),
        LocationKind::Plain | LocationKind::City => location.razed.then_some("ruin"),
    };
    location.base.then_some("base").into_iter().chain(kind).collect()
}

impl Land<'_> {
    fn stake(&mut self) {
        self.symbols.extend((!self.at_stake).then_some("battle"));
        self.at_stake = true;
    }

    /// Laid end to end over `length`.
    fn shares(&self, length: &i32) -> Vec<Share> {
        let total: i32 = self.influence.iter().map(|(_, amount)| amount).sum();
        let mut before = 0;
        let share = |&(colour, amount): &(_, i32)| {
            let start = before * length / total;
            before += amount;
            Share { colour, start, length: before * length / total - start }
        };
        self.influence.iter().map(share).collect()
    }

    fn lines(&self) -> Vec<&str> {
        if !self.shows_name {
            return Vec::new();
        }
        let split = self.name.split_once(' ').filter(|_| self.name.chars().count() > MAX_LINE_LEN);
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
