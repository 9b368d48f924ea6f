//! PNG, JPEG and WebP, shrunk as they are read. At full size, a phone's photo would take all the memory that the site
//! is allowed.

mod shrinker;

use std::io::Cursor;

use image::codecs::png::PngDecoder;
use image::codecs::webp::WebPDecoder;
use image::metadata::Orientation;
use image::{DynamicImage, ImageDecoder, ImageFormat, RgbImage};
use zune_jpeg::zune_core::bytestream::ZCursor;
use zune_jpeg::zune_core::colorspace::ColorSpace;
use zune_jpeg::zune_core::options::DecoderOptions;
use zune_jpeg::{ImageInfo, JpegDecoder, JpegScale, ScanlineReadStatus};

use self::shrinker::Shrinker;
use crate::PictureError::{self, Damaged};
use crate::{MAX_FILE_BYTES, MAX_PIXELS, MAX_SIDE, Result};

/// For a picture that cannot be read a row at a time. Each is enough for 16 megapixels of 8-bit colour.
const MAX_HELD_BYTES: usize = 112 << 20;
const MAX_HELD_JPEG_BYTES: usize = 96 << 20;
/// What decoding a WebP takes for each pixel, beside the pixel itself.
const WEBP_WORKING_BYTES: usize = 3;

const EIGHTHS: [JpegScale; 7] = {
    use JpegScale::*;
    [Eighth, Quarter, ThreeEighths, Half, FiveEighths, ThreeQuarters, SevenEighths]
};

pub fn decode(file: &[u8], longest_side: u32) -> Result<RgbImage> {
    let (picture, exif) = match image::guess_format(file) {
        _ if file.len() > MAX_FILE_BYTES => return Err(PictureError::TooLarge),
        Ok(ImageFormat::Jpeg) => jpeg(file, longest_side)?,
        Ok(ImageFormat::Png) => png(file, longest_side)?,
        Ok(ImageFormat::WebP) => {
            whole(WebPDecoder::new(Cursor::new(file)).or(Err(Damaged))?, WEBP_WORKING_BYTES, longest_side)?
        }
        _ => return Err(PictureError::NotAPicture),
    };
    let mut picture = DynamicImage::from(picture);
    if let Some(orientation) = exif.as_deref().and_then(Orientation::from_exif_chunk) {
        picture.apply_orientation(orientation);
    }
    Ok(picture.into_rgb8())
}

/// The pixels, and the notes that say which way is up.
type Decoded = (RgbImage, Option<Vec<u8>>);

/// It is asked before any pixel is decoded.
fn check_size(width: u32, height: u32) -> Result<()> {
    match width as usize * height as usize {
        0 => Err(Damaged),
        1..=MAX_PIXELS if width.max(height) <= MAX_SIDE => Ok(()),
        _ => Err(PictureError::TooManyPixels),
    }
}

fn check_held(bytes: usize, most: usize) -> Result<()> {
    if bytes > most { Err(PictureError::TooLargeToHold) } else { Ok(()) }
}

fn jpeg(file: &[u8], longest_side: u32) -> Result<Decoded> {
    let options = DecoderOptions::default()
        .set_strict_mode(false)
        .set_max_width(usize::MAX)
        .set_max_height(usize::MAX)
        .jpeg_set_out_colorspace(ColorSpace::RGB);
    let mut decoder = JpegDecoder::new_with_options(ZCursor::new(file), options);
    decoder.decode_headers().or(Err(Damaged))?;
    let info = decoder.info().ok_or(Damaged)?;
    let (width, height) = (info.width.into(), info.height.into());
    check_size(width, height)?;
    let exif = decoder.exif().cloned();
    if decoder.buffers_all_coefficients() != Some(false) {
        return Ok((progressive_jpeg(decoder, &info, longest_side)?, exif));
    }

    let mut shrinker = Shrinker::new(width, height, longest_side);
    let mut rows = decoder.scanline_output();
    rows.start().or(Err(Damaged))?;
    let row_len = rows.output_row_bytes().ok_or(Damaged)?;
    let mut row = vec![0; row_len];
    for _ in 0..info.height {
        match rows.read_scanlines(&mut row, row_len) {
            Ok(ScanlineReadStatus::RowsProcessed { rows: 1 }) => shrinker.add_row(&row),
            _ => return Err(Damaged),
        }
    }
    Ok((shrinker.finish()?, exif))
}

