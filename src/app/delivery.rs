//! Taking messages from the outbox, and recording how each fared. Who may get one is decided again as it goes out.

use anyhow::Context;
use chrono::TimeDelta;
use rules::Zone;
use rules::campaign::{Announcement, Summary};

use super::accounts::LINK_LIFE;
use super::fleet::TableView;
use super::{Account, AccountId, AccountNews, App, Chat, DeliveryError, FailedMessage, Mailbox, Result, Token};
use crate::app::access::{self, CampaignAccess};
use crate::app::push::{self, Push};
use crate::app::requester::Requester;
use crate::app::seen_reports::SeenReports;
use crate::app::{accounts, admins, fleet, history, mail};
use crate::store;
use crate::store::outbox::{Channel, Claimed, Content};

const AT_ONCE: i64 = 16;
/// An instance that dies while sending leaves its messages to be sent again after this long.
const LEASE: TimeDelta = TimeDelta::minutes(3);
/// The wait doubles from the first to the longest, and so the attempts span about a day.
const FIRST_WAIT: TimeDelta = TimeDelta::seconds(30);
const MAX_WAIT: TimeDelta = TimeDelta::hours(1);
const MAX_ATTEMPTS: i32 = 30;
/// How long a message that was given up stays on the desk.
const SHOWN_FOR: TimeDelta = TimeDelta::weeks(2);

/// A message that this instance has taken on.
pub struct ClaimedMessage(Claimed);

/// All that is needed to word a message and send it.
pub enum OutgoingMessage {
    Push(Push),
    Announcement {
        chat: Chat,
        /// The campaign as a visitor sees it.
        access: Box<CampaignAccess>,
        announcement: Announcement,
        /// Of the turn whose end is announced.
        summary: Option<Box<Summary>>,
    },
    Reminder {
        mailbox: Mailbox,
        /// The campaign as the addressee sees it.
        access: Box<CampaignAccess>,
        unsubscribe: Token,
        reports: SeenReports,
    },
    /// A game of Last Fleet waits for the addressee.
    YourMove {
        mailbox: Mailbox,
        table: Box<TableView>,
        zone: Zone,
        unsubscribe: Token,
    },
    AccountNews {
        mailbox: Mailbox,
        account: Account,
        news: AccountNews,
        link: Option<Token>,
    },
}

pub enum Delivery {
    /// Or no longer worth sending.
    Done,
    Failed(DeliveryError),
    /// Trying again would not help.
    Refused(DeliveryError),
    RateLimited(TimeDelta),
    /// Telegram has given the chat another id.
    Moved(i64),
    /// A push service no longer knows the browser.
    Unsubscribed,
}

pub async fn claim(app: &App) -> Result<Vec<ClaimedMessage>> {
    let now = app.now();
    Ok(store::outbox::claim(&app.pool, now, now + LEASE, AT_ONCE).await?.into_iter().map(ClaimedMessage).collect())
}

/// None if its addressee is no longer to have it. `relay_set_by` is the admin whose mail server e-mail goes through.
pub async fn prepare(
    app: &App,
    ClaimedMessage(claimed): &ClaimedMessage,
    relay_set_by: Option<AccountId>,
) -> Result<Option<OutgoingMessage>> {
    let slug = || claimed.slug.as_deref().context("the message is a campaign's");
    let account =
        async || store::accounts::by_id(&app.pool, claimed.account.context("the message is an account's")?).await;
    if let Some(subscription) = claimed.subscription {
        return Ok(push::prepare(app, subscription, claimed).await?.map(OutgoingMessage::Push));
    }
    match &claimed.content {
        Content::Letter | Content::PushGreeting => Ok(None),
        Content::Announcement(news) => announcement(app, slug()?, claimed.channel, news.clone()).await,
        Content::Reminder => reminder(app, slug()?, account().await?).await,
        Content::YourMove(key) => your_move(app, key, account().await?).await,
        Content::Account(mailbox, news) => {
            let account = account().await?;
            // That admin could read the link among their sent mail (S6).
            let is_withheld = match relay_set_by.filter(|_| *news == AccountNews::PasswordLink) {
                Some(admin) => admins::out_of_reach(app, admin).await?.contains(&account.id),
                None => false,
            };
            account_news(app, account, mailbox, if is_withheld { &AccountNews::PasswordLinkWithheld } else { news })
                .await
        }
    }
}

async fn announcement(
    app: &App,
    slug: &str,
    channel: Channel,
    announcement: Announcement,
) -> Result<Option<OutgoingMessage>> {
    let access = Box::new(access::enter_unchecked(app, slug, Requester::default()).await?);
    let chats = store::chats::all(&app.pool, access.row.id).await?;
    let Some(chat) = chats.into_iter().find(|chat| chat.channel == channel) else { return Ok(None) };
    let chapter = match announcement {
        Announcement::Summary(turn) => history::chronicle(app, &access, turn..=turn).await?.pop(),
        _ => None,
    };
    let summary = chapter.and_then(|chapter| chapter.summary).map(Box::new);
    Ok(Some(OutgoingMessage::Announcement { chat, access, announcement, summary }))
}

