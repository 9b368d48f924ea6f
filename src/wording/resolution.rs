//! A resolution in words.

use std::borrow::Borrow;
use std::collections::BTreeSet;

use rules::campaign::{
    Advance, Author, BattleCause, CityRoll, CityTerms, HiddenFacts, KeyRoll, LocationId, LostScouting, MarchBlocker,
    Negotiation, Order, OrderCause, OrderError, Pairing, Resolution, ResolvedOrder, SeatId, Sheet, SheetSlot,
};

use super::{Line, Section};
use crate::wording::{Message, Words, armies, errors, locations};

/// All but the battles, which the draft and the chronicle each set out in their own way.
pub fn sections(words: &Words, resolution: &Resolution) -> Vec<Section> {
    let authors = resolution.authors.iter().filter_map(|(&seat, &author)| author_line(words, seat, author));
    let resolved_orders = resolution
        .resolved_orders
        .iter()
        .filter(|resolved| !resolved.order.is_scouting() && resolved.why != OrderCause::NoSheet);
    let mut orders: Vec<_> = authors.chain(resolved_orders.map(|resolved| order_line(words, resolved))).collect();
    orders.sort_by_key(|line| line.seat);
    Section::list(
        words.lang,
        [
            ("section-captures", resolution.captures.iter().map(|advance| capture_line(words, advance)).collect()),
            (
                "section-cities",
                resolution.negotiations.iter().map(|negotiation| negotiation_line(words, negotiation)).collect(),
            ),
            ("section-keys", resolution.searches.iter().map(|search| key_roll_line(words, search)).collect()),
            ("section-orders", orders),
            ("section-scouting", scouting_lines(words, resolution, None)),
            ("purchases-title", purchase_lines(words, resolution, None)),
        ],
    )
}

/// The purchases that the viewer may know of: one seat's, or with `None` all.
pub fn purchase_lines(words: &Words, resolution: &Resolution, only: Option<SeatId>) -> Vec<Line> {
    let purchase_results =
        resolution.purchase_results.iter().filter(|&(&seat, _)| only.is_none_or(|only| only == seat));
    purchase_results
        .flat_map(|(&seat, purchase_results)| {
            purchase_results.iter().map(move |purchase_result| armies::purchase_line(words, seat, purchase_result))
        })
        .collect()
}

/// A line for each army: what it took without a battle.
pub fn gains_in_brief(words: &Words, resolution: &Resolution) -> Vec<Line> {
    let line = |&seat: &SeatId| {
        let places: Vec<_> =
            resolution.taken().filter(|advance| advance.seat == seat).map(|advance| words.place(&advance.to)).collect();
        let gains = words.t("outcome-gains").with("army", words.army(&seat)).with("places", places.join(", "));
        (!places.is_empty()).then(|| Line::new(gains).of(seat).by("R1"))
    };
    resolution.authors.keys().filter_map(line).collect()
}

/// A message about an army and a location.
pub(super) fn about(words: &Words, key: &str, seat: SeatId, id: LocationId) -> Message {
    words.t(key).with("army", words.army(&seat)).with("place", words.place(&id))
}

fn author_line(words: &Words, seat: SeatId, author: Option<Author>) -> Option<Line> {
    let (key, rule) = match author {
        Some(Author::Player) => return None,
        None => ("sheet-missed", "O10"),
        Some(Author::Curator) => ("sheet-by-curator", "O11"),
        Some(Author::Paper) => ("sheet-by-paper", "S2"),
        Some(Author::Dice) => ("sheet-by-dice", "O11"),
    };
    Some(Line::new(words.t(key).with("army", words.army(&seat))).of(seat).by(rule))
}

fn order_line(words: &Words, &ResolvedOrder { seat, order, why }: &ResolvedOrder) -> Line {
    let line = Line::new(format!("{} — {}.", words.army(&seat), words.order(&order))).of(seat);
    with_cause(words, line, why)
}

/// Adds why an order was carried out that its player had not given.
pub(super) fn with_cause(words: &Words, line: Line, why: OrderCause) -> Line {
    let instead_of = |order: Order| words.t("resolved-instead").with("order", words.order(&order));
    match why {
        OrderCause::Ordered => line,
        OrderCause::LeftEmpty => line.and(words.t("resolved-left-empty")).by("O10"),
        OrderCause::NoSheet => line.and(words.t("resolved-no-sheet")).by("O10"),
        OrderCause::Halted { order, blocker } => line.and(instead_of(order)).and(blocker_text(words, blocker)).by("O7"),
        OrderCause::Struck { order, error } => {
            line.and(instead_of(order)).and(errors::order_error(&words.lang, error)).by("O11")
        }
    }
}

/// Which of a seat's sent orders has become illegal, and why.
pub fn illegal_order(words: &Words, seat: &SeatId) -> Option<Line> {
    let secrets = words.view.secrets(*seat)?;
    let (slot, error) = secrets.sheet_error?;
    let sheet = &secrets.sheet.as_ref()?.sheet;
    let order = match slot {
        _ if error == OrderError::IdleAgain => None,
        SheetSlot::Action(index) => sheet.actions.get(index),
        SheetSlot::Scouting => sheet.scouting.as_ref(),
    };
    let line = match order {
        Some(order) => Line::new(words.t("order-illegal").with("order", words.order(order)))
            .and(errors::order_error(&words.lang, error)),
        None => Line::new(errors::order_error(&words.lang, error)),
    };
    Some(line.by(error.rule()))
}

pub(super) fn blocker_text(words: &Words, blocker: MarchBlocker) -> Message {
    match blocker {
        MarchBlocker::City(id) => words.t("halt-city").with("place", words.place(&id)),
        MarchBlocker::Contested(id) => words.t("halt-contested").with("place", words.place(&id)),
    }
}

