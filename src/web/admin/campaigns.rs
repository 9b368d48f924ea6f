//! The admin's list of all campaigns, and importing one.

use askama::Template;
use serde::Deserialize;

use crate::app::campaign_list::{self, ListedCampaign};
use crate::app::{Account, ListPage, SiteError, archive_uploads};
use crate::web::Response;
use crate::web::error::Cause;
use crate::web::extractors::Admin;
use crate::web::form::{Caption, ErrorFields, Tick};
use crate::web::request::RequestContext;
use crate::{urls, wording};

#[derive(Template)]
#[template(path = "admin/campaigns.html")]
struct CampaignsPage<'a> {
    cx: &'a RequestContext,
    campaigns: ListPage<ListedCampaign>,
}

pub async fn show(Admin(request, _): Admin) -> Response {
    let campaigns = campaign_list::all(&request.app, request.page_number()).await?;
    request.render(&CampaignsPage { cx: &request, campaigns })
}

#[derive(Deserialize)]
struct ImportForm {
    slug: Caption,
    same_people: Tick,
}

impl ErrorFields for ImportForm {
    fn field_for(cause: Cause) -> Option<impl Into<String>> {
        match cause {
            Cause::Site(SiteError::Archive(_)) => Some("file"),
            Cause::Site(SiteError::SlugTaken) => Some("slug"),
            _ => None,
        }
    }
}

pub async fn post(Admin(request, admin): Admin) -> Response {
    let response = import(&request, &admin).await.map_err(ImportForm::locate);
    request.or_redraw(response, |request| show(Admin(request, admin))).await
}

async fn import(request: &RequestContext, admin: &Account) -> Response {
    let ImportForm { slug, same_people } = request.posted.read()?;
    let slug = Some(slug.0.as_str()).filter(|slug| !slug.is_empty());
    let id = request.posted.id("import");
    let links = request.link_made_by(&id)?;
    let slug = archive_uploads::import(&request.app, admin, request.file()?, slug, same_people.0, &links).await?;
    request.done("done-campaign-imported", &format!("{}?links={id}", urls::listed_campaign(&slug)))
}
