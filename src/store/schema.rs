//! The migrations, and which of them a database has had.

use anyhow::{anyhow, ensure};
use sqlx::migrate::Migrator;

use super::{Connection, Result};

pub(super) static MIGRATIONS: Migrator = sqlx::migrate!();

pub fn latest() -> i64 {
    MIGRATIONS.iter().map(|migration| migration.version).max().unwrap_or_default()
}

/// The last migration that it has had, or 0. A database from a later release is refused.
pub async fn of(db: &mut Connection) -> Result<i64> {
    // Not checked at compile time, as the table is the migrator's own.
    let begun = sqlx::query_scalar("select to_regclass('_sqlx_migrations') is not null").fetch_one(&mut *db).await?;
    let last = sqlx::query_scalar("select coalesce(max(version), 0) from _sqlx_migrations");
    let schema = if begun { last.fetch_one(db).await? } else { 0 };
    ensure!(schema <= latest(), "the database is from a newer Strategium, and has not been touched: upgrade this one");
    Ok(schema)
}

pub async fn update(db: &mut Connection) -> Result<()> {
    of(db).await?;
    MIGRATIONS.run(db).await.map_err(|cause| anyhow!("cannot update the database's tables: {cause}"))
}
