//! Starting armies (A1), what a player may rewrite later, and the curator's hand in both (B2).

use super::{CommandResult, CommandRunner, require};
use crate::campaign::{
    Army, ArmyEdit, ArmyRules, Condition, Grant, LedgerReason, LogEntry, MAX_UNITS, NewUnits, Points, Profile,
    PurchaseError, Rank, Rework, RuleError, SeatId, Slots, UnitId,
};

impl CommandRunner<'_> {
    pub(super) fn require_armies(&self) -> CommandResult {
        require(self.campaign.rules.armies, RuleError::NoArmies)
    }

    /// The army of a player for whom the actor speaks.
    pub(super) fn own_army(&self, seat: SeatId) -> CommandResult<&Army> {
        self.require_armies()?;
        Ok(&self.own_player(seat)?.army)
    }

    pub(super) fn army_mut(&mut self, seat: SeatId) -> &mut Army {
        &mut self.campaign.player_mut(seat).army
    }

    pub(super) fn edit_army(&mut self, seat: SeatId, revision: i32, edit: ArmyEdit) -> CommandResult {
        let mut army = self.own_army(seat)?.clone();
        require(!matches!(edit, ArmyEdit::SetCareer(..)) || self.player(seat)?.grants.veteran, RuleError::NotMovedIn)?;
        require(army.revision == revision, RuleError::Stale)?;
        army.edit(edit, &self.campaign.rules.army)?;
        army.revision += 1;
        *self.army_mut(seat) = army;
        Ok(())
    }

    /// Drops units, and gives others new points. The bank pays for a rise and gets a fall back, but nothing for a unit
    /// that is dropped (U3).
    pub(super) fn rework_army(&mut self, seat: SeatId, revision: i32, rework: Rework) -> CommandResult {
        self.phase()?;
        let army = self.own_army(seat)?;
        require(army.revision == revision, RuleError::Stale)?;
        self.view().rework_price(seat, &rework)?;
        let turn = self.campaign.turn.number;
        let change = |(id, &to): (&UnitId, &Points)| (to - army.units[id].profile.points, *id);
        let mut changes: Vec<_> = rework.points.iter().map(change).filter(|&(rise, _)| rise != 0).collect();
        // What is paid back comes first, so that the bank never dips below zero.
        changes.sort();
        for (rise, id) in changes {
            let profile = &mut self.army_mut(seat).units.get_mut(&id).expect("the unit was checked").profile;
            let reason =
                LedgerReason::Repriced { name: profile.name.clone(), from: profile.points, to: profile.points + rise };
            profile.points += rise;
            let line = self.campaign.credit(seat, -rise, reason);
            self.records.ledger.push(line);
        }
        let army = self.army_mut(seat);
        for (_, unit) in army.units.iter_mut().filter(|(id, _)| rework.dropped.contains(id)) {
            unit.condition = Condition::Lost { turn };
            unit.dropped = true;
        }
        army.revision += 1;
        self.let_publication_stand();
        Ok(())
    }

    /// A sealed curator approves unseen, and so with no `revision`: the rules vouch for the army.
    pub(super) fn approve(&mut self, seat: SeatId, revision: Option<i32>) -> CommandResult {
        self.require_armies()?;
        let interested = self.interested(|curator| curator.seat == Some(seat))?;
        let player = self.active_player(seat)?;
        let as_seen = !self.by.sees_all() || revision.is_none_or(|revision| revision == player.army.revision);
        require(as_seen && !player.army.approved, RuleError::Stale)?;
        require(self.campaign.is_ready(player), RuleError::ArmyNotReady)?;
        self.army_mut(seat).approved = true;
        if self.campaign.require_setup().is_err() {
            self.record_opening_xp(seat);
        }
        self.log_ruling(LogEntry::ArmyApproved { army: self.army_name(seat) }, interested);
        Ok(())
    }

    /// Passes over the armies that are not ready, or that are for another curator to approve.
    pub(super) fn approve_ready(&mut self) -> CommandResult {
        self.require_curator()?;
        for seat in self.campaign.players.keys().copied().collect::<Vec<_>>() {
            self.approve(seat, None).ok();
        }
        Ok(())
    }

    pub(super) fn reopen_army(&mut self, seat: SeatId) -> CommandResult {
        self.require_curator()?;
        self.campaign.require_setup()?;
        require(self.player(seat)?.army.approved, RuleError::Stale)?;
        self.army_mut(seat).approved = false;
        self.log(LogEntry::ArmyReopened { army: self.army_name(seat) });
        Ok(())
    }

    pub(super) fn grant(&mut self, seat: SeatId, grant: Grant) -> CommandResult {
        self.require_armies()?;
        let interested = self.interested(|curator| curator.seat == Some(seat))?;
        let mut grants = self.active_player(seat)?.grants.clone();
        match grant.clone() {
            Grant::Chart(chart) => grants.own_chart = chart,
            Grant::Formation(name, Some(formation)) => {
                grants.formations.insert(name, formation);
            }
            Grant::Formation(name, None) => {
                grants.formations.remove(&name);
            }
        }
        let formations = grants.formations.values().map(|formation| &formation.slots);
        let own_chart = grants.own_chart.as_ref().map(|chart| &chart.main);
        require(formations.chain(own_chart).all(Slots::requires_a_unit), RuleError::EmptyDetachment)?;
        if grants != self.campaign.players[&seat].grants {
            self.campaign.player_mut(seat).grants = grants;
            self.log_ruling(LogEntry::Granted { army: self.army_name(seat), grant }, interested);
        }
        Ok(())
    }
}

