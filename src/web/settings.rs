//! How this site is set up.

use std::path::PathBuf;

use ipnet::IpNet;
use nix::sys::statvfs::statvfs;

use crate::app::Token;
use crate::services::{Mailer, ServiceHosts};
use crate::urls;

#[derive(Clone, Default)]
pub struct Settings {
    /// With no trailing slash.
    pub public_url: String,
    pub demo: bool,
    /// The operator's. Without one, an admin can set up e-mail.
    pub mailer: Option<Mailer>,
    pub hosts: ServiceHosts,
    /// The proxies whose `X-Forwarded-` headers are believed.
    pub proxies: Vec<IpNet>,
    pub log_requests: bool,
    /// Where the database is, if it is the private one.
    pub data_dir: Option<PathBuf>,
    pub backup_dir: Option<PathBuf>,
}

impl Settings {
    /// None if the database is not the site's own.
    pub fn free_disk_bytes(&self) -> Option<u128> {
        let disk = statvfs(self.data_dir.as_deref()?).ok()?;
        Some(u128::from(disk.blocks_available()) * u128::from(disk.fragment_size()))
    }

    pub fn password_link(&self, token: &Token) -> String {
        format!("{}{}", self.public_url, urls::password_link(token))
    }
}
