//! The log, a turn at a time.

use super::*;
use crate::web::language::Message;

pub struct Chapter<'a> {
    pub title: String,
    pub entries: Vec<Entry<'a>>,
}

pub struct Entry<'a> {
    pub text: String,
    /// One of the game's turning points.
    pub weighty: bool,
    pub tally: Option<&'a Tally>,
}

impl Words<'_> {
    pub fn chapter<'e>(&self, events: &'e [Event]) -> Chapter<'e> {
        let (title, events) = match events {
            [first @ Event::Turn(..), rest @ ..] => (self.event(first), rest),
            _ => (self.v.t("fleet-setup").to_string(), events),
        };
        let entry = |event: &'e Event| Entry {
            text: self.event(event),
            weighty: matches!(
                event,
                Event::Crisis(_) | Event::Jumped | Event::Dealt | Event::Revealed(..) | Event::Ended(_)
            ),
            tally: if let Event::Counted(tally) = event { Some(tally) } else { None },
        };
        Chapter { title, entries: events.iter().map(entry).collect() }
    }

    /// None for an event that changes little.
    pub fn headline(&self, event: &Event) -> Option<String> {
        use Event::*;
        let matters = matches!(
            event,
            Crisis(_)
                | Changed(..)
                | Arrived(_)
                | Dealt
                | Revealed(..)
                | Titled(..)
                | Sent(..)
                | Damaged(_)
                | Boarder(_)
                | TimedOut(_)
        );
        matters.then(|| self.event(event))
    }

    fn by(&self, key: &str, seat: &Seat) -> Message {
        self.v.t(key).with("name", self.player(seat))
    }

    /// What a player did, or had done to them.
    fn event(&self, event: &Event) -> String {
        let did = |key, seat, what: String| self.by(key, seat).with("what", what);
        let message = match event {
            Event::Picked(seat, character) => did("fleet-log-picked", seat, self.name(&character.key)),
            Event::Turn(turn, seat) => self.by("fleet-turn-of", seat).with("number", turn),
            Event::Drew(seat, colours) => did("fleet-log-drew", seat, self.colours(colours)),
            Event::DrewDecree(seat) => self.by("fleet-log-decree", seat),
            Event::Discarded(seat, cards) => did(
                "fleet-log-discarded",
                seat,
                cards.iter().map(|card| self.skill(card)).collect::<Vec<_>>().join(", "),
            ),
            Event::Moved(seat, place) => return format!("{} → {}", self.player(seat), self.place(place)),
            Event::Sent(seat, location) => did("fleet-log-sent", seat, self.location(location)),
            Event::Used(seat, source) => did("fleet-log-used", seat, self.used_by(*seat).explained(source)),
            Event::Named(seat, other) => did("fleet-log-named", seat, self.player(other)),
            Event::Chose(seat, effects) => did("fleet-log-chose", seat, self.effects(effects)),
            Event::Aimed(seat, target) => did("fleet-log-aimed", seat, self.target(target)),
            Event::Titled(seat, title) => did("fleet-log-titled", seat, self.v.word("fleet_title", title).to_string()),
            Event::Inspected(seat, hull) => did("fleet-log-inspected", seat, self.hull(hull)),
            Event::Peeked(seat, deck, buried) => did(
                if *buried { "fleet-log-buried" } else { "fleet-log-peeked" },
                seat,
                self.v.word("fleet_deck", deck).to_string(),
            ),
            Event::PeekedAt(seat, other) => did("fleet-log-peeked-at", seat, self.player(other)),
            Event::Revealed(seat, power) => did("fleet-log-revealed", seat, self.name(&power.key)),
            Event::Stole(seat, other) => did("fleet-log-stole", seat, self.player(other)),
            Event::Replaced(seat) => self.by("fleet-log-replaced", seat),
            Event::Bequeathed(seat, other) => did("fleet-log-bequeathed", seat, self.player(other)),
            Event::TimedOut(seat) => self.by("fleet-log-timed-out", seat),
            Event::Relieved(seat, bot) => self.by(if *bot { "fleet-log-relieved" } else { "fleet-log-returned" }, seat),
            _ => return self.happening(event),
        };
        message.to_string()
    }

    fn explained(&self, source: &Source) -> String {
        let effects = match source {
            Source::Card(card) | Source::Power(card) => &card.effects,
            Source::Ability(character, which) => &character.ability(*which).effects,
            Source::Skill(card) if card.abilities().len() == 1 => &card.abilities()[0].effects,
            Source::Skill(_) | Source::Location(_) => return self.source(source),
        };
        format!("{}. {}", self.source(source), self.effects(effects))
    }

    /// What befell the fleet.
    fn happening(&self, event: &Event) -> String {
        let (v, about) = (self.v, |key, what: String| self.v.t(key).with("what", what).to_string());
        match event {
            Event::Dealt => v.t("fleet-log-dealt").to_string(),
            Event::Crisis(card) => about("fleet-log-crisis", self.name(&card.key)),
            Event::Unused(card) => about("fleet-log-unused", self.name(&card.key)),
            Event::Counted(tally) => self.demand(&tally.trial.check),
            Event::Rolled(roll) => self.roll(roll),
            &Event::Changed(resource, by, level) => {
                format!("{} → {level}", self.effects(&[Effect::Resource(resource, by)]))
            }
            Event::JumpTrack(space) => format!("{} → {space}", v.t("fleet-jump-track")),
            Event::Warheads(count) => format!("{} → {count}", v.t("fleet-warheads")),
            Event::Activated(icon) => v.word("fleet_icon", icon).to_string(),
            &Event::Placed(piece, count, area) => self.effects(&[Effect::Place(piece, count, area)]),
            Event::Flew(piece, count, from, to) => {
                format!("{}: {} → {}", self.pieces(piece, count), self.area(from), to.number())
            }
            &Event::Boarder(space) => self.target(&Target::Boarder(space)),
            Event::Destroyed(target) => about("fleet-log-destroyed", self.target(target)),
            Event::Lost(piece) => about("fleet-log-destroyed", self.piece(piece)),
            Event::CivilianLost(cargo) => about("fleet-log-civilian", self.cargo(cargo)),
            Event::FighterDamaged => about("fleet-log-damaged", self.piece(&Piece::Fighter)),
            Event::CarrierHit(area, wound) => about(
                "fleet-log-damaged",
                format!("{} ({})", self.target(&Target::Carrier(*area, 0)), v.word("fleet_wound", wound)),
            ),
            Event::Damaged(location) => about("fleet-log-damaged", self.location(location)),
            Event::Repaired(location) => about("fleet-log-repaired", self.location(location)),
            Event::FightersRepaired(count) => about("fleet-log-repaired", self.pieces(&Piece::Fighter, count)),
            Event::Jumped => v.t("fleet-log-jumped").to_string(),
            Event::Arrived(card) => format!(
                "{}. {} +{}",
                about("fleet-log-arrived", self.name(&card.key)),
                v.t("fleet-distance"),
                card.distance
            ),
            Event::Ended(outcome) => self.outcome(outcome),
            _ => unreachable!("{event:?} is a player's"),
        }
    }

    fn roll(&self, roll: &Roll) -> String {
        let shown =
            if roll.result == roll.die { roll.die.to_string() } else { format!("{} → {}", roll.die, roll.result) };
        let verdict = self.v.t(if roll.succeeds() { "fleet-log-roll-made" } else { "fleet-log-roll-missed" });
        verdict
            .with("what", self.v.word("fleet_occasion", &roll.occasion))
            .with("die", shown)
            .with("number", roll.needed)
            .to_string()
    }
}
