//! The private links of members who have no account, and the devices that have opened them.

use super::{CampaignId, Connection, Pool, Result};
use crate::rules::campaign::{Instant, MemberId};

pub struct Device {
    pub label: String,
    pub opened_at: Instant,
    /// Still has the seat.
    pub active: bool,
}

pub async fn revoke(db: &mut Connection, campaign: CampaignId, member: MemberId) -> Result<()> {
    sqlx::query!("update seat_links set revoked = true where campaign_id = $1 and member = $2", campaign.0, member.0)
        .execute(db)
        .await?;
    Ok(())
}

pub async fn insert(
    db: &mut Connection,
    token_hash: &[u8],
    campaign: CampaignId,
    member: MemberId,
    now: Instant,
) -> Result<()> {
    sqlx::query!("insert into seat_links values ($1, $2, $3, $4)", token_hash, campaign.0, member.0, now)
        .execute(db)
        .await?;
    Ok(())
}

/// The campaign's slug and the member of a link that has not been revoked.
pub async fn find(pool: &Pool, token_hash: &[u8]) -> Result<Option<(String, MemberId)>> {
    let row = sqlx::query!(
        "select c.slug, l.member from seat_links l join campaigns c on c.id = l.campaign_id
         where l.token_hash = $1 and not l.revoked",
        token_hash,
    );
    Ok(row.fetch_optional(pool).await?.map(|row| (row.slug, MemberId(row.member))))
}

pub async fn insert_device(pool: &Pool, token_hash: &[u8], link_hash: &[u8], label: &str, now: Instant) -> Result<()> {
    sqlx::query!(
        "insert into devices values ($1, $2, $3, $4) on conflict (token_hash) do update set signed_out = false",
        token_hash,
        link_hash,
        label,
        now
    )
    .execute(pool)
    .await?;
    Ok(())
}

pub async fn sign_out_device(pool: &Pool, token_hash: &[u8]) -> Result<()> {
    sqlx::query!("update devices set signed_out = true where token_hash = $1", token_hash).execute(pool).await?;
    Ok(())
}

/// When a member's working link was issued, and every device that has ever opened one of their links, latest first.
pub async fn record(pool: &Pool, campaign: CampaignId, member: MemberId) -> Result<(Option<Instant>, Vec<Device>)> {
    let rows = sqlx::query!(
        r#"select l.issued_at, l.revoked, d.label as "label?", d.opened_at as "opened_at?", d.signed_out as "signed_out?"
           from seat_links l left join devices d on d.link_hash = l.token_hash
           where l.campaign_id = $1 and l.member = $2 order by d.opened_at desc"#,
        campaign.0,
        member.0,
    );
    let rows = rows.fetch_all(pool).await?;
    let issued = rows.iter().find(|row| !row.revoked).map(|row| row.issued_at);
    let devices = rows.into_iter().filter_map(|row| {
        Some(Device { label: row.label?, opened_at: row.opened_at?, active: !(row.signed_out? || row.revoked) })
    });
    Ok((issued, devices.collect()))
}
