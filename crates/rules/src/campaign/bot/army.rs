//! The bot's army: what it starts with, and what it buys.

use crate::campaign::{
    Army, ArmyEdit, Command, Profile, Purchase, SeatId, TurnCommand, UnitId, UnitRole, Upgrade, View, spend,
};
use crate::dice::Dice;

/// An army stops growing here, as no battle is larger.
const ENOUGH_POINTS: i32 = 2200;

/// Two leaders, two Troops, and whatever else the points allow.
pub fn enlist(view: &View, stock: &[Profile], dice: &impl Dice) -> Option<Command> {
    let seat = view.viewer.seat?;
    let army = view.army(seat).filter(|army| !army.approved && army.units.is_empty())?;
    let core = [UnitRole::Hq, UnitRole::Troops, UnitRole::Troops, UnitRole::Hq].map(Some);
    let mut profiles = Vec::new();
    let mut room = view.rules.army.starting_points;
    for (index, role) in core.into_iter().chain([None; 6]).enumerate() {
        let pick = pick(stock, role, &format!("bot:{seat}:enlist:{index}"), dice).filter(|unit| unit.points <= room);
        room -= pick.as_ref().map_or(0, |unit| unit.points);
        profiles.extend(pick);
    }
    Some(Command::EditArmy { seat, revision: army.revision, edit: ArmyEdit::AddUnits(profiles.into()) })
}

/// Of one role, or of any but HQ.
fn pick(stock: &[Profile], role: Option<UnitRole>, label: &str, dice: &impl Dice) -> Option<Profile> {
    let fitting = stock.iter().filter(|unit| role.map_or(unit.role != UnitRole::Hq, |role| unit.role == role));
    dice.pick(label, &fitting.collect::<Vec<_>>()).map(|&unit| unit.clone())
}

/// Keeps each purchase that can still be paid for.
pub fn shop(view: &View, seat: SeatId, stock: &[Profile], dice: &impl Dice) -> Option<TurnCommand> {
    let army = view.army(seat).filter(|army| army.approved && army.purchases.is_empty())?;
    let wished = Army { purchases: wishes(view, seat, army, stock, dice), ..army.clone() };
    let purchase_results =
        spend(&view.rules.army, &wished, view.secrets(seat)?.bank, view.may_buy(seat)).purchase_results;
    let possible = purchase_results
        .into_iter()
        .take(wished.purchases.len())
        .filter(|purchase_result| purchase_result.price.is_ok());
    let purchases: Vec<_> = possible.map(|purchase_result| purchase_result.purchase).collect();
    (!purchases.is_empty()).then_some(TurnCommand::Shop { seat, revision: army.revision, purchases })
}

/// The most pressing first.
fn wishes(view: &View, seat: SeatId, army: &Army, stock: &[Profile], dice: &impl Dice) -> Vec<Purchase> {
    let label = |what: &str| format!("bot:{}:{seat}:{what}", view.turn);
    let lacking = |role, wanted: usize| vec![Some(role); wanted.saturating_sub(army.count(role))];
    let extra = vec![None; usize::from(army.points() < ENOUGH_POINTS)];
    let roles = [lacking(UnitRole::Hq, 2), lacking(UnitRole::Troops, 3), extra].concat();
    let recruits = (army.next_id().0..).zip(roles).filter_map(|(id, role)| {
        let profile = pick(stock, role, &label(&format!("recruit:{id}")), dice)?;
        Some(Purchase::Recruit(UnitId(id), profile))
    });
    let repairs = army.living().filter(|(_, unit)| unit.repair_price().is_some()).map(|(id, _)| Purchase::Repair(id));
    let growth = army.living().filter_map(|(id, unit)| match &unit.character {
        Some(_) => Some(Purchase::Learn(id, dice.pick(&label("skill"), &view.rules.army.skills)?.clone())),
        // With no orders it can shop again at once, and would upgrade without end.
        None if !view.rules.has_orders() => None,
        None if dice.draw(&label(&format!("grow:{id}")), 8) > 0 => None,
        None if unit.profile.can_lead(&view.rules.army) => Some(Purchase::Promote(id)),
        None => Some(Purchase::Upgrade(id, Upgrade { what: String::new(), points: 10, models: 0 })),
    });
    repairs.chain(recruits).chain(growth).collect()
}
