//! What tells people that a campaign has removed or replaced them.

use rules::campaign::{Instant, MemberId};

use super::{AccountId, CampaignId, Connection, Pool, Result};

pub struct Removal {
    pub slug: String,
    /// The campaign's.
    pub name: String,
    /// Their army went to somebody else.
    pub replaced: bool,
    /// Nobody removed them: the admin has deleted the whole campaign.
    pub campaign_deleted: bool,
}

/// For a member who is still stored with their account or their devices. Returns the account.
pub async fn insert(
    db: &mut Connection,
    campaign: CampaignId,
    member: MemberId,
    replaced: bool,
    now: Instant,
) -> Result<Option<AccountId>> {
    let accounts = sqlx::query_scalar!(
        "insert into removals (account_id, browser_hash, slug, name, replaced, at)
         select distinct m.account_id, d.browser_hash, c.slug, c.name, $3::boolean, $4::timestamptz
         from campaigns c join members m on m.campaign_id = c.id
             left join seat_links l on (l.campaign_id, l.member) = (c.id, m.number) and not l.revoked
             left join devices d on d.link_hash = l.token_hash and not d.signed_out
         where c.id = $1 and m.number = $2 and num_nonnulls(m.account_id, d.browser_hash) > 0
         returning account_id",
        campaign.0,
        member.0,
        replaced,
        now,
    );
    Ok(accounts.fetch_all(db).await?.into_iter().flatten().map(AccountId).next())
}

/// For every member of a campaign that is about to be deleted.
pub async fn insert_for_deletion(db: &mut Connection, campaign: CampaignId, now: Instant) -> Result<()> {
    sqlx::query!(
        "insert into removals (account_id, browser_hash, slug, name, replaced, campaign_deleted, at)
         select distinct m.account_id, d.browser_hash, c.slug, c.name, false, true, $2::timestamptz
         from campaigns c join members m on m.campaign_id = c.id
             left join seat_links l on (l.campaign_id, l.member) = (c.id, m.number) and not l.revoked
             left join devices d on d.link_hash = l.token_hash and not d.signed_out
         where c.id = $1 and num_nonnulls(m.account_id, d.browser_hash) > 0",
        campaign.0,
        now,
    )
    .execute(db)
    .await?;
    Ok(())
}

/// The latest of each campaign.
pub async fn since(
    pool: &Pool,
    account: Option<AccountId>,
    browser_hash: &[u8],
    since: Instant,
) -> Result<Vec<Removal>> {
    let removals = sqlx::query_as!(
        Removal,
        "select distinct on (slug) slug, name, replaced, campaign_deleted from removals
         where (account_id = $1 or browser_hash = $2) and at > $3 order by slug, at desc",
        account.map(|account| account.0),
        browser_hash,
        since,
    );
    Ok(removals.fetch_all(pool).await?)
}
