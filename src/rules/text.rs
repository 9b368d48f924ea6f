//! Words that a game stores but never reads.

use serde::{Deserialize, Serialize};

/// A name or a description: as somebody typed it, or from a stock that has it in every language.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(untagged)]
pub enum Text {
    Typed(String),
    Translated { en: String, ru: String },
}
