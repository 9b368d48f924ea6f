//! Once a result is settled, characters gain XP (H2, B7) and destroyed units roll for their fate (A3).

use super::{
    Award, Battle, Campaign, Casualty, Die, Exit, Fortune, Instant, LedgerLine, LocationId, Points, Reason, Records,
    Scar, SeatId, Service, SettledBy, Settlement, Side, Stage, UnitFate, UnitId, Verdict,
};
use crate::rules::dice::Dice;

type Ledger = Vec<LedgerLine>;

impl Campaign {
    /// Whether a result has yet to be acted on. Silence confirms one (B6) whether or not anyone is online.
    pub fn is_behind(&self, now: Instant) -> bool {
        self.unreckoned(now).next().is_some()
    }

    pub fn catch_up(&mut self, now: Instant) -> Records {
        let mut records = Records::default();
        let due: Vec<_> = self.unreckoned(now).map(|(battle, settlement)| (battle.clone(), settlement)).collect();
        for (mut battle, settlement) in due {
            self.take_back_xp(&mut battle, &mut records.ledger);
            self.give_xp(&mut battle, settlement, &mut records.ledger);
            self.roll_fates(&mut battle, &mut records.ledger);
            battle.aftermath.revision = Some(battle.revision);
            self.turn.battles.insert(battle.pairing.id(), battle);
        }
        records
    }

    fn unreckoned(&self, now: Instant) -> impl Iterator<Item = (&Battle, Settlement)> {
        let battles = self.turn.battles.values().filter(|_| self.rules.armies && self.stage == Stage::Running);
        let changed = battles.filter(|battle| battle.aftermath.revision != Some(battle.revision));
        changed.filter_map(move |battle| Some((battle, battle.progress(&self.rules, now).settlement()?)))
    }

    /// For a result that a ruling has replaced.
    fn take_back_xp(&mut self, battle: &mut Battle, ledger: &mut Ledger) {
        let (turn, id) = (self.turn.number, battle.pairing.id());
        for Award { seat, unit, xp, .. } in std::mem::take(&mut battle.aftermath.awards) {
            ledger.extend(self.award(seat, unit, -xp, Reason::ResultChanged { battle: id }));
            if let Some(character) = self.player_mut(seat).army.units.get_mut(&unit).and_then(|u| u.character.as_mut())
            {
                character.battles.retain(|service| (service.turn, service.battle) != (turn, id));
            }
        }
    }

    fn give_xp(&mut self, battle: &mut Battle, settlement: Settlement, ledger: &mut Ledger) {
        let (turn, id, rules) = (self.turn.number, battle.pairing.id(), self.rules.clone());
        let mut due: Vec<(SeatId, UnitId, Points, Reason)> = Vec::new();
        for (&seat, toll) in &battle.tolls {
            let fortune = match settlement.verdict {
                Verdict::Won(winner) if winner == Side::Player(seat) => Fortune::Won,
                Verdict::Won(_) => Fortune::Lost,
                Verdict::Draw => Fortune::Drawn,
                Verdict::Void | Verdict::Carried => continue,
            };
            let units = self.player_mut(seat).army.units.iter_mut().filter(|(unit, _)| toll.fought.contains_key(unit));
            for (&unit, character) in units.filter_map(|(id, unit)| Some((id, unit.character.as_mut()?))) {
                character.battles.push(Service { turn, battle: id, fortune });
                due.push((seat, unit, rules.army.xp(character.rank, fortune), Reason::Fought { battle: id, fortune }));
            }
        }
        if let Settlement { verdict: Verdict::Won(Side::Player(seat)), by: SettledBy::Concession } = settlement {
            let hero = self.players[&seat].army.hero().filter(|_| battle.exits.values().any(|&e| e == Exit::Retreated));
            due.extend(hero.map(|hero| (seat, hero, rules.army.retreat_xp, Reason::EnemyRetreated { battle: id })));
        }
        for (seat, unit, xp, reason) in due {
            let line = self.award(seat, unit, xp, reason);
            let name = self.players[&seat].army.units[&unit].profile.name.clone();
            battle.aftermath.awards.push(Award { seat, unit, name, xp: line.as_ref().map_or(0, |line| line.amount) });
            ledger.extend(line);
        }
    }

    fn roll_fates(&mut self, battle: &mut Battle, ledger: &mut Ledger) {
        let id = battle.pairing.id();
        for (&seat, toll) in &battle.tolls {
            for (&unit, destroyed) in &toll.destroyed {
                if !battle.aftermath.has_rolled(seat, unit) {
                    let roll = || Die::Open(self.turn.seed.roll(format!("fate:{id}:{seat}.{unit}")));
                    let die = destroyed.die.map_or_else(roll, Die::Real);
                    battle.aftermath.fates.push(self.suffer(id, seat, unit, die, ledger));
                }
            }
        }
    }

    /// B9, S3.
    pub(super) fn roll_privately(
        &mut self,
        id: LocationId,
        seat: SeatId,
        unit: UnitId,
        ledger: &mut Ledger,
    ) -> UnitFate {
        let roll = self.turn.seed.roll(format!("fate:{id}:{seat}.{unit}:{}", self.players[&seat].army.salt));
        self.suffer(id, seat, unit, Die::Private(roll), ledger)
    }

    /// A unit that is out already keeps the worse of its two fates.
    fn suffer(&mut self, battle: LocationId, seat: SeatId, id: UnitId, die: Die, ledger: &mut Ledger) -> UnitFate {
        let turn = self.turn.number;
        let casualty = match *die.face().row(self.rules.army.casualties.of(&self.players[&seat].army.units[&id])) {
            // B9: the absent gain no XP.
            Casualty::Hardened { .. } if matches!(die, Die::Private(_)) => Casualty::Fit,
            casualty => casualty,
        };
        ledger.extend(match casualty {
            Casualty::Hardened { xp } => self.award(seat, id, xp, Reason::Hardened { battle }),
            Casualty::Lost => self.award(seat, id, -Points::MAX, Reason::Died { battle }),
            _ => None,
        });
        let unit = self.player_mut(seat).army.units.get_mut(&id).expect("an approved army loses no entry");
        match (casualty, &mut unit.character) {
            (Casualty::Lost, Some(character)) => character.skills.clear(),
            (Casualty::Scarred, Some(character)) => character.scars.push(Scar { turn, note: String::new() }),
            _ => {}
        }
        unit.condition = unit.condition.max(casualty.condition(turn));
        UnitFate { seat, unit: id, name: unit.profile.name.clone(), die, casualty }
    }
}
