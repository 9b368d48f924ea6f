//! Sizes, what games earn, and claims, in words.

use rules::campaign::{
    Battle, BattleId, ClaimEnd, ClaimTarget, GameResult, LandClaim, OutcomeRow, Pairing, Reward, SeatId, TurnNumber,
};

use super::cards::signed;
use super::{Line, Message, Words};

/// One number, or each player's if they differ (G6).
pub fn size(words: &Words, battle: &Battle) -> String {
    let mut sizes: Vec<_> =
        battle.pairing.grouped_sides().into_iter().flatten().map(|seat| battle.size_of(seat).points()).collect();
    if sizes.iter().all(|&size| size == sizes[0]) {
        sizes.truncate(1);
    }
    match sizes.as_slice() {
        [size] => words.lang.points(size).to_string(),
        _ => words.lang.short_points(sizes.iter().map(i32::to_string).collect::<Vec<_>>().join(" / ")).to_string(),
    }
}

/// How each player's size comes about. Empty if all bring just the game's.
pub fn size_lines(words: &Words, battle: &Battle) -> Vec<Line> {
    let line = |seat: SeatId| {
        let size = battle.size_of(seat);
        let bonuses = [
            ("size-underdog", size.bonus.underdog),
            ("size-defender", size.bonus.defender),
            ("size-cards", size.bonus.cards),
        ];
        let bonuses = bonuses
            .into_iter()
            .filter(|&(_, points)| points != 0)
            .map(|(key, points)| words.t(key).with("change", signed(points)));
        let shared = (size.shared_by > 1).then(|| words.t("size-shared").with("count", size.shared_by));
        let parts: String = bonuses.chain(shared).map(|part| format!(", {part}")).collect();
        let reasons = if parts.is_empty() { parts } else { format!(" ({}{parts})", size.base) };
        Line::new(format!("{}: {}{reasons}.", words.army(&seat), words.lang.points(size.points()))).of(seat).by("G6")
    };
    battle.players().filter(|_| !battle.has_even_sizes()).map(line).collect()
}

/// Each side by its players' names.
pub fn players(words: &Words, pairing: &Pairing) -> String {
    let name = |seat: &SeatId| {
        format!("{} ({})", words.people(pairing, &[rules::campaign::Side::Player(*seat)]), words.army(seat))
    };
    let sides = pairing.grouped_sides().into_iter().map(|side| side.iter().map(name).collect::<Vec<_>>().join(" + "));
    sides.collect::<Vec<_>>().join(&format!(" {} ", words.t("sides-against")))
}

/// `Table 2: Anna (Scrap Kings) vs Ben (Dusk Choir) · Break through · 1000 points`.
pub fn summary(words: &Words, battle: &Battle) -> String {
    let pairing = &battle.pairing;
    let table = pairing.game.and_then(|game| game.table);
    let heading = table
        .map_or(words.battle_by_id(&pairing.id()), |number| words.t("game-table").with("number", number).to_string());
    let facts = [players(words, pairing)].into_iter().chain(pairing.locations().map(|id| words.place(&id)));
    let facts = facts
        .chain(pairing.mission.as_ref().map(|mission| words.lang.text(mission).into()))
        .chain([size(words, battle)]);
    format!("{heading}: {}", facts.collect::<Vec<_>>().join(" · "))
}

/// Empty if it gives nothing.
fn reward_text(words: &Words, reward: Reward) -> String {
    let parts = [
        ("reward-claims", reward.claims),
        ("reward-influence", reward.influence),
        ("reward-bank", reward.bank),
        ("reward-score", reward.score),
    ];
    let parts = parts.into_iter().filter(|&(_, count)| count != 0);
    parts
        .map(|(key, count)| words.t(key).with("count", count).with("change", signed(count)).to_string())
        .collect::<Vec<_>>()
        .join(", ")
}

