//! The admin's list of accounts, with their one-time links.

use askama::Template;
use serde::Deserialize;

use crate::app::{Account, AccountId, AppError, LinkFor, SiteError, accounts, admins, mail};
use crate::urls;
use crate::web::Response;
use crate::web::error::Cause;
use crate::web::extractors::Admin;
use crate::web::form::{ErrorFields, Name};
use crate::web::request::RequestContext;
use crate::web::response::redirect;
use crate::web::share::ShareLink;

#[derive(Template)]
#[template(path = "admin/people.html")]
struct PeoplePage<'a> {
    cx: &'a RequestContext,
    people: Vec<Account>,
    /// Those whom this admin may not give a password link.
    out_of_reach: Vec<AccountId>,
    /// A link that has just been made, and for whom.
    issued: Option<(String, ShareLink)>,
}

pub async fn show(Admin(request, admin): Admin) -> Response {
    let app = &request.app;
    let token = request.link_made_by(request.query.get("link"))?;
    let issued = match accounts::find_link(app, &token).await {
        Ok(LinkFor::Password(account, _)) => {
            Some((account.name, ShareLink::new(request.settings.password_link(&token))))
        }
        Ok(LinkFor::FirstAdmin) | Err(AppError::Site(_)) => None,
        Err(error) => return Err(error.into()),
    };
    let out_of_reach = admins::out_of_reach(app, admin.id).await?;
    request.render(&PeoplePage { cx: &request, people: accounts::all(app).await?, out_of_reach, issued })
}

#[derive(Deserialize)]
#[serde(rename_all = "kebab-case")]
enum Action {
    Add,
    Reset,
}

#[derive(Deserialize)]
pub struct PersonForm {
    pub name: Name,
}

impl ErrorFields for PersonForm {
    fn field_for(cause: Cause) -> Option<impl Into<String>> {
        matches!(cause, Cause::Site(SiteError::NameTaken)).then_some("name")
    }
}

pub async fn post(Admin(request, admin): Admin) -> Response {
    let response = issue(&request).await.map_err(PersonForm::locate);
    request.or_redraw(response, |request| show(Admin(request, admin))).await
}

async fn issue(request: &RequestContext) -> Response {
    let PersonForm { name: Name(name) } = request.posted.read()?;
    let id = request.posted.id(&name);
    let link = request.link_made_by(&id)?;
    match request.posted.action()? {
        Action::Add => accounts::add_person(&request.app, &name, &link).await?,
        Action::Reset => mail::issue_password_link(&request.app, &name, request.account(), &link).await?,
    }
    Ok(redirect(&format!("{}?link={id}", urls::PEOPLE)))
}
