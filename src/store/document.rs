//! Values kept as JSONB. Each carries the version of its format, so that a later release can tell what it reads.

use anyhow::ensure;
use serde::Serialize;
use serde::de::DeserializeOwned;
use serde_json::{Value, json};

use super::Result;

const VERSION: u32 = 1;

pub fn write(body: &impl Serialize) -> Value {
    json!({ "version": VERSION, "body": body })
}

pub fn read<T: DeserializeOwned>(mut document: Value) -> Result<T> {
    ensure!(document["version"] == VERSION, "a stored document has the unknown version {}", document["version"]);
    Ok(serde_json::from_value(document["body"].take())?)
}
