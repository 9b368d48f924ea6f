//! All the SQL, as plain functions checked at compile time, and the private Postgres.

pub mod accounts;
pub mod admins;
pub mod archive;
pub mod campaign;
pub mod campaign_list;
pub mod campaign_makers;
pub mod chats;
mod connection;
pub mod diplomacy;
pub mod directory;
mod document;
pub mod downloads;
pub mod fairness_checks;
pub mod feeds;
pub mod fleet;
pub mod heartbeat;
pub mod history;
pub mod instance_lock;
pub mod last_looks;
pub mod list_page;
pub mod mailboxes;
pub mod outbox;
pub mod personal_data;
pub mod pictures;
pub mod postgres;
pub mod presentation;
pub mod push;
pub mod recoveries;
pub mod removals;
pub mod requesters;
pub mod resets;
pub mod schema;
pub mod seat_links;
pub mod sessions;
pub mod shapes;
pub mod site_settings;
pub mod sketches;
pub mod stories;
mod text;

use self::connection::SNAPSHOT;
use self::text::{quoted, storable};

pub use self::connection::{TIMEOUT, address, begin, connect, open, ping, snapshot};
pub use sqlx::{PgConnection as Connection, PgPool as Pool, postgres::PgConnectOptions as Address};

pub type Transaction = sqlx::Transaction<'static, sqlx::Postgres>;
pub type Result<T> = anyhow::Result<T>;

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, serde::Serialize, serde::Deserialize)]
pub struct AccountId(i64);

impl std::fmt::Display for AccountId {
    fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        self.0.fmt(f)
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, serde::Serialize, serde::Deserialize)]
pub struct CampaignId(i64);
