//! Forms that carry a file.

use actix_web::web::Bytes;
use multer::Multipart;

use crate::app::SiteError;
use crate::web::Result;
use crate::web::error::{Cause, WebError};
use crate::web::form::{ErrorFields, Form};

/// More than any form with a file has.
const MAX_FIELDS: usize = 20;

/// The field of any form that carries a file.
pub struct FileField;

impl ErrorFields for FileField {
    fn field_for(cause: Cause) -> Option<impl Into<String>> {
        matches!(cause, Cause::Site(SiteError::File(_) | SiteError::TooManyPhotos)).then_some("file")
    }
}

/// The fields of a multipart form, and its file, which is empty if none was chosen.
pub async fn read(body: Bytes, boundary: String) -> Result<(Form, Bytes)> {
    let stream = futures_util::stream::once(async { Ok::<_, std::convert::Infallible>(body) });
    let mut parts = Multipart::new(stream, boundary);
    let mut fields = Vec::new();
    let mut file = Bytes::new();
    while let Some(part) = parts.next_field().await.or(Err(WebError::BadRequest))? {
        match part.name().unwrap_or_default().to_owned() {
            _ if part.index() >= MAX_FIELDS => return Err(WebError::BadRequest),
            name if name == "file" => file = part.bytes().await.or(Err(WebError::BadRequest))?,
            name => fields.push((name, part.text().await.or(Err(WebError::BadRequest))?)),
        }
    }
    Ok((fields.into_iter().collect(), file))
}
