//! Armies, their units and their characters.

use std::collections::BTreeMap;

use anyhow::Context;
use rules::campaign::{Army, Character, Condition, Profile, SeatId, Unit, UnitId};

use super::{changed, removed, word};
use crate::store::{CampaignId, Connection, Result, document};

pub async fn load(db: &mut Connection, campaign: CampaignId) -> Result<BTreeMap<SeatId, Army>> {
    let rows = sqlx::query!(
        "select seat, rules, approved, promotions, purchases, salt, revision from armies where campaign_id = $1",
        campaign.0,
    );
    let mut armies = BTreeMap::new();
    for row in rows.fetch_all(&mut *db).await? {
        let army = Army {
            rules: row.rules,
            units: BTreeMap::new(),
            approved: row.approved,
            promotions: row.promotions,
            purchases: document::read(row.purchases)?,
            salt: row.salt,
            revision: row.revision,
        };
        armies.insert(SeatId(row.seat), army);
    }
    for ((seat, id), unit) in load_units(db, campaign).await? {
        armies.get_mut(&seat).context("a unit belongs to an army")?.units.insert(id, unit);
    }
    Ok(armies)
}

async fn load_units(db: &mut Connection, campaign: CampaignId) -> Result<BTreeMap<(SeatId, UnitId), Unit>> {
    let rows = sqlx::query!(
        "select seat, number, name, role, points, vehicle, models, painted, resting, repair_percent, lost_on, upgrades,
                dropped, datasheet, enhancements
         from units where campaign_id = $1",
        campaign.0,
    );
    let mut units = BTreeMap::new();
    for row in rows.fetch_all(&mut *db).await? {
        let condition = match (row.lost_on, row.repair_percent) {
            (Some(turn), _) => Condition::Lost { turn },
            (_, Some(percent)) => Condition::Damaged { percent },
            _ if row.resting => Condition::Resting,
            _ => Condition::Fit,
        };
        let profile = Profile {
            name: row.name,
            role: row.role.parse()?,
            points: row.points,
            vehicle: row.vehicle,
            models: row.models,
            painted: row.painted,
            datasheet: row.datasheet,
            enhancements: row.enhancements,
        };
        let unit =
            Unit { profile, condition, character: None, upgrades: document::read(row.upgrades)?, dropped: row.dropped };
        units.insert((SeatId(row.seat), UnitId(row.number)), unit);
    }
    let rows = sqlx::query!(
        "select seat, unit, rank, xp, skills, scars, battles from characters where campaign_id = $1",
        campaign.0
    );
    for row in rows.fetch_all(db).await? {
        let unit = units.get_mut(&(SeatId(row.seat), UnitId(row.unit))).context("a character is a unit")?;
        unit.character = Some(Character {
            rank: row.rank.parse()?,
            xp: row.xp,
            skills: document::read(row.skills)?,
            scars: document::read(row.scars)?,
            battles: document::read(row.battles)?,
        });
    }
    Ok(units)
}

pub async fn save(db: &mut Connection, campaign: CampaignId, seat: SeatId, before: &Army, army: &Army) -> Result<()> {
    if before == army {
        return Ok(());
    }
    sqlx::query!(
        "insert into armies (campaign_id, seat, rules, approved, promotions, purchases, salt, revision)
         values ($1, $2, $3, $4, $5, $6, $7, $8) on conflict (campaign_id, seat) do update set
            rules = $3, approved = $4, promotions = $5, purchases = $6, salt = $7, revision = $8",
        campaign.0,
        seat.0,
        army.rules,
        army.approved,
        army.promotions,
        document::write(&army.purchases),
        army.salt,
        army.revision,
    )
    .execute(&mut *db)
    .await?;

    // A unit that has changed is written afresh, with its character.
    let written = changed(Some(&before.units), &army.units);
    let outdated = removed(Some(&before.units), &army.units).into_iter().chain(written.iter().map(|&(id, _)| id));
    let outdated: Vec<_> = outdated.map(|id| id.0).collect();
    sqlx::query!(
        "delete from units where campaign_id = $1 and seat = $2 and number = any($3)",
        campaign.0,
        seat.0,
        &outdated
    )
    .execute(&mut *db)
    .await?;
    for (id, unit) in written {
        insert_unit(db, campaign, seat, id, unit).await?;
    }
    Ok(())
}

async fn insert_unit(db: &mut Connection, campaign: CampaignId, seat: SeatId, id: UnitId, unit: &Unit) -> Result<()> {
    let (repair_percent, lost_on) = match unit.condition {
        Condition::Fit | Condition::Resting => (None, None),
        Condition::Damaged { percent } => (Some(percent), None),
        Condition::Lost { turn } => (None, Some(turn)),
    };
    let Profile { name, role, points, vehicle, models, painted, datasheet, enhancements } = &unit.profile;
    sqlx::query!(
        "insert into units (campaign_id, seat, number, name, role, points, vehicle, models, painted, resting,
             repair_percent, lost_on, upgrades, dropped, datasheet, enhancements)
         values ($1, $2, $3, $4, $5, $6, $7, $8, $9, $10, $11, $12, $13, $14, $15, $16)",
        campaign.0,
        seat.0,
        id.0,
        name,
        word(*role),
        points,
        vehicle,
        models,
        painted,
        unit.condition == Condition::Resting,
        repair_percent,
        lost_on,
        document::write(&unit.upgrades),
        unit.dropped,
        datasheet,
        enhancements,
    )
    .execute(&mut *db)
    .await?;
    let Some(Character { rank, xp, skills, scars, battles }) = &unit.character else { return Ok(()) };
    sqlx::query!(
        "insert into characters (campaign_id, seat, unit, rank, xp, skills, scars, battles)
         values ($1, $2, $3, $4, $5, $6, $7, $8)",
        campaign.0,
        seat.0,
        id.0,
        word(*rank),
        xp,
        document::write(skills),
        document::write(scars),
        document::write(battles),
    )
    .execute(db)
    .await?;
    Ok(())
}
