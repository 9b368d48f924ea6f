//! Talking to the services that messages go through: a mail relay, Telegram, Discord and browsers' push services.

pub mod chat;
mod mail;
pub mod push;
pub mod telegram_chats;

use std::time::Duration;

use reqwest::{Client, redirect};

use crate::app::push::PushHosts;

pub use self::mail::Mailer;

/// For one message, from connecting to the last byte of the answer.
const TIMEOUT: Duration = Duration::from_secs(20);

/// The only hosts that messages go to, apart from the mail relay.
#[derive(Clone, Default)]
pub struct ServiceHosts {
    /// With no trailing slash, like `discord`.
    pub telegram: String,
    pub discord: String,
    pub push: PushHosts,
}

pub fn http_client() -> Option<Client> {
    let agent = concat!("Strategium/", env!("CARGO_PKG_VERSION"));
    let client = Client::builder().user_agent(agent).redirect(redirect::Policy::none()).timeout(TIMEOUT).build();
    client.inspect_err(|cause| tracing::error!("cannot send to chats or phones: {cause:?}")).ok()
}

/// It comes before any HTTP client is made.
#[allow(deprecated, reason = "the database driver uses ring too, and the other provider needs a second C build")]
pub fn choose_tls() {
    rustls::crypto::ring::default_provider().install_default().ok();
}
