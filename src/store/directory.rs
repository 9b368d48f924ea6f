//! Finding campaigns, and who somebody is in them.

use std::collections::BTreeMap;

use sqlx::types::Json;

use super::accounts::Account;
use super::{AccountId, CampaignId, Connection, Pool, Result, storable};
use crate::rules::campaign::{Instant, MemberId};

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
    /// Who has written to the member, with the number of their unread letters.
    pub senders: Senders,
}

pub type Senders = BTreeMap<MemberId, i64>;

#[derive(Default)]
struct Row {
    id: i64,
    slug: String,
    name: String,
    public: bool,
    invitation: String,
    version: i64,
    member: Option<i32>,
    by_link: Option<bool>,
    senders: Option<Json<Senders>>,
}

impl From<Row> for Listing {
    fn from(Row { id, slug, name, public, invitation, version, member, by_link, senders }: Row) -> Listing {
        let (member, by_link, senders) = (member.map(MemberId), by_link == Some(true), senders.unwrap_or_default().0);
        Listing { id: CampaignId(id), slug, name, public, invitation, version, member, by_link, senders }
    }
}

/// What somebody has to show who they are. An absent hash is empty and not null, so that Postgres keeps one plan.
#[derive(Default)]
pub struct Papers<'a> {
    pub account: Option<AccountId>,
    pub session: &'a [u8],
    pub device: &'a [u8],
    pub now: Instant,
}

#[derive(Default)]
pub struct Arrival {
    /// Whose the session is.
    pub account: Option<Account>,
    /// When a password link was last issued for the account, unless this session has been told.
    pub unseen_reset: Option<Instant>,
    pub listing: Option<Listing>,
}

/// The one query that every page makes. A device that has opened a seat's link speaks for that seat, unless a member
/// is signed in on it.
pub async fn arrive(db: &mut Connection, papers: Papers<'_>, slug: &str) -> Result<Arrival> {
    let slug = if storable(slug) { slug } else { "" };
    if papers.account.is_none() && papers.session.is_empty() && papers.device.is_empty() {
        return Ok(Arrival { listing: by_slug(db, slug).await?, ..Arrival::default() });
    }
    let row = sqlx::query!(
        r#"select a.id as "account?", a.name as "account_name?", a.admin as "admin?",
                  (select max(at) from password_resets where account_id = a.id and id > s.seen_reset) as unseen_reset,
                  c.id as "id?", c.name as "name?", c.public as "public?", c.invitation as "invitation?",
                  c.version as "version?", m.number as "member?", m.by_link,
                  (select jsonb_object_agg(author, unread) from (
                       select author, count(*) filter (where unread) as unread from messages
                       where campaign_id = c.id and addressee = m.number group by author) letters
                  ) as "senders: Json<Senders>"
           from (select) asker
           left join sessions s on s.token_hash = $2 and s.expires_at > $4
           left join accounts a on a.id = s.account_id
           left join campaigns c on c.slug = $5
           left join lateral (
               select number, false as by_link from members where campaign_id = c.id and account_id = coalesce(a.id, $1)
               union all
               select l.member, true from devices d join seat_links l on l.token_hash = d.link_hash
               where d.token_hash = $3 and l.campaign_id = c.id and not l.revoked and not d.signed_out
               order by by_link limit 1) m on true"#,
        papers.account.map_or(0, |account| account.0),
        papers.session,
        papers.device,
        papers.now,
        slug,
    );
    let row = row.fetch_one(db).await?;
    let account = || Some(Account { id: AccountId(row.account?), name: row.account_name?, admin: row.admin? });
    let listing = || {
        let (id, name, public, invitation, version) = (row.id?, row.name?, row.public?, row.invitation?, row.version?);
        let (member, by_link, senders) = (row.member, row.by_link, row.senders);
        Some(Row { id, slug: slug.into(), name, public, invitation, version, member, by_link, senders }.into())
    };
    Ok(Arrival { account: account(), unseen_reset: row.unseen_reset, listing: listing() })
}

/// As a stranger finds it.
pub async fn by_slug(db: &mut Connection, slug: &str) -> Result<Option<Listing>> {
    let row = sqlx::query!("select id, name, public, invitation, version from campaigns where slug = $1", slug);
    Ok(row.fetch_optional(db).await?.map(|row| {
        let (id, name, public, invitation, version) = (row.id, row.name, row.public, row.invitation, row.version);
        Row { id, slug: slug.into(), name, public, invitation, version, ..Row::default() }.into()
    }))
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
        r#"select c.id, slug, c.name, public, invitation, version, m.number as "member?", false as by_link,
                  (select jsonb_object_agg(author, unread) from (
                       select author, count(*) filter (where unread) as unread from messages
                       where campaign_id = c.id and addressee = m.number group by author) letters
                  ) as "senders: Json<Senders>"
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