async fn reminder(app: &App, slug: &str, account: Account) -> Result<Option<OutgoingMessage>> {
    let subscription = mail::subscription(app, &account).await?;
    let mut access = access::enter_unchecked(app, slug, Requester::signed_in_as(Some(account))).await?;
    let reports = access.see_reports(None);
    let wanted = subscription.filter(|subscription| subscription.reminders && access.view.viewer.member.is_some());
    Ok(wanted.map(|wanted| OutgoingMessage::Reminder {
        mailbox: wanted.mailbox,
        access: Box::new(access),
        unsubscribe: wanted.off_token.as_str().into(),
        reports,
    }))
}

async fn your_move(app: &App, key: &str, account: Account) -> Result<Option<OutgoingMessage>> {
    let subscription = mail::subscription(app, &account).await?;
    let table = fleet::view(app, key, Some(&account), false).await?;
    let zone = store::accounts::time_zone(&app.pool, account.id).await?;
    let wanted = subscription.filter(|subscription| subscription.reminders && table.is_asked());
    Ok(wanted.map(|wanted| OutgoingMessage::YourMove {
        mailbox: wanted.mailbox,
        table: Box::new(table),
        zone,
        unsubscribe: wanted.off_token.as_str().into(),
    }))
}

/// A link is made only now, so that the outbox never holds one.
async fn account_news(
    app: &App,
    account: Account,
    mailbox: &Mailbox,
    news: &AccountNews,
) -> Result<Option<OutgoingMessage>> {
    let token = match news {
        AccountNews::ConfirmAddress => {
            let token = Token::random();
            store::mailboxes::insert_link(&app.pool, &token.hash(), account.id, mailbox, app.now() + LINK_LIFE).await?;
            Some(token)
        }
        AccountNews::PasswordLink => {
            if mail::subscription(app, &account).await?.is_none_or(|current| current.mailbox.address != mailbox.address)
            {
                return Ok(None);
            }
            Some(
                accounts::issue_link(
                    app,
                    &mut *app.pool.acquire().await?,
                    Some(&account),
                    store::accounts::Issuer::Mail,
                )
                .await?,
            )
        }
        AccountNews::AddressDropped
        | AccountNews::LetBackIn { .. }
        | AccountNews::Removed { .. }
        | AccountNews::Renamed { .. }
        | AccountNews::PasswordLinkWithheld
        | AccountNews::LinkIssued { .. } => None,
    };
    Ok(Some(OutgoingMessage::AccountNews { mailbox: mailbox.clone(), account, news: news.clone(), link: token }))
}

pub async fn record_result(
    app: &App,
    ClaimedMessage(Claimed { id, attempts, subscription, .. }): ClaimedMessage,
    delivery: Delivery,
) -> Result<()> {
    let (error, wait) = match delivery {
        Delivery::Done => return Ok(store::outbox::delete(&app.pool, id).await?),
        Delivery::Unsubscribed => {
            return Ok(store::push::delete(&app.pool, subscription.context("it is a push message")?).await?);
        }
        Delivery::Failed(error) => (error, Some(back_off(attempts))),
        Delivery::Refused(error) => (error, None),
        Delivery::RateLimited(wait) => (DeliveryError::RateLimited, Some(wait.max(TimeDelta::seconds(1)))),
        Delivery::Moved(chat) => {
            store::chats::retarget(&app.pool, id, &chat.to_string()).await?;
            (DeliveryError::Unreachable, Some(TimeDelta::zero()))
        }
    };
    let until = wait.filter(|_| attempts < MAX_ATTEMPTS).map(|wait| app.now() + wait);
    if until.is_none() && subscription.is_some() {
        // Nobody is shown a push message that was given up, and it would keep the next one of its kind out.
        return Ok(store::outbox::delete(&app.pool, id).await?);
    }
    store::outbox::reschedule(&app.pool, id, &error, until).await?;
    Ok(())
}

pub async fn forget_old_failures(app: &App) -> Result<()> {
    Ok(store::outbox::forget_given_up(&app.pool, app.now() - SHOWN_FOR).await?)
}

fn back_off(attempts: i32) -> TimeDelta {
    MAX_WAIT.min(FIRST_WAIT * (1 << (attempts - 1).clamp(0, 16)))
}

/// For the admin: the latest failure of each way of sending, wherever on the site it was.
pub async fn failed_messages(app: &App) -> Result<Vec<FailedMessage>> {
    Ok(store::outbox::failed_messages(&app.pool, None).await?)
}
