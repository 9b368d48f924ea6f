//! The pages of Last Fleet.

mod chart;
pub mod events;
pub mod guide;
pub mod hall;
pub mod join;
mod moves;
mod playing;
pub mod table;
#[cfg(test)]
mod tests;
mod words;
