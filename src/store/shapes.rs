//! A map's shapes, now and as they were in earlier turns.

use maps::Shapes;
use rules::campaign::{PublicationKind, TurnNumber};

use super::document::Large;
use super::{CampaignId, Connection, Result, document};

/// As they were at a publication. For one that has not been made, as they are.
pub async fn at(
    db: &mut Connection,
    campaign: CampaignId,
    (turn, published): (TurnNumber, PublicationKind),
) -> Result<Shapes> {
    let shapes = sqlx::query_scalar!(
        r#"select coalesce(
               (select shapes from former_shapes where campaign_id = $1 and (until_turn, closed) >= ($2, $3)
                order by until_turn, closed limit 1),
               shapes) as "shapes!: Large<Shapes>"
           from campaigns where id = $1"#,
        campaign.0,
        turn,
        published == PublicationKind::Summary,
    );
    document::read_large(shapes.fetch_one(db).await?)
}

pub async fn current(db: &mut Connection, campaign: CampaignId) -> Result<Shapes> {
    at(db, campaign, (TurnNumber::MAX, PublicationKind::Summary)).await
}

/// It changes whenever the current shapes do.
pub async fn version(db: &mut Connection, campaign: CampaignId) -> Result<i32> {
    Ok(sqlx::query_scalar!("select shapes_version from campaigns where id = $1", campaign.0).fetch_one(db).await?)
}

/// The old ones are kept for the publications that were made on them.
pub async fn replace(db: &mut Connection, campaign: CampaignId, shapes: &Shapes) -> Result<()> {
    let shapes = document::write(shapes);
    sqlx::query!(
        "with kept as (
             insert into former_shapes (campaign_id, until_turn, shapes, closed)
             select id, turn, shapes, closed
             from (select id, shapes from campaigns where id = $1 and shapes <> $2) old,
                 (select turn, kind = 'summary' as closed from publications where campaign_id = $1
                  order by turn desc, closed desc limit 1) latest
             on conflict do nothing)
         update campaigns set shapes = $2, shapes_version = shapes_version + 1 where id = $1",
        campaign.0,
        shapes,
    )
    .execute(db)
    .await?;
    Ok(())
}
