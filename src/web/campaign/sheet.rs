//! The sheet's form: three lists of legal orders, which static/js/sheet.js lets the map fill in.

use std::collections::BTreeSet;

use crate::rules::campaign::{Kind, Order, SeatId, Sheet, Stance};
use crate::web::Result;
use crate::web::form::Form;
use crate::web::scene::Scene;

pub const VERBS: [&str; 4] = ["move", "attack", "fortify", "scout"];

pub struct SheetForm {
    pub revision: i32,
    pub slots: [SlotForm; 3],
    pub report: String,
    /// O9.
    pub must_advance: bool,
}

pub struct SlotForm {
    pub field: &'static str,
    pub groups: Vec<Group>,
    /// The saved order, with its stance apart.
    pub chosen: String,
    assault: bool,
}

impl SlotForm {
    pub fn stance(&self) -> &'static str {
        if self.assault { "assault" } else { "negotiate" }
    }
}

pub struct Group {
    pub verb: &'static str,
    /// O7: these start where an earlier move ends.
    pub onward: bool,
    pub offers: Vec<Offer>,
}

pub struct Offer {
    pub order: Order,
    pub label: String,
    /// What would come of it, as far as the viewer can tell.
    pub hint: String,
    pub may_meet_city: bool,
}

pub fn read(form: &Form) -> Result<Sheet> {
    let action = |field, stance| -> Result<Option<Order>> {
        let stance = form.optional(stance)?.unwrap_or_default();
        Ok(form.optional::<Order>(field)?.map(|order| order.with_stance(stance)))
    };
    let actions = [action("first", "first_stance")?, action("second", "second_stance")?];
    Ok(Sheet {
        actions: actions.into_iter().flatten().collect(),
        scouting: form.optional("scouting")?,
        report: form.text("report")?,
    })
}

impl SheetForm {
    /// None if the viewer may not write this seat's sheet now.
    pub fn new(scene: &Scene, seat: SeatId) -> Option<SheetForm> {
        let view = scene.view();
        let (revision, outlook) = (view.players[&seat].writable.ok()?, view.outlook(seat));
        let saved = view
            .secrets(seat)
            .and_then(|secrets| secrets.sheet.as_ref())
            .map(|sent| sent.sheet.clone())
            .unwrap_or_default();

        let direct = outlook.offers(&[]);
        let (mut second, mut scouting) = (direct.clone(), direct.clone());
        for &first in direct.iter().filter(|order| order.is_move()) {
            for onward in outlook.offers_onward(&[first]) {
                second.insert(onward);
                scouting.insert(onward);
                scouting.extend(outlook.offers_onward(&[first, onward]));
            }
        }
        scouting.retain(|order| order.is_scouting());

        let slot = |field, mut orders: BTreeSet<Order>, chosen: Option<Order>| {
            // Scouts from home always get there, so one such order for a target is enough.
            let mut from_home = BTreeSet::new();
            let targets: BTreeSet<_> =
                direct.iter().filter(|order| order.is_scouting()).map(|order| order.target()).collect();
            orders.retain(|order| {
                !order.is_scouting()
                    || !targets.contains(&order.target())
                    || (direct.contains(order) && from_home.insert(order.target()))
            });
            let plain = chosen.map(|order| order.with_stance(Stance::default()));
            orders.extend(plain);
            SlotForm {
                field,
                groups: groups(scene, seat, &orders),
                chosen: plain.map(String::from).unwrap_or_default(),
                assault: plain != chosen,
            }
        };
        let slots = [
            slot("first", direct.clone(), saved.actions.first().copied()),
            slot("second", second, saved.actions.get(1).copied()),
            slot("scouting", scouting, saved.scouting),
        ];
        Some(SheetForm { revision, slots, report: saved.report, must_advance: outlook.must_advance() })
    }
}

fn groups(scene: &Scene, seat: SeatId, orders: &BTreeSet<Order>) -> Vec<Group> {
    let is_onward = |order: &Order| !scene.view().board.owns(seat, order.start());
    let kinds = [false, true].into_iter().flat_map(|onward| VERBS.map(|verb| (verb, onward)));
    let groups = kinds.map(|(verb, onward)| {
        let orders = orders.iter().filter(|order| order.verb() == verb && is_onward(order) == onward);
        Group { verb, onward, offers: orders.map(|&order| offer(scene, order)).collect() }
    });
    groups.filter(|group| !group.offers.is_empty()).collect()
}

fn offer(scene: &Scene, order: Order) -> Offer {
    let (view, id) = (scene.view(), order.target());
    let target = &view.board[id];
    let unknown = target.kind == Kind::Plain && !target.razed && !view.lore.contains_key(&id);
    let hint = match order {
        Order::Move { .. } if view.knows_city(id) => {
            scene.t("hint-city").with("points", view.rules.cities.battle_points)
        }
        Order::Move { .. } if unknown => scene.t("hint-unknown").with("income", target.income),
        Order::Move { .. } => scene.t("hint-capture").with("income", target.income),
        Order::Attack { .. } => scene
            .t("hint-attack")
            .with("points", target.capacity)
            .with("army", target.owner.as_ref().map_or("", |owner| scene.army(owner))),
        Order::Fortify { .. } => scene.t("hint-fortify").with("points", view.rules.fortify_points),
        Order::Scout { .. } if view.lore.contains_key(&id) => scene.t("hint-scouted"),
        Order::Scout { .. } => scene.t("hint-scout"),
    };
    Offer {
        order,
        label: scene.route(&order),
        hint: hint.to_string(),
        may_meet_city: order.is_move() && (unknown || view.knows_city(id)),
    }
}
