//! Maps that a curator brings. Each becomes a step of their sketch, to look at before it is saved.

use formats::map::export::Export;
use formats::map::{self, CellError, ImportOptions, ImportedMap, MapFileError};
use formats::{FileError, image};
use maps::{EditableMap, MapEditOp, MapKind, Shapes, stock};
use rand::SeedableRng;
use rand::rngs::ChaCha8Rng;
use rules::campaign::{Board, FullMap, Location, LocationId, RuleError, Ruleset, Stage, TeamId, View};
use rules::text::Text;

use super::{App, Result, SiteError, Token};
use crate::app::access::CampaignAccess;
use crate::app::map_editor;
use crate::store;

const MAX_BACKDROP_SIDE: u32 = 3_000;

/// A map file as the site takes it.
pub struct MapFileSummary {
    pub csv: Vec<u8>,
    pub sea_routes: Vec<(LocationId, LocationId)>,
    pub one_sided: Vec<(LocationId, LocationId)>,
    pub encoding: Option<&'static str>,
}

/// What came of a file that could be opened.
pub enum MapImport {
    /// With the file's encoding, if that is not Unicode.
    Taken {
        encoding: Option<&'static str>,
    },
    Refused(Vec<CellError>),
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
        cells => Shapes::from_cells(cells).ok_or(FileError::NotCells)?,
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
/// `language` helps to guess its encoding.
pub async fn import_map(
    app: &App,
    access: &CampaignAccess,
    step: i32,
    file: impl AsRef<[u8]> + Send + 'static,
    new: Option<MapKind>,
    language: &'static str,
) -> Result<MapImport> {
    let updating = new.is_none();
    let drawn = map_editor::sketch_at(app, access, step).await?.editable_map.map_edit.drawn.board;
    let view = &access.view;
    if !updating && view.stage != Stage::Setup {
        return Err(RuleError::AlreadyStarted.into());
    }
    let options = ImportOptions {
        rules: (*view.rules).clone(),
        updating: updating.then_some(drawn),
        owners: (view.stage == Stage::Setup).then(|| owners(view, language)),
    };
    let read = move || {
        let imported = map::read(file.as_ref(), &options, language)?;
        let fresh = new.map(|kind| to_editable_map(&imported, &options.rules, kind)).transpose()?;
        Ok((imported, fresh))
    };
    let (imported, fresh) = match app.queue.run(read).await? {
        Ok(read) => read,
        Err(MapFileError::File(cause)) => return Err(SiteError::File(cause).into()),
        Err(MapFileError::Cells(errors)) => return Ok(MapImport::Refused(errors)),
    };
    match fresh {
        Some(editable_map) => map_editor::push_sketch(app, access, step, editable_map).await?.commit().await?,
        None if imported.cells.is_empty() => {
            map_editor::edit(app, access, step, MapEditOp::Describe(imported.entries.into_iter().collect())).await?
        }
        None => return Err(SiteError::File(FileError::NoLocations).into()),
    }
    Ok(MapImport::Taken { encoding: imported.encoding })
}

/// As a new, empty map, or `keeping` the locations that are drawn, with their borders.
pub async fn import_backdrop(
    app: &App,
    access: &CampaignAccess,
    step: i32,
    file: impl AsRef<[u8]> + Send + 'static,
    keeping: bool,
) -> Result<()> {
    let drawn = map_editor::sketch_at(app, access, step).await?.editable_map;
    let key = Token::random().to_string();
    let mut editable_map = if keeping { drawn } else { EditableMap::fresh(Shapes::default(), FullMap::default()) };
    editable_map.keeps_borders = keeping;
    let name = key.clone();
    let lay = move || {
        let picture = image::reencode(file.as_ref(), MAX_BACKDROP_SIDE)?;
        editable_map.shapes = editable_map.shapes.on_picture(name, picture.width, picture.height);
        Ok((editable_map, picture))
    };
    let (editable_map, picture) = app.queue.run(lay).await?.map_err(SiteError::File)?;
    let mut locked = map_editor::push_sketch(app, access, step, editable_map).await?;
    store::pictures::insert(&mut locked.tx, locked.row.id, &key, &picture.jpeg, [picture.width, picture.height])
        .await?;
    store::pictures::sweep(&mut locked.tx, locked.row.id).await?;
    locked.commit().await
}
