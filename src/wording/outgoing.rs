//! The messages that go out to chats, mailboxes and phones. They come from the same views and sentences as the pages.

use std::num::NonZero;

use rules::campaign::{Announcement, Summary};
use rules::text::shortened;
use serde::Serialize;

use super::announcements::Announcer;
use crate::app::access::CampaignAccess;
use crate::app::fleet::TableView;
use crate::app::push::PushSubject;
use crate::app::{Account, AccountNews, Token};
use crate::urls::{self, CampaignUrls, Page};
use crate::wording::{Language, NextStep, NextSteps, Words, people, time};
use rules::Zone;

/// In characters, so that a message stays within the 4 KB that push services take.
const MAX_NOTIFICATION_LEN: usize = 500;

/// For a chat. All but the link is plain text that people may have typed.
pub struct ChatMessage {
    pub title: String,
    pub lines: Vec<String>,
    pub link: String,
    /// The link leads to a page that anyone may see, and whose preview shows what has happened on the map.
    pub preview: bool,
}

pub struct Mail {
    pub subject: String,
    pub body: String,
    pub unsubscribe: Option<String>,
}

/// What static/service-worker.js shows.
#[derive(Serialize)]
pub struct Notification {
    title: String,
    body: String,
    /// The page that a tap opens.
    path: String,
    /// A later notification with the same tag takes its place.
    tag: String,
    lang: &'static str,
}

/// Each of its methods takes the code of the addressee's language.
pub struct MessageWriter {
    /// With no trailing slash.
    pub public_url: String,
}

impl MessageWriter {
    /// None if its moment has passed. `summary` is that of the turn that it names.
    pub fn announcement(
        &self,
        language: &str,
        access: &CampaignAccess,
        announcement: &Announcement,
        summary: Option<&Summary>,
    ) -> Option<ChatMessage> {
        let words = Words::new(Language::or_english(language).for_campaigns(), &access.view);
        let announcer = Announcer { words, info: &access.info, urls: CampaignUrls::new(&access.info.slug) };
        let message = announcer.announce(announcement, summary)?;
        // Whatever fetches a preview asks for no language, and so would get English.
        let is_translated = message.preview && words.lang != Language::english();
        let query = if is_translated { format!("?lang={}", words.lang.code()) } else { String::new() };
        Some(ChatMessage { link: self.link(&format!("{}{query}", message.link)), ..message })
    }

    /// None for somebody who has nothing due.
    pub fn reminder(&self, language: &str, access: &CampaignAccess, unsubscribe: &Token) -> Option<Mail> {
        let lang = Language::or_english(language).for_campaigns();
        let words = Words::new(lang, &access.view);
        let due = awaited_steps(lang, access);
        let subject = format!("{}: {}", access.info.name, due.first()?.text);
        let paragraph = |step: &NextStep| {
            let until = step.until.map(|until| format!("\n{}", time::until(&words, &until))).unwrap_or_default();
            format!("{}{until}\n{}\n\n", step.text, self.link(&step.url))
        };
        Some(self.with_unsubscribe_link(lang, subject, due.iter().map(paragraph).collect(), unsubscribe))
    }

    /// It does not say what is asked, as that may tell a player's loyalty (F12).
    pub fn your_move(&self, language: &str, table: &TableView, zone: Zone, unsubscribe: &Token) -> Mail {
        let lang = Language::or_english(language);
        let due = table.timed_game.as_ref().and_then(|game| game.due);
        let until = due.map(|due| format!("\n{}", time::until_in(&lang, zone, &due))).unwrap_or_default();
        let subject = format!("{}: {}", table.terms.name, lang.t("fleet-your-move"));
        let body = format!("{}{until}\n{}\n\n", lang.t("fleet-mail"), self.link(&urls::fleet_move(&table.key)));
        self.with_unsubscribe_link(lang, subject, body, unsubscribe)
    }

