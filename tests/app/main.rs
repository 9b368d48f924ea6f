//! Stories told on the real app and a real Postgres, and checks on the source tree.

mod accounts;
mod adjudicate;
mod armies;
mod autopilot;
mod battle_day;
mod chats;
mod chronicle;
mod clock;
mod commands;
mod corrections;
mod desk;
mod diplomacy;
mod guests;
mod house_rules;
mod mail;
mod maps;
mod moving_in;
mod roles;
mod sealed;
mod setup;
mod source;
mod story;
mod support;
mod text;
mod turnover;
mod unfought;
