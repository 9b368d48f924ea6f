//! The fairness check: bots play one map many times.

use std::collections::BTreeMap;

use rand::SeedableRng;
use rand::rngs::ChaCha8Rng;
use serde::{Deserialize, Serialize};

use super::hiding::deal_cities;
use crate::rules::campaign::bot::{self, Ending};
use crate::rules::campaign::{LocationId, Ruleset, TurnNumber, Victory, World};
use crate::rules::dice::Quick;
use crate::rules::text::Text;

/// A game that nobody has won after this many turns is undecided.
pub const LONGEST_GAME: TurnNumber = 40;

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Trial {
    pub setting: Setting,
    pub seed: u32,
    pub games: u32,
    pub findings: Findings,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Setting {
    rules: Ruleset,
    world: World,
    turn: TurnNumber,
    /// S2: the cities that the curator does not know of lie somewhere else in each game.
    guess_cities: bool,
}

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Findings {
    pub played: u32,
    /// For every start.
    pub wins: BTreeMap<LocationId, u32>,
    pub victories: BTreeMap<Victory, u32>,
    /// How many of the decided games took each number of turns.
    pub lengths: BTreeMap<TurnNumber, u32>,
    pub turns: u64,
    pub battles: u64,
}

impl Setting {
    /// Without the words, which decide nothing, and would be copied for every game.
    pub fn new(rules: &Ruleset, mut world: World, turn: TurnNumber, guess_cities: bool) -> Setting {
        for id in world.board.ids(|_| true) {
            world.board[id].name = Text::Typed(String::new());
            world.lore_mut(id).features.clear();
            world.lore_mut(id).secret = None;
        }
        Setting { rules: rules.clone(), world, turn, guess_cities }
    }
}

impl Trial {
    pub fn new(setting: Setting, seed: u32, games: u32) -> Trial {
        let wins = setting.world.board.starts().into_iter().map(|start| (start, 0)).collect();
        Trial { setting, seed, games, findings: Findings { wins, ..Findings::default() } }
    }

    pub fn is_finished(&self) -> bool {
        self.findings.played >= self.games
    }

    pub fn play_a_game(&mut self) {
        let (Setting { rules, world, turn, guess_cities }, found) = (&self.setting, &mut self.findings);
        let (luck, mut world) = (u64::from(self.seed) << 32 | u64::from(found.played), world.clone());
        if *guess_cities {
            let cities = deal_cities(&world, &rules.map, &mut ChaCha8Rng::seed_from_u64(luck));
            cities.into_iter().for_each(|id| world.lore_mut(id).city = true);
        }
        let game = bot::rehearse(rules, world, *turn, LONGEST_GAME, Quick(luck));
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

impl Findings {
    pub fn decided(&self) -> u32 {
        self.wins.values().sum()
    }

    /// The length that this many percent of the decided games do not exceed.
    pub fn length(&self, percent: u32) -> Option<TurnNumber> {
        let (mut games, wanted) = (0, self.decided() * percent);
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
