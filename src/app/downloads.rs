//! An admin's download of a backup or an export. Either holds every secret (S6).
//!
//! So each campaign and game in it that the admin plays in needs the word of one more of its players, or of an admin who
//! is no rival there. And its players are told.

use std::collections::{BTreeMap, BTreeSet};
use std::fs::File;
use std::sync::Arc;

use anyhow::Context;
use chrono::TimeDelta;
use rules::Instant;
use rules::campaign::{LogEntry, MemberId};

use super::accounts::LINK_LIFE;
use super::{Account, App, AppError, Result, SiteError, Token};
use crate::app::vouching::{self, Helpers, Support};
use crate::app::{backup, commands};
use crate::store::downloads::Download;
use crate::store::fleet::listing::Shared;
use crate::store::recoveries::Helper;
use crate::store::{self, AccountId, CampaignId, Connection};

/// A download that broke off can be started again for this long. It gives the same file, and so no later secrets.
pub const REPEATABLE_FOR: TimeDelta = TimeDelta::minutes(5);

pub struct DownloadedFile {
    pub name: String,
    pub file: File,
}

/// A request as the admin sees it, or somebody who can agree to it.
pub struct DownloadView {
    pub admin: String,
    /// The campaign's name. None for a backup of the whole site.
    pub campaign: Option<String>,
    pub is_own: bool,
    pub has_agreed: bool,
    pub agreed_by: Vec<String>,
    /// For the admin: the campaigns and games that still need somebody's word, each with the names of those who can give it.
    pub missing: Vec<(String, Vec<String>)>,
    pub taken: bool,
}

/// Where the admin plays, or one who appointed them.
struct PlayedIn {
    accounts: Vec<AccountId>,
    campaigns: BTreeMap<CampaignId, Vec<MemberId>>,
    games: Vec<Shared>,
}

impl PlayedIn {
    async fn load(app: &App, download: &Download) -> Result<PlayedIn> {
        let accounts = store::admins::with_appointers(&app.pool, download.admin).await?;
        if accounts.is_empty() {
            return Err(SiteError::DownloadExpired.into());
        }
        let mut campaigns = store::campaign_list::played_by(&app.pool, &accounts).await?;
        campaigns.retain(|&id, _| download.campaign.is_none_or(|only| only == id));
        let mut games = BTreeMap::new();
        for &account in accounts.iter().filter(|_| download.campaign.is_none()) {
            let shared = store::fleet::listing::shared_by(&app.pool, account).await?;
            games.extend(shared.into_iter().map(|game| (game.key.clone(), game)));
        }
        Ok(PlayedIn { accounts, campaigns, games: games.into_values().collect() })
    }

    async fn support(&self, app: &App, helpers: &[Helper]) -> Result<Vec<Support>> {
        let helpers = Helpers::load(app, helpers, false).await?;
        let mut all: Vec<_> = self.games.iter().map(|game| helpers.support_at(game, &self.accounts)).collect();
        for (&campaign, members) in &self.campaigns {
            all.push(helpers.support_in(app, campaign, members).await?);
        }
        all.retain(|game| game.has_others);
        Ok(vouching::merge_ended(all))
    }

    async fn missing(&self, app: &App, helpers: &[Helper]) -> Result<Vec<(String, Vec<String>)>> {
        let missing = self.support(app, helpers).await?.into_iter().filter(|game| !game.is_enough(1));
        Ok(missing.map(|game| (game.game, game.may_help)).collect())
    }

    /// Whoever is here, if their word counts for any of these.
    async fn helper(&self, app: &App, account: Option<&Account>, browser: &Token) -> Result<Helper> {
        let helper = vouching::identify_helper(app, account, browser).await?.ok_or(SiteError::CannotAgree)?;
        let is_admins_own = helper.account.is_some_and(|account| self.accounts.contains(&account));
        let support = self.support(app, std::slice::from_ref(&helper)).await?;
        let counts = !is_admins_own && support.iter().any(|game| game.is_enough(1));
        if counts { Ok(helper) } else { Err(SiteError::CannotAgree.into()) }
    }
}

/// For the campaign at `slug`, or with None the whole site. Asking again for the same gives the same key.
pub async fn ask(app: &App, admin: &Account, slug: Option<&str>) -> Result<String> {
    let mut db = app.pool.acquire().await?;
    let campaign = match slug {
        Some(slug) => Some(store::directory::by_slug(&mut db, slug).await?.ok_or(AppError::NotFound)?.id),
        None => None,
    };
    if let Some(key) = store::downloads::waiting(&mut db, admin.id, campaign, app.now()).await? {
        return Ok(key);
    }
    let key = Token::random().to_string();
    let expires_at = app.now() + LINK_LIFE;
    let download = Download { key, admin: admin.id, campaign, helpers: Vec::new(), taken: false, expires_at };
    store::downloads::save(&mut db, &download).await?;
    Ok(download.key)
}

async fn find(app: &App, db: &mut Connection, key: &str) -> Result<Download> {
    Ok(store::downloads::find(db, key, app.now()).await?.ok_or(SiteError::DownloadExpired)?)
}

