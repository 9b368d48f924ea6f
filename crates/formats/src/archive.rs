//! A backup or a campaign's export: a zip of a manifest and of tables in Postgres's text format. See docs/backups.md.

use std::collections::BTreeMap;
use std::fs::File;
use std::io::{self, BufReader, Read, Write};
use std::path::{Path, PathBuf};

use chrono::{DateTime, Utc};
use serde::{Deserialize, Serialize};
use tempfile::NamedTempFile;
use zip::write::SimpleFileOptions;
use zip::{ZipArchive, ZipWriter};

use crate::limits::MEGABYTE;

const VERSION: u32 = 1;
/// How a file's name starts while it is being written.
const UNFINISHED: &str = "strategium-unfinished-";
const MANIFEST: &str = "manifest.json";

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum ArchiveKind {
    #[serde(rename = "strategium-backup")]
    Backup,
    #[serde(rename = "strategium-campaign")]
    Export,
}

/// All that a later version's manifest is sure to have.
#[derive(Serialize, Deserialize)]
struct ManifestHeader {
    format: ArchiveKind,
    version: u32,
}

#[derive(Serialize, Deserialize)]
pub struct Manifest {
    #[serde(flatten)]
    header: ManifestHeader,
    pub made_at: DateTime<Utc>,
    /// The last migration that the tables have had.
    pub schema: i64,
    /// Each with its columns.
    pub tables: BTreeMap<String, Vec<String>>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
pub enum ArchiveError {
    #[error("the file is damaged, cut short, or not from Strategium")]
    Damaged,
    #[error("the file is from a newer Strategium: upgrade this one")]
    Newer,
    #[error("the file is a backup of a whole site: use `strategium restore`")]
    Backup,
    #[error("the file is one campaign: use `strategium import`")]
    Export,
}

fn entry(table: &str) -> String {
    format!("tables/{table}.tsv")
}

/// Until it is finished the file has another name, so that half of one is never taken for a whole. Only its owner may
/// read it.
pub struct Writer {
    zip: ZipWriter<NamedTempFile>,
    manifest: Manifest,
    path: PathBuf,
}

impl Writer {
    pub fn create(path: &Path, format: ArchiveKind, schema: i64) -> io::Result<Writer> {
        let path = std::path::absolute(path)?;
        let folder = path.parent().ok_or(io::ErrorKind::IsADirectory)?;
        remove_unfinished(folder);
        let file = tempfile::Builder::new().prefix(UNFINISHED).tempfile_in(folder)?;
        // Not every disk has locks. There, nothing is taken for abandoned either.
        file.as_file().try_lock().ok();
        let zip = ZipWriter::new(file);
        let header = ManifestHeader { format, version: VERSION };
        let manifest = Manifest { header, made_at: Utc::now(), schema, tables: BTreeMap::new() };
        Ok(Writer { zip, manifest, path })
    }

    pub fn table(&mut self, name: &str, columns: &[String]) -> io::Result<&mut (impl Write + use<>)> {
        self.manifest.tables.insert(name.into(), columns.into());
        self.zip.start_file(entry(name), SimpleFileOptions::default().large_file(true))?;
        Ok(&mut self.zip)
    }

    pub fn finish(mut self) -> io::Result<()> {
        self.zip.start_file(MANIFEST, SimpleFileOptions::default())?;
        serde_json::to_writer_pretty(&mut self.zip, &self.manifest)?;
        let file = self.zip.finish()?;
        file.as_file().sync_all()?;
        file.persist(self.path)?;
        Ok(())
    }
}

/// What an interrupted run has left. A file that is still being written is locked.
fn remove_unfinished(folder: &Path) {
    for file in std::fs::read_dir(folder).into_iter().flatten().flatten() {
        let is_unfinished = file.file_name().to_string_lossy().starts_with(UNFINISHED);
        if is_unfinished && File::open(file.path()).is_ok_and(|file| file.try_lock().is_ok()) {
            std::fs::remove_file(file.path()).ok();
        }
    }
}

/// A file whose every table has matched its checksum.
pub struct Reader {
    pub manifest: Manifest,
    zip: ZipArchive<BufReader<File>>,
}

impl Reader {
    pub fn new(file: File, kind: ArchiveKind) -> Result<Reader, ArchiveError> {
        let mut zip = ZipArchive::new(BufReader::new(file)).or(Err(ArchiveError::Damaged))?;
        let mut json = Vec::new();
        let manifest = zip.by_name(MANIFEST).or(Err(ArchiveError::Damaged))?;
        manifest.take(MEGABYTE as u64).read_to_end(&mut json).or(Err(ArchiveError::Damaged))?;
        match serde_json::from_slice(&json).or(Err(ArchiveError::Damaged))? {
            ManifestHeader { version, .. } if version > VERSION => return Err(ArchiveError::Newer),
            ManifestHeader { format, .. } if format == kind => {}
            ManifestHeader { format: ArchiveKind::Backup, .. } => return Err(ArchiveError::Backup),
            ManifestHeader { format: ArchiveKind::Export, .. } => return Err(ArchiveError::Export),
        }
        let mut reader = Reader { manifest: serde_json::from_slice(&json).or(Err(ArchiveError::Damaged))?, zip };
        for table in reader.manifest.tables.clone().keys() {
            io::copy(&mut reader.table(table)?, &mut io::sink()).or(Err(ArchiveError::Damaged))?;
        }
        Ok(reader)
    }

    pub fn table(&mut self, name: &str) -> Result<impl Read + use<'_>, ArchiveError> {
        self.zip.by_name(&entry(name)).or(Err(ArchiveError::Damaged))
    }
}
