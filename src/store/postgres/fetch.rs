//! Downloading Postgres, for a computer that has none.
//!
//! On x86-64 Linux it is conda-forge's build, with every library that it needs but glibc, and with checksums that are
//! kept here. Elsewhere, or from a mirror, it is that of the theseus-rs project.

use std::env::{self, consts};
use std::fs;
use std::os::unix::fs::PermissionsExt;
use std::path::{Path, PathBuf};

use anyhow::{Context, ensure};
use flate2::read::GzDecoder;

use zip::ZipArchive;

use super::download;
use crate::store::Result;

pub const MAJOR: &str = "18";
const VERSION: &str = "18.6.0";
const MIRROR: &str = "STRATEGIUM_POSTGRES_MIRROR";
const THESEUS: &str = "https://github.com/theseus-rs/postgresql-binaries/releases/download";
const CONDA_FORGE: &str = "https://conda.anaconda.org/conda-forge";
/// As `sha256sum` writes it. CONTRIBUTING.md says how to bring it up to date.
const CONDA_PACKAGES: &str = include_str!("conda-packages.sha256");
const TIME_ZONES: &str = "/usr/share/zoneinfo";

/// Unpacks it into `folder`, if it `works`, and returns the folder of its binaries.
pub async fn fetch(folder: &Path, works: impl Fn(&Path) -> Result<()>) -> Result<PathBuf> {
    let target = format!("{}-{}", consts::ARCH, system());
    let name = format!("postgresql-{VERSION}-{target}");
    eprintln!("Fetching Postgres {VERSION} into {}", folder.display());
    fs::create_dir_all(folder)?;
    let unpacked = tempfile::tempdir_in(folder)?;
    let build = unpacked.path().join(&name);
    match env::var(MIRROR).ok().filter(|mirror| !mirror.is_empty()) {
        None if target == "x86_64-unknown-linux-gnu" => unpack_conda_forge(&build).await?,
        mirror => unpack_theseus(mirror.as_deref().unwrap_or(THESEUS), &name, unpacked.path()).await?,
    }
    works(&build.join("bin"))?;

    // Root runs it as another user. And another process may have got there first.
    fs::set_permissions(folder, fs::Permissions::from_mode(0o755))?;
    let home = folder.join(&name);
    fs::rename(build, &home).or_else(|error| if home.exists() { Ok(()) } else { Err(error) })?;
    Ok(home.join("bin"))
}

fn system() -> &'static str {
    if cfg!(target_os = "macos") {
        "apple-darwin"
    } else if Path::new("/etc/alpine-release").exists() {
        "unknown-linux-musl"
    } else {
        "unknown-linux-gnu"
    }
}

/// The archive holds one folder, called `name`.
async fn unpack_theseus(releases: &str, name: &str, into: &Path) -> Result<()> {
    let url = format!("{}/{VERSION}/{name}.tar.gz", releases.trim_end_matches('/'));
    let stated = download::get(&format!("{url}.sha256")).await?.text().await?;
    let archive = download::checked(&url, stated.split_whitespace().next().unwrap_or_default(), into).await?;
    Ok(tar::Archive::new(GzDecoder::new(archive)).unpack(into)?)
}

/// A package is a zip, with its files in `pkg-NAME.tar.zst`.
async fn unpack_conda_forge(into: &Path) -> Result<()> {
    ensure!(Path::new(TIME_ZONES).join("UTC").exists(), "it needs the package tzdata");
    fs::create_dir(into)?;
    for (sha256, path) in CONDA_PACKAGES.lines().filter_map(|line| line.split_once("  ")) {
        let name = Path::new(path).file_stem().context("a package has no name")?.display();
        let mut package = ZipArchive::new(download::checked(&format!("{CONDA_FORGE}/{path}"), sha256, into).await?)?;
        let files = zstd::Decoder::new(package.by_name(&format!("pkg-{name}.tar.zst"))?)?;
        tar::Archive::new(files).unpack(into)?;
    }
    ["bin/postgres", "bin/initdb"].into_iter().try_for_each(|program| point_at_time_zones(&into.join(program)))
}

/// A conda package has a long made-up path in place of its own, for whoever installs it to write over. Postgres finds
/// its other files by itself. The system's time zones stay where they are if the data folder is moved.
fn point_at_time_zones(program: &Path) -> Result<()> {
    let mut bytes = fs::read(program)?;
    for text in bytes.split_mut(|&byte| byte == 0).filter(|text| text.ends_with(b"/share/zoneinfo")) {
        if text.starts_with(b"/home/conda/") {
            text.fill(0);
            text[..TIME_ZONES.len()].copy_from_slice(TIME_ZONES.as_bytes());
        }
    }
    Ok(fs::write(program, bytes)?)
}
