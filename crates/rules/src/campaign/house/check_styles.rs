//! Whether the settings for teams, games, land, scores and cards are within bounds, and work together.

use chrono::NaiveDate;
use strum::{IntoStaticStr, VariantArray};

use super::check::{Checked, ensure, fits, rows, within};
use super::{MAX_ROWS, MAX_RULE_LEN, RulesetErrorKind, bounds};
use crate::campaign::{Card, EventDraw, MAX_TEAMS, Ruleset, Victory};
use crate::text::{MAX_NAME_LEN, Text};

/// Why settings that are each possible cannot be played together.
#[derive(Clone, Copy, Debug, PartialEq, Eq, IntoStaticStr, VariantArray)]
#[strum(serialize_all = "snake_case")]
pub enum Clash {
    NoGames,
    OrdersWithInfluence,
    OrdersWithoutLand,
    DefeatWithoutLand,
    BasesWithoutLand,
    NothingGivesClaims,
    NothingGivesInfluence,
    MarginWithoutVictoryPoints,
    /// An earlier row fits every game that this one does.
    RowNeverApplies,
    RollOutOfReach,
    StartAboveMostInfluence,
    NoMissions,
    NoEvents,
    ListsAndArmies,
    OneTeam,
    SameLook,
    NightOutsideTurn,
    NothingScores,
    CardReach,
    /// A building or an event is never bought, and a building never goes.
    CardNotForSale,
}

fn agree(path: &'static str, row: Option<usize>, holds: bool, clash: Clash) -> Checked {
    ensure(path, row, holds, RulesetErrorKind::Clash(clash))
}

fn short_enough<T>(path: &'static str, list: &[T], most: usize) -> Checked {
    ensure(path, None, list.len() <= most, RulesetErrorKind::Rows(most))
}

/// Rows are told apart by their names.
fn distinct_names<'a>(path: &'static str, names: impl Iterator<Item = &'a Text>) -> Checked {
    let names: Vec<_> = names.collect();
    short_enough(path, &names, MAX_ROWS)?;
    rows(&names).enumerate().try_for_each(|(index, (row, name))| {
        fits(path, row, name, MAX_NAME_LEN)?;
        ensure(path, row, names[..index].iter().all(|other| !other.reads_as(name)), RulesetErrorKind::Repeated)
    })
}

/// The paths of a list of cards: its names, its texts and its numbers.
struct CardPaths {
    name: &'static str,
    rule: &'static str,
    income: &'static str,
    fortification: &'static str,
    price: &'static str,
    score: &'static str,
    size: &'static str,
    turns: &'static str,
    reach: &'static str,
}

macro_rules! card_paths {
    ($list:literal) => {
        CardPaths {
            name: concat!($list, ".name"),
            rule: concat!($list, ".rule"),
            income: concat!($list, ".income"),
            fortification: concat!($list, ".fortification"),
            price: concat!($list, ".price"),
            score: concat!($list, ".score"),
            size: concat!($list, ".size"),
            turns: concat!($list, ".turns"),
            reach: concat!($list, ".reach"),
        }
    };
}

fn check_card(paths: &CardPaths, row: Option<usize>, card: &Card) -> Checked {
    fits(paths.name, row, &card.name, MAX_NAME_LEN)?;
    card.rule.iter().try_for_each(|rule| fits(paths.rule, row, rule, MAX_RULE_LEN))?;
    within(paths.income, row, card.income, &bounds::INCOME)?;
    within(paths.fortification, row, card.fortification, &bounds::POINTS)?;
    within(paths.price, row, card.price, &bounds::POINTS)?;
    within(paths.score, row, card.score, &bounds::SCORE)?;
    within(paths.size, row, card.size, &bounds::SIZE_CHANGE)?;
    within(paths.turns, row, card.turns, &bounds::TURN)
}

impl Card {
    /// For a card that a curator writes on the spot.
    pub fn check(&self) -> Checked {
        let paths = card_paths!("cards");
        check_card(&paths, None, self)?;
        agree(paths.reach, None, self.lies_on.reaches().contains(&self.reach), Clash::CardReach)
    }
}

impl Ruleset {
    pub(super) fn check_styles(&self) -> Checked {
        self.check_teams()?;
        self.check_games()?;
        self.check_land()?;
        self.check_outcomes()?;
        self.check_score()?;
        self.check_cards()
    }

    fn check_teams(&self) -> Checked {
        short_enough("teams", &self.teams, MAX_TEAMS)?;
        agree("teams", None, self.teams.len() != 1, Clash::OneTeam)?;
        distinct_names("teams.name", self.teams.iter().map(|team| &team.name))?;
        rows(&self.teams).enumerate().try_for_each(|(index, (row, team))| {
            let earlier = &self.teams[..index];
            agree("teams.colour", row, earlier.iter().all(|other| other.colour != team.colour), Clash::SameLook)?;
            agree("teams.emblem", row, earlier.iter().all(|other| other.emblem != team.emblem), Clash::SameLook)
        })
    }

