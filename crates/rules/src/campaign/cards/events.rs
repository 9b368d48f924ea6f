//! The event that a turn draws (E3).

use std::sync::LazyLock;

use serde::{Deserialize, Serialize};
use strum::{EnumString, IntoStaticStr, VariantArray};

use super::{Card, CardHolder, CardSource, Reach};
use crate::campaign::{Campaign, TeamId};
use crate::dice::Dice;
use crate::text::Text;

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct EventRules {
    pub draw: EventDraw,
    pub deck: Vec<Card>,
}

/// Whom a turn's event is for.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, EnumString, IntoStaticStr, VariantArray)]
#[serde(rename_all = "snake_case")]
#[strum(serialize_all = "snake_case")]
pub enum EventDraw {
    None,
    Everyone,
    First,
    Last,
}

static STOCK: LazyLock<EventRules> = LazyLock::new(|| {
    let mut events: EventRules = toml::from_str(include_str!("events.toml")).expect("the stock events are well-formed");
    events.deck.iter_mut().flat_map(Card::texts_mut).for_each(Text::translate);
    events
});

/// The stock deck, which is not drawn from.
impl Default for EventRules {
    fn default() -> EventRules {
        STOCK.clone()
    }
}

impl EventRules {
    pub fn deck_in_use(&self) -> &[Card] {
        if self.draw == EventDraw::None { &[] } else { &self.deck }
    }
}

impl Campaign {
    /// Draws the opening turn's event. No card comes again before all have come.
    pub(in crate::campaign) fn draw_event(&mut self, dice: &impl Dice) {
        let deck = self.rules.events.deck_in_use();
        let drawn = self.cards.iter().filter(|placed| placed.source == CardSource::Event);
        let times = |card: &Card| drawn.clone().filter(|placed| placed.card.name == card.name).count();
        let fewest = deck.iter().map(times).min();
        let fresh: Vec<_> = deck.iter().filter(|card| Some(times(card)) == fewest).collect();
        let Some(&card) = dice.pick("event", &fresh) else { return };
        let (holder, reach) = match self.rules.events.draw {
            EventDraw::None | EventDraw::Everyone => (Some(CardHolder::Turn), Reach::All),
            EventDraw::First | EventDraw::Last => (self.team_for_event(dice).map(CardHolder::Team), Reach::Owner),
        };
        if let Some(holder) = holder {
            self.place_card(Card { reach, lies_on: holder.place(), ..card.clone() }, holder, CardSource::Event);
        }
    }

    /// The team in first or in last place. The dice pick among equals, and while all are level there is none.
    fn team_for_event(&self, dice: &impl Dice) -> Option<TeamId> {
        let scoreboard = self.scoreboard();
        let teams = self.teams_in_play();
        let rank = |&team: &TeamId| scoreboard.rank(&scoreboard.team(team));
        let ranks = teams.iter().map(rank);
        let wanted = if self.rules.events.draw == EventDraw::First { ranks.max() } else { ranks.min() }?;
        let equals: Vec<_> = teams.iter().copied().filter(|team| rank(team) == wanted).collect();
        dice.pick("event:team", &equals).copied().filter(|_| equals.len() < teams.len())
    }
}
