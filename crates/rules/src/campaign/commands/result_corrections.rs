//! Correcting the result of a closed turn. It counts as of that turn (S4).
//!
//! The turn is closed twice more, on copies: with the old result and with the new. What differs between the two is
//! carried into the present.

use std::collections::{BTreeMap, BTreeSet};

use super::{CommandResult, CommandRunner, require};
use crate::campaign::{
    Battle, BattleFought, BattleOutcome, Campaign, Closing, CorrectedResult, CorrectionSummary, FoughtBattle,
    LedgerReason, LocationId, LogEntry, Points, ResultCorrection, RuleError, SeatId, UndoneFate, UnitId, Verdict,
};
use crate::dice::{Dice, PreviewDice, Seed};

impl ResultCorrection {
    pub(super) fn fought(&self) -> CommandResult<&FoughtBattle> {
        let found = self.closing.results.iter().find(|fought| fought.battle.pairing.id() == self.revised.battle);
        found.ok_or(RuleError::NoSuchThing)
    }

    /// The turn's close with these corrections, and with no dice for the `hidden` cities.
    fn close(&self, revised: &[CorrectedResult], hidden: &BTreeSet<LocationId>) -> (Campaign, Closing) {
        let mut campaign = self.before.clone();
        let closing =
            campaign.close_again(&self.closing, revised, &PartlyHidden { seed: self.before.turn.seed, hidden });
        (campaign, closing)
    }
}

/// A turn's dice, but for those of some cities.
struct PartlyHidden<'a> {
    seed: Seed,
    hidden: &'a BTreeSet<LocationId>,
}

impl Dice for PartlyHidden<'_> {
    fn draw(&self, label: &str, sides: usize) -> usize {
        let is_hidden = self.hidden.iter().any(|city| label.ends_with(&format!(":{city}")));
        if is_hidden { PreviewDice.draw(label, sides) } else { self.seed.draw(label, sides) }
    }
}

