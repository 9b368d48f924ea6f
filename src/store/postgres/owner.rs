//! The user that Postgres runs as. It refuses to be root, so root hands it to another.

use std::fs;
use std::os::unix::fs::{PermissionsExt, chown};
use std::os::unix::process::CommandExt;
use std::path::Path;
use std::process::Command;

use anyhow::Context;
use nix::unistd::{User, geteuid};

use crate::store::Result;

/// None stands for the user who runs the app.
pub struct Owner(Option<User>);

impl Owner {
    pub fn find() -> Result<Owner> {
        if !geteuid().is_root() {
            return Ok(Owner(None));
        }
        let user = ["postgres", "nobody"].into_iter().find_map(|name| User::from_name(name).ok().flatten());
        Ok(Owner(Some(
            user.context("Postgres cannot run as root: add a user named postgres, or run as an ordinary user")?,
        )))
    }

    /// Makes a folder the owner's alone.
    pub fn take(&self, dir: &Path) -> std::io::Result<()> {
        if let Some(user) = &self.0 {
            chown(dir, Some(user.uid.as_raw()), Some(user.gid.as_raw()))?;
        }
        fs::set_permissions(dir, fs::Permissions::from_mode(0o700))
    }

    /// In a process group of its own, so that Ctrl-C lets the app finish its requests first.
    pub fn command(&self, program: &Path) -> Command {
        let mut command = Command::new(program);
        command.current_dir("/").process_group(0).env("LC_ALL", "C");
        if let Some(user) = &self.0 {
            command.uid(user.uid.as_raw()).gid(user.gid.as_raw());
        }
        command
    }
}
