//! Once a result is settled, characters gain XP (H2, B7) and destroyed units roll for their fate (A3).

use super::{
    Award, Battle, Campaign, Casualty, Character, Die, Exit, Fortune, Instant, LedgerLine, LocationId, Points, Reason,
    Records, Scar, SeatId, Service, Settlement, Side, Stage, UnitFate, UnitId, Verdict,
};
use crate::rules::dice::Dice;

type Ledger = Vec<LedgerLine>;
type Merit = (SeatId, UnitId, Option<Fortune>);

impl Campaign {
    /// Whether a result has yet to be acted on. Silence confirms one (B6) whether or not anyone is online.
    pub fn is_behind(&self, now: Instant) -> bool {
        self.unreckoned(now).next().is_some()
    }

    pub fn catch_up(&mut self, now: Instant) -> Records {
        let mut records = Records::default();
        let due: Vec<_> = self.unreckoned(now).map(|(battle, settlement)| (battle.clone(), settlement)).collect();
        for (mut battle, settlement) in due {
            self.settle_xp(&mut battle, settlement.verdict, &mut records.ledger);
            self.roll_fates(&mut battle, &mut records.ledger);
            battle.aftermath.revision = Some(battle.revision);
            self.turn.battles.insert(battle.pairing.id(), battle);
        }
        records
    }

    fn unreckoned(&self, now: Instant) -> impl Iterator<Item = (&Battle, Settlement)> {
        let battles = self.turn.battles.values().filter(|_| self.rules.armies && self.stage == Stage::Running);
        let changed = battles.filter(|battle| battle.aftermath.revision != Some(battle.revision));
        changed.filter_map(move |battle| Some((battle, self.progress(battle, now).settlement()?)))
    }

    /// Who has earned XP by a result, and with what fortune. There is none in an enemy's retreat.
    fn deserving(&self, battle: &Battle, verdict: Verdict) -> Vec<Merit> {
        let mut merits: Vec<_> =
            battle.units_that_fought().map(|(seat, unit)| (seat, unit, verdict.fortune(seat))).collect();
        if let (Verdict::Won(Side::Player(seat)), [_]) = (verdict, battle.contenders().as_slice()) {
            let (army, fled) = (&self.players[&seat].army, battle.exits.values().any(|&exit| exit == Exit::Retreated));
            merits.extend(army.hero().filter(|_| fled && army.approved).map(|hero| (seat, hero, None)));
        }
        merits
    }

    /// Takes back what an earlier result gave and this one does not, and gives what is new.
    fn settle_xp(&mut self, battle: &mut Battle, verdict: Verdict, ledger: &mut Ledger) {
        let (turn, id, mut merits) = (self.turn.number, battle.pairing.id(), self.deserving(battle, verdict));
        for award in std::mem::take(&mut battle.aftermath.awards) {
            let Award { seat, unit, fortune, xp, .. } = award;
            if merits.contains(&(seat, unit, fortune)) {
                merits.retain(|&merit| merit != (seat, unit, fortune));
                battle.aftermath.awards.push(award);
            } else {
                ledger.extend(self.award(seat, unit, -xp, Reason::ResultChanged { battle: id }));
                self.veteran(seat, unit).battles.retain(|service| (service.turn, service.battle) != (turn, id));
            }
        }
        for (seat, unit, fortune) in merits {
            let character = self.veteran(seat, unit);
            character.battles.extend(fortune.map(|fortune| Service { turn, battle: id, fortune }));
            let rank = character.rank;
            let line = match fortune {
                Some(fortune) => {
                    self.award(seat, unit, self.rules.army.xp(rank, fortune), Reason::Fought { battle: id, fortune })
                }
                None => self.award(seat, unit, self.rules.army.retreat_xp, Reason::EnemyRetreated { battle: id }),
            };
            let (name, xp) = (
                self.players[&seat].army.units[&unit].profile.name.clone(),
                line.as_ref().map_or(0, |line| line.amount),
            );
            battle.aftermath.awards.push(Award { seat, unit, name, fortune, xp });
            ledger.extend(line);
        }
    }

    /// Living or dead.
    fn veteran(&mut self, seat: SeatId, unit: UnitId) -> &mut Character {
        let unit = self.player_mut(seat).army.units.get_mut(&unit);
        unit.and_then(|unit| unit.character.as_mut()).expect("a character of an approved army stays one")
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
