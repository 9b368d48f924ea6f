//! Turns attacks into battles (R3 to R5), and finds each one's defenders (K3).

use std::collections::{BTreeMap, BTreeSet};

use super::ResolvedOrder;
use crate::campaign::{Advance, BattleCause, Campaign, LocationId, Order, Pairing, SeatId, Status, TeamId};
use crate::dice::Dice;

/// All the battles that orders make, by lowest stake: those already made in neutral land, and those of attacks.
pub fn pair(
    campaign: &Campaign,
    resolved_orders: &[ResolvedOrder],
    mut battles: Vec<Pairing>,
    dice: &impl Dice,
) -> Vec<Pairing> {
    let mut attacks: BTreeMap<LocationId, Vec<Advance>> = BTreeMap::new();
    for &ResolvedOrder { seat, order, .. } in resolved_orders {
        if let Order::Attack { from, to } = order {
            attacks.entry(to).or_default().push(Advance { to, from, seat });
        }
    }
    while let Some((_, mut pending)) = attacks.pop_first() {
        let mut advances = BTreeSet::new();
        let mut cause = BattleCause::Attack;
        while let Some(attack) = pending.pop() {
            advances.insert(attack);
            // A mirror draws in its other stake, with every attack on that (R4).
            if attacks.get(&attack.from).is_some_and(|back| back.iter().any(|other| other.from == attack.to)) {
                pending.extend(attacks.remove(&attack.from).into_iter().flatten());
                cause = BattleCause::Mirror;
            }
        }
        battles.push(campaign.battle_for(advances, cause));
    }
    battles.sort_by_key(Pairing::id);
    let mut games: BTreeMap<SeatId, usize> = BTreeMap::new();
    let others = campaign.turn.battles.values().filter(|battle| !battle.cancelled).map(|battle| &battle.pairing);
    battles
        .iter()
        .chain(others)
        .flat_map(|battle| &battle.sides)
        .for_each(|&seat| *games.entry(seat).or_default() += 1);
    for battle in &mut battles {
        campaign.add_defenders(battle, |team| {
            let defender = campaign.least_busy(team, &games)?;
            *games.entry(defender).or_default() += 1;
            Some(defender)
        });
        campaign.give_mission(battle, dice);
    }
    battles
}

impl Campaign {
    /// A battle for the targets of `advances`, so far with only those who made them.
    pub(in crate::campaign) fn battle_for(&self, advances: BTreeSet<Advance>, cause: BattleCause) -> Pairing {
        let stakes: BTreeSet<_> = advances.iter().map(|advance| advance.to).collect();
        let pairing = Pairing::new(cause, advances.iter().map(|advance| advance.seat).collect(), self.size_at(&stakes));
        Pairing { stakes, advances, ..pairing }
    }

    /// Two battles as one (R6, B11).
    pub(in crate::campaign) fn join_battles(&self, one: &Pairing, other: &Pairing, cause: BattleCause) -> Pairing {
        let mut joined = self.battle_for(&one.advances | &other.advances, cause);
        self.add_defenders(&mut joined, |team| {
            one.sides.union(&other.sides).copied().find(|&seat| self.team_of(seat) == team)
        });
        Pairing { mission: one.mission.clone(), ..joined }
    }

    /// Completes a battle's sides. A team that owns a stake, and has nobody in it yet, sends the player that `pick` names.
    fn add_defenders(&self, battle: &mut Pairing, mut pick: impl FnMut(TeamId) -> Option<SeatId>) {
        for owner in battle.stakes.iter().filter_map(|&stake| self.board[stake].owner) {
            if battle.sides.iter().all(|&seat| self.team_of(seat) != owner) {
                battle.sides.extend(pick(owner));
            }
        }
        let mut by_team: BTreeMap<TeamId, BTreeSet<SeatId>> = BTreeMap::new();
        for &seat in &battle.sides {
            by_team.entry(self.team_of(seat)).or_default().insert(seat);
        }
        battle.allies = by_team.into_values().filter(|side| side.len() > 1).collect();
        self.note_positions(battle);
    }

    /// Of a team's players who are about, the one with the fewest `games` this turn.
    fn least_busy(&self, team: TeamId, games: &BTreeMap<SeatId, usize>) -> Option<SeatId> {
        let status = |seat: &SeatId| self.players[seat].status;
        let players = self.seats_in(team).filter(|seat| status(seat) != Status::Defeated);
        players.min_by_key(|seat| (status(seat) != Status::Playing, self.is_away(*seat), games.get(seat)))
    }
}
