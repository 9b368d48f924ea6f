//! The draft of a summary, which closes the turn when it is published.

use askama::Template;
use rules::campaign::TeamId;
use rules::campaign::{CloseDraft, SeatId, SettledBy, TurnCommand};
use serde::Deserialize;

use crate::urls::Page;
use crate::web::campaign::context::{CampaignContext, Curator};
use crate::web::form::{AsSent, LongText, Optional, Picked};
use crate::web::{Response, html, markdown};
use crate::wording;

#[derive(Template)]
#[template(path = "desk/summary.html")]
struct SummaryPage<'a> {
    cx: &'a CampaignContext,
    draft: CloseDraft,
}

pub async fn show(Curator(cx): Curator) -> Response {
    match cx.access.close_draft() {
        Some(draft) => cx.render(&SummaryPage { cx: &cx, draft }),
        None => cx.moved_on(cx.urls.page(Page::Desk)),
    }
}

#[derive(Deserialize)]
struct CloseForm {
    /// Of the draft that the curator has looked at.
    digest: AsSent,
    winner: Optional<Picked<TeamId>>,
    story: LongText,
}

pub async fn post(Curator(cx): Curator) -> Response {
    if cx.posted().is_preview() && cx.access.close_draft().is_some() {
        return show(Curator(cx)).await;
    }
    let response = close(&cx).await;
    cx.or_redraw(response, |cx| show(Curator(cx))).await
}

async fn close(cx: &CampaignContext) -> Response {
    let CloseForm { digest, winner, story } = cx.posted().read()?;
    let ends = cx.access.close_draft().is_some_and(|draft| draft.ends);
    cx.execute_in_turn(TurnCommand::Close { digest: digest.0, story: story.0, winner: winner.0 }).await?;
    cx.done("done-closed", &if ends { cx.urls.page(Page::Victory) } else { cx.urls.chapter(&cx.view().turn) })
}

impl SummaryPage<'_> {
    /// The players' written reports, as far as this curator may read them.
    fn reports(&self) -> Vec<(SeatId, &str)> {
        let view = self.cx.view();
        let reports = view
            .players
            .keys()
            .filter_map(|&seat| Some((seat, view.secrets(seat)?.sheet.as_ref()?.sheet.report.as_str())));
        reports.filter(|(_, report)| !report.is_empty()).collect()
    }

    fn unplayed(&self) -> usize {
        self.draft.closing.results.iter().filter(|fought| fought.settlement.by == SettledBy::Deadline).count()
    }

    fn winner_code(&self, winner: &Option<TeamId>) -> String {
        winner.map(|team| team.to_string()).unwrap_or_default()
    }
}
