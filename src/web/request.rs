//! One request: who makes it, in what language, and what they posted. Templates have it as `request`.

use rules::campaign::Ruleset;
use std::fmt::Display;
use std::rc::Rc;

use actix_web::HttpResponse;
use actix_web::web::Data;
use anyhow::Context;
use askama::Template;

use crate::app::requester::Requester;
use crate::app::uploads::Upload;
use crate::app::{Account, App, PageNumber, Token, mail_relay};
use crate::urls::{self, CampaignUrls};
use crate::web::error::{FieldError, FormError, WebError};
use crate::web::fields::Fields;
use crate::web::form::Form;
use crate::web::proxy::Origin;
use crate::web::response::{self, redirect};
use crate::web::{Response, Result, Settings, cookies};
use crate::wording::{Language, Line};

/// The fields that take long enough to write that an error page hands them back.
const LONG_FIELDS: [&str; 5] = ["report", "story", "reason", "note", "text"];

#[derive(Clone)]
pub struct RequestContext {
    pub app: Data<App>,
    pub settings: Data<Settings>,
    /// The language of the page.
    pub lang: Language,
    /// The language that was asked for, even on a page that does not have it.
    pub preferred: Language,
    pub requester: Requester,
    pub session: Option<Token>,
    /// Tells this browser from others, whether or not anyone is signed in on it.
    pub browser: Token,
    pub csrf: String,
    pub origin: Origin,
    pub path: String,
    pub query: Rc<Form>,
    pub posted: Rc<Form>,
    pub files: Vec<Upload>,
    /// The key of a message about what was just done.
    pub notice: Option<String>,
    /// Set while a page is drawn again because its form was refused.
    pub form_error: Option<FormError>,
    /// The value of the cookie [`cookies::VIEW_AS`].
    pub view_as: String,
}

impl RequestContext {
    /// Nobody's, and from nowhere.
    pub fn new(app: Data<App>, settings: Data<Settings>, lang: Language) -> RequestContext {
        RequestContext {
            app,
            settings,
            lang,
            preferred: lang,
            requester: Requester::default(),
            session: None,
            browser: Token::from(""),
            csrf: String::new(),
            origin: Origin::default(),
            path: String::new(),
            query: Rc::default(),
            posted: Rc::default(),
            files: Vec::new(),
            notice: None,
            form_error: None,
            view_as: String::new(),
        }
    }

    /// Lets base.html say `cx.request()` on any page, in a campaign or outside one.
    pub fn request(&self) -> &RequestContext {
        self
    }

    /// In a language that campaigns are translated into, worded for a campaign with these rules.
    pub fn for_campaign(self, rules: &Ruleset) -> RequestContext {
        RequestContext { lang: self.lang.for_campaigns().for_rules(rules), ..self }
    }

    pub fn account(&self) -> Option<&Account> {
        self.requester.account.as_ref()
    }

    /// Names whoever is here to the page's scripts, which keep each person's unsent typing and saved pages apart.
    pub fn person(&self) -> String {
        match (self.account(), &self.requester.device) {
            (Some(account), _) => format!("account {}", rules::digest(&account.name)),
            (None, Some(_)) => "guest".into(),
            (None, None) => "visitor".into(),
        }
    }

    /// A page's whole address, for use away from the site.
    pub fn link(&self, page: impl Display) -> String {
        format!("{}{page}", self.settings.public_url)
    }

    /// Whether the address is that page's, or that of one below it.
    pub fn is_under(&self, page: &str) -> bool {
        self.path.strip_prefix(page).is_some_and(|rest| rest.is_empty() || rest.starts_with('/'))
    }

    /// From a mail program's own button (RFC 8058). It has no cookie and follows no redirect: the link is its proof.
    pub fn is_one_click_unsubscribe(&self) -> bool {
        self.path.starts_with(&urls::unsubscribe("")) && self.posted.get("List-Unsubscribe") == "One-Click"
    }

    pub async fn sends_mail(&self) -> Result<bool> {
        Ok(self.settings.mailer.is_some() || mail_relay::load(&self.app).await?.is_some())
    }

    /// Of the long list that this page shows.
    pub fn page_number(&self) -> PageNumber {
        self.query.get("page").parse().unwrap_or(PageNumber::MIN)
    }

    pub fn sign_in_url(&self) -> String {
        urls::sign_in_then(&self.path)
    }

    /// The addresses of the campaign that this one is under, whether or not there is such a campaign.
    pub fn campaign_urls(&self) -> Option<CampaignUrls> {
        urls::slug_in(&self.path).map(CampaignUrls::new)
    }

    /// The secret link that this session's form with that [`Form::id`] makes. So the page that shows the link can be
    /// loaded again, though only the link's hash is stored.
    pub fn link_made_by(&self, form_id: &str) -> Result<Token> {
        Ok(self.session.as_ref().ok_or(WebError::SignIn)?.link_for(form_id))
    }

    /// For drawing the page's only form of that name.
    pub fn form(&self, name: &'static str) -> Fields<'_> {
        self.form_about(name, "")
    }

    /// For drawing one of several forms of that name.
    pub fn form_about(&self, name: &'static str, about: impl Display) -> Fields<'_> {
        Fields::new(name, about.to_string(), &self.posted, self.form_error.as_slice(), self.lang)
    }

    /// For a form that needs one.
    pub fn file(&self) -> Result<Upload> {
        Ok(self.files.first().cloned().ok_or(FieldError::NoFile.at("file"))?)
    }

    /// Why the posted form was refused.
    pub fn problem(&self) -> Option<Line> {
        self.form_error.as_ref().map(|error| error.explain(self.lang))
    }

    /// What was typed at length into a form that may no longer be on the page.
    pub fn typed_text(&self) -> Vec<&str> {
        let is_form_shown = self.form_error.as_ref().is_some_and(|error| error.field.is_some());
        if is_form_shown {
            return Vec::new();
        }
        LONG_FIELDS.iter().map(|field| self.posted.get(field)).filter(|text| !text.trim().is_empty()).collect()
    }

    pub fn has_typed_text(&self) -> bool {
        !self.typed_text().is_empty()
    }

    pub fn render(&self, page: &impl Template) -> Response {
        let status = self.form_error.as_ref().map(FormError::status).unwrap_or_default();
        Ok(response::html_page(status, page.render().context("cannot render a page")?))
    }

    /// Goes on to another page, which shows the message with the key `notice`.
    pub fn done(&self, notice: &'static str, to: &str) -> Response {
        debug_assert!(self.lang.has(notice), "there is no message {notice}");
        response::with_cookie(redirect(to), &cookies::new(self.origin, cookies::NOTICE, notice))
    }

    /// Adds the cookie of a new session to a response.
    pub fn signed_in(&self, session: &Token, response: HttpResponse) -> Response {
        response::with_cookie(response, &cookies::new(self.origin, cookies::SESSION, session))
    }

    /// Passes a response on, unless the form was refused: then `show` draws the page again, with the reason on it.
    pub async fn or_redraw(
        mut self,
        response: Response,
        show: impl AsyncFnOnce(RequestContext) -> Response,
    ) -> Response {
        let Err(WebError::Form(error)) = response else { return response };
        self.form_error = Some(error);
        show(self).await
    }
}
