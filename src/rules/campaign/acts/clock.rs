//! The curator's hold on the clock (T3, T4). Every change is announced in the log.

use chrono::TimeDelta;

use super::{Act, Done, require};
use crate::rules::campaign::{
    Autopilot, Deadlines, Entry, Phase, Refusal, Stage, WallTime, calendar::whole_weeks, wall_time,
};

/// What is kept of the time between the players' deadline and the curator's, for late sheets and last reports.
const GRACE: TimeDelta = TimeDelta::hours(12);

impl Act<'_> {
    pub(super) fn end_orders(&mut self) -> Done {
        self.curator()?;
        require(self.phase()? == Phase::Orders, Refusal::SheetsLocked)?;
        let all_in = self.campaign.active_players().all(|(seat, _)| self.campaign.turn.sheets.contains_key(&seat));
        require(all_in || !self.by.sealed, Refusal::SheetsMissing)?;
        self.campaign.turn.orders_ended = true;
        self.log(Entry::OrdersEnded);
        Ok(())
    }

    pub(super) fn move_deadline(&mut self, phase: Phase, to: WallTime, from_now_on: bool) -> Done {
        self.set_deadline(phase, to, from_now_on)?;
        self.log(Entry::DeadlineMoved { phase, to });
        Ok(())
    }

    pub(super) fn set_deadline(&mut self, phase: Phase, to: WallTime, from_now_on: bool) -> Done {
        self.may_set(to)?;
        if phase == Phase::Orders { self.set_orders_deadline(to, from_now_on) } else { self.set_battles_deadline(to) }?;
        self.campaign.turn.outage = None;
        Ok(())
    }

    /// Reopens locked sheets unless they are final, and starts the clock of a campaign that has none.
    fn set_orders_deadline(&mut self, to: WallTime, from_now_on: bool) -> Done {
        require(!self.campaign.turn.sheets_final, Refusal::SheetsFinal)?;
        let (calendar, current) = (self.campaign.rules.calendar, self.campaign.turn.deadlines);
        if self.by.sealed && self.campaign.stage == Stage::Running {
            // S2: an early deadline would be a way to end Orders before all sheets are in.
            let earliest = current.map_or(self.wall_time() + calendar.least_orders(), |deadlines| deadlines.orders);
            require(to >= earliest, Refusal::DeadlineTooSoon(earliest))?;
        }
        self.campaign.turn.orders_ended = false;
        self.campaign.turn.deadlines = Some(match current.filter(|_| !from_now_on) {
            None => calendar.deadlines_from(to),
            Some(current) => {
                let resolution = following(to, current.orders, current.resolution);
                calendar
                    .leaving_time_to_fight(Deadlines { orders: to, resolution, ..current }, current.resolution.max(to))
            }
        });
        if from_now_on || current.is_none() {
            self.campaign.amend_rules(|rules| rules.calendar.keep_to(to));
            let mut amended = [&self.campaign.rules].into_iter().chain(&self.campaign.next_rules);
            amended.try_for_each(|rules| rules.check()).map_err(Refusal::Defective)?;
        }
        Ok(())
    }

    fn set_battles_deadline(&mut self, to: WallTime) -> Done {
        self.published()?;
        let deadlines = self.campaign.turn.deadlines.as_mut().ok_or(Refusal::NoClock)?;
        // S2: an early deadline would settle their own battles as unplayed.
        require(!self.by.sealed || to >= deadlines.battles, Refusal::DeadlineTooSoon(deadlines.battles))?;
        (deadlines.battles, deadlines.summary) = (to, following(to, deadlines.battles, deadlines.summary));

        Ok(())
    }

    pub(super) fn pause(&mut self) -> Done {
        self.curator()?;
        self.phase()?;
        require(self.campaign.paused_since.is_none(), Refusal::Stale)?;
        self.campaign.paused_since = Some(self.now);
        self.log(Entry::Paused);
        Ok(())
    }

    /// The deadlines that were still ahead move by whole weeks, so that Friday stays Friday and nobody loses time.
    pub(super) fn resume(&mut self) -> Done {
        self.curator()?;
        let since = self.campaign.paused_since.take().ok_or(Refusal::Stale)?;
        let stopped_at = wall_time(self.campaign.zone, since);
        let delay = whole_weeks(self.wall_time() - stopped_at);
        if let Some(Deadlines { rhythm, orders, resolution, battles, summary }) = &mut self.campaign.turn.deadlines {
            *rhythm += delay;
            [orders, resolution, battles, summary]
                .into_iter()
                .filter(|at| **at > stopped_at)
                .for_each(|at| *at += delay);
        }
        self.campaign.discount_silence(since, self.now);
        self.log(Entry::Resumed { weeks: delay.num_weeks() });
        Ok(())
    }

    pub(super) fn set_autopilot(&mut self, on: bool) -> Done {
        self.curator()?;
        let autopilot = if on { Autopilot::On } else { Autopilot::Off };
        require(self.campaign.autopilot != autopilot, Refusal::Stale)?;
        self.campaign.autopilot = autopilot;
        self.log(Entry::AutopilotSet { on });
        Ok(())
    }

    fn may_set(&self, deadline: WallTime) -> Done {
        self.curator()?;
        self.campaign.not_ended()?;
        require(deadline > self.wall_time(), Refusal::DeadlinePast)
    }

    /// Sheets that the clock has locked stay locked.
    pub(super) fn stop_clock(&mut self) -> Done {
        self.curator()?;
        let phase = self.campaign.phase(self.now);
        // S2: starting the clock again could bring the deadline forward.
        require(!self.by.sealed || phase != Some(Phase::Orders), Refusal::Sealed)?;
        self.campaign.turn.deadlines.take().ok_or(Refusal::NoClock)?;
        self.campaign.turn.orders_ended |= phase == Some(Phase::Resolution);
        self.log(Entry::ClockStopped);
        Ok(())
    }
}

/// The curator's deadline, once the players' one before it has moved `to` another time.
fn following(to: WallTime, players: WallTime, curators: WallTime) -> WallTime {
    let gap = curators - players;
    if to < players { to + gap } else { curators.max(to + GRACE.min(gap)) }
}