fn names(helpers: &[Helper]) -> Vec<String> {
    helpers.iter().map(|helper| helper.name.clone()).collect()
}

pub async fn view(app: &App, key: &str, account: Option<&Account>, browser: &Token) -> Result<DownloadView> {
    let download = find(app, &mut *app.pool.acquire().await?, key).await?;
    let played_in = PlayedIn::load(app, &download).await?;
    let is_own = account.is_some_and(|account| account.id == download.admin);
    let has_agreed = !is_own && download.helpers.contains(&played_in.helper(app, account, browser).await?);
    let campaign = match download.campaign {
        Some(id) => store::campaign_list::find(&app.pool, &store::directory::slug_of(&app.pool, id).await?).await?,
        None => None,
    };
    Ok(DownloadView {
        admin: store::accounts::by_id(&app.pool, download.admin).await?.name,
        campaign: campaign.map(|campaign| campaign.name),
        is_own,
        has_agreed,
        agreed_by: names(&download.helpers),
        missing: if is_own { played_in.missing(app, &download.helpers).await? } else { Vec::new() },
        taken: download.taken,
    })
}

/// With `agrees` false, somebody takes their word back.
pub async fn answer(app: &App, key: &str, account: Option<&Account>, browser: &Token, agrees: bool) -> Result<()> {
    let download = find(app, &mut *app.pool.acquire().await?, key).await?;
    let helper = PlayedIn::load(app, &download).await?.helper(app, account, browser).await?;
    let mut tx = app.pool.begin().await?;
    let mut download = find(app, &mut tx, key).await?;
    if !download.taken {
        download.helpers.retain(|earlier| *earlier != helper);
        download.helpers.extend(agrees.then_some(helper));
        store::downloads::save(&mut tx, &download).await?;
    }
    Ok(tx.commit().await?)
}

pub async fn take(app: &App, key: &str, admin: &Account) -> Result<Arc<DownloadedFile>> {
    let download = find(app, &mut *app.pool.acquire().await?, key).await?;
    let played_in = PlayedIn::load(app, &download).await?;
    if download.admin != admin.id || !played_in.missing(app, &download.helpers).await?.is_empty() {
        return Err(SiteError::NotAgreed.into());
    }
    if !download.taken {
        let file = write(app, download.campaign).await?;
        let mut tx = app.pool.begin().await?;
        // A second press may have got here first.
        let download = find(app, &mut tx, key).await?;
        if !download.taken {
            tell_players(app, &mut tx, admin, &download, &played_in).await?;
            if download.campaign.is_none() {
                store::site_settings::note_backup_downloaded(&mut tx, app.now()).await?;
            }
            let expires_at = app.now() + REPEATABLE_FOR;
            store::downloads::save(&mut tx, &Download { taken: true, expires_at, ..download }).await?;
            app.downloads.keep(key.into(), file.into(), REPEATABLE_FOR.to_std().unwrap_or_default()).await;
        }
        tx.commit().await?;
    }
    Ok(app.downloads.get(key).await.ok_or(SiteError::DownloadExpired)?)
}

async fn write(app: &App, campaign: Option<CampaignId>) -> anyhow::Result<DownloadedFile> {
    let folder = tempfile::tempdir().context("cannot make a folder for a download")?;
    let path = folder.path().join("download.zip");
    let mut connection = backup::connect(app).await?;
    let name = match campaign {
        Some(id) => {
            let slug = store::directory::slug_of(&app.pool, id).await?;
            connection.export(&slug, &path).await?;
            slug
        }
        None => {
            connection.back_up(&path).await?;
            "strategium".into()
        }
    };
    Ok(DownloadedFile { name: format!("{name}-{}-SECRET.zip", app.now().date_naive()), file: File::open(path)? })
}

/// A backup is also logged in the campaigns that are still going on, as the admin might join one.
async fn tell_players(
    app: &App,
    db: &mut Connection,
    admin: &Account,
    download: &Download,
    played_in: &PlayedIn,
) -> Result<()> {
    let agreed_by = names(&download.helpers);
    let campaigns: BTreeSet<_> = match download.campaign {
        Some(id) => [id].into(),
        None => {
            store::campaign_list::going_on(db).await?.into_iter().chain(played_in.campaigns.keys().copied()).collect()
        }
    };
    for id in campaigns {
        let entry = LogEntry::Downloaded { name: admin.name.clone(), agreed_by: agreed_by.clone() };
        commands::change_from_outside(app, db, id, |campaign, now| Ok(campaign.note(&admin.name, entry, now))).await?;
    }
    for game in &played_in.games {
        store::fleet::chat::note_backup(db, game.id, admin.id, &agreed_by).await?;
        store::fleet::signals::send(db, &game.key).await?;
    }
    Ok(())
}

pub async fn last_backup(app: &App) -> Result<Option<Instant>> {
    Ok(store::site_settings::backup_downloaded_at(&app.pool).await?)
}
