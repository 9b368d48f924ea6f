//! The rules' data as sentences in the reader's language, for pages and for the messages that go out.
//!
//! A function here takes a [`Language`], or [`Words`] if it needs a campaign's names too. It knows nothing of requests.

mod announcements;
pub mod armies;
pub mod battles;
pub mod book;
pub mod cards;
pub mod closing;
pub mod corrections;
pub mod errors;
pub mod fleet;
pub mod games;
pub mod guide;
pub mod house_rules;
pub mod imports;
mod language;
mod line;
pub mod locations;
pub mod log;
mod message;
mod names;
pub mod news;
mod next_steps;
mod outgoing;
pub mod people;
pub mod resolution;
pub mod rulebook;
pub mod score;
pub mod tasks;
pub mod time;
mod variant;

pub use self::language::Language;
pub use self::line::{Line, Section};
pub use self::message::Message;
pub use self::names::Words;
pub use self::next_steps::{NextStep, NextSteps};
pub use self::outgoing::{ChatMessage, Mail, MessageWriter, Notification};
