//! What a player decides before a battle: to field a roster, to retreat (B7), to surrender (B8), or to join it (B11).

use super::{CommandResult, CommandRunner, require};
use crate::campaign::{
    Battle, BattleCause, BattleId, JoinOffer, LedgerReason, LogEntry, Pairing, Preparation, RuleError, SeatId,
    Withdrawal,
};

impl CommandRunner<'_> {
    pub(super) fn prepare(
        &mut self,
        id: BattleId,
        revision: i32,
        seat: SeatId,
        preparation: Preparation,
    ) -> CommandResult {
        self.own_player(seat)?;
        let mut battle = self.unplayed_battle(id)?.clone();
        require(battle.has(seat), RuleError::NotYourBattle)?;
        require(revision == battle.revision, RuleError::Stale)?;
        match preparation {
            Preparation::Field { selection, knows_last } => {
                self.field(&mut battle, seat, selection)?;
                let shows_all = !battle.shown && battle.players().all(|side| battle.rosters.contains_key(&side));
                let others_can_come_first = battle.players().count() > 1;
                require(knows_last || !(shows_all && others_can_come_first), RuleError::RosterIsLast)?;
            }
            Preparation::TakeBackRoster => {
                require(!battle.shown, RuleError::RostersShown)?;
                battle.rosters.remove(&seat);
            }
            Preparation::Retreat { on_credit } => self.retreat(&mut battle, seat, on_credit)?,
            Preparation::Surrender => {
                // In a carried battle, purchases may yet fill the ranks.
                self.require_published()?;
                require(!battle.schedule.absences.contains_key(&seat), RuleError::AbsenceClaimed)?;
                require(!self.roster_rules(&self.view(), id, seat)?.can_field(), RuleError::CanStillFight)?;
                require(!battle.may_have_missed(seat, self.wall_time()), RuleError::DateHasCome)?;
                battle.withdraw(seat, Withdrawal::Surrendered);
            }
            Preparation::Join(other) => return self.join(battle, seat, other),
            Preparation::KeepApart => battle.join_offer = None,
        }
        self.replace(battle);
        Ok(())
    }

    /// `on_credit` is what the page promised, and has to be still true.
    fn retreat(&mut self, battle: &mut Battle, seat: SeatId, on_credit: bool) -> CommandResult {
        let view = self.view();
        let terms = view.retreat(view.battle(battle.pairing.id()).ok_or(RuleError::NoSuchThing)?, seat)?;
        require(terms.on_credit == on_credit, RuleError::Stale)?;
        if on_credit {
            let turn = self.campaign.turn.number;
            let player = self.campaign.player_mut(seat);
            player.debts += 1;
            player.credit_used_on = Some(turn);
        }
        let amount = if on_credit { 0 } else { -terms.price };
        let line = self.campaign.credit(seat, amount, LedgerReason::Retreat { battle: battle.pairing.id(), on_credit });
        self.records.ledger.push(line);
        battle.withdraw(seat, Withdrawal::Retreated);
        Ok(())
    }

    /// The first to ask makes an offer, and the other accepts it by asking for the same.
    fn join(&mut self, mut battle: Battle, seat: SeatId, other: BattleId) -> CommandResult {
        let id = battle.pairing.id();
        let view = self.view();
        require(view.battle(id).is_some_and(|seen| view.joinable(seen).contains(&other)), RuleError::NotJoinable)?;
        let second = self.battle(other)?.clone();
        let offered = |one: &Battle, with| one.join_offer.is_some_and(|offer| offer.by != seat && offer.with == with);
        if !offered(&battle, other) && !offered(&second, id) {
            battle.join_offer = Some(JoinOffer { by: seat, with: other });
            self.replace(battle);
            return Ok(());
        }
        let pairing = self.campaign.join_battles(&battle.pairing, &second.pairing, BattleCause::Joined);
        self.campaign.turn.battles.remove(&id.max(other));
        self.replace(Battle {
            garrisons: &battle.garrisons | &second.garrisons,
            revision: battle.revision.max(second.revision) + 1,
            ..Battle::new(Pairing { militia: battle.pairing.militia.or(second.pairing.militia), ..pairing })
        });
        self.log(LogEntry::Joined { battle: id.min(other), other: id.max(other) });
        Ok(())
    }
}
