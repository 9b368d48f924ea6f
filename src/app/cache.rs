//! What is kept between requests: loaded campaigns, maps that have been drawn as PNGs, and pictures being traced.

use std::sync::Arc;
use std::time::Duration;

use anyhow::Context;
use maps::{Drawing, Shapes};
use moka::future::Cache;
use moka::ops::compute::Op;
use pictures::Patches;
use rules::campaign::Campaign;

use crate::app::{Presentation, Result};
use crate::store::{self, CampaignId, Pool};

const MAX_CAMPAIGNS: u64 = 64;
const MAX_PNG_BYTES: u64 = 8 << 20;
/// Each takes up to 6 MB.
const MAX_TRACED_PICTURES: u64 = 3;
const TRACED_PICTURE_KEPT: Duration = Duration::from_mins(30);

pub struct LoadedCampaign {
    pub version: i64,
    pub campaign: Campaign,
    pub shapes: Shapes,
    pub drawing: Drawing,
    pub presentation: Presentation,
}

/// Each is good for as long as its version is the current one.
#[derive(Clone)]
pub struct CampaignCache(Cache<CampaignId, Arc<LoadedCampaign>>);

impl CampaignCache {
    pub fn new() -> CampaignCache {
        CampaignCache(Cache::new(MAX_CAMPAIGNS))
    }

    /// The campaign at `version` or later. Requests that miss at the same time share one load.
    pub async fn load(&self, pool: &Pool, id: CampaignId, version: i64) -> store::Result<Arc<LoadedCampaign>> {
        if let Some(loaded) = self.0.get(&id).await.filter(|loaded| loaded.version >= version) {
            return Ok(loaded);
        }
        let refreshed = self.0.entry(id).and_try_compute_with(|cached| async move {
            match cached {
                Some(cached) if cached.value().version >= version => Ok(Op::Nop),
                _ => read(pool, id).await.map(|loaded| Op::Put(Arc::new(loaded))),
            }
        });
        Ok(refreshed.await?.into_entry().context("the campaign was kept or loaded")?.into_value())
    }
}

async fn read(pool: &Pool, id: CampaignId) -> store::Result<LoadedCampaign> {
    let mut snapshot = store::snapshot(pool).await?;
    let (campaign, version) = store::campaign::load(&mut snapshot, id).await?;
    let shapes = store::shapes::current(&mut snapshot, id).await?;
    let presentation = store::presentation::load(&mut snapshot, id).await?;
    snapshot.commit().await?;
    let drawing = Drawing::new(&shapes, &campaign.board, campaign.turn.number);
    Ok(LoadedCampaign { version, campaign, shapes, drawing, presentation })
}

/// By a hash of all that a picture is drawn from, so that nobody is given one that they could not have had drawn.
#[derive(Clone)]
pub struct PngCache(Cache<String, Arc<[u8]>>);

impl PngCache {
    pub fn new() -> PngCache {
        let bytes = |_: &String, png: &Arc<[u8]>| png.len().try_into().unwrap_or(u32::MAX);
        PngCache(Cache::builder().weigher(bytes).max_capacity(MAX_PNG_BYTES).build())
    }

    /// Requests that miss at the same time share one drawing.
    pub async fn get_or_draw(&self, hash: String, draw: impl Future<Output = Result<Vec<u8>>>) -> Result<Vec<u8>> {
        let kept = self.0.entry(hash).and_try_compute_with(|cached| async move {
            match cached {
                Some(_) => Ok(Op::Nop),
                None => draw.await.map(|png| Op::Put(png.into())),
            }
        });
        Ok(kept.await?.into_entry().context("the picture was kept or drawn")?.value().to_vec())
    }
}

/// By the picture's key, which never comes to stand for another.
#[derive(Clone)]
pub struct PatchCache(Cache<String, Arc<Patches>>);

impl PatchCache {
    pub fn new() -> PatchCache {
        let policy = moka::policy::EvictionPolicy::lru();
        PatchCache(
            Cache::builder()
                .max_capacity(MAX_TRACED_PICTURES)
                .eviction_policy(policy)
                .time_to_idle(TRACED_PICTURE_KEPT)
                .build(),
        )
    }

    pub async fn get_or_find(&self, key: &str, find: impl Future<Output = Result<Patches>>) -> Result<Arc<Patches>> {
        if let Some(patches) = self.0.get(key).await {
            return Ok(patches);
        }
        let patches = Arc::new(find.await?);
        self.0.insert(key.into(), Arc::clone(&patches)).await;
        Ok(patches)
    }
}
