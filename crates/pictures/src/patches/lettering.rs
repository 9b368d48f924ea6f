//! Tells lettering and symbols from lines. A line runs one way, while the strokes of a word run every way.

use std::ops::{Add, RangeInclusive};

use image::{GrayImage, Luma, RgbImage};
use imageproc::geometry::min_area_rect;
use imageproc::point::Point;
use imageproc::region_labelling::{Connectivity, connected_components};

use super::areas;

/// Of a letter, a word or a symbol that touches no line. A dash or a dot of a border is thinner, or else shorter.
const HEIGHT: RangeInclusive<f32> = 5.0..=44.0;
const MIN_LEN: f32 = 11.0;
const MAX_LEN: f32 = 260.0;
/// Of the box around it. The shore of a small island inks less.
const MIN_INK: f32 = 0.3;
/// Lettering that touches a line is looked for in squares of three such cells a side.
const CELL: u32 = 3;
const MIN_INK_IN_A_SQUARE: f32 = 0.48;
/// How much the colour must change along its main direction, against across it. Blur smooths small lettering, so more is
/// asked of a tall mark, which could be a crooked stretch of line.
const MIN_TANGLE: f32 = 0.2;
const MIN_TANGLE_IF_TALL: f32 = 0.38;
const TALL: f32 = 8.5;

/// Some pixels: how many are on an edge, and in which directions their colour changes (their structure tensor).
#[derive(Clone, Copy, Default)]
struct Strokes {
    inked: f32,
    xx: f32,
    yy: f32,
    xy: f32,
}

impl Strokes {
    fn at(picture: &RgbImage, x: u32, y: u32) -> Strokes {
        let (right, below) = ((x + 1).min(picture.width() - 1), (y + 1).min(picture.height() - 1));
        let channel = |channel| {
            let value = |x, y| f32::from(picture[(x, y)][channel]);
            let dx = value(right, y) - value(x.saturating_sub(1), y);
            let dy = value(x, below) - value(x, y.saturating_sub(1));
            Strokes { inked: 0.0, xx: dx * dx, yy: dy * dy, xy: dx * dy }
        };
        (0..3).map(channel).fold(Strokes { inked: 1.0, ..Strokes::default() }, Add::add)
    }

    fn tangle(self) -> f32 {
        let spread = (self.xx - self.yy).hypot(2.0 * self.xy);
        (self.xx + self.yy - spread) / (self.xx + self.yy + spread).max(1.0)
    }
}

impl Add for Strokes {
    type Output = Strokes;

    fn add(self, other: Strokes) -> Strokes {
        Strokes {
            inked: self.inked + other.inked,
            xx: self.xx + other.xx,
            yy: self.yy + other.yy,
            xy: self.xy + other.xy,
        }
    }
}

/// Clears the lettering that touches no line.
pub fn erased(edges: &GrayImage, picture: &RgbImage) -> GrayImage {
    let marks = connected_components(edges, Connectivity::Eight, Luma([0]));
    let areas = areas(&marks);
    let is_small = |mark: u32| mark > 0 && (areas[mark as usize] as f32) < MAX_LEN * HEIGHT.end();
    let mut pixels = vec![Vec::new(); areas.len()];
    for (x, y, mark) in marks.enumerate_pixels().filter(|(.., mark)| is_small(mark[0])) {
        pixels[mark[0] as usize].push(Point::new(x as i32, y as i32));
    }
    let mut kept = edges.clone();
    for point in pixels.iter().filter(|mark| is_lettering(mark, picture)).flatten() {
        kept[(point.x as u32, point.y as u32)] = Luma([0]);
    }
    kept
}

fn is_lettering(mark: &[Point<i32>], picture: &RgbImage) -> bool {
    if (mark.len() as f32) < HEIGHT.start() * MIN_LEN * MIN_INK {
        return false;
    }
    let corners = min_area_rect(mark);
    let side = |from: Point<i32>, to: Point<i32>| ((from.x - to.x) as f32).hypot((from.y - to.y) as f32);
    let sides = [side(corners[0], corners[1]), side(corners[1], corners[2])];
    let (height, length) = (sides[0].min(sides[1]), sides[0].max(sides[1]));
    let strokes =
        mark.iter().map(|at| Strokes::at(picture, at.x as u32, at.y as u32)).fold(Strokes::default(), Add::add);
    HEIGHT.contains(&height)
        && (MIN_LEN..=MAX_LEN).contains(&length)
        && strokes.inked >= height * length * MIN_INK
        && strokes.tangle() > if height < TALL { MIN_TANGLE } else { MIN_TANGLE_IF_TALL }
}

/// White where the edges look like lettering. So does a spot where lines meet, so this is only a hint.
pub fn suspected(edges: &GrayImage, picture: &RgbImage) -> GrayImage {
    // The cells have a margin of one all round.
    let columns = (edges.width() / CELL + 3) as usize;
    let cell_at = |x: u32, y: u32| (y / CELL + 1) as usize * columns + (x / CELL + 1) as usize;
    let mut cells = vec![Strokes::default(); columns * (edges.height() / CELL + 3) as usize];
    for (x, y, _) in edges.enumerate_pixels().filter(|(.., edge)| edge[0] > 0) {
        cells[cell_at(x, y)] = cells[cell_at(x, y)] + Strokes::at(picture, x, y);
    }
    GrayImage::from_fn(edges.width(), edges.height(), |x, y| {
        let middles = [cell_at(x, y) - columns, cell_at(x, y), cell_at(x, y) + columns];
        let square = middles.into_iter().flat_map(|middle| &cells[middle - 1..=middle + 1]);
        let strokes = square.copied().fold(Strokes::default(), Add::add);
        let is_dense = strokes.inked >= MIN_INK_IN_A_SQUARE * (3 * CELL).pow(2) as f32;
        Luma([if is_dense && strokes.tangle() > MIN_TANGLE { u8::MAX } else { 0 }])
    })
}
