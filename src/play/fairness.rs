//! The fairness check. A curator asks for one, and the worker plays it a slice at a time.

use std::time::{Duration, Instant};

use rand::RngExt;

use super::{Access, Result, Site, Sketch};
use crate::cartography::{Setting, Trial};
use crate::rules::campaign::{Refusal, View};
use crate::store::trials;

/// After this long, progress is saved and the next trial in line has its go.
const SLICE: Duration = Duration::from_millis(400);

impl Sketch {
    /// With its armies and vacant bases as they stand.
    fn setting(&self, view: &View) -> Setting {
        let mut world = self.atlas.world().clone();
        world.board.ids(|location| location.locked).into_iter().for_each(|id| world.board[id].locked = false);
        Setting::new(&view.rules_on(&world.board), world, view.turn, view.viewer.sealed)
    }
}

impl Site {
    /// Of the curator's sketch. It takes the place of their last one.
    pub async fn begin_trial(&self, access: &Access, games: u32) -> Result<()> {
        let trial = Trial::new(self.sketch(access).await?.setting(&access.view), self.chance.rng().random(), games);
        if trial.findings.wins.len() < 2 {
            return Err(Refusal::TooFewBases.into());
        }
        let mut change = self.curating(access).await?;
        trials::save(&mut change.tx, change.listing.id, access.curator()?, &trial).await?;
        change.commit().await
    }

    /// With whether the map and the rules are still the ones that it was played on.
    pub async fn trial(&self, access: &Access, sketch: &Sketch) -> Result<Option<(Trial, bool)>> {
        let Some(trial) = trials::of(&self.pool, access.listing.id, access.curator()?).await? else { return Ok(None) };
        let current = trial.setting == sketch.setting(&access.view);
        Ok(Some((trial, current)))
    }

    /// Returns whether there was one to work on.
    pub async fn advance_a_trial(&self) -> Result<bool> {
        let mut tx = self.pool.begin().await?;
        let Some((campaign, member, claimed)) = trials::claim(&mut tx).await? else { return Ok(false) };
        let mut trial = claimed.clone();
        let play = move || {
            let begun = Instant::now();
            while !trial.is_finished() && begun.elapsed() < SLICE {
                trial.play_a_game();
            }
            trial
        };
        // One that fails goes to the back of the line all the same, so that it holds up no other.
        let played = self.easel.run(play).await;
        trials::save(&mut tx, campaign, member, played.as_ref().unwrap_or(&claimed)).await?;
        tx.commit().await?;
        played.map(|_| true)
    }
}
