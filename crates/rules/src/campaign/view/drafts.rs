//! What a curator is shown before publishing. A digest ties the button to what was shown.

use std::collections::BTreeSet;

use crate::campaign::{
    BattleId, Campaign, Closing, Fate, FoughtBattle, Instant, LocationId, Order, Phase, Resolution, SeatId, TeamId,
    Viewer, crossings,
};
use crate::dice::PreviewDice;
use crate::digest;

#[derive(Clone, Debug, PartialEq)]
pub struct Draft {
    pub resolution: Resolution,
    /// The pairs of battles that may be merged (R6).
    pub crossings: Vec<(BattleId, BattleId)>,
    pub amended: bool,
    pub digest: String,
}

/// A close with no C6 die in it (S3), and so with no income either.
#[derive(Clone, Debug, PartialEq)]
pub struct CloseDraft {
    pub closing: Closing,
    /// The cities whose fate will be rolled on publishing.
    pub besieged: Vec<LocationId>,
    pub ends: bool,
    /// The winners that the curator picks from, the proposed one first. Empty if there is nothing to pick.
    pub choice: Vec<Option<TeamId>>,
    pub digest: String,
}

impl Resolution {
    pub(in crate::campaign) fn digest(&self) -> String {
        digest(self)
    }
}

impl Campaign {
    pub fn draft_for(&self, viewer: Viewer, now: Instant) -> Option<Draft> {
        self.may_see_draft(viewer, self.phase(now)?).ok()?;
        let (resolution, amendments) = self.draft(now);
        let resolution = self.resolution_seen_by(&resolution, viewer);
        Some(Draft {
            crossings: crossings(self, &resolution.battles),
            amended: !amendments.is_empty(),
            digest: resolution.digest(),
            resolution,
        })
    }

    /// The order that the dice offer for a missing sheet (O11). A sealed curator gives it unseen.
    pub fn offered_order(&self, viewer: Viewer, seat: SeatId, now: Instant) -> Option<Order> {
        let offered = viewer.sees_all() && self.phase(now) == Some(Phase::Resolution) && self.rules.has_orders();
        offered.then(|| self.order_options(seat).random_order(&self.turn.seed)).flatten()
    }

    /// None until every battle has a result.
    pub fn close_draft_for(&self, viewer: Viewer, now: Instant) -> Option<CloseDraft> {
        let due = viewer.curator && self.phase(now)? >= Phase::Battles;
        due.then(|| self.results(now).ok()).flatten().map(|results| self.preview_close(viewer, results))
    }

    pub(in crate::campaign) fn preview_close(&self, viewer: Viewer, results: Vec<FoughtBattle>) -> CloseDraft {
        let mut after = self.clone();
        after.reward_last_results(&results);
        let mut closing = after.close(results, &PreviewDice);
        closing.incomes.clear();
        let Closing { defeats, contenders, .. } = &closing;
        let (cities, besieged): (Vec<_>, Vec<_>) =
            closing.cities.iter().cloned().partition(|city| city.fate == Fate::Stormed);
        let nobody_left = after.active_players().next().is_none();
        let choice = match contenders.as_slice() {
            [] if nobody_left => {
                let fallen: BTreeSet<_> = defeats.iter().map(|defeat| Some(self.team_of(defeat.seat()))).collect();
                [None].into_iter().chain(fallen).collect()
            }
            [] | [_] => Vec::new(),
            several => several.iter().map(|contender| Some(contender.team)).collect(),
        };
        let ends = nobody_left || !contenders.is_empty();
        let closing = Closing { cities, ..closing }.seen_by(viewer);
        CloseDraft {
            besieged: besieged.iter().map(|city| city.city).collect(),
            ends,
            choice,
            digest: digest(&closing),
            closing,
        }
    }
}
