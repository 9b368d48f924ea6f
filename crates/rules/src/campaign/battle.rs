//! A published battle and its sides.

use std::collections::{BTreeMap, BTreeSet};

use serde::{Deserialize, Serialize};
use strum::IntoStaticStr;

use super::{
    Aftermath, BattleId, BattleOutcome, CardInGame, Dispute, GameList, Instant, LocationId, Losses, Pairing, Points,
    Report, Roster, Schedule, SeatId, SizeBonus, Tally, UnitId, Viewer,
};

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Side {
    Player(SeatId),
    /// Hostile locals or a garrison, played by the militia player.
    Locals,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Verdict {
    Won(Side),
    Draw,
    /// As if it had never been called (B10).
    Void,
    /// To be fought in the next turn (B10).
    Carried,
}

impl Verdict {
    /// Who has won by these victory points (G5): the side that has most, if it is alone in that.
    pub fn by_victory_points(points: &[(Side, i32)]) -> Verdict {
        let most = points.iter().map(|&(_, points)| points).max();
        match *Vec::from_iter(points.iter().filter(|&&(_, points)| Some(points) == most)) {
            [&(side, _)] => Verdict::Won(side),
            _ => Verdict::Draw,
        }
    }
}

/// Each side's, under the name of one of its players.
pub type VictoryPoints = Vec<(Side, i32)>;

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Battle {
    pub pairing: Pairing,
    /// The cities whose garrison has been called (C3).
    pub garrisons: BTreeSet<LocationId>,
    /// The sides that gave it up.
    pub withdrawn: BTreeSet<SeatId>,
    pub report: Option<Report>,
    #[serde(default)]
    pub disputes: Vec<Dispute>,
    /// The curator's word, which outranks the report.
    pub ruling: Option<Verdict>,
    /// Raised by each report and ruling, so that an answer is given to one version.
    pub revision: i32,
    /// Why each side withdrew. One that is not named here conceded.
    pub exits: BTreeMap<SeatId, Withdrawal>,
    pub schedule: Schedule,
    pub join_offer: Option<JoinOffer>,
    pub rosters: BTreeMap<SeatId, Roster>,
    /// All rosters have been in, and so the sides have seen each other's (B5).
    pub shown: bool,
    /// What the last word on the result says of each army. Empty for a battle that was not fought.
    #[serde(rename = "tolls")]
    pub listed_losses: BTreeMap<SeatId, Losses>,
    pub aftermath: Aftermath,
    pub penalties: BTreeMap<SeatId, Penalty>,
    /// It comes from the last turn, with these points of fortifying (B10).
    pub carried: Option<BTreeMap<SeatId, Points>>,
    /// What the last word on the result says. Empty if it names none.
    #[serde(default)]
    pub victory_points: VictoryPoints,
    /// When it first had a result. That decides which of a player's games count (G3).
    pub played_at: Option<Instant>,
    /// The players for whom it does not count.
    #[serde(default)]
    pub friendly: BTreeSet<SeatId>,
    /// It was called off before it was played (G4).
    #[serde(default)]
    pub cancelled: bool,
    #[serde(default)]
    pub bonuses: BTreeMap<SeatId, SizeBonus>,
    /// The cards that reach it, without those that are among its locations' hidden facts (E2).
    #[serde(default)]
    pub cards: Vec<CardInGame>,
    /// In place of rosters, with a list for each game (U2).
    #[serde(default)]
    pub lists: BTreeMap<SeatId, GameList>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, IntoStaticStr, strum::VariantArray)]
#[serde(rename_all = "snake_case")]
#[strum(serialize_all = "snake_case")]
pub enum Withdrawal {
    Retreated,
    Surrendered,
    Absent,
    Conceded,
}

impl Withdrawal {
    pub fn rule(self) -> &'static str {
        match self {
            Withdrawal::Retreated => "B7",
            Withdrawal::Surrendered => "B8",
            Withdrawal::Absent => "B9",
            Withdrawal::Conceded => "V2",
        }
    }
}

