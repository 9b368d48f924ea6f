//! SVG as PNG, in fonts that are part of the binary.

use std::sync::Arc;

use anyhow::Context;
use resvg::tiny_skia::{Pixmap, Transform};
use resvg::usvg::{
    Font, FontData, FontFamily, FontKey, FontResolver, ImageHrefResolver, ImageKind, Options, Resolvers, Tree,
};

use crate::palette;

const REGULAR: FontKey = FontKey(0);
const BOLD: FontKey = FontKey(1);
const TITLE: FontKey = FontKey(2);

/// DejaVu, which has Latin, Cyrillic and Greek.
struct Fonts;

impl FontResolver for Fonts {
    fn select_font(&self, font: &Font) -> Option<FontKey> {
        let sans = if font.weight() > 500 { BOLD } else { REGULAR };
        Some(if font.families().contains(&FontFamily::Serif) { TITLE } else { sans })
    }

    fn select_fallback(&self, _: char, _: &Font, _: &[FontKey]) -> Option<FontKey> {
        Some(REGULAR)
    }

    fn load(&self, key: FontKey) -> Option<FontData> {
        let file = match key {
            BOLD => dejavu::sans::bold(),
            TITLE => dejavu::serif::bold(),
            _ => dejavu::sans::regular(),
        };
        Some(FontData::new(file, 0))
    }
}

/// At the size that the SVG gives. Whatever picture it names, it gets `backdrop`, a JPEG, and never a file.
pub fn rasterise(svg: &str, backdrop: Option<Vec<u8>>) -> anyhow::Result<Vec<u8>> {
    Ok(render(svg, backdrop)?.encode_png()?)
}

/// As [`rasterise`], but opaque and in 256 colours, which makes the file a third of the size.
pub fn rasterise_compactly(svg: &str, backdrop: Option<Vec<u8>>) -> anyhow::Result<Vec<u8>> {
    palette::encode(&render(svg, backdrop)?)
}

fn render(svg: &str, backdrop: Option<Vec<u8>>) -> anyhow::Result<Pixmap> {
    let backdrop = backdrop.map(Arc::new);
    let image_href = ImageHrefResolver {
        resolve_data: Box::new(|_, _, _, _| None),
        resolve_string: Box::new(move |_, _, _| backdrop.clone().map(ImageKind::JPEG)),
    };
    let tree = Tree::from_str(svg, &Options::default(), &Resolvers { image_href, font: &Fonts })?;
    let size = tree.size().to_int_size();
    let mut pixels = Pixmap::new(size.width(), size.height()).context("the picture has no size")?;
    resvg::render(&tree, Transform::identity(), &mut pixels.as_mut());
    Ok(pixels)
}
