//! All the SQL, as plain functions checked at compile time, and the private Postgres.

pub mod accounts;
pub mod campaign;
pub mod chats;
pub mod directory;
mod document;
pub mod feeds;
pub mod fleet;
pub mod heartbeat;
pub mod history;
pub mod mailboxes;
pub mod messages;
pub mod outbox;
pub mod pictures;
pub mod postgres;
pub mod resets;
pub mod seat_links;
pub mod sessions;
pub mod shapes;
pub mod sketches;
pub mod tales;
pub mod trials;

use std::time::Duration;

use anyhow::{Context, anyhow};
use sqlx::postgres::PgPoolOptions;
use sqlx::{Connection as _, Postgres};
pub use sqlx::{PgConnection as Connection, PgPool as Pool, postgres::PgConnectOptions as Address};

pub type Transaction = sqlx::Transaction<'static, Postgres>;
pub type Result<T> = anyhow::Result<T>;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct AccountId(i64);

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct CampaignId(i64);

const PATIENCE: Duration = Duration::from_secs(10);

pub fn address(url: &str) -> Result<Address> {
    let postgres = url.starts_with("postgres://") || url.starts_with("postgresql://");
    url.parse()
        .ok()
        .filter(|_| postgres)
        .context("DATABASE_URL should look like postgres://USER:PASSWORD@HOST/DATABASE")
}

/// Connects, and brings the schema up to date.
pub async fn open(address: Address) -> Result<Pool> {
    // A pool would retry a refused connection until it timed out, and lose the cause.
    let first = tokio::time::timeout(PATIENCE, Connection::connect_with(&address)).await;
    let first = first.map_err(|_| anyhow!("no answer")).and_then(|attempt| Ok(attempt?));
    let mut connection = first.map_err(|cause| {
        let (host, port) = (address.get_host(), address.get_port());
        anyhow!("cannot reach the database at {host}:{port} ({cause}): check DATABASE_URL, or unset it to use a private Postgres")
    })?;
    sqlx::migrate!()
        .run(&mut connection)
        .await
        .map_err(|cause| anyhow!("cannot update the database's tables: {cause}"))?;
    connection.close().await?;
    Ok(PgPoolOptions::new().acquire_timeout(PATIENCE).connect_lazy_with(address))
}

/// A transaction that sees the database as of one moment.
pub async fn snapshot(pool: &Pool) -> Result<Transaction> {
    Ok(pool.begin_with("begin isolation level repeatable read read only").await?)
}

pub async fn ping(pool: &Pool) -> Result<()> {
    sqlx::query!("select 1 as one").fetch_one(pool).await?;
    Ok(())
}

/// Copies a database that nobody is connected to, under a new name.
pub async fn clone_database(original: &Address, name: &str) -> Result<Address> {
    let template = original.get_database().context("the address names no database")?;
    let mut connection = Connection::connect_with(&original.clone().database("template1")).await?;
    let quoted = |name: &str| format!("\"{}\"", name.replace('"', "\"\""));
    let statement = format!("create database {} template {}", quoted(name), quoted(template));
    sqlx::raw_sql(sqlx::AssertSqlSafe(statement)).execute(&mut connection).await?;
    Ok(original.clone().database(name))
}

/// Text from an address may hold a NUL, which Postgres refuses even to compare.
fn storable(text: &str) -> bool {
    !text.contains('\0')
}
