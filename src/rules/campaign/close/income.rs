//! Income (A4).

use std::collections::BTreeMap;

use serde::{Deserialize, Serialize};

use crate::rules::campaign::{Board, Campaign, LocationId, Lore, Points, Ruleset, SeatId};

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Income {
    NoBase,
    Paid(Vec<Yield>),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Yield {
    pub location: LocationId,
    /// The printed income, or a city's share of it.
    pub land: Points,
    pub buildings: Points,
}

impl Income {
    pub fn total(&self) -> Points {
        match self {
            Income::NoBase => 0,
            Income::Paid(yields) => yields.iter().map(|paid| paid.land + paid.buildings).sum(),
        }
    }
}

/// What a seat's lands pay as they stand.
pub fn income(rules: &Ruleset, board: &Board, lore: &BTreeMap<LocationId, Lore>, seat: SeatId) -> Income {
    if board.base(seat).is_none() {
        return Income::NoBase;
    }
    let yields = board.lands(seat).map(|(id, location)| Yield {
        location: id,
        land: location.treaty.map_or(location.income, |treaty| location.income * treaty.percent / 100),
        buildings: lore[&id].buildings(rules).map(|building| building.income).sum(),
    });
    Income::Paid(yields.collect())
}

impl Campaign {
    pub(super) fn pay_income(&mut self) -> BTreeMap<SeatId, Income> {
        let earn = |(seat, _)| (seat, income(&self.rules, &self.board, &self.lore, seat));
        let incomes: BTreeMap<_, _> = self.active_players().map(earn).collect();
        for (&seat, income) in &incomes {
            self.player_mut(seat).bank += income.total();
        }
        incomes
    }
}
