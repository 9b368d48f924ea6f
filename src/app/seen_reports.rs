//! A side's time to object to a report begins when the report reaches it (B6).

use rules::campaign::BattleId;

use super::{App, Result};
use crate::app::access::{self, CampaignAccess};
use crate::app::commands;
use crate::app::requester::Requester;

/// The reports that a page or an e-mail is about to show somebody for the first time.
#[must_use]
pub struct SeenReports {
    slug: String,
    requester: Requester,
    /// By battle and revision.
    reports: Vec<(BattleId, i32)>,
}

impl CampaignAccess {
    /// Makes the view say what will be true once the viewer has seen the reports of all battles, or of `only` one.
    pub fn see_reports(&mut self, only: Option<BattleId>) -> SeenReports {
        let mut reports = self.view.unseen_reports();
        reports.retain(|&(id, _)| !self.info.archived && only.is_none_or(|only| only == id));
        if let Some(member) = self.view.viewer.member.filter(|_| !reports.is_empty()) {
            let mut campaign = self.loaded.campaign.clone();
            campaign.note_reports_seen(member, &reports, self.view.now);
            self.view = campaign.view(self.view.viewer, self.view.now);
        }
        SeenReports { slug: self.row.slug.clone(), requester: self.requester.clone(), reports }
    }
}

pub async fn record_seen(app: &App, SeenReports { slug, requester, reports }: SeenReports) -> Result<()> {
    if reports.is_empty() {
        return Ok(());
    }
    let access = access::enter_unchecked(app, &slug, requester).await?;
    let mut locked = commands::lock(app, &access, &access.requester).await?;
    let Some(member) = locked.row.member else { return Ok(()) };
    locked.campaign.note_reports_seen(member, &reports, locked.now);
    locked.save().await?;
    locked.commit().await
}
