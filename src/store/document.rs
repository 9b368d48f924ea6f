//! Values kept as JSONB. Each carries the version of its format, so that a later release can tell what it reads.

use anyhow::ensure;
use serde::de::DeserializeOwned;
use serde::{Deserialize, Serialize};
use serde_json::{Value, json};
use sqlx::types::Json;

use super::Result;

const VERSION: u32 = 1;

#[derive(Debug, Serialize, Deserialize)]
pub struct Document<T> {
    version: u32,
    body: T,
}

pub fn write(body: &impl Serialize) -> Value {
    json!(write_large(body))
}

/// Goes straight into the statement, with no tree of values in between. A query takes it `as _`.
pub fn write_large<T: Serialize>(body: T) -> Json<Document<T>> {
    Json(Document { version: VERSION, body })
}

/// Comes straight from the row. A query gives it `as "column: Large<T>"`.
pub type Large<T> = Json<Document<T>>;

pub fn read_large<T>(Json(document): Large<T>) -> Result<T> {
    ensure!(document.version == VERSION, "a stored document has the unknown version {}", document.version);
    Ok(document.body)
}

pub fn read<T: DeserializeOwned>(mut document: Value) -> Result<T> {
    ensure!(document["version"] == VERSION, "a stored document has the unknown version {}", document["version"]);
    Ok(serde_json::from_value(document["body"].take())?)
}
