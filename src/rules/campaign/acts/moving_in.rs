//! A campaign that was begun elsewhere: its turn, and what each army had come to by then.

use super::{Act, Done, require};
use crate::rules::campaign::{
    Army, Campaign, Career, Condition, Footing, Hitch, LedgerLine, Player, Rank, Reason, Refusal, SeatId, Tally,
    TurnNumber, Unit, UnitId,
};

impl Campaign {
    pub(super) fn is_moved_in(&self) -> bool {
        self.first_turn > 1
    }

    /// V1: what was held or revealed at no stated time, or at one still to come, counts from the last turn.
    pub(super) fn date_holdings(&mut self) {
        let last = self.first_turn - 1;
        let dated = |turn: TurnNumber| if turn == 0 { last } else { turn.min(last) };
        for id in self.board.ids(|_| true) {
            let location = &mut self.board[id];
            let from_the_first = location.owner.is_none() || (location.base && location.held_since == 0);
            location.held_since = if from_the_first { 0 } else { dated(location.held_since) };
            location.revealed_on = location.revealed_on.map(dated);
        }
    }
}

impl Act<'_> {
    pub(super) fn set_first_turn(&mut self, turn: TurnNumber) -> Done {
        self.curator()?;
        let campaign = &mut *self.campaign;
        campaign.in_setup()?;
        require(turn > 0, Refusal::NoSuchThing)?;
        require(
            turn > 1 || !campaign.is_moved_in() || !campaign.players.values().any(Player::has_a_past),
            Refusal::HasPast,
        )?;
        (campaign.first_turn, campaign.turn.number) = (turn, turn);
        campaign.players.values_mut().for_each(|player| player.charter.veteran = turn > 1);
        Ok(())
    }

    pub(super) fn move_in(&mut self, seat: SeatId, Footing { hero, bank, tally }: Footing) -> Done {
        self.curator()?;
        self.campaign.in_setup()?;
        require(self.player(seat)?.charter.veteran, Refusal::NotMovedIn)?;
        require(self.campaign.board.owns(seat, hero), Refusal::NotTheirLocation)?;
        let player = self.campaign.player_mut(seat);
        (player.hero, player.bank, player.tally) = (hero, bank.unwrap_or(player.bank), tally);
        Ok(())
    }

    /// A5: the XP that an army brought becomes its characters' first lines, once it is approved and in play.
    pub(super) fn open_xp(&mut self, seat: SeatId) {
        let (turn, army) = (self.campaign.turn.number, &self.campaign.players[&seat].army);
        let seasoned = army.units.iter().filter(|(_, unit)| army.approved && unit.xp() > 0);
        self.records.ledger.extend(seasoned.map(|(&id, unit)| LedgerLine {
            seat,
            unit: Some(id),
            turn,
            amount: unit.xp(),
            balance: unit.xp(),
            reason: Reason::Opening,
        }));
    }
}

impl Player {
    /// Anything that a new campaign's limits would not have let in.
    fn has_a_past(&self) -> bool {
        let seasoned = |unit: &Unit| {
            let skilled = unit.character.as_ref().is_some_and(|character| !character.skills.is_empty());
            skilled || unit.xp() > 0 || unit.condition != Condition::Fit
        };
        self.army.approved || self.tally != Tally::default() || self.army.units.values().any(seasoned)
    }
}

impl Army {
    /// H1's limit does not apply, but every unique character counts toward it from here on.
    pub(super) fn recount(&mut self, id: UnitId, Career { rank, xp, skills, condition }: Career) -> Done {
        let unit = self.units.get_mut(&id).ok_or(Refusal::NoSuchThing)?;
        require(rank.is_none() || unit.profile.can_lead(), Refusal::Hitch(Hitch::CannotLead))?;
        (unit.character, unit.condition) = (None, condition);
        rank.into_iter().for_each(|rank| unit.raise(rank));
        if let Some(character) = &mut unit.character {
            (character.xp, character.skills) = (xp, skills);
        }
        if rank == Some(Rank::Hero) && !unit.is_lost() {
            self.crown(Some(id));
        }
        Ok(())
    }
}
