//! Web Push (RFC 8030), encrypted to the browser (RFC 8291) and signed by the site (RFC 8292).

use std::time::Duration;

use anyhow::Context;
use chrono::TimeDelta;
use reqwest::{Client, Request, StatusCode};
use web_push_native::jwt_simple::algorithms::ES256KeyPair;
use web_push_native::p256::PublicKey;
use web_push_native::{Auth, WebPushBuilder};

use crate::app::delivery::Delivery;
use crate::app::{DeliveryError, PushAddress};
use crate::wording::Notification;

/// How long a service keeps a message for a phone that is off. The signature lasts as long, and must last under a day.
const KEPT_FOR: Duration = Duration::from_secs(23 * 60 * 60);
const USUAL_PAUSE: TimeDelta = TimeDelta::minutes(1);

/// `site` is the site's address, which tells the service whom to contact.
pub fn request(
    address: &PushAddress,
    notification: &Notification,
    key: &ES256KeyPair,
    site: &str,
) -> anyhow::Result<Request> {
    let public_key = PublicKey::from_sec1_bytes(&address.public_key)?;
    let auth =
        Auth::from_exact_iter(address.auth.iter().copied()).context("the browser's secret has the wrong length")?;
    let builder = WebPushBuilder::new(address.endpoint.parse()?, public_key, auth).with_valid_duration(KEPT_FOR);
    Ok(builder.with_vapid(key, site).build(serde_json::to_vec(notification)?)?.try_into()?)
}

pub async fn send(client: &Client, request: Request) -> Delivery {
    // The error is dropped, as it would spell out the endpoint.
    let Ok(response) = client.execute(request).await else { return Delivery::Failed(DeliveryError::Unreachable) };
    let status = response.status();
    let error = DeliveryError::Answered(status.as_u16().to_string());
    match status {
        _ if status.is_success() => Delivery::Done,
        StatusCode::NOT_FOUND | StatusCode::GONE => Delivery::Unsubscribed,
        StatusCode::TOO_MANY_REQUESTS => {
            let seconds =
                response.headers().get("retry-after").and_then(|seconds| seconds.to_str().ok()?.parse::<u16>().ok());
            Delivery::RateLimited(seconds.map_or(USUAL_PAUSE, |seconds| TimeDelta::seconds(seconds.into())))
        }
        _ if status.is_server_error() => Delivery::Failed(error),
        _ => {
            tracing::warn!("a push service refused a message with the status {status}");
            Delivery::Refused(error)
        }
    }
}
