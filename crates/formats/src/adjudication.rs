//! Plays a position through the rules and writes the outcome. See docs/adjudicate.md.

use std::cell::OnceCell;
use std::collections::BTreeMap;

use rules::campaign::{
    Battle, BattleId, Campaign, CityRoll, CityTerms, Closing, FoughtBattle, LocationId, Resolution, SeatId, SettledBy,
    Settlement, Side, TeamId, Verdict, resolve,
};
use rules::dice::{Dice, Face};
use serde_json::{Value, json};

use crate::position::{Position, PositionError};

pub struct Adjudication {
    pub outcome: Value,
    /// What is probably a mistake in the position, though it could be played.
    pub warnings: Vec<String>,
}

pub fn adjudicate(Position { mut campaign, dice, results }: Position) -> Result<Adjudication, PositionError> {
    let one_sided = campaign.board.one_sided().into_iter();
    let mut warnings: Vec<_> = one_sided
        .map(|(from, to)| format!("location {from} lists {to} as a neighbour, but {to} does not list {from}"))
        .collect();
    if let Some(outcome) = refusals(&campaign) {
        return Ok(Adjudication { outcome, warnings });
    }
    let dice = GivenDice { faces: dice, missing: OnceCell::new() };
    let resolution = resolve(&campaign, &dice);
    dice.check()?;
    campaign.apply_resolution(resolution.clone());
    let fought =
        campaign.turn.battles.values().map(|battle| fight(&campaign, battle, &results)).collect::<Result<_, _>>()?;
    let closing = campaign.close(fought, &dice);
    dice.check()?;
    let mut outcome = outcome(&campaign, &resolution, &closing);
    outcome["unused_results"] =
        json!(results.keys().filter(|id| !campaign.turn.battles.contains_key(&BattleId::At(**id))).collect::<Vec<_>>());
    warnings.extend(doubtful_results(&campaign, &results));
    Ok(Adjudication { outcome, warnings })
}

/// The battles that have no result, and the results that have no battle.
fn doubtful_results(campaign: &Campaign, results: &BTreeMap<LocationId, String>) -> Vec<String> {
    let battles = &campaign.turn.battles;
    let missing = battles.keys().filter(|&&id| result_of(results, id).is_none());
    let missing = missing.map(|id| format!("results.{id} is missing, so the battle for {id} counts as a draw"));
    let unused = results.keys().filter(|&&id| !battles.contains_key(&BattleId::At(id))).map(|id| {
        match battles.iter().find(|(_, battle)| battle.pairing.stakes.contains(id)) {
            Some((lowest, _)) => format!("results.{id} is not used: that battle goes by its lowest location, {lowest}"),
            None => format!("results.{id} is not used: there is no battle for {id}"),
        }
    });
    missing.chain(unused).collect()
}

fn result_of(results: &BTreeMap<LocationId, String>, battle: BattleId) -> Option<&str> {
    let BattleId::At(stake) = battle else { return None };
    results.get(&stake).map(String::as_str)
}

/// The position's dice. The first label that it lacks spoils the outcome.
struct GivenDice {
    faces: BTreeMap<String, Face>,
    missing: OnceCell<String>,
}

impl Dice for GivenDice {
    fn draw(&self, label: &str, _sides: usize) -> usize {
        self.faces.get(label).map(|face| face.index()).unwrap_or_else(|| {
            self.missing.get_or_init(|| label.into());
            0
        })
    }
}

impl GivenDice {
    fn check(&self) -> Result<(), PositionError> {
        self.missing
            .get()
            .map_or(Ok(()), |label| Err(PositionError::new("dice", format_args!("the roll {label} is missing"))))
    }
}

fn name(campaign: &Campaign, seat: SeatId) -> &str {
    &campaign.players[&seat].identity.army
}

