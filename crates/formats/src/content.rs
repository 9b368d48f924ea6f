//! Tells what kind of file somebody has brought: text, an archive, or something that cannot be read.

use std::borrow::Cow;

use crate::FileError;
use crate::encoding::{Decoded, decode};
use crate::error::Result;
use crate::limits::MAX_UPLOAD_BYTES;
use crate::unzip::Archive;
use crate::worksheet::{self, Worksheet};

/// How a Microsoft Office file from before 2007 begins, and also a newer one with a password.
const OLD_OFFICE: &[u8] = b"\xd0\xcf\x11\xe0";

const MAX_ZIPPINGS: usize = 2;

/// Reads a file that may be zipped, even twice, as a roster that was zipped to be sent is. `read_text` takes what is not
/// a workbook. It goes by content, as names and extensions say little.
pub fn read<T, E: From<FileError>>(
    bytes: &[u8],
    language: &str,
    read_text: impl FnOnce(Decoded) -> std::result::Result<T, E>,
    read_sheets: impl FnOnce(Vec<Worksheet>) -> std::result::Result<T, E>,
) -> std::result::Result<T, E> {
    if bytes.len() > MAX_UPLOAD_BYTES {
        return Err(FileError::TooLarge.into());
    }
    let mut bytes = Cow::from(bytes);
    for _ in 0..=MAX_ZIPPINGS {
        if !is_zipped(&bytes) {
            return read_text(open_text(&bytes, language)?);
        }
        if bytes.len() > MAX_UPLOAD_BYTES {
            return Err(FileError::TooLargeUnpacked.into());
        }
        let mut archive = Archive::open(&bytes)?;
        if let Some(sheets) = worksheet::read_workbook(&mut archive) {
            return read_sheets(sheets?);
        }
        bytes = match &archive.names.clone()[..] {
            [] => return Err(FileError::Empty.into()),
            [only] => archive.read(only)?.into(),
            _ if archive.has("[Content_Types].xml") => return Err(FileError::Binary.into()),
            _ => return Err(FileError::SeveralFiles.into()),
        };
    }
    Err(FileError::SeveralFiles.into())
}

pub fn is_zipped(bytes: &[u8]) -> bool {
    matches!(bytes, [b'P', b'K', 3 | 5, 4 | 6, ..])
}

/// Refuses a document or a picture, with a message that says what it is.
pub fn open_text<'a>(bytes: &'a [u8], language: &str) -> Result<Decoded<'a>> {
    if bytes.starts_with(OLD_OFFICE) {
        return Err(FileError::OldOrLocked);
    }
    let decoded = decode(bytes, language);
    let text = &decoded.text;
    let controls = text.chars().take(4096).filter(|&c| c.is_control() && !c.is_whitespace()).count();
    if controls > 4 || text.starts_with("%PDF") || text.starts_with("{\\rtf") {
        Err(FileError::Binary)
    } else if text.trim().is_empty() {
        Err(FileError::Empty)
    } else {
        Ok(decoded)
    }
}
