//! Destroyed units roll for their fate (A3), and lose it again if a correction says that they were not destroyed (S4).

use super::{
    Battle, BattleId, Campaign, Casualty, Condition, Die, LedgerLine, LedgerReason, Points, Rank, Scar, SeatId,
    TurnNumber, UnitFate, UnitId, Withdrawal,
};
use crate::dice::Dice;

type Ledger = Vec<LedgerLine>;

impl Campaign {
    pub(super) fn roll_fates(&mut self, battle: &mut Battle, ledger: &mut Ledger) {
        let id = battle.pairing.id();
        for (&seat, army_losses) in battle.listed_losses.iter().filter(|(seat, _)| !battle.friendly.contains(seat)) {
            for (&unit, destroyed) in &army_losses.destroyed {
                if !battle.aftermath.has_rolled(seat, unit) {
                    let roll = || Die::Open(self.turn.seed.roll(format!("fate:{id}:{seat}.{unit}")));
                    let die = destroyed.die.map_or_else(roll, Die::Real);
                    battle.aftermath.fates.push(self.apply_casualty(id, seat, unit, die, ledger));
                }
            }
        }
    }

    /// For a no-show (B9). The label holds a salt that only the army's player knows (S3).
    pub(super) fn roll_privately(&mut self, id: BattleId, seat: SeatId, unit: UnitId, ledger: &mut Ledger) -> UnitFate {
        let roll = self.turn.seed.roll(format!("fate:{id}:{seat}.{unit}:{}", self.players[&seat].army.salt));
        self.apply_casualty(id, seat, unit, Die::Private(roll), ledger)
    }

    /// A unit that is out already keeps the worse of its two fates.
    fn apply_casualty(
        &mut self,
        battle: BattleId,
        seat: SeatId,
        id: UnitId,
        die: Die,
        ledger: &mut Ledger,
    ) -> UnitFate {
        let turn = self.turn.number;
        let before = self.players[&seat].army.units[&id].clone();
        let casualty = match *die.face().row(self.rules.army.casualties.of(&before)) {
            // The absent gain no XP (B9).
            Casualty::Hardened { .. } if matches!(die, Die::Private(_)) => Casualty::Fit,
            casualty => casualty,
        };
        ledger.extend(match casualty {
            Casualty::Hardened { xp } => self.award(seat, id, xp, LedgerReason::Hardened { battle }),
            Casualty::Lost => self.award(seat, id, -Points::MAX, LedgerReason::Died { battle }),
            _ => None,
        });
        let unit = self.player_mut(seat).army.units.get_mut(&id).expect("an approved army loses no entry");
        match (casualty, &mut unit.character) {
            (Casualty::Lost, Some(character)) => character.skills.clear(),
            (Casualty::Scarred, Some(character)) => character.scars.push(Scar { turn, note: String::new() }),
            _ => {}
        }
        unit.condition = unit.condition.max(casualty.condition(turn));
        UnitFate { seat, unit: id, name: unit.profile.name.clone(), die, casualty, before: Some(before) }
    }

    /// Undoes the fates that a battle's latest result no longer calls for, or calls for with another real die.
    pub(super) fn undo_unlisted_fates(&mut self, battle: &mut Battle, ledger: &mut Ledger) {
        let id = battle.pairing.id();
        let turn = self.turn.number;
        for fate in std::mem::take(&mut battle.aftermath.fates) {
            let listed =
                battle.listed_losses.get(&fate.seat).and_then(|army_losses| army_losses.destroyed.get(&fate.unit));
            let stands = match fate.die {
                _ if battle.friendly.contains(&fate.seat) => false,
                Die::Private(_) => battle.exits.get(&fate.seat) == Some(&Withdrawal::Absent),
                Die::Real(face) => listed.is_some_and(|unit| unit.die.is_none_or(|die| die == face)),
                Die::Open(_) => listed.is_some(),
            };
            if stands {
                battle.aftermath.fates.push(fate);
            } else {
                self.undo_fate(turn, id, &fate, ledger);
            }
        }
    }

    /// `turn` and `battle` say where it was rolled. What has happened to the unit in other battles stays.
    pub(super) fn undo_fate(&mut self, turn: TurnNumber, battle: BattleId, fate: &UnitFate, ledger: &mut Ledger) {
        let current = self.turn.number;
        let elsewhere = self.turn.battles.iter().filter(|&(&id, _)| (current, id) != (turn, battle));
        let other_fates = elsewhere
            .flat_map(|(_, other)| &other.aftermath.fates)
            .filter(|other| (other.seat, other.unit) == (fate.seat, fate.unit))
            .map(|other| other.casualty.condition(current));
        let old_damage =
            fate.before.iter().map(|unit| unit.condition).filter(|was| matches!(was, Condition::Damaged { .. }));
        let condition = other_fates.chain(old_damage).max().unwrap_or(Condition::Fit);
        let army = &mut self.player_mut(fate.seat).army;
        if army.units[&fate.unit].condition == fate.casualty.condition(turn) {
            army.set_condition(fate.unit, condition);
        }
        let Some(character) = army.character_mut(fate.unit) else { return };
        let xp = match (fate.casualty, fate.before.as_ref().and_then(|unit| unit.character.as_ref())) {
            (Casualty::Lost, Some(was)) => {
                character.skills.clone_from(&was.skills);
                was.xp
            }
            (Casualty::Scarred, _) => {
                if let Some(index) = character.scars.iter().rposition(|scar| scar.turn == turn) {
                    character.scars.remove(index);
                }
                0
            }
            (Casualty::Hardened { xp }, _) => -xp,
            _ => 0,
        };
        ledger.extend(self.award(fate.seat, fate.unit, xp, LedgerReason::ResultChanged { battle }));
    }
}

impl super::Army {
    /// An army has one hero, so one who returns from the dead to find a successor stays on as a unique character.
    pub(super) fn set_condition(&mut self, id: UnitId, condition: Condition) {
        let has_hero = self.hero().is_some();
        let unit = self.units.get_mut(&id).expect("an approved army loses no entry");
        let returns = unit.is_lost() && !matches!(condition, Condition::Lost { .. });
        if returns && has_hero && unit.rank() == Some(Rank::Hero) {
            unit.set_rank(Rank::Unique);
        }
        unit.condition = condition;
    }
}
