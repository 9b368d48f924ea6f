//! The single settings of a part of the rules: which of them its form has, and reading them back.

use rules::campaign::{ArmyKeeping, Ruleset, RulesetPart, View};
use strum::VariantArray;

use crate::web::Result;
use crate::web::error::FieldError;
use crate::web::form::{Form, number_in};

const ARMY_KEEPING: &str = "army_keeping";

pub struct Setting {
    /// Where a rules file has it, and the name of its field.
    pub path: &'static str,
    pub value: Value,
}

pub enum Value {
    /// The chosen option, and all of them.
    Choice(&'static str, Vec<&'static str>),
    Switch(bool),
    /// With whether it can be below 0.
    Number(i32, bool),
}

/// Those that matter as the other settings are, and that can still be changed.
pub fn shown(view: &View, rules: &Ruleset, part: RulesetPart) -> Vec<Setting> {
    let is_open = |own: RulesetPart, applies: bool, fixed_at_start: bool| {
        own == part && applies && (view.is_in_setup() || !fixed_at_start)
    };
    let mut shown = Vec::new();
    if is_open(RulesetPart::Armies, true, rules.armies) {
        let options =
            ArmyKeeping::VARIANTS.iter().filter(|&&keeping| view.is_in_setup() || keeping != ArmyKeeping::Lasting);
        shown.push(Setting {
            path: ARMY_KEEPING,
            value: Value::Choice(rules.army_keeping().into(), options.map(Into::into).collect()),
        });
    }
    let mut rules = rules.clone();
    for choice in rules.choice_settings().iter().filter(|own| is_open(own.part, own.applies, own.fixed_at_start)) {
        shown.push(Setting { path: choice.path, value: Value::Choice(choice.get(), choice.options()) });
    }
    for switch in rules.switch_settings().iter().filter(|own| is_open(own.part, own.applies, own.fixed_at_start)) {
        shown.push(Setting { path: switch.path, value: Value::Switch(*switch.value) });
    }
    // The calendar's days are worked out from weekdays instead.
    for number in rules.number_settings().iter().filter(|own| !own.path.ends_with("days_later")) {
        if is_open(number.part, number.applies, number.path == "land.starting_locations") {
            shown.push(Setting { path: number.path, value: Value::Number(number.get(), *number.range.start() < 0) });
        }
    }
    shown
}

/// Reads those that the form was drawn with.
pub fn read(form: &Form, view: &View, part: RulesetPart, rules: &mut Ruleset) -> Result<()> {
    let paths: Vec<_> = shown(view, rules, part).iter().map(|setting| setting.path).collect();
    for mut number in rules.number_settings().into_iter().filter(|number| paths.contains(&number.path)) {
        number.set(form.check(number.path, number_in(form.get(number.path), number.range.clone()))?);
    }
    for switch in rules.switch_settings().into_iter().filter(|switch| paths.contains(&switch.path)) {
        *switch.value = form.is_filled(switch.path);
    }
    for mut choice in rules.choice_settings().into_iter().filter(|choice| paths.contains(&choice.path)) {
        choice.set(form.get(choice.path)).ok_or(FieldError::NotAChoice.at(choice.path))?;
    }
    if paths.contains(&ARMY_KEEPING) {
        rules.set_army_keeping(form.get(ARMY_KEEPING).parse().or(Err(FieldError::NotAChoice.at(ARMY_KEEPING)))?);
    }
    Ok(())
}
