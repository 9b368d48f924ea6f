//! Telegram's `sendMessage` and Discord's Execute Webhook. Whatever people have typed stays plain text in both.

use chrono::TimeDelta;
use reqwest::header::USER_AGENT;
use reqwest::{Client, StatusCode};
use rules::text::one_line;
use serde_json::{Value, json};

use super::ServiceHosts;
use crate::app::delivery::Delivery;
use crate::app::{Channel, Chat, DeliveryError};
use crate::wording::ChatMessage;

/// In UTF-16 units, the strictest way in which either counts characters.
const TELEGRAM_LONGEST: usize = 4096;
const DISCORD_LONGEST: usize = 2000;
const DISCORD_SUPPRESS_EMBEDS: u32 = 1 << 2;
const MAX_ERROR_TEXT_LEN: usize = 200;
const MAX_RETRY_AFTER: f64 = 24.0 * 3600.0;

/// `site` is this site's own address.
pub async fn send(client: &Client, hosts: &ServiceHosts, site: &str, chat: &Chat, message: &ChatMessage) -> Delivery {
    let Chat { target, thread, token, .. } = chat;

    let request = if chat.channel == Channel::Telegram {
        let text = fit(message, plain_for_telegram, TELEGRAM_LONGEST);
        let preview = if message.preview {
            json!({ "url": message.link, "prefer_large_media": true })
        } else {
            json!({ "is_disabled": true })
        };
        let mut body = json!({ "chat_id": target, "text": text, "link_preview_options": preview });
        if let Some(topic) = thread {
            body["message_thread_id"] = json!(topic);
        }
        client.post(format!("{}/bot{token}/sendMessage", hosts.telegram)).json(&body)
    } else {
        let content = fit(message, plain_for_discord, DISCORD_LONGEST);
        // A link that somebody typed has its colon escaped, so ours is the only one.
        let flags = if message.preview { 0 } else { DISCORD_SUPPRESS_EMBEDS };
        let body = json!({ "content": content, "allowed_mentions": { "parse": [] }, "flags": flags });
        // Without `wait`, Discord reports no message that it fails to save.
        let thread = thread.map(|thread| format!("&thread_id={thread}")).unwrap_or_default();
        let url = format!("{}/api/v10/webhooks/{target}/{token}?wait=true{thread}", hosts.discord);
        // It may block a request whose agent is not named in this form.
        let agent = format!("DiscordBot ({site}, {}) Strategium", env!("CARGO_PKG_VERSION"));
        client.post(url).header(USER_AGENT, agent).json(&body)
    };

    // The error is dropped, as it would spell out the address and so the token.
    let Ok(response) = request.send().await else {
        return Delivery::Failed(DeliveryError::Unreachable);
    };
    let header = response.headers().get("retry-after").and_then(|seconds| seconds.to_str().ok()?.parse().ok());
    judge(response.status(), header, &response.json().await.unwrap_or_default())
}

/// Telegram explains itself in `description` and `parameters`, and Discord in `message` and `retry_after`.
fn judge(status: StatusCode, retry_header: Option<f64>, answer: &Value) -> Delivery {
    let words = answer["description"].as_str().or(answer["message"].as_str()).unwrap_or_default();
    let error = DeliveryError::Answered(
        one_line(&format!("{} {words}", status.as_u16())).chars().take(MAX_ERROR_TEXT_LEN).collect(),
    );
    let retry_after = answer["parameters"]["retry_after"].as_f64().or(answer["retry_after"].as_f64()).or(retry_header);
    match (status, retry_after, answer["parameters"]["migrate_to_chat_id"].as_i64()) {
        _ if status.is_success() => Delivery::Done,
        (StatusCode::TOO_MANY_REQUESTS, Some(seconds), _) => {
            Delivery::RateLimited(TimeDelta::seconds(seconds.clamp(0.0, MAX_RETRY_AFTER).ceil() as i64))
        }
        (StatusCode::TOO_MANY_REQUESTS, None, _) => Delivery::Failed(DeliveryError::RateLimited),
        (_, _, Some(chat)) => Delivery::Moved(chat),
        _ if status.is_server_error() || status == StatusCode::REQUEST_TIMEOUT => Delivery::Failed(error),
        _ => Delivery::Refused(error),
    }
}

/// With no `parse_mode` there is no markup, but `@name` would still call somebody. A word joiner breaks it.
fn plain_for_telegram(text: &str) -> String {
    text.replace('@', "@\u{2060}")
}

/// A backslash makes any sign literal.
fn plain_for_discord(text: &str) -> String {
    let escape = |sign: char| r"\*_~`|<>#-[]:@".contains(sign).then_some('\\').into_iter().chain([sign]);
    text.chars().flat_map(escape).collect()
}

/// One message: the title, as many whole lines as there is room for, and the link to the rest.
fn fit(message: &ChatMessage, plain: fn(&str) -> String, longest: usize) -> String {
    let length = |text: &str| text.encode_utf16().count();
    let mut text = plain(&one_line(&message.title));
    let cut = "\n…";
    let room = longest.saturating_sub(length(cut) + 1 + length(&message.link));
    for line in message.lines.iter().map(|line| format!("\n• {}", plain(&one_line(line)))) {
        if length(&text) + length(&line) > room {
            text += cut;
            break;
        }
        text += &line;
    }
    format!("{text}\n{}", message.link)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_long_note_is_cut_between_lines_and_keeps_its_link() {
        let message = ChatMessage {
            title: "T".into(),
            lines: vec!["🎲_".repeat(20); 200],
            link: "https://club.example/c/a_b".into(),
            preview: false,
        };
        let text = fit(&message, plain_for_discord, DISCORD_LONGEST);
        assert!((1900..=2000).contains(&text.encode_utf16().count()));
        assert!(text.ends_with("🎲\\_\n…\nhttps://club.example/c/a_b"));
        assert!((4000..=4096).contains(&fit(&message, plain_for_telegram, TELEGRAM_LONGEST).encode_utf16().count()));
    }
}
