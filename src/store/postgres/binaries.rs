//! Finding the installed Postgres binaries.

use std::path::{Path, PathBuf};
use std::process::Command;
use std::{env, fs};

use anyhow::Context;

use crate::store::Result;

const OVERRIDE: &str = "STRATEGIUM_POSTGRES_BIN";
/// Folders that hold one installation for each major version, and how those are named.
const SHELVES: [(&str, &str); 4] = [
    ("/usr/lib/postgresql", ""),
    ("/usr", "pgsql-"),
    ("/opt/homebrew/opt", "postgresql"),
    ("/usr/local/opt", "postgresql"),
];

/// The folder with `postgres` and `initdb`: of the `wanted` major version, or else the newest.
pub fn find(wanted: Option<&str>) -> Result<PathBuf> {
    let chosen = env::var_os(OVERRIDE).map(PathBuf::from);
    let candidates = chosen.clone().map_or_else(usual_places, |dir| vec![dir]);
    let installed = candidates.into_iter().filter_map(|dir| Some((major_version(&dir)?, dir)));
    let fitting = installed.filter(|(major, _)| wanted.is_none_or(|wanted| wanted == major.to_string()));
    let (_, dir) = fitting.max().with_context(|| {
        let what =
            wanted.map_or("Postgres".into(), |version| format!("Postgres {version}, which made this data folder,"));
        match chosen {
            Some(dir) => {
                format!("{what} is not in {}: point {OVERRIDE} at the folder with `initdb`, or unset it", dir.display())
            }
            None => {
                format!("{what} is not installed: run `{}`, or set {OVERRIDE} or DATABASE_URL", install_command(wanted))
            }
        }
    })?;
    Ok(std::path::absolute(dir)?)
}

fn usual_places() -> Vec<PathBuf> {
    let shelved = SHELVES.into_iter().flat_map(|(shelf, prefix)| {
        let entries = fs::read_dir(shelf).into_iter().flatten().flatten();
        entries
            .filter(move |entry| entry.file_name().to_string_lossy().starts_with(prefix))
            .map(|entry| entry.path().join("bin"))
    });
    env::split_paths(&env::var_os("PATH").unwrap_or_default()).chain(shelved).collect()
}

/// From `postgres (PostgreSQL) 15.4 (Debian 15.4-1)`.
fn major_version(dir: &Path) -> Option<u32> {
    let output =
        dir.join("initdb").is_file().then(|| Command::new(dir.join("postgres")).arg("--version").output())?.ok()?;
    let version = String::from_utf8(output.stdout).ok()?;
    version.split_whitespace().nth(2)?.split(|c: char| !c.is_ascii_digit()).next()?.parse().ok()
}

fn install_command(version: Option<&str>) -> String {
    let suffix = |joint| version.map(|version| format!("{joint}{version}")).unwrap_or_default();
    if cfg!(target_os = "macos") {
        format!("brew install postgresql{}", suffix("@"))
    } else if Path::new("/usr/bin/dnf").exists() {
        format!("sudo dnf install postgresql{}-server", suffix(""))
    } else {
        format!("sudo apt install postgresql{}", suffix("-"))
    }
}
