//! Stories told on the real app and a real Postgres, and checks on the source tree.

mod accounts;
mod adjudicate;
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
