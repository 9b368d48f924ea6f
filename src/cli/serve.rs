//! `strategium serve` and `strategium demo`.

use std::io::{Write, stdout};
use std::time::Duration;

use actix_web::dev::Server;
use anyhow::ensure;
use clap::Args;
use tokio::signal::unix::{SignalKind, signal};

use super::certificate;
use super::database::{Database, Storage};
use super::network::{Front, Https};
use super::services::{Relay, Services};
use crate::app::fleet::watching;
use crate::app::{App, Environment, PrivatePostgres, RngSource, accounts, demo};
use crate::urls::{CampaignUrls, Page};
use crate::web::{self, Settings};
use crate::worker::{Backups, Worker};

/// How long the worker gets, at the end, to finish a transaction that it has begun.
const LAST_ROUND: Duration = Duration::from_secs(5);

#[derive(Args)]
pub struct Serve {
    #[command(flatten)]
    front: Front,
    #[command(flatten)]
    https: Https,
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

pub async fn serve(Serve { front, https, storage, keep_backups, services, relay }: Serve) -> anyhow::Result<()> {
    let (listener, settings) = front.open()?;
    let domain = front.network.domain.as_deref();
    let plain = domain.map(|_| https.open_plain()).transpose()?;
    let mailer = relay.mailer(&settings.public_url)?;
    let data_dir = storage.is_private().then(|| storage.data_dir().into());
    let backup_dir = Some(storage.backup_dir());
    let settings = Settings { mailer: mailer.clone(), hosts: services.hosts(), data_dir, backup_dir, ..settings };
    let database = storage.start().await?;
    let backups = Backups { folder: storage.backup_dir(), kept: keep_backups };
    backups.make_before_upgrade(&database.address).await?;
    let app = database.app().await?;
    let mut greeting = format!("Strategium is running at {}", settings.public_url);
    if let Some(token) = accounts::first_admin_link(&app).await? {
        greeting += &format!("\nOpen this one-time link to make the first admin: {}", settings.password_link(&token));
    }
    greeting.extend(front.network.qr_code(&settings.public_url));
    let worker = Worker::new(app.clone(), settings.public_url.clone(), services.hosts(), mailer).await?;
    if let Some(plain) = plain {
        actix_web::rt::spawn(web::redirecting_server(plain, settings.public_url.clone())?);
    }
    let tls = domain.map(|domain| certificate::keep(domain, &https.acme_url, storage.data_dir())).transpose()?;
    let server = web::server(listener, tls, app.clone(), settings)?;
    run_until_stopped(server, app, worker.with_backups(backups.clone()), &greeting).await?;
    if let Err(error) = backups.make_at_stop(&database.address).await {
        tracing::error!("{error:#}");
    }
    Ok(())
}

#[derive(Args)]
pub struct Demo {
    #[command(flatten)]
    front: Front,
    #[command(flatten)]
    services: Services,
    /// Roll the same dice as every other demo with this number
    #[arg(long, value_name = "NUMBER")]
    seed: Option<u64>,
}

/// It sends no e-mail, as anyone can be its admin.
pub async fn demo(Demo { front, services, seed }: Demo) -> anyhow::Result<()> {
    ensure!(front.network.domain.is_none(), "anyone can be the demo's admin, so it takes no --domain: use `serve`");
    let (listener, settings) = front.open()?;
    let settings = Settings { demo: true, hosts: services.hosts(), ..settings };
    let database = Database::from(PrivatePostgres::throw_away().await?);
    let rng_source = seed.map(RngSource::repeatable).unwrap_or_default();
    let app = App::open(database.address.clone(), Environment { rng_source, ..Environment::default() }).await?;
    demo::stage(&app).await?;
    let url = format!("{}{}", settings.public_url, CampaignUrls::new(demo::SLUG).page(Page::Map));
    let mut greeting = format!("The demo is running at {url}\nNothing is kept after Ctrl-C.");
    greeting.extend(front.network.qr_code(&url));
    let worker = Worker::new(app.clone(), settings.public_url.clone(), services.hosts(), None).await?;
    run_until_stopped(web::server(listener, None, app.clone(), settings)?, app, worker, &greeting).await
}

/// Requests in progress are finished first.
async fn run_until_stopped(server: Server, app: App, worker: Worker, greeting: &str) -> anyhow::Result<()> {
    let mut interrupt = signal(SignalKind::interrupt())?;
    let mut terminate = signal(SignalKind::terminate())?;
    let handle = server.handle();
    let watched = app.clone();
    actix_web::rt::spawn(async move {
        tokio::select! {
            _ = interrupt.recv() => {}
            _ = terminate.recv() => {}
        }
        watching::stop_all(&watched);
        handle.stop(true).await;
    });
    // In one write, for a program that reads it.
    stdout().write_all(format!("{greeting}\n").as_bytes())?;
    let work = actix_web::rt::spawn(worker.run());
    let served = server.await;
    work.abort();
    tokio::time::timeout(LAST_ROUND, app.close()).await.ok();
    Ok(served?)
}
