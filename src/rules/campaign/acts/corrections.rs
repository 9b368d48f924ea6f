//! Rulings that change the state directly, and replay nothing (S4).

use std::collections::BTreeMap;

use super::{Act, Done, require};
use crate::rules::campaign::{
    Board, Closing, Condition, Corrected, Correction, Entry, Fortune, Fought, Kind, LocationId, Phase, Points, Rank,
    Reason, Refusal, Revised, SeatId, Service, Spent, Status, Tally, UnitId, Verdict,
};

impl Act<'_> {
    /// `count` is how many corrections the form knew of, so that sending it twice corrects once.
    pub(super) fn correct(&mut self, count: i32, correction: Correction, reason: String) -> Done {
        self.curator()?;
        self.phase()?;
        require(count == self.campaign.corrections, Refusal::Stale)?;
        let parties = self.parties(&correction)?;
        let interested = self.interested(|curator| curator.seat.is_some_and(|seat| parties.contains(&seat)))?;
        let corrected = match correction {
            Correction::Owner(location, owner) => {
                require(!self.campaign.is_at_stake(location), Refusal::AtStake)?;
                require(self.campaign.board[location].owner != owner, Refusal::NoChange)?;
                self.give(location, owner);
                Corrected::Owner { location, army: owner.map(|seat| self.army_name(seat)) }
            }
            Correction::Base(location, base) => {
                require(self.campaign.board[location].owner.is_some(), Refusal::NotOwned)?;
                require(self.campaign.board[location].base != base, Refusal::NoChange)?;
                self.campaign.board[location].base = base;
                Corrected::Base { location, base }
            }
            Correction::Bank(seat, amount) => {
                self.adjust(seat, None, amount, Reason::Ruling { reason: reason.clone() });
                Corrected::Bank { army: self.army_name(seat) }
            }
            Correction::Xp(seat, unit, amount) => self.correct_xp(seat, unit, amount, reason.clone())?,
            Correction::Unit { seat, unit, points, condition } => self.correct_unit(seat, unit, points, condition)?,
            Correction::Deadline(to) => {
                let phase = if self.published().is_ok() { Phase::Battles } else { Phase::Orders };
                self.set_deadline(phase, to, false)?;
                Corrected::Deadline { phase, to }
            }
            Correction::Result { revised, closing, board } => self.revise(revised, &closing, &board, &reason)?,
        };
        self.campaign.corrections += 1;
        self.log_ruling(Entry::Corrected { corrected, reason }, interested);
        Ok(())
    }

    /// Also checks that what the correction names exists.
    fn parties(&self, correction: &Correction) -> Done<Vec<SeatId>> {
        let board = &self.campaign.board;
        let owner = |id| board.has(id).then(|| board[id].owner).ok_or(Refusal::NoSuchThing);
        let parties: Vec<_> = match correction {
            &Correction::Owner(id, new) => owner(id)?.into_iter().chain(new).collect(),
            &Correction::Base(id, _) => owner(id)?.into_iter().collect(),
            &Correction::Bank(seat, _) | &Correction::Xp(seat, ..) | &Correction::Unit { seat, .. } => vec![seat],
            Correction::Deadline(_) => Vec::new(),
            Correction::Result { revised, closing, .. } => {
                fought(closing, revised.battle)?.battle.pairing.sides.iter().copied().collect()
            }
        };
        parties.iter().try_for_each(|&seat| self.player(seat).map(drop))?;
        Ok(parties)
    }

    /// A defeated army that is given land is back in the game.
    fn give(&mut self, id: LocationId, owner: Option<SeatId>) {
        let campaign = &mut *self.campaign;
        campaign.hand_over(id, owner);
        if owner.is_some() && campaign.lore[&id].city {
            campaign.board[id].kind = Kind::City;
        }
        for (&seat, player) in &mut campaign.players {
            if Some(seat) == owner && player.status == Status::Defeated {
                (player.status, player.rout) = (Status::Playing, None);
            }
            if !campaign.board.owns(seat, player.hero) {
                player.hero = campaign.board.refuge(seat).unwrap_or(player.hero);
            }
        }
    }

    /// Takes no more than there is, so that no refusal tells a sealed curator a balance.
    fn adjust(&mut self, seat: SeatId, unit: Option<UnitId>, amount: Points, reason: Reason) {
        let line = match unit {
            None => Some(self.campaign.credit(seat, amount.max(-self.campaign.players[&seat].bank), reason)),
            Some(unit) => self.campaign.award(seat, unit, amount, reason),
        };
        let spent = line.as_ref().map_or(0, |line| line.amount) - amount;
        self.records.spent.extend((spent > 0).then_some(Spent { seat, unit, amount: spent }));
        self.records.ledger.extend(line);
    }

    fn correct_xp(&mut self, seat: SeatId, unit: Option<UnitId>, amount: Points, reason: String) -> Done<Corrected> {
        self.with_armies()?;
        require(unit.is_none() || self.by.speaks_for(seat), Refusal::Sealed)?;
        let army = &self.campaign.players[&seat].army;
        require(army.approved, Refusal::ArmyNotApproved)?;
        if let Some(unit) = unit.or(army.hero()) {
            self.adjust(seat, Some(unit), amount, Reason::Ruling { reason });
        }
        Ok(Corrected::Xp { army: self.army_name(seat) })
    }

    fn correct_unit(&mut self, seat: SeatId, id: UnitId, points: Points, condition: Condition) -> Done<Corrected> {
        require(self.by.speaks_for(seat), Refusal::Sealed)?;
        let army = self.own_army(seat)?;
        require(army.approved, Refusal::ArmyNotApproved)?;
        let (old, succeeded) = (army.units.get(&id).ok_or(Refusal::NoSuchThing)?, army.hero().is_some());
        require((old.profile.points, old.condition) != (points, condition), Refusal::NoChange)?;
        let unit = self.army_mut(seat).units.get_mut(&id).expect("it was just found");
        // An army has one hero, so one who returns to find a successor stays on as a unique character.
        if unit.is_lost()
            && succeeded
            && unit.rank() == Some(Rank::Hero)
            && !matches!(condition, Condition::Lost { .. })
        {
            unit.raise(Rank::Unique);
        }
        (unit.profile.points, unit.condition) = (points, condition);
        Ok(Corrected::Unit { army: self.army_name(seat) })
    }

    /// Changes the tally and the XP, and those stakes that nobody has taken since. Casualties and income stand.
    fn revise(&mut self, revised: Revised, closing: &Closing, board: &Board, reason: &str) -> Done<Corrected> {
        let Fought { battle, settlement } = fought(closing, revised.battle)?;
        let earlier = Revised::latest(&self.campaign.revised, revised.turn, revised.battle);
        let (old, new) = (earlier.unwrap_or(settlement.verdict), revised.verdict);
        require(revised.turn < self.campaign.turn.number && old != Verdict::Carried, Refusal::NoSuchThing)?;
        let as_was = if earlier.is_some() { battle.as_ruled(old) } else { battle.clone() };
        let as_is = battle.as_ruled(new);
        require(new != Verdict::Carried && as_is.admits(new), Refusal::NotASide)?;
        require(old != new, Refusal::NoChange)?;

        let [mut undone, mut done] = [BTreeMap::new(), BTreeMap::new()];
        as_was.count(old, &mut undone);
        as_is.count(new, &mut done);
        for (seat, Tally { won, drawn, lost }) in done {
            let (tally, undone) = (&mut self.campaign.player_mut(seat).tally, undone[&seat]);
            tally.won += won - undone.won;
            tally.drawn += drawn - undone.drawn;
            tally.lost += lost - undone.lost;
        }
        for &stake in &battle.pairing.stakes {
            let defender = board[stake].owner;
            let [was, is] = [(&as_was, old), (&as_is, new)]
                .map(|(battle, verdict)| battle.transfer(board, verdict, stake).map_or(defender, |moved| moved.to));
            let untouched = self.campaign.board.has(stake) && self.campaign.board[stake].owner == was;
            if was != is && untouched && !self.campaign.is_at_stake(stake) {
                self.give(stake, is);
                self.campaign.board[stake].base = is.is_some() && is == defender && board[stake].base;
            }
        }
        for (seat, unit) in battle.units_that_fought() {
            self.revise_service(seat, unit, revised, [old, new].map(|verdict| verdict.fortune(seat)), reason);
        }
        self.campaign.revised.push(revised);
        Ok(Corrected::Result(revised))
    }

    fn revise_service(
        &mut self,
        seat: SeatId,
        unit: UnitId,
        at: Revised,
        fortunes: [Option<Fortune>; 2],
        reason: &str,
    ) {
        let rules = self.campaign.rules.clone();
        let Some(character) = self.army_mut(seat).character_mut(unit) else { return };
        character.battles.retain(|service| (service.turn, service.battle) != (at.turn, at.battle));
        character.battles.extend(fortunes[1].map(|fortune| Service { turn: at.turn, battle: at.battle, fortune }));
        character.battles.sort_by_key(|service| service.turn);
        let [old, new] = fortunes.map(|fortune| fortune.map_or(0, |fortune| rules.army.xp(character.rank, fortune)));
        self.adjust(seat, Some(unit), new - old, Reason::Ruling { reason: reason.into() });
    }
}

fn fought(closing: &Closing, battle: LocationId) -> Done<&Fought> {
    closing.results.iter().find(|fought| fought.battle.pairing.id() == battle).ok_or(Refusal::NoSuchThing)
}
