//! The stories and photos that members add to battles, armies and heroes.

use rules::campaign::{Instant, MemberId};

use super::{CampaignId, Connection, Pool, Result, storable};

#[derive(Clone)]
pub struct Story {
    pub subject: String,
    pub author: MemberId,
    pub text: String,
    pub photos: Vec<Photo>,
}

#[derive(Clone)]
pub struct Photo {
    pub key: String,
    pub caption: String,
    pub width: i32,
    pub height: i32,
}

/// Oldest first.
pub async fn about(pool: &Pool, campaign: CampaignId, subjects: &[String]) -> Result<Vec<Story>> {
    let rows = sqlx::query!(
        r#"select t.subject, t.author, t.text, i.key as "key?", p.caption as "caption?", i.width as "width?", i.height as "height?"
           from tales t left join photos p using (campaign_id, subject, author)
           left join pictures i on i.campaign_id = p.campaign_id and i.key = p.picture
           where t.campaign_id = $1 and t.subject = any($2)
           order by t.begun_at, t.subject, t.author, p.id"#,
        campaign.0,
        subjects,
    );
    let mut stories: Vec<Story> = Vec::new();
    for row in rows.fetch_all(pool).await? {
        let author = MemberId(row.author);
        if stories.last().is_none_or(|last| (&last.subject, last.author) != (&row.subject, author)) {
            stories.push(Story { subject: row.subject, author, text: row.text, photos: Vec::new() });
        }
        if let (Some(story), Some(key), Some(caption), Some(width), Some(height)) =
            (stories.last_mut(), row.key, row.caption, row.width, row.height)
        {
            story.photos.push(Photo { key, caption, width, height });
        }
    }
    stories.retain(|story| !story.text.is_empty() || !story.photos.is_empty());
    Ok(stories)
}

/// Empty if the author has written none.
pub async fn text(db: &mut Connection, campaign: CampaignId, (subject, author): (&str, MemberId)) -> Result<String> {
    let text = sqlx::query_scalar!(
        "select text from tales where campaign_id = $1 and subject = $2 and author = $3",
        campaign.0,
        subject,
        author.0
    );
    Ok(text.fetch_optional(db).await?.unwrap_or_default())
}

pub async fn write(
    db: &mut Connection,
    campaign: CampaignId,
    (subject, author): (&str, MemberId),
    text: &str,
    now: Instant,
) -> Result<()> {
    sqlx::query!(
        "insert into tales (campaign_id, subject, author, text, begun_at)
         values ($1, $2, $3, $4, $5) on conflict (campaign_id, subject, author) do update set text = $4",
        campaign.0,
        subject,
        author.0,
        text,
        now,
    )
    .execute(db)
    .await?;
    Ok(())
}

pub async fn count_photos(
    db: &mut Connection,
    campaign: CampaignId,
    (subject, author): (&str, MemberId),
) -> Result<usize> {
    let count = sqlx::query_scalar!(
        r#"select count(*) as "count!" from photos where campaign_id = $1 and subject = $2 and author = $3"#,
        campaign.0,
        subject,
        author.0,
    );
    Ok(count.fetch_one(db).await?.try_into()?)
}

/// In all of a member's stories.
pub async fn count_photos_by(db: &mut Connection, campaign: CampaignId, author: MemberId) -> Result<i64> {
    let count = sqlx::query_scalar!(
        r#"select count(*) as "count!" from photos where campaign_id = $1 and author = $2"#,
        campaign.0,
        author.0
    );
    Ok(count.fetch_one(db).await?)
}

/// A photo that the story has already is not added again.
pub async fn add_photo(
    db: &mut Connection,
    campaign: CampaignId,
    (subject, author): (&str, MemberId),
    key: &str,
    caption: &str,
) -> Result<()> {
    sqlx::query!(
        "insert into photos (campaign_id, subject, author, picture, caption) select $1, $2, $3, $4, $5
         where not exists (
             select from photos p join pictures old on old.campaign_id = $1 and old.key = p.picture
             join pictures new on new.campaign_id = $1 and new.key = $4 and new.jpeg = old.jpeg
             where p.campaign_id = $1 and p.subject = $2 and p.author = $3)",
        campaign.0,
        subject,
        author.0,
        key,
        caption,
    )
    .execute(db)
    .await?;
    Ok(())
}

/// One of a story's photos, or with None the whole of it.
pub async fn remove(
    db: &mut Connection,
    campaign: CampaignId,
    (subject, author): (&str, MemberId),
    photo: Option<&str>,
) -> Result<()> {
    if !storable(subject) || !photo.is_none_or(storable) {
        return Ok(());
    }
    sqlx::query!(
        "with photo as (delete from photos where campaign_id = $1 and subject = $2 and author = $3 and picture = $4)
         delete from tales where campaign_id = $1 and subject = $2 and author = $3 and $4 is null",
        campaign.0,
        subject,
        author.0,
        photo,
    )
    .execute(db)
    .await?;
    Ok(())
}
