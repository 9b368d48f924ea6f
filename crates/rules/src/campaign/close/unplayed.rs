//! What the curator has ruled for battles that were not played: penalties, and carrying over (B10).

use std::collections::BTreeMap;

use super::{FoughtBattle, Transfer, TransferCause};
use crate::campaign::{Battle, BattleId, Campaign, Schedule, Status, Verdict, Withdrawal};

impl Campaign {
    /// Locks the stakes of the battles that are carried over, and frees all others.
    pub(super) fn lock_stakes(&mut self, results: &[FoughtBattle]) {
        for FoughtBattle { battle, settlement } in results {
            for &stake in &battle.pairing.stakes {
                self.board[stake].locked = settlement.verdict == Verdict::Carried;
            }
        }
    }

    pub(super) fn forfeit_locations(&mut self, results: &[FoughtBattle]) -> Vec<Transfer> {
        let mut transfers = Vec::new();
        for (&seat, penalty) in results.iter().flat_map(|fought| &fought.battle.penalties) {
            for &location in &penalty.locations {
                if self.owns(seat, location) {
                    let was_base = self.board[location].base;
                    transfers.push(Transfer {
                        location,
                        from: self.board[location].owner,
                        to: None,
                        gain: TransferCause::Forfeited,
                        was_base,
                    });
                    self.hand_over(location, None);
                }
            }
        }
        transfers
    }

    /// The battles that the next turn starts with. They keep their sides, their date and their fortification points.
    pub(in crate::campaign) fn carry_over(&self, results: &[FoughtBattle]) -> BTreeMap<BattleId, Battle> {
        let carried = results.iter().filter(|fought| fought.settlement.verdict == Verdict::Carried);
        let carry = |FoughtBattle { battle, .. }: &FoughtBattle| {
            let mut next = Battle {
                garrisons: battle.garrisons.clone(),
                withdrawn: battle.withdrawn.clone(),
                exits: battle.exits.clone(),
                schedule: Schedule { absences: BTreeMap::new(), forgiven: false, ..battle.schedule.clone() },
                carried: Some(self.fortification_points(battle)),
                ..Battle::new(battle.pairing.clone())
            };
            for seat in battle.players().filter(|seat| self.players[seat].status == Status::Defeated) {
                next.withdraw(seat, Withdrawal::Conceded);
            }
            (battle.pairing.id(), next)
        };
        carried.map(carry).collect()
    }
}
