//! Players, and what each of them knows.

use std::collections::BTreeMap;

use anyhow::Context;
use rules::campaign::{Army, ArmyIdentity, Learnt, LocationId, Player, SeatId, Tally, TeamId};

use super::{armies, changed, removed, word};
use crate::store::{CampaignId, Connection, Result, document};

type Players = BTreeMap<SeatId, Player>;

pub async fn load(db: &mut Connection, campaign: CampaignId) -> Result<Players> {
    let rows = sqlx::query!(
        "select seat, army, faction, city_table, colour, emblem, status, hero, idle, won, drawn, lost, bank, objective,
                charter, debts, credit_used_on, rout, joined_on, team, next_team, awaits_welcome, availability, last_list
         from players where campaign_id = $1",
        campaign.0,
    );
    let mut players = Players::new();
    let mut armies = armies::load(db, campaign).await?;
    for row in rows.fetch_all(&mut *db).await? {
        let player = Player {
            identity: ArmyIdentity {
                army: row.army,
                faction: row.faction.into(),
                team: row.team.map(TeamId),
                table: row.city_table.parse()?,
                colour: row.colour.parse()?,
                emblem: row.emblem.parse()?,
            },
            status: row.status.parse()?,
            hero: LocationId(row.hero),
            idle: row.idle,
            tally: Tally { won: row.won, drawn: row.drawn, lost: row.lost },
            bank: row.bank,
            objective: document::read(row.objective)?,
            knows: BTreeMap::new(),
            army: armies.remove(&SeatId(row.seat)).unwrap_or_default(),
            grants: document::read(row.charter)?,
            debts: row.debts,
            joined_on: row.joined_on,
            next_team: row.next_team.map(TeamId),
            awaits_welcome: row.awaits_welcome,
            availability: document::read(row.availability)?,
            last_list: document::read(row.last_list)?,
            credit_used_on: row.credit_used_on,
            cannot_field: row.rout.map(|cannot_field| cannot_field.parse()).transpose()?,
        };
        players.insert(SeatId(row.seat), player);
    }
    let known = sqlx::query!("select seat, location, turn, source from knowledge where campaign_id = $1", campaign.0);
    for row in known.fetch_all(db).await? {
        let player = players.get_mut(&SeatId(row.seat)).context("knowledge belongs to a player")?;
        player.knows.insert(LocationId(row.location), Learnt { turn: row.turn, source: row.source.parse()? });
    }
    Ok(players)
}

pub async fn save(db: &mut Connection, campaign: CampaignId, before: Option<&Players>, after: &Players) -> Result<()> {
    for seat in removed(before, after) {
        sqlx::query!("delete from players where campaign_id = $1 and seat = $2", campaign.0, seat.0)
            .execute(&mut *db)
            .await?;
    }
    for (seat, player) in changed(before, after) {
        write(db, campaign, seat, player).await?;
        let was = before.and_then(|before| before.get(&seat));
        armies::save(db, campaign, seat, was.map_or(&Army::default(), |player| &player.army), &player.army).await?;
        for (id, learnt) in changed(was.map(|player| &player.knows), &player.knows) {
            sqlx::query!(
                "insert into knowledge (campaign_id, seat, location, turn, source)
             values ($1, $2, $3, $4, $5)",
                campaign.0,
                seat.0,
                id.0,
                learnt.turn,
                word(learnt.source)
            )
            .execute(&mut *db)
            .await?;
        }
    }
    Ok(())
}

async fn write(db: &mut Connection, campaign: CampaignId, seat: SeatId, player: &Player) -> Result<()> {
    let Player { identity, tally, .. } = player;
    sqlx::query!(
        "insert into players (campaign_id, seat, army, faction, city_table, colour, emblem, status, hero, idle, won,
             drawn, lost, bank, objective, charter, debts, credit_used_on, rout, joined_on, team, next_team,
             awaits_welcome, availability, last_list)
         values ($1, $2, $3, $4, $5, $6, $7, $8, $9, $10, $11, $12, $13, $14, $15, $16, $17, $18,
             $19, $20, $21, $22, $23, $24, $25)
         on conflict (campaign_id, seat) do update set
            army = $3, faction = $4, city_table = $5, colour = $6, emblem = $7, status = $8, hero = $9, idle = $10,
            won = $11, drawn = $12, lost = $13, bank = $14, objective = $15, charter = $16, debts = $17,
            credit_used_on = $18, rout = $19, joined_on = $20, team = $21, next_team = $22, awaits_welcome = $23,
             availability = $24, last_list = $25",
        campaign.0,
        seat.0,
        identity.army,
        identity.faction.as_str(),
        word(identity.table),
        word(identity.colour),
        word(identity.emblem),
        word(player.status),
        player.hero.0,
        player.idle,
        tally.won,
        tally.drawn,
        tally.lost,
        player.bank,
        document::write(&player.objective),
        document::write(&player.grants),
        player.debts,
        player.credit_used_on,
        player.cannot_field.map(word),
        player.joined_on,
        identity.team.map(|team| team.0),
        player.next_team.map(|team| team.0),
        player.awaits_welcome,
        document::write(&player.availability),
        document::write(&player.last_list),
    )
    .execute(db)
    .await?;
    Ok(())
}
