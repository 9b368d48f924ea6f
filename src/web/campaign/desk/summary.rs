//! The draft of a summary, which closes the turn when it is published.

use askama::Template;

use crate::rules::campaign::{CloseDraft, SeatId, SettledBy, Step};
use crate::web::Answer;
use crate::web::scene::{Curator, Scene};

#[derive(Template)]
#[template(path = "desk/summary.html")]
struct SummaryPage<'a> {
    v: &'a Scene,
    draft: CloseDraft,
}

pub async fn show(Curator(scene): Curator) -> Answer {
    match scene.access.close_draft() {
        Some(draft) => scene.render(&SummaryPage { v: &scene, draft }),
        None => scene.gone("/desk"),
    }
}

pub async fn post(Curator(scene): Curator) -> Answer {
    if scene.posted.checked("look") && scene.access.close_draft().is_some() {
        return show(Curator(scene)).await;
    }
    let answer = close(&scene).await;
    scene.or_again(answer, |scene| show(Curator(scene))).await
}

async fn close(scene: &Scene) -> Answer {
    let form = &scene.posted;
    let ends = scene.access.close_draft().is_some_and(|draft| draft.ends);
    let winner = form.optional("winner")?.map(SeatId);
    scene.step(Step::Close { digest: form.get("digest").into(), story: form.text("story")?, winner }).await?;
    let page = if ends { "/victory".into() } else { format!("/chronicle/{}", scene.view().turn) };
    scene.done("done-closed", &scene.url(page))
}

impl SummaryPage<'_> {
    /// The players' written reports, as far as this curator may read them.
    fn reports(&self) -> Vec<(SeatId, &str)> {
        let view = self.v.view();
        let reports = view
            .players
            .keys()
            .filter_map(|&seat| Some((seat, view.secrets(seat)?.sheet.as_ref()?.sheet.report.as_str())));
        reports.filter(|(_, report)| !report.is_empty()).collect()
    }

    fn unplayed(&self) -> usize {
        self.draft.closing.results.iter().filter(|fought| fought.settlement.by == SettledBy::Deadline).count()
    }

    fn winner_code(&self, winner: &Option<SeatId>) -> String {
        winner.map(|seat| seat.to_string()).unwrap_or_default()
    }
}
