//! The rules page, written from the ruleset in force.

use actix_web::HttpResponse;
use actix_web::http::header::ContentDisposition;
use askama::Template;
use chrono::NaiveTime;
use formats::ruleset;
use rules::campaign::{Casualty, CityTable, LocationKind, Offset, Phase, Victory, XpTable};
use rules::dice::Face;
use strum::VariantArray;

use crate::web::campaign::context::CampaignContext;
use crate::web::{Response, assets, markdown};
use crate::wording::{self, Message};

/// Each rule is up to two messages: `rule-O5` for what the club's rulebook says, and `rule-O5-default` for what fills its gaps.
const CHAPTERS: [(&str, &[&str]); 15] = [
    ("rules-teams", &["K1", "K2", "K3", "K4", "K5"]),
    ("rules-map", &["M1", "M2", "M3", "M4", "M5", "M6"]),
    ("rules-turn", &["T1", "T2", "T3", "T4"]),
    ("rules-orders", &["O1", "O2", "O3", "O4", "O5", "O6", "O7", "O8", "O9", "O10", "O11", "O12"]),
    ("rules-resolution", &["R1", "R2", "R3", "R4", "R5", "R6", "R7"]),
    ("rules-cities", &["C1", "C2", "C3", "C4", "C5", "C6"]),
    ("rules-games", &["G2", "G3", "G4", "G5", "G6", "U2"]),
    ("rules-battles", &["B1", "B2", "B3", "B4", "B5", "B6", "B7", "B8", "B9", "B10", "B11"]),
    ("rules-land", &["L6", "L1", "L2", "L3", "L4", "L5"]),
    ("rules-score", &["P1", "P2", "P3", "P4"]),
    ("rules-cards", &["E1", "E2", "E3"]),
    ("rules-bank", &["A1", "A2", "A3", "A4", "A5", "U3"]),
    ("rules-heroes", &["H1", "H2", "H3", "H4"]),
    ("rules-victory", &["V1", "V2", "V3", "V4"]),
    ("rules-secrets", &["S", "S1", "S2", "S3", "S4", "S5", "S6", "S7"]),
];
/// The game's own words, which the page explains, each with a rule that it goes with.
const WORDS: [(&str, &str); 16] = [
    ("curator", "T1"),
    ("turn", "T1"),
    ("location", "M1"),
    ("base", "M3"),
    ("bank", "A1"),
    ("city", "C1"),
    ("key", "R7"),
    ("anomaly", "M4"),
    ("objective", "V1"),
    ("hero", "O12"),
    ("roster", "B1"),
    ("chart", "B2"),
    ("claim", "L3"),
    ("influence", "L5"),
    ("deed", "P2"),
    ("card", "E1"),
];

#[derive(Template)]
#[template(path = "campaign/rules.html")]
struct RulesPage<'a> {
    cx: &'a CampaignContext,
    numbers: Vec<(&'static str, i64)>,
    pending: Option<String>,
}

/// With `?next`, the rules that await the next turn.
fn chosen_rules(mut cx: CampaignContext) -> CampaignContext {
    if cx.request.query.find("next").is_some() {
        cx.access.use_next_rules();
    }
    cx
}

pub async fn export(cx: CampaignContext) -> Response {
    let cx = chosen_rules(cx);
    Ok(HttpResponse::Ok()
        .content_type("application/toml; charset=utf-8")
        .insert_header(ContentDisposition::attachment(format!("{}-rules.toml", cx.access.info.slug)))
        .body(ruleset::write(&cx.view().rules)))
}

pub async fn show(cx: CampaignContext) -> Response {
    let pending = wording::house_rules::pending_rules(&cx.words());
    let cx = chosen_rules(cx);
    let rules = &cx.view().rules;
    let board = &cx.view().board;
    let count = |count: usize| i64::try_from(count).unwrap_or(i64::MAX);
    let numbers = vec![
        ("size", count(board.size())),
        ("keysOnMap", count(board.ids(|location| location.kind == LocationKind::Key).len())),
        ("cities", count(rules.map.cities_on(board.size()))),
        ("storm", rules.map.storm_lifts_on.into()),
        ("weeks", rules.calendar.turn_weeks.into()),
        ("ordersHours", rules.calendar.least_orders_hours),
        ("battlesDays", rules.calendar.least_battles_days),
        ("fortify", rules.fortify_points.into()),
        ("keyRoll", i32::from(rules.key_revealed_from).into()),
        ("cityPoints", rules.cities.battle_points.into()),
        ("garrison", rules.cities.garrison_points.into()),
        ("survives", i32::from(rules.cities.survives_from).into()),
        ("silence", rules.silence_confirms_hours),
        ("bank", rules.starting_bank.into()),
        ("above", count(rules.victory.locations_above)),
        ("toWin", count(rules.victory.locations_to_win())),
        ("anomalyTurns", rules.victory.anomaly_turns.into()),
        ("keys", count(rules.victory.keys)),
        ("keyTurns", rules.victory.key_turns.into()),
        ("retreat", rules.battles.retreat_multiple.into()),
        ("retreatXp", rules.army.retreat_xp.into()),
        ("startingPoints", rules.army.starting_points.into()),
        ("heroBattles", count(rules.army.hero_battles)),
        ("uniques", rules.army.uniques.into()),
        ("starting", count(rules.land.starting_locations)),
        ("most", rules.land.influence.most.into()),
        ("least", rules.land.influence.least.into()),
    ];
    cx.render(&RulesPage { cx: &cx, numbers, pending })
}

