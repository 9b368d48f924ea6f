//! This turn's battles, as one viewer sees them.

use std::collections::BTreeMap;

use crate::rules::campaign::{
    Battle, Campaign, Dispute, Instant, LocationId, Lore, Points, Progress, Report, SeatId, Side, Stage, Tally, Viewer,
};

#[derive(Clone, Debug, PartialEq)]
pub struct BattleView {
    pub battle: Battle,
    pub progress: Progress,
    /// The side that the viewer is.
    pub side: Option<Side>,
    /// O5 and M6: from fortify actions, and from the bastions that the viewer knows of.
    pub fortification: BTreeMap<SeatId, Points>,
}

impl BattleView {
    pub fn id(&self) -> LocationId {
        self.battle.pairing.id()
    }

    /// C4: it cannot be played until the curator names somebody.
    pub fn lacks_militia(&self) -> bool {
        self.progress == Progress::Unplayed && self.battle.needs_militia() && self.battle.pairing.militia.is_none()
    }

    /// Whether a side has yet to confirm the standing report.
    pub fn awaits(&self, side: Side) -> bool {
        let unanswered = |report: &Report| report.by != side && !report.confirmed.contains(&side);
        self.progress.settlement().is_none() && self.battle.report.as_ref().is_some_and(unanswered)
    }
}

impl Battle {
    /// The words of a dispute are for the sides and the curator.
    pub(super) fn seen_by(&self, viewer: Viewer) -> Battle {
        let privy = viewer.curator || self.side_of(viewer).is_some();
        let words = |dispute: &Dispute| Dispute {
            by: dispute.by,
            reason: if privy { dispute.reason.clone() } else { String::new() },
        };
        let report =
            self.report.as_ref().map(|report| Report { dispute: report.dispute.as_ref().map(words), ..report.clone() });
        Battle { report, ..self.clone() }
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
        lore: &BTreeMap<LocationId, Lore>,
        now: Instant,
    ) -> Vec<BattleView> {
        let fortified =
            self.turn.resolution.as_ref().map(|resolution| resolution.fortified(&self.rules)).unwrap_or_default();
        let points = |seat, stake| -> Points {
            let dug = fortified.get(&seat).and_then(|places| places.get(&stake)).copied().unwrap_or(0);
            let own_lore = lore.get(&stake).filter(|_| self.board.owns(seat, stake));
            dug + own_lore
                .into_iter()
                .flat_map(|lore| lore.buildings(&self.rules))
                .map(|b| b.fortification)
                .sum::<Points>()
        };
        let view = |battle: &Battle| {
            let total = |&seat| (seat, battle.pairing.stakes.iter().map(|&stake| points(seat, stake)).sum());
            BattleView {
                battle: battle.seen_by(viewer),
                progress: battle.progress(&self.rules, now),
                side: battle.side_of(viewer),
                fortification: battle.pairing.sides.iter().map(total).collect(),
            }
        };
        self.open_battles().map(view).collect()
    }

    pub(super) fn tallies(&self, now: Instant) -> BTreeMap<SeatId, Tally> {
        let mut tallies = self.players.iter().map(|(&seat, player)| (seat, player.tally)).collect();
        for battle in self.open_battles() {
            if let Some(settlement) = battle.progress(&self.rules, now).settlement() {
                battle.count(settlement.verdict, &mut tallies);
            }
        }
        tallies
    }
}
