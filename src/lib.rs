//! Strategium runs a wargaming club's map campaign. docs/development/architecture.md says how the parts fit.
//!
//! The crate is an application. Its modules are public for its own tests and benchmarks, and may change in any release.

pub mod app;
mod cli;
pub mod services;
mod store;
pub mod urls;
pub mod web;
mod wording;
pub mod worker;

pub use cli::run;
