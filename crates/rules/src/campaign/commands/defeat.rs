//! Leaving the campaign, by choice or for want of troops (V2).

use super::{CommandResult, CommandRunner, require};
use crate::campaign::{CannotField, LogEntry, RuleError, SeatId, Status, Withdrawal};

impl CommandRunner<'_> {
    pub(super) fn leave(&mut self, seat: SeatId) -> CommandResult {
        self.phase()?;
        self.own_player(seat)?;
        require(self.view().may_leave(seat), RuleError::TooManyLocationsToLeave)?;
        self.campaign.player_mut(seat).cannot_field = None;
        self.concede(seat);
        self.log(LogEntry::Left { army: self.army_name(seat) });
        Ok(())
    }

    /// After the purchases, finds who has their first battle ahead, and cannot field the least for it.
    pub(super) fn flag_unfieldable_armies(&mut self) {
        let campaign = &mut *self.campaign;
        if !campaign.rules.armies || !campaign.rules.land.defeat {
            return;
        }
        for (&seat, player) in &mut campaign.players {
            let own = || campaign.turn.battles.values().filter(|battle| battle.has(seat));
            let called = own().any(|battle| {
                battle.ruling.is_none() && battle.pairing.game.is_none() && battle.contenders().len() > 1
            });
            let has_fought = own().any(|battle| battle.listed_losses.contains_key(&seat));
            if called
                && !has_fought
                && player.army.approved
                && !player.army.can_field_a_roster(&campaign.rules.army, &player.grants)
            {
                player.cannot_field = Some(CannotField::Pending);
            }
        }
    }

    pub(super) fn rule_on_unfieldable(&mut self, seat: SeatId, confirmed: bool) -> CommandResult {
        let opposed =
            |own| self.campaign.turn.battles.values().any(|b| b.pairing.sides.is_superset(&[own, seat].into()));
        let interested = self.interested(|curator| curator.seat.is_some_and(opposed))?;
        require(self.player(seat)?.cannot_field == Some(CannotField::Pending), RuleError::NoClaim)?;
        self.campaign.player_mut(seat).cannot_field = confirmed.then_some(CannotField::Confirmed);
        if confirmed {
            self.concede(seat);
        }
        self.log_ruling(LogEntry::RoutRuled { army: self.army_name(seat), confirmed }, interested);
        Ok(())
    }

    pub(super) fn concede(&mut self, seat: SeatId) {
        self.campaign.player_mut(seat).status = Status::Leaving;
        let open = self
            .campaign
            .turn
            .battles
            .values()
            .filter(|battle| battle.has(seat) && self.campaign.progress(battle, self.now).settlement().is_none());
        for mut battle in open.cloned().collect::<Vec<_>>() {
            battle.withdraw(seat, Withdrawal::Conceded);
            self.replace(battle);
        }
    }
}
