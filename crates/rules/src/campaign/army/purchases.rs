//! What a sheet buys with points (A2) and with XP (H3), and whom it raises (H1, H4).

use serde::{Deserialize, Serialize};

use super::{Army, ArmyRules, Condition, MAX_UNITS, Profile, Rank, Skill, Unit};
use crate::campaign::{Campaign, Points, SeatId, UnitId};

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Purchase {
    /// It has its number already, so that the same sheet can raise it.
    Recruit(UnitId, Profile),
    Upgrade(UnitId, Upgrade),
    Repair(UnitId),
    Learn(UnitId, Skill),
    Promote(UnitId),
    Succeed(UnitId),
}

/// What is added to a unit.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Upgrade {
    pub what: String,
    pub points: Points,
    pub models: i32,
}

/// Why a purchase cannot be made.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, strum::IntoStaticStr, strum::VariantNames)]
#[serde(rename_all = "snake_case")]
#[strum(serialize_all = "snake_case")]
pub enum PurchaseError {
    NoBase,
    TooDear { short: Points },
    NoSuchUnit,
    ArmyFull,
    NotDamaged,
    NotACharacter,
    NoSuchSkill,
    SkillKnown,
    TooLittleXp { short: Points },
    CannotLead,
    NoPromotionLeft,
    HeroLives,
}

/// A purchase, and what came of it.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct PurchaseResult {
    pub purchase: Purchase,
    /// The unit's name.
    pub name: String,
    /// In XP for a skill, and otherwise in points.
    pub price: Result<Points, PurchaseError>,
    /// The bank after it.
    pub balance: Points,
}

/// An army and its bank, as a sheet's purchases leave them.
pub struct Spending {
    pub army: Army,
    pub bank: Points,
    pub purchase_results: Vec<PurchaseResult>,
}

impl Purchase {
    pub fn unit(&self) -> UnitId {
        use Purchase::*;
        let (Recruit(id, _) | Upgrade(id, _) | Repair(id) | Learn(id, _) | Promote(id) | Succeed(id)) = self;
        *id
    }
}

impl PurchaseError {
    pub fn rule(self) -> &'static str {
        match self {
            PurchaseError::NoBase
            | PurchaseError::TooDear { .. }
            | PurchaseError::NoSuchUnit
            | PurchaseError::ArmyFull
            | PurchaseError::NotDamaged => "A2",
            PurchaseError::NotACharacter
            | PurchaseError::NoSuchSkill
            | PurchaseError::SkillKnown
            | PurchaseError::TooLittleXp { .. } => "H3",
            PurchaseError::CannotLead | PurchaseError::NoPromotionLeft => "H1",
            PurchaseError::HeroLives => "H4",
        }
    }
}

/// Makes an army's purchases in their order, and passes over those that cannot be made (O11). An army that is left
/// with no hero gets its heir (H4), as a last purchase.
pub fn spend(rules: &ArmyRules, army: &Army, bank: Points, has_base: bool) -> Spending {
    let mut spending =
        Spending { army: Army { purchases: Vec::new(), ..army.clone() }, bank, purchase_results: Vec::new() };
    for purchase in &army.purchases {
        spending.attempt(rules, has_base, purchase.clone());
    }
    if let (None, Some(heir)) = (spending.army.hero(), spending.army.heir(rules)) {
        spending.attempt(rules, has_base, Purchase::Succeed(heir));
    }
    spending
}

impl Campaign {
    pub(in crate::campaign) fn spending(&self, seat: SeatId, army: &Army) -> Spending {
        spend(&self.rules.army, army, self.players[&seat].bank, self.may_collect(self.team_of(seat)))
    }

    /// Of every army that has something to buy, or a hero to replace.
    pub(in crate::campaign) fn spendings(&self) -> Vec<(SeatId, Spending)> {
        let approved = self.active_players().filter(|(_, player)| self.rules.armies && player.army.approved);
        let spendings = approved.map(|(seat, player)| (seat, self.spending(seat, &player.army)));
        spendings.filter(|(_, spending)| !spending.purchase_results.is_empty()).collect()
    }
}