/// Its detail comes in several passes, which are all held. Only its pixels can be made smaller from the start.
fn progressive_jpeg(mut decoder: JpegDecoder<ZCursor<&[u8]>>, info: &ImageInfo, longest_side: u32) -> Result<RgbImage> {
    // Two bytes for each sample. All components but the first may have fewer samples than there are pixels.
    let pixels = usize::from(info.width) * usize::from(info.height);
    let others = usize::from(info.components).saturating_sub(1);
    check_held(2 * (pixels + others * pixels / info.sample_ratio.sample()), MAX_HELD_JPEG_BYTES)?;

    // The decoder shrinks by eighths. It is given the nearest, which may be a little under the size that is wanted.
    let longer = usize::from(info.width.max(info.height));
    let eighths = (8 * longest_side as usize + longer / 2) / longer;
    if let Some(&scale) = EIGHTHS.get(eighths.saturating_sub(1)) {
        decoder.set_options(decoder.options().jpeg_set_scale(scale));
    }
    let reduced = decoder.decode().or(Err(Damaged))?;
    let (width, height) = decoder.output_dimensions().ok_or(Damaged)?;
    drop(decoder);
    let mut shrinker = Shrinker::new(width as u32, height as u32, longest_side);
    reduced.chunks_exact(reduced.len() / height).for_each(|row| shrinker.add_row(row));
    shrinker.finish()
}

fn png(file: &[u8], longest_side: u32) -> Result<Decoded> {
    let mut decoder = png::Decoder::new(Cursor::new(file));
    decoder.set_transformations(png::Transformations::normalize_to_color8());
    let header = decoder.read_header_info().or(Err(Damaged))?;
    check_size(header.width, header.height)?;
    if header.interlaced {
        return whole(PngDecoder::new(Cursor::new(file)).or(Err(Damaged))?, 0, longest_side);
    }
    let mut shrinker = Shrinker::new(header.width, header.height, longest_side);
    let mut reader = decoder.read_info().or(Err(Damaged))?;
    while let Some(row) = reader.next_row().or(Err(Damaged))? {
        shrinker.add_row(row.data());
    }
    Ok((shrinker.finish()?, reader.info().exif_metadata.as_deref().map(Vec::from)))
}

/// `working_bytes` is what the decoder takes for each pixel, beside the pixel itself.
fn whole(mut decoder: impl ImageDecoder, working_bytes: usize, longest_side: u32) -> Result<Decoded> {
    let (width, height) = decoder.dimensions();
    check_size(width, height)?;
    let colour = decoder.color_type();
    let pixel_bytes = usize::from(colour.bytes_per_pixel());
    check_held(width as usize * height as usize * (pixel_bytes.max(4) + working_bytes), MAX_HELD_BYTES)?;
    let exif = decoder.exif_metadata().unwrap_or_default();

    let mut pixels = vec![0; width as usize * height as usize * pixel_bytes];
    decoder.read_image(&mut pixels).or(Err(Damaged))?;
    let mut shrinker = Shrinker::new(width, height, longest_side);
    for row in pixels.chunks(width as usize * pixel_bytes) {
        if colour.bytes_per_pixel() == colour.channel_count() {
            shrinker.add_row(row);
        } else {
            let high_bytes = row.as_chunks().0.iter().map(|&sample| u16::from_ne_bytes(sample).to_be_bytes()[0]);
            shrinker.add_row(&Vec::from_iter(high_bytes));
        }
    }
    Ok((shrinker.finish()?, exif))
}