/// One player's offer to fight two battles as one (B11).
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct JoinOffer {
    pub by: SeatId,
    pub with: BattleId,
}

/// What a side loses for a battle that was not played (B10).
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Penalty {
    pub no_income: bool,
    /// They turn neutral at the close.
    pub locations: BTreeSet<LocationId>,
}

impl Battle {
    pub fn new(pairing: Pairing) -> Battle {
        Battle {
            pairing,
            garrisons: BTreeSet::new(),
            withdrawn: BTreeSet::new(),
            report: None,
            disputes: Vec::new(),
            ruling: None,
            revision: 0,
            exits: BTreeMap::new(),
            schedule: Schedule::default(),
            join_offer: None,
            rosters: BTreeMap::new(),
            shown: false,
            listed_losses: BTreeMap::new(),
            aftermath: Aftermath::default(),
            penalties: BTreeMap::new(),
            carried: None,
            victory_points: Vec::new(),
            played_at: None,
            friendly: BTreeSet::new(),
            cancelled: false,
            bonuses: BTreeMap::new(),
            cards: Vec::new(),
            lists: BTreeMap::new(),
        }
    }

    /// The players who are still in it.
    pub fn players(&self) -> impl Iterator<Item = SeatId> {
        self.pairing.sides.difference(&self.withdrawn).copied()
    }

    pub fn has(&self, seat: SeatId) -> bool {
        self.players().any(|side| side == seat)
    }

    pub fn exit(&self, seat: SeatId) -> Withdrawal {
        self.exits.get(&seat).copied().unwrap_or(Withdrawal::Conceded)
    }

    /// What was reported of a battle with this side in it no longer holds.
    pub(super) fn withdraw(&mut self, seat: SeatId, exit: Withdrawal) {
        self.withdrawn.insert(seat);
        self.exits.insert(seat, exit);
        self.rosters.remove(&seat);
        self.lists.remove(&seat);
        self.schedule.absences.remove(&seat);
        self.disputes.retain(|dispute| dispute.by != Side::Player(seat));
        self.drop_report();
    }

    pub(super) fn drop_report(&mut self) {
        self.report = None;
        self.listed_losses.clear();
        self.victory_points.clear();
        self.played_at = None;
        self.revision += 1;
    }

    /// Whether a player has entered their roster or their list.
    pub fn has_entered(&self, seat: SeatId) -> bool {
        self.rosters.contains_key(&seat) || self.lists.contains_key(&seat)
    }

    /// How a verdict went for one player. None unless the battle was decided.
    pub fn outcome(&self, verdict: Verdict, seat: SeatId) -> Option<BattleOutcome> {
        let stayed = !self.withdrawn.contains(&seat);
        match verdict {
            Verdict::Void | Verdict::Carried => None,
            Verdict::Won(Side::Player(winner))
                if winner == seat || (stayed && self.pairing.are_allies(winner, seat)) =>
            {
                Some(BattleOutcome::Won)
            }
            Verdict::Draw if stayed => Some(BattleOutcome::Drawn),
            Verdict::Won(_) | Verdict::Draw => Some(BattleOutcome::Lost),
        }
    }

    fn are_one_side(&self, one: Side, other: Side) -> bool {
        one == other
            || matches!((one, other), (Side::Player(one), Side::Player(other)) if self.pairing.are_allies(one, other))
    }

    /// Whether its victory points give this verdict, which they may not after a correction.
    pub fn outcome_follows_points(&self, verdict: Verdict) -> bool {
        match (Verdict::by_victory_points(&self.victory_points), verdict) {
            (Verdict::Won(one), Verdict::Won(other)) => self.are_one_side(one, other),
            (by_points, verdict) => by_points == verdict,
        }
    }

    pub fn victory_points_of(&self, side: Side) -> Option<i32> {
        self.victory_points.iter().find(|&&(listed, _)| self.are_one_side(listed, side)).map(|&(_, points)| points)
    }

