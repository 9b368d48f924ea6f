//! The pages of a campaign.

pub mod army;
pub mod battle;
mod battle_forms;
mod battle_options;
pub mod battles;
pub mod calendar;
pub mod chronicle;

pub mod context;

pub mod cards;
pub mod deadlines;
pub mod deeds;
pub mod desk;
pub mod dice;
pub mod diplomacy;
mod downloads;
pub mod identity;
pub mod land_claim;
mod list_preview;
pub mod locations;
pub mod locations_file;
pub mod map;
pub mod map_choice;
pub mod map_png;
pub mod new_game;
mod parts;
pub mod rulebook;
pub mod seat;
mod sheet;
pub mod team;
pub mod tonight;

pub mod standings;

pub mod start_form;
mod title_picture;
