//! A game of Last Fleet between bots, for the benchmark.

use crate::rules::dice::Quick;
use crate::rules::fleet::{Game, Outcome, Resource, bot};

/// The humans' win comes first.
pub const FLEET_ENDINGS: [Outcome; 7] = [
    Outcome::Earth,
    Outcome::Exhausted(Resource::Fuel),
    Outcome::Exhausted(Resource::Food),
    Outcome::Exhausted(Resource::Morale),
    Outcome::Exhausted(Resource::Population),
    Outcome::Boarded,
    Outcome::Wrecked,
];

/// How it ended, and on which turn.
pub fn fleet_game(seats: usize, seed: u64) -> (Outcome, u32) {
    let dice = Quick(seed).fork(&seats.to_string());
    let mut game = Game::new(seats, &dice);
    while bot::step(&mut game, &dice) {}
    let board = game.view(None).board;
    (board.outcome.expect("the game was played to its end"), board.turn)
}
