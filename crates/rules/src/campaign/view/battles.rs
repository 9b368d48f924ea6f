//! This turn's battles, as one viewer sees them.

use std::collections::{BTreeMap, BTreeSet};

use crate::campaign::{
    Aftermath, Battle, BattleId, Campaign, CardHolder, CardInGame, Condition, Die, Dispute, HiddenFacts, Instant,
    LocationId, Points, Progress, SeatId, Side, Stage, Tally, UnitFate, Verdict, Viewer,
};

#[derive(Clone, Debug, PartialEq)]
pub struct BattleView {
    pub battle: Battle,
    pub progress: Progress,
    /// The side that the viewer is.
    pub side: Option<Side>,
    /// From fortify actions, and from the bastions that the viewer knows of (O5 and M6).
    pub fortification: BTreeMap<SeatId, Points>,
    /// The cards that reach it, of those that the viewer knows (E2).
    pub cards: Vec<CardInGame>,
    /// Who has entered a roster or a list.
    pub fielded: BTreeSet<SeatId>,
    /// Whose roster, of those that the viewer sees, holds a unit that has since been put out of action (A3).
    pub lapsed: Vec<SeatId>,
    /// Who has yet to list their losses, though the result stands (B6).
    pub owing_losses: Vec<SeatId>,
    pub holds_up_close: bool,
    /// The proposed answer, should it not be played (B10).
    pub if_unplayed: Verdict,
}

impl BattleView {
    pub fn id(&self) -> BattleId {
        self.battle.pairing.id()
    }

    /// It cannot be played until the curator names somebody (C4).
    pub fn lacks_militia(&self) -> bool {
        self.progress == Progress::Unplayed && self.is_unmanned()
    }

    /// Whether it is still open, and has locals or a garrison that nobody plays.
    pub fn is_unmanned(&self) -> bool {
        self.progress.settlement().is_none() && self.battle.needs_militia() && self.battle.pairing.militia.is_none()
    }

    /// Whether a side has yet to confirm the standing report.
    pub fn awaits(&self, side: Side) -> bool {
        self.progress.settlement().is_none() && self.battle.awaited().contains(&side)
    }

    /// Whether it has a report whose time to object has not yet begun for the viewer (B6).
    pub fn has_unseen_report(&self) -> bool {
        let Some((side, report)) = self.side.zip(self.battle.report.as_ref()) else { return false };
        matches!(self.progress, Progress::Reported { .. }) && self.awaits(side) && report.reached_at(side).is_none()
    }
}

impl Battle {
    /// The words of a dispute are for the sides and the curator, and so are unconfirmed losses, but for a sealed curator
    /// with nothing to rule on. A roster is for its player,
    /// then for the sides once all are in, then for everyone once the battle is known to have been fought.
    pub(super) fn seen_by(&self, viewer: Viewer, settled: bool) -> Battle {
        let side = self.side_of(viewer).is_some();
        let fought = settled && !self.listed_losses.is_empty();
        let privy = viewer.curator || side;
        let disputed = !self.disputes.is_empty() || self.awaits_curator();
        let words = |dispute: &Dispute| Dispute {
            reason: if privy { dispute.reason.clone() } else { String::new() },
            ..*dispute
        };
        let rosters = self.rosters.iter().filter(|&(&seat, _)| viewer.may_see(seat) || (side && self.shown) || fought);
        let was_played = settled && self.played_at.is_some() && self.contenders().len() > 1;
        let speaks_for = |seat| viewer.may_see(seat) || self.pairing.stood_in_for(viewer) == Some(seat);
        let lists = self.lists.iter().filter(|&(&seat, _)| speaks_for(seat) || (side && self.shown) || was_played);
        let Aftermath { revision, fates, awards } = &self.aftermath;
        let fates = fates.iter().filter(|fate| viewer.may_see(fate.seat) || !matches!(fate.die, Die::Private(_)));
        let awards = awards.iter().filter(|award| viewer.may_see(award.seat));
        Battle {
            pairing: self.pairing.clone(),
            garrisons: self.garrisons.clone(),
            withdrawn: self.withdrawn.clone(),
            report: self.report.clone(),
            disputes: self.disputes.iter().map(words).collect(),
            ruling: self.ruling,
            revision: self.revision,
            exits: self.exits.clone(),
            schedule: self.schedule.clone(),
            join_offer: self.join_offer.filter(|_| privy),
            rosters: rosters.map(|(&seat, roster)| (seat, roster.clone())).collect(),
            shown: self.shown,
            listed_losses: if viewer.sees_all() || side || fought || (viewer.curator && disputed) {
                self.listed_losses.clone()
            } else {
                BTreeMap::new()
            },
            aftermath: Aftermath {
                revision: *revision,
                fates: fates.map(|fate| UnitFate { before: None, ..fate.clone() }).collect(),
                awards: awards.cloned().collect(),
            },
            penalties: self.penalties.clone(),
            carried: self.carried.clone(),
            victory_points: self.victory_points.clone(),
            played_at: self.played_at,
            friendly: self.friendly.clone(),
            cancelled: self.cancelled,
            bonuses: self.bonuses.clone(),
            cards: self.cards.clone(),
            lists: lists.map(|(&seat, list)| (seat, list.clone())).collect(),
        }
    }
}

