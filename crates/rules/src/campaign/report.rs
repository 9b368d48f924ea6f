//! How a battle's result comes to be agreed (B6, C4).

use std::collections::BTreeSet;

use chrono::TimeDelta;
use serde::{Deserialize, Serialize};
use strum::IntoStaticStr;

use super::{Battle, BattleId, Campaign, Instant, MemberId, Side, Verdict, instant};

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Report {
    pub verdict: Verdict,
    pub by: Side,
    pub at: Instant,
    pub confirmed: BTreeSet<Side>,
    /// When each side first saw it or was sent it, or None if not yet. One that is not listed has had it since `at`.
    #[serde(default)]
    pub reached: Vec<(Side, Option<Instant>)>,
    /// Nobody objected in time. That stays so, even if the Battles deadline is moved afterwards.
    #[serde(default)]
    pub accepted: bool,
}

/// It holds the battle, whatever is reported later, until its maker withdraws it or the curator rules.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Dispute {
    pub by: Side,
    pub reason: String,
    /// Who made the report that was disputed, and what it said.
    pub reporter: Side,
    pub verdict: Verdict,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Progress {
    Unplayed,
    /// With no `confirms_at`, waiting will not settle it as things stand.
    Reported {
        verdict: Verdict,
        confirms_at: Option<Instant>,
    },
    /// Held by a dispute, or by a claimed no-show that a report contradicts.
    Disputed,
    Settled(Settlement),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Settlement {
    pub verdict: Verdict,
    pub by: SettledBy,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, IntoStaticStr, strum::VariantArray)]
#[serde(rename_all = "snake_case")]
#[strum(serialize_all = "snake_case")]
pub enum SettledBy {
    Agreement,
    Silence,
    Curator,
    Concession,
    /// A forgiven game has passed the deadline (B9).
    Forgiveness,
    /// It was not played by the deadline, and the close took the proposed answer (B10).
    Deadline,
    /// A game was called off before it was played (G4).
    Cancellation,
}

impl Progress {
    pub fn settlement(self) -> Option<Settlement> {
        match self {
            Progress::Settled(settlement) => Some(settlement),
            _ => None,
        }
    }
}

impl Report {
    pub fn reached_at(&self, side: Side) -> Option<Instant> {
        self.reached.iter().find(|(listed, _)| *listed == side).map_or(Some(self.at), |&(_, at)| at)
    }

    pub(super) fn set_reached(&mut self, side: Side, at: Option<Instant>) {
        self.reached.retain(|(listed, _)| *listed != side);
        self.reached.push((side, at));
    }
}

impl Battle {
    /// The sides that have yet to agree with the report. Locals and garrisons count even while nobody plays them.
    pub fn awaited(&self) -> Vec<Side> {
        let Some(report) = &self.report else { return Vec::new() };
        let mut sides = self.reporting_sides();
        sides.extend(self.needs_militia().then_some(Side::Locals));
        sides.into_iter().filter(|side| *side != report.by && !report.confirmed.contains(side)).collect()
    }

    /// Whether the report waits for locals that nobody plays, so that only the curator can confirm it (C4).
    pub fn awaits_curator(&self) -> bool {
        self.pairing.militia.is_none() && self.awaited().contains(&Side::Locals)
    }

    pub fn is_disputed_by(&self, side: Side) -> bool {
        self.disputes.iter().any(|dispute| dispute.by == side)
    }

    /// Whether some dispute is about the very result that the latest report gives.
    pub fn is_report_disputed(&self) -> bool {
        let Some(report) = &self.report else { return false };
        self.disputes.iter().any(|dispute| (dispute.reporter, dispute.verdict) == (report.by, report.verdict))
    }

    /// Whether a dispute or a claimed no-show keeps any report from being accepted.
    pub fn is_held(&self) -> bool {
        !self.disputes.is_empty() || !self.schedule.absences.is_empty()
    }

    /// Ends a side's dispute and its claims of a no-show.
    pub(super) fn drop_objections(&mut self, side: Side) {
        self.disputes.retain(|dispute| dispute.by != side);
        self.schedule.absences.retain(|_, by| *by != side);
    }

