//! The real app on a database of its own, for this crate's integration tests. No part of the public API.

use std::net::TcpListener;
use std::sync::atomic::{AtomicUsize, Ordering};

use anyhow::Context;
use chrono::{DateTime, Utc};
use tokio::sync::OnceCell;

use crate::play::{self, Clock, PrivatePostgres, Site};
use crate::web::{self, Settings};

/// One cluster serves the whole process, and its watchdog removes it afterwards.
static CLUSTER: OnceCell<PrivatePostgres> = OnceCell::const_new();
static DATABASES: AtomicUsize = AtomicUsize::new(0);

pub struct TestSite {
    pub url: String,
    pub first_admin_link: String,
    clock: Clock,
}

impl TestSite {
    /// Serves until the current actix runtime ends.
    pub async fn start(now: DateTime<Utc>) -> anyhow::Result<TestSite> {
        let cluster = CLUSTER.get_or_try_init(migrated_cluster).await?;
        let name = format!("test_{}", DATABASES.fetch_add(1, Ordering::Relaxed));
        let clock = Clock::default();
        clock.set(Some(now));
        let site = Site::open(play::clone_database(&cluster.address(), &name).await?, clock.clone()).await?;

        let listener = TcpListener::bind("127.0.0.1:0")?;
        let url = format!("http://{}", listener.local_addr()?);
        let settings = Settings { public_url: url.clone(), demo: false };
        let first_admin_link =
            settings.password_link(&site.first_admin_link().await?.context("the database is empty")?);
        actix_web::rt::spawn(web::server(listener, site, settings)?);
        Ok(TestSite { url, first_admin_link, clock })
    }

    pub fn set_clock(&self, now: DateTime<Utc>) {
        self.clock.set(Some(now));
    }
}

async fn migrated_cluster() -> anyhow::Result<PrivatePostgres> {
    let cluster = PrivatePostgres::throw_away()?;
    Site::open(cluster.address(), Clock::default()).await?.close().await;
    Ok(cluster)
}
