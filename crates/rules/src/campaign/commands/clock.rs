//! The curator's hold on the clock (T3, T4). Every change is announced in the log.

use chrono::{DurationRound, TimeDelta};

use super::{CommandResult, CommandRunner, require};
use crate::campaign::calendar::whole_weeks;
use crate::campaign::{
    Autopilot, Campaign, Deadlines, Instant, LogEntry, Phase, RuleError, Stage, WallTime, wall_time,
};

/// What is kept of the time between the players' deadline and the curator's, for late sheets and last reports.
const GRACE: TimeDelta = TimeDelta::hours(12);

/// A shorter pause moves no deadline.
const MIN_PAUSE: TimeDelta = TimeDelta::days(1);

impl Campaign {
    /// The deadlines that were still ahead move by whole weeks, so that Friday stays Friday and nobody loses time.
    pub(in crate::campaign) fn resumed_deadlines(&self, now: Instant) -> Option<Deadlines> {
        let mut deadlines = self.turn.deadlines?;
        let Some(since) = self.time_owed_since.filter(|&since| now - since >= MIN_PAUSE) else {
            return Some(deadlines);
        };
        let stopped_at = wall_time(self.zone, since);
        let delay = whole_weeks(wall_time(self.zone, now) - stopped_at);
        let Deadlines { rhythm, orders, resolution, battles, summary } = &mut deadlines;
        *rhythm += delay;
        [orders, resolution, battles, summary].into_iter().filter(|at| **at > stopped_at).for_each(|at| *at += delay);
        Some(deadlines)
    }
}

