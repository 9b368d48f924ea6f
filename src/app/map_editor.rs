//! The map editor. Each curator draws on a sketch of their own, from their own view, until they save it.

use maps::{Drawing, EditableMap, MapEditOp};
use rules::campaign::{Board, Command, MapEdit, MemberId, RuleError, Stage};
use rules::dice::Seed;
use rules::digest;

use super::{App, Result};
use crate::app::access::CampaignAccess;
use crate::app::commands::{self, LockedCampaign};
use crate::app::pictures;
use crate::store::sketches::SketchStep;
use crate::store::{self, Connection};

pub struct Sketch {
    pub editable_map: EditableMap,
    /// 0 while nothing has been changed.
    pub step: i32,
    pub undoable: bool,
    /// There was one, but the campaign has started since, or another curator has reshaped the map.
    pub overtaken: bool,
}

impl Sketch {
    pub fn drawing(&self, access: &CampaignAccess) -> Drawing {
        Drawing::new(&self.editable_map.shapes, &self.editable_map.full_map().board, access.view.turn)
    }
}

impl CampaignAccess {
    pub(super) fn curator(&self) -> Result<MemberId> {
        Ok(self.view.viewer.member.filter(|_| self.view.viewer.curator).ok_or(RuleError::NotCurator)?)
    }

    /// What a sketch cannot outlive a change of.
    fn basis(&self) -> String {
        let basis = || digest(&(&self.loaded.map.shapes, self.view.stage == Stage::Setup));
        self.loaded.sketch_basis.get_or_init(basis).clone()
    }

    pub(super) async fn unsaved_maps(&self, db: &mut Connection) -> Result<Vec<MemberId>> {
        let mut authors = store::sketches::authors(db, self.row.id, &self.basis()).await?;
        authors.retain(|id| self.view.viewer.curator && self.view.members[id].curator);
        Ok(authors)
    }

    /// The stored changes, on the campaign as it has come to be.
    async fn sketch(&self, db: &mut Connection) -> Result<Sketch> {
        let stored = store::sketches::latest(db, self.row.id, self.curator()?).await?;
        let current = self.view.full_map();
        let overtaken = stored.as_ref().is_some_and(|step| step.basis != self.basis());
        let Some(SketchStep { number, mut editable_map, undoable, .. }) = stored.filter(|_| !overtaken) else {
            let shapes = &*self.loaded.map.shapes;
            let mut editable_map = EditableMap::new(shapes.clone(), MapEdit::of(current));
            editable_map.keeps_borders = shapes.backdrop.is_some() && !shapes.is_traced();
            return Ok(Sketch { editable_map, step: 0, undoable: false, overtaken });
        };
        editable_map.map_edit.rebase(current);
        editable_map.map_edit.drawn.tidy(self.view.stage, |team| self.view.teams.contains_key(&team));
        Ok(Sketch { editable_map, step: number, undoable, overtaken })
    }
}

pub async fn current_sketch(app: &App, access: &CampaignAccess) -> Result<Sketch> {
    access.sketch(&mut *app.pool.acquire().await?).await
}

/// The curators who have changed the map in the editor, and not saved it. Empty for anyone but a curator.
pub async fn unsaved_maps(app: &App, access: &CampaignAccess) -> Result<Vec<MemberId>> {
    access.unsaved_maps(&mut *app.pool.acquire().await?).await
}

/// The sketch that a form showed at `step`.
pub(super) async fn sketch_at(app: &App, access: &CampaignAccess, step: i32) -> Result<Sketch> {
    Ok(Some(current_sketch(app, access).await?).filter(|sketch| sketch.step == step).ok_or(RuleError::Stale)?)
}

/// Takes the campaign's lock, for as long as the sketch is at `step` and the map is the one that it was drawn on.
pub(super) async fn lock_sketch(app: &App, access: &CampaignAccess, step: i32) -> Result<(LockedCampaign, Sketch)> {
    let mut locked = commands::lock_as_curator(app, access).await?;
    let sketch = access.sketch(&mut locked.tx).await?;
    let unchanged = locked.row.version == access.loaded.version
        || store::shapes::current(&mut locked.tx, locked.row.id).await? == *access.loaded.map.shapes
            && locked.campaign.stage == access.view.stage;
    if sketch.step == step && unchanged { Ok((locked, sketch)) } else { Err(RuleError::Stale.into()) }
}

