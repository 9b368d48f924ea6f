//! A campaign's present: loaded whole, and saved by writing what changed.

mod armies;
mod battles;
mod locations;
mod members;
mod players;
mod turn;

use std::collections::BTreeMap;
use std::sync::Arc;

use maps::Shapes;
use rules::campaign::{Campaign, Instant, LatestPublication, Stage, TeamId};

use super::{CampaignId, Connection, Result, document};

pub struct NewCampaignRow<'a> {
    pub slug: &'a str,
    pub name: &'a str,
    pub public: bool,
    pub invitation: &'a str,
    pub shapes: &'a Shapes,
    pub campaign: &'a Campaign,
}

/// None if the slug is taken.
pub async fn insert(db: &mut Connection, new: NewCampaignRow<'_>, now: Instant) -> Result<Option<CampaignId>> {
    let id = sqlx::query_scalar!(
        "insert into campaigns (slug, name, public, invitation, time_zone, stage, turn, shapes, created_at)
         values ($1, $2, $3, $4, $5, 'setup', $6, $7, $8) on conflict (slug) do nothing returning id",
        new.slug,
        new.name,
        new.public,
        new.invitation,
        new.campaign.zone.name(),
        new.campaign.turn.number,
        document::write(new.shapes),
        now,
    );
    let Some(id) = id.fetch_optional(&mut *db).await?.map(CampaignId) else { return Ok(None) };
    save_parts(db, id, None, new.campaign).await?;
    Ok(Some(id))
}

/// Holds off every other change to the campaign until the transaction ends.
pub async fn lock(db: &mut Connection, id: CampaignId) -> Result<()> {
    sqlx::query!("select id from campaigns where id = $1 for update", id.0).fetch_one(db).await?;
    Ok(())
}

/// The campaign and its version. The caller holds its lock or a snapshot.
pub async fn load(db: &mut Connection, id: CampaignId) -> Result<(Campaign, i64)> {
    let row = sqlx::query!(
        "select c.version, c.time_zone, c.stage, c.turn, c.winner, r.rules, c.paused_since, c.latest_turn,
                c.latest_kind, c.latest_outcomes, c.corrections, c.revised, c.autopilot, c.next_rules, c.first_turn,
                c.time_owed_since, c.requests, c.former_names, c.spared, c.land_claims, c.cards, c.scores, c.starting_land,
                exists (select from turns where campaign_id = c.id and number > c.turn) as has_next
         from campaigns c
         join turns t on t.campaign_id = c.id and t.number = c.turn join rulesets r on r.id = t.ruleset_id
         where c.id = $1",
        id.0,
    )
    .fetch_one(&mut *db)
    .await?;
    let (board, hidden_facts) = locations::load(db, id).await?;
    let latest_publication = match (row.latest_turn, row.latest_kind, row.latest_outcomes) {
        (Some(turn), Some(kind), Some(outcomes)) => {
            Some(LatestPublication { turn, published: kind.parse()?, outcomes })
        }
        _ => None,
    };
    let next_turn =
        if row.has_next == Some(true) { Some(Box::new(turn::load(db, id, row.turn + 1).await?)) } else { None };
    let campaign = Campaign {
        first_turn: row.first_turn,
        paused_since: row.paused_since,
        time_owed_since: row.time_owed_since,
        requests: document::read(row.requests)?,
        former_names: document::read(row.former_names)?,
        spared: document::read(row.spared)?,
        land_claims: document::read(row.land_claims)?,
        cards: document::read(row.cards)?,
        scores: document::read(row.scores)?,
        starting_land: document::read(row.starting_land)?,
        latest_publication,
        next_turn,
        corrections: row.corrections,
        revised: document::read(row.revised)?,
        autopilot: row.autopilot.parse()?,
        next_rules: document::read(row.next_rules)?,
        rules: Arc::new(document::read(row.rules)?),
        zone: row.time_zone.parse()?,
        stage: match row.stage.as_str() {
            "setup" => Stage::Setup,
            "running" => Stage::Running,
            _ => Stage::Ended { winner: row.winner.map(TeamId) },
        },
        turn: turn::load(db, id, row.turn).await?,
        board,
        hidden_facts,
        players: players::load(db, id).await?,
        members: members::load(db, id).await?,
    };
    Ok((campaign, row.version))
}

