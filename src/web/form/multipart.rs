//! Forms that carry files.

use std::sync::Arc;

use actix_multipart::{Field, Multipart};
use anyhow::Context;
use futures_util::TryStreamExt;
use tokio::io::AsyncWriteExt;

use crate::app::SiteError;
use crate::app::stories::MAX_PHOTOS;
use crate::app::uploads::Upload;
use crate::web::Result;
use crate::web::error::{Cause, WebError};
use crate::web::form::{ErrorFields, Form};

/// More than any form with a file has, beside its files.
const MAX_FIELDS: usize = 20;
/// One more file, and one more byte of each, than any form takes are kept. So the form can say which limit was passed,
/// and show again what was typed into it.
const FILES_KEPT: usize = MAX_PHOTOS + 1;
const BYTES_KEPT: usize = pictures::MAX_FILE_BYTES + 1;

/// In bytes.
#[derive(Clone, Copy)]
pub struct FileRoom {
    /// The rest of a file is dropped.
    each: usize,
    /// The form is refused past this.
    together: usize,
}

impl FileRoom {
    pub const USUAL: FileRoom = FileRoom { each: BYTES_KEPT, together: FILES_KEPT * BYTES_KEPT };

    pub fn of(bytes: usize) -> FileRoom {
        FileRoom { each: bytes, together: bytes }
    }
}

/// The field of any form that carries a file.
pub struct FileField;

impl ErrorFields for FileField {
    fn field_for(cause: Cause) -> Option<impl Into<String>> {
        matches!(
            cause,
            Cause::Site(
                SiteError::File(_)
                    | SiteError::Archive(_)
                    | SiteError::TooManyPhotosInAll
                    | SiteError::Picture { .. }
                    | SiteError::TooManyPhotos
            )
        )
        .then_some("file")
    }
}

/// The fields of a multipart form, and those of its files that are not empty. `text_room` is a number of bytes.
pub async fn read(mut parts: Multipart, mut text_room: usize, mut file_room: FileRoom) -> Result<(Form, Vec<Upload>)> {
    let (mut fields, mut files, mut empty_files) = (Vec::new(), Vec::new(), 0);
    while let Some(mut part) = parts.try_next().await.or(Err(WebError::BadRequest))? {
        let name = part.name().unwrap_or_default().to_owned();
        if name == "file" {
            let file = save(&mut part, &mut file_room).await?;
            empty_files += usize::from(file.is_none());
            files.extend(file.filter(|_| files.len() < FILES_KEPT));
        } else {
            let text = part.bytes(text_room).await.or(Err(WebError::TooLarge))?.or(Err(WebError::BadRequest))?;
            text_room -= text.len();
            fields.push((name, String::from_utf8_lossy(&text).into_owned()));
        }
        if fields.len() + empty_files > MAX_FIELDS {
            return Err(WebError::BadRequest);
        }
    }
    Ok((fields.into_iter().collect(), files))
}

/// None for an empty file, which is what a browser sends if none was chosen.
async fn save(part: &mut Field, room: &mut FileRoom) -> Result<Option<Upload>> {
    let mut file = tokio::fs::File::from_std(tempfile::tempfile().context("cannot make a file for an upload")?);
    let mut saved = 0;
    while let Some(chunk) = part.try_next().await.or(Err(WebError::BadRequest))? {
        room.together = room.together.checked_sub(chunk.len()).ok_or(WebError::TooLarge)?;
        let kept = &chunk[..chunk.len().min(room.each - saved)];
        file.write_all(kept).await.context("cannot save an upload")?;
        saved += kept.len();
    }
    file.flush().await.context("cannot save an upload")?;
    Ok(if saved > 0 { Some(Upload::File(Arc::new(file.into_std().await))) } else { None })
}
