//! Armies, purchases and ledgers in words.

use rules::campaign::{
    BattleId, BattleOutcome, Casualty, Condition, LedgerLine, LedgerReason, MAX_UNITS, Profile, Purchase,
    PurchaseError, PurchaseResult, Quota, RosterError, SeatId, Slots, StartingArmyError, Unfieldable, Unit, UnitRole,
};

use super::Line;
use crate::wording::{Language, Message, Words, closing};

/// `Troops · 10 models, 4 painted`.
pub fn profile(words: &Words, profile: &Profile) -> String {
    let lang = words.lang;
    let rules = &words.view.rules.army;
    let key = match profile.painted == profile.models {
        _ if !rules.painting => "unit-models-count",
        true => "unit-models-painted",
        false => "unit-models",
    };
    let models = lang.t(key).with("count", profile.models).with("painted", profile.painted);
    let role = rules.force_chart.then(|| lang.word("unit_role", &profile.role));
    let parts = [role, profile.vehicle.then(|| lang.t("unit-vehicle")), Some(models)];
    let datasheet = Some(profile.datasheet.clone()).filter(|name| !name.is_empty() && name != profile.plain_name());
    let enhancements =
        (!profile.enhancements.is_empty()).then(|| lang.t("unit-enhancements").with("names", &profile.enhancements));
    let parts = parts.into_iter().chain([enhancements]).flatten().map(|part| part.to_string());
    datasheet.into_iter().chain(parts).collect::<Vec<_>>().join(" · ")
}

pub fn condition(lang: &Language, unit: &Unit) -> Message {
    match unit.condition {
        Condition::Fit => lang.t("condition-fit"),
        Condition::Resting => lang.t("condition-resting"),
        Condition::Damaged { .. } => lang.t("condition-damaged").with("price", unit.repair_price().unwrap_or(0)),
        Condition::Lost { turn } if unit.dropped => lang.t("condition-dropped").with("turn", turn),
        Condition::Lost { turn } => lang.t("condition-lost").with("turn", turn),
    }
}

pub fn casualty(lang: &Language, casualty: &Casualty) -> Message {
    match *casualty {
        Casualty::Lost => lang.t("casualty-lost"),
        Casualty::Damaged { percent } => lang.t("casualty-damaged").with("percent", percent),
        Casualty::Scarred => lang.t("casualty-scarred"),
        Casualty::Resting => lang.t("casualty-resting"),
        Casualty::Fit => lang.t("casualty-recovered"),
        Casualty::Hardened { xp } => lang.t("casualty-hardened").with("xp", xp),
    }
}

/// `1–2 HQ, 2–6 Troops`.
pub fn slots(lang: &Language, slots: &Slots) -> String {
    let taken = slots.iter().filter(|(_, quota)| quota.most > 0);
    let phrase = |(role, Quota { least, most }): (UnitRole, Quota)| {
        let range = if least == most { most.to_string() } else { format!("{least}–{most}") };
        format!("{} {range}", lang.word("unit_role", &role))
    };
    Some(taken.map(phrase).collect::<Vec<_>>().join(", ")).filter(|text| !text.is_empty()).unwrap_or("—".into())
}

pub fn starting_army_error(lang: &Language, error: &StartingArmyError) -> Line {
    let message = match *error {
        StartingArmyError::OverBudget { by } => lang.t("army_error-budget").with("count", by),
        StartingArmyError::NoHero => lang.t("army_error-hero"),
        StartingArmyError::TooFewTroops { least } => lang.t("army_error-troops").with("count", least),
    };
    Line::new(message).by("A1")
}

pub fn unfieldable(lang: &Language, profile: &Profile, cause: Unfieldable) -> Line {
    let message = match cause {
        Unfieldable::NoSlot => lang.t("unfieldable-role").with("role", lang.word("unit_role", &profile.role)),
        Unfieldable::TooDear { largest_battle } => lang.t("unfieldable-points").with("most", largest_battle),
    };
    Line::new(message.with("name", &profile.name)).by("B1")
}

pub fn purchase_error(lang: &Language, error: &PurchaseError) -> Line {
    let message = match *error {
        PurchaseError::TooDear { short } | PurchaseError::TooLittleXp { short } => {
            lang.word("purchase_error", error).with("count", short)
        }
        _ => lang.word("purchase_error", error).with("most", MAX_UNITS),
    };
    Line::new(message).by(error.rule())
}

pub fn purchase_text(lang: &Language, purchase: &Purchase, name: &str) -> String {
    let message = match purchase {
        Purchase::Recruit(..) => lang.t("purchase-recruit"),
        Purchase::Upgrade(_, upgrade) if upgrade.what.is_empty() => lang.t("purchase-upgrade"),
        Purchase::Upgrade(_, upgrade) => lang.t("purchase-upgrade-with").with("what", &upgrade.what),
        Purchase::Repair(_) => lang.t("purchase-repair"),
        Purchase::Learn(_, skill) => lang.t("purchase-learn").with("skill", lang.text(&skill.name)),
        Purchase::Promote(_) => lang.t("purchase-promote"),
        Purchase::Succeed(_) => lang.t("purchase-succeed"),
    };
    message.with("name", name).to_string()
}

