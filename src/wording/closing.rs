//! The close of a turn in words.

use rules::campaign::{
    CityFate, Closing, Contender, Defeat, Fate, FoughtBattle, Income, LocationId, LocationIncome, Progress, SeatId,
    Side, Summary, Transfer, TransferCause, Verdict,
};

use super::{Line, Section};
use crate::wording::{Message, Words, battles, games, resolution, score};

/// Who won, and what changed hands. `besieged` are the cities whose dice a draft must not show.
pub fn headlines(words: &Words, closing: &Closing, besieged: &[LocationId]) -> Vec<Section> {
    let unrolled = besieged
        .iter()
        .map(|city| Line::new(words.t("outcome-city-unrolled").with("place", words.place(city))).by("C6"));
    Section::list(
        words.lang,
        [
            (
                "section-victory",
                closing.contenders.iter().flat_map(|contender| victory_lines(words, contender)).collect(),
            ),
            ("section-defeats", closing.defeats.iter().map(|&defeat| defeat_line(words, defeat)).collect()),
            (
                "section-results",
                closing
                    .results
                    .iter()
                    .flat_map(|fought| {
                        [result_line(words, fought)].into_iter().chain(battles::exit_lines(words, &fought.battle))
                    })
                    .collect(),
            ),
            ("section-transfers", closing.transfers.iter().map(|transfer| transfer_line(words, transfer)).collect()),
            (
                "section-leftover-claims",
                closing.leftover_claims.iter().filter_map(|claim| games::claim_line(words, claim)).collect(),
            ),
            ("section-cities", closing.cities.iter().map(|fate| fate_line(words, fate)).chain(unrolled).collect()),
            ("section-scores", score_lines(words, closing)),
        ],
    )
}

/// The highest first.
fn score_lines(words: &Words, closing: &Closing) -> Vec<Line> {
    let mut scores: Vec<_> = closing.totals.iter().filter_map(|(&team, total)| Some((team, total.score?))).collect();
    scores.sort_by_key(|&(_, score)| std::cmp::Reverse(score));
    let line =
        |(team, score)| Line::new(format!("{}: {}.", words.team(&team), words.lang.points(score))).of_team(words, team);
    scores.into_iter().map(line).collect()
}

/// Income, casualties and XP.
pub fn bookkeeping(words: &Words, closing: &Closing) -> Vec<Section> {
    let incomes = closing.incomes.iter().map(|(&seat, income)| income_line(words, seat, income));
    let mut sections = Section::list(words.lang, [("section-income", incomes.collect())]);
    sections.extend(battles::aftermath_sections(words, closing.results.iter().map(|fought| &fought.battle)));
    sections
}

fn result_line(words: &Words, FoughtBattle { battle, settlement }: &FoughtBattle) -> Line {
    let heading = words
        .t("outcome-battle")
        .with("stakes", words.battle_name(&battle.pairing))
        .with("sides", words.sides(&battle.pairing));
    let line = Line::new(heading).and(words.progress(battle, &Progress::Settled(*settlement))).by("B6");
    match settlement.verdict {
        Verdict::Won(Side::Player(seat)) => line.of(seat),
        _ => line,
    }
}

pub(super) fn transfer_line(words: &Words, &Transfer { location, from, to, gain, was_base }: &Transfer) -> Line {
    let about = |key, team| words.t(key).with("army", words.team(&team)).with("place", words.place(&location));
    let line = match (to, from, gain) {
        (None, ..) => Line::new(words.t("outcome-turns-neutral").with("place", words.place(&location))),
        (Some(to), _, TransferCause::Abandoned) => Line::new(about("outcome-abandoned", to)).of_team(words, to),
        (Some(to), Some(from), _) => {
            Line::new(about("outcome-taken-from", to).with("loser", words.team(&from))).of_team(words, to)
        }
        (Some(to), None, _) => Line::new(about("outcome-taken", to)).of_team(words, to),
    };
    let rule = if gain == TransferCause::Forfeited { "B10" } else { "B6" };
    if was_base { line.and(words.t("outcome-base-lost")).by("M3") } else { line.by(rule) }
}

