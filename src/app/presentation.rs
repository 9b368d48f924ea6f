//! Changing a campaign's introduction, its cover and its armies' badges.

use rules::campaign::{RuleError, SeatId, Viewer};

use crate::app::access::CampaignAccess;
use crate::app::uploads::{self, Upload};
use crate::app::{App, Result, Token, commands};
use crate::store;

const MAX_COVER_SIDE: u32 = 1_200;
const MAX_BADGE_SIDE: u32 = 480;

/// `shown` is the digest of the text that the form was drawn with.
pub async fn set_introduction(app: &App, access: &CampaignAccess, shown: &str, text: String) -> Result<()> {
    let mut locked = commands::lock_as_curator(app, access).await?;
    let stored = store::presentation::load(&mut locked.tx, locked.row.id).await?.introduction;
    let text = rules::text::merge_edit(shown, text, stored).ok_or(RuleError::Stale)?;
    store::presentation::set_introduction(&mut locked.tx, locked.row.id, &text).await?;
    locked.save().await?;
    locked.commit().await
}

/// The cover is the curators'. A badge is its army's, but any curator may remove it.
pub fn check_allowed(viewer: Viewer, seat: Option<SeatId>, is_removal: bool) -> Result<()> {
    match seat {
        None if !viewer.curator => Err(RuleError::NotCurator.into()),
        Some(seat) if !(viewer.may_act_for(seat) || (viewer.curator && is_removal)) => {
            Err(RuleError::NotYourSeat.into())
        }
        _ => Ok(()),
    }
}

/// The badge of a `seat`, or with None the cover. No `file` removes it.
pub async fn set_picture(app: &App, access: &CampaignAccess, seat: Option<SeatId>, file: Option<Upload>) -> Result<()> {
    check_allowed(access.view.viewer, seat, file.is_none())?;
    let side = if seat.is_some() { MAX_BADGE_SIDE } else { MAX_COVER_SIDE };
    let picture = match file {
        Some(file) => Some(uploads::read_picture(app, file, side, None).await?),
        None => None,
    };

    let mut locked = commands::lock(app, access, &access.requester).await?;
    check_allowed(locked.campaign.viewer(locked.row.member), seat, picture.is_none())?;
    if seat.is_some_and(|seat| !locked.campaign.players.contains_key(&seat)) {
        return Err(RuleError::NoSuchThing.into());
    }
    let id = locked.row.id;
    let key = picture.is_some().then(|| Token::random().to_string());
    if let Some((key, picture)) = key.as_ref().zip(picture) {
        store::pictures::insert(&mut locked.tx, id, key, &picture).await?;
    }
    store::presentation::set_picture(&mut locked.tx, id, seat, key.as_deref()).await?;
    store::pictures::sweep(&mut locked.tx, id).await?;
    locked.save().await?;
    locked.commit().await
}
