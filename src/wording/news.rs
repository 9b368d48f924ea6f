//! One turn as it went for one army, told to its player.

use rules::campaign::{
    Author, BattleCause, BattleOutcome, BattleRecord, ChapterView, CityTerms, Closing, LocationId, LostScouting, Order,
    Pairing, Resolution, ResolvedOrder, SeatId, Transfer, Verdict,
};

use super::{Line, Message, Section, Words, battles, closing, games, resolution};

/// What came last stands first.
pub fn sections(words: &Words, seat: SeatId, chapter: &ChapterView) -> Vec<Section> {
    let unpublished = Resolution::default();
    let resolution = chapter.resolution.as_ref().unwrap_or(&unpublished);
    let closing = chapter.summary.as_ref().map(|summary| &summary.closing);
    let mut records = words.view.battle_records(std::slice::from_ref(chapter));
    records.retain(|record| record.battle.pairing.sides.contains(&seat));
    let settled = records.iter().filter(|record| record.progress.settlement().is_some());
    let own = |lines: Vec<Line>| lines.into_iter().filter(|line| line.seat == Some(seat));
    let aftermath =
        |record: &BattleRecord| [false, true].map(|secret| battles::aftermath_lines(words, record.battle, secret));

    let results = settled.clone().flat_map(|record| {
        [result_line(words, seat, record)].into_iter().chain(own(games::reward_lines(
            words,
            &record.turn,
            record.battle,
        )))
    });
    let team = words.view.team_of(seat);
    let claims = words.view.land_claims.iter().filter(|claim| claim.turn == chapter.turn);
    let claimed = claims.filter(|claim| claim.taken().is_some_and(|(_, from)| from == Some(team)));
    let results = results.chain(claimed.filter_map(|claim| games::claim_line(words, claim)));
    let land = closing.into_iter().flat_map(|closing| land_lines(words, seat, closing));
    let units = settled.flat_map(aftermath).flat_map(own);
    let mut bank = resolution::purchase_lines(words, resolution, Some(seat));
    bank.extend(closing.and_then(|closing| closing.incomes.get(&seat)).map(|income| {
        Line::new(words.t("you-earned").with("count", income.total()))
            .and(closing::income_sources(words, income))
            .by("A4")
    }));
    Section::list(
        words.lang,
        [
            ("you-battles", results.chain(land).collect()),
            (orders_title(resolution.authors.get(&seat).copied().flatten()), order_lines(words, seat, resolution)),
            ("you-attacked-title", attack_lines(words, seat, resolution).collect()),
            ("you-units", units.collect()),
            ("you-bank", bank),
        ],
    )
}

/// The heading over an army's orders, which says who chose them.
pub fn orders_title(author: Option<Author>) -> &'static str {
    match author {
        Some(Author::Player | Author::Paper) => "map-your-orders",
        Some(Author::Curator) => "map-curators-orders",
        Some(Author::Dice) => "map-dice-orders",
        None => "map-no-orders",
    }
}

fn at(words: &Words, key: &str, id: LocationId) -> Message {
    words.t(key).with("place", words.place(&id))
}

fn order_lines(words: &Words, seat: SeatId, resolution: &Resolution) -> Vec<Line> {
    let orders = resolution.resolved_orders.iter().filter(|resolved| resolved.seat == seat);
    let order = |&ResolvedOrder { order, why, .. }: &ResolvedOrder| {
        resolution::with_cause(words, outcome(words, seat, resolution, order), why)
    };
    let lost = |&LostScouting { order, blocker, .. }: &LostScouting| {
        Line::new(at(words, "you-did-not-scout", order.target())).and(resolution::blocker_text(words, blocker)).by("O7")
    };
    let lost_scoutings = resolution.lost_scoutings.iter().filter(|lost| lost.seat == seat).map(lost);
    let keys = resolution.searches.iter().filter(|search| search.seat == seat).map(|search| {
        let message = at(words, if search.revealed { "you-revealed-key" } else { "you-missed-key" }, search.key);
        Line::new(message.with("needed", search.needed)).rolled(words.t("roll-key"), &search.roll).by("R7")
    });
    orders.map(order).chain(lost_scoutings).chain(keys).collect()
}

