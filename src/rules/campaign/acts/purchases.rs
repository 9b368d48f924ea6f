//! Purchases are ordered with the sheet, and paid when it is resolved (A2).

use super::{Act, Done, require};
use crate::rules::campaign::{Army, Hitch, LedgerLine, MOST_UNITS, Purchase, Reason, Refusal, SeatId};

impl Act<'_> {
    /// Only what is new has to be possible, so that a purchase that has lapsed does not block the others.
    pub(super) fn shop(&mut self, seat: SeatId, revision: i32, purchases: Vec<Purchase>) -> Done {
        let army = self.own_army(seat)?;
        self.campaign.sheet_author(self.by, seat, self.phase()?)?;
        require(army.approved, Refusal::ArmyNotApproved)?;
        require(army.revision == revision, Refusal::Stale)?;
        require(purchases.len() <= MOST_UNITS, Refusal::Hitch(Hitch::ArmyFull))?;

        let hitches = |army| {
            let outlays = self.campaign.spending(seat, army).outlays.into_iter();
            outlays.filter_map(|outlay| Some((outlay.price.err()?, outlay.purchase))).collect::<Vec<_>>()
        };
        let (lapsed, changed) = (hitches(army), Army { purchases, revision: revision + 1, ..army.clone() });
        let new = hitches(&changed).into_iter().find(|(_, new)| lapsed.iter().all(|(_, old)| old != new));
        match new {
            Some((Hitch::TooDear { .. }, _)) => {
                let short = self.campaign.spending(seat, &changed).shortage();
                return Err(Refusal::Hitch(Hitch::TooDear { short }));
            }
            Some((hitch, _)) => return Err(Refusal::Hitch(hitch)),
            None => {}
        }
        *self.army_mut(seat) = changed;
        Ok(())
    }

    pub(super) fn pay_purchases(&mut self) {
        let turn = self.campaign.turn.number;
        for (seat, spending) in self.campaign.spendings() {
            let player = self.campaign.player_mut(seat);
            let mut before = std::mem::replace(&mut player.army, spending.army);
            player.bank = spending.bank;
            for outlay in spending.outlays {
                let Ok(price) = outlay.price else { continue };
                let (unit, balance) = match &outlay.purchase {
                    Purchase::Promote(_) | Purchase::Succeed(_) => continue,
                    Purchase::Learn(id, _) => {
                        let left = before.character_mut(*id).map(|character| {
                            character.xp -= price;
                            character.xp
                        });
                        (Some(*id), left.unwrap_or_default())
                    }
                    _ => (None, outlay.balance),
                };
                let reason = Reason::Bought { purchase: outlay.purchase, name: outlay.name };
                self.records.ledger.push(LedgerLine { seat, unit, turn, amount: -price, balance, reason });
            }
        }
    }
}
