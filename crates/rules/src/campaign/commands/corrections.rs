//! Rulings that change the state directly, and replay nothing (S4).

use super::{CommandResult, CommandRunner, require};
use crate::campaign::{
    AlreadySpent, Condition, Correction, CorrectionSummary, LedgerReason, LocationId, LocationKind, LogEntry, Measure,
    Points, RuleError, SeatId, Status, TeamId, UnitId,
};

impl CommandRunner<'_> {
    /// `count` is how many corrections the form knew of, so that sending it twice corrects once.
    pub(super) fn correct(&mut self, count: i32, correction: Correction, reason: String) -> CommandResult {
        self.require_curator()?;
        self.phase()?;
        require(count == self.campaign.corrections, RuleError::Stale)?;
        let parties = self.parties(&correction)?;
        let interested = self.interested(|curator| curator.team.is_some_and(|team| parties.contains(&team)))?;
        let corrected = match correction {
            Correction::Owner(location, owner) => {
                require(!self.campaign.is_at_stake(location), RuleError::AtStake)?;
                require(!self.campaign.rules.has_influence(), RuleError::NoSuchThing)?;
                require(self.campaign.board[location].owner != owner, RuleError::NoChange)?;
                self.set_owner(location, owner);
                CorrectionSummary::Owner { location, team: owner.map(|team| self.team_name(team)) }
            }
            Correction::Influence(location, team, amount) => self.set_influence(location, team, amount)?,
            Correction::GrantClaims(seat, count) => self.grant_claims(seat, count)?,
            Correction::WithdrawClaim(id) => self.withdraw_claim(id)?,
            Correction::Score(team, amount) => {
                require(self.campaign.rules.score.enabled && amount != 0, RuleError::NoChange)?;
                self.campaign.add_to_score(team, None, Measure::Adjustment, amount);
                CorrectionSummary::Score { team: self.team_name(team), amount }
            }
            Correction::Base(location, base) => {
                require(self.campaign.rules.land.bases, RuleError::NoSuchThing)?;
                require(self.campaign.board[location].owner.is_some(), RuleError::NotOwned)?;
                require(self.campaign.board[location].base != base, RuleError::NoChange)?;
                self.campaign.board[location].base = base;
                CorrectionSummary::Base { location, base }
            }
            Correction::Bank(seat, amount) => {
                self.adjust_balance(seat, None, amount, LedgerReason::Ruling { reason: reason.clone() });
                CorrectionSummary::Bank { army: self.army_name(seat) }
            }
            Correction::AllBanks(amount) => {
                for seat in Vec::from_iter(self.campaign.active_players().map(|(seat, _)| seat)) {
                    self.adjust_balance(seat, None, amount, LedgerReason::Ruling { reason: reason.clone() });
                }
                CorrectionSummary::AllBanks { amount }
            }
            Correction::Xp(seat, unit, amount) => self.correct_xp(seat, unit, amount, reason.clone())?,
            Correction::Unit { seat, unit, points, condition } => self.correct_unit(seat, unit, points, condition)?,
            Correction::Deadline(to) => {
                let phase = self.players_phase();
                self.set_deadline(phase, to, false)?;
                CorrectionSummary::Deadline { phase, to }
            }
            Correction::Result(result) => self.revise(&result, &reason)?,
        };
        self.campaign.corrections += 1;
        self.log_ruling(LogEntry::Corrected { corrected, reason }, interested);
        Ok(())
    }

    /// Also checks that what the correction names exists.
    fn parties(&self, correction: &Correction) -> CommandResult<Vec<TeamId>> {
        let campaign = &*self.campaign;
        let owner = |id| campaign.board.has(id).then(|| campaign.board[id].owner).ok_or(RuleError::NoSuchThing);
        let parties: Vec<_> = match *correction {
            Correction::Owner(id, new) => owner(id)?.into_iter().chain(new).collect(),
            Correction::Influence(id, team, _) => owner(id)?.into_iter().chain([team]).collect(),
            Correction::Base(id, _) => owner(id)?.into_iter().collect(),
            Correction::Bank(seat, _)
            | Correction::Xp(seat, ..)
            | Correction::Unit { seat, .. }
            | Correction::GrantClaims(seat, _) => {
                vec![self.player(seat)?.team(seat)]
            }
            Correction::WithdrawClaim(id) => {
                campaign.land_claims.iter().filter(|claim| claim.id == id).map(|claim| claim.team).collect()
            }
            Correction::Score(team, _) => vec![team],
            Correction::AllBanks(_) => campaign.teams_in_play(),
            Correction::Deadline(_) => Vec::new(),
            Correction::Result(ref result) => {
                let pairing = &result.fought()?.battle.pairing;
                pairing.sides.iter().map(|&seat| pairing.team_of(seat)).collect()
            }
        };
        let teams = campaign.team_ids();
        require(parties.iter().all(|team| teams.contains(team)), RuleError::NoSuchThing).map(|()| parties)
    }

    /// A defeated army that is given land is back in the game.
    pub(super) fn set_owner(&mut self, id: LocationId, owner: Option<TeamId>) {
        let campaign = &mut *self.campaign;
        let was_landless = owner.is_some_and(|team| campaign.board.land_count(team) == 0);
        campaign.hand_over(id, owner);
        if owner.is_some() && campaign.hidden_facts[&id].city {
            campaign.board[id].kind = LocationKind::City;
        }
        for seat in owner.map(|team| Vec::from_iter(campaign.seats_in(team))).unwrap_or_default() {
            // In a team, only those come back who still have a player.
            let returns = !campaign.rules.has_teams() || (campaign.holder(seat).is_some() && was_landless);
            let player = campaign.player_mut(seat);
            if returns && player.status == Status::Defeated {
                player.status = Status::Playing;
                player.cannot_field = None;
            }
        }
        campaign.keep_heroes_on_own_land();
    }

    /// Takes no more than there is, so that no refusal tells a sealed curator a balance.
    pub(super) fn adjust_balance(&mut self, seat: SeatId, unit: Option<UnitId>, amount: Points, reason: LedgerReason) {
        let line = match unit {
            None => Some(self.campaign.credit(seat, amount.max(-self.campaign.players[&seat].bank), reason)),
            Some(unit) => self.campaign.award(seat, unit, amount, reason),
        };
        let spent = line.as_ref().map_or(0, |line| line.amount) - amount;
        self.records.spent.extend((spent > 0).then_some(AlreadySpent { seat, unit, amount: spent }));
        self.records.ledger.extend(line);
    }

    fn correct_xp(
        &mut self,
        seat: SeatId,
        unit: Option<UnitId>,
        amount: Points,
        reason: String,
    ) -> CommandResult<CorrectionSummary> {
        self.require_armies()?;
        require(unit.is_none() || self.by.may_see(seat), RuleError::Sealed)?;
        let army = &self.campaign.players[&seat].army;
        require(army.approved, RuleError::ArmyNotApproved)?;
        if let Some(unit) = unit.or(army.hero()) {
            self.adjust_balance(seat, Some(unit), amount, LedgerReason::Ruling { reason });
        }
        Ok(CorrectionSummary::Xp { army: self.army_name(seat) })
    }

    fn correct_unit(
        &mut self,
        seat: SeatId,
        id: UnitId,
        points: Points,
        condition: Condition,
    ) -> CommandResult<CorrectionSummary> {
        require(self.by.may_see(seat), RuleError::Sealed)?;
        let army = self.own_army(seat)?;
        require(army.approved, RuleError::ArmyNotApproved)?;
        let old = army.units.get(&id).ok_or(RuleError::NoSuchThing)?;
        require((old.profile.points, old.condition) != (points, condition), RuleError::NoChange)?;
        let army = self.army_mut(seat);
        army.set_condition(id, condition);
        army.units.get_mut(&id).expect("it was just found").profile.points = points;
        Ok(CorrectionSummary::Unit { army: self.army_name(seat) })
    }
}
