//! Cards (section E). A location's features (M2) and its buildings (M6) are cards too.

mod events;

use std::collections::BTreeSet;

use serde::{Deserialize, Serialize};
use strum::{EnumString, IntoStaticStr, VariantArray};

use super::{Campaign, LocationId, Pairing, Points, Ruleset, SeatId, TeamId, TurnNumber};
use crate::text::Text;

pub use self::events::{EventDraw, EventRules};

/// A number that is 0 does nothing.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Card {
    pub name: Text,
    /// What it does at the table, if it is more than its numbers.
    pub rule: Option<Text>,
    /// Paid to its owner at the end of each turn.
    #[serde(default, skip_serializing_if = "is_default")]
    pub income: Points,
    /// Its location's owner gets these fortification points there (B3).
    #[serde(default, skip_serializing_if = "is_default")]
    pub fortification: Points,
    /// What a player can buy it for.
    #[serde(default, skip_serializing_if = "is_default")]
    pub price: Points,
    /// Added to its owner's score at the end of each turn.
    #[serde(default, skip_serializing_if = "is_default")]
    pub score: i32,
    /// Added to the size of each side that it reaches (E2).
    #[serde(default, skip_serializing_if = "is_default")]
    pub size: Points,
    /// How many turns it lasts, counting the one in which it is placed.
    #[serde(default, skip_serializing_if = "is_default")]
    pub turns: i32,
    #[serde(default, skip_serializing_if = "is_default")]
    pub lies_on: CardPlace,
    #[serde(default, skip_serializing_if = "is_default")]
    pub reach: Reach,
}

fn is_default<T: Default + PartialEq>(value: &T) -> bool {
    *value == T::default()
}

/// The kind of thing that a card is put on.
#[derive(
    Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize, EnumString, IntoStaticStr, VariantArray,
)]
#[serde(rename_all = "snake_case")]
#[strum(serialize_all = "snake_case")]
pub enum CardPlace {
    #[default]
    Location,
    Team,
    Player,
    Turn,
}

/// The games that a card applies to.
#[derive(
    Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize, EnumString, IntoStaticStr, VariantArray,
)]
#[serde(rename_all = "snake_case")]
#[strum(serialize_all = "snake_case")]
pub enum Reach {
    /// Those at its location, for every side.
    #[default]
    Location,
    /// All its owner's, for that side alone.
    Owner,
    All,
}

/// What a card lies on.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum CardHolder {
    Location(LocationId),
    Team(TeamId),
    Player(SeatId),
    Turn,
}

/// A card that has been put into play. Everyone sees it.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct PlacedCard {
    /// Counts within the campaign.
    pub id: i32,
    pub card: Card,
    pub holder: CardHolder,
    pub source: CardSource,
    pub first_turn: TurnNumber,
    /// None for one that stays.
    pub last_turn: Option<TurnNumber>,
    /// A curator has taken it away.
    pub removed: bool,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum CardSource {
    Curator,
    Bought(SeatId),
    Event,
}

/// A card that reaches a game (E2).
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct CardInGame {
    pub card: Card,
    pub holder: CardHolder,
    /// The players that it applies to.
    pub seats: BTreeSet<SeatId>,
}

impl Card {
    /// A card that is only words, for the games at its location.
    pub fn new(name: Text, rule: Option<Text>) -> Card {
        Card {
            name,
            rule,
            income: 0,
            fortification: 0,
            price: 0,
            score: 0,
            size: 0,
            turns: 0,
            lies_on: CardPlace::Location,
            reach: Reach::Location,
        }
    }

    /// Whether it can be one of a location's hidden facts. A card that changes sizes or scores, or that reaches further,
    /// has to be known to all.
    pub fn can_stay_hidden(&self) -> bool {
        self.reach == Reach::Location && self.size == 0 && self.score == 0
    }

    pub fn texts_mut(&mut self) -> impl Iterator<Item = &mut Text> {
        [&mut self.name].into_iter().chain(&mut self.rule)
    }
}

impl CardPlace {
    /// The first is the usual one.
    pub fn reaches(self) -> &'static [Reach] {
        match self {
            CardPlace::Location => &[Reach::Location, Reach::Owner, Reach::All],
            CardPlace::Team | CardPlace::Player => &[Reach::Owner, Reach::All],
            CardPlace::Turn => &[Reach::All],
        }
    }
}

