//! How to play, and every card.

use askama::Template;
use strum::VariantArray;

use super::words::Words;
use crate::rules::fleet::{CONTENT, CardId, CharacterId, Colour, Ship, Skill};
use crate::web::Answer;
use crate::web::visit::Visit;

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
    v: &'a Visit,
    w: Words<'a>,
}

#[derive(Template)]
#[template(path = "fleet/cards.html")]
struct CardsPage<'a> {
    v: &'a Visit,
    w: Words<'a>,
}

pub async fn how_to_play(visit: Visit) -> Answer {
    visit.render(&HowToPlayPage { v: &visit, w: Words::new(&visit) })
}

pub async fn cards(visit: Visit) -> Answer {
    visit.render(&CardsPage { v: &visit, w: Words::new(&visit) })
}

impl HowToPlayPage<'_> {
    fn paragraphs(&self, lesson: &str, count: &usize) -> Vec<String> {
        (1..=*count).map(|number| self.v.named("fleet_lesson", &format!("{lesson}-{number}")).to_string()).collect()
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
