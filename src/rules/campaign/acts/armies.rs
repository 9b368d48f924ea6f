//! Starting armies (A1), what a player may rewrite later, and the curator's hand in both (B2).

use super::{Act, Done, require};
use crate::rules::campaign::{
    Army, Edit, Entry, Grant, Hitch, MOST_UNITS, Profile, Rank, Refusal, SeatId, Slots, UnitId,
};

impl Act<'_> {
    pub(super) fn with_armies(&self) -> Done {
        require(self.campaign.rules.armies, Refusal::NoArmies)
    }

    /// The army of a player for whom the actor speaks.
    pub(super) fn own_army(&self, seat: SeatId) -> Done<&Army> {
        self.with_armies()?;
        Ok(&self.own_player(seat)?.army)
    }

    pub(super) fn army_mut(&mut self, seat: SeatId) -> &mut Army {
        &mut self.campaign.player_mut(seat).army
    }

    pub(super) fn edit_army(&mut self, seat: SeatId, revision: i32, edit: Edit) -> Done {
        let mut army = self.own_army(seat)?.clone();
        require(!matches!(edit, Edit::Recount(..)) || self.player(seat)?.charter.veteran, Refusal::NotMovedIn)?;
        require(army.revision == revision, Refusal::Stale)?;
        army.edit(edit)?;
        army.revision += 1;
        *self.army_mut(seat) = army;
        Ok(())
    }

    /// A sealed curator approves unseen, and so with no `revision`: the rules vouch for the army.
    pub(super) fn approve(&mut self, seat: SeatId, revision: Option<i32>) -> Done {
        self.with_armies()?;
        let interested = self.interested(|curator| curator.seat == Some(seat))?;
        let player = self.active_player(seat)?;
        let as_seen = !self.by.sees_all() || revision.is_none_or(|revision| revision == player.army.revision);
        require(as_seen && !player.army.approved, Refusal::Stale)?;
        require(self.campaign.is_ready(player), Refusal::ArmyNotReady)?;
        self.army_mut(seat).approved = true;
        if self.campaign.in_setup().is_err() {
            self.open_xp(seat);
        }
        self.log_ruling(Entry::ArmyApproved { army: self.army_name(seat) }, interested);
        Ok(())
    }

    /// Passes over the armies that are not ready, or that are for another curator to approve.
    pub(super) fn approve_ready(&mut self) -> Done {
        self.curator()?;
        for seat in self.campaign.players.keys().copied().collect::<Vec<_>>() {
            self.approve(seat, None).ok();
        }
        Ok(())
    }

    pub(super) fn reopen_army(&mut self, seat: SeatId) -> Done {
        self.curator()?;
        self.campaign.in_setup()?;
        require(self.player(seat)?.army.approved, Refusal::Stale)?;
        self.army_mut(seat).approved = false;
        self.log(Entry::ArmyReopened { army: self.army_name(seat) });
        Ok(())
    }

    pub(super) fn grant(&mut self, seat: SeatId, grant: Grant) -> Done {
        self.with_armies()?;
        let interested = self.interested(|curator| curator.seat == Some(seat))?;
        let mut charter = self.active_player(seat)?.charter.clone();
        match grant.clone() {
            Grant::Chart(chart) => charter.own_chart = chart,
            Grant::Formation(name, Some(formation)) => drop(charter.formations.insert(name, formation)),
            Grant::Formation(name, None) => drop(charter.formations.remove(&name)),
        }
        let formations = charter.formations.values().map(|formation| &formation.slots);
        let own_chart = charter.own_chart.as_ref().map(|chart| &chart.main);
        require(formations.chain(own_chart).all(Slots::requires_a_unit), Refusal::EmptyDetachment)?;
        if charter != self.campaign.players[&seat].charter {
            self.campaign.player_mut(seat).charter = charter;
            self.log_ruling(Entry::Granted { army: self.army_name(seat), grant }, interested);
        }
        Ok(())
    }
}

impl Army {
    fn edit(&mut self, edit: Edit) -> Done {
        match edit {
            Edit::Rules(text) => self.rules = text,
            Edit::Revise(id, profile) => self.revise(id, profile)?,
            Edit::NoteScar(id, index, note) => {
                let scar = self.character_mut(id).and_then(|character| character.scars.get_mut(index));
                scar.ok_or(Refusal::NoSuchThing)?.note = note;
            }
            _ if self.approved => return Err(Refusal::ArmyApproved),
            Edit::Enlist { profiles, replacing } => {
                self.units.retain(|_, _| !replacing);
                require(self.units.len() + profiles.len() <= MOST_UNITS, Refusal::Hitch(Hitch::ArmyFull))?;
                (self.next_id().0..).zip(profiles).for_each(|(id, profile)| self.add(UnitId(id), profile));
            }
            Edit::Dismiss(id) => drop(self.units.remove(&id).ok_or(Refusal::NoSuchThing)?),
            Edit::NameHero(id) => {
                let unit = self.units.get(&id).ok_or(Refusal::NoSuchThing)?;
                require(unit.profile.can_lead() && !unit.is_lost(), Refusal::Hitch(Hitch::CannotLead))?;
                self.crown(Some(id));
            }
            Edit::Recount(id, career) => self.recount(id, career)?,
        }
        if !self.approved {
            self.crown(self.hero().filter(|hero| self.units[hero].profile.can_lead()).or(self.heir()));
            let unique = self.units.values().filter(|unit| unit.rank() == Some(Rank::Unique));
            self.promotions = unique.map(|_| 1).sum();
        }
        Ok(())
    }

    /// Once approved, what a unit is and costs changes only by a purchase.
    fn revise(&mut self, id: UnitId, profile: Profile) -> Done {
        let current = &mut self.units.get_mut(&id).ok_or(Refusal::NoSuchThing)?.profile;
        let terms = |profile: &Profile| (profile.role, profile.points, profile.vehicle);
        require(!self.approved || terms(current) == terms(&profile), Refusal::ArmyApproved)?;
        *current = profile;
        Ok(())
    }

    /// Makes one unit of a starting army its only living hero.
    pub(super) fn crown(&mut self, hero: Option<UnitId>) {
        for (&id, unit) in &mut self.units {
            if Some(id) == hero {
                unit.raise(Rank::Hero);
            } else if !unit.profile.can_lead() || (unit.rank() == Some(Rank::Hero) && !unit.is_lost()) {
                unit.character = None;
            }
        }
    }
}
