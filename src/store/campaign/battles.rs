//! A turn's published battles.

use std::collections::{BTreeMap, BTreeSet};

use super::word;
use crate::rules::campaign::{Battle, LocationId, MemberId, Pairing, SeatId, TurnNumber};
use crate::store::{CampaignId, Connection, Result, document};

pub async fn load(db: &mut Connection, campaign: CampaignId, turn: TurnNumber) -> Result<BTreeMap<LocationId, Battle>> {
    let rows = sqlx::query!(
        "select stake, stakes, sides, advances, cause, points, locals, militia, garrisons, withdrawn, report, ruling, revision
         from battles where campaign_id = $1 and turn = $2",
        campaign.0, turn,
    );
    let battles = rows.fetch_all(db).await?.into_iter().map(|row| {
        let battle = Battle {
            pairing: Pairing {
                stakes: row.stakes.into_iter().map(LocationId).collect(),
                sides: row.sides.into_iter().map(SeatId).collect(),
                advances: document::read(row.advances)?,
                cause: row.cause.parse()?,
                points: row.points,
                locals: row.locals,
                militia: row.militia.map(MemberId),
            },
            garrisons: row.garrisons.into_iter().map(LocationId).collect(),
            withdrawn: row.withdrawn.into_iter().map(SeatId).collect(),
            report: document::read(row.report)?,
            ruling: document::read(row.ruling)?,
            revision: row.revision,
        };
        Ok((LocationId(row.stake), battle))
    });
    battles.collect()
}

pub async fn write(db: &mut Connection, campaign: CampaignId, turn: TurnNumber, battle: &Battle) -> Result<()> {
    let locations = |ids: &BTreeSet<LocationId>| ids.iter().map(|id| id.0).collect::<Vec<_>>();
    let seats = |ids: &BTreeSet<SeatId>| ids.iter().map(|id| id.0).collect::<Vec<_>>();
    let pairing = &battle.pairing;
    sqlx::query!(
        "insert into battles values ($1, $2, $3, $4, $5, $6, $7, $8, $9, $10, $11, $12, $13, $14, $15)
         on conflict (campaign_id, turn, stake) do update set
            stakes = $4, sides = $5, advances = $6, cause = $7, points = $8, locals = $9, militia = $10,
            garrisons = $11, withdrawn = $12, report = $13, ruling = $14, revision = $15",
        campaign.0,
        turn,
        pairing.id().0,
        &locations(&pairing.stakes),
        &seats(&pairing.sides),
        document::write(&pairing.advances),
        word(pairing.cause),
        pairing.points,
        pairing.locals,
        pairing.militia.map(|member| member.0),
        &locations(&battle.garrisons),
        &seats(&battle.withdrawn),
        document::write(&battle.report),
        document::write(&battle.ruling),
        battle.revision,
    )
    .execute(db)
    .await?;
    Ok(())
}
