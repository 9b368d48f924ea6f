//! The real app, in this process, on a database of its own.

use std::fs::File;
use std::net::TcpListener;
use std::path::Path;
use std::sync::atomic::{AtomicUsize, Ordering};

use actix_web::dev::ServerHandle;
use anyhow::Context;
use chrono::{DateTime, Utc};
use formats::archive::{ArchiveKind, Reader};
use strategium::app::fleet::deadlines;
use strategium::app::{Address, App, Environment, PrivatePostgres, RngSource, Token, accounts, import, scheduler};
use strategium::services::{Mailer, ServiceHosts, choose_tls};
use strategium::web::{self, Settings};
use strategium::worker::Worker;
use tokio::sync::OnceCell;

use super::database::Database;

/// One Postgres serves the whole process, and its watchdog removes it afterwards.
static POSTGRES: OnceCell<PrivatePostgres> = OnceCell::const_new();
static DATABASES: AtomicUsize = AtomicUsize::new(0);

/// The addresses of a test's mocks. Left empty, they lead nowhere.
#[derive(Clone, Default)]
pub struct Mocks {
    pub chats: String,
    pub smtp: Option<String>,
    pub push: String,
}

pub struct TestSite {
    pub url: String,
    pub first_admin_link: String,
    pub app: App,
    setup: Setup,
    server: ServerHandle,
}

/// What an instance is started from.
struct Setup {
    database: Address,
    environment: Environment,
    listener: TcpListener,
    settings: Settings,
}

/// An instance's worker, which works only when it is told to.
pub struct TestWorker {
    app: App,
    worker: Worker,
}

impl TestSite {
    /// Serves until the current actix runtime ends. The same `seed` and the same steps give the same dice.
    pub async fn start(now: DateTime<Utc>, seed: u64, mocks: Mocks) -> anyhow::Result<TestSite> {
        let listener = TcpListener::bind("127.0.0.1:0")?;
        let url = format!("http://{}", listener.local_addr()?);
        let hosts = ServiceHosts { telegram: mocks.chats.clone(), discord: mocks.chats, push: mocks.push.parse()? };
        let mailer = mocks.smtp.map(|relay| Mailer::new(&relay, "site@club.example", &url)).transpose()?;
        let settings = Settings { public_url: url.clone(), mailer, hosts, ..Settings::default() };
        let environment = Environment {
            rng_source: RngSource::repeatable(seed),
            password_cost: least_password_cost(),
            ..Environment::default()
        };
        environment.clock.set(Some(now));
        let setup = Setup { database: new_database().await?, environment, listener, settings };

        let (app, server) = setup.serve().await?;
        let token = accounts::first_admin_link(&app).await?.context("the database is empty")?;
        Ok(TestSite { url, first_admin_link: setup.settings.password_link(&token), app, setup, server })
    }

    pub fn set_clock(&self, now: DateTime<Utc>) {
        self.setup.environment.clock.set(Some(now));
    }

    /// From here on, two sites that are given the same seed roll the same dice.
    pub fn reseed(&self, seed: u64) {
        self.setup.environment.rng_source.reseed(seed);
    }

    pub fn database(&self) -> &Address {
        &self.setup.database
    }

    /// As `strategium import` does it.
    pub async fn import(&self, file: &Path, slug: &str) -> anyhow::Result<()> {
        let file = Reader::new(File::open(file)?, ArchiveKind::Export)?;
        import::campaign(&self.app, file, Some(slug), |_| true, &Token::random()).await?;
        Ok(())
    }

    /// The worker of one more instance, which shares only the database, the clock and the dice.
    pub async fn worker(&self) -> anyhow::Result<TestWorker> {
        let Setup { database, environment, settings, .. } = &self.setup;
        let app = App::open(database.clone(), environment.clone()).await?;
        let Settings { public_url, hosts, mailer, .. } = settings.clone();
        Ok(TestWorker { worker: Worker::new(app.clone(), public_url, hosts, mailer).await?, app })
    }

    /// Serves from one more instance too, which finds the site's database at `database`. Returns its address.
    pub async fn second_instance(&self, database: &Address) -> anyhow::Result<String> {
        let listener = TcpListener::bind("127.0.0.1:0")?;
        let url = format!("http://{}", listener.local_addr()?);
        self.setup.serve_on(listener, database).await?;
        Ok(url)
    }

    /// Stops, and starts afresh at the same address at a later time, as `serve` would.
    pub async fn restart(&mut self, now: DateTime<Utc>) -> anyhow::Result<TestWorker> {
        self.server.stop(false).await;
        self.app.close().await;
        self.set_clock(now);
        let worker = self.worker().await?;
        (self.app, self.server) = self.setup.serve().await?;
        Ok(worker)
    }
}

impl Setup {
    async fn serve(&self) -> anyhow::Result<(App, ServerHandle)> {
        self.serve_on(self.listener.try_clone()?, &self.database).await
    }

    async fn serve_on(&self, listener: TcpListener, database: &Address) -> anyhow::Result<(App, ServerHandle)> {
        let app = App::open(database.clone(), self.environment.clone()).await?;
        let server = web::server(listener, None, app.clone(), self.settings.clone())?;
        let handle = server.handle();
        actix_web::rt::spawn(server);
        Ok((app, handle))
    }
}

impl TestWorker {
    /// One round of each job, as if the instance had been running up to the clock's time.
    pub async fn work(&self) -> anyhow::Result<()> {
        scheduler::mark_alive(&self.app).await?;
        self.worker.run_scheduler().await?;
        deadlines::expire_decisions(&self.app).await?;
        self.worker.run_fairness_checks().await?;
        Ok(self.worker.empty_outbox().await?)
    }
}

/// The tests that run the binary cover the real cost.
fn least_password_cost() -> argon2::Params {
    argon2::Params::new(argon2::Params::MIN_M_COST, 1, 1, None).unwrap()
}

/// A copy of one that has been migrated, which is quicker than migrating each.
async fn new_database() -> anyhow::Result<Address> {
    let migrated = POSTGRES.get_or_try_init(migrated_postgres).await?.address();
    let name = format!("test_{}", DATABASES.fetch_add(1, Ordering::Relaxed));
    let template = migrated.get_database().context("the address names no database")?;
    Database(migrated.clone().database("template1"))
        .column(&format!("create database {name} template {template}"))
        .await;
    Ok(migrated.database(&name))
}

async fn migrated_postgres() -> anyhow::Result<PrivatePostgres> {
    choose_tls();
    // The cause of an error page is only in the log.
    tracing_subscriber::fmt().with_max_level(tracing::Level::ERROR).init();
    let postgres = PrivatePostgres::throw_away().await?;
    App::open(postgres.address(), Environment::default()).await?.close().await;
    Ok(postgres)
}
