//! The lists of a ruleset, such as its teams or its cards, as rows of fields. list_forms.rs reads them back.

use rules::campaign::{
    Award, BattleOutcome, Card, CardPlace, Colour, Deed, Emblem, MAX_ROWS, MAX_TEAMS, Measure, OutcomeRow, Reach,
    Ruleset, RulesetPart, Team, Victory,
};
use rules::text::Text;
use strum::VariantArray;

use crate::web::campaign::context::CampaignContext;

/// What "more rows" adds.
const MORE_ROWS: usize = 5;

pub struct Field {
    pub name: &'static str,
    /// A message's key.
    pub label: &'static str,
    pub kind: FieldKind,
    /// For a box, anything but empty ticks it.
    pub value: String,
}

pub enum FieldKind {
    Line,
    Paragraph,

    Tick,
    /// Each option's value and label.
    Choice(Vec<(&'static str, String)>),
}

/// A list's items, and blank rows after them.
pub fn with_room<'a, T>(cx: &CampaignContext, items: &'a [T]) -> Vec<Option<&'a T>> {
    let posted = cx.posted();
    let shown = posted.rows().len() + if posted.is_preview() { MORE_ROWS } else { 0 };
    let blank = if items.is_empty() { 2 } else { 1 };
    (0..shown.max(items.len() + blank).min(MAX_ROWS)).map(|row| items.get(row)).collect()
}

/// None for a part that has no such list, as the rules are.
pub fn rows(cx: &CampaignContext, rules: &Ruleset, part: RulesetPart) -> Option<Vec<Vec<Field>>> {
    let drawer = RowDrawer { cx, rules };
    Some(match part {
        RulesetPart::Teams => drawer.teams(),
        RulesetPart::Missions if rules.games.lists_missions() => with_room(cx, &rules.games.missions)
            .into_iter()
            .map(|name| vec![drawer.name("field-mission", name)])
            .collect(),
        RulesetPart::Outcomes => {
            (1..).zip(with_room(cx, &rules.outcomes)).map(|(order, row)| drawer.outcome(order, row)).collect()
        }
        RulesetPart::Deeds => with_room(cx, &rules.deeds).into_iter().map(|deed| drawer.deed(deed)).collect(),
        RulesetPart::Awards => with_room(cx, &rules.awards).into_iter().map(|award| drawer.award(award)).collect(),
        RulesetPart::Cards => with_room(cx, &rules.cards).into_iter().map(|card| drawer.card(card, false)).collect(),
        RulesetPart::Events if !rules.events.deck_in_use().is_empty() => {
            with_room(cx, &rules.events.deck).into_iter().map(|card| drawer.card(card, true)).collect()
        }
        RulesetPart::Victory
            if rules.is_won_by(Victory::LastTurn) || rules.score.enabled || !rules.tie_breaks.is_empty() =>
        {
            let tie_break =
                |measure: Option<&Measure>| vec![drawer.measure("field-tie-break", "field-no-more", measure.copied())];
            with_room(cx, &rules.tie_breaks).into_iter().map(tie_break).collect()
        }
        _ => return None,
    })
}

fn number(name: &'static str, label: &'static str, value: Option<i32>) -> Field {
    Field { name, label, kind: FieldKind::Line, value: value.map(|number| number.to_string()).unwrap_or_default() }
}

/// Blank for 0.
fn amount(name: &'static str, label: &'static str, value: Option<i32>) -> Field {
    number(name, label, value.filter(|&number| number != 0))
}

struct RowDrawer<'a> {
    cx: &'a CampaignContext,
    rules: &'a Ruleset,
}

