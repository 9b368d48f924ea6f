//! Messages on their way out, written in the transaction that causes them.

use rules::campaign::{Announcement, Instant, Notifications, PublicationKind, TurnNumber};
use serde::{Deserialize, Serialize};
use strum::{EnumString, IntoStaticStr};

use super::mailboxes::Mailbox;
use super::{AccountId, CampaignId, Connection, Pool, Result, document, push};

#[derive(Clone, Copy, Debug, PartialEq, Eq, EnumString, IntoStaticStr)]
#[strum(serialize_all = "snake_case")]
pub enum Channel {
    Telegram,
    Discord,
    Email,
    Push,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Content {
    Announcement(Announcement),
    Reminder,
    Account(Mailbox, AccountNews),
    /// With the key of a game of Last Fleet.
    YourMove(String),
    /// By push only: a letter has come, or notifications have just been switched on.
    Letter,
    PushGreeting,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum AccountNews {
    ConfirmAddress,
    PasswordLink,
    /// In place of a link that a rival could read.
    PasswordLinkWithheld,
    AddressDropped,
    Renamed {
        admin: String,
    },
    LetBackIn {
        helpers: Vec<String>,
    },
    Removed {
        campaign: String,
        replaced: bool,
    },
    /// By an admin, or with no name on the command line.
    LinkIssued {
        admin: Option<String>,
    },
}

/// Why an attempt failed.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum DeliveryError {
    Unreachable,
    RateLimited,
    /// With the service's status code and words.
    Answered(String),
}

pub struct FailedMessage {
    pub channel: Channel,
    pub error: DeliveryError,
    pub given_up: bool,
}

pub struct Claimed {
    pub id: i64,
    pub channel: Channel,
    pub slug: Option<String>,
    pub account: Option<AccountId>,
    /// For a push message.
    pub subscription: Option<i64>,
    pub content: Content,
    /// This one included.
    pub attempts: i32,
}

type PublicationId = (TurnNumber, PublicationKind);

fn cause_code((turn, published): PublicationId) -> String {
    format!("{turn} {}", <&str>::from(published))
}

/// For each of the campaign's chats, and each member who takes reminders and has none waiting.
pub async fn post(
    db: &mut Connection,
    campaign: CampaignId,
    notifications: &Notifications,
    cause: Option<PublicationId>,
    now: Instant,
) -> Result<()> {
    let cause = cause.map(cause_code);
    for announcement in &notifications.announcements {
        sqlx::query!(
            "insert into outbox (channel, campaign_id, content, cause, created_at, due_at)
             select channel, $1, $2, $3, $4, $4 from chats where campaign_id = $1",
            campaign.0,
            document::write(&Content::Announcement(announcement.clone())),
            cause,
            now,
        )
        .execute(&mut *db)
        .await?;
    }
    if !notifications.reminders.is_empty() {
        push::post(db, (campaign, &notifications.reminders), &Content::Reminder, cause.as_deref(), now).await?;
        let members: Vec<_> = notifications.reminders.iter().map(|member| member.0).collect();
        sqlx::query!(
            "with superseded as (delete from outbox o using members m where o.campaign_id = $1 and due_at is null
                                  and (m.campaign_id, m.account_id) = ($1, o.account_id) and m.number = any($2))
             insert into outbox (channel, campaign_id, account_id, content, cause, created_at, due_at)
             select 'email', $1, account_id, $3, $4, $5, $5 from members m join mailboxes using (account_id)
             where m.campaign_id = $1 and m.number = any($2) and reminders
               and not exists (select from outbox o where (o.campaign_id, o.account_id) = ($1, m.account_id) and due_at is not null)",
            campaign.0,
            &members,
            document::write(&Content::Reminder),
            cause,
            now,
        )
        .execute(db)
        .await?;
    }
    Ok(())
}

/// A message for one chat, or with no campaign for one account.
pub async fn insert(
    db: &mut Connection,
    channel: Channel,
    (campaign, account): (Option<CampaignId>, Option<AccountId>),
    content: &Content,
    now: Instant,
) -> Result<()> {
    sqlx::query!(
        "insert into outbox (channel, campaign_id, account_id, content, created_at, due_at) values ($1, $2, $3, $4, $5, $5)",
        <&str>::from(channel),
        campaign.map(|campaign| campaign.0),
        account.map(|account| account.0),
        document::write(content),
        now,
    )
    .execute(db)
    .await?;
    Ok(())
}

/// For somebody who takes reminders, in place of any earlier one about that game.
pub async fn prompt(db: &mut Connection, account: AccountId, game: &str, now: Instant, due: Instant) -> Result<()> {
    sqlx::query!(
        "with superseded as (delete from outbox where account_id = $1 and content = $2)
         insert into outbox (channel, account_id, content, created_at, due_at)
         select 'email', $1, $2, $3, $4 from mailboxes where account_id = $1 and reminders",
        account.0,
        document::write(&Content::YourMove(game.into())),
        now,
        due,
    )
    .execute(db)
    .await?;
    Ok(())
}

/// Whether this is the first time that a timed notification is given.
pub async fn mark_notified(db: &mut Connection, campaign: CampaignId, name: &str) -> Result<bool> {
    let given = sqlx::query!(
        "insert into cues (campaign_id, name)
         values ($1, $2) on conflict do nothing",
        campaign.0,
        name
    );
    Ok(given.execute(db).await?.rows_affected() > 0)
}

