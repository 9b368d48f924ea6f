//! Every change to a bank or to XP is a line with its reason (A5).

use serde::{Deserialize, Serialize};

use super::{BattleId, BattleOutcome, Campaign, Income, Points, PublicationKind, Purchase, SeatId, TurnNumber, UnitId};

use crate::text::Text;

#[derive(Clone, Debug, PartialEq)]
pub struct LedgerLine {
    pub seat: SeatId,
    /// The character whose XP this is. None for the bank.
    pub unit: Option<UnitId>,
    pub turn: TurnNumber,
    pub amount: Points,
    pub balance: Points,
    pub reason: LedgerReason,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum LedgerReason {
    Opening,
    Income(Income),
    Bought {
        purchase: Purchase,
        name: String,
    },
    Retreat {
        battle: BattleId,
        on_credit: bool,
    },
    Fought {
        battle: BattleId,
        fortune: BattleOutcome,
    },
    EnemyRetreated {
        battle: BattleId,
    },
    Hardened {
        battle: BattleId,
    },
    ResultChanged {
        battle: BattleId,
    },
    Died {
        battle: BattleId,
    },
    Ruling {
        reason: String,
    },
    /// From the outcome table (L2).
    Earned {
        battle: BattleId,
    },
    CardBought {
        name: Text,
    },
    /// A unit's points have changed (U3).
    Repriced {
        name: String,
        from: Points,
        to: Points,
    },
    TakenBack(PublicationKind),
}

impl Campaign {
    #[must_use]
    pub(super) fn credit(&mut self, seat: SeatId, amount: Points, reason: LedgerReason) -> LedgerLine {
        let turn = self.turn.number;
        let bank = &mut self.player_mut(seat).bank;
        *bank += amount;
        LedgerLine { seat, unit: None, turn, amount, balance: *bank, reason }
    }

    /// Takes no more than the character has. None if nothing changes, as for the dead.
    #[must_use]
    pub(super) fn award(&mut self, seat: SeatId, unit: UnitId, xp: Points, reason: LedgerReason) -> Option<LedgerLine> {
        let turn = self.turn.number;
        let character = self.player_mut(seat).army.character_mut(unit)?;
        let amount = xp.max(-character.xp);
        character.xp += amount;
        (amount != 0).then_some(LedgerLine { seat, unit: Some(unit), turn, amount, balance: character.xp, reason })
    }
}
