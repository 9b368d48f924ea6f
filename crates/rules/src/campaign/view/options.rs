//! What a player can do about a battle. Commands are checked against these, so a page offers just what is accepted.

use std::collections::BTreeMap;

use strum::VariantArray;

use super::{BattleView, View};
use crate::campaign::{
    Army, Battle, BattleId, Detachment, HeroDuty, Pairing, Points, Profile, Progress, RosterRules, RuleError, SeatId,
    Spending, UnitId, spend, wall_time,
};

/// What retreating from a battle would cost (B7).
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Retreat {
    pub price: Points,
    pub on_credit: bool,
}

/// The units of one side that a report may name.
pub struct Force {
    pub units: BTreeMap<UnitId, Combatant>,
    /// Otherwise it is the whole army, and the report also says which characters fought.
    pub is_roster: bool,
}

pub struct Combatant {
    pub name: String,
    /// None where only the name is known.
    pub points: Option<Points>,
    pub is_character: bool,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Unfieldable {
    /// No chart or formation of the army takes its role.
    NoSlot,
    TooDear {
        largest_battle: Points,
    },
}

impl View {
    /// None with armies off, and for a seat whose secrets the viewer may not see.
    pub fn army(&self, seat: SeatId) -> Option<&Army> {
        self.secrets(seat).filter(|_| self.rules.armies).map(|secrets| &secrets.army)
    }

    /// Why no roster of that army could ever hold such a unit, as the map and its charts are now (B1).
    pub fn why_unfieldable(&self, seat: SeatId, profile: &Profile) -> Option<Unfieldable> {
        let grants = &self.players[&seat].grants;
        let mut shapes = Detachment::VARIANTS.iter().flat_map(|&kind| grants.detachments(&self.rules.army, kind));
        if self.rules.army.force_chart
            && profile.role.takes_slot()
            && shapes.all(|(_, slots)| slots.of(profile.role).most == 0)
        {
            return Some(Unfieldable::NoSlot);
        }
        let sizes = self.board.iter().map(|(_, location)| location.capacity);
        let largest_battle = sizes.fold(self.rules.cities.battle_points, Points::max);
        let largest_battle = self.rules.games.sizes.iter().copied().max().unwrap_or(largest_battle);
        (profile.points > largest_battle).then_some(Unfieldable::TooDear { largest_battle })
    }

    fn approved_army(&self, seat: SeatId) -> Option<&Army> {
        self.army(seat).filter(|army| army.approved)
    }

    /// The army as this turn's purchases would leave it.
    pub fn spending(&self, seat: SeatId) -> Option<Spending> {
        let army = self.approved_army(seat)?;
        let bank = self.secrets(seat)?.bank;
        Some(spend(&self.rules.army, army, bank, self.may_buy(seat)))
    }

    pub fn roster_rules(&self, seen: &BattleView, seat: SeatId) -> Option<RosterRules<'_>> {
        let army = self.approved_army(seat).filter(|_| seen.battle.has(seat))?;
        let others = || {
            let others = self.battles.iter().filter(|other| other.id() != seen.id());
            others.filter(|other| other.battle.has(seat))
        };
        let reported = others().filter(|other| other.progress.settlement().is_none());
        let listed_losses = reported.filter_map(|other| other.battle.listed_losses.get(&seat));
        let led = self.hero_battles(seat).iter().filter(|other| other.id() != seen.id()).count();
        let open = others().filter(|other| other.is_undecided(seat)).count();
        // A roster that was shown without the hero stays good when another battle falls away.
        let committed = seen.battle.shown && seen.battle.rosters.contains_key(&seat);
        Some(RosterRules {
            rules: &self.rules.army,
            army,
            grants: &self.players[&seat].grants,
            limit: seen.battle.size_of(seat).points(),
            fortification: seen.fortification[&seat],
            unrolled: listed_losses.flat_map(|army_losses| army_losses.destroyed.keys().copied()).collect(),
            duty: match self.rules.army.hero_battles {
                most if led >= most => HeroDuty::Spent,
                most if led + open < most && !committed => HeroDuty::Required,
                _ => HeroDuty::Optional,
            },
        })
    }

    /// The battles whose roster or report has a seat's hero in it (B4).
    pub fn hero_battles(&self, seat: SeatId) -> Vec<&BattleView> {
        let hero = self.army(seat).and_then(Army::hero);
        self.battles
            .iter()
            .filter(|seen| seen.battle.has(seat) && hero.is_some_and(|hero| seen.fields(seat, hero)))
            .collect()
    }

