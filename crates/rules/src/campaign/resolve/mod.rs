//! Resolution (section R): all sheets take effect at once.

mod amendments;
mod cities;
mod defaults;
mod march;
mod pairing;

use std::collections::{BTreeMap, BTreeSet};

use serde::{Deserialize, Serialize};

use super::{
    Advance, Author, Battle, Campaign, CityTerms, LearntBy, LocationId, LocationKind, Order, Pairing, Points,
    PurchaseResult, Ruleset, SeatId, Sighting, Status, Withdrawal,
};
use crate::dice::{Dice, Face, Roll};

pub use self::amendments::{Amendment, BattleChange, crossings};
pub use self::cities::CityRoll;
pub(super) use self::cities::roll_on_city_table;
pub use self::march::{MarchBlocker, OrderCause, ResolvedOrder};

/// What came of a turn's sheets, each fact with its cause.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Resolution {
    /// Who wrote each sheet. A missed one has no author (O10).
    pub authors: BTreeMap<SeatId, Option<Author>>,
    #[serde(rename = "deeds")]
    pub resolved_orders: Vec<ResolvedOrder>,
    /// Free scoutings whose start was not reached (O7).
    pub lost_scoutings: Vec<LostScouting>,
    /// The moves that took empty land (R1).
    pub captures: Vec<Advance>,
    /// The rolls for the cities that were found (C1).
    #[serde(rename = "parleys")]
    pub negotiations: Vec<Negotiation>,
    pub battles: Vec<Pairing>,
    /// The rolls to reveal key locations (R7).
    pub searches: Vec<KeyRoll>,
    /// What came of each army's purchases (A2).
    #[serde(rename = "outlays")]
    pub purchase_results: BTreeMap<SeatId, Vec<PurchaseResult>>,
    /// What the scouts found. Empty until it is published.
    #[serde(default)]
    pub sightings: BTreeMap<LocationId, Sighting>,
    /// Who is coming, and has no game (G2).
    pub odd_one_out: Option<SeatId>,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct LostScouting {
    pub seat: SeatId,
    pub order: Order,
    #[serde(rename = "halt")]
    pub blocker: MarchBlocker,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Negotiation {
    pub advance: Advance,
    #[serde(rename = "talks")]
    pub city_roll: CityRoll,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct KeyRoll {
    pub seat: SeatId,
    pub key: LocationId,
    pub roll: Roll,
    pub revealed: bool,
    /// The least face that would have revealed it, by that turn's rules.
    pub needed: Face,
}

pub fn resolve(campaign: &Campaign, dice: &impl Dice) -> Resolution {
    let plans = defaults::plans(campaign);
    let (resolved_orders, lost_scoutings) = march::march(campaign, &plans);
    let arrivals = cities::arrive(campaign, &resolved_orders, dice);
    let mut battles = pairing::pair(campaign, &resolved_orders, arrivals.battles, dice);
    let (games, odd_one_out) = campaign.pair_players(&battles, dice);
    battles.extend(games);
    Resolution {
        authors: plans.iter().map(|plan| (plan.seat, plan.author)).collect(),
        resolved_orders,
        lost_scoutings,
        captures: arrivals.captures,
        negotiations: arrivals.negotiations,
        battles,
        searches: search_keys(campaign, dice),
        odd_one_out,
        sightings: BTreeMap::new(),
        purchase_results: campaign
            .spendings()
            .into_iter()
            .map(|(seat, spending)| (seat, spending.purchase_results))
            .collect(),
    }
}

/// Each team that is still in the game rolls, through its first player, for its unrevealed keys (R7).
fn search_keys(campaign: &Campaign, dice: &impl Dice) -> Vec<KeyRoll> {
    let unrevealed =
        campaign.board.iter().filter(|(_, key)| key.kind == LocationKind::Key && key.revealed_on.is_none());
    let owned = unrevealed.filter_map(|(key, location)| Some((key, campaign.active_seats_in(location.owner?).next()?)));
    owned
        .map(|(key, seat)| {
            let roll = dice.roll(format!("key:{key}"));
            let needed = campaign.rules.key_revealed_from;
            KeyRoll { seat, key, revealed: roll.face >= needed, needed, roll }
        })
        .collect()
}

impl Resolution {
    /// The locations taken without a battle (R1).
    pub fn taken(&self) -> impl Iterator<Item = Advance> {
        let peaceful = self
            .negotiations
            .iter()
            .filter(|negotiation| !matches!(negotiation.city_roll.terms, CityTerms::Battle { .. }));
        self.captures.iter().copied().chain(peaceful.map(|negotiation| negotiation.advance))
    }

    /// The fortification points that each army has gained in each location (O5).
    pub fn fortified(&self, rules: &Ruleset) -> BTreeMap<SeatId, BTreeMap<LocationId, Points>> {
        let mut points: BTreeMap<_, BTreeMap<_, _>> = BTreeMap::new();
        for resolved in &self.resolved_orders {
            if let Order::Fortify { at } = resolved.order {
                *points.entry(resolved.seat).or_default().entry(at).or_default() += rules.fortify_points;
            }
        }
        points
    }

    /// Who scouted which location (O6).
    pub fn scouted(&self) -> BTreeSet<(SeatId, LocationId)> {
        self.resolved_orders
            .iter()
            .filter(|resolved| resolved.order.is_scouting())
            .map(|resolved| (resolved.seat, resolved.order.target()))
            .collect()
    }
}

impl Campaign {
    /// Makes a resolution the truth: captures, treaties, what everyone learns, and the battles to fight.
    pub fn apply_resolution(&mut self, resolution: Resolution) {
        for resolved in resolution.resolved_orders.iter().filter(|resolved| resolved.order.is_move()) {
            if self.hidden_facts[&resolved.order.target()].city {
                self.board[resolved.order.target()].kind = LocationKind::City;
            }
        }
        for (seat, id) in resolution.scouted() {
            self.discover(seat, id, LearntBy::Scouted);
        }
        for advance in resolution.taken() {
            self.hand_over(advance.to, Some(self.team_of(advance.seat)));
        }
        for negotiation in &resolution.negotiations {
            self.apply_city_result(negotiation.advance.to, &negotiation.city_roll);
        }
        for search in resolution.searches.iter().filter(|search| search.revealed) {
            self.board[search.key].revealed_on = Some(self.turn.number);
        }
        for (&seat, player) in &mut self.players {
            player.idle = self.rules.has_orders()
                && !resolution
                    .resolved_orders
                    .iter()
                    .any(|resolved| resolved.seat == seat && resolved.order.is_advance());
        }
        for pairing in &resolution.battles {
            self.call_battle(pairing);
        }
        self.turn.sheets_final = true;
        self.turn.resolution = Some(resolution);
    }

    /// Each player's points from fortifying a battle's stakes, with those that it was carried over with (O5). A team's
    /// points go to those of its players who fight there.
    pub(super) fn fortification_points(&self, battle: &Battle) -> BTreeMap<SeatId, Points> {
        let fortified = self.turn.resolution.as_ref().map(|resolution| resolution.fortified(&self.rules));
        let points = |seat| {
            let of_team =
                fortified.iter().flatten().filter(|&(&other, _)| self.team_of(other) == battle.pairing.team_of(seat));
            let places = of_team.flat_map(|(_, places)| places);
            let dug: Points =
                places.filter(|(id, _)| battle.pairing.stakes.contains(id)).map(|(_, points)| points).sum();
            dug / battle.size_of(seat).shared_by
                + battle.carried.as_ref().and_then(|carried| carried.get(&seat)).unwrap_or(&0)
        };
        battle.pairing.sides.iter().map(|&seat| (seat, points(seat))).collect()
    }

    fn call_battle(&mut self, pairing: &Pairing) {
        let mut battle = Battle::new(pairing.clone());
        for &stake in &pairing.stakes {
            // A base on offer is withdrawn once it is fought over (V4).
            self.board[stake].base &= self.board[stake].owner.is_some();
        }
        for &seat in &pairing.sides {
            for &stake in &pairing.stakes {
                self.discover(seat, stake, LearntBy::Fought);
            }
            if self.players[&seat].status == Status::Leaving {
                battle.withdraw(seat, Withdrawal::Conceded);
            }
        }
        self.turn.battles.insert(pairing.id(), battle);
    }
}