impl RulesPage<'_> {
    fn applies(&self, number: &str) -> bool {
        wording::rulebook::applies(&self.cx.view().rules, number)
    }

    fn words(&self) -> Vec<&'static str> {
        let has_objectives = self.cx.view().rules.is_won_by(Victory::Objective);
        WORDS
            .iter()
            .filter(|&&(word, rule)| self.applies(rule) && (word != "objective" || has_objectives))
            .map(|&(word, _)| word)
            .collect()
    }

    fn chapters(&self) -> Vec<(&'static str, Vec<&'static str>)> {
        let in_force = |number: &&str| self.applies(number);
        let chapters =
            CHAPTERS.map(|(title, numbers)| (title, numbers.iter().copied().filter(in_force).collect::<Vec<_>>()));
        chapters.into_iter().filter(|(_, numbers)| !numbers.is_empty()).collect()
    }

    /// A rule that reads otherwise with armies has a message for that, ending in `-armies`.
    fn rule(&self, number: &str, part: &str) -> Option<String> {
        if !wording::rulebook::has_text(&self.cx.view().rules, number, part) {
            return None;
        }
        let with_armies = Some(format!("rule-{number}{part}-armies"))
            .filter(|key| self.cx.view().rules.armies && self.cx.lang.has(key));
        let key = with_armies.unwrap_or(format!("rule-{number}{part}"));
        self.cx.lang.has(&key).then(|| self.filled(self.cx.lang.t(&key)))
    }

    fn filled(&self, message: Message) -> String {
        self.numbers.iter().fold(message, |message, &(name, value)| message.with(name, value)).to_string()
    }

    /// The steps of "How to play", each with the name of its picture in guide.svg, and its heading.
    fn guide(&self) -> Vec<(&'static str, String, String)> {
        let steps = wording::guide::steps(&self.cx.words()).into_iter();
        steps.map(|step| (step.picture, step.heading, self.filled(step.text))).collect()
    }

    /// Each phase with the day and time at which it ends, by this campaign's own rhythm.
    fn calendar(&self) -> Vec<(&'static str, String)> {
        let calendar = self.cx.view().rules.calendar;
        let day = calendar.orders_day;
        let time = calendar.orders_time;
        let until = |days_later: i64, time: NaiveTime| {
            let weekday = self
                .cx
                .lang
                .t("weekday-short")
                .with("day", (i64::from(day.num_days_from_monday()) + days_later) % 7 + 1);
            self.cx
                .lang
                .t("rules-until")
                .with("day", weekday)
                .with("time", time.format("%H:%M").to_string())
                .with("later", days_later)
                .to_string()
        };
        let after = |offset: Offset| until(offset.days_later, offset.time);
        let ends = [until(0, time), after(calendar.resolution), after(calendar.battles), after(calendar.summary)];
        let phases = wording::time::phases(&self.cx.view().rules);
        Phase::VARIANTS
            .iter()
            .zip(ends)
            .filter(|(phase, _)| phases.contains(phase))
            .map(|(&phase, end)| (phase.into(), end))
            .collect()
    }

    fn faces(&self) -> [Face; 6] {
        Face::ALL
    }

    fn casualties(&self, face: &Face) -> [Casualty; 3] {
        let tables = &self.cx.view().rules.army.casualties;
        [tables.units, tables.vehicles, tables.characters].map(|table| *face.row(&table))
    }

    fn xp_tables(&self) -> [(&'static str, XpTable); 2] {
        let rules = &self.cx.view().rules.army;
        [("hero", rules.hero_xp), ("unique", rules.unique_xp)]
    }

    fn tables(&self) -> &'static [CityTable] {
        CityTable::VARIANTS
    }

    fn terms(&self, table: &CityTable, face: &Face) -> String {
        wording::locations::city_terms(&self.cx.words(), face.row(self.cx.view().rules.cities.table(*table)))
    }
}
