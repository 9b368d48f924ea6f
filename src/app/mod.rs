//! What people can do on the site. Each operation is one transaction: lock, load, decide, save, commit.
//!
//! [`App`] is only data. The operations are functions, in modules named for their subject. A game leaves this layer
//! only as somebody's view of it.

pub mod access;
pub mod account_changes;
pub mod accounts;
pub mod admins;
pub mod archive_uploads;
pub mod backup;
pub mod bots;
mod cache;
pub mod campaign_list;
pub mod campaign_makers;
pub mod chats;
mod clock;
pub mod commands;
pub mod corrections;
pub mod delivery;
pub mod demo;
pub mod diplomacy;
pub mod downloads;
mod error;
pub mod fairness;
pub mod feeds;
pub mod fleet;
pub mod guests;
pub mod history;
pub mod import;
pub mod mail;
pub mod mail_relay;
pub mod map_editor;
pub mod map_files;
pub mod new_campaign;
pub mod news;
mod passwords;
pub mod pictures;
pub mod presentation;
pub mod push;
mod queue;
pub mod recovery;
pub mod removals;
pub mod requester;
mod rng;
pub mod scheduler;
pub mod seen_reports;
pub mod sequel;
pub mod stories;
mod token;
pub mod uploads;
mod vouching;

use std::sync::Arc;

use crate::store;

pub use self::clock::Clock;
pub use self::error::{AppError, SiteError};
pub use self::rng::RngSource;
pub use self::token::Token;
pub use crate::store::accounts::{Account, LinkFor};
pub use crate::store::chats::Chat;
pub use crate::store::diplomacy::Message;
pub use crate::store::list_page::{ListPage, PageNumber};
pub use crate::store::mailboxes::{Mailbox, Subscription};
pub use crate::store::outbox::{AccountNews, Channel, DeliveryError, FailedMessage};
pub use crate::store::postgres::{PrivatePostgres, default_data_dir};
pub use crate::store::presentation::Presentation;
pub use crate::store::push::PushAddress;
pub use crate::store::removals::Removal;
pub use crate::store::resets::Reset;
pub use crate::store::seat_links::Device;
pub use crate::store::site_settings::MailRelay;
pub use crate::store::stories::Story;
pub use crate::store::{AccountId, Address, address};

pub type Result<T> = std::result::Result<T, AppError>;

/// The running site. Clones share everything.
#[derive(Clone)]
pub struct App {
    pool: store::Pool,
    clock: Clock,
    rng_source: RngSource,
    password_cost: argon2::Params,
    campaigns: cache::CampaignCache,
    pngs: cache::PngCache,
    patches: cache::PatchCache,
    downloads: cache::DownloadCache,
    queue: queue::Queue,
    /// For reading, tracing and drawing pictures.
    picture_queue: queue::Queue,
    /// For bots' games, so that they hold up no sign-in.
    bot_queue: queue::Queue,
    signals: Arc<fleet::watching::Signals>,
}

/// What the site takes from outside its database. The default is the real thing.
#[derive(Clone, Default)]
pub struct Environment {
    pub clock: Clock,
    pub rng_source: RngSource,
    pub password_cost: argon2::Params,
}

impl App {
    /// Connects to a database and migrates it.
    pub async fn open(address: Address, environment: Environment) -> anyhow::Result<App> {
        let app = App::new(store::open(address).await?, environment);
        push::make_key_if_missing(&app).await?;
        Ok(app)
    }

    /// It never connects, unless something is asked of it.
    #[cfg(test)]
    pub fn offline() -> App {
        App::new(store::Pool::connect_lazy_with(Address::new()), Environment::default())
    }

    fn new(pool: store::Pool, Environment { clock, rng_source, password_cost }: Environment) -> App {
        App {
            pool,
            clock,
            rng_source,
            password_cost,
            campaigns: cache::CampaignCache::new(),
            pngs: cache::PngCache::new(),
            patches: cache::PatchCache::new(),
            downloads: cache::DownloadCache::new(),
            // Each password hash in progress holds 19 MB, and a large picture may take over a hundred.
            queue: queue::Queue::new(2),
            picture_queue: queue::Queue::new(1),
            bot_queue: queue::Queue::new(2),
            signals: Arc::default(),
        }
    }

    pub fn now(&self) -> rules::Instant {
        self.clock.now()
    }

    pub async fn ping(&self) -> Result<()> {
        Ok(store::ping(&self.pool).await?)
    }

    pub async fn close(&self) {
        self.pool.close().await;
    }
}
