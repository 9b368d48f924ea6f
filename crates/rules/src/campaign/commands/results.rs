//! Reporting, confirming, disputing and ruling (B6, B10).

use std::collections::{BTreeMap, BTreeSet};

use super::{CommandResult, CommandRunner, require};
use crate::campaign::{
    Battle, BattleId, Dispute, LogEntry, Losses, Penalty, Report, ReportedLosses, ResultAction, RuleError, Ruling,
    SeatId, Side, Verdict, bounds,
};

impl CommandRunner<'_> {
    pub(super) fn apply_result_action(&mut self, id: BattleId, revision: i32, action: ResultAction) -> CommandResult {
        let mut battle = self.battle(id)?.clone();
        let owing = self.campaign.owing_losses(&battle, self.now);
        let late = matches!(action, ResultAction::Complete(seat, _) if owing.contains(&seat));
        if let Some(side) = action.speaker() {
            self.require_side(&battle, side)?;
            require(
                late || self.campaign.progress(&battle, self.now).settlement().is_none(),
                RuleError::AlreadySettled,
            )?;
        }
        require(revision == battle.revision, RuleError::Stale)?;
        match action {
            ResultAction::Report(by, verdict, losses) => {
                require(!self.campaign.rules.games.victory_points, RuleError::VictoryPointsMissing)?;
                battle.check_new_report(by, verdict)?;
                self.report(&mut battle, by, verdict, losses)?;
            }
            ResultAction::ReportPoints(by, victory_points, losses) => {
                require(
                    self.campaign.rules.games.victory_points && !victory_points.is_empty(),
                    RuleError::VictoryPointsMissing,
                )?;
                let verdict = Verdict::by_victory_points(&victory_points);
                battle.check_victory_points(&victory_points, verdict)?;
                battle.check_new_report(by, verdict)?;
                battle.victory_points = victory_points;
                self.report(&mut battle, by, verdict, losses)?;
            }
            // Nobody is left to confirm real dice, so the app rolls.
            ResultAction::Complete(seat, mut losses) if late => {
                losses.destroyed.values_mut().for_each(|die| *die = None);
                battle.listed_losses.extend(self.check_losses(id, BTreeMap::from([(seat, losses)]), true)?);
                battle.revision += 1;
            }
            ResultAction::Complete(seat, losses) => {
                require(!battle.listed_losses.contains_key(&seat), RuleError::Stale)?;
                let verdict = battle.report_to_answer(Side::Player(seat))?.verdict;
                battle.drop_objections(Side::Player(seat));
                self.report(&mut battle, Side::Player(seat), verdict, BTreeMap::from([(seat, losses)]))?;
            }
            ResultAction::Confirm(side) => {
                battle.report_to_answer(side)?.confirmed.insert(side);
                battle.drop_objections(side);
                self.own_losses_named(&battle, side)?;
            }
            ResultAction::Dispute(by, reason) => {
                let report = battle.report_to_answer(by)?;
                report.confirmed.remove(&by);
                let dispute = Dispute { by, reason, reporter: report.by, verdict: report.verdict };
                battle.disputes.retain(|earlier| earlier.by != by);
                battle.disputes.push(dispute);
            }
            ResultAction::WithdrawReport(side) => {
                battle.report.take_if(|report| report.by == side).ok_or(RuleError::NothingToWithdraw)?;
                battle.drop_report();
            }
            ResultAction::WithdrawDispute(side) => {
                require(battle.is_disputed_by(side), RuleError::NothingToWithdraw)?;
                battle.disputes.retain(|dispute| dispute.by != side);
            }
            ResultAction::DismissDisputes => {
                let interested = self.interested_in(&battle)?;
                require(battle.report.is_none() && !battle.disputes.is_empty(), RuleError::Stale)?;
                battle.disputes.clear();
                self.log_ruling(LogEntry::DisputesDismissed { battle: id }, interested);
            }
            ResultAction::Rule(ruling) => self.rule(&mut battle, ruling)?,
        }
        self.replace(battle);
        Ok(())
    }

    fn report(
        &self,
        battle: &mut Battle,
        by: Side,
        verdict: Verdict,
        losses: BTreeMap<SeatId, ReportedLosses>,
    ) -> CommandResult {
        battle.listed_losses.extend(self.check_losses(battle.pairing.id(), losses, false)?);
        self.note_who_fought(battle);
        battle.played_at.get_or_insert(self.now);
        let confirmed = BTreeSet::new();
        battle.report = Some(Report { verdict, by, at: self.now, confirmed, reached: Vec::new(), accepted: false });
        battle.restart_objection_time(self.now);
        battle.revision += 1;
        self.own_losses_named(battle, by)
    }

    /// With no casualties a report lists no units. Those who fought are the roster's characters, or else the hero.
    fn note_who_fought(&self, battle: &mut Battle) {
        let rules = &self.campaign.rules;
        for seat in Vec::from_iter(battle.players()).into_iter().filter(|_| rules.armies && !rules.has_casualties()) {
            let army = &self.campaign.players[&seat].army;
            let fielded: Vec<_> = match battle.rosters.get(&seat) {
                Some(roster) => {
                    roster.units.iter().filter(|(_, unit)| unit.rank.is_some()).map(|(&id, _)| id).collect()
                }
                None => army.hero().filter(|_| army.approved).into_iter().collect(),
            };
            let fought = fielded.into_iter().map(|id| (id, army.units[&id].profile.name.clone())).collect();
            battle.listed_losses.insert(seat, Losses { fought, destroyed: BTreeMap::new() });
        }
    }

    /// A stand-in who has not seen the roster cannot name them, and a friendly costs none.
    fn own_losses_named(&self, battle: &Battle, side: Side) -> CommandResult {
        let Side::Player(seat) = side else { return Ok(()) };
        let can_name = self.by.may_see(seat) || (battle.shown && battle.rosters.contains_key(&seat));
        let matter = self.campaign.rules.has_casualties() && !battle.friendly.contains(&seat);
        let listed = matter && can_name && self.campaign.players[&seat].army.approved;
        require(!listed || battle.listed_losses.contains_key(&seat), RuleError::OwnLossesFirst)
    }

    fn rule(&mut self, battle: &mut Battle, ruling: Ruling) -> CommandResult {
        let Ruling { verdict, victory_points, reason, losses, penalties } = ruling;
        let id = battle.pairing.id();
        let interested = self.interested_in(battle)?;
        require(verdict != Verdict::Carried || battle.carried.is_none(), RuleError::CarriedOnce)?;
        // The curator may give the battle even to a side that had withdrawn from it (B6).
        if let Verdict::Won(Side::Player(seat)) = verdict
            && self.active_player(seat).is_ok()
        {
            battle.withdrawn.remove(&seat);
            battle.exits.remove(&seat);
        }
        require(battle.admits(verdict), RuleError::NotASide)?;
        battle.check_victory_points(&victory_points, verdict)?;
        let is_decided = matches!(verdict, Verdict::Won(_) | Verdict::Draw);
        if !victory_points.is_empty()
            || losses.is_none()
            || battle.check_victory_points(&battle.victory_points, verdict).is_err()
        {
            battle.victory_points = victory_points;
        }
        battle.played_at = is_decided.then(|| battle.played_at.unwrap_or(self.now));
        battle.cancelled = false;
        match losses.filter(|_| is_decided) {
            Some(losses) => {
                battle.listed_losses.extend(self.check_losses(id, losses, true)?);
                self.note_who_fought(battle);
            }
            None => battle.listed_losses.clear(),
        }
        battle.penalties = penalties.into_iter().filter(|(_, penalty)| *penalty != Penalty::default()).collect();
        for (&seat, penalty) in &battle.penalties {
            require(battle.pairing.sides.contains(&seat), RuleError::NotASide)?;
            require(battle.listed_losses.is_empty(), RuleError::PenaltyForPlayed)?;
            require(
                penalty
                    .locations
                    .iter()
                    .all(|&id| self.campaign.owns(seat, id) && !self.campaign.rules.has_influence()),
                RuleError::NotTheirLocation,
            )?;
        }
        battle.ruling = Some(verdict);
        battle.disputes.clear();
        battle.schedule.absences.clear();
        battle.revision += 1;
        self.log_ruling(LogEntry::Ruled { battle: id, verdict, reason }, interested);
        for (&seat, penalty) in &battle.penalties {
            let entry = LogEntry::Penalised { battle: id, army: self.army_name(seat), penalty: penalty.clone() };
            self.log_ruling(entry, interested);
        }
        Ok(())
    }
}

