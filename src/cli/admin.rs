//! The operator's commands: `backup`, `restore`, `export`, `import` and `reset-password`.

use std::fs;
use std::path::{Path, PathBuf};

use anyhow::{Context, Result, bail, ensure};
use clap::Args;
use formats::archive::{ArchiveKind, Reader};

use super::database::Storage;
use super::network::Network;
use crate::app::backup::BackupConnection;
use crate::app::{AppError, Token, import, mail};
use crate::urls::{CampaignUrls, Page};

#[derive(Args)]
pub struct File {
    file: PathBuf,
    /// Replace the file if it exists
    #[arg(long, env = "STRATEGIUM_OVERWRITE_FILE")]
    overwrite: bool,
    #[command(flatten)]
    storage: Storage,
}

#[derive(Args)]
pub struct Restore {
    file: PathBuf,
    /// Replace the site that is there, after saving it among the backups
    #[arg(long, env = "STRATEGIUM_OVERWRITE_SITE")]
    overwrite: bool,
    #[command(flatten)]
    storage: Storage,
}

#[derive(Args)]
pub struct Import {
    file: PathBuf,
    /// Its address on this site, after /c/ [default: as it was]
    #[arg(long, env = "STRATEGIUM_SLUG")]
    slug: Option<String>,
    /// Take this site's accounts for the members who have their names
    #[arg(long, env = "STRATEGIUM_SAME_PEOPLE")]
    same_people: bool,
    #[command(flatten)]
    network: Network,
    #[command(flatten)]
    storage: Storage,
}

impl File {
    fn to_write(&self) -> Result<&Path> {
        if let Ok(found) = self.file.symlink_metadata() {
            ensure!(found.is_file(), "{} is a folder, a link or a pipe: name a plain file", self.file.display());
            ensure!(self.overwrite, "{} exists: add --overwrite to replace it", self.file.display());
        }
        Ok(&self.file)
    }
}

fn read(path: &Path, kind: ArchiveKind) -> Result<Reader> {
    let name = || path.display().to_string();
    Reader::new(fs::File::open(path).with_context(name)?, kind).with_context(name)
}

pub async fn backup(to: File) -> Result<()> {
    let path = to.to_write()?;
    let database = to.storage.find().await?;
    let written = BackupConnection::open(&database.address).await?.back_up(path).await?;
    ensure!(written, "the site is empty: check --data-dir or DATABASE_URL");
    println!("The site is backed up in {}. It holds every secret, so keep it from the players.", path.display());
    Ok(())
}

pub async fn restore(from: Restore) -> Result<()> {
    let file = read(&from.file, ArchiveKind::Backup)?;
    let database = from.storage.attach().await?;
    let name = chrono::Utc::now().format("before-restore-%Y-%m-%d-%H%M%S%3f.zip").to_string();
    let safety_copy = from.storage.backup_dir().join(name);
    if BackupConnection::open(&database.address).await?.restore(file, from.overwrite.then_some(&safety_copy)).await? {
        println!("The site that was here is saved in {}", safety_copy.display());
    }
    println!("The site is restored. Everyone signs in again, and autopilot is off until a curator switches it on.");
    Ok(())
}

pub async fn export(slug: &str, to: File) -> Result<()> {
    let path = to.to_write()?;
    let database = to.storage.find().await?;
    let written = BackupConnection::open(&database.address).await?.export(slug, path).await?;
    ensure!(written, "there is no campaign {slug:?}: give the part of its address after /c/");
    println!("The campaign is in {}. It holds every secret, so keep it from the players.", path.display());
    Ok(())
}

pub async fn import(Import { file, slug, same_people, network, storage }: Import) -> Result<()> {
    let file = read(&file, ArchiveKind::Export)?;
    let settings = network.settings(network.address())?;
    let database = storage.attach().await?;
    let app = database.app().await?;
    let links = Token::random();
    let slug = import::campaign(&app, file, slug.as_deref(), |_| same_people, &links).await?;
    println!(
        "The campaign, with autopilot off, is at {}{}",
        settings.public_url,
        CampaignUrls::new(&slug).page(Page::Map)
    );
    for (name, token) in import::newcomers(&app, &slug, &links).await? {
        println!("Give {name:?} this link, which sets their password: {}", settings.password_link(&token));
    }
    Ok(())
}

pub async fn reset_password(name: &str, network: Network, storage: Storage) -> Result<()> {
    let settings = network.settings(network.address())?;
    let database = storage.find().await?;
    let token = Token::random();
    match mail::issue_password_link(&database.app().await?, name, None, &token).await {
        Ok(()) => println!("{}", settings.password_link(&token)),
        Err(AppError::NotFound) => {
            bail!("nobody here is called {name:?}: check the name, and --data-dir or DATABASE_URL")
        }
        Err(error) => return Err(error.into()),
    }
    Ok(())
}
