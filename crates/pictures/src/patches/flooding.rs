//! Growing labels over the pixels that have none.

use std::collections::VecDeque;

use image::{GrayImage, Luma};
use imageproc::distance_transform::euclidean_squared_distance_transform;
use imageproc::map::map_pixels;

use super::{Labels, UNSET};

/// A space with less room, such as the inside of a letter or of a thick line, is shared among those around it.
const MIN_ROOM: u8 = 5;

/// For each pixel, how far the nearest edge is.
pub fn room(edges: &GrayImage) -> GrayImage {
    map_pixels(&euclidean_squared_distance_transform(edges), |squared| Luma([squared[0].sqrt().round() as u8]))
}

/// Starts a label wherever there is more room than all around, and grows each into ever narrower places. So two labels
/// meet where it is narrowest: on a line, or across a gap in one.
pub fn basins(room: &GrayImage) -> Labels {
    let mut labels = Labels::new(room.width(), room.height());
    let size = room.dimensions();
    let room = room.as_raw();
    let mut by_room = vec![Vec::new(); 256];
    (0..room.len() as u32).for_each(|pixel| by_room[usize::from(room[pixel as usize])].push(pixel));

    let mut waiting = vec![VecDeque::new(); 256];
    let mut last = UNSET;
    for level in (0..=u8::MAX).rev() {
        let mut starts = by_room[usize::from(level)].iter().filter(|_| level >= MIN_ROOM);
        let labels: &mut [u32] = &mut labels;
        loop {
            while let Some(pixel) = waiting[usize::from(level)].pop_front() {
                for next in around(pixel, size) {
                    if labels[next] == UNSET {
                        labels[next] = labels[pixel];
                        waiting[usize::from(room[next].min(level))].push_back(next);
                    }
                }
            }
            let Some(&start) = starts.find(|&&pixel| labels[pixel as usize] == UNSET) else { break };
            last += 1;
            labels[start as usize] = last;
            waiting[usize::from(level)].push_back(start as usize);
        }
    }
    labels
}

/// Gives each pixel with no label the nearest one. With a mask, only the pixels that are white on it get one.
pub fn spread(labels: &mut Labels, mask: Option<&GrayImage>) {
    let size = labels.dimensions();
    let labels: &mut [u32] = labels;
    let is_open =
        |labels: &[u32], pixel: usize| labels[pixel] == UNSET && mask.is_none_or(|mask| mask.as_raw()[pixel] > 0);
    let can_grow = |&pixel: &usize| labels[pixel] != UNSET && around(pixel, size).any(|next| is_open(labels, next));
    let mut waiting: VecDeque<_> = (0..labels.len()).filter(can_grow).collect();
    while let Some(pixel) = waiting.pop_front() {
        for next in around(pixel, size) {
            if is_open(labels, next) {
                labels[next] = labels[pixel];
                waiting.push_back(next);
            }
        }
    }
}

/// The pixels to the left, to the right, above and below, each by its place in the picture's buffer.
pub fn around(pixel: usize, (width, height): (u32, u32)) -> impl Iterator<Item = usize> {
    let (width, height) = (width as usize, height as usize);
    let (x, y) = (pixel % width, pixel / width);
    let sides = [
        (x > 0).then(|| pixel - 1),
        (x + 1 < width).then(|| pixel + 1),
        (y > 0).then(|| pixel - width),
        (y + 1 < height).then(|| pixel + width),
    ];
    sides.into_iter().flatten()
}
