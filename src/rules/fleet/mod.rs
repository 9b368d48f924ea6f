//! Last Fleet. Rule numbers are those of docs/fleet-rules.md.
//!
//! A [`Game`] is an agenda of tasks. The referee works through it until somebody has to answer a [`Question`].

mod ability;
mod board;
pub mod bot;
mod check;
mod choices;
mod content;
mod effect;
mod event;
mod game;
mod luck;
mod offers;
mod pieces;
mod places;
mod question;
mod referee;
mod refusal;
mod secrets;
mod sitting;
mod space;
#[cfg(test)]
mod tests;
mod view;

pub use self::{
    ability::*, board::*, check::*, content::*, effect::*, event::*, game::*, pieces::*, places::*, question::*,
    refusal::*, secrets::*, sitting::*, space::*, view::*,
};
