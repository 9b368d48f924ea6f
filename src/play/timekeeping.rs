//! What happens with nobody online: making up for outages, autopilot, and timed notices. All of it is safe to run twice.

use anyhow::anyhow;
use chrono::TimeDelta;

use super::{Asker, Result, Site, fleet};
use crate::store::{self, directory, heartbeat, outbox};

/// A longer silence of the heartbeat is an outage: for Last Fleet, whose deadlines can be minutes, and for a campaign.
const LONGEST_FLEET_GAP: TimeDelta = TimeDelta::minutes(1);
const LONGEST_GAP: TimeDelta = TimeDelta::minutes(5);

impl Site {
    /// Marks the site as running, after making up for the time that it was not.
    pub async fn beat(&self) -> Result<()> {
        self.make_up_for_outage().await?;
        self.mark_alive().await
    }

    pub async fn mark_alive(&self) -> Result<()> {
        Ok(heartbeat::set(&mut *self.pool.acquire().await?, self.now()).await?)
    }

    /// T4. It comes before anything that takes the time gone by for the players' silence.
    pub(super) async fn make_up_for_outage(&self) -> Result<()> {
        let mut tx = self.pool.begin().await?;
        let (last, now) = (heartbeat::lock(&mut tx).await?, self.now());
        if let Some(since) = last.filter(|&last| now - last > LONGEST_GAP) {
            for (id, _) in directory::running(&mut tx).await? {
                store::campaign::lock(&mut tx, id).await?;
                let (before, _) = store::campaign::load(&mut tx, id).await?;
                let mut after = before.clone();
                after.make_up_for_outage(since, now);
                store::campaign::save(&mut tx, id, &before, &after).await?;
            }
        }
        if last.is_some_and(|last| now - last > LONGEST_FLEET_GAP) {
            fleet::restart_clocks(&mut tx, now).await?;
            heartbeat::set(&mut tx, now).await?;
        }
        Ok(tx.commit().await?)
    }

    pub async fn running_campaigns(&self) -> Result<Vec<String>> {
        Ok(directory::running(&mut *self.pool.acquire().await?).await?.into_iter().map(|(_, slug)| slug).collect())
    }

    /// Does whatever the clock has made due in a campaign.
    pub async fn tend(&self, slug: &str) -> Result<()> {
        let mut access = self.enter_unchecked(slug, Asker::default()).await?;
        if access.loaded.campaign.needs_steering(access.view.now) {
            // Another instance may have got there first, so each step is decided again under the lock.
            let mut change = self.change(&access, &access.asker).await?;
            let refused = |refusal| anyhow!("autopilot was refused its own step: {refusal:?}");
            while let Some(records) = change.campaign.steer(change.now, self.chance.seed()).map_err(refused)? {
                change.record(records).await?;
            }
            change.commit().await?;
            access = self.enter_unchecked(slug, Asker::default()).await?;
        }
        let mut tx = self.pool.begin().await?;
        for cue in access.loaded.campaign.cues(access.view.now) {
            if outbox::give_cue(&mut tx, access.listing.id, &cue.name).await? {
                outbox::post(&mut tx, access.listing.id, &cue.notices, None, access.view.now).await?;
            }
        }
        Ok(tx.commit().await?)
    }
}
