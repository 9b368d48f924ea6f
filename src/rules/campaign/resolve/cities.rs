//! What moves find in neutral land: empty ground (R1), a rival (R2) or a city (C1).

use std::collections::{BTreeMap, BTreeSet};

use serde::{Deserialize, Serialize};

use super::{Deed, Parley};
use crate::rules::campaign::{
    Advance, Campaign, Cause, CityTable, Kind, LocationId, Order, Pairing, Points, SeatId, Stance, Terms, Treaty,
};
use crate::rules::dice::{Dice, Roll};

/// A roll on a city table, and what it gave.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Talks {
    pub table: CityTable,
    pub roll: Roll,
    pub terms: Terms,
    pub building: Option<Roll>,
}

#[derive(Default)]
pub struct Arrivals {
    pub captures: Vec<Advance>,
    pub parleys: Vec<Parley>,
    pub battles: Vec<Pairing>,
}

pub fn arrive(campaign: &Campaign, deeds: &[Deed], dice: &impl Dice) -> Arrivals {
    let mut moves: BTreeMap<LocationId, Vec<(Advance, Stance)>> = BTreeMap::new();
    for &Deed { seat, order, .. } in deeds {
        if let Order::Move { from, to, stance } = order {
            moves.entry(to).or_default().push((Advance { to, from, seat }, stance));
        }
    }

    let mut arrivals = Arrivals::default();
    for (id, movers) in moves {
        match *movers {
            [(advance, _)] if !campaign.lore[&id].city => arrivals.captures.push(advance),
            [(advance, Stance::Assault)] => arrivals.battles.push(against_locals(campaign, advance, Cause::Assault, 0)),
            [(advance, Stance::Negotiate)] => {
                let talks = talk(campaign, advance.seat, id, "city", dice);
                if let Terms::Battle { extra_points } = talks.terms {
                    arrivals.battles.push(against_locals(campaign, advance, Cause::Hostile, extra_points));
                }
                arrivals.parleys.push(Parley { advance, talks });
            }
            _ => {
                let advances = movers.iter().map(|&(advance, _)| advance).collect();
                arrivals.battles.push(Pairing::between(&campaign.board, advances, Cause::Contest));
            }
        }
    }
    arrivals
}

fn against_locals(campaign: &Campaign, advance: Advance, cause: Cause, extra_points: Points) -> Pairing {
    let points = campaign.rules.cities.battle_points;
    let pairing = Pairing::between(&campaign.board, BTreeSet::from([advance]), cause);
    Pairing { points, locals: Some(points + extra_points), ..pairing }
}

/// Rolls on a player's table, under the label `OCCASION:CITY`.
pub fn talk(campaign: &Campaign, seat: SeatId, city: LocationId, occasion: &str, dice: &impl Dice) -> Talks {
    let table = campaign.players[&seat].banner.table;
    let roll = dice.roll(format!("{occasion}:{city}"));
    let terms = *roll.face.row(campaign.rules.cities.table(table));
    let building = matches!(terms, Terms::Treaty { building: true, .. }).then(|| dice.roll(format!("building:{city}")));
    Talks { table, roll, terms, building }
}

impl Campaign {
    pub(in crate::rules::campaign) fn honour(&mut self, city: LocationId, talks: &Talks) {
        match talks.terms {
            Terms::Battle { .. } => {}
            Terms::Razed => self.raze(city),
            Terms::Treaty { percent, garrison, .. } => {
                self.board[city].treaty = Some(Treaty { percent, garrison });
                self.lore_mut(city).buildings.extend(talks.building.iter().map(|roll| roll.face));
            }
        }
    }

    /// C5.
    pub(in crate::rules::campaign) fn raze(&mut self, city: LocationId) {
        self.lore_mut(city).city = false;
        let location = &mut self.board[city];
        location.kind = Kind::Plain;
        location.treaty = None;
        location.razed = true;
    }
}
