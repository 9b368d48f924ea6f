//! The styles that a new campaign starts from. Each is only a ruleset, and any setting can be changed afterwards.

use chrono::{NaiveTime, Weekday};
use strum::{EnumString, IntoStaticStr, VariantArray};

use super::{
    Award, BattleOutcome, Deed, EventDraw, LandChange, LandRules, Measure, MissionChoice, OutcomeRow, Ruleset, Team,
};
use crate::text::Text;
use crate::translations::stock_text;

const MISSIONS: [&str; 6] =
    ["Hold the centre", "Break through", "Seize the relay", "Burn the depots", "Rescue the pilot", "Last one standing"];

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, EnumString, IntoStaticStr, VariantArray)]
#[strum(serialize_all = "snake_case")]
pub enum Style {
    /// The rulebook.
    #[default]
    SecretOrders,
    /// The same map game, with a list for each game.
    CurrentEdition,
    League,
    TeamWar,
}

impl Style {
    pub fn rules(self) -> Ruleset {
        match self {
            Style::SecretOrders => Ruleset::standard(),
            Style::CurrentEdition => current_edition(),
            Style::League => league(),
            Style::TeamWar => team_war(),
        }
    }
}

fn current_edition() -> Ruleset {
    let mut rules = Ruleset { armies: false, lists_per_game: true, ..Ruleset::standard() };
    rules.games.sizes = vec![1000, 1000, 1250, 1250, 1500, 1500, 2000];
    rules.battles.house_rules.clear();
    rules.army.painting = false;
    rules.army.force_chart = false;
    rules.army.may_rework = true;
    rules
}

/// What the styles with no orders share: a bare map, a score and a last turn.
fn without_orders(changes_by: LandChange, last_turn: i32) -> Ruleset {
    let mut rules = Ruleset { lists_per_game: false, ..current_edition() };
    rules.games.actions = 0;
    rules.games.sizes = vec![1000];
    rules.land = LandRules {
        changes_by,
        bases: false,
        defeat: false,
        income: false,
        scouting: false,
        cities: false,
        keys: false,
        anomaly: false,
        storm: false,
        ..LandRules::default()
    };
    rules.victory.by_land = false;
    rules.victory.by_last_standing = false;
    rules.victory.by_objective = false;
    rules.victory.last_turn = last_turn;
    rules.score.enabled = true;
    rules.tie_breaks = vec![Measure::Wins, Measure::Locations];
    rules.awards = vec![
        Award { name: stock_text("Best general"), most: Some(Measure::Wins) },
        Award { name: stock_text("Best painted army"), most: None },
    ];
    rules
}

fn league() -> Ruleset {
    let mut rules = without_orders(LandChange::Claims, 8);
    rules.games.paired = true;
    rules.games.mission_choice = MissionChoice::ByTurn;
    rules.games.missions = stock_missions();
    rules.outcomes = vec![OutcomeRow { claims: 1, ..OutcomeRow::plain(BattleOutcome::Won) }];
    rules.calendar.turn_weeks = 1;
    rules.calendar.plan_around_club_night(Weekday::Thu, at(19, 0));
    rules
}

fn team_war() -> Ruleset {
    let mut rules = without_orders(LandChange::Influence, 6);
    rules.teams = Team::stock().take(2).collect();
    rules.games.logged = true;
    rules.games.at_locations = true;
    rules.outcomes = vec![
        OutcomeRow { influence: 2, ..OutcomeRow::plain(BattleOutcome::Won) },
        OutcomeRow { influence: 1, ..OutcomeRow::plain(BattleOutcome::Drawn) },
    ];
    rules.score.locations = 2;
    rules.score.land_each_turn = true;
    rules.deeds = vec![Deed { name: stock_text("Painted a unit"), points: 1, per_turn: 2 }];
    rules.events.draw = EventDraw::Everyone;
    rules.calendar.plan_games_only((Weekday::Sun, at(23, 59)), (Weekday::Mon, at(18, 0)));
    rules
}

fn at(hour: u32, minute: u32) -> NaiveTime {
    NaiveTime::from_hms_opt(hour, minute, 0).expect("it is a time of day")
}

pub(super) fn stock_missions() -> Vec<Text> {
    MISSIONS.map(stock_text).into()
}
