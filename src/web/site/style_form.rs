//! What New campaign asks of each style, read into its ruleset.

use chrono::Weekday;
use maps::{MapKind, MapSpec};
use rules::campaign::{RuleError, Ruleset, Style, Team};
use rules::text::Text;
use serde::Deserialize;

use crate::web::Result;
use crate::web::error::{Cause, FormError};
use crate::web::form::{Form, LongText, Name, Number, Optional, Parse, Picked, Tick, TimeOfDay, TurnInput};

#[derive(Deserialize)]
struct ArmiesForm {
    armies: Tick,
}

#[derive(Deserialize)]
struct LengthForm {
    /// A name on each line.
    teams: LongText,
    /// Blank for no set end.
    turns: Optional<TurnInput>,
    weeks: Number<1, 12>,
}

#[derive(Deserialize)]
struct NightForm {
    night_day: Picked<Weekday>,
    night_time: TimeOfDay,
}

/// The map that a style is first shown with.
pub fn usual_map(style: Style) -> MapSpec {
    let (kind, locations, starts) = match style {
        Style::SecretOrders | Style::CurrentEdition => (MapKind::Island, Ruleset::standard().map.locations, 6),
        Style::League => (MapKind::Hexes, 48, 8),
        Style::TeamWar => (MapKind::Stars, 12, 2),
    };
    MapSpec { kind, seed: rand::random(), locations, starts }
}

pub fn read(form: &Form, style: Style) -> Result<Ruleset> {
    let mut rules = style.rules();
    if style == Style::SecretOrders {
        rules.armies = form.read::<ArmiesForm>()?.armies.0;
    }
    if rules.has_orders() {
        return Ok(rules);
    }
    let LengthForm { teams, turns, weeks } = form.read()?;
    rules.teams = form.check("teams", teams_named(&teams.0))?;
    rules.victory.last_turn = turns.0.unwrap_or(0);
    let [_, games_end, turn_ends] = rules.calendar.weekdays();
    rules.calendar.turn_weeks = weeks.0;
    if rules.has_club_night() {
        let NightForm { night_day, night_time } = form.read()?;
        rules.calendar.plan_around_club_night(night_day.0, night_time.0);
    } else {
        rules.calendar.plan_games_only(games_end, turn_ends);
    }
    let at_teams = |error| FormError { cause: Cause::Rules(RuleError::Ruleset(error)), field: Some("teams".into()) };
    rules.check().map_err(at_teams)?;
    Ok(rules)
}

/// Each gets the next of the stock's colours and emblems.
fn teams_named(typed: &str) -> std::result::Result<Vec<Team>, crate::web::error::FieldError> {
    let stock: Vec<_> = Team::stock().collect();
    let names = typed.split(if typed.contains('\n') { '\n' } else { ',' }).filter(|name| !name.trim().is_empty());
    let team = |(name, look): (&str, &Team)| {
        Ok(Team { name: Text::retyped(Name::parse(name)?, stock.iter().map(|team| &team.name)), ..look.clone() })
    };
    names.zip(stock.iter().cycle()).map(team).collect()
}