pub async fn cancel(db: &mut Connection, campaign: CampaignId, cause: PublicationId) -> Result<()> {
    sqlx::query!("delete from outbox where campaign_id = $1 and cause = $2", campaign.0, cause_code(cause))
        .execute(db)
        .await?;
    Ok(())
}

/// Takes what is due, and keeps it from other instances `until` then. A chat gets its messages one at a time, in order.
pub async fn claim(pool: &Pool, now: Instant, until: Instant, most: i64) -> Result<Vec<Claimed>> {
    let rows = sqlx::query!(
        "with due as materialized (
             select id from outbox o
             where due_at <= $1 and (channel in ('email', 'push') or not exists (
                 select from outbox where (campaign_id, channel) = (o.campaign_id, o.channel) and id < o.id and due_at is not null))
             order by id limit $3 for update skip locked)
         update outbox set due_at = $2, attempts = attempts + 1 where id in (select id from due)
         returning id, channel, (select slug from campaigns where id = campaign_id), account_id, subscription_id, content, attempts",
        now,
        until,
        most,
    );
    let claimed = rows.fetch_all(pool).await?.into_iter().map(|row| {
        Ok(Claimed {
            id: row.id,
            channel: row.channel.parse()?,
            slug: row.slug,
            account: row.account_id.map(AccountId),
            subscription: row.subscription_id,
            content: document::read(row.content)?,
            attempts: row.attempts,
        })
    });
    claimed.collect()
}

pub async fn delete(pool: &Pool, id: i64) -> Result<()> {
    sqlx::query!("delete from outbox where id = $1", id).execute(pool).await?;
    Ok(())
}

/// With no time to try again at, it is given up.
pub async fn reschedule(pool: &Pool, id: i64, error: &DeliveryError, until: Option<Instant>) -> Result<()> {
    sqlx::query!("update outbox set trouble = $2, due_at = $3 where id = $1", id, document::write(error), until)
        .execute(pool)
        .await?;
    Ok(())
}

pub async fn forget_given_up(pool: &Pool, created_before: Instant) -> Result<()> {
    sqlx::query!("delete from outbox where due_at is null and created_at < $1", created_before).execute(pool).await?;
    Ok(())
}

/// The latest of each channel, in one campaign or on the whole site. Push is left out, as nobody here can mend it.
pub async fn failed_messages(pool: &Pool, campaign: Option<CampaignId>) -> Result<Vec<FailedMessage>> {
    let rows = sqlx::query!(
        r#"select distinct on (channel) channel, trouble as "trouble!", due_at from outbox
                      where ($1::bigint is null or campaign_id = $1) and trouble is not null and channel <> 'push'
           order by channel, id desc"#,
        campaign.map(|campaign| campaign.0),
    );
    let failed_messages = rows.fetch_all(pool).await?.into_iter().map(|row| {
        Ok(FailedMessage {
            channel: row.channel.parse()?,
            error: document::read(row.trouble)?,
            given_up: row.due_at.is_none(),
        })
    });
    failed_messages.collect()
}

/// The address that an account was last to be sent a confirmation at, if sending it has failed.
pub async fn failed_confirmation(pool: &Pool, account: AccountId) -> Result<Option<(Mailbox, FailedMessage)>> {
    let row = sqlx::query!(
        r#"select content, trouble, due_at from outbox
           where account_id = $1 and content #>> '{body,account,1}' = 'confirm_address' order by id desc limit 1"#,
        account.0,
    );
    let Some(row) = row.fetch_optional(pool).await? else { return Ok(None) };
    let (Content::Account(mailbox, _), Some(trouble)) = (document::read(row.content)?, row.trouble) else {
        return Ok(None);
    };
    let error = document::read(trouble)?;
    Ok(Some((mailbox, FailedMessage { channel: Channel::Email, error, given_up: row.due_at.is_none() })))
}

/// So that only the latest request for one can show as failed.
pub async fn discard_failed_confirmations(db: &mut Connection, account: AccountId) -> Result<()> {
    sqlx::query!(
        "delete from outbox
         where account_id = $1 and content #>> '{body,account,1}' = 'confirm_address' and trouble is not null",
        account.0,
    )
    .execute(db)
    .await?;
    Ok(())
}

/// What has failed on a channel starts afresh.
pub async fn retry(db: &mut Connection, campaign: CampaignId, channel: Channel, now: Instant) -> Result<()> {
    sqlx::query!(
        "update outbox set trouble = null, attempts = 0, due_at = $3 where campaign_id = $1 and channel = $2 and trouble is not null",
        campaign.0,
        <&str>::from(channel),
        now,
    )
    .execute(db)
    .await?;
    Ok(())
}

pub async fn discard_content(
    db: &mut Connection,
    campaign: CampaignId,
    channel: Channel,
    content: &Content,
) -> Result<()> {
    sqlx::query!(
        "delete from outbox where campaign_id = $1 and channel = $2 and content = $3",
        campaign.0,
        <&str>::from(channel),
        document::write(content),
    )
    .execute(db)
    .await?;
    Ok(())
}

pub async fn discard(db: &mut Connection, campaign: CampaignId, channel: Channel) -> Result<()> {
    sqlx::query!("delete from outbox where campaign_id = $1 and channel = $2", campaign.0, <&str>::from(channel))
        .execute(db)
        .await?;
    Ok(())
}
