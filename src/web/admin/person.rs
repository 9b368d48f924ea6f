//! The admin's page about one account: its name, whether it is an admin, and deleting it.

use actix_web::web::Path;
use askama::Template;
use serde::Deserialize;

use super::people::PersonForm;
use crate::app::account_changes::{self, DeletionEffects};
use crate::app::{Account, accounts, admins};
use crate::urls;
use crate::web::Response;
use crate::web::confirm::SureForm;
use crate::web::extractors::Admin;
use crate::web::form::ErrorFields;
use crate::web::request::RequestContext;

#[derive(Template)]
#[template(path = "admin/person.html")]
struct PersonPage<'a> {
    cx: &'a RequestContext,
    person: Account,
    is_self: bool,
    may_dismiss: bool,
    effects: DeletionEffects,
}

pub async fn show(Admin(request, admin): Admin, number: Path<String>) -> Response {
    let app = &request.app;
    let person = accounts::numbered(app, &number).await?;
    request.render(&PersonPage {
        cx: &request,
        is_self: person.id == admin.id,
        may_dismiss: admins::may_dismiss(app, &admin, &person).await?,
        effects: account_changes::deletion_effects(app, &person).await?,
        person,
    })
}

#[derive(Deserialize)]
#[serde(rename_all = "kebab-case")]
enum Action {
    Rename,
    Appoint,
    Dismiss,
    Delete,
}

pub async fn post(Admin(request, admin): Admin, number: Path<String>) -> Response {
    let person = accounts::numbered(&request.app, &number).await?;
    let response = act(&request, &admin, &person).await;
    request.or_redraw(response, |request| show(Admin(request, admin), number)).await
}

async fn act(request: &RequestContext, admin: &Account, person: &Account) -> Response {
    let RequestContext { app, posted, path, .. } = request;
    match posted.action()? {
        Action::Rename => {
            let PersonForm { name } = posted.read()?;
            account_changes::rename(app, admin, person, &name.0).await.map_err(PersonForm::locate)?;
            request.done("done-renamed", path)
        }
        Action::Appoint => {
            posted.read::<SureForm>()?.check()?;
            admins::appoint(app, admin, person).await?;
            request.done("done-admin-appointed", path)
        }
        Action::Dismiss => {
            posted.read::<SureForm>()?.check()?;
            admins::dismiss(app, admin, person).await?;
            request.done("done-admin-dismissed", if person.id == admin.id { urls::HOME } else { path })
        }
        Action::Delete => {
            posted.read::<SureForm>()?.check()?;
            account_changes::delete_as_admin(app, person, &request.lang.t("deletion-former-name").to_string()).await?;
            request.done("done-account-deleted", urls::PEOPLE)
        }
    }
}
