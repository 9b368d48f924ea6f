//! Entering a roster (B1), and saying what became of it (B6).

use std::collections::BTreeMap;

use super::{Act, Done, require};
use crate::rules::campaign::{
    Battle, Breach, Destroyed, Entry, Levy, LocationId, Losses, Refusal, Roster, SeatId, Selection, Toll, View,
};

impl Act<'_> {
    /// Rosters are checked against what the actor sees, as the page checks them.
    pub(super) fn view(&self) -> View {
        self.campaign.view(self.by, self.now)
    }

    pub(super) fn levy<'v>(&self, view: &'v View, id: LocationId, seat: SeatId) -> Done<Levy<'v>> {
        self.with_armies()?;
        view.battle(id).and_then(|seen| view.levy(seen, seat)).ok_or(Refusal::ArmyNotApproved)
    }

    /// Once rosters are shown, only one that has stopped being legal may change (A3).
    pub(super) fn field(&self, battle: &mut Battle, seat: SeatId, selection: Selection) -> Done {
        let view = self.view();
        let levy = self.levy(&view, battle.pairing.id(), seat)?;
        if let Some(Roster { selection: old, .. }) = battle.rosters.get(&seat).filter(|_| battle.shown) {
            let breaches = levy.check(old);
            // Anyone can report a unit destroyed, so until that is confirmed only it may be replaced.
            let only_reported = breaches.iter().all(|breach| matches!(breach, Breach::Unrolled(_)));
            let keeps_the_rest =
                old.units.keys().all(|id| selection.units.contains_key(id) || levy.unrolled.contains(id));
            let allowed = if breaches.is_empty() { *old == selection } else { !only_reported || keeps_the_rest };
            require(allowed, Refusal::RostersShown)?;
        }
        require(levy.check(&selection).is_empty(), Refusal::RosterIllegal)?;
        let points = levy.points(&selection);
        battle.rosters.insert(seat, Roster::new(levy.army, selection, points));
        Ok(())
    }

    /// The curator's way to let a player mend a roster that was shown.
    pub(super) fn return_roster(&mut self, id: LocationId, seat: SeatId) -> Done {
        self.curator()?;
        let mut battle = self.unplayed_battle(id)?.clone();
        let interested = self.interested_in(&battle)?;
        battle.rosters.remove(&seat).ok_or(Refusal::Stale)?;
        self.replace(battle);
        self.log_ruling(Entry::RosterReturned { battle: id, army: self.army_name(seat) }, interested);
        Ok(())
    }

    /// Checks a report's losses against the units that the actor may pick from. With `optional_dice`, the app rolls those that are missing.
    pub(super) fn tolls(&self, id: LocationId, losses: BTreeMap<SeatId, Losses>, optional_dice: bool) -> Done<Tolls> {
        if losses.is_empty() {
            return Ok(Tolls::new());
        }
        let (view, real_dice) = (self.view(), self.campaign.rules.army.players_roll);
        let toll = |(seat, losses): (SeatId, Losses)| {
            let force = view.battle(id).and_then(|seen| view.force(seen, seat)).ok_or(Refusal::Stale)?;
            let destroyed = losses.destroyed.iter().map(|(&unit, &die)| {
                require(die.is_some() || !real_dice || optional_dice, Refusal::DieMissing)?;
                let name = force.units.get(&unit).ok_or(Refusal::Stale)?.name.clone();
                Ok((unit, Destroyed { name, die: die.filter(|_| real_dice) }))
            });
            let fought = force.units.iter().filter(|(id, unit)| {
                unit.is_character
                    && (force.is_roster || losses.fought.contains(id) || losses.destroyed.contains_key(id))
            });
            let fought: BTreeMap<_, _> = fought.map(|(&id, unit)| (id, unit.name.clone())).collect();
            Ok((seat, Toll { fought, destroyed: destroyed.collect::<Done<_>>()? }))
        };
        losses.into_iter().map(toll).collect()
    }
}

type Tolls = BTreeMap<SeatId, Toll>;
