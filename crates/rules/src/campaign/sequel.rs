//! What a new campaign takes over from an earlier one.

use super::{ArmyIdentity, Board, Campaign, Location, LocationKind, MapRules, Member, MemberId, Role};

impl Board {
    /// The same land with nobody on it and nothing found out, under these rules' storm.
    pub fn unplayed(&self, rules: &MapRules) -> Board {
        let fresh = |old: &Location| Location {
            kind: if old.kind == LocationKind::City { LocationKind::Plain } else { old.kind },
            base: old.base,
            opens_on: if old.opens_on > 0 { rules.storm_lifts_on } else { 0 },
            ..Location::new(old.name.clone(), old.neighbours.clone(), old.capacity, old.income)
        };
        self.iter().map(|(id, location)| (id, fresh(location))).collect()
    }

    /// Adds bases, each as far as can be from the others, until there are `count` or no site is left.
    pub fn with_bases(mut self, count: usize, rules: &MapRules) -> Board {
        for _ in self.vacant_bases().len()..count {
            let distances = self.distances(self.vacant_bases());
            let sites =
                self.ids(|location| location.kind == LocationKind::Plain && !location.base && location.opens_on == 0);
            let Some(site) = sites.into_iter().max_by_key(|site| distances.get(site)) else { break };
            self[site].base = true;
            self[site].income = rules.base_income;
        }
        self
    }
}

impl Campaign {
    /// Brings a member over during set-up, with their army's name and colours while there is a base for it.
    pub fn carry_member_over(&mut self, member: &Member, identity: Option<&ArmyIdentity>) -> MemberId {
        let role = match member {
            Member { curator: true, .. } => Role::Curator { plays: identity.is_some() },
            Member { militia: true, .. } => Role::Militia,
            _ => Role::Spectator,
        };
        let id = self.add_member(member.name.clone(), role, member.guest).expect("only a player can be refused");
        self.reseat(id, identity);
        id
    }

    /// Whoever finds no base left stays a member with no seat.
    pub fn reseat(&mut self, member: MemberId, identity: Option<&ArmyIdentity>) {
        if let Some(identity) = identity {
            let team = identity.team.filter(|team| self.open_teams().contains(team));
            self.seat(member, ArmyIdentity { team, ..identity.clone() }).ok();
        }
    }
}
