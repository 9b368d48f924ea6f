//! The draft of a resolution: opening, amending and publishing it.

use super::{CommandResult, CommandRunner, require};
use crate::campaign::{
    Amendment, BattleChange, BattleId, Campaign, Instant, LogEntry, LogLine, Pairing, Phase, PublishedOutcome,
    Resolution, RuleError, Viewer, crossings, resolve,
};

impl Campaign {
    /// The resolution that publishing now would give, and the amendments that it holds.
    pub(in crate::campaign) fn draft(&self, now: Instant) -> (Resolution, Vec<Amendment>) {
        let mut prepared = self.clone();
        prepared.give_idle_armies_random_orders(now);
        let mut resolution = resolve(&prepared, &self.turn.seed);
        let mut amendments = prepared.turn.amendments.clone();
        amendments.retain(|amendment| {
            self.may_amend(&resolution.battles, amendment) && amendment.apply(&prepared, &mut resolution.battles)
        });
        self.propose_militia(&mut resolution.battles);
        (resolution, amendments)
    }

    /// Until the curator names another, the volunteers take the locals in turn (C4).
    fn propose_militia(&self, battles: &mut [Pairing]) {
        let volunteers = self.members.iter().filter(|(_, member)| member.militia && member.seat.is_none());
        let unmanned = battles.iter_mut().filter(|battle| battle.locals.is_some() && battle.militia.is_none());
        for (battle, (&volunteer, _)) in unmanned.zip(volunteers.cycle()) {
            battle.militia = Some(volunteer);
        }
    }

    /// A sheet written after a militia player was named may have made them a side.
    fn may_amend(&self, battles: &[Pairing], amendment: &Amendment) -> bool {
        let battle = battles.iter().find(|battle| battle.id() == amendment.battle);
        battle.is_some_and(|battle| self.check_change(battle, &amendment.change).is_ok())
    }

    /// Nobody plays twice in one battle: as the militia player (C4), or as a stand-in (G4).
    pub(super) fn check_change(&self, battle: &Pairing, change: &BattleChange) -> CommandResult {
        let is_free = |member| {
            self.member(member).ok_or(RuleError::NoSuchThing)?;
            let viewer = self.viewer(Some(member));
            Ok(!battle.involves(viewer) && battle.stood_in_for(viewer).is_none())
        };
        match *change {
            BattleChange::Militia(member) => require(is_free(member)?, RuleError::MilitiaIsSide),
            BattleChange::StandIn(seat, member) => {
                require(battle.sides.contains(&seat), RuleError::NotASide)?;
                member.map_or(Ok(()), |member| {
                    require(is_free(member)? && battle.militia != Some(member), RuleError::StandInIsSide)
                })
            }
            BattleChange::Mission(_) => require(self.rules.games.has_missions(), RuleError::NoSuchThing),
            BattleChange::Table(_) | BattleChange::Swap(..) => require(battle.game.is_some(), RuleError::NotAGame),
            BattleChange::Location(id) => {
                let teams: Vec<_> = battle.sides.iter().map(|&seat| battle.team_of(seat)).collect();
                require(battle.game.is_some() && self.rules.locates_games(), RuleError::NotAGame)?;
                require(self.game_sites(&teams).contains(&id), RuleError::NotAGameSite)
            }
            BattleChange::Points(_) | BattleChange::MergeWith(_) | BattleChange::JoinWith(_) => Ok(()),
        }
    }

    pub(in crate::campaign) fn may_see_draft(&self, viewer: Viewer, phase: Phase) -> CommandResult {
        require(viewer.curator, RuleError::NotCurator)?;
        require(phase != Phase::Orders, RuleError::OrdersStillOpen)?;
        require(phase == Phase::Resolution, RuleError::AlreadyPublished)?;
        require(!viewer.sealed || !self.rules.has_orders() || self.turn.sheets_final, RuleError::DraftNotOpened)
    }
}

