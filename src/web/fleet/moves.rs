//! Moves as forms carry them. A card or a choice goes as its JSON.

use serde::Serialize;
use serde::de::DeserializeOwned;

use crate::rules::fleet::{Held, Move};
use crate::web::Result;
use crate::web::error::Error;
use crate::web::form::Form;

pub fn encoded(value: &impl Serialize) -> String {
    serde_json::to_string(value).expect("a choice is plain data")
}

fn decoded<T: DeserializeOwned>(form: &Form, field: &str) -> Result<T> {
    serde_json::from_str(form.get(field)).map_err(|_| Error::BadRequest)
}

fn rows(form: &Form) -> impl Iterator<Item = Form> {
    form.rows().into_iter().map(|row| form.row(row))
}

pub fn pick(form: &Form) -> Result<Move> {
    let character = form.get("about").to_owned().try_into().map_err(|_| Error::BadRequest)?;
    Ok(Move::Pick(
        form.hidden("moment")?,
        character,
        rows(form).map(|row| row.choice("colour")).collect::<Result<_>>()?,
    ))
}

pub fn choose(form: &Form) -> Result<Move> {
    Ok(Move::Choose(form.hidden("moment")?, decoded(form, "choice")?))
}

pub fn contribute(form: &Form) -> Result<Move> {
    let cards = rows(form).filter(|row| row.checked("give")).map(|row| decoded(&row, "card")).collect::<Result<_>>()?;
    Ok(Move::Contribute(form.hidden("check")?, (!form.checked("withdraw")).then_some(cards)))
}

pub fn plan(form: &Form) -> Result<Move> {
    let held = |row: Form| {
        Ok(Held { card: decoded(&row, "card")?, flagged: row.checked("flagged"), armed: row.optional("armed")? })
    };
    Ok(Move::Plan(rows(form).map(held).collect::<Result<_>>()?, form.optional("feat")?))
}