impl Campaign {
    /// The last turn's battles are history once the campaign has ended.
    fn open_battles(&self) -> impl Iterator<Item = &Battle> {
        self.turn.battles.values().filter(|_| self.stage == Stage::Running)
    }

    pub(super) fn battle_views(
        &self,
        viewer: Viewer,
        hidden_facts: &BTreeMap<LocationId, HiddenFacts>,
        now: Instant,
    ) -> Vec<BattleView> {
        let view = |battle: &Battle| {
            let known = battle.pairing.locations().filter_map(|id| Some((id, hidden_facts.get(&id)?)));
            let hidden_cards = known.flat_map(|(id, facts)| {
                let cards = facts.cards(&self.rules).filter(|card| card.can_stay_hidden());
                cards.filter_map(move |card| self.reach(CardHolder::Location(id), card, &battle.pairing))
            });
            let cards: Vec<_> = hidden_cards.chain(battle.cards.iter().cloned()).collect();
            let mut fortification = self.fortification_points(battle);
            for (&seat, points) in &mut fortification {
                let is_own = |id| self.owns(seat, id) && battle.pairing.locations().any(|at| at == id);
                let defences =
                    cards.iter().filter(|card| matches!(card.holder, CardHolder::Location(id) if is_own(id)));
                *points +=
                    defences.map(|card| card.card.fortification).sum::<Points>() / battle.size_of(seat).shared_by;
            }
            let progress = self.progress(battle, now);
            let seen = battle.seen_by(viewer, progress.settlement().is_some());
            let lapsed = seen.rosters.iter().filter(|(seat, roster)| {
                let units = &self.players[seat].army.units;
                progress == Progress::Unplayed && roster.units.keys().any(|id| units[id].condition != Condition::Fit)
            });
            BattleView {
                lapsed: lapsed.map(|(&seat, _)| seat).collect(),
                owing_losses: self.owing_losses(battle, now),
                battle: seen,
                progress,
                side: battle.side_of(viewer),
                fortification,
                cards,
                fielded: battle.rosters.keys().chain(battle.lists.keys()).copied().collect(),
                holds_up_close: self.result_at_close(battle, now).is_none(),
                if_unplayed: self.if_unplayed(battle),
            }
        };
        self.open_battles().map(view).collect()
    }

    pub(super) fn tallies(&self, now: Instant) -> BTreeMap<SeatId, Tally> {
        let mut tallies = self.players.iter().map(|(&seat, player)| (seat, player.tally)).collect();
        for battle in self.open_battles() {
            if let Some(settlement) = self.progress(battle, now).settlement() {
                battle.count(settlement.verdict, &mut tallies);
            }
        }
        tallies
    }
}
