//! Finding campaigns, and who somebody is in them.

use std::collections::BTreeMap;

use super::{AccountId, CampaignId, Connection, Pool, Result, storable};
use crate::rules::campaign::MemberId;

/// A campaign's place on the site, with the asker's place in it.
#[derive(Clone, Debug)]
pub struct Listing {
    pub id: CampaignId,
    pub slug: String,
    pub name: String,
    pub public: bool,
    pub invitation: String,
    pub version: i64,
    pub member: Option<MemberId>,
    /// The member came in by a seat's link.
    pub by_link: bool,
}

struct Row {
    id: i64,
    slug: String,
    name: String,
    public: bool,
    invitation: String,
    version: i64,
    member: Option<i32>,
    guest: Option<i32>,
}

impl From<Row> for Listing {
    fn from(Row { id, slug, name, public, invitation, version, member, guest }: Row) -> Listing {
        let (member, by_link) = (member.or(guest).map(MemberId), member.is_none() && guest.is_some());
        Listing { id: CampaignId(id), slug, name, public, invitation, version, member, by_link }
    }
}

/// A device that has opened a seat's link speaks for that seat, unless a member is signed in on it.
pub async fn by_slug(
    db: &mut Connection,
    slug: &str,
    account: Option<AccountId>,
    device_hash: Option<&[u8]>,
) -> Result<Option<Listing>> {
    if !storable(slug) {
        return Ok(None);
    }
    let row = sqlx::query_as!(
        Row,
        "select id, slug, name, public, invitation, version,
                (select number from members where campaign_id = c.id and account_id = $2) as member,
                (select l.member from devices d join seat_links l on l.token_hash = d.link_hash
                 where d.token_hash = $3 and l.campaign_id = c.id and not l.revoked and not d.signed_out) as guest
         from campaigns c where slug = $1",
        slug,
        account.map(|account| account.0),
        device_hash,
    );
    Ok(row.fetch_optional(db).await?.map(Listing::from))
}

pub async fn slug_of_invitation(pool: &Pool, invitation: &str) -> Result<Option<String>> {
    if !storable(invitation) {
        return Ok(None);
    }
    Ok(sqlx::query_scalar!("select slug from campaigns where invitation = $1", invitation).fetch_optional(pool).await?)
}

/// The public campaigns and the account's own, newest first.
pub async fn visible_to(pool: &Pool, account: Option<AccountId>) -> Result<Vec<Listing>> {
    let rows = sqlx::query_as!(
        Row,
        r#"select c.id, slug, c.name, public, invitation, version, m.number as "member?", null::integer as guest
           from campaigns c left join members m on m.campaign_id = c.id and m.account_id = $1
           where public or m.number is not null order by c.id desc"#,
        account.map(|account| account.0),
    );
    Ok(rows.fetch_all(pool).await?.into_iter().map(Listing::from).collect())
}

/// Each with its slug, in the order in which several are locked.
pub async fn running(db: &mut Connection) -> Result<Vec<(CampaignId, String)>> {
    let rows = sqlx::query!("select id, slug from campaigns where stage = 'running' order by id").fetch_all(db).await?;
    Ok(rows.into_iter().map(|row| (CampaignId(row.id), row.slug)).collect())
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

pub async fn update(db: &mut Connection, listing: &Listing) -> Result<()> {
    sqlx::query!(
        "update campaigns set name = $2, public = $3, invitation = $4 where id = $1",
        listing.id.0,
        listing.name,
        listing.public,
        listing.invitation,
    )
    .execute(db)
    .await?;
    Ok(())
}