/// Makes `editable_map` the step after `step`. During play, a change that could not be saved is refused at once.
pub(super) async fn push_sketch(
    app: &App,
    access: &CampaignAccess,
    step: i32,
    editable_map: EditableMap,
) -> Result<LockedCampaign> {
    let (mut locked, _) = lock_sketch(app, access, step).await?;
    if locked.campaign.stage != Stage::Setup {
        let remap = Command::EditMap(Box::new(editable_map.map_edit.clone()), String::new());
        locked.campaign.clone().apply(locked.member()?, remap, locked.now, Seed([0; 32]))?;
    }
    let next = SketchStep { number: step + 1, basis: access.basis(), editable_map, undoable: true };
    store::sketches::push(&mut locked.tx, locked.row.id, access.curator()?, &next).await?;
    Ok(locked)
}

pub async fn edit(app: &App, access: &CampaignAccess, step: i32, edit_op: MapEditOp) -> Result<()> {
    edit_from(app, access, step, sketch_at(app, access, step).await?.editable_map, edit_op).await
}

/// Makes the step after `step` by a change to `editable_map`.
pub(super) async fn edit_from(
    app: &App,
    access: &CampaignAccess,
    step: i32,
    mut editable_map: EditableMap,
    edit_op: MapEditOp,
) -> Result<()> {
    let patches = match editable_map.shapes.backdrop.as_deref().filter(|_| edit_op.needs_patches(&editable_map.shapes))
    {
        Some(key) => Some(pictures::patches(app, key, pictures::jpeg(app, access, key)).await?),
        None => None,
    };
    let queue = if patches.is_some() { &app.picture_queue } else { &app.queue };
    let view = &access.view;
    let rules = view.rules.clone();
    let mut rng = app.rng_source.rng();
    let renumbers = matches!(edit_op, MapEditOp::Renumber(..) | MapEditOp::NumberInRows);
    let fresh_start = !renumbers && view.stage == Stage::Setup && view.first_turn == 1 && !view.rules.has_teams();
    let draw = move || {
        let before = editable_map.full_map().board.clone();
        editable_map.draw(edit_op, &rules, patches.as_deref(), &mut rng)?;
        if fresh_start {
            vacate_former_bases(&before, &mut editable_map.map_edit.drawn.board);
        }
        Ok::<_, RuleError>(editable_map)
    };
    push_sketch(app, access, step, queue.run(draw).await??).await?.commit().await
}

/// One step, or with `all` every one.
pub async fn undo(app: &App, access: &CampaignAccess, step: i32, all: bool) -> Result<()> {
    let (mut locked, sketch) = lock_sketch(app, access, step).await?;
    if !all && !sketch.undoable {
        return Err(RuleError::Stale.into());
    }
    store::sketches::truncate(&mut locked.tx, locked.row.id, access.curator()?, if all { 0 } else { step }).await?;
    store::pictures::sweep(&mut locked.tx, locked.row.id).await?;
    locked.commit().await
}

/// With `hide`, the locations that hide nothing get cities, features and buildings by chance.
pub async fn save_sketch(app: &App, access: &CampaignAccess, step: i32, reason: String, hide: bool) -> Result<()> {
    let (mut locked, Sketch { editable_map: EditableMap { shapes, map_edit, .. }, .. }) =
        lock_sketch(app, access, step).await?;
    if step == 0 && !hide {
        return Err(RuleError::NoChange.into());
    }
    locked.apply(Command::EditMap(Box::new(map_edit), reason)).await?;
    if hide {
        let full_map = locked.campaign.full_map();
        let rules = &locked.campaign.rules;
        locked
            .apply(Command::Hide(maps::hide_more_facts(full_map, rules, &mut app.rng_source.rng()).hidden_facts))
            .await?;
    }
    let id = locked.row.id;
    store::shapes::replace(&mut locked.tx, id, &shapes).await?;
    store::sketches::truncate(&mut locked.tx, id, access.curator()?, 0).await?;
    store::pictures::sweep(&mut locked.tx, id).await?;
    locked.commit().await
}

/// An army that has only been seated goes with its base, and gets another when the map is saved.
fn vacate_former_bases(before: &Board, after: &mut Board) {
    for (id, was) in before.iter().filter(|(_, was)| was.base) {
        if !after[id].base && after[id].owner == was.owner {
            after[id].owner = None;
        }
    }
}
