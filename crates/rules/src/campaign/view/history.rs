//! Published turns, as one viewer sees them.

#![deny(clippy::wildcard_enum_match_arm, reason = "a new kind of order or cause must not be public by default")]

use std::collections::BTreeMap;

use crate::campaign::{
    Campaign, Closing, FoughtBattle, OrderCause, Pairing, Resolution, ResolvedOrder, SeatId, Summary, TurnNumber,
    Viewer,
};

use crate::dice::Seed;

/// A turn as it is kept.
#[derive(Clone, Debug)]
pub struct Chapter {
    pub turn: TurnNumber,
    pub seed: Seed,
    pub resolution: Option<Resolution>,
    pub summary: Option<Summary>,
}

#[derive(Clone, Debug, PartialEq)]
pub struct ChapterView {
    pub turn: TurnNumber,
    /// The hash of the turn's seed, which is public from the start (S3).
    pub commitment: String,
    pub seed: Option<Seed>,
    pub resolution: Option<Resolution>,
    pub summary: Option<Summary>,
}

impl Campaign {
    pub fn chapter_view(&self, viewer: Viewer, chapter: &Chapter) -> ChapterView {
        self.chapter_view_with(viewer, chapter, |_| true)
    }

    /// With only the results of the battles that one army fought.
    pub fn army_chapter_view(&self, viewer: Viewer, chapter: &Chapter, seat: SeatId) -> ChapterView {
        self.chapter_view_with(viewer, chapter, |pairing| pairing.sides.contains(&seat))
    }

    fn chapter_view_with(&self, viewer: Viewer, chapter: &Chapter, wanted: impl Fn(&Pairing) -> bool) -> ChapterView {
        let last_resolved = self.turn.number - i32::from(!self.games_have_begun());
        let seed_is_out = chapter.turn < last_resolved || self.stage.is_over();
        let summary = |summary: &Summary| Summary {
            closing: summary.closing.seen_with(viewer, &wanted),
            story: summary.story.clone(),
        };
        ChapterView {
            turn: chapter.turn,
            commitment: chapter.seed.commitment(),
            seed: seed_is_out.then_some(chapter.seed),
            resolution: chapter.resolution.as_ref().map(|resolution| self.resolution_seen_by(resolution, viewer)),
            summary: chapter.summary.as_ref().map(summary),
        }
    }

    pub(in crate::campaign) fn resolution_seen_by(&self, resolution: &Resolution, viewer: Viewer) -> Resolution {
        resolution.seen_by(viewer, |seat| self.sees_orders(viewer, seat))
    }
}

impl Resolution {
    /// Everything but other teams' scouting, and other players' purchases.
    fn seen_by(&self, viewer: Viewer, sees_orders: impl Fn(SeatId) -> bool) -> Resolution {
        let scouted: Vec<_> = self.scouted().into_iter().filter(|&(seat, _)| sees_orders(seat)).collect();
        let mut sightings = self.sightings.clone();
        sightings.retain(|id, _| scouted.iter().any(|(_, target)| target == id));
        Resolution {
            sightings,
            authors: self.authors.clone(),
            resolved_orders: self
                .resolved_orders
                .iter()
                .filter_map(|resolved| resolved.seen(sees_orders(resolved.seat)))
                .collect(),
            lost_scoutings: self.lost_scoutings.iter().filter(|lost| sees_orders(lost.seat)).cloned().collect(),
            captures: self.captures.clone(),
            negotiations: self.negotiations.clone(),
            battles: self.battles.clone(),
            searches: self.searches.clone(),
            odd_one_out: self.odd_one_out,
            purchase_results: own(viewer, &self.purchase_results),
        }
    }
}

impl ResolvedOrder {
    fn seen(&self, in_full: bool) -> Option<ResolvedOrder> {
        if in_full {
            return Some(self.clone());
        }
        let why = match self.why {
            OrderCause::Ordered | OrderCause::LeftEmpty | OrderCause::NoSheet => self.why,
            OrderCause::Halted { order, .. } | OrderCause::Struck { order, .. } if order.is_public() => self.why,
            // A fortify that took a scouting's place must not tell where the scouts were bound.
            OrderCause::Halted { .. } | OrderCause::Struck { .. } => OrderCause::Ordered,
        };
        self.order.is_public().then_some(ResolvedOrder { seat: self.seat, order: self.order, why })
    }
}

impl Closing {
    /// Everything but other players' income, and the order of V3, which rests on their banks.
    pub fn seen_by(&self, viewer: Viewer) -> Closing {
        self.seen_with(viewer, |_| true)
    }

    fn seen_with(&self, viewer: Viewer, wanted: impl Fn(&Pairing) -> bool) -> Closing {
        let result = |fought: &FoughtBattle| FoughtBattle {
            battle: fought.battle.seen_by(viewer, true),
            settlement: fought.settlement,
        };
        let mut contenders = self.contenders.clone();
        contenders.sort_by_key(|contender| contender.team);
        Closing {
            results: self.results.iter().filter(|fought| wanted(&fought.battle.pairing)).map(result).collect(),
            transfers: self.transfers.clone(),
            cities: self.cities.clone(),
            defeats: self.defeats.clone(),
            incomes: own(viewer, &self.incomes),
            leftover_claims: self.leftover_claims.clone(),
            totals: self.totals.clone(),
            contenders,
        }
    }
}

fn own<T: Clone>(viewer: Viewer, secrets: &BTreeMap<SeatId, T>) -> BTreeMap<SeatId, T> {
    secrets.iter().filter(|&(&seat, _)| viewer.may_see(seat)).map(|(&seat, secret)| (seat, secret.clone())).collect()
}
