//! Locations with their borders and their hidden facts.

use std::collections::BTreeMap;

use rules::campaign::{Board, Campaign, HiddenFacts, Location, LocationId, TeamId, Treaty};
use rules::dice::Face;

use super::{removed, word};
use crate::store::{CampaignId, Connection, Result, document};

pub async fn load(db: &mut Connection, campaign: CampaignId) -> Result<(Board, BTreeMap<LocationId, HiddenFacts>)> {
    let rows = sqlx::query!(
        r#"select number, name, capacity, income, kind, owner, base, held_since, opens_on, locked, revealed_on,
                  treaty_percent, treaty_garrison, garrison_spent, razed, city, features, buildings, secret, gone, influence,
                  array(select neighbour from borders where campaign_id = $1 and location = number) as "neighbours!"
           from locations where campaign_id = $1"#,
        campaign.0,
    );
    let mut locations = Vec::new();
    let mut hidden_facts = BTreeMap::new();
    for row in rows.fetch_all(db).await? {
        let id = LocationId(row.number);
        let location = Location {
            name: document::read(row.name)?,
            neighbours: row.neighbours.into_iter().map(LocationId).collect(),
            capacity: row.capacity,
            income: row.income,
            kind: row.kind.parse()?,
            owner: row.owner.map(TeamId),
            base: row.base,
            held_since: row.held_since,
            opens_on: row.opens_on,
            locked: row.locked,
            revealed_on: row.revealed_on,
            treaty: row.treaty_percent.map(|percent| Treaty { percent, garrison: row.treaty_garrison }),
            garrison_spent: row.garrison_spent,
            razed: row.razed,
            gone: row.gone,
            influence: document::read(row.influence)?,
        };
        let buildings = row.buildings.into_iter().map(Face::try_from).collect::<std::result::Result<_, _>>()?;
        locations.push((id, location));
        hidden_facts.insert(
            id,
            HiddenFacts {
                city: row.city,
                features: document::read(row.features)?,
                buildings,
                secret: document::read(row.secret)?,
            },
        );
    }
    Ok((locations.into_iter().collect(), hidden_facts))
}

pub async fn save(
    db: &mut Connection,
    campaign: CampaignId,
    before: Option<&Campaign>,
    after: &Campaign,
) -> Result<()> {
    for id in removed(before.map(|before| &before.hidden_facts), &after.hidden_facts) {
        sqlx::query!("delete from locations where campaign_id = $1 and number = $2", campaign.0, id.0)
            .execute(&mut *db)
            .await?;
    }
    for (id, location) in after.board.all() {
        let old = before.and_then(|before| before.board.get(id).zip(before.hidden_facts.get(&id)));
        if old != Some((location, &after.hidden_facts[&id])) {
            write(db, campaign, id, location, &after.hidden_facts[&id]).await?;
        }
        if old.is_none_or(|(old, _)| old.neighbours != location.neighbours) {
            write_borders(db, campaign, id, location).await?;
        }
    }
    Ok(())
}

async fn write(
    db: &mut Connection,
    campaign: CampaignId,
    id: LocationId,
    location: &Location,
    hidden_facts: &HiddenFacts,
) -> Result<()> {
    let buildings: Vec<i32> = hidden_facts.buildings.iter().map(|&face| face.into()).collect();
    sqlx::query!(
        "insert into locations (campaign_id, number, name, capacity, income, kind, owner, base, held_since, opens_on,
             locked, revealed_on, treaty_percent, treaty_garrison, garrison_spent, razed, city, features,
             buildings, secret, gone, influence)
         values ($1, $2, $3, $4, $5, $6, $7, $8, $9, $10, $11, $12, $13, $14, $15, $16, $17, $18, $19, $20, $21,
                 $22)
         on conflict (campaign_id, number) do update set
            name = $3, capacity = $4, income = $5, kind = $6, owner = $7, base = $8, held_since = $9, opens_on = $10,
            locked = $11, revealed_on = $12, treaty_percent = $13, treaty_garrison = $14, garrison_spent = $15,
            razed = $16, city = $17, features = $18, buildings = $19, secret = $20, gone = $21, influence = $22",
        campaign.0,
        id.0,
        document::write(&location.name),
        location.capacity,
        location.income,
        word(location.kind),
        location.owner.map(|team| team.0),
        location.base,
        location.held_since,
        location.opens_on,
        location.locked,
        location.revealed_on,
        location.treaty.map(|treaty| treaty.percent),
        location.treaty.is_some_and(|treaty| treaty.garrison),
        location.garrison_spent,
        location.razed,
        hidden_facts.city,
        document::write(&hidden_facts.features),
        &buildings,
        document::write(&hidden_facts.secret),
        location.gone,
        document::write(&location.influence),
    )
    .execute(db)
    .await?;
    Ok(())
}

async fn write_borders(db: &mut Connection, campaign: CampaignId, id: LocationId, location: &Location) -> Result<()> {
    let neighbours: Vec<_> = location.neighbours.iter().map(|neighbour| neighbour.0).collect();
    sqlx::query!("delete from borders where campaign_id = $1 and location = $2", campaign.0, id.0)
        .execute(&mut *db)
        .await?;
    sqlx::query!(
        "insert into borders (campaign_id, location, neighbour)
         select $1, $2, unnest($3::integer[])",
        campaign.0,
        id.0,
        &neighbours
    )
    .execute(db)
    .await?;
    Ok(())
}
