//! Backdrops, photos, covers and badges.

use pictures::Jpeg;

use super::{CampaignId, Connection, Pool, Result, storable};

pub async fn insert(db: &mut Connection, campaign: CampaignId, key: &str, picture: &Jpeg) -> Result<()> {
    let width = i32::try_from(picture.width)?;
    let height = i32::try_from(picture.height)?;
    sqlx::query!(
        "insert into pictures (campaign_id, key, jpeg, width, height)
         values ($1, $2, $3, $4, $5)",
        campaign.0,
        key,
        picture.bytes,
        width,
        height
    )
    .execute(db)
    .await?;
    Ok(())
}

pub async fn copy(db: &mut Connection, from: CampaignId, to: CampaignId, key: &str) -> Result<()> {
    sqlx::query!(
        "insert into pictures (campaign_id, key, jpeg, width, height)
         select $2, key, jpeg, width, height from pictures where campaign_id = $1 and key = $3",
        from.0,
        to.0,
        key,
    )
    .execute(db)
    .await?;
    Ok(())
}

pub async fn jpeg(pool: &Pool, campaign: CampaignId, key: &str) -> Result<Option<Vec<u8>>> {
    if !storable(key) {
        return Ok(None);
    }
    let jpeg = sqlx::query_scalar!("select jpeg from pictures where campaign_id = $1 and key = $2", campaign.0, key);
    Ok(jpeg.fetch_optional(pool).await?)
}

/// Deletes those that nothing shows. The caller holds the campaign's lock.
pub async fn sweep(db: &mut Connection, campaign: CampaignId) -> Result<()> {
    sqlx::query!(
        "delete from pictures where campaign_id = $1 and key in (
             select key from pictures where campaign_id = $1
             except select picture from photos where campaign_id = $1
             except select picture from title_pictures where campaign_id = $1
             except select backdrop from sketches where campaign_id = $1
             except select shapes #>> '{body,backdrop}' from former_shapes where campaign_id = $1
             except select shapes #>> '{body,backdrop}' from campaigns where id = $1)",
        campaign.0,
    )
    .execute(db)
    .await?;
    Ok(())
}