impl CardHolder {
    pub fn place(self) -> CardPlace {
        match self {
            CardHolder::Location(_) => CardPlace::Location,
            CardHolder::Team(_) => CardPlace::Team,
            CardHolder::Player(_) => CardPlace::Player,
            CardHolder::Turn => CardPlace::Turn,
        }
    }
}

impl PlacedCard {
    pub fn is_in_force(&self, turn: TurnNumber) -> bool {
        !self.removed && self.first_turn <= turn && self.last_turn.is_none_or(|last| turn <= last)
    }
}

impl Ruleset {
    /// Whether any card can be placed, bought or drawn.
    pub fn has_cards(&self) -> bool {
        !self.cards.is_empty() || !self.events.deck_in_use().is_empty()
    }

    /// Every card that these rules can put into play.
    pub fn all_cards(&self) -> impl Iterator<Item = &Card> {
        self.cards.iter().chain(self.events.deck_in_use()).chain(&self.buildings)
    }
}

impl Campaign {
    pub(super) fn place_card(&mut self, card: Card, holder: CardHolder, source: CardSource) {
        let turns =
            if holder == CardHolder::Turn || source == CardSource::Event { card.turns.max(1) } else { card.turns };
        let first_turn = self.turn.number;
        let last_turn = (turns > 0).then_some(first_turn + turns - 1);
        let id = self.cards.last().map_or(1, |last| last.id + 1);
        self.cards.push(PlacedCard { id, card, holder, source, first_turn, last_turn, removed: false });
    }

    /// Every card in force, with what it lies on: those that were placed, and the locations' own.
    pub(super) fn cards_in_force(&self) -> impl Iterator<Item = (CardHolder, &Card)> {
        let on_the_map = self.hidden_facts.iter().filter(|(id, _)| self.board.has(**id));
        let own = on_the_map
            .flat_map(|(&id, facts)| facts.cards(&self.rules).map(move |card| (CardHolder::Location(id), card)));
        self.placed_cards().chain(own)
    }

    pub(super) fn placed_cards(&self) -> impl Iterator<Item = (CardHolder, &Card)> {
        let in_force = self.cards.iter().filter(|placed| placed.is_in_force(self.turn.number));
        in_force.map(|placed| (placed.holder, &placed.card))
    }

    /// The cards in force, without those that stay among a location's hidden facts.
    pub(super) fn public_cards(&self) -> Vec<(CardHolder, &Card)> {
        let placed = self.placed_cards().count();
        let all = self.cards_in_force().enumerate();
        all.filter(|(index, (_, card))| *index < placed || !card.can_stay_hidden()).map(|(_, card)| card).collect()
    }

    pub(super) fn has_holder(&self, holder: CardHolder) -> bool {
        match holder {
            CardHolder::Location(id) => self.board.has(id),
            CardHolder::Team(team) => self.team_ids().contains(&team),
            CardHolder::Player(seat) => self.players.contains_key(&seat),
            CardHolder::Turn => true,
        }
    }

    /// Before the start, forgets the cards whose location, team or player has gone.
    pub(super) fn drop_homeless_cards(&mut self) {
        let cards = std::mem::take(&mut self.cards);
        self.cards = cards.into_iter().filter(|placed| self.has_holder(placed.holder)).collect();
    }

    pub(super) fn team_holding(&self, holder: CardHolder) -> Option<TeamId> {
        match holder {
            CardHolder::Location(id) => self.board.get(id)?.owner,
            CardHolder::Team(team) => Some(team),
            CardHolder::Player(seat) => self.players.get(&seat).map(|player| player.team(seat)),
            CardHolder::Turn => None,
        }
    }

    /// None if the card does not reach that game.
    pub(super) fn reach(&self, holder: CardHolder, card: &Card, pairing: &Pairing) -> Option<CardInGame> {
        let applies = |&seat: &SeatId| match (card.reach, holder) {
            (Reach::All, _) | (_, CardHolder::Turn) => true,
            (Reach::Location, CardHolder::Location(id)) => pairing.locations().any(|at| at == id),
            (_, CardHolder::Player(owner)) => seat == owner,
            (_, CardHolder::Location(_) | CardHolder::Team(_)) => {
                self.team_holding(holder) == Some(pairing.team_of(seat))
            }
        };
        let seats: BTreeSet<_> = pairing.sides.iter().copied().filter(applies).collect();
        (!seats.is_empty()).then(|| CardInGame { card: card.clone(), holder, seats })
    }
}
