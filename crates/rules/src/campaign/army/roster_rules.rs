//! Which rosters are legal (B1 to B4), and a sensible one.

use std::cmp::Reverse;
use std::collections::{BTreeMap, BTreeSet};

use strum::VariantArray;

use super::{Army, ArmyGrants, ArmyRules, Detachment, Selection, Slots, Unit, UnitRole};
use crate::campaign::{Points, UnitId};

/// What one army can bring to one battle.
#[derive(Clone)]
pub struct RosterRules<'a> {
    pub rules: &'a ArmyRules,
    pub army: &'a Army,
    pub grants: &'a ArmyGrants,
    pub limit: Points,
    /// The free points for fortifications, from orders and buildings (O5, M6).
    pub fortification: Points,
    /// Reported destroyed in another battle, and yet to roll (A3).
    pub unrolled: BTreeSet<UnitId>,
    pub duty: HeroDuty,
}

/// What the turn's other battles leave to the hero (B4).
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum HeroDuty {
    Required,
    Optional,
    Spent,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum RosterError {
    Empty,
    OverLimit { by: Points },
    Unfit(UnitId),
    Unrolled(UnitId),
    TooFew { detachment: Detachment, role: UnitRole, least: usize },
    TooMany { detachment: Detachment, role: UnitRole, most: usize },
    NoSuchFormation,
    FortificationsOver { by: Points },
    HeroSpent,
    HeroMissing,
}

impl RosterError {
    pub fn rule(self) -> &'static str {
        match self {
            RosterError::Empty
            | RosterError::OverLimit { .. }
            | RosterError::TooFew { .. }
            | RosterError::TooMany { .. } => "B1",
            RosterError::Unfit(_) | RosterError::Unrolled(_) => "A3",
            RosterError::NoSuchFormation => "B2",
            RosterError::FortificationsOver { .. } => "B3",
            RosterError::HeroSpent | RosterError::HeroMissing => "B4",
        }
    }
}

