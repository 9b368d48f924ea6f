//! `strategium serve` and `strategium demo`.

use std::io::ErrorKind;
use std::net::{SocketAddr, TcpListener, ToSocketAddrs};

use anyhow::anyhow;
use clap::Args;
use tokio::signal::unix::{SignalKind, signal};

use super::database::{Database, Storage};
use super::services::{Relay, Services};
use crate::play::{PrivatePostgres, demo};
use crate::web::{self, Settings};
use crate::worker::Worker;

#[derive(Args)]
pub struct Network {
    /// The address and port to listen on
    #[arg(long, env = "STRATEGIUM_LISTEN", value_name = "ADDR", default_value = "127.0.0.1:8080", value_parser = listen_address)]
    pub listen: SocketAddr,
    /// The site's address as its users type it, for links and QR codes [default: from --listen]
    #[arg(long, env = "STRATEGIUM_PUBLIC_URL", value_name = "URL", value_parser = site_url)]
    public_url: Option<String>,
}

fn listen_address(text: &str) -> Result<SocketAddr, &'static str> {
    let addresses = text.to_socket_addrs().into_iter().flatten();
    addresses.min_by_key(SocketAddr::is_ipv6).ok_or("give an address and a port, such as 127.0.0.1:8080")
}

pub fn site_url(text: &str) -> Result<String, &'static str> {
    let url = text.trim().trim_end_matches('/');
    let host = url.strip_prefix("https://").or_else(|| url.strip_prefix("http://"));
    let bare = host.is_some_and(|host| !host.is_empty() && !host.contains(['/', '?', '#', ' ']));
    bare.then(|| url.into()).ok_or("give a scheme and a host with no path, such as https://club.example")
}

impl Network {
    pub fn settings(&self, bound: SocketAddr) -> Settings {
        let own = if bound.ip().is_unspecified() {
            format!("http://localhost:{}", bound.port())
        } else {
            format!("http://{bound}")
        };
        Settings { public_url: self.public_url.clone().unwrap_or(own), demo: false, mail: false }
    }

    fn bind(&self) -> anyhow::Result<TcpListener> {
        let address = self.listen;
        TcpListener::bind(address).map_err(|cause| match cause.kind() {
            ErrorKind::AddrInUse => {
                anyhow!("{address} is already in use: stop what is using it, or choose another port with --listen")
            }
            _ => anyhow!("cannot listen on {address} ({cause}): choose another address with --listen"),
        })
    }
}

pub async fn serve(network: Network, storage: Storage, services: Services, relay: Relay) -> anyhow::Result<()> {
    let (mailer, listener) = (relay.mailer()?, network.bind()?);
    let settings = Settings { mail: mailer.is_some(), ..network.settings(listener.local_addr()?) };
    let database = storage.open().await?;
    let mut greeting = format!("Strategium is running at {}", settings.public_url);
    if let Some(token) = database.site.first_admin_link().await? {
        greeting += &format!("\nOpen this one-time link to make the first admin: {}", settings.password_link(&token));
    }
    let worker = Worker::new(database.site.clone(), settings.clone(), services.chat_hosts(), mailer).await?;
    run_until_stopped(listener, database, worker, settings, &greeting).await
}

/// It sends no e-mail, as anyone can be its admin.
pub async fn demo(network: Network, services: Services) -> anyhow::Result<()> {
    let listener = network.bind()?;
    let settings = Settings { demo: true, ..network.settings(listener.local_addr()?) };
    let database = Database::private(PrivatePostgres::throw_away()?).await?;
    database.site.stage_demo().await?;
    let greeting =
        format!("The demo is running at {}/c/{}\nNothing is kept after Ctrl-C.", settings.public_url, demo::SLUG);
    let worker = Worker::new(database.site.clone(), settings.clone(), services.chat_hosts(), None).await?;
    run_until_stopped(listener, database, worker, settings, &greeting).await
}

/// Requests in progress are finished before the database goes.
async fn run_until_stopped(
    listener: TcpListener,
    database: Database,
    worker: Worker,
    settings: Settings,
    greeting: &str,
) -> anyhow::Result<()> {
    let (mut interrupt, mut terminate) = (signal(SignalKind::interrupt())?, signal(SignalKind::terminate())?);
    let server = web::server(listener, database.site.clone(), settings)?;
    let (handle, site) = (server.handle(), database.site.clone());
    actix_web::rt::spawn(async move {
        tokio::select! {
            _ = interrupt.recv() => {}
            _ = terminate.recv() => {}
        }
        site.dismiss_watchers();
        handle.stop(true).await;
    });
    println!("{greeting}");
    let work = actix_web::rt::spawn(worker.run());
    let served = server.await;
    work.abort();
    Ok(served?)
}
