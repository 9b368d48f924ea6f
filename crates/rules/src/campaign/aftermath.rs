//! Acting on a result once it is settled: which games count (G3), what they earn (L2), and the XP (H2, B7).

use std::collections::{BTreeMap, BTreeSet};

use super::{
    Battle, BattleFought, BattleId, BattleOutcome, Campaign, Character, Instant, LedgerLine, LedgerReason, Records,
    SeatId, Settlement, Side, Stage, UnitId, Verdict, Withdrawal, XpAward,
};

type Ledger = Vec<LedgerLine>;
type XpClaim = (SeatId, UnitId, Option<BattleOutcome>);

impl Campaign {
    /// Whether a result has yet to be acted on. Silence confirms one (B6) whether or not anyone is online.
    pub fn has_unapplied_results(&self, now: Instant) -> bool {
        self.unapplied_results(now).next().is_some() || !self.newly_accepted(now).is_empty()
    }

    pub fn catch_up(&mut self, now: Instant) -> Records {
        let mut records = Records::default();
        for id in self.newly_accepted(now) {
            if let Some(report) = self.turn.battles.get_mut(&id).and_then(|battle| battle.report.as_mut()) {
                report.accepted = true;
            }
        }
        if self.stage == Stage::Running {
            self.update_terms();
            self.mark_friendlies();
            let verdict = |battle| self.progress(battle, now).settlement().map(|settlement| settlement.verdict);
            let counted = self.turn.battles.values().filter(|_| self.rules.keeps_results());
            let verdicts = counted.map(|battle| (battle.pairing.id(), verdict(battle))).collect();
            records.ledger = self.settle_turns_rewards(verdicts);
        }
        let due: Vec<_> =
            self.unapplied_results(now).map(|(battle, settlement)| (battle.clone(), settlement)).collect();
        for (mut battle, settlement) in due {
            self.undo_unlisted_fates(&mut battle, &mut records.ledger);
            self.settle_xp(&mut battle, settlement.verdict, &mut records.ledger);
            self.roll_fates(&mut battle, &mut records.ledger);
            battle.aftermath.revision = Some(battle.revision);
            self.turn.battles.insert(battle.pairing.id(), battle);
        }
        records
    }

    /// For each of the turn's battles, in the order in which they were played.
    pub(super) fn settle_turns_rewards(&mut self, mut verdicts: Vec<(BattleId, Option<Verdict>)>) -> Ledger {
        let rules = self.rules.clone();
        let battles = std::mem::take(&mut self.turn.battles);
        verdicts.sort_by_key(|(id, _)| battles[id].played_at);
        let settle = |(id, verdict)| self.settle_rewards((self.turn.number, &rules), &battles[&id], verdict);
        let ledger = verdicts.into_iter().flat_map(settle).collect();
        self.turn.battles = battles;
        ledger
    }

    /// Only a player's first games of a turn count, and none against their own team. A battle that orders made always
    /// does. A game that is still to be played is marked as it would be if it came next.
    pub(super) fn mark_friendlies(&mut self) {
        let limit = self.rules.games.counted_per_turn;
        let is_on = |battle: &&mut Battle| !battle.cancelled && battle.ruling != Some(Verdict::Void);
        let mut games: Vec<_> =
            self.turn.battles.values_mut().filter(|battle| battle.pairing.game.is_some()).filter(is_on).collect();
        games.sort_by_key(|battle| (battle.played_at.is_none(), battle.played_at));
        let mut counted: BTreeMap<SeatId, usize> = BTreeMap::new();
        for battle in games {
            let mut friendly = BTreeSet::new();
            for &seat in &battle.pairing.sides {
                let count = counted.entry(seat).or_default();
                if battle.pairing.is_within_a_team() || (limit > 0 && *count >= limit) {
                    friendly.insert(seat);
                } else if battle.played_at.is_some() {
                    *count += 1;
                }
            }
            if friendly != battle.friendly {
                battle.friendly = friendly;
                battle.aftermath.revision = None;
            }
        }
    }

    fn unapplied_results(&self, now: Instant) -> impl Iterator<Item = (&Battle, Settlement)> {
        let battles = self.turn.battles.values().filter(|_| self.rules.armies && self.stage == Stage::Running);
        let changed = battles.filter(|battle| battle.aftermath.revision != Some(battle.revision));
        changed.filter_map(move |battle| Some((battle, self.progress(battle, now).settlement()?)))
    }

    /// Who has earned XP by a result, and with what fortune. There is none in an enemy's retreat.
    fn xp_claims(&self, battle: &Battle, verdict: Verdict) -> Vec<XpClaim> {
        let mut claims: Vec<_> =
            battle.units_that_fought().map(|(seat, unit)| (seat, unit, battle.outcome(verdict, seat))).collect();
        if let (Verdict::Won(Side::Player(seat)), [_]) = (verdict, battle.contenders().as_slice()) {
            let army = &self.players[&seat].army;
            let fled = battle.exits.values().any(|&exit| exit == Withdrawal::Retreated);
            claims.extend(army.hero().filter(|_| fled && army.approved).map(|hero| (seat, hero, None)));
        }
        claims
    }

    /// Takes back what an earlier result gave and this one does not, and gives what is new.
    fn settle_xp(&mut self, battle: &mut Battle, verdict: Verdict, ledger: &mut Ledger) {
        let turn = self.turn.number;
        let id = battle.pairing.id();
        let mut claims = self.xp_claims(battle, verdict);
        for award in std::mem::take(&mut battle.aftermath.awards) {
            let XpAward { seat, unit, fortune, xp, .. } = award;
            if claims.contains(&(seat, unit, fortune)) {
                claims.retain(|&claim| claim != (seat, unit, fortune));
                battle.aftermath.awards.push(award);
            } else {
                ledger.extend(self.award(seat, unit, -xp, LedgerReason::ResultChanged { battle: id }));
                self.character_of(seat, unit).battles.retain(|service| (service.turn, service.battle) != (turn, id));
            }
        }
        for (seat, unit, fortune) in claims {
            let character = self.character_of(seat, unit);
            character.battles.extend(fortune.map(|fortune| BattleFought { turn, battle: id, fortune }));
            let rank = character.rank;
            let line = match fortune {
                Some(fortune) => self.award(
                    seat,
                    unit,
                    self.rules.army.xp(rank, fortune),
                    LedgerReason::Fought { battle: id, fortune },
                ),
                None => self.award(seat, unit, self.rules.army.retreat_xp, LedgerReason::EnemyRetreated { battle: id }),
            };
            let name = self.players[&seat].army.units[&unit].profile.name.clone();
            let xp = line.as_ref().map_or(0, |line| line.amount);
            battle.aftermath.awards.push(XpAward { seat, unit, name, fortune, xp });
            ledger.extend(line);
        }
    }

    /// Living or dead.
    fn character_of(&mut self, seat: SeatId, unit: UnitId) -> &mut Character {
        let unit = self.player_mut(seat).army.units.get_mut(&unit);
        unit.and_then(|unit| unit.character.as_mut()).expect("a character of an approved army stays one")
    }
}
