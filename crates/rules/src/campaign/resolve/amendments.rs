//! The curator's changes to a draft or to a published battle.

use serde::{Deserialize, Serialize};

use crate::campaign::{BattleCause, BattleId, Campaign, LocationId, MemberId, Pairing, Points, SeatId};
use crate::text::Text;

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Amendment {
    pub battle: BattleId,
    pub change: BattleChange,
    /// The curator's name, and whether they were a party (S2), for the log.
    pub by: String,
    pub interested: bool,
    /// It is in the log already, from before its resolution was taken back.
    #[serde(default)]
    pub logged: bool,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum BattleChange {
    Points(Points),
    MergeWith(BattleId),
    Militia(MemberId),
    /// Two battles that their players had joined (B11) before the resolution was taken back.
    JoinWith(BattleId),
    /// Two players of the drafted pairs change places (G2).
    Swap(SeatId, SeatId),
    Mission(Option<Text>),
    Location(LocationId),
    Table(i32),
    /// Who plays an army in its player's place, if anybody (G4).
    StandIn(SeatId, Option<MemberId>),
}

impl Amendment {
    /// Returns false, and changes nothing, if a sheet has since changed the battle away.
    pub fn apply(&self, campaign: &Campaign, battles: &mut Vec<Pairing>) -> bool {
        let position = |battles: &[Pairing], id| battles.iter().position(|battle| battle.id() == id);
        let Some(index) = position(battles, self.battle) else { return false };
        match self.change {
            BattleChange::Militia(_) if battles[index].locals.is_none() => return false,

            BattleChange::MergeWith(other) | BattleChange::JoinWith(other) => {
                let cause = if self.change == BattleChange::JoinWith(other) {
                    BattleCause::Joined
                } else {
                    BattleCause::Merged
                };
                let offered =
                    cause == BattleCause::Joined || crossings(campaign, battles).contains(&(self.battle, other));
                let Some(other) = position(battles, other).filter(|_| offered) else { return false };
                battles[index] = campaign.join_battles(&battles[index], &battles[other], cause);
                battles.remove(other);
            }
            ref change => campaign.change_battle(&mut battles[index], change),
        }
        true
    }
}

impl Campaign {
    /// Makes a change that concerns one battle alone, and that has been checked.
    pub(in crate::campaign) fn change_battle(&self, pairing: &mut Pairing, change: &BattleChange) {
        match *change {
            BattleChange::Points(points) => {
                // The locals keep whatever edge the city table gave them.
                pairing.locals = pairing.locals.map(|locals| locals - pairing.points + points);
                pairing.points = points;
            }
            BattleChange::Militia(member) => pairing.militia = Some(member),
            BattleChange::Mission(ref mission) => pairing.mission.clone_from(mission),
            BattleChange::Table(table) => pairing.game.iter_mut().for_each(|game| game.table = Some(table)),
            BattleChange::Location(location) => {
                let has_usual_size = pairing.points == self.size_at(&pairing.locations().collect());
                pairing.game.iter_mut().for_each(|game| game.location = Some(location));
                if has_usual_size {
                    pairing.points = self.size_at(&[location].into());
                }
                pairing
                    .positions
                    .values_mut()
                    .for_each(|position| position.defends = self.board.owns(position.team, location));
            }
            BattleChange::StandIn(seat, member) => {
                pairing.stand_ins.remove(&seat);
                pairing.stand_ins.extend(member.map(|member| (seat, member)));
            }
            // A swap is made while the pairs are drafted, and the other two concern a second battle.
            BattleChange::Swap(..) | BattleChange::MergeWith(_) | BattleChange::JoinWith(_) => {}
        }
    }
}

/// The pairs of battles, lower first, in which one player's attack starts from what its defender is attacking (R6).
pub fn crossings(campaign: &Campaign, battles: &[Pairing]) -> Vec<(BattleId, BattleId)> {
    let starts_from = |one: &Pairing, other: &Pairing| {
        one.advances
            .iter()
            .filter(|attack| campaign.owns(attack.seat, attack.from))
            .any(|attack| other.claimants(attack.from).any(|claimant| campaign.owns(claimant, attack.to)))
    };
    let pairs = battles.iter().enumerate().flat_map(|(index, a)| battles[index + 1..].iter().map(move |b| (a, b)));
    pairs.filter(|(a, b)| starts_from(a, b) || starts_from(b, a)).map(|(a, b)| (a.id(), b.id())).collect()
}
