//! The pages of a campaign.

pub mod banner;
pub mod battles;
pub mod chronicle;
pub mod desk;
pub mod island;
pub mod locations;
pub mod map;
mod results;
pub mod rulebook;
pub mod seat;
mod sheet;
pub mod standings;
