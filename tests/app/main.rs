//! Stories told on the real app and a real Postgres, and checks on the source tree.

mod accounts;
mod adjudicate;
mod armies;
mod battle_day;
mod clock;
mod commands;
mod desk;
mod guests;
mod roles;
mod setup;
mod source;
mod story;
mod support;
mod text;
mod unfought;
