//! The deadline that a curator may move, and the field for it. Several forms have one.

use rules::campaign::{Phase, RuleError, View, wall_time};
use serde::Deserialize;

use crate::web::error::Cause;
use crate::web::form::{DateTime, ErrorFields, TIME_FORMAT};

#[derive(Deserialize)]
pub struct DeadlineForm {
    pub deadline: DateTime,
}

impl ErrorFields for DeadlineForm {
    fn field_for(cause: Cause) -> Option<impl Into<String>> {
        matches!(cause, Cause::Rules(RuleError::DeadlinePast | RuleError::DeadlineTooSoon(_))).then_some("deadline")
    }
}

/// The phase whose deadline can be moved now, and that deadline as a form spells it.
pub fn movable(view: &View) -> Option<(Phase, String)> {
    let is_revealed = view.resolution.is_some() || view.rules.is_games_only();
    if view.stage.is_over() || (view.sheets_final && !is_revealed) {
        return None;
    }
    let calendar = view.rules.calendar;
    let usual = || calendar.deadlines_from(view.rules.first_deadline(wall_time(view.zone, view.now)));
    let phase = if is_revealed { Phase::Battles } else { Phase::Orders };
    Some((phase, view.deadlines.unwrap_or_else(usual).of(phase).format(TIME_FORMAT).to_string()))
}
