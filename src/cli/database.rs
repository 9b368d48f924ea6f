//! Which database a command works on.

use std::path::PathBuf;

use clap::Args;

use crate::play::{self, Address, Chance, Clock, PrivatePostgres, Site};

#[derive(Args)]
pub struct Storage {
    /// A Postgres to use in place of the private one
    #[arg(long, env = "DATABASE_URL", value_name = "URL", hide_env_values = true)]
    database_url: Option<String>,
    /// Where the private Postgres keeps its data
    #[arg(long, env = "STRATEGIUM_DATA_DIR", value_name = "DIR", default_value_os_t = play::default_data_dir())]
    data_dir: PathBuf,
}

/// An open site, with the private Postgres under it if this process started one.
pub struct Database {
    pub site: Site,
    _postgres: Option<PrivatePostgres>,
}

impl Storage {
    fn url(&self) -> Option<&str> {
        self.database_url.as_deref().map(str::trim).filter(|url| !url.is_empty())
    }

    pub async fn open(&self) -> anyhow::Result<Database> {
        match self.url() {
            Some(url) => Database::at(play::address(url)?).await,
            None => Database::private(PrivatePostgres::start(&self.data_dir)?).await,
        }
    }

    /// Like `open`, but works beside a running server.
    pub async fn attach(&self) -> anyhow::Result<Database> {
        match PrivatePostgres::running_in(&self.data_dir).filter(|_| self.url().is_none()) {
            Some(address) => Database::at(address).await,
            None => self.open().await,
        }
    }
}

impl Database {
    async fn at(address: Address) -> anyhow::Result<Database> {
        Ok(Database { site: Site::open(address, Clock::default(), Chance::default()).await?, _postgres: None })
    }

    pub async fn private(postgres: PrivatePostgres) -> anyhow::Result<Database> {
        let site = Database::at(postgres.address()).await?.site;
        Ok(Database { site, _postgres: Some(postgres) })
    }

    pub async fn close(self) {
        self.site.close().await;
    }
}
