//! Income (A4).

use std::collections::BTreeMap;

use serde::{Deserialize, Serialize};

use super::FoughtBattle;
use crate::campaign::{Campaign, CardHolder, LocationId, Points, SeatId, TeamId};

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Income {
    NoBase,
    Paid(Vec<LocationIncome>),
    Shared(SharedIncome),
    /// It would have been this much (B10).
    Penalised(Points),
    /// This much went to pay for a retreat on credit (B7).
    Owed(Points),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct LocationIncome {
    pub location: LocationId,
    /// The printed income, or a city's share of it.
    pub land: Points,
    /// From the cards that lie on it.
    pub buildings: Points,
}

/// An income that is shared with team-mates (K1), or that cards off the map add to (E1).
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct SharedIncome {
    pub land: Vec<LocationIncome>,
    pub team_cards: Points,
    /// Among how many those two are shared.
    pub players: i32,
    /// From the cards on this player, and on the turn.
    pub own_cards: Points,
}

impl SharedIncome {
    pub fn of_team(&self) -> Points {
        land_total(&self.land) + self.team_cards
    }
}

fn land_total(land: &[LocationIncome]) -> Points {
    land.iter().map(|paid| paid.land + paid.buildings).sum()
}

impl Income {
    pub fn total(&self) -> Points {
        match self {
            Income::NoBase | Income::Penalised(_) | Income::Owed(_) => 0,
            Income::Paid(land) => land_total(land),
            Income::Shared(shared) => shared.of_team() / shared.players + shared.own_cards,
        }
    }

    /// What each location gave.
    pub fn land(&self) -> &[LocationIncome] {
        match self {
            Income::NoBase | Income::Penalised(_) | Income::Owed(_) => &[],
            Income::Paid(land) | Income::Shared(SharedIncome { land, .. }) => land,
        }
    }
}

impl Campaign {
    /// What an army's land and cards pay as they stand.
    pub(in crate::campaign) fn income(&self, seat: SeatId) -> Income {
        let team = self.team_of(seat);
        if !self.may_collect(team) {
            return Income::NoBase;
        }
        let placed =
            |holder| self.placed_cards().filter(|&(on, _)| on == holder).map(|(_, card)| card.income).sum::<Points>();
        let land = self.board.lands(team).map(|(id, location)| {
            let printed = if self.rules.land.income { location.income } else { 0 };
            let own_cards: Points = self.hidden_facts[&id].cards(&self.rules).map(|card| card.income).sum();
            LocationIncome {
                location: id,
                land: location.treaty.map_or(printed, |treaty| printed * treaty.percent / 100),
                buildings: own_cards + placed(CardHolder::Location(id)),
            }
        });
        let shared = SharedIncome {
            land: land.filter(|paid| self.rules.land.income || paid.buildings != 0).collect(),
            team_cards: placed(CardHolder::Team(team)),
            players: self.earners().filter(|&other| self.team_of(other) == team).map(|_| 1).sum::<i32>().max(1),
            own_cards: placed(CardHolder::Player(seat)) + placed(CardHolder::Turn),
        };
        match shared {
            SharedIncome { land, team_cards: 0, players: 1, own_cards: 0 } => Income::Paid(land),
            shared => Income::Shared(shared),
        }
    }

    /// Whether a team has the base that it needs to collect income and to buy (A2, A4).
    pub(in crate::campaign) fn may_collect(&self, team: TeamId) -> bool {
        !self.rules.needs_base_for_income() || self.board.base(team).is_some()
    }

    /// Somebody may have joined in the next turn, before this one's summary was taken back.
    fn earners(&self) -> impl Iterator<Item = SeatId> {
        self.active_players().filter(|(_, player)| player.joined_on <= Some(self.turn.number)).map(|(seat, _)| seat)
    }

    pub(super) fn pay_income(&mut self, results: &[FoughtBattle]) -> BTreeMap<SeatId, Income> {
        let mut incomes: BTreeMap<_, _> = self.earners().map(|seat| (seat, self.income(seat))).collect();
        incomes.retain(|_, income| self.rules.land.income || (self.rules.has_bank() && income.total() != 0));
        for (seat, income) in &mut incomes {
            let mut penalties = results.iter().filter_map(|fought| fought.battle.penalties.get(seat));
            let due = income.total();
            let player = self.player_mut(*seat);
            if due > 0 && penalties.any(|penalty| penalty.no_income) {
                *income = Income::Penalised(due);
            } else if due > 0 && player.debts > 0 {
                player.debts -= 1;
                *income = Income::Owed(due);
            }
            player.bank += income.total();
        }
        incomes
    }
}
