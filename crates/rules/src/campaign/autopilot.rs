//! Autopilot: a curator who publishes at the deadlines, with the proposed answers, and judges nothing.

use chrono::TimeDelta;
use serde::{Deserialize, Serialize};
use strum::{EnumString, IntoStaticStr};

use super::{
    BattleQuestion, Campaign, Command, CuratorTask, Instant, Records, RuleError, SeatId, TurnCommand, View, Viewer,
    instant,
};
use crate::dice::Seed;

/// It is no member, and so is a party to nothing.
const AUTOPILOT: Viewer = Viewer { member: None, seat: None, team: None, curator: true, sealed: false };

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize, EnumString, IntoStaticStr)]
#[serde(rename_all = "snake_case")]
#[strum(serialize_all = "snake_case")]
pub enum Autopilot {
    #[default]
    Off,
    On,
    /// A publication was taken back, and a person publishes it again (S4).
    Held,
}

#[derive(Clone, Debug, PartialEq)]
enum AutopilotStep {
    Wait,
    Do(Command),
    Blocked(AutopilotBlocker),
}

/// Why autopilot lets a deadline pass.
#[derive(Clone, Copy, Debug, PartialEq, Eq, IntoStaticStr, strum::VariantArray)]
#[strum(serialize_all = "snake_case")]
pub enum AutopilotBlocker {
    /// The club may have stopped playing.
    NoSheets,
    /// The same, where there are no orders: no game of the turn has a result.
    NoGames,
    Judgement,
    /// A curator has to pick the winner (V2, V3).
    Winner,
}

impl Campaign {
    /// Takes autopilot's next step, if one is due.
    pub fn run_autopilot(&mut self, now: Instant, next_seed: Seed) -> Result<Option<Records>, RuleError> {
        let AutopilotStep::Do(command) = self.next_autopilot_step(now) else { return Ok(None) };
        self.carry_out(AUTOPILOT, String::new(), command, now, next_seed).map(Some)
    }

    pub fn autopilot_has_work(&self, now: Instant) -> bool {
        matches!(self.next_autopilot_step(now), AutopilotStep::Do(_))
    }

    pub fn autopilot_blocker(&self, now: Instant) -> Option<AutopilotBlocker> {
        self.overdue(now)?;
        if let AutopilotStep::Blocked(autopilot_blocker) = self.next_autopilot_step(now) {
            Some(autopilot_blocker)
        } else {
            None
        }
    }

    /// How long ago the deadline of the current phase passed. Only a curator's phase outlasts its deadline.
    pub(super) fn overdue(&self, now: Instant) -> Option<TimeDelta> {
        let deadline = instant(self.zone, self.turn.deadlines?.of(self.phase(now)?));
        (now >= deadline).then(|| now - deadline)
    }

    fn next_autopilot_step(&self, now: Instant) -> AutopilotStep {
        if self.autopilot != Autopilot::On || self.paused_since.is_some() || self.phase(now).is_none() {
            return AutopilotStep::Wait;
        }
        let view = self.view(AUTOPILOT, now);
        // With no orders, games can be played before any publication, so a full army does not wait for one.
        let full = view.ready.iter().copied().find(|&seat| !self.rules.has_orders() && self.is_all_but_full(seat));
        if let Some(approval) = full.and_then(|seat| view.answer(CuratorTask::Army(seat))) {
            return AutopilotStep::Do(approval);
        }
        let overdue = self.overdue(now);
        let is_due = |task: &CuratorTask| {
            matches!(task, CuratorTask::Outage { .. } | CuratorTask::Battle(_, BattleQuestion::Militia(_)))
        };
        match (view.agenda().into_iter().filter(is_due).find_map(|task| view.answer(task)), overdue) {
            (Some(command), _) => AutopilotStep::Do(command),
            (None, None) => AutopilotStep::Wait,
            (None, Some(overdue)) if !self.games_have_begun() => self.resolving(&view, overdue),
            (None, Some(overdue)) => self.closing(&view, overdue),
        }
    }

    fn is_all_but_full(&self, seat: SeatId) -> bool {
        self.players[&seat].army.points() * 10 >= self.rules.army.starting_points * 9
    }

    /// Once it has stopped for want of sheets, the first late one must not shut out the others.
    fn resolving(&self, view: &View, overdue: TimeDelta) -> AutopilotStep {
        let in_time = !self.rules.has_orders() || self.turn.sheets.values().any(|sent| sent.at < view.now - overdue);
        let Some(draft) = self.draft_for(AUTOPILOT, view.now).filter(|_| in_time) else {
            return AutopilotStep::Blocked(AutopilotBlocker::NoSheets);
        };
        // Approval cannot be undone, so an army that may still be half typed waits until it has to fight.
        let is_due = |seat: &SeatId| {
            self.is_all_but_full(*seat) || draft.resolution.battles.iter().any(|battle| battle.sides.contains(seat))
        };
        let approval = view.ready.iter().copied().find(is_due).and_then(|seat| view.answer(CuratorTask::Army(seat)));
        AutopilotStep::Do(approval.unwrap_or(Command::InTurn(view.turn, TurnCommand::Publish { digest: draft.digest })))
    }

    /// A report that came in before the deadline gets its full time to be answered (B6).
    fn closing(&self, view: &View, overdue: TimeDelta) -> AutopilotStep {
        match self.close_draft_for(AUTOPILOT, view.now) {
            _ if view.agenda().into_iter().any(CuratorTask::needs_judgement) => {
                AutopilotStep::Blocked(AutopilotBlocker::Judgement)
            }
            _ if !self.rules.has_orders() && self.turn.battles.values().all(|battle| battle.played_at.is_none()) => {
                AutopilotStep::Blocked(AutopilotBlocker::NoGames)
            }
            _ if view.agenda().contains(&CuratorTask::ClaimsToRoll) => {
                AutopilotStep::Do(Command::InTurn(view.turn, TurnCommand::RollLeftoverClaims))
            }
            None if overdue < TimeDelta::hours(self.rules.silence_confirms_hours) => AutopilotStep::Wait,
            None => AutopilotStep::Blocked(AutopilotBlocker::Judgement),
            Some(draft) if draft.ends && view.waiting_deeds().next().is_some() => {
                AutopilotStep::Blocked(AutopilotBlocker::Judgement)
            }
            Some(draft) if !draft.choice.is_empty() => AutopilotStep::Blocked(AutopilotBlocker::Winner),
            Some(draft) => {
                let close = TurnCommand::Close { digest: draft.digest, story: view.draft_story.clone(), winner: None };
                AutopilotStep::Do(Command::InTurn(view.turn, close))
            }
        }
    }
}
