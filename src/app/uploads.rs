//! Reading the files that people bring. Nothing is stored. The reader's `language` helps to guess a file's encoding.

use std::fs::File;
use std::io::{Read, Seek};
use std::sync::Arc;

use anyhow::Context;
use formats::roster::{self, ImportedList};
use formats::ruleset::{self, ImportedRuleset, RulesFileError};
use pictures::Jpeg;
use rules::campaign::Ruleset;

use super::{App, Result, SiteError};

#[derive(Clone)]
pub enum Upload {
    /// A temporary file, which goes with the last clone. It takes no memory while it waits for its turn to be read.
    File(Arc<File>),
    Pasted(String),
}

impl Upload {
    /// It blocks, so it is for queued work.
    pub(super) fn into_bytes(self) -> Result<Vec<u8>> {
        let file = match self {
            Upload::File(file) => file,
            Upload::Pasted(text) => return Ok(text.into()),
        };
        let (mut file, mut bytes) = (&*file, Vec::new());
        file.rewind().and_then(|()| file.read_to_end(&mut bytes)).context("cannot read an upload back")?;
        Ok(bytes)
    }
}

pub async fn read_army_list(app: &App, file: Upload, language: &'static str) -> Result<ImportedList> {
    app.queue.run(move || Ok(roster::read(&file.into_bytes()?, language).map_err(SiteError::File)?)).await?
}

pub async fn read_ruleset(
    app: &App,
    file: Upload,
    base: Ruleset,
    language: &'static str,
) -> Result<std::result::Result<ImportedRuleset, RulesFileError>> {
    app.queue.run(move || Ok(ruleset::read(&file.into_bytes()?, &base, language))).await?
}

/// `number` is its place among several that were chosen at once.
pub(super) async fn read_picture(app: &App, file: Upload, longest_side: u32, number: Option<usize>) -> Result<Jpeg> {
    let refusal = move |cause| SiteError::Picture { cause, number };
    app.picture_queue.run(move || Ok(pictures::reencode(&file.into_bytes()?, longest_side).map_err(refusal)?)).await?
}
