//! The pages outside any one campaign.

pub mod account;
pub mod demo;

pub mod new_campaign;

pub mod health;
pub mod home;
pub mod installing;
pub mod join;
pub mod link;
pub mod mail;
pub mod newcomer;
pub mod notifications;

pub mod own_data;
pub mod recovery;
pub mod seat_link;
pub mod sign_in;
mod style_form;
