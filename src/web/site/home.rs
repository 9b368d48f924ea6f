//! The list of campaigns.

use askama::Template;

use crate::app::access::{self, CampaignAccess};
use crate::app::fleet::{GameSummary, lobby};
use crate::app::{ListPage, Removal, campaign_makers, removals};
use crate::urls::{self, Page};
use crate::web::campaign::context::CampaignContext;
use crate::web::request::RequestContext;
use crate::web::{Response, Result, assets, html};
use crate::wording::{self, NextStep};

#[derive(Template)]
#[template(path = "site/home.html")]
struct HomePage<'a> {
    cx: &'a RequestContext,
    /// It lists the campaigns in the archive, and nothing else.
    is_archive: bool,
    has_archive: bool,
    may_make: bool,
    /// All that the viewer is in, for what they have to do.
    own: Vec<CampaignContext>,
    listed: ListPage<CampaignContext>,
    /// The games of Last Fleet that wait for the viewer.
    games: Vec<GameSummary>,
    removals: Vec<Removal>,
}

pub async fn show(request: RequestContext) -> Response {
    let (app, account) = (&request.app, request.account());
    let as_guest = access::guest_campaigns(app, account, &request.browser).await?;
    let listed = listed(&request, &as_guest, false).await?;
    let own: Vec<_> = as_guest.into_iter().chain(access::own_campaigns(app, account).await?).collect();

    let mut removals = removals::recent(app, account, &request.browser).await?;
    removals.retain(|removal| own.iter().all(|access| access.info.slug != removal.slug));
    let (mut games, may_make) = match account {
        Some(own) => (lobby::visible_games(app, account).await?, campaign_makers::is_one(app, own).await?),
        None => (Vec::new(), false),
    };
    games.retain(|game| game.awaits);
    let has_archive = own.iter().any(|access| access.info.archived) || access::any_archived(app, account).await?;
    let own = own.into_iter().map(|access| CampaignContext::new(access, request.clone())).collect();
    request.render(&HomePage { cx: &request, is_archive: false, has_archive, may_make, own, listed, games, removals })
}

pub async fn archive(request: RequestContext) -> Response {
    let as_guest = access::guest_campaigns(&request.app, request.account(), &request.browser).await?;
    request.render(&HomePage {
        cx: &request,
        is_archive: true,
        has_archive: false,
        may_make: false,
        own: Vec::new(),
        listed: listed(&request, &as_guest, true).await?,
        games: Vec::new(),
        removals: Vec::new(),
    })
}

/// Those that the browser plays in by a guest's link come first, on the first page.
async fn listed(
    request: &RequestContext,
    as_guest: &[CampaignAccess],
    archived: bool,
) -> Result<ListPage<CampaignContext>> {
    let mut page = access::listed_campaigns(&request.app, request.account(), archived, request.page_number()).await?;
    page.entries.retain(|listed| as_guest.iter().all(|own| own.info.slug != listed.info.slug));
    if page.newer().is_none() {
        page.entries.splice(..0, as_guest.iter().filter(|own| own.info.archived == archived).cloned());
    }
    Ok(page.map(|access| CampaignContext::new(access, request.clone())))
}

impl HomePage<'_> {
    fn title(&self) -> &'static str {
        if self.is_archive { "archive-title" } else { "nav-campaigns" }
    }

    /// Across all campaigns, the soonest first.
    fn to_do(&self) -> Vec<(&CampaignContext, NextStep)> {
        let steps = self.own.iter().flat_map(|cx| cx.next_steps().to_do().into_iter().map(move |step| (cx, step)));
        let mut steps: Vec<_> = steps.collect();
        steps.sort_by_key(|(_, step)| (!step.awaited, step.until.is_none(), step.until));
        steps
    }
}
