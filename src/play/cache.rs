//! Loaded campaigns and their drawings, each good for as long as its version is the current one.

use std::collections::HashMap;
use std::sync::{Arc, Mutex, MutexGuard, PoisonError};

use crate::cartography::{Drawing, Shapes};
use crate::rules::campaign::Campaign;
use crate::store::{self, CampaignId, Pool};

const MOST_CAMPAIGNS: usize = 64;

pub struct Loaded {
    pub version: i64,
    pub campaign: Campaign,
    pub shapes: Shapes,
    pub drawing: Drawing,
}

#[derive(Default)]
pub struct Cache(Mutex<HashMap<CampaignId, Arc<Loaded>>>);

impl Cache {
    /// The campaign at `version` or later.
    pub async fn load(&self, pool: &Pool, id: CampaignId, version: i64) -> store::Result<Arc<Loaded>> {
        if let Some(loaded) = self.entries().get(&id).filter(|loaded| loaded.version == version) {
            return Ok(Arc::clone(loaded));
        }
        let mut snapshot = store::snapshot(pool).await?;
        let (campaign, version) = store::campaign::load(&mut snapshot, id).await?;
        let shapes = store::shapes::current(&mut snapshot, id).await?;
        snapshot.commit().await?;
        let drawing = Drawing::new(&shapes, &campaign.board, campaign.turn.number);
        let loaded = Arc::new(Loaded { version, campaign, shapes, drawing });

        let mut entries = self.entries();
        if entries.len() >= MOST_CAMPAIGNS {
            entries.clear();
        }
        entries.insert(id, Arc::clone(&loaded));
        Ok(loaded)
    }

    fn entries(&self) -> MutexGuard<'_, HashMap<CampaignId, Arc<Loaded>>> {
        self.0.lock().unwrap_or_else(PoisonError::into_inner)
    }
}
