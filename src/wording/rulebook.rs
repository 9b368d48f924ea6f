//! The rules that depend most on a campaign's settings, put together from a sentence for each setting.

use rules::campaign::{EventDraw, MissionChoice, Ruleset, Victory};

use super::{Message, Words, games, score};

/// Whether a rule of docs/rules.md is in force, and so on the Rules page.
pub fn applies(rules: &Ruleset, number: &str) -> bool {
    let games = &rules.games;
    match number {
        "M2" | "M6" => rules.hides_map(),
        "M3" => rules.land.bases,
        "M4" => rules.has_storm(),
        "M5" => rules.land.keys && rules.has_cities(),
        "O6" => rules.has_scouting(),
        "O7" | "O8" => games.actions > 1,
        "R5" => rules.has_orders() && rules.uses_capacities(),
        "R7" => rules.has_orders() && rules.land.keys,
        "S3" => rules.shows_dice(),
        "S1" => rules.has_cities(),
        "B1" | "B4" | "B8" | "A2" => rules.armies,
        "B2" => rules.armies && rules.army.force_chart,
        "B3" => rules.armies && rules.has_orders(),
        "B5" => rules.armies || rules.army.painting || rules.house_rules().next().is_some(),
        "B7" => rules.has_retreats(),
        "B9" => rules.has_orders() || games.logged || !rules.has_club_night(),
        "B10" | "B11" => rules.has_orders(),
        "A1" | "A5" => rules.has_bank(),
        "A3" => rules.has_casualties(),
        "A4" => rules.land.income,
        "V2" => rules.land.defeat,
        "K2" | "K3" => rules.has_teams() && rules.has_orders(),
        "G2" => games.paired,
        "G3" => games.logged || (rules.has_arranged_games() && games.counted_per_turn > 0),
        "G5" => games.has_missions() || games.victory_points,
        "G6" => {
            !games.sizes.is_empty()
                || games.underdog_points > 0
                || games.defender_points > 0
                || rules.has_teams()
                || rules.has_cards()
        }
        "L1" => rules.has_stakes() && rules.locates_games(),
        "L2" => !rules.outcomes.is_empty(),
        "L3" | "L4" => rules.has_claims(),
        "L5" => rules.has_influence(),
        "L6" => rules.land.starting_locations > 1 || (rules.land.starting_locations == 1 && !rules.land.bases),
        "P1" => rules.score.enabled,
        "P2" => rules.has_deeds(),
        "P3" => !rules.tie_breaks.is_empty(),
        "P4" => !rules.awards.is_empty(),
        "U2" => rules.lists_per_game,
        "U3" => rules.armies && rules.army.may_rework,
        _ if number.starts_with(['O', 'R']) => rules.has_orders(),
        _ if number.starts_with('C') => rules.has_cities(),
        _ if number.starts_with('H') => rules.armies,
        _ if number.starts_with('K') => rules.has_teams(),
        _ if number.starts_with('E') => rules.has_cards(),
        _ => true,
    }
}

/// Whether a paragraph of a rule that applies says nothing of what is switched off. `part` is empty, or `-default`.
pub fn has_text(rules: &Ruleset, number: &str, part: &str) -> bool {
    match (number, part) {
        ("V1", "") => score::has_standard_victories(rules),
        ("V1", _) => rules.is_won_by(Victory::Objective),
        ("O3", "-default") | ("R1" | "R2", "-default") => rules.has_cities(),
        ("A4", "") => rules.needs_base_for_income(),
        ("B1", "-default") => rules.army.force_chart,
        ("A1", _) => rules.armies || rules.has_bank(),
        _ => true,
    }
}

