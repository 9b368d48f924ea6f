//! A battle: who fights for what, and how its result comes to be agreed (B6).

use std::collections::{BTreeMap, BTreeSet};

use chrono::TimeDelta;
use serde::{Deserialize, Serialize};
use strum::{EnumString, IntoStaticStr};

use super::{Instant, LocationId, MemberId, Points, Ruleset, SeatId, Tally, Viewer};

/// A battle as the resolution makes it.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Pairing {
    pub stakes: BTreeSet<LocationId>,
    pub sides: BTreeSet<SeatId>,
    pub advances: BTreeSet<Advance>,
    pub cause: Cause,
    pub points: Points,
    /// The locals' points, if they fight.
    pub locals: Option<Points>,
    /// C4.
    pub militia: Option<MemberId>,
}

/// A move or attack that led to a battle, and so a claim on its target.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
pub struct Advance {
    pub to: LocationId,
    pub from: LocationId,
    pub seat: SeatId,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, EnumString, IntoStaticStr)]
#[cfg_attr(test, derive(strum::VariantArray))]
#[serde(rename_all = "snake_case")]
#[strum(serialize_all = "snake_case")]
pub enum Cause {
    Contest,
    Attack,
    Mirror,
    Merged,
    Assault,
    Hostile,
}

impl Cause {
    pub fn rule(self) -> &'static str {
        match self {
            Cause::Contest => "R2",
            Cause::Attack => "R3",
            Cause::Mirror => "R4",
            Cause::Merged => "R6",
            Cause::Assault | Cause::Hostile => "C1",
        }
    }
}

impl Pairing {
    /// S3: a battle is named by its lowest stake.
    pub fn id(&self) -> LocationId {
        *self.stakes.first().expect("a battle has a stake")
    }

    pub fn claimants(&self, stake: LocationId) -> impl Iterator<Item = SeatId> {
        self.advances.iter().filter(move |advance| advance.to == stake).map(|advance| advance.seat)
    }
}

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
    /// B10: as if it had never been called.
    Void,
}

/// A published battle.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Battle {
    pub pairing: Pairing,
    /// C3: the cities whose garrison has been called.
    pub garrisons: BTreeSet<LocationId>,
    /// V2: the sides that gave it up.
    pub withdrawn: BTreeSet<SeatId>,
    pub report: Option<Report>,
    /// The curator's word, which outranks the report.
    pub ruling: Option<Verdict>,
    /// Raised by each report and ruling, so that an answer is given to one version.
    pub revision: i32,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Report {
    pub verdict: Verdict,
    pub by: Side,
    pub at: Instant,
    pub confirmed: BTreeSet<Side>,
    pub dispute: Option<Dispute>,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Dispute {
    pub by: Side,
    pub reason: String,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Progress {
    Unplayed,
    Reported { verdict: Verdict, confirms_at: Instant },
    Disputed,
    Settled(Settlement),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Settlement {
    pub verdict: Verdict,
    pub by: SettledBy,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, IntoStaticStr)]
#[cfg_attr(test, derive(strum::VariantArray))]
#[serde(rename_all = "snake_case")]
#[strum(serialize_all = "snake_case")]
pub enum SettledBy {
    Agreement,
    Silence,
    Curator,
    Concession,
}

impl Progress {
    pub fn settlement(self) -> Option<Settlement> {
        match self {
            Progress::Settled(settlement) => Some(settlement),
            _ => None,
        }
    }
}

impl Battle {
    pub fn new(pairing: Pairing) -> Battle {
        Battle {
            pairing,
            garrisons: BTreeSet::new(),
            withdrawn: BTreeSet::new(),
            report: None,
            ruling: None,
            revision: 0,
        }
    }

    /// The sides that can still win it.
    pub fn contenders(&self) -> Vec<Side> {
        let players = self.pairing.sides.difference(&self.withdrawn).map(|&seat| Side::Player(seat));
        players.chain(self.pairing.locals.map(|_| Side::Locals)).collect()
    }

    /// The sides that report and confirm: the contenders, and the player of a garrison (C4).
    pub fn witnesses(&self) -> BTreeSet<Side> {
        self.contenders().into_iter().chain(self.pairing.militia.map(|_| Side::Locals)).collect()
    }

    pub fn needs_militia(&self) -> bool {
        self.pairing.locals.is_some() || !self.garrisons.is_empty()
    }

    /// The side that a viewer speaks for in person.
    pub fn side_of(&self, viewer: Viewer) -> Option<Side> {
        let militia = viewer.member.is_some() && viewer.member == self.pairing.militia;
        let side = if militia { Side::Locals } else { Side::Player(viewer.seat?) };
        self.witnesses().contains(&side).then_some(side)
    }

    pub fn progress(&self, rules: &Ruleset, now: Instant) -> Progress {
        let settled = |verdict, by| Progress::Settled(Settlement { verdict, by });
        if let Some(verdict) = self.ruling {
            return settled(verdict, SettledBy::Curator);
        }
        match (self.contenders().as_slice(), &self.report) {
            ([], _) => settled(Verdict::Void, SettledBy::Concession),
            (&[last], _) => settled(Verdict::Won(last), SettledBy::Concession),
            (_, None) => Progress::Unplayed,
            (_, Some(report)) if report.dispute.is_some() => Progress::Disputed,
            (_, Some(report)) => {
                let confirms_at = report.at + TimeDelta::hours(rules.silence_confirms_hours);
                if self.witnesses().iter().all(|side| *side == report.by || report.confirmed.contains(side)) {
                    settled(report.verdict, SettledBy::Agreement)
                } else if now >= confirms_at {
                    settled(report.verdict, SettledBy::Silence)
                } else {
                    Progress::Reported { verdict: report.verdict, confirms_at }
                }
            }
        }
    }

    /// Adds a result to the tally of each player who was called to this battle.
    pub fn count(&self, verdict: Verdict, tallies: &mut BTreeMap<SeatId, Tally>) {
        for &seat in &self.pairing.sides {
            let tally = tallies.entry(seat).or_default();
            match verdict {
                Verdict::Void => {}
                Verdict::Won(winner) if winner == Side::Player(seat) => tally.won += 1,
                Verdict::Draw if !self.withdrawn.contains(&seat) => tally.drawn += 1,
                Verdict::Won(_) | Verdict::Draw => tally.lost += 1,
            }
        }
    }
}
