//! The form of a turn's orders: a list of the legal ones for each slot, which static/js/sheet.js lets the map fill in.

use std::collections::{BTreeMap, BTreeSet};

use rules::campaign::{LocationKind, Order, OrderOptions, RuleError, SeatId, Sheet, SheetSlot, Stance};
use serde::Deserialize;

use crate::web::Result;
use crate::web::campaign::context::CampaignContext;
use crate::web::error::Cause;
use crate::web::form::{ErrorFields, Form, LongText, Optional, Picked};
use crate::wording::{Language, Message};

pub const VERBS: [&str; 4] = ["move", "attack", "fortify", "scout"];

#[derive(Deserialize)]
pub struct SheetForm {
    #[serde(default)]
    actions: BTreeMap<usize, ActionFields>,
    scouting: Optional<Picked<Order>>,
    report: LongText,
}

#[derive(Deserialize)]
struct ActionFields {
    order: Optional<Picked<Order>>,
    stance: Optional<Picked<Stance>>,
}

impl ErrorFields for SheetForm {
    fn field_for(cause: Cause) -> Option<impl Into<String>> {
        let Cause::Rules(RuleError::Illegal(slot, _)) = cause else { return None };
        Some(field_name(slot))
    }
}

fn field_name(slot: SheetSlot) -> String {
    match slot {
        SheetSlot::Action(index) => format!("actions[{index}][order]"),
        SheetSlot::Scouting => "scouting".into(),
    }
}

pub fn read(form: &Form) -> Result<Sheet> {
    let SheetForm { actions, scouting, report } = form.read()?;
    let actions = actions
        .into_values()
        .filter_map(|action| Some(action.order.0?.with_stance(action.stance.0.unwrap_or_default())));
    Ok(Sheet { actions: actions.collect(), scouting: scouting.0, report: report.0 })
}

/// The form as it is drawn.
pub struct SheetEditor {
    pub revision: i32,
    pub slots: Vec<SlotEditor>,
    pub report: String,
    /// Whether the sheet has to hold a move or an attack (O9).
    pub must_advance: bool,
}

pub struct SlotEditor {
    slot: SheetSlot,
    saved: Option<Order>,
    pub groups: Vec<Group>,
}

/// The orders of one kind in a slot's list.
pub struct Group {
    pub verb: &'static str,
    /// These start where an earlier move ends (O7).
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

impl SheetEditor {
    /// None if the viewer may not write this seat's sheet now.
    pub fn new(cx: &CampaignContext, seat: SeatId) -> Option<SheetEditor> {
        let view = cx.view();
        let revision = view.players[&seat].writable.ok()?;
        let sent = view.secrets(seat).and_then(|secrets| secrets.sheet.as_ref());
        let Sheet { actions, scouting, report } = sent.map(|sent| sent.sheet.clone()).unwrap_or_default();
        let options = view.order_options(seat);
        let action_slots = (0..options.actions).map(|index| (SheetSlot::Action(index), actions.get(index).copied()));
        let mut legal = Vec::new();
        let mut slots = Vec::new();
        for (slot, saved) in action_slots.chain(view.rules.has_scouting().then_some((SheetSlot::Scouting, scouting))) {
            // An order that has become illegal is left blank, as the list cannot offer it.
            let saved = saved.filter(|&order| options.check_order(&legal, order).is_ok());
            legal.extend(saved);
            let mut orders = orders_for(slot, &options);
            orders.extend(saved.map(without_stance));
            slots.push(SlotEditor { slot, saved, groups: groups(cx, seat, &orders) });
        }
        Some(SheetEditor { revision, slots, report, must_advance: options.must_advance() })
    }
}

impl SlotEditor {
    /// Its place among the actions. None for the scouting.
    pub fn index(&self) -> Option<usize> {
        match self.slot {
            SheetSlot::Action(index) => Some(index),
            SheetSlot::Scouting => None,
        }
    }

