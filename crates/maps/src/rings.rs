//! Closed lines of whole-number points.

use std::collections::BTreeMap;
use std::f64::consts::TAU;

use crate::Point;

pub type Ring = Vec<Point>;
pub type Segment = (Point, Point);

/// How many places across, and down, are tried for a label.
const LABEL_TRIES: i32 = 10;
const CIRCLE_CORNERS: u32 = 40;

pub fn circle(centre: Point, radius: f64) -> Ring {
    let (x, y) = centre.exact();
    let corner = |corner| {
        let (sin, cos) = (f64::from(corner) * TAU / f64::from(CIRCLE_CORNERS)).sin_cos();
        Point::near(x + radius * cos, y + radius * sin)
    };
    (0..CIRCLE_CORNERS).map(corner).collect()
}

pub fn distance_to((a, b): Segment, from: Point) -> f64 {
    let [(ax, ay), (bx, by), (x, y)] = [a, b, from].map(Point::exact);
    let along = ((x - ax) * (bx - ax) + (y - ay) * (by - ay)) / a.distance_squared(b).max(1) as f64;
    let along = along.clamp(0.0, 1.0);
    (x - ax - along * (bx - ax)).hypot(y - ay - along * (by - ay))
}

pub fn segments(ring: &[Point]) -> impl Iterator<Item = Segment> {
    ring.iter().copied().zip(ring.iter().copied().cycle().skip(1))
}

/// The edge of several areas as one: their segments, less those that go both ways, chained into rings.
pub fn boundary(segments: impl IntoIterator<Item = Segment>) -> Vec<Ring> {
    let mut onward: BTreeMap<Point, Vec<Point>> = BTreeMap::new();
    for (a, b) in segments.into_iter().filter(|(a, b)| a != b) {
        match onward.get_mut(&b).and_then(|ends| Some((ends.iter().position(|&end| end == a)?, ends))) {
            Some((opposite, ends)) => drop(ends.swap_remove(opposite)),
            None => onward.entry(a).or_default().push(b),
        }
    }
    let mut rings = Vec::new();
    while let Some(start) = onward.first_entry() {
        if start.get().is_empty() {
            start.remove();
            continue;
        }
        let mut ring = vec![*start.key()];
        while let Some(next) = onward.get_mut(&ring[ring.len() - 1]).and_then(Vec::pop).filter(|&next| next != ring[0])
        {
            ring.push(next);
        }
        rings.push(ring);
    }
    rings
}

fn cross((a, b): Segment) -> i64 {
    i64::from(a.0) * i64::from(b.1) - i64::from(b.0) * i64::from(a.1)
}

/// Not if they only touch.
pub fn cross_each_other(one: Segment, other: Segment) -> bool {
    let parts = |(a, b): Segment, (c, d): Segment| {
        twice_the_area(&[a, b, c]).signum() * twice_the_area(&[a, b, d]).signum() < 0
    };
    parts(one, other) && parts(other, one)
}

/// Negative around a hole.
pub fn twice_the_area(ring: &[Point]) -> i64 {
    segments(ring).map(cross).sum()
}

/// The least and the greatest corner of the box around some points.
pub fn bounds(points: impl IntoIterator<Item = Point>) -> Option<[Point; 2]> {
    let boxes = points.into_iter().map(|point| [point; 2]);
    boxes.reduce(|[least, most], [Point(x, y), _]| {
        [Point(least.0.min(x), least.1.min(y)), Point(most.0.max(x), most.1.max(y))]
    })
}

pub fn encloses(segments: impl Iterator<Item = Segment>, (x, y): (f64, f64)) -> bool {
    let crosses = |&(a, b): &Segment| {
        let (ax, ay) = a.exact();
        let (bx, by) = b.exact();
        (ay > y) != (by > y) && x < ax + (y - ay) / (by - ay) * (bx - ax)
    };
    segments.filter(crosses).count() % 2 == 1
}

/// Where a label goes: the centre of gravity, unless a crooked shape has much more room elsewhere.
pub fn label_point(ring: &[Point]) -> Point {
    let moment = |axis: fn(Point) -> i32| {
        let sum: i64 = segments(ring).map(|(a, b)| i64::from(axis(a) + axis(b)) * cross((a, b))).sum();
        sum.checked_div(3 * twice_the_area(ring)).map_or(axis(ring[0]), |mean| mean as i32)
    };
    let centroid = Point(moment(|point| point.0), moment(|point| point.1));
    let room = |at: Point| {
        let inside = encloses(segments(ring), at.exact());
        ring.iter().filter(|_| inside).map(|edge| edge.distance_squared(at)).min().unwrap_or(0)
    };
    if room(centroid) * 20 > twice_the_area(ring) {
        return centroid;
    }
    let [least, most] = bounds(ring.iter().copied()).expect("a ring has points");
    let step = |from: i32, to: i32, index: i32| from + (to - from) * (2 * index + 1) / (2 * LABEL_TRIES);
    let grid = (0..LABEL_TRIES * LABEL_TRIES)
        .map(|index| Point(step(least.0, most.0, index % LABEL_TRIES), step(least.1, most.1, index / LABEL_TRIES)));
    grid.chain([centroid]).max_by_key(|&at| room(at)).unwrap_or(centroid)
}
