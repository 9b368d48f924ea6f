//! The operator's work on the database as a whole: backups and exports. It alone goes around the viewers' views.

use std::fs;
use std::path::Path;

use anyhow::{Context, Result, bail, ensure};

use super::{Address, Site};
use crate::formats::archive::{Kind, Reader, Unusable, Writer};
use crate::store::archive::{Dump, Staged, Staging, Table};
use crate::store::{self, CampaignId, Connection, accounts, schema};

/// A connection of its own, to a database that has not been migrated for it.
pub struct Vault(pub(super) Connection);

impl Site {
    pub async fn vault(&self) -> Result<Vault> {
        Vault::open(&self.pool.connect_options()).await
    }
}

impl Vault {
    pub async fn open(address: &Address) -> Result<Vault> {
        Ok(Vault(store::connect(address).await?))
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

    /// A site that is there already is replaced only with a `keepsake`: the file to save it to first. Says whether one was.
    pub async fn restore(mut self, file: Reader, keepsake: Option<&Path>) -> Result<bool> {
        ensure!(store::be_alone(&mut self.0).await?, "Strategium is running on this database: stop it first");
        let occupied = schema::of(&mut self.0).await? > 0 && accounts::any(&mut self.0).await?;
        match keepsake {
            _ if !occupied => {}
            Some(path) => {
                path.parent().map(fs::create_dir_all).transpose().with_context(|| cannot_write(path))?;
                self.back_up(path).await?;
            }
            None => bail!("this database holds a site already: add --overwrite to replace it"),
        }
        let staged = self.stage(file, Table::is_in_a_backup).await?;
        staged.come_home(&mut self.0).await?;
        let mut tx = store::begin(&mut self.0).await?;
        schema::update(&mut tx).await?;
        staged.replace_site(&mut tx).await?;
        tx.commit().await?;
        Ok(occupied)
    }

    pub(super) async fn stage(&mut self, mut file: Reader, belongs: fn(&Table) -> bool) -> Result<Staged> {
        ensure!(file.manifest.schema <= schema::latest(), Unusable::Newer);
        let mut staging = Staging::begin(&mut self.0, file.manifest.schema).await?;
        let tables: Vec<_> = staging.tables.iter().filter(|table| belongs(table)).cloned().collect();
        let layout = tables.iter().map(|table| (table.name.clone(), table.columns.clone()));
        ensure!(file.manifest.tables == layout.collect(), Unusable::Damaged);
        for table in &tables {
            staging.fill(table, file.table(&table.name)?).await.map_err(damaged)?;
        }
        staging.finish().await.map_err(damaged)
    }
}

pub(super) fn damaged(cause: anyhow::Error) -> anyhow::Error {
    anyhow::anyhow!("{} ({cause})", Unusable::Damaged)
}

fn cannot_write(path: &Path) -> String {
    format!("cannot write {}", path.display())
}

async fn write(mut dump: Dump<'_>, campaign: Option<CampaignId>, path: &Path) -> Result<()> {
    let (kind, belongs): (_, fn(&Table) -> bool) =
        if campaign.is_some() { (Kind::Export, Table::is_in_an_export) } else { (Kind::Backup, Table::is_in_a_backup) };
    let mut file = Writer::create(path, kind, dump.schema).with_context(|| cannot_write(path))?;
    for table in dump.tables.clone().into_iter().filter(belongs) {
        let rows = file.table(&table.name, &table.columns)?;
        dump.copy(&table, campaign, rows).await.with_context(|| cannot_write(path))?;
    }
    dump.end().await?;
    file.finish().with_context(|| cannot_write(path))
}
