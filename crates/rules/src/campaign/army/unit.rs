//! One entry of an army's list.

use serde::{Deserialize, Serialize};
use strum::{EnumString, IntoStaticStr, VariantArray};

use super::{ArmyRules, Skill};
use crate::campaign::{BattleId, Points, TurnNumber};

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Unit {
    pub profile: Profile,
    pub condition: Condition,
    pub character: Option<Character>,
    /// What each upgrade added, in the player's words (A2).
    #[serde(default)]
    pub upgrades: Vec<String>,
    /// It counts as lost because its player dropped it (U3).
    #[serde(default)]
    pub dropped: bool,
}

/// What a player says of a unit (A1).
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Profile {
    pub name: String,
    pub role: UnitRole,
    pub points: Points,
    pub vehicle: bool,
    pub models: i32,
    pub painted: i32,
    /// What the game calls it, where its player may have given it a name of their own. Empty if that is not known.
    #[serde(default)]
    pub datasheet: String,
    /// In its player's words. Their points are among the unit's.
    #[serde(default)]
    pub enhancements: String,
}

#[derive(
    Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize, EnumString, IntoStaticStr, VariantArray,
)]
#[serde(rename_all = "snake_case")]
#[strum(serialize_all = "snake_case")]
pub enum UnitRole {
    Hq,
    Troops,
    Elites,
    FastAttack,
    HeavySupport,
    LordOfWar,
    Transport,
    /// What a codex puts outside the force chart.
    NoSlot,
}

/// From best to worst.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Condition {
    Fit,
    /// Until the turn closes.
    Resting,
    /// Until that share of its points is paid.
    Damaged {
        percent: i32,
    },
    Lost {
        turn: TurnNumber,
    },
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Character {
    pub rank: Rank,
    pub xp: Points,
    /// As they read when they were learnt.
    pub skills: Vec<Skill>,
    pub scars: Vec<Scar>,
    pub battles: Vec<BattleFought>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, EnumString, IntoStaticStr, VariantArray)]
#[serde(rename_all = "snake_case")]
#[strum(serialize_all = "snake_case")]
pub enum Rank {
    Hero,
    Unique,
}

/// A3. The player writes the note.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Scar {
    pub turn: TurnNumber,
    pub note: String,
}

/// A battle that a character fought in.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct BattleFought {
    pub turn: TurnNumber,
    pub battle: BattleId,
    pub fortune: BattleOutcome,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, EnumString, IntoStaticStr, VariantArray)]
#[serde(rename_all = "snake_case")]
#[strum(serialize_all = "snake_case")]
pub enum BattleOutcome {
    Won,
    Drawn,
    Lost,
}

impl UnitRole {
    /// Whether the force chart limits units of this role (B1).
    pub fn takes_slot(self) -> bool {
        !matches!(self, UnitRole::Transport | UnitRole::NoSlot)
    }
}

impl Profile {
    /// One unpainted model that is no vehicle.
    pub fn new(name: String, role: UnitRole, points: Points) -> Profile {
        Profile {
            name,
            role,
            points,
            vehicle: false,
            models: 1,
            painted: 0,
            datasheet: String::new(),
            enhancements: String::new(),
        }
    }

    /// Without the number that tells it from other units of that name.
    pub fn plain_name(&self) -> &str {
        let numbered = self.name.rsplit_once(" #").filter(|(_, number)| number.parse::<u32>().is_ok());
        numbered.map_or(&self.name, |(name, _)| name)
    }

    /// Whether it can be the hero, or unique (H1, H4).
    pub fn can_lead(&self, rules: &ArmyRules) -> bool {
        (self.role == UnitRole::Hq || !rules.force_chart) && !self.vehicle
    }

    /// Whether the enemy has Preferred Enemy against it (B5).
    pub fn is_unpainted(&self, from_percent: i32) -> bool {
        let [models, painted, from_percent] = [self.models, self.painted, from_percent].map(i64::from);
        (models - painted) * 100 >= models * from_percent
    }
}

impl Unit {
    pub fn new(profile: Profile) -> Unit {
        Unit { profile, condition: Condition::Fit, character: None, upgrades: Vec::new(), dropped: false }
    }

    pub fn is_lost(&self) -> bool {
        matches!(self.condition, Condition::Lost { .. })
    }

    pub fn rank(&self) -> Option<Rank> {
        self.character.as_ref().map(|character| character.rank)
    }

    /// Zero unless it is a character.
    pub fn xp(&self) -> Points {
        self.character.as_ref().map_or(0, |character| character.xp)
    }

    /// Rounded up (A3). None unless it is damaged.
    pub fn repair_price(&self) -> Option<Points> {
        let Condition::Damaged { percent } = self.condition else { return None };
        Some((self.profile.points * percent + 99) / 100)
    }

    /// A unique character who becomes the hero keeps all that they had.
    pub(in crate::campaign) fn set_rank(&mut self, rank: Rank) {
        let novice = || Character { rank, xp: 0, skills: Vec::new(), scars: Vec::new(), battles: Vec::new() };
        self.character.get_or_insert_with(novice).rank = rank;
    }
}
