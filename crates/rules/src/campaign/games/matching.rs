//! The best set of pairs for a club night (G2).

use std::collections::BTreeMap;

use crate::campaign::{MAX_PLAYERS, SeatId, TeamId};

/// More repeats than this, or more nights sat out, weigh no more. That keeps the costs within an `i32`.
const MAX_COUNT: i32 = 10;
/// One that has the next cost outweighs all of a night's pairs that have the one before it.
const PAIRS: i32 = MAX_PLAYERS as i32 / 2 + 1;
const APART_COST: i32 = 1;
const REPEAT_COST: i32 = APART_COST * PAIRS;
const SAT_OUT_COST: i32 = REPEAT_COST * MAX_COUNT * PAIRS;
const SAME_TEAM_COST: i32 = SAT_OUT_COST * (MAX_COUNT + 1);

/// A player who is to be paired.
#[derive(Clone, Debug)]
pub struct Entrant {
    pub seat: SeatId,
    pub team: TeamId,
    pub plays_twice: bool,
    pub sat_out: i32,
    /// How often they have played each other player.
    pub met: BTreeMap<SeatId, i32>,
}

#[derive(Debug, Default, PartialEq, Eq)]
pub struct Matching {
    /// Lowest first.
    pub pairs: Vec<[SeatId; 2]>,
    pub odd_one_out: Option<SeatId>,
}

/// One game each: across teams, then with the fewest repeats, then between neighbours. Of an odd number, somebody who
/// has offered plays twice, or else whoever has sat out least sits out. The entrants' order decides between equals.
pub fn match_players(entrants: &[Entrant], are_neighbours: impl Fn(TeamId, TeamId) -> bool) -> Matching {
    if entrants.len() < 2 {
        return Matching { pairs: Vec::new(), odd_one_out: entrants.first().map(|entrant| entrant.seat) };
    }
    let mut places: Vec<_> = entrants.iter().map(Some).collect();
    if places.len() % 2 == 1 {
        let team_size = |entrant: &&Entrant| entrants.iter().filter(|other| other.team == entrant.team).count();
        places.push(entrants.iter().filter(|entrant| entrant.plays_twice).min_by_key(team_size));
    }
    let least_sat_out = entrants.iter().map(|entrant| entrant.sat_out).min().unwrap_or(0);
    let cost = |one: &Entrant, other: Option<&Entrant>| match other {
        None => Some(SAT_OUT_COST * (one.sat_out - least_sat_out).min(MAX_COUNT)),
        Some(other) if other.seat == one.seat => None,
        Some(other) => Some(
            SAME_TEAM_COST * i32::from(one.team == other.team)
                + REPEAT_COST * one.met.get(&other.seat).map_or(0, |&times| times.min(MAX_COUNT))
                + APART_COST * i32::from(!are_neighbours(one.team, other.team)),
        ),
    };
    let mut edges = Vec::new();
    for (first, one) in entrants.iter().enumerate() {
        for (second, &other) in places.iter().enumerate().skip(first + 1) {
            edges.extend(cost(one, other).map(|cost| (first, second, 2 * SAME_TEAM_COST - cost)));
        }
    }
    let partners = mwmatching::Matching::new(edges).max_cardinality().solve();
    let mut matching = Matching::default();
    for (first, second) in partners.into_iter().enumerate().filter(|(first, second)| first < second) {
        let one = entrants[first].seat;
        match places[second] {
            Some(other) => matching.pairs.push([one.min(other.seat), one.max(other.seat)]),
            None => matching.odd_one_out = Some(one),
        }
    }
    matching.pairs.sort();
    matching
}