    pub fn field(&self) -> String {
        field_name(self.slot)
    }

    pub fn title(&self, lang: &Language) -> Message {
        match self.slot {
            SheetSlot::Action(index) => lang.t("slot-action").with("number", index + 1),
            SheetSlot::Scouting => lang.t("slot-scouting"),
        }
    }

    /// The saved order, as the list spells it.
    pub fn order(&self) -> String {
        self.saved.map(|order| without_stance(order).to_string()).unwrap_or_default()
    }

    pub fn stance(&self) -> &'static str {
        if self.saved.map(without_stance) == self.saved { "negotiate" } else { "assault" }
    }
}

/// The list has each move once, and the stance is chosen beside it.
fn without_stance(order: Order) -> Order {
    order.with_stance(Stance::default())
}

/// What a slot could hold, whatever the slots before it hold.
fn orders_for(slot: SheetSlot, options: &OrderOptions) -> BTreeSet<Order> {
    let direct = options.offers(&[]);
    let mut orders = direct.clone();
    for &first in direct.iter().filter(|order| order.is_move() && slot != SheetSlot::Action(0)) {
        for onward in options.offers_onward(&[first]) {
            orders.insert(onward);
            if slot == SheetSlot::Scouting {
                orders.extend(options.offers_onward(&[first, onward]));
            }
        }
    }
    // Scouts from home always get there, so one such order for a target is enough.
    let near: BTreeSet<_> = direct.iter().filter(|order| order.is_scouting()).map(|order| order.target()).collect();
    let mut from_home = BTreeSet::new();
    orders.retain(|order| {
        if !order.is_scouting() {
            return slot != SheetSlot::Scouting;
        }
        !near.contains(&order.target()) || (direct.contains(order) && from_home.insert(order.target()))
    });
    orders
}

fn groups(cx: &CampaignContext, seat: SeatId, orders: &BTreeSet<Order>) -> Vec<Group> {
    let is_onward = |order: &Order| !cx.view().owns(seat, order.start());
    let kinds = [false, true].into_iter().flat_map(|onward| VERBS.map(|verb| (verb, onward)));
    let groups = kinds.map(|(verb, onward)| {
        let orders = orders.iter().filter(|order| order.verb() == verb && is_onward(order) == onward);
        Group { verb, onward, offers: orders.map(|&order| offer(cx, order)).collect() }
    });
    groups.filter(|group| !group.offers.is_empty()).collect()
}

fn offer(cx: &CampaignContext, order: Order) -> Offer {
    let view = cx.view();
    let id = order.target();
    let target = &view.board[id];
    let unknown = view.rules.has_cities()
        && target.kind == LocationKind::Plain
        && !target.razed
        && !view.hidden_facts.contains_key(&id);
    let hint = match order {
        Order::Move { .. } if view.knows_city(id) => {
            cx.lang.t("hint-city").with("points", view.rules.cities.battle_points)
        }
        Order::Move { .. } if !view.rules.land.income => cx.lang.t("hint-move"),
        Order::Move { .. } if unknown => cx.lang.t("hint-unknown").with("income", target.income),
        Order::Move { .. } => cx.lang.t("hint-capture").with("income", target.income),
        Order::Attack { .. } => cx
            .lang
            .t("hint-attack")
            .with("points", view.rules.games.scheduled_size(view.turn).unwrap_or(target.capacity))
            .with("army", target.owner.as_ref().map_or("", |owner| cx.words().team(owner))),
        Order::Fortify { .. } => cx.lang.t("hint-fortify").with("points", view.rules.fortify_points),
        Order::Scout { .. } if view.hidden_facts.contains_key(&id) => cx.lang.t("hint-scouted"),
        Order::Scout { .. } => cx.lang.t("hint-scout"),
    };
    Offer {
        order,
        label: cx.words().route(&order),
        hint: hint.to_string(),
        may_meet_city: order.is_move() && (unknown || view.knows_city(id)),
    }
}
