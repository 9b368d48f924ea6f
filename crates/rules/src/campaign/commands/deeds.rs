//! Deeds (P2), and the awards that a curator picks (P4).

use std::sync::Arc;

use super::{CommandResult, CommandRunner, require};
use crate::campaign::{AwardPick, ClaimedDeed, DeedStatus, LogEntry, RuleError, SeatId, bounds};
use crate::text::Text;

impl CommandRunner<'_> {
    pub(super) fn claim_deed(&mut self, seat: SeatId, name: &Text, known: usize) -> CommandResult {
        self.phase()?;
        let team = self.own_player(seat)?.team(seat);
        let campaign = &mut *self.campaign;
        let turn = campaign.turn.number;
        let deed = campaign.rules.deeds.iter().find(|deed| campaign.rules.has_deeds() && deed.name == *name);
        let deed = deed.ok_or(RuleError::NoSuchThing)?;
        require(campaign.scores.deeds_by(seat) == known, RuleError::Stale)?;
        let limit = if deed.per_turn == 0 { *bounds::DEEDS.end() } else { deed.per_turn };
        require(campaign.scores.times_claimed(turn, seat, name) < limit, RuleError::DeedLimit)?;
        let status = if campaign.rules.score.deeds_need_approval { DeedStatus::Waiting } else { DeedStatus::Counted };
        let deeds = &mut Arc::make_mut(&mut campaign.scores).deeds;
        let id = deeds.last().map_or(1, |last| last.id + 1);
        deeds.push(ClaimedDeed { id, turn, seat, team, name: name.clone(), points: deed.points, status });
        Ok(())
    }

    fn deed(&self, id: i32) -> CommandResult<ClaimedDeed> {
        self.phase()?;
        self.campaign.scores.deeds.iter().find(|deed| deed.id == id).cloned().ok_or(RuleError::NoSuchThing)
    }

    fn set_deed_status(&mut self, id: i32, status: DeedStatus) {
        let deeds = &mut Arc::make_mut(&mut self.campaign.scores).deeds;
        deeds.iter_mut().filter(|deed| deed.id == id).for_each(|deed| deed.status = status);
    }

    /// A curator can also refuse a deed that counted at once, or think again.
    pub(super) fn rule_on_deed(&mut self, id: i32, counts: bool) -> CommandResult {
        self.require_curator()?;
        let deed = self.deed(id)?;
        let interested = self.interested(|curator| curator.team == Some(deed.team))?;
        let status = if counts { DeedStatus::Counted } else { DeedStatus::Refused };
        require(deed.status != status && deed.status != DeedStatus::Withdrawn, RuleError::Stale)?;
        self.set_deed_status(id, status);
        self.log_ruling(LogEntry::DeedRuled { army: self.army_name(deed.seat), name: deed.name, counts }, interested);
        Ok(())
    }

    /// In the turn in which it was claimed.
    pub(super) fn withdraw_deed(&mut self, id: i32) -> CommandResult {
        let deed = self.deed(id)?;
        self.own_player(deed.seat)?;
        require(deed.turn == self.campaign.turn.number, RuleError::TurnOver)?;
        require(deed.stands(), RuleError::Stale)?;
        self.set_deed_status(id, DeedStatus::Withdrawn);
        Ok(())
    }

    /// Also after the campaign has ended.
    pub(super) fn pick_award(&mut self, award: Text, seat: Option<SeatId>) -> CommandResult {
        let interested = self.interested(|curator| seat.is_some() && curator.seat == seat)?;
        let is_picked = self.campaign.rules.awards.iter().any(|listed| listed.name == award && listed.most.is_none());
        require(is_picked, RuleError::NoSuchThing)?;
        seat.map(|seat| self.player(seat)).transpose()?;
        require(self.campaign.require_setup().is_err(), RuleError::NotStarted)?;
        let old = self.campaign.scores.award_picks.iter().find(|pick| pick.award.reads_as(&award));
        if old.map(|pick| pick.seat) != seat {
            let picks = &mut Arc::make_mut(&mut self.campaign.scores).award_picks;
            picks.retain(|pick| !pick.award.reads_as(&award));
            picks.extend(seat.map(|seat| AwardPick { award: award.clone(), seat }));
            self.log_ruling(LogEntry::AwardPicked { award, army: seat.map(|seat| self.army_name(seat)) }, interested);
        }
        Ok(())
    }
}