/// Writes the difference and raises the version. The caller holds the lock.
pub async fn save(db: &mut Connection, id: CampaignId, before: &Campaign, after: &Campaign) -> Result<()> {
    let (stage, winner) = match after.stage {
        Stage::Setup => ("setup", None),
        Stage::Running => ("running", None),
        Stage::Ended { winner } => ("ended", winner.map(|team| team.0)),
    };
    sqlx::query!(
        "update campaigns set version = version + 1, stage = $2, winner = $3, turn = $4, paused_since = $5,
            latest_turn = $6, latest_kind = $7, latest_outcomes = $8, corrections = $9, revised = $10,
                              autopilot = $11, next_rules = $12, first_turn = $13, time_owed_since = $14, requests = $15,
             former_names = $16, spared = $17, land_claims = $18, cards = $19, starting_land = $20,
             scores = coalesce($21, scores)
         where id = $1",
        id.0,
        stage,
        winner,
        after.turn.number,
        after.paused_since,
        after.latest_publication.map(|latest| latest.turn),
        after.latest_publication.map(|latest| word(latest.published)),
        after.latest_publication.map(|latest| latest.outcomes),
        after.corrections,
        document::write(&after.revised),
        word(after.autopilot),
        document::write(&after.next_rules),
        after.first_turn,
        after.time_owed_since,
        document::write(&after.requests),
        document::write(&after.former_names),
        document::write(&after.spared),
        document::write(&after.land_claims),
        document::write(&after.cards),
        document::write(&after.starting_land),
        (before.scores != after.scores).then(|| document::write(&after.scores)),
    )
    .execute(&mut *db)
    .await?;
    if before.first_turn != after.first_turn {
        // It has been numbered anew, before anything happened in it.
        sqlx::query!("delete from turns where campaign_id = $1", id.0).execute(&mut *db).await?;
    }
    save_parts(db, id, Some(before), after).await
}

async fn save_parts(db: &mut Connection, id: CampaignId, before: Option<&Campaign>, after: &Campaign) -> Result<()> {
    if before.is_none_or(|before| before.rules != after.rules) {
        sqlx::query!("insert into rulesets (campaign_id, rules) values ($1, $2)", id.0, document::write(&after.rules))
            .execute(&mut *db)
            .await?;
    }
    players::save(db, id, before.map(|before| &before.players), &after.players).await?;
    members::save(db, id, before.map(|before| &before.members), &after.members).await?;
    locations::save(db, id, before, after).await?;
    let saved = |number| {
        let mut turns =
            before.into_iter().flat_map(|before| [&before.turn].into_iter().chain(before.next_turn.as_deref()));
        turns.find(|turn| turn.number == number)
    };
    if let Some(set_aside) = after.next_turn.as_deref().filter(|&turn| saved(turn.number) != Some(turn)) {
        turn::save(db, id, saved(set_aside.number), set_aside).await?;
    }
    turn::save(db, id, saved(after.turn.number), &after.turn).await
}

/// The entries of `after` that are new or different.
fn changed<'a, K: Ord + Copy, V: PartialEq>(
    before: Option<&'a BTreeMap<K, V>>,
    after: &'a BTreeMap<K, V>,
) -> Vec<(K, &'a V)> {
    let differs = |&(key, value): &(&K, &V)| before.and_then(|before| before.get(key)) != Some(value);
    after.iter().filter(differs).map(|(&key, value)| (key, value)).collect()
}

fn removed<K: Ord + Copy, V>(before: Option<&BTreeMap<K, V>>, after: &BTreeMap<K, V>) -> Vec<K> {
    before.into_iter().flat_map(BTreeMap::keys).filter(|key| !after.contains_key(key)).copied().collect()
}

/// An enum as its column spells it.
fn word(value: impl Into<&'static str>) -> &'static str {
    value.into()
}
