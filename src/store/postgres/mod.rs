//! A private Postgres: its binaries, run on a Unix socket for as long as the app lives.

mod binaries;
mod download;
mod fetch;
mod folder;
mod owner;

use std::fs::{self, File};
use std::io::{Read, Seek, SeekFrom};
use std::path::{Path, PathBuf};
use std::process::{Child, Stdio};
use std::thread::sleep;
use std::time::Duration;

use anyhow::{Context, bail};

use self::owner::Owner;
use super::{Address, Result};

pub use self::folder::default_data_dir;

const USER: &str = "strategium";
/// What watchdog.sh logs before it starts Postgres again.
const ENDED: &str = "watchdog: Postgres ended";
const POLL: Duration = Duration::from_millis(20);

pub struct PrivatePostgres {
    watchdog: Child,
    socket_dir: PathBuf,
    _lock: File,
}

#[derive(Clone, Copy, PartialEq, Eq)]
enum Lifetime {
    Lasting,
    /// Deleted when the app ends, and so not worth an fsync.
    ThrowAway,
}

impl PrivatePostgres {
    /// Starts the database kept in `data_dir`, making it first if need be.
    pub async fn start(data_dir: &Path) -> Result<PrivatePostgres> {
        Self::launch(&std::path::absolute(data_dir)?, Lifetime::Lasting).await
    }

    pub async fn throw_away() -> Result<PrivatePostgres> {
        let dir = tempfile::Builder::new().prefix("strategium-").tempdir().context("cannot make a temporary folder")?;
        let postgres = Self::launch(dir.path(), Lifetime::ThrowAway).await?;
        // From here on the watchdog removes it, even if this process is killed.
        drop(dir.keep());
        Ok(postgres)
    }

    pub fn is_kept_in(data_dir: &Path) -> bool {
        folder::version(data_dir).is_some()
    }

    /// The address of the Postgres that another process is running in `data_dir`.
    pub fn running_in(data_dir: &Path) -> Option<Address> {
        folder::is_in_use(data_dir).then(|| folder::ready_socket_dir(data_dir)).flatten().map(|dir| address(&dir))
    }

    pub fn address(&self) -> Address {
        address(&self.socket_dir)
    }

    async fn launch(data_dir: &Path, lifetime: Lifetime) -> Result<PrivatePostgres> {
        let owner = Owner::find()?;
        let lock = folder::claim(data_dir, &owner)?;
        let downloads =
            if lifetime == Lifetime::Lasting { data_dir.into() } else { default_data_dir() }.join("binaries");
        let bin = binaries::find(folder::version(data_dir).as_deref(), &downloads).await?;
        let log = folder::take_over(data_dir)?;
        folder::initialise(data_dir, &bin, &owner, lifetime == Lifetime::Lasting)?;

        // A socket's path ends at 107 bytes, so it cannot live in the data folder.
        let socket_dir = tempfile::Builder::new().prefix("strategium-socket-").tempdir_in("/tmp")?.keep();
        owner.take(&socket_dir)?;
        let mut new_lines = File::open(folder::log(data_dir))?;
        new_lines.seek(SeekFrom::End(0))?;
        let mut command = owner.command(Path::new("/bin/sh"));
        command.args(["-c", include_str!("watchdog.sh"), "strategium-watchdog"]);
        command.arg(bin.join("postgres")).arg(folder::cluster(data_dir)).arg(&socket_dir);
        if lifetime == Lifetime::ThrowAway {
            command.arg(data_dir);
        }
        let watchdog = command.stdin(Stdio::piped()).stdout(log.try_clone()?).stderr(log).spawn()?;

        let mut postgres = PrivatePostgres { watchdog, socket_dir, _lock: lock };
        postgres.wait_until_ready(data_dir, new_lines)?;
        Ok(postgres)
    }

    /// The pid file of an earlier run still says "ready", so it must also name this run's socket.
    fn wait_until_ready(&mut self, data_dir: &Path, mut log: File) -> Result<()> {
        let mut written = Vec::new();
        while folder::ready_socket_dir(data_dir).as_ref() != Some(&self.socket_dir) {
            log.read_to_end(&mut written)?;
            let lines = String::from_utf8_lossy(&written);
            if lines.contains(ENDED) || self.watchdog.try_wait()?.is_some() {
                let cause =
                    lines.lines().find(|line| line.contains("FATAL")).or(lines.lines().next()).unwrap_or("no message");
                bail!("Postgres did not start ({cause}): mend that, or set DATABASE_URL to use another server");
            }
            sleep(POLL);
        }
        Ok(())
    }
}

impl Drop for PrivatePostgres {
    fn drop(&mut self) {
        // `wait` closes the watchdog's pipe, which is its cue to stop Postgres.
        if let Err(error) = self.watchdog.wait() {
            tracing::warn!("cannot wait for Postgres to stop: {error}");
        }
        // The watchdog removes the folder too, unless it was itself killed.
        fs::remove_dir_all(&self.socket_dir).ok();
    }
}

fn address(socket_dir: &Path) -> Address {
    let options = Address::new_without_pgpass().socket(socket_dir).port(5432).username(USER).database("postgres");
    options.ssl_mode(sqlx::postgres::PgSslMode::Disable)
}
