//! The pages of a campaign.

pub mod army;
pub mod banner;
pub mod battle;
pub mod battles;
pub mod calendar;
pub mod chronicle;
pub mod desk;
pub mod dice;
pub mod diplomacy;
pub mod island;
pub mod locations;
pub mod map;
pub mod poster;
pub mod rulebook;
pub mod seat;
mod sheet;
pub mod standings;
pub mod table;
