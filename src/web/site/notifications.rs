//! Switching notifications on and off for the browser that asks. static/js/push.js fills the form in.

use askama::Template;
use serde::Deserialize;

use crate::app::{PushAddress, access, push};
use crate::urls;
use crate::web::error::WebError;
use crate::web::form::AsSent;
use crate::web::request::RequestContext;
use crate::web::{Response, Result};

#[derive(Template)]
#[template(path = "site/notifications.html")]
struct NotificationsPage<'a> {
    cx: &'a RequestContext,
    /// In hexadecimal.
    site_key: String,
    /// Where this browser's notifications go, if they are on.
    endpoint: Option<String>,
}

/// Somebody with an account, or a browser that plays an army by a private link.
async fn require_player(request: &RequestContext) -> Result<()> {
    let is_known =
        request.account().is_some() || !access::guest_campaigns(&request.app, None, &request.browser).await?.is_empty();
    if is_known { Ok(()) } else { Err(WebError::SignIn) }
}

pub async fn show(request: RequestContext) -> Response {
    require_player(&request).await?;
    let site_key = hex::encode(push::public_key(&request.app).await?);
    let endpoint = push::endpoint(&request.app, &request.browser, request.account()).await?;
    request.render(&NotificationsPage { cx: &request, site_key, endpoint })
}

#[derive(Deserialize)]
#[serde(rename_all = "kebab-case")]
enum Action {
    Subscribe,
    Unsubscribe,
}

/// The keys are in hexadecimal.
#[derive(Deserialize)]
struct SubscribeForm {
    endpoint: AsSent,
    public_key: AsSent,
    auth: AsSent,
}

pub async fn post(request: RequestContext) -> Response {
    require_player(&request).await?;
    let response = act(&request).await;
    request.or_redraw(response, show).await
}

async fn act(request: &RequestContext) -> Response {
    match request.posted.action()? {
        Action::Subscribe => {
            let SubscribeForm { endpoint, public_key, auth } = request.posted.read()?;
            let [public_key, auth] = [public_key, auth].map(|key| hex::decode(key.0).or(Err(WebError::BadRequest)));
            let address = PushAddress { endpoint: endpoint.0, public_key: public_key?, auth: auth? };
            let who = (&request.browser, request.account());
            push::subscribe(&request.app, &request.settings.hosts.push, who, address, request.preferred.code()).await?;
            request.done("done-push-on", urls::NOTIFICATIONS)
        }
        Action::Unsubscribe => {
            push::unsubscribe(&request.app, &request.browser).await?;
            request.done("done-push-off", urls::NOTIFICATIONS)
        }
    }
}
