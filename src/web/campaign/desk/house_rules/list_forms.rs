//! Reading the rows that list_fields.rs draws. A row with no name, or no result, is left out.

use rules::campaign::{
    Award, BattleOutcome, Card, CardPlace, Colour, Deed, Emblem, MAX_RULE_LEN, Measure, OutcomeRow, Reach, Ruleset,
    RulesetPart, Team, bounds,
};
use rules::text::Text;
use serde::Deserialize;
use serde::de::DeserializeOwned;

use crate::web::Result;
use crate::web::error::FieldError;
use crate::web::form::{
    Form, IncomeInput, InfluenceInput, Name, Number, Optional, Picked, PointsInput, RequiredText, ScoreInput,
    SizeChangeInput, SkillInput, Tick, TurnInput, VictoryPointsInput,
};

#[derive(Deserialize)]
struct NameRow {
    name: Name,
}

#[derive(Deserialize)]
struct TeamRow {
    name: Name,
    colour: Picked<Colour>,
    emblem: Picked<Emblem>,
}

#[derive(Deserialize)]
struct OutcomeFields {
    outcome_result: Picked<BattleOutcome>,
    order: Optional<PointsInput>,
    margin: Optional<VictoryPointsInput>,
    at_most: Optional<Number<0, { *bounds::LOCATIONS.end() }>>,
    holds_more: Tick,
    claims: Optional<Number<0, { *bounds::CLAIMS.end() }>>,
    influence: Optional<InfluenceInput>,
    score: Optional<ScoreInput>,
    bank: Optional<SizeChangeInput>,
}

#[derive(Deserialize)]
struct DeedRow {
    name: Name,
    points: SkillInput,
    per_turn: Optional<Number<0, { *bounds::DEEDS.end() }>>,
}

#[derive(Deserialize)]
struct AwardRow {
    name: Name,
    measure: Optional<Picked<Measure>>,
}

#[derive(Deserialize)]
struct TieBreakRow {
    measure: Picked<Measure>,
}

#[derive(Deserialize)]
struct CardRow {
    name: Name,
    text: Optional<RequiredText<MAX_RULE_LEN>>,
    card_place: Optional<Picked<CardPlace>>,
    reach: Optional<Picked<Reach>>,
    size: Optional<SizeChangeInput>,
    score: Optional<ScoreInput>,
    income: Optional<IncomeInput>,
    price: Optional<PointsInput>,
    turns: Optional<TurnInput>,
}

/// Those whose field `key` is filled in. One that has only its other fields typed in is refused, so that nothing is lost.
fn rows<T: DeserializeOwned>(form: &Form, key: &str, typed: &[&str]) -> Result<Vec<T>> {
    let read = |row: Form| match row.is_filled(key) {
        _ if row.is_filled("remove") => None,
        true => Some(row.read()),
        false => typed.iter().any(|field| row.is_filled(field)).then(|| row.check(key, Err(FieldError::Missing))),
    };
    form.rows().into_values().filter_map(read).collect()
}

/// For a part whose form has rows.
pub fn read(form: &Form, part: RulesetPart, rules: &mut Ruleset) -> Result<()> {
    let old = rules.clone();
    match part {
        RulesetPart::Teams => {
            let team = |TeamRow { name, colour, emblem }| Team {
                name: Text::retyped(name.0, old.teams.iter().map(|team| &team.name)),
                colour: colour.0,
                emblem: emblem.0,
            };
            rules.teams = rows(form, "name", &[])?.into_iter().map(team).collect();
        }
        RulesetPart::Missions => {
            let mission = |NameRow { name }| Text::retyped(name.0, &old.games.missions);
            rules.games.missions = rows(form, "name", &[])?.into_iter().map(mission).collect();
        }
        RulesetPart::Outcomes => {
            rules.outcomes = outcomes(rows(form, "outcome_result", &["claims", "influence", "score", "bank"])?)
        }
        RulesetPart::Deeds => {
            let deed = |DeedRow { name, points, per_turn }| Deed {
                name: Text::retyped(name.0, old.deeds.iter().map(|deed| &deed.name)),
                points: points.0,
                per_turn: per_turn.0.unwrap_or(0),
            };
            rules.deeds = rows(form, "name", &["points"])?.into_iter().map(deed).collect();
        }
        RulesetPart::Awards => {
            let award = |AwardRow { name, measure }| Award {
                name: Text::retyped(name.0, old.awards.iter().map(|award| &award.name)),
                most: measure.0,
            };
            rules.awards = rows(form, "name", &[])?.into_iter().map(award).collect();
        }
        RulesetPart::Cards => rules.cards = cards(form, &old.cards)?,
        RulesetPart::Events => rules.events.deck = cards(form, &old.events.deck)?,
        _ => {
            rules.tie_breaks =
                rows(form, "measure", &[])?.into_iter().map(|TieBreakRow { measure }| measure.0).collect()
        }
    }
    Ok(())
}

/// In the order that was typed, but a row that an earlier one would hide is put just before that one.
fn outcomes(mut typed: Vec<OutcomeFields>) -> Vec<OutcomeRow> {
    typed.sort_by_key(|row| row.order.0.unwrap_or(i32::MAX));
    let mut table: Vec<OutcomeRow> = Vec::new();
    for fields in typed {
        let row = OutcomeRow {
            result: fields.outcome_result.0,
            margin: fields.margin.0,
            opponent_holds_at_most: fields.at_most.0,
            opponent_holds_more: fields.holds_more.0,
            claims: fields.claims.0.unwrap_or(0),
            influence: fields.influence.0.unwrap_or(0),
            bank: fields.bank.0.unwrap_or(0),
            score: fields.score.0.unwrap_or(0),
        };
        table.insert(table.iter().position(|earlier| earlier.covers(&row)).unwrap_or(table.len()), row);
    }
    table
}

fn cards(form: &Form, old: &[Card]) -> Result<Vec<Card>> {
    let card = |row: CardRow| {
        let name = Text::retyped(row.name.0, old.iter().map(|card| &card.name));
        let lies_on = row.card_place.0.unwrap_or_default();
        Card {
            rule: row.text.0.map(|typed| Text::retyped(typed, old.iter().flat_map(|card| &card.rule))),
            income: row.income.0.unwrap_or(0),
            // Only a rules file sets this.
            fortification: old.iter().find(|card| card.name == name).map_or(0, |card| card.fortification),
            price: row.price.0.unwrap_or(0),
            score: row.score.0.unwrap_or(0),
            size: row.size.0.unwrap_or(0),
            turns: row.turns.0.unwrap_or(0),
            lies_on,
            reach: row.reach.0.unwrap_or(lies_on.reaches()[0]),
            name,
        }
    };
    Ok(rows(form, "name", &["text"])?.into_iter().map(card).collect())
}
