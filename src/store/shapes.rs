//! A map's shapes, now and as they were in earlier turns.

use super::{CampaignId, Connection, Result, document};
use crate::cartography::Shapes;
use crate::rules::campaign::TurnNumber;

/// As they were when that turn's resolution was published. For a turn that has had none, as they are.
pub async fn at(db: &mut Connection, campaign: CampaignId, turn: TurnNumber) -> Result<Shapes> {
    let shapes = sqlx::query_scalar!(
        r#"select coalesce(
               (select shapes from former_shapes where campaign_id = $1 and until_turn >= $2 order by until_turn limit 1),
               shapes) as "shapes!"
           from campaigns where id = $1"#,
        campaign.0,
        turn,
    );
    document::read(shapes.fetch_one(db).await?)
}

pub async fn current(db: &mut Connection, campaign: CampaignId) -> Result<Shapes> {
    at(db, campaign, TurnNumber::MAX).await
}

/// The old ones are kept for the resolutions that were published on them.
pub async fn replace(db: &mut Connection, campaign: CampaignId, shapes: &Shapes) -> Result<()> {
    let shapes = document::write(shapes);
    sqlx::query!(
        "with kept as (
             insert into former_shapes
             select id, (select max(turn) from publications where campaign_id = $1), shapes from campaigns
             where id = $1 and shapes <> $2 and exists (select from publications where campaign_id = $1)
             on conflict do nothing)
         update campaigns set shapes = $2 where id = $1",
        campaign.0,
        shapes,
    )
    .execute(db)
    .await?;
    Ok(())
}
