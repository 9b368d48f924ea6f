//! The site's campaigns as the admin manages them: all of them, with nothing of what is inside.

use std::collections::BTreeMap;

use rules::Instant;
use rules::campaign::MemberId;

use super::list_page::{ListPage, PageNumber, PageRows};
use super::{AccountId, CampaignId, Connection, Pool, Result, storable};

const PAGE_SIZE: u16 = 50;

pub struct ListedCampaign {
    pub slug: String,
    pub name: String,
    pub public: bool,
    pub ended: bool,
    pub archived: bool,
    pub curators: Vec<String>,
}

async fn select(pool: &Pool, slug: Option<&str>, rows: PageRows) -> Result<Vec<ListedCampaign>> {
    let campaigns = sqlx::query_as!(
        ListedCampaign,
        r#"select slug, name, public, stage = 'ended' as "ended!", archived_at is not null as "archived!",
               array(select name from members where campaign_id = c.id and curator order by number) as "curators!"
           from campaigns c where slug = coalesce($1, slug) order by archived_at is not null, id desc offset $2 limit $3"#,
        slug,
        rows.offset(),
        rows.limit(),
    );
    Ok(campaigns.fetch_all(pool).await?)
}

/// Those in the archive come last.
pub async fn all(pool: &Pool, page: PageNumber) -> Result<ListPage<ListedCampaign>> {
    let wanted = PageRows { number: page, size: PAGE_SIZE };
    Ok(wanted.page(select(pool, None, wanted).await?))
}

pub async fn find(pool: &Pool, slug: &str) -> Result<Option<ListedCampaign>> {
    let slug = if storable(slug) { slug } else { "" };
    Ok(select(pool, Some(slug), PageRows { number: PageNumber::MIN, size: 1 }).await?.pop())
}

/// Those that have neither ended nor been archived.
pub async fn going_on(db: &mut Connection) -> Result<Vec<CampaignId>> {
    let ids = sqlx::query_scalar!("select id from campaigns where stage <> 'ended' and archived_at is null");
    Ok(ids.fetch_all(db).await?.into_iter().map(CampaignId).collect())
}

/// Those that any of these accounts plays or has played in, each with the members that the accounts are there.
pub async fn played_by(pool: &Pool, accounts: &[AccountId]) -> Result<BTreeMap<CampaignId, Vec<MemberId>>> {
    let accounts: Vec<_> = accounts.iter().map(|account| account.0).collect();
    let rows = sqlx::query!(
        r#"select campaign_id, array_agg(number) as "members!" from members where account_id = any($1)
           group by campaign_id having bool_or(sealed)"#,
        &accounts
    );
    let rows = rows.fetch_all(pool).await?.into_iter();
    Ok(rows.map(|row| (CampaignId(row.campaign_id), row.members.into_iter().map(MemberId).collect())).collect())
}

pub async fn archived_at(db: &mut Connection, id: CampaignId) -> Result<Option<Instant>> {
    Ok(sqlx::query_scalar!("select archived_at from campaigns where id = $1", id.0).fetch_one(db).await?)
}

pub async fn set_archived_at(db: &mut Connection, id: CampaignId, at: Option<Instant>) -> Result<()> {
    sqlx::query!("update campaigns set archived_at = $2 where id = $1", id.0, at).execute(db).await?;
    Ok(())
}

/// With all that belongs to it.
pub async fn delete(db: &mut Connection, id: CampaignId) -> Result<()> {
    // These two refer to other rows of the campaign by keys that are checked at once.
    sqlx::query!(
        "with turns as (delete from turns where campaign_id = $1) delete from title_pictures where campaign_id = $1",
        id.0
    )
    .execute(&mut *db)
    .await?;
    sqlx::query!("delete from campaigns where id = $1", id.0).execute(db).await?;
    Ok(())
}
