//! A request to one campaign. Permission is a parameter: a handler that takes [`Curator`] runs only for a curator.

use std::borrow::Cow;
use std::pin::Pin;

use actix_web::dev::Payload;
use actix_web::{FromRequest, HttpRequest};
use askama::Template;
use rules::campaign::{BattleId, Command, SeatId, TeamId, TurnCommand, TurnNumber, View};

use crate::app::access::{self, CampaignAccess};
use crate::app::{App, AppError, Removal, SiteError, commands, removals, seen_reports};
use crate::urls::CampaignUrls;
use crate::web::error::{Cause, WebError};
use crate::web::form::Form;
use crate::web::request::RequestContext;
use crate::web::response::redirect;
use crate::web::{Response, Result, extractors};
use crate::wording::{Language, NextSteps, Words};

/// Anyone who may see the campaign. Templates have it as `cx`.
#[derive(Clone)]
pub struct CampaignContext {
    pub request: RequestContext,
    pub access: CampaignAccess,
    pub lang: Language,
    pub urls: CampaignUrls,
}

/// Anyone who has joined the campaign.
pub struct Member(pub CampaignContext);

pub struct Curator(pub CampaignContext);

impl CampaignContext {
    pub fn new(access: CampaignAccess, request: RequestContext) -> CampaignContext {
        let request = request.for_campaign(&access.view.rules);
        CampaignContext { lang: request.lang, urls: CampaignUrls::new(&access.info.slug), request, access }
    }

    /// For base.html, which serves pages outside a campaign too.
    pub fn request(&self) -> &RequestContext {
        &self.request
    }

    pub fn app(&self) -> &App {
        &self.request.app
    }

    pub fn posted(&self) -> &Form {
        &self.request.posted
    }

    /// What this person may know of the campaign.
    pub fn view(&self) -> &View {
        &self.access.view
    }

    pub fn words(&self) -> Words<'_> {
        Words::new(self.lang, self.view())
    }

    pub fn next_steps(&self) -> NextSteps<'_> {
        NextSteps::new(&self.lang, &self.access)
    }

    /// What is made to be passed round shows only what a visitor sees (S5).
    pub fn for_visitor(&self) -> CampaignContext {
        let mut cx = self.clone();
        cx.access.view_as_visitor();
        cx
    }

    /// With the names that locations had in a turn (S7).
    pub fn in_turn(&self, turn: &TurnNumber) -> Cow<'_, CampaignContext> {
        let mut cx = Cow::Borrowed(self);
        if let Cow::Owned(view) = self.view().in_turn(*turn) {
            cx.to_mut().access.view = view;
        }
        cx
    }

    /// For a page that shows the reports of all battles, or of `only` one: the viewer's time to object begins (B6).
    pub async fn show_reports(&mut self, only: Option<BattleId>) -> Result<()> {
        let reports = self.access.see_reports(only);
        Ok(seen_reports::record_seen(self.app(), reports).await?)
    }

    /// With no teams, that is its one army's page.
    pub fn team_url(&self, team: &TeamId) -> String {
        match self.view().teams.get(team).filter(|_| !self.view().rules.has_teams()) {
            Some(alone) => self.urls.seat(&alone.seats[0]),
            None => self.urls.team(team),
        }
    }

    /// A seat from an address, if the campaign has it.
    pub fn seat(&self, seat: SeatId) -> Result<SeatId> {
        self.view().players.contains_key(&seat).then_some(seat).ok_or(WebError::NotFound)
    }

    /// The error for somebody who is not let in: a visitor may only need to sign in.
    pub fn access_error(&self) -> WebError {
        match (self.access.info.viewing_as, self.request.account(), self.view().viewer.member) {
            (Some(_), ..) => WebError::ViewingAs,
            (None, None, None) => WebError::SignIn,
            _ => WebError::Forbidden,
        }
    }

    pub async fn execute(&self, command: Command) -> Result<()> {
        Ok(commands::execute(self.app(), &self.access, command).await?)
    }

    /// It is refused unless the campaign is still in the turn that the posted form was drawn in.
    pub async fn execute_in_turn(&self, command: TurnCommand) -> Result<()> {
        self.execute(Command::InTurn(self.posted().turn()?, command)).await
    }

    pub fn render(&self, page: &impl Template) -> Response {
        self.request.render(page)
    }

    /// Goes on to another page, which shows the message with the key `notice`.
    pub fn done(&self, notice: &'static str, to: &str) -> Response {
        self.request.done(notice, to)
    }

    /// Back to the same page, which says "Saved".
    pub fn saved(&self) -> Response {
        self.done("done-saved", &self.request.path)
    }

    /// For a page whose moment has passed: on to another, unless there is a refused form to explain.
    pub fn moved_on(&self, instead: String) -> Response {
        match &self.request.form_error {
            Some(error) => Err(error.clone().into()),
            None => Ok(redirect(&instead)),
        }
    }

    /// As [`RequestContext::or_redraw`], with the campaign loaded again: a form is often refused because it has changed.
    pub async fn or_redraw(self, response: Response, show: impl AsyncFnOnce(CampaignContext) -> Response) -> Response {
        let slug = self.access.info.slug;
        self.request.or_redraw(response, async |request| show(enter(request, &slug).await?).await).await
    }
}

async fn enter(request: RequestContext, slug: &str) -> Result<CampaignContext> {
    let mut access = match access::enter(&request.app, slug, request.requester.clone()).await {
        Err(AppError::NotFound) => {
            let removal = recent_removal(&request, slug).await?.ok_or(WebError::NotFound)?;
            return Err(Cause::Site(SiteError::Removed { replaced: removal.replaced }).into());
        }
        entered => entered?,
    };
    if let Some(seat) = request.view_as.strip_prefix(&format!("{slug}.")).and_then(|seat| seat.parse().ok()) {
        access.view_as(seat);
    }
    Ok(CampaignContext::new(access, request))
}

/// Whether that campaign has lately removed the person who is looking.
pub async fn recent_removal(request: &RequestContext, slug: &str) -> Result<Option<Removal>> {
    if request.account().is_none() && request.requester.device.is_none() {
        return Ok(None);
    }
    let removals = removals::recent(&request.app, request.account(), &request.browser).await?;
    Ok(removals.into_iter().find(|removal| removal.slug == slug && !removal.campaign_deleted))
}

type Extraction<T> = Pin<Box<dyn Future<Output = Result<T>>>>;

fn extract<T: 'static>(
    http: &HttpRequest,
    is_allowed: fn(&View) -> bool,
    wrap: fn(CampaignContext) -> T,
) -> Extraction<T> {
    let request = extractors::context(http);
    let slug = http.match_info().query("slug").to_owned();
    Box::pin(async move {
        let cx = enter(request?, &slug).await?;
        if is_allowed(cx.view()) { Ok(wrap(cx)) } else { Err(cx.access_error()) }
    })
}

impl FromRequest for CampaignContext {
    type Error = WebError;
    type Future = Extraction<CampaignContext>;

    fn from_request(http: &HttpRequest, _: &mut Payload) -> Self::Future {
        extract(http, |_| true, |cx| cx)
    }
}

impl FromRequest for Member {
    type Error = WebError;
    type Future = Extraction<Member>;

    fn from_request(http: &HttpRequest, _: &mut Payload) -> Self::Future {
        extract(http, |view| view.viewer.member.is_some(), Member)
    }
}

impl FromRequest for Curator {
    type Error = WebError;
    type Future = Extraction<Curator>;

    fn from_request(http: &HttpRequest, _: &mut Payload) -> Self::Future {
        extract(http, |view| view.viewer.curator, Curator)
    }
}
