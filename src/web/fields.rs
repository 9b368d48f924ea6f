//! A form that is being drawn: with its defaults, or as it was typed if it has just been sent.

use std::fmt::Display;

use crate::web::error::FormError;
use crate::web::form::{self, Form};
use crate::wording::{Language, Line};

#[derive(Clone)]
pub struct Fields<'a> {
    /// What the form sends as `do`.
    pub name: &'static str,
    /// Which of a page's repeated forms it is.
    pub about: String,
    /// This very form has just been posted.
    pub sent: bool,
    posted: &'a Form,
    errors: &'a [FormError],
    pub lang: Language,
    /// The part of the form that these fields are in, such as `rows[3]`. Empty for the whole form.
    group: String,
}

impl<'a> Fields<'a> {
    pub fn new(
        name: &'static str,
        about: String,
        posted: &'a Form,
        errors: &'a [FormError],
        lang: Language,
    ) -> Fields<'a> {
        let sent = posted.get("do") == name && posted.get("about") == about;
        Fields { name, about, sent, posted, errors, lang, group: String::new() }
    }

    /// For a form that shows several fields' errors at once.
    pub fn with_errors(self, errors: &'a [FormError]) -> Fields<'a> {
        Fields { errors, ..self }
    }

    /// A group of fields. It is read as a nested struct or map, or by [`Form::part`].
    pub fn part(&self, name: impl Display) -> Fields<'a> {
        Fields { group: self.key(&name.to_string()), ..self.clone() }
    }

    /// A numbered group of fields, in the part called `rows`.
    pub fn row(&self, number: impl Display) -> Fields<'a> {
        self.part("rows").part(number)
    }

    /// A field's `name` attribute.
    pub fn key(&self, field: &str) -> String {
        form::nested_name(&self.group, field)
    }

    /// A field's `id` attribute.
    pub fn id(&self, field: &str) -> String {
        format!("{}{}-{}", self.name, self.about, self.key(field).replace('[', "-").replace(']', ""))
    }

    pub fn value(&self, field: &str, default: impl Display) -> String {
        if self.sent { self.posted.get(&self.key(field)).into() } else { default.to_string() }
    }

    pub fn checked(&self, field: &str, default: bool) -> bool {
        if self.sent { self.posted.is_filled(&self.key(field)) } else { default }
    }

    /// Why the form was refused, if that field is at fault.
    pub fn problem(&self, field: &str) -> Option<Line> {
        let error = self.errors.iter().find(|error| self.sent && error.field == Some(self.key(field)))?;
        Some(error.explain(self.lang))
    }
}
