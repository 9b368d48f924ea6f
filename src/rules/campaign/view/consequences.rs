//! What a ruling would change, told from two views, so that it holds nothing that the curator may not see.

use strum::VariantArray;

use super::View;
use crate::rules::campaign::{
    Campaign, Command, Correction, Instant, LocationId, MemberId, Phase, Points, Refusal, SeatId, Status, Tally, Unit,
    WallTime,
};
use crate::rules::dice::Seed;

#[derive(Clone, Debug, PartialEq)]
pub enum Consequence {
    Owner {
        location: LocationId,
        from: Option<SeatId>,
        to: Option<SeatId>,
    },
    Base {
        location: LocationId,
        base: bool,
    },
    TreatyEnds(LocationId),
    /// They are called again when the resolution is.
    BattlesWithdrawn(usize),
    Deadline(Phase, WallTime),
    SheetsReopen,
    Of(SeatId, Effect),
}

#[derive(Clone, Debug, PartialEq)]
pub enum Effect {
    Returns,
    Tally(Tally),
    /// S2: what was asked of a bank or a hero that the curator cannot see.
    Unseen {
        xp: bool,
        amount: Points,
    },
    Bank([Points; 2]),
    Income([Points; 2]),
    Xp(String, [Points; 2]),
    Unit(Box<Unit>),
    UnitGoes(String),
    /// Points, or a character's XP, that cannot be taken as they are gone.
    Spent(Option<String>, Points),
    PurchasesLapse(usize),
    SheetLapses,
}

impl Campaign {
    /// Tries a command that rolls no dice on a copy.
    pub fn foresee(&self, member: MemberId, command: Command, now: Instant) -> Result<Vec<Consequence>, Refusal> {
        let asked = match command {
            Command::Correct { correction: Correction::Bank(seat, amount), .. } => {
                Some((seat, Effect::Unseen { xp: false, amount }))
            }
            Command::Correct { correction: Correction::Xp(seat, _, amount), .. } => {
                Some((seat, Effect::Unseen { xp: true, amount }))
            }
            _ => None,
        };
        let mut changed = self.clone();
        let records = changed.apply(member, command, now, Seed([0; 32]))?;
        let viewer = self.viewer(Some(member));
        let (before, after) = (self.view(viewer, now), changed.view(viewer, now));
        let mut consequences = before.changes_to_the_map(&after);
        consequences.extend(before.changes_to_the_clock(&after));
        consequences.extend(
            asked.filter(|&(seat, _)| !viewer.speaks_for(seat)).map(|(seat, effect)| Consequence::Of(seat, effect)),
        );
        for &seat in before.players.keys() {
            let spent =
                records.spent.iter().filter(|spent| spent.seat == seat && viewer.speaks_for(seat)).map(|spent| {
                    let name = spent.unit.map(|unit| self.players[&seat].army.units[&unit].profile.name.clone());
                    Effect::Spent(name, spent.amount)
                });
            let effects =
                before.effects(&after, seat).into_iter().chain(before.effects_on_units(&after, seat)).chain(spent);
            consequences.extend(effects.map(|effect| Consequence::Of(seat, effect)));
        }
        Ok(consequences)
    }
}

impl View {
    fn changes_to_the_map(&self, after: &View) -> Vec<Consequence> {
        let changes = self.board.iter().flat_map(|(location, was)| {
            let is = &after.board[location];
            [
                (was.owner != is.owner).then_some(Consequence::Owner { location, from: was.owner, to: is.owner }),
                (was.base != is.base).then_some(Consequence::Base { location, base: is.base }),
                (was.treaty.is_some() && is.treaty.is_none()).then_some(Consequence::TreatyEnds(location)),
            ]
        });
        let withdrawn = self.battles.len().saturating_sub(after.battles.len());
        let battles = (withdrawn > 0 && after.turn == self.turn).then_some(Consequence::BattlesWithdrawn(withdrawn));
        changes.flatten().chain(battles).collect()
    }

    fn changes_to_the_clock(&self, after: &View) -> Vec<Consequence> {
        let moved = Phase::VARIANTS.iter().filter(|_| after.turn == self.turn).filter_map(|&phase| {
            let to = after.deadlines?.of(phase);
            (self.deadlines.map(|deadlines| deadlines.of(phase)) != Some(to))
                .then_some(Consequence::Deadline(phase, to))
        });
        let reopen = (self.phase, after.phase) == (Some(Phase::Resolution), Some(Phase::Orders));
        moved.chain(reopen.then_some(Consequence::SheetsReopen)).collect()
    }

    fn effects(&self, after: &View, seat: SeatId) -> Vec<Effect> {
        let both = [self, after];
        let [was, is] = both.map(|view| &view.players[&seat]);
        let differing = |pair: [Option<Points>; 2]| Some([pair[0]?, pair[1]?]).filter(|[from, to]| from != to);
        let bank = both.map(|view| Some(view.secrets(seat)?.bank));
        // A sealed curator could learn of a location's buildings by trying it on.
        let income = both.map(|view| Some(view.secrets(seat).filter(|_| view.viewer.sees_all())?.income.total()));
        let lapsed =
            both.map(|view| view.spending(seat).map_or(0, |s| s.outlays.iter().filter(|o| o.price.is_err()).count()));
        let illegal = both.map(|view| {
            let sent =
                view.secrets(seat).and_then(|secrets| secrets.sheet.as_ref()).filter(|_| view.resolution.is_none());
            sent.is_some_and(|sent| view.outlook(seat).check(&sent.sheet).is_err())
        });
        let effects = [
            (was.status == Status::Defeated && is.status != Status::Defeated).then_some(Effect::Returns),
            (was.tally != is.tally).then_some(Effect::Tally(is.tally)),
            differing(bank).map(Effect::Bank),
            differing(income).map(Effect::Income),
            (lapsed[1] > lapsed[0]).then(|| Effect::PurchasesLapse(lapsed[1] - lapsed[0])),
            (illegal == [false, true]).then_some(Effect::SheetLapses),
        ];
        effects.into_iter().flatten().collect()
    }

    fn effects_on_units(&self, after: &View, seat: SeatId) -> Vec<Effect> {
        let (Some(was), Some(is)) = (self.army(seat), after.army(seat)) else { return Vec::new() };
        let effects = was.units.iter().flat_map(|(id, was)| {
            let name = || was.profile.name.clone();
            let Some(is) = is.units.get(id) else { return [Some(Effect::UnitGoes(name())), None] };
            let xp = [was.xp(), is.xp()];
            let altered = (was.profile.points, was.condition) != (is.profile.points, is.condition);
            [altered.then(|| Effect::Unit(Box::new(is.clone()))), (xp[0] != xp[1]).then(|| Effect::Xp(name(), xp))]
        });
        effects.flatten().collect()
    }
}
