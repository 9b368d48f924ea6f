//! Entering a roster (B1), and saying what became of it (B6).

use std::collections::BTreeMap;

use super::{CommandResult, CommandRunner, require};
use crate::campaign::{
    Battle, BattleId, Destroyed, LogEntry, Losses, ReportedLosses, Roster, RosterError, RosterRules, RuleError, SeatId,
    Selection, View,
};

impl CommandRunner<'_> {
    /// Rosters are checked against what the actor sees, as the page checks them.
    pub(super) fn view(&self) -> View {
        self.campaign.view(self.by, self.now)
    }

    pub(super) fn roster_rules<'v>(
        &self,
        view: &'v View,
        id: BattleId,
        seat: SeatId,
    ) -> CommandResult<RosterRules<'v>> {
        self.require_armies()?;
        view.battle(id).and_then(|seen| view.roster_rules(seen, seat)).ok_or(RuleError::ArmyNotApproved)
    }

    /// Once rosters are shown, only one that has stopped being legal may change (A3).
    pub(super) fn field(&self, battle: &mut Battle, seat: SeatId, selection: Selection) -> CommandResult {
        let view = self.view();
        let roster_rules = self.roster_rules(&view, battle.pairing.id(), seat)?;
        if let Some(Roster { selection: old, .. }) = battle.rosters.get(&seat).filter(|_| battle.shown) {
            let errors = roster_rules.check(old);
            // Anyone can report a unit destroyed, so until that is confirmed only it may be replaced.
            let only_reported = errors.iter().all(|error| matches!(error, RosterError::Unrolled(_)));
            let keeps_the_rest =
                old.units.keys().all(|id| selection.units.contains_key(id) || roster_rules.unrolled.contains(id));
            let allowed = if errors.is_empty() { *old == selection } else { !only_reported || keeps_the_rest };
            require(allowed, RuleError::RostersShown)?;
        }
        require(roster_rules.check(&selection).is_empty(), RuleError::RosterIllegal)?;
        let points = roster_rules.points(&selection);
        battle.rosters.insert(seat, Roster::new(roster_rules.army, selection, points));
        Ok(())
    }

    /// The curator's way to let a player mend a roster that was shown.
    pub(super) fn return_roster(&mut self, id: BattleId, seat: SeatId) -> CommandResult {
        self.require_curator()?;
        let mut battle = self.unplayed_battle(id)?.clone();
        let interested = self.interested_in(&battle)?;
        require(battle.has_entered(seat), RuleError::Stale)?;
        battle.rosters.remove(&seat);
        battle.lists.remove(&seat);
        self.replace(battle);
        self.log_ruling(LogEntry::RosterReturned { battle: id, army: self.army_name(seat) }, interested);
        Ok(())
    }

    /// Checks a report's losses against the units that the actor may pick from. With `optional_dice`, the app rolls those that are missing.
    pub(super) fn check_losses(
        &self,
        id: BattleId,
        losses: BTreeMap<SeatId, ReportedLosses>,
        optional_dice: bool,
    ) -> CommandResult<LossesByArmy> {
        if losses.is_empty() || !self.campaign.rules.army.rolls_for_casualties {
            return Ok(LossesByArmy::new());
        }
        let view = self.view();
        let real_dice = self.campaign.rules.army.players_roll;
        let army_losses = |(seat, losses): (SeatId, ReportedLosses)| {
            let force = view.battle(id).and_then(|seen| view.force(seen, seat)).ok_or(RuleError::Stale)?;
            let destroyed = losses.destroyed.iter().map(|(&unit, &die)| {
                require(die.is_some() || !real_dice || optional_dice, RuleError::DieMissing)?;
                let name = force.units.get(&unit).ok_or(RuleError::Stale)?.name.clone();
                Ok((unit, Destroyed { name, die: die.filter(|_| real_dice) }))
            });
            let fought = force.units.iter().filter(|(id, unit)| {
                unit.is_character
                    && (force.is_roster || losses.fought.contains(id) || losses.destroyed.contains_key(id))
            });
            let fought: BTreeMap<_, _> = fought.map(|(&id, unit)| (id, unit.name.clone())).collect();
            Ok((seat, Losses { fought, destroyed: destroyed.collect::<CommandResult<_>>()? }))
        };
        losses.into_iter().map(army_losses).collect()
    }
}

type LossesByArmy = BTreeMap<SeatId, Losses>;
