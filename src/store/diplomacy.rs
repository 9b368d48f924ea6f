//! Letters, the public board, and each team's own board.

use rules::campaign::{Instant, MemberId, TeamId};

use super::{CampaignId, Connection, Pool, Result};

/// A page shows this many of the latest.
const SHOWN: i64 = 300;

pub struct Message {
    pub number: i32,
    pub author: MemberId,
    pub sent_at: Instant,
    pub text: String,
}

/// Whom a message is for.
#[derive(Clone, Copy)]
pub enum Audience {
    Everyone,
    Team(TeamId),
    Member(MemberId),
}

/// The caller holds the campaign's lock. A form that is sent again with the same text adds nothing, and gives false.
pub async fn insert(
    db: &mut Connection,
    campaign: CampaignId,
    (author, audience): (MemberId, Audience),
    (text, form_id): (&str, &str),
    now: Instant,
) -> Result<bool> {
    let (addressee, team) = match audience {
        Audience::Everyone => (None, None),
        Audience::Team(team) => (None, Some(team.0)),
        Audience::Member(member) => (Some(member.0), None),
    };
    let inserted = sqlx::query!(
        "with there as (
             select * from messages
             where campaign_id = $1 and addressee is not distinct from $3 and team is not distinct from $7)
         insert into messages (campaign_id, number, author, addressee, sent_at, text, unread, form_id, team)
         select $1, (select coalesce(max(number), 0) + 1 from there), $2, $3, $4, $5, $3::integer is not null, $6, $7
         where not exists (select from there where (author, text, form_id) = ($2, $5, $6))",
        campaign.0,
        author.0,
        addressee,
        now,
        text,
        form_id,
        team,
    );
    Ok(inserted.execute(db).await?.rows_affected() > 0)
}

/// A team's, or with None the public one. Latest first.
pub async fn board(pool: &Pool, campaign: CampaignId, team: Option<TeamId>) -> Result<Vec<Message>> {
    let rows = sqlx::query!(
        "select number, author, sent_at, text from messages
         where campaign_id = $1 and addressee is null and team is not distinct from $3 and not withdrawn
         order by number desc limit $2",
        campaign.0,
        SHOWN,
        team.map(|team| team.0),
    );
    let rows = rows.fetch_all(pool).await?.into_iter();
    Ok(rows
        .map(|row| Message { number: row.number, author: MemberId(row.author), sent_at: row.sent_at, text: row.text })
        .collect())
}

/// With an `author`, only if the post is theirs. Says whether there was such a post.
pub async fn withdraw(
    db: &mut Connection,
    campaign: CampaignId,
    (team, number): (Option<TeamId>, i32),
    author: Option<MemberId>,
) -> Result<bool> {
    let done = sqlx::query!(
        "update messages set withdrawn = true
         where campaign_id = $1 and addressee is null and number = $2 and author = coalesce($3, author)
           and team is not distinct from $4",
        campaign.0,
        number,
        author.map(|member| member.0),
        team.map(|team| team.0),
    );
    Ok(done.execute(db).await?.rows_affected() > 0)
}

/// The letters between two members, latest first. Those to `reader` count as read from now on.
pub async fn read_letters(
    pool: &Pool,
    campaign: CampaignId,
    reader: MemberId,
    other: MemberId,
) -> Result<Vec<Message>> {
    let rows = sqlx::query!(
        "with seen as (update messages set unread = false where campaign_id = $1 and addressee = $2 and author = $3 and unread)
         select number, author, sent_at, text from messages
         where campaign_id = $1 and (author, addressee) in (($2, $3), ($3, $2)) order by sent_at desc, number desc limit $4",
        campaign.0, reader.0, other.0, SHOWN,
    );
    let rows = rows.fetch_all(pool).await?.into_iter();
    Ok(rows
        .map(|row| Message { number: row.number, author: MemberId(row.author), sent_at: row.sent_at, text: row.text })
        .collect())
}

/// Everyone who has written to a member.
pub async fn senders(pool: &Pool, campaign: CampaignId, reader: MemberId) -> Result<Vec<MemberId>> {
    let authors = sqlx::query_scalar!(
        "select distinct author from messages where campaign_id = $1 and addressee = $2",
        campaign.0,
        reader.0,
    );
    Ok(authors.fetch_all(pool).await?.into_iter().map(MemberId).collect())
}
