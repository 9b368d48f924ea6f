//! What is kept about the site as a whole.

use rules::Instant;
use serde::{Deserialize, Serialize};

use super::{AccountId, Connection, Pool, Result, document};

/// The mail server that an admin has set up.
#[derive(Serialize, Deserialize)]
pub struct MailRelay {
    pub host: String,
    pub port: u16,
    /// Empty for a relay that asks for none.
    pub user: String,
    pub password: String,
    pub from: String,
}

/// With the admin who set it up.
pub async fn mail_relay(pool: &Pool) -> Result<Option<(MailRelay, AccountId)>> {
    let row = sqlx::query!(
        r#"select mail_relay as "relay!", mail_relay_set_by as "admin!" from site_settings where mail_relay is not null"#
    );
    row.fetch_optional(pool).await?.map(|row| Ok((document::read(row.relay)?, AccountId(row.admin)))).transpose()
}

pub async fn set_mail_relay(pool: &Pool, relay: Option<(&MailRelay, AccountId)>) -> Result<()> {
    sqlx::query!(
        "insert into site_settings (mail_relay, mail_relay_set_by) values ($1, $2)
         on conflict (singleton) do update set mail_relay = $1, mail_relay_set_by = $2",
        relay.map(|(relay, _)| document::write(relay)),
        relay.map(|(_, admin)| admin.0),
    )
    .execute(pool)
    .await?;
    Ok(())
}

pub async fn backup_downloaded_at(pool: &Pool) -> Result<Option<Instant>> {
    Ok(sqlx::query_scalar!("select backup_downloaded_at from site_settings").fetch_optional(pool).await?.flatten())
}

pub async fn note_backup_downloaded(db: &mut Connection, now: Instant) -> Result<()> {
    sqlx::query!(
        "insert into site_settings (backup_downloaded_at) values ($1)
         on conflict (singleton) do update set backup_downloaded_at = $1",
        now
    )
    .execute(db)
    .await?;
    Ok(())
}

/// It has no campaign, no game, and at most one account.
pub async fn is_site_new(db: &mut Connection) -> Result<bool> {
    let is_new = sqlx::query_scalar!(
        r#"select not exists (select from campaigns) and not exists (select from fleet_games)
              and (select count(*) from accounts where not deleted) <= 1 as "is_new!""#
    );
    Ok(is_new.fetch_one(db).await?)
}

/// Holds off new accounts, campaigns and games until the transaction ends.
pub async fn lock_site(db: &mut Connection) -> Result<()> {
    sqlx::query!("lock table heartbeat, accounts, campaigns, fleet_games").execute(db).await?;
    Ok(())
}
