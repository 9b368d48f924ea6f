//! Browsers that ask to be let back into an account or a guest's seat, and who has confirmed each.

use rules::campaign::{Instant, MemberId};
use serde::{Deserialize, Serialize};

use super::{AccountId, CampaignId, Connection, Result, document};

pub struct Recovery {
    pub code: String,
    pub name: String,
    /// None for a name that nobody has.
    pub target: Option<Target>,
    pub helpers: Vec<Helper>,
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Target {
    Account(AccountId),
    Guest(CampaignId, MemberId),
}

/// Somebody who has confirmed a code: their account, and the guests' seats that their browser is in.
#[derive(Clone, PartialEq, Serialize, Deserialize)]
pub struct Helper {
    pub name: String,
    pub account: Option<AccountId>,

    pub seats: Vec<(CampaignId, MemberId)>,
}

pub enum Key<'a> {
    Browser(&'a [u8]),
    Code(&'a str),
}

/// In place of the browser's earlier one. Returns false if the code is taken.
pub async fn insert(
    db: &mut Connection,
    browser_hash: &[u8],
    Recovery { code, name, target, helpers }: &Recovery,
    [now, expires]: [Instant; 2],
) -> Result<bool> {
    sqlx::query!("delete from recoveries where browser_hash = $1 or expires_at <= $2", browser_hash, now)
        .execute(&mut *db)
        .await?;
    let (account, campaign, member) = match *target {
        Some(Target::Account(account)) => (Some(account.0), None, None),
        Some(Target::Guest(campaign, member)) => (None, Some(campaign.0), Some(member.0)),
        None => (None, None, None),
    };
    let inserted = sqlx::query!(
        "insert into recoveries (browser_hash, code, name, account_id, campaign_id, member, helpers, expires_at)
         values ($1, $2, $3, $4, $5, $6, $7, $8) on conflict do nothing",
        browser_hash,
        code,
        name,
        account,
        campaign,
        member,
        document::write(helpers),
        expires,
    );
    Ok(inserted.execute(db).await?.rows_affected() > 0)
}

/// Also locks it, if this is a transaction.
pub async fn find(db: &mut Connection, key: Key<'_>, now: Instant) -> Result<Option<Recovery>> {
    let (browser_hash, code) = match key {
        Key::Browser(hash) => (Some(hash), None),
        Key::Code(code) => (None, Some(code)),
    };
    let row = sqlx::query!(
        "select code, name, account_id, campaign_id, member, helpers from recoveries
         where (browser_hash = $1 or code = $2) and expires_at > $3 for update",
        browser_hash,
        code,
        now,
    );
    let Some(row) = row.fetch_optional(db).await? else { return Ok(None) };
    let guest =
        row.campaign_id.zip(row.member).map(|(campaign, member)| Target::Guest(CampaignId(campaign), MemberId(member)));
    let target = row.account_id.map(|account| Target::Account(AccountId(account))).or(guest);
    Ok(Some(Recovery { code: row.code, name: row.name, target, helpers: document::read(row.helpers)? }))
}

pub async fn set_helpers(db: &mut Connection, recovery: &Recovery) -> Result<()> {
    let helpers = document::write(&recovery.helpers);
    sqlx::query!("update recoveries set helpers = $2 where code = $1", recovery.code, helpers).execute(db).await?;
    Ok(())
}

/// Says whether the browser had one.
pub async fn delete(db: &mut Connection, browser_hash: &[u8]) -> Result<bool> {
    let deleted = sqlx::query!("delete from recoveries where browser_hash = $1", browser_hash);
    Ok(deleted.execute(db).await?.rows_affected() > 0)
}

pub async fn delete_all(db: &mut Connection, account: AccountId) -> Result<()> {
    sqlx::query!("delete from recoveries where account_id = $1", account.0).execute(db).await?;
    Ok(())
}
