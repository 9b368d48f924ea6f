//! Backups and exports that come in through a page.

use formats::archive::{ArchiveError, ArchiveKind, Reader};

use super::{Account, App, AppError, Result, SiteError, Token};
use crate::app::import::{self, SlugTaken};
use crate::app::uploads::Upload;
use crate::app::{admins, backup, push, scheduler};
use crate::store;
use crate::store::archive::DbTable;

/// Whether a restore would replace nothing but the first admin's account.
pub async fn is_site_new(app: &App) -> Result<bool> {
    Ok(store::site_settings::is_site_new(&mut *app.pool.acquire().await?).await?)
}

/// Only a new site takes one: on any other it would undo what people are doing. Everyone is signed out.
pub async fn restore(app: &App, file: Upload) -> Result<()> {
    if !is_site_new(app).await? {
        return Err(SiteError::SiteInUse.into());
    }
    let file = read(app, file, ArchiveKind::Backup).await?;
    let mut connection = backup::connect(app).await?;
    let staged = connection.stage(file, DbTable::is_in_a_backup).await.map_err(refusal)?;
    staged.restore_search_path(&mut connection.0).await?;

    let mut tx = store::begin(&mut connection.0).await?;
    store::site_settings::lock_site(&mut tx).await?;
    if !store::site_settings::is_site_new(&mut tx).await? {
        return Err(SiteError::SiteInUse.into());
    }
    staged.replace_site(&mut tx).await?;
    tx.commit().await?;

    app.campaigns.clear();
    push::make_key_if_missing(app).await?;
    scheduler::heartbeat(app).await
}

/// As [`import::campaign`]. No rival of the admin's is put into it: its other players could be made up, and would then
/// be able to vouch for that rival (S6).
pub async fn import(
    app: &App,
    admin: &Account,
    file: Upload,
    slug: Option<&str>,
    same_people: bool,
    links: &Token,
) -> Result<String> {
    let file = read(app, file, ArchiveKind::Export).await?;
    let out_of_reach = admins::out_of_reach(app, admin.id).await?;
    let is_same_person = |account: &Account| account == admin || (same_people && !out_of_reach.contains(&account.id));
    import::campaign(app, file, slug, is_same_person, links).await.map_err(refusal)
}

async fn read(app: &App, file: Upload, kind: ArchiveKind) -> Result<Reader> {
    let Upload::File(file) = file else { return Err(SiteError::Archive(ArchiveError::Damaged).into()) };
    let file = file.try_clone().map_err(anyhow::Error::from)?;
    Ok(app.queue.run(move || Reader::new(file, kind)).await?.map_err(SiteError::Archive)?)
}

/// Tells a fault of the file's from one of the server's.
fn refusal(error: anyhow::Error) -> AppError {
    match error.downcast_ref() {
        Some(&cause) => {
            tracing::warn!("an uploaded file was refused: {error:#}");
            SiteError::Archive(cause).into()
        }
        None if error.is::<SlugTaken>() => SiteError::SlugTaken.into(),
        None => error.into(),
    }
}
