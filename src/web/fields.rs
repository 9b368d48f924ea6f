//! Forms being drawn: with their defaults, or as they were typed if they have just been sent.

use std::fmt::Display;

use super::error::Complaint;
use super::visit::Visit;
use super::words::Line;

#[derive(Clone)]
pub struct Fields<'a> {
    pub visit: &'a Visit,
    pub name: &'static str,
    pub about: String,
    pub sent: bool,
    /// What the names of a row's fields start with: `3.`.
    prefix: String,
}

impl Visit {
    /// The page's only form of that name.
    pub fn form(&self, name: &'static str) -> Fields<'_> {
        self.form_about(name, "")
    }

    /// One of several forms of that name.
    pub fn form_about(&self, name: &'static str, about: impl Display) -> Fields<'_> {
        let about = about.to_string();
        let sent = self.posted.action() == name && self.posted.get("about") == about;
        Fields { visit: self, name, about, sent, prefix: String::new() }
    }
}

impl<'a> Fields<'a> {
    /// A group of fields that the form repeats. `Form::row` reads it.
    pub fn row(&self, row: impl Display) -> Fields<'a> {
        Fields { prefix: format!("{}{row}.", self.prefix), ..self.clone() }
    }

    pub fn key(&self, field: &str) -> String {
        format!("{}{field}", self.prefix)
    }

    pub fn id(&self, field: &str) -> String {
        format!("{}{}-{}", self.name, self.about, self.key(field))
    }

    pub fn value(&self, field: &str, default: impl Display) -> String {
        if self.sent { self.visit.posted.get(&self.key(field)).into() } else { default.to_string() }
    }

    pub fn checked(&self, field: &str, default: bool) -> bool {
        if self.sent { self.visit.posted.checked(&self.key(field)) } else { default }
    }

    pub fn problem(&self, field: &str) -> Option<Line> {
        let blamed = match self.visit.complaint.filter(|_| self.sent)? {
            Complaint::Cell(row, field, _) => format!("{row}.{field}"),
            complaint => complaint.field()?.into(),
        };
        self.visit.problem().filter(|_| blamed == self.key(field))
    }
}
