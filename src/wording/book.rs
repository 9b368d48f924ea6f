//! A turn as paragraphs for the book. It leaves out dice, rules and whatever changed nothing.

use rules::campaign::LocationId;
use rules::campaign::{BattleRecord, Casualty, Closing, Pairing, Resolution, SeatId, UnitFate};

use super::{Line, Words, battles, closing, games, resolution};

fn paragraph(lines: impl IntoIterator<Item = Line>) -> String {
    lines.into_iter().map(|line| line.text).collect::<Vec<_>>().join(" ")
}

/// The land that was taken without a fight, and the keys that gave up their secrets.
pub fn opening(words: &Words, resolution: &Resolution) -> String {
    let revealed = resolution.searches.iter().filter(|search| search.revealed);
    let keys = revealed.map(|search| Line::new(resolution::about(words, "book-key", search.seat, search.key)));
    paragraph(resolution::gains_in_brief(words, resolution).into_iter().chain(keys))
}

/// Who met and why, how it ended, what it changed, and who did not come back.
pub fn battle(
    words: &Words,
    &BattleRecord { turn, battle, progress }: &BattleRecord,
    closing: Option<&Closing>,
) -> String {
    let pairing = &battle.pairing;
    let result = match progress.settlement() {
        Some(settlement) => format!("{}.", words.result(battle, &settlement.verdict)),
        None => words.t("book-unfought").to_string(),
    };
    let opening = match pairing.game {
        Some(_) => format!("{}.", games::players(words, pairing)),
        None => resolution::advances(words, pairing, "book-move", "book-attack"),
    };
    let mission =
        pairing.mission.as_ref().map(|name| Line::new(words.t("book-mission").with("name", words.lang.text(name))));
    let lines = [Line::new(opening)].into_iter().chain(mission);
    let lines = lines
        .chain(battles::exit_lines(words, battle))
        .chain([Line::new(result)])
        .chain(games::reward_lines(words, &turn, battle));
    let lines = lines.chain(closing.into_iter().flat_map(|closing| changes(words, pairing, closing)));
    paragraph(lines.chain(pairing.sides.iter().flat_map(|&seat| losses(words, seat, &battle.aftermath.fates))))
}

fn changes(words: &Words, pairing: &Pairing, closing: &Closing) -> Vec<Line> {
    let transfers = closing.transfers.iter().filter(|transfer| pairing.locations().any(|id| id == transfer.location));
    let cities = closing.cities.iter().filter(|fate| pairing.stakes.contains(&fate.city));
    transfers
        .map(|transfer| closing::transfer_line(words, transfer))
        .chain(cities.map(|fate| closing::fate_line(words, fate)))
        .collect()
}

fn losses(words: &Words, seat: SeatId, fates: &[UnitFate]) -> impl Iterator<Item = Line> {
    [("book-lost", Casualty::Lost), ("book-scarred", Casualty::Scarred)].into_iter().filter_map(
        move |(key, casualty)| {
            let units = fates.iter().filter(|fate| (fate.seat, fate.casualty) == (seat, casualty));
            let names: Vec<_> = units.map(|fate| fate.name.as_str()).collect();
            (!names.is_empty())
                .then(|| Line::new(words.t(key).with("army", words.army(&seat)).with("names", names.join(", "))))
        },
    )
}

/// Land lost away from any battle, defeats, and victory.
pub fn ending(words: &Words, closing: &Closing) -> String {
    let was_fought_over =
        |id: &LocationId| closing.results.iter().any(|fought| fought.battle.pairing.locations().any(|at| at == *id));
    let forfeits = closing.transfers.iter().filter(|transfer| !was_fought_over(&transfer.location));
    let lines = forfeits.map(|transfer| closing::transfer_line(words, transfer));
    let lines = lines.chain(closing.defeats.iter().map(|&defeat| closing::defeat_line(words, defeat)));
    paragraph(lines.chain(closing.contenders.iter().flat_map(|contender| closing::victory_lines(words, contender))))
}
