//! Corrections and their consequences in words.

use rules::campaign::{Consequence, CorrectedResult, CorrectionSummary, Effect, Phase, TeamId, TurnNumber, WallTime};

use super::Line;
use crate::wording::{Message, Words, armies, cards, games, people, time};

pub(super) fn correction_text(words: &Words, corrected: &CorrectionSummary) -> Message {
    let at = |key, location| words.t(key).with("place", words.place(location));
    match corrected {
        CorrectionSummary::Owner { location, team: Some(team) } => {
            at("corrected-owner", location).with("army", words.lang.text(team))
        }
        CorrectionSummary::Influence { location, team, amount } => {
            at("corrected-influence", location).with("team", words.lang.text(team)).with("count", amount)
        }
        CorrectionSummary::ClaimsGranted { army, count } => {
            words.t("corrected-claims").with("army", army).with("count", count)
        }
        CorrectionSummary::ClaimWithdrawn { army } => words.t("corrected-claim-withdrawn").with("army", army),
        CorrectionSummary::Score { team, amount } => {
            words.t("corrected-score").with("team", words.lang.text(team)).with("amount", cards::signed(*amount))
        }
        CorrectionSummary::Owner { location, team: None } => at("corrected-neutral", location),
        CorrectionSummary::Base { location, base: true } => at("corrected-base", location),
        CorrectionSummary::Base { location, base: false } => at("corrected-no-base", location),
        CorrectionSummary::Bank { army } => words.t("corrected-bank").with("army", army),
        CorrectionSummary::AllBanks { amount } => words.t("corrected-all-banks").with("amount", format!("{amount:+}")),
        CorrectionSummary::Xp { army } => words.t("corrected-xp").with("army", army),
        CorrectionSummary::Unit { army } => words.t("corrected-unit").with("army", army),
        CorrectionSummary::Deadline { phase, to } => deadline_moved(words, phase, to),
        CorrectionSummary::Result(CorrectedResult { turn, battle, verdict, .. }) => {
            words.about_battle("corrected-result", battle).with("turn", turn).with("verdict", words.verdict(verdict))
        }
    }
}

pub(super) fn deadline_moved(words: &Words, phase: &Phase, to: &WallTime) -> Message {
    words.t("log-deadline-moved").with("phase", words.lang.word("phase", phase)).with("time", time::zoned(words, *to))
}

/// The rulings that outrank a turn's published results.
pub fn revision_lines(words: &Words, turn: &TurnNumber) -> Vec<Line> {
    let revisions = words.view.revised.iter().filter(|revised| revised.turn == *turn);
    revisions
        .map(|revised| Line::new(correction_text(words, &CorrectionSummary::Result(revised.clone()))).by("S4"))
        .collect()
}

pub fn consequence_lines(words: &Words, consequences: &[Consequence]) -> Vec<Line> {
    let owner = |team: &Option<TeamId>| {
        team.as_ref().map_or(words.t("field-nobody").to_string(), |team| words.team(team).into())
    };
    let line = |consequence: &Consequence| match consequence {
        Consequence::Owner { location, from, to } => {
            Line::new(format!("{}: {} → {}.", words.place(location), owner(from), owner(to)))
        }
        &Consequence::Base { location, base } => {
            Line::new(correction_text(words, &CorrectionSummary::Base { location, base }))
        }
        Consequence::TreatyEnds(id) => Line::new(words.t("effect-treaty").with("place", words.place(id))),
        Consequence::BattlesWithdrawn(count) => Line::new(words.t("effect-battles").with("count", count)),
        Consequence::Deadline(phase, to) => Line::new(deadline_moved(words, phase, to)),
        Consequence::VictoryWithdrawn(Some(team)) => {
            Line::new(words.t("effect-victory").with("army", words.team(team))).of_team(words, *team)
        }
        Consequence::Influence { location, team, amounts: [from, to] } => {
            let message =
                words.t("effect-influence").with("team", words.team(team)).with("place", words.place(location));
            Line::new(message.with("from", from).with("to", to)).of_team(words, *team)
        }
        Consequence::Score(team, [from, to]) => {
            Line::new(words.t("effect-score").with("team", words.team(team)).with("from", from).with("to", to))
                .of_team(words, *team)
        }
        Consequence::ClaimStays(claim) => {
            games::claim_line(words, claim).unwrap_or(Line::new("")).and(words.t("effect-claim-stays"))
        }
        Consequence::VictoryWithdrawn(None) => Line::new(words.t("effect-reopened")),
        Consequence::Unmoved(id) => Line::new(words.t("effect-unmoved").with("place", words.place(id))),
        Consequence::CityRazed(id) => Line::new(words.t("effect-razed").with("place", words.place(id))),
        Consequence::CityRestored(id) => Line::new(words.t("effect-restored").with("place", words.place(id))),
        Consequence::CityToRoll(id) => Line::new(words.t("effect-city-to-roll").with("place", words.place(id))),
        Consequence::Asks(request) => {
            Line::new(words.t("effect-asks")).and(people::awaits(words, &request.awaits)).by("S6")
        }
        Consequence::SheetsReopen => Line::new(words.t("effect-sheets-reopen")),
        Consequence::Of(seat, effect) => {
            Line::new(format!("{}: {}", words.army(seat), effect_text(words, effect))).of(*seat)
        }
    };
    consequences.iter().map(line).collect()
}

fn effect_text(words: &Words, effect: &Effect) -> Message {
    let change = |key, [from, to]: &[i32; 2]| words.t(key).with("from", from).with("to", to);
    match effect {
        Effect::Unseen { xp, amount } => {
            words.t(if *xp { "effect-unseen-xp" } else { "effect-unseen-bank" }).with("amount", format!("{amount:+}"))
        }
        Effect::Returns => words.t("effect-returns"),
        Effect::Tally(tally) => {
            words.t("effect-tally").with("won", tally.won).with("drawn", tally.drawn).with("lost", tally.lost)
        }
        Effect::Bank(pair) => change("effect-bank", pair),
        Effect::Income(pair) => change("effect-income", pair),
        Effect::Xp(name, pair) => change("effect-xp", pair).with("name", name),
        Effect::Unit(unit) => {
            let message = words.t("effect-unit").with("name", &unit.profile.name).with("count", unit.profile.points);
            message.with("condition", armies::condition(&words.lang, unit))
        }
        Effect::UnitGoes(name) => words.t("effect-unit-goes").with("name", name),
        Effect::Spent(None, amount) => words.t("effect-spent").with("count", amount),
        Effect::Spent(Some(name), amount) => words.t("effect-spent-xp").with("name", name).with("count", amount),
        Effect::PurchasesLapse(count) => words.t("effect-purchases").with("count", count),
        Effect::Claims([from, to]) => words.t("effect-claims").with("from", from).with("to", to),
        Effect::SheetLapses => words.t("effect-sheet"),
    }
}
