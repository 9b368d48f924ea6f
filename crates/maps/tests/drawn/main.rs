//! Tapping the territories on a picture gives the regions that were drawn there.
//!
//! With `DRAWN_MAPS` set to a folder, each picture is saved there with the regions that were found over it.

mod styles;

use std::collections::BTreeSet;

use image::GrayImage;
use pictures::Patches;
use rand::SeedableRng;
use rand::rngs::ChaCha8Rng;
use rules::campaign::{FullMap, LocationId, RuleError, Ruleset};
use strategium_maps::{Correction, Drawing, EditableMap, MapEditOp, PictureLayout, Point, Shapes, rasterise};

use self::styles::{DrawnMap, POLITICAL, STYLES, Style};

/// A picture in the editor. All points are given on the true map.
struct Tracing {
    truth: DrawnMap,
    patches: Patches,
    map: EditableMap,
}

impl Tracing {
    /// As an upload does.
    fn of(truth: DrawnMap) -> Tracing {
        let stored = pictures::reencode(&truth.jpeg, 3_000).unwrap();
        let patches = Patches::find(&stored.bytes).unwrap();
        let size = (stored.width, stored.height);
        let shapes = Shapes::default().on_picture("key".into(), size, PictureLayout::Traced, Some(&patches));
        Tracing { truth, patches, map: EditableMap::fresh(shapes, FullMap::default()) }
    }

    fn on_picture(&self, Point(x, y): Point) -> Point {
        let (from, to) = (&self.truth.shapes, &self.map.shapes);
        Point::near(f64::from(x * to.width) / f64::from(from.width), f64::from(y * to.height) / f64::from(from.height))
    }

    fn centre(&self, id: i32) -> Point {
        self.on_picture(self.truth.shapes.centre(LocationId(id)))
    }

    fn draw(&mut self, edit_op: MapEditOp) -> Result<(), RuleError> {
        let mut changed = self.map.clone();
        changed.draw(edit_op, &Ruleset::standard(), Some(&self.patches), &mut ChaCha8Rng::seed_from_u64(0))?;
        self.map = changed;
        Ok(())
    }

    /// Each on its name. They are put down as markers and then traced all at once, which is quicker than tap by tap.
    fn tap_all(&mut self) {
        let mut laid = EditableMap::fresh(self.truth.shapes.clone(), FullMap::bare(self.truth.board.clone()));
        let size = self.patches.size();
        laid.shapes = laid.shapes.on_picture("key".into(), size, PictureLayout::Markers, None);
        self.truth.board.borders().for_each(|(one, other)| laid.map_edit.drawn.board.set_border(one, other, false));
        self.map = laid;
        self.draw(MapEditOp::ChangeLayout { layout: PictureLayout::Traced, keep_borders: false }).unwrap();
    }

    /// Of the points on land, and of those at sea: how many in a hundred pick what is truly there.
    fn hits(&self) -> [f64; 2] {
        let [truth, found] = [&self.truth.shapes, &self.map.shapes].map(|shapes| painted(shapes, &self.truth.shapes));
        let mut counts = [(0.0, 0.0); 2];
        for (truly, found) in truth.iter().zip(found.iter()) {
            let (hits, all) = &mut counts[usize::from(*truly == 0)];
            *hits += f64::from(found == truly);
            *all += 1.0;
        }
        counts.map(|(hits, all)| 100.0 * hits / all)
    }

    fn wrong_borders(&self) -> usize {
        let [truly, found] =
            [&self.truth.board, &self.map.full_map().board].map(|board| BTreeSet::from_iter(board.borders()));
        truly.symmetric_difference(&found).count() / 2
    }

