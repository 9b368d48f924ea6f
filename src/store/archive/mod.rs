//! Whole tables out of the database, and back in.
//!
//! The statements here are built at run time, so that a new table is backed up without a word more. Every name in them
//! comes from our own migrations, and never from a file.

mod dump;
mod staging;

use super::schema::MIGRATIONS;
use super::{Connection, Result, quoted};

pub use self::dump::Dump;
pub use self::staging::{Staged, Staging};

// A file must have exactly the tables that these lists leave, so no released table is added to one or taken off.

/// Sign-ins, the links that give one, and unsent messages. No file holds them.
const NEVER_SAVED: [&str; 8] = [
    "downloads",
    "recoveries",
    "sessions",
    "one_time_links",
    "mailbox_links",
    "devices",
    "password_attempts",
    "outbox",
];
/// A campaign's ways in and out of this site, its curators' unsaved work, and what its players have read. No export
/// holds them.
const NOT_EXPORTED: [&str; 6] = ["chats", "feeds", "last_looks", "seat_links", "sketches", "trials"];

#[derive(Clone)]
pub struct DbTable {
    pub name: String,
    /// Without those that Postgres works out.
    pub columns: Vec<String>,
    /// Its `id` comes from a sequence.
    numbered: bool,
}

impl DbTable {
    pub fn is_in_a_backup(&self) -> bool {
        !NEVER_SAVED.contains(&self.name.as_str())
    }

    pub fn is_in_an_export(&self) -> bool {
        self.is_in_a_backup() && !NOT_EXPORTED.contains(&self.name.as_str()) && self.campaign_column().is_some()
    }

    fn campaign_column(&self) -> Option<&'static str> {
        let column = if self.name == "campaigns" { "id" } else { "campaign_id" };
        self.columns.iter().any(|own| own == column).then_some(column)
    }

    /// Its columns with commas between. `instead` may give an expression in place of one.
    fn list(&self, instead: impl Fn(&str) -> Option<String>) -> String {
        self.columns
            .iter()
            .map(|column| instead(column).unwrap_or_else(|| quoted(column)))
            .collect::<Vec<_>>()
            .join(", ")
    }
}

async fn run(db: &mut Connection, statement: String) -> Result<()> {
    sqlx::raw_sql(sqlx::AssertSqlSafe(statement)).execute(db).await?;
    Ok(())
}

/// Runs the migrations above `done` and up to `last` among the connection's temporary tables, which plain names then
/// mean. Returns those tables, each after any that its rows need to be there already.
async fn migrate_temporary_tables(db: &mut Connection, done: i64, last: i64) -> Result<Vec<DbTable>> {
    run(db, "set search_path = pg_temp".into()).await?;
    for migration in MIGRATIONS.iter().filter(|migration| done < migration.version && migration.version <= last) {
        sqlx::raw_sql(migration.sql.clone()).execute(&mut *db).await?;
    }
    tables_at(db, last).await
}

/// The tables that the migrations up to `schema` make, in that order. The database may hold others too. It writes nothing,
/// so a backup can be made from a full disk.
async fn tables_at(db: &mut Connection, schema: i64) -> Result<Vec<DbTable>> {
    let lines = MIGRATIONS.iter().filter(|each| each.version <= schema).flat_map(|each| each.sql.as_str().lines());
    let names: Vec<_> = lines.filter_map(|line| line.strip_prefix("create table ")?.split(' ').next()).collect();
    let tables = sqlx::query_as!(
        DbTable,
        r#"select name as "name!", array_agg(attname::text order by attnum) as "columns!",
                  bool_or(attidentity <> '') as "numbered!"
           from unnest($1::text[]) with ordinality as ours (name, place) join pg_attribute on attrelid = to_regclass(name)
           where attnum > 0 and not attisdropped and attgenerated = ''
           group by name, place order by place"#,
        &names as &[&str],
    );
    Ok(tables.fetch_all(db).await?)
}

/// Plain names mean the site's own tables again.
async fn restore_search_path(db: &mut Connection) -> Result<()> {
    let temporary_last = "select set_config('search_path', current_setting('search_path') || ', pg_temp', false)";
    run(db, format!("reset search_path; {temporary_last}")).await
}
