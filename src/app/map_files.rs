//! Maps that a curator brings. Each becomes a step of their sketch, to look at before it is saved.

use formats::FileError;
use formats::map::export::Export;
use formats::map::{self, CellError, ImportOptions, ImportedMap, MapFileError, TableNote};
use maps::{EditableMap, MapEditOp, MapKind, PictureLayout, Shapes, stock};
use rand::SeedableRng;
use rand::rngs::ChaCha8Rng;
use rules::campaign::{Board, FullMap, Location, LocationId, RuleError, Ruleset, Stage, TeamId, View};
use rules::text::Text;

use super::{App, Result, SiteError, Token};
use crate::app::access::CampaignAccess;
use crate::app::uploads::{self, Upload};
use crate::app::{map_editor, pictures};
use crate::store;

pub const MAX_BACKDROP_SIDE: u32 = 3_000;

/// A map file as the site takes it.
pub struct MapFileSummary {
    pub csv: Vec<u8>,
    pub sea_routes: Vec<(LocationId, LocationId)>,
    pub one_sided: Vec<(LocationId, LocationId)>,
    pub encoding: Option<&'static str>,
    pub notes: Vec<TableNote>,
}

/// Under the standard rules, and with English names. `language` helps to guess the file's encoding.
pub fn read_map(file: &[u8], language: &str) -> std::result::Result<MapFileSummary, MapFileError> {
    let options = ImportOptions { rules: Ruleset::standard(), updating: None, owners: None };
    let imported = map::read(file, &options, language)?;
    let full_map = to_full_map(&imported, &options.rules, MapKind::Island);
    let export = Export {
        full_map: &full_map,
        rules: &options.rules,
        columns: Export::BASIC,
        text: &|text: &Text| text.in_language("en").into(),
        word: &str::to_owned,
        owner: &|team| team.to_string(),
    };
    Ok(MapFileSummary {
        csv: export.csv(),
        sea_routes: imported.sea_routes,
        one_sided: full_map.board.one_sided(),
        encoding: imported.encoding,
        notes: imported.notes,
    })
}

/// The same file always gets the same names for the locations that it leaves unnamed. GeoJSON has no numbers, and gets
/// them by chance too, while a gap in a table is filled with the usual one.
fn to_full_map(imported: &ImportedMap, rules: &Ruleset, kind: MapKind) -> FullMap {
    let mut rng = ChaCha8Rng::seed_from_u64(0);
    let mut names = stock::unused_names(kind, &Board::default(), &mut rng);
    imported.full_map(|| {
        let name = names.next().expect("the stock has more names than a map has room");
        let usual = |name| Location::new(name, [].into(), rules.map.usual_capacity(), rules.map.usual_income());
        if imported.cells.is_empty() { usual(name) } else { maps::any_location(name, &rules.map, &mut rng) }
    })
}

/// The map as the editor first shows it. A table is drawn as an island, or with that `kind` as a star map.
pub fn to_editable_map(
    imported: &ImportedMap,
    rules: &Ruleset,
    kind: MapKind,
) -> std::result::Result<EditableMap, FileError> {
    let full_map = to_full_map(imported, rules, kind);
    let shapes = match &imported.cells[..] {
        [] if kind == MapKind::Stars => maps::lay_out_stars(&full_map.board),
        [] => maps::lay_out(&full_map.board),
        cells => Shapes::from_cells(cells).ok_or(FileError::FaultyOutlines)?,
    };
    Ok(EditableMap::fresh(shapes, full_map))
}

/// An owner goes by its team's name, or else by that of one of its armies or players.
fn owners(view: &View, language: &str) -> Vec<(String, TeamId)> {
    let teams =
        view.teams.iter().flat_map(|(&id, team)| [language, "en"].map(|code| (team.name.in_language(code).into(), id)));
    let armies = view.players.values().map(|player| (player.identity.army.clone(), player.team));
    let people = view.people().filter_map(|(_, member)| Some((member.name.clone(), view.team_of(member.seat?))));
    teams.chain(armies).chain(people).collect()
}

/// A table or GeoJSON, as a `new` map of that kind, or else to update the one that is drawn.
/// `language` helps to guess its encoding, and `notes` words what was left out or guessed at.
/// Returns the faulty cells. If there are any, nothing has been changed.
pub async fn import_map(
    app: &App,
    access: &CampaignAccess,
    step: i32,
    file: Upload,
    new: Option<MapKind>,
    language: &'static str,
    notes: impl FnOnce(&ImportedMap) -> Vec<String>,
) -> Result<Vec<CellError>> {
    let updating = new.is_none();
    let drawn = map_editor::sketch_at(app, access, step).await?.editable_map;
    let view = &access.view;
    if !updating && view.stage != Stage::Setup {
        return Err(RuleError::AlreadyStarted.into());
    }
    let options = ImportOptions {
        rules: (*view.rules).clone(),
        updating: updating.then(|| drawn.full_map().board.clone()),
        owners: (view.stage == Stage::Setup).then(|| owners(view, language)),
    };
    let read = move |file: Vec<u8>| {
        let imported = map::read(&file, &options, language)?;
        let fresh = new.map(|kind| to_editable_map(&imported, &options.rules, kind)).transpose()?;
        Ok((imported, fresh))
    };
    let (imported, fresh) = match app.queue.run(move || file.into_bytes().map(read)).await?? {
        Ok(read) => read,
        Err(MapFileError::File(cause)) => return Err(SiteError::File(cause).into()),
        Err(MapFileError::Cells(errors)) => return Ok(errors),
    };
    let import_notes = notes(&imported);
    match fresh {
        Some(fresh) => {
            map_editor::push_sketch(app, access, step, EditableMap { import_notes, ..fresh }).await?.commit().await?
        }
        None if imported.cells.is_empty() => {
            let update = MapEditOp::Update(imported.entries);
            map_editor::edit_from(app, access, step, EditableMap { import_notes, ..drawn }, update).await?;
        }
        None => return Err(SiteError::File(FileError::CellsAsUpdate).into()),
    }
    Ok(Vec::new())
}

/// As a new, empty map, or `keeping` the locations that are drawn, with their borders.
pub async fn import_backdrop(
    app: &App,
    access: &CampaignAccess,
    step: i32,
    file: Upload,
    layout: PictureLayout,
    keeping: bool,
) -> Result<()> {
    let drawn = map_editor::sketch_at(app, access, step).await?.editable_map;
    let key = Token::random().to_string();
    let mut editable_map = if keeping { drawn } else { EditableMap::fresh(Shapes::default(), FullMap::default()) };
    editable_map.keeps_borders = keeping;
    let picture = uploads::read_picture(app, file, MAX_BACKDROP_SIDE, None).await?;
    let patches = match layout {
        PictureLayout::Traced => Some(pictures::patches(app, &key, async { Ok(picture.bytes.clone()) }).await?),
        PictureLayout::Markers | PictureLayout::Areas => None,
    };
    let (name, size) = (key.clone(), (picture.width, picture.height));
    let lay = move || EditableMap {
        shapes: editable_map.shapes.on_picture(name, size, layout, patches.as_deref()),
        ..editable_map
    };
    let editable_map = app.queue.run(lay).await?;
    let mut locked = map_editor::push_sketch(app, access, step, editable_map).await?;
    store::pictures::insert(&mut locked.tx, locked.row.id, &key, &picture).await?;
    store::pictures::sweep(&mut locked.tx, locked.row.id).await?;
    locked.commit().await
}