    /// Gives each side that has not answered its full time, from when the report next reaches it.
    pub(super) fn restart_objection_time(&mut self, now: Instant) {
        let reached = self.awaited().into_iter().map(|side| (side, None)).collect();
        if let Some(report) = &mut self.report {
            report.at = now;
            report.reached = reached;
        }
    }
}

impl Campaign {
    pub(super) fn progress(&self, battle: &Battle, now: Instant) -> Progress {
        let settled = |verdict, by| Progress::Settled(Settlement { verdict, by });
        if let Some(verdict) = battle.ruling {
            return settled(verdict, SettledBy::Curator);
        }
        match (battle.contenders().as_slice(), &battle.report) {
            _ if battle.cancelled => settled(Verdict::Void, SettledBy::Cancellation),
            ([], _) => settled(Verdict::Void, SettledBy::Concession),
            (&[last], _) => settled(Verdict::Won(last), SettledBy::Concession),
            (_, None) if battle.disputes.is_empty() => Progress::Unplayed,
            (_, None) => Progress::Disputed,
            (_, Some(report)) if report.accepted => settled(report.verdict, SettledBy::Silence),
            (_, Some(report)) if battle.awaited().is_empty() => settled(report.verdict, SettledBy::Agreement),
            (_, Some(_)) if battle.is_held() => Progress::Disputed,
            (_, Some(report)) => match self.objection_time_ends(battle, report) {
                Some(end) if end <= self.clock(now) => settled(report.verdict, SettledBy::Silence),
                confirms_at => Progress::Reported { verdict: report.verdict, confirms_at },
            },
        }
    }

    /// When the last of the awaited sides runs out of time to object. One that the report has not reached has until
    /// the Battles deadline, and never less than the usual time.
    fn objection_time_ends(&self, battle: &Battle, report: &Report) -> Option<Instant> {
        if battle.awaits_curator() {
            return None;
        }
        let silence = TimeDelta::hours(self.rules.silence_confirms_hours);
        let deadline = self.turn.deadlines.map(|deadlines| instant(self.zone, deadlines.battles));
        let end = |side| match report.reached_at(side) {
            Some(at) => Some(at + silence),
            None => deadline.map(|deadline| deadline.max(report.at + silence)),
        };
        let ends: Option<Vec<_>> = battle.awaited().into_iter().map(end).collect();
        ends?.into_iter().max()
    }

    /// Starts a member's time to object to these reports, each named by its battle and that battle's revision.
    pub fn note_reports_seen(&mut self, member: MemberId, reports: &[(BattleId, i32)], now: Instant) {
        let viewer = self.viewer(Some(member));
        for (id, revision) in reports {
            let open = self.turn.battles.get(id).filter(|battle| {
                battle.revision == *revision && matches!(self.progress(battle, now), Progress::Reported { .. })
            });
            let Some(side) = open.and_then(|battle| battle.side_of(viewer)) else { continue };
            let report = self.turn.battles.get_mut(id).and_then(|battle| battle.report.as_mut());
            if let Some(report) = report.filter(|report| report.reached_at(side).is_none()) {
                report.set_reached(side, Some(now));
            }
        }
    }

    /// The battles whose report has been accepted by silence, and is not yet marked so.
    pub(super) fn newly_accepted(&self, now: Instant) -> Vec<BattleId> {
        let is_new = |battle: &Battle| {
            battle.report.as_ref().is_some_and(|report| !report.accepted)
                && self.progress(battle, now).settlement().is_some_and(|settled| settled.by == SettledBy::Silence)
        };
        self.turn.battles.iter().filter(|(_, battle)| is_new(battle)).map(|(&id, _)| id).collect()
    }

    /// No report grows older between two moments, as during a pause or while the site is down.
    pub(super) fn pause_objection_time(&mut self, since: Instant, now: Instant) {
        for report in self.turn.battles.values_mut().filter_map(|battle| battle.report.as_mut()) {
            let reached = report.reached.iter_mut().filter_map(|(_, at)| at.as_mut());
            for at in reached.chain([&mut report.at]) {
                *at = now.min(*at + (now - since));
            }
        }
    }
}
