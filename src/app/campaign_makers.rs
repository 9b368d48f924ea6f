//! Who may make campaigns, and how many. An admin always may.

use chrono::TimeDelta;

use super::{Account, App, Result, SiteError};
use crate::store::{self, Connection};

pub use crate::store::campaign_makers::CampaignMakers;

/// By one account, in [`COUNTED_DAYS`].
pub const MAX_NEW_CAMPAIGNS: i64 = 10;
pub const COUNTED_DAYS: i64 = 30;

pub async fn load(app: &App) -> Result<CampaignMakers> {
    Ok(store::campaign_makers::load(&mut *app.pool.acquire().await?).await?)
}

pub async fn save(app: &App, makers: &CampaignMakers) -> Result<()> {
    Ok(store::campaign_makers::save(&mut *app.pool.acquire().await?, makers).await?)
}

pub async fn is_one(app: &App, account: &Account) -> Result<bool> {
    Ok(account.admin || load(app).await?.include(account.id))
}

/// So that nobody fills in a form that would be refused.
pub async fn check(app: &App, account: &Account) -> Result<()> {
    require_may_make(app, &mut *app.pool.acquire().await?, account).await
}

pub(super) async fn require_may_make(app: &App, db: &mut Connection, account: &Account) -> Result<()> {
    if account.admin {
        return Ok(());
    }
    if !store::campaign_makers::load(db).await?.include(account.id) {
        return Err(SiteError::NotACampaignMaker.into());
    }
    let since = app.now() - TimeDelta::days(COUNTED_DAYS);
    if store::campaign_makers::count_made_since(db, account.id, since).await? >= MAX_NEW_CAMPAIGNS {
        return Err(SiteError::TooManyCampaigns.into());
    }
    Ok(())
}
