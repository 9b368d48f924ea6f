//! Files that people bring, and files that they take away.

pub mod adjudication;
pub mod archive;
pub mod chat;
mod content;
mod encoding;
mod error;
mod json;
mod keywords;
pub mod limits;
pub mod map;
pub mod numbers;
pub mod position;
pub mod roster;
pub mod ruleset;
mod unzip;
pub mod worksheet;
mod xml;

pub use self::encoding::encoding_name;
pub use self::error::FileError;
