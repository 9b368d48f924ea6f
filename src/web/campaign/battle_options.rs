//! What the forms about a battle offer, and what they start from.

use rules::campaign::{
    Battle, BattleView, Combatant, LocationId, MemberId, Pairing, Penalty, SeatId, Side, UnitId, Verdict,
};

use crate::web::campaign::battle_forms;
use crate::web::campaign::context::CampaignContext;

/// A unit in a report's form, as the last version of the report has it.
pub struct LossRow {
    pub id: UnitId,
    pub unit: Combatant,
    pub destroyed: bool,
    pub die: String,
    /// For a character of an army that has no roster.
    pub fought: Option<bool>,
}

/// What a side may report; with `ruling`, what the curator may rule.
pub fn verdicts(cx: &CampaignContext, battle: &Battle, ruling: bool) -> Vec<Verdict> {
    let restorable = battle.withdrawn.iter().filter(|seat| ruling && cx.view().is_in_play(seat));
    let winners = battle.contenders().into_iter().chain(restorable.map(|&seat| Side::Player(seat)));
    let unplayed = [Verdict::Void, Verdict::Carried].into_iter().filter(|&verdict| ruling && battle.admits(verdict));
    winners.map(Verdict::Won).chain([Verdict::Draw]).chain(unplayed).collect()
}

/// The code of the verdict that a form starts from: the latest ruling or report, if there is one.
pub fn proposed_verdict(battle: &Battle) -> String {
    let latest = battle.ruling.or(battle.report.as_ref().map(|report| report.verdict));
    latest.map(|verdict| battle_forms::verdict_code(&verdict)).unwrap_or_default()
}

/// The units of an army that the viewer may name in a report, if they may know any.
pub fn loss_rows(cx: &CampaignContext, seen: &BattleView, seat: &SeatId) -> Option<Vec<LossRow>> {
    let has_casualties = cx.view().rules.has_casualties();
    let mut force = cx.view().force(seen, *seat)?;
    // With no casualties, a report only says which characters fought.
    force.units.retain(|_, unit| has_casualties || (unit.is_character && !force.is_roster));
    let listed = seen.battle.listed_losses.get(seat);
    let hero = cx.view().army(*seat).and_then(|army| army.hero());
    let is_roster = force.is_roster;
    let row = |(id, unit): (UnitId, Combatant)| {
        let destroyed = listed.and_then(|losses| losses.destroyed.get(&id));
        let fought = listed.map_or(Some(id) == hero, |losses| losses.fought.contains_key(&id));
        LossRow {
            destroyed: destroyed.is_some(),
            die: destroyed.and_then(|unit| unit.die).map(|die| die.to_string()).unwrap_or_default(),
            fought: (!is_roster && unit.is_character).then_some(fought),
            id,
            unit,
        }
    };
    Some(force.units.into_iter().map(row).collect())
}

/// Empty if the result has none for that side.
pub fn victory_points(battle: &Battle, side: &Side) -> String {
    battle.victory_points_of(*side).map(|points| points.to_string()).unwrap_or_default()
}

/// Where a game could be played instead, after where it is.
pub fn sites(cx: &CampaignContext, pairing: &Pairing) -> Vec<LocationId> {
    let teams: Vec<_> = pairing.sides.iter().map(|&seat| pairing.team_of(seat)).collect();
    let others = cx.view().game_sites(&teams).into_iter().filter(|&id| pairing.locations().all(|at| at != id));
    pairing.locations().chain(others).collect()
}

pub fn mission<'a>(cx: &CampaignContext, pairing: &'a Pairing) -> &'a str {
    pairing.mission.as_ref().map_or("", |mission| cx.lang.text(mission))
}

pub fn penalty_of(battle: &Battle, seat: &SeatId) -> Penalty {
    battle.penalties.get(seat).cloned().unwrap_or_default()
}

/// Everyone who is not a side, volunteers first (C4).
pub fn militia_candidates(cx: &CampaignContext, pairing: &Pairing) -> Vec<MemberId> {
    let mut candidates: Vec<_> = cx.view().possible_militia(pairing).collect();
    candidates.sort_by_key(|(_, member)| !member.militia);
    candidates.into_iter().map(|(id, _)| id).collect()
}
