//! The forms for a campaign's cover and for an army's badge.

use rules::campaign::SeatId;

use crate::app::presentation;
use crate::web::campaign::context::CampaignContext;

use crate::web::form::ErrorFields;
use crate::web::form::multipart::FileField;
use crate::web::{Response, confirm};

/// The badge of a `seat`, or with None the cover.
pub async fn upload(cx: &CampaignContext, seat: Option<SeatId>) -> Response {
    presentation::check_allowed(cx.view().viewer, seat, false)?;

    presentation::set_picture(cx.app(), &cx.access, seat, Some(cx.request.file()?)).await.map_err(FileField::locate)?;
    cx.saved()
}

pub async fn remove(cx: &CampaignContext, seat: Option<SeatId>) -> Response {
    presentation::check_allowed(cx.view().viewer, seat, true)?;
    if let Some(page) = confirm::ask(cx, confirm::question(cx, "remove-picture", ""))? {
        return Ok(page);
    }
    presentation::set_picture(cx.app(), &cx.access, seat, None).await?;
    cx.done("done-removed", &cx.request.path)
}
