//! Admins' requests for a backup or an export, and who has agreed to each.

use rules::Instant;

use super::recoveries::Helper;
use super::{AccountId, CampaignId, Connection, Result, document, storable};

pub struct Download {
    pub key: String,
    pub admin: AccountId,
    /// None for a backup of the whole site.
    pub campaign: Option<CampaignId>,
    pub helpers: Vec<Helper>,
    pub taken: bool,
    pub expires_at: Instant,
}

/// The key of the admin's request for the same that has not been taken yet.
pub async fn waiting(
    db: &mut Connection,
    admin: AccountId,
    campaign: Option<CampaignId>,
    now: Instant,
) -> Result<Option<String>> {
    let key = sqlx::query_scalar!(
        "with expired as (delete from downloads where expires_at <= $3)
         select key from downloads where admin_id = $1 and campaign_id is not distinct from $2 and not taken and expires_at > $3",
        admin.0,
        campaign.map(|campaign| campaign.0),
        now,
    );
    Ok(key.fetch_optional(db).await?)
}

pub async fn save(db: &mut Connection, download: &Download) -> Result<()> {
    sqlx::query!(
        "insert into downloads (key, admin_id, campaign_id, helpers, taken, expires_at) values ($1, $2, $3, $4, $5, $6)
         on conflict (key) do update set helpers = $4, taken = $5, expires_at = $6",
        download.key,
        download.admin.0,
        download.campaign.map(|campaign| campaign.0),
        document::write(&download.helpers),
        download.taken,
        download.expires_at,
    )
    .execute(db)
    .await?;
    Ok(())
}

/// Also locks it, if this is a transaction.
pub async fn find(db: &mut Connection, key: &str, now: Instant) -> Result<Option<Download>> {
    let row = sqlx::query!(
        "select key, admin_id, campaign_id, helpers, taken, expires_at from downloads
         where key = $1 and expires_at > $2 for update",
        if storable(key) { key } else { "" },
        now,
    );
    let Some(row) = row.fetch_optional(db).await? else { return Ok(None) };
    Ok(Some(Download {
        key: row.key,
        admin: AccountId(row.admin_id),
        campaign: row.campaign_id.map(CampaignId),
        helpers: document::read(row.helpers)?,
        taken: row.taken,
        expires_at: row.expires_at,
    }))
}