pub(super) fn fate_line(words: &Words, CityFate { city, seat, fate }: &CityFate) -> Line {
    let line = |key| Line::new(resolution::about(words, key, *seat, *city)).of(*seat);
    match fate {
        Fate::Stormed => line("outcome-city-stormed").by("C5"),
        Fate::Destroyed { roll } => line("outcome-city-destroyed").rolled(words.t("roll-survival"), roll).by("C6"),
        Fate::Survived { roll, city_roll } => resolution::with_terms(
            words,
            line("outcome-city-survived").rolled(words.t("roll-survival"), roll).by("C6"),
            city_roll,
        ),
    }
}

pub(super) fn defeat_line(words: &Words, defeat: Defeat) -> Line {
    let key = match defeat {
        Defeat::NoLocations(_) => "outcome-defeated",
        Defeat::Left(_) => "outcome-left",
        Defeat::Routed(_) => "outcome-routed",
    };
    Line::new(words.t(key).with("army", words.army(&defeat.seat()))).of(defeat.seat()).by("V2")
}

fn income_line(words: &Words, seat: SeatId, income: &Income) -> Line {
    Line::new(format!("{}: +{}.", words.army(&seat), words.lang.points(income.total())))
        .and(income_sources(words, income))
        .of(seat)
        .by("A4")
}

/// Where a payment came from.
pub fn income_sources(words: &Words, income: &Income) -> String {
    let message = match income {
        Income::NoBase => words.t("income-no-base"),
        Income::Penalised(due) => words.t("income-penalised").with("count", due),
        Income::Owed(due) => words.t("income-owed").with("count", due),
        Income::Paid(land) => land_income(words, land),
        Income::Shared(shared) => {
            let cards = shared.team_cards + shared.own_cards;
            let parts = [
                (!shared.land.is_empty()).then(|| land_income(words, &shared.land)),
                (cards != 0).then(|| words.t("income-cards").with("count", cards)),
                (shared.players > 1)
                    .then(|| words.t("income-shared").with("total", shared.of_team()).with("count", shared.players)),
            ];
            return parts.into_iter().flatten().map(|part| part.to_string()).collect::<Vec<_>>().join(" ");
        }
    };
    message.to_string()
}

fn land_income(words: &Words, land: &[LocationIncome]) -> Message {
    let buildings: i32 = land.iter().map(|paid| paid.buildings).sum();
    words.t("income-paid").with("count", land.len()).with("buildings", buildings)
}

pub fn victory_lines(words: &Words, contender: &Contender) -> Vec<Line> {
    let rules = words.view.rules.victory;
    let line = |victory| {
        let message = words.lang.word("victory", victory).with("army", words.team(&contender.team));
        let message =
            message.with("above", rules.locations_above).with("turns", rules.anomaly_turns).with("keys", rules.keys);
        Line::new(message.with("score", rules.score)).of_team(words, contender.team).by("V1")
    };
    contender.victories.iter().map(line).collect()
}

/// Who is ahead. None unless the campaign is running.
pub fn leader(words: &Words) -> Option<Message> {
    let view = words.view;
    let leaders = view.phase.map(|_| view.leaders())?;
    let standing = score::standing(words, *leaders.first()?);
    let armies: Vec<_> = leaders.iter().map(|team| words.team(team)).collect();
    let key = match leaders.len() {
        1 => "leader-one",
        all if all == view.teams.len() => "leader-none",
        _ => "leader-several",
    };
    Some(words.t(key).with("armies", armies.join(", ")).with("standing", standing))
}

pub fn summary_sections(words: &Words, summary: &Summary) -> Vec<Section> {
    let mut sections = headlines(words, &summary.closing, &[]);
    sections.extend(bookkeeping(words, &summary.closing));
    sections
}
