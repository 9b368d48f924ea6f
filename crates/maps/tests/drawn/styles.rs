//! Pictures of maps in the styles that clubs draw them in, each from outlines that are known.

use std::fmt::Write;
use std::io::Cursor;

use image::codecs::jpeg::JpegEncoder;
use rand::rngs::ChaCha8Rng;
use rand::{RngExt, SeedableRng};
use rules::campaign::{Board, Ruleset};
use strategium_maps::{Drawing, MapKind, MapSpec, Point, Shapes, generate, rasterise};

#[derive(Clone)]
pub struct Style {
    pub name: &'static str,
    pub kind: MapKind,
    pub locations: usize,
    /// The picture's width in pixels.
    pub width: i32,
    pub sea: &'static str,
    /// Neighbours get different ones, as far as these go round.
    pub fills: &'static [&'static str],
    /// SVG attributes of the borders and of the names.
    pub line: &'static str,
    pub lettering: &'static str,
    /// SVG that is drawn under the borders, and over everything.
    pub under: &'static str,
    pub over: &'static str,
    /// The most that noise adds to a pixel.
    pub noise: i16,
    pub jpeg_quality: u8,
}

const PASTELS: &[&str] = &["#e9c9a8", "#c9dcaa", "#e6b8c0", "#c5c2e4", "#efe3a0", "#b5d8cf"];
const PATTERNS: &str = r##"
<pattern id="hatch" width="7" height="7" patternUnits="userSpaceOnUse" patternTransform="rotate(45)">
  <rect width="7" height="7" fill="#e8dcb8"/><path d="M3 0v7" stroke="#b3a57d"/></pattern>
<pattern id="dots" width="8" height="8" patternUnits="userSpaceOnUse">
  <rect width="8" height="8" fill="#e8dcb8"/><circle cx="4" cy="4" r="1.1" fill="#8f8362"/></pattern>
<pattern id="trees" width="34" height="30" patternUnits="userSpaceOnUse">
  <rect width="34" height="30" fill="#d5dcb0"/><path d="M4 13l4-9 4 9zM21 27l4-9 4 9z" fill="#5f7d4a"/></pattern>
<pattern id="grid" width="90" height="90" patternUnits="userSpaceOnUse"><path d="M0 1h90M1 0v90" stroke="#0002"/></pattern>
<radialGradient id="stain"><stop stop-color="#4d330d" stop-opacity=".2"/><stop offset="1" stop-color="#4d330d" stop-opacity="0"/></radialGradient>
<pattern id="stains" width="173" height="131" patternUnits="userSpaceOnUse" patternTransform="rotate(23)" fill="url(#stain)">
  <circle cx="40" cy="40" r="38"/><ellipse cx="110" cy="90" rx="60" ry="24"/><circle cx="130" cy="25" r="14"/><circle cx="70" cy="70" r="20"/></pattern>
<radialGradient id="shadow" cx=".3" cy=".3" r=".9"><stop stop-opacity="0"/><stop offset="1" stop-opacity=".45"/></radialGradient>"##;

pub const POLITICAL: Style = Style {
    name: "political",
    kind: MapKind::Island,
    locations: 24,
    width: 1500,
    sea: "#8fb6cf",
    fills: PASTELS,
    line: r##"stroke="#222" stroke-width="1.6""##,
    lettering: r##"font-size="11" fill="#111""##,
    under: "",
    over: "",
    noise: 0,
    jpeg_quality: 90,
};

