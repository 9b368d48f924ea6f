//! Shrinks a picture that comes a row at a time. Each new pixel is the mean of the area that it covers.

use image::RgbImage;

use crate::{PictureError, Result};

pub struct Shrinker {
    columns: Vec<Spread>,
    rows: std::vec::IntoIter<Spread>,
    width: u32,
    height: u32,
    /// The latest row, at the new width. It has one pixel to spare, which gets no share of any.
    narrowed: Vec<[f32; 3]>,
    /// The new row that is being added up.
    sums: Vec<[f32; 3]>,
    finished: Vec<u8>,
}

/// How an old column or row is shared between a new one and the next.
#[derive(Clone, Copy)]
struct Spread {
    index: usize,
    own: f32,
    next: f32,
    /// No later column or row has a share in the new one.
    is_last: bool,
}

fn spreads(old: u32, new: u32) -> Vec<Spread> {
    let [old, new] = [old, new].map(|side| side as usize);
    let spread = |at: usize| {
        let index = at * new / old;
        let room = (index + 1) * old - at * new;
        let own = room.min(new);
        Spread { index, own: own as f32 / old as f32, next: (new - own) as f32 / old as f32, is_last: room <= new }
    };
    (0..old).map(spread).collect()
}

impl Shrinker {
    pub fn new(old_width: u32, old_height: u32, longest_side: u32) -> Shrinker {
        let longer = old_width.max(old_height);
        let [width, height] =
            [old_width, old_height].map(|side| ((side * longest_side.min(longer) + longer / 2) / longer).max(1));
        Shrinker {
            columns: spreads(old_width, width),
            rows: spreads(old_height, height).into_iter(),
            width,
            height,
            narrowed: vec![[0.0; 3]; width as usize + 1],
            sums: vec![[0.0; 3]; width as usize],
            finished: Vec::with_capacity(3 * width as usize * height as usize),
        }
    }

    /// Of grey or colour, with or without transparency, at one byte a sample.
    pub fn add_row(&mut self, row: &[u8]) {
        let Some(down) = self.rows.next() else { return };
        self.narrowed.fill([0.0; 3]);
        for (pixel, across) in row.chunks_exact(row.len() / self.columns.len()).zip(&self.columns) {
            let colour = on_white(pixel);
            add(&mut self.narrowed[across.index], colour, across.own);
            add(&mut self.narrowed[across.index + 1], colour, across.next);
        }
        for (sum, &colour) in self.sums.iter_mut().zip(&self.narrowed) {
            add(sum, colour, down.own);
            if down.is_last {
                self.finished.extend(sum.map(|value| (value + 0.5) as u8));
                *sum = colour.map(|value| value * down.next);
            }
        }
    }

    pub fn finish(self) -> Result<RgbImage> {
        RgbImage::from_raw(self.width, self.height, self.finished).ok_or(PictureError::Damaged)
    }
}

fn add(sum: &mut [f32; 3], colour: [f32; 3], share: f32) {
    *sum = std::array::from_fn(|channel| sum[channel] + colour[channel] * share);
}

fn on_white(pixel: &[u8]) -> [f32; 3] {
    let (colour, opacity) = match *pixel {
        [red, green, blue] => return [red, green, blue].map(f32::from),
        [red, green, blue, opacity] => ([red, green, blue], opacity),
        [grey, opacity] => ([grey; 3], opacity),
        _ => ([pixel[0]; 3], u8::MAX),
    };
    colour.map(|value| 255.0 - f32::from(255 - value) * f32::from(opacity) / 255.0)
}
