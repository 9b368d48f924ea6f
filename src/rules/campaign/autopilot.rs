//! Autopilot: a curator who publishes at the deadlines, with the proposed answers, and judges nothing.

use chrono::TimeDelta;
use serde::{Deserialize, Serialize};
use strum::{EnumString, IntoStaticStr};

use super::{Campaign, Command, Instant, Matter, Question, Records, Refusal, SeatId, Step, View, Viewer, instant};
use crate::rules::dice::Seed;

/// It is no member, and so is a party to nothing.
const PILOT: Viewer = Viewer { member: None, seat: None, curator: true, sealed: false };

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize, EnumString, IntoStaticStr)]
#[serde(rename_all = "snake_case")]
#[strum(serialize_all = "snake_case")]
pub enum Autopilot {
    #[default]
    Off,
    On,
    /// S4: a publication was taken back, and a person publishes it again.
    Held,
}

#[derive(Clone, Debug, PartialEq)]
enum Course {
    Wait,
    Do(Command),
    Halt(Snag),
}

/// Why autopilot lets a deadline pass.
#[derive(Clone, Copy, Debug, PartialEq, Eq, IntoStaticStr)]
#[cfg_attr(test, derive(strum::VariantArray))]
#[strum(serialize_all = "snake_case")]
pub enum Snag {
    /// The club may have stopped playing.
    NoSheets,
    Judgement,
    /// V2, V3.
    Winner,
}

impl Campaign {
    /// Takes autopilot's next step, if one is due.
    pub fn steer(&mut self, now: Instant, next_seed: Seed) -> Result<Option<Records>, Refusal> {
        let Course::Do(command) = self.course(now) else { return Ok(None) };
        self.carry_out(PILOT, String::new(), command, now, next_seed).map(Some)
    }

    pub fn needs_steering(&self, now: Instant) -> bool {
        matches!(self.course(now), Course::Do(_))
    }

    pub fn snag(&self, now: Instant) -> Option<Snag> {
        self.overdue(now)?;
        if let Course::Halt(snag) = self.course(now) { Some(snag) } else { None }
    }

    /// How long ago the deadline of the current phase passed. Only a curator's phase outlasts its deadline.
    pub(super) fn overdue(&self, now: Instant) -> Option<TimeDelta> {
        let deadline = instant(self.zone, self.turn.deadlines?.of(self.phase(now)?));
        (now >= deadline).then(|| now - deadline)
    }

    fn course(&self, now: Instant) -> Course {
        if self.autopilot != Autopilot::On || self.paused_since.is_some() || self.phase(now).is_none() {
            return Course::Wait;
        }
        let (view, overdue) = (self.view(PILOT, now), self.overdue(now));
        let is_due =
            |matter: &Matter| matches!(matter, Matter::Outage { .. } | Matter::Battle(_, Question::Militia(_)));
        match (view.agenda().into_iter().filter(is_due).find_map(|matter| view.answer(matter)), overdue) {
            (Some(command), _) => Course::Do(command),
            (None, None) => Course::Wait,
            (None, Some(overdue)) if view.resolution.is_none() => self.resolving(&view, overdue),
            (None, Some(overdue)) => self.closing(&view, overdue),
        }
    }

    /// Once it has stopped for want of sheets, the first late one must not shut out the others.
    fn resolving(&self, view: &View, overdue: TimeDelta) -> Course {
        let in_time = self.turn.sheets.values().any(|sent| sent.at < view.now - overdue);
        let Some(draft) = self.draft_for(PILOT, view.now).filter(|_| in_time) else {
            return Course::Halt(Snag::NoSheets);
        };
        // Approval cannot be undone, so an army that may still be half typed waits until it has to fight.
        let is_due = |seat: &SeatId| {
            let all_but_full = self.players[seat].army.points() * 10 >= self.rules.army.starting_points * 9;
            all_but_full || draft.resolution.battles.iter().any(|battle| battle.sides.contains(seat))
        };
        let approval = view.ready.iter().copied().find(is_due).and_then(|seat| view.answer(Matter::Army(seat)));
        Course::Do(approval.unwrap_or(Command::InTurn(view.turn, Step::Publish { digest: draft.digest })))
    }

    /// A report that came in before the deadline gets its full time to be answered (B6).
    fn closing(&self, view: &View, overdue: TimeDelta) -> Course {
        match self.close_draft_for(PILOT, view.now) {
            _ if view.agenda().into_iter().any(Matter::needs_judgement) => Course::Halt(Snag::Judgement),
            None if overdue < TimeDelta::hours(self.rules.silence_confirms_hours) => Course::Wait,
            None => Course::Halt(Snag::Judgement),
            Some(draft) if !draft.choice.is_empty() => Course::Halt(Snag::Winner),
            Some(draft) => {
                let close = Step::Close { digest: draft.digest, story: view.shelved_story.clone(), winner: None };
                Course::Do(Command::InTurn(view.turn, close))
            }
        }
    }
}
