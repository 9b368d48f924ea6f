//! Armies (section A) and their characters (section H).

mod casualties;
mod chart;
mod purchases;
mod roster;
mod roster_rules;
mod rules;
mod unit;

use std::collections::{BTreeMap, BTreeSet};

use serde::{Deserialize, Serialize};

use super::{Points, UnitId};
use crate::text::MAX_NAME_LEN;

pub use self::casualties::{Aftermath, Casualty, Destroyed, Die, Losses, ReportedLosses, UnitFate, XpAward};
pub use self::chart::{ArmyGrants, Chart, Detachment, Formation, Quota, Slots};
pub use self::purchases::{Purchase, PurchaseError, PurchaseResult, Spending, Upgrade, spend};
pub use self::roster::{Fielded, Fortification, Roster, Selection};
pub use self::roster_rules::{HeroDuty, RosterError, RosterRules};
pub use self::rules::{ArmyRules, CasualtyTables, Skill, XpTable};
pub use self::unit::{BattleFought, BattleOutcome, Character, Condition, Profile, Rank, Scar, Unit, UnitRole};

/// With the fallen.
pub const MAX_UNITS: usize = 500;

/// A1. All of it is secret.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Army {
    /// Its special rules, in its player's words.
    pub rules: String,
    pub units: BTreeMap<UnitId, Unit>,
    /// Until then its player may change it freely, and it can neither buy nor be fielded.
    pub approved: bool,
    /// How many characters were ever made unique (H1).
    pub promotions: i32,
    /// This turn's, which are paid when it is resolved (A2).
    pub purchases: Vec<Purchase>,
    /// Goes into the label of each private roll (S3).
    pub salt: String,
    /// Raised by each of the player's changes, so that a form is good for one version.
    pub revision: i32,
}

/// Why a starting army cannot be approved (A1).
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum StartingArmyError {
    OverBudget { by: Points },
    NoHero,
    TooFewTroops { least: usize },
}

impl Army {
    pub fn living(&self) -> impl Iterator<Item = (UnitId, &Unit)> {
        self.units.iter().filter(|(_, unit)| !unit.is_lost()).map(|(&id, unit)| (id, unit))
    }

    pub fn fit(&self) -> impl Iterator<Item = (UnitId, &Unit)> {
        self.living().filter(|(_, unit)| unit.condition == Condition::Fit)
    }

    pub fn points(&self) -> Points {
        self.living().map(|(_, unit)| unit.profile.points).sum()
    }

    pub fn hero(&self) -> Option<UnitId> {
        self.living().find(|(_, unit)| unit.rank() == Some(Rank::Hero)).map(|(id, _)| id)
    }

    /// Who becomes the hero unless the player names another (H4). Of equals, the oldest.
    pub fn heir(&self, rules: &ArmyRules) -> Option<UnitId> {
        let able = self.living().filter(|(_, unit)| unit.profile.can_lead(rules));
        able.min_by_key(|(_, unit)| (unit.profile.role != UnitRole::Hq, -unit.profile.points)).map(|(id, _)| id)
    }

    /// A number that no unit has, and none on order.
    pub fn next_id(&self) -> UnitId {
        let taken = self.units.keys().copied().chain(self.purchases.iter().map(Purchase::unit));
        UnitId(taken.max().map_or(1, |last| last.0 + 1))
    }

    /// Adds a unit, with a number after its name if a living one has that name.
    pub(super) fn add(&mut self, id: UnitId, mut profile: Profile) {
        let taken: BTreeSet<_> = self.living().map(|(_, unit)| &unit.profile.name).collect();
        if taken.contains(&profile.name) {
            let stem: String = profile.name.chars().take(MAX_NAME_LEN - " #500".len()).collect();
            let mut names = (2..).map(|number| format!("{stem} #{number}"));
            profile.name = names.find(|name| !taken.contains(name)).expect("the numbers do not end");
        }
        self.units.insert(id, Unit::new(profile));
    }

    pub fn count(&self, role: UnitRole) -> usize {
        self.living().filter(|(_, unit)| unit.profile.role == role).count()
    }

    pub fn starting_errors(&self, rules: &ArmyRules, grants: &ArmyGrants) -> Vec<StartingArmyError> {
        if grants.veteran && self.living().next().is_some() {
            return Vec::new();
        }
        let by = self.points() - rules.starting_points;
        let least = grants.chart(rules).main.of(UnitRole::Troops).least;
        let tests = [
            (by > 0).then_some(StartingArmyError::OverBudget { by }),
            self.hero().is_none().then_some(StartingArmyError::NoHero),
            (rules.force_chart && self.count(UnitRole::Troops) < least)
                .then_some(StartingArmyError::TooFewTroops { least }),
        ];
        tests.into_iter().flatten().collect()
    }

    /// Whether its fit units fill the compulsory slots of a main detachment, at any size of battle (V2).
    pub fn can_field_a_roster(&self, rules: &ArmyRules, grants: &ArmyGrants) -> bool {
        if !rules.force_chart {
            return self.fit().next().is_some();
        }
        let fit = |role| self.fit().filter(|(_, unit)| unit.profile.role == role).count();
        let fills = |slots: &Slots| slots.iter().all(|(role, quota)| fit(role) >= quota.least);
        grants.detachments(rules, Detachment::Main).any(|(_, slots)| fills(slots))
    }

    pub(super) fn character_mut(&mut self, id: UnitId) -> Option<&mut Character> {
        self.units.get_mut(&id).filter(|unit| !unit.is_lost())?.character.as_mut()
    }
}
