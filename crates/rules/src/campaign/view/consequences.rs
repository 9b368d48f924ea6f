//! What a ruling would change, told from two views, so that it holds nothing that the curator may not see.

use strum::VariantArray;

use super::View;
use crate::campaign::{
    Campaign, CityFate, ClaimEnd, Command, Correction, Fate, Instant, LandClaim, LocationId, LogEntry, MemberId, Phase,
    Points, RequestView, RuleError, SeatId, Stage, Status, Tally, TeamId, Unit, WallTime,
};
use crate::dice::Seed;

#[derive(Clone, Debug, PartialEq)]
pub enum Consequence {
    Owner {
        location: LocationId,
        from: Option<TeamId>,
        to: Option<TeamId>,
    },
    Influence {
        location: LocationId,
        team: TeamId,
        amounts: [i32; 2],
    },
    Score(TeamId, [i32; 2]),
    /// A claim that the new result would not have earned. It has been spent, and stays so (L4).
    ClaimStays(LandClaim),
    Base {
        location: LocationId,
        base: bool,
    },
    TreatyEnds(LocationId),
    /// They are called again when the resolution is.
    BattlesWithdrawn(usize),
    Deadline(Phase, WallTime),
    SheetsReopen,
    VictoryWithdrawn(Option<TeamId>),
    /// A stake of a corrected result that stays as it is, since play has moved on there.
    Unmoved(LocationId),
    CityRazed(LocationId),
    CityRestored(LocationId),
    /// Its fate is rolled when the correction is made.
    CityToRoll(LocationId),
    /// It waits for the players to agree.
    Asks(RequestView),
    Of(SeatId, Effect),
}

#[derive(Clone, Debug, PartialEq)]
pub enum Effect {
    Returns,
    Tally(Tally),
    /// What was asked of a bank or a hero that the curator cannot see (S2).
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
    /// How many claims it has to spend.
    Claims([usize; 2]),
}

impl Campaign {
    /// Tries a command on a copy, showing none of its dice.
    pub fn preview_consequences(
        &self,
        member: MemberId,
        mut command: Command,
        now: Instant,
    ) -> Result<Vec<Consequence>, RuleError> {
        if let Command::Correct { correction: Correction::Result(result), .. } = &mut command {
            result.hides_dice = true;
        }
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
        let before = self.view(viewer, now);
        let after = changed.view(viewer, now);
        let mut consequences = before.changes_to_the_map(&after);
        for line in &records.log {
            if let LogEntry::CitySettled(CityFate { city, fate, .. }) = &line.entry
                && *fate != Fate::Stormed
            {
                consequences.retain(|other| *other != Consequence::CityRazed(*city));
                consequences.push(Consequence::CityToRoll(*city));
            }
        }
        consequences.extend(records.unmoved.iter().copied().map(Consequence::Unmoved));
        consequences.extend(
            after.requests.iter().filter(|request| !before.requests.contains(request)).cloned().map(Consequence::Asks),
        );
        if let (Stage::Ended { winner }, Stage::Running) = (before.stage, after.stage) {
            consequences.insert(0, Consequence::VictoryWithdrawn(winner));
        }
        consequences.extend(before.changes_to_the_clock(&after));
        consequences.extend(before.changes_to_scores(&after));
        consequences.extend(before.surplus_claims(&after).into_iter().map(Consequence::ClaimStays));
        consequences.extend(
            asked.filter(|&(seat, _)| !viewer.may_see(seat)).map(|(seat, effect)| Consequence::Of(seat, effect)),
        );
        // An army that is removed before the start is deleted.
        for &seat in before.players.keys().filter(|seat| after.players.contains_key(seat)) {
            let spent = records.spent.iter().filter(|spent| spent.seat == seat && viewer.may_see(seat)).map(|spent| {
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
                (!was.razed && is.razed).then_some(Consequence::CityRazed(location)),
                (was.razed && !is.razed).then_some(Consequence::CityRestored(location)),
            ]
        });
        let withdrawn = self.battles.len().saturating_sub(after.battles.len());
        let battles = (withdrawn > 0 && after.turn == self.turn).then_some(Consequence::BattlesWithdrawn(withdrawn));
        let influence = self.board.iter().filter(|(id, was)| was.influence != after.board[*id].influence).flat_map(
            |(location, was)| {
                self.teams.keys().filter_map(move |&team| {
                    let amounts = [was, &after.board[location]].map(|at| at.influence_of(team));
                    (amounts[0] != amounts[1]).then_some(Consequence::Influence { location, team, amounts })
                })
            },
        );
        influence.chain(changes.flatten()).chain(battles).collect()
    }

    fn changes_to_scores(&self, after: &View) -> Vec<Consequence> {
        let scoreboards = [self.scoreboard(), after.scoreboard()];
        let change = |&team: &TeamId| {
            let scores = scoreboards.each_ref().map(|scoreboard| scoreboard.team(team).score(&self.rules));
            (self.rules.score.enabled && scores[0] != scores[1]).then_some(Consequence::Score(team, scores))
        };
        after.teams.keys().filter_map(change).collect()
    }

    /// The spent claims of players who are now due fewer for that game than they have spent.
    fn surplus_claims(&self, after: &View) -> Vec<LandClaim> {
        let spent = || after.land_claims.iter().filter(|claim| matches!(claim.end, Some(ClaimEnd::Spent { .. })));
        let is_surplus = |claim: &&LandClaim| {
            let Some((turn, battle)) = claim.game else { return false };
            let [was_due, due] = [self, after].map(|view| {
                let own = view.scores.results_of(turn, battle).iter().filter(|result| result.seat == claim.seat);
                own.map(|result| result.reward.claims).sum::<i32>()
            });
            let so_far =
                spent().filter(|other| (other.game, other.seat) == (claim.game, claim.seat) && other.id <= claim.id);
            due < was_due && so_far.map(|_| 1).sum::<i32>() > due
        };
        spent().filter(is_surplus).cloned().collect()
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
        let lapsed = both.map(|view| {
            view.spending(seat).map_or(0, |s| s.purchase_results.iter().filter(|o| o.price.is_err()).count())
        });
        let illegal = both.map(|view| view.illegal_sheets().contains(&seat));
        let claims = both.map(|view| view.open_claims(seat).len());
        let effects = [
            (claims[0] != claims[1]).then_some(Effect::Claims(claims)),
            (was.status == Status::Defeated && is.status == Status::Playing).then_some(Effect::Returns),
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