    fn save(&self, name: &str) {
        let Some(folder) = std::env::var_os("DRAWN_MAPS") else { return };
        let Drawing { width, height, regions, .. } = Drawing::new(&self.map.shapes, &self.map.full_map().board, 1);
        let region =
            |(id, path): (&LocationId, &str)| format!(r#"<path d="{path}" fill="hsl({} 90% 50%)"/>"#, id.0 * 67);
        let regions: String = regions.iter().map(|(id, drawn)| region((id, &drawn.path))).collect();
        let svg = format!(
            r#"<svg xmlns="http://www.w3.org/2000/svg" width="1200" height="{}" viewBox="0 0 {width} {height}">
            <image href="picture" width="{width}" height="{height}" preserveAspectRatio="none"/>
            <g fill-opacity=".25" stroke="red" stroke-width=".7">{regions}</g></svg>"#,
            1200 * height / width
        );
        let path = std::path::Path::new(&folder).join(format!("{name}.png"));
        std::fs::write(path, rasterise(&svg, Some(self.truth.jpeg.clone())).unwrap()).unwrap();
    }
}

/// Each region filled with its number, as a browser would fill it, at the size of `frame`. The sea is 0.
fn painted(shapes: &Shapes, frame: &Shapes) -> GrayImage {
    let ring =
        |ring: &Vec<Point>| format!("M{}z", String::from_iter(ring.iter().map(|Point(x, y)| format!("{x} {y} "))));
    let regions = shapes.regions.iter().map(|(id, region)| {
        format!(r#"<path d="{}" fill="rgb({id},{id},{id})"/>"#, String::from_iter(region.rings().map(ring)))
    });
    let svg = format!(
        r#"<svg xmlns="http://www.w3.org/2000/svg" width="{}" height="{}" viewBox="0 0 {} {}" preserveAspectRatio="none"
        shape-rendering="crispEdges">{}</svg>"#,
        frame.width,
        frame.height,
        shapes.width,
        shapes.height,
        String::from_iter(regions)
    );
    image::load_from_memory(&rasterise(&svg, None).unwrap()).unwrap().into_luma8()
}

#[test]
fn in_every_style_a_point_picks_its_own_territory_98_times_in_100() {
    let first_seed = std::env::var("TEST_SEED").map_or(0, |seed| seed.parse().unwrap());
    let mut failures = Vec::new();
    for (seed, style) in (first_seed..).zip(STYLES) {
        let mut tracing = Tracing::of(style.draw(seed));
        tracing.tap_all();
        tracing.save(style.name);
        let ([land, sea], wrong) = (tracing.hits(), tracing.wrong_borders());
        let borders = tracing.truth.board.borders().count() / 2;
        println!("{}: {land:.1}% on land, {sea:.1}% at sea, {wrong} of {borders} borders wrong", style.name);
        failures.extend((land < 98.0 || sea < 98.0 || wrong * 50 > borders).then_some(style.name));
    }
    assert_eq!(failures, [""; 0]);
}

#[test]
fn taps_take_territories_and_corrections_change_them() {
    let mut tracing = Tracing::of(Style { locations: 20, ..POLITICAL }.draw(1));
    let (one, truly_beside) = (LocationId(1), tracing.truth.board[LocationId(1)].neighbours.first().unwrap().0);
    let (here, beside) = (tracing.centre(1), tracing.centre(truly_beside));
    let at = |tracing: &Tracing, Point(x, y)| {
        Some(painted(&tracing.map.shapes, &tracing.map.shapes)[(x as u32, y as u32)][0]).filter(|&id| id > 0)
    };
    let borders = |tracing: &Tracing| tracing.map.full_map().board.borders().count() / 2;

    tracing.draw(MapEditOp::Add(here)).unwrap();
    assert_eq!(tracing.draw(MapEditOp::Add(here)), Err(RuleError::TerritoryTaken(one)), "a second press adds nothing");
    assert_eq!([at(&tracing, here), at(&tracing, beside)], [Some(1), None]);
    for owner in [Some(1), None] {
        tracing.draw(MapEditOp::Correct(Correction::Piece(one, beside))).unwrap();
        assert_eq!(at(&tracing, beside), owner);
    }

    let seam = &tracing.truth.shapes.seams()[&(one, LocationId(truly_beside))];
    let on_the_line = tracing.on_picture(seam[seam.len() / 2].0);
    let erase = |at| MapEditOp::Correct(Correction::Erase(at));
    tracing.draw(MapEditOp::Add(beside)).unwrap();
    assert_eq!((borders(&tracing), tracing.draw(erase(on_the_line))), (1, Err(RuleError::LineIsBorder)));
    tracing.draw(MapEditOp::Remove(LocationId(2))).unwrap();
    assert_eq!(tracing.draw(erase(here)), Err(RuleError::NoLineThere));
    tracing.draw(erase(on_the_line)).unwrap();
    assert_eq!(at(&tracing, beside), Some(1));

    let middle = Point((here.0 + beside.0) / 2, (here.1 + beside.1) / 2);
    let across =
        [-1, 1].map(|side| Point(middle.0 + side * (beside.1 - here.1), middle.1 - side * (beside.0 - here.0)));
    tracing.draw(MapEditOp::Correct(Correction::Divide(across.into()))).unwrap();
    assert_eq!([at(&tracing, here), at(&tracing, beside)], [Some(1), None]);
    tracing.draw(erase(middle)).unwrap();
    assert_eq!(at(&tracing, beside), Some(1), "a line that was drawn is erased too");

    let square = |left| [(0, 5), (40, 5), (40, 45), (0, 45)].map(|(x, y)| Point(left + x, y)).to_vec();
    assert_eq!(tracing.draw(MapEditOp::Outline(None, square(5)[..2].into())), Err(RuleError::NoOutline));
    tracing.draw(MapEditOp::Outline(Some(one), square(5))).unwrap();
    tracing.draw(MapEditOp::Outline(None, square(48))).unwrap();
    assert_eq!([Point(20, 20), Point(70, 20), here].map(|spot| at(&tracing, spot)), [Some(1), Some(2), None]);
    assert_eq!(borders(&tracing), 1, "outlines that nearly meet are neighbours");

    let mended = painted(&tracing.map.shapes, &tracing.map.shapes);
    for layout in [PictureLayout::Markers, PictureLayout::Traced] {
        tracing.draw(MapEditOp::ChangeLayout { layout, keep_borders: false }).unwrap();
    }
    assert!(painted(&tracing.map.shapes, &tracing.map.shapes) == mended, "a look at another layout loses nothing");
}
