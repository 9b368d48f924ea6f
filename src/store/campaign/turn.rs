//! The turn in progress and its sheets. Earlier turns' rows stay as they were left.

use std::collections::{BTreeMap, BTreeSet};

use rules::campaign::{Deadlines, Order, SeatId, SentSheet, Sheet, Turn, TurnNumber};

use super::{battles, changed, removed, word};
use crate::store::{CampaignId, Connection, Result, document, history};

pub async fn load(db: &mut Connection, campaign: CampaignId, number: TurnNumber) -> Result<Turn> {
    let row = sqlx::query!(
        "select seed, rhythm, orders_until, resolution_until, battles_until, summary_until,
                orders_ended, sheets_final, pledged, amendments, shelf, admitted, outage, answers,
                (select outcomes from publications where campaign_id = $1 and turn = $2 and kind = 'resolution') as resolution
         from turns where campaign_id = $1 and number = $2",
        campaign.0, number,
    )
    .fetch_one(&mut *db)
    .await?;
    let deadlines = row.rhythm.and_then(|rhythm| {
        let orders = row.orders_until?;
        let resolution = row.resolution_until?;
        Some(Deadlines { rhythm, orders, resolution, battles: row.battles_until?, summary: row.summary_until? })
    });
    Ok(Turn {
        number,
        seed: history::seed(row.seed)?,
        deadlines,
        sheets: load_sheets(db, campaign, number).await?,
        orders_ended: row.orders_ended,
        sheets_final: row.sheets_final,
        pledged: row.pledged.into_iter().map(SeatId).collect(),
        amendments: document::read(row.amendments)?,
        resolution: row.resolution.map(document::read).transpose()?,
        retracted_input: document::read(row.shelf)?,
        admitted: row.admitted.into_iter().map(SeatId).collect(),
        outage: document::read(row.outage)?,
        answers: document::read(row.answers)?,
        battles: battles::load(db, campaign, number).await?,
    })
}

async fn load_sheets(
    db: &mut Connection,
    campaign: CampaignId,
    turn: TurnNumber,
) -> Result<BTreeMap<SeatId, SentSheet>> {
    let rows = sqlx::query!(
        "select seat, actions, scouting, report, author, sent_at, revision, earlier, map_changed
         from sheets where campaign_id = $1 and turn = $2",
        campaign.0,
        turn,
    );
    let sheets = rows.fetch_all(db).await?.into_iter().map(|row| {
        let sheet = Sheet {
            actions: row.actions.into_iter().map(Order::try_from).collect::<std::result::Result<_, _>>()?,
            scouting: row.scouting.map(Order::try_from).transpose()?,
            report: row.report,
        };
        Ok((
            SeatId(row.seat),
            SentSheet {
                sheet,
                author: row.author.parse()?,
                at: row.sent_at,
                revision: row.revision,
                earlier: document::read(row.earlier)?,
                map_changed: row.map_changed,
            },
        ))
    });
    sheets.collect()
}

/// The turn is played under the campaign's newest ruleset. Its resolution is saved with its publication.
pub async fn save(db: &mut Connection, campaign: CampaignId, before: Option<&Turn>, turn: &Turn) -> Result<()> {
    let numbers = |seats: &BTreeSet<SeatId>| seats.iter().map(|seat| seat.0).collect::<Vec<_>>();
    let until = |pick: fn(Deadlines) -> _| turn.deadlines.map(pick);
    sqlx::query!(
        "insert into turns (campaign_id, number, ruleset_id, seed, rhythm, orders_until, resolution_until,
             battles_until, summary_until, orders_ended, sheets_final, pledged, amendments, shelf, admitted,
             outage, answers)
         values ($1, $2, (select max(id) from rulesets where campaign_id = $1), $3, $4, $5, $6, $7, $8, $9, $10, $11, $12, $13, $14, $15, $16)
         on conflict (campaign_id, number) do update set
            ruleset_id = excluded.ruleset_id, rhythm = $4, orders_until = $5, resolution_until = $6, battles_until = $7,
            summary_until = $8, orders_ended = $9, sheets_final = $10, pledged = $11, amendments = $12, shelf = $13, admitted = $14,
             outage = $15, answers = $16",
        campaign.0, turn.number, &turn.seed.0[..],
        until(|d| d.rhythm), until(|d| d.orders), until(|d| d.resolution), until(|d| d.battles), until(|d| d.summary),
        turn.orders_ended, turn.sheets_final, &numbers(&turn.pledged), document::write(&turn.amendments),
        document::write(&turn.retracted_input), &numbers(&turn.admitted), document::write(&turn.outage),
        document::write(&turn.answers),
    )
    .execute(&mut *db)
    .await?;

    for (seat, sent) in changed(before.map(|before| &before.sheets), &turn.sheets) {
        let actions: Vec<_> = sent.sheet.actions.iter().map(Order::to_string).collect();
        sqlx::query!(
            "insert into sheets (campaign_id, turn, seat, actions, scouting, report, author, sent_at, revision, earlier,
                 map_changed)
             values ($1, $2, $3, $4, $5, $6, $7, $8, $9, $10, $11)
             on conflict (campaign_id, turn, seat) do update set
                actions = $4, scouting = $5, report = $6, author = $7, sent_at = $8, revision = $9, earlier = $10,
                 map_changed = $11",
            campaign.0,
            turn.number,
            seat.0,
            &actions,
            sent.sheet.scouting.map(String::from),
            sent.sheet.report,
            word(sent.author),
            sent.at,
            sent.revision,
            document::write(&sent.earlier),
            sent.map_changed,
        )
        .execute(&mut *db)
        .await?;
    }
    for id in removed(before.map(|before| &before.battles), &turn.battles) {
        battles::delete(db, campaign, turn.number, id).await?;
    }
    for (_, battle) in changed(before.map(|before| &before.battles), &turn.battles) {
        battles::write(db, campaign, turn.number, battle).await?;
    }
    Ok(())
}
