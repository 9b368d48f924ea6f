//! Story objectives (V1) and key secrets (R7).

use super::{CommandResult, CommandRunner, require};
use crate::campaign::{Campaign, Claim, LocationId, LocationKind, LogEntry, Objective, RuleError, SeatId};
use crate::text::Text;

impl Campaign {
    /// Gives each late player an objective from the shuffled `stock`, if that is where the others' came from.
    pub fn deal_to_late_players(&mut self, mut stock: Vec<Text>) {
        if stock.iter().any(|text| self.is_objective_taken(text)) {
            stock.retain(|text| !self.is_objective_taken(text));
            for seat in self.late_without_objective() {
                self.player_mut(seat).objective = stock.pop().map(|text| Objective { text, claim: None });
            }
        }
    }

    /// Empty in a campaign that is played without objectives.
    pub(in crate::campaign) fn late_without_objective(&self) -> Vec<SeatId> {
        let in_use = self.rules.victory.by_objective && self.players.values().any(|player| player.objective.is_some());
        let late = self.active_players().filter(|(_, player)| in_use && player.joined_on.is_some());
        late.filter(|(_, player)| player.objective.is_none()).map(|(seat, _)| seat).collect()
    }

    fn is_objective_taken(&self, text: &Text) -> bool {
        self.players.values().flat_map(|player| &player.objective).any(|held| held.text == *text)
    }
}

impl CommandRunner<'_> {
    pub(super) fn write_objective(&mut self, seat: SeatId, text: Option<Text>) -> CommandResult {
        self.require_unsealed_curator()?;
        self.player(seat)?;
        self.campaign.player_mut(seat).objective = text.map(|text| Objective { text, claim: None });
        Ok(())
    }

    pub(super) fn write_secret(&mut self, key: LocationId, text: Option<Text>) -> CommandResult {
        self.require_unsealed_curator()?;
        require(self.campaign.board.get(key).is_some_and(|key| key.kind == LocationKind::Key), RuleError::NoSuchThing)?;
        self.campaign.hidden_facts_mut(key).secret = text;
        Ok(())
    }

    /// Open to a sealed curator, who learns nothing by it.
    pub(super) fn deal(&mut self, mut objectives: Vec<Text>, mut secrets: Vec<Text>) -> CommandResult {
        self.require_curator()?;
        let campaign = &mut *self.campaign;

        objectives.retain(|text| !campaign.is_objective_taken(text));
        let are_used = campaign.rules.victory.by_objective;
        for player in campaign.players.values_mut().filter(|player| are_used && player.objective.is_none()) {
            player.objective = objectives.pop().map(|text| Objective { text, claim: None });
        }

        secrets.retain(|text| {
            !campaign.hidden_facts.values().any(|hidden_facts| hidden_facts.secret.as_ref() == Some(text))
        });
        for key in campaign.board.ids(|location| location.kind == LocationKind::Key) {
            let hidden_facts = campaign.hidden_facts_mut(key);
            hidden_facts.secret = hidden_facts.secret.take().or_else(|| secrets.pop());
        }
        Ok(())
    }

    pub(super) fn claim(&mut self, seat: SeatId, note: String) -> CommandResult {
        self.phase()?;
        self.own_player(seat)?;
        require(self.campaign.rules.victory.by_objective, RuleError::NoObjective)?;
        let objective = self.campaign.player_mut(seat).objective.as_mut().ok_or(RuleError::NoObjective)?;
        require(matches!(objective.claim, None | Some(Claim::Rejected { .. })), RuleError::AlreadyClaimed)?;
        objective.claim = Some(Claim::Pending { note });
        Ok(())
    }

    /// The reason may speak of the objective, so only the player gets it.
    pub(super) fn rule_on_claim(&mut self, seat: SeatId, upheld: bool, reason: String) -> CommandResult {
        let team = self.campaign.players.get(&seat).map(|player| player.team(seat));
        let interested = self.interested(|curator| curator.team.is_some() && curator.team == team)?;
        self.phase()?;
        let army = self.player(seat)?.identity.army.clone();
        let claim = self.campaign.player_mut(seat).objective.as_mut().and_then(|objective| objective.claim.as_mut());
        let claim = claim.filter(|claim| matches!(claim, Claim::Pending { .. })).ok_or(RuleError::NoClaim)?;
        *claim = if upheld { Claim::Upheld } else { Claim::Rejected { reason } };
        self.log_ruling(LogEntry::ClaimRuled { army, upheld }, interested);
        Ok(())
    }
}
