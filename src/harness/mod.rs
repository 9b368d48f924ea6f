//! The real app on a database of its own, for this crate's integration tests, and what its benchmarks measure. No
//! part of the public API.

mod bots;
mod fairness;
mod fleet;
mod parsers;

use std::net::TcpListener;
use std::path::Path;
use std::sync::atomic::{AtomicUsize, Ordering};

use actix_web::dev::ServerHandle;
use anyhow::Context;
use chrono::{DateTime, Utc};
use tokio::sync::OnceCell;

pub use self::fairness::fairness;
pub use self::fleet::{FLEET_ENDINGS, fleet_game};
pub use self::parsers::Parser;
use crate::formats::archive::{Kind, Reader};
use crate::play::{self, Address, Chance, Clock, PrivatePostgres, Site};
use crate::web::{self, Settings};
pub use crate::web::{Endpoint, endpoints};
pub use crate::worker::choose_tls;
use crate::worker::{ChatHosts, Mailer, Worker};

/// One cluster serves the whole process, and its watchdog removes it afterwards.
static CLUSTER: OnceCell<PrivatePostgres> = OnceCell::const_new();
static DATABASES: AtomicUsize = AtomicUsize::new(0);

/// The addresses of a test's mocks. Left empty, they lead nowhere.
#[derive(Clone, Default)]
pub struct Mocks {
    pub chats: String,
    pub smtp: Option<String>,
}

pub struct TestSite {
    pub url: String,
    pub first_admin_link: String,
    plan: Plan,
    site: Site,
    server: ServerHandle,
}

/// What an instance is started from.
struct Plan {
    database: Address,
    clock: Clock,
    chance: Chance,
    listener: TcpListener,
    settings: Settings,
    mocks: Mocks,
}

/// An instance's worker, which works only when it is told to.
pub struct TestWorker {
    site: Site,
    worker: Worker,
}

impl TestSite {
    /// Serves until the current actix runtime ends. The same `seed` and the same steps give the same dice.
    pub async fn start(now: DateTime<Utc>, seed: u64, mocks: Mocks) -> anyhow::Result<TestSite> {
        let cluster = CLUSTER.get_or_try_init(migrated_cluster).await?;
        let name = format!("test_{}", DATABASES.fetch_add(1, Ordering::Relaxed));
        let (database, listener) =
            (play::clone_database(&cluster.address(), &name).await?, TcpListener::bind("127.0.0.1:0")?);
        let url = format!("http://{}", listener.local_addr()?);
        let settings = Settings { public_url: url.clone(), mail: mocks.smtp.is_some(), ..Settings::default() };
        let plan =
            Plan { database, clock: Clock::default(), chance: Chance::repeatable(seed), listener, settings, mocks };
        plan.clock.set(Some(now));

        let (site, server) = plan.serve().await?;
        let token = site.first_admin_link().await?.context("the database is empty")?;
        Ok(TestSite { url, first_admin_link: plan.settings.password_link(&token), plan, site, server })
    }

    pub fn set_clock(&self, now: DateTime<Utc>) {
        self.plan.clock.set(Some(now));
    }

    /// From here on, two sites that are given the same seed roll the same dice.
    pub fn set_luck(&self, seed: u64) {
        self.plan.chance.reseed(seed);
    }

    pub fn database(&self) -> &Address {
        &self.plan.database
    }

    /// As `strategium import` does it.
    pub async fn import(&self, file: &Path, slug: &str) -> anyhow::Result<()> {
        self.site.import_campaign(Reader::open(file, Kind::Export)?, Some(slug), true).await.map(drop)
    }

    /// The worker of one more instance, which shares only the database, the clock and the dice.
    pub async fn worker(&self) -> anyhow::Result<TestWorker> {
        let Plan { database, clock, chance, settings, mocks, .. } = &self.plan;
        let site = Site::open(database.clone(), clock.clone(), chance.clone()).await?;
        let hosts = ChatHosts { telegram: mocks.chats.clone(), discord: mocks.chats.clone() };
        let mailer = mocks.smtp.as_deref().map(|url| Mailer::new(url, "site@club.example")).transpose()?;
        Ok(TestWorker { worker: Worker::new(site.clone(), settings.clone(), hosts, mailer).await?, site })
    }

    /// Serves from one more instance too, which finds the site's database at `database`. Returns its address.
    pub async fn second_instance(&self, database: &Address) -> anyhow::Result<String> {
        let listener = TcpListener::bind("127.0.0.1:0")?;
        let url = format!("http://{}", listener.local_addr()?);
        self.plan.serve_on(listener, database).await?;
        Ok(url)
    }

    /// Stops, and starts afresh at the same address at a later time, as `serve` would.
    pub async fn restart(&mut self, now: DateTime<Utc>) -> anyhow::Result<TestWorker> {
        self.server.stop(false).await;
        self.site.close().await;
        self.set_clock(now);
        let worker = self.worker().await?;
        (self.site, self.server) = self.plan.serve().await?;
        Ok(worker)
    }
}

impl Plan {
    async fn serve(&self) -> anyhow::Result<(Site, ServerHandle)> {
        self.serve_on(self.listener.try_clone()?, &self.database).await
    }

    async fn serve_on(&self, listener: TcpListener, database: &Address) -> anyhow::Result<(Site, ServerHandle)> {
        let site = Site::open(database.clone(), self.clock.clone(), self.chance.clone()).await?;
        let server = web::server(listener, site.clone(), self.settings.clone())?;
        let handle = server.handle();
        actix_web::rt::spawn(server);
        Ok((site, handle))
    }
}

impl TestWorker {
    /// One round of each job, as if the instance had been running up to the clock's time.
    pub async fn work(&self) -> anyhow::Result<()> {
        self.site.mark_alive().await?;
        self.worker.keep_time().await?;
        self.site.expire_decisions().await?;
        self.worker.play_trials().await?;
        Ok(self.worker.empty_outbox().await?)
    }
}

async fn migrated_cluster() -> anyhow::Result<PrivatePostgres> {
    choose_tls();
    let cluster = PrivatePostgres::throw_away().await?;
    Site::open(cluster.address(), Clock::default(), Chance::default()).await?.close().await;
    Ok(cluster)
}
