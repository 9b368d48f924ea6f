//! Looking at a campaign.

use std::sync::Arc;

use maps::{Drawing, OutlineDigests};
use rules::campaign::{AutopilotBlocker, CloseDraft, Draft, MemberId, Order, SeatId, View, Viewer};

use super::cache::LoadedCampaign;
use super::{Account, App, AppError, ListPage, PageNumber, Presentation, Result, SiteError, Token};
use crate::app::requester::Requester;
use crate::app::{commands, scheduler};
use crate::store;
use crate::store::directory::CampaignRow;

/// One person's way into one campaign, and their view of it.
#[derive(Clone)]
pub struct CampaignAccess {
    pub view: View,
    pub info: CampaignInfo,
    pub(super) requester: Requester,
    pub(super) row: CampaignRow,
    pub(super) loaded: Arc<LoadedCampaign>,
}

/// A campaign's place on the site.
#[derive(Clone)]
pub struct CampaignInfo {
    pub slug: String,
    pub name: String,
    pub public: bool,
    /// It can be read, and not changed.
    pub archived: bool,
    /// For curators only.
    pub invitation: Option<String>,
    /// The viewer came in by a seat's link.
    pub by_link: bool,
    /// The author of each letter that the viewer has not read.
    pub unread: Vec<MemberId>,
    /// The view is that seat's, lent to a curator.
    pub viewing_as: Option<SeatId>,
}

impl CampaignAccess {
    /// Does nothing unless the viewer sees all. The lent view is no member's, so it can change nothing.
    pub fn view_as(&mut self, seat: SeatId) {
        if self.view.viewer.sees_all() && self.view.players.contains_key(&seat) {
            self.view = self.loaded.campaign.view(Viewer { seat: Some(seat), ..Viewer::default() }, self.view.now);
            self.info.invitation = None;
            self.info.viewing_as = Some(seat);
            self.info.unread.clear();
        }
    }

    /// What is made to be passed round shows only what a visitor sees, whoever asks for it (S5).
    pub fn view_as_visitor(&mut self) {
        self.view = self.loaded.campaign.view(Viewer::default(), self.view.now);
    }

    pub fn drawing(&self) -> &Drawing {
        &self.loaded.map.drawing
    }

    /// They change whenever the outlines of that name in [`CampaignAccess::drawing`] do.
    pub fn outline_digests(&self) -> &OutlineDigests {
        &self.loaded.map.digests
    }

    pub fn presentation(&self) -> &Presentation {
        &self.loaded.presentation
    }

    pub fn draft(&self) -> Option<Draft> {
        self.loaded.campaign.draft_for(self.view.viewer, self.view.now)
    }

    pub fn close_draft(&self) -> Option<CloseDraft> {
        self.loaded.campaign.close_draft_for(self.view.viewer, self.view.now)
    }

    /// For a curator: why autopilot has let a deadline pass.
    pub fn autopilot_blocker(&self) -> Option<AutopilotBlocker> {
        self.view.viewer.curator.then(|| self.loaded.campaign.autopilot_blocker(self.view.now)).flatten()
    }

    /// The view with the rules that await the next turn in place of those in force, for reading them.
    pub fn use_next_rules(&mut self) {
        self.view.rules = Arc::new(self.view.latest_rules().clone());
    }

    pub fn offered_order(&self, seat: SeatId) -> Option<Order> {
        self.loaded.campaign.offered_order(self.view.viewer, seat, self.view.now)
    }
}

/// To an outsider, a members-only campaign does not exist.
pub async fn enter(app: &App, slug: &str, mut requester: Requester) -> Result<CampaignAccess> {
    let row = match requester.found.take().filter(|found| found.slug == slug) {
        Some(found) => found,
        None => requester.row(&mut *app.pool.acquire().await?, slug).await?,
    };
    if !row.public && row.member.is_none() {
        return Err(AppError::NotFound);
    }
    enter_and_catch_up(app, row, requester).await
}

/// An invitation shows its campaign even if that is for members only.
pub async fn enter_by_invitation(app: &App, invitation: &Token, requester: Requester) -> Result<CampaignAccess> {
    let slug = store::directory::slug_of_invitation(&app.pool, &invitation.to_string()).await?;
    let access = enter_unchecked(app, &slug.ok_or(SiteError::LinkExpired)?, requester).await?;
    if access.info.archived { Err(SiteError::Archived.into()) } else { Ok(access) }
}

