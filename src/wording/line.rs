//! A sentence about the campaign, and a list of them under a title.

use rules::campaign::{SeatId, TeamId};
use rules::dice::Roll;

use crate::wording::{Language, Message, Words};

/// A fact with its reason: whom it concerns, the dice behind it, and the rule to link to.
pub struct Line {
    pub text: String,
    pub seat: Option<SeatId>,
    /// Each after what it was rolled for.
    pub rolls: Vec<(String, Roll)>,
    pub rule: Option<&'static str>,
}

pub struct Section {
    pub title: String,
    pub lines: Vec<Line>,
}

impl Line {
    pub fn new(text: impl ToString) -> Line {
        Line { text: text.to_string(), seat: None, rolls: Vec::new(), rule: None }
    }

    pub(super) fn of(self, seat: SeatId) -> Line {
        Line { seat: Some(seat), ..self }
    }

    /// It gets the team's emblem, which each of its players has.
    pub(super) fn of_team(self, words: &Words, team: TeamId) -> Line {
        Line { seat: words.view.teams.get(&team).and_then(|team| team.seats.first().copied()), ..self }
    }

    pub(super) fn by(self, rule: &'static str) -> Line {
        Line { rule: Some(rule), ..self }
    }

    pub(super) fn rolled(mut self, purpose: Message, roll: &Roll) -> Line {
        self.rolls.push((purpose.to_string(), roll.clone()));
        self
    }

    /// With a further sentence.
    pub(super) fn and(self, more: impl ToString) -> Line {
        Line { text: format!("{} {}", self.text, more.to_string()).trim().into(), ..self }
    }
}

impl Section {
    /// Takes each title's key, and leaves out the sections that have no lines.
    pub(super) fn list<const N: usize>(lang: Language, sections: [(&str, Vec<Line>); N]) -> Vec<Section> {
        let filled = sections.into_iter().filter(|(_, lines)| !lines.is_empty());
        filled.map(|(key, lines)| Section { title: lang.t(key).to_string(), lines }).collect()
    }
}
