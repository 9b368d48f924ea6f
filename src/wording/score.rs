//! Scores, awards and the ways to win, in words.

use rules::campaign::{Award, Counts, Measure, Ruleset, TeamId, Victory};
use strum::VariantArray;

use super::{Line, Message, Words};

/// What a team is ranked by: its score, or else its land.
pub fn standing(words: &Words, team: TeamId) -> Message {
    let view = words.view;
    if view.rules.score.enabled {
        words.lang.points(view.scoreboard().team(team).score(&view.rules))
    } else {
        words.t("locations-count").with("count", view.board.land_count(team))
    }
}

/// `Locations: 4 · Wins: 2 × 3` (P1).
pub fn itemised(words: &Words, counts: &Counts) -> String {
    let rules = &words.view.rules;
    let name = |measure: Measure| match words.lang.word("measure", &measure) {
        name if measure.is_of_land() && rules.score.land_each_turn => {
            words.t("measure-land-each-turn").with("measure", name.to_string())
        }
        name => name,
    };
    let items = counts.items(rules).into_iter().map(|item| match rules.score.weight(item.measure) {
        1 => format!("{}: {}", name(item.measure), item.points),
        weight => format!("{}: {} × {weight}", name(item.measure), item.count),
    });
    items.collect::<Vec<_>>().join(" · ")
}

/// What each thing is worth.
pub fn weights(words: &Words) -> String {
    let rules = &words.view.rules;
    let counted = rules.measures().into_iter().filter(|&measure| rules.score.weight(measure) != 0);
    let weights: Vec<_> = counted
        .map(|measure| words.lang.word("worth", &measure).with("count", rules.score.weight(measure)).to_string())
        .collect();
    let adds_up = rules.score.land_each_turn && (rules.score.locations, rules.score.income) != (0, 0);
    let land = if adds_up { format!(" {}", words.t("score-land-each-turn")) } else { String::new() };
    format!("{}{land}", words.t("score-weights").with("weights", weights.join("; ")))
}

/// Whether the rulebook's five victories, and no others, end the campaign.
pub fn has_standard_victories(rules: &Ruleset) -> bool {
    Victory::VARIANTS.iter().all(|&victory| rules.is_won_by(victory) == (victory < Victory::Score))
}

pub fn ways_to_win(words: &Words) -> String {
    let rules = &words.view.rules;
    let victory = rules.victory;
    let way = |way: &Victory| {
        let key = if *way == Victory::LastTurn && !rules.score.enabled { "most_land" } else { way.into() };
        let message =
            words.lang.named("win_by", key).with("count", victory.locations_to_win()).with("turn", victory.last_turn);
        let turns = if *way == Victory::Keys { victory.key_turns } else { victory.anomaly_turns };
        message.with("turns", turns).with("keys", victory.keys).with("score", victory.score).to_string()
    };
    let ways: Vec<_> = Victory::VARIANTS.iter().filter(|&&way| rules.is_won_by(way)).map(way).collect();
    if ways.is_empty() {
        words.t("win-no-end").to_string()
    } else {
        words.t("win-ways").with("ways", ways.join("; ")).to_string()
    }
}

/// None if no order is set (P3).
pub fn tie_breaks(words: &Words) -> Option<Message> {
    let names: Vec<_> =
        words.view.rules.tie_breaks.iter().map(|measure| measure_in_a_sentence(words, measure)).collect();
    (!names.is_empty()).then(|| words.t("score-tie-breaks").with("measures", names.join(", ")))
}

fn measure_in_a_sentence(words: &Words, measure: &Measure) -> String {
    words.lang.word("measure", measure).to_string().to_lowercase()
}

pub fn award_terms(words: &Words, award: &Award) -> Message {
    match &award.most {
        Some(measure) => words.t("award-most").with("measure", measure_in_a_sentence(words, measure)),
        None => words.t("award-picked"),
    }
}

/// Who has an award as things stand (P4).
pub fn award_winners(words: &Words, award: &Award) -> Line {
    let winners = words.view.scoreboard().winners(award);
    let teams = winners.teams.iter().map(|team| words.team(team).to_owned());
    let players = winners.players.iter().map(|seat| format!("{} ({})", words.person(seat), words.army(seat)));
    let names = teams.chain(players).collect::<Vec<_>>().join(", ");
    Line::new(match winners.count {
        _ if names.is_empty() => words.t("field-nobody-yet").to_string(),
        Some(count) => format!("{names}: {count}"),
        None => names,
    })
}