pub(super) async fn enter_unchecked(app: &App, slug: &str, requester: Requester) -> Result<CampaignAccess> {
    let row = requester.row(&mut *app.pool.acquire().await?, slug).await?;
    enter_and_catch_up(app, row, requester).await
}

/// Those that an account is a member of, the latest first.
pub async fn own_campaigns(app: &App, account: Option<&Account>) -> Result<Vec<CampaignAccess>> {
    let Some(own) = account else { return Ok(Vec::new()) };
    let rows = store::directory::joined_by(&app.pool, own.id).await?;
    enter_each(app, rows.into_iter().rev(), account).await
}

/// An account's own and then the public ones: those in the archive, or those that are not.
pub async fn listed_campaigns(
    app: &App,
    account: Option<&Account>,
    archived: bool,
    page: PageNumber,
) -> Result<ListPage<CampaignAccess>> {
    let rows = store::directory::open_to(&app.pool, account.map(|account| account.id), archived, page).await?;
    Ok(rows.with(enter_each(app, rows.entries.iter().cloned(), account).await?))
}

pub async fn any_archived(app: &App, account: Option<&Account>) -> Result<bool> {
    Ok(store::directory::any_archived(&app.pool, account.map(|account| account.id)).await?)
}

async fn enter_each(
    app: &App,
    rows: impl IntoIterator<Item = CampaignRow>,
    account: Option<&Account>,
) -> Result<Vec<CampaignAccess>> {
    let mut campaigns = Vec::new();
    for row in rows {
        campaigns.push(enter_and_catch_up(app, row, Requester::signed_in_as(account.cloned())).await?);
    }
    Ok(campaigns)
}

/// Those that a browser plays in by a guest's link, and that its account is no member of.
pub async fn guest_campaigns(app: &App, account: Option<&Account>, browser: &Token) -> Result<Vec<CampaignAccess>> {
    guest_campaigns_by_hash(app, account, &browser.hash()).await
}

pub(super) async fn guest_campaigns_by_hash(
    app: &App,
    account: Option<&Account>,
    browser_hash: &[u8],
) -> Result<Vec<CampaignAccess>> {
    let mut campaigns = Vec::new();
    for seat in store::seat_links::open_on(&app.pool, browser_hash).await? {
        let account = account.map(|account| account.id);
        let row = store::requesters::by_account_or_device(
            &mut *app.pool.acquire().await?,
            account,
            &seat.device_hash,
            &seat.slug,
        )
        .await?;
        if let Some(row) = row.filter(|row| row.by_link) {
            campaigns.push(load_view(app, row, Requester::default()).await?);
        }
    }
    Ok(campaigns)
}

/// Whoever first looks at a result that silence has confirmed sets its dice rolling.
async fn enter_and_catch_up(app: &App, row: CampaignRow, requester: Requester) -> Result<CampaignAccess> {
    let access = load_view(app, row, requester).await?;
    if access.info.archived || !access.loaded.campaign.has_unapplied_results(access.view.now) {
        return Ok(access);
    }
    scheduler::make_up_for_outage(app).await?;
    let mut locked = commands::lock(app, &access, &access.requester).await?;
    let records = locked.campaign.catch_up(locked.now);
    locked.record(records).await?;
    locked.commit().await?;
    let row = access.requester.row(&mut *app.pool.acquire().await?, &access.row.slug).await?;
    load_view(app, row, access.requester).await
}

pub(super) async fn load_view(app: &App, row: CampaignRow, requester: Requester) -> Result<CampaignAccess> {
    let loaded = app.campaigns.load(&app.pool, row.id, row.version).await?;
    let view = loaded.campaign.view(loaded.campaign.viewer(row.member), loaded.archived_at.unwrap_or(app.now()));
    let info = CampaignInfo {
        slug: row.slug.clone(),
        name: row.name.clone(),
        public: row.public,
        archived: loaded.archived_at.is_some(),
        invitation: view.viewer.curator.then(|| row.invitation.clone()),
        by_link: row.by_link,
        unread: row.unread.clone(),
        viewing_as: None,
    };
    Ok(CampaignAccess { view, info, requester, row, loaded })
}