impl Army {
    /// A starting army as it would be with these units.
    pub fn with_units(mut self, units: NewUnits, rules: &ArmyRules) -> CommandResult<Army> {
        self.edit(ArmyEdit::AddUnits(units), rules)?;
        Ok(self)
    }

    fn edit(&mut self, edit: ArmyEdit, rules: &ArmyRules) -> CommandResult {
        match edit {
            ArmyEdit::Rules(text) => self.rules = text,
            ArmyEdit::ChangeUnit(id, profile) => self.revise(id, profile)?,
            ArmyEdit::NoteScar(id, index, note) => {
                let scar = self.character_mut(id).and_then(|character| character.scars.get_mut(index));
                scar.ok_or(RuleError::NoSuchThing)?.note = note;
            }
            _ if self.approved => return Err(RuleError::ArmyApproved),
            ArmyEdit::AddUnits(NewUnits { profiles, replacing, hero }) => {
                self.units.retain(|_, _| !replacing);
                require(self.units.len() + profiles.len() <= MAX_UNITS, RuleError::Purchase(PurchaseError::ArmyFull))?;
                let ids: Vec<_> = (self.next_id().0..).map(UnitId).take(profiles.len()).collect();
                ids.iter().zip(profiles).for_each(|(&id, profile)| self.add(id, profile));
                if let Some(index) = hero {
                    return self.edit(ArmyEdit::NameHero(*ids.get(index).ok_or(RuleError::NoSuchThing)?), rules);
                }
            }
            ArmyEdit::RemoveUnit(id) => {
                self.units.remove(&id).ok_or(RuleError::NoSuchThing)?;
            }
            ArmyEdit::NameHero(id) => {
                let unit = self.units.get(&id).ok_or(RuleError::NoSuchThing)?;
                require(
                    unit.profile.can_lead(rules) && !unit.is_lost(),
                    RuleError::Purchase(PurchaseError::CannotLead),
                )?;
                self.set_hero(Some(id), rules);
            }
            ArmyEdit::SetCareer(id, career) => self.recount(id, career, rules)?,
        }
        if !self.approved {
            self.set_hero(
                self.hero().filter(|hero| self.units[hero].profile.can_lead(rules)).or(self.heir(rules)),
                rules,
            );
            let unique = self.units.values().filter(|unit| unit.rank() == Some(Rank::Unique));
            self.promotions = unique.map(|_| 1).sum();
        }
        Ok(())
    }

    /// Once approved, what a unit is and costs changes only by a purchase.
    fn revise(&mut self, id: UnitId, profile: Profile) -> CommandResult {
        let current = &mut self.units.get_mut(&id).ok_or(RuleError::NoSuchThing)?.profile;
        let terms = |profile: &Profile| (profile.role, profile.points, profile.vehicle);
        require(!self.approved || terms(current) == terms(&profile), RuleError::ArmyApproved)?;
        *current = profile;
        Ok(())
    }

    /// Makes one unit of a starting army its only living hero.
    pub(super) fn set_hero(&mut self, hero: Option<UnitId>, rules: &ArmyRules) {
        for (&id, unit) in &mut self.units {
            if Some(id) == hero {
                unit.set_rank(Rank::Hero);
            } else if !unit.profile.can_lead(rules) || (unit.rank() == Some(Rank::Hero) && !unit.is_lost()) {
                unit.character = None;
            }
        }
    }
}
