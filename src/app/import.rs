//! Taking in a campaign that another site has exported.

use anyhow::{Context, Result, anyhow, ensure};
use formats::archive::Reader;
use maps::Shapes;
use rules::campaign::{
    Board, Campaign, Chapter, Inconsistency, MAX_LOCATIONS, MAX_PLAYERS, MAX_UNITS, PublicationKind, TurnNumber,
};
use rules::text::MAX_NAME_LEN;

use super::accounts::name_key;
use super::{Account, App, AppError, LinkFor, SiteError, Token};
use crate::app::backup::{self, damaged};
use crate::app::{accounts, new_campaign};
use crate::store::accounts::Issuer;
use crate::store::archive::DbTable;
use crate::store::{self, CampaignId, Connection};

#[derive(Debug, thiserror::Error)]
#[error("there is a campaign at /c/{0} already: choose another address with --slug")]
pub struct SlugTaken(String);

/// Returns the campaign's slug. The password links of the accounts that it makes come from the secret `links`.
///
/// A name proves nothing, so a member gets a new account unless the one with their name `is_same_person`.
pub async fn campaign(
    app: &App,
    file: Reader,
    slug: Option<&str>,
    is_same_person: impl Fn(&Account) -> bool,
    links: &Token,
) -> Result<String> {
    let mut connection = backup::connect(app).await?;
    let made_at = file.manifest.made_at;
    let staged = connection.stage(file, DbTable::is_in_an_export).await?;
    let db = &mut connection.0;
    let (id, own_slug) = staged.campaign(db).await.map_err(damaged)?;
    let campaign = read_through(db, id).await.map_err(damaged)?;
    staged.restore_search_path(db).await?;

    let slug = slug.map_or(own_slug, new_campaign::slug);
    let mut tx = store::begin(db).await?;
    let taken = store::directory::by_slug(&mut tx, &slug).await?.is_some();
    ensure!(!taken, SlugTaken(slug));
    staged.add_campaign(&mut tx, &slug, &Token::random().to_string()).await?;
    let id = store::directory::by_slug(&mut tx, &slug).await?.context("it has just been added")?.id;

    let mut arrived = campaign.clone();

    for (&number, member) in arrived.members.iter_mut().filter(|(_, member)| !member.guest && !member.gone) {
        let account = match store::accounts::by_name(&mut tx, &name_key(&member.name)).await? {
            Some((account, _)) if is_same_person(&account) => account,
            _ => {
                let account = register_after(app, &mut tx, &member.name).await?;
                let link = links.link_for(&number.to_string()).hash();
                let expires = app.now() + accounts::LINK_LIFE;
                store::accounts::insert_link(&mut tx, &link, Some(account.id), Issuer::Site, expires).await?;
                account
            }
        };
        store::directory::set_account(&mut tx, id, number, account.id).await?;
        member.name = account.name;
    }
    // The time in the file is not held against the players (T4).
    arrived.make_up_for_outage(made_at.min(app.now()), app.now());
    store::campaign::save(&mut tx, id, &campaign, &arrived).await?;
    tx.commit().await?;
    Ok(slug)
}

/// The names of the accounts that an import with these `links` has made, each with its link, until that is used.
pub async fn newcomers(app: &App, slug: &str, links: &Token) -> Result<Vec<(String, Token)>> {
    let Some(row) = store::directory::by_slug(&mut *app.pool.acquire().await?, slug).await? else {
        return Ok(Vec::new());
    };
    let mut newcomers = Vec::new();
    for number in store::directory::accounts(&app.pool, row.id).await?.keys() {
        let token = links.link_for(&number.to_string());
        let link = store::accounts::link(&mut *app.pool.acquire().await?, &token.hash(), app.now()).await?;
        if let Some(LinkFor::Password(account, _)) = link {
            newcomers.push((account.name, token));
        }
    }
    Ok(newcomers)
}

/// As `name`, or else as "name (2)" and so on.
async fn register_after(app: &App, db: &mut Connection, name: &str) -> Result<Account> {
    let mut attempt = name.to_owned();
    let mut number = 1;
    loop {
        match accounts::register(app, db, &attempt, None, false).await {
            Err(AppError::Site(SiteError::NameTaken)) => number += 1,
            account => return Ok(account?),
        }
        let suffix = format!(" ({number})");
        attempt = name.chars().take(MAX_NAME_LEN - suffix.len()).chain(suffix.chars()).collect();
    }
}

/// Reads all that its pages will, as the tables' constraints do not look inside documents.
async fn read_through(db: &mut Connection, id: CampaignId) -> Result<Campaign> {
    let (campaign, _) = store::campaign::load(db, id).await?;
    let chapters = store::history::chapters(&mut *db, id, 1, TurnNumber::MAX).await?;
    within_limits(&campaign)?;
    consistent(&campaign, &chapters)?;
    covers(&store::shapes::current(db, id).await?, &campaign.board)?;
    store::history::log(&mut *db, id).await?;
    for &seat in campaign.players.keys() {
        store::history::ledger(&mut *db, id, seat).await?;
    }
    for chapter in chapters {
        for kind in [PublicationKind::Resolution, PublicationKind::Summary] {
            let Some((then, _)) = store::history::snapshot(&mut *db, id, (chapter.turn, kind)).await? else { continue };
            within_limits(&then)?;
            consistent(&then, &[])?;
            if kind == PublicationKind::Resolution {
                covers(&store::shapes::at(db, id, (chapter.turn, kind)).await?, &then.board)?;
            }
        }
    }
    Ok(campaign)
}

fn consistent(campaign: &Campaign, chapters: &[Chapter]) -> Result<()> {
    campaign.check_consistency(chapters).map_err(|fault| match fault {
        Inconsistency::NoSuchSeat(seat) => anyhow!("it names army {seat}, which it lacks"),
        Inconsistency::NoSuchTeam(team) => anyhow!("it names team {team}, which it lacks"),
        Inconsistency::NoSuchLocation(id) => anyhow!("it names location {id}, which it lacks"),
        Inconsistency::NoSuchUnit(seat, unit) => anyhow!("it names unit {unit}, which army {seat} lacks"),
        Inconsistency::OutOfRange(number) => anyhow!("its number {number} is out of range"),
    })
}

fn within_limits(campaign: &Campaign) -> Result<()> {
    ensure!(campaign.board.size() <= MAX_LOCATIONS, "it has more than the limit of {MAX_LOCATIONS} locations");
    ensure!(campaign.active_players().count() <= MAX_PLAYERS, "it has more than the limit of {MAX_PLAYERS} players");
    let fit = campaign.players.values().all(|player| player.army.units.len() <= MAX_UNITS);
    ensure!(fit, "an army has more than the limit of {MAX_UNITS} units");
    campaign.rules.check_number_settings().map_err(|error| anyhow!("its rule {} is out of range", error.path))
}

fn covers(shapes: &Shapes, board: &Board) -> Result<()> {
    let drawn = |id| shapes.regions.contains_key(&id);
    let whole = board.iter().all(|(id, _)| drawn(id)) && board.borders().all(|(_, neighbour)| drawn(neighbour));
    ensure!(whole, "a location is not on its map");
    Ok(())
}