impl Spending {
    fn attempt(&mut self, rules: &ArmyRules, has_base: bool, purchase: Purchase) {
        let price = self.price(rules, has_base, &purchase);
        if let Ok(price) = price {
            self.carry_out(&purchase, price);
        }
        let name = match &purchase {
            Purchase::Recruit(_, profile) if price.is_err() => Some(profile),
            _ => self.army.units.get(&purchase.unit()).map(|unit| &unit.profile),
        };
        let name = name.map(|profile| profile.name.clone()).unwrap_or_default();
        self.purchase_results.push(PurchaseResult { purchase, name, price, balance: self.bank });
    }

    /// How much more the bank would need to pay for everything.
    pub fn shortage(&self) -> Points {
        let unpaid = self.purchase_results.iter().map(|purchase_result| match purchase_result.price {
            Err(PurchaseError::TooDear { short }) => purchase_result.balance + short,
            _ => 0,
        });
        unpaid.sum::<Points>() - self.bank
    }

    /// What one more purchase would cost.
    pub fn price(&self, rules: &ArmyRules, has_base: bool, purchase: &Purchase) -> Result<Points, PurchaseError> {
        let army = &self.army;
        let unit = || army.units.get(&purchase.unit()).filter(|unit| !unit.is_lost()).ok_or(PurchaseError::NoSuchUnit);
        let from_bank = |price: Points| match price - self.bank {
            _ if !has_base => Err(PurchaseError::NoBase),
            short @ 1.. => Err(PurchaseError::TooDear { short }),
            _ => Ok(price),
        };
        match purchase {
            Purchase::Recruit(id, _) if army.units.contains_key(id) => Err(PurchaseError::NoSuchUnit),
            Purchase::Recruit(..) if army.units.len() >= MAX_UNITS => Err(PurchaseError::ArmyFull),
            Purchase::Recruit(_, profile) => from_bank(profile.points),
            Purchase::Upgrade(_, upgrade) => unit().and_then(|_| from_bank(upgrade.points)),
            Purchase::Repair(_) => from_bank(unit()?.repair_price().ok_or(PurchaseError::NotDamaged)?),
            Purchase::Learn(_, skill) if !rules.skills.contains(skill) => Err(PurchaseError::NoSuchSkill),
            Purchase::Learn(_, skill) => skill_price(unit()?, skill),
            Purchase::Promote(_) | Purchase::Succeed(_) if !unit()?.profile.can_lead(rules) => {
                Err(PurchaseError::CannotLead)
            }
            Purchase::Promote(_) if unit()?.character.is_some() => Err(PurchaseError::CannotLead),
            Purchase::Promote(_) if army.promotions >= rules.uniques => Err(PurchaseError::NoPromotionLeft),
            Purchase::Succeed(_) if army.hero().is_some() => Err(PurchaseError::HeroLives),
            Purchase::Promote(_) | Purchase::Succeed(_) => Ok(0),
        }
    }

    fn carry_out(&mut self, purchase: &Purchase, price: Points) {
        if let Purchase::Recruit(id, profile) = purchase {
            self.army.add(*id, profile.clone());
        }
        let unit = self.army.units.get_mut(&purchase.unit()).expect("a purchase with a price has a unit");
        match purchase {
            Purchase::Recruit(..) => {}
            Purchase::Upgrade(_, upgrade) => {
                unit.profile.points += upgrade.points;
                unit.profile.models += upgrade.models;
                unit.upgrades.extend((!upgrade.what.is_empty()).then(|| upgrade.what.clone()));
            }
            Purchase::Repair(_) => unit.condition = Condition::Fit,
            Purchase::Learn(_, skill) => {
                let character = unit.character.as_mut().expect("only a character has a price for a skill");
                character.xp -= price;
                character.skills.push(skill.clone());
                return;
            }
            Purchase::Promote(_) => {
                unit.set_rank(Rank::Unique);
                self.army.promotions += 1;
            }
            Purchase::Succeed(_) => unit.set_rank(Rank::Hero),
        }
        self.bank -= price;
    }
}

fn skill_price(unit: &Unit, skill: &Skill) -> Result<Points, PurchaseError> {
    let character = unit.character.as_ref().ok_or(PurchaseError::NotACharacter)?;
    match skill.cost - character.xp {
        _ if character.skills.iter().any(|known| known.name.reads_as(&skill.name)) => Err(PurchaseError::SkillKnown),
        short @ 1.. => Err(PurchaseError::TooLittleXp { short }),
        _ => Ok(skill.cost),
    }
}
