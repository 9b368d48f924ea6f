//! Several teams' shares in one location (L5).

use std::collections::BTreeMap;

use serde::{Deserialize, Serialize};

use crate::campaign::{Campaign, Location, LocationId, TeamId};

/// A team that is not listed has 0.
pub type Influence = BTreeMap<TeamId, i32>;

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub struct InfluenceRules {
    pub least: i32,
    pub most: i32,
    /// What a team has on each location that it begins with.
    pub start: i32,
}

impl Default for InfluenceRules {
    fn default() -> InfluenceRules {
        InfluenceRules { least: 0, most: 10, start: 2 }
    }
}

impl Location {
    pub fn influence_of(&self, team: TeamId) -> i32 {
        self.influence.get(&team).copied().unwrap_or(0)
    }

    /// The one of these teams that has the most influence, if it is alone in that.
    fn most_influential(&self, teams: &[TeamId]) -> Option<TeamId> {
        let most = teams.iter().map(|&team| self.influence_of(team)).max().filter(|_| !self.influence.is_empty())?;
        let leaders: Vec<_> = teams.iter().filter(|&&team| self.influence_of(team) == most).collect();
        if let [&leader] = *leaders { Some(leader) } else { None }
    }
}

impl Campaign {
    /// Changes a team's influence as far as its bounds allow, and the owner with it. Returns the change that was made.
    pub(in crate::campaign) fn shift_influence(&mut self, id: LocationId, team: TeamId, change: i32) -> i32 {
        let InfluenceRules { least, most, .. } = self.rules.land.influence;
        let old = self.board[id].influence_of(team);
        // A bound that has been tightened since takes nothing away.
        let new = (old + change).clamp(least.min(old), most.max(old));
        let influence = &mut self.board[id].influence;
        influence.insert(team, new);
        influence.retain(|_, amount| *amount != 0);
        let owner = self.board[id].most_influential(&self.team_ids());
        if owner != self.board[id].owner {
            self.hand_over(id, owner);
        }
        new - old
    }

    /// Before the start: an owner that was named with no influence gets the usual amount, and the owners then follow.
    pub(in crate::campaign) fn align_owners_with_influence(&mut self) {
        let teams = self.team_ids();
        let InfluenceRules { least, most, start } = self.rules.land.influence;
        for id in self.board.ids(|_| self.rules.has_influence()) {
            let location = &mut self.board[id];
            location.influence.values_mut().for_each(|amount| *amount = (*amount).clamp(least, most));
            location.influence.retain(|team, amount| teams.contains(team) && *amount != 0);
            if let Some(owner) = location.owner.filter(|_| location.influence.is_empty()) {
                location.influence.insert(owner, start);
            }
            location.owner = location.most_influential(&teams);
        }
    }
}
