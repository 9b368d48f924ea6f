use std::io::Cursor;

use image::{DynamicImage, GrayImage, ImageEncoder, ImageFormat, RgbImage, RgbaImage};

use super::*;

fn saved(picture: impl Into<DynamicImage>, format: ImageFormat) -> Vec<u8> {
    let mut file = Cursor::new(Vec::new());
    picture.into().write_to(&mut file, format).unwrap();
    file.into_inner()
}

/// Clear on the left, red on the right.
fn sample() -> DynamicImage {
    RgbaImage::from_fn(70, 35, |x, _| if x < 35 { [0, 0, 0, 0] } else { [255, 0, 0, 255] }.into()).into()
}

/// A small JPEG whose header claims that size and that kind of frame.
fn claiming(frame_kind: u8, width: u16, height: u16) -> Vec<u8> {
    let mut file = saved(RgbImage::new(8, 8), ImageFormat::Jpeg);
    let frame = file.windows(2).position(|marker| marker == b"\xff\xc0").unwrap();
    file[frame + 1] = frame_kind;
    file[frame + 5..frame + 9].copy_from_slice(&[height.to_be_bytes(), width.to_be_bytes()].concat());
    file
}

#[test]
fn a_picture_is_shrunk_and_laid_on_white() {
    let files = [
        saved(sample(), ImageFormat::Png),
        saved(sample().into_rgba16(), ImageFormat::Png),
        saved(sample(), ImageFormat::WebP),
        reencode(&saved(sample(), ImageFormat::Png), 70).unwrap().bytes,
    ];
    for file in files {
        let jpeg = reencode(&file, 32).unwrap();
        let pixels = image::load_from_memory_with_format(&jpeg.bytes, ImageFormat::Jpeg).unwrap().into_rgb8();
        assert_eq!((jpeg.width, jpeg.height, pixels.dimensions()), (32, 16, (32, 16)));
        assert_eq!(
            [2, 29].map(|x| pixels.get_pixel(x, 15).0.map(|value| value > 200)),
            [[true; 3], [true, false, false]]
        );
    }
}

#[test]
fn shrinking_by_any_ratio_keeps_an_even_grey() {
    for format in [ImageFormat::Png, ImageFormat::Jpeg] {
        let file = saved(GrayImage::from_pixel(97, 41, [128].into()), format);
        for side in [1, 13, 50, 96, 97, 200] {
            let picture = decoding::decode(&file, side).unwrap();
            assert_eq!(picture.width(), side.min(97));
            assert!(picture.iter().all(|&value| value == 128), "{format:?} at {side}");
        }
    }
}

#[test]
fn a_photo_is_turned_upright_and_loses_its_notes() {
    let turned = b"II*\0\x08\0\0\0\x01\0\x12\x01\x03\0\x01\0\0\0\x06\0\0\0\0\0\0\0taken at home";
    let mut photo = Vec::new();
    let mut encoder = JpegEncoder::new(&mut photo);
    encoder.set_exif_metadata(turned.into()).unwrap();
    encoder.encode_image(&RgbImage::new(40, 10)).unwrap();
    let jpeg = reencode(&photo, 100).unwrap();
    let noted = |file: &[u8]| file.windows(4).any(|word| word == b"home");
    assert_eq!((jpeg.width, jpeg.height, noted(&photo), noted(&jpeg.bytes)), (10, 40, true, false));
}

#[test]
fn what_is_no_whole_picture_within_the_limits_is_refused() {
    let (baseline, progressive) = (0xc0, 0xc2);
    let cases = [
        (claiming(baseline, 8_193, 8_192), PictureError::TooManyPixels),
        (claiming(baseline, 40_000, 8), PictureError::TooManyPixels),
        (claiming(progressive, 8_000, 8_000), PictureError::TooLargeToHold),
        ([claiming(baseline, 8, 8), vec![0; MAX_FILE_BYTES]].concat(), PictureError::TooLarge),
        (saved(sample(), ImageFormat::Png)[..60].into(), PictureError::Damaged),
        (b"GIF89a".into(), PictureError::NotAPicture),
        (b"<svg/>".into(), PictureError::NotAPicture),
    ];
    for (file, cause) in cases {
        assert_eq!(reencode(&file, 100).err(), Some(cause));
    }
}
