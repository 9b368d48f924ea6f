//! Downloading one file, which is kept only if it matches a checksum.

use std::fs::File;
use std::io::{Seek, Write};
use std::path::Path;
use std::time::Duration;

use anyhow::{Context, ensure};
use indicatif::{ProgressBar, ProgressStyle};
use reqwest::{Client, Response};
use sha2::{Digest, Sha256};

use crate::store::Result;

const TIMEOUT: Duration = Duration::from_secs(30);

pub async fn get(url: &str) -> Result<Response> {
    let client = Client::builder().connect_timeout(TIMEOUT).read_timeout(TIMEOUT).build()?;
    Ok(client.get(url).send().await?.error_for_status()?)
}

/// Into a file in `folder` that has no name, and so is gone once it is closed.
pub async fn checked(url: &str, sha256: &str, folder: &Path) -> Result<File> {
    let mut response = get(url).await?;
    let mut file = tempfile::tempfile_in(folder)?;
    let style = ProgressStyle::with_template("{wide_bar} {bytes} of {total_bytes}")?;
    let bar = ProgressBar::new(response.content_length().unwrap_or(0)).with_style(style);
    let mut digest = Sha256::new();
    while let Some(chunk) = response.chunk().await.context("the download broke off")? {
        file.write_all(&chunk)?;
        digest.update(&chunk);
        bar.inc(chunk.len() as u64);
    }
    bar.finish_and_clear();
    ensure!(hex::encode(digest.finalize()) == sha256, "the download does not match its checksum");
    file.rewind()?;
    Ok(file)
}
