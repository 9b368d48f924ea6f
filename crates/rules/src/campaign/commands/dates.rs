//! Agreeing on a date, and what follows when somebody misses it (B9).

use std::collections::BTreeSet;

use chrono::TimeDelta;

use super::{CommandResult, CommandRunner, require};
use crate::campaign::{
    Battle, BattleId, DateAction, LogEntry, Proposal, RuleError, SeatId, Side, UnitId, Verdict, Viewer, Withdrawal,
};

/// Pages show a date with no year, so one that is far past the deadline is taken for a mistake.
const MAX_DATE_AHEAD: TimeDelta = TimeDelta::weeks(12);

impl CommandRunner<'_> {
    pub(super) fn arrange(&mut self, id: BattleId, side: Side, date_action: DateAction) -> CommandResult {
        // A report does not keep anyone from saying that its maker never came.
        let is_about_a_date = matches!(date_action, DateAction::Propose(_) | DateAction::Accept(_));
        let mut battle = if is_about_a_date { self.unplayed_battle(id) } else { self.unsettled_battle(id) }?.clone();
        self.require_side(&battle, side)?;
        let now = self.wall_time();
        let sides = battle.reporting_sides();
        let horizon = self.campaign.turn.deadlines.map_or(now, |deadlines| deadlines.battles.max(now)) + MAX_DATE_AHEAD;
        // A forgiven game that passes the deadline is carried over, so it may be set for later (B9).
        let may_be_late = battle.schedule.forgiven && battle.admits(Verdict::Carried);
        let deadline = self.campaign.turn.deadlines.map(|deadlines| deadlines.battles).filter(|_| !may_be_late);
        if let (DateAction::Propose(at) | DateAction::Accept(at), Some(deadline)) = (date_action, deadline) {
            require(at <= deadline, RuleError::DateAfterDeadline(deadline))?;
        }
        let schedule = &mut battle.schedule;
        match date_action {
            DateAction::Propose(at) | DateAction::Accept(at) if at <= now => return Err(RuleError::DatePast),
            DateAction::Propose(at) if at > horizon => return Err(RuleError::DateTooFar),
            DateAction::Propose(at) => schedule.proposal = Some(Proposal { at, accepted: BTreeSet::from([side]) }),
            DateAction::Accept(at) => {
                let proposal = schedule.proposal.as_mut().filter(|proposal| proposal.at == at);
                proposal.ok_or(RuleError::Stale)?.accepted.insert(side);
            }
            DateAction::WithdrawClaim(seat) => {
                require(schedule.absences.get(&seat) == Some(&side), RuleError::NothingToWithdraw)?;
                schedule.absences.remove(&seat);
            }
            DateAction::ClaimAbsence(seat) | DateAction::Forgive(seat) => {
                require(side != Side::Player(seat) && sides.contains(&Side::Player(seat)), RuleError::NotASide)?;
                require(schedule.agreed.is_some_and(|agreed| agreed <= now), RuleError::NoMissedDate)?;
                require(!schedule.pardons.contains(&(side, seat)), RuleError::NoMissedDate)?;
                if date_action == DateAction::ClaimAbsence(seat) {
                    schedule.absences.entry(seat).or_insert(side);
                    // Accepting it would end the claim.
                    schedule.proposal = None;
                    if let Some(report) = &mut battle.report {
                        report.confirmed.remove(&side);
                    }
                } else {
                    schedule.absences.retain(|&absent, &mut by| (by, absent) != (side, seat));
                    schedule.pardons.insert((side, seat));
                    schedule.forgiven = true;
                }
            }
        }
        self.replace(battle);
        Ok(())
    }

    pub(super) fn rule_on_absence(&mut self, id: BattleId, seat: SeatId, upheld: bool) -> CommandResult {
        self.require_curator()?;
        let mut battle = self.unsettled_battle(id)?.clone();
        let interested = self.interested_in(&battle)?;
        battle.schedule.absences.remove(&seat).ok_or(RuleError::NoClaim)?;
        if upheld {
            let costs_units = self.campaign.rules.has_casualties() && !battle.friendly.contains(&seat);
            for unit in self.forfeited(&battle, seat).into_iter().filter(|_| costs_units) {
                let fate = self.campaign.roll_privately(id, seat, unit, &mut self.records.ledger);
                battle.aftermath.fates.push(fate);
            }
            battle.withdraw(seat, Withdrawal::Absent);
        }
        battle.schedule.agreed.take_if(|_| battle.schedule.absences.is_empty());
        self.replace(battle);
        self.log_ruling(LogEntry::AbsenceRuled { battle: id, army: self.army_name(seat), upheld }, interested);
        Ok(())
    }

    /// The units that count as destroyed. Where only a roster does and none was entered, it is the one on offer.
    fn forfeited(&self, battle: &Battle, seat: SeatId) -> Vec<UnitId> {
        let view = self
            .campaign
            .view(Viewer { seat: Some(seat), team: Some(self.campaign.team_of(seat)), ..Viewer::default() }, self.now);
        let Ok(roster_rules) = self.roster_rules(&view, battle.pairing.id(), seat) else { return Vec::new() };
        let roster =
            battle.rosters.get(&seat).map(|roster| roster.selection.clone()).or_else(|| roster_rules.suggest());
        let counts = |id: &UnitId| {
            !roster_rules.rules.no_show_roster_only
                || roster.as_ref().is_some_and(|roster| roster.units.contains_key(id))
        };
        roster_rules.army.living().map(|(id, _)| id).filter(counts).collect()
    }
}
