//! Rules text.

use super::*;
use crate::web::language::Message;

impl Words<'_> {
    pub fn effects(&self, effects: &[Effect]) -> String {
        if effects.is_empty() {
            return self.v.t("fleet-nothing").to_string();
        }
        effects.iter().map(|effect| self.effect(effect)).collect::<Vec<_>>().join("; ")
    }

    /// A card's text, with a line for each option and each outcome.
    pub fn lines(&self, effects: &[Effect]) -> Vec<String> {
        let lines = |effect: &Effect| match effect {
            Effect::Check(check) => [vec![self.demand(check)], self.outcomes(check)].concat(),
            Effect::Choose(who, one, other) if other.is_empty() => {
                vec![self.of("fleet-effect-may", who).with("what", self.effects(one)).to_string()]
            }
            Effect::Choose(who, one, other) => {
                let options =
                    (1..).zip([one, other]).map(|(number, option)| format!("{number}. {}", self.effects(option)));
                [self.of("fleet-effect-choose", who).to_string()].into_iter().chain(options).collect()
            }
            _ => vec![self.effect(effect)],
        };
        effects.iter().flat_map(lines).collect()
    }

    /// F25.
    pub fn icons(&self, card: &CardId) -> Option<String> {
        let icons = card.icons();
        (!icons.is_empty()).then(|| self.v.t("fleet-then").with("what", self.effects(&icons)).to_string())
    }

    pub fn demand(&self, check: &Check) -> String {
        self.v
            .t("fleet-effect-check")
            .with("number", check.difficulty)
            .with("what", self.colours(&check.colours))
            .to_string()
    }

    /// Passing goes without saying if it does nothing.
    pub fn outcomes(&self, check: &Check) -> Vec<String> {
        let outcome = |label: String, effects: &[Effect]| {
            (!effects.is_empty()).then(|| format!("{label}: {}", self.effects(effects)))
        };
        let partial = check
            .partial
            .as_ref()
            .and_then(|(least, effects)| outcome(format!("{least}–{}", check.difficulty - 1), effects));
        let [pass, fail] = ["fleet-on-pass", "fleet-on-fail"].map(|key| self.v.t(key).to_string());
        [outcome(pass, &check.pass), partial, outcome(fail, &check.fail)].into_iter().flatten().collect()
    }

    fn of(&self, key: &str, who: &Who) -> Message {
        self.v.t(key).with("who", self.who(who))
    }

    fn who(&self, who: &Who) -> String {
        let user = self.user.filter(|_| *who == Who::User);
        user.map_or_else(|| self.v.word("fleet_who", who).to_string(), |user| self.player(&user))
    }

    fn effect(&self, effect: &Effect) -> String {
        let (v, what) = (self.v, |key, what: String| self.v.t(key).with("what", what));
        let message = match effect {
            Effect::Resource(resource, by) => {
                return format!("{}\u{a0}{}", v.word("fleet_resource", resource), signed(*by));
            }
            Effect::JumpTrack(by) => return format!("{}\u{a0}{}", v.t("fleet-jump-track"), signed(*by)),
            Effect::Warheads(by) => return format!("{}\u{a0}{}", v.t("fleet-warheads"), signed(*by)),
            Effect::Place(Piece::Boarder, count, _) => return format!("+ {}", self.pieces(&Piece::Boarder, count)),
            Effect::Place(piece, count, area) => {
                return format!("+ {}, {}", self.pieces(piece, count), self.area(area));
            }
            Effect::Check(check) => return format!("{}. {}", self.demand(check), self.outcomes(check).join(". ")),
            Effect::Choose(..) => return self.lines(std::slice::from_ref(effect)).join(" "),
            Effect::Activate(icon) => v.word("fleet_icon", icon),
            Effect::Destroy(piece, count) => what("fleet-effect-destroy", self.pieces(piece, count)),
            Effect::Damage(frame, count) => v.word("fleet_damage", frame).with("count", count),
            Effect::Repair(Wreck::Location, _) => v.t("fleet-effect-repair"),
            Effect::Repair(Wreck::Fighter, count) => what("fleet-effect-refit", self.pieces(&Piece::Fighter, count)),
            Effect::Orders(count) => v.t("fleet-effect-orders").with("count", count),
            Effect::Attack(count) => v.t("fleet-effect-attack").with("count", count),
            Effect::PeekDeck(deck) => v.word("fleet_peek", deck),
            Effect::Roll(needed, success, failure) => what("fleet-effect-roll", self.effects(success))
                .with("number", needed)
                .with("other", self.effects(failure)),
            Effect::RemoveCard => v.t("fleet-effect-remove"),
            Effect::Modify(Quantity::Roll, by) => what("fleet-effect-roll-by", signed(*by)),
            Effect::Modify(Quantity::Difficulty, by) => what("fleet-effect-difficulty", signed(*by)),
            Effect::Modify(Quantity::HandLimit, by) => v.t("fleet-hand-limit").with("count", HAND_LIMIT + by),
            Effect::Modify(Quantity::ContributionCap, by) => v.t("fleet-cap").with("count", HAND_LIMIT + by),
            Effect::Reroll => v.t("fleet-effect-reroll"),
            Effect::OpenCheck => v.t("fleet-face-up"),
            Effect::Forbid(location) => what("fleet-effect-forbid", self.location(location)),
            Effect::Draw(who, stock, count) => self.draw(who, stock, *count),
            Effect::Discard(who, count) => self.of("fleet-effect-discard", who).with("count", count),
            Effect::Send(who, location) => {
                return format!("{} → {}", self.who(who), self.location(location));
            }
            Effect::Title(title, who) => self.of("fleet-effect-title", who).with("what", v.word("fleet_title", title)),
            Effect::Release(who) => self.of("fleet-effect-release", who),
            Effect::PeekLoyalty(viewer, who) => self.of("fleet-effect-peek", viewer).with("other", self.who(who)),
            Effect::Grant(who) => self.of("fleet-effect-grant", who),
        };
        message.to_string()
    }

    fn draw(&self, who: &Who, stock: &Stock, count: usize) -> Message {
        match stock {
            Stock::Skill(colour) => self.of("fleet-effect-draw", who).with("what", self.colours(&vec![*colour; count])),
            Stock::Any => self.of("fleet-effect-draw-any", who).with("count", count),
            Stock::Decree => self.of("fleet-effect-draw-decree", who).with("count", count),
        }
    }

    pub fn ability(&self, ability: &Ability) -> String {
        let condition = |condition: &Condition| match condition {
            Condition::At(location) => self.v.t("fleet-if-at").with("what", self.location(location)),
            Condition::Piloting => self.v.t("fleet-if-piloting"),
            Condition::Holds(title) => self.v.t("fleet-if-holds").with("what", self.v.word("fleet_title", title)),
            Condition::OwnTurn => self.v.t("fleet-if-own-turn"),
            Condition::OncePerTurn => self.v.t("fleet-if-once-a-turn"),
            Condition::OncePerGame => self.v.t("fleet-if-once-a-game"),
            Condition::On(occasion) => self.v.word("fleet_occasion", occasion),
        };
        let conditions: Vec<_> = ability.conditions.iter().map(|each| condition(each).to_string()).collect();
        let conditions = if conditions.is_empty() { String::new() } else { format!(" ({})", conditions.join("; ")) };
        format!("{}{conditions}. {}.", self.v.word("fleet_trigger", &ability.trigger), self.effects(&ability.effects))
    }

    /// F46: a skill card's repair is of the player's own location.
    pub fn skill_ability(&self, ability: &Ability) -> String {
        match ability.effects[..] {
            [Effect::Repair(Wreck::Location, _)] => self.v.t("fleet-effect-repair-here").to_string(),
            _ => self.ability(ability),
        }
    }

    pub fn skill_text(&self, card: &Skill) -> String {
        card.abilities().iter().map(|ability| self.skill_ability(ability)).collect::<Vec<_>>().join(" ")
    }
}