fn refusals(campaign: &Campaign) -> Option<Value> {
    let errors = campaign.turn.sheets.iter().filter_map(|(&seat, sent)| {
        let (_, error) = campaign.order_options(seat).check(&sent.sheet).err()?;
        Some((name(campaign, seat), json!({ "rule": error.rule(), "fault": error })))
    });
    let reasons: BTreeMap<_, _> = errors.collect();
    (!reasons.is_empty()).then(|| json!({ "refused": reasons.keys().collect::<Vec<_>>(), "reasons": reasons }))
}

fn fight(
    campaign: &Campaign,
    battle: &Battle,
    results: &BTreeMap<LocationId, String>,
) -> Result<FoughtBattle, PositionError> {
    let id = battle.pairing.id();
    let verdict = match result_of(results, id) {
        None | Some("draw") => Verdict::Draw,
        Some(winner) => {
            let is_winner = |side: &Side| match *side {
                Side::Player(seat) => name(campaign, seat) == winner,
                Side::Locals => winner == "locals",
            };
            let not_a_side =
                || PositionError::new(format!("results.{id}"), format_args!("{winner:?} is not in this battle"));
            Verdict::Won(battle.contenders().into_iter().find(is_winner).ok_or_else(not_a_side)?)
        }
    };
    Ok(FoughtBattle { battle: battle.clone(), settlement: Settlement { verdict, by: SettledBy::Curator } })
}

fn outcome(campaign: &Campaign, resolution: &Resolution, closing: &Closing) -> Value {
    let name = |seat| name(campaign, seat);
    let battles = resolution.battles.iter().map(|battle| {
        let sides: Vec<_> = battle.sides.iter().map(|&seat| name(seat)).collect();
        json!({ "stakes": battle.stakes, "sides": sides, "points": battle.points, "locals": battle.locals })
    });
    let mut scouted: BTreeMap<_, Vec<_>> = BTreeMap::new();
    for (seat, id) in resolution.scouted() {
        scouted.entry(name(seat)).or_default().push(id);
    }
    let lands = |seat| campaign.board.land_ids(TeamId::solo(seat));
    let victories: BTreeMap<_, _> =
        closing.contenders.iter().map(|winner| (name(SeatId(winner.team.0)), &winner.victories)).collect();
    json!({
        "refused": [],
        "captured": object(resolution.taken().map(|advance| (advance.to, name(advance.seat)))),
        "battles": battles.collect::<Value>(),
        "fortified": object(resolution.fortified(&campaign.rules).into_iter().map(|(seat, points)| (name(seat), points))),
        "scouted": scouted,
        "revealed": resolution.searches.iter().filter(|search| search.revealed).map(|search| search.key).collect::<Vec<_>>(),
        "cities": cities(resolution, closing),
        "owners": object(campaign.active_players().map(|(seat, _)| (name(seat), lands(seat)))),
        "income": object(closing.incomes.iter().map(|(&seat, income)| (name(seat), income.total()))),
        "defeated": closing.defeats.iter().map(|defeat| name(defeat.seat())).collect::<Value>(),
        "winners": victories.keys().collect::<Vec<_>>(),
        "victories": victories,
        "causes": object(resolution.battles.iter().map(|battle| (battle.id(), json!({ "rule": battle.cause.rule(), "cause": battle.cause })))),
    })
}

fn cities(resolution: &Resolution, closing: &Closing) -> BTreeMap<LocationId, Value> {
    let change = |city_roll: &CityRoll| match city_roll.terms {
        CityTerms::Battle { .. } => None,
        CityTerms::Razed => Some(json!("razed")),
        CityTerms::Treaty { percent, garrison, .. } => Some(
            json!({ "percent": percent, "garrison": garrison, "building": city_roll.building.as_ref().map(|roll| roll.face) }),
        ),
    };
    let talked = resolution
        .negotiations
        .iter()
        .filter_map(|negotiation| Some((negotiation.advance.to, change(&negotiation.city_roll)?)));
    let conquered =
        closing.cities.iter().map(|city| (city.city, city.fate.treaty().and_then(change).unwrap_or(json!("razed"))));
    talked.chain(conquered).collect()
}

fn object<K: Ord, V>(entries: impl Iterator<Item = (K, V)>) -> BTreeMap<K, V> {
    entries.collect()
}
