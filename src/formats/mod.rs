//! Files that people bring, and files that they take away.

pub mod adjudication;
pub mod archive;
pub mod chat;
pub mod image;
pub mod input;
pub mod map;
pub mod position;
pub mod roster;
pub mod ruleset;
pub mod table;
mod xml;
