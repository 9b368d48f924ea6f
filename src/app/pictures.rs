//! A campaign's photos and backdrops, and its map as a PNG.

use std::sync::Arc;

use anyhow::Context;
use pictures::Patches;

use crate::app::access::CampaignAccess;
use crate::app::{App, AppError, Result};
use crate::store;

/// A backdrop or a photo of the campaign.
pub async fn jpeg(app: &App, access: &CampaignAccess, key: &str) -> Result<Vec<u8>> {
    store::pictures::jpeg(&app.pool, access.row.id, key).await?.ok_or(AppError::NotFound)
}

/// What is drawn on the backdrop with that key. `jpeg` is awaited only if that has not been found lately.
pub(super) async fn patches(app: &App, key: &str, jpeg: impl Future<Output = Result<Vec<u8>>>) -> Result<Arc<Patches>> {
    let find = async {
        let jpeg = jpeg.await?;
        Ok(app.picture_queue.run(move || Patches::find(&jpeg)).await?.context("a stored picture cannot be read")?)
    };
    app.patches.get_or_find(key, find).await
}

/// `backdrop` is the key of the picture that the SVG shows, if any. The SVG is made a second time if it has to be drawn, so
/// that no request holds a copy while it waits.
pub async fn rasterise(
    app: &App,
    access: &CampaignAccess,
    svg: impl Fn() -> anyhow::Result<String>,
    backdrop: Option<&str>,
) -> Result<Arc<[u8]>> {
    let hash = rules::digest(&(access.row.id, svg()?, backdrop));
    let draw = async {
        let backdrop = match backdrop {
            Some(key) => Some(jpeg(app, access, key).await?),
            None => None,
        };
        let svg = svg()?;
        Ok(app.picture_queue.run(move || maps::rasterise_compactly(&svg, backdrop)).await??)
    };
    app.pngs.get_or_draw(hash, draw).await
}