impl CommandRunner<'_> {
    pub(super) fn revise(&mut self, correction: &ResultCorrection, reason: &str) -> CommandResult<CorrectionSummary> {
        let revised = &correction.revised;
        let FoughtBattle { battle, settlement } = correction.fought()?;
        let earlier = CorrectedResult::latest(&self.campaign.revised, revised.turn, revised.battle).cloned();
        let old = earlier.as_ref().map_or(settlement.verdict, |earlier| earlier.verdict);
        let new = revised.verdict;
        require(revised.turn < self.campaign.turn.number && old != Verdict::Carried, RuleError::NoSuchThing)?;
        let as_was = earlier.as_ref().map_or_else(|| battle.clone(), |earlier| earlier.applied_to(battle));
        let as_is = revised.applied_to(battle);
        require(new != Verdict::Carried && as_is.admits(new), RuleError::NotASide)?;
        as_is.check_victory_points(&revised.victory_points, new)?;
        let spared = self.spare_units(correction, battle);
        require(old != new || as_was.victory_points != as_is.victory_points || spared > 0, RuleError::NoChange)?;

        self.recount((&as_was, old), (&as_is, new));
        for (seat, unit) in battle.units_that_fought() {
            self.revise_service(seat, unit, revised, [as_was.outcome(old, seat), as_is.outcome(new, seat)], reason);
        }
        let rules = &correction.before.rules;
        self.records.ledger.extend(self.campaign.settle_rewards((revised.turn, rules), &as_is, Some(new)));
        let hidden =
            if correction.hides_dice && old != new { battle.pairing.locations().collect() } else { BTreeSet::new() };
        let (was, old_close) = correction.close(&self.campaign.revised, &BTreeSet::new());
        self.campaign.revised.push(revised.clone());
        let (is, new_close) = correction.close(&self.campaign.revised, &hidden);
        let old_incomes = self.incomes();
        for stake in battle.pairing.locations().filter(|&stake| was.board[stake].owner != is.board[stake].owner) {
            if self.move_stake(stake, &was, &is, earlier.is_some()) {
                for fate in new_close.cities.iter().filter(|fate| fate.city == stake) {
                    self.log(LogEntry::CitySettled(fate.clone()));
                }
            } else {
                self.records.unmoved.push(stake);
            }
        }
        if correction.with_income {
            self.pay_difference(revised, [&old_close, &new_close], &old_incomes);
        }
        Ok(CorrectionSummary::Result(revised.clone()))
    }

    /// Returns how many fates it has undone.
    fn spare_units(&mut self, correction: &ResultCorrection, battle: &Battle) -> usize {
        let CorrectedResult { turn, battle: id, .. } = correction.revised;
        let mut count = 0;
        for fate in battle.aftermath.fates.iter().filter(|fate| correction.spared.contains(&(fate.seat, fate.unit))) {
            let spared = UndoneFate { turn, battle: id, seat: fate.seat, unit: fate.unit };
            if !self.campaign.spared.contains(&spared) {
                self.campaign.undo_fate(turn, id, fate, &mut self.records.ledger);
                self.campaign.spared.push(spared);
                count += 1;
            }
        }
        count
    }

    fn recount(&mut self, (as_was, old): (&Battle, Verdict), (as_is, new): (&Battle, Verdict)) {
        let [mut undone, mut done] = [BTreeMap::new(), BTreeMap::new()];
        as_was.count(old, &mut undone);
        as_is.count(new, &mut done);
        for (seat, done) in done {
            let tally = &mut self.campaign.player_mut(seat).tally;
            let undone = undone[&seat];
            tally.won += done.won - undone.won;
            tally.drawn += done.drawn - undone.drawn;
            tally.lost += done.lost - undone.lost;
        }
    }

    fn revise_service(
        &mut self,
        seat: SeatId,
        unit: UnitId,
        at: &CorrectedResult,
        fortunes: [Option<BattleOutcome>; 2],
        reason: &str,
    ) {
        let rules = self.campaign.rules.clone();
        let Some(character) = self.army_mut(seat).character_mut(unit) else { return };
        character.battles.retain(|service| (service.turn, service.battle) != (at.turn, at.battle));
        character.battles.extend(fortunes[1].map(|fortune| BattleFought { turn: at.turn, battle: at.battle, fortune }));
        character.battles.sort_by_key(|service| service.turn);
        let [old, new] = fortunes.map(|fortune| fortune.map_or(0, |fortune| rules.army.xp(character.rank, fortune)));
        self.adjust_balance(seat, Some(unit), new - old, LedgerReason::Ruling { reason: reason.into() });
    }

    /// Makes a stake what the new result would have left it. Returns false, and changes nothing, if it has changed
    /// hands since or is being fought over.
    fn move_stake(&mut self, id: LocationId, was: &Campaign, is: &Campaign, corrected_before: bool) -> bool {
        let current = &self.campaign.board[id];
        let new = &is.board[id];
        let same_holder =
            current.owner == was.board[id].owner && (corrected_before || current.held_since <= was.turn.number);
        if current.gone || !same_holder || self.campaign.is_at_stake(id) {
            return false;
        }
        if was.hidden_facts[&id].city != is.hidden_facts[&id].city {
            self.campaign.hidden_facts_mut(id).city = is.hidden_facts[&id].city;
            self.campaign.board[id].kind = new.kind;
            self.campaign.board[id].razed = new.razed;
        }
        if was.hidden_facts[&id].buildings != is.hidden_facts[&id].buildings {
            self.campaign.hidden_facts_mut(id).buildings.clone_from(&is.hidden_facts[&id].buildings);
        }
        self.set_owner(id, new.owner);
        let is_city = self.campaign.hidden_facts[&id].city;
        let location = &mut self.campaign.board[id];
        location.held_since = new.held_since;
        location.base = new.base;
        location.treaty = new.treaty.filter(|_| is_city);
        true
    }

    fn incomes(&self) -> BTreeMap<SeatId, Points> {
        self.campaign.players.keys().map(|&seat| (seat, self.campaign.income(seat).total())).collect()
    }

    /// For the result's own turn, what its close would have paid. For each turn closed since, what the stakes pay now.
    fn pay_difference(
        &mut self,
        revised: &CorrectedResult,
        closes: [&Closing; 2],
        old_incomes: &BTreeMap<SeatId, Points>,
    ) {
        let later_turns = self.campaign.turn.number - 1 - revised.turn;
        for (seat, new_income) in self.incomes() {
            let [old, new] = closes.map(|close| close.incomes.get(&seat).map_or(0, |income| income.total()));
            let amount = new - old + later_turns * (new_income - old_incomes[&seat]);
            if amount != 0 {
                self.adjust_balance(seat, None, amount, LedgerReason::ResultChanged { battle: revised.battle });
            }
        }
    }
}