pub const STYLES: [Style; 10] = [
    POLITICAL,
    Style { name: "colours-only", line: "", jpeg_quality: 45, noise: 8, ..POLITICAL },
    Style {
        name: "pen-with-gaps",
        sea: "#fff",
        fills: &["#fff"],
        line: r##"stroke="#223" stroke-width="1.3" stroke-dasharray="70 6 45 4""##,
        lettering: r##"font-size="13" fill="#223""##,
        ..POLITICAL
    },
    Style {
        name: "parchment",
        locations: 40,
        sea: "#c9c4a2",
        fills: &["#e3d3a8"],
        line: r##"stroke="#5a3d20" stroke-width="1.8""##,
        lettering: r##"font-size="13" font-family="serif" fill="#3b2710""##,
        over: r#"<rect width="100%" height="100%" fill="url(#stains)"/>"#,
        noise: 14,
        jpeg_quality: 60,
        ..POLITICAL
    },
    Style {
        name: "dashed",
        fills: &["#dfe5c3"],
        line: r##"stroke="#633" stroke-width="1.5" stroke-dasharray="6 5""##,
        ..POLITICAL
    },
    Style {
        name: "textured",
        fills: &["url(#hatch)", "url(#dots)", "url(#trees)", "#e8dcb8"],
        line: r##"stroke="#3a2d1a" stroke-width="2""##,
        under: r#"<rect width="100%" height="100%" fill="url(#grid)"/>"#,
        ..POLITICAL
    },
    Style {
        name: "screen-hexes",
        kind: MapKind::Hexes,
        locations: 37,
        sea: "#060a0c",
        fills: &["#0c1a14", "#10221a"],
        line: r##"stroke="#3fe08a" stroke-width="2""##,
        lettering: r##"font-size="11" fill="#cfe""##,
        jpeg_quality: 70,
        ..POLITICAL
    },
    Style {
        name: "photo-of-marker-pen",
        sea: "#e9e6dc",
        fills: &["#e9e6dc"],
        line: r##"stroke="#1c1c28" stroke-width="5" stroke-linejoin="round""##,
        lettering: r##"font-size="15" font-weight="bold" fill="#822""##,
        over: r#"<rect width="100%" height="100%" fill="url(#shadow)"/>"#,
        noise: 12,
        jpeg_quality: 70,
        ..POLITICAL
    },
    Style {
        name: "small-and-rough",
        width: 640,
        lettering: r##"font-size="14" fill="#fff" stroke="#000" stroke-width="2.5" paint-order="stroke""##,
        jpeg_quality: 30,
        ..POLITICAL
    },
    Style { name: "crowded", locations: 130, width: 2400, fills: &["#d9d2b4", "#d3d6b6"], ..POLITICAL },
];

/// A picture, with the truth about it.
pub struct DrawnMap {
    pub jpeg: Vec<u8>,
    pub shapes: Shapes,
    pub board: Board,
}

impl Style {
    pub fn draw(&self, seed: u32) -> DrawnMap {
        let spec = MapSpec { kind: self.kind, seed, locations: self.locations, starts: 2 };
        let (shapes, board) = generate(spec, &Ruleset::standard());
        let png = rasterise(&self.svg(&shapes, &board), None).unwrap();
        let mut pixels = image::load_from_memory(&png).unwrap().into_rgb8();
        let mut rng = ChaCha8Rng::seed_from_u64(seed.into());
        for pixel in pixels.pixels_mut().filter(|_| self.noise > 0) {
            let change = rng.random_range(-self.noise..=self.noise);
            pixel.0 = pixel.0.map(|value| (i16::from(value) + change).clamp(0, 255) as u8);
        }
        let mut file = Cursor::new(Vec::new());
        JpegEncoder::new_with_quality(&mut file, self.jpeg_quality).encode_image(&pixels).unwrap();
        DrawnMap { jpeg: file.into_inner(), shapes, board }
    }

    fn svg(&self, shapes: &Shapes, board: &Board) -> String {
        let Style { width, sea, line, lettering, under, over, .. } = self;
        let mut fills = std::collections::BTreeMap::new();
        let [mut lands, mut names] = [String::new(), String::new()];
        for (id, region) in Drawing::new(shapes, board, 1).regions {
            let beside = |fill| board[id].neighbours.iter().filter(|other| fills.get(*other) == Some(fill)).count();
            let fill = *self.fills.iter().min_by_key(|fill| beside(*fill)).unwrap();
            fills.insert(id, fill);
            let (Point(x, y), name) = (region.centre, board[id].name.in_language("en"));
            write!(lands, r#"<path d="{}" fill="{fill}"/>"#, region.path).unwrap();
            write!(names, r#"<text x="{x}" y="{y}">{name}</text>"#).unwrap();
        }
        format!(
            r#"<svg xmlns="http://www.w3.org/2000/svg" width="{width}" height="{}" viewBox="0 0 {} {}">
            <defs>{PATTERNS}</defs><rect width="100%" height="100%" fill="{sea}"/>{lands}{under}
            <path d="{}" fill="none" {line}/><g text-anchor="middle" {lettering}>{names}</g>{over}</svg>"#,
            width * shapes.height / shapes.width,
            shapes.width,
            shapes.height,
            borders(shapes),
        )
    }
}

/// Each border once, so that the gaps in it stay open.
fn borders(shapes: &Shapes) -> String {
    let sides = shapes.sides();
    let mut path = String::new();
    let mut pen = None;
    for (id, region) in &shapes.regions {
        for (from, to) in region.segments().filter(|&(from, to)| sides.get(&(to, from)).is_none_or(|other| other > id))
        {
            if pen.replace(to) != Some(from) {
                write!(path, "M{} {}", from.0, from.1).unwrap();
            }
            write!(path, "L{} {}", to.0, to.1).unwrap();
        }
    }
    path
}