fn outcome(words: &Words, seat: SeatId, resolution: &Resolution, order: Order) -> Line {
    let target = order.target();
    let line = |key| Line::new(at(words, key, target));
    let battle = resolution.battles.iter().find(|pairing| pairing.claimants(target).any(|claimant| claimant == seat));
    let with_battle = |line: Line| match battle {
        Some(pairing) => line.and(battle_text(words, seat, pairing)).by(pairing.cause.rule()),
        None => line,
    };
    match order {
        Order::Fortify { .. } => {
            Line::new(at(words, "you-fortified", target).with("points", words.view.rules.fortify_points)).by("O5")
        }
        Order::Scout { .. } => line("you-scouted").and(resolution::findings(words, resolution, target)),
        Order::Attack { .. } => with_battle(line("you-attacked")),
        Order::Move { .. } => {
            let talks =
                resolution.negotiations.iter().find(|talks| (talks.advance.seat, talks.advance.to) == (seat, target));
            match (talks.map(|talks| &talks.city_roll), battle.map(|pairing| pairing.cause)) {
                (Some(city_roll), _) if matches!(city_roll.terms, CityTerms::Battle { .. }) => with_battle(
                    line("you-found-city")
                        .and(words.t("city_roll-battle"))
                        .rolled(words.t("roll-talks"), &city_roll.roll),
                ),
                (Some(city_roll), _) => resolution::with_terms(words, line("you-took-city").by("C1"), city_roll),
                (None, Some(BattleCause::Assault)) => with_battle(line("you-assaulted")),
                (None, Some(_)) => with_battle(line("you-met")),
                (None, None) if resolution.taken().all(|advance| (advance.seat, advance.to) != (seat, target)) => {
                    line("you-took-together").by("K2")
                }
                (None, None) => line("you-took").by("R1"),
            }
        }
    }
}

pub(super) fn opponents(words: &Words, seat: SeatId, pairing: &Pairing) -> String {
    let armies = pairing.opponents(seat).map(|other| words.army(&other).to_owned());
    armies.chain(pairing.locals.map(|_| words.t("you-the-locals").to_string())).collect::<Vec<_>>().join(", ")
}

fn battle_text(words: &Words, seat: SeatId, pairing: &Pairing) -> Message {
    words.t("you-have-battle").with("points", pairing.points).with("opponents", opponents(words, seat, pairing))
}

/// The other armies' attacks on this one's land.
fn attack_lines(words: &Words, seat: SeatId, resolution: &Resolution) -> impl Iterator<Item = Line> {
    let own = resolution.battles.iter().filter(move |pairing| pairing.sides.contains(&seat));
    own.flat_map(move |pairing| {
        let is_defended = move |id| pairing.claimants(id).all(|claimant| claimant != seat);
        pairing.advances.iter().filter(move |advance| is_defended(advance.to)).map(move |advance| {
            let attack = resolution::about(words, "you-were-attacked", advance.seat, advance.to);
            Line::new(attack.with("points", pairing.points)).of(advance.seat).by(pairing.cause.rule())
        })
    })
}

fn result_line(words: &Words, seat: SeatId, BattleRecord { battle, progress, .. }: &BattleRecord) -> Line {
    let key = match progress.settlement().map(|settlement| settlement.verdict) {
        Some(verdict) if battle.outcome(verdict, seat) == Some(BattleOutcome::Won) => "you-won-battle",
        Some(Verdict::Won(_)) => "you-lost-battle",
        Some(Verdict::Draw) => "you-drew-battle",
        Some(Verdict::Void) => "you-battle-cancelled",
        Some(Verdict::Carried) | None => "you-battle-carried",
    };
    let message = words.lang_for(&battle.pairing.id()).t(key).with("place", words.battle_name(&battle.pairing));
    let line = Line::new(message.with("opponents", opponents(words, seat, &battle.pairing))).by("B6");
    battles::exit_lines(words, battle).into_iter().fold(line, |line, exit| line.and(exit.text))
}

fn land_lines(words: &Words, seat: SeatId, closing: &Closing) -> Vec<Line> {
    let team = words.view.team_of(seat);
    let transfer = |&Transfer { location, from, to, was_base, .. }: &Transfer| {
        let line = match to {
            Some(winner) if winner == team => Line::new(at(words, "you-gained", location)),
            _ if from != Some(team) => return None,
            Some(winner) => Line::new(at(words, "you-lost-to", location).with("army", words.team(&winner))),
            None => Line::new(at(words, "you-lost-land", location)),
        };
        Some(if was_base { line.and(words.t("outcome-base-lost")).by("M3") } else { line })
    };
    let cities = closing.cities.iter().filter(|fate| fate.seat == seat).map(|fate| closing::fate_line(words, fate));
    let defeats = closing
        .defeats
        .iter()
        .filter(|defeat| defeat.seat() == seat)
        .map(|&defeat| closing::defeat_line(words, defeat));
    closing.transfers.iter().filter_map(transfer).chain(cities).chain(defeats).collect()
}
