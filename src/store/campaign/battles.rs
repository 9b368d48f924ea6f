//! A turn's published battles.

use std::collections::{BTreeMap, BTreeSet};

use rules::campaign::{Battle, BattleId, LocationId, MemberId, Pairing, SeatId, TurnNumber};

use super::word;
use crate::store::{CampaignId, Connection, Result, document};

pub async fn load(db: &mut Connection, campaign: CampaignId, turn: TurnNumber) -> Result<BTreeMap<BattleId, Battle>> {
    let rows = sqlx::query!(
        "select stake, stakes, sides, advances, cause, points, locals, militia, garrisons, withdrawn, report, ruling,
                revision, exits, schedule, join_offer, rosters, shown, tolls, aftermath, penalties, carried, disputes,
                game, allies, positions, mission, stand_ins, victory_points, played_at, friendly, cancelled, bonuses,
                cards, lists
         from battles where campaign_id = $1 and turn = $2",
        campaign.0,
        turn,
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
                game: document::read(row.game)?,
                allies: document::read(row.allies)?,
                positions: document::read(row.positions)?,
                mission: document::read(row.mission)?,
                stand_ins: document::read(row.stand_ins)?,
            },
            garrisons: row.garrisons.into_iter().map(LocationId).collect(),
            withdrawn: row.withdrawn.into_iter().map(SeatId).collect(),
            report: document::read(row.report)?,
            ruling: document::read(row.ruling)?,
            revision: row.revision,
            disputes: document::read(row.disputes)?,
            exits: document::read(row.exits)?,
            schedule: document::read(row.schedule)?,
            join_offer: document::read(row.join_offer)?,
            rosters: document::read(row.rosters)?,
            shown: row.shown,
            listed_losses: document::read(row.tolls)?,
            aftermath: document::read(row.aftermath)?,
            penalties: document::read(row.penalties)?,
            carried: document::read(row.carried)?,
            victory_points: document::read(row.victory_points)?,
            played_at: row.played_at,
            friendly: row.friendly.into_iter().map(SeatId).collect(),
            cancelled: row.cancelled,
            bonuses: document::read(row.bonuses)?,
            cards: document::read(row.cards)?,
            lists: document::read(row.lists)?,
        };
        Ok((row.stake.into(), battle))
    });
    battles.collect()
}

pub async fn write(db: &mut Connection, campaign: CampaignId, turn: TurnNumber, battle: &Battle) -> Result<()> {
    let locations = |ids: &BTreeSet<LocationId>| ids.iter().map(|id| id.0).collect::<Vec<_>>();
    let seats = |ids: &BTreeSet<SeatId>| ids.iter().map(|id| id.0).collect::<Vec<_>>();
    let pairing = &battle.pairing;
    sqlx::query!(
        "insert into battles (campaign_id, turn, stake, stakes, sides, advances, cause, points, locals, militia,
             garrisons, withdrawn, report, ruling, revision, exits, schedule, join_offer, rosters, shown,
             tolls, aftermath, penalties, carried, disputes, game, allies, positions, mission, stand_ins,
             victory_points, played_at, friendly, cancelled, bonuses, cards, lists)
         values ($1, $2, $3, $4, $5, $6, $7, $8, $9, $10, $11, $12, $13, $14, $15, $16, $17, $18,
            $19, $20, $21, $22, $23, $24, $25, $26, $27, $28, $29, $30, $31, $32, $33, $34, $35, $36, $37)
         on conflict (campaign_id, turn, stake) do update set
            stakes = $4, sides = $5, advances = $6, cause = $7, points = $8, locals = $9, militia = $10,
            garrisons = $11, withdrawn = $12, report = $13, ruling = $14, revision = $15, exits = $16, schedule = $17,
            join_offer = $18, rosters = $19, shown = $20, tolls = $21, aftermath = $22, penalties = $23, carried = $24,
             disputes = $25, game = $26, allies = $27, positions = $28, mission = $29, stand_ins = $30,
             victory_points = $31, played_at = $32, friendly = $33, cancelled = $34, bonuses = $35, cards = $36,
             lists = $37",
        campaign.0,
        turn,
        i32::from(pairing.id()),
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
        document::write(&battle.exits),
        document::write(&battle.schedule),
        document::write(&battle.join_offer),
        document::write(&battle.rosters),
        battle.shown,
        document::write(&battle.listed_losses),
        document::write(&battle.aftermath),
        document::write(&battle.penalties),
        document::write(&battle.carried),
        document::write(&battle.disputes),
        document::write(&pairing.game),
        document::write(&pairing.allies),
        document::write(&pairing.positions),
        document::write(&pairing.mission),
        document::write(&pairing.stand_ins),
        document::write(&battle.victory_points),
        battle.played_at,
        &seats(&battle.friendly),
        battle.cancelled,
        document::write(&battle.bonuses),
        document::write(&battle.cards),
        document::write(&battle.lists),
    )
    .execute(db)
    .await?;
    Ok(())
}

/// For a battle that was joined to another.
pub async fn delete(db: &mut Connection, campaign: CampaignId, turn: TurnNumber, id: BattleId) -> Result<()> {
    let id = i32::from(id);
    sqlx::query!("delete from battles where campaign_id = $1 and turn = $2 and stake = $3", campaign.0, turn, id)
        .execute(db)
        .await?;
    Ok(())
}
