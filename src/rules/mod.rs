//! The games themselves: pure functions of state, input, dice and time.

pub mod campaign;
pub mod dice;
pub mod fleet;
pub mod text;

pub type Instant = chrono::DateTime<chrono::Utc>;
