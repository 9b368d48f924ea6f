//! The chats that a Telegram bot has lately seen, from `getUpdates`. A small private group has no link to name it by.

use std::collections::BTreeMap;

use reqwest::StatusCode;
use rules::text::{MAX_NAME_LEN, one_line, shortened};
use serde_json::{Value, json};

use super::{ServiceHosts, http_client};

/// The kinds of update that name a chat. The last comes when the bot is added to one.
const KINDS: [&str; 3] = ["message", "channel_post", "my_chat_member"];

pub enum LookupError {
    WrongToken,
    /// Telegram did not answer, or hands this bot's updates to another program.
    NoAnswer,
}

/// The titles of groups and channels, by their ids. Telegram keeps updates for a day, and asking leaves them there.
pub async fn seen_by(hosts: &ServiceHosts, token: &str) -> Result<BTreeMap<i64, String>, LookupError> {
    let request = http_client().ok_or(LookupError::NoAnswer)?.post(format!("{}/bot{token}/getUpdates", hosts.telegram));
    let response = request.json(&json!({})).send().await.or(Err(LookupError::NoAnswer))?;
    if matches!(response.status(), StatusCode::UNAUTHORIZED | StatusCode::NOT_FOUND) {
        return Err(LookupError::WrongToken);
    }
    let answer: Value = response.json().await.or(Err(LookupError::NoAnswer))?;
    let updates = answer["result"].as_array().ok_or(LookupError::NoAnswer)?;

    let mut chats = BTreeMap::new();
    for event in updates.iter().flat_map(|update| KINDS.map(|kind| &update[kind])) {
        // A chat with one person has no title.
        let (Some(id), Some(title)) = (event["chat"]["id"].as_i64(), event["chat"]["title"].as_str()) else { continue };
        let has_left = matches!(event["new_chat_member"]["status"].as_str(), Some("left" | "kicked"));
        if has_left || event["migrate_to_chat_id"].is_i64() {
            chats.remove(&id);
        } else {
            chats.insert(id, shortened(&one_line(title), MAX_NAME_LEN));
        }
    }
    Ok(chats)
}
