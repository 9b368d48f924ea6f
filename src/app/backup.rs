//! The work on the database as a whole: backups and exports. It alone goes around the viewers' views.

use std::fs;
use std::path::Path;

use anyhow::{Context, Result, bail, ensure};
use formats::archive::{ArchiveError, ArchiveKind, Reader, Writer};

use super::{Address, App};
use crate::store::archive::{DbTable, Dump, Staged, Staging};
use crate::store::{self, CampaignId, Connection};

/// A connection of its own, to a database that has not been migrated for it.
pub struct BackupConnection(pub(super) Connection);

pub async fn connect(app: &App) -> Result<BackupConnection> {
    BackupConnection::open(&app.pool.connect_options()).await
}

impl BackupConnection {
    pub async fn open(address: &Address) -> Result<BackupConnection> {
        Ok(BackupConnection(store::connect(address).await?))
    }

    /// The last migration that the database has had, if opening the site would run more.
    pub async fn outdated_schema(&mut self) -> Result<Option<i64>> {
        let schema = store::schema::of(&mut self.0).await?;
        Ok((1..store::schema::latest()).contains(&schema).then_some(schema))
    }

    /// Returns false, and writes nothing, if the site is empty.
    pub async fn back_up(&mut self, path: &Path) -> Result<bool> {
        let Some(dump) = Dump::begin(&mut self.0).await? else { return Ok(false) };
        write(dump, None, path).await.map(|()| true)
    }

    /// Returns false, and writes nothing, if there is no such campaign.
    pub async fn export(mut self, slug: &str, path: &Path) -> Result<bool> {
        let Some(mut dump) = Dump::begin(&mut self.0).await? else { return Ok(false) };
        let Some(campaign) = dump.campaign(slug).await? else { return Ok(false) };
        write(dump, Some(campaign), path).await.map(|()| true)
    }

    /// A site that is there already is replaced only with a `safety_copy`: the file to save it to first. Says whether one was.
    pub async fn restore(mut self, file: Reader, safety_copy: Option<&Path>) -> Result<bool> {
        ensure!(
            store::instance_lock::try_lock_exclusive(&mut self.0).await?,
            "Strategium is running on this database: stop it first"
        );
        let occupied = store::schema::of(&mut self.0).await? > 0 && store::accounts::any(&mut self.0).await?;
        match safety_copy {
            _ if !occupied => {}
            Some(path) => {
                path.parent().map(fs::create_dir_all).transpose().with_context(|| cannot_write(path))?;
                self.back_up(path).await?;
            }
            None => bail!("this database holds a site already: add --overwrite to replace it"),
        }
        let staged = self.stage(file, DbTable::is_in_a_backup).await?;
        staged.restore_search_path(&mut self.0).await?;
        let mut tx = store::begin(&mut self.0).await?;
        store::schema::update(&mut tx).await?;
        staged.replace_site(&mut tx).await?;
        tx.commit().await?;
        Ok(occupied)
    }

    pub(super) async fn stage(&mut self, mut file: Reader, belongs: fn(&DbTable) -> bool) -> Result<Staged> {
        ensure!(file.manifest.schema <= store::schema::latest(), ArchiveError::Newer);
        let mut staging = Staging::begin(&mut self.0, file.manifest.schema).await?;
        let tables: Vec<_> = staging.tables.iter().filter(|table| belongs(table)).cloned().collect();
        let layout = tables.iter().map(|table| (table.name.clone(), table.columns.clone()));
        ensure!(file.manifest.tables == layout.collect(), ArchiveError::Damaged);
        for table in &tables {
            staging.fill(table, file.table(&table.name)?).await.map_err(damaged)?;
        }
        staging.finish().await.map_err(damaged)
    }
}

pub(super) fn damaged(cause: anyhow::Error) -> anyhow::Error {
    anyhow::anyhow!("{cause}").context(ArchiveError::Damaged)
}

fn cannot_write(path: &Path) -> String {
    format!("cannot write {}", path.display())
}

async fn write(mut dump: Dump<'_>, campaign: Option<CampaignId>, path: &Path) -> Result<()> {
    let (kind, belongs): (_, fn(&DbTable) -> bool) = if campaign.is_some() {
        (ArchiveKind::Export, DbTable::is_in_an_export)
    } else {
        (ArchiveKind::Backup, DbTable::is_in_a_backup)
    };
    let mut file = Writer::create(path, kind, dump.schema).with_context(|| cannot_write(path))?;
    for table in dump.tables.clone().into_iter().filter(belongs) {
        let rows = file.table(&table.name, &table.columns)?;
        dump.copy(&table, campaign, rows).await.with_context(|| cannot_write(path))?;
    }
    dump.end().await?;
    file.finish().with_context(|| cannot_write(path))
}
