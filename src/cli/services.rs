//! The outside services that messages go through. Only the operator names a host.

use clap::Args;

use super::network::site_url;
use crate::app::push::{KNOWN_PUSH_HOSTS, PushHosts};
use crate::services::{Mailer, ServiceHosts};

#[derive(Args)]
pub struct Relay {
    /// The relay for e-mail, such as smtps://USER:PASSWORD@HOST. Without one, the admin can set one up on the site
    #[arg(long, env = "STRATEGIUM_SMTP_URL", value_name = "URL", hide_env_values = true)]
    smtp_url: Option<String>,
    /// The address that e-mail comes from
    #[arg(long, env = "STRATEGIUM_MAIL_FROM", value_name = "ADDRESS")]
    mail_from: Option<String>,
}

#[derive(Args)]
pub struct Services {
    /// Where Telegram's Bot API is
    #[arg(long, env = "STRATEGIUM_TELEGRAM_URL", value_name = "URL", default_value = "https://api.telegram.org", value_parser = site_url)]
    telegram_url: String,
    /// Where Discord's API is
    #[arg(long, env = "STRATEGIUM_DISCORD_URL", value_name = "URL", default_value = "https://discord.com", value_parser = site_url)]
    discord_url: String,
    /// The push services that notifications may go to, with commas between. An empty list switches notifications off
    #[arg(long, env = "STRATEGIUM_PUSH_HOSTS", value_name = "URLS", default_value = KNOWN_PUSH_HOSTS)]
    push_hosts: PushHosts,
}

impl Services {
    pub fn hosts(&self) -> ServiceHosts {
        ServiceHosts {
            push: self.push_hosts.clone(),
            telegram: self.telegram_url.clone(),
            discord: self.discord_url.clone(),
        }
    }
}

impl Relay {
    pub fn mailer(&self, site: &str) -> anyhow::Result<Option<Mailer>> {
        let url = self.smtp_url.as_deref().filter(|url| !url.trim().is_empty());
        url.map(|url| Mailer::new(url, self.mail_from.as_deref().unwrap_or_default(), site)).transpose()
    }
}
