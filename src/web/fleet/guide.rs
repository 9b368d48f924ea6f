//! How to play, and every card.

use askama::Template;
use rules::fleet::{CONTENT, CardId, CharacterId, Colour, Ship, Skill};
use strum::VariantArray;

use crate::web::Response;
use crate::web::request::RequestContext;
use crate::wording::fleet::FleetWords;
use crate::{urls, wording};

/// In the order that one would teach it, each with its number of paragraphs.
const LESSONS: [(&str, usize); 9] = [
    ("goal", 2),
    ("board", 2),
    ("turn", 4),
    ("crisis", 2),
    ("check", 3),
    ("jump", 2),
    ("traitors", 3),
    ("setup", 2),
    ("online", 3),
];

#[derive(Template)]
#[template(path = "fleet/how_to_play.html")]
struct HowToPlayPage<'a> {
    cx: &'a RequestContext,
    words: FleetWords<'a>,
}

#[derive(Template)]
#[template(path = "fleet/cards.html")]
struct CardsPage<'a> {
    cx: &'a RequestContext,
    words: FleetWords<'a>,
}

pub async fn how_to_play(request: RequestContext) -> Response {
    request.render(&HowToPlayPage { cx: &request, words: FleetWords::new(request.lang) })
}

pub async fn cards(request: RequestContext) -> Response {
    request.render(&CardsPage { cx: &request, words: FleetWords::new(request.lang) })
}

impl HowToPlayPage<'_> {
    fn paragraphs(&self, lesson: &str, count: &usize) -> Vec<String> {
        (1..=*count)
            .map(|number| self.cx.lang.named("fleet_lesson", &format!("{lesson}-{number}")).to_string())
            .collect()
    }
}

impl CardsPage<'_> {
    /// One of each effect, with the values that have it.
    fn skills(&self) -> Vec<(Skill, &'static str)> {
        let pair = |&colour| [(Skill { colour, value: 1 }, "1–2"), (Skill { colour, value: 3 }, "3–5")];
        Colour::VARIANTS.iter().flat_map(pair).collect()
    }

    fn decks(&self) -> [(&'static str, Vec<CardId>); 5] {
        let decks = [
            ("fleet-powers", &CONTENT.powers),
            ("fleet-decrees", &CONTENT.decrees),
            ("fleet-destinations", &CONTENT.destinations),
            ("fleet-crises", &CONTENT.crises),
            ("fleet-majors", &CONTENT.majors),
        ];
        decks.map(|(title, deck)| (title, CardId::all(deck)))
    }
}