/// Empty for what is free, or was not bought.
pub fn price(lang: &Language, purchase_result: &PurchaseResult) -> String {
    match (&purchase_result.purchase, purchase_result.price) {
        (Purchase::Promote(_) | Purchase::Succeed(_), _) | (_, Err(_)) => String::new(),
        (Purchase::Learn(..), Ok(xp)) => format!("−{}", lang.t("xp").with("count", xp)),
        (_, Ok(points)) => format!("−{}", lang.short_points(points)),
    }
}

pub fn purchase_line(words: &Words, seat: SeatId, purchase_result: &PurchaseResult) -> Line {
    let line = Line::new(purchase_text(&words.lang, &purchase_result.purchase, &purchase_result.name)).of(seat);
    match (purchase_result.price, &purchase_result.purchase) {
        (Err(error), _) => {
            line.and(words.t("purchase-dropped")).and(purchase_error(&words.lang, &error).text).by("O11")
        }
        (_, Purchase::Promote(_)) => line.by("H1"),
        (_, Purchase::Succeed(_)) => line.by("H4"),
        (_, Purchase::Learn(..)) => line.and(price(&words.lang, purchase_result)).by("H3"),
        _ => line.and(price(&words.lang, purchase_result)).by("A2"),
    }
}

/// How a battle went for a character.
pub fn fought(words: &Words, battle: &BattleId, outcome: &BattleOutcome) -> Message {
    words.lang_for(battle).word("fortune", outcome).with("place", words.battle_by_id(battle))
}

pub fn ledger_reason(words: &Words, line: &LedgerLine) -> String {
    let view = words.view.in_turn(line.turn);
    let then = Words::new(words.lang, &view);
    let at = |key, battle| then.about_battle(key, battle);
    let message = match &line.reason {
        LedgerReason::Income(income) => return closing::income_sources(words, income),
        LedgerReason::Bought { purchase, name } => return purchase_text(&words.lang, purchase, name),
        LedgerReason::Ruling { reason } => words.t("ledger-ruling").with("reason", reason),
        LedgerReason::TakenBack(_) => words.t("ledger-taken-back"),
        LedgerReason::Opening => words.t("ledger-opening"),
        LedgerReason::Retreat { battle, on_credit: false } => at("ledger-retreat", battle),
        LedgerReason::Retreat { battle, on_credit: true } => at("ledger-retreat-credit", battle),
        LedgerReason::Fought { battle, fortune } => fought(&then, battle, fortune),
        LedgerReason::EnemyRetreated { battle } => at("ledger-enemy-retreated", battle),
        LedgerReason::Hardened { battle } => at("ledger-hardened", battle),
        LedgerReason::ResultChanged { battle } => at("ledger-result-changed", battle),
        LedgerReason::Earned { battle } => at("ledger-earned", battle),
        LedgerReason::CardBought { name } => words.t("ledger-card").with("name", words.lang.text(name)),
        LedgerReason::Repriced { name, from, to } => {
            words.t("ledger-repriced").with("name", name).with("from", from).with("to", to)
        }
        LedgerReason::Died { battle } => at("ledger-died", battle),
    };
    message.to_string()
}

pub fn roster_error(words: &Words, seat: SeatId, error: RosterError) -> Line {
    let unit = |key, id| {
        let unit = words.view.army(seat).and_then(|army| army.units.get(&id));
        words.t(key).with("name", unit.map_or("", |unit| &unit.profile.name))
    };
    let slot = |key, detachment, role, count: usize| {
        let message = words.t(key).with("detachment", words.lang.word("detachment", &detachment));
        message.with("role", words.lang.word("unit_role", &role)).with("count", count)
    };
    let message = match error {
        RosterError::Empty => words.t("roster_error-empty"),
        RosterError::OverLimit { by } => words.t("roster_error-limit").with("count", by),
        RosterError::Unfit(id) => unit("roster_error-unfit", id),
        RosterError::Unrolled(id) => unit("roster_error-unrolled", id),
        RosterError::TooFew { detachment, role, least } => slot("roster_error-few", detachment, role, least),
        RosterError::TooMany { detachment, role, most: 0 } => slot("roster_error-none", detachment, role, 0),
        RosterError::TooMany { detachment, role, most } => slot("roster_error-many", detachment, role, most),
        RosterError::NoSuchFormation => words.t("roster_error-formation"),
        RosterError::FortificationsOver { by } => words.t("roster_error-fortifications").with("count", by),
        RosterError::HeroSpent => words.t("roster_error-hero-spent").with("count", words.view.rules.army.hero_battles),
        RosterError::HeroMissing => {
            words.t("roster_error-hero-missing").with("count", words.view.rules.army.hero_battles)
        }
    };
    Line::new(message).by(error.rule())
}