impl RowDrawer<'_> {
    fn name(&self, label: &'static str, text: Option<&Text>) -> Field {
        Field {
            name: "name",
            label,
            kind: FieldKind::Line,
            value: text.map_or("", |text| self.cx.lang.text(text)).into(),
        }
    }

    /// `blank` is the label of an option for none. Each value is labelled by the message `NAME-CODE`.
    fn choice<T: Copy + Into<&'static str>>(
        &self,
        (name, label): (&'static str, &'static str),
        blank: Option<&str>,
        all: &[T],
        chosen: Option<T>,
    ) -> Field {
        let lang = self.cx.lang;
        let blank = blank.map(|key| ("", lang.t(key).to_string()));
        let options =
            blank.into_iter().chain(all.iter().map(|value| ((*value).into(), lang.word(name, value).to_string())));
        Field { name, label, kind: FieldKind::Choice(options.collect()), value: chosen.map_or("", Into::into).into() }
    }

    fn measure(&self, label: &'static str, blank: &str, chosen: Option<Measure>) -> Field {
        let offered =
            Measure::VARIANTS.iter().copied().filter(|&measure| self.rules.counts(measure) || Some(measure) == chosen);
        self.choice(("measure", label), Some(blank), &Vec::from_iter(offered), chosen)
    }

    /// Their number is fixed at the start. A blank row has a look that no team has yet.
    fn teams(&self) -> Vec<Vec<Field>> {
        let teams = &self.rules.teams;
        let mut colours =
            Colour::VARIANTS.iter().copied().filter(|&colour| teams.iter().all(|team| team.colour != colour));
        let mut emblems =
            Emblem::VARIANTS.iter().copied().filter(|&emblem| teams.iter().all(|team| team.emblem != emblem));
        let row = |team: Option<&Team>| {
            vec![
                self.name("field-team-name", team.map(|team| &team.name)),
                self.choice(
                    ("colour", "field-colour"),
                    None,
                    Colour::VARIANTS,
                    team.map(|team| team.colour).or_else(|| colours.next()),
                ),
                self.choice(
                    ("emblem", "field-emblem"),
                    None,
                    Emblem::VARIANTS,
                    team.map(|team| team.emblem).or_else(|| emblems.next()),
                ),
            ]
        };
        let most = if self.cx.view().is_in_setup() { MAX_TEAMS } else { teams.len() };
        with_room(self.cx, teams).into_iter().take(most).map(row).collect()
    }

    fn outcome(&self, order: i32, row: Option<&OutcomeRow>) -> Vec<Field> {
        let rules = self.rules;
        let holds_more = if row.is_some_and(|row| row.opponent_holds_more) { "on" } else { "" };
        let fields = [
            Some(self.choice(
                ("outcome_result", "field-result"),
                Some("field-unused-row"),
                BattleOutcome::VARIANTS,
                row.map(|row| row.result),
            )),
            Some(number("order", "field-order", Some(order))),
            (rules.games.victory_points || row.is_some_and(|row| row.margin.is_some()))
                .then(|| number("margin", "setting-outcomes_margin", row.and_then(|row| row.margin))),
            Some(number(
                "at_most",
                "setting-outcomes_opponent_holds_at_most",
                row.and_then(|row| row.opponent_holds_at_most),
            )),
            Some(Field {
                name: "holds_more",
                label: "field-holds-more",
                kind: FieldKind::Tick,
                value: holds_more.into(),
            }),
            rules.has_claims().then(|| amount("claims", "setting-outcomes_claims", row.map(|row| row.claims))),
            rules
                .has_influence()
                .then(|| amount("influence", "setting-outcomes_influence", row.map(|row| row.influence))),
            rules.score.enabled.then(|| amount("score", "setting-outcomes_score", row.map(|row| row.score))),
            Some(amount("bank", "setting-outcomes_bank", row.map(|row| row.bank))),
        ];
        fields.into_iter().flatten().collect()
    }

    fn deed(&self, deed: Option<&Deed>) -> Vec<Field> {
        vec![
            self.name("setting-deeds_name", deed.map(|deed| &deed.name)),
            number("points", "setting-deeds_points", deed.map(|deed| deed.points)),
            amount("per_turn", "setting-deeds_per_turn", deed.map(|deed| deed.per_turn)),
        ]
    }

    fn award(&self, award: Option<&Award>) -> Vec<Field> {
        vec![
            self.name("setting-awards_name", award.map(|award| &award.name)),
            self.measure("field-award-for", "award-picked", award.and_then(|award| award.most)),
        ]
    }

    /// An event is for whom the deck says, and is never bought.
    fn card(&self, card: Option<&Card>, is_event: bool) -> Vec<Field> {
        let text = card.and_then(|card| card.rule.as_ref());
        let fields = [
            Some(self.name("setting-cards_name", card.map(|card| &card.name))),
            Some(Field { name: "text", kind: FieldKind::Paragraph, ..self.name("setting-cards_rule", text) }),
            (!is_event).then(|| {
                self.choice(
                    ("card_place", "field-card-place"),
                    None,
                    CardPlace::VARIANTS,
                    card.map(|card| card.lies_on),
                )
            }),
            (!is_event).then(|| {
                self.choice(
                    ("reach", "setting-cards_reach"),
                    Some("field-usual-reach"),
                    Reach::VARIANTS,
                    card.map(|card| card.reach),
                )
            }),
            Some(amount("size", "setting-cards_size", card.map(|card| card.size))),
            self.rules.score.enabled.then(|| amount("score", "setting-cards_score", card.map(|card| card.score))),
            Some(amount("income", "setting-cards_income", card.map(|card| card.income))),
            (!is_event).then(|| amount("price", "setting-cards_price", card.map(|card| card.price))),
            Some(amount("turns", "setting-cards_turns", card.map(|card| card.turns))),
        ];
        fields.into_iter().flatten().collect()
    }
}
