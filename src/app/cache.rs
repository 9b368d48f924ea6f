//! What is kept between requests: loaded campaigns, maps that have been drawn as PNGs, pictures being traced, and
//! the latest downloads.

use std::sync::{Arc, OnceLock};
use std::time::Duration;

use anyhow::Context;
use maps::{Drawing, OutlineDigests, Shapes};
use moka::Entry;
use moka::future::Cache;
use moka::ops::compute::Op;
use moka::policy::EvictionPolicy;
use pictures::Patches;
use rules::Instant;
use rules::campaign::{Campaign, Chapter, TurnNumber};
use rules::dice::Seed;

use crate::app::downloads::DownloadedFile;
use crate::app::{Presentation, Result, news};
use crate::store::{self, CampaignId, Connection, Pool};

/// In locations, by which a campaign's size in memory goes. Each campaign counts as `CAMPAIGN_WEIGHT` more.
const MAX_WEIGHT: u64 = 10_000;
const CAMPAIGN_WEIGHT: usize = 20;
const MAX_PNG_BYTES: u64 = 8 << 20;
/// Each takes up to 6 MB.
const MAX_TRACED_PICTURES: u64 = 3;
const TRACED_PICTURE_KEPT: Duration = Duration::from_mins(30);

pub struct LoadedCampaign {
    pub version: i64,
    pub campaign: Campaign,
    pub map: Arc<LoadedMap>,
    pub recent: Arc<RecentChapters>,
    pub presentation: Presentation,
    pub archived_at: Option<Instant>,
    /// For the map editor, which works it out when it first needs it.
    pub sketch_basis: OnceLock<String>,
}

/// The turns that a player's map page may tell of. They too are passed on, for as long as they are right.
pub struct RecentChapters {
    stamp: (TurnNumber, Seed, Vec<String>),
    pub first: TurnNumber,
    /// Latest first.
    pub chapters: Vec<Chapter>,
}

/// It is slow to read and to draw, and few changes touch it. So it is passed on from version to version.
pub struct LoadedMap {
    shapes_version: i32,
    pub shapes: Arc<Shapes>,
    pub drawing: Drawing,
    pub digests: OutlineDigests,
}

/// Each is good for as long as its version is the current one.
#[derive(Clone)]
pub struct CampaignCache(Cache<CampaignId, Arc<LoadedCampaign>>);

impl CampaignCache {
    pub fn new() -> CampaignCache {
        let weight = |_: &CampaignId, loaded: &Arc<LoadedCampaign>| {
            (loaded.campaign.board.size() + CAMPAIGN_WEIGHT).try_into().unwrap_or(u32::MAX)
        };
        CampaignCache(
            Cache::builder().weigher(weight).max_capacity(MAX_WEIGHT).eviction_policy(EvictionPolicy::lru()).build(),
        )
    }

    /// After a restore, which gives ids and versions another meaning.
    pub fn clear(&self) {
        self.0.invalidate_all();
    }

    /// The campaign at `version` or later. Requests that miss at the same time share one load.
    pub async fn load(&self, pool: &Pool, id: CampaignId, version: i64) -> store::Result<Arc<LoadedCampaign>> {
        if let Some(loaded) = self.0.get(&id).await.filter(|loaded| loaded.version >= version) {
            return Ok(loaded);
        }
        let refreshed = self.0.entry(id).and_try_compute_with(|cached| async move {
            match cached.map(Entry::into_value) {
                Some(cached) if cached.version >= version => Ok(Op::Nop),
                earlier => read(pool, id, earlier.as_deref()).await.map(|loaded| Op::Put(Arc::new(loaded))),
            }
        });
        Ok(refreshed.await?.into_entry().context("the campaign was kept or loaded")?.into_value())
    }
}

async fn read(pool: &Pool, id: CampaignId, earlier: Option<&LoadedCampaign>) -> store::Result<LoadedCampaign> {
    let mut snapshot = store::snapshot(pool).await?;
    let (campaign, version) = store::campaign::load(&mut snapshot, id).await?;
    let recent = read_recent(&mut snapshot, id, &campaign, earlier).await?;
    let archived_at = store::campaign_list::archived_at(&mut snapshot, id).await?;
    let shapes_version = store::shapes::version(&mut snapshot, id).await?;
    let earlier = earlier.filter(|earlier| earlier.map.shapes_version == shapes_version);
    let shapes = match earlier {
        Some(earlier) => Arc::clone(&earlier.map.shapes),
        None => Arc::new(store::shapes::current(&mut snapshot, id).await?),
    };
    let presentation = store::presentation::load(&mut snapshot, id).await?;
    snapshot.commit().await?;
    let looks_the_same = |other: &Campaign| other.turn.number == campaign.turn.number && other.board == campaign.board;
    let map = match earlier.filter(|earlier| looks_the_same(&earlier.campaign)) {
        Some(earlier) => Arc::clone(&earlier.map),
        None => {
            let drawing = Drawing::new(&shapes, &campaign.board, campaign.turn.number);
            Arc::new(LoadedMap { shapes_version, shapes, digests: drawing.digests(), drawing })
        }
    };
    Ok(LoadedCampaign { version, campaign, map, recent, presentation, archived_at, sketch_basis: OnceLock::new() })
}

async fn read_recent(
    db: &mut Connection,
    id: CampaignId,
    campaign: &Campaign,
    earlier: Option<&LoadedCampaign>,
) -> store::Result<Arc<RecentChapters>> {
    let turn = campaign.turn.number;
    let first = turn - news::MAX_TURNS;
    let stamp = (turn, campaign.turn.seed, store::history::stamp(db, id, first).await?);
    if let Some(earlier) = earlier.filter(|earlier| earlier.recent.stamp == stamp) {
        return Ok(Arc::clone(&earlier.recent));
    }
    Ok(Arc::new(RecentChapters { stamp, first, chapters: store::history::chapters(db, id, first, turn).await? }))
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
    pub async fn get_or_draw(&self, hash: String, draw: impl Future<Output = Result<Vec<u8>>>) -> Result<Arc<[u8]>> {
        let kept = self.0.entry(hash).and_try_compute_with(|cached| async move {
            match cached {
                Some(_) => Ok(Op::Nop),
                None => draw.await.map(|png| Op::Put(png.into())),
            }
        });
        Ok(kept.await?.into_entry().context("the picture was kept or drawn")?.into_value())
    }
}

/// The files that admins have just downloaded, by their requests' keys. Each is gone once it is closed.
#[derive(Clone)]
pub struct DownloadCache(Cache<String, Arc<DownloadedFile>>);

impl DownloadCache {
    pub fn new() -> DownloadCache {
        DownloadCache(Cache::builder().build())
    }

    pub async fn get(&self, key: &str) -> Option<Arc<DownloadedFile>> {
        self.0.get(key).await
    }

    pub async fn keep(&self, key: String, file: Arc<DownloadedFile>, span: Duration) {
        let files = self.0.clone();
        files.insert(key.clone(), file).await;
        tokio::spawn(async move {
            tokio::time::sleep(span).await;
            files.invalidate(&key).await;
            files.run_pending_tasks().await;
        });
    }
}

/// By the picture's key, which never comes to stand for another.
#[derive(Clone)]
pub struct PatchCache(Cache<String, Arc<Patches>>);

impl PatchCache {
    pub fn new() -> PatchCache {
        PatchCache(
            Cache::builder()
                .max_capacity(MAX_TRACED_PICTURES)
                .eviction_policy(EvictionPolicy::lru())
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
