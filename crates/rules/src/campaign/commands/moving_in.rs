//! A campaign that was begun elsewhere: its turn, and what each army had come to by then.

use std::sync::Arc;

use super::{CommandResult, CommandRunner, require};
use crate::campaign::{
    Army, ArmyRules, Campaign, Career, Condition, LedgerLine, LedgerReason, Measure, Player, PurchaseError, Rank,
    RuleError, SeatId, StartingPosition, Tally, TurnNumber, Unit, UnitId,
};

impl Campaign {
    pub(super) fn is_moved_in(&self) -> bool {
        self.first_turn > 1
    }

    /// As play begins, what the players brought is counted for the teams that they have ended up in (P1).
    pub(super) fn count_earlier_games(&mut self) {
        let brought = std::mem::take(&mut Arc::make_mut(&mut self.scores).entries);
        if !self.is_moved_in() || !self.rules.keeps_results() {
            return;
        }
        for (seat, Tally { won, drawn, lost }) in
            Vec::from_iter(self.players.iter().map(|(&seat, player)| (seat, player.tally)))
        {
            let points = brought.iter().filter(|entry| entry.seat == Some(seat)).map(|entry| entry.amount).sum();
            for (measure, amount) in
                [(Measure::Wins, won), (Measure::Draws, drawn), (Measure::Losses, lost), (Measure::Adjustment, points)]
            {
                self.add_to_score(self.team_of(seat), Some(seat), measure, amount);
            }
        }
    }

    /// What was held or revealed at no stated time, or at one still to come, counts from the last turn (V1).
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

impl CommandRunner<'_> {
    pub(super) fn set_first_turn(&mut self, turn: TurnNumber) -> CommandResult {
        self.require_curator()?;
        let campaign = &mut *self.campaign;
        campaign.require_setup()?;
        require(turn > 0, RuleError::NoSuchThing)?;
        require(
            turn > 1 || !campaign.is_moved_in() || !campaign.players.values().any(Player::has_a_past),
            RuleError::HasPast,
        )?;
        campaign.first_turn = turn;
        for placed in &mut campaign.cards {
            placed.last_turn = placed.last_turn.map(|last| last + turn - placed.first_turn);
            placed.first_turn = turn;
        }
        campaign.turn.number = turn;
        campaign.players.values_mut().for_each(|player| player.grants.veteran = turn > 1);
        Ok(())
    }

    pub(super) fn move_in(
        &mut self,
        seat: SeatId,
        StartingPosition { hero, bank, tally, score }: StartingPosition,
    ) -> CommandResult {
        self.require_curator()?;
        self.campaign.require_setup()?;
        require(self.player(seat)?.grants.veteran, RuleError::NotMovedIn)?;
        let has_hero = self.campaign.rules.has_orders();
        require(!has_hero || self.campaign.owns(seat, hero), RuleError::NotTheirLocation)?;
        let team = self.campaign.team_of(seat);
        Arc::make_mut(&mut self.campaign.scores).entries.retain(|entry| entry.seat != Some(seat));
        self.campaign.add_to_score(team, Some(seat), Measure::Adjustment, score);
        let player = self.campaign.player_mut(seat);
        player.hero = if has_hero { hero } else { player.hero };
        player.bank = bank.unwrap_or(player.bank);
        player.tally = tally;
        Ok(())
    }

    /// The XP that an army brought becomes its characters' first lines, once it is approved and in play (A5).
    pub(super) fn record_opening_xp(&mut self, seat: SeatId) {
        let turn = self.campaign.turn.number;
        let army = &self.campaign.players[&seat].army;
        let seasoned = army.units.iter().filter(|(_, unit)| army.approved && unit.xp() > 0);
        self.records.ledger.extend(seasoned.map(|(&id, unit)| LedgerLine {
            seat,
            unit: Some(id),
            turn,
            amount: unit.xp(),
            balance: unit.xp(),
            reason: LedgerReason::Opening,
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
    pub(super) fn recount(
        &mut self,
        id: UnitId,
        Career { rank, xp, skills, condition }: Career,
        rules: &ArmyRules,
    ) -> CommandResult {
        let unit = self.units.get_mut(&id).ok_or(RuleError::NoSuchThing)?;
        require(rank.is_none() || unit.profile.can_lead(rules), RuleError::Purchase(PurchaseError::CannotLead))?;
        unit.character = None;
        unit.condition = condition;
        if let Some(rank) = rank {
            unit.set_rank(rank);
        }
        if let Some(character) = &mut unit.character {
            character.xp = xp;
            character.skills = skills;
        }
        if rank == Some(Rank::Hero) && !unit.is_lost() {
            self.set_hero(Some(id), rules);
        }
        Ok(())
    }
}