/// A row of the outcome table (L2).
pub fn outcome_row(words: &Words, row: &OutcomeRow) -> String {
    let conditions = [
        Some(words.lang.word("outcome_result", &row.result)),
        row.margin.map(|count| words.t("outcome-margin").with("count", count)),
        row.opponent_holds_at_most.map(|count| words.t("outcome-holds-at-most").with("count", count)),
        row.opponent_holds_more.then(|| words.t("outcome-holds-more")),
    ];
    let conditions: Vec<_> = conditions.into_iter().flatten().map(|condition| condition.to_string()).collect();
    let reward = Some(reward_text(words, row.reward(&words.view.rules))).filter(|text| !text.is_empty());
    format!("{}: {}.", conditions.join(", "), reward.unwrap_or_else(|| words.t("reward-nothing").to_string()))
}

/// What a game has earned each player, and what became of their claims.
pub fn reward_lines(words: &Words, turn: &TurnNumber, battle: &Battle) -> Vec<Line> {
    let id: BattleId = battle.pairing.id();
    let earned = words.view.scores.results_of(*turn, id).iter().filter_map(|result| earned_line(words, result));
    let claims = words.view.land_claims.iter().filter(|claim| claim.game == Some((*turn, id)));
    let friendly = battle.friendly.iter().map(|seat| {
        let key = if battle.pairing.is_within_a_team() { "game-friendly-team" } else { "game-friendly" };
        Line::new(words.t(key).with("army", words.army(seat))).of(*seat).by("G3")
    });
    friendly.chain(earned).chain(claims.filter_map(|claim| claim_line(words, claim))).collect()
}

fn earned_line(words: &Words, result: &GameResult) -> Option<Line> {
    let reward = reward_text(words, Reward { influence: result.influence_applied, ..result.reward });
    let line = Line::new(words.t("reward-earned").with("army", words.army(&result.seat)).with("reward", &reward));
    (!reward.is_empty()).then(|| line.of(result.seat).by("L2"))
}

/// None for one that is still open, or was withdrawn.
pub fn claim_line(words: &Words, claim: &LandClaim) -> Option<Line> {
    let about = |key| words.t(key).with("army", words.army(&claim.seat));
    let (location, from, roll, by_site) = match claim.end.as_ref()? {
        ClaimEnd::Withdrawn => return None,
        ClaimEnd::Lapsed => return Some(Line::new(about("land_claim-lapsed")).of(claim.seat).by("L4")),
        ClaimEnd::Spent { location, from, roll, by_site } => (location, from, roll, *by_site),
    };
    let message = match from {
        _ if claim.taken().is_none() => about("land_claim-failed"),
        Some(loser) => about("land_claim-taken-from").with("loser", words.team(loser)),
        None => about("land_claim-taken"),
    };
    let mut line =
        Line::new(message.with("place", words.place(location))).of(claim.seat).by(if by_site { "L4" } else { "L3" });
    if by_site {
        line = line.and(words.t("land_claim-by-site"));
    }
    if let Some(roll) = roll {
        line = line.and(words.t("land_claim-needed").with("needed", roll.needed));
        line = roll.dice.iter().fold(line, |line, die| line.rolled(words.t("roll-key"), die));
    }
    Some(line)
}

/// The claims that a turn saw spent, or lapse.
pub fn claim_lines(words: &Words, turn: &TurnNumber) -> Vec<Line> {
    words
        .view
        .land_claims
        .iter()
        .filter(|claim| claim.turn == *turn)
        .filter_map(|claim| claim_line(words, claim))
        .collect()
}

/// Those that their players spent. The rest are in the turn's summary.
pub fn spent_claim_lines(words: &Words, turn: &TurnNumber) -> Vec<Line> {
    let is_spent =
        |claim: &&LandClaim| claim.turn == *turn && matches!(claim.end, Some(ClaimEnd::Spent { by_site: false, .. }));
    words.view.land_claims.iter().filter(is_spent).filter_map(|claim| claim_line(words, claim)).collect()
}

/// None where a claim needs no roll.
pub fn claim_odds(words: &Words, target: &ClaimTarget) -> Option<Message> {
    Some(words.t("land_claim-odds").with("needed", target.needed?).with("dice", words.view.rules.land.claims.dice))
}
