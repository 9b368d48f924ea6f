//! The map of earlier turns, and the map as a picture.

use std::collections::BTreeMap;

use super::{Access, Failure, Result, Site};
use crate::cartography::{self, Drawing};
use crate::rules::campaign::{Published, SeatId, TurnNumber, View, Viewer};
use crate::store::{history, pictures, shapes};

/// The campaign as one viewer saw it some turns ago.
pub struct Past {
    pub view: View,
    pub drawing: Drawing,
}

/// How many locations each army had at the end of each turn. It opens with the turn before the first.
pub type Territory = BTreeMap<TurnNumber, BTreeMap<SeatId, usize>>;

impl Site {
    /// As that turn left it. None if that is how it still stands.
    pub async fn after_turn(&self, access: &Access, turn: TurnNumber) -> Result<Option<Past>> {
        let (id, next, viewer) = (access.listing.id, turn.saturating_add(1), access.view.viewer);
        let read = async {
            let Some((then, _)) = history::snapshot(&self.pool, id, (next, Published::Resolution)).await? else {
                return Ok(None);
            };
            Ok(Some((then, shapes::at(&mut *self.pool.acquire().await?, id, next).await?)))
        };
        let past = access.loaded.pasts.get_or(next, read).await?;
        let Some((then, shapes)) = past.as_ref() else { return Ok(None) };
        let viewer = Viewer { seat: viewer.seat.filter(|seat| then.players.contains_key(seat)), ..viewer };
        Ok(Some(Past { view: then.view(viewer, access.view.now), drawing: Drawing::new(shapes, &then.board, next) }))
    }

    pub async fn territory(&self, access: &Access) -> Result<Territory> {
        let (view, mut territory) = (&access.view, Territory::new());
        let holdings = access.loaded.holdings.get_or((), history::holdings(&self.pool, access.listing.id)).await?;
        for &(turn, seat, locations) in holdings.iter() {
            territory.entry(turn - 1).or_default().insert(seat, locations);
        }
        let last = if view.stage.is_over() { view.turn } else { view.turn - 1 };
        let now = || view.players.keys().map(|&seat| (seat, view.board.lands(seat).count())).collect();
        territory.entry(last).or_insert_with(now);
        Ok(territory)
    }

    /// A backdrop or a photo of the campaign.
    pub async fn picture(&self, access: &Access, key: &str) -> Result<Vec<u8>> {
        pictures::jpeg(&self.pool, access.listing.id, key).await?.ok_or(Failure::NotFound)
    }

    /// `backdrop` is the key of the picture that the SVG shows, if any.
    pub async fn rasterise(&self, access: &Access, svg: String, backdrop: Option<&str>) -> Result<Vec<u8>> {
        let backdrop = match backdrop {
            Some(key) => Some(self.picture(access, key).await?),
            None => None,
        };
        Ok(self.easel.run(move || cartography::rasterise(&svg, backdrop)).await??)
    }
}
