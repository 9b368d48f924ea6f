//! Accounts' e-mail addresses, and the links that confirm them.

use serde::{Deserialize, Serialize};

use super::{AccountId, Connection, Pool, Result, storable};
use crate::rules::campaign::Instant;

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Mailbox {
    pub address: String,
    pub language: String,
}

pub struct Subscription {
    pub mailbox: Mailbox,
    pub reminders: bool,
    pub off_token: String,
}

pub async fn of(db: &mut Connection, account: AccountId) -> Result<Option<Subscription>> {
    let row =
        sqlx::query!("select address, language, reminders, off_token from mailboxes where account_id = $1", account.0);
    Ok(row.fetch_optional(db).await?.map(|row| Subscription {
        mailbox: Mailbox { address: row.address, language: row.language },
        reminders: row.reminders,
        off_token: row.off_token,
    }))
}

/// Those of the account with that name, and of every account with that address.
pub async fn find(db: &mut Connection, name_key: &str) -> Result<Vec<(AccountId, Mailbox)>> {
    let rows = sqlx::query!(
        "select id, address, language from mailboxes join accounts on id = account_id where $1 in (name_key, lower(address))",
        name_key,
    );
    let rows = rows.fetch_all(db).await?.into_iter();
    Ok(rows.map(|row| (AccountId(row.id), Mailbox { address: row.address, language: row.language })).collect())
}

pub async fn set_reminders(pool: &Pool, account: AccountId, language: &str, reminders: bool) -> Result<()> {
    sqlx::query!(
        "update mailboxes set language = $2, reminders = $3 where account_id = $1",
        account.0,
        language,
        reminders
    )
    .execute(pool)
    .await?;
    Ok(())
}

/// Says whether the token is anybody's.
pub async fn switch_off(pool: &Pool, off_token: &str) -> Result<bool> {
    let update = sqlx::query!("update mailboxes set reminders = false where off_token = $1", off_token);
    Ok(storable(off_token) && update.execute(pool).await?.rows_affected() > 0)
}

pub async fn delete(pool: &Pool, account: AccountId) -> Result<()> {
    sqlx::query!("delete from mailboxes where account_id = $1", account.0).execute(pool).await?;
    Ok(())
}

pub async fn insert_link(
    pool: &Pool,
    token_hash: &[u8],
    account: AccountId,
    mailbox: &Mailbox,
    expires: Instant,
) -> Result<()> {
    sqlx::query!(
        "insert into mailbox_links values ($1, $2, $3, $4, $5)",
        token_hash,
        account.0,
        mailbox.address,
        mailbox.language,
        expires,
    )
    .execute(pool)
    .await?;
    Ok(())
}

/// Spends every link of the account whose link this is, and says whether there was one.
pub async fn confirm(pool: &Pool, token_hash: &[u8], off_token: &str, now: Instant) -> Result<bool> {
    let confirmed = sqlx::query!(
        "with link as (select * from mailbox_links where token_hash = $1 and expires_at > $3),
              spent as (delete from mailbox_links where account_id in (select account_id from link) or expires_at <= $3)
         insert into mailboxes select account_id, address, language, true, $2 from link
         on conflict (account_id) do update set address = excluded.address, language = excluded.language, off_token = $2",
        token_hash,
        off_token,
        now,
    );
    Ok(confirmed.execute(pool).await?.rows_affected() > 0)
}

/// Whoever knew the old password may have asked for them.
pub async fn drop_links(db: &mut Connection, account: AccountId) -> Result<()> {
    sqlx::query!("delete from mailbox_links where account_id = $1", account.0).execute(db).await?;
    Ok(())
}