    /// How far a player's victory points lie from those of the best other side.
    pub fn margin(&self, seat: SeatId) -> Option<i32> {
        let side = Side::Player(seat);
        let others = self.victory_points.iter().filter(|&&(listed, _)| !self.are_one_side(listed, side));
        Some((self.victory_points_of(side)? - others.map(|&(_, points)| points).max()?).abs())
    }

    pub fn admits(&self, verdict: Verdict) -> bool {
        match verdict {
            Verdict::Won(Side::Player(winner)) => self.has(winner),
            Verdict::Won(Side::Locals) => self.pairing.locals.is_some(),
            Verdict::Draw | Verdict::Void => true,
            Verdict::Carried => self.carried.is_none() && self.pairing.game.is_none() && self.contenders().len() > 1,
        }
    }

    /// The battle that a corrected result speaks of (S4). A side that gave it up is back in if the result needs it.
    pub fn as_ruled(&self, verdict: Verdict) -> Battle {
        let returns = |seat: SeatId| match verdict {
            _ if self.exit(seat) == Withdrawal::Conceded => false,
            Verdict::Won(winner) => winner == Side::Player(seat),
            Verdict::Draw => self.contenders().len() < 2,
            Verdict::Void | Verdict::Carried => false,
        };
        Battle { withdrawn: self.withdrawn.iter().copied().filter(|&seat| !returns(seat)).collect(), ..self.clone() }
    }

    /// The sides that can still win it, each under the name of its first player.
    pub fn contenders(&self) -> Vec<Side> {
        let is_first =
            |&seat: &SeatId| self.players().find(|&other| self.pairing.are_allies(seat, other)) == Some(seat);
        self.players().filter(is_first).map(Side::Player).chain(self.pairing.locals.map(|_| Side::Locals)).collect()
    }

    /// Who reports and confirms: every player, since team-mates cannot act for each other (K4), and the locals or a
    /// garrison (C4).
    pub fn reporting_sides(&self) -> BTreeSet<Side> {
        let has_locals = self.pairing.locals.is_some() || self.pairing.militia.is_some();
        self.players().map(Side::Player).chain(has_locals.then_some(Side::Locals)).collect()
    }

    pub fn needs_militia(&self) -> bool {
        self.pairing.locals.is_some() || !self.garrisons.is_empty()
    }

    /// The side that a viewer speaks for in person.
    pub fn side_of(&self, viewer: Viewer) -> Option<Side> {
        let militia = viewer.member.is_some() && viewer.member == self.pairing.militia;
        let side =
            if militia { Side::Locals } else { Side::Player(self.pairing.stood_in_for(viewer).or(viewer.seat)?) };
        self.reporting_sides().contains(&side).then_some(side)
    }

    pub fn units_that_fought(&self) -> impl Iterator<Item = (SeatId, UnitId)> {
        self.losses_that_count().flat_map(|(seat, losses)| losses.fought.keys().map(move |&unit| (seat, unit)))
    }

    /// A friendly costs no unit, and gives no XP.
    pub fn losses_that_count(&self) -> impl Iterator<Item = (SeatId, &Losses)> {
        self.listed_losses
            .iter()
            .filter(|(seat, _)| !self.friendly.contains(seat))
            .map(|(&seat, losses)| (seat, losses))
    }

    /// Whether a curator is a party to it, in person or through their team (S2).
    pub fn has_party(&self, viewer: Viewer) -> bool {
        self.pairing.has_party(viewer) || self.side_of(viewer).is_some()
    }

    /// Adds a result to the tally of each player who was called to this battle.
    pub fn count(&self, verdict: Verdict, tallies: &mut BTreeMap<SeatId, Tally>) {
        for &seat in &self.pairing.sides {
            let tally = tallies.entry(seat).or_default();
            match self.outcome(verdict, seat).filter(|_| !self.friendly.contains(&seat)) {
                Some(BattleOutcome::Won) => tally.won += 1,
                Some(BattleOutcome::Drawn) => tally.drawn += 1,
                Some(BattleOutcome::Lost) => tally.lost += 1,
                None => {}
            }
        }
    }
}
