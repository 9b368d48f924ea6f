//! Pictures that people upload: reading them in little memory, and finding the territories that are drawn on one.

mod decoding;
mod patches;
#[cfg(test)]
mod tests;

use image::codecs::jpeg::JpegEncoder;

pub use self::patches::{Owners, PatchId, Patches, Pixel};

pub const MEGAPIXEL: usize = 1 << 20;
pub const MAX_PIXELS: usize = 64 * MEGAPIXEL;
pub const MAX_SIDE: u32 = 32_000;
pub const MAX_FILE_BYTES: usize = 25 << 20;
const QUALITY: u8 = 84;

/// Why a picture was not read. Pages use the message that is named after the variant.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error, strum::IntoStaticStr, strum::VariantNames)]
#[strum(serialize_all = "snake_case")]
pub enum PictureError {
    #[error("the file is too large")]
    TooLarge,
    #[error("the file is not a PNG, JPEG or WebP picture")]
    NotAPicture,
    #[error("the picture has too many pixels")]
    TooManyPixels,
    /// A WebP, a progressive JPEG and an interlaced PNG cannot be read a row at a time.
    #[error("the picture has too many pixels for the way it was saved")]
    TooLargeToHold,
    #[error("the picture is damaged or cut short")]
    Damaged,
}

type Result<T> = std::result::Result<T, PictureError>;

pub struct Jpeg {
    pub bytes: Vec<u8>,
    pub width: u32,
    pub height: u32,
}

/// Upright, on white, and no larger than `longest_side`. Nothing else of the file survives, such as where it was taken.
pub fn reencode(file: &[u8], longest_side: u32) -> Result<Jpeg> {
    let picture = decoding::decode(file, longest_side)?;
    let mut bytes = Vec::new();
    JpegEncoder::new_with_quality(&mut bytes, QUALITY).encode_image(&picture).or(Err(PictureError::Damaged))?;
    Ok(Jpeg { bytes, width: picture.width(), height: picture.height() })
}
