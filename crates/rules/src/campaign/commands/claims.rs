//! Spending claims (L3, L4), and the curator's hand in claims and influence.

use super::{CommandResult, CommandRunner, require};
use crate::campaign::{ClaimEnd, CorrectionSummary, LocationId, LogEntry, RuleError, SeatId, TeamId, bounds};

impl CommandRunner<'_> {
    fn open_claim(&self, id: i32) -> CommandResult<usize> {
        let index = self.campaign.land_claims.iter().position(|claim| claim.id == id).ok_or(RuleError::NoSuchThing)?;
        require(self.campaign.land_claims[index].is_open(), RuleError::ClaimOver).map(|()| index)
    }

    pub(super) fn spend_claim(&mut self, id: i32, location: LocationId, owner: Option<TeamId>) -> CommandResult {
        self.phase()?;
        let index = self.open_claim(id)?;
        let campaign = &*self.campaign;
        let claim = &campaign.land_claims[index];
        self.own_player(claim.seat)?;
        require(campaign.board.has(location), RuleError::NoSuchThing)?;
        require(campaign.board[location].owner == owner, RuleError::ClaimedMeanwhile)?;
        let target = claim.targets(&campaign.rules.land.claims, &campaign.board).remove(&location);
        let seed = campaign.turn.seed;
        self.campaign.spend_claim(index, (location, target.ok_or(RuleError::NotClaimable)?), false, &seed);
        self.campaign.turn.note_map_changed();
        self.let_publication_stand();
        Ok(())
    }

    pub(super) fn roll_leftover_claims(&mut self) -> CommandResult {
        self.require_curator()?;
        self.require_published()?;
        require(self.campaign.has_claims_to_roll(), RuleError::Stale)?;
        let seed = self.campaign.turn.seed;
        self.campaign.end_leftover_claims(true, &seed);
        self.log(LogEntry::LeftoverClaimsRolled);
        Ok(())
    }

    /// Such a claim has beaten nobody, so it counts as against every other team.
    pub(super) fn grant_claims(&mut self, seat: SeatId, count: i32) -> CommandResult<CorrectionSummary> {
        require(self.campaign.rules.has_claims(), RuleError::NoSuchThing)?;
        require(count > 0 && bounds::CLAIMS.contains(&count), RuleError::NoChange)?;
        self.active_player(seat)?;
        for _ in 0..count {
            self.campaign.give_claim(
                (seat, self.campaign.team_of(seat)),
                None,
                self.campaign.team_ids().into_iter().collect(),
            );
        }
        Ok(CorrectionSummary::ClaimsGranted { army: self.army_name(seat), count })
    }

    pub(super) fn withdraw_claim(&mut self, id: i32) -> CommandResult<CorrectionSummary> {
        let index = self.open_claim(id)?;
        self.campaign.land_claims[index].end = Some(ClaimEnd::Withdrawn);
        Ok(CorrectionSummary::ClaimWithdrawn { army: self.army_name(self.campaign.land_claims[index].seat) })
    }

    pub(super) fn set_influence(
        &mut self,
        location: LocationId,
        team: TeamId,
        amount: i32,
    ) -> CommandResult<CorrectionSummary> {
        require(self.campaign.rules.has_influence(), RuleError::NoSuchThing)?;
        let change = amount - self.campaign.board[location].influence_of(team);
        require(self.campaign.shift_influence(location, team, change) != 0, RuleError::NoChange)?;
        let amount = self.campaign.board[location].influence_of(team);
        Ok(CorrectionSummary::Influence { location, team: self.team_name(team), amount })
    }
}
