//! Leaving the campaign, by choice or for want of troops (V2).

use super::{Act, Done, require};
use crate::rules::campaign::{Entry, Exit, Refusal, Rout, SeatId, Status};

impl Act<'_> {
    pub(super) fn leave(&mut self, seat: SeatId) -> Done {
        self.phase()?;
        self.own_player(seat)?;
        require(self.campaign.board.lands(seat).count() <= 1, Refusal::TooManyLocationsToLeave)?;
        self.campaign.player_mut(seat).rout = None;
        self.concede(seat);
        self.log(Entry::Left { army: self.army_name(seat) });
        Ok(())
    }

    /// After the purchases, finds who has their first battle ahead, and cannot field the least for it.
    pub(super) fn muster(&mut self) {
        let campaign = &mut *self.campaign;
        for (&seat, player) in campaign.players.iter_mut().filter(|_| campaign.rules.armies) {
            let own = || campaign.turn.battles.values().filter(|battle| battle.has(seat));
            let called = own().any(|battle| battle.ruling.is_none() && battle.contenders().len() > 1);
            let has_fought = own().any(|battle| battle.tolls.contains_key(&seat));
            if called
                && !has_fought
                && player.army.approved
                && !player.army.can_muster(&campaign.rules.army, &player.charter)
            {
                player.rout = Some(Rout::Pending);
            }
        }
    }

    pub(super) fn rule_on_rout(&mut self, seat: SeatId, confirmed: bool) -> Done {
        let opposed =
            |own| self.campaign.turn.battles.values().any(|b| b.pairing.sides.is_superset(&[own, seat].into()));
        let interested = self.interested(|curator| curator.seat.is_some_and(opposed))?;
        require(self.player(seat)?.rout == Some(Rout::Pending), Refusal::NoClaim)?;
        self.campaign.player_mut(seat).rout = confirmed.then_some(Rout::Confirmed);
        if confirmed {
            self.concede(seat);
        }
        self.log_ruling(Entry::RoutRuled { army: self.army_name(seat), confirmed }, interested);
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
            battle.withdraw(seat, Exit::Conceded);
            self.replace(battle);
        }
    }
}
