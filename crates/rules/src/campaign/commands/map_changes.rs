//! Another map before the start, and changes to the map at any time.

use std::collections::BTreeMap;
use std::sync::Arc;

use super::{CommandResult, CommandRunner, require};
use crate::campaign::{
    Board, Campaign, CardHolder, FullMap, HiddenFacts, Location, LocationId, LogEntry, MAX_LOCATIONS, MapEdit,
    RuleError, Stage,
};

impl Campaign {
    pub fn full_map(&self) -> FullMap {
        FullMap { board: self.board.clone(), hidden_facts: self.hidden_facts.clone() }
    }

    /// Before the start: an army with no land on the new map gets a vacant base.
    fn replace_map(&mut self, mut full_map: FullMap) -> CommandResult {
        full_map.drop_unused_features(&self.rules);
        let FullMap { board, mut hidden_facts } = full_map;
        let board: Board = board.iter().map(|(id, location)| (id, location.clone())).collect();
        hidden_facts.retain(|&id, _| board.has(id));
        let landless = self.team_ids().into_iter().filter(|&team| board.hero_fallback(team).is_none()).count();
        let needs_bases = self.rules.land.bases && !self.rules.has_teams();
        require(!needs_bases || board.vacant_bases().len() >= landless, RuleError::TooFewBases)?;
        require(
            !self.rules.land.defeat || board.ids(|site| site.owner.is_none()).len() >= landless,
            RuleError::TooFewBases,
        )?;
        if board.size() != self.board.size() {
            self.rules = Arc::new((*self.rules).clone().sized_for(board.size()));
        }
        self.board = board;
        self.hidden_facts = hidden_facts;
        self.align_owners_with_influence();
        self.place_landless_teams();
        self.drop_homeless_cards();
        Ok(())
    }

    /// During play a map ruling moves no army, and leaves alone what is being fought over.
    fn check_map_edit(&self, board: &Board) -> CommandResult {
        let holding = |at: &Location| (at.owner, at.held_since, at.influence.clone());
        let position = |at: &Location| (at.gone, at.kind, at.base, at.opens_on);
        for (id, is) in board.all() {
            let Some(was) = self.board.get(id).filter(|was| !was.gone) else {
                require(is.owner.is_none(), RuleError::AlreadyStarted)?;
                continue;
            };
            require(holding(was) == holding(is), RuleError::AlreadyStarted)?;
            require(!is.gone || (was.owner.is_none() && was.influence.is_empty()), RuleError::HeldLocation)?;
            let is_played_at = self.turn.battles.values().any(|battle| battle.pairing.locations().any(|at| at == id));
            require(!is.gone || !is_played_at, RuleError::AtStake)?;
            require(position(was) == position(is) || !self.is_at_stake(id), RuleError::AtStake)?;
        }
        Ok(())
    }
}

impl CommandRunner<'_> {
    pub(super) fn redraw(&mut self, full_map: FullMap) -> CommandResult {
        self.require_curator()?;
        let campaign = &mut *self.campaign;
        campaign.require_setup()?;
        campaign.replace_map(full_map)?;
        campaign.cards.retain(|placed| !matches!(placed.holder, CardHolder::Location(_)));
        // Whoever has seen the old island's secrets and now plays starts clean, so the objectives go too (S2).
        for member in campaign.members.values_mut().filter(|member| member.sealed && member.seen_hidden) {
            member.seen_hidden = false;
            campaign.players.values_mut().for_each(|player| player.objective = None);
        }
        self.log(LogEntry::MapRedrawn);
        Ok(())
    }

    pub(super) fn remap(&mut self, map_edit: &MapEdit, reason: String) -> CommandResult {
        self.require_curator()?;
        self.campaign.require_not_ended()?;
        let mut full_map = map_edit.onto(self.campaign.full_map());
        let teams = self.campaign.team_ids();
        full_map.tidy(self.campaign.stage, |team| teams.contains(&team));
        full_map.drop_unused_features(&self.campaign.rules);
        require((2..=MAX_LOCATIONS).contains(&full_map.board.size()), RuleError::MapSize)?;
        let peeks = self.by.sealed && self.campaign.rules.hides_map() && map_edit.writes_hidden_facts();

        if self.campaign.stage == Stage::Setup {
            self.campaign.follow_numbering(&map_edit.numbering);
            self.campaign.replace_map(full_map)?;
            if let Some(curator) = self.by.member.filter(|_| peeks) {
                self.campaign.member_mut(curator)?.seen_hidden = true;
            }
            self.log(LogEntry::MapRedrawn);
            return Ok(());
        }
        require(map_edit.seen.is_some() && map_edit.numbering.is_empty(), RuleError::AlreadyStarted)?;
        require(!peeks, RuleError::Sealed)?;
        let interested = self.interested(|curator| curator.seat.is_some())?;
        self.campaign.check_map_edit(&full_map.board)?;

        let old = std::mem::replace(&mut self.campaign.board, full_map.board);
        let altered = self.campaign.board.all().filter(|&(id, is)| old.get(id).map_or(!is.gone, |was| was != is));
        let locations = altered.map(|(id, _)| id).collect();
        self.campaign.hidden_facts = full_map.hidden_facts;
        self.campaign.keep_former_names(&old);
        self.log_ruling(LogEntry::MapEdited { locations, reason }, interested);
        Ok(())
    }

    /// Open to a sealed curator, who learns nothing by it. What a location hides already stays, and land that an army
    /// holds gets nothing.
    pub(super) fn hide(&mut self, hidden: BTreeMap<LocationId, HiddenFacts>) -> CommandResult {
        self.require_curator()?;
        self.campaign.require_setup()?;
        for (id, hidden_facts) in hidden {
            let neutral = self.campaign.board.get(id).is_some_and(|location| location.owner.is_none());
            if let Some(own) = self.campaign.hidden_facts.get_mut(&id).filter(|own| neutral && own.is_bare()) {
                let city = hidden_facts.city && self.campaign.rules.has_cities();
                *own = HiddenFacts { secret: own.secret.take(), city, ..hidden_facts };
            }
        }
        Ok(())
    }
}
