//! What a viewer knows of a location, in words.

use rules::campaign::{CardHolder, CityTerms, HiddenFacts, Location, LocationId, LocationKind, Ruleset, View};

use crate::wording::Words;

/// What the viewer takes a location to be.
pub fn kind(words: &Words, id: &LocationId) -> String {
    kind_of(words, &words.view.board[*id], words.view.hidden_facts.get(id))
}

/// For somebody who knows that `hidden_facts` of it, or none.
pub fn kind_of(words: &Words, location: &Location, hidden_facts: Option<&HiddenFacts>) -> String {
    let key = match location.kind {
        _ if location.base => "kind-base",
        LocationKind::City => "kind-city",
        _ if hidden_facts.is_some_and(|hidden_facts| hidden_facts.city) => "kind-city",
        LocationKind::Key if location.revealed_on.is_some() => "kind-key-revealed",
        LocationKind::Key => "kind-key",
        LocationKind::Anomaly => "kind-anomaly",
        LocationKind::Plain if location.razed => "kind-razed",
        LocationKind::Plain if location.owner.is_some() || hidden_facts.is_some() || !words.view.rules.hides_map() => {
            "kind-plain"
        }
        LocationKind::Plain => "kind-unknown",
    };
    words.t(key).to_string()
}

pub fn facts(words: &Words, id: &LocationId) -> String {
    facts_in(words, words.view, id)
}

/// `view` may be of an earlier turn.
pub fn facts_in(words: &Words, view: &View, id: &LocationId) -> String {
    let location = &view.board[*id];
    let kind = kind_of(words, location, view.hidden_facts.get(id));
    let kind = (has_kinds(&view.rules)).then_some(kind);
    kind.into_iter().chain(numbers(words, location)).collect::<Vec<_>>().join(" · ")
}

/// Whether any location is more than ordinary land.
pub fn has_kinds(rules: &Ruleset) -> bool {
    rules.land.bases || rules.land.keys || rules.land.anomaly || rules.has_cities()
}

/// Those of its battle size, its income and its shares of influence that the rules use.
pub fn numbers(words: &Words, location: &Location) -> Vec<String> {
    let rules = &words.view.rules;
    let numbers = [
        rules.uses_capacities().then(|| words.t("location-battles").with("capacity", location.capacity).to_string()),
        rules.uses_incomes().then(|| words.t("location-pays").with("income", location.income).to_string()),
        rules
            .has_influence()
            .then(|| words.t("location-influence").with("shares", influence(words, location)).to_string()),
    ];
    numbers.into_iter().flatten().collect()
}

/// `Blue team 4, Red team 2` (L5).
pub fn influence(words: &Words, location: &Location) -> String {
    let mut shares: Vec<_> = location.influence.iter().collect();
    shares.sort_by_key(|&(_, &amount)| std::cmp::Reverse(amount));
    let shares: Vec<_> = shares.into_iter().map(|(team, amount)| format!("{} {amount}", words.team(team))).collect();
    if shares.is_empty() { words.t("influence-none").to_string() } else { shares.join(", ") }
}

/// The names of the features, buildings and other cards there that a viewer knows of.
pub fn cards_in_brief(words: &Words, view: &View, id: &LocationId) -> String {
    let is_worth_saying = |facts: &&HiddenFacts| view.rules.hides_map() || facts.cards(&view.rules).next().is_some();
    let own = view.hidden_facts.get(id).filter(is_worth_saying).map(|facts| hidden_fact_names(words, facts));
    let placed = view.cards_in_force().filter(|placed| placed.holder == CardHolder::Location(*id));
    own.into_iter()
        .chain(placed.map(|placed| words.lang.text(&placed.card.name).into()))
        .collect::<Vec<_>>()
        .join(" · ")
}

pub fn hidden_fact_names(words: &Words, hidden_facts: &HiddenFacts) -> String {
    let buildings = hidden_facts.buildings(&words.view.rules).map(|building| &building.name);
    let names: Vec<_> = hidden_facts
        .features
        .iter()
        .map(|feature| &feature.name)
        .chain(buildings)
        .map(|name| words.lang.text(name))
        .collect();
    if names.is_empty() { words.t("hidden-facts-none").to_string() } else { names.join(", ") }
}

/// A row of a city table.
pub fn city_terms(words: &Words, terms: &CityTerms) -> String {
    match *terms {
        CityTerms::Battle { extra_points } => words.t("terms-battle").with("extra", extra_points).to_string(),
        CityTerms::Razed => words.t("terms-razed").to_string(),
        CityTerms::Treaty { percent, building, garrison } => {
            let extras = [(building, "terms-building"), (garrison, "terms-garrison")];
            let extras = extras.into_iter().filter(|&(given, _)| given).map(|(_, key)| format!(", {}", words.t(key)));
            format!("{percent}%{}", extras.collect::<String>())
        }
    }
}
