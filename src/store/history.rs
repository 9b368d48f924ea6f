//! Publications, and what only grows: the ledger and the log.

use std::collections::BTreeMap;

use anyhow::anyhow;
use rules::campaign::{
    Campaign, Chapter, LedgerLine, LogLine, Publication, PublicationKind, PublishedOutcome, Records, Resolution,
    SeatId, Summary, TeamId, TeamTotal, TurnNumber, UnitId,
};
use rules::dice::Seed;
use sqlx::PgExecutor;

use super::document::Large;

use super::{CampaignId, Connection, Pool, Result, document};

pub async fn append(db: &mut Connection, campaign: CampaignId, records: &Records) -> Result<()> {
    for line in &records.log {
        append_to_log(db, campaign, line).await?;
    }
    append_to_ledger(db, campaign, &records.ledger).await?;
    if let Some(retracted) = records.retracted {
        retract(db, campaign, retracted).await?;
    }
    if let Some(publication) = &records.publication {
        publish(db, campaign, publication).await?;
    }
    Ok(())
}

async fn append_to_log(db: &mut Connection, campaign: CampaignId, line: &LogLine) -> Result<()> {
    sqlx::query!(
        "insert into log (campaign_id, line, turn, at, by_name, interested, entry)
         select $1, coalesce(max(line), 0) + 1, $2, $3, $4, $5, $6 from log where campaign_id = $1",
        campaign.0,
        line.turn,
        line.at,
        line.by,
        line.interested,
        document::write(&line.entry),
    )
    .execute(db)
    .await?;
    Ok(())
}

/// In one statement, as a turn has several lines for each player.
async fn append_to_ledger(db: &mut Connection, campaign: CampaignId, lines: &[LedgerLine]) -> Result<()> {
    if lines.is_empty() {
        return Ok(());
    }
    let column = |field: fn(&LedgerLine) -> i32| lines.iter().map(field).collect::<Vec<_>>();
    sqlx::query!(
        "insert into ledger (campaign_id, seat, line, turn, amount, balance, reason, unit)
         select $1, seat, row_number() over (partition by seat order by place)
                + (select coalesce(max(line), 0) from ledger where campaign_id = $1 and seat = new.seat),
                turn, amount, balance, reason, unit
         from unnest($2::integer[], $3::integer[], $4::integer[], $5::integer[], $6::jsonb[], $7::integer[])
              with ordinality as new (seat, turn, amount, balance, reason, unit, place)",
        campaign.0,
        &column(|line| line.seat.0),
        &column(|line| line.turn),
        &column(|line| line.amount),
        &column(|line| line.balance),
        &lines.iter().map(|line| document::write(&line.reason)).collect::<Vec<_>>(),
        &lines.iter().map(|line| line.unit.map(|unit| unit.0)).collect::<Vec<_>>() as &[Option<i32>],
    )
    .execute(db)
    .await?;
    Ok(())
}

async fn retract(
    db: &mut Connection,
    campaign: CampaignId,
    (turn, published): (TurnNumber, PublicationKind),
) -> Result<()> {
    let kind: &str = published.into();
    sqlx::query!("delete from publications where campaign_id = $1 and turn = $2 and kind = $3", campaign.0, turn, kind)
        .execute(db)
        .await?;
    Ok(())
}

async fn publish(db: &mut Connection, campaign: CampaignId, publication: &Publication) -> Result<()> {
    let Publication { at, outcomes, before } = publication;
    let (kind, outcomes) = match outcomes {
        PublishedOutcome::Resolution(resolution) => ("resolution", document::write(resolution)),
        PublishedOutcome::Summary(summary) => ("summary", document::write(summary)),
    };
    sqlx::query!(
        "insert into publications (campaign_id, turn, kind, published_at, outcomes, snapshot)
         values ($1, $2, $3, $4, $5, $6)",
        campaign.0,
        before.turn.number,
        kind,
        at,
        outcomes,
        document::write_large(before) as _,
    )
    .execute(db)
    .await?;
    Ok(())
}

/// The campaign just before a publication, and the curator's story if it is a summary.
pub async fn snapshot(
    db: impl PgExecutor<'_>,
    campaign: CampaignId,
    (turn, published): (TurnNumber, PublicationKind),
) -> Result<Option<(Campaign, String)>> {
    let kind: &str = published.into();
    let row = sqlx::query!(
        r#"select snapshot as "snapshot: Large<Campaign>", outcomes #>> '{body,story}' as story from publications
           where campaign_id = $1 and turn = $2 and kind = $3"#,
        campaign.0,
        turn,
        kind,
    );
    row.fetch_optional(db)
        .await?
        .map(|row| Ok((document::read_large(row.snapshot)?, row.story.unwrap_or_default())))
        .transpose()
}

