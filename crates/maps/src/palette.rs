//! A picture as a PNG of 256 colours.
//!
//! The usual ways to choose them go by area. On a map that gives the sea and the land the whole palette, and an army with
//! one location another army's colour. Here each next colour is the one that is worst off so far.

use resvg::tiny_skia::{Pixmap, PremultipliedColorU8};

/// Colours are told apart by the upper six bits of their red, green and blue.
const SHADES: usize = 1 << 18;

/// One that the picture has.
struct Shade {
    number: usize,
    /// The root of its number of pixels.
    weight: usize,
    /// Its nearest colour in the palette so far, and the square of the distance to that.
    nearest: u8,
    distance: usize,
}

fn shade_of(pixel: &PremultipliedColorU8) -> usize {
    [pixel.red(), pixel.green(), pixel.blue()]
        .into_iter()
        .fold(0, |shade, channel| shade << 6 | usize::from(channel >> 2))
}

fn rgb(shade: usize) -> [u8; 3] {
    [12, 6, 0].map(|shift| ((shade >> shift) as u8) << 2 | 2)
}

/// Returns the palette, and the place in it for each shade.
fn choose(picture: &Pixmap) -> (Vec<[u8; 3]>, Vec<u8>) {
    let mut counts = vec![0_usize; SHADES];
    picture.pixels().iter().for_each(|pixel| counts[shade_of(pixel)] += 1);
    let present = counts.into_iter().enumerate().filter(|&(_, count)| count > 0);
    let mut shades: Vec<_> =
        present.map(|(number, count)| Shade { number, weight: count.isqrt(), nearest: 0, distance: SHADES }).collect();

    let mut palette = Vec::new();
    for place in 0..=u8::MAX {
        let Some(worst_off) = shades.iter().max_by_key(|shade| shade.weight * shade.distance) else { break };
        let colour = rgb(worst_off.number);
        palette.push(colour);
        for shade in &mut shades {
            let distance =
                rgb(shade.number).iter().zip(colour).map(|(own, other)| usize::from(own.abs_diff(other)).pow(2)).sum();
            if distance < shade.distance {
                (shade.nearest, shade.distance) = (place, distance);
            }
        }
    }
    let mut places = vec![0; SHADES];
    shades.iter().for_each(|shade| places[shade.number] = shade.nearest);
    (palette, places)
}

pub fn encode(picture: &Pixmap) -> anyhow::Result<Vec<u8>> {
    let (palette, places) = choose(picture);
    let pixels: Vec<_> = picture.pixels().iter().map(|pixel| places[shade_of(pixel)]).collect();
    let mut file = Vec::new();
    let mut encoder = png::Encoder::new(&mut file, picture.width(), picture.height());
    encoder.set_color(png::ColorType::Indexed);
    encoder.set_palette(palette.concat());
    encoder.set_filter(png::Filter::NoFilter);
    encoder.write_header()?.write_image_data(&pixels)?;
    Ok(file)
}

#[cfg(test)]
mod tests {
    #[test]
    fn a_small_symbol_keeps_its_colour_in_a_compact_picture() {
        let svg = r##"<svg xmlns="http://www.w3.org/2000/svg" width="1000" height="1000">
            <linearGradient id="sea"><stop stop-color="#024"/><stop offset="1" stop-color="#4a6"/></linearGradient>
            <rect width="1000" height="1000" fill="url(#sea)"/><rect width="14" height="14" fill="#ff9c8a"/></svg>"##;
        let picture = image::load_from_memory(&crate::rasterise_compactly(svg, None).unwrap()).unwrap().into_rgb8();
        let found = picture[(7, 7)].0;
        assert!(found.iter().zip([0xff, 0x9c, 0x8a]).all(|(found, drawn)| found.abs_diff(drawn) <= 2), "{found:?}");
    }
}
