//! Finds what may be a border on a picture: a thin line, or a step from one colour to another.

use image::{GrayImage, Luma, Rgb, RgbImage};
use imageproc::distance_transform::Norm;
use imageproc::filter::median_filter;
use imageproc::map::map_pixels2;
use imageproc::morphology::close;

use super::lettering;

/// A mark up to this wide is a line. A wider one shows as two steps.
const LINE_WIDTH: u32 = 4;
/// A step is measured between the pixels this far to either side. Where colours alone tell territories apart, they may
/// run into each other.
const STEP_REACH: u32 = 2;
const SOFT_STEP_REACH: u32 = 4;

// Contrasts are out of 255, in the colour channel that differs most.
const MIN_LINE_CONTRAST: u8 = 13;
const MIN_STEP_CONTRAST: u8 = 9;
/// Where borders are drawn as lines, a lesser change of colour with no line is only terrain.
const MIN_STEP_CONTRAST_AMONG_LINES: u8 = 40;
/// As shares of the boldest lines' contrast: a fainter line is a grid, and a bolder one is never texture.
const FAINT: f32 = 0.22;
const BOLD: f32 = 0.62;
/// How much an edge must stand out from the texture around it.
const ABOVE_TEXTURE: f32 = 1.35;
/// Texture is measured in squares of this side, over that many to each side.
const TEXTURE_CELL: u32 = 8;
const TEXTURE_REACH: u32 = 3;

const EDGE: Luma<u8> = Luma([u8::MAX]);
const CLEAR: Luma<u8> = Luma([0]);

/// White where there is an edge.
pub fn find(picture: &RgbImage) -> GrayImage {
    let colours = median_filter(picture, LINE_WIDTH, LINE_WIDTH);
    let line_contrast = map_pixels2(picture, &colours, |own, around| Luma([contrast(own, around)]));

    let boldest = boldest(&line_contrast, picture);
    let least = MIN_LINE_CONTRAST.max((boldest * FAINT) as u8);
    let lines = standing_out(&line_contrast, least, least.max((boldest * BOLD) as u8));
    let steps = |reach, least| standing_out(&step_contrast(&colours, reach), least, MIN_STEP_CONTRAST_AMONG_LINES);
    let all_steps = count_inside_frame(&steps(STEP_REACH, MIN_STEP_CONTRAST));
    let has_lines = 4 * count_inside_frame(&lettering::erased(&lines, picture)) > all_steps;
    let steps = if has_lines {
        steps(STEP_REACH, MIN_STEP_CONTRAST_AMONG_LINES)
    } else {
        steps(SOFT_STEP_REACH, MIN_STEP_CONTRAST)
    };
    let both = map_pixels2(&lines, &steps, |line, step| Luma([line[0] | step[0]]));
    lettering::erased(&close(&both, Norm::L1, 1), picture)
}

fn contrast(one: Rgb<u8>, other: Rgb<u8>) -> u8 {
    one.0.into_iter().zip(other.0).map(|(one, other)| one.abs_diff(other)).fold(0, u8::max)
}

fn step_contrast(colours: &RgbImage, reach: u32) -> GrayImage {
    let (width, height) = colours.dimensions();
    GrayImage::from_fn(width, height, |x, y| {
        let [left, top] = [x, y].map(|at| at.saturating_sub(reach));
        let (right, bottom) = ((x + reach).min(width - 1), (y + reach).min(height - 1));
        let across = contrast(colours[(left, y)], colours[(right, y)]);
        Luma([across.max(contrast(colours[(x, top)], colours[(x, bottom)]))])
    })
}

/// The contrast that only a twentieth of the lines' pixels pass. Lettering is often bolder, and does not count.
fn boldest(contrast: &GrayImage, picture: &RgbImage) -> f32 {
    let lines = lettering::erased(&standing_out(contrast, 2 * MIN_LINE_CONTRAST, 4 * MIN_LINE_CONTRAST), picture);
    let mut values: Vec<u8> =
        contrast.iter().zip(&*lines).filter(|(_, line)| **line > 0).map(|(&value, _)| value).collect();
    values.sort_unstable();
    values.get(values.len() * 19 / 20).map_or(0.0, |&value| value.into())
}

/// Where the contrast is above that of the texture around. Under `least` it never is, and over `most` always.
fn standing_out(contrast: &GrayImage, least: u8, most: u8) -> GrayImage {
    let (width, height) = contrast.dimensions();
    let mut peaks = GrayImage::new(width.div_ceil(TEXTURE_CELL), height.div_ceil(TEXTURE_CELL));
    for (x, y, value) in contrast.enumerate_pixels() {
        let peak = &mut peaks[(x / TEXTURE_CELL, y / TEXTURE_CELL)][0];
        *peak = value[0].max(*peak);
    }
    let texture = median_filter(&peaks, TEXTURE_REACH, TEXTURE_REACH);
    GrayImage::from_fn(width, height, |x, y| {
        let needed = (f32::from(texture[(x / TEXTURE_CELL, y / TEXTURE_CELL)][0]) * ABOVE_TEXTURE) as u8;
        if contrast[(x, y)][0] > needed.clamp(least, most) { EDGE } else { CLEAR }
    })
}

/// The margin is left out, as a frame is a line on any kind of map.
fn count_inside_frame(edges: &GrayImage) -> usize {
    let is_inside = |at: u32, side: u32| (side / 20..side - side / 20).contains(&at);
    let inside =
        edges.enumerate_pixels().filter(|&(x, y, _)| is_inside(x, edges.width()) && is_inside(y, edges.height()));
    inside.filter(|&(.., &pixel)| pixel == EDGE).count()
}
