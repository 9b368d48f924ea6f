//! The fairness check: bots play one map many times.

use std::collections::BTreeMap;

use rand::SeedableRng;
use rand::rngs::ChaCha8Rng;
use rules::campaign::bot::{self, Ending};
use rules::campaign::{FullMap, LocationId, Ruleset, TurnNumber, Victory};
use rules::dice::FastDice;
use rules::text::Text;
use serde::{Deserialize, Serialize};

use crate::hidden_facts::deal_cities;

/// A game that nobody has won after this many turns is undecided.
pub const MAX_GAME_TURNS: TurnNumber = 40;

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct FairnessCheck {
    pub setting: FairnessSetup,
    pub seed: u32,
    pub games: u32,
    pub findings: FairnessResults,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct FairnessSetup {
    rules: Ruleset,
    #[serde(rename = "world")]
    full_map: FullMap,
    turn: TurnNumber,
    /// The cities that the curator does not know of lie somewhere else in each game (S2).
    guess_cities: bool,
}

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct FairnessResults {
    pub played: u32,
    /// For every start.
    pub wins: BTreeMap<LocationId, u32>,
    pub victories: BTreeMap<Victory, u32>,
    /// How many of the decided games took each number of turns.
    pub lengths: BTreeMap<TurnNumber, u32>,
    pub turns: u64,
    pub battles: u64,
}

impl FairnessSetup {
    /// Without the words, which decide nothing, and would be copied for every game.
    pub fn new(rules: &Ruleset, mut full_map: FullMap, turn: TurnNumber, guess_cities: bool) -> FairnessSetup {
        for id in full_map.board.ids(|_| true) {
            full_map.board[id].name = Text::Typed(String::new());
            full_map.hidden_facts_mut(id).features.clear();
            full_map.hidden_facts_mut(id).secret = None;
        }
        FairnessSetup { rules: rules.clone(), full_map, turn, guess_cities }
    }
}

impl FairnessCheck {
    pub fn new(setting: FairnessSetup, seed: u32, games: u32) -> FairnessCheck {
        let wins = setting.full_map.board.starts().into_iter().map(|start| (start, 0)).collect();
        FairnessCheck { setting, seed, games, findings: FairnessResults { wins, ..FairnessResults::default() } }
    }

    pub fn is_finished(&self) -> bool {
        self.findings.played >= self.games
    }

    pub fn play_a_game(&mut self) {
        let FairnessSetup { rules, full_map, turn, guess_cities } = &self.setting;
        let found = &mut self.findings;
        let game_seed = u64::from(self.seed) << 32 | u64::from(found.played);
        let mut full_map = full_map.clone();
        if *guess_cities {
            let cities = deal_cities(&full_map, rules, &mut ChaCha8Rng::seed_from_u64(game_seed));
            cities.into_iter().for_each(|id| full_map.hidden_facts_mut(id).city = true);
        }
        let game = bot::simulate_game(rules, full_map, *turn, MAX_GAME_TURNS, FastDice(game_seed));
        found.played += 1;
        found.turns += u64::from(game.turns.unsigned_abs());
        found.battles += game.battles as u64;
        if let Some(Ending { start, victory }) = game.ending {
            *found.wins.entry(start).or_default() += 1;
            *found.victories.entry(victory).or_default() += 1;
            *found.lengths.entry(game.turns).or_default() += 1;
        }
    }
}

impl FairnessResults {
    pub fn decided(&self) -> u32 {
        self.wins.values().sum()
    }

    /// The length that this many percent of the decided games do not exceed.
    pub fn length(&self, percent: u32) -> Option<TurnNumber> {
        let mut games = 0;
        let wanted = self.decided() * percent;
        let reached = self.lengths.iter().find(|&(_, count)| {
            games += count;
            games * 100 >= wanted
        });
        reached.map(|(&turns, _)| turns)
    }

    pub fn battles_a_turn(&self) -> f64 {
        self.battles as f64 / self.turns.max(1) as f64
    }
}
