//! The admin's page about one campaign: exporting it, the archive, and deleting it. It shows nothing from inside.

use actix_web::web::Path;
use askama::Template;
use rules::text::look_alike;
use serde::Deserialize;

use crate::app::campaign_list::{self, ListedCampaign};
use crate::app::{Account, downloads, import};
use crate::urls::{self, CampaignUrls, Page};
use crate::web::Response;
use crate::web::error::FieldError;
use crate::web::extractors::Admin;
use crate::web::form::Name;
use crate::web::request::RequestContext;
use crate::web::response::redirect;
use crate::web::share::ShareLink;

#[derive(Template)]
#[template(path = "admin/campaign.html")]
struct CampaignPage<'a> {
    cx: &'a RequestContext,
    campaign: ListedCampaign,
    /// Just after an import: the accounts that it made, each with its password link.
    newcomers: Vec<(String, ShareLink)>,
}

pub async fn show(Admin(request, _): Admin, slug: Path<String>) -> Response {
    let campaign = campaign_list::find(&request.app, &slug).await?;
    let newcomers = match request.query.find("links") {
        Some(id) => import::newcomers(&request.app, &slug, &request.link_made_by(id)?).await?,
        None => Vec::new(),
    };
    let with_link = |(name, token)| (name, ShareLink::new(request.settings.password_link(&token)));
    request.render(&CampaignPage { cx: &request, campaign, newcomers: newcomers.into_iter().map(with_link).collect() })
}

#[derive(Deserialize)]
#[serde(rename_all = "kebab-case")]
enum Action {
    Export,
    Archive,
    Unarchive,
    Delete,
}

#[derive(Deserialize)]
struct DeleteForm {
    name: Name,
}

pub async fn post(Admin(request, admin): Admin, slug: Path<String>) -> Response {
    let response = act(&request, &admin, &slug).await;
    request.or_redraw(response, |request| show(Admin(request, admin), slug)).await
}

async fn act(request: &RequestContext, admin: &Account, slug: &str) -> Response {
    let RequestContext { app, posted, path, .. } = request;
    match posted.action()? {
        Action::Export => Ok(redirect(&urls::download(&downloads::ask(app, admin, Some(slug)).await?))),
        Action::Archive => {
            campaign_list::set_archived(app, admin, slug, true).await?;
            request.done("done-archived", path)
        }
        Action::Unarchive => {
            campaign_list::set_archived(app, admin, slug, false).await?;
            request.done("done-unarchived", path)
        }
        Action::Delete => {
            let DeleteForm { name } = posted.read()?;
            if !look_alike(&name.0, &campaign_list::find(app, slug).await?.name) {
                return Err(FieldError::NotTheName.at("name").into());
            }
            campaign_list::delete(app, slug).await?;
            request.done("done-campaign-deleted", urls::ALL_CAMPAIGNS)
        }
    }
}
