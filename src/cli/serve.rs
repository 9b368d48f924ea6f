//! `strategium serve` and `strategium demo`.

use std::io::{Write, stdout};
use std::net::TcpListener;
use std::time::Duration;

use clap::Args;
use tokio::signal::unix::{SignalKind, signal};

use super::database::{Database, Storage};
use super::network::Front;
use super::services::{Relay, Services};
use crate::play::{PrivatePostgres, Site, demo};
use crate::web::{self, Settings};
use crate::worker::{Backups, Worker};

/// How long the worker gets, at the end, to finish a transaction that it has begun.
const LAST_ROUND: Duration = Duration::from_secs(5);

#[derive(Args)]
pub struct Serve {
    #[command(flatten)]
    front: Front,
    #[command(flatten)]
    storage: Storage,
    /// How many daily backups to keep. With 0, none is made
    #[arg(long, env = "STRATEGIUM_KEEP_BACKUPS", value_name = "DAYS", default_value_t = 14)]
    keep_backups: usize,
    #[command(flatten)]
    services: Services,
    #[command(flatten)]
    relay: Relay,
}

pub async fn serve(Serve { front, storage, keep_backups, services, relay }: Serve) -> anyhow::Result<()> {
    let (mailer, (listener, settings)) = (relay.mailer()?, front.open()?);
    let settings = Settings { mail: mailer.is_some(), ..settings };
    let database = storage.start().await?;
    let site = database.site().await?;
    let mut greeting = format!("Strategium is running at {}", settings.public_url);
    if let Some(token) = site.first_admin_link().await? {
        greeting += &format!("\nOpen this one-time link to make the first admin: {}", settings.password_link(&token));
    }
    greeting.extend(front.network.poster(&settings.public_url));
    let worker = Worker::new(site.clone(), settings.clone(), services.chat_hosts(), mailer).await?;
    let worker = worker.keeping(Backups { folder: storage.backup_dir(), kept: keep_backups });
    run_until_stopped(listener, site, worker, settings, &greeting).await
}

/// It sends no e-mail, as anyone can be its admin.
pub async fn demo(front: Front, services: Services) -> anyhow::Result<()> {
    let (listener, settings) = front.open()?;
    let settings = Settings { demo: true, ..settings };
    let database = Database::from(PrivatePostgres::throw_away().await?);
    let site = database.site().await?;
    site.stage_demo().await?;
    let url = format!("{}/c/{}", settings.public_url, demo::SLUG);
    let mut greeting = format!("The demo is running at {url}\nNothing is kept after Ctrl-C.");
    greeting.extend(front.network.poster(&url));
    let worker = Worker::new(site.clone(), settings.clone(), services.chat_hosts(), None).await?;
    run_until_stopped(listener, site, worker, settings, &greeting).await
}

/// Requests in progress are finished first.
async fn run_until_stopped(
    listener: TcpListener,
    site: Site,
    worker: Worker,
    settings: Settings,
    greeting: &str,
) -> anyhow::Result<()> {
    let (mut interrupt, mut terminate) = (signal(SignalKind::interrupt())?, signal(SignalKind::terminate())?);
    let server = web::server(listener, site.clone(), settings)?;
    let (handle, watched) = (server.handle(), site.clone());
    actix_web::rt::spawn(async move {
        tokio::select! {
            _ = interrupt.recv() => {}
            _ = terminate.recv() => {}
        }
        watched.dismiss_watchers();
        handle.stop(true).await;
    });
    // In one write, for a program that reads it.
    stdout().write_all(format!("{greeting}\n").as_bytes())?;
    let work = actix_web::rt::spawn(worker.run());
    let served = server.await;
    work.abort();
    tokio::time::timeout(LAST_ROUND, site.close()).await.ok();
    Ok(served?)
}
