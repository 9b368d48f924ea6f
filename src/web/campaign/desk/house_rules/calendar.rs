//! The calendar's form: a weekday and a time for each deadline, and the dates that they give.

use askama::Template;
use chrono::{NaiveTime, Timelike, Weekday};
use rules::campaign::{Calendar, Deadlines, Phase, Ruleset, RulesetPart, TurnNumber, WallTime, wall_time};
use strum::VariantArray;

use super::part_form;
use super::settings::{self, Setting, Value};
use crate::urls::Page;
use crate::web::campaign::context::CampaignContext;
use crate::web::error::{FieldError, WebError};
use crate::web::form::{Form, Parse, TimeOfDay, number_in};
use crate::web::{Response, Result, html};
use crate::wording;

/// The names of the fields for each phase's weekday and time.
const FIELDS: [(&str, &str); 4] = [
    ("calendar.orders_day", "calendar.orders_time"),
    ("calendar.resolution.day", "calendar.resolution.time"),
    ("calendar.battles.day", "calendar.battles.time"),
    ("calendar.summary.day", "calendar.summary.time"),
];

const NIGHT_FIELDS: (&str, &str) = ("calendar.night_day", "calendar.night_time");

#[derive(Template)]
#[template(path = "desk/calendar.html")]
struct CalendarPage<'a> {
    cx: &'a CampaignContext,
    rules: &'a Ruleset,
    /// The next two turns by the form as it stands, or why it would be refused.
    preview: std::result::Result<[TurnDates; 2], String>,
}

struct TurnDates {
    turn: TurnNumber,
    deadlines: Deadlines,
    night: Option<WallTime>,
}

struct DeadlineRow {
    phase: Phase,
    day_field: &'static str,
    time_field: &'static str,
    /// From 0 for Monday.
    day: u32,
    time: String,
}

pub fn show(cx: &CampaignContext) -> Response {
    let preview = match rules_as_typed(cx) {
        Ok(rules) => Ok(next_turns(cx, &rules)),
        Err(WebError::Form(error)) => Err(error.explain(cx.lang).text),
        Err(other) => return Err(other),
    };
    cx.render(&CalendarPage { cx, rules: cx.view().latest_rules(), preview })
}

fn rules_as_typed(cx: &CampaignContext) -> Result<Ruleset> {
    let mut rules = cx.view().latest_rules().clone();
    if !cx.posted().is_blank() {
        part_form::read(cx, RulesetPart::Calendar, &mut rules)?;
        rules.check().map_err(rules::campaign::RuleError::Ruleset)?;
    }
    Ok(rules)
}

fn next_turns(cx: &CampaignContext, rules: &Ruleset) -> [TurnDates; 2] {
    let view = cx.view();
    let calendar = rules.calendar;
    let in_force = view.rules.calendar;
    let first = match view.deadlines {
        None => calendar.deadlines_from(rules.first_deadline(wall_time(view.zone, view.now))),
        Some(deadlines) if view.is_in_setup() => calendar.deadlines_from(calendar.aligned(deadlines.orders, in_force)),
        Some(deadlines) => rules.next_deadlines(deadlines, in_force, deadlines.summary),
    };
    let turn = view.turn + i32::from(!view.is_in_setup());
    let dates = |(turn, deadlines)| TurnDates {
        turn,
        deadlines,
        night: rules.has_club_night().then(|| calendar.night(deadlines)),
    };
    [(turn, first), (turn + 1, rules.next_deadlines(first, calendar, first.summary))].map(dates)
}

/// A time that is left as it was keeps its seconds.
fn read_weekday(
    form: &Form,
    (day_field, time_field): (&str, &str),
    (_, time): (Weekday, NaiveTime),
) -> Result<(Weekday, NaiveTime)> {
    let number: u8 = form.check(day_field, number_in(form.get(day_field), 0..=6))?;
    let day = Weekday::try_from(number).or(Err(FieldError::NotAChoice.at(day_field)))?;
    let new = form.check(time_field, TimeOfDay::parse(form.get(time_field)))?;
    Ok((day, if time.with_second(0) == Some(new) { time } else { new }))
}

/// `calendar` has the form's numbers already. What is left as it was stays exactly so, as a rules file can set seconds
/// and days that this form cannot.
pub fn read(form: &Form, rules: &Ruleset, calendar: &mut Calendar) -> Result<()> {
    let old = rules.calendar;
    let mut typed = weekdays(&old);
    for ((phase, fields), end) in Phase::VARIANTS.iter().zip(FIELDS).zip(&mut typed) {
        if wording::time::phases(rules).contains(phase) {
            *end = read_weekday(form, fields, *end)?;
        }
    }
    let old_night = (old.night_day, old.night_time);
    let night = if rules.games.paired { read_weekday(form, NIGHT_FIELDS, old_night)? } else { old_night };
    (calendar.night_day, calendar.night_time) = night;
    let [orders, later @ ..] = typed;
    let is_unchanged = typed == weekdays(&old);
    if is_unchanged && calendar.club_night && (night != old_night || !old.club_night) && !rules.has_orders() {
        calendar.plan_around_club_night(night.0, night.1);
    } else if is_unchanged && calendar.turn_weeks == old.turn_weeks {
        return Ok(());
    } else if rules.is_games_only() {
        calendar.plan_games_only(later[1], later[2]);
    } else {
        (calendar.orders_day, calendar.orders_time) = orders;
        calendar.set_weekdays(later);
        calendar.fit_least_times();
    }
    Ok(())
}

fn weekdays(calendar: &Calendar) -> [(Weekday, NaiveTime); 4] {
    let [resolution, battles, summary] = calendar.weekdays();
    [(calendar.orders_day, calendar.orders_time), resolution, battles, summary]
}

impl CalendarPage<'_> {
    fn rows(&self) -> Vec<DeadlineRow> {
        let rows = Phase::VARIANTS.iter().zip(FIELDS).zip(weekdays(&self.rules.calendar));
        let rows = rows.filter(|((phase, _), _)| wording::time::phases(self.rules).contains(phase));
        rows.map(|((&phase, (day_field, time_field)), (day, time))| DeadlineRow {
            phase,
            day_field,
            time_field,
            day: day.num_days_from_monday(),
            time: time.format("%H:%M").to_string(),
        })
        .collect()
    }

    /// Those that few clubs change.
    fn further_numbers(&self) -> Vec<(&'static str, i32)> {
        let number = |setting: Setting| match setting.value {
            Value::Number(number, _) if setting.path != "calendar.turn_weeks" => Some((setting.path, number)),
            _ => None,
        };
        settings::shown(self.cx.view(), self.rules, RulesetPart::Calendar).into_iter().filter_map(number).collect()
    }
}