impl CommandRunner<'_> {
    pub(super) fn open_draft(&mut self) -> CommandResult {
        self.require_curator()?;
        require(self.phase()? != Phase::Orders, RuleError::OrdersStillOpen)?;
        if !self.campaign.turn.sheets_final {
            self.campaign.turn.sheets_final = true;
            self.log(LogEntry::DraftOpened);
        }
        Ok(())
    }

    fn require_draft(&self) -> CommandResult {
        self.campaign.may_see_draft(self.by, self.phase()?)
    }

    pub(super) fn amend_draft(&mut self, id: BattleId, change: BattleChange) -> CommandResult {
        self.require_draft()?;
        let (draft, _) = self.campaign.draft(self.now);
        let battles = draft.battles;
        let find = |id| battles.iter().find(|battle| battle.id() == id).ok_or(RuleError::Stale);
        let battle = find(id)?;
        self.campaign.check_change(battle, &change)?;
        let other = match change {
            BattleChange::MergeWith(other) => {
                require(crossings(self.campaign, &battles).contains(&(id, other)), RuleError::NotCrossing)?;
                find(other)?
            }
            BattleChange::JoinWith(_) => return Err(RuleError::NotJoinable),
            BattleChange::Militia(_) if battle.locals.is_none() => return Err(RuleError::NoMilitiaNeeded),
            BattleChange::Swap(one, other) => {
                let game_of = |seat| battles.iter().find(|game| game.game.is_some() && game.sides.contains(&seat));
                require(battle.sides.contains(&one), RuleError::Stale)?;
                require(game_of(other).is_some() || draft.odd_one_out == Some(other), RuleError::Stale)?;
                require(!battle.sides.contains(&other), RuleError::NoChange)?;
                game_of(other).unwrap_or(battle)
            }
            _ => battle,
        };
        let interested = self.interested(|curator| battle.has_party(curator) || other.has_party(curator))?;
        let amendment = Amendment { battle: id, change, by: self.name.clone(), interested, logged: false };
        self.campaign.turn.amendments.push(amendment);
        Ok(())
    }

    pub(super) fn reset_draft(&mut self) -> CommandResult {
        self.require_draft()?;
        // Undoing another curator's word on one's own battle would be a ruling on it.
        let (draft, amendments) = self.campaign.draft(self.now);
        let amended = |battle: &&Pairing| amendments.iter().any(|amendment| battle.includes(amendment.battle));
        for battle in draft.battles.iter().filter(amended) {
            self.interested(|curator| battle.has_party(curator))?;
        }
        self.campaign.turn.amendments.clear();
        Ok(())
    }

    pub(super) fn publish(&mut self, digest: &str) -> CommandResult {
        self.require_draft()?;
        let (mut resolution, amendments) = self.campaign.draft(self.now);
        require(self.campaign.resolution_seen_by(&resolution, self.by).digest() == digest, RuleError::Stale)?;
        resolution.sightings = self.campaign.sightings(&resolution);

        let before = self.campaign.clone();
        let now = self.wall_time();
        self.campaign.give_idle_armies_random_orders(self.now);
        self.pay_purchases();
        self.campaign.apply_resolution(resolution.clone());
        let retracted = std::mem::take(&mut self.campaign.turn.retracted_input.battles);
        self.restore_retracted_battles(retracted);
        self.campaign.time_owed_since = self.campaign.time_owed_since.and(Some(self.now));
        self.flag_unfieldable_armies();
        let turn = &mut self.campaign.turn;
        turn.deadlines = turn.deadlines.map(|deadlines| before.rules.calendar.leaving_time_to_fight(deadlines, now));
        // Amendments reach the log only now, as they name battles that were secret.
        for Amendment { battle, change, by, interested, .. } in
            amendments.into_iter().filter(|amendment| !amendment.logged)
        {
            let entry = LogEntry::Amended { battle, change };
            self.records.log.push(LogLine { turn: turn.number, at: self.now, by, interested, entry });
        }
        self.record_publication(PublishedOutcome::Resolution(resolution), before);
        Ok(())
    }
}