    fn check_games(&self) -> Checked {
        let games = &self.games;
        agree("games.actions", None, self.has_orders() || self.has_arranged_games(), Clash::NoGames)?;
        agree("lists_per_game", None, !(self.armies && self.lists_per_game), Clash::ListsAndArmies)?;
        distinct_names("games.missions", games.missions.iter())?;
        agree("games.missions", None, !games.lists_missions() || !games.missions.is_empty(), Clash::NoMissions)?;
        short_enough("games.sizes", &games.sizes, MAX_ROWS)?;
        games.sizes.iter().try_for_each(|&size| within("games.sizes", None, size, &bounds::BATTLE))?;
        let turn = self.calendar.deadlines_from(self.calendar.first_deadline(NaiveDate::default().into()));
        agree(
            "calendar.night_day",
            None,
            !self.has_club_night() || self.calendar.night(turn) < turn.battles,
            Clash::NightOutsideTurn,
        )
    }

    fn check_land(&self) -> Checked {
        let land = &self.land;
        agree("land.changes_by", None, !(self.has_orders() && self.has_influence()), Clash::OrdersWithInfluence)?;
        if land.starting_locations == 0 {
            agree("land.starting_locations", None, !self.has_orders(), Clash::OrdersWithoutLand)?;
            agree("land.starting_locations", None, !land.defeat, Clash::DefeatWithoutLand)?;
            agree("land.starting_locations", None, !land.bases, Clash::BasesWithoutLand)?;
        }
        let claims = land.claims;
        if self.has_claims() && claims.dice > 0 {
            agree("land.claims.needed_near", None, claims.needed_near <= 6 * claims.dice, Clash::RollOutOfReach)?;
            agree(
                "land.claims.needed_far",
                None,
                !claims.anywhere || claims.needed_far <= 6 * claims.dice,
                Clash::RollOutOfReach,
            )?;
        }
        let starts_within_bounds = !self.has_influence() || land.influence.start <= land.influence.most;
        agree("land.influence.most", None, starts_within_bounds, Clash::StartAboveMostInfluence)
    }

    fn check_outcomes(&self) -> Checked {
        short_enough("outcomes", &self.outcomes, MAX_ROWS)?;
        for (index, (row, outcome)) in rows(&self.outcomes).enumerate() {
            outcome
                .margin
                .iter()
                .try_for_each(|&margin| within("outcomes.margin", row, margin, &bounds::VICTORY_POINTS))?;
            let at_most = outcome.opponent_holds_at_most;
            at_most
                .iter()
                .try_for_each(|&most| within("outcomes.opponent_holds_at_most", row, most, &bounds::LOCATIONS))?;
            within("outcomes.claims", row, outcome.claims, &bounds::CLAIMS)?;
            within("outcomes.influence", row, outcome.influence, &bounds::INFLUENCE)?;
            within("outcomes.bank", row, outcome.bank, &bounds::SIZE_CHANGE)?;
            within("outcomes.score", row, outcome.score, &bounds::SCORE)?;
            let has_points = outcome.margin.is_none() || self.games.victory_points;
            agree("outcomes.margin", row, has_points, Clash::MarginWithoutVictoryPoints)?;
            let is_hidden = self.outcomes[..index].iter().any(|earlier| earlier.covers(outcome));
            agree("outcomes.result", row, !is_hidden, Clash::RowNeverApplies)?;
        }
        let clash = if self.has_claims() { Clash::NothingGivesClaims } else { Clash::NothingGivesInfluence };
        agree("outcomes", None, self.awards_land(), clash)
    }

    fn check_score(&self) -> Checked {
        distinct_names("deeds.name", self.deeds.iter().map(|deed| &deed.name))?;
        for (row, deed) in rows(&self.deeds) {
            within("deeds.points", row, deed.points, &bounds::SKILL)?;
            within("deeds.per_turn", row, deed.per_turn, &bounds::DEEDS)?;
        }
        distinct_names("awards.name", self.awards.iter().map(|award| &award.name))?;
        for (index, (row, measure)) in rows(&self.tie_breaks).enumerate() {
            ensure("tie_breaks", row, !self.tie_breaks[..index].contains(measure), RulesetErrorKind::Repeated)?;
        }
        let can_score = self.measures().into_iter().any(|measure| self.score.weight(measure) > 0);
        agree("victory.score", None, !self.is_won_by(Victory::Score) || can_score, Clash::NothingScores)
    }

    fn check_cards(&self) -> Checked {
        let buildings = card_paths!("buildings");
        for (row, card) in rows(&self.buildings) {
            check_card(&buildings, row, card)?;
            agree(buildings.price, row, (card.price, card.turns) == (0, 0), Clash::CardNotForSale)?;
        }
        let cards = card_paths!("cards");
        distinct_names(cards.name, self.cards.iter().map(|card| &card.name))?;
        for (row, card) in rows(&self.cards) {
            check_card(&cards, row, card)?;
            agree(cards.reach, row, card.lies_on.reaches().contains(&card.reach), Clash::CardReach)?;
        }
        let events = card_paths!("events.deck");
        distinct_names(events.name, self.events.deck.iter().map(|card| &card.name))?;
        for (row, card) in rows(&self.events.deck) {
            check_card(&events, row, card)?;
            agree(events.price, row, card.price == 0, Clash::CardNotForSale)?;
        }
        let has_deck = self.events.draw == EventDraw::None || !self.events.deck.is_empty();
        agree("events.deck", None, has_deck, Clash::NoEvents)
    }
}
