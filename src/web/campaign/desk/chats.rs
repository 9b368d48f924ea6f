//! Connecting the club's Telegram chat or Discord channel.

use std::collections::BTreeMap;

use askama::Template;
use formats::chat::{discord_webhook, telegram_chat, telegram_token};
use serde::Deserialize;

use crate::app::{Channel, Chat, FailedMessage, chats};
use crate::services::telegram_chats::{self, LookupError};
use crate::urls::Page;
use crate::web::campaign::context::{CampaignContext, Curator};
use crate::web::error::{FieldError, WebError};
use crate::web::form::{AsSent, Form, LanguageCode};
use crate::web::{Response, Result, confirm, html};
use crate::wording;

#[derive(Template)]
#[template(path = "desk/chats.html")]
struct ChatsPage<'a> {
    cx: &'a CampaignContext,
    chats: Vec<Chat>,
    failed_messages: Vec<FailedMessage>,
    sends_mail: bool,
    /// The titles of the chats that the Telegram bot has seen, by their ids, once the curator has asked for them.
    seen: BTreeMap<i64, String>,
}

pub async fn show(Curator(cx): Curator) -> Response {
    page(&cx, BTreeMap::new()).await
}

async fn page(cx: &CampaignContext, seen: BTreeMap<i64, String>) -> Response {
    let app = cx.app();
    let access = &cx.access;
    cx.render(&ChatsPage {
        cx,
        seen,
        sends_mail: cx.request.sends_mail().await?,
        chats: chats::all(app, access).await?,
        failed_messages: chats::failed_messages(app, access).await?,
    })
}

#[derive(Deserialize)]
#[serde(rename_all = "kebab-case")]
enum Action {
    Connect,
    Disconnect,
    FailedMessages,
}

/// A Telegram chat has a token and a chat, and a Discord channel has a webhook.
#[derive(Deserialize)]
struct ConnectForm {
    token: AsSent,
    chat: AsSent,
    webhook: AsSent,
    language: LanguageCode,
}

#[derive(Deserialize)]
struct FailedMessagesForm {
    answer: Answer,
}

#[derive(Deserialize, PartialEq)]
#[serde(rename_all = "kebab-case")]
enum Answer {
    Retry,
    Discard,
}

pub async fn post(Curator(cx): Curator) -> Response {
    let response = act(&cx).await;
    cx.or_redraw(response, |cx| show(Curator(cx))).await
}

async fn act(cx: &CampaignContext) -> Response {
    let form = cx.posted();
    let channel = form.about()?;
    match form.action()? {
        Action::Connect if channel == Channel::Telegram && !form.is_filled("chat") => {
            return page(cx, seen_chats(cx).await?).await;
        }
        Action::Connect => {
            chats::connect(cx.app(), &cx.access, &read_chat(channel, form)?).await?;
            return cx.done("done-connected", &cx.request.path);
        }
        Action::Disconnect => {
            let question = confirm::question(cx, "disconnect", &cx.lang.word("channel", &channel).to_string());
            if let Some(page) = confirm::ask(cx, question)? {
                return Ok(page);
            }
            chats::disconnect(cx.app(), &cx.access, channel).await?;
        }
        Action::FailedMessages => {
            let FailedMessagesForm { answer } = form.read()?;
            chats::clear_failed_messages(cx.app(), &cx.access, channel, answer == Answer::Retry).await?;
        }
    }
    cx.saved()
}

async fn seen_chats(cx: &CampaignContext) -> Result<BTreeMap<i64, String>> {
    let token = telegram_token(cx.posted().get("token")).ok_or(FieldError::NotABotToken.at("token"))?;
    match telegram_chats::seen_by(&cx.request.settings.hosts, &token).await {
        Ok(seen) if seen.is_empty() => Err(FieldError::NoChatSeen.at("chat").into()),
        Ok(seen) => Ok(seen),
        Err(LookupError::WrongToken) => Err(FieldError::UnknownBot.at("token").into()),
        Err(LookupError::NoAnswer) => Err(FieldError::ChatsNotListed.at("chat").into()),
    }
}

fn read_chat(channel: Channel, form: &Form) -> Result<Chat> {
    let ConnectForm { token, chat, webhook, language } = form.read()?;
    let (destination, token) = match channel {
        Channel::Telegram => {
            let token = telegram_token(&token.0).ok_or(FieldError::NotABotToken.at("token"))?;
            (telegram_chat(&chat.0).ok_or(FieldError::NotAChat.at("chat"))?, token)
        }
        Channel::Discord => discord_webhook(&webhook.0).ok_or(FieldError::NotAWebhook.at("webhook"))?,
        Channel::Email | Channel::Push => return Err(WebError::BadRequest),
    };
    Ok(Chat { channel, target: destination.id, thread: destination.thread, token, language: language.0 })
}

impl ChatsPage<'_> {
    fn services(&self) -> [(Channel, Option<&Chat>); 2] {
        [Channel::Telegram, Channel::Discord]
            .map(|channel| (channel, self.chats.iter().find(|chat| chat.channel == channel)))
    }
}