/// What this campaign's settings add to a rule's own text, a paragraph each.
pub fn paragraphs(words: &Words, number: &str) -> Vec<String> {
    let rules = &words.view.rules;
    let when = |condition: bool, key| condition.then(|| words.t(key));
    let messages = match number {
        "L2" => return outcomes(words),
        "P1" => return vec![score::weights(words)],
        "P4" => {
            return rules
                .awards
                .iter()
                .map(|award| format!("{}: {}", words.lang.text(&award.name), score::award_terms(words, award)))
                .collect();
        }
        "V1" if !score::has_standard_victories(rules) => return vec![score::ways_to_win(words)],
        "A4" => vec![when(!rules.needs_base_for_income(), "rule_part-income")],
        "K1" => vec![when(rules.land.income, "rule_part-shared-income")],
        "G3" => vec![
            when(rules.games.logged, "rule_part-logging"),
            (rules.games.counted_per_turn > 0)
                .then(|| words.t("rule_part-counted").with("count", rules.games.counted_per_turn)),
            when(rules.has_teams(), "rule_part-team-friendly"),
        ],
        "G5" => vec![missions(words), when(rules.games.victory_points, "rule_part-victory-points")],
        "G6" => sizes(words),
        "L3" => claims(words),
        "L4" => vec![Some(words.t(if rules.land.claims.spend_leftovers {
            "rule_part-leftovers-spent"
        } else {
            "rule_part-leftovers-lapse"
        }))],
        "P2" => deeds(words),
        "P3" => vec![score::tie_breaks(words)],
        "E3" => vec![
            when(rules.cards.iter().any(|card| card.price > 0), "rule_part-buying"),
            (rules.events.draw != EventDraw::None).then(|| words.lang.word("rule_events", &rules.events.draw)),
        ],
        _ => Vec::new(),
    };
    messages.into_iter().flatten().map(|message| message.to_string()).collect()
}

fn outcomes(words: &Words) -> Vec<String> {
    let rows = &words.view.rules.outcomes;
    let can_overlap = rows.iter().any(|row| rows.iter().filter(|other| other.result == row.result).count() > 1);
    let first_applies = can_overlap.then(|| words.t("rule_part-first-row").to_string());
    rows.iter().map(|row| games::outcome_row(words, row)).chain(first_applies).collect()
}

fn missions(words: &Words) -> Option<Message> {
    let games = &words.view.rules.games;
    let names: Vec<_> = games.missions.iter().map(|mission| words.lang.text(mission)).collect();
    (games.mission_choice != MissionChoice::None)
        .then(|| words.lang.word("rule_missions", &games.mission_choice).with("missions", names.join(", ")))
}

fn sizes(words: &Words) -> Vec<Option<Message>> {
    let games = &words.view.rules.games;
    let schedule = match games.sizes.as_slice() {
        [] => None,
        [size] => Some(words.t("rule_part-one-size").with("count", size)),
        sizes => Some(
            words.t("rule_part-sizes").with("sizes", sizes.iter().map(i32::to_string).collect::<Vec<_>>().join(", ")),
        ),
    };
    let number = |key, count: i32| (count > 0).then(|| words.t(key).with("count", count));
    vec![
        schedule,
        number("rule_part-underdog", games.underdog_points),
        number("rule_part-underdog-cap", games.underdog_cap).filter(|_| games.underdog_points > 0),
        number("rule_part-defender", games.defender_points),
        (words.view.rules.has_teams() || games.logged).then(|| words.t("rule_part-shared-size")),
    ]
}

fn claims(words: &Words) -> Vec<Option<Message>> {
    let land = words.view.rules.land;
    let claims = land.claims;
    let roll =
        |key| words.t(key).with("dice", claims.dice).with("near", claims.needed_near).with("far", claims.needed_far);
    vec![
        Some(words.lang.word("rule_claims", &claims.whose)),
        Some(words.t(if claims.anywhere { "rule_part-claim-anywhere" } else { "rule_part-claim-near" })),
        (land.bases && claims.bases_safe).then(|| words.t("rule_part-bases-safe")),
        (claims.dice > 0)
            .then(|| roll(if claims.anywhere { "rule_part-claim-roll-far" } else { "rule_part-claim-roll" })),
    ]
}

fn deeds(words: &Words) -> Vec<Option<Message>> {
    let rules = &words.view.rules;
    let deeds = rules.deeds.iter().map(|deed| {
        let key = if deed.per_turn > 0 { "deed-terms-limited" } else { "deed-terms" };
        Some(
            words
                .t(key)
                .with("name", words.lang.text(&deed.name))
                .with("count", deed.points)
                .with("times", deed.per_turn),
        )
    });
    [rules.score.deeds_need_approval.then(|| words.t("rule_part-deed-approval"))].into_iter().chain(deeds).collect()
}
