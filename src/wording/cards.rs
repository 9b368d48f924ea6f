//! Cards in words (section E).

use rules::campaign::{Card, CardHolder, CardInGame, PlacedCard, Reach};

use super::{Line, Words};

/// Its numbers, and then its own text.
pub fn effect(words: &Words, card: &Card) -> String {
    let numbers = [
        ("building-income", card.income),
        ("building-fortification", card.fortification),
        ("card-score", card.score),
        ("card-size", card.size),
    ];
    let numbers = numbers.into_iter().filter(|&(_, count)| count != 0);
    let numbers =
        numbers.map(|(key, count)| words.t(key).with("count", count).with("change", signed(count)).to_string());
    numbers.chain(card.rule.as_ref().map(|rule| words.lang.text(rule).to_owned())).collect::<Vec<_>>().join(" ")
}

pub fn signed(number: i32) -> String {
    format!("{number:+}").replace('-', "−")
}

/// For a card that is not in play yet: where it goes, what it reaches, and for how long.
pub fn terms(words: &Words, card: &Card) -> String {
    let terms = [
        (card.price > 0).then(|| words.t("card-price").with("count", card.price)),
        Some(words.lang.word("card_place", &card.lies_on)),
        Some(words.lang.word("reach", &card.reach)),
        (card.turns > 0).then(|| words.t("card-turns").with("count", card.turns)),
    ];
    terms.into_iter().flatten().map(|term| term.to_string()).collect::<Vec<_>>().join(" · ")
}

pub fn holder(words: &Words, holder: &CardHolder) -> String {
    match holder {
        CardHolder::Location(id) => words.place(id),
        CardHolder::Team(team) => words.team(team).into(),
        CardHolder::Player(seat) if words.view.players.contains_key(seat) => words.army(seat).into(),
        CardHolder::Player(_) | CardHolder::Turn => words.t("card-everyone").to_string(),
    }
}

/// Whom a card in play is for, and until when.
pub fn whereabouts(words: &Words, placed: &PlacedCard) -> String {
    let reach = (placed.card.reach != Reach::All || placed.holder != CardHolder::Turn)
        .then(|| words.lang.word("reach", &placed.card.reach).to_string());
    let until = placed.last_turn.map(|turn| words.t("card-until").with("turn", turn).to_string());
    [holder(words, &placed.holder)].into_iter().chain(reach).chain(until).collect::<Vec<_>>().join(" · ")
}

pub fn placed_line(words: &Words, placed: &PlacedCard) -> Line {
    let name = words.lang.text(&placed.card.name);
    Line::new(format!("{name} ({}).", holder(words, &placed.holder))).and(effect(words, &placed.card)).by("E1")
}

/// The armies of a game that a card applies to (E2).
pub fn applies_to(words: &Words, reaching: &CardInGame) -> String {
    reaching.seats.iter().map(|seat| words.army(seat)).collect::<Vec<_>>().join(", ")
}
