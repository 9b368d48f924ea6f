//! Purchases are ordered with the sheet, and paid when it is resolved (A2). With no orders they are paid at once.

use super::{CommandResult, CommandRunner, require};
use crate::campaign::{Army, LedgerLine, LedgerReason, MAX_UNITS, Purchase, PurchaseError, RuleError, SeatId};

impl CommandRunner<'_> {
    /// Only what is new has to be possible, so that a purchase that has lapsed does not block the others.
    pub(super) fn shop(&mut self, seat: SeatId, revision: i32, purchases: Vec<Purchase>) -> CommandResult {
        let army = self.own_army(seat)?;
        let phase = self.phase()?;
        let has_orders = self.campaign.rules.has_orders();
        if has_orders {
            self.campaign.sheet_author(self.by, seat, phase)?;
        }
        require(army.approved, RuleError::ArmyNotApproved)?;
        require(army.revision == revision, RuleError::Stale)?;
        require(purchases.len() <= MAX_UNITS, RuleError::Purchase(PurchaseError::ArmyFull))?;

        let errors = |army| {
            let purchase_results = self.campaign.spending(seat, army).purchase_results.into_iter();
            purchase_results
                .filter_map(|purchase_result| Some((purchase_result.price.err()?, purchase_result.purchase)))
                .collect::<Vec<_>>()
        };
        let lapsed = errors(army);
        let changed = Army { purchases, revision: revision + 1, ..army.clone() };
        let new = errors(&changed).into_iter().find(|(_, new)| lapsed.iter().all(|(_, old)| old != new));
        match new {
            Some((PurchaseError::TooDear { .. }, _)) => {
                let short = self.campaign.spending(seat, &changed).shortage();
                return Err(RuleError::Purchase(PurchaseError::TooDear { short }));
            }
            Some((error, _)) => return Err(RuleError::Purchase(error)),
            None => {}
        }
        *self.army_mut(seat) = changed;
        if !has_orders {
            self.pay_purchases_of(seat);
            self.let_publication_stand();
        }
        Ok(())
    }

    pub(super) fn pay_purchases(&mut self) {
        self.campaign.spendings().into_iter().for_each(|(seat, _)| self.pay_purchases_of(seat));
    }

    fn pay_purchases_of(&mut self, seat: SeatId) {
        let turn = self.campaign.turn.number;
        let spending = self.campaign.spending(seat, &self.campaign.players[&seat].army);
        let player = self.campaign.player_mut(seat);
        let mut before = std::mem::replace(&mut player.army, spending.army);
        player.bank = spending.bank;
        for purchase_result in spending.purchase_results {
            let Ok(price) = purchase_result.price else { continue };
            let (unit, balance) = match &purchase_result.purchase {
                Purchase::Promote(_) | Purchase::Succeed(_) => continue,
                Purchase::Learn(id, _) => {
                    let left = before.character_mut(*id).map(|character| {
                        character.xp -= price;
                        character.xp
                    });
                    (Some(*id), left.unwrap_or_default())
                }
                _ => (None, purchase_result.balance),
            };
            let reason = LedgerReason::Bought { purchase: purchase_result.purchase, name: purchase_result.name };
            self.records.ledger.push(LedgerLine { seat, unit, turn, amount: -price, balance, reason });
        }
    }
}
