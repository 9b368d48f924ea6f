//! Published battles: finding and changing them, and calling garrisons (C3).

use super::{CommandResult, CommandRunner, require};
use crate::campaign::{Battle, BattleChange, BattleId, LocationId, LogEntry, MissionChoice, Progress, RuleError, Side};

impl CommandRunner<'_> {
    /// Before the resolution is published there are only the battles that were carried over.
    pub(super) fn battle(&self, id: BattleId) -> CommandResult<&Battle> {
        self.phase()?;
        let battle = self.campaign.turn.battles.get(&id);
        battle.ok_or_else(|| self.require_published().err().unwrap_or(RuleError::NoSuchThing))
    }

    pub(super) fn unplayed_battle(&self, id: BattleId) -> CommandResult<&Battle> {
        let battle = self.battle(id)?;
        match self.campaign.progress(battle, self.now) {
            Progress::Unplayed => Ok(battle),
            Progress::Settled(_) => Err(RuleError::AlreadySettled),
            Progress::Reported { .. } | Progress::Disputed => Err(RuleError::AlreadyReported),
        }
    }

    pub(super) fn unsettled_battle(&self, id: BattleId) -> CommandResult<&Battle> {
        let battle = self.battle(id)?;
        require(self.campaign.progress(battle, self.now).settlement().is_none(), RuleError::AlreadySettled)?;
        Ok(battle)
    }

    pub(super) fn require_side(&self, battle: &Battle, side: Side) -> CommandResult {
        let own =
            battle.side_of(self.by) == Some(side) || (self.by.sees_all() && battle.reporting_sides().contains(&side));
        require(own, RuleError::NotYourBattle)
    }

    pub(super) fn interested_in(&self, battle: &Battle) -> CommandResult<bool> {
        self.interested(|curator| battle.has_party(curator))
    }

    /// Saves a battle, with what follows once every side has agreed to a date or a report, or entered a roster.
    pub(super) fn replace(&mut self, mut battle: Battle) {
        let sides = battle.reporting_sides();
        if let Some(proposal) = battle.schedule.proposal.take_if(|proposal| proposal.accepted.is_superset(&sides)) {
            battle.schedule.agreed = Some(proposal.at);
            battle.schedule.absences.clear();
            battle.schedule.pardons.clear();
        }
        if battle.report.is_some() && battle.awaited().is_empty() {
            battle.disputes.clear();
            battle.schedule.absences.clear();
        }
        let was_held = self.campaign.turn.battles.get(&battle.pairing.id()).is_some_and(Battle::is_held);
        if was_held && !battle.is_held() && battle.ruling.is_none() && !battle.awaited().is_empty() {
            battle.restart_objection_time(self.now);
            battle.revision += 1;
        }
        if battle.pairing.game.is_some() && battle.contenders().len() == 1 {
            battle.played_at.get_or_insert(self.now);
        }
        battle.shown |= battle.contenders().len() > 1 && battle.players().all(|seat| battle.has_entered(seat));
        self.campaign.turn.battles.insert(battle.pairing.id(), battle);
    }

    pub(super) fn amend_battle(&mut self, id: BattleId, change: BattleChange) -> CommandResult {
        // Where missions are typed, a game's own players can name theirs.
        let is_mission = matches!(change, BattleChange::Mission(_));
        let by_player = is_mission
            && self.campaign.rules.games.mission_choice == MissionChoice::Typed
            && self.battle(id)?.side_of(self.by).is_some();
        require(by_player || self.by.curator, RuleError::NotCurator)?;
        // A report that waits for the locals can still be given somebody to answer it.
        let names_missing_militia = matches!(change, BattleChange::Militia(_)) && self.battle(id)?.awaits_curator();
        let mut battle =
            if names_missing_militia || is_mission { self.unsettled_battle(id) } else { self.unplayed_battle(id) }?
                .clone();
        let interested = !by_player && self.interested(|curator| battle.pairing.has_party(curator))?;
        self.campaign.check_change(&battle.pairing, &change)?;
        match change {
            BattleChange::Militia(_) if !battle.needs_militia() => return Err(RuleError::NoMilitiaNeeded),
            BattleChange::Militia(_) => {
                if let Some(report) = &mut battle.report {
                    report.set_reached(Side::Locals, None);
                    battle.revision += 1;
                }
            }
            BattleChange::MergeWith(_) | BattleChange::JoinWith(_) | BattleChange::Swap(..) => {
                return Err(RuleError::AlreadyPublished);
            }
            BattleChange::StandIn(..) | BattleChange::Location(_) => battle.revision += 1,
            BattleChange::Points(_) | BattleChange::Mission(_) | BattleChange::Table(_) => {}
        }
        self.campaign.change_battle(&mut battle.pairing, &change);
        self.replace(battle);
        if !by_player {
            self.log_ruling(LogEntry::Amended { battle: id, change }, interested);
        }
        Ok(())
    }

    pub(super) fn call_garrison(&mut self, city: LocationId) -> CommandResult {
        let at_stake = self.campaign.turn.battles.iter().find(|(_, battle)| battle.pairing.stakes.contains(&city));
        let mut battle = self.unplayed_battle(*at_stake.ok_or(RuleError::NoSuchThing)?.0)?.clone();
        let location = &self.campaign.board[city];
        let mut defenders = battle.pairing.sides.iter().filter(|&&seat| self.campaign.owns(seat, city)).peekable();
        let first = **defenders.peek().ok_or(RuleError::NoGarrison)?;
        self.own_player(defenders.find(|&&seat| self.by.seat == Some(seat)).map_or(first, |&seat| seat))?;
        require(location.has_garrison(), RuleError::NoGarrison)?;
        require(!battle.shown, RuleError::RostersShown)?;
        // An attacker whose page does not show the garrison yet must see it before their roster ends retreat.
        battle.revision += 1;
        self.campaign.board[city].garrison_spent = true;
        battle.garrisons.insert(city);
        self.replace(battle);
        Ok(())
    }
}