fn capture_line(words: &Words, &Advance { seat, to, .. }: &Advance) -> Line {
    Line::new(about(words, "outcome-capture", seat, to)).of(seat).by("R1")
}

fn negotiation_line(words: &Words, Negotiation { advance, city_roll }: &Negotiation) -> Line {
    let line = Line::new(about(words, "outcome-parley", advance.seat, advance.to)).of(advance.seat).by("C1");
    match city_roll.terms {
        CityTerms::Battle { .. } => {
            line.and(words.t("city_roll-battle")).rolled(words.t("roll-talks"), &city_roll.roll)
        }
        CityTerms::Razed | CityTerms::Treaty { .. } => with_terms(words, line, city_roll),
    }
}

/// Adds what talks gave: a treaty, or else ruins.
pub(super) fn with_terms(words: &Words, line: Line, city_roll: &CityRoll) -> Line {
    let line = line.rolled(words.t("roll-talks"), &city_roll.roll);
    let CityTerms::Treaty { percent, garrison, .. } = city_roll.terms else {
        return line.and(words.t("city_roll-razed"));
    };
    let mut line = line.and(treaty(words, percent));
    if let Some(roll) = &city_roll.building {
        line = line.rolled(words.t("roll-building"), roll).and(
            words
                .t("city_roll-building")
                .with("building", words.lang.text(&roll.face.row(&words.view.rules.buildings).name)),
        );
    }
    if garrison { line.and(words.t("city_roll-garrison")) } else { line }
}

/// What a city pays its owner.
pub fn treaty(words: &Words, percent: impl Borrow<i32>) -> Message {
    words.t("city_roll-treaty").with("percent", percent.borrow())
}

fn key_roll_line(words: &Words, search: &KeyRoll) -> Line {
    let key = if search.revealed { "outcome-key-revealed" } else { "outcome-key-silent" };
    let message = about(words, key, search.seat, search.key).with("needed", search.needed);
    Line::new(message).of(search.seat).rolled(words.t("roll-key"), &search.roll).by("R7")
}

/// The scouting that the viewer may know of: one seat's, or with `None` all.
pub fn scouting_lines(words: &Words, resolution: &Resolution, only: Option<SeatId>) -> Vec<Line> {
    let report = |(seat, id)| {
        Line::new(about(words, "outcome-scouted", seat, id)).and(findings(words, resolution, id)).of(seat).by("O6")
    };
    let lost = |&LostScouting { seat, order, blocker }: &LostScouting| {
        Line::new(about(words, "outcome-scouting-lost", seat, order.target()))
            .and(blocker_text(words, blocker))
            .of(seat)
            .by("O7")
    };
    let lines = resolution.scouted().into_iter().map(report).chain(resolution.lost_scoutings.iter().map(lost));
    lines.filter(|line| only.is_none() || line.seat == only).collect()
}

/// What scouts found at a location.
pub(super) fn findings(words: &Words, resolution: &Resolution, id: LocationId) -> String {
    // A draft has no sightings yet, and shows what its reader knows.
    let sighted = resolution.sightings.get(&id).map(|sighting| (&sighting.location, &sighting.hidden_facts));
    let known = sighted.or_else(|| words.view.board.get(id).zip(words.view.hidden_facts.get(&id)));
    let describe = |(location, hidden_facts): (_, &HiddenFacts)| {
        let key = if hidden_facts.features.is_empty() && hidden_facts.buildings.is_empty() {
            "findings-none"
        } else {
            "findings"
        };
        let message = words.t(key).with("kind", locations::kind_of(words, location, Some(hidden_facts)));
        message.with("names", locations::hidden_fact_names(words, hidden_facts)).to_string()
    };
    known.map(describe).unwrap_or_default()
}

/// The orders of a sheet that can achieve nothing.
pub fn wasted_orders(words: &Words, sheet: &Sheet) -> Vec<Line> {
    let mut scouted = BTreeSet::new();
    let targets =
        sheet.actions.iter().chain(&sheet.scouting).filter(|order| order.is_scouting()).map(|order| order.target());
    let repeated: BTreeSet<_> = targets.filter(|&id| !scouted.insert(id)).collect();
    repeated.iter().map(|id| Line::new(words.t("order-scouted-twice").with("place", words.place(id)))).collect()
}

/// A sentence for each move or attack that led to a battle.
pub(super) fn advances(words: &Words, pairing: &Pairing, move_key: &str, attack_key: &str) -> String {
    let key = match pairing.cause {
        BattleCause::Contest | BattleCause::Assault | BattleCause::Hostile => move_key,
        BattleCause::Attack | BattleCause::Mirror | BattleCause::Merged | BattleCause::Joined => attack_key,
        BattleCause::Paired | BattleCause::Logged | BattleCause::Added => return String::new(),
    };
    let advance = |&Advance { seat, from, to }: &Advance| {
        about(words, key, seat, to).with("from", words.place(&from)).to_string()
    };
    pairing.advances.iter().map(advance).collect::<Vec<_>>().join(" ")
}

/// Why a battle is fought, and at what size.
pub fn pairing_line(words: &Words, pairing: &Pairing) -> Line {
    let line = Line::new(advances(words, pairing, "advance-move", "advance-attack"))
        .and(words.lang.word("cause", &pairing.cause))
        .by(pairing.cause.rule());
    match pairing.locals.filter(|&locals| locals != pairing.points) {
        Some(locals) => line.and(words.t("battle-locals-points").with("count", locals)),
        None => line,
    }
}
