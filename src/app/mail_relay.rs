//! The mail server that an admin sets up on the site's pages.

use super::{Account, AccountId, App, MailRelay, Result};
use crate::store;

/// With the admin who set it up, and who may well be able to read what goes through it.
pub async fn load(app: &App) -> Result<Option<(MailRelay, AccountId)>> {
    Ok(store::site_settings::mail_relay(&app.pool).await?)
}

pub async fn save(app: &App, relay: &MailRelay, admin: &Account) -> Result<()> {
    Ok(store::site_settings::set_mail_relay(&app.pool, Some((relay, admin.id))).await?)
}

pub async fn remove(app: &App) -> Result<()> {
    Ok(store::site_settings::set_mail_relay(&app.pool, None).await?)
}