impl CommandRunner<'_> {
    pub(super) fn end_orders(&mut self) -> CommandResult {
        self.require_curator()?;
        require(self.phase()? == Phase::Orders, RuleError::SheetsLocked)?;
        let is_in = |seat| self.campaign.turn.sheets.contains_key(&seat) || self.campaign.is_away(seat);
        let all_in = !self.campaign.rules.has_orders() || self.campaign.active_players().all(|(seat, _)| is_in(seat));
        require(all_in || !self.by.sealed, RuleError::SheetsMissing)?;
        self.campaign.turn.orders_ended = true;
        self.log(LogEntry::OrdersEnded);
        Ok(())
    }

    pub(super) fn move_deadline(&mut self, phase: Phase, to: WallTime, from_now_on: bool) -> CommandResult {
        self.set_deadline(phase, to, from_now_on)?;
        self.log(LogEntry::DeadlineMoved { phase, to });
        Ok(())
    }

    pub(super) fn set_deadline(&mut self, phase: Phase, to: WallTime, from_now_on: bool) -> CommandResult {
        self.may_set(to)?;
        if phase == Phase::Orders { self.set_orders_deadline(to, from_now_on) } else { self.set_battles_deadline(to) }?;
        self.campaign.turn.outage = None;
        self.campaign.time_owed_since = None;
        Ok(())
    }

    /// Reopens locked sheets unless they are final, and starts the clock of a campaign that has none.
    fn set_orders_deadline(&mut self, to: WallTime, from_now_on: bool) -> CommandResult {
        require(!self.campaign.turn.sheets_final, RuleError::SheetsFinal)?;
        require(!self.campaign.rules.is_games_only(), RuleError::NoOrders)?;
        let calendar = self.campaign.rules.calendar;
        let current = self.campaign.turn.deadlines;
        if self.could_gain_by_the_clock() && self.campaign.stage == Stage::Running {
            // An early deadline would be a way to end Orders before all sheets are in (S2).
            let earliest = current.map_or(self.wall_time() + calendar.least_orders(), |deadlines| deadlines.orders);
            require(to >= earliest, RuleError::DeadlineTooSoon(earliest))?;
        }
        self.campaign.turn.orders_ended = false;
        self.campaign.turn.deadlines = Some(match current.filter(|_| !from_now_on) {
            None => calendar.deadlines_from(to),
            Some(current) => {
                let regular = calendar.week_around(current.rhythm, Phase::Orders, to);
                let resolution = following(to, regular.orders, regular.resolution);
                calendar
                    .leaving_time_to_fight(Deadlines { orders: to, resolution, ..regular }, regular.resolution.max(to))
            }
        });
        if from_now_on || current.is_none() {
            self.campaign.amend_rules(|rules| rules.calendar.set_regular_deadline(to));
            let mut amended = [&self.campaign.rules].into_iter().chain(&self.campaign.next_rules);
            amended.try_for_each(|rules| rules.check()).map_err(RuleError::Ruleset)?;
        }
        Ok(())
    }

    /// Starts the clock of a campaign that has none. The next turn follows a deadline that is brought forward.
    fn set_battles_deadline(&mut self, to: WallTime) -> CommandResult {
        if !self.campaign.rules.is_games_only() {
            self.require_published()?;
        }
        let calendar = self.campaign.rules.calendar;
        let current = self.campaign.turn.deadlines;
        let now = self.wall_time();
        // An early deadline would settle their own battles as unplayed (S2).
        let earliest = current.map_or(now + TimeDelta::days(calendar.least_battles_days), |current| current.battles);
        require(!self.could_gain_by_the_clock() || to >= earliest, RuleError::DeadlineTooSoon(earliest))?;
        let rhythm = current.map_or(calendar.first_deadline(now), |current| current.rhythm);
        let regular = calendar.week_around(rhythm, Phase::Battles, to);
        let earlier = current.unwrap_or(regular);
        self.campaign.turn.deadlines = Some(Deadlines {
            rhythm: earlier.rhythm.min(regular.rhythm),
            battles: to,
            summary: following(to, regular.battles, regular.summary),
            ..earlier
        });
        Ok(())
    }

    pub(super) fn pause(&mut self) -> CommandResult {
        self.require_curator()?;
        self.phase()?;
        require(self.campaign.paused_since.is_none(), RuleError::Stale)?;
        self.campaign.paused_since = Some(self.now);
        self.campaign.time_owed_since = Some(self.now);
        self.log(LogEntry::Paused);
        Ok(())
    }

    pub(super) fn resume(&mut self, deadline: Option<WallTime>) -> CommandResult {
        self.require_curator()?;
        let since = self.campaign.paused_since.ok_or(RuleError::Stale)?;
        if let Some(to) = deadline {
            self.move_deadline(self.players_phase(), to, false)?;
        }
        let old = self.campaign.turn.deadlines;
        let new = self.campaign.resumed_deadlines(self.now);
        self.campaign.turn.deadlines = new;
        self.campaign.paused_since = None;
        self.campaign.time_owed_since = None;
        self.campaign.pause_objection_time(since, self.now);
        let weeks = old.zip(new).map_or(0, |(old, new)| (new.rhythm - old.rhythm).num_weeks());
        self.log(LogEntry::Resumed { weeks });
        Ok(())
    }

    /// A curator who plays could, wherever there are secret orders (S2).
    fn could_gain_by_the_clock(&self) -> bool {
        self.by.sealed && self.campaign.rules.has_orders()
    }

    /// The phase whose deadline the players are held to now, or were last.
    pub(super) fn players_phase(&self) -> Phase {
        if self.require_published().is_ok() { Phase::Battles } else { Phase::Orders }
    }

    /// Moves the curator's own deadline, if need be, so that autopilot publishes nothing for a while yet.
    pub(super) fn extend_curator_deadline(&mut self) {
        let phase = self.campaign.phase(self.now);
        let earliest = next_hour(self.wall_time() + GRACE);
        let deadline = match (phase, &mut self.campaign.turn.deadlines) {
            (Some(Phase::Resolution), Some(deadlines)) => &mut deadlines.resolution,
            (Some(Phase::Summary), Some(deadlines)) => &mut deadlines.summary,
            _ => return,
        };
        *deadline = earliest.max(*deadline);
    }

    pub(super) fn set_autopilot(&mut self, on: bool) -> CommandResult {
        self.require_curator()?;
        let autopilot = if on { Autopilot::On } else { Autopilot::Off };
        require(self.campaign.autopilot != autopilot, RuleError::Stale)?;
        self.campaign.autopilot = autopilot;
        if on && self.campaign.overdue(self.now).is_some() {
            self.extend_curator_deadline();
        }
        self.log(LogEntry::AutopilotSet { on });
        Ok(())
    }

    fn may_set(&self, deadline: WallTime) -> CommandResult {
        self.require_curator()?;
        self.campaign.require_not_ended()?;
        require(deadline > self.wall_time(), RuleError::DeadlinePast)
    }

    /// Sheets that the clock has locked stay locked.
    pub(super) fn stop_clock(&mut self) -> CommandResult {
        self.require_curator()?;
        let phase = self.campaign.phase(self.now);
        // Starting the clock again could bring the deadline forward (S2).
        require(!self.could_gain_by_the_clock() || phase != Some(Phase::Orders), RuleError::Sealed)?;
        self.campaign.turn.deadlines.take().ok_or(RuleError::NoClock)?;
        if let Some(next) = &mut self.campaign.next_turn {
            next.deadlines = None;
        }
        self.campaign.turn.orders_ended |= phase == Some(Phase::Resolution);
        self.log(LogEntry::ClockStopped);
        Ok(())
    }
}

/// The curator's deadline, once the players' one before it has moved `to` another time.
fn following(to: WallTime, players: WallTime, curators: WallTime) -> WallTime {
    let gap = curators - players;
    if to < players { to + gap } else { curators.max(to + GRACE.min(gap)) }
}

fn next_hour(time: WallTime) -> WallTime {
    time.duration_round_up(TimeDelta::hours(1)).unwrap_or(time)
}
