//! The admin's pages.

pub mod campaign;
pub mod campaigns;
pub mod download;
pub mod mail;
pub mod people;
pub mod person;
pub mod status;
