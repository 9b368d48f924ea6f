//! Placing, buying and removing cards (E3).

use super::{CommandResult, CommandRunner, require};
use crate::campaign::{Card, CardHolder, CardSource, LedgerReason, LogEntry, PurchaseError, RuleError, SeatId, Stage};

/// In a whole campaign, with those that are over.
const MAX_PLACED_CARDS: usize = 5_000;

impl CommandRunner<'_> {
    pub(super) fn place_card(
        &mut self,
        card: Card,
        holder: CardHolder,
        buyer: Option<SeatId>,
        known: usize,
    ) -> CommandResult {
        self.campaign.require_not_ended()?;
        let source = buyer.map_or(CardSource::Curator, CardSource::Bought);
        match buyer {
            Some(seat) => self.own_player(seat).map(drop),
            None => self.require_curator(),
        }?;
        let campaign = &*self.campaign;
        require(campaign.cards.iter().filter(|placed| placed.source == source).count() == known, RuleError::Stale)?;
        require(campaign.cards.len() < MAX_PLACED_CARDS, RuleError::TooManyCards)?;
        card.check().map_err(RuleError::Ruleset)?;
        require(card.lies_on == holder.place() && campaign.has_holder(holder), RuleError::WrongPlaceForCard)?;
        let is_there = campaign.placed_cards().any(|(on, other)| on == holder && other.name.reads_as(&card.name));
        require(!is_there, RuleError::CardAlreadyThere)?;
        match buyer {
            Some(seat) => self.pay_for_card(seat, &card, holder)?,
            None => self.log_card(LogEntry::CardPlaced { name: card.name.clone(), holder }, holder)?,
        }
        self.campaign.place_card(card, holder, source);
        Ok(())
    }

    /// A player buys for themselves, for their team or for one of its locations.
    fn pay_for_card(&mut self, seat: SeatId, card: &Card, holder: CardHolder) -> CommandResult {
        self.phase()?;
        require(card.price > 0 && self.campaign.rules.cards.contains(card), RuleError::NotForSale)?;
        require(self.view().card_places(seat, card).contains(&holder), RuleError::WrongPlaceForCard)?;
        require(self.campaign.may_collect(self.campaign.team_of(seat)), RuleError::Purchase(PurchaseError::NoBase))?;
        let short = card.price - self.campaign.players[&seat].bank;
        require(short <= 0, RuleError::Purchase(PurchaseError::TooDear { short }))?;
        let line = self.campaign.credit(seat, -card.price, LedgerReason::CardBought { name: card.name.clone() });
        self.records.ledger.push(line);
        self.let_publication_stand();
        Ok(())
    }

    pub(super) fn remove_card(&mut self, id: i32) -> CommandResult {
        self.require_curator()?;
        self.campaign.require_not_ended()?;
        let turn = self.campaign.turn.number;
        let index = self.campaign.cards.iter().position(|placed| placed.id == id && placed.is_in_force(turn));
        let index = index.ok_or(RuleError::Stale)?;
        let placed = &self.campaign.cards[index];
        self.log_card(LogEntry::CardRemoved { name: placed.card.name.clone(), holder: placed.holder }, placed.holder)?;
        self.campaign.cards[index].removed = true;
        Ok(())
    }

    /// Before the start, cards are part of setting up.
    fn log_card(&mut self, entry: LogEntry, holder: CardHolder) -> CommandResult {
        if self.campaign.stage != Stage::Setup {
            let team = self.campaign.team_holding(holder);
            let interested = self.interested(|curator| team.is_some() && curator.team == team)?;
            self.log_ruling(entry, interested);
        }
        Ok(())
    }
}
