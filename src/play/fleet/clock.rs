//! Deadlines, for when nobody is at the table.

use crate::play::{Result, Site};
use crate::rules::Instant;
use crate::store::Connection;
use crate::store::fleet::{self, listing, signals};

impl Site {
    /// Safe to run twice, as each deadline is compared again under its game's lock. One game's failure holds up no other.
    pub async fn expire_decisions(&self) -> Result<()> {
        let overdue = listing::due(&mut *self.pool.acquire().await?, Some(self.now())).await?;
        if !overdue.is_empty() {
            self.make_up_for_outage().await?;
        }
        let mut outcome = Ok(());
        for key in overdue {
            outcome = outcome.and(self.expire_decision(&key).await);
        }
        outcome
    }

    async fn expire_decision(&self, key: &str) -> Result<()> {
        let mut change = self.change_table(self.pool.begin().await?, key).await?;
        let now = change.now;
        change.sitting()?.catch_up(now);
        change.commit().await
    }
}

/// After an outage, every open decision gets its whole time again.
pub(in crate::play) async fn restart_clocks(db: &mut Connection, now: Instant) -> Result<()> {
    for key in listing::due(db, None).await? {
        fleet::lock(db, &key).await?;
        if let Some(before) = fleet::load(db, &key).await? {
            let mut after = before.clone();
            after.sitting.iter_mut().for_each(|sitting| sitting.restart_clock(now));
            fleet::save(db, &before, &after).await?;
            signals::send(db, &key).await?;
        }
    }
    Ok(())
}