impl ResultAction {
    fn speaker(&self) -> Option<Side> {
        match *self {
            ResultAction::Report(side, ..)
            | ResultAction::ReportPoints(side, ..)
            | ResultAction::Confirm(side)
            | ResultAction::Dispute(side, _)
            | ResultAction::WithdrawReport(side)
            | ResultAction::WithdrawDispute(side) => Some(side),
            ResultAction::Complete(seat, _) => Some(Side::Player(seat)),
            ResultAction::Rule(_) | ResultAction::DismissDisputes => None,
        }
    }
}

impl Battle {
    fn check_new_report(&self, by: Side, verdict: Verdict) -> CommandResult {
        require(matches!(verdict, Verdict::Won(_) | Verdict::Draw) && self.admits(verdict), RuleError::NotASide)?;
        let anothers = self.report.as_ref().is_some_and(|report| report.by != by);
        require(!anothers || self.is_disputed_by(by), RuleError::AlreadyReported)
    }

    /// If any are given, there is a number for each side, and the verdict follows from them (G5).
    pub(super) fn check_victory_points(&self, points: &[(Side, i32)], verdict: Verdict) -> CommandResult {
        if points.is_empty() {
            return Ok(());
        }
        let sides: Vec<_> = points.iter().map(|&(side, _)| side).collect();
        let in_range = points.iter().all(|(_, points)| bounds::VICTORY_POINTS.contains(points));
        let contenders = self.contenders();
        let names_each = sides.len() == contenders.len() && contenders.iter().all(|side| sides.contains(side));
        require(names_each && in_range, RuleError::VictoryPointsMissing)?;
        require(Verdict::by_victory_points(points) == verdict, RuleError::VictoryPointsDisagree)
    }

    fn report_to_answer(&mut self, side: Side) -> CommandResult<&mut Report> {
        self.report.as_mut().filter(|report| report.by != side).ok_or(RuleError::NothingReported)
    }
}
