//! Published turns stay as they were (S7): the names that locations had, what scouts saw, and the map that a turn left.

use std::collections::BTreeMap;
use std::sync::Arc;

use serde::{Deserialize, Serialize};

use super::{
    Board, Campaign, Closing, CorrectedResult, FoughtBattle, HiddenFacts, Location, LocationId, Resolution, SettledBy,
    Settlement, Turn, TurnNumber,
};
use crate::dice::Dice;
use crate::text::Text;

/// For each published turn, the locations that have been renamed since, with the names that they had then.
pub type FormerNames = BTreeMap<TurnNumber, BTreeMap<LocationId, Text>>;

/// A location as scouts found it.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Sighting {
    pub location: Location,
    #[serde(rename = "lore")]
    pub hidden_facts: HiddenFacts,
}

impl Campaign {
    /// Keeps, for the turns published so far, each name of the `old` map that has just changed.
    pub(super) fn keep_former_names(&mut self, old: &Board) {
        let last_published = self.turn.number - i32::from(self.turn.resolution.is_none());
        for (id, was) in old.all().filter(|&(id, was)| self.board[id].name != was.name) {
            for turn in self.first_turn..=last_published {
                let names = Arc::make_mut(&mut self.former_names).entry(turn).or_default();
                names.entry(id).or_insert_with(|| was.name.clone());
            }
        }
    }

    /// What a resolution's scouts find. A key's secret is not among it.
    pub(super) fn sightings(&self, resolution: &Resolution) -> BTreeMap<LocationId, Sighting> {
        let sighting = |id| Sighting {
            location: self.board[id].clone(),
            hidden_facts: HiddenFacts { secret: None, ..self.hidden_facts[&id].clone() },
        };
        resolution.scouted().into_iter().map(|(_, id)| (id, sighting(id))).collect()
    }

    /// Closes a summary's snapshot again, with the results that were published and any corrections of them.
    pub(super) fn close_again(
        &mut self,
        published: &Closing,
        revised: &[CorrectedResult],
        dice: &impl Dice,
    ) -> Closing {
        let as_corrected = |fought: &FoughtBattle| match CorrectedResult::latest(
            revised,
            self.turn.number,
            fought.battle.pairing.id(),
        ) {
            Some(revised) => FoughtBattle {
                battle: revised.applied_to(&fought.battle),
                settlement: Settlement { verdict: revised.verdict, by: SettledBy::Curator },
            },
            None => fought.clone(),
        };
        let results = published.results.iter().map(as_corrected).collect();
        self.close(results, dice)
    }

    /// The campaign as an earlier turn left it, from that turn's summary and the snapshot taken `before` it.
    pub fn after_turn(&self, mut before: Campaign, published: &Closing) -> Campaign {
        let turn = before.turn.number;
        let seed = before.turn.seed;
        before.close_again(published, &self.revised, &seed);
        for (&id, name) in self.former_names.get(&turn).into_iter().flatten() {
            if before.board.has(id) {
                before.board[id].name = name.clone();
            }
        }
        before.turn = Turn::open(turn + 1, seed, None);
        if let Some(rules) = before.next_rules.take() {
            before.adopt(rules);
        }
        before
    }
}
