//! The fairness check. A curator asks for one, and the worker plays it a slice at a time.

use std::time::{Duration, Instant};

use maps::{FairnessCheck, FairnessSetup};
use rand::RngExt;
use rules::campaign::{RuleError, View};

use super::{App, Result};
use crate::app::access::CampaignAccess;
use crate::app::commands;
use crate::app::map_editor::{self, Sketch};
use crate::store;

/// After this long, progress is saved and the next check in line has its go.
const SLICE: Duration = Duration::from_millis(400);

impl Sketch {
    /// With its armies and vacant bases as they stand.
    fn setting(&self, view: &View) -> FairnessSetup {
        let mut full_map = self.editable_map.full_map().clone();
        full_map.board.ids(|location| location.locked).into_iter().for_each(|id| full_map.board[id].locked = false);
        FairnessSetup::new(&view.rules_on(&full_map.board), full_map, view.turn, view.viewer.sealed)
    }
}

/// Of the curator's sketch. It takes the place of their last one.
pub async fn begin(app: &App, access: &CampaignAccess, games: u32) -> Result<()> {
    let check = FairnessCheck::new(
        map_editor::current_sketch(app, access).await?.setting(&access.view),
        app.rng_source.rng().random(),
        games,
    );
    if check.findings.wins.len() < 2 {
        return Err(RuleError::TooFewBases.into());
    }
    let mut locked = commands::lock_as_curator(app, access).await?;
    store::fairness_checks::save(&mut locked.tx, locked.row.id, access.curator()?, &check).await?;
    locked.commit().await
}

/// With whether the map and the rules are still the ones that it was played on.
pub async fn latest(app: &App, access: &CampaignAccess, sketch: &Sketch) -> Result<Option<(FairnessCheck, bool)>> {
    let Some(check) = store::fairness_checks::of(&app.pool, access.row.id, access.curator()?).await? else {
        return Ok(None);
    };
    let current = check.setting == sketch.setting(&access.view);
    Ok(Some((check, current)))
}

/// Returns whether there was one to work on.
pub async fn advance_one(app: &App) -> Result<bool> {
    let mut tx = app.pool.begin().await?;
    let Some((campaign, member, claimed)) = store::fairness_checks::claim(&mut tx).await? else { return Ok(false) };
    let mut check = claimed.clone();
    let play = move || {
        let begun = Instant::now();
        while !check.is_finished() && begun.elapsed() < SLICE {
            check.play_a_game();
        }
        check
    };
    // One that fails goes to the back of the line all the same, so that it holds up no other.
    let played = app.bot_queue.run(play).await;
    store::fairness_checks::save(&mut tx, campaign, member, played.as_ref().unwrap_or(&claimed)).await?;
    tx.commit().await?;
    played.map(|_| true)
}