    /// A side's roster if the viewer has seen it, or else its whole army if they may see that. A sealed curator has
    /// only the units that a disputed report names (S2).
    pub fn force(&self, seen: &BattleView, seat: SeatId) -> Option<Force> {
        let known = |profile: &Profile, is_character| Combatant {
            name: profile.name.clone(),
            points: Some(profile.points),
            is_character,
        };
        if let Some(roster) = seen.battle.rosters.get(&seat) {
            let units = roster.units.iter().map(|(&id, unit)| (id, known(&unit.profile, unit.rank.is_some())));
            return Some(Force { units: units.collect(), is_roster: true });
        }
        let army_losses = seen.battle.listed_losses.get(&seat);
        let destroyed = army_losses
            .into_iter()
            .flat_map(|army_losses| &army_losses.destroyed)
            .map(|(&id, unit)| (id, &unit.name, false));
        let named = destroyed.chain(
            army_losses.into_iter().flat_map(|army_losses| &army_losses.fought).map(|(&id, name)| (id, name, true)),
        );
        let Some(roster_rules) = self.roster_rules(seen, seat) else {
            let units = named
                .map(|(id, name, is_character)| (id, Combatant { name: name.clone(), points: None, is_character }));
            return (self.viewer.curator && army_losses.is_some())
                .then(|| Force { units: units.collect(), is_roster: true });
        };
        let ids = roster_rules.available().map(|(id, _)| id).chain(named.map(|(id, ..)| id));
        let units = ids.map(|id| {
            (id, known(&roster_rules.army.units[&id].profile, roster_rules.army.units[&id].character.is_some()))
        });
        Some(Force { units: units.collect(), is_roster: false })
    }

    pub fn retreat(&self, seen: &BattleView, seat: SeatId) -> Result<Retreat, RuleError> {
        let battle = &seen.battle;
        let secrets = self.secrets(seat).ok_or(RuleError::NotYourSeat)?;
        if !self.rules.has_retreats() || battle.pairing.stakes.is_empty() {
            return Err(RuleError::NoRetreat);
        }
        let value: Points = battle.pairing.stakes.iter().map(|&stake| self.board[stake].income).sum();
        let price = if battle.pairing.stakes.len() == 1 { value * self.rules.battles.retreat_multiple } else { value };
        match price > secrets.bank {
            _ if battle.shown => Err(RuleError::RostersShown),
            _ if battle.schedule.absences.contains_key(&seat) => Err(RuleError::AbsenceClaimed),
            _ if battle.may_have_missed(seat, wall_time(self.zone, self.now)) => Err(RuleError::DateHasCome),
            true if secrets.credit_used => Err(RuleError::NoCredit { price }),
            on_credit => Ok(Retreat { price, on_credit }),
        }
    }

    /// The battles that this one can be joined with (B11). Both players attack each other equally often, in the turn
    /// and in the battle that would come of it.
    pub fn joinable(&self, seen: &BattleView) -> Vec<BattleId> {
        let pairing = &seen.battle.pairing;
        let [first, second] = *Vec::from_iter(pairing.sides.iter().copied()) else { return Vec::new() };
        let lead = |pairing: &Pairing| {
            let attacks = |by, on| pairing.advances.iter().filter(|a| a.seat == by && self.owns(on, a.to)).count();
            attacks(first, second).cast_signed() - attacks(second, first).cast_signed()
        };
        let open = |other: &&BattleView| {
            let Battle { pairing: own, shown, carried, schedule, .. } = &other.battle;
            let owned = own.stakes.iter().all(|&stake| self.board[stake].owner.is_some());
            let fresh =
                !shown && carried.is_none() && schedule.absences.is_empty() && other.progress == Progress::Unplayed;
            own.game.is_none() && own.sides == pairing.sides && owned && fresh
        };
        let this_turns = self.battles.iter().filter(|other| other.battle.carried.is_none());
        let even = open(&seen) && this_turns.map(|other| lead(&other.battle.pairing)).sum::<isize>() == 0;
        let others = self.battles.iter().filter(|other| even && other.id() != seen.id()).filter(open);
        others.filter(|other| lead(pairing) + lead(&other.battle.pairing) == 0).map(BattleView::id).collect()
    }
}

impl BattleView {
    /// Whether a character fought in it, or is to.
    fn fields(&self, seat: SeatId, unit: UnitId) -> bool {
        match (self.battle.listed_losses.get(&seat), self.battle.rosters.get(&seat)) {
            (Some(army_losses), _) => army_losses.fought.contains_key(&unit),
            (None, Some(roster)) => self.is_still_on() && roster.units.contains_key(&unit),
            (None, None) => false,
        }
    }

    /// Whether a side has yet to say who fights in it.
    fn is_undecided(&self, seat: SeatId) -> bool {
        self.is_still_on() && !self.battle.rosters.contains_key(&seat) && !self.battle.listed_losses.contains_key(&seat)
    }

    fn is_still_on(&self) -> bool {
        self.progress.settlement().is_none()
    }
}
