//! What moves find in neutral land: empty ground (R1), a rival (R2) or a city (C1).

use std::collections::{BTreeMap, BTreeSet};

use serde::{Deserialize, Serialize};

use super::{Negotiation, ResolvedOrder};
use crate::campaign::{
    Advance, BattleCause, Campaign, CityTable, CityTerms, LocationId, LocationKind, Order, Pairing, Points, SeatId,
    Stance, Treaty,
};
use crate::dice::{Dice, Roll};

/// A roll on a city table, and what it gave.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct CityRoll {
    pub table: CityTable,
    pub roll: Roll,
    pub terms: CityTerms,
    pub building: Option<Roll>,
}

#[derive(Default)]
pub struct MoveResults {
    pub captures: Vec<Advance>,
    pub negotiations: Vec<Negotiation>,
    pub battles: Vec<Pairing>,
}

pub fn arrive(campaign: &Campaign, resolved_orders: &[ResolvedOrder], dice: &impl Dice) -> MoveResults {
    let mut moves: BTreeMap<LocationId, Vec<(Advance, Stance)>> = BTreeMap::new();
    for &ResolvedOrder { seat, order, .. } in resolved_orders {
        if let Order::Move { from, to, stance } = order {
            moves.entry(to).or_default().push((Advance { to, from, seat }, stance));
        }
    }

    let mut arrivals = MoveResults::default();
    for (id, movers) in moves {
        let advances: BTreeSet<_> = movers.iter().map(|&(advance, _)| advance).collect();
        // Team-mates are one arrival, and the first of them speaks for all (K2).
        let (advance, stance) = movers[0];
        let is_contested = advances.iter().any(|other| campaign.team_of(other.seat) != campaign.team_of(advance.seat));
        match stance {
            _ if is_contested => arrivals.battles.push(campaign.battle_for(advances, BattleCause::Contest)),
            _ if !campaign.hidden_facts[&id].city => arrivals.captures.extend(advances),
            Stance::Assault => arrivals.battles.push(against_locals(campaign, advances, BattleCause::Assault, 0)),
            Stance::Negotiate => {
                let city_roll = roll_on_city_table(campaign, advance.seat, id, "city", dice);
                if let CityTerms::Battle { extra_points } = city_roll.terms {
                    arrivals.battles.push(against_locals(campaign, advances, BattleCause::Hostile, extra_points));
                }
                arrivals.negotiations.push(Negotiation { advance, city_roll });
            }
        }
    }
    arrivals
}

fn against_locals(
    campaign: &Campaign,
    advances: BTreeSet<Advance>,
    cause: BattleCause,
    extra_points: Points,
) -> Pairing {
    let points = campaign.rules.cities.battle_points;
    let pairing = campaign.battle_for(advances, cause);
    Pairing { points, locals: Some(points + extra_points), ..pairing }
}

/// Rolls on a player's table, under the label `OCCASION:CITY`.
pub fn roll_on_city_table(
    campaign: &Campaign,
    seat: SeatId,
    city: LocationId,
    occasion: &str,
    dice: &impl Dice,
) -> CityRoll {
    let table = campaign.players[&seat].identity.table;
    let roll = dice.roll(format!("{occasion}:{city}"));
    let terms = *roll.face.row(campaign.rules.cities.table(table));
    let building =
        matches!(terms, CityTerms::Treaty { building: true, .. }).then(|| dice.roll(format!("building:{city}")));
    CityRoll { table, roll, terms, building }
}

impl Campaign {
    pub(in crate::campaign) fn apply_city_result(&mut self, city: LocationId, city_roll: &CityRoll) {
        match city_roll.terms {
            CityTerms::Battle { .. } => {}
            CityTerms::Razed => self.raze(city),
            CityTerms::Treaty { percent, garrison, .. } => {
                self.board[city].treaty = Some(Treaty { percent, garrison });
                self.hidden_facts_mut(city).buildings.extend(city_roll.building.iter().map(|roll| roll.face));
            }
        }
    }

    /// Turns a city into an ordinary location for good (C5).
    pub(in crate::campaign) fn raze(&mut self, city: LocationId) {
        self.hidden_facts_mut(city).city = false;
        let location = &mut self.board[city];
        location.kind = LocationKind::Plain;
        location.treaty = None;
        location.razed = true;
    }
}
