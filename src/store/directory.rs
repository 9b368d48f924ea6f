//! Finding campaigns, and who somebody is in them.

use std::collections::BTreeMap;

use rules::campaign::MemberId;

use super::list_page::{ListPage, PageNumber, PageRows};
use super::{AccountId, CampaignId, Connection, Pool, Result, storable};

const PAGE_SIZE: u16 = 12;

/// A campaign's place on the site, with the asker's place in it.
#[derive(Clone, Debug)]
pub struct CampaignRow {
    pub id: CampaignId,
    pub slug: String,
    pub name: String,
    pub public: bool,
    pub invitation: String,
    pub version: i64,
    pub member: Option<MemberId>,
    /// The member came in by a seat's link.
    pub by_link: bool,
    /// The author of each letter that the member has not read.
    pub unread: Vec<MemberId>,
}

pub(super) struct RawRow {
    pub id: i64,
    pub slug: String,
    pub name: String,
    pub public: bool,
    pub invitation: String,
    pub version: i64,
    pub member: Option<i32>,
    pub unread: Option<Vec<i32>>,
}

impl From<RawRow> for CampaignRow {
    fn from(RawRow { id, slug, name, public, invitation, version, member, unread }: RawRow) -> CampaignRow {
        let member = member.map(MemberId);
        let unread = unread.into_iter().flatten().map(MemberId).collect();
        CampaignRow { id: CampaignId(id), slug, name, public, invitation, version, member, by_link: false, unread }
    }
}

/// As a stranger finds it.
pub async fn by_slug(db: &mut Connection, slug: &str) -> Result<Option<CampaignRow>> {
    let row = sqlx::query_as!(
        RawRow,
        "select id, slug, name, public, invitation, version, null::integer as member, null::integer[] as unread
         from campaigns where slug = $1",
        if storable(slug) { slug } else { "" },
    );
    Ok(row.fetch_optional(db).await?.map(CampaignRow::from))
}

pub async fn slug_of_invitation(pool: &Pool, invitation: &str) -> Result<Option<String>> {
    if !storable(invitation) {
        return Ok(None);
    }
    Ok(sqlx::query_scalar!("select slug from campaigns where invitation = $1", invitation).fetch_optional(pool).await?)
}

/// An account's own campaigns and then the public ones: those in the archive, or those that are not.
pub async fn open_to(
    pool: &Pool,
    account: Option<AccountId>,
    archived: bool,
    page: PageNumber,
) -> Result<ListPage<CampaignRow>> {
    let wanted = PageRows { number: page, size: PAGE_SIZE };
    let rows = sqlx::query_as!(
        RawRow,
        r#"select id, slug, c.name, public, invitation, version, m.number as "member?",
               array(select author from messages where campaign_id = c.id and addressee = m.number and unread) as unread
           from campaigns c left join members m on m.campaign_id = c.id and m.account_id = $1
           where (public or m.number is not null) and (archived_at is not null) = $4
           order by m.number is null, id desc offset $2 limit $3"#,
        account.map(|account| account.0),
        wanted.offset(),
        wanted.limit(),
        archived,
    );
    Ok(wanted.page(rows.fetch_all(pool).await?).map(CampaignRow::from))
}

/// Whether [`open_to`] has any in the archive.
pub async fn any_archived(pool: &Pool, account: Option<AccountId>) -> Result<bool> {
    let any = sqlx::query_scalar!(
        r#"select exists (select from campaigns c where archived_at is not null
               and (public or exists (select from members where campaign_id = c.id and account_id = $1))) as "any!""#,
        account.map(|account| account.0),
    );
    Ok(any.fetch_one(pool).await?)
}

/// Each with its slug, in the order in which several are locked.
pub async fn running(db: &mut Connection) -> Result<Vec<(CampaignId, String)>> {
    let rows =
        sqlx::query!("select id, slug from campaigns where stage = 'running' and archived_at is null order by id")
            .fetch_all(db)
            .await?;
    Ok(rows.into_iter().map(|row| (CampaignId(row.id), row.slug)).collect())
}

/// The campaigns that an account is a member of, in the order in which several are locked.
pub async fn joined_by(pool: &Pool, account: AccountId) -> Result<Vec<CampaignRow>> {
    let rows = sqlx::query_as!(
        RawRow,
        r#"select c.id, slug, c.name, public, invitation, version, m.number as "member?",
                  array(select author from messages where campaign_id = c.id and addressee = m.number and unread) as unread
           from campaigns c join members m on m.campaign_id = c.id where m.account_id = $1 order by c.id"#,
        account.0,
    );
    Ok(rows.fetch_all(pool).await?.into_iter().map(CampaignRow::from).collect())
}

pub async fn slug_of(pool: &Pool, campaign: CampaignId) -> Result<String> {
    Ok(sqlx::query_scalar!("select slug from campaigns where id = $1", campaign.0).fetch_one(pool).await?)
}

pub async fn accounts(pool: &Pool, campaign: CampaignId) -> Result<BTreeMap<MemberId, AccountId>> {
    let rows = sqlx::query!("select number, account_id from members where campaign_id = $1", campaign.0);
    let rows = rows.fetch_all(pool).await?.into_iter();
    Ok(rows.filter_map(|row| Some((MemberId(row.number), AccountId(row.account_id?)))).collect())
}

pub async fn set_account(
    db: &mut Connection,
    campaign: CampaignId,
    member: MemberId,
    account: AccountId,
) -> Result<()> {
    sqlx::query!(
        "update members set account_id = $3 where campaign_id = $1 and number = $2",
        campaign.0,
        member.0,
        account.0
    )
    .execute(db)
    .await?;
    Ok(())
}

pub async fn update(db: &mut Connection, campaign_row: &CampaignRow) -> Result<()> {
    sqlx::query!(
        "update campaigns set name = $2, public = $3, invitation = $4 where id = $1",
        campaign_row.id.0,
        campaign_row.name,
        campaign_row.public,
        campaign_row.invitation,
    )
    .execute(db)
    .await?;
    Ok(())
}