impl RosterRules<'_> {
    /// The units that may be picked.
    pub fn available(&self) -> impl Iterator<Item = (UnitId, &Unit)> {
        let spent = self.army.hero().filter(|_| self.duty == HeroDuty::Spent);
        self.army.fit().filter(move |&(id, _)| !self.unrolled.contains(&id) && Some(id) != spent)
    }

    fn picked<'s>(&'s self, selection: &'s Selection) -> impl Iterator<Item = (&'s Unit, Detachment)> {
        selection.units.iter().filter_map(|(id, &detachment)| Some((self.army.units.get(id)?, detachment)))
    }

    /// Whether a character in the selection has the skill (B3).
    pub fn has_watchtower(&self, selection: &Selection) -> bool {
        let characters = self.picked(selection).filter_map(|(unit, _)| unit.character.as_ref());
        characters.flat_map(|character| &character.skills).any(|skill| skill.watchtower)
    }

    /// What counts toward the limit.
    pub fn points(&self, selection: &Selection) -> Points {
        let beyond = (selection.fortification_points() - self.fortification).max(0);
        let units: Points = self.picked(selection).map(|(unit, _)| unit.profile.points).sum();
        units + if self.has_watchtower(selection) { beyond } else { 0 }
    }

    pub fn check(&self, selection: &Selection) -> Vec<RosterError> {
        let over = self.points(selection) - self.limit;
        let walls_over = selection.fortification_points() - self.fortification;
        let totals = [
            selection.units.is_empty().then_some(RosterError::Empty),
            (over > 0).then_some(RosterError::OverLimit { by: over }),
            (walls_over > 0 && !self.has_watchtower(selection))
                .then_some(RosterError::FortificationsOver { by: walls_over }),
            self.check_hero(selection),
        ];
        let fit: BTreeSet<_> = self.army.fit().map(|(id, _)| id).collect();
        let absent = selection.units.keys().filter_map(|&id| {
            if fit.contains(&id) {
                self.unrolled.contains(&id).then_some(RosterError::Unrolled(id))
            } else {
                Some(RosterError::Unfit(id))
            }
        });
        let slots = Detachment::VARIANTS.iter().flat_map(|&detachment| self.check_slots(selection, detachment));
        totals.into_iter().flatten().chain(absent).chain(slots).collect()
    }

    /// A hero who fits into no legal roster is not required.
    fn check_hero(&self, selection: &Selection) -> Option<RosterError> {
        let hero = self.army.hero()?;
        match (self.duty, selection.units.contains_key(&hero)) {
            (HeroDuty::Spent, true) => Some(RosterError::HeroSpent),
            (HeroDuty::Required, false) if self.least(Some(hero)).is_some() => Some(RosterError::HeroMissing),
            _ => None,
        }
    }

    fn check_slots(&self, selection: &Selection, detachment: Detachment) -> Vec<RosterError> {
        let units = self.picked(selection).filter(|&(_, place)| place == detachment);
        let roles: Vec<_> = units.map(|(unit, _)| unit.profile.role).collect();
        if !self.rules.force_chart || (detachment == Detachment::Allied && roles.is_empty()) {
            return Vec::new();
        }
        let mut shapes = self.grants.detachments(self.rules, detachment);
        let Some((_, slots)) = shapes.find(|&(name, _)| name == selection.formation(detachment)) else {
            return vec![RosterError::NoSuchFormation];
        };
        let errors =
            slots.iter().filter_map(|(role, quota)| match roles.iter().filter(|&&other| other == role).count() {
                count if count < quota.least => Some(RosterError::TooFew { detachment, role, least: quota.least }),
                count if count > quota.most => Some(RosterError::TooMany { detachment, role, most: quota.most }),
                _ => None,
            });
        errors.collect()
    }

    /// Units that have yet to roll may still be fit, so they count (B8).
    pub fn can_field(&self) -> bool {
        RosterRules { unrolled: BTreeSet::new(), ..self.clone() }.least(None).is_some()
    }

    /// Whether it could be fielded, but for the hero being in enough other battles already (B4).
    pub fn lacks_only_hero(&self) -> bool {
        !self.can_field() && RosterRules { duty: HeroDuty::Optional, ..self.clone() }.can_field()
    }

    /// A legal roster, if there is one: the hero, the cheapest compulsory units, then the costliest others that fit.
    pub fn suggest(&self) -> Option<Selection> {
        let (mut selection, slots) = self.army.hero().and_then(|hero| self.least(Some(hero))).or(self.least(None))?;
        let mut spare: Vec<_> = self.available().filter(|(id, _)| !selection.units.contains_key(id)).collect();
        spare.sort_by_key(|(_, unit)| (!unit.profile.role.takes_slot(), Reverse(unit.profile.points)));
        let mut room = self.limit - self.points(&selection);
        for (id, Unit { profile, .. }) in spare {
            let taken = self.picked(&selection).filter(|(unit, _)| unit.profile.role == profile.role).count();
            if profile.points <= room
                && (!profile.role.takes_slot() || slots.is_none_or(|slots| taken < slots.of(profile.role).most))
            {
                room -= profile.points;
                selection.units.insert(id, Detachment::Main);
            }
        }
        Some(selection)
    }

    /// The cheapest legal roster of the first shape that has one, with the `leader` in it if one is given.
    fn least(&self, leader: Option<UnitId>) -> Option<(Selection, Option<&Slots>)> {
        let mut units: Vec<_> = self.available().collect();
        units.sort_by_key(|&(id, unit)| (Some(id) != leader, unit.profile.points));
        if !self.rules.force_chart {
            let &(id, _) = units
                .first()
                .filter(|&&(id, unit)| leader.is_none_or(|leader| leader == id) && unit.profile.points <= self.limit)?;
            return Some((Selection { units: [(id, Detachment::Main)].into(), ..Selection::default() }, None));
        }
        self.grants.detachments(self.rules, Detachment::Main).find_map(|(formation, slots)| {
            let mut picked = BTreeMap::new();
            for (role, quota) in slots.iter() {
                let of_role = units.iter().filter(|(_, unit)| unit.profile.role == role).take(quota.least);
                let before = picked.len();
                picked.extend(of_role.map(|&(id, _)| (id, Detachment::Main)));
                (picked.len() - before == quota.least).then_some(())?;
            }
            // The leader comes even to an optional slot.
            if let Some(leader) = leader {
                units.first().filter(|&&(id, unit)| id == leader && slots.of(unit.profile.role).most > 0)?;
                picked.insert(leader, Detachment::Main);
            }
            let selection = Selection { units: picked, main_formation: formation.cloned(), ..Selection::default() };
            (self.points(&selection) <= self.limit).then_some((selection, Some(slots)))
        })
    }
}
