//! The admin's page of the site as a whole: whether it needs anything, its backups, and who may make campaigns.

use std::collections::BTreeMap;
use std::fs;
use std::path::Path;

use askama::Template;
use chrono::TimeDelta;
use rules::campaign::Instant;
use serde::Deserialize;

use crate::app::campaign_makers::{self, CampaignMakers};
use crate::app::{Account, FailedMessage, accounts, archive_uploads, delivery, downloads};
use crate::web::extractors::Admin;
use crate::web::form::multipart::FileField;
use crate::web::form::{ErrorFields, Tick};
use crate::web::request::RequestContext;
use crate::web::response::redirect;
use crate::web::{Response, html};
use crate::{urls, wording};

/// A daily backup may be made at any hour of its day.
const BACKUP_IS_LATE_AFTER: TimeDelta = TimeDelta::days(2);
const DOWNLOAD_IS_LATE_AFTER: TimeDelta = TimeDelta::days(30);
const LITTLE_FREE_MEGABYTES: u128 = 1_000;

#[derive(Template)]
#[template(path = "admin/status.html")]
struct StatusPage<'a> {
    cx: &'a RequestContext,
    last_backup: Option<Instant>,
    last_download: Option<Instant>,
    is_site_new: bool,
    sends_mail: bool,
    /// None if the database is not the site's own.
    free_megabytes: Option<u128>,
    failed_messages: Vec<FailedMessage>,
    people: Vec<Account>,
    makers: CampaignMakers,
}

pub async fn show(Admin(request, _): Admin) -> Response {
    let RequestContext { app, settings, .. } = &request;
    request.render(&StatusPage {
        cx: &request,
        last_backup: settings.backup_dir.as_deref().and_then(last_backup),
        last_download: downloads::last_backup(app).await?,
        is_site_new: archive_uploads::is_site_new(app).await?,
        sends_mail: request.sends_mail().await?,
        free_megabytes: settings.free_disk_bytes().map(|bytes| bytes / 1_000_000),
        failed_messages: delivery::failed_messages(app).await?,
        people: accounts::all(app).await?.into_iter().filter(|person| !person.admin).collect(),
        makers: campaign_makers::load(app).await?,
    })
}

fn last_backup(folder: &Path) -> Option<Instant> {
    let zips =
        fs::read_dir(folder).ok()?.flatten().filter(|file| file.path().extension().is_some_and(|end| end == "zip"));
    zips.filter_map(|file| file.metadata().ok()?.modified().ok()).max().map(Instant::from)
}

#[derive(Deserialize)]
#[serde(rename_all = "kebab-case")]
enum Action {
    Makers,
    Download,
    Restore,
}

#[derive(Deserialize, PartialEq)]
#[serde(rename_all = "kebab-case")]
enum Who {
    Anyone,
    Chosen,
}

#[derive(Deserialize)]
struct MakersForm {
    who: Who,
    #[serde(default)]
    chosen: BTreeMap<String, Tick>,
}

pub async fn post(Admin(request, admin): Admin) -> Response {
    let response = match request.posted.action()? {
        Action::Makers => choose_makers(&request).await,
        Action::Download => Ok(redirect(&urls::download(&downloads::ask(&request.app, &admin, None).await?))),
        Action::Restore => restore(&request).await,
    };
    request.or_redraw(response, |request| show(Admin(request, admin))).await
}

/// Also for whoever has the link that makes the first admin.
pub async fn restore(request: &RequestContext) -> Response {
    archive_uploads::restore(&request.app, request.file()?).await.map_err(FileField::locate)?;
    request.done("done-restored", urls::SIGN_IN)
}

async fn choose_makers(request: &RequestContext) -> Response {
    let MakersForm { who, chosen } = request.posted.read()?;
    let people = accounts::all(&request.app).await?.into_iter().map(|person| person.id);
    let chosen = people.filter(|id| chosen.get(&id.to_string()).is_some_and(|tick| tick.0)).collect();
    campaign_makers::save(&request.app, &CampaignMakers { only_chosen: who == Who::Chosen, chosen }).await?;
    request.done("done-saved", urls::STATUS)
}

impl StatusPage<'_> {
    fn who(&self) -> &'static str {
        if self.makers.only_chosen { "chosen" } else { "anyone" }
    }

    fn backup_is_late(&self) -> bool {
        self.last_backup.is_some_and(|made| self.cx.app.now() - made > BACKUP_IS_LATE_AFTER)
    }

    fn download_is_late(&self) -> bool {
        !self.is_site_new && self.last_download.is_none_or(|taken| self.cx.app.now() - taken > DOWNLOAD_IS_LATE_AFTER)
    }

    fn disk_is_filling(&self) -> bool {
        self.free_megabytes.is_some_and(|free| free < LITTLE_FREE_MEGABYTES)
    }
}
