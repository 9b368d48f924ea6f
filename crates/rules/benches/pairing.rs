//! How long it takes to pair the most players that a campaign can have, alone and in teams.

use std::collections::BTreeMap;
use std::time::{Duration, Instant};

use strategium_rules::campaign::{Entrant, SeatId, TeamId, match_players};

const PLAYERS: i32 = 120;
const NIGHTS: usize = 20;

/// Also notes who has met.
fn time_a_night(entrants: &mut [Entrant]) -> Duration {
    let began = Instant::now();
    let pairs = match_players(entrants, |one, other| (one.0 - other.0).abs() < 4).pairs;
    let time = began.elapsed();
    for entrant in entrants {
        let own = pairs.iter().filter(|pair| pair.contains(&entrant.seat)).flatten();
        own.filter(|&&seat| seat != entrant.seat).for_each(|&seat| *entrant.met.entry(seat).or_default() += 1);
    }
    time
}

fn main() {
    for teams in [PLAYERS, 12, 2] {
        let entrant = |seat| Entrant {
            seat: SeatId(seat),
            team: TeamId(seat % teams),
            plays_twice: false,
            sat_out: 0,
            met: BTreeMap::new(),
        };
        let mut entrants = Vec::from_iter((1..=PLAYERS).map(entrant));
        let slowest = (0..NIGHTS).map(|_| time_a_night(&mut entrants)).max().unwrap_or_default();
        println!("{PLAYERS} players in {teams} teams, the slowest of {NIGHTS} nights: {slowest:.1?}");
    }
}
