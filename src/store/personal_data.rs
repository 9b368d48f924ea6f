//! All that the site holds about one person: read out for them, or erased.

use serde_json::Value;

use super::{AccountId, Connection, Pool, Result};

/// Only what is the person's own, and the letters to them. docs/accounts.md lists it.
pub async fn read(pool: &Pool, account: AccountId) -> Result<Value> {
    let data = sqlx::query_file_scalar!("src/store/personal_data.sql", account.0);
    Ok(data.fetch_one(pool).await?)
}

/// What the account has written in campaigns, and its ways into them. The caller holds their locks.
pub async fn erase_in_campaigns(db: &mut Connection, account: AccountId) -> Result<()> {
    sqlx::query!(
        "with own as (select campaign_id, number from members where account_id = $1),
             messages as (delete from messages where (campaign_id, author) in (select * from own)),
             stories as (delete from tales where (campaign_id, author) in (select * from own)),
             feeds as (delete from feeds where (campaign_id, member) in (select * from own)),
             sketches as (delete from sketches where (campaign_id, member) in (select * from own)),
             checks as (delete from trials where (campaign_id, member) in (select * from own))
         delete from last_looks where (campaign_id, member) in (select * from own)",
        account.0
    )
    .execute(db)
    .await?;
    Ok(())
}

/// Leaves a row with that `name`, which nobody can sign in as: no name that is typed has a tab in its key.
pub async fn erase_account(db: &mut Connection, account: AccountId, name: &str) -> Result<()> {
    sqlx::query!(
        r"with sessions as (delete from sessions where account_id = $1),
             links as (delete from one_time_links where $1 in (account_id, admin_id)),
             mailbox as (delete from mailboxes where account_id = $1),
             mailbox_links as (delete from mailbox_links where account_id = $1),
             resets as (delete from password_resets where account_id = $1),
             recoveries as (delete from recoveries where account_id = $1),
             removals as (delete from removals where account_id = $1),
             downloads as (delete from downloads where admin_id = $1),
             outbox as (delete from outbox where account_id = $1),
             push as (delete from push_subscriptions where account_id = $1),
             chat as (delete from fleet_chat where account_id = $1 and text <> '')
         update accounts set deleted = true, name = $2, name_key = e'\t' || id, admin = false, password_hash = null,
             replaced_hash = null, time_zone = null, chosen_to_make_campaigns = false
         where id = $1",
        account.0,
        name,
    )
    .execute(db)
    .await?;
    Ok(())
}
