//! Reading a posted form.
//!
//! Each form is a struct that derives `Deserialize`, and whose fields have the types of this module. They check what
//! was typed, in the order in which they are declared. [`Form::read`] gives the struct, or the first field at fault.

pub mod multipart;
mod numbers;
#[cfg(test)]
mod tests;
mod values;

use std::collections::{BTreeMap, BTreeSet};
use std::fmt::Display;
use std::str::FromStr;

use rules::campaign::{RuleError, TurnNumber};
use rules::digest;
use serde::de::DeserializeOwned;
use serde::de::value::StrDeserializer;

use crate::app::Token;
use crate::web::Result;
use crate::web::error::{Cause, FieldError, FormError, WebError};

pub use self::numbers::{
    CapacityInput, Count, DamageInput, IncomeInput, InfluenceInput, Number, Percent, PointsInput, ScoreInput,
    ShareInput, SignedPoints, SizeChangeInput, SkillInput, TurnInput, VictoryPointsInput, XpInput, number_in,
};
pub use self::values::{
    AsSent, Caption, DateTime, Email, Json, LanguageCode, LongText, Name, Optional, Parse, Picked, RequiredText,
    TIME_FORMAT, Tick, TimeOfDay, WebLink, ticked,
};

/// The fields of a posted form or of a query string, as they were sent.
#[derive(Default)]
pub struct Form {
    fields: BTreeMap<String, String>,
    /// Where in a larger form these fields are, such as `rows[3]`. Empty for a whole form.
    group: String,
}

/// For a form that can be refused after it has been read: it says which of its fields shows which refusal.
pub trait ErrorFields {
    fn field_for(cause: Cause) -> Option<impl Into<String>>;

    /// Points an error at its field, if it has one on this form.
    fn locate(error: impl Into<WebError>) -> WebError {
        match error.into() {
            WebError::Form(FormError { cause, field: None }) => {
                FormError { cause, field: Self::field_for(cause).map(Into::into) }.into()
            }
            other => other,
        }
    }
}

/// `nested_name("rows[3]", "points")` is `rows[3][points]`.
pub fn nested_name(group: &str, field: &str) -> String {
    if group.is_empty() { field.into() } else { format!("{group}[{field}]") }
}

/// Of two fields with one name, the first counts.
impl FromIterator<(String, String)> for Form {
    fn from_iter<I: IntoIterator<Item = (String, String)>>(fields: I) -> Form {
        Form { fields: Vec::from_iter(fields).into_iter().rev().collect(), group: String::new() }
    }
}

impl Form {
    pub fn from_urlencoded(encoded: &[u8]) -> Form {
        serde_urlencoded::from_bytes::<Vec<_>>(encoded).unwrap_or_default().into_iter().collect()
    }

    /// Fields that `T` does not have are ignored.
    pub fn read<T: DeserializeOwned>(&self) -> Result<T> {
        let encoded = serde_urlencoded::to_string(&self.fields).or(Err(WebError::BadRequest))?;
        let config = serde_qs::Config::new().use_form_encoding(true);
        let deserializer =
            serde_qs::Deserializer::with_config(config, encoded.as_bytes()).or(Err(WebError::BadRequest))?;
        serde_path_to_error::deserialize(deserializer).map_err(|error| self.field_at_fault(&error))
    }

    /// Any error that is not a field's own comes from a form that no page of ours has drawn.
    fn field_at_fault(&self, error: &serde_path_to_error::Error<serde_qs::Error>) -> WebError {
        let serde_qs::Error::Custom(message) = error.inner() else { return WebError::BadRequest };
        let path = error.path().iter().map(|segment| segment.to_string());
        let name = path.fold(self.group.clone(), |group, segment| nested_name(&group, &segment));
        if let Some(field) = message.strip_prefix("missing field ") {
            return FieldError::Missing.at(nested_name(&name, field.trim_matches('`'))).into();
        }
        values::error_in(message).map_or(WebError::BadRequest, |error| error.at(name).into())
    }

    /// For a check that a field's type cannot make, because it depends on something else.
    pub fn check<T>(&self, field: &str, result: std::result::Result<T, FieldError>) -> Result<T> {
        result.map_err(|error| error.at(nested_name(&self.group, field)).into())
    }

    /// The fields named `NAME[...]`, as a form of their own.
    pub fn part(&self, name: impl Display) -> Form {
        let prefix = format!("{name}[");
        let from_prefix = self.fields.range(prefix.clone()..);
        let fields = from_prefix
            .map_while(|(key, value)| Some((key.strip_prefix(&prefix)?.replacen(']', "", 1), value.clone())));
        Form { fields: fields.collect(), group: nested_name(&self.group, &name.to_string()) }
    }

    /// The part named `rows[NUMBER]`.
    pub fn row(&self, number: usize) -> Form {
        self.part("rows").part(number)
    }

    /// All such parts, in order. It is for rows that are checked only if they are ticked or filled in.
    pub fn rows(&self) -> BTreeMap<usize, Form> {
        let rows = self.part("rows");
        let numbers: BTreeSet<usize> =
            rows.fields.keys().filter_map(|key| key.split_once('[')?.0.parse().ok()).collect();
        numbers.into_iter().map(|number| (number, rows.part(number))).collect()
    }

    pub fn fields(&self) -> impl Iterator<Item = (&String, &String)> {
        self.fields.iter()
    }

    pub fn find(&self, field: &str) -> Option<&str> {
        self.fields.get(field).map(String::as_str)
    }

    /// Exactly as sent, or empty.
    pub fn get(&self, field: &str) -> &str {
        self.find(field).unwrap_or_default()
    }

    pub fn is_filled(&self, field: &str) -> bool {
        !self.get(field).trim().is_empty()
    }

    /// Whether nothing has been typed or ticked in it.
    pub fn is_blank(&self) -> bool {
        self.fields.values().all(|value| value.trim().is_empty())
    }

    /// Which of a page's forms this is. `A` is the page's enum of actions.
    pub fn action<A: DeserializeOwned>(&self) -> Result<A> {
        A::deserialize(StrDeserializer::<serde::de::value::Error>::new(self.get("do"))).or(Err(WebError::BadRequest))
    }

    /// The seat, battle or member that one of a page's repeated forms is about.
    pub fn about<T: FromStr>(&self) -> Result<T> {
        self.hidden("about")
    }

    /// The turn that the form was drawn in.
    pub fn turn(&self) -> Result<TurnNumber> {
        self.hidden("turn")
    }

    /// The version of the sheet, army or battle that the form was drawn from.
    pub fn revision(&self) -> Result<i32> {
        self.hidden("revision")
    }

    /// Whether the button that was pressed only asks for the page to be drawn again.
    pub fn is_preview(&self) -> bool {
        self.is_filled("look")
    }

    /// Names this form, together with what it is `about`. Sending it again gives the same, and filling it in again
    /// does not.
    pub fn id(&self, about: &str) -> String {
        Token::from(self.get("form_id")).link_for(about).to_string()
    }

    /// Refuses a form that was drawn when things stood otherwise, as it would undo a later change.
    pub fn check_shown(&self, current: &impl serde::Serialize) -> Result<()> {
        if self.get("shown") == digest(current) { Ok(()) } else { Err(RuleError::Stale.into()) }
    }

    fn hidden<T: FromStr>(&self, field: &str) -> Result<T> {
        self.get(field).parse().or(Err(WebError::BadRequest))
    }
}
