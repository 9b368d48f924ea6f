//! Claims: the right to take one location (L3, L4).

use std::collections::{BTreeMap, BTreeSet};

use serde::{Deserialize, Serialize};
use strum::{EnumString, IntoStaticStr, VariantArray};

use crate::campaign::{BattleId, Board, Campaign, Location, LocationId, SeatId, TeamId, TurnNumber};
use crate::dice::{Dice, Roll};

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub struct ClaimRules {
    pub whose: ClaimableLand,
    /// Otherwise only next to the team's own land.
    pub anywhere: bool,
    pub bases_safe: bool,
    /// How many D6 are added up. With 0 a claim always works.
    pub dice: i32,
    /// The least total that takes a location next to the team's own land.
    pub needed_near: i32,
    pub needed_far: i32,
    /// The site spends the claims that are left at the end of the turn. Otherwise they lapse (L4).
    pub spend_leftovers: bool,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, EnumString, IntoStaticStr, VariantArray)]
#[serde(rename_all = "snake_case")]
#[strum(serialize_all = "snake_case")]
pub enum ClaimableLand {
    Neutral,
    Beaten,
    /// The beaten team's only once no neutral land is left.
    NeutralFirst,
    Either,
}

impl Default for ClaimRules {
    fn default() -> ClaimRules {
        ClaimRules {
            whose: ClaimableLand::Either,
            anywhere: false,
            bases_safe: true,
            dice: 0,
            needed_near: 4,
            needed_far: 6,
            spend_leftovers: true,
        }
    }
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct LandClaim {
    /// Counts within the campaign.
    pub id: i32,
    /// The turn in which it can be spent.
    pub turn: TurnNumber,
    pub seat: SeatId,
    pub team: TeamId,
    /// The game that earned it. None for one that a curator granted.
    pub game: Option<(TurnNumber, BattleId)>,
    /// The teams whose land it can take.
    pub beaten: BTreeSet<TeamId>,
    pub end: Option<ClaimEnd>,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum ClaimEnd {
    Spent {
        location: LocationId,
        from: Option<TeamId>,
        roll: Option<ClaimRoll>,
        /// It was left over, and the site picked the location.
        by_site: bool,
    },
    Lapsed,
    /// Its game's result was corrected, or a curator took it away.
    Withdrawn,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct ClaimRoll {
    pub dice: Vec<Roll>,
    pub needed: i32,
}

/// A location that a claim can be spent on.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct ClaimTarget {
    /// It is next to the team's land, or as near as any that can be claimed.
    pub is_near: bool,
    /// The least total of the dice that takes it, if dice are rolled.
    pub needed: Option<i32>,
}

impl ClaimRoll {
    pub fn total(&self) -> i32 {
        self.dice.iter().map(|roll| i32::from(roll.face)).sum()
    }

    pub fn succeeded(&self) -> bool {
        self.total() >= self.needed
    }
}

impl LandClaim {
    pub fn is_open(&self) -> bool {
        self.end.is_none()
    }

    /// The location that it took, and who had it before.
    pub fn taken(&self) -> Option<(LocationId, Option<TeamId>)> {
        match &self.end {
            Some(ClaimEnd::Spent { location, from, roll, .. }) if roll.as_ref().is_none_or(ClaimRoll::succeeded) => {
                Some((*location, *from))
            }
            _ => None,
        }
    }

    /// Where it can be spent now. Only the public map decides that.
    pub fn targets(&self, rules: &ClaimRules, board: &Board) -> BTreeMap<LocationId, ClaimTarget> {
        let is_open = |site: &Location| {
            let is_safe = site.base && (rules.bases_safe || site.owner.is_none());
            !is_safe && !site.locked && !site.is_closed(self.turn)
        };
        let neutral = board.ids(|site| is_open(site) && site.owner.is_none());
        let beaten = board.ids(|site| is_open(site) && site.owner.is_some_and(|owner| self.beaten.contains(&owner)));
        let legal = match rules.whose {
            ClaimableLand::Neutral => neutral,
            ClaimableLand::NeutralFirst if !neutral.is_empty() => neutral,
            ClaimableLand::Beaten | ClaimableLand::NeutralFirst => beaten,
            ClaimableLand::Either => [neutral, beaten].concat(),
        };
        let distances = board.distances(board.land_ids(self.team));
        let distance = |id: &LocationId| distances.get(id).copied().unwrap_or(usize::MAX);
        let nearest = legal.iter().map(distance).min();
        let target = |id| {
            let is_near = Some(distance(&id)) == nearest;
            let needed = (rules.dice > 0).then_some(if is_near { rules.needed_near } else { rules.needed_far });
            (id, ClaimTarget { is_near, needed })
        };
        legal.into_iter().map(target).filter(|(_, target)| target.is_near || rules.anywhere).collect()
    }
}

impl Campaign {
    pub(in crate::campaign) fn give_claim(
        &mut self,
        (seat, team): (SeatId, TeamId),
        game: Option<(TurnNumber, BattleId)>,
        mut beaten: BTreeSet<TeamId>,
    ) {
        beaten.remove(&team);
        let id = self.land_claims.last().map_or(1, |last| last.id + 1);
        self.land_claims.push(LandClaim { id, turn: self.turn.number, seat, team, game, beaten, end: None });
    }

    /// Spends the claim at `index` on one of its targets. Each location has dice of its own.
    pub(in crate::campaign) fn spend_claim(
        &mut self,
        index: usize,
        (location, target): (LocationId, ClaimTarget),
        by_site: bool,
        dice: &impl Dice,
    ) {
        let claim = &mut self.land_claims[index];
        let roll_die = |die| dice.roll(format!("claim:{}.{die}:{location}", claim.id));
        let roll = target
            .needed
            .map(|needed| ClaimRoll { dice: (1..=self.rules.land.claims.dice).map(roll_die).collect(), needed });
        claim.end = Some(ClaimEnd::Spent { location, from: self.board[location].owner, roll, by_site });
        if claim.taken().is_some() {
            let team = claim.team;
            self.hand_over(location, Some(team));
            self.keep_heroes_on_own_land();
        }
    }

    /// Whether claims are left that the site has to roll for. A preview shows no dice (S3), so that is a step of its own.
    pub(in crate::campaign) fn has_claims_to_roll(&self) -> bool {
        let rules = &self.rules.land.claims;
        rules.spend_leftovers && rules.dice > 0 && self.land_claims.iter().any(LandClaim::is_open)
    }

    /// Ends the claims that are left, oldest first, and returns them. With `spending`, each goes to the nearest
    /// location with the lowest number (L4).
    pub(in crate::campaign) fn end_leftover_claims(&mut self, spending: bool, dice: &impl Dice) -> Vec<LandClaim> {
        let open: Vec<_> = (0..self.land_claims.len()).filter(|&index| self.land_claims[index].is_open()).collect();
        for &index in &open {
            let targets = self.land_claims[index].targets(&self.rules.land.claims, &self.board);
            match targets.into_iter().find(|(_, target)| spending && target.is_near) {
                Some(target) => self.spend_claim(index, target, true, dice),
                None => self.land_claims[index].end = Some(ClaimEnd::Lapsed),
            }
        }
        open.into_iter().map(|index| self.land_claims[index].clone()).collect()
    }
}
