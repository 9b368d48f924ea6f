//! Turns labelled pixels into outlines.

use std::collections::BTreeMap;

use imageproc::geometry::approximate_polygon_dp;
use imageproc::point::Point;

use super::{Labels, Pixel, UNSET};

/// How far an outline may stray from the pixels' own edge.
const TOLERANCE: f64 = 1.1;

/// For each corner of a pixel, the corners that a border leads on to.
type Steps = BTreeMap<Pixel, Vec<Pixel>>;

/// Each border is traced once, and given to both its sides.
pub fn trace(labels: &Labels) -> BTreeMap<u32, Vec<(Pixel, Pixel)>> {
    let mut edges: BTreeMap<_, Vec<_>> = BTreeMap::new();
    for ((right, left), steps) in borders(labels) {
        for line in lines(steps) {
            for &[from, to] in simplified(&line).array_windows() {
                edges.entry(right).or_default().push((from, to));
                edges.entry(left).or_default().push((to, from));
            }
        }
    }
    edges.remove(&UNSET);
    edges
}

/// By the two labels that they run between. Each step has the greater label on its right.
fn borders(labels: &Labels) -> BTreeMap<(u32, u32), Steps> {
    let label = |x: i32, y: i32| labels.get_pixel_checked(x as u32, y as u32).map_or(UNSET, |label| label[0]);
    let mut borders: BTreeMap<_, Steps> = BTreeMap::new();
    for y in 0..=labels.height() as i32 {
        for x in 0..=labels.width() as i32 {
            let own = label(x, y);
            for (other, from, to) in [(label(x, y - 1), (x, y), (x + 1, y)), (label(x - 1, y), (x, y + 1), (x, y))] {
                if own != other {
                    let (from, to) = if own > other { (from, to) } else { (to, from) };
                    borders.entry((own.max(other), own.min(other))).or_default().entry(from).or_default().push(to);
                }
            }
        }
    }
    borders
}

/// Chains the steps: first the lines that have two ends, and then the loops.
fn lines(mut steps: Steps) -> Vec<Vec<Pixel>> {
    let mut surplus: BTreeMap<_, _> = steps.iter().map(|(&corner, onward)| (corner, onward.len())).collect();
    for to in steps.values().flatten() {
        surplus.entry(*to).and_modify(|count| *count = count.saturating_sub(1));
    }
    let beginnings = surplus.iter().flat_map(|(&corner, &count)| std::iter::repeat_n(corner, count));
    let follow = |start| Vec::from_iter(std::iter::successors(Some(start), |at| steps.get_mut(at)?.pop()));
    beginnings.chain(surplus.keys().copied()).map(follow).filter(|line| line.len() > 1).collect()
}

/// In thirds, so that a loop keeps an inside.
fn simplified(line: &[Pixel]) -> Vec<Pixel> {
    let points: Vec<_> = line.iter().map(|&(x, y)| Point::new(x, y)).collect();
    let last = points.len() - 1;
    let cuts = [0, last / 3, last * 2 / 3, last];
    let parts = cuts.array_windows().filter(|&&[from, to]| points[from] != points[to]);
    let mut kept: Vec<_> =
        parts.flat_map(|&[from, to]| approximate_polygon_dp(&points[from..=to], TOLERANCE, false)).collect();
    kept.dedup();
    kept.into_iter().map(|point| (point.x, point.y)).collect()
}