    /// None if there is nothing to tell any more. It may be read on a locked screen, so it holds no order and no letter.
    pub fn notification(&self, language: &str, subject: &PushSubject) -> Option<Notification> {
        let lang = Language::or_english(language);
        let notification = |lang: Language, title: &str, body: String, path: String, tag: String| {
            Some(Notification {
                title: title.into(),
                body: shortened(&body, MAX_NOTIFICATION_LEN),
                path,
                tag,
                lang: lang.code(),
            })
        };
        match subject {
            PushSubject::Greeting => notification(
                lang,
                "Strategium",
                lang.t("push-greeting").to_string(),
                urls::HOME.into(),
                "greeting".into(),
            ),
            PushSubject::Reminder(access) => {
                let words = Words::new(lang.for_campaigns(), &access.view);
                let due = awaited_steps(words.lang, access);
                let first = due.first()?;
                let until = first.until.map(|until| time::until(&words, &until));
                let lines =
                    [first.text.clone()].into_iter().chain(until).chain(due[1..].iter().map(|step| step.text.clone()));
                notification(
                    words.lang,
                    &access.info.name,
                    lines.collect::<Vec<_>>().join("\n"),
                    first.url.clone(),
                    format!("due {}", access.info.slug),
                )
            }
            PushSubject::Letter(access) => {
                let lang = lang.for_campaigns();
                let unread = NonZero::new(access.info.unread.len())?;
                let body = lang.t("next-letters").with("count", unread.get()).to_string();
                let path = CampaignUrls::new(&access.info.slug).page(Page::Letters);
                notification(lang, &access.info.name, body, path, format!("letters {}", access.info.slug))
            }
            PushSubject::YourMove(table) => {
                let body = lang.t("fleet-your-move").to_string();
                notification(lang, &table.terms.name, body, urls::fleet_move(&table.key), urls::fleet_game(&table.key))
            }
        }
    }

    pub fn account_news(&self, language: &str, account: &Account, news: &AccountNews, link: Option<Token>) -> Mail {
        let lang = Language::or_english(language);
        let token = link.map(|token| token.to_string()).unwrap_or_default();
        let (subject, text, page) = match news {
            AccountNews::ConfirmAddress => {
                ("mail-confirm-subject", lang.t("mail-confirm"), urls::confirm_address(token))
            }
            AccountNews::AddressDropped => ("mail-dropped-subject", lang.t("mail-dropped"), urls::ACCOUNT.into()),
            AccountNews::LetBackIn { helpers } => {
                ("mail-let-in-subject", lang.t("mail-let-in").with("helpers", helpers.join(", ")), urls::RECOVER.into())
            }
            AccountNews::Removed { campaign, replaced } => {
                ("mail-removed-subject", people::removal(&lang, campaign, replaced), urls::HOME.into())
            }
            AccountNews::PasswordLink => ("mail-password-subject", lang.t("mail-password"), urls::password_link(token)),
            AccountNews::PasswordLinkWithheld => {
                ("mail-password-subject", lang.t("mail-password-withheld"), urls::RECOVER.into())
            }
            AccountNews::Renamed { admin } => {
                ("mail-renamed-subject", lang.t("mail-renamed").with("admin", admin), urls::ACCOUNT.into())
            }
            AccountNews::LinkIssued { admin } => (
                "mail-issued-subject",
                lang.t("mail-issued").with("who", people::issuer(&lang, admin)),
                urls::ACCOUNT.into(),
            ),
        };
        Mail {
            subject: lang.t(subject).to_string(),
            body: format!("{}\n\n{}\n", text.with("name", &account.name), self.link(&page)),
            unsubscribe: None,
        }
    }

    fn with_unsubscribe_link(&self, lang: Language, subject: String, body: String, token: &Token) -> Mail {
        let link = self.link(&urls::unsubscribe(token));
        Mail { subject, body: format!("{body}{}\n{link}\n", lang.t("mail-switch-off")), unsubscribe: Some(link) }
    }

    fn link(&self, path: &str) -> String {
        format!("{}{path}", self.public_url)
    }
}

/// What somebody is waiting for the viewer to do.
fn awaited_steps(lang: Language, access: &CampaignAccess) -> Vec<NextStep> {
    let mut due = NextSteps::new(&lang, access).to_do();
    due.retain(|step| step.awaited && !access.view.paused);
    due
}
