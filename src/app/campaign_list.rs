//! The admin's work on campaigns: putting them into the archive, bringing them back, and deleting them.
//!
//! A campaign in the archive can be read and not changed. Its time stands still, and is given back when it comes out.

use rules::campaign::LogEntry;

use super::{Account, App, AppError, ListPage, PageNumber, Result, SiteError};
use crate::app::commands;
use crate::store::{self, CampaignId, Transaction};

pub use crate::store::campaign_list::ListedCampaign;

pub async fn all(app: &App, page: PageNumber) -> Result<ListPage<ListedCampaign>> {
    Ok(store::campaign_list::all(&app.pool, page).await?)
}

pub async fn find(app: &App, slug: &str) -> Result<ListedCampaign> {
    store::campaign_list::find(&app.pool, slug).await?.ok_or(AppError::NotFound)
}

async fn lock(app: &App, slug: &str) -> Result<(Transaction, CampaignId)> {
    let mut tx = app.pool.begin().await?;
    let id = store::directory::by_slug(&mut tx, slug).await?.ok_or(AppError::NotFound)?.id;
    store::campaign::lock(&mut tx, id).await?;
    Ok((tx, id))
}

/// Does nothing to a campaign that is so already.
pub async fn set_archived(app: &App, admin: &Account, slug: &str, archived: bool) -> Result<()> {
    let (mut tx, id) = lock(app, slug).await?;
    let since = store::campaign_list::archived_at(&mut tx, id).await?;
    if since.is_some() == archived {
        return Ok(());
    }
    let now = app.now();
    commands::change_from_outside(app, &mut tx, id, |campaign, _| {
        if let Some(since) = since {
            campaign.make_up_for_outage(since, now);
        }
        let mut records = campaign.catch_up(now);
        records.log.extend(campaign.note(&admin.name, LogEntry::ArchivedSet { archived }, now).log);
        Ok(records)
    })
    .await?;
    store::campaign_list::set_archived_at(&mut tx, id, archived.then_some(now)).await?;
    Ok(tx.commit().await?)
}

/// Only from the archive, so that no campaign is lost to one slip. Its members are told on the home page.
pub async fn delete(app: &App, slug: &str) -> Result<()> {
    let (mut tx, id) = lock(app, slug).await?;
    if store::campaign_list::archived_at(&mut tx, id).await?.is_none() {
        return Err(SiteError::NotArchived.into());
    }
    store::removals::insert_for_deletion(&mut tx, id, app.now()).await?;
    store::campaign_list::delete(&mut tx, id).await?;
    Ok(tx.commit().await?)
}
