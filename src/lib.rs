//! Strategium runs a wargaming club's map campaign. The crate is an application: see its README.

mod cartography;
mod cli;
mod formats;
#[doc(hidden)]
pub mod harness;
mod play;
mod rules;
mod store;
mod web;
mod worker;

pub use cli::run;
