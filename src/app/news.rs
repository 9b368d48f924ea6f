//! What has happened to an army since its player last looked.

use chrono::TimeDelta;
use rules::campaign::{ChapterView, Instant, SeatId, TurnNumber, View};

use crate::app::access::CampaignAccess;
use crate::app::{App, Result, history};
use crate::store;
use crate::store::last_looks::LastLook;

/// News stays new for this long after it was first shown, so that a reload or Back does not put it away.
const NEW_FOR: TimeDelta = TimeDelta::hours(3);
/// Somebody who was away for longer finds the rest in the chronicle.
pub(super) const MAX_TURNS: TurnNumber = 3;

pub struct News {
    /// Latest first.
    pub chapters: Vec<ChapterView>,
    /// Otherwise the player has seen it, and it is only the latest turn.
    pub is_new: bool,
}

/// None until the first games have begun. It records that the viewer has now seen the news.
pub async fn read(app: &App, access: &CampaignAccess, seat: SeatId) -> Result<Option<News>> {
    let view = &access.view;
    let last_turn = view.turn - i32::from(!view.games_have_begun());
    if last_turn < view.players[&seat].joined_on.unwrap_or(view.first_turn) {
        return Ok(None);
    }
    let look = record_look(app, access, seat, last_turn).await?;
    let look = look.filter(|look| view.now - look.at < NEW_FOR && !has_sent_orders_after(view, seat, look.at));
    // With no orders, a turn has no news of its own until a game has its result.
    let latest = if view.rules.has_orders() { last_turn } else { (last_turn - 1).max(view.first_turn) };
    let first_turn = look.as_ref().map_or(latest, |look| look.first_turn);
    Ok(Some(News {
        chapters: history::chronicle_of(app, access, first_turn..=last_turn, seat).await?,
        is_new: look.is_some(),
    }))
}

/// When the viewer first saw things as they stand. None for a curator who views the campaign as a player.
async fn record_look(
    app: &App,
    access: &CampaignAccess,
    seat: SeatId,
    last_turn: TurnNumber,
) -> Result<Option<LastLook>> {
    let view = &access.view;
    let Some(member) = view.viewer.member else { return Ok(None) };
    let progress = progress(view, seat);
    let earlier = store::last_looks::load(&app.pool, access.row.id, member).await?;
    if earlier.as_ref().is_some_and(|look| look.progress == progress) {
        return Ok(earlier);
    }
    let first_unseen = earlier.map_or(view.first_turn, |look| look.open_turn);
    let first_turn = first_unseen.clamp(last_turn + 1 - MAX_TURNS, last_turn);
    let look = LastLook { progress, first_turn, open_turn: view.turn, at: view.now };
    store::last_looks::save(&app.pool, access.row.id, member, &look).await?;
    Ok(Some(look))
}

/// It changes with each publication, each correction and each result of the army's own.
fn progress(view: &View, seat: SeatId) -> String {
    let own = view.battles.iter().filter(|seen| seen.battle.pairing.sides.contains(&seat));
    let results: Vec<_> = own.filter_map(|seen| Some(seen.progress.settlement()?.verdict)).collect();
    rules::digest(&(view.turn, view.resolution.is_some(), view.stage.is_over(), view.corrections, results))
}

fn has_sent_orders_after(view: &View, seat: SeatId, moment: Instant) -> bool {
    let sent = view.secrets(seat).and_then(|secrets| secrets.sheet.as_ref());
    view.resolution.is_none() && sent.is_some_and(|sent| sent.at >= moment)
}