/// How many locations each team had just before each resolution.
pub async fn holdings(pool: &Pool, campaign: CampaignId) -> Result<Vec<(TurnNumber, TeamId, usize)>> {
    let rows = sqlx::query!(
        r#"select turn, (location.value ->> 'owner')::integer as "team!", count(*) as "count!"
           from publications, jsonb_each(snapshot #> '{body,board}') location
           where campaign_id = $1 and kind = 'resolution' and location.value ->> 'owner' is not null group by 1, 2"#,
        campaign.0,
    );
    rows.fetch_all(pool).await?.into_iter().map(|row| Ok((row.turn, TeamId(row.team), row.count.try_into()?))).collect()
}

/// How each team stood at the end of each turn whose summary says.
pub async fn totals(pool: &Pool, campaign: CampaignId) -> Result<Vec<(TurnNumber, BTreeMap<TeamId, TeamTotal>)>> {
    let rows = sqlx::query!(
        r#"select turn, jsonb_set(outcomes, '{body}', outcomes #> '{body,closing,totals}') as "totals!"
           from publications where campaign_id = $1 and outcomes #> '{body,closing,totals}' <> '{}'"#,
        campaign.0,
    );
    rows.fetch_all(pool).await?.into_iter().map(|row| Ok((row.turn, document::read(row.totals)?))).collect()
}

pub(super) fn seed(bytes: Vec<u8>) -> Result<Seed> {
    bytes.try_into().map(Seed).map_err(|_| anyhow!("a stored seed is not 32 bytes"))
}

/// Turns `first` to `last`, latest first.
pub async fn chapters(
    db: impl PgExecutor<'_>,
    campaign: CampaignId,
    first: TurnNumber,
    last: TurnNumber,
) -> Result<Vec<Chapter>> {
    let rows = sqlx::query!(
        r#"select number, seed,
               (select outcomes from publications where campaign_id = $1 and turn = number and kind = 'resolution')
                   as "resolution: Large<Resolution>",
               (select outcomes from publications where campaign_id = $1 and turn = number and kind = 'summary')
                   as "summary: Large<Summary>"
           from turns where campaign_id = $1 and number between $2 and $3 order by number desc"#,
        campaign.0,
        first,
        last,
    );
    let chapters = rows.fetch_all(db).await?.into_iter().map(|row| {
        Ok(Chapter {
            turn: row.number,
            seed: seed(row.seed)?,
            resolution: row.resolution.map(document::read_large).transpose()?,
            summary: row.summary.map(document::read_large).transpose()?,
        })
    });
    chapters.collect()
}

/// Latest first.
pub async fn ledger(db: impl PgExecutor<'_>, campaign: CampaignId, seat: SeatId) -> Result<Vec<LedgerLine>> {
    let rows = sqlx::query!(
        "select unit, turn, amount, balance, reason from ledger where campaign_id = $1 and seat = $2 order by line desc",
        campaign.0,
        seat.0,
    );
    let lines = rows.fetch_all(db).await?.into_iter().map(|row| {
        Ok(LedgerLine {
            seat,
            unit: row.unit.map(UnitId),
            turn: row.turn,
            amount: row.amount,
            balance: row.balance,
            reason: document::read(row.reason)?,
        })
    });
    lines.collect()
}

/// A seat's written reports with the turns in which they were sent, latest first.
pub async fn reports(pool: &Pool, campaign: CampaignId, seat: SeatId) -> Result<Vec<(TurnNumber, String)>> {
    let rows = sqlx::query!(
        "select turn, report from sheets where campaign_id = $1 and seat = $2 and report <> '' order by turn desc",
        campaign.0,
        seat.0,
    );
    Ok(rows.fetch_all(pool).await?.into_iter().map(|row| (row.turn, row.report)).collect())
}

/// Latest first.
pub async fn log(db: impl PgExecutor<'_>, campaign: CampaignId) -> Result<Vec<LogLine>> {
    let rows = sqlx::query!(
        "select turn, at, by_name, interested, entry from log where campaign_id = $1 order by line desc",
        campaign.0
    );
    let lines = rows.fetch_all(db).await?.into_iter().map(|row| {
        Ok(LogLine {
            turn: row.turn,
            at: row.at,
            by: row.by_name,
            interested: row.interested,
            entry: document::read(row.entry)?,
        })
    });
    lines.collect()
}

/// It changes whenever a publication from turn `first` on is made or taken back: `xmin` is the transaction that wrote a row.
pub async fn stamp(db: &mut Connection, campaign: CampaignId, first: TurnNumber) -> Result<Vec<String>> {
    let stamps = sqlx::query_scalar!(
        r#"select xmin::text as "stamp!" from publications where campaign_id = $1 and turn >= $2 order by turn, kind"#,
        campaign.0,
        first
    );
    Ok(stamps.fetch_all(db).await?)
}
