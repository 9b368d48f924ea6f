//! Moving players between teams (K5), and letting a newcomer into a team's secrets (K4).

use super::{CommandResult, CommandRunner, require};
use crate::campaign::{Campaign, LogEntry, RuleError, Ruleset, SeatId, Stage, TeamId};
use crate::text::Text;

impl Campaign {
    /// The team that somebody asks for, or else the smallest. None in a campaign with no teams.
    pub(super) fn team_to_join(&self, wanted: Option<TeamId>) -> CommandResult<Option<TeamId>> {
        match wanted {
            _ if !self.rules.has_teams() => Ok(None),
            Some(team) if self.open_teams().contains(&team) => Ok(Some(team)),
            Some(team) if !self.team_ids().contains(&team) => Err(RuleError::NoSuchTeam),
            Some(_) => Err(RuleError::TeamDefeated),
            None => self.smallest_team().map(Some).ok_or(RuleError::NoFreeBase),
        }
    }

    /// Before the start, when the teams are no longer those of the `old` rules. A player stays in the team of the same
    /// name, or else in the one that took its place, and otherwise goes to the smallest.
    pub(super) fn regroup_players(&mut self, old: &Ruleset) {
        let rules = self.rules.clone();
        let named = |rules: &Ruleset, name: &Text| {
            rules.numbered_teams().find(|(_, team)| team.name == *name).map(|(id, _)| id)
        };
        for player in self.players.values_mut() {
            let was = old.numbered_teams().find(|&(id, _)| Some(id) == player.identity.team);
            player.identity.team = was.and_then(|(id, team)| {
                let renamed = rules.numbered_teams().find(|&(own, new)| own == id && named(old, &new.name).is_none());
                named(&rules, &team.name).or(renamed.map(|(id, _)| id))
            });
        }
        let teams: Vec<_> = rules.numbered_teams().map(|(id, _)| id).collect();
        for seat in self.players.keys().copied().collect::<Vec<_>>() {
            let size =
                |&team: &TeamId| self.players.values().filter(|player| player.identity.team == Some(team)).count();
            let team = self.players[&seat].identity.team.or(teams.iter().copied().min_by_key(size));
            self.player_mut(seat).identity.team = team;
        }
    }
}

impl CommandRunner<'_> {
    pub(super) fn move_to_team(&mut self, seat: SeatId, team: TeamId) -> CommandResult {
        let interested = self.interested(|curator| curator.seat == Some(seat))?;
        self.campaign.require_not_ended()?;
        let player = self.active_player(seat)?;
        let current = player.identity.team.ok_or(RuleError::NoSuchTeam)?;
        require(player.next_team.unwrap_or(current) != team, RuleError::NoChange)?;
        self.campaign.team_to_join(Some(team))?;
        let next_turn = self.campaign.stage == Stage::Running;
        if next_turn {
            self.campaign.player_mut(seat).next_team = Some(team).filter(|&team| team != current);
        } else {
            self.campaign.player_mut(seat).identity.team = Some(team);
            self.campaign.keep_heroes_on_own_land();
        }
        self.log_ruling(
            LogEntry::MovedToTeam { army: self.army_name(seat), team: self.team_name(team), next_turn },
            interested,
        );
        Ok(())
    }

    /// A team-mate does it, or a curator who sees every secret anyway. The newcomer then learns what the team knows.
    pub(super) fn welcome(&mut self, seat: SeatId) -> CommandResult {
        self.phase()?;
        let player = self.active_player(seat)?;
        let team = player.team(seat);
        require(self.by.sees_all() || self.campaign.shared_team(self.by) == Some(team), RuleError::NotInThatTeam)?;
        require(player.awaits_welcome, RuleError::Stale)?;
        let known = self.campaign.seats_in(team).flat_map(|mate| self.campaign.players[&mate].knows.clone());
        for (id, learnt) in known.collect::<Vec<_>>() {
            self.campaign.player_mut(seat).knows.entry(id).or_insert(learnt);
        }
        self.campaign.player_mut(seat).awaits_welcome = false;
        self.log(LogEntry::Welcomed { army: self.army_name(seat) });
        Ok(())
    }
}
