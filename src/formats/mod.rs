//! Files that people bring, and files that they take away.

pub mod adjudication;
pub mod position;
